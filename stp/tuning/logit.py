"""A model of one kind of player: a softmax over what the options offer, with slips to a random option."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from stp.game.tables import Longs
from stp.tuning.exact import Floats, exp, inverse, log, on_grid

PARTS = 6
"""People learn as they play, so each part of the game has its own rate of slips."""

_PRIOR_CHOICES = 4
"""The archetypes' rate of slips counts for as much as so many logged choices."""
_ARCHETYPE_SLIP = 0.15


@dataclass(frozen=True)
class Choices:
    game: Longs
    part: Longs
    """Which of the PARTS of its game."""
    cell: Longs
    """[choice, slot]: which option of the pack."""
    taken: Longs
    offered: NDArray[np.bool_]
    features: Floats
    """[choice, slot, feature], each of about unit spread, and on the grid."""

    def where(self, kept: NDArray[np.bool_]) -> "Choices":
        return Choices(*(getattr(self, column.name)[kept] for column in fields(self)))

    def of_taken(self, values: Floats) -> Floats:
        return values[np.arange(len(self.taken)), self.taken]

    @cached_property
    def by_luck(self) -> Floats:
        """[choice, slot]: the chances of a slip."""
        chances: Floats = self.offered / self.offered.sum(axis=1, keepdims=True)
        return chances


@dataclass(frozen=True)
class Logit:
    weights: Floats
    prior: Floats
    """Where the weights stay unless the choices say otherwise."""
    firmness: Floats
    """One over the prior's variance."""
    slips: Floats = field(default_factory=lambda: np.full(PARTS, _ARCHETYPE_SLIP))
    doubt: Floats = field(default_factory=lambda: np.zeros(0))
    """The variance of each weight, as of the last step."""

    def intended(self, choices: Choices, liking: Floats) -> Floats:
        """[choice, slot]: the chances when the player does not slip. `liking` is by cell."""
        worth = np.where(choices.offered, choices.features @ self.weights + liking[choices.cell], -np.inf)
        odds = exp(worth - worth.max(axis=1, keepdims=True)) * choices.offered
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances

    def log_chances(self, choices: Choices, liking: Floats) -> Floats:
        """Of each choice that was made."""
        slip = self.slips[choices.part, None]
        return log(choices.of_taken((1 - slip) * self.intended(choices, liking) + slip * choices.by_luck))

    def log_prior(self) -> float:
        away = self.weights - self.prior
        return -float((self.firmness * away * away).sum()) / 2

    def merit(self, choices: Choices, liking: Floats) -> float:
        return float(self.log_chances(choices, liking).sum()) + self.log_prior()

    def improved(self, choices: Choices, liking: Floats, steps: int) -> "Logit":
        """Fisher scoring, with each step halved until it helps."""
        best, merit = self, self.merit(choices, liking)
        for _ in range(steps):
            before = merit
            model, direction = best._direction(choices, liking)
            best = replace(best, doubt=model.doubt)
            for halvings in range(6):
                tried = replace(model, weights=on_grid(model.weights + direction / 2**halvings))
                if (found := tried.merit(choices, liking)) > merit:
                    best, merit = tried, found
                    break
            if merit - before < 0.02:
                break
        return best

    def sparer(self) -> "Logit":
        """Holds firmly at 0 the weights that the choices do not call for, and lets go of those that they do.

        Many features nearly repeat one another. Keeping the few that matter is what lets a fit foretell other numbers.
        """
        known = np.maximum(1 - self.firmness * self.doubt, 1e-3)
        firmness = np.clip(known / (self.weights * self.weights + 1e-6), 1 / 400, 1e4)
        return replace(self, prior=self.prior * 0, firmness=firmness)

    def liking_evidence(self, choices: Choices, liking: Floats) -> tuple[Floats, Floats]:
        """The slope of the log-likelihood along each cell's liking, and its curvature."""
        intended = self.intended(choices, liking)
        meant = choices.of_taken(self._meant(choices, intended))[:, None]
        surprise = (np.arange(intended.shape[1]) == choices.taken[:, None]) - intended
        cells = choices.cell.ravel()
        slope = np.bincount(cells, (meant * surprise).ravel(), len(liking))
        curvature = np.bincount(cells, (meant * intended * (1 - intended)).ravel(), len(liking))
        return slope.astype(np.float64), curvature.astype(np.float64)

    def _meant(self, choices: Choices, intended: Floats) -> Floats:
        """[choice, slot]: the chance that taking this option was no slip."""
        slip = self.slips[choices.part, None]
        deliberate = (1 - slip) * intended
        return deliberate / (deliberate + slip * choices.by_luck + ~choices.offered)

    def _direction(self, choices: Choices, liking: Floats) -> tuple["Logit", Floats]:
        intended = self.intended(choices, liking)
        slips, deliberate, lucky = self.slips, choices.of_taken(intended), choices.of_taken(choices.by_luck)
        made = np.bincount(choices.part, minlength=PARTS) + _PRIOR_CHOICES
        for _ in range(12):
            slip = slips[choices.part]
            slipped = np.bincount(choices.part, slip * lucky / (slip * lucky + (1 - slip) * deliberate), PARTS)
            slips = (slipped + _PRIOR_CHOICES * _ARCHETYPE_SLIP) / made
        model = replace(self, slips=slips)
        meant = model._meant(choices, intended)
        apart = choices.features - (intended[..., None] * choices.features).sum(axis=1, keepdims=True)
        slope = choices.of_taken(meant[..., None] * apart).sum(axis=0) - self.firmness * (self.weights - self.prior)
        spread = np.sqrt((1 - slips[choices.part, None]) * intended * meant)
        rows = on_grid(spread[..., None] * apart).reshape(-1, len(slope))
        covariance = inverse(rows.T @ rows + np.diag(self.firmness))
        return replace(model, doubt=covariance.diagonal()), (covariance * slope).sum(axis=1)
