"""What a run of games came to."""

from statistics import fmean, stdev

from ..bots.series import GameScore
from ..rules import CLASSIC

MILESTONES = (CLASSIC.goal, 8192, 16384, 32768)


def share_reaching(results: list[GameScore], tile: int) -> float:
    return fmean(result.largest >= tile for result in results)


def summary(results: list[GameScore], milestones: tuple[int, ...] = MILESTONES) -> str:
    """The mean score and the share reaching each milestone. Several games add standard errors."""
    count = len(results)
    scores = [result.score for result in results]
    error = f" ± {stdev(scores) / count**0.5:,.0f}" if count > 1 else ""
    lines = [f"Games: {count:,}", f"Mean score: {fmean(scores):,.0f}{error}"]
    for tile in milestones:
        share = share_reaching(results, tile)
        error = f" ± {(share * (1 - share) / count) ** 0.5:.1%}" if count > 1 else ""
        lines.append(f"Reached {tile}: {share:.1%}{error}")
    return "\n".join(lines)
