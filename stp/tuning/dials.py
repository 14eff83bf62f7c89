"""Groups of numbers that move together, so that a step keeps their proportions."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from stp.game.numbers import Number
from stp.game.pack import Pack, is_money
from stp.game.policy import goal_of
from stp.game.tables import Longs
from stp.tuning.space import Space

Family = Literal["climb", "purse", "events"]
"""What a dial bears on most: promotion, money, or which events come."""


class Dial(NamedTuple):
    family: Family
    kind: str
    """A number's kind, with effects told apart as `gain` and `loss`."""
    path: str
    """A state path, a goal that stands for all of its paths, or empty for every path."""
    part: int | None
    """The stage or rank that it is confined to."""
    indices: Longs


def list_dials(space: Space) -> list[Dial]:
    rules = space.rules
    asked = {path for rank in rules.pack.ranks for path in rank.requires}
    groups = defaultdict(list)
    for index in np.flatnonzero(space.free).tolist():
        number = rules.numbers[index]
        for key in _groups(number, space.eases[index] > 0, rules.pack, asked):
            groups[key].append(index)
    distinct = {tuple(indices): key for key, indices in reversed(groups.items())}
    return [Dial(*key, np.array(indices, np.int64)) for indices, key in sorted(distinct.items())]


def _groups(number: Number, eases: bool, pack: Pack, asked: set[str]) -> Iterator[tuple[Family, str, str, int | None]]:
    kind, path = number.kind, number.path
    family: Family = "purse" if (is_money(path) and kind != "threshold") or kind == "interest_percent" else "climb"
    place = number.keys[1] if isinstance(number.keys[1], int) else None
    if kind == "effect" and place is not None:
        side = "gain" if eases else "loss"
        stage = next(at for at, stage in enumerate(pack.stages) if pack.events[place].belongs_to(stage))
        for scope in (path, goal_of(path)) if path in asked else (goal_of(path),):
            yield from ((family, side, scope, part) for part in (None, stage))
        if family == "climb" and eases:
            yield family, side, "", stage
    elif kind == "threshold" and place is not None:
        yield from ((family, kind, path, place), (family, kind, path, None), (family, kind, "", None))
        yield from ((family, "threshold onward", path, part) for part in range(1, place + 1))
    elif kind in ("income", "upkeep") and place is not None:
        yield family, kind, path, place
        yield from ((family, f"{kind} onward", path, part) for part in range(place + 1))
    elif kind in ("weight", "cooldown", "requires", "below"):
        yield "events", kind, "", None
    else:
        yield family, kind, path, None
