"""Says why each number was changed, by putting it back and seeing what happens."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from stp.game.checks.conformance import CHECK_SEEDS
from stp.game.checks.gauges import Gauges
from stp.game.rules import Rules
from stp.game.settings import ChecksSettings
from stp.tuning.crowd import crowd_tally
from stp.tuning.fit import Kind
from stp.tuning.gaps import Gap
from stp.tuning.loss import Objective
from stp.tuning.space import Space

_RUNS = 1024
_MARGIN = 7
"""Standard errors inside its band at which a check stops being a reason."""


class Reasoned(Struct, frozen=True):
    address: str
    before: int
    after: int
    reason: str


def give_reasons(
    before: Rules, after: Rules, kinds: Sequence[Kind], gaps: Sequence[Gap], checks: ChecksSettings
) -> list[Reasoned]:
    gap_of = {index: gap for gap in gaps for index in gap.values}
    judge = _Judge(before, after, kinds, checks)
    return [
        Reasoned(
            before.numbers[index].address,
            int(before.values[index]),
            int(after.values[index]),
            _gap_reason(gap_of[index]) if index in gap_of else judge.reason(index),
        )
        for index in np.flatnonzero(before.values != after.values).tolist()
    ]


def _gap_reason(gap: Gap) -> str:
    favourite, neglected = gap.favourite, gap.neglected
    return (
        f"narrows the gap between {favourite.option}, taken {favourite.taken} times in {favourite.offered}, "
        f"and {neglected.option}, taken {neglected.taken} in {neglected.offered}"
    )


class _Judge:
    def __init__(self, before: Rules, after: Rules, kinds: Sequence[Kind], checks: ChecksSettings) -> None:
        self._before, self._after, self._kinds, self._gauges = before, after, kinds, Gauges(after, checks)
        self._top, self._strain = self._top_of(after), self._strain_of(after)
        self._way = 1 if self._top >= self._top_of(before) else -1

    def reason(self, index: int) -> str:
        values = self._after.values.copy()
        values[index] = self._before.values[index]
        without = self._after.using(values)
        points = round(100 * (self._top - self._top_of(without)) / _RUNS)
        if points * self._way > 0:
            verb = "raises" if points > 0 else "lowers"
            return f"{verb} your players' top rate by {abs(points)} point{'s' * (abs(points) > 1)}"
        strain = {gauge: miss - self._strain.get(gauge, 0) for gauge, miss in self._strain_of(without).items()}
        if strain and strain[worst := max(strain, key=strain.__getitem__)] > 0:
            return f"holds the check {worst.partition('.')[0]} inside its band"
        return "does little alone; it goes with the other changes"

    def _top_of(self, rules: Rules) -> int:
        return crowd_tally(rules, self._kinds, _RUNS, CHECK_SEEDS).top

    def _strain_of(self, rules: Rules) -> dict[str, int]:
        space = Space(rules)
        misses = Objective(space, self._gauges, _RUNS, CHECK_SEEDS, _MARGIN).evaluate(space.origin).misses
        return {str(gauge): abs(miss) for gauge, miss in misses.items()}
