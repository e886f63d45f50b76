"""Whether a large collection and a long replay stay quick."""

import random
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Page

from .report import Line, interleaved
from .rig import Rig, open_game, random_game

OPEN = """name => {
    document.getElementById("menu").click();
    const began = performance.now();
    document.querySelector(`.menu button:has(use[href="#i-${name}"])`).click();
    document.querySelector("dialog").offsetHeight;
    return performance.now() - began;
}"""
SCRUB = """places => {
    const [slider, began] = [document.querySelector("[type=range]"), performance.now()];
    for (const place of places) {
        slider.value = Math.floor(place * slider.max);
        slider.dispatchEvent(new Event("input"));
        slider.offsetHeight;
    }
    return (performance.now() - began) / places.length;
}"""


def _time(page: Page, script: str, argument: object) -> float:
    return float(page.evaluate(script, argument))


def measure(rig: Rig) -> Iterator[Line]:
    games = [random_game(4, 60, f"bench-{number}") for number in range(1000)]
    with rig.profile(*games) as many, rig.profile(*games[:10]) as few:
        pages = [open_game(context, rig.game.url) for context in (many, few)]
        for name, title in (("games", "My games"), ("stats", "Statistics")):
            times = interleaved(rig.rounds, *(partial(_time, page, OPEN, name) for page in pages))
            yield Line(f"{title} with 1,000 games, against 10", "ms", times[0], times[1])
    chance = random.Random(1)
    places = [chance.random() for _ in range(20)]
    with rig.profile(random_game(8, 30_000)) as long, rig.profile(random_game(8, 1_000)) as short:
        pages = [open_game(context, rig.game.url) for context in (long, short)]
        for page in pages:
            page.evaluate(OPEN, "replay")
        times = interleaved(rig.rounds, *(partial(_time, page, SCRUB, places) for page in pages))
    yield Line("A jump in a 30,000-move 8×8 replay, against 1,000", "ms", times[0], times[1])
