"""What a player minds only while a stat is low. Players fitted to logs have such concerns; archetypes have none."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from stp.game.rules import Rules
from stp.game.tables import MONEY, Longs

_PURSES = {"broke": 0, "poor": 33, "modest": 67, "careful": 100}
"""Money of at most so many percent of the debt limit."""
CONCERNS = ("next", "last", *_PURSES)
"""`next` and `last` are the thresholds of those ranks that are still unmet."""


class Watch(NamedTuple):
    """A concern is felt for a path that is below a number, while the player holds one of a run of ranks."""

    path: int
    below: int
    first_rank: int
    last_rank: int


def watches(rules: Rules, concern: str) -> Iterator[Watch]:
    layout, top = rules.layout, len(rules.pack.ranks) - 1
    if concern in _PURSES:
        yield Watch(MONEY, rules.tables.debt_limit * _PURSES[concern] // 100 + 1, 0, top)
        return
    for rank, path, below in zip(layout.threshold_rank, layout.threshold_path, rules.tables.threshold, strict=True):
        if concern == "next" or rank == top:
            yield Watch(int(path), int(below), int(rank) - 1 if concern == "next" else 0, int(rank) - 1)


def measures(rules: Rules, path: int) -> Longs:
    """[event, slot, passed, measure]: hundredths of a point gained; 100 if the page shows a plus; 100 if a minus."""
    points = rules.points[..., path]
    shown = points[..., 1:].repeat(2, axis=-1)
    return np.stack([points, 100 * (shown > 0), 100 * (shown < 0)], axis=-1)


def concern_tables(rules: Rules, concerns: Mapping[str, tuple[int, int, int]]) -> tuple[Longs, Longs]:
    """Each watch, and what it adds to the worth of each outcome: [watch, event, slot, passed]."""
    found = [(watch, weights) for name, weights in concerns.items() if any(weights) for watch in watches(rules, name)]
    measured = {path: measures(rules, path) for path in {watch.path for watch, _ in found}}
    worth = np.array([measured[watch.path] @ weights for watch, weights in found], np.int64)
    return np.array([watch for watch, _ in found], np.int64).reshape(-1, 4), worth.reshape(-1, *rules.points.shape[:3])
