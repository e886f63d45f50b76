"""The best move as an arrow on the board, and how the four compare."""

from functools import cache

from js import Element

from ...board import Direction
from ...coach.advice import HINT_DEPTH, best_of, evaluate_moves
from ...coach.losses import loss
from ...coach.network import Network
from ...coach.search import Values
from ...game import Record
from ..app import App
from ..dom import Action, by_id, icon, make
from ..tasks import Runner
from .loader import loader_for

AS_BUTTONS = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)


class Hint:
    def __init__(self, app: App) -> None:
        self._app = app
        self._runner = Runner()
        self._asked: Record | None = None  # the position that the hint is, or will be, about
        self.on_ask: Action = lambda: None  # for autoplay, which shares the shelf, to make way
        app.watchers.append(self._drop_if_stale)

    def ask(self) -> None:
        app = self._app
        self.on_ask()
        self.drop()
        if app.session.game.is_over():
            return app.toast.show(app.say("no_move"))
        if app.session.is_celebrating:
            app.keep_going()
        self._asked = app.session.game.record
        loader_for(app).load_for(app.session.game.board, self._think, self.drop)

    def drop(self) -> None:
        if self._asked:
            self._asked = None
            self._runner.stop()
            loader_for(self._app).forget()
            by_id("pointer").hidden = by_id("coach").hidden = True

    def _drop_if_stale(self) -> None:
        if self._app.is_dialog_open or self._asked != self._app.session.game.record:
            self.drop()

    def _think(self, network: Network | None) -> None:
        game = self._app.session.game
        steps = evaluate_moves(network, game.board, game.rules, HINT_DEPTH)
        self._runner.run(steps, lambda values: self._show(values, in_points=network is not None))

    def _show(self, values: Values, in_points: bool) -> None:
        app, best = self._app, best_of(values)
        assert best is not None
        chips = (self._chip(direction, best, values, in_points) for direction in AS_BUTTONS)
        scale = app.say("hint_scale" if in_points else "hint_order")
        comparison = make("ul", "chips", *chips, aria_label=scale)
        coach, pointer = by_id("coach"), by_id("pointer")
        coach.replaceChildren(comparison, make("p", "scale", scale, aria_hidden="true"))
        pointer.className = best.name.lower()
        coach.hidden = pointer.hidden = False
        app.mark_assisted(app.say("hint_said", direction=app.say(best.name.lower())))
        self._asked = app.session.game.record  # marking may have made a copy

    def _chip(self, way: Direction, best: Direction, values: Values, in_points: bool) -> Element:
        say, name = self._app.say, way.name.lower()
        if way is best:
            kind, text = "best", say("hint_best")
        elif way not in values:
            kind, text = "blocked", say("hint_blocked")
        elif in_points:
            points = loss(self._app.session.game.board, values[best], values[way]).points
            kind, text = "", f"\N{MINUS SIGN}{points:,}" if points else say("hint_equal")
        else:
            rank = 1 + sum(value > values[way] for value in values.values())
            kind, text = "", say("hint_rank", count=rank)
        return make("li", f"{name} {kind}", icon("arrow"), make("span", "unseen", say(name)), text)


@cache
def hint_for(app: App) -> Hint:
    return Hint(app)


def press(app: App) -> None:
    hint_for(app).ask()
