"""The parts of the game that come after it is ready, on a start with no snapshot."""

import pytest
from playwright.sync_api import expect

from game2048 import Direction
from support import played, powered, stored, timed

GAME = played("parts", 6)
MOVE = next(filter(GAME.board.can_slide, Direction))


@pytest.fixture
def start():
    return "afresh"


@pytest.mark.parametrize("part", ["features", "links", "text-ko"])
def test_a_panel_that_is_asked_for_too_soon_opens_when_it_comes(visit, hold_back, part):
    release = hold_back(f"{part}.*")
    player = visit()
    player("#share").click()
    player("#menu").click()
    expect(player("#notice")).to_contain_text("on its way")
    release()
    expect(player("#menu-panel")).to_be_visible()
    expect(player("#notice")).to_be_empty()


def test_but_not_over_a_player_who_has_played_on(profile, hold_back):
    release = hold_back("features.*")
    player = profile(stored(GAME)).visit()
    player("#menu").click()
    player.keys(MOVE)
    release()
    expect(player("html[data-all-parts] #notice")).to_be_empty()
    assert player.shows(GAME.play(MOVE)) and not player("dialog").count()


def test_a_part_that_failed_says_why_and_is_tried_again(profile, server, asset, errors):
    errors.allow("status of 503")
    server.faults[asset("features.*")] = lambda reply: reply.send_error(503)
    player = profile(stored(played("lost", 10_000))).visit()
    expect(player("#outcome")).to_be_visible()
    expect(player("#ending")).to_be_hidden()
    player("#menu").click()
    expect(player("#notice")).to_contain_text("could not be loaded. The site is busy")
    server.faults = {}
    expect(player.panel("menu")).to_be_visible()


def test_every_kind_of_game_opens_and_plays_without_the_features(profile, hold_back):
    hold_back("features.*")
    for game in (powered("parts", 6), timed(GAME)):
        player = profile(stored(game)).visit()
        expect(player("#mode-bar")).not_to_be_empty()
        player.follow("#seed=other&rules=powerups")
        expect(player("#moves")).to_have_text("0")
        player.keys(*"wasd")
        assert player.number("moves") > 0


def test_the_guide_holds_a_move_until_it_comes(profile, hold_back):
    release = hold_back("features.*")
    player = profile(stored(GAME, is_guided=True)).visit()
    player.keys(MOVE)
    assert player.shows(GAME)
    release()
    expect(player("#coach:visible, #moves:text-is('7')")).to_have_count(1)


def test_a_link_or_a_language_that_comes_too_soon_waits_for_its_part(visit, hold_back):
    releases = [hold_back("links.*"), hold_back("text-ko.*")]
    player = visit()
    player.follow("#lang=ko&size=3x3")
    releases[0]()
    expect(player("#board td")).to_have_count(9)
    expect(player("#new-game")).to_have_text("New game")
    releases[1]()
    expect(player("#new-game")).to_have_text("새 게임")
