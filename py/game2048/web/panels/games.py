"""The player's games, a page at a time."""

from js import Element, Event

from ...board import Board
from ...entry import Summary
from ...errors import InputError
from ...play.frame import still
from ...text import shown_size
from ..app import App
from ..dom import focus, make
from ..panel import Controls, Panel
from ..screen import badges

PAGE = 10


def thumbnail(board: Board) -> Element:
    picture = make("div", "thumbnail", *(make("i", classes) for classes in still(board).classes))
    picture.style.cssText = f"--columns: {board.shape.width}; --side: {max(board.shape)}"
    return picture


class GameList:
    def __init__(self, app: App) -> None:
        self._app = app
        self._panel = Panel(app, "games")
        self._controls = Controls(app)  # of the page on show
        self._first = 0
        self._deleted_before = self._app.session.deleted_count
        self._undo = self._panel.button("undo", self._restore)
        self._panel.on_close += [self._controls.clear, self._keep_undo_at_hand]
        self._panel.on(self._panel.body, "click", self._drop_second_click, capture=True)
        self._read()
        self._panel.open()

    def _read(self) -> None:
        summaries = self._app.saves.library.summaries()
        self._unreadable = set(self._app.saves.library.ids()) - summaries.keys()
        self._summaries = {
            game_id: summary
            for game_id, summary in summaries.items()
            if summary.metadata.is_worth_keeping(summary.length)
        }
        self._draw()

    def _draw(self) -> None:
        panel, count = self._panel, len(self._summaries)
        self._controls.clear()
        self._first = max(0, min(self._first, (count - 1) // PAGE * PAGE))
        shown = list(self._summaries.items())[self._first : self._first + PAGE]
        rows = make("ul", "games", *(self._row(*game) for game in shown))
        panel.body.replaceChildren(rows if shown else make("p", "", self._app.say("no_games")))
        if count > PAGE:
            newer = self._controls.button("newer_games", lambda: self._turn(-PAGE))
            older = self._controls.button("older_games", lambda: self._turn(PAGE))
            last = self._first + len(shown)
            newer.disabled, older.disabled = self._first == 0, last == count
            place = panel.note("page_of", first=self._first + 1, last=last, count=count)
            panel.body.append(make("div", "row spread", newer, place, older))
        if self._unreadable:
            panel.body.append(panel.note("unreadable_games", count=len(self._unreadable)))
        if self._app.session.deleted_count:
            panel.tell(self._app.say("deleted", count=self._app.session.deleted_count), self._undo)
        else:
            panel.tell("")

    def _row(self, game_id: str, summary: Summary) -> Element:
        app, button = self._app, self._controls.button
        board, score = summary.position
        tags = [
            app.appearance.date(summary.metadata.played),
            shown_size(board.shape),
            *badges(app.words, summary.setup, summary.metadata),
            *([app.say("finished")] if summary.is_over() else []),
            *([app.say("playing_now")] if game_id == app.session.entry.id else []),
        ]
        facts = make(
            "div",
            "facts",
            make("strong", "", app.say("points", count=score)),
            self._panel.note("game_facts", tile=board.largest, count=summary.cursor),
            make("p", "note", " · ".join(tags)),
        )
        actions = make(
            "div",
            "actions",
            button("open" if summary.is_over() else "resume", lambda: self._resume(game_id)),
            button("replay", lambda: self._replay(game_id), "icon", "replay"),
            button("delete", lambda: self._delete(game_id), "icon", "delete"),
        )
        return make("li", "", thumbnail(board), facts, actions)

    def _turn(self, by: int) -> None:
        self._first += by
        self._draw()
        self._panel.body.scrollTop = 0
        focus(self._panel.body)

    def _resume(self, game_id: str) -> None:
        self._panel.leave_for(lambda: self._app.resume(game_id))

    def _replay(self, game_id: str) -> None:
        try:
            self._app.show_panel("replay", self._app.saves.library.load(game_id))
        except InputError as error:
            self._panel.tell(self._app.explain("bad_save", error), is_warning=True)

    def _drop_second_click(self, event: Event) -> None:
        """By the second click of a double one, another game's button is under the pointer."""
        if event.detail > 1 and event.target.closest(".actions"):
            event.stopPropagation()

    def _delete(self, game_id: str) -> None:
        self._app.session.delete(game_id)
        del self._summaries[game_id]
        self._app.toast.clear_passing()
        self._app.screen.draw()
        self._app.changed()
        self._draw()
        focus(self._undo)

    def _bring_back(self, keep: int) -> None:
        while self._app.session.deleted_count > keep:
            self._app.session.restore()
        self._app.toast.clear_passing()
        self._app.changed()

    def _restore(self) -> None:
        self._bring_back(keep=self._app.session.deleted_count - 1)
        self._deleted_before = min(self._deleted_before, self._app.session.deleted_count)
        self._read()
        focus(self._undo if self._app.session.deleted_count else self._panel.body)

    def _keep_undo_at_hand(self) -> None:
        say, before = self._app.say, self._deleted_before
        if count := self._app.session.deleted_count - before:
            undo = (say("undo"), lambda: self._bring_back(keep=before))
            self._app.toast.show(say("deleted", count=count), undo)


def show(app: App) -> None:
    GameList(app)
