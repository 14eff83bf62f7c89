"""The arrays that the kernel reads and writes.

Every event has the same number of option slots, and every outcome the same number of effects, so that no loop's length
depends on chance. One more event than the pack has stands for a quiet turn. Arrays that index others are unsigned,
which spares numba a test for negative indices.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Indices = NDArray[np.uint32]

LANES = 256
"""Games played side by side."""
BLOCK = 4
"""Option slots and effects come in multiples of this, so that the loops over them unroll."""
MONEY, DEBT, STANDING = 0, 1, 2
ENDINGS = ("ruin", "got_by", "top", "unfinished")
RUIN, GOT_BY, TOP, UNFINISHED = range(4)
EVENT_SHUT = 1 << 16
"""Beside one bit for each locked option: the event's own conditions fail."""


class Layout(NamedTuple):
    """What stays the same when a pack's numbers change."""

    low: Ints  # [path]
    high: Ints  # [path]
    stage_of: Indices  # [turn - 1]
    stage_first: Indices  # [stage], into stage_events
    stage_events: Indices
    once: Ints  # [event]
    all_options: Ints  # [event], a bit for each
    condition_first: Indices  # [event], into the conditions
    condition_path: Indices
    condition_below: Ints
    condition_shuts: Ints
    check_first: Indices  # [event], into the checks; check 0 is "none" and always passes
    check_skill: Indices
    check_of: Indices  # [event, slot]
    effect_path: Indices  # [event, slot, passed, effect]
    threshold_rank: Ints
    threshold_path: Indices
    menu: Indices  # [offered bits]: how many, then which slots


class Values(NamedTuple):
    start: Ints  # [path]
    weight: Ints  # [event]
    cooldown: Ints  # [event]
    condition: Ints
    difficulty: Ints  # [check]
    effect: Ints  # [event, slot, passed, effect]
    threshold: Ints
    income: Ints  # [rank]
    upkeep: Ints  # [stage]
    pay_every: int
    interest_percent: int
    debt_limit: int


class Player(NamedTuple):
    worth: Longs  # [focus, event, slot, 2]: on failure, and more for each percent of chance
    noise: Longs  # [256], or empty
    slip: Ints  # [turn - 1]
    watch: Longs  # [watch, (path, below, first rank, last rank, least money)], or empty
    urge: Longs  # [watch, event, slot, 2]: more worth while the watch holds
    script: Ints  # [game, turn - 1, (choice, event, passed)], or empty; a negative event or check is left to chance


class Table(NamedTuple):
    """The games in play. The last axis is the lane."""

    key: Indices
    playing: Ints
    state: Ints  # [path]
    rank: Ints
    ready: Ints  # [event]: the first turn on which it can be drawn
    seen: Ints  # [event]
    shut: Ints  # [event]
    running_weight: Ints  # [place in the stage + 1]
    odds: Ints  # [check]
    scratch: Ints
    luck: Ints  # the roll for this turn's check
    focus: Indices  # a threshold, or after those the debt at each rank
    event: Indices
    offered: Indices
    choice: Indices
    passed: Indices
    cell: Indices
    best: Longs
    felt: Indices  # [lane, place]: the watches that hold


class Counts(NamedTuple):
    ending: Ints  # [game]
    turns: Ints  # [game], completed
    top_turn: Ints  # [game], or 0
    rank: Ints  # [game], at the end
    least_debt: Ints  # [game], after any turn
    final: Ints  # [path, game]
    appeared: Longs  # [event]: games that drew it
    menus: Longs  # [event, offered bits]
    taken: Longs  # [event, slot, passed]
    locked_out: Longs  # [event]: turns on which it lacked only an available option
    at_ceiling: Longs  # [path]: turns
    at_rank: Longs  # [rank]: turns ended at it or above


class Record(NamedTuple):
    """Every turn of every game, or empty."""

    turn: Ints  # [game, turn - 1, (event, times seen before, offered, choice, passed, rank, focus)]
    state: Ints  # [game, turn - 1, path]
