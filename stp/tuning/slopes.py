"""How far a figure is from its band, with a slope even where the figure is stuck at 0% or 100%."""

from itertools import pairwise
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stp.game.checks.gauges import WHOLE, Gauge, Gauges
from stp.game.checks.trial import Trial
from stp.game.games import Tally
from stp.game.policy import SPECIALISTS
from stp.game.tables import DEBT, MONEY, RUIN
from stp.game.verdict import DEBTOR

RHYTHM = "rhythm"
"""No check, but a draft's own aim: that promotions neither come at once nor keep the player waiting."""


def rank_misses(trial: Trial) -> list[int]:
    """For each rank but the last, how far the planner's stay in it is from an even share. Negative if too short."""
    held = trial["planner"].counts.at_rank.tolist()
    even = WHOLE * 2 // (3 * (len(held) - 1))
    stays = [WHOLE * (here - above) // max(1, held[0]) for here, above in pairwise(held)]
    return [min(0, stay - even // 2) + max(0, stay - 2 * even) for stay in stays]


def rhythm_miss(trial: Trial) -> int:
    return sum(map(abs, rank_misses(trial))) // 3


def top_rate_miss(tally: Tally, low: int, high: int) -> int:
    """For a band in hundredths of a percentage point, and in the same units. 0 inside it."""
    rate = WHOLE * tally.top // tally.runs
    if rate < low:
        return _steepened(low - rate, _shortfall(tally))
    return _steepened(rate - high, _earliness(tally)) if rate > high else 0


def gauge_miss(gauge: Gauge, edges: tuple[int, int], trial: Trial, gauges: Gauges) -> int:
    """Negative below the band, positive above it."""
    level = int(gauge.level(gauge.read(trial)))
    if edges[0] <= level <= edges[1]:
        return 0
    if gauge.name == "many_ways":
        misses = list(nearest_ways(trial, gauges, edges[0]).values())
        return -(misses[-1] + sum(misses[:-1]) // 2)
    low, player = level < edges[0], subject(gauge.name)
    distance = 0
    if gauge.name in ("winnable", "no_walkover"):
        distance = (_shortfall if low else _earliness)(trial[player])
    elif gauge.check == "upkeep_bites":
        distance = (_wealth if low else _brevity)(trial[player])
    elif gauge.name == "no_debt_trap":
        distance = _mean(np.minimum(trial[player].counts.least_debt, limit := trial.rules.tables.debt_limit), limit)
        distance += _brevity(trial[player])
    return -_steepened(edges[0] - level, distance) if low else _steepened(level - edges[1], distance)


def nearest_ways(trial: Trial, gauges: Gauges, low: int) -> dict[str, int]:
    """As many specialists as `many_ways` needs, the nearest to a top rate of `low` first, with their misses."""
    misses = sorted((top_rate_miss(trial[player], low, WHOLE), player) for player in SPECIALISTS)
    return {player: miss for miss, player in misses[: gauges.checks.many_ways.specialists]}


def subject(gauge: str) -> str:
    """The player whose games a gauge reads."""
    named = {"no_walkover": "random", "upkeep_bites.random": "random", "upkeep_bites.miser": "miser"}
    return DEBTOR if gauge == "no_debt_trap" else named.get(gauge, "planner")


def _steepened(miss: int, distance: int) -> int:
    return miss + miss * distance // WHOLE


def _shortfall(tally: Tally) -> int:
    """How far the games ended from the thresholds still ahead of them, and how early."""
    layout, counts, threshold = tally.rules.layout, tally.counts, tally.rules.tables.threshold[:, None].astype(np.int64)
    lack = np.maximum(threshold - counts.final[layout.threshold_path], 0) * (
        counts.rank < layout.threshold_rank[:, None]
    )
    return _mean(lack * WHOLE // (np.abs(threshold) + lack + 1), WHOLE) * 4 + _brevity(tally)


def _earliness(tally: Tally) -> int:
    turns, top_turn = tally.rules.pack.turns, tally.counts.top_turn
    return _mean((turns - top_turn) * (top_turn > 0), turns)


def _brevity(tally: Tally) -> int:
    turns, counts = tally.rules.pack.turns, tally.counts
    return _mean((turns + 1 - counts.turns) * (counts.ending == RUIN), turns)


def _wealth(tally: Tally) -> int:
    """How far from ruin the games ended, rising without limit but ever more slowly."""
    final, limit = tally.counts.final, tally.rules.tables.debt_limit
    room = max(0, _mean(final[MONEY] - final[DEBT] + limit, limit))
    return isqrt(room * WHOLE)


def _mean(values: NDArray[np.integer[Any]], whole: int) -> int:
    return int(values.sum(dtype=np.int64)) * WHOLE // max(1, values.size * whole)
