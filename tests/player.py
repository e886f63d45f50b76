"""A person at the page: real keys, mouse and touch in, and what is on the screen out."""

import time

from playwright.sync_api import expect

from game2048 import Board

PATIENCE = 90_000  # milliseconds; only a failing test waits this long
GAP = 0.15  # seconds from one half of a double press to the next, by the events' own time
# It waits for the writes that are under way, as a transaction waits for those before it.
ARCHIVED = """() => new Promise(done => indexedDB.open("game2048").onsuccess = ({ target }) => {
    const keys = target.result.transaction("texts").objectStore("texts").getAllKeys();
    keys.onsuccess = () => done(keys.result);
})"""
ADD_GAMES = """games => new Promise(done => indexedDB.open("game2048").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("texts", "readwrite");
    for (const [id, text] of games) transaction.objectStore("texts").put(text, "game:" + id);
    transaction.oncomplete = () => done();
})"""
SNAPSHOT_IS_KEPT = "async () => Boolean(await caches.match('snapshot.bin'))"
READ_BOARD = """table => [...table.rows]
    .map(row => [...row.cells].map(cell => cell.textContent || 0).join()).join("/")"""
DRAGS = {"LEFT": (-60, 9), "UP": (9, -60), "RIGHT": (60, -9), "DOWN": (-9, 60)}


def arrow(direction):
    return f"Arrow{direction.name.title()}"


def until(condition):
    """For what the page cannot be left to wait for by itself."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not condition():
        assert time.monotonic() < deadline, "It never happened."


class Player:
    """Whatever Playwright's page can do, it can too. `frame` is where the game is."""

    def __init__(self, page, url):
        self.page = self.frame = page
        self.url = url

    def __getattr__(self, name):
        return getattr(self.page, name)

    def __call__(self, selector):
        return self.frame.locator(selector)

    def visit(self, fragment="", state="ready"):
        self.page.goto(self.url + fragment)
        return self.wait(state)

    def wait(self, state="ready"):
        expect(self("html")).to_have_attribute("data-state", state)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def follow(self, fragment):
        """Open a link in the tab that is already playing. A game's may take several tasks."""
        is_opening = self.page.evaluate(
            """hash => new Promise(done => {
                const answer = () => done(location.hash.includes("game="));
                addEventListener("hashchange", answer, { once: true });
                location.hash = hash;
            })""",
            fragment,
        )
        if is_opening:
            self.page.wait_for_function("() => !location.hash.includes('game=')")

    def settle(self):
        """Let the animations end, before measuring what they move."""
        self.page.wait_for_function("() => !document.getAnimations().length")

    @property
    def board(self):
        return self.board_in("#game")

    def board_in(self, selector):
        return Board.parse(self(f"{selector} .tiles").evaluate(READ_BOARD))

    def number(self, name):
        return int(self(f"#{name}").text_content().replace(",", ""))

    @property
    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def shows(self, game):
        shown = (self.board, self.number("score"), self.number("moves"))
        return shown == (game.board, game.score, game.cursor)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key if isinstance(key, str) else arrow(key))

    def play(self, game):
        """Make the moves of this game."""
        self.keys(*game.record.cut().moves)

    def centre(self, selector="#board"):
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, dx, dy, start=None):
        x, y = start or self.centre()
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + dx, y + dy, steps=2)
        self.page.mouse.up()

    def double_click(self, target):
        """Stamped with their times, so that a busy machine does not draw the clicks apart."""
        target.hover()
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session = self.page.context.new_cdp_session(self.page)
        now = time.time()
        for count, when in ((1, now - GAP), (2, now)):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": count, "timestamp": when}
                session.send("Input.dispatchMouseEvent", event | point)
        session.detach()

    def touch(self, *steps):
        """Each step is a kind (Start, Move, End or Cancel) and the points that are down."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, *points in steps:
            down = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": down})
        session.detach()

    def swipe(self, dx, dy, start=None):
        x, y = start or self.centre()
        path = [("Move", (x + dx * part / 3, y + dy * part / 3)) for part in (1, 2, 3)]
        self.touch(("Start", (x, y)), *path, ("End",))

    def drop(self, path):
        """Drag a file onto the open dialog."""
        session = self.page.context.new_cdp_session(self.page)
        (x, y) = self.centre("dialog")
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})

    def button(self, name):
        """In the open dialog."""
        return self("dialog").get_by_role("button", name=name, exact=True)

    def panel(self, name):
        """Open a dialog from the first screen or the menu, in any language."""
        if self("dialog").count():
            self.close_panel()
        has_button = name in ("modes", "daily", "practice", "share", "splits")
        self(f"#{name}" if has_button else "#menu").click()
        if name != "menu" and not has_button:
            symbol = "review" if name == "replay" else name  # where the coach has no review to give
            self(f".menu button:has(use[href='#i-{symbol}'])").click()
        expect(self(f"#{name}-panel")).to_be_visible()
        return self(f"#{name}-panel")

    def autoplay(self):
        self.panel("menu").locator("#autoplay").click()

    def close_panel(self):
        """And the one that it goes back to, if there is one."""
        while self("dialog").count():
            closing = self("dialog").element_handle()
            self.keys("Escape")
            self.frame.wait_for_function("dialog => !dialog.isConnected", arg=closing)

    def write(self, code):
        """Replace what is in the workshop's editor."""
        self(".cm-content").click()
        self.keys("Control+a")
        self.page.keyboard.insert_text(code)

    @property
    def code(self):
        return "\n".join(self(".cm-line").all_text_contents())

    def look_away(self):
        """Press the page's edge, so that the next press is not half of a double one."""
        self.page.mouse.click(1, 1, button="middle")

    def unfold(self):
        """Show what the open dialog keeps one level down."""
        for summary in self("dialog .more:not([open]) > summary").element_handles():
            summary.click()
            self.look_away()  # what unfolds may put the next control where this one was

    def choose(self, name, value):
        choice = self(f"input[name={name}][value='{value}']")
        if not choice.is_visible():
            self.unfold()
        choice.check()

    @property
    def daily_result(self):
        """What "Copy result" copies."""
        return self("#daily-panel textarea").input_value()

    def setting(self, name, value):
        self.panel("settings")
        self.choose(name, value)
        self.close_panel()
