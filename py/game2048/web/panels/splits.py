"""A timed game's splits, and the best times to the tiles that it has yet to make."""

from collections.abc import Callable

from js import Element

from ...entry import Entry, Split
from ...play.timing import FIRST_SPLIT, shown_time
from ..charts import split_parts
from ..dom import make
from ..panel import Panel


def _row(split: Split, is_made: bool) -> Element:
    tile, time, lead = split_parts(split)
    best = "" if split.best is None else shown_time(split.best)
    cells = (time, best, lead) if is_made else ("", best, "")
    return make("tr", "", make("th", "", tile, scope="row"), *(make("td", "", it) for it in cells))


def show(panel: Panel, entry: Entry, best_time: Callable[[int], int | None]) -> None:
    _, game, metadata = entry
    rows = [_row(split, is_made=True) for split in metadata.splits]
    tile = max(FIRST_SPLIT, 2 * game.largest)
    while metadata.counts and (best := best_time(tile)) is not None:
        rows.append(_row(Split(tile, 0, best), is_made=False))
        tile *= 2
    keys = ("editor_tile", "clock", "split_best", "split_lead")
    head = make("tr", "", *(make("th", "", panel.say(key), scope="col") for key in keys))
    table = make("table", "splits", make("thead", "", head), make("tbody", "", *rows))
    table.hidden = not rows
    panel.open(table, panel.note("splits_about" if metadata.counts else "splits_uncounted"))
