"""A rule set that the game has never heard of is obeyed by everything that takes one."""

import pytest

from game2048 import Board
from game2048.cli.verify import verify
from game2048.coach.evaluators import best_of, evaluate_moves
from game2048.coach.files import shipped_evaluators
from game2048.coach.review import review
from game2048.coach.search import spawns
from game2048.errors import InputError
from game2048.game import Game, Setup
from game2048.modes import RULE_SETS
from game2048.play.stats import statistics
from game2048.rules import Rules
from game2048.saves.backup import check_backup, export_backup, merge_backup
from game2048.spawn import spawn
from game2048.steps import finish
from support import DOWN, LEFT, RIGHT, UP, link_to, played, saves_in, session_on, tab


class Toy(Rules):
    name = "toy"
    goal = 64
    starting_tiles = 3
    spawn_tiles = (2, 2, 8)
    directions = (LEFT, RIGHT, DOWN)

    def is_over(self, position):
        return position.largest >= self.goal or super().is_over(position)


TOY = Toy()
WON = played("toy", 999, rules=TOY)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULE_SETS, TOY.name, TOY)


def total(game):
    return sum(map(sum, game.board.rows))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_game_under_each_offered_rule_set_can_be_saved_at_every_move(rules, storage, saves):
    game = played("saved", 60, rules=rules)
    session = session_on(saves)
    session.open(session.new_games.new(Game.new(game.setup)))
    for move in game.record.moves:
        session.move(move)
        assert tab(storage).game.position == session.game.position


def test_it_deals_its_own_tiles():
    games = [WON.seek(cursor) for cursor in range(WON.length + 1)]
    assert len(games[0].board.empty_cells()) == 13
    assert {total(games[n + 1]) - total(games[n]) for n in range(WON.length)} == {2, 8}


def test_its_last_starting_tile_and_its_first_spawn_take_different_draws(monkeypatch):
    draws = []

    def noting(board, rules, seed, draw):
        draws.append(draw)
        return spawn(board, rules, seed, draw)

    monkeypatch.setattr("game2048.game.spawn", noting)
    played(moves=2, rules=TOY)
    assert draws == [0, 1, 2, 3, 4]


def test_it_ends_the_game_while_tiles_could_still_slide():
    assert WON.board.largest == 64 and WON.is_won() and WON.is_over()
    assert WON.board.can_slide(RIGHT) and WON.play(RIGHT) is WON
    beyond = WON.record._replace(moves=WON.record.moves.followed_by(RIGHT))
    with pytest.raises(InputError, match=f"Move {WON.length + 1} is impossible"):
        finish(beyond.replay())


@pytest.mark.parametrize("start", ["0,0/2,4", "0,0,0,0/2,4,8,16/4,8,16,2/2,4,8,16"])
def test_a_slide_that_it_forbids_is_neither_played_nor_suggested(start):
    board = Board.parse(start)
    game = Game.new(Setup("s", board.shape, TOY, board))
    assert board.can_slide(UP) and game.play(UP) is game and game.is_over()
    assert (
        best_of(finish(evaluate_moves(shipped_evaluators(["weights"]), game.position, TOY, 2)))
        is None
    )


def test_the_coach_expects_its_spawns_and_reviews_its_games():
    assert spawns("10", TOY) == [("11", 2), ("13", 1)]
    verdicts = []
    finish(review(shipped_evaluators(["chances"]), WON.record, bytearray(), verdicts.append))
    assert len(verdicts) == WON.length
    assert {verdict.better for verdict in verdicts} == set(TOY.directions)


def test_what_is_legal_may_depend_on_the_score_and_decides_the_end():
    class Pressed(Rules):
        def is_legal(self, position, move):
            return super().is_legal(position, move) and (move is LEFT) == (position.score >= 50)

    game = played("pressed", 999, rules=Pressed())
    verdicts = []
    assert game.is_over() and game.board.can_slide(RIGHT)
    finish(review(shipped_evaluators(["chances"]), game.record, bytearray(), verdicts.append))
    assert verdicts[0].better is not LEFT and verdicts[-1].better is LEFT


def test_its_link_replays_and_names_its_goal():
    printed = verify(link_to(WON))
    assert f"Board: {WON.board}" in printed and "\n64 was made." in printed


def test_its_games_bests_and_wins_are_saved_and_backed_up_apart_from_the_classic(storage, saves):
    session = session_on(saves)
    session.open(session.new_games.new(Game.new(WON.setup)))
    assert all(map(session.move, WON.record.moves)) and session.is_celebrating
    assert tab(storage).game.record == WON.record
    elsewhere = saves_in()
    finish(
        merge_backup(
            elsewhere, finish(check_backup(elsewhere, finish(export_backup(saves)).files[0]))
        )
    )
    assert elsewhere.bests.by_category() == {"4x4:toy": WON.score}
    assert (
        finish(statistics(finish(elsewhere.scorecards.of_all_games()), {}))["4x4:toy"].all.wins == 1
    )
