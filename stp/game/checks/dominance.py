"""Finds options that nobody has a reason to take."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

import numpy as np

from stp.game.kernel import chance
from stp.game.pack import is_flag
from stp.game.rules import Rules
from stp.game.tables import DEBT, MONEY


class Pair(NamedTuple):
    event: int
    better: int
    worse: int


def rivals(rules: Rules) -> list[Pair]:
    """The pairs of which one could dominate the other, whatever sizes their effects are given."""
    layout, effect = rules.layout, rules.tables.effect
    stats = np.array([not is_flag(path) for path in rules.paths])
    pairs = []
    for event, each in enumerate(rules.pack.events):
        paths, signs = layout.effect_path[event], np.sign(effect[event])
        signs = np.where(paths == DEBT, -signs, signs) * stats[paths]  # debt is money lost
        paths = np.where(paths == DEBT, MONEY, paths)
        up = [set(paths[slot][signs[slot] > 0].tolist()) for slot in range(len(each.options))]
        down = [set(paths[slot][signs[slot] < 0].tolist()) for slot in range(len(each.options))]
        pairs += [
            Pair(event, one, other)
            for one, other in permutations(range(len(each.options)), 2)
            if up[other] - down[other] <= up[one] and down[one] - up[one] <= down[other]
        ]
    return pairs


def dominated(rules: Rules, pairs: Iterable[Pair]) -> list[Pair]:
    """Those whose first option is expected to do at least as well on every stat, at every level of skill."""
    stats = sum(not is_flag(path) for path in rules.paths)
    found = []
    for pair in pairs:
        one, other = (rules.gains[pair.event, slot, :, :stats] for slot in (pair.better, pair.worse))
        odds = np.array(_joint_odds(rules, pair))
        lead = 100 * (one[0] - other[0]) + odds @ np.array([one[1] - one[0], other[0] - other[1]])
        if lead.min() >= 0:
            found.append(pair)
    return found


def _joint_odds(rules: Rules, pair: Pair) -> list[tuple[int, int]]:
    """The two options' chances of success, at the corners of what a player's skills allow."""
    first, second = (rules.layout.check_of[pair.event, slot] for slot in (pair.better, pair.worse))
    levels = [(mine, theirs) for mine in (0, 100) for theirs in (0, 100)]
    if first and second and rules.layout.check_skill[first] == rules.layout.check_skill[second]:
        levels = [(level, level) for level in range(101)]
    one, other = (int(rules.tables.difficulty[check]) for check in (first, second))
    return [(chance(mine, one), chance(theirs, other)) for mine, theirs in levels]
