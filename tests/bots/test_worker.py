import json
import sys
from pathlib import Path

import pytest

from game2048 import read_game
from game2048.bots.faults import FaultKind
from game2048.bots.replies import LONGEST_DETAIL, MOST_LINES, MOST_PRINTED, read_message
from game2048.bots.worker import Worker
from game2048.cli.autoplay import bot_games

RANDOM = """import random
WAYS = random.sample(["left", "up", "right", "down"], 4)
def choose(board):
    return random.choice([way for way in WAYS if board.can_slide(way)][:2])
"""


@pytest.fixture
def play(monkeypatch):
    """Loads a bot, gives it orders until one fails, and returns its printing, moves and fault."""

    def play(source, *orders, seeds=("a",)):
        sent = []
        worker = Worker(lambda text: sent.append(read_message(text)))
        with monkeypatch.context() as patch:
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            for order in ({"source": source, "seeds": seeds}, *orders):
                worker.obey(json.dumps(order))
                if sent[-1].fault:
                    break
        replies = [it for it in sent if not isinstance(it, str)]
        printed = "".join(it for it in sent if isinstance(it, str))
        return printed, [move for it in replies for move in it.moves], replies[-1].fault

    return play


def test_it_plays_the_games_that_the_command_line_does(play):
    _, moves, fault = play(RANDOM, 0, 0, 99, 99, seeds=["a", "a-2"])
    games = [read_game(it.link)._game for it in bot_games("bot.py", 2, "a")]
    assert not fault and moves == [move for game in games for move in game.record.moves]
    assert len(play(RANDOM, 0, 0, 0)[1]) == 3


@pytest.mark.parametrize(
    ("source", "kind", "line", "said"),
    [
        ("x = 1\ndef choose(board)\n    pass", FaultKind.NOT_LOADED, 2, "SyntaxError"),
        ("def choose(board):\nreturn 1", FaultKind.NOT_LOADED, 2, "IndentationError"),
        ("\nimport nothing_like_it", FaultKind.NOT_LOADED, 2, "ModuleNotFoundError"),
        ("choose = 1", FaultKind.NO_CHOOSE, 0, ""),
        ("def choose(): pass", FaultKind.RAISED, 0, "takes 0 positional"),
        (
            "def choose(b):\n  return f(b)\ndef f(b):\n  b.slide('lft')",
            FaultKind.RAISED,
            4,
            "'lft'",
        ),
        ("import random\ndef choose(b):\n  random.choice([])", FaultKind.RAISED, 3, "IndexError"),
        ("def choose(b):\n  try: b.slide(1)\n  finally: 1 / 0", FaultKind.RAISED, 3, "During"),
        ("def choose(b): return input()", FaultKind.RAISED, 1, "EOFError"),
        ("def choose(b): return choose(b)", FaultKind.RAISED, 1, "RecursionError"),
        ("def choose(b): raise ValueError('x' * 10**6)", FaultKind.RAISED, 1, "…"),
        ("def choose(b): pass", FaultKind.NO_MOVE, 0, "None"),
        ("def choose(b): return 'left'", FaultKind.ILLEGAL, 0, "left"),
    ],
)
def test_a_fault_has_its_line_and_only_the_bots_own_frames(play, source, kind, line, said):
    _, _, fault = play(source, 99)
    assert (fault.kind, fault.line) == (kind, line) and said in fault.detail
    assert fault.detail.count('File "') == fault.detail.count('File "bot.py"')
    assert len(fault.detail) < LONGEST_DETAIL + 9


def test_a_helper_beside_the_bot_keeps_its_frames(play):
    Path("bots_helper.py").write_text("def pick():\n    1 / 0")
    _, _, fault = play("import bots_helper\n\nchoose = lambda b: bots_helper.pick()", 0)
    assert fault.line == 3 and 'bots_helper.py", line 2' in fault.detail


def test_each_move_may_print_so_much_and_no_more(play):
    def printed(statement):
        return play(f"{RANDOM}ok = choose\ndef choose(b):\n  {statement}\n  return ok(b)", 0, 0)[0]

    assert printed("print('<a>', 1, end='!')") == "<a> 1!" * 2
    assert printed("for _ in range(9999): print()") == ("\n" * MOST_LINES + "…\n") * 2
    assert printed("print('x' * 10**6)") == ("x" * MOST_PRINTED + "\n…\n") * 2


def test_a_bot_that_prints_is_answered_for_before_the_page_is_flooded(play):
    source = f"{RANDOM}ok = choose\ndef choose(b):\n  for _ in range(50): print(1)\n  return ok(b)"
    assert len(play(source, 99)[1]) == MOST_LINES // 50


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 99_999,
        '{"printed": 1}',
        '{"moves": "4", "fault": null}',
        '{"moves": "0"}',
        '{"moves": "", "fault": ["won", "", 0]}',
    ],
    ids=range(6),
)
def test_a_message_that_makes_no_sense_is_a_crash(text):
    assert read_message(text).fault.kind is FaultKind.CRASHED
