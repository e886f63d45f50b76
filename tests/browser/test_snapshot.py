"""The two ways of starting. Most other tests start from a snapshot too: see `profile`."""

import pytest
from playwright.sync_api import expect

from player import SNAPSHOT_IS_KEPT, until
from support import played, stored

GAME = played("snapshot", 12)
ALTER = """async ({ change, headers }) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("snapshot.bin");
    let bytes = new Uint8Array(await kept.arrayBuffer());
    const all = { ...Object.fromEntries(kept.headers), ...headers };
    if (change === "cut") bytes = bytes.slice(0, bytes.length / 2);
    if (change === "one bit") bytes[bytes.length >> 1] ^= 1;
    if (change === "unusable") {
        bytes[0] ^= 1;
        all.checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    }
    await cache.put("snapshot.bin", new Response(bytes, { headers: all }));
}"""
REFUSE = """const put = Cache.prototype.put;
Cache.prototype.put = async function (path, response) {
    if (path !== "snapshot.bin") return put.call(this, path, response);
    window.wasRefused = true;
    throw new DOMException("Full", "QuotaExceededError");
};"""
NEARLY_FULL = """StorageManager.prototype.estimate = async () => {
    setTimeout(() => window.wasRefused = !window.hasWorker);
    return { quota: 100e6, usage: 80e6 };
};
window.Worker = class { constructor() { window.hasWorker = true; } };"""


def way(player):
    return player("html").get_attribute("data-start")


def test_a_first_visit_makes_the_snapshot_that_a_return_starts_from(visit, asset):
    player = visit("#seed=snapshot", offline_copy=True)
    assert way(player) == "afresh"
    player.play(GAME)
    until(lambda: player.evaluate(SNAPSHOT_IS_KEPT))
    asked = []
    player.on("request", lambda request: asked.append(request.url.removeprefix(player.url)))
    assert player.reload().shows(GAME) and way(player) == "snapshot"
    player.setting("language", "ko")
    expect(player.panel("practice")).to_contain_text("레슨")
    needed = {"", *map(asset, ("pyodide.asm.*", "pyodide-core.*", "pyodide-loader.*"))}
    assert {url for url in asked if not url.startswith("blob:")} == needed


def test_a_snapshot_that_cannot_be_trusted_means_an_ordinary_start(profile):
    faults = [
        *({"change": change} for change in ("cut", "one bit", "unusable")),
        *({"headers": {name: "another"}} for name in ("release", "browser")),
    ]
    for fault in faults:
        player = profile(stored(GAME), start="snapshot")
        player.evaluate(ALTER, fault)
        assert player.visit().shows(GAME) and way(player) == "afresh", fault
        expect(player("#toast")).to_have_class("quiet")
        player.close()


def test_a_damaged_snapshot_is_made_again(profile):
    player = profile(start="snapshot", offline_copy=True)
    player.evaluate(ALTER, {"change": "one bit", "headers": {"damaged": "yes"}})
    player.visit()
    is_new = "async () => (await caches.match('snapshot.bin'))?.headers.has('damaged') === false"
    until(lambda: player.evaluate(is_new))
    assert way(player.reload()) == "snapshot"


@pytest.mark.parametrize("lack", [REFUSE, NEARLY_FULL], ids=["refused", "nearly full"])
def test_with_no_room_for_it_nothing_is_said_and_nothing_lost(profile, lack):
    player = profile(stored(GAME), offline_copy=True)
    player.add_init_script(lack)
    player.visit().wait_for_function("() => window.wasRefused")
    expect(player("#toast")).to_have_class("quiet")
    assert player.reload().shows(GAME) and way(player) == "afresh"


@pytest.mark.parametrize("method", ["CacheStorage.prototype.match", "Response.prototype.blob"])
def test_storage_that_never_answers_means_an_ordinary_start(profile, method):
    player = profile(start="snapshot")
    player.add_init_script(f"{method} = () => new Promise(() => window.hasAsked = true)")
    player.clock.install()
    player.visit(state="loading").wait_for_function("() => window.hasAsked")
    player.clock.fast_forward(5000)
    assert way(player.wait()) == "afresh"


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2031-03-02"), ("Pacific/Pago_Pago", "2031-02-28")]
)
def test_nothing_of_the_place_the_day_or_the_player_is_frozen_in_it(profile, zone, day):
    """It was made in English, today, in Berlin, and with another game open."""
    player = profile(stored(GAME), start="snapshot", timezone_id=zone, locale="ko-KR")
    player.clock.install(time="2031-03-01T10:30:00Z")
    assert player.visit().shows(GAME) and way(player) == "snapshot"
    expect(player("#goal")).to_contain_text("만들")
    player.panel("daily").locator("button.primary").click()
    expect(player("#badges")).to_contain_text(day)


def test_two_restored_tabs_deal_different_games(profile):
    links = set()
    for _ in range(2):
        player = profile(start="snapshot").visit()
        assert way(player) == "snapshot"
        links.add(player.panel("share").locator("#share-link").input_value())
    assert len(links) == 2
