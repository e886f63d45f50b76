"""Plays the workshop's deals with each sample bot and with the coach, and writes the results."""

import argparse
import tempfile
from pathlib import Path

import game2048.bots
from game2048.bots.scoring import COACH_DEPTH, FIRST_SEED, GAMES
from game2048.cli.autoplay import Played, bot_games, coach_games
from sitebuild.samples import read_samples
from sitebuild.toolchain import ROOT

HEAD = '''"""What a bot's score is set beside. `python build.py yardsticks` writes this file.

For each sample and for the coach: the score and the largest tile of each of the workshop's deals.
"""

YARDSTICKS = {
'''


def _sample_games(source: str) -> list[Played]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bot.py")
        path.write_text(source, "utf-8")
        return bot_games(str(path), GAMES, FIRST_SEED)


def main() -> None:
    argparse.ArgumentParser(prog="python build.py yardsticks", description=__doc__).parse_args()
    players = {name: _sample_games(source) for name, source in read_samples(ROOT).items()}
    players["the_coach"] = coach_games(GAMES, COACH_DEPTH, FIRST_SEED)
    text = HEAD
    for name, games in players.items():
        text += f'    "{name}": (\n'
        text += "".join(f"        ({result.score}, {result.largest}),\n" for result, _ in games)
        text += "    ),\n"
    target = Path(game2048.bots.__file__).with_name("yardsticks.py")
    target.write_text(text + "}\n", "utf-8")
    print(f"Wrote {target}.")


if __name__ == "__main__":
    main()
