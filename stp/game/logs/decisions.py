"""What each logged choice was between, in the terms in which a `Policy` weighs options."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stp.game.concerns import CONCERNS, measures, watches
from stp.game.games import follow
from stp.game.kernel import chance
from stp.game.logs.matching import Game, stacked
from stp.game.policy import ARCHETYPES, GOALS, Policy, goal_of
from stp.game.rules import Rules
from stp.game.tables import MONEY, Ints, Longs

WEIGHTS = (*GOALS, "focus", "asked")
"""The fields of a Policy that price a point of gain."""

_ODDS = np.array([chance(lead, 0) for lead in range(-100, 101)], np.int64)
_PAST_LUCK = 3
"""Standard deviations by which a player must agree with an archetype more often than random play would."""


class Decisions(NamedTuple):
    """The choices that had an alternative."""

    game: Longs
    turn: Longs
    event: Longs
    choice: Longs
    offered: NDArray[np.bool_]
    """[decision, slot]"""
    gains: Longs
    """[decision, slot, weight]: expected, in ten-thousandths of a point."""
    rank: Longs
    state: Ints
    """[decision, path], before the choice."""
    odds: Longs
    """[decision, slot]"""


class Likeness(NamedTuple):
    archetype: str
    agreement: int
    """Percent of the choices that are the archetype's own. For `random`, that of the best of the others."""


def decisions(rules: Rules, games: Sequence[Game], luck: Longs | int = 0) -> Decisions:
    """The kernel retraces each game from its ids. A check whose result was not logged is rolled, by `luck`."""
    told, layout = stacked(games), rules.layout
    seeds = np.array([int(game.key[:7], 16) for game in games]) + luck
    traces = follow(rules, seeds, told.event, np.maximum(told.choice, 0), told.check)
    game, turn = np.nonzero(told.event >= 0)
    event, choice = told.event[game, turn].astype(np.int64), told.choice[game, turn].astype(np.int64)
    menu = np.where(told.offered > 0, told.offered, traces.offered)[game, turn]
    # Other luck may have ruined the retraced game before the logged one ended.
    menu = np.where(menu > 0, menu, layout.all_options[event]) | 1 << choice
    real = menu & menu - 1 > 0
    game, turn, event, choice, menu = (column[real] for column in (game, turn, event, choice, menu))

    check, first = layout.check_of[event], turn == 0
    state = np.where(first[:, None], rules.tables.start, traces.state[game, turn - 1])
    rank = np.where(first, 0, traces.rank[game, turn - 1])
    lead = np.take_along_axis(state, layout.check_skill[check], axis=1) - rules.tables.difficulty[check]
    odds = _ODDS[np.clip(lead, -100, 100) + 100]
    gains = _expected(_points(rules, event, rank, traces.focus[game, turn]), odds)
    offered = menu[:, None] >> np.arange(check.shape[1]) & 1 > 0
    return Decisions(game, turn, event, choice, offered, gains, rank, state, odds)


def concern_gains(rules: Rules, seen: Decisions) -> Longs:
    """[decision, slot, measure of each concern], in the units of `gains`."""
    gains = np.zeros((len(CONCERNS), *seen.offered.shape, 3), np.int64)
    for of_concern, concern in zip(gains, CONCERNS, strict=True):
        for path, below, first_rank, last_rank, least_money in watches(rules, concern):
            felt = (seen.state[:, path] < below) & (first_rank <= seen.rank) & (seen.rank <= last_rank)
            felt &= seen.state[:, MONEY] >= least_money
            of_concern[felt] += _expected(measures(rules, path)[seen.event[felt]], seen.odds[felt])
    return np.concatenate(gains, axis=-1)


def _expected(outcomes: Longs, odds: Longs) -> Longs:
    return outcomes[:, :, 0] * (100 - odds[..., None]) + outcomes[:, :, 1] * odds[..., None]


def goal_points(rules: Rules) -> Longs:
    """[event, slot, passed, goal]"""
    return rules.points @ np.array([[goal_of(path) == goal for goal in GOALS] for path in rules.paths], np.int64)


def _points(rules: Rules, event: Longs, rank: Longs, focus: Longs) -> Longs:
    """[decision, slot, passed, weight]"""
    layout, points = rules.layout, rules.points
    asked = points[..., layout.threshold_path] @ (
        layout.threshold_rank[:, None] == np.arange(len(rules.pack.ranks)) + 1
    )
    return np.concatenate(
        [goal_points(rules)[event], points[event, :, :, focus, None], asked[event, :, :, rank, None]], axis=-1
    )


def weights_of(policy: Policy) -> Longs:
    return np.array([getattr(policy, name) for name in WEIGHTS], np.int64)


def best_choices(seen: Decisions, policy: Policy) -> Longs:
    best: Longs = np.where(seen.offered, seen.gains @ weights_of(policy), -(2**62)).argmax(axis=1)
    return best


def nearest_archetypes(seen: Decisions, games: int) -> list[Likeness]:
    """For each game, the archetype that would most often have chosen the same."""
    names = [name for name, policy in ARCHETYPES.items() if policy.slip < 100]

    def by_game(values: NDArray[np.bool_] | Longs) -> Longs:
        return np.bincount(seen.game, values, games).astype(np.int64)

    agreed = np.array([by_game(best_choices(seen, ARCHETYPES[name]) == seen.choice) for name in names])
    luck = 1000 // seen.offered.sum(axis=1)
    lead, variance = 1000 * agreed.max(axis=0) - by_game(luck), by_game(luck * (1000 - luck))
    clear = (lead > 0) & (lead**2 >= _PAST_LUCK**2 * variance)
    percent = 100 * agreed.max(axis=0) // np.maximum(np.bincount(seen.game, minlength=games), 1)
    return [
        Likeness(names[best] if is_clear else "random", share)
        for best, is_clear, share in zip(agreed.argmax(axis=0).tolist(), clear.tolist(), percent.tolist(), strict=True)
    ]
