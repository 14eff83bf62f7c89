"""Turns logged games into the features that a player is fitted on, and fitted weights into a Policy for the kernel."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from stp.game.concerns import CONCERNS
from stp.game.logs.decisions import WEIGHTS, Decisions, concern_gains, decisions, goal_points
from stp.game.logs.matching import Game
from stp.game.pack import spine_paths
from stp.game.policy import Policy
from stp.game.rules import Rules
from stp.game.tables import Longs
from stp.tuning.exact import Floats, on_grid
from stp.tuning.logit import PARTS, Choices, Logit

_NEGLIGIBLE = 0.04
"""In logits. A concern with no weight costs the kernel nothing."""

Played = Sequence[tuple[Rules, Sequence[Game]]]
"""The games of each version of a pack, beside the present pack with that version's numbers."""


@dataclass(frozen=True)
class _Perceived(Rules):
    heed: int

    @cached_property
    def points(self) -> Longs:
        true = super().points
        blurred: Longs = (2 * self.heed * true + (100 - self.heed) * true.sum(axis=2, keepdims=True)) // 200
        return blurred


def perceived(rules: Rules, heed: int) -> Rules:
    """The same game to someone who gives the odds `heed` percent of their due. At 0 every check is a coin toss."""
    return rules if heed == 100 else _Perceived(*(getattr(rules, field.name) for field in fields(Rules)), heed)  # type: ignore[call-arg]


class Features:
    """In order: the gains that a Policy weighs, those of its concerns, and an option's looks."""

    def __init__(self, rules: Rules, played: Played, heed: int) -> None:
        self.rules, self.heed, self._looks = rules, heed, _looks(rules)
        self._played = [(perceived(then, heed), games) for then, games in played]
        self.games = sum(len(games) for _, games in played)
        self.seen, gains = self._retraced(np.zeros(self.games, np.int64))
        points = gains[self.seen.offered]
        self.scale = np.sqrt((points * points).sum(axis=0) / max(len(points), 1) + 0.01)
        self.cells, self.count = len(self._looks), len(self.scale) + self._looks.shape[1]

    @property
    def has_unlogged_checks(self) -> bool:
        event, choice, _, check = np.concatenate([game.turns for _, games in self._played for game in games]).T[:4]
        return bool(((event >= 0) & (self.rules.layout.check_of[event, choice] > 0) & (check < 0)).any())

    def choices(self, luck: Longs) -> Choices:
        """`luck` is by game. Each number rolls the unlogged checks another way."""
        seen, gains = self._retraced(luck)
        width = seen.offered.shape[1]
        cell = seen.event[:, None] * width + np.arange(width)
        features = on_grid(np.dstack([np.clip(gains / self.scale, -64, 64), self._looks[cell]]))
        return Choices(seen.game, seen.turn * PARTS // self.rules.pack.turns, cell, seen.choice, seen.offered, features)

    def policy(self, model: Logit, liking: Floats) -> Policy:
        felt = model.weights * (np.abs(model.weights) >= _NEGLIGIBLE)
        weights = np.rint(1000 * felt[: len(self.scale)] / self.scale).astype(np.int64).tolist()
        named, rest = dict(zip(WEIGHTS, weights, strict=False)), iter(weights[len(WEIGHTS) :])
        appeal = (self._looks @ model.weights[len(self.scale) :] + liking)[self.rules.slots]
        return Policy(
            **named,
            concerns={concern: (next(rest), next(rest), next(rest)) for concern in CONCERNS},
            preferences=dict(zip(self.rules.options, np.rint(1000 * appeal).astype(np.int64).tolist(), strict=True)),
            noise=1000,
            slips=tuple(round(100 * slip) for slip in model.slips.tolist()),
        )

    def _retraced(self, luck: Longs) -> tuple[Decisions, Floats]:
        parts, gains, first = [], [], 0
        for then, games in self._played:
            seen = decisions(then, games, luck[first : first + len(games)])
            parts.append(seen._replace(game=seen.game + first))
            gains.append(np.dstack([seen.gains, concern_gains(then, seen)]))
            first += len(games)
        return Decisions(*map(np.concatenate, zip(*parts, strict=True))), np.concatenate(gains) / 10**4


def _looks(rules: Rules) -> Floats:
    """[cell, feature]: what shows of an option without its numbers: pluses and minuses, its place, any check."""
    checks = rules.layout.check_of
    place = np.broadcast_to(np.arange(checks.shape[1]), checks.shape)
    shown = rules.points[:, :, 1, : len(spine_paths(rules.pack))]
    marks = np.sign(goal_points(rules)[:, :, 1]), (shown > 0).sum(axis=-1), (shown < 0).sum(axis=-1)
    return np.dstack([*marks, place == 0, place / 2, checks > 0]).reshape(checks.size, -1).astype(np.float64)
