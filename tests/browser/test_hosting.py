import re
import shutil

import pytest
from playwright.sync_api import expect

from bench.pages import Pages
from player import Player
from sitebuild.site import site_files
from sitebuild.toolchain import ROOT
from support import DOWN, copy_source, played

GAME = played("host", 8)
INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
KEPT = """async path => {
    while (!await caches.match(path)) await new Promise(requestAnimationFrame);
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise(changed => worker.onstatechange = changed);
    return worker.state;
}"""


@pytest.fixture(scope="module")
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


def test_it_plays_offline_after_one_visit_and_so_does_the_coach(installed, server, asset):
    installed.play(GAME)
    assert asset("weights.*") not in server.requests
    installed("#hint").click()
    installed.evaluate(
        KEPT,
        asset("weights.*"),
    )
    go_offline(installed, server)
    assert installed.reload().shows(GAME)
    installed("#hint").click()
    expect(installed("#pointer")).to_be_visible()
    expect(installed.panel("stats")).to_be_visible()


def test_a_cleared_cache_is_filled_again(installed, server, site):
    installed.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    version = re.search(r"<!-- version (\w+)", site["index.html"].decode())[1]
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
    server.files, server.requests = next_site, []
    assert installed.evaluate(UPDATE) == "activated"
    installed.play(GAME)
    expect(installed.panel("menu")).to_contain_text("How to play")
    fetched = {name.partition(".")[0] for name in server.requests}
    assert fetched == {"sw", "index", "assets/game"}
    go_offline(installed, server)
    assert installed.reload().shows(GAME)
    expect(installed.panel("menu")).to_contain_text("Version two")
    assert "another project" in installed.evaluate("caches.keys()")


def test_half_an_update_is_no_update(installed, server, next_site):
    (changed,) = next_site.keys() - server.files.keys()
    server.files = next_site | {changed: next_site[changed][:999]}
    assert installed.evaluate(UPDATE) == "redundant"
    expect(installed.reload().panel("menu")).to_contain_text("How to play")


def test_the_single_file_plays_with_no_network(profile, site_folder, tmp_path):
    player = profile(offline=True)
    player.url = tmp_path.joinpath(shutil.copy(site_folder / "2048.html", tmp_path)).as_uri()
    player.visit("#seed=host").play(GAME)
    assert player.reload().shows(GAME)
    player("#hint").click()
    expect(player("#pointer")).to_be_visible()
    player.panel("help")
    player.button("Licences").click()
    expect(player("dialog")).to_contain_text("Mozilla Public License Version 2.0")


def test_in_a_blog_post_it_takes_only_the_keys_meant_for_it(profile, server):
    (snippet,) = re.findall(
        r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    frame = re.sub(r'src=".*?"', f'src="{server.url}#seed=host"', snippet)
    post = f'<link rel="icon" href="data:,"><input autofocus>{frame}<p style="height: 300vh">'
    with Pages({"index.html": post.encode()}) as blog:
        player = Player(profile().page, blog.url)
        player.frame = player.frame_locator("iframe")
        player.visit().keys(*"wasd")
        assert (player.input_value("input"), player.number("moves")) == ("wasd", 0)
        player("#board").click()
        player.play(GAME)
        assert player.shows(GAME) and player.evaluate("scrollY") == 0
        assert player.reload().shows(GAME)
        player.mouse.click(800, 700)
        player.keys(DOWN)
        player.wait_for_function("() => scrollY > 0")
        player("#board").hover()
        player.mouse.wheel(0, 400)
        player.wait_for_function("() => scrollY > 300")
        assert player.shows(GAME)


def test_two_frames_in_one_post_each_resume_their_own_game(profile, server):
    frames = "".join(
        f'<iframe src="./#seed={seed}" width=400 height=560></iframe>' for seed in "ab"
    )
    server.files["post.html"] = f'<link rel="icon" href="data:,">{frames}'.encode()
    page = profile().page
    players = {seed: Player(page, server.url) for seed in "ab"}
    page.goto(server.url + "post.html")
    for seed, player in players.items():
        player.frame = page.frame_locator(f"[src$={seed}]")
        player.wait()("#board").click()
        player.play(played(seed, 6))
    page.reload()
    assert all(player.wait().shows(played(seed, 6)) for seed, player in players.items())
