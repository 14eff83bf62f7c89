"""Numbers that a designer would write: 1 to 10, 12, 15, 20, 25 … 100, 110 … 200, 225 … 500, 550 … 1,000 and so on."""

import numpy as np
from numpy.typing import ArrayLike

from stp.game.tables import Longs

FINE = 100
"""The search holds sizes in hundredths, so that a group keeps its proportions through many small steps."""

_DECADE = [*range(100, 200, 10), *range(200, 500, 25), *range(500, 1000, 50)]
ROUND = np.array(
    [*range(11), 12, *range(15, 100, 5), *(step * 10**power for power in range(4) for step in _DECADE), 10**6], np.int64
)
_HALFWAY = (ROUND[:-1] + ROUND[1:]) * FINE // 2


def rounded(fine: ArrayLike) -> Longs:
    """The round number nearest to each size."""
    return ROUND[np.searchsorted(_HALFWAY, np.asarray(fine), side="right")]


def round_number(fine: int) -> int:
    return int(rounded(fine))


def round_down(number: int) -> int:
    return int(ROUND[np.searchsorted(ROUND, max(number, 0), side="right") - 1])


def next_round(number: int) -> int:
    return int(ROUND[np.searchsorted(ROUND, number, side="right")])
