"""The player's games, a page at a time."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from js import Element, Event

from ...entry import Entry, Summary
from ...errors import InputError
from ...game import USUAL_SHAPE
from ...play.badges import badges, standing
from ...play.tasks import Clock
from ...saves import Saves
from ...saves.backup import export_unreadable
from ...saves.library import RawGame
from ...saves.recovery import why_not_opened
from ...text import shown_size
from ..charts import thumbnail
from ..controls import Controls
from ..dom import focus, make
from ..download import download_backup
from ..panel import Panel
from ..toast import Offer

PAGE = 10

ShowToast = Callable[[str, Offer], object]
Replay = Callable[[Entry], object]


class GameKeeper(Protocol):
    @property
    def entry(self) -> Entry: ...
    @property
    def deleted_count(self) -> int: ...
    def resume(self, game_id: str) -> None: ...
    def delete(self, game_id: str) -> None: ...
    def delete_unreadable(self, raw: RawGame) -> None: ...
    def restore(self, count: int) -> None: ...


class GameList:
    def __init__(
        self,
        panel: Panel,
        saves: Saves,
        clock: Clock,
        games: GameKeeper,
        show_toast: ShowToast,
        replay: Replay,
        at_id: str,
    ) -> None:
        self._panel, self._library, self._games = panel, saves.library, games
        self._saves, self._clock = saves, clock
        self._show_toast, self._open_replay = show_toast, replay
        self._controls = Controls(panel.words)  # of the page on show
        self._first = 0
        self._deleted_before = self._games.deleted_count
        self._undo = self._panel.button("undo", self._restore)
        self._panel.on_close += [self._controls.clear, self._keep_undo_at_hand]
        self._panel.on(self._panel.body, "click", self._drop_second_click, capture=True)
        self._panel.after_reading(self._library.summaries(), partial(self._list, at_id=at_id))

    def _list(self, summaries: dict[str, Summary], at_id: str = "") -> None:
        self._unreadable_ids = self._library.unreadable_ids
        self._copies = self._saves.unreadable.copies()
        self._summaries = {
            game_id: summary
            for game_id, summary in summaries.items()
            if summary.metadata.is_worth_keeping(summary.length)
        }
        place = list(self._summaries).index(at_id) if at_id in self._summaries else None
        if place is not None:
            self._first = place - place % PAGE
        self._draw()
        self._panel.open()
        if place is not None:
            self._panel.body.querySelectorAll("button.replay-game")[place % PAGE].focus()

    def _draw(self) -> None:
        panel, count = self._panel, len(self._summaries)
        self._controls.clear()
        self._first = max(0, min(self._first, (count - 1) // PAGE * PAGE))
        shown = list(self._summaries.items())[self._first : self._first + PAGE]
        rows = make("ul", "games", *(self._row(*game) for game in shown))
        panel.body.replaceChildren(rows if shown else make("p", "", self._panel.say("no_games")))
        if count > PAGE:
            newer = self._controls.button("newer_games", lambda: self._turn(-PAGE))
            older = self._controls.button("older_games", lambda: self._turn(PAGE))
            last = self._first + len(shown)
            newer.disabled, older.disabled = self._first == 0, last == count
            place = panel.note("page_of", first=self._first + 1, last=last, count=count)
            panel.body.append(make("div", "row spread", newer, place, older))
        if self._unreadable_ids or self._copies:
            panel.body.append(self._unreadable_row())
        if self._games.deleted_count:
            panel.tell(self._panel.say("deleted", count=self._games.deleted_count), self._undo)
        else:
            panel.tell("")

    def _unreadable_row(self) -> Element:
        panel, button = self._panel, self._controls.button

        def raw() -> RawGame:
            games = map(self._library.raw, self._unreadable_ids)
            return self._copies | {key: text for game in games for key, text in game.items()}

        def offer(text: str) -> None:
            download_backup(panel, text, self._clock(), panel.say("exported_unreadable"))

        def delete() -> None:
            self._games.delete_unreadable(raw() | self._saves.unreadable.with_originals())
            self._unreadable_ids, self._copies = set(), {}
            self._draw()
            focus(self._undo)

        games = len(self._unreadable_ids)
        note = panel.note("unreadable_games", count=games) if games else panel.note("kept_copies")
        export = button("export", lambda: panel.runner.run(export_unreadable(raw()), offer))
        actions = make("div", "row even actions", export, button("delete_unreadable", delete))
        return make("div", "stack tight", note, actions, id="unreadable")

    def _row(self, game_id: str, summary: Summary) -> Element:
        panel, button = self._panel, self._controls.button
        board, score = summary.position.board, summary.position.score
        tags = [
            panel.date(summary.metadata.played),
            *([] if board.shape == USUAL_SHAPE else [shown_size(board.shape)]),
            *badges(panel.words, summary.setup, summary.metadata),
            *standing(panel.words, summary.metadata),
            *([panel.say("not_saved")] if game_id in self._library.unsaved_ids() else []),
            *([panel.say("playing_now")] if game_id == self._games.entry.id else []),
        ]
        facts = make(
            "div",
            "facts",
            make("strong", "", panel.say("points", count=score)),
            self._panel.note("game_facts", tile=summary.position.largest, count=summary.cursor),
            make("p", "note tags", *(make("span", "", tag) for tag in tags)),
        )
        actions = make(
            "div",
            "actions",
            button("open" if summary.is_over() else "resume", lambda: self._resume(game_id)),
            button("replay", lambda: self._replay(game_id), "icon replay-game", "replay"),
            button("delete", lambda: self._delete(game_id), "icon", "delete"),
        )
        return make("li", "", thumbnail(board), facts, actions)

    def _turn(self, by: int) -> None:
        self._first += by
        self._draw()
        self._panel.body.scrollTop = 0
        focus(self._panel.body)

    def _resume(self, game_id: str) -> None:
        self._panel.leave_for(lambda: self._games.resume(game_id))

    def _replay(self, game_id: str) -> None:
        try:
            self._open_replay(self._library.load(game_id))
        except InputError as error:
            self._panel.warn(why_not_opened(error))

    def _drop_second_click(self, event: Event) -> None:
        """By the second click of a double one, another game's button is under the pointer."""
        if event.detail > 1 and event.target.closest(".actions"):
            event.stopPropagation()

    def _delete(self, game_id: str) -> None:
        self._games.delete(game_id)
        del self._summaries[game_id]
        self._draw()
        focus(self._undo)

    def _restore(self) -> None:
        if not self._games.deleted_count:
            return  # pressed again before the list was redrawn
        self._games.restore(1)
        self._deleted_before = min(self._deleted_before, self._games.deleted_count)
        read = partial(self._panel.after_reading, self._library.summaries(), self._list_restored)
        self._panel.runner.later(0, read)  # restoring has taken long enough for one task

    def _list_restored(self, summaries: dict[str, Summary]) -> None:
        self._list(summaries)
        if not self._saves.is_saving:
            buttons = [self._undo] if self._games.deleted_count else []
            self._panel.warn(InputError("not_restored"), *buttons)
        focus(self._undo if self._games.deleted_count else self._panel.body)

    def _keep_undo_at_hand(self) -> None:
        say, games = self._panel.say, self._games

        def undo() -> None:
            games.restore(games.deleted_count - self._deleted_before)

        if count := games.deleted_count - self._deleted_before:
            self._show_toast(say("deleted", count=count), Offer(say("undo"), undo))
