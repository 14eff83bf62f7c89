"""Fits simulated players to what real ones did: a few kinds of player, who share their likes among the options."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import Struct

from stp.game.logs.decisions import WEIGHTS, nearest_archetypes, weights_of
from stp.game.policy import ARCHETYPES, Policy
from stp.game.rules import Rules
from stp.tuning.exact import Floats, on_grid
from stp.tuning.features import Features, Played
from stp.tuning.logit import Choices, Logit

MOST_KINDS = 4

_WORTH_A_KIND = 55.0
"""The log-likelihood that one more kind must add. Parting players who are all alike adds about half of it."""
_THIN = 5
"""A kind with fewer games goes on leaning on its archetype."""
_LEANING = 1.5
"""The spread, in logits, of an archetype's worths where it stands as a prior."""
_GAIN_FIRMNESS, _OTHER_FIRMNESS = 1 / 16, 1 / 4
_RETRACED_GAMES = 720
"""How many games are retraced, in all, to guess how the unlogged checks went."""


class Kind(Struct, frozen=True):
    archetype: str
    """The one that it leans on."""
    games: int
    policy: Policy
    heed: int
    """For `perceived`."""


@dataclass(frozen=True)
class _Group:
    members: frozenset[int]
    archetype: str
    model: Logit


def fit_players(rules: Rules, played: Played) -> list[Kind]:
    fits = [_Fit(Features(rules, played, heed)) for heed in (100, 50, 0)]
    starts = [(fit, [fit.group(frozenset(range(fit.games)))]) for fit in fits]
    fit, groups = max(starts, key=lambda start: start[0].merit(start[1]))
    features = fit.features
    while len(groups) < MOST_KINDS and (more := fit.one_more(groups)):
        groups = more
    groups = fit.refined(groups, 12)
    if features.has_unlogged_checks:
        fit.guess_checks(groups)
    groups = fit.refined(groups, 12)
    return [Kind(g.archetype, len(g.members), features.policy(g.model, fit.liking), features.heed) for g in groups]


class _Fit:
    def __init__(self, features: Features) -> None:
        self.features, self.games = features, features.games
        self.nearest = [likeness.archetype for likeness in nearest_archetypes(features.seen, self.games)]
        self.choices = features.choices(np.zeros(self.games, np.int64))
        self.liking, self.liking_variance = np.zeros(features.cells), 0.05

    def of(self, members: frozenset[int]) -> Choices:
        return self.choices.where(np.isin(self.choices.game, list(members)))

    def group(self, members: frozenset[int]) -> _Group:
        votes = Counter(self.nearest[game] for game in members)
        archetype = max(ARCHETYPES, key=lambda name: votes[name])
        leaning = weights_of(ARCHETYPES[archetype]) * self.features.scale[: len(WEIGHTS)]
        leaning *= _LEANING / max(float(np.sqrt((leaning * leaning).sum())), 1.0)
        prior = on_grid(np.append(leaning, np.zeros(self.features.count - len(WEIGHTS))))
        firmness = np.where(np.arange(len(prior)) < len(WEIGHTS), _GAIN_FIRMNESS, _OTHER_FIRMNESS)
        return _Group(members, archetype, Logit(prior, prior, firmness).improved(self.of(members), self.liking, 15))

    def by_game(self, group: _Group, choices: Choices) -> Floats:
        return np.bincount(choices.game, group.model.log_chances(choices, self.liking), self.games).astype(np.float64)

    def likelihoods(self, groups: Sequence[_Group], choices: Choices) -> Floats:
        """The log-likelihood of each game under its own kind."""
        found = np.zeros(self.games)
        for group in groups:
            found[list(group.members)] = self.by_game(group, choices)[list(group.members)]
        return found

    def merit(self, groups: Sequence[_Group]) -> float:
        """Naming each game's kind costs something too."""
        priors = np.array([group.model.log_prior() - _WORTH_A_KIND for group in groups])
        named = self.games - max(len(group.members) for group in groups)
        return float(self.likelihoods(groups, self.choices).sum() + priors.sum()) - 0.7 * named

    def one_more(self, groups: list[_Group]) -> list[_Group]:
        """The best of several ways to part some players from the rest, or nothing if none is worth it."""
        made = np.maximum(np.bincount(self.choices.game, minlength=self.games), 1)
        worst = np.argsort(self.likelihoods(groups, self.choices) / made, kind="stable")[: max(2, self.games // 5)]
        parts = [frozenset(np.flatnonzero(np.array(self.nearest) == name).tolist()) for name in ARCHETYPES]
        parts = [part for part in (*parts, frozenset(worst.tolist())) if 0 < len(part) < self.games]
        best = max((self.settled([*groups, self.group(part)]) for part in parts), key=self.merit, default=groups)
        return best if len(best) > len(groups) and self.merit(best) > self.merit(groups) else []

    def settled(self, groups: list[_Group]) -> list[_Group]:
        """Each game goes to the kind that explains it best, and each kind is fitted to its games, in turns."""
        for _ in range(3):
            best = np.argmax([self.by_game(group, self.choices) for group in groups], axis=0)
            parts = [frozenset(np.flatnonzero(best == index).tolist()) for index in range(len(groups))]
            pairs = zip(groups, parts, strict=True)
            groups = [group if part == group.members else self.group(part) for group, part in pairs if part]
        return groups

    def guess_checks(self, groups: Sequence[_Group]) -> None:
        """Of several rolls of a game's unlogged checks, keeps the one after which its choices make most sense."""
        lucks = range(min(max(_RETRACED_GAMES // self.games, 1), 24))
        tried = [self.likelihoods(groups, self.features.choices(np.full(self.games, luck))) for luck in lucks]
        self.choices = self.features.choices(np.argmax(tried, axis=0))

    def refined(self, groups: list[_Group], rounds: int) -> list[_Group]:
        """Drops the weights that do nothing, and finds likes for single options as far as the logs show any."""
        choices = [self.of(group.members) for group in groups]
        for _ in range(rounds):
            evidence = [g.model.liking_evidence(own, self.liking) for g, own in zip(groups, choices, strict=True)]
            slope, curvature = np.sum(evidence, axis=0)
            firmness = curvature + 1 / self.liking_variance
            self.liking = self.liking + np.clip(0.6 * (slope - self.liking / self.liking_variance) / firmness, -1, 1)
            known = 0.8 * float((curvature / firmness).sum())  # An event's likes sum to nothing, so one is not free.
            self.liking_variance = min(max(float((self.liking * self.liking).sum()) / max(known, 0.01), 0.01), 9.0)
            models = [group.model.sparer() if len(group.members) >= _THIN else group.model for group in groups]
            groups = [
                replace(group, model=model.improved(own, self.liking, 1))
                for group, model, own in zip(groups, models, choices, strict=True)
            ]
        return groups
