"""Games outlive whatever other pages on the origin do to localStorage."""

import json
from copy import deepcopy

import pytest

from game2048.errors import InputError
from game2048.saved_game import Metadata, SavedGame
from game2048.saves.backup import check_backup, merge_backup
from game2048.saves.mirror import MOST_HELD, copy_from_other_tab, mirror
from game2048.steps import finish
from support import (
    FIXTURES,
    NOW,
    MemoryArchive,
    MemoryBackend,
    play,
    played,
    saves_in,
    session_on,
    stored,
    summaries,
    tab,
)

GAME = played(moves=505, shape=(8, 8))


class Visit:
    """A tab that starts as the page does. `disk` is what IndexedDB holds."""

    def __init__(self, storage, disk):
        self.archive = MemoryArchive(disk)
        self.saves = saves_in(storage, self.archive)
        finish(mirror(self.saves.store))
        self.session = session_on(self.saves)
        self.archive.commit()

    def play(self, moves):
        for _ in range(moves):
            play(self.session, 1)
            self.archive.commit()
        return self.session.game.record


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_what_any_release_stored_outlives_a_clearing(version):
    items = json.loads((FIXTURES / f"storage-{version}.json").read_bytes())
    disk = {}
    before = Visit(MemoryBackend(items), disk).saves.store.items()
    cleared = MemoryBackend()
    assert Visit(cleared, disk).saves.store.items() == before
    assert {"game2048:game:golden", "game2048:setting:theme"} <= cleared.items.keys()


@pytest.mark.parametrize("fault", ["full", "blocked", "cleared"])
def test_moves_are_kept_whatever_befalls_the_backend(fault):
    storage = MemoryBackend(stored(GAME))
    disk = {}
    visit = Visit(storage, disk)
    storage.room = 0 if fault == "full" else None
    storage.is_blocked = fault == "blocked"
    storage.items = {} if fault == "cleared" else storage.items
    record = visit.play(20)
    assert visit.saves.store.is_saving and visit.session.autosave.notice is None
    storage.room = None
    storage.is_blocked = False
    again = Visit(storage, disk)
    assert again.session.game.record == record and again.session.best == visit.session.best
    assert again.saves.library.ids() == ["game0"]


@pytest.mark.parametrize("lagging", ["archive", "backend"])
def test_a_crash_that_leaves_one_of_them_behind_loses_no_move(lagging):
    storage = MemoryBackend(stored(GAME))
    disk = {}
    visit = Visit(storage, disk)
    visit.play(3)
    early_items = dict(storage.items)
    early_disk = dict(disk)
    record = visit.play(9)
    again = Visit(
        *((storage, early_disk) if lagging == "archive" else (MemoryBackend(early_items), disk))
    )
    again.saves.tidy(NOW)
    assert again.session.game.record == record and again.saves.library.ids() == ["game0"]
    assert again.session.best == visit.session.best


def test_a_tab_without_the_archive_cannot_lower_a_best_or_replace_later_moves():
    storage = MemoryBackend(stored(played(moves=5)))
    disk = {}
    unaware = tab(storage)
    visit = Visit(storage, disk)
    record = visit.play(40)
    storage.items.clear()
    play(unaware, 2)
    again = Visit(storage, disk)
    games = {again.saves.library.load(it).game.record for it in again.saves.library.ids()}
    assert record in games and again.session.best == visit.session.best > unaware.best


def test_nothing_is_called_saved_while_both_refuse():
    storage = MemoryBackend(stored(GAME))
    disk = {}
    visit = Visit(storage, disk)
    storage.room = 0
    visit.archive.is_full = True
    visit.play(3)
    assert not visit.saves.store.is_saving and visit.saves.library.unsaved_ids() == ["game0"]
    visit.archive.is_full = False
    assert visit.play(1) == Visit(storage, disk).session.game.record and visit.saves.store.is_saving


@pytest.mark.parametrize("is_archive_full", [False, True])
def test_a_crowded_backend_is_emptied_only_into_an_archive_that_took_it(is_archive_full):
    storage = MemoryBackend(stored(*[played(moves=9)] * 2000))
    archive = MemoryArchive()
    saves = saves_in(storage, archive)
    archive.is_full = is_archive_full
    finish(mirror(saves.store))
    assert (storage.used() > MOST_HELD) == is_archive_full
    assert "game2048:game:game1999" in storage.items
    assert len(saves_in(storage, MemoryArchive(archive.disk)).library.ids()) == 2000


def test_an_import_that_finds_room_nowhere_changes_nothing():
    storage = MemoryBackend()
    archive = MemoryArchive()
    saves = saves_in(storage, archive)
    storage.room = 0
    archive.is_full = True
    checked = finish(check_backup(saves, (FIXTURES / "backup-1.json").read_text("utf-8")))
    steps = merge_backup(saves, checked)
    shares = []
    with pytest.raises(InputError, match="no room"):
        finish(steps, lambda share: shares.append(share) or (len(shares) > 50 and archive.commit()))
    assert saves.store.items() == {}


@pytest.mark.parametrize("are_blocks_at_hand", [True, False])
def test_a_visit_on_which_the_archive_does_not_open_costs_no_move(are_blocks_at_hand):
    storage = MemoryBackend(stored(played(moves=700, shape=(8, 8))))
    disk = {}
    Visit(storage, disk)
    storage.items.clear()
    record = Visit(storage, disk).play(3)
    if not are_blocks_at_hand:
        storage.items = {key: text for key, text in storage.items.items() if ":moves:" not in key}
    assert (tab(storage).game.record == record) == are_blocks_at_hand
    assert Visit(storage, disk).session.game.record == record


def test_a_days_result_is_not_replaced_by_a_worse_one():
    storage = MemoryBackend({"game2048:day:2030-05-01": "[900,64,90,0,2]"})
    disk = {}
    Visit(storage, disk)
    storage.items["game2048:day:2030-05-01"] = "null"
    assert Visit(storage, disk).saves.days.played() == {"2030-05-01": (900, 64, 90, 0, 2)}


@pytest.mark.parametrize("more_moves", [0, 2])
def test_the_twin_that_an_older_release_stores_stays_only_if_it_is_played_on(more_moves):
    game = played(moves=30)
    storage = MemoryBackend(stored(played(moves=30)))
    session = tab(storage)
    session.seek(-1)
    play(session, 9)
    twin = played(moves=game.length + more_moves)
    saves_in(storage).library.save(SavedGame("twin", twin, Metadata(shares_win=True)))
    assert len(summaries(storage)) == len(saves_in(storage).library.ids()) == 1 + bool(more_moves)


def test_without_an_archive_a_deleted_game_gives_up_its_room():
    storage = MemoryBackend(stored(played("a", 2000, (8, 8)), GAME))
    saves = saves_in(storage)
    session = session_on(saves)
    storage.room = storage.used()
    play(session, 1)
    assert not saves.store.is_saving
    session.delete("game0")
    play(session, 20)
    assert saves.store.is_saving and tab(storage).game.record == session.game.record
    assert "game0" in finish(saves_in(storage).scorecards.of_all_games())


def test_another_tabs_game_is_archived_for_it_only_if_its_release_has_no_archive():
    storage = MemoryBackend()
    follower = Visit(storage, {})
    older = json.loads((FIXTURES / "storage-3.json").read_bytes())["game2048:game:golden"]
    storage.items |= stored(GAME) | {"game2048:game:golden": older}
    finish(copy_from_other_tab(follower.saves.store, ["game:game0", "game:golden"]))
    assert follower.archive.changes == {"game:golden": older}


def test_moves_that_only_the_archive_has_after_a_crash_are_back_before_the_first_move():
    storage = MemoryBackend()
    archive = MemoryArchive()
    session = session_on(saves_in(storage, archive))
    play(session, 10)
    on_disk = deepcopy(storage)
    play(session, 10)
    archive.commit()
    not_yet_mirrored = saves_in(on_disk, MemoryArchive(archive.disk))
    assert session_on(not_yet_mirrored).game.record == session.game.record
