import io
import json
import os
import subprocess
import sys

import pytest

from game2048 import read_game
from game2048.cli.main import main
from game2048.coach import Coach
from game2048.formats.links import game_fragment
from game2048.formats.shared_games import SharedGame
from game2048.formats.vrs import write_replay
from game2048.game import Game, Record, Setup
from game2048.moves import Moves
from game2048.steps import finish
from sitebuild.toolchain import ROOT
from support import FIXTURES, GOLDEN, cornered, link_to, played

PROBLEM = "3\n2 2 2\n4 4 4\n8 8 8\n"
LINK = (FIXTURES / "link-1.txt").read_text("utf-8").strip()


@pytest.fixture
def run(capsys, monkeypatch):
    """The exit status, and what was printed: on standard output, or after a failure on error."""

    def command(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        assert not (status and printed.out)
        return status, printed.err if status else printed.out

    return command


@pytest.mark.parametrize(
    "data",
    [
        PROBLEM.encode(),
        PROBLEM.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        PROBLEM.replace(" ", "\t").encode("utf-16"),
        PROBLEM.replace("\n", " ").encode(),
        b"3\n\t2\t2\n\t\t\n8\t8\t\n",
        b"3,,\n2,2,2\n4,4,4\n8,8,8",
    ],
)
def test_solve_reads_a_file_or_standard_input(run, tmp_path, data):
    (tmp_path / "problem").write_bytes(data)
    assert run("solve", tmp_path / "problem") == run("solve", stdin=data) == (0, "16\n")


def test_solve_with_other_lengths_and_the_path(run):
    problem = b"2\n2 2\n4 0\n"
    assert run("solve", "--path", "--moves", 10, stdin=problem) == (0, "8\nleft up\n")
    assert run("solve", "--moves", 1, stdin=problem) == (0, "4\n")
    assert run("solve", "--moves", 11)[0] == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "first line must be N"),
        (b"21\n", "from 1 to 20"),
        (b"2 2\n2 2\n", "first line must be N"),
        (b"2\n2 2\n", "N is 2, but the number of rows is 1"),
        (b"2\n2 2 2\n2 2 2\n", "Row 1, column 3"),
        (b"2\n2 2\n2 6\n", "Row 2, column 2: “6”"),
        (b"\x89PNG", "not valid UTF-8"),
        (b"2 " * 60_000, "longer than 100,000"),
    ],
    ids=range(8),
)
def test_solve_names_a_mistake(run, data, cause):
    status, message = run("solve", stdin=data)
    assert status == 1 and cause in message


@pytest.mark.parametrize(
    "source", [LINK, FIXTURES / "link-1.txt", FIXTURES / "backup-1.json", "-"], ids=range(4)
)
def test_verify_replays_a_link_or_a_file(run, source):
    board, score, moves, _ = GOLDEN["golden"]
    status, printed = run("verify", source, stdin=LINK.encode())
    assert status == 0 and f"Board: {board}\nScore: {score}\nMoves: {moves}\n" in printed


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (LINK[:-9], "cut short"),
        (game_fragment(SharedGame(Record(Setup("s"), Moves("0" * 200)))), "is impossible"),
        ("https://example.org/#size=5", "holds no played game"),
        ("https://example.org/game2048/", "holds no played game"),
        ("missing.json", "cannot read missing.json"),
        (FIXTURES, "cannot read"),
        (FIXTURES / "outcomes.json", "not a backup"),
        (ROOT / "LICENSE", "neither"),
    ],
    ids=range(8),
)
def test_verify_names_a_fault(run, source, cause):
    status, message = run("verify", source)
    assert status == 1 and cause in message


@pytest.mark.parametrize("part", ["settings", "bests", "unreadable"])
def test_verify_checks_all_of_a_backup_and_not_only_its_games(run, part):
    backup = json.loads((FIXTURES / "backup-1.json").read_bytes()) | {part: {"x": None}}
    status, message = run("verify", "-", stdin=json.dumps(backup).encode())
    assert status == 1 and "missing or damaged" in message


@pytest.mark.slow
def test_autoplay_plays_the_game_that_its_seed_deals(run):
    status, printed = run("autoplay", "--games", 2, "--depth", 1, "--seed", "x", "--json")
    first, second = json.loads(printed)["games"]
    game = Game.new(Setup("x"))
    while direction := Coach.load().best_move(game.board, depth=1):
        game = game.play(direction)
    assert (status, first["score"], first["moves"]) == (0, game.score, game.cursor)
    assert json.loads(printed)["mean_score"] == (first["score"] + second["score"]) / 2
    assert f"score {second['score']:,}" in run("autoplay", "--depth", 1, "--seed", "x-2")[1]


def test_verify_and_review_read_a_2048verse_replay(run, tmp_path):
    game = cornered("a")
    (tmp_path / "game.vrs").write_text(finish(write_replay(game)), "latin-1")
    printed = run("verify", tmp_path / "game.vrs")[1]
    assert f"Score: {game.score}\n" in printed and "set position" not in printed
    assert run("review", tmp_path / "game.vrs") == run("review", link_to(game))


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))

    def write(code):
        (tmp_path / "bot.py").write_text(code)
        return tmp_path / "bot.py"

    return write


def test_a_bot_plays_the_same_seeded_games_each_time_and_they_can_be_watched(run, bot, tmp_path):
    (tmp_path / "bots_ways.py").write_text("WAYS = ['left', 'UP', 'right', 'down']")
    path = bot("""import random
from bots_ways import WAYS
def choose(board):
    print("thinking")
    return random.choice([way for way in WAYS if board.can_slide(way)])
if __name__ == "__main__":
    raise SystemExit
""")
    arguments = ("autoplay", "--bot", path, "--games", 3, "--seed", "b")
    games = json.loads(run(*arguments, "--json")[1])["games"]
    assert [read_game(game["link"]).score for game in games] == [game["score"] for game in games]
    best = read_game(run(*arguments)[1].splitlines()[-1])
    assert best.is_over() and best.score == max(game["score"] for game in games)


def test_a_bot_can_build_on_one_named_bot(run, bot):
    path = bot("choose = lambda board: next(filter(board.can_slide, 'up down left right'.split()))")
    path.with_name("next.py").write_text("from bot import choose")
    assert run("autoplay", "--bot", path.with_name("next.py"))[0] == 0
    del sys.modules["bot"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def choose(board): return 1 / 0", ["raised", "move 1 ", 'bot.py", line 1', "ZeroDiv"]),
        ("def choose(board): raise SystemExit(0)", ["raised", "move 1 "]),
        ("def choose(board): pass", ["move 1 ", "None is not a direction"]),
        ("def choose(board): return 'down'", ["illegal move at move ", "legal moves are: "]),
        ("def choose(board:", ["could not be loaded", "SyntaxError"]),
        ("choose = 4", ["no function choose(board)"]),
    ],
)
def test_a_bots_fault_is_told_with_the_board_and_the_move(run, bot, code, said):
    status, message = run("autoplay", "--bot", bot(code), "--seed", "picnic")
    assert status == 1 and all(part in message for part in said) and "runpy" not in message
    assert "move 1 " not in said or "0,0,0,0/0,0,0,0/0,2,0,0/2,0,0,0" in message


@pytest.mark.parametrize(
    ("closing", "status", "said"),
    [("<&-", 1, "game2048: standard input is closed"), (">&-", 0, ""), ("2>&-", 0, "16")],
)
def test_a_closed_stream_gives_no_traceback(closing, status, said):
    command = f'PYTHONPATH=py "{sys.executable}" -m game2048 solve {closing}'
    done = subprocess.run(
        command, shell=True, cwd=ROOT, input=PROBLEM, capture_output=True, text=True
    )
    assert done.returncode == status and (done.stdout + done.stderr).startswith(said)


def test_review_prints_the_lessons_as_text_and_as_json(run, tmp_path):
    game = cornered("a")
    status, printed = run("review", link_to(game), "--json")
    review = json.loads(printed)
    assert status == 0 and 0 < review["accuracy"] < 1 and 1 <= len(review["lessons"]) <= 3
    (tmp_path / "link").write_text(f"https://example.org/{link_to(game)}\r\n", "utf-16")
    text = run("review", tmp_path / "link")[1]
    for lesson in review["lessons"]:
        assert lesson["played"] == game.record.moves[lesson["move"] - 1].name.lower()
        assert lesson["better"] != lesson["played"] and lesson["better"].title() in lesson["reason"]
        assert f"Move {lesson['move']}:" in text and lesson["reason"] in text


@pytest.mark.parametrize("shape", [(4, 4), (3, 4), (3, 3), (2, 4)])
def test_review_says_what_ended_a_lost_game_and_only_a_lost_one(run, shape):
    game = played(moves=9999, shape=shape)
    ending = json.loads(run("review", link_to(game), "--json")[1])["ending"]
    assert ending["kind"] in ("blunder", "squeeze") and f"move {ending['move']}" in ending["text"]
    assert ending["text"] in run("review", link_to(game))[1]
    assert json.loads(run("review", link_to(game.seek(5)), "--json")[1])["ending"] is None


def test_review_takes_a_backups_last_game(run):
    assert "accuracy" in run("review", FIXTURES / "backup-1.json")[1]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (played(shape=(5, 5)), "4x4, 3x4, 3x3 or 2x4"),
        (played(moves=0), "with a move"),
    ],
)
def test_review_says_why_a_game_cannot_be_reviewed(run, game, cause):
    status, printed = run("review", link_to(game))
    assert status == 1 and cause in printed


@pytest.mark.slow
def test_a_seed_that_the_terminal_cannot_show_is_escaped():
    command = [sys.executable, "-m", "game2048", "autoplay", "--depth", "1", "--seed", "ę"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output(command, cwd=ROOT / "py", env=environment)
    assert printed.startswith(b"Seed \\u0119: score")


def test_verify_reads_a_link_within_a_message(run):
    assert run("verify", f"Look: {LINK} beat that! -- A. B.") == run("verify", LINK)
