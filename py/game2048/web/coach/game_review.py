"""One game's review, from whatever was kept of it to what it leaves behind."""

import zlib
from bisect import bisect_left

from ...coach.ending import Ending, find_ending
from ...coach.evaluators import Evaluators
from ...coach.review import ESTIMATE, Verdict, review
from ...coach.story import Story, accuracy, tell
from ...course.trends import record_habits
from ...puzzle import Drill, Puzzle
from ...saved_game import SavedGame
from ...saves import Saves
from ...steps import Steps

FEWEST_MOVES = 20  # for an accuracy to join the trend


def _moves_in_trend(saved: SavedGame) -> int:
    """How many moves came before any hint. After an undo too, that is not known, so none count."""
    _, game, metadata = saved
    if metadata.is_ranked and not metadata.hints and game.cursor == game.length:
        return game.cursor
    best_unaided = metadata.on_own(metadata.result_of(game))
    return best_unaided.moves if best_unaided and metadata.undos == 0 else 0


class GameReview:
    def __init__(self, saved: SavedGame, saves: Saves) -> None:
        self.saved = saved
        self._reviews = saves.reviews
        self._practice = saves.practice
        self._habits = saves.habits
        self.verdicts: list[Verdict] = []
        self.mistakes: list[int] = []  # their numbers
        self.ending: Ending | None = None
        self.story: Story | None = None
        self._estimates = bytearray()
        self._kept_size = self._edition = 0
        self._steps: Steps[None] | None = None

    def steps(self, evaluators: Evaluators) -> Steps[None]:
        """The work of the review. Asking again goes on from wherever it was dropped."""
        self._steps = self._steps or self._work(evaluators)
        return self._steps

    @property
    def moves_done(self) -> int:
        return self.verdicts[-1].number if self.verdicts else 0

    def verdict_on(self, number: int) -> Verdict | None:
        """The verdict on a move. None for a power-up, or one that the review has not reached."""
        index = bisect_left(self.verdicts, number, key=lambda verdict: verdict.number)
        return next((it for it in self.verdicts[index : index + 1] if it.number == number), None)

    @property
    def gives_drills(self) -> bool:
        """Whether all of the game's moves are the player's own."""
        return self.saved.metadata.is_by_player and not self.saved.metadata.assisted

    def drill_on(self, number: int) -> Drill | None:
        """The drill on a move. None unless it is a mistake, and the player's own."""
        verdict = self.verdict_on(number)
        if not (self.gives_drills and verdict and verdict.reason):
            return None
        return self._practice.drill_for(Puzzle(verdict.board, (verdict.better,), verdict.played))

    def keep(self) -> None:
        if (size := len(self.verdicts) * ESTIMATE.size) > self._kept_size:
            self._kept_size = size
            (game_id, game, _) = self.saved
            moves = self.moves_done
            self._reviews.keep(game_id, game.record, self._edition, moves, bytes(self._estimates))

    def _work(self, evaluators: Evaluators) -> Steps[None]:
        game_id, game, _ = self.saved
        self._edition = zlib.crc32(ESTIMATE.format.encode(), evaluators.edition)
        self._estimates += self._reviews.estimates(game_id, game.record, self._edition)
        self._kept_size = len(self._estimates)
        self.ending = yield from find_ending(evaluators, game)
        yield from review(evaluators, game.record, self._estimates, self._add)
        self.keep()
        if not self.verdicts:
            return
        story = yield from tell(self.verdicts, game, self.ending)
        for key_move in story.key_moves:
            if drill := self.drill_on(key_move.verdict.number):
                self._practice.record(drill)
        last = _moves_in_trend(self.saved)
        if len(own := [it for it in self.verdicts if it.number <= last]) >= FEWEST_MOVES:
            self._reviews.record_accuracy(
                game_id, accuracy(own, game.is_over() and last == game.cursor)
            )
            record_habits(self._habits, game_id, own)
        self.story = story

    def _add(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        if verdict.reason:
            self.mistakes.append(verdict.number)
