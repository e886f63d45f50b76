import itertools
import json

import pytest
from hypothesis import given, strategies

from game2048.bots.desk import Desk
from game2048.errors import InputError
from game2048.saves.backup import check_backup, export_backup, merge_backup
from game2048.saves.drafts import MOST_CHARACTERS, Tally
from game2048.steps import finish
from support import MemoryBackend, saves_in

CLOCK = itertools.count()
RUN = Tally(100, (8, 16))


def desk_on(saves):
    return Desk(saves.drafts, CLOCK.__next__, "sample")


def sources(saves):
    return {draft.name: draft.source for draft in saves.drafts.newest_first()}


def test_a_sample_is_stored_only_once_it_is_changed_or_scored(saves):
    desk = desk_on(saves)
    assert desk.draft.source == "sample" and sources(saves) == {}
    desk.edit("a")
    desk.edit("ab")
    for _ in range(2):
        desk.open_sample("other")
        desk.note_run("other", RUN)
    assert sources(saves) == {"bot": "ab", "bot-2": "other"}
    assert desk_on(saves).draft.runs == ((1, "other", RUN), (2, "other", RUN))


def test_a_file_replaces_no_draft_and_is_kept_once(saves):
    desk = desk_on(saves)
    desk.edit("mine")
    for text in ("a\r\nb\rc\n", "a\nb\nc\n"):
        desk.open_file("bot.py", text)
    assert sources(saves) == {"bot": "mine", "bot-2": "a\nb\nc\n"}


@pytest.mark.parametrize("text", ["#" * (MOST_CHARACTERS + 1), "PK\0"], ids=["long", "binary"])
def test_a_file_that_is_refused_changes_nothing(saves, text):
    desk = desk_on(saves)
    with pytest.raises(InputError):
        desk.open_file("bot.py", text)
    assert desk.draft.source == "sample" and sources(saves) == {}


@given(strategies.lists(strategies.tuples(strategies.booleans(), strategies.integers(0, 3))))
def test_whatever_two_tabs_do_each_ones_last_words_stay_until_someone_edits_them(steps):
    storage = MemoryBackend()
    saves = saves_in(storage)
    desk_on(saves).edit("first")
    tabs = [desk_on(saves_in(storage)) for _ in range(2)]
    kept = {"first"}
    for number, (which, action) in enumerate(steps):
        desk = tabs[which]
        if action == 0:
            desk.open_sample("sample")
        elif action == 1:
            desk.open_draft("bot")
        else:
            kept = (kept - {desk.draft.source}) | {str(number)}
            desk.edit(str(number))
        assert kept <= set(sources(saves).values())


def test_a_draft_keeps_its_best_run_and_its_last_four_each_with_the_code_that_played(saves):
    desk = desk_on(saves)
    desk.edit("changed meanwhile")
    for mean in (5, 99, 6, 1, 2, 3, 4):
        desk.note_run(f"code {mean}", Tally(mean, (2,)))
    kept = [(2, "code 99"), (4, "code 1"), (5, "code 2"), (6, "code 3"), (7, "code 4")]
    assert [run[:2] for run in desk_on(saves).draft.runs] == kept


def test_deleting_spares_what_another_tab_has_written_since(saves):
    desk = desk_on(saves)
    desk.edit("mine")
    desk_on(saves).edit("newer")
    desk.delete()
    assert desk.draft.source == "newer"
    desk.delete()
    assert desk.draft.source == "sample" and sources(saves) == {}


@pytest.mark.parametrize("change", [{"name": ""}, {"source": "#" * 100_001}, {"runs": [1]}])
def test_a_backup_with_a_bad_draft_is_refused(saves, change):
    desk_on(saves).edit("mine")
    backup = json.loads(finish(export_backup(saves)).files[0])
    backup["drafts"][0] |= change
    with pytest.raises(InputError, match=r"name|source|number"):
        finish(check_backup(saves, json.dumps(backup)))


def test_a_backup_adds_its_drafts_once_and_replaces_none(saves):
    other = saves_in(MemoryBackend())
    desk_on(saves).edit("mine")
    desk_on(other).edit("theirs")
    (text,) = finish(export_backup(other)).files
    for _ in range(2):
        finish(merge_backup(saves, finish(check_backup(saves, text))))
    assert sources(saves) == {"bot": "mine", "bot-2": "theirs"}


def test_a_damaged_draft_is_not_written_over(saves):
    saves.store.set("draft:bot", '{"name": "bot", "source": "half')
    desk_on(saves).edit("new")
    assert sources(saves) == {"bot-2": "new"} and saves.store.get("draft:bot").endswith("half")
