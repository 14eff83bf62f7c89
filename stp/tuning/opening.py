"""A draft's first numbers: its hints of size, scaled to the length of the game, and a plain economy."""

from collections.abc import Iterator
from itertools import accumulate
from math import isqrt

import numpy as np
from msgspec.structs import replace

from stp.game.numbers import Number
from stp.game.pack import Economy, Event, Pack, is_flag
from stp.game.policy import goal_of
from stp.game.rules import Rules, compile_rules
from stp.game.tables import MONEY, STANDING
from stp.tuning.rounding import FINE, next_round, round_down, round_number

START_STANDING, START_SKILL = 10, 5
_SEQUEL_WEIGHT = 30
_LONGEST_COOLDOWN = 8
_MONEY_UNIT = 5
_DEVOTED_GAIN = 150
"""What a player who cared for one stat alone would add to it in a game, were there no ceiling."""

Sizes = dict[str, int]
"""By address, in hundredths."""


def first_numbers(draft: Pack, lenient: bool) -> tuple[Pack, Sizes]:
    """The draft with every number set but the thresholds, and the sizes of those numbers before rounding.

    Lenient numbers are for a draft whose specialists pay for nearly everything that they want.
    """
    pack = replace(draft, events=[_scheduled(event, draft) for event in draft.events])
    hints = compile_rules(pack)
    scale = _Scale(hints, lenient)
    sizes = {number.address: size for number in hints.numbers if (size := scale.size(number)) is not None}
    values = [
        round_number(sizes[number.address]) * (-1 if number.value < 0 else 1)
        if number.address in sizes
        else number.value
        for number in hints.numbers
    ]
    sized = hints.using(np.array(values, np.int32))
    pack = _with_economy(sized)
    return _forgiving(pack) if lenient else pack, sizes


def _scheduled(event: Event, draft: Pack) -> Event:
    """The longest cooldown that leaves every turn a choice of events. A sequel comes soon after its cause."""
    stages = [stage for stage in draft.stages if event.belongs_to(stage)]
    open_events = min(sum(e.unconditional and not e.once and e.belongs_to(s) for e in draft.events) for s in stages)
    cooldown = min(open_events * 3 // 5, sum(stage.turns for stage in stages) - 2, _LONGEST_COOLDOWN)
    sequel = any(map(is_flag, event.requires))
    return replace(event, cooldown=max(cooldown, 0), weight=_SEQUEL_WEIGHT if sequel else event.weight)


class _Scale:
    """What one step of a hint is worth. Stakes rise from the first stage to the last."""

    def __init__(self, hints: Rules, lenient: bool) -> None:
        self._lenient = lenient
        self._pack = pack = hints.pack
        last = max(1, len(pack.stages) - 1)
        self._growth = [70 + 70 * at // last for at in range(len(pack.stages))]
        best = np.maximum(hints.gains.sum(axis=2).max(axis=1), 0)  # [event, path], doubled
        supply = sum(
            best[own].sum(axis=0) * stage.turns * growth // (2 * len(own))
            for stage, growth, own in zip(pack.stages, self._growth, _events_by_stage(pack), strict=True)
        )
        supplies = dict(zip(hints.paths, np.maximum(supply, 1).tolist(), strict=True))
        self._units = {"money": _MONEY_UNIT * FINE}
        for goal, most in (("standing", 6), ("skills", 5), ("relationships", 5)):
            richest = max((amount for path, amount in supplies.items() if goal_of(path) == goal), default=1)
            self._units[goal] = min(most * FINE, _DEVOTED_GAIN * FINE * 100 // richest)
        turns = list(accumulate(stage.turns for stage in pack.stages))
        self._progress = [
            (end - stage.turns // 2) * 100 // pack.turns for stage, end in zip(pack.stages, turns, strict=True)
        ]

    def size(self, number: Number) -> int | None:
        event = number.keys[1]
        if not isinstance(event, int) or number.keys[0] != "events" or not number.path or not number.is_quantity:
            return None
        stage = next(at for at, stage in enumerate(self._pack.stages) if self._pack.events[event].belongs_to(stage))
        hint, goal = abs(number.value), goal_of(number.path)
        if number.kind == "difficulty":
            return FINE * max(5, START_SKILL + self._progress[stage] * 2 // 5 + 10 * (min(hint, 3) - 2))
        if goal == "money":
            unit = self._units[goal] * (self._growth[stage] // 35) // 2
            costs = number.kind == "requires" or (number.value < 0) != (number.path == "debt")
            return hint * (unit * 3 // 5 if costs and self._lenient else unit)
        unit = self._units[goal] * self._growth[stage] // 100
        return hint * max(FINE, unit if number.value > 0 else unit * (2 - self._lenient) // 5)


def _events_by_stage(pack: Pack) -> Iterator[list[int]]:
    for stage in pack.stages:
        yield [index for index, event in enumerate(pack.events) if event.belongs_to(stage)] or [len(pack.events)]


def _with_economy(rules: Rules) -> Pack:
    """Upkeep keeps pace with the income of someone who is promoted on time, and takes what chance would bring in."""
    pack = rules.to_pack()
    pay_every, promotions = max(2, min(5, pack.turns // 8)), len(pack.ranks) - 1
    wage = 2 * _MONEY_UNIT * pay_every
    incomes = _rising(
        [
            wage * FINE * (promotions + rank + (rank > 0) * promotions // 2) // promotions
            for rank in range(promotions + 1)
        ]
    )
    options = np.array([len(event.options) for event in pack.events] + [1])
    windfall = rules.gains[..., MONEY].sum(axis=(1, 2)) * FINE * pay_every // (2 * options)
    last, upkeep = max(1, len(pack.stages) - 1), []
    for at, own in enumerate(_events_by_stage(pack)):
        due = FINE * (incomes[0] + (incomes[-1] * 2 // 3 - incomes[0]) * at // last)
        upkeep.append(due + min(max(int(windfall[own].sum()) // len(own), 0), due // 4))
    start = {"money": round_number(wage * FINE // 2), rules.paths[STANDING]: START_STANDING}
    start |= {f"skills.{skill}": START_SKILL for skill in pack.labels.skills}
    limit = round_number(_MONEY_UNIT * FINE * 6 * isqrt(pack.turns))
    return replace(
        pack,
        stages=[
            replace(s, upkeep=round_number(size)) for s, size in zip(pack.stages, accumulate(upkeep, max), strict=True)
        ],
        ranks=[replace(rank, income=income, requires={}) for rank, income in zip(pack.ranks, incomes, strict=True)],
        economy=Economy(start=start, pay_every=pay_every, interest_percent=10, debt_limit=limit),
    )


def _forgiving(pack: Pack) -> Pack:
    """Ruin threatens early, before the archetypes have drawn apart, and the first promotion ends the threat."""
    upkeep, first = pack.stages[0].upkeep, pack.ranks[0].income
    incomes = _rising([FINE * first, *(FINE * rank.income * 4 // 3 for rank in pack.ranks[1:])])
    return replace(
        pack,
        stages=[
            replace(stage, upkeep=round_number(FINE * upkeep * (11 + at) // 10)) for at, stage in enumerate(pack.stages)
        ],
        ranks=[replace(rank, income=income) for rank, income in zip(pack.ranks, incomes, strict=True)],
        economy=replace(pack.economy, debt_limit=round_number(FINE * pack.economy.debt_limit // 2)),
    )


def _rising(sizes: list[int]) -> list[int]:
    """Each from a fifth more than the last to twice as much."""

    def raised(last: int, size: int) -> int:
        return max(min(size, round_down(2 * last)), next_round((last * 6 - 1) // 5))

    return list(accumulate(map(round_number, sizes), raised))
