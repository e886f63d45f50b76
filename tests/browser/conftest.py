import fnmatch
import os
import re
from base64 import b64decode
from threading import Event

import pytest
from playwright.sync_api import expect, sync_playwright

from bench.pages import Pages
from player import PATIENCE, SNAPSHOT_IS_KEPT, Player, until
from sitebuild.toolchain import ToolError, find_chromium

FLAGS = [
    # A scroll that is still gliding can swallow the next turn of the wheel.
    "--disable-smooth-scrolling",
    # Each profile compiles Pyodide anew, and closes before optimising it has paid off.
    "--js-flags=--liftoff-only --wasm-lazy-validation",
]
# The page keeps quiet about a snapshot that cannot be made, but a test must say why.
WATCH_WORKERS = """window.Worker = class extends Worker {
    constructor(...values) {
        super(...values);
        this.addEventListener("message", ({ data }) => window.workerError ??= data.error);
        this.addEventListener("error", ({ message }) => window.workerError ??= message);
    }
}"""
READ_SNAPSHOT = """async () => {
    const kept = await caches.match("snapshot.bin");
    const reader = new FileReader();
    reader.readAsDataURL(await kept.blob());
    await new Promise(loaded => reader.onload = loaded);
    return [Object.fromEntries(kept.headers), reader.result.split(",")[1]];
}"""
KEEP_SNAPSHOT = """async headers => {
    const cache = await caches.open("game2048:" + new URL("./", location));
    const file = await fetch("snapshot.zip", { cache: "no-store" });
    await cache.put("snapshot.bin", new Response(await file.blob(), { headers }));
}"""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            path = find_chromium(playwright.chromium.executable_path)
        except ToolError as error:
            pytest.fail(str(error), pytrace=False)
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def server(site):
    with Pages(site) as pages:
        yield pages


class ConsoleErrors(list):
    """Every error that the test's pages logged."""

    def __init__(self):
        self._allowed = []

    def allow(self, *patterns):
        """Name, by regular expression, the errors that this test provokes."""
        self._allowed += patterns

    def unexpected(self):
        return [line for line in self if not any(re.search(it, line) for it in self._allowed)]


@pytest.fixture
def errors():
    """A console error that the test has not named fails it."""
    logged = ConsoleErrors()
    yield logged
    assert logged.unexpected() == []


@pytest.fixture(scope="session")
def snapshot(browser, site):
    """The headers and the bytes of the snapshot that one first visit has made."""
    options = {"locale": "en-US", "timezone_id": "Europe/Berlin"}
    with Pages(site) as pages, browser.new_context(**options) as context:
        context.add_init_script(WATCH_WORKERS)
        player = Player(context.new_page(), pages.url).visit()
        until(lambda: player.evaluate("window.workerError") or player.evaluate(SNAPSHOT_IS_KEPT))
        if error := player.evaluate("window.workerError"):
            pytest.fail(f"No snapshot could be made. See js/boot.js.\n{error}", pytrace=False)
        headers, data = player.evaluate(READ_SNAPSHOT)
    return headers, b64decode(data)


@pytest.fixture
def start():
    """How a player's page starts, unless a test says: from a `snapshot`, or `afresh`."""
    return os.environ.get("START", "snapshot")


def open_blank(page, url):
    """Open an empty page of the site, so that storage is filled by the tab that will read it.

    Playwright's `storage_state` closes the tab that it writes from, which on a busy machine loses
    the last items.
    """
    blank = url + "blank"
    html = '<link rel="icon" href="data:,">'  # or a favicon's 404 is logged
    page.route(blank, lambda route: route.fulfill(content_type="text/html", body=html), times=1)
    page.goto(blank)


def keep_snapshot(page, server, headers, data):
    server.files["snapshot.zip"] = data  # which the server sends as it is
    page.evaluate(KEEP_SNAPSHOT, headers)
    del server.files["snapshot.zip"]


@pytest.fixture
def profile(request, browser, server, errors, start):
    """Makes a player with a browser profile of their own, not yet at the page.

    Most visits are returns, so the profile holds a snapshot. One that is to make an offline copy
    is new to the site.
    """
    contexts = []
    usual_start = start

    def create(storage=None, offline_copy=False, start=None, **options):
        start = start or ("afresh" if offline_copy or options.get("offline") else usual_start)
        defaults = {"viewport": {"width": 900, "height": 760}, "locale": "en-US"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if not offline_copy:  # it would copy 12 MB for every test
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("dialog", lambda dialog: errors.append(f"alert: {dialog.message}"))
        page = context.new_page()
        if storage or start == "snapshot":
            open_blank(page, server.url)
            page.evaluate("items => void Object.assign(localStorage, items)", storage)
        if start == "snapshot":
            keep_snapshot(page, server, *request.getfixturevalue("snapshot"))
        return Player(page, server.url)

    yield create
    for context in contexts:
        context.close()


@pytest.fixture
def visit(profile):
    """Makes a player and takes them to the game."""
    return lambda fragment="", **options: profile(**options).visit(fragment)


@pytest.fixture
def visit_paused(profile):
    """As `visit`, and then time passes only by `clock.run_for`, for timers and events alike."""

    def visit(fragment="", **options):
        player = profile(**options)
        player.clock.install(time=0)
        player.visit(fragment)("html[data-all-parts]").wait_for()
        player.clock.pause_at(1000)
        return player

    return visit


@pytest.fixture
def asset(site):
    """Finds a file whose name holds a hash, from a pattern such as `game.*`."""
    return lambda pattern: fnmatch.filter(site, f"assets/{pattern}")[0]


@pytest.fixture
def hold_back(server, asset):
    """Holds back the file with a pattern's name, and returns the function that lets it go."""
    gates = []

    def hold(pattern):
        name = asset(pattern)
        gates.append(gate := Event())
        server.faults[name] = lambda reply: (gate.wait(), reply.send_file(name, server.files[name]))
        return gate.set

    yield hold
    for gate in gates:
        gate.set()
