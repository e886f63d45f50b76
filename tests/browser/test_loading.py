import re

import pytest
from playwright.sync_api import expect

from player import until
from sitebuild.toolchain import ROOT
from support import LEFT, played, stored

RUNTIME = (
    "pyodide.asm.*.wasm",
    "pyodide-core.*",
    "pyodide-loader.*",
    "stdlib.*",
    "game.*",
    "text-en.*",
)
NOTE_FETCHES = """window.fetchedBeforeReady = [];
window.fetch = new Proxy(fetch, { apply(original, _, [path, options]) {
    const isEarly = document.documentElement.dataset.state !== "ready";
    if (isEarly && !String(path).startsWith("blob:")) fetchedBeforeReady.push(path);
    return original(path, options);
} });"""
BOXES = "nodes => nodes.map(node => JSON.stringify(node.getBoundingClientRect()))"


@pytest.fixture
def start():
    return "afresh"


def test_the_first_paint_is_the_finished_page(profile, hold_back):
    game = played(moves=30, shape=(3, 4))
    release = hold_back("game.*")
    settings = {"setting:theme": "dark", "setting:language": "ko", "best:3x4:classic": "1234"}
    player = profile(stored(game) | {f"game2048:{key}": text for key, text in settings.items()})
    player.visit(state="loading")
    assert player.shows(game) and player.number("best") == 1234
    expect(player("html[data-theme=dark][lang=ko] #new-game")).to_have_text("새 게임")
    player.wait_for_function("() => (value => value > 0.9 && value < 1)(progress.value)")
    parts = player("h1, .scores, #controls button, #board td, #facts")
    before = parts.evaluate_all(BOXES)
    release()
    player.wait()
    assert player.shows(game) and parts.evaluate_all(BOXES) == before


@pytest.mark.parametrize(
    ("fragment", "more"),
    [("", ()), ("#seed=a", ("links.*",)), ("#lang=ko", ("links.*", "text-ko.*"))],
)
def test_it_is_ready_with_only_what_the_first_screen_needs(profile, asset, fragment, more):
    player = profile()
    player.add_init_script(NOTE_FETCHES)
    player.visit(fragment).keys(LEFT)
    assert sorted(player.evaluate("fetchedBeforeReady")) == sorted(map(asset, RUNTIME + more))


def test_it_asks_only_its_own_site(profile, server, asset):
    player = profile()
    asked = []
    player.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    player.visit()("html[data-all-parts]").wait_for()
    files = map(asset, (*RUNTIME, "links.*", "features.*", "text-ko.*"))
    assert sorted(url for url in asked if not url.startswith("blob:")) == sorted(["", *files])


def test_markup_that_is_slipped_into_the_page_runs_nothing(profile, server, errors):
    errors.allow("Content Security Policy")
    page = server.files["index.html"]
    tag = re.search(rb"<script[^>]*>", page)[0]  # with whatever marks the page's own scripts
    server.files["index.html"] = page.replace(b"<body>", b"<body>" + tag + b"ran = 1</script>")
    assert profile().visit().evaluate("window.ran") is None


@pytest.mark.parametrize(("fault", "cause"), [("missing", "HTTP 404"), ("cut", "cut short")])
def test_each_bad_file_is_named_and_retry_recovers(profile, server, asset, errors, fault, cause):
    """All are bad at first, and each is mended only once the page has named it."""
    bad = {name: server.files.pop(name) for name in map(asset, RUNTIME)}
    if fault == "cut":  # and the browser's cache keeps them
        server.files |= {name: whole[:5000] for name, whole in bad.items()}
    else:
        errors.allow("status of 404")
    player = profile().visit(state="failed")
    while bad:
        said = player.wait("failed")("#failure-cause").text_content()
        named = [name for name in bad if name.removeprefix("assets/") in said]
        assert cause in said and len(named) == 1, f"{said} Still bad: {list(bad)}"
        server.files[named[0]] = bad.pop(named[0])
        with player.expect_navigation():
            player("#retry").click()
    player.wait()


@pytest.mark.parametrize("pattern", [RUNTIME[0], "stdlib.*", "game.*"])
def test_a_file_of_the_right_size_that_is_wrong_fails_too(profile, server, asset, errors, pattern):
    name = asset(pattern)
    whole = server.files[name]
    server.files[name] = bytes(len(whole))
    player = profile().visit(state="failed")
    expect(player("#failure-cause")).to_contain_text(
        re.compile("went wrong while starting|damaged")
    )
    server.files[name] = whole
    player("#retry").click()
    player.wait()


def test_a_dropped_connection(profile, server, asset, errors):
    server.faults[asset("stdlib.*")] = lambda reply: None
    errors.allow("net::ERR_EMPTY_RESPONSE")
    expect(profile().visit(state="failed")("#failure-cause")).to_contain_text("your connection")


def fails_after(player, milliseconds):
    player.clock.fast_forward(milliseconds)
    return player("#failure").is_visible()


def test_a_stalled_download(profile, hold_back):
    hold_back(RUNTIME[0])
    player = profile()
    player.clock.install()
    player.visit(state="loading")
    until(lambda: fails_after(player, 21_000))  # the other files may still be arriving
    expect(player("#failure-cause")).to_contain_text("has stalled")


def test_a_busy_site_is_called_that(visit, server, asset, errors):
    errors.allow("status of 503")
    server.faults[asset("chances.*")] = lambda reply: reply.send_error(503)
    player = visit()
    player("#hint").click()
    expect(player("#notice")).to_contain_text("The site is busy or out of order (HTTP 503)")


def test_a_start_that_hangs_says_so(profile):
    player = profile()
    player.add_init_script("WebAssembly.instantiate = () => new Promise(() => {})")
    player.clock.install()
    player.visit(state="loading").wait_for_function("() => progress.value === 1")
    until(lambda: fails_after(player, 61_000))  # it may still be compiling
    expect(player("#failure-cause")).to_contain_text("far longer")


@pytest.mark.parametrize("fault", ["blocked", "cut"])
def test_a_page_whose_scripts_do_not_run_says_so(profile, server, errors, fault):
    errors.allow("Content Security Policy")
    page = server.files["index.html"]
    policy = b"""<head><meta http-equiv="Content-Security-Policy" content="script-src 'self'">"""
    server.files["index.html"] = page[:-999] if fault == "cut" else page.replace(b"<head>", policy)
    player = profile().visit(state="loading")
    expect(player.get_by_text("its scripts were blocked or cut short")).to_be_visible()


def test_no_webassembly(profile):
    player = profile(locale="ko-KR")
    player.add_init_script("delete window.WebAssembly")
    expect(player.visit(state="failed")("#failure-cause")).to_contain_text("WebAssembly가 필요")
    expect(player("#retry")).to_be_hidden()


def test_no_javascript(profile):
    player = profile(java_script_enabled=False).visit(state="loading")
    assert "needs JavaScript" in player.inner_text("body")
    expect(player("main")).to_be_hidden()


def test_index_opened_as_a_file_says_what_to_do_instead(profile, site_folder, errors):
    errors.allow("Access to manifest", "net::ERR_FAILED")  # a manifest cannot be read from a file
    player = profile()
    player.goto((ROOT / "index.html").as_uri())
    assert "python build.py serve" in player.inner_text("body")
    player.goto((site_folder / "index.html").as_uri())
    expect(player("#failure-cause")).to_contain_text("open 2048.html")
