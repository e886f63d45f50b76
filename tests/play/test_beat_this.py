from game2048 import Board
from game2048.play.badges import badges, standing
from game2048.play.new_games import has_rivals_tiles
from game2048.play.next_steps import next_steps
from game2048.saved_game import Metadata, Origin, SavedGame
from game2048.saves.merging import continues
from game2048.text import Translator
from support import LEFT, TODAY, cornered, imported, play, played, session_on, tab, timed


def accept(session, game):
    session.open(session.new_games.shared("check", game, assisted=True))
    assert next_steps(session.saved, is_minimal=False)[0] == "beat-this"
    session.open(session.new_games.challenge(session.saved))
    return session.saved


def test_the_same_deal_has_the_friends_result_as_its_target(storage, saves):
    friend = timed(played("a", 30))
    session = session_on(saves)
    play(session, 1)
    _, game, metadata = accept(session, friend)
    assert (game.setup, game.length) == (friend.setup, 0)
    assert metadata.rival == (friend.score, friend.largest, 30, friend.record.elapsed, True)
    assert not session.next_game().game.rules.variant
    for move in friend.record.moves:
        session.move(move)
    assert session.game.board == friend.board and not session.saved.has_beaten_target
    assert session.new_games.challenge(session.saved).metadata.rival == metadata.rival
    play(session, 9)
    assert tab(storage).saved.has_beaten_target


def test_a_set_position_also_offers_new_tiles(saves):
    saved = accept(session_on(saves), played(moves=2, start=Board("2,2,0,0" + "/0,0,0,0" * 3)))
    assert "same-start" in next_steps(saved, is_minimal=False) and not saved.metadata.is_ranked
    assert next_steps(saved, is_minimal=True) == ["play-again"]


def test_an_imported_game_is_beaten_on_a_deal_of_its_own(saves):
    session = session_on(saves)
    saved = accept(session, imported(cornered()))
    assert saved.game.setup.start is None and saved.metadata.rival.score == cornered().score
    rematch = session.new_games.challenge(saved)
    assert not has_rivals_tiles(rematch) and rematch.game.setup != saved.game.setup


def test_a_friends_daily_game_of_today_is_todays_daily_game(saves):
    session = session_on(saves)
    friend = cornered(f"daily-{TODAY}", 30)
    for undos in (0, None):  # a second try knows the tiles
        accept(session, friend)
        play(session, 2)
        assert session.saved.metadata.origin is Origin.DAILY and list(saves.days.played()) == [
            TODAY
        ]
        assert session.saved.metadata.undos == undos


def test_games_that_come_of_a_shared_one_each_say_what_they_are(saves):
    def tags():
        game_id, game, metadata = session.saved
        return badges(Translator(), game_id, game.setup, metadata) + standing(
            Translator(), metadata
        )

    session = session_on(saves)
    friend = played(moves=9)
    session.open(session.new_games.shared("a", played(moves=2, start=friend.board), False))
    assert tags() == ["Shared", "Set position"]
    session.open(session.new_games.shared("b", friend, False))
    play(session, 1)
    assert tags() == ["Played on from a shared game"]
    accept(session, friend)
    assert tags() == [f"Score to beat: {friend.score}", "No hints or undos"]


def test_playing_on_in_an_imported_game_keeps_its_tiles_and_drops_its_times(storage, saves):
    game = imported(timed(played("b", 520, (6, 6))))
    session = session_on(saves)
    session.open(session.new_games.shared("check", game, assisted=False))
    assert session.move(LEFT) and not session.game.record.times
    while session.game.cursor > 508:
        session.seek(-1)
    assert all(map(session.move, game.record.moves.between(508, 512)))
    assert tab(storage).game.board == game.seek(512).board and saves.bests.by_category() == {}


def test_the_same_moves_with_other_spawns_are_another_game():
    game = imported(played(moves=9))
    dealt = game._replace(record=game.record._replace(spawns=game.record.spawns[:8]))
    one, other = (SavedGame("id", it, Metadata()) for it in (game, dealt))
    assert continues(one, one) and not continues(one, other) and not continues(other, one)


def test_looking_back_through_a_shared_game_does_not_lower_the_target(saves):
    session = session_on(saves)
    session.open(session.new_games.shared("check", cornered(), assisted=False))
    for _ in range(40):
        session.seek(-1)
    assert session.new_games.challenge(session.saved).metadata.rival.score == cornered().score
