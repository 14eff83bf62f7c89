"""Narrows the gap between an option that nearly everyone takes and a sibling that nobody does."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from stp.game.logs.analysis import OptionUse
from stp.game.numbers import pinned_numbers
from stp.game.policy import GOALS, goal_of
from stp.game.rules import Rules
from stp.tuning.crowd import stepped
from stp.tuning.fit import Kind

_EVENTS_IN = 8
"""One retune mends at most one event in so many, the most lopsided first. The next playtest shows whether it helped."""


class Gap(NamedTuple):
    favourite: OptionUse
    neglected: OptionUse
    values: dict[int, int]
    """The new value of each number that narrows it, by index."""


def find_gaps(rules: Rules, uses: Sequence[OptionUse], kinds: Sequence[Kind]) -> list[Gap]:
    """The neglected option gains more of what the players care for, and the favourite a little less."""
    pinned = set(pinned_numbers(rules.numbers, rules.pack.pinned))
    care = {goal: max(sum(kind.games * getattr(kind.policy, goal) for kind in kinds), 0) + 1 for goal in GOALS}
    gaps = []
    for favourite, neglected in sorted(_lopsided(uses), key=lambda pair: pair[1].taken - pair[0].taken):
        moves = _best_move(rules, neglected, 1, pinned, care), _best_move(rules, favourite, -1, pinned, care)
        if values := dict(filter(None, moves)):
            gaps.append(Gap(favourite, neglected, values))
    return gaps[: -(-len(rules.pack.events) // _EVENTS_IN)]


def _lopsided(uses: Sequence[OptionUse]) -> Iterator[tuple[OptionUse, OptionUse]]:
    for _, siblings in groupby(uses, key=lambda use: use.event):
        by_takes = sorted((use for use in siblings if use.habit), key=lambda use: (use.taken, -use.offered))
        if by_takes and (by_takes[0].habit, by_takes[-1].habit) == ("never", "always"):
            yield by_takes[-1], by_takes[0]


def _best_move(
    rules: Rules, use: OptionUse, way: int, pinned: set[int], care: dict[str, int]
) -> tuple[int, int] | None:
    """The one effect whose step matters most. A cost that the option also requires stays as it is."""
    slot = rules.slots[rules.options.index((use.event, use.option))]
    event, place = divmod(int(slot), rules.layout.check_of.shape[1])
    required = rules.pack.events[event].options[place].requires
    moves = []
    for index in np.unique(rules.sources.effect[event, place]).tolist():
        if index < 0 or index in pinned or not (number := rules.numbers[index]).is_quantity or not number.value:
            continue
        if number.path not in required:
            value = _a_quarter(number.value, -way if number.path == "debt" else way)
            points = abs(value - number.value) * (
                10**4 // rules.tables.debt_limit if goal_of(number.path) == "money" else 100
            )
            moves.append((points * care[goal_of(number.path)], abs(value - number.value), index, value))
    _, step, index, value = max(moves, default=(0, 0, 0, 0))
    return (index, value) if step else None


def _a_quarter(value: int, way: int) -> int:
    """The first round number that is about a quarter higher, or lower."""
    steps = (stepped(value, way * count) for count in range(1, 12))
    return next((moved for moved in steps if 4 * abs(moved - value) >= max(abs(value), abs(moved)) - 1), value)
