"""The cards of a review: one for each key move, and its remarks."""

from js import Element

from ...board import Board, Cell, Direction
from ...coach.lookahead import Lookahead
from ...coach.story import KeyMove, Remark, chance_change
from ...rules import CLASSIC
from ..board.view import side_board
from ..dom import icon, make
from ..panel import Panel


def _small_board(caption: str, board: Board, cells: list[Cell], way: Direction | None) -> Element:
    arena, view = side_board(caption)
    view.show(board)
    view.highlight(cells)
    parts = [icon("arrow"), caption] if way else [caption]
    label = make("figcaption", f"caption {way.name.lower() if way else ''}", *parts)
    return make("figure", "stack tight", label, arena)


def _comparison(panel: Panel, key_move: KeyMove) -> Element:
    """The board before the move, and after each slide."""
    say = panel.say
    verdict = key_move.verdict
    cells = key_move.reason.finding.cells
    why = make("p", "reason", key_move.reason.sentence(panel.words))
    parts = [
        _small_board(say("before_move"), verdict.board, list(cells), None),
        make("div", "stack tight", why, make("p", "note", chance_change(verdict, panel.words))),
    ]
    for key, way in (("played_move", verdict.played), ("better_move", verdict.better)):
        ahead = Lookahead(verdict.position, way, CLASSIC)
        caption = say(key, direction=say(way.name.lower()))
        parts.append(_small_board(caption, ahead.after, ahead.follow(cells), way))
    return make("div", "comparison", *parts)


def key_move_card(
    panel: Panel, key_move: KeyMove, buttons: list[Element], is_open: bool
) -> Element:
    buttons[0].className = "primary"
    summary = make("summary", "", key_move.heading(panel.words))
    row = make("div", "row even", *buttons)
    body = make("div", "stack tight", _comparison(panel, key_move), row)
    return make("details", "key-move", summary, body, open=is_open)


def remark(panel: Panel, title: str, line: Remark, *buttons: Element) -> Element:
    parts = (make("h3", "", panel.say(title)), make("p", "", line.text(panel.words)), *buttons)
    return make("section", "remark stack tight", *parts)


def accuracy_card(panel: Panel, accuracy: float, goal: int) -> Element:
    value = make("strong", "", panel.words.number(accuracy, ".0%"), id="accuracy")
    title = make("h3", "accuracy", panel.say("accuracy"), value)
    return make("section", "remark", title, panel.note("accuracy_about", goal=goal))
