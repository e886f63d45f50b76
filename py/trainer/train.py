"""The training schedule: five-cell tuples, widened to six, pruned to size, then tuned."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from game2048.cli.progress import Progress
from game2048.coach.layouts import LAYOUTS

from .bitboard import CONTEXTS, Array, Grid, seed_thread
from .learn import Model, practise

SIZES = {str(shape): layout for shape, layout in LAYOUTS.items()}  # for --size
FIVE_CELLS = 0xF0FFFFF
SIX_CELLS = 0xFFFFFFF
ROUND = 20_000_000  # moves between two looks at the progress
CHECKPOINT_SECONDS = 300
NOTHING = np.zeros(0, np.uint32)


def new_model(tuples: int, weight: float) -> Model:
    size = tuples * CONTEXTS
    weights = np.full(size, weight, np.float32)
    return Model(FIVE_CELLS, NOTHING, weights, np.zeros((size, 2), np.float32))


@dataclass
class Run:
    """A training run, and how many moves of each stage it has behind it."""

    model: Model
    grid: Grid
    checkpoint: Path
    seed: int
    threads: int
    done: dict[str, int] = field(default_factory=dict)

    def resume(self) -> None:
        """Take up the run in the checkpoint, if there is one."""
        if self.checkpoint.exists():
            with np.load(self.checkpoint) as saved:
                arrays = (saved[name] for name in ("slots", "weights", "errors"))
                self.model = Model(int(saved["mask"]), *arrays)
                self.done = dict(zip(saved["stages"].tolist(), saved["done"].tolist(), strict=True))

    def save(self) -> None:
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.checkpoint.with_suffix(".part")
        with unfinished.open("wb") as file:
            stages = list(self.done)
            done = list(self.done.values())
            np.savez(file, stages=stages, done=done, **self.model._asdict())
        os.replace(unfinished, self.checkpoint)

    def play(self, moves: int, rate: float, visits: Array = NOTHING) -> float:
        """Practise on every thread at once, without locks. Returns the mean score."""
        first_seed = hash((self.seed, sum(self.done.values()))) % 2**30

        def share(thread: int) -> tuple[int, int]:
            seed_thread(first_seed + thread)
            return practise(self.grid, self.model, -(-moves // self.threads), rate, visits)

        with ThreadPoolExecutor(self.threads) as pool:
            games, scores = zip(*pool.map(share, range(self.threads)), strict=True)
        return float(sum(scores) / sum(games))

    def stage(self, name: str, moves: int, rate: float) -> None:
        self.done.setdefault(name, 0)
        saved_at = time.monotonic()
        with Progress(name, quiet_seconds=0) as progress:
            while (left := moves - self.done[name]) > 0:
                began = time.monotonic()
                count = min(left, ROUND)
                mean = self.play(count, rate)
                self.done[name] += count
                speed = count / (time.monotonic() - began)
                detail = f"mean score {mean:,.0f}, {(left - count) / speed / 60:.0f} min left"
                progress.show(self.done[name] / moves, detail)
                if count == left or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()

    def widen(self) -> None:
        """Give each six-cell context a weight of its own, starting from that of its first five."""
        weights = self.model.weights.reshape(-1, 16, CONTEXTS // 16)
        weights[:, 1:] = weights[:, :1]
        self.model.errors[:] = 0
        self.model = self.model._replace(mask=SIX_CELLS)
