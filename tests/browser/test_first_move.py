"""What is pressed while the game loads."""

import pytest
from playwright.sync_api import expect

from player import DRAGS
from support import DOWN, LEFT, RIGHT, UP, played, stored

GAME = next(
    game
    for game in (played(f"first{n}", 6) for n in range(99))
    if all(map(game.board.can_slide, (LEFT, UP, RIGHT, DOWN)))
)
# Input that is made while Python keeps the thread busy is delivered only after it is ready.
LATE = """() => {
    const keys = ["ArrowUp", "ArrowLeft"].flatMap(code =>
        ["keydown", "keyup"].map(kind => new KeyboardEvent(kind, { code })));
    new MutationObserver(() => keys.splice(0).forEach(key => dispatchEvent(key)))
        .observe(document.documentElement, { attributeFilter: ["data-state"] });
}"""


@pytest.fixture
def loading(profile, hold_back):
    """Makes a player who waits at the first paint, and a function that lets the game start."""

    def arrive(fragment="", settings=None, **options):
        release = hold_back("pyodide-core.*")
        items = {f"game2048:setting:{name}": value for name, value in (settings or {}).items()}
        player = profile(stored(GAME) | items, **options).visit(fragment, state="loading")
        return player, lambda: (release(), player.wait())

    return arrive


@pytest.mark.parametrize("start", ["afresh", "snapshot"])
def test_the_first_key_is_acknowledged_and_played_and_later_ones_are_not(loading, start):
    player, finish = loading(start=start)
    player.keys("Shift", "Tab")
    expect(player("#heard")).to_be_empty()
    player.keys("q", UP, LEFT, "u")
    expect(player("#heard")).to_have_text("Got it. Almost ready…")
    player.drag(*DRAGS["RIGHT"])
    player("#new-game").click()
    player.keyboard.down("ArrowDown")
    finish()
    player.keyboard.up("ArrowDown")
    assert player.shows(GAME.play(UP))
    expect(player("#heard")).to_be_hidden()
    player.keys("u")
    assert player.shows(GAME)


@pytest.mark.parametrize("start", ["afresh", "snapshot"])
def test_so_is_the_first_swipe(loading, start):
    player, finish = loading(start=start, has_touch=True, viewport={"width": 390, "height": 844})
    player.touch(("Start", player.centre()), ("End",))
    expect(player("#heard")).to_be_empty()
    player.swipe(*DRAGS["RIGHT"])
    expect(player("#heard")).to_be_visible()
    player.swipe(*DRAGS["UP"])
    finish()
    assert player.shows(GAME.play(RIGHT))


def test_a_drag_that_spans_the_start_is_played(loading):
    player, finish = loading()
    x, y = player.centre()
    player.mouse.move(x, y)
    player.mouse.down()
    finish()
    player.mouse.move(x, y + 70)
    player.mouse.up()
    assert player.shows(GAME.play(DOWN))


def test_python_decides_what_counts_under_the_players_settings(loading):
    player, finish = loading(settings={"letters": "off", "threshold": "80", "arrows": "on"})
    player.keys("w")
    player.drag(*DRAGS["LEFT"])
    player("#move-down").click()
    player("#move-right").click()
    finish()
    assert player.shows(GAME.play(DOWN))


def test_it_is_played_in_the_game_that_a_link_opens(loading):
    player, finish = loading("#board=2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    player.keys(RIGHT)
    finish()
    assert player.board[0][3] == 2 and player.number("moves") == 1


def test_it_is_not_played_behind_a_panel_that_a_link_opens(loading):
    player, finish = loading("#practice", start="afresh")
    player.keys(UP)
    player.drag(*DRAGS["LEFT"])
    finish()
    expect(player("#practice-panel")).to_be_visible()
    assert player.shows(GAME)


def test_a_script_may_send_the_first_key(loading):
    player, finish = loading()
    player.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }))")
    finish()
    assert player.shows(GAME.play(UP))


def test_keys_that_waited_in_the_browsers_queue_count_as_early(loading):
    player, finish = loading()
    player.evaluate(LATE)
    finish()
    assert player.shows(GAME.play(UP))
