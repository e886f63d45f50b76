"""Prints the coach's review of a game."""

import json
from typing import NamedTuple

from ..board import Board, Cell
from ..coach.ending import Ending, find_ending
from ..coach.files import files_to_review, shipped_evaluators
from ..coach.review import Verdict, review
from ..coach.scope import why_not_reviewable
from ..coach.story import KeyMove, Story, chance_change, left_ungraded, tell, whose_chance
from ..game import Game
from ..steps import finish
from ..text import Translator
from .progress import Progress
from .reading import CommandError
from .sources import read_games

WORDS = Translator()


class Reviewed(NamedTuple):
    game: Game
    verdicts: list[Verdict]
    story: Story
    ending: Ending | None


def review_game(game: Game) -> Reviewed:
    verdicts: list[Verdict] = []
    with Progress("Reviewing") as progress:
        evaluators = shipped_evaluators(files_to_review(game.position))
        finish(review(evaluators, game.record, bytearray(), verdicts.append), progress.show)
    ending = finish(find_ending(evaluators, game))
    return Reviewed(game, verdicts, finish(tell(verdicts, game, ending)), ending)


def review_source(source: str) -> Reviewed:
    """Review the game in a link or a file. From a backup, take the one played last."""
    given = read_games(source)
    found = given if isinstance(given, list) else [given]
    saved_games = [saved for saved in found if not why_not_reviewable(saved.game)]
    if not saved_games:
        raise CommandError(
            "there is nothing to review. That takes a 4x4, 3x4, 3x3 or 2x4 game with a move."
        )
    return review_game(max(saved_games, key=lambda saved: saved.metadata.played).game)


def _drawn(board: Board, marked: tuple[Cell, ...]) -> list[str]:
    def cell(at: Cell, tile: int) -> str:
        text = f"[{tile}]" if at in marked else f"{tile or '.'} "
        return text.rjust(len(str(board.largest)) + 2)

    rows = enumerate(board.rows)
    return [
        "  " + "".join(cell((r, c), tile) for c, tile in enumerate(row)).rstrip() for r, row in rows
    ]


def _key_move_text(key_move: KeyMove) -> str:
    verdict = key_move.verdict
    lines = [
        key_move.heading(WORDS),
        *_drawn(verdict.board, key_move.reason.finding.cells),
        f"Played: {verdict.played.name.title()}. Better: {verdict.better.name.title()}.",
        key_move.reason.sentence(WORDS),
        chance_change(verdict, WORDS),
    ]
    return "\n".join(filter(None, lines))


def as_text(reviewed: Reviewed) -> str:
    game, verdicts, story, ending = reviewed
    facts = f"Score {game.score:,}, largest tile {game.largest}, moves {game.cursor:,}"
    marked = f" on the way to {verdicts[0].goal}" if game.largest >= verdicts[0].goal else ""
    parts = [
        f"{facts}, accuracy {story.accuracy:.0%}{marked}.",
        ending.sentence(WORDS) if ending else "",
    ]
    parts += map(_key_move_text, story.key_moves)
    if not story.key_moves:
        parts.append(WORDS.say("no_key_moves"))
    for title, line in (("habit", story.habit_remark), ("praise", story.praise)):
        if line:
            parts.append(f"{WORDS.say(title)}\n{line.text(WORDS)}")
    parts.append(left_ungraded(game, WORDS))
    parts.append(whose_chance([key_move.verdict for key_move in story.key_moves], WORDS))
    return "\n\n".join(filter(None, parts))


def as_json(reviewed: Reviewed) -> str:
    _, _, story, ending = reviewed
    lessons = [
        {
            "move": key_move.verdict.number,
            "board": str(key_move.verdict.board),
            "played": key_move.verdict.played.name.lower(),
            "better": key_move.verdict.better.name.lower(),
            "reason": key_move.reason.sentence(WORDS),
        }
        for key_move in story.key_moves
    ]
    habit, praise = (line and line.text(WORDS) for line in (story.habit_remark, story.praise))
    ended = ending and {
        "kind": ending.kind.name.lower(),
        "move": ending.move,
        "text": ending.sentence(WORDS),
    }
    fields = {"accuracy": round(story.accuracy, 4), "ending": ended, "lessons": lessons}
    return json.dumps(fields | {"habit": habit, "praise": praise}, indent=1)
