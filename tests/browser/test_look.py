import itertools
import re

import pytest
from playwright.sync_api import expect

from layout import AUDIT, AXE, MISFITS
from player import Player
from sitebuild.toolchain import find_chromium
from support import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    cornered,
    link_to,
    played,
    stored,
)

PANELS = (
    "menu",
    "modes",
    "daily",
    "games",
    "stats",
    "open_replay",
    "editor",
    "workshop",
    "backup",
    "help",
)
SCREENS = [(320, 568), (390, 844), (844, 390), (1366, 768), (900, 620), (400, 560)]
EVERY_TILE = "/".join(",".join(str(2 ** (row * 5 + n)) for n in range(1, 6)) for row in range(5))
CONTRASTS = """cells => cells.map(cell => {
    const lightness = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
        .map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
        .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
    const { color, backgroundColor } = getComputedStyle(cell);
    const ratio = lightness(color) / lightness(backgroundColor);
    return [Math.max(ratio, 1 / ratio), backgroundColor];
})"""
# What a browser's translator does: each text node gives way to elements that hold another.
TRANSLATE = """() => {
    const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(node => node.data.trim())) {
        const font = document.createElement("font");
        font.textContent = node.data;
        node.replaceWith(font);
    }
    document.documentElement.lang = "de";
}"""
# Text that leaves its own control, or lies over other text.
OVERLAPS = """() => {
    const root = document.querySelector("dialog") ?? document.getElementById("page");
    const [walker, range, boxes, found] = [document.createTreeWalker(root, 4), new Range(), [], []];
    const skipped = "svg, textarea, select, .unseen, .slots, #gain, .quiet, .card, .panel-foot";
    while (walker.nextNode()) {
        const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
        if (parent.closest(skipped) || !parent.checkVisibility() || !node.data.trim()) continue;
        range.selectNode(node);
        const control = parent.closest("td, button, label, li, dd, dt, dialog, main");
        const own = control.getBoundingClientRect();
        for (const box of range.getClientRects()) {
            if (box.left < own.left - 1 || box.right > own.right + 1) found.push(node.data);
            const middle = (box.top + box.bottom) / 2;
            const crosses = other => other.left < box.right - 1 && other.right > box.left + 1
                && other.top < middle && other.bottom > middle;
            if (boxes.some(crosses)) found.push(`over ${node.data}`);
            boxes.push(box);
        }
    }
    return found;
}"""


def show_whole(player, name):
    """Unfolded, and at its top: text that is scrolled away would count as lying under the title."""
    player.panel(name)
    player.unfold()
    player(".panel-body").evaluate("body => body.scrollTop = 0")
    return name


def tour(player):
    """Shows each screen in turn, and yields its name."""
    yield "first screen"
    for name in (*PANELS, "settings"):
        yield show_whole(player, name)
    player("dialog .more button").click()
    yield "swipe tester"
    player.panel("review")
    expect(player(".working")).to_be_hidden()
    yield "review"
    player.panel("practice")
    yield "practice"
    for name in ("progress", "endgames", "course_16384"):
        player.look_away()
        player(f"#open-{name}").click()
        yield name
        if name != "course_16384":
            player.keys("Escape")
    player.look_away()
    player(".lessons button").first.click()
    yield "lesson"
    player.keys(UP)
    yield "lesson's answer"
    player.keys("Escape")
    yield show_whole(player, "share")
    player.close_panel()
    player.keys(*"uuuuuuuuu?")
    expect(player("#pointer")).to_be_visible()
    yield "hint"
    player.follow("#size=8")
    player.autoplay()
    expect(player("#coach button")).to_have_count(5)
    yield "autoplay"
    expect(player("#badges")).to_have_text(re.compile("."))
    player.keys("Escape")
    yield "coach's copy"
    player.panel("games").locator(".actions button").last.click()
    player("dialog button:has(use[href='#i-delete'])").last.click()
    yield "deleted games"
    player.close_panel()
    for name, board in (("won", ABOUT_TO_WIN), ("over", ABOUT_TO_LOSE)):
        player.follow(f"#board={board}")
        player.keys(LEFT)
        yield name
    player.follow(link_to(played("0", 999)))
    expect(player("#replay-panel")).to_be_visible()
    yield "ready to watch"
    player.close_panel()
    player("#beat-this").click()
    player.play(played("0", 999))
    yield "two results"
    player.follow("#rules=powerups&board=128,128,256,256" + "/0,0,0,0" * 3)
    player.keys(LEFT, "x", "Enter")
    yield "swap"
    player.follow("#mode=timed&board=4,4,0,0" + "/0,0,0,0" * 3)
    player.keys(LEFT)
    yield "timed"
    player.panel("splits")
    yield "splits"
    player.panel("practice").locator("#open-guided").click()
    for key in itertools.cycle((LEFT, UP, RIGHT, DOWN)):
        player.keys(key)
        if player("#pointer").is_visible():
            break
    yield "guided"


@pytest.fixture
def regular(visit):
    """A player with a few games behind them."""
    storage = stored(*(played(str(number), 30) for number in range(11)), cornered("a", 100))
    return lambda **options: visit(storage=storage, reduced_motion="reduce", **options)


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-GB"), ("dark", "ko-KR")])
def test_axe_finds_nothing_on_any_screen(regular, theme, locale):
    player = regular(color_scheme=theme, locale=locale)
    expect(player(f"html[data-theme={theme}][lang={locale[:2]}]")).to_be_visible()
    player.evaluate(AXE.read_text("utf-8") + ";0")
    faults = {screen: player.evaluate(AUDIT) for screen in tour(player)}
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_failure_screen(profile, theme):
    player = profile(color_scheme=theme)
    player.add_init_script("delete window.WebAssembly")
    player.visit(state="failed").evaluate(AXE.read_text("utf-8") + ";0")
    assert player.evaluate(AUDIT) == []


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_every_screen_fits_the_smallest_phone(regular, locale):
    player = regular(viewport={"width": 320, "height": 568}, locale=locale)
    faults = {screen: player.evaluate(MISFITS) for screen in tour(player)}
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize("size", SCREENS[:4], ids=str)
def test_a_hint_leaves_its_button_where_it_was(regular, size):
    player = regular(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    before = player.centre("#hint")
    player("#hint").click()
    expect(player("#pointer")).to_be_visible()
    assert player.centre("#hint") == pytest.approx(before, abs=12)


def test_a_hint_leaves_the_board_its_size_on_the_lowest_phone(visit):
    player = visit("#rules=powerups", viewport={"width": 320, "height": 520}, has_touch=True)
    before = player("#stage").bounding_box()
    player("#hint").click()
    expect(player("#coach .reason")).to_be_in_viewport(ratio=1)
    assert (
        player("#stage").bounding_box() == pytest.approx(before, abs=0.1) and before["width"] > 180
    )


def test_under_zoom_the_end_of_a_game_comes_into_view(visit):
    player = visit(reduced_motion="reduce")
    for width, height, also in ((640, 400, ("#score", "#clock", "#board")), (480, 300, ())):
        player.set_viewport_size({"width": width, "height": height})
        player.follow(f"#mode=timed&board={ABOUT_TO_LOSE}")
        player.evaluate("scrollTo(0, 0)")
        player.keys(LEFT)
        expect(player("#outcome-title")).to_have_text("Game over · 0:00.0")
        for selector in ("#outcome-title", "#outcome-score", *also):
            expect(player(selector), f"{selector} at {width}").to_be_in_viewport(ratio=0.99)


def test_a_replay_of_any_size_has_the_screen_to_itself(visit):
    player = visit(link_to(played(shape=(5, 5))), viewport={"width": 1366, "height": 768})
    own = player("#stage").bounding_box()["width"]
    assert player.panel("replay").bounding_box()["width"] == 1366
    assert player("dialog .stage").bounding_box()["width"] > 0.9 * own


def test_any_board_fits_any_screen_without_scrolling(visit):
    player = visit(storage={"game2048:setting:arrows": "on"}, reduced_motion="reduce")
    for link in (
        "#size=2x4",
        "#size=8",
        "#size=8x2",
        f"#board={EVERY_TILE}",
        f"#board={2**100},0/0,0",
    ):
        player.follow(link)
        for width, height in SCREENS:
            player.set_viewport_size({"width": width, "height": height})
            assert player.evaluate(MISFITS) == [], (link, width)
            size = player.evaluate(
                "(({ scrollWidth: w, scrollHeight: h }) => [w, h])(document.documentElement)"
            )
            assert size == [width, height]


def test_each_tile_has_a_colour_of_its_own_and_a_legible_numeral(visit):
    player = visit(f"#board={EVERY_TILE}", reduced_motion="reduce")
    for theme in ("light", "dark"):
        player.emulate_media(color_scheme=theme)
        expect(player("html")).to_have_attribute("data-theme", theme)
        ratios, colours = zip(*player("#board td").evaluate_all(CONTRASTS), strict=True)
        assert min(ratios) >= 4.5, theme
        assert len(set(colours[:18])) == 18 and len(set(colours[17:])) == 1, theme


def test_theme_and_language_follow_the_system_a_link_or_a_setting(visit):
    player = visit("#lang=ko")
    expect(player.reload()("#new-game")).to_have_text("새 게임")
    player.emulate_media(color_scheme="dark")
    expect(player("html")).to_have_attribute("data-theme", "dark")
    player.setting("language", "en")
    player.setting("theme", "light")
    expect(player.reload()("html[data-theme=light] #new-game")).to_have_text("New game")


def test_by_keyboard_and_screen_reader(visit):
    player = visit("#board=2,2/0,0&rules=twos")
    player.keys("Tab", "Enter")
    expect(player.get_by_role("dialog", name="Menu")).to_be_visible()
    player.close_panel()
    expect(player("#menu")).to_be_focused()
    player.keys(*["Tab"] * 5, "w")
    expect(player.get_by_role("application")).to_be_focused()
    expect(player("#announcer")).to_have_text("Up: nothing moves.")
    player.keys(LEFT)
    expect(player("#announcer")).to_contain_text("Left. Made 4. Score 4. New 2 at row")
    player.keys("b")
    expect(player("#announcer")).to_contain_text("Row 1: 4, ")


def test_play_is_unaffected_when_the_browser_translates_the_page(visit):
    game = played("words", 30)
    player = visit("#seed=words")
    for move in game.record.moves:
        player.evaluate(TRANSLATE)
        player.keys(move)
    assert player.shows(game)
    player.panel("editor")
    player.evaluate(TRANSLATE)
    before = player("#editor-text").input_value()
    player(".edit-grid button:has(font)").first.click()
    assert player("#editor-text").input_value() != before


def test_zooming_never_makes_the_board_smaller(visit):
    player = visit()
    for window in ((1366, 650), (1920, 950), (1280, 1024), (1536, 730)):
        largest = 0
        for zoom in (1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4):
            width, height = (round(side / zoom) for side in window)
            player.set_viewport_size({"width": width, "height": height})
            side = player("#stage").bounding_box()["height"]
            assert 0.97 * largest <= side * zoom <= window[1], zoom  # 3% is for the gaps around it
            largest = max(largest, side * zoom)
        player.keys(*"wasd")
        expect(player("#board")).to_be_in_viewport(ratio=0.99)
        player.keys("n")
        expect(player("#notice")).to_be_in_viewport()
        player("#notice-close").click()
        player("#share").click()
        player.button("Copy").last.click()
        player.close_panel()


@pytest.mark.parametrize("setting", ["defaultFontSize=32", "minimumFontSize=24"])
def test_nothing_overlaps_under_large_text(browser, server, setting):
    with browser.browser_type.launch(
        executable_path=find_chromium(browser.browser_type.executable_path),
        args=[f"--blink-settings={setting}"],
    ) as large:
        page = large.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        player = Player(page, server.url).visit(link_to(cornered("a", 100)))
        faults = {screen: player.evaluate(OVERLAPS) for screen in tour(player)}
        player.follow("#board=1024,16384,128,2,2,2" + "/0,0,0,0,0,0" * 5)
        faults["6×6"] = player.evaluate(OVERLAPS)
        sizes = "nodes => nodes.map(node => parseFloat(getComputedStyle(node).fontSize))"
        assert min(player("#score, #new-game, #undo").evaluate_all(sizes)) >= 24
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_forced_colours_hide_nothing(regular):
    player = regular(forced_colors="active")
    has_edge = "node => getComputedStyle(node).borderTopWidth !== '0px'"
    assert player("#progress").evaluate(has_edge) and player.panel("games").evaluate(has_edge)
    colours = "cells => new Set(cells.map(cell => getComputedStyle(cell).backgroundColor)).size"
    assert player(".thumbnail i").evaluate_all(colours) > 4
