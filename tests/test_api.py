import doctest

import pytest

import game2048
from game2048 import Board, Direction, api, board, new_game, read_game, to_link
from game2048.formats.links import read_link
from game2048.formats.vrs import write_replay
from game2048.steps import finish
from support import FIXTURES, GOLDEN, link_to, played, powered, timed


@pytest.mark.parametrize("module", [api, board])
def test_the_docstrings_examples_run(module):
    result = doctest.testmod(module, extraglobs=vars(game2048))
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    ("arguments", "link"),
    [
        ({"seed": "picnic"}, "#seed=picnic"),
        ({"seed": 0, "size": 5}, "#seed=0&size=5"),
        ({"seed": "a", "size": "3x4", "rules": "twos"}, "#seed=a&size=3x4&rules=twos"),
        ({"seed": "a", "size": (3, 4)}, "#seed=a&size=3x4"),
        ({"seed": "a", "board": [[2, 0, 0], [0, 4, 0]]}, "#seed=a&board=2,0,0/0,4,0"),
        ({"seed": "a", "size": 2, "board": Board("2,0/0,4")}, "#seed=a&board=2,0/0,4"),
    ],
)
def test_a_game_is_dealt_as_its_link_deals_it(arguments, link):
    game = new_game(**arguments)
    assert read_link(to_link(game)).shared.record.setup == read_link(link).setup("unused")
    assert game == read_game(link)


@pytest.mark.parametrize("rules", ["classic", "twos", "powerups"])
def test_a_whole_game_is_played_linked_and_read_back(rules):
    game = new_game("whole", 5, rules)
    while not game.is_over():
        game = game.play(game.legal_moves()[0])
    back = read_game("https://example.org/" + to_link(game))
    assert (back.board, back.score, back.legal_moves()) == (game.board, game.score, [])


def test_playing_changes_no_game_and_a_blocked_move_returns_the_same_one():
    game = new_game(board="2,4/0,0")
    assert game.play("left") is game and game.play("Down") == game.play(Direction.DOWN) != game
    assert str(game.board) == "2,4/0,0" and not game.is_won()
    assert "down" in game.legal_moves() and "left" not in game.legal_moves()
    assert new_game() != new_game()


def test_every_kind_of_game_can_be_read_and_played_on():
    assert read_game((FIXTURES / "link-1.txt").read_text("utf-8")).score == GOLDEN["golden"][1]
    assert read_game(link_to(powered("5"))).is_over()
    game = timed(played(moves=20))
    replay = finish(write_replay(game))
    for text in (replay, replay.encode("latin-1"), link_to(game)):
        read = read_game(text)
        later = read.play(read.legal_moves()[0])
        assert read.board == game.board and read_game(to_link(later)).board == later.board


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: new_game(size=9), "2 to 8"),
        (lambda: new_game(size=4.5), "Write it as 5 or 3x4"),
        (lambda: new_game(rules="threes"), "The rules are classic, twos"),
        (lambda: new_game(size=4, board="2,0/0,0"), "size is 4x4, but the board is 2x2"),
        (lambda: new_game(board=[[0, 0], [0, 0]]), "at least one tile"),
        (lambda: new_game().play("w"), "not a direction"),
        (lambda: new_game().play(None), "None is not a direction"),
        (lambda: read_game(""), "neither"),
        (lambda: read_game("game.vrs"), "neither"),
        (lambda: read_game("#lang=ko"), "neither"),
        (lambda: read_game(FIXTURES), "the text or the bytes"),
        (lambda: read_game(to_link(new_game())[:-3]), "cut short"),
    ],
)
def test_a_mistake_gets_advice(mistake, advice):
    with pytest.raises(ValueError, match=advice):
        mistake()


def test_a_board_has_no_link():
    with pytest.raises(TypeError, match="takes a game"):
        to_link(new_game().board)
