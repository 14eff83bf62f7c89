"""What makes a ladder look designed: incomes, upkeep and thresholds that rise, and by sensible steps."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np

from stp.game.rules import Rules

THRESHOLD_STEP = 5
Rigour = Literal["kept", "rising", "designed"]
"""A designer's own ladder is only kept from falling. A draft's is designed or, where that fails, at least rising."""


class Step(NamedTuple):
    """The number at `upper` is at least `percent` of the one at `lower`, plus `gap`. The fields may be arrays."""

    lower: Any
    upper: Any
    percent: Any = 100
    gap: Any = 0

    def holds(self, values: Any) -> Any:
        return 100 * (values[self.upper] - np.int64(self.gap)) >= values[self.lower] * np.int64(self.percent)


def proportions(rules: Rules, rigour: Rigour) -> Iterator[Step]:
    ladders: dict[str, list[int]] = defaultdict(list)
    for index, number in enumerate(rules.numbers):
        if number.kind in ("income", "upkeep"):
            ladders[number.kind].append(index)
        elif number.kind in ("start", "threshold"):
            ladders[number.path].append(index)
    for name, ladder in ladders.items():
        for lower, upper in pairwise(ladder):
            yield Step(lower, upper)
            if rigour != "kept" and name != "upkeep":
                yield Step(lower, upper, gap=1)
            if rigour == "designed" and name == "income":
                yield from (Step(lower, upper, 120), Step(upper, lower, 50))
            elif rigour == "designed":
                yield Step(upper, lower, 45) if name == "upkeep" else Step(lower, upper, gap=THRESHOLD_STEP)
    if rigour == "designed":  # Upkeep is felt even in the last rank, and is near the first wage.
        incomes, upkeep = ladders["income"], ladders["upkeep"]
        yield from (Step(incomes[-1], upkeep[-1], 60), Step(upkeep[0], incomes[0], 60), Step(incomes[0], upkeep[0], 70))
