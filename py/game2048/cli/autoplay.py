"""Lets the coach, or a bot, play whole games."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from statistics import fmean
from typing import NamedTuple

from ..board import Direction, read_direction
from ..bots.bot import Bot
from ..bots.faults import Fault
from ..bots.series import GameScore, Series, game_seed
from ..coach import Coach
from ..formats.links import game_fragment
from ..formats.shared_games import SharedGame
from ..game import Game
from ..text import Translator
from .hosting import DEFAULT_PORT
from .progress import Progress
from .reading import CommandError
from .results import MILESTONES, share_reaching, summary

LOCAL_PAGE = f"http://127.0.0.1:{DEFAULT_PORT}/"

Player = Callable[[Game], Direction]


class Played(NamedTuple):
    result: GameScore
    link: str


def coach_games(games: int, depth: int, seed: str) -> list[Played]:
    coach = Coach.load()

    def move(game: Game) -> Direction:
        return read_direction(coach.best_move(game.board, depth))

    return _play(move, _series(games, seed), assisted=True)


def bot_games(path: str, games: int, seed: str) -> list[Played]:
    if not os.path.isfile(path):
        raise CommandError(f"cannot read {path}: there is no such file.")
    series = _series(games, seed)
    try:
        with redirect_stdout(sys.stderr):  # what the bot prints stays out of the results
            return _play(Bot(path, seed).move, series, assisted=False)
    except Fault as fault:
        raise CommandError(fault.report(series.game, Translator())) from None


def _series(games: int, seed: str) -> Series:
    return Series([game_seed(seed, number) for number in range(games)])


def _play(player: Player, series: Series, assisted: bool) -> list[Played]:
    played = list[Played]()
    with Progress("Playing") as progress:
        while not series.is_done:
            detail = f"game {series.number} of {len(series.seeds)}, score {series.game.score:,}"
            progress.show(series.share_done, detail)
            if ended := series.play(player(series.game)):
                link = game_fragment(SharedGame(ended.record, assisted))
                played.append(Played(GameScore.of(ended), link))
    return played


def as_text(played: list[Played]) -> str:
    results = [game.result for game in played]
    lines = [
        f"Seed {game.seed}: score {game.score:,}, largest tile {game.largest}, {game.moves:,} moves"
        for game in results
    ]
    if len(results) > 1:
        lines.append(summary(results))
    best = max(played, key=lambda game: game.result.score)
    lines.append(f"To watch the best game ({best.result.score:,}), run `game2048` and open:")
    return "\n".join([*lines, LOCAL_PAGE + best.link])


def as_json(played: list[Played], depth: int | None) -> str:
    results = [game.result for game in played]
    report = {
        "depth": depth,
        "mean_score": fmean(result.score for result in results),
        "reached": {tile: share_reaching(results, tile) for tile in MILESTONES},
        "games": [result._asdict() | {"link": link} for result, link in played],
    }
    return json.dumps(report, indent=2)
