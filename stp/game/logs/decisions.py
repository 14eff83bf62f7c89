"""What each logged choice was between, in the terms in which a `Policy` weighs options."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stp.game.games import follow
from stp.game.kernel import chance
from stp.game.logs.matching import Game, stacked
from stp.game.policy import ARCHETYPES, GOALS, Policy, goal_of
from stp.game.rules import Rules
from stp.game.tables import Longs

WEIGHTS = (*GOALS, "focus", "asked")
"""The fields of a Policy that price a point of gain."""

_ODDS = np.array([chance(lead, 0) for lead in range(-100, 101)], np.int64)
_PAST_LUCK = 3
"""Standard deviations by which a player must agree with an archetype more often than random play would."""


class Decisions(NamedTuple):
    """The choices that had an alternative."""

    game: Longs
    event: Longs
    choice: Longs
    offered: NDArray[np.bool_]
    """[decision, slot]"""
    gains: Longs
    """[decision, slot, weight]: expected, in ten-thousandths of a point."""


class Likeness(NamedTuple):
    archetype: str
    agreement: int
    """Percent of the choices that are the archetype's own. For `random`, that of the best of the others."""


def decisions(rules: Rules, games: Sequence[Game]) -> Decisions:
    """The kernel retraces each game from its ids. A check whose result was not logged is rolled anew."""
    told, layout = stacked(games), rules.layout
    seeds = [int(game.key[:8], 16) for game in games]
    traces = follow(rules, seeds, told.event, np.maximum(told.choice, 0), told.check)
    game, turn = np.nonzero(told.event >= 0)
    event, choice = told.event[game, turn].astype(np.int64), told.choice[game, turn].astype(np.int64)
    menu = np.where(told.offered > 0, told.offered, traces.offered)[game, turn]
    # Other luck may have ruined the retraced game before the logged one ended.
    menu = np.where(menu > 0, menu, layout.all_options[event]) | 1 << choice
    real = menu & menu - 1 > 0
    game, turn, event, choice, menu = (column[real] for column in (game, turn, event, choice, menu))

    check, first = layout.check_of[event], turn == 0
    skill = layout.check_skill[check]
    held = np.where(first[:, None], rules.tables.start[skill], traces.state[game[:, None], turn[:, None] - 1, skill])
    odds = _ODDS[np.clip(held - rules.tables.difficulty[check], -100, 100) + 100][..., None]
    points = _points(rules, event, np.where(first, 0, traces.rank[game, turn - 1]), traces.focus[game, turn])
    gains = points[:, :, 0] * (100 - odds) + points[:, :, 1] * odds
    return Decisions(game, event, choice, menu[:, None] >> np.arange(check.shape[1]) & 1 > 0, gains)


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
