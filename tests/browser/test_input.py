import pytest
from playwright.sync_api import expect

from game2048.board import Shape
from game2048.game import Game, Setup
from support import ABOUT_TO_WIN, DOWN, LEFT, RIGHT, UP

LINK = "#seed=input&size=8"
START = Game.new(Setup("input", Shape(8, 8)))
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCRIPTED = """events => events.forEach(
    ([kind, key]) => dispatchEvent(new KeyboardEvent(kind, { key })))"""


def after(*directions):
    game = START
    for direction in directions:
        game = game.play(direction)
    assert game.cursor == len(directions)
    return game


@pytest.fixture
def player(visit):
    return visit(LINK)


def test_letters_move_by_position(player):
    player.keys(*"wasd", *"kHjl")
    session = player.context.new_cdp_session(player.page)
    for kind in ("rawKeyDown", "keyUp"):  # as a Korean IME sends it
        session.send("Input.dispatchKeyEvent", {"type": kind, "code": "KeyW", "key": "Process"})
    assert player.shows(after(UP, LEFT, DOWN, RIGHT, UP, LEFT, DOWN, RIGHT, UP))


def test_a_held_key_moves_once_on_release_and_does_not_scroll(player):
    player.evaluate("taken = []; addEventListener('keydown', e => taken.push(e.defaultPrevented))")
    for _ in range(3):
        player.keyboard.down("ArrowDown")
    assert player.shows(START)
    player.keyboard.up("ArrowDown")
    assert player.shows(after(DOWN)) and player.evaluate("taken") == [True] * 3


def test_overlapping_keys_all_apply_in_order(player):
    for _ in range(10):
        for action in (player.keyboard.down, player.keyboard.up):
            for key in ("ArrowLeft", "ArrowUp", "ArrowRight"):
                action(key)
    assert player.shows(after(*(LEFT, UP, RIGHT) * 10))


def test_chords(player):
    player.keys("Alt+ArrowDown", "Control+a", LEFT, UP, "Control+z")
    assert player.shows(after(LEFT))
    player.keyboard.down("ArrowDown")
    player.keyboard.down("Meta")
    player.keyboard.down("z")  # macOS never sends its keyup
    player.keyboard.up("Meta")
    player.keyboard.up("ArrowDown")
    assert player.shows(START)
    player.keys("Control+Shift+z", "Control+y")
    assert player.shows(after(LEFT, UP))


def test_keys_in_a_dialog_do_not_move(player):
    player.panel("editor")
    player.keys(LEFT)
    player("#editor-text").press_sequentially("wasd")
    player.close_panel()
    player.keys(UP)
    assert player.shows(after(UP))


def test_settings_for_keys_and_buttons(player):
    for name, value in (("keys", "press"), ("letters", "off"), ("arrows", "on")):
        player.setting(name, value)
    player.reload().keys("w", "n")
    player.keyboard.down("ArrowLeft")
    player.keyboard.down("ArrowLeft")
    assert player.shows(after(LEFT))
    player.keyboard.up("ArrowLeft")
    player("#move-up").click()
    assert player.shows(after(LEFT, UP))
    player.evaluate(
        SCRIPTED, [["keyup", "ArrowRight"], ["keydown", "ArrowUp"], ["keyup", "ArrowUp"]]
    )
    assert player.shows(after(LEFT, UP, RIGHT, UP))


def test_mouse_drags(player):
    player.drag(0, 0)
    player.drag(3, -3)
    player.mouse.up()
    assert player.shows(START)
    player.drag(40, 40)
    player.drag(-2000, 0)
    player.drag(0, -50, start=(40, 400))  # beside the board
    assert player.shows(after(DOWN, LEFT, UP))
    assert player.evaluate("String(getSelection())") == ""


def test_a_pen(player):
    session = player.context.new_cdp_session(player.page)
    (x, y) = player.centre()
    for kind, dx in (("mousePressed", 0), ("mouseReleased", 50)):
        event = {"type": kind, "x": x + dx, "y": y, "button": "left", "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", event)
    assert player.shows(after(RIGHT))


def test_touch(visit):
    player = visit(LINK, **PHONE)
    x, y = player.centre()
    player.touch(("Start", (x, y)), ("Move", (x + 80, y)), ("Cancel",))
    player.touch(("Start", (x, y), (x, y + 50)), ("Move", (x + 80, y), (x + 80, y + 50)), ("End",))
    player.touchscreen.tap(x, y)
    assert player.shows(START)
    player.swipe(-80, 10)
    player.swipe(5, 150, start=(x, 60))  # where a page would pull to refresh
    expect(player("#moves")).to_have_text("2")
    assert player.shows(after(LEFT, DOWN)) and player.evaluate("scrollY") == 0


def test_the_swipe_tester_reads_drags_and_sets_the_games_threshold(player):
    player.panel("settings")
    player.unfold()
    player.button("Swipe tester").click()
    player("#swipe-pad").click()
    player.drag(-40, 30, player.centre("#swipe-pad"))
    readings = player("#swipe-dx, #swipe-dy, #swipe-direction")
    expect(readings).to_have_text(["-40", "30", "Left"])
    player("#threshold").fill("50")
    expect(readings).to_have_text(["-40", "30", "Too short"])
    player.close_panel()
    player.drag(0, 49)
    player.drag(-51, 0)
    assert player.shows(after(LEFT))


def test_a_swipe_starts_no_fling_to_swallow_the_next_tap(visit):
    player = visit(LINK, **PHONE)
    player.evaluate(
        "moves = []; addEventListener('touchmove', e => moves.push(e.defaultPrevented))"
    )
    player.swipe(-150, 0)
    player("#undo").tap()
    expect(player("#redo")).to_have_attribute("aria-disabled", "false")
    assert player.shows(START) and set(player.evaluate("moves")) == {True}


def test_keys_answer_a_card_once_its_guard_is_over(visit_paused):
    player = visit_paused()
    for board, card, key, moves in (
        (ABOUT_TO_WIN, "#win", "Enter", 1),
        (ABOUT_TO_WIN, "#win", "Escape", 1),
        ("2,4/0,8&rules=twos", "#outcome", "Space", 0),
    ):
        player.follow(f"#board={board}")
        player.keys(LEFT, key)
        player.clock.run_for(390)
        player.keys(key)
        assert player(card).is_visible(), key
        player.clock.run_for(20)
        player.keys(key)
        assert player(card).is_hidden() and player.number("moves") == moves, key


def test_input_during_autoplay_stops_it_and_only_stops_it(player):
    for how in ("Space", "ArrowLeft", "n", "p", "drag"):
        player.autoplay()
        player("#coach button").first.click()
        player.evaluate(
            """for (const kind of ["keydown", "pointerdown"]) addEventListener(
                kind, () => window.atStop = document.getElementById("moves").textContent, true)"""
        )
        player.drag(-80, 0) if how == "drag" else player.keys(how)
        expect(player("#autoplay")).to_have_attribute("aria-pressed", "false")
        assert player("#moves").text_content() == player.evaluate("atStop")


def test_a_slash_is_no_hint_and_a_closed_notice_hands_the_focus_back(player):
    player.keys("/", LEFT, "n")
    player("#notice-close").press("Enter")
    expect(player("#game")).to_be_focused()
    expect(player.panel("games")).to_contain_text("No hints or undos")


def test_back_closes_what_is_open_and_then_leaves(profile):
    player = profile()
    player.goto("data:text/html,elsewhere")
    player.visit(LINK).panel("help")
    player.button("Licences").click()
    for shown in (["How to play"], []):
        player.go_back()
        expect(player("#panel-title")).to_have_text(shown)
    player.panel("practice").get_by_role("button", name="One corner").click()
    player.go_back()
    expect(player("#practice-board")).to_have_count(0)
    assert player.shows(START)
    for name in ("menu", "modes", "share"):
        player.panel(name)
    player.close_panel()
    player.evaluate("history.back()")
    expect(player("body")).to_have_text("elsewhere")
