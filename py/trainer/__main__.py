"""Trains the strong network of one board, and writes its file. Run 4x4 or 3x4 again to resume."""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

import numpy as np

import game2048.coach
from game2048.board import Shape
from game2048.coach.layouts import Layout

from .bitboard import grid_of, seed_thread
from .imitate import imitate
from .pack import pack_net, pack_tree
from .prune import prune
from .solve import solve
from .train import FIVE_CELLS, SIZES, Run, new_model

MILLION = 1_000_000
TUNING_RATE = 0.1


class Schedule(NamedTuple):
    """The millions of moves in each stage, and what else a run needs."""

    five: float
    six: float
    tally: float
    tune: float
    keep: int
    hope: int = 0


SCHEDULES = {
    Shape(4, 4): Schedule(300, 6920, 300, 300, keep=2_200_000),
    Shape(3, 4): Schedule(300, 200, 60, 100, keep=290_000, hope=60_000),
}
BOARDS = {Shape(3, 3): 150, Shape(2, 4): 80}  # millions, for a solved board to imitate
ABOUT = {
    "five": "millions of moves with five-cell tuples",
    "six": "millions of moves with six-cell tuples",
    "tally": "millions of moves that choose what to keep",
    "tune": "millions of moves after pruning",
    "keep": "six-cell weights to keep",
    "hope": "the points that every board is worth at first, which makes self-play explore",
}


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python build.py train",
        description=__doc__,
        epilog="The defaults are the settings of the board's shipped file.",
    )
    add = parser.add_argument
    add("--size", choices=SIZES, default="4x4")
    for name, about in ABOUT.items():
        add(f"--{name}", type=Schedule.__annotations__[name], help=about)
    add("--seed", type=int, default=1, help="for the spawns of practice games")
    add("--threads", type=int, default=os.cpu_count(), help="one gives a repeatable run")
    add("--checkpoint", type=Path, help="up to 1 GB; default: in .work/")
    add("--boards", type=float, help="millions to learn from, for 2x4 or 3x3, which use no stages")
    add("--out", type=Path, help="default: the shipped file")
    return parser


def self_play(layout: Layout, given: argparse.Namespace) -> bytes:
    changes = {name: value for name in ABOUT if (value := getattr(given, name)) is not None}
    schedule = SCHEDULES[layout.shape]._replace(**changes)
    grid = grid_of(layout)
    model = new_model(len(layout.tuples), schedule.hope / grid.features)
    checkpoint = given.checkpoint or Path(f".work/checkpoint-{layout.shape}.npz")
    run = Run(model, grid, checkpoint, given.seed, given.threads)
    run.resume()
    if run.model.mask == FIVE_CELLS:
        run.stage("five", int(schedule.five * MILLION), 1.0)
        run.widen()
    if not run.model.slots.size:
        run.stage("six", int(schedule.six * MILLION), 1.0)
        print("Counting which weights are used...", flush=True)
        visits = np.zeros(run.model.weights.size, np.uint32)
        run.play(int(schedule.tally * MILLION), TUNING_RATE, visits)
        run.model = prune(run.model, visits, schedule.keep)
    run.stage("tune", int(schedule.tune * MILLION), TUNING_RATE)
    return pack_tree(run.model, layout.step)


def solve_and_imitate(layout: Layout, given: argparse.Namespace) -> bytes:
    print(f"Solving {layout.shape}...", flush=True)
    solution = solve(layout.shape)
    seed_thread(given.seed)
    boards = int((given.boards or BOARDS[layout.shape]) * MILLION)
    return pack_net(imitate(layout, solution, boards, given.seed))


def main() -> None:
    given = parser().parse_args()
    layout = SIZES[given.size]
    data = (solve_and_imitate if layout.is_solved else self_play)(layout, given)
    out = given.out or Path(game2048.coach.__file__).with_name(f"{layout.file}.bin")
    print(f"Wrote {out}: {out.write_bytes(data):,} bytes.")


if __name__ == "__main__":
    main()
