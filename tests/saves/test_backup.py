import json
from collections import Counter

import pytest
from hypothesis import given, strategies

from game2048 import Direction
from game2048.errors import InputError
from game2048.files import MAX_BYTES, decode
from game2048.saves.backup import merge, read_backup, write_backup
from game2048.saves.library import Library
from game2048.saves.profile import Profile
from game2048.saves.store import Store
from game2048.steps import finish
from game2048.text import Translator
from support import FIXTURES, MemoryBackend, played, stored

TEXT = (FIXTURES / "backup-1.json").read_text("utf-8")
GAME = played(moves=20)
OTHER_WAY = next(
    game for game in map(GAME.seek(19).play, Direction) if game.record.moves != GAME.record.moves
)


def store_with(*games, **metadata):
    return Store(MemoryBackend(stored(*games, **metadata)))


def carry(source, target):
    return merge(finish(read_backup(finish(write_backup(source))[0])), target)


def all_moves(store):
    return Counter(Library(store).load(name).game.record.moves for name in store.names("game:"))


def test_importing_again_changes_nothing(storage, store):
    assert merge(finish(read_backup(TEXT)), store) == 4
    once = dict(storage.items)
    assert merge(finish(read_backup(TEXT)), store) == 0
    assert storage.items == once


def test_the_later_stage_of_a_game_wins_and_help_is_not_forgotten():
    early, late = store_with(GAME.seek(10).cut(), assisted=True), store_with(GAME)
    assert (carry(early, late), carry(late, early)) == (0, 1)
    assert all_moves(early) == all_moves(late) == Counter([GAME.record.moves])
    assert Library(early).load("game0").metadata.assisted


def test_a_game_that_went_two_ways_is_kept_both_ways_once():
    here, there = store_with(GAME), store_with(OTHER_WAY)
    assert [carry(there, here), carry(there, here), carry(here, there), carry(there, here)] == [
        1,
        0,
        1,
        0,
    ]
    assert all_moves(here) == Counter([GAME.record.moves, OTHER_WAY.record.moves])


def test_own_settings_and_higher_bests_stay(store):
    Profile(store).choose("theme", "light")
    Profile(store).raise_best("4x4:classic", 5000)
    merge(finish(read_backup(TEXT)), store)
    assert Profile(store).chosen() == {"theme": "light", "threshold": "24"}
    assert Profile(store).bests() == {"4x4:classic": 5000, "5x5:classic": 99999}


def test_an_unreadable_save_travels_as_it_is(store):
    source = store_with(GAME)
    source.set("game:future", '{"version":2}')
    carry(source, store)
    assert store.get("game:future") == '{"version":2}'


@pytest.mark.parametrize("spare", [0, 500, 1400])
def test_without_room_for_all_of_it_nothing_is_imported(spare):
    storage = MemoryBackend(stored(GAME) | {"game2048:best:4x4:classic": "10"})
    before, storage.room, store = dict(storage.items), storage.used() + spare, Store(storage)
    with pytest.raises(InputError, match="no room"):
        merge(finish(read_backup(TEXT)), store)
    assert storage.items == before and store.is_saving


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_another_editor_reads_the_same(encoding):
    data = ("\n" + TEXT.replace(": 2856", ": 2856.0")).replace("\n", "\r\n").encode(encoding)
    assert finish(read_backup(decode(data))) == finish(read_backup(TEXT))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:-50], "cut short"),
        ("", "not a backup"),
        ('{"games": []}', "not a backup"),
        ('{"a":' * 100_000, "cut short or damaged"),
        (TEXT.replace('"version": 1', '"version": 2'), "newer version"),
        (TEXT.replace('"dark"', "7"), "“theme”"),
        (TEXT.replace("99999", "-1"), "“5x5:classic”"),
        (TEXT.replace('"seed": "a"', '"seed": "b"'), r"Game 4: Move \d+ is impossible"),
        (TEXT.replace('"score": 2856', '"score": 9999'), "Game 4: Its “score”"),
        (TEXT.replace('"id": "daily"', '"id": "a:b"'), "Game 1: Its “id”"),
        (TEXT.replace('"unreadable": {}', '"unreadable": {"current": ""}'), "“unreadable”"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        finish(read_backup(text))


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(InputError, match="larger than 20 MB"):
        decode(b" " * (MAX_BYTES + 1))


@given(
    strategies.data(), strategies.sampled_from([None, True, -1, 1.5, 10**30, "", "\ud800", [], {}])
)
def test_any_wrong_value_is_refused_or_survives_another_backup(data, value):
    contents = json.loads(finish(write_backup(store_with(GAME)))[0])
    holder = data.draw(strategies.sampled_from([contents, contents["games"][0]]))
    holder[data.draw(strategies.sampled_from(sorted(holder)))] = value
    try:
        backup = finish(read_backup(json.dumps(contents)))
    except InputError as error:
        assert error.message(Translator("ko"))
    else:
        merge(backup, store := Store(MemoryBackend()))
        assert finish(read_backup(finish(write_backup(store))[0])) == backup


def test_a_renamed_copy_follows_its_game():
    here = store_with(played("other"))
    for moves in (5, 10, 20):
        assert carry(store_with(GAME.seek(moves).cut()), here) == 1
    fork = store_with(OTHER_WAY)
    carry(store_with(GAME), fork)
    longer = next(game for way in Direction if (game := GAME.play(way)) is not GAME)
    assert carry(store_with(longer), fork) == 1
    assert all_moves(here) == Counter([played("other").record.moves, GAME.record.moves])
    assert all_moves(fork) == Counter([OTHER_WAY.record.moves, longer.record.moves])


def test_whatever_exports_also_imports(store):
    source = store_with(GAME, played("b"))
    source.set("game:game0", source.get("game:game0").replace('"score":', '"score":4'))
    source.set("game:odd id", source.get("game:game1"))
    source.set("best:4x4:later", "8")
    carry(source, store)
    source.remove("current")
    assert [store.get(key) for key in source.names("")] == list(map(source.get, source.names("")))


def test_settings_of_a_later_release_are_passed_over():
    text = TEXT.replace('"theme": "dark"', '"theme": "pink", "sound": "on"')
    assert finish(read_backup(text)).settings == {"threshold": "24"}
