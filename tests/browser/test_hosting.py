import fnmatch
import json
import re
from operator import methodcaller

import pytest
from playwright.sync_api import expect

from bench.pages import Pages
from game2048 import Direction
from player import SNAPSHOT_IS_KEPT, until
from sitebuild.site import site_files
from support import copy_source, played

GAME = played("host", 8)
INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
KEPT = """async path => {
    for (let frame = 0; !await caches.match(path); frame++) {
        if (frame > 5000) throw new Error(`${path} is not kept`);
        await new Promise(requestAnimationFrame);
    }
}"""
DELETE_SNAPSHOT = "async () => (await caches.open((await caches.keys())[0])).delete('snapshot.bin')"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise(changed => worker.onstatechange = changed);
    return worker.state;
}"""


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The site after a change to the game."""
    source = copy_source(tmp_path_factory.mktemp("next"))
    words = source / "py/game2048/text/en.json"
    words.write_text(words.read_text("utf-8").replace("How to play", "Version two"), "utf-8")
    return site_files(source)


@pytest.fixture
def installed(visit):
    player = visit("#seed=host", offline_copy=True)
    player.wait_for_function(INSTALLED)
    return player


def go_offline(player, server):
    server.faults = dict.fromkeys(server.files, lambda reply: None)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.set_offline(True)


@pytest.mark.parametrize("way", ["afresh", "snapshot"])
def test_it_plays_offline_after_one_visit_and_so_does_the_coach(installed, server, asset, way):
    installed.play(GAME)
    until(lambda: installed.evaluate(SNAPSHOT_IS_KEPT))
    if way == "afresh":
        installed.evaluate(DELETE_SNAPSHOT)
    go_offline(installed, server)
    assert installed.reload().shows(GAME)
    expect(installed("html")).to_have_attribute("data-start", way)
    installed("#hint").click()
    expect(installed("#pointer")).to_be_visible()
    expect(installed.panel("review").locator("#accuracy")).to_be_visible()
    assert asset("weights.*") not in server.requests
    installed.panel("practice").locator("#open-guided").click()
    installed.keys(next(filter(installed.board.can_slide, Direction)))
    expect(installed("#moves")).to_have_text("1")
    expect(installed("#mode-bar")).to_contain_text("The coach stops")
    installed.setting("language", "ko")
    expect(installed.panel("stats")).to_contain_text("통계")


def test_a_small_boards_coach_is_kept_once_used(installed, server, asset):
    installed.follow("#size=2x4")
    installed("#hint").click()
    installed.evaluate(KEPT, asset("weights-2x4.*"))
    go_offline(installed, server)
    installed.reload()("#hint").click()
    expect(installed("#coach .scale")).to_contain_text("chance of 256")


def test_offline_autoplay_makes_do_without_its_file(installed, server, errors):
    errors.allow("net::ERR_")
    go_offline(installed, server)
    installed.autoplay()
    expect(installed("#badges")).to_have_text("Coach’s copy")


def test_a_cleared_cache_is_filled_again(installed, server, site):
    installed.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    version = re.search(r'name="version" content="(\w+)', site["index.html"].decode())[1]
    installed.reload().evaluate(KEPT, f"index.html?{version}")
    go_offline(installed, server)
    assert installed.reload().shows(GAME.seek(0))


def test_it_is_installable(installed):
    session = installed.context.new_cdp_session(installed.page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert session.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"


def test_an_update_waits_for_the_next_visit_and_reuses_the_runtime(installed, server, next_site):
    installed.evaluate("async () => void await caches.open('another project')")
    until(lambda: installed.evaluate(SNAPSHOT_IS_KEPT))
    server.files = next_site
    server.requests = []
    assert installed.evaluate(UPDATE) == "activated"
    installed.play(GAME)
    expect(installed.panel("menu")).to_contain_text("How to play")
    fetched = {name.partition(".")[0] for name in server.requests}
    assert fetched == {"sw", "index", "assets/text-en"}
    assert not installed.evaluate(SNAPSHOT_IS_KEPT)
    go_offline(installed, server)
    assert installed.reload().shows(GAME)
    expect(installed.panel("menu")).to_contain_text("Version two")
    until(lambda: installed.evaluate(SNAPSHOT_IS_KEPT))  # made again, though offline
    expect(installed.reload()("html")).to_have_attribute("data-start", "snapshot")
    expect(installed.panel("menu")).to_contain_text("Version two")
    assert "another project" in installed.evaluate("caches.keys()")


def test_half_an_update_is_no_update(installed, server, next_site):
    (changed,) = fnmatch.filter(next_site.keys() - server.files.keys(), "assets/text-en.*")
    server.files = next_site | {changed: next_site[changed][:999]}
    assert installed.evaluate(UPDATE) == "redundant"
    expect(installed.reload().panel("menu")).to_contain_text("How to play")


def minified(name, data):
    """No comments, and every run of spaces one space, even in scripts and styles."""
    if name.endswith((".html", ".js", ".mjs")):
        data = b" ".join(re.sub(rb"<!--.*?-->|/\* .*?\*/", b"", data, flags=re.S).split())
    return data


def with_crlf(name, data):
    is_text = name.endswith((".html", ".js", ".mjs", ".txt", ".webmanifest"))
    return data.replace(b"\n", b"\r\n") if is_text else data


@pytest.mark.parametrize("rewrite", [minified, with_crlf])
def test_a_host_that_rewrites_text_files(visit, server, site, next_site, rewrite):
    server.files = {name: rewrite(name, data) for name, data in site.items()}
    player = visit("#seed=host", offline_copy=True)
    player.wait_for_function(INSTALLED)
    expect(player("#stage")).to_have_css("background-color", "rgb(201, 181, 166)")
    player.play(GAME)
    server.files = {name: rewrite(name, data) for name, data in next_site.items()}
    assert player.evaluate(UPDATE) == "activated"
    go_offline(player, server)
    assert player.reload().shows(GAME)
    expect(player.panel("menu")).to_contain_text("Version two")


def test_a_host_that_refuses_the_folders_own_address(profile, server, site):
    def only_by_name(reply):
        if reply.path.endswith("/"):
            return reply.send_error(403)
        return reply.send_file("index.html", site["index.html"])

    server.faults["index.html"] = only_by_name
    player = profile(offline_copy=True)
    player.url += json.loads(site["manifest.webmanifest"])["start_url"]
    player.visit("#seed=host").wait_for_function(INSTALLED)
    player.play(GAME)
    go_offline(player, server)
    assert player.reload().shows(GAME)


@pytest.mark.parametrize("how", ["replaced", "moved", "removed"])
def test_the_worker_retires_when_the_game_has_gone(installed, server, errors, how):
    page = b'<link rel="icon" href="data:,"><h1>Something else</h1>'
    errors.allow("status of 404", "fetching the script")

    def redirect(reply):
        reply.send_response(301)
        reply.send_header("Location", elsewhere.url)
        reply.end_headers()

    with Pages({"index.html": page}) as elsewhere:
        server.files = {"index.html": page} if how == "replaced" else {}
        server.faults = {"index.html": redirect} if how == "moved" else {}
        installed.page.reload(wait_until="commit")
        heading = "Error response" if how == "removed" else "Something else"
        expect(installed("h1")).to_have_text(heading)
    server.faults = {}
    server.files = {"blank.html": page}
    installed.goto(server.url + "blank.html")
    assert installed.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert installed.evaluate("caches.keys()") == [] and installed.storage


def test_a_new_worker_left_at_the_old_address_retires_the_old_one(installed, server, next_site):
    page = b'<link rel="icon" href="data:,"><h1>Something else</h1>'
    server.files = {"index.html": page, "sw.js": next_site["sw.js"]}
    installed.evaluate("void navigator.serviceWorker.ready.then(it => it.update())")
    expect(installed("h1")).to_have_text("Something else")
    assert installed.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_worker_stays_through_an_outage(installed, server, errors):
    errors.allow("fetching the script")
    for status in (503, 401, 403):
        server.faults = dict.fromkeys(server.files, methodcaller("send_error", status))
        for _ in range(2):
            server.requests = []
            assert installed.reload().shows(GAME.seek(0)), status
            until(lambda: installed.evaluate("caches.keys()") and "index.html" in server.requests)


def test_a_file_that_a_deploy_has_renamed_leads_to_a_reload(installed, server, next_site, errors):
    errors.allow("status of 404")
    server.files = {name: data for name, data in next_site.items() if "weights" not in name}
    installed.play(GAME)
    installed.keys("p")
    expect(installed("#notice")).to_contain_text("The site seems to have changed")
    with installed.expect_navigation():
        installed("#notice-action").click()
    assert installed.wait().shows(GAME)
    expect(installed.panel("menu")).to_contain_text("Version two")


@pytest.mark.parametrize("mishap", ["an update", "no second download"])
def test_the_strong_network_is_kept_despite(installed, server, next_site, asset, mishap):
    name = asset("weights.*")

    def once(reply):
        server.faults[name] = lambda reply: reply.send_error(503)
        reply.send_response(200)
        reply.send_header("Cache-Control", "no-store")
        reply.end_headers()
        reply.send_body(server.files[name])

    if mishap == "an update":
        server.files = next_site
        assert installed.evaluate(UPDATE) == "activated"
    else:
        server.faults[name] = once
    installed.follow("#board=4096,2,0,0" + "/0,0,0,0" * 3)
    installed("#hint").click()
    installed.evaluate(KEPT, name)
    go_offline(installed, server)
    installed.reload()("#hint").click()
    expect(installed("#pointer")).to_be_visible()


def test_the_workshop_is_fetched_on_first_use_and_then_works_offline(installed, server, asset):
    until(lambda: installed.evaluate(SNAPSHOT_IS_KEPT))
    assert not any("workshop" in name for name in server.requests)
    installed.panel("workshop").locator("#bot-step").click()
    expect(installed("#bot-place")).to_contain_text("Move 1 ")
    installed.evaluate(KEPT, asset("workshop-stdlib.*"))
    go_offline(installed, server)
    installed.reload().panel("workshop").locator("#bot-step").click()
    expect(installed("#bot-place")).to_contain_text("Move 1 ")
