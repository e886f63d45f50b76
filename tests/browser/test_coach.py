from threading import Event

import pytest
from playwright.sync_api import expect

from game2048.coach import Coach
from game2048.coach.advice import shipped_network
from game2048.coach.review import Report, review
from game2048.steps import finish
from support import cornered, link_to, played, stored

GAME = cornered("coach", 60)


def test_a_hint_shows_the_coachs_move_and_marks_the_game(visit):
    player = visit(storage=stored(GAME))
    best = Coach.load().best_move(GAME.board, depth=3)
    player("#hint").click()
    expect(player(f"#pointer.{best.name.lower()}")).to_be_visible()
    expect(player("#coach li")).to_have_count(4)
    expect(player("#announcer")).to_contain_text(f"suggests: {best.name.title()}")
    player.keys(best)
    expect(player("#pointer")).to_be_hidden()
    expect(player.reload()("#badges")).to_have_text("Coach helped")
    assert player.number("best") == 0
    expect(player.panel("stats").locator(".figures dd").last).to_have_text(f"{GAME.score:,}")


def test_another_shape_gets_a_hint_with_no_download(visit, server, asset):
    player = visit("#board=2,4,8/0,0,0")
    player.keys("?")
    expect(player("#coach li")).to_have_text(
        ["LeftBlocked", "UpBlocked", "DownBest", "RightBlocked"]
    )
    assert asset("weights.*") not in server.requests


def test_a_hint_for_a_position_that_has_changed_is_dropped(visit, server, asset):
    gate, name = Event(), asset("weights.*")
    server.faults[name] = lambda reply: (gate.wait(), reply.send_file(name, server.files[name]))
    player = visit(storage=stored(GAME))
    player("#hint").click()
    expect(player("#notice")).to_contain_text("Fetching the coach")
    player.keys("u")
    gate.set()
    expect(player.panel("review").locator("#accuracy")).to_contain_text("%")  # the weights are in
    player.close_panel()
    expect(player("#pointer")).to_be_hidden()
    assert player("#badges").text_content() == player("#notice").text_content() == ""


@pytest.mark.parametrize(("fault", "cause"), [("missing", "HTTP 404"), ("flipped", "damaged")])
def test_weights_that_fail_are_reported_and_play_goes_on(
    visit, server, asset, errors, fault, cause
):
    name = asset("weights.*")
    whole = server.files.pop(name)
    if fault == "flipped":
        server.files[name] = whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:]
    else:
        errors.allow("status of 404")
    player = visit(storage=stored(GAME))
    player("#autoplay").click()
    expect(player("#notice")).to_contain_text(cause)
    expect(player("#autoplay")).to_have_attribute("aria-pressed", "false")
    player.keys("u")
    assert player.shows(GAME.seek(59)) and player("#badges").text_content() == ""
    server.files[name] = whole
    player("#hint").click()
    expect(player("#pointer")).to_be_visible()


def test_autoplay_reaches_2048_from_a_new_game(visit):
    player = visit("#seed=autoplay")
    player("#autoplay").click()
    player.get_by_role("button", name="Flat out").click()
    expect(player("#board")).to_have_attribute("data-won", "")
    player("#autoplay").click()
    board = player.board
    assert player.reload().board == board and player.number("best") == 0


def test_autoplay_stops_at_any_input(visit):
    player = visit("#size=8")
    for interrupt in (
        lambda: player.keys("x"),
        lambda: player.keys("p"),
        lambda: player("#board").click(),
        lambda: player("#undo").dispatch_event("click"),
        lambda: player("#hint").click(),
    ):
        moves = player("#moves").text_content()
        player.keys("p")
        expect(player("#moves")).not_to_have_text(moves)
        interrupt()
        assert player("#autoplay").get_attribute("aria-pressed") == "false"
    expect(player("#pointer")).to_be_visible()  # which any further move would have cleared


def test_autoplay_ends_with_the_game(visit):
    player = visit("#size=2")
    player("#autoplay").click()
    expect(player("#outcome")).to_be_visible()
    expect(player("#autoplay")).to_have_attribute("aria-pressed", "false")


def test_a_lost_game_is_reviewed_and_retried_from_its_worst_move(visit):
    game, report = played("slip", 9999), Report()
    finish(review(shipped_network(), game.record, report.add))
    player = visit("#seed=slip")
    player.play(game)
    player("#review").click()
    expect(player("#review-panel")).to_be_visible()
    expect(player(".working")).to_be_hidden()
    expect(player("#accuracy")).to_have_text(f"{report.accuracy:.1%}")
    expect(player(".figures dd")).to_have_text(list(map(str, report.counts.values())))
    for index in (1, 0):
        verdict = report.costliest[index]
        player(".costliest button").nth(index).click()
        expect(player(".viewer")).to_contain_text(f"Move {verdict.number - 1} of")
        captions = [
            f"Played: {verdict.played.name.title()}",
            f"Better: {verdict.better.name.title()}",
        ]
        expect(player(".pair figcaption")).to_have_text(captions)
    player.button("Try again from here").click()
    assert player.shows(game.seek(verdict.number - 1))
    player.keys(verdict.better)
    assert player.number("moves") == verdict.number
    expect(player.panel("games").locator("li")).to_have_count(2)


def test_a_shared_games_review_streams_in_and_can_be_cancelled(visit):
    game = GAME.seek(0)
    while game.cursor < 5000 and (direction := Coach.load().best_move(game.board, 1)):
        game = game.play(direction)
    player = visit(link_to(game))
    player.panel("review")
    expect(player("#accuracy")).to_contain_text("%")
    player.button("Cancel").click()
    expect(player("#panel-message")).to_contain_text("Stopped after")
    assert (
        0
        < sum(int(n.replace(",", "")) for n in player(".figures dd").all_inner_texts())
        < game.cursor
    )
