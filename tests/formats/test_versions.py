"""Whatever a player has stored keeps opening. Add fixtures here; never change one."""

import json
import shutil

import pytest

from game2048.formats import backups, saves, shared_games
from game2048.formats.links import read_link
from game2048.formats.packing import checksum
from game2048.saves.backup import check_backup, merge_backup
from game2048.steps import finish
from sitebuild.toolchain import PYODIDE, ROOT, run_in_pyodide
from support import FIXTURES, GOLDEN, NOW, MemoryBackend, outcome, saves_in, session_on

READERS = {
    shared_games: shared_games.READERS,
    saves: saves.SUMMARY_READERS,
    backups: backups.READERS,
}
FIXTURE_NAMES = {shared_games: "link-{}.txt", saves: "storage-{}.json", backups: "backup-{}.json"}
MODES = json.loads((FIXTURES / "outcomes-of-modes.json").read_bytes())
IN_PYODIDE = """
import sys
sys.path.insert(0, "/work")
from game2048.formats.links import read_link
from game2048.steps import finish
game = finish(read_link(open("/work/link").read()).shared.record.replay())
print(sys.platform, game.board, game.score)
"""


def fixtures(*formats):
    """The name of one for each version that these formats can read."""
    return [FIXTURE_NAMES[form].format(version) for form in formats for version in READERS[form]]


def opened(name):
    text = (FIXTURES / name).read_text("utf-8")
    held = saves_in(MemoryBackend(json.loads(text) if name.startswith("storage") else {}))
    if name.startswith("backup"):
        finish(merge_backup(held, finish(check_backup(held, text))))
    return held


@pytest.fixture(params=["as released", "with one more version"])
def release(request, monkeypatch):
    """The second adds a version to every format, as the docs say to, which reads as the last."""
    if request.param != "as released":
        for form, readers in READERS.items():
            monkeypatch.setattr(form, "VERSION", form.VERSION + 1)
            monkeypatch.setitem(readers, form.VERSION, readers[form.VERSION - 1])
        monkeypatch.setitem(saves.BLOCK_READERS, saves.VERSION, saves.BLOCK_READERS[2])


@pytest.mark.parametrize("form", READERS, ids=lambda form: form.__name__)
def test_every_version_up_to_the_one_written_has_a_reader_and_a_fixture(form):
    assert list(READERS[form]) == list(range(1, form.VERSION + 1))
    found = FIXTURES.glob(FIXTURE_NAMES[form].format("*"))
    assert {path.name for path in found} == set(fixtures(form))


@pytest.mark.usefixtures("release")
def test_a_version_1_link_is_the_golden_game_and_is_stored_once(saves):
    link = (FIXTURES / "link-1.txt").read_text("utf-8").strip()
    shared = read_link(link).shared
    game = finish(shared.record.replay())
    assert outcome(game) == GOLDEN["golden"]
    session = session_on(saves)
    as_released = checksum(link[link.index("#") :])  # the name that a version 1 link gave its game
    session.open(session.new_games.shared(as_released, game, shared.assisted))
    assert session.new_games.shared(shared.check, game, shared.assisted).id == session.saved.id


def whole_outcome(game):
    return [*outcome(game), *game.position[2:], game.record.elapsed]


@pytest.mark.usefixtures("release")
def test_version_2_links_hold_power_ups_times_and_spawns():
    links = (FIXTURES / "link-2.txt").read_text("utf-8").split()
    games = [finish(read_link(link).shared.record.replay()) for link in links]
    assert list(map(whole_outcome, games)) == list(MODES.values())
    assert [game.rules.variant for game in games] == ["", "timed", ""]


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize("name", fixtures(saves)[2:] + fixtures(backups)[3:])
def test_games_of_every_mode_open_whole(name):
    held = opened(name)
    saved_games = {game_id: held.library.load(game_id) for game_id in MODES}
    assert {game_id: whole_outcome(it.game) for game_id, it in saved_games.items()} == MODES
    assert saved_games["powerups"].metadata.rival == (9000, 512, 700, 0, True)
    _, game, metadata = saved_games["timed"]
    assert metadata.clock == game.record.elapsed + 1500
    assert [split.best for split in metadata.splits[:2]] == [900, None]
    for tile, time, _ in metadata.splits:
        assert held.splits.get("6x6:classic:timed", tile) == time


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize("name", fixtures(saves)[3:] + fixtures(backups)[4:])
def test_hints_the_coachs_copy_and_deleted_games_open_whole(name):
    held = opened(name)
    hinted, copy = (held.library.load(it).metadata for it in ("hinted", "copy"))
    assert (hinted.hints, hinted.best_unaided.moves, hinted.edits) == (2, 10, (("sitting", 32),))
    assert (copy.origin.value, copy.parent) == ("coach", "hinted")
    assert finish(held.scorecards.of_all_games())["deleted"].result[2:] == (12, 0, 1)
    for deleted in held.trash.names() if name.startswith("storage") else ():
        held.trash.restore(deleted)
    assert ("deleted" in held.library) == name.startswith("storage")


@pytest.mark.usefixtures("release")
def test_a_chosen_goal_opens_whole():
    link = read_link((FIXTURES / "link-3.txt").read_text("utf-8"))
    games = [opened(name).library.load("goal").game for name in ("storage-5.json", "backup-6.json")]
    for game in (finish(link.shared.record.replay()), *games):
        assert (game.goal, game.is_won(), game.cursor) == (32, True, 40)


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize("name", fixtures(saves)[5:] + fixtures(backups)[6:])
def test_a_guided_game_and_the_players_progress_open_whole(name):
    held = opened(name)
    metadata = held.library.load("guided").metadata
    assert (metadata.is_guided, metadata.target) == (True, 5120)
    ledgers = (held.firsts, held.habits, held.endgames, held.puzzles, held.friends)
    assert [finish(ledger.rows()) for ledger in ledgers] == [
        {"256": (NOW,), "256-own": (NOW + 60,)},
        {"golden": (900, 1, 2, 3, 4, 5, 6, 7)},
        {"4096-a": (0,), "4096-b": (1,)},
        {"2026-12-25": (1,)},
        {"2026-12-25": (5120,)},
    ]


@pytest.mark.usefixtures("release")
@pytest.mark.parametrize("name", fixtures(backups)[7:])
def test_a_bots_draft_opens_whole(name):
    source = 'def choose(board):\n    return "left"  # 왼쪽\n'
    run = (3, "choose = min\n", (2382, (256, 128)))
    assert opened(name).drafts.newest_first() == [("왼쪽", source, NOW * 1000, (run,))]


def test_a_save_is_written_to_the_letter_as_in_the_newest_fixture():
    """Tabs compare summaries as text, and one of them may still be running the last release."""
    fixture = json.loads((FIXTURES / fixtures(saves)[-1]).read_bytes())
    library = saves_in(MemoryBackend(fixture)).library
    rewritten = MemoryBackend()
    for game_id in library.ids():
        saves_in(rewritten).library.save(library.load(game_id))
    assert rewritten.items.items() <= fixture.items()
    assert any(":moves:" in key for key in rewritten.items)


@pytest.mark.slow
def test_the_golden_game_is_the_same_in_pyodide(tmp_path):
    shutil.copytree(ROOT / "py/game2048", tmp_path / "game2048")
    shutil.copy(FIXTURES / "link-1.txt", tmp_path / "link")
    (tmp_path / "script.py").write_text(IN_PYODIDE)
    printed = run_in_pyodide(tmp_path / "script.py", PYODIDE / "python_stdlib.zip", tmp_path)
    assert printed.split() == ["emscripten", *map(str, GOLDEN["golden"][:2])]


@pytest.mark.parametrize("name", fixtures(saves, backups))
@pytest.mark.usefixtures("release")
def test_games_settings_and_bests_open_whole(name):
    held = opened(name)
    library = held.library
    saved_games = {game_id: library.load(game_id) for game_id in library.ids()}
    for saved in saved_games.values():
        assert finish(saved.game.record.replay()) == saved.game
    saved_games = {game_id: saved for game_id, saved in saved_games.items() if game_id in GOLDEN}
    assert {game_id: outcome(saved.game) for game_id, saved in saved_games.items()} == GOLDEN
    marks = {it.id: (it.metadata.origin.value, it.metadata.assisted) for it in saved_games.values()}
    assert marks == {
        "golden": ("own", False),
        "daily": ("daily", False),
        "position": ("position", True),
        "shared": ("shared", False),
    }
    golden = saved_games["golden"].metadata
    is_first = "-1." in name
    assert golden.undos == (None if is_first else 10)
    assert is_first or (golden.best_reached.moves, golden.best_unaided.undos) == (1200, 0)
    assert saved_games["position"].metadata.shares_win != is_first
    days = {} if is_first else {"2026-12-24": None, "2026-12-25": (220, 32, 40, 0, 0)}
    assert held.days.played() == days
    has_practice = name in fixtures(backups)[2:]
    assert held.practice.finished_lessons() == ["corner"] * has_practice
    assert [drill[1:] for drill in finish(held.practice.drills())] == [
        (2, 1, NOW, False)
    ] * has_practice
    assert held.reviews.accuracies() == ({"golden": 0.615} if has_practice else {})
    assert held.settings.chosen() == {"theme": "dark", "threshold": "24"}
    assert held.bests.by_category() == {"4x4:classic": 2856, "5x5:classic": 99999}
