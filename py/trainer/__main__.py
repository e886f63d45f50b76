"""Trains the coach's network and writes its weights. Run it again to resume."""

import argparse
import os
from pathlib import Path

import numpy as np

import game2048.coach

from .pack import pack
from .prune import prune
from .train import FIVE_CELLS, Run

MILLION = 1_000_000
TUNING_RATE = 0.1


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python build.py train",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--five", type=float, default=300, help="millions of moves with five-cell tuples")
    add("--six", type=float, default=6920, help="millions of moves with six-cell tuples")
    add("--count", type=float, default=300, help="millions of moves that choose what to keep")
    add("--tune", type=float, default=300, help="millions of moves after pruning")
    add("--keep", type=int, default=2_200_000, help="six-cell weights to keep")
    add("--seed", type=int, default=1, help="for the spawns of practice games")
    add("--threads", type=int, default=os.cpu_count(), help="one gives a repeatable run")
    add("--checkpoint", type=Path, default=Path(".work/checkpoint.npz"), help="up to 1 GB")
    shipped = Path(game2048.coach.__file__).with_name("weights.bin")
    add("--out", type=Path, default=shipped, help="the weights file")
    return parser


def main() -> None:
    given = parser().parse_args()
    run = Run.start_or_resume(given.checkpoint, given.seed, given.threads)
    if run.model.mask == FIVE_CELLS:
        run.stage("five", int(given.five * MILLION), 1.0)
        run.widen()
    if not run.model.slots.size:
        run.stage("six", int(given.six * MILLION), 1.0)
        print("Counting which weights are used...", flush=True)
        visits = np.zeros(run.model.weights.size, np.uint32)
        run.play(int(given.count * MILLION), TUNING_RATE, visits)
        run.model = prune(run.model, visits, given.keep)
    run.stage("tune", int(given.tune * MILLION), TUNING_RATE)
    size = given.out.write_bytes(pack(run.model))
    print(f"Wrote {given.out}: {size:,} bytes.")


if __name__ == "__main__":
    main()
