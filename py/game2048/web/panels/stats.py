"""Statistics for each shape and rule set."""

from js import Element

from ...play.badges import kind_name
from ...play.stats import Stats, statistics
from ...saves import Saves
from ...saves.bests import category
from ...steps import Steps, part
from ...text import shown_time
from ..app import App
from ..charts import figure, line_chart, tile_bars, tile_chip, tile_table
from ..dom import make
from ..panel import Panel
from ..tasks import Task

FIGURES = ("stat_games", "stat_wins", "best", "stat_average")


def _accuracy_trend(panel: Panel, accuracies: dict[int, list[float]]) -> Element:
    """Each game is set only beside those that got as far, since a longer game is a harder one."""
    rows: list[list[Element | str]] = []
    for tile, found in sorted(accuracies.items(), reverse=True):
        *earlier, latest = found
        before = panel.words.number(sum(earlier) / len(earlier), ".0%") if earlier else ""
        rows.append([tile_chip(tile), before, panel.words.number(latest, ".0%")])
    headings = map(panel.say, ("accuracy_tile", "accuracy_earlier", "accuracy_latest"))
    return figure(panel.say("chart_accuracy"), tile_table(headings, rows))


def _tallies(panel: Panel, stats: Stats, best: int) -> Element:
    """The table of figures. `best` is the stored best score, whose game may be gone."""
    columns = {"stats_all": (stats.all, best), "stats_on_own": (stats.on_own, 0)}
    if not stats.setup.rules.allows_help:  # all of such a game is on one's own
        del columns["stats_on_own"]
    figures = [(it.games, it.wins, max(it.best, low), it.average) for it, low in columns.values()]
    heads = (make("th", "", panel.say(key), scope="col") for key in columns)
    body = make("tbody")
    for key, *numbers in zip(FIGURES, *figures, strict=True):
        cells = (make("td", "", panel.words.number(number)) for number in numbers)
        body.append(make("tr", "", make("th", "", panel.say(key), scope="row"), *cells))
    return make("table", "tallies", make("thead", "", make("tr", "", make("td"), *heads)), body)


def _times(panel: Panel, best_times: dict[int, int]) -> Element:
    headings = map(panel.say, ("editor_tile", "best_time"))
    return tile_table(
        headings, [[tile_chip(tile), shown_time(ms)] for tile, ms in best_times.items()]
    )


def show(app: App) -> None:
    panel = Panel(app, "stats")
    panel.runner.run(_fill(app, panel))


def _add_up(saves: Saves) -> Steps[dict[str, Stats]]:
    cards = yield from part(saves.scorecards.of_all_games(), 0, 2)
    return (yield from part(statistics(cards, saves.reviews.accuracies()), 1, 2))


def _fill(app: App, panel: Panel) -> Task[None]:
    found = yield from panel.work(_add_up(app.saves), "reading_games")
    say = panel.say
    number = panel.words.number
    if not found:
        return panel.open(make("p", "", say("no_stats")), panel.note("stats_scope"))
    view = make("div", "stack")

    def draw(name: str) -> None:
        stats = found[name]
        scores = stats.all.scores
        top = stats.all.best
        said = say("chart_scores_said", count=len(scores), low=min(scores), high=top)
        ends = map(panel.date, (stats.first_played, stats.last_played))
        view.replaceChildren(
            _tallies(panel, stats, app.saves.bests.get(name)),
            _times(panel, app.saves.splits.of(name)),
            *([panel.note("on_own_about")] if stats.setup.rules.allows_help else []),
            figure(
                say("chart_scores"),
                make("p", "note", number(top), aria_hidden="true"),
                line_chart(said, scores),
                make("p", "note row spread", *(make("span", "", day) for day in ends)),
            ),
            figure(say("chart_tiles"), tile_bars(stats.largest_tiles, panel.words)),
        )
        if stats.accuracies:
            view.append(_accuracy_trend(panel, stats.accuracies))

    labels = {name: kind_name(panel.words, stats.setup) for name, stats in found.items()}
    current = category(app.session.game.setup)
    chosen = current if current in found else next(iter(found))
    draw(chosen)
    panel.open(panel.select("category", labels, chosen, draw)[0], view, panel.note("stats_scope"))
