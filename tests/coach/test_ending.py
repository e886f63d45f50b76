import pytest

from game2048 import Board, read_game
from game2048.board import Shape
from game2048.cli.review import review_game
from game2048.coach import ending
from game2048.coach.ending import Kind, find_ending
from game2048.coach.files import files_to_review, shipped_evaluators
from game2048.game import Record, Setup
from game2048.modes import RULE_SETS
from game2048.moves import End, Moves
from game2048.spawn import Spawn
from game2048.steps import finish
from game2048.text import Translator, languages
from support import LEFT, UP, cornered, played, powered
from trainer.players import CARELESS, beginner, hinted, play

WORDS = Translator()
SHAPES = [Shape(4, 4), Shape(3, 4), Shape(3, 3), Shape(2, 4), Shape(4, 2)]
TO_THE_END = 2**20


def ending_of(game):
    return finish(find_ending(shipped_evaluators(files_to_review(game.position)), game))


def one_move(board, direction, cell, tile):
    """A game of one move, whose new tile is given."""
    start = Board(board)
    setup = Setup("s", start.shape, start=start)
    spawns = (Spawn(cell, tile),)
    return finish(Record(setup, Moves().followed_by(direction), 1, spawns).replay())


@pytest.mark.parametrize(
    ("link", "move", "fall"),
    [
        ("YzEw..0.80.80.DhwQMDJDOAIgQAwAjOADIjACDHk.932c3421", 80, "27% to 2%"),
        ("YzM0..0.106.106.DDAhA7A9IMgLIAAQM0AjCM0PzITTwBDwgxGA.edbeab0e", 105, "25% to 8%"),
        ("YzUw..0.76.76.ACMA8PRAAABEzI9Azzz6OAg0yw.0391995e", 76, "39% to 2%"),
    ],
)
def test_the_blunder_that_lost_is_named_and_comes_first(link, move, fall):
    _, _, story, found = review_game(read_game(f"#game=1.4x4.classic.{link}")._game)
    assert (found.kind, found.move) == (Kind.BLUNDER, move) and fall in found.sentence(WORDS)
    assert story.key_moves[0].verdict.number == move


def test_a_game_that_goes_on_has_no_ending():
    assert ending_of(cornered(moves=20)) is None
    assert ending_of(cornered().seek(20)) is None


def test_a_sound_move_that_a_4_ends_is_bad_luck_at_its_odds():
    game = one_move("0,32,16,2/8,64,128,8", LEFT, (0, 3), 4)
    found = ending_of(game)
    assert (found.kind, found.move, found.odds) == (Kind.LUCK, 1, pytest.approx(0.1))
    assert "10%" in found.sentence(WORDS)


def test_the_same_4_is_no_bad_luck_if_the_risk_was_needless():
    game = read_game("#game=3.2x4.classic.Zzg..0.13.13.kbdjQA......55e597eb")._game
    found = ending_of(game)
    assert (found.kind, found.move) == (Kind.BLUNDER, game.cursor)
    assert "needless risk" in found.sentence(WORDS)


def test_a_risk_that_the_game_survived_gives_way_to_the_one_that_ended_it():
    start = Board("2,4,512,2/0,16,256,1024/2,32,128,2048/4,2,64,4096")
    moves = Moves().followed_by(LEFT).followed_by(UP)
    spawns = (Spawn((1, 3), 2), Spawn((3, 3), 2))
    game = finish(Record(Setup("s", start=start), moves, 2, spawns).replay())
    assert ending_of(game).sentence(WORDS) == (
        "A blunder at move 1: Left risks a jam within three moves."
    )


def test_a_board_that_no_move_could_save_is_no_bad_luck():
    found = ending_of(one_move("0,8,16,32/64,128,8,16", LEFT, (0, 3), 2))
    assert found.kind is Kind.SQUEEZE


def test_ending_a_game_with_a_power_up_in_hand_is_the_blunder():
    game = powered("ended")
    stuck = next(it for it in map(game.seek, range(game.cursor)) if it.needs_power_up())
    found = ending_of(stuck.play(End.GAME))
    assert (found.kind, found.move) == (Kind.BLUNDER, stuck.cursor + 1)


def test_only_the_last_moves_are_searched(monkeypatch):
    searched = []
    estimate = ending.estimate
    monkeypatch.setattr(ending, "estimate", lambda *it: searched.append(it[-1]) or estimate(*it))
    game = cornered("a")
    ending_of(game)
    assert searched == list(range(game.cursor))[::-1][: ending.LAST_MOVES] and game.cursor > 150


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("rules", ["classic", "twos"])
def test_every_board_gets_one_sentence_about_a_move_of_its_game(shape, rules):
    game = played("ending", 9999, shape, rules=RULE_SETS[rules])
    found = ending_of(game)
    assert found.kind is not Kind.LUCK and 1 <= found.move <= game.cursor
    for words in map(Translator, languages()):
        text = found.sentence(words)
        assert text.count(".") == 1 and str(found.move) in text and "you" not in text.lower()


@pytest.mark.slow
def test_a_player_that_follows_every_hint_is_never_blamed():
    games = (play(hinted(0), f"sound-{n}", TO_THE_END, Shape(2, 4))[0] for n in range(8))
    endings = list(map(ending_of, games))
    assert not any(it.verdict for it in endings) and Kind.LUCK in {it.kind for it in endings}


@pytest.mark.slow
def test_weak_players_lose_by_blunders_and_squeezes():
    games = (play(it, f"loss-{n}", TO_THE_END)[0] for it in (CARELESS, beginner) for n in range(10))
    kinds = {ending_of(game).kind for game in games}
    assert kinds == {Kind.BLUNDER, Kind.SQUEEZE}
