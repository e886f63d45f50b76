"""Whatever a player has stored keeps opening. Add fixtures here; never change one."""

import json
import shutil

import pytest

from game2048.links import read_link
from game2048.saves.backup import merge, read_backup
from game2048.saves.library import Library
from game2048.saves.profile import Profile
from game2048.saves.store import Store
from game2048.steps import finish
from sitebuild.toolchain import PYODIDE, ROOT, install_node_packages, run_in_pyodide
from support import FIXTURES, GOLDEN, MemoryBackend, outcome

IN_PYODIDE = """
import sys
sys.path.insert(0, "/work")
from game2048.links import read_link
from game2048.steps import finish
game = finish(read_link(open("/work/link").read()).shared.record.replay())
print(sys.platform, game.board, game.score)
"""


def test_link_version_1_is_the_golden_game():
    record = read_link((FIXTURES / "link-1.txt").read_text("utf-8")).shared.record
    assert outcome(finish(record.replay())) == GOLDEN["golden"]


def test_the_golden_game_is_the_same_in_pyodide(tmp_path):
    install_node_packages()
    shutil.copytree(ROOT / "py/game2048", tmp_path / "game2048")
    shutil.copy(FIXTURES / "link-1.txt", tmp_path / "link")
    (tmp_path / "script.py").write_text(IN_PYODIDE)
    printed = run_in_pyodide(tmp_path / "script.py", PYODIDE / "python_stdlib.zip", tmp_path)
    assert printed.split() == ["emscripten", *map(str, GOLDEN["golden"][:2])]


@pytest.mark.parametrize("name", ["storage-1.json", "backup-1.json"])
def test_games_settings_and_bests_open_whole(name):
    text = (FIXTURES / name).read_text("utf-8")
    store = Store(MemoryBackend(json.loads(text) if name.startswith("storage") else {}))
    if name.startswith("backup"):
        merge(finish(read_backup(text)), store)
    library, profile = Library(store), Profile(store)
    entries = {game_id: library.load(game_id) for game_id in library.summaries()[0]}
    assert {game_id: outcome(entry.game) for game_id, entry in entries.items()} == GOLDEN
    for entry in entries.values():
        assert finish(entry.game.record.replay()) == entry.game
    labels = {
        name: (metadata.origin.value, metadata.assisted) for name, _, metadata in entries.values()
    }
    assert labels == {
        "golden": ("own", False),
        "daily": ("daily", False),
        "position": ("position", True),
        "shared": ("shared", False),
    }
    assert profile.chosen() == {"theme": "dark", "threshold": "24"}
    assert profile.bests() == {"4x4:classic": 2856, "5x5:classic": 99999}
