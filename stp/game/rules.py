"""Turns a pack into the kernel's tables, once, so that trying other numbers costs only a few array look-ups."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import numpy as np

from stp.game.numbers import Keys, Number, list_numbers, with_values
from stp.game.pack import Pack, path_range, state_paths
from stp.game.tables import BLOCK, DEBT, EVENT_SHUT, MONEY, Indices, Ints, Layout, Longs, Values

NOTHING = -1
"""In place of a number's index: a zero."""


@dataclass(frozen=True)
class Rules:
    """A pack ready to be played, with `values` in place of its own numbers."""

    pack: Pack
    paths: list[str]
    numbers: list[Number]
    values: Ints
    options: list[tuple[str, str]]
    """Event id and option id of every option, in file order."""
    first_option: list[int]
    """Where each event's options start in `options`."""
    slots: Indices
    """Where each of `options` is among the kernel's event-by-slot cells."""
    layout: Layout
    sources: Values
    """For each cell of the kernel's values, the index of the number that fills it."""

    def using(self, values: Ints) -> "Rules":
        return replace(self, values=values)

    def in_debt(self, debt: int) -> "Rules":
        """The same rules for a player who starts with no money and this debt."""
        start = self.tables.start.copy()
        start[MONEY], start[DEBT] = 0, debt
        rules = replace(self)
        vars(rules).update(tables=self.tables._replace(start=start), points=self.points)
        return rules

    def to_pack(self) -> Pack:
        return with_values(self.pack, self.values.tolist())

    @cached_property
    def tables(self) -> Values:
        padded, sources = np.append(self.values, np.int32(0)), self.sources
        start = np.minimum(np.maximum(padded[sources.start], self.layout.low), self.layout.high)
        start[MONEY] = padded[sources.start[MONEY]]
        return Values(
            start, padded[sources.weight], padded[sources.cooldown], padded[sources.condition],
            padded[sources.difficulty], padded[sources.effect], padded[sources.threshold], padded[sources.income],
            padded[sources.upkeep], int(padded[sources.pay_every]), int(padded[sources.interest_percent]),
            int(padded[sources.debt_limit]),
        )  # fmt: skip

    @cached_property
    def gains(self) -> Longs:
        """[event, slot, passed, path]: what each outcome adds, with debt counted as money lost."""
        paths, width = self.layout.effect_path, len(self.paths)
        gains = np.zeros((*paths.shape[:3], width), np.int64)
        cells = paths + np.arange(0, gains.size, width).reshape(*paths.shape[:3], 1)
        np.add.at(gains.reshape(-1), cells.ravel(), self.tables.effect.ravel().astype(np.int64))
        gains[..., MONEY] -= gains[..., DEBT]
        gains[..., DEBT] = 0
        return gains

    @cached_property
    def points(self) -> Longs:
        """`gains` in hundredths of a point."""
        points = self.gains * 100
        points[..., MONEY] = np.clip(points[..., MONEY] * 100 // self.tables.debt_limit, -(10**5), 10**5)
        return points


def compile_rules(pack: Pack) -> Rules:
    paths, numbers = state_paths(pack), list_numbers(pack)
    row = {path: index for index, path in enumerate(paths)}
    at = {number.keys: index for index, number in enumerate(numbers)}
    under: dict[Keys, list[int]] = defaultdict(list)
    for index, number in enumerate(numbers):
        under[number.keys[:-1]].append(index)
    rows = np.array([row.get(number.path, 0) for number in numbers] + [0], np.uint32)

    events, most = range(len(pack.events)), max(len(event.options) for event in pack.events)
    width = _blocks(most)
    cells = [(event, slot) for event in events for slot in range(len(pack.events[event].options))]
    conditions = [_conditions(under, event, len(pack.events[event].options)) for event in events]
    condition = _ints(index for of_event in conditions for index, _ in of_event)
    checked = [(event, slot) for event, slot in cells if pack.events[event].options[slot].check]
    difficulty = _ints([NOTHING] + [at["events", e, "options", s, "check", "difficulty"] for e, s in checked])
    check_of = np.zeros((len(events) + 1, width), np.uint32)
    for check, cell in enumerate(checked, 1):
        check_of[cell] = check
    effect = _effects(under, cells, check_of.shape)
    ranks = [(rank, index) for rank in range(1, len(pack.ranks)) for index in under["ranks", rank, "requires"]]
    threshold = _ints(index for _, index in ranks)
    staged = [[*(e for e in events if pack.events[e].belongs_to(stage)), len(events)] for stage in pack.stages]

    layout = Layout(
        low=_ints(path_range(path)[0] for path in paths),
        high=_ints(path_range(path)[1] for path in paths),
        stage_of=_indices(index for index, stage in enumerate(pack.stages) for _ in range(stage.turns)),
        stage_first=_indices(accumulate(map(len, staged), initial=0)),
        stage_events=_indices(event for of_stage in staged for event in of_stage),
        once=_ints([event.once for event in pack.events] + [False]),
        all_options=_ints([2 ** len(event.options) - 1 for event in pack.events] + [1]),
        condition_first=_indices(accumulate(map(len, conditions), initial=0)),
        condition_path=rows[condition],
        condition_below=_ints(numbers[index].kind == "below" for index in condition),
        condition_shuts=_ints(bits for of_event in conditions for _, bits in of_event),
        check_first=_indices(accumulate(np.count_nonzero(check_of, axis=1), initial=1)),
        check_skill=rows[difficulty],
        check_of=check_of,
        effect_path=rows[effect],
        threshold_rank=_ints(rank for rank, _ in ranks),
        threshold_path=rows[threshold],
        menu=_menus(most),
    )
    sources = Values(
        start=_ints(at.get(("economy", "start", path), NOTHING) for path in paths),
        weight=_ints([at["events", event, "weight"] for event in events] + [NOTHING]),
        cooldown=_ints([at["events", event, "cooldown"] for event in events] + [NOTHING]),
        condition=condition,
        difficulty=difficulty,
        effect=effect,
        threshold=threshold,
        income=_ints(at["ranks", rank, "income"] for rank in range(len(pack.ranks))),
        upkeep=_ints(at["stages", stage, "upkeep"] for stage in range(len(pack.stages))),
        pay_every=at["economy", "pay_every"],
        interest_percent=at["economy", "interest_percent"],
        debt_limit=at["economy", "debt_limit"],
    )
    return Rules(
        pack=pack,
        paths=paths,
        numbers=numbers,
        values=_ints(number.value for number in numbers),
        options=[(event.id, option.id) for event in pack.events for option in event.options],
        first_option=list(accumulate((len(event.options) for event in pack.events), initial=0)),
        slots=_indices(event * width + slot for event, slot in cells),
        layout=layout,
        sources=sources,
    )


def _conditions(under: dict[Keys, list[int]], event: int, options: int) -> list[tuple[int, int]]:
    """Each condition of an event and of its options: the number's index, and the bit that it shuts when it fails."""
    holders: list[tuple[Keys, int]] = [(("events", event), EVENT_SHUT)]
    holders += [(("events", event, "options", slot), 1 << slot) for slot in range(options)]
    return [(index, bit) for keys, bit in holders for key in ("requires", "below") for index in under[*keys, key]]


def _effects(under: dict[Keys, list[int]], cells: list[tuple[int, int]], shape: tuple[int, ...]) -> Ints:
    outcomes = {}
    for event, slot in cells:
        keys = ("events", event, "options", slot)
        for passed, side in enumerate(("failure", "success")):
            outcomes[event, slot, passed] = under[*keys, "effects"] + under[*keys, "check", side, "effects"]
    effect = np.full((*shape, 2, _blocks(max(map(len, outcomes.values())))), NOTHING, np.int32)
    for cell, indices in outcomes.items():
        effect[cell][: len(indices)] = indices
    return effect


def _blocks(count: int) -> int:
    return -(-max(count, 1) // BLOCK) * BLOCK


def _menus(width: int) -> Indices:
    menu = np.zeros((2**width, width + 1), np.uint32)
    for bits in range(2**width):
        slots = [slot for slot in range(width) if bits >> slot & 1]
        menu[bits, : len(slots) + 1] = [len(slots), *slots]
    return menu


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int32)


def _indices(values: Iterable[int]) -> Indices:
    return np.fromiter(values, np.uint32)
