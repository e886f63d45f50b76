"""A game's splits, against the best times, as far as its finish line or the best tile."""

from js import Element

from ...saved_game import Split
from ...saves.bests import category
from ...saves.splits import FIRST_SPLIT
from ...text import shown_time
from ...web.app import App
from ...web.charts import tile_chip, tile_table
from ...web.dom import make
from ...web.panel import Panel


def shown_lead(split: Split) -> str:
    """How a split compares with the best, where minus is quicker. Empty if there was no best."""
    if split.best is None:
        return ""
    tenths = split.time // 100 - split.best // 100  # of the two times as they are shown
    sign = "\N{MINUS SIGN}" if tenths < 0 else "+" if tenths else "±"
    is_short = abs(tenths) < 600
    return sign + (f"{abs(tenths) / 10:.1f}" if is_short else shown_time(100 * abs(tenths)))


def split_parts(split: Split) -> list[Element]:
    """A split's tile, its time, and how that compares with the best."""
    is_ahead = split.best is not None and split.time <= split.best
    return [
        tile_chip(split.tile),
        make("span", "", f" {shown_time(split.time)} "),
        make("span", "ahead" if is_ahead else "behind", shown_lead(split)),
    ]


def show_splits(app: App) -> None:
    panel = Panel(app, "splits")
    _, game, metadata = app.session.saved
    best_times = app.saves.splits.of(category(game.setup)) if metadata.is_ranked else {}
    rows: dict[int, list[Element | str]] = {}
    for split in metadata.splits:
        _, time, lead = split_parts(split)
        rows[split.tile] = [time, "" if split.best is None else shown_time(split.best), lead]
    tile = max(FIRST_SPLIT, 2 * game.largest)
    while tile <= game.goal or tile in best_times:
        rows[tile] = ["", shown_time(best_times[tile]) if tile in best_times else "", ""]
        tile *= 2

    def heading(tile: int) -> Element:
        finish = make("small", "", " ", panel.say("finish_line")) if tile == game.goal else ""
        return make("span", "", tile_chip(tile), finish)

    columns = ("editor_tile", "clock", "split_best", "split_lead")
    shown = len(columns) if metadata.is_ranked else 2
    lines = [[heading(tile), *row][:shown] for tile, row in rows.items()]
    table = tile_table(map(panel.say, columns[:shown]), lines)
    panel.open(table, panel.note("splits_about" if metadata.is_ranked else "splits_uncounted"))
