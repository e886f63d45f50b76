import pytest

from game2048.formats.links import daily_fragment, read_link
from game2048.game import Game
from game2048.play.daily import daily_setup
from game2048.play.daily_target import daily_target
from game2048.play.move_events import EventKind
from game2048.saved_game import Result
from game2048.steps import finish
from support import TODAY, MemoryBackend, cornered, played, saves_in, session_on, stored


def target_in(saves):
    summaries = finish(saves.library.summaries())
    return daily_target(TODAY, saves.days.played(), summaries, saves.friends)


def test_the_usual_score_is_the_median_of_earlier_days_or_else_of_finished_games(saves):
    assert target_in(saves) is None
    games = [played(seed, 999) for seed in "abc"]
    saves = saves_in(MemoryBackend(stored(*games, played("d", 5), played("e", 999, (3, 3)))))
    assert target_in(saves) == ("target_usual", sorted(game.score for game in games)[1])
    for day, score in (("2020-01-01", 100), ("2020-01-02", 900), ("2020-01-03", 200), (TODAY, 999)):
        saves.days.record(day, Result(score, 16, 9, 0))
    assert target_in(saves) == ("target_usual", 200)


def test_a_friends_score_comes_first_from_either_kind_of_link(saves):
    saves.days.record("2020-01-01", Result(99_999, 16, 9, 0))
    session = session_on(saves)
    theirs = cornered(daily_setup(TODAY).seed)
    session.open(session.new_games.shared("check", theirs, False))
    assert target_in(saves) == ("target_friend", theirs.score)
    saves.friends.record(*read_link(f"See {daily_fragment(TODAY, 54_320)}.").friends_day)
    assert target_in(saves) == ("target_friend", 54_320)


def test_the_players_own_link_is_no_friends(saves):
    saves.days.record(TODAY, Result(500, 64, 9, 0))
    saves.friends.record(TODAY, 500)
    assert target_in(saves) is None


@pytest.mark.parametrize("link", [daily_fragment(TODAY, 54_320)[:-2], "#daily=2030-99-99-5p"])
def test_a_cut_or_altered_link_gives_no_wrong_score(link):
    with pytest.raises(ValueError, match="cut short"):
        read_link(link)


@pytest.mark.parametrize("link", ["#practice", "#Practice.", "#lang=ko&practice", "#daily"])
def test_a_link_may_name_a_panel(link):
    assert read_link(link).panel == ("daily" if "daily" in link else "practice")


def test_passing_the_target_is_an_event(saves):
    session = session_on(saves)
    session.open(session.new_games.new(Game.new(daily_setup(TODAY))))
    session.save_metadata(session.saved.metadata._replace(target=50))
    moves = cornered(daily_setup(TODAY).seed, 40).record.moves
    kinds = [session.move(move).kind for move in moves]
    assert kinds.count(EventKind.BEST) == 1 and session.saved.has_beaten_target
