import json
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from game2048 import Direction, text
from game2048.coach.reasons import Why
from game2048.coach.review import Grade
from game2048.coach.story import Habit, Role
from game2048.course.lessons import COURSES
from game2048.course.spoilers import Fault
from game2048.errors import InputError
from game2048.modes import MODES, RULE_SETS
from game2048.saved_game import Origin
from game2048.saves.settings import SETTINGS
from game2048.text import Translator, catalogue, choose_language, languages
from sitebuild.samples import read_samples
from sitebuild.toolchain import ROOT

ENGLISH = catalogue("en")
SOURCE = "".join(path.read_text("utf-8") for path in (ROOT / "py/game2048").rglob("*.py"))
PAGE = "".join(path.read_text("utf-8") for path in (ROOT / "index.html", *ROOT.glob("js/*.js")))
BUILT_IN = {"no_script", "load_blocked"}  # the build writes these into the page
# The settings whose values each have a message.
CHOICES = {"theme", "sound", "vibration", "keys", "letters", "arrows"}
COMPOSED_KEYS = {
    *(direction.name.lower() for direction in Direction),
    *(f"rules_{name}" for name in RULE_SETS),
    *(f"{kind}_{mode.name}" for kind in ("rules", "about") for mode in MODES),
    *(f"{mode.name}_alone" for mode in MODES if not mode.rules.allows_help),
    *(f"review_{mode.name}" for mode in MODES if not mode.rules.allows_help),
    *(f"{kind}_{end}" for kind in ("shared", "imported") for end in ("opened", "and_kept")),
    *(f"grade_{grade.name.lower()}" for grade in Grade),
    *(f"fault_{why.name.lower()}" for why in Why if why is not Why.ONLY_MOVE),
    *(f"merit_{name}" for name in ("merge", "pair", "corner")),
    *(f"role_{role.name.lower()}" for role in Role),
    *(f"{kind}_{basis}" for kind in ("chart", "whose") for basis in ("steady", "perfect")),
    *(f"why_{why.name.lower()}" for why in Why),
    *(f"{kind}_{habit.name.lower()}" for kind in ("habit", "topic") for habit in Habit),
    *(f"{kind}_{course.goal}" for kind in ("course", "about_course") for course in COURSES),
    *(
        f"{kind}_{it.name}"
        for kind in ("lesson", "idea")
        for _, lessons in COURSES
        for it in lessons
    ),
    *(f"about_{name}" for name in read_samples(ROOT)),
    *(f"spoils_{fault.name.lower()}" for fault in Fault),
    *(f"origin_{origin.value}" for origin in Origin if origin is not Origin.OWN),
    *(f"{name}_{value}" for name in CHOICES for value in SETTINGS[name]),
    *("language_auto", "swipe_start", "swipe_end", "swipe_direction"),
}


def texts(message):
    """Each form of a message."""
    if isinstance(message, str):
        return [message]
    return [text for form, text in message.items() if form != "by"]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def needed(message):
    return set().union(*map(placeholders, texts(message)))


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_has_every_key_once_and_in_its_group(language):
    words = catalogue(language)
    for name, group in ENGLISH.groups.items():
        assert words.groups[name].keys() == group.keys(), name
    assert sum(map(len, words.groups.values())) == len(ENGLISH.messages)
    assert all(isinstance(message, str) for message in words.groups["first_paint"].values())


@pytest.mark.parametrize("language", languages())
def test_every_form_of_every_message_fills_the_same_placeholders(language):
    words = catalogue(language)
    for key, message in words.messages.items():
        wanted = needed(ENGLISH.messages[key])
        optional = set()  # a form may put its own number into words
        if isinstance(message, dict):
            optional = {message["by"]}
            assert {"by", "other"} <= message.keys() <= {"by", "other", *words.forms}, key
            assert optional <= wanted, key
        for form in texts(message):
            assert wanted - optional <= placeholders(form) <= wanted, key
            assert form.format_map(dict.fromkeys(wanted, 2)), key


def test_every_message_that_the_code_names_exists():
    calls = r'(?:InputError|as_cause_of|say|note|\.button|\.choice|copyable|captioned)\(\s*"(\w+)"'
    named = set(re.findall(calls, SOURCE))
    assert len(named) > 80
    assert (named | COMPOSED_KEYS) - ENGLISH.messages.keys() == set()


def test_every_message_that_the_page_shows_before_python_is_in_the_first_paint():
    named = set(re.findall(r'(?:data-(?:text|label|name)="|"(?=load_)|\bwords\.)(\w+)', PAGE))
    assert named | BUILT_IN == ENGLISH.groups["first_paint"].keys()


def test_every_message_is_used():
    quoted = set(re.findall(r'"(\w+)"', SOURCE + PAGE))
    assert ENGLISH.messages.keys() - quoted - COMPOSED_KEYS == BUILT_IN


def test_korean_is_translated():
    forms = (form for message in catalogue("ko").messages.values() for form in texts(message))
    assert [form for form in forms if not re.search("[가-힣]", form)] == []


def test_a_message_takes_the_form_of_its_number():
    english = Translator("en")
    korean = Translator("ko")
    streaks = [english.say("streak", count=count) for count in (1, 2, 1001)]
    assert streaks == ["Streak: 1 day", "Streak: 2 days", "Streak: 1,001 days"]
    wins = [korean.say("won", goal=goal) for goal in (2048, 512)]
    assert wins == ["2048을 만들었어요!", "512를 만들었어요!"]


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """The only language, and with one message translated."""
    contents = json.loads(Path(text.FOLDER, "en.json").read_bytes())
    contents["numbers"] = {"thousands": " ", "decimal": ",", "percent": " %"}
    contents["forms"] = {"one": "1", "few": ".*(?<!1)[2-4]"}
    forms = {"one": "{count} punkt", "few": "{count:,} punkty", "other": "{count:,} punktów"}
    contents["messages"]["records"]["points"] = {"by": "count"} | forms
    (tmp_path / "pl.json").write_text(json.dumps(contents))
    monkeypatch.setattr(text, "FOLDER", tmp_path)
    languages.cache_clear()
    catalogue.cache_clear()
    yield Translator(choose_language(["pl-PL"]))
    languages.cache_clear()
    catalogue.cache_clear()


def test_one_file_brings_a_language_with_its_plurals_and_numbers(polish):
    points = [polish.say("points", count=count) for count in (1, 12, 1024)]
    assert points == ["1 punkt", "12 punktów", "1 024 punkty"]
    assert polish.number(0.125, ".1%") == "12,5 %"
    error = InputError("bad_tile", row=1, column=2, text="1,5.")
    assert "“1,5.”" in error.message(polish)


def test_choices_are_listed():
    error = InputError("bad_rules", text="x", choices=("a", "b", "c"))
    assert str(error).endswith("The rules are a, b or c.")


def test_the_first_language_that_can_be_met_is_chosen():
    assert choose_language(["auto", "xx", "KO-kr", "en"]) == "ko"
    assert choose_language(["kok"]) == "en"


def test_the_rules_load_no_catalogue_and_an_error_loads_one():
    script = """
import sys
from game2048 import Board
from game2048.game import Game, Setup
Game.new(Setup("s", start=Board.parse("2,2")))
assert "game2048.text" not in sys.modules
try:
    Board.parse("3")
except ValueError as error:
    str(error)
print(sys.modules["game2048.text"].catalogue.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "py").strip() == b"1"
