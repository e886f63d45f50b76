import pytest

from game2048 import new_game, read_game, to_link
from game2048.formats.links import read_link
from game2048.game import Game
from game2048.play.badges import badges
from game2048.play.stats import statistics
from game2048.play.times import finish_time, time_taken
from game2048.steps import finish
from game2048.text import Translator, shown_time
from support import LEFT, cornered, play, session_on, timed, won_game


@pytest.mark.parametrize(
    ("given", "goal"),
    [
        ({}, 2048),
        ({"size": "3x4"}, 2048),
        ({"size": 8, "rules": "twos"}, 2048),
        ({"size": 3}, 512),
        ({"size": "2x4"}, 256),
        ({"size": "4x2", "rules": "twos"}, 128),
        ({"size": 2, "rules": "powerups-twos"}, 8),
        ({"size": 3, "goal": 64}, 64),
        ({"goal": "16,384"}, 16384),
        ({"board": "4096,2,0,0" + "/0,0,0,0" * 3}, 8192),
        ({"board": "64,2/0,0", "goal": 64}, 128),
    ],
)
def test_a_game_and_its_links_have_their_goal(given, goal):
    game = new_game(**given)
    fragment = "#seed=s&" + "&".join(f"{name}={value}" for name, value in given.items())
    assert game.goal == read_game(fragment).goal == read_game(to_link(game)).goal == goal
    assert not game.is_won()


def test_the_goal_wins():
    assert new_game(board="32,32,0,0" + "/0,0,0,0" * 3, goal=64).play(LEFT).is_won()
    assert new_game(board="128,128,0,0/0,0,0,0").play(LEFT).is_won()


def test_naming_the_usual_goal_is_the_same_game():
    assert new_game(seed="s", goal=2048) == new_game(seed="s") != new_game(seed="s", goal=512)


@pytest.mark.parametrize(
    "goal", [0, 2, 500, -512, 512.5, True, "big", "", "5,12", 2**101, "9" * 5000]
)
def test_anything_but_a_tile_is_refused_as_a_goal(goal):
    with pytest.raises(ValueError, match="is not a goal"):
        new_game(goal=goal)


def test_a_links_goal_is_shown_and_kept_for_the_next_game_but_makes_no_cheap_win(saves):
    session = session_on(saves)
    session.open(session.new_games.new(Game.new(read_link("#goal=8").setup("s"))))
    play(session, 30)
    game_id, game, metadata = session.saved
    assert game.is_won() and session.next_game().game.goal == 8
    assert badges(Translator(), game_id, game.setup, metadata) == ["Goal 8"]
    (stats,) = finish(statistics(finish(saves.scorecards.of_all_games()), {})).values()
    assert (stats.all.games, stats.all.wins) == (1, 0)


def test_a_timed_game_finishes_at_its_goal_however_long_it_goes_on():
    won = timed(won_game())
    later = won_game()
    while later.cursor < won.cursor + 600:
        later = later.play(next(filter(later.board.can_slide, type(LEFT))))
    assert finish_time(timed(later)) == finish_time(won) == won.record.elapsed
    assert time_taken(Translator(), timed(later)) == [
        f"Reached {won.goal} in {shown_time(won.record.elapsed)}"
    ]


def test_an_unfinished_timed_game_has_its_time_and_an_untimed_one_has_none():
    game = timed(cornered(moves=30))
    assert time_taken(Translator(), game) == [shown_time(game.record.elapsed)]
    assert time_taken(Translator(), game.untimed()) == []
