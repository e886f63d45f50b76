"""One press is one action, whatever the first half of a double tap puts under the finger."""

import itertools
import time

import pytest
from playwright.sync_api import expect

from player import GAP
from support import ABOUT_TO_LOSE, ABOUT_TO_WIN, LEFT, UP, cornered, link_to, played, stored

# Each control that a click gets through to, with its text.
WATCH = """() => document.addEventListener("click", ({ isTrusted, target }) => {
    const control = target.closest("button, summary, label, select, textarea, td") ?? target;
    if (isTrusted) (window.acted ??= []).push([control, control.textContent]);
}, true)"""
ACTED = """() => {
    const [acted, [first] = []] = [window.acted ?? [], window.acted?.[0]];
    window.acted = [];
    const others = acted.filter(([control]) => control !== first);
    return [acted.length, others.map(([, its]) => its.slice(0, 80))];
}"""
# One of each kind: a list's rows, and the cells of a grid, are all alike.
BUTTONS = """() => {
    const root = document.querySelector("dialog") ?? document.getElementById("page");
    const found = new Map();
    for (const node of root.querySelectorAll("button:not(:disabled), summary")) {
        const name = node.matches(".tile") ? "tile" : node.id || node.title || node.textContent;
        if (node.checkVisibility() && !found.has(name)) found.set(name, node);
    }
    return window.buttons = [...found.values()];
}"""
PLACE = """index => {
    buttons[index].scrollIntoView({ block: "center" });
    const { x, y, width, height } = buttons[index].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# The browser's own answer may come in the middle of the second tap, and put a message under it.
ANSWER_AT_ONCE = """() => {
    navigator.storage.persist = navigator.storage.persisted = async () => false;
    navigator.clipboard.writeText = async () => {};
}"""
STUCK = "#rules=powerups&board=128,128/8,2&seed=1"


def click(player, *selectors):
    """As a script does, which no press comes with."""
    for selector in selectors:
        player(selector).first.dispatch_event("click")


def in_menu(name, *then):
    return link_to(cornered("a", 60)), [], ("#menu", f".menu :has(> svg [href='#i-{name}'])", *then)


# A link, the keys that follow it, and what is then clicked or waited for.
BOARDS = {
    "first screen": ("#seed=a", [LEFT, UP, "u"], ()),
    "way back": ("#seed=a", [LEFT, UP, "n"], ()),
    "hint": ("#seed=a", [LEFT, "?"], ("#coach .reason",)),
    "autoplay": ("#size=8", ["p"], ("#coach button",)),
    "won": (f"#board={ABOUT_TO_WIN}", [LEFT], ()),
    "over": (f"#board={ABOUT_TO_LOSE}", [LEFT], ()),
    "shared": (link_to(played("b", 9)), [], ()),
    "swap": (STUCK, ["ArrowRight", "x"], ()),
}
PANELS = {
    "splits": ("#mode=timed", [LEFT, UP], ("#splits",)),
    **{name: ("#seed=a", [LEFT], (f"#{name}",)) for name in ("menu", "modes", "daily", "share")},
    "practice": ("#seed=a", [], ("#practice", "#panel-title")),
    "lesson": ("#seed=a", [], ("#practice", "#next-step button")),
    **{it: in_menu(it) for it in ("stats", "open_replay", "editor", "backup", "settings", "help")},
    "games": in_menu("games", ".games .facts"),
    "deleted": in_menu("games", "[aria-label=Delete]", "text=Recently deleted"),
    "review": in_menu("review", "#accuracy"),
}


def taps(player, point, count=2):
    """Stamped with their times, so that a busy machine does not draw them apart."""
    session = player.context.new_cdp_session(player.page)
    now = time.time()
    for number in range(count):
        for kind, points in (("Start", [{"x": point[0], "y": point[1]}]), ("End", [])):
            event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + number * GAP}
            session.send("Input.dispatchTouchEvent", event)
    player.evaluate("() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    session.detach()


@pytest.fixture
def phone(visit):
    def at_height(height, fragment=""):
        storage = stored(*(played(str(number), 9) for number in range(12)))
        storage["game2048:setting:arrows"] = "on"
        view = {"width": 390, "height": height}
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        return visit(fragment, storage=storage, viewport=view, **options)

    return at_height


@pytest.mark.parametrize(
    ("screens", "height", "floor"),
    [(BOARDS, 568, 100), (BOARDS, 664, 100), (PANELS, 664, 60)],
    ids=["boards-568", "boards-664", "panels-664"],
)
def test_a_double_tap_on_any_button_reaches_no_other(phone, screens, height, floor):
    player = phone(height)
    faults = {}
    tapped = 0
    player.evaluate(WATCH)
    player.evaluate(ANSWER_AT_ONCE)

    def show(link, keys, selectors):
        player.follow("#size=2")
        player.follow(link)
        expect(player("dialog")).to_have_count(0)
        player.keys(*keys)
        click(player, *selectors)
        player.look_away()
        return len(player.evaluate(BUTTONS))

    def buttons_of(screen):
        """Each one's index, with the screen shown afresh."""
        for index in itertools.count():
            count = show(*screen)
            if index < count:
                yield index
            if index >= count - 1:
                return

    for name, screen in screens.items():
        for index in buttons_of(screen):
            taps(player, player.evaluate(PLACE, index))
            count, others = player.evaluate(ACTED)
            tapped += count > 0
            faults |= {(name, index): others} if others else {}
    assert faults == {} and tapped > floor


def test_a_double_tap_goes_back_to_a_game_and_not_on_to_the_next(phone):
    game = played("there", 5)
    player = phone(664, "#seed=there")
    player.play(game)
    player.follow("#seed=other")
    player.keys(LEFT, UP)
    taps(player, player.centre("#notice-action"))
    assert player.shows(game)


def test_quick_repeats_on_one_button_all_count(phone):
    game = played("repeat", 30, (8, 8))
    player = phone(664, "#seed=repeat&size=8")
    player.play(game)
    taps(player, player.centre("#undo"), 5)
    expect(player("#moves")).to_have_text("25")
    taps(player, player.centre("#move-left"), 2)
    assert player.shows(game.seek(25).play(LEFT).play(LEFT))


def test_taps_that_go_on_after_the_last_move_do_nothing_and_undo_stays_put(phone):
    player = phone(664)
    for height in (664, 844):
        player.set_viewport_size({"width": 390, "height": height})
        player.follow(f"#board={ABOUT_TO_LOSE}")
        player.look_away()
        undo = player.centre("#undo")
        taps(player, player.centre("#move-left"), 6)
        expect(player("#outcome"), str(height)).to_be_visible()
        assert player.number("moves") == 1, height
        assert player.centre("#undo") == pytest.approx(undo, abs=1), height


def test_a_double_tap_starts_autoplay_and_a_double_click_opens_a_panel(phone):
    player = phone(720)
    player.panel("menu")
    taps(player, player.centre("#autoplay"))
    expect(player("#badges")).to_have_text("Coach’s copy")
    player.keys("Escape")
    for name in ("menu", "share"):
        player.double_click(player(f"#{name}"))
        assert player(f"#{name}-panel").is_visible()
        player.mouse.click(2, 2)
        expect(player("dialog")).to_have_count(0)
