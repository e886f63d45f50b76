"""Statistics for each shape and rule set."""

from ...play.stats import statistics
from ...saves.bests import category
from ...text import shown_size
from ..app import App
from ..charts import figure, line_chart, tile_bars
from ..dom import make
from ..panel import Panel, figures


def show(app: App) -> None:
    panel, say = Panel(app, "stats"), app.say
    found = statistics(reversed(app.saves.library.summaries().values()))
    if not found:
        return panel.open(make("p", "", say("no_stats")), panel.note("stats_scope"))
    view = make("div", "stack")

    def draw(name: str) -> None:
        stats = found[name]
        scores, top = stats.scores, max(stats.scores)
        said = say("chart_scores_said", count=len(scores), low=min(scores), high=top)
        ends = (app.appearance.date(stats.games[end].metadata.played) for end in (0, -1))
        view.replaceChildren(
            figures(
                (say("stat_games"), f"{len(scores):,}"),
                (say("stat_wins"), f"{stats.wins:,}"),
                (say("best"), f"{max(top, app.saves.bests.get(name)):,}"),
                (say("stat_average"), f"{stats.average:,}"),
            ),
            figure(
                say("chart_scores"),
                make("p", "note", f"{top:,}", aria_hidden="true"),
                line_chart(said, scores),
                make("p", "note row spread", *(make("span", "", day) for day in ends)),
            ),
            figure(say("chart_tiles"), tile_bars(stats.largest_tiles)),
        )

    labels = {}
    for name in found:
        size, _, rules = name.partition(":")
        labels[name] = f"{shown_size(size)} · {say(f'rules_{rules}')}"
    current = category(app.session.game.setup)
    chosen = current if current in found else next(iter(found))
    draw(chosen)
    panel.open(panel.select("category", labels, chosen, draw)[0], view, panel.note("stats_scope"))
