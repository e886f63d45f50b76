import re
from string import Formatter

from game2048.text import MESSAGES, choose_language, say
from sitebuild.toolchain import ROOT


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_fill_the_same_blanks():
    assert [key for key, (en, ko) in MESSAGES.items() if blanks(en) != blanks(ko)] == []


def test_every_message_is_translated():
    english = [key for key, (_, ko) in MESSAGES.items() if not re.search("[가-힣]", ko)]
    assert english == ["language_en"]


def test_every_message_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "py/game2048").rglob("*.py"))
    calls = r'(?:InputError|say|explain|note|\.button|copyable)\(\s*(?:language, )?"(\w+)"'
    named = set(re.findall(calls, source))
    assert len(named) > 80
    assert named - MESSAGES.keys() == set()


def test_one_is_singular():
    assert [say("en", "streak", count=n) for n in (1, 2)] == ["Streak: 1 day", "Streak: 2 days"]


def test_the_first_language_that_can_be_met_is_chosen():
    assert choose_language(["auto", "fr", "KO-kr", "en"]) == "ko"
    assert choose_language(["kok"]) == "en"
