"""What a fitted player minds only while a stat is low, or only in one character. Archetypes have no concerns."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from stp.game.rules import Rules
from stp.game.tables import MONEY, Longs

_PURSES = {"broke": 0, "poor": 25, "modest": 50, "careful": 75, "wary": 100}
"""Money of at most so many percent of the debt limit."""
_AT_EASE = {f"next unless {purse}": purse for purse in ("poor", "modest", "careful")}
"""Want of money can crowd out ambition."""
_FAVOURITES = {f"fond of character {at + 1}": at for at in range(8)}
"""People take sides, and mind a favourite's goodwill however much of it they have."""
_ALWAYS = 10**6
CONCERNS = ("next", "last", *_PURSES, *_AT_EASE, *_FAVOURITES)
"""`next` and `last` are the thresholds of those ranks that are still unmet."""


class Watch(NamedTuple):
    """A concern is felt for a path that is below a number, in a run of ranks, and with so much money or more."""

    path: int
    below: int
    first_rank: int
    last_rank: int
    least_money: int = 0


def watches(rules: Rules, concern: str) -> Iterator[Watch]:
    layout, top = rules.layout, len(rules.pack.ranks) - 1
    if concern in _PURSES:
        yield Watch(MONEY, _enough(rules, concern), 0, top)
        return
    if concern in _FAVOURITES:
        own = tuple(f"relationships.{member.id}." for member in rules.pack.cast[_FAVOURITES[concern] :][:1])
        yield from (Watch(at, _ALWAYS, 0, top) for at, path in enumerate(rules.paths) if path.startswith(own))
        return
    money = _enough(rules, _AT_EASE[concern]) if concern in _AT_EASE else 0
    for rank, path, below in zip(layout.threshold_rank, layout.threshold_path, rules.tables.threshold, strict=True):
        if concern != "last" or rank == top:
            yield Watch(int(path), int(below), 0 if concern == "last" else int(rank) - 1, int(rank) - 1, money)


def _enough(rules: Rules, purse: str) -> int:
    return rules.tables.debt_limit * _PURSES[purse] // 100 + 1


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
    rows = np.array([watch for watch, _ in found], np.int64).reshape(-1, len(Watch._fields))
    return rows, worth.reshape(-1, *rules.points.shape[:3])
