"""The first screen, drawn from the session."""

from js import document

from ..board import Direction
from ..entry import Metadata, Origin
from ..game import Game, Setup
from ..play.frame import other_suffix
from ..play.narration import describe_move
from ..play.session import Session
from ..rules import CLASSIC
from ..text import Translator
from .board_view import BoardView
from .dom import Text, by_id, focus, set_flag


def badges(words: Translator, setup: Setup, metadata: Metadata) -> list[str]:
    """Whatever sets a game apart from an ordinary one."""
    keys = {
        f"rules_{setup.rules.name}": setup.rules is not CLASSIC,
        f"origin_{metadata.origin.value}": metadata.origin is not Origin.OWN,
        "assisted": metadata.assisted,
    }
    return [words.say(key) for key, applies in keys.items() if applies]


class Screen:
    def __init__(self, session: Session, words: Translator) -> None:
        self._session, self._words = session, words
        self._board = BoardView(by_id("stage"), has_ids=True)
        self._gain = by_id("gain")
        self._gain_text, self._suffix = Text(self._gain), "a"
        self._score, self._best, self._moves, self._badges, self._announcer = (
            Text(by_id(name)) for name in ("score", "best", "moves", "badges", "announcer")
        )
        self._tagline = Text(by_id("tagline"))
        self._flags: tuple[bool, ...] = ()
        self._last_said = ""

    def draw(self, said: str = "") -> None:
        _, game, metadata = self._session.entry
        self._board.show(game.board)
        self._badges.show(" · ".join(badges(self._words, game.setup, metadata)))
        self._tagline.show(self._words.say("tagline", goal=game.rules.goal))
        self._flags = ()
        self._draw_status(said)

    def draw_move(self, before: Game, direction: Direction, aloud: bool = True) -> None:
        board, score = self._session.game.position
        frame = self._board.slide(before.board, direction, board)
        if frame.merged:
            self._suffix = other_suffix(self._suffix)
            self._gain_text.show(f"+{self._words.number(sum(frame.merged))}")
            self._gain.className = f"float-{self._suffix}"
        words, width = self._words, len(board.rows[0])
        self._draw_status(describe_move(words, direction, frame, width, score) if aloud else "")

    def announce(self, text: str) -> None:
        """A live region is silent unless its text changes, so a repeat gets a trailing space."""
        self._last_said = text + "\N{NO-BREAK SPACE}" if text == self._last_said else text
        self._announcer.show(self._last_said)

    def hide_outcome(self) -> None:
        if by_id("outcome").contains(document.activeElement):
            focus(by_id("game"))
        by_id("outcome").hidden = True

    def _draw_status(self, said: str) -> None:
        session, game = self._session, self._session.game
        self._score.show(f"{game.score:,}")
        self._best.show(f"{session.best:,}")
        cursor = game.cursor
        self._moves.show(f"{cursor:,}")
        flags = (
            game.is_won(),
            game.is_over(),
            session.is_celebrating,
            cursor > 0,
            cursor < game.length,
        )
        if flags != self._flags:
            self._flags = flags
            said = f"{said} {self._draw_flags(*flags)}".strip()
        if said:
            self.announce(said)

    def _draw_flags(self, won: bool, over: bool, celebrating: bool, undo: bool, redo: bool) -> str:
        """Returns the outcome in words, if there is one."""
        by_id("board").toggleAttribute("data-won", won)
        by_id("board").toggleAttribute("data-over", over)
        set_flag(by_id("undo"), "aria-disabled", not undo)
        set_flag(by_id("redo"), "aria-disabled", not redo)
        outcome = by_id("outcome")
        if not (over or celebrating):
            self.hide_outcome()
            return ""
        words, game = self._words, self._session.game
        title = words.say(
            "won" if not over else "won_and_over" if won else "over", goal=game.rules.goal
        )
        score = words.say("final_score" if over else "score_so_far", score=game.score)
        by_id("outcome-title").textContent, by_id("outcome-score").textContent = title, score
        by_id("keep-going").hidden, by_id("play-again").hidden = over, not over
        by_id("review").hidden = not (over and game.is_reviewable())
        by_id("daily").hidden = not (over and self._session.entry.metadata.origin is Origin.DAILY)
        by_id("outcome-close").hidden = not over
        if outcome.hidden:
            outcome.hidden = False
            focus(outcome)  # not one of its buttons, which a key still being tapped would press
        return f"{title} {score}"
