"""A hint, autoplay and a review, with the download and every timer in the test's hands."""

import itertools
from unittest.mock import MagicMock

import pytest

from game2048 import Board
from game2048.coach import Coach
from game2048.coach.files import shipped_file
from game2048.game import Game, Setup
from game2048.moves import Moves
from game2048.web import actions, coach_files, tasks
from game2048.web.app import App
from game2048.web.bar_choice import keep_bar_current
from game2048.web.coach.autoplay import Autoplay
from game2048.web.coach.hint import Hint
from game2048.web.coach.review import ReviewColumn
from game2048.web.coach.stop_card import StopCard
from game2048.web.features import open_feature
from game2048.web.inputs import act
from game2048.web.panel import Panel
from support import ABOUT_TO_WIN, LEFT, MemoryBackend, cornered, played, saves_in, stopped, stored

GAME = cornered("coach", 60)
SMALL_GAME = played("coach", 4, (2, 5))  # the heuristic evaluates it, so nothing is downloaded


class Page:
    """The real app, with stand-ins for the host and the timers."""

    def __init__(self, game, monkeypatch, **metadata):
        self.timers = []
        self.hints = []  # the assessment of each one that was shown
        self.host = MagicMock()
        self.app = App(self.host, saves_in(MemoryBackend(stored(game, **metadata))), open_feature)
        self.app.redraw()
        # Each look at the clock finds that a second has passed, so a turn does one step of work.
        monkeypatch.setattr(tasks, "perf_counter", itertools.count().__next__)
        monkeypatch.setattr(tasks, "setTimeout", lambda call, _: self.timers.append(call))
        monkeypatch.setattr(Hint, "_show", lambda _, found, why: self.hints.append(found))
        coach_files.coach_file.cache_clear()

    @property
    def downloads(self):
        return [call.args[0] for call in self.host.download.call_args_list]

    @property
    def notice(self):
        return self.app.toast._shown().text

    @property
    def was_helped(self):
        return self.app.session.saved.metadata.was_helped

    def receive(self, share):
        name, _, progress, done, _ = self.host.download.call_args.args
        progress(share)
        if share == 1:
            done(MagicMock(to_bytes=lambda: shipped_file(name)))

    def undo(self):
        actions.seek(self.app, -1)

    def review(self, game):
        panel = Panel(self.app, "review")
        panel.warn = MagicMock()
        replay = MagicMock()
        replay.viewer.game = game
        return ReviewColumn(panel, replay, self.app.session.saved._replace(game=game), print)

    def turn(self):
        self.timers.pop(0)()

    def run(self, until=lambda: False):
        while self.timers and not until():
            self.turn()


@pytest.fixture
def page_with(monkeypatch):
    return lambda game, **metadata: Page(game, monkeypatch, **metadata)


def test_a_hint_loads_thinks_and_shows_and_only_then_marks_the_game(page_with):
    page = page_with(GAME)
    page.app.open("hint")
    shown = [page.notice]
    for share in (0.5, 1):
        page.receive(share)
        page.run(until=lambda: page.notice != shown[-1])
        shown.append(page.notice)
    assert [text[-3:].strip() for text in shown] == ["0%", "40%", "80%"]
    page.run(until=lambda: not page.notice)
    assert coach_files.coach_file("chances").contents and not (page.was_helped or page.hints)
    page.run()
    assert [hint.move for hint in page.hints] == [Coach.load().advise(GAME.board).move]
    assert page.was_helped and page.downloads == ["chances"]


def test_a_move_during_the_download_drops_the_hint_says_so_and_keeps_the_file(page_with):
    page = page_with(GAME)
    page.app.open("hint")
    page.undo()
    page.receive(1)
    page.run()
    assert "Ask again" in page.notice and not (page.was_helped or page.hints)
    assert coach_files.coach_file("chances").contents
    page.app.open("hint")
    page.run()
    assert len(page.hints) == len(page.downloads) == 1


def test_a_download_that_fails_after_its_job_has_ended_is_tried_again(page_with):
    page = page_with(GAME)
    page.app.open("hint")
    page.undo()
    page.host.download.call_args.args[-1]("load_cut", "chances", "")
    page.run()
    page.app.open("hint")
    assert [call.args[1] for call in page.host.download.call_args_list] == ["default", "reload"]


def test_a_second_job_joins_the_download_under_way(page_with):
    page = page_with(GAME)
    page.app.open("hint")
    page.receive(0.5)
    column = page.review(GAME.seek(8))
    page.run(until=lambda: "40%" in str(column._status.textContent))
    page.receive(1)
    page.run()
    assert column._review.story and page.downloads == ["chances"] and not page.hints


def test_a_late_board_is_hinted_by_the_strong_network(page_with):
    page = page_with(Game.new(Setup("s", start=Board.parse("4096,2,0,0" + "/0,0,0,0" * 3))))
    page.app.open("hint")
    page.receive(1)
    page.run()
    assert page.downloads == ["weights"] and page.hints[0].chances == {}


def test_an_answer_about_a_board_that_has_changed_never_shows(page_with):
    page = page_with(SMALL_GAME)
    page.app.open("hint")
    page.undo()
    page.run()
    assert not (page.hints or page.was_helped or page.app.activity)


def test_asking_again_on_another_board_shows_only_the_new_answer(page_with):
    page = page_with(SMALL_GAME)
    page.app.open("hint")
    page.undo()
    page.app.open("hint")
    page.run()
    assert [hint.board for hint in page.hints] == [page.app.session.game.board]


def test_a_hint_stays_until_the_game_is_a_different_one(page_with):
    page = page_with(SMALL_GAME)
    page.app.open("hint")
    page.run()
    page.app.changed()
    assert page.hints and isinstance(page.app.activity, Hint)
    page.undo()
    assert page.app.activity is None


def test_autoplay_stopped_before_its_first_move_marks_nothing(page_with):
    page = page_with(SMALL_GAME)
    page.app.open("autoplay")
    assert isinstance(page.app.activity, Autoplay)
    page.app.open("autoplay")
    page.run()
    assert page.app.activity is None and not page.was_helped


def test_a_hint_ends_the_pause_for_the_win(page_with):
    page = page_with(Game.new(Setup("s", start=Board.parse(ABOUT_TO_WIN))))
    page.app.session.move(LEFT)
    page.app.open("hint")
    assert page.app.session.game.is_won() and not page.app.session.is_celebrating


def test_a_review_marks_nothing_and_outlasts_a_change_to_the_open_game(page_with):
    page = page_with(GAME)
    review = page.review(GAME.seek(8))._review
    page.turn()
    page.receive(1)
    page.run(until=lambda: review.verdicts)
    page.undo()
    page.run()
    assert [verdict.number for verdict in review.verdicts] == list(range(1, 9))
    assert review.story and not page.was_helped


def test_a_review_names_a_move_that_does_not_replay(page_with):
    page = page_with(GAME)
    page.review(GAME._replace(record=GAME.record._replace(moves=Moves("0" * GAME.cursor))))
    page.turn()
    page.receive(1)
    page.run()
    assert "is impossible" in str(page.app.activity.warn.call_args.args[0])


@pytest.fixture
def guided(page_with):
    """A guided game whose coach has been asked for, and has not yet come."""
    page = page_with(stopped()[0], is_guided=True, undos=0)
    keep_bar_current(page.app)
    page.app.changed()
    page.run(until=lambda: page.downloads)
    return page


def test_the_guide_holds_one_move_until_the_coach_comes(guided):
    game, stop = stopped()
    for _ in range(3):
        act(guided.app, stop.assessment.move)
    assert guided.app.session.game.cursor == game.cursor
    guided.receive(1)
    guided.run()
    assert guided.app.session.game.cursor == game.cursor + 1


def test_a_stop_drops_the_moves_that_were_made_behind_it(guided):
    game, stop = stopped()
    guided.receive(1)
    guided.run()
    for way in (stop.played, stop.assessment.move):
        act(guided.app, way)
    guided.run()
    assert (
        isinstance(guided.app.activity, StopCard) and guided.app.session.game.record == game.record
    )


def test_a_move_that_waits_for_the_guide_is_dropped_if_a_panel_opens(guided):
    game, stop = stopped()
    act(guided.app, stop.assessment.move)
    guided.app.open("menu")
    guided.receive(1)
    guided.run()
    assert guided.app.session.game.record == game.record


def test_without_its_coach_a_guided_game_says_so_and_can_be_played(guided):
    game, stop = stopped()
    guided.host.download.call_args.args[-1]("load_network", "chances", "")
    guided.run()
    act(guided.app, stop.played)
    assert "could not be loaded" in guided.notice
    assert guided.app.session.game.cursor == game.cursor + 1
