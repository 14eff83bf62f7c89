"""The numbers that a search may try: round, of the same sign, in the same order, and with pins left alone."""

from collections.abc import Iterator, Sequence
from copy import copy

import numpy as np

from stp.game.numbers import Number, pinned_numbers
from stp.game.pack import MAX_NUMBER, MAX_WEIGHT, is_money
from stp.game.rules import Rules
from stp.game.tables import Ints, Longs
from stp.tuning.proportions import THRESHOLD_STEP, Rigour, Step, proportions
from stp.tuning.rounding import FINE, rounded

_HARDER_WHEN_HIGHER = ("threshold", "requires", "difficulty", "upkeep", "interest_percent", "cooldown")
_NOTCH = (16, 15)
"""One notch is a step of about 7%."""
_DRAFT_REACH = 4
"""How many times larger or smaller than its opening size a draft's effect may become."""


class Space:
    """A point in it is the size of every number, in hundredths. `origin` stands for the numbers of `rules`."""

    def __init__(self, rules: Rules, pins: Sequence[str] = (), draft_sizes: Longs | None = None) -> None:
        self.rules, self.is_draft = rules, draft_sizes is not None
        numbers, values = rules.numbers, rules.values.astype(np.int64)
        self.origin = np.abs(values) * FINE if draft_sizes is None else draft_sizes
        self.sign = np.where(values < 0, -1, 1)
        self.eases = np.array([_eases(number) for number in numbers]) * self.sign
        """1 where a larger size makes the game easier, -1 where it makes it harder."""
        self.free = np.array([_is_free(number) for number in numbers])
        self.free[list(pinned_numbers(numbers, pins))] = False
        self._least = np.array([FINE * (n.value != 0 and n.kind not in ("cooldown", "start")) for n in numbers])
        self._most = np.maximum([FINE * _largest(number) for number in numbers], self.origin)
        if self.is_draft:
            effects = np.array([number.kind == "effect" for number in numbers])
            self._least[effects] = np.maximum(self._least, self.origin // _DRAFT_REACH)[effects]
            self._most[effects] = np.minimum(self._most, self.origin * _DRAFT_REACH)[effects]
            thresholds = np.array([number.kind == "threshold" for number in numbers])
            self._least[thresholds] = np.minimum(self.origin, FINE * THRESHOLD_STEP)[thresholds]
        else:
            self._keep_money_in_proportion()
        wage = max(1, rules.tables.income[0], rules.tables.upkeep.max())
        self._first = np.array([FINE * (max(1, wage // 2) if is_money(n.path) else 1) for n in numbers])
        self._price, self._cost = _columns([(a, b) for a, b in _prices(rules) if self.free[a]], 2)
        self.free[self._price] = False
        self._steps = self._holding("designed" if self.is_draft else "kept")

    def _keep_money_in_proportion(self) -> None:
        """Money has no ceiling, and an absurd sum is often the quickest way into a band."""
        kinds = np.array([number.kind if is_money(number.path) else "" for number in self.rules.numbers])
        effects, regular = kinds == "effect", np.isin(kinds, ("income", "upkeep", "debt_limit"))
        sums = self.origin[regular & (self.origin > 0)]
        self._most[effects] = np.maximum(2 * self.origin[effects], self.origin[effects].max(initial=0))
        self._most[regular] = np.minimum(self._most[regular], 3 * sums.max())
        self._least[kinds == "income"] = np.minimum(self.origin, max(FINE, sums.min() // 2))[kinds == "income"]

    def loosened(self) -> "Space":
        """The same space, with ladders that need only rise."""
        loose = copy(self)
        loose._steps = self._holding("rising")
        return loose

    def _holding(self, rigour: Rigour) -> Step:
        steps = [step for step in proportions(self.rules, rigour) if step.holds(self.rules.values)]
        return Step(*_columns(steps, len(Step._fields)))

    def values(self, point: Longs) -> Ints:
        values = np.where(point == self.origin, self.rules.values, self.sign * rounded(point)).astype(np.int32)
        values[self._price] = -values[self._cost]
        return values

    def in_order(self, values: Ints) -> bool:
        """Whether the proportions that held at the origin still do."""
        return bool(np.all(self._steps.holds(values)))

    def eased(self, point: Longs, indices: Longs, notches: int) -> Longs:
        """These numbers made easier or, with negative notches, harder. A size of 0 can grow."""
        indices = indices[self.free[indices]]
        more, less = (1024 * side ** abs(notches) // _NOTCH[1] ** abs(notches) for side in _NOTCH)
        sizes, grows = point[indices], self.eases[indices] * notches > 0
        sizes = np.where(grows, np.where(sizes, sizes, self._first[indices]) * more // less, sizes * less // more)
        flattened = len(indices) > 1 and self.is_draft and (sizes > self._most[indices]).any()
        return point if flattened else self.sized(point, indices, sizes)

    def proposed(self, point: Longs, moves: Sequence[tuple[int, int]]) -> Longs:
        indices, values = _columns([move for move in moves if self.free[move[0]]], 2)
        return self.sized(point, indices, values * self.sign[indices] * FINE)

    def sized(self, point: Longs, indices: Longs, sizes: Longs) -> Longs:
        moved = point.copy()
        moved[indices] = np.minimum(np.maximum(sizes, self._least[indices]), self._most[indices])
        return moved


def _eases(number: Number) -> int:
    harder = number.kind in _HARDER_WHEN_HIGHER or (number.path == "debt" and number.kind in ("effect", "start"))
    return -1 if harder else 1


def _is_free(number: Number) -> bool:
    return number.is_quantity and number.kind != "pay_every" and (number.value != 0 or number.kind != "effect")


def _largest(number: Number) -> int:
    if is_money(number.path):
        return MAX_NUMBER
    return {"weight": MAX_WEIGHT, "effect": 30, "start": 50, "interest_percent": 25}.get(number.kind, 100)


def _prices(rules: Rules) -> Iterator[tuple[int, int]]:
    """An option that requires exactly the money it costs goes on doing so."""
    at = {number.keys: index for index, number in enumerate(rules.numbers)}
    for index, number in enumerate(rules.numbers):
        if number.kind == "requires" and number.path == "money":
            cost = at.get((*number.keys[:-2], "effects", "money"))
            if cost is not None and rules.values[cost] == -rules.values[index] < 0:
                yield index, cost


def _columns(rows: Sequence[tuple[int, ...]], width: int) -> Longs:
    return np.array(rows, np.int64).reshape(-1, width).T
