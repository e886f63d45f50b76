"""Statistics for each shape and rule set."""

from collections.abc import Callable

from ...entry import Summary
from ...game import Setup
from ...play.stats import statistics
from ...saves.bests import category
from ...text import shown_size
from ..charts import figure, line_chart, tile_bars
from ..controls import figures
from ..dom import make
from ..panel import Panel


def show(
    panel: Panel, summaries: dict[str, Summary], best: Callable[[str], int], open_setup: Setup
) -> None:
    say, number = panel.say, panel.words.number
    found = statistics(reversed(summaries.values()))
    if not found:
        return panel.open(make("p", "", say("no_stats")), panel.note("stats_scope"))
    view = make("div", "stack")

    def draw(name: str) -> None:
        stats = found[name]
        scores, top = stats.scores, max(stats.scores)
        said = say("chart_scores_said", count=len(scores), low=min(scores), high=top)
        ends = (panel.date(stats.games[end].metadata.played) for end in (0, -1))
        view.replaceChildren(
            figures(
                (say("stat_games"), number(len(scores))),
                (say("stat_wins"), number(stats.wins)),
                (say("best"), number(max(top, best(name)))),
                (say("stat_average"), number(stats.average)),
            ),
            figure(
                say("chart_scores"),
                make("p", "note", number(top), aria_hidden="true"),
                line_chart(said, scores),
                make("p", "note row spread", *(make("span", "", day) for day in ends)),
            ),
            figure(say("chart_tiles"), tile_bars(stats.largest_tiles, panel.words)),
        )

    labels = {}
    for name, stats in found.items():
        setup = stats.games[0].setup
        labels[name] = f"{shown_size(setup.shape)} · {say(f'rules_{setup.rules.name}')}"
    current = category(open_setup)
    chosen = current if current in found else next(iter(found))
    draw(chosen)
    panel.open(panel.select("category", labels, chosen, draw)[0], view, panel.note("stats_scope"))
