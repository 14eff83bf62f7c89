"""What the search minimises: how far each figure is from well inside its band, and the price of change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from stp.game.checks.cliffs import swing
from stp.game.checks.gauges import WHOLE, Gauges
from stp.game.checks.trial import Nudge, Trial
from stp.game.games import tally
from stp.game.tables import Ints, Longs
from stp.tuning.records import Goal
from stp.tuning.slopes import RHYTHM, gauge_miss, rhythm_miss
from stp.tuning.space import Space

Term = str | Nudge | Goal
"""A gauge by name, a cliff that is being watched, or an extra goal."""

_CHEAP_FIRST = ("no_dominated_option", "winnable", "pacing", "no_walkover", "upkeep_bites.random")
_DOUBLINGS = 4 << np.arange(20)
_WEIGHTS = {
    "pacing": 3,
    "upkeep_bites.random": 2,
    "upkeep_bites.miser": 3,
    "no_walkover": 2,
    "variety.share": 5,
    "no_dominated_option": 5,
}


@dataclass(frozen=True)
class Candidate:
    point: Longs
    trial: Trial
    misses: dict[Term, int]
    """Only those that are not 0. A gauge's is negative below its band."""
    loss: int


@dataclass
class Objective:
    space: Space
    gauges: Gauges
    runs: int
    first_seed: int
    errors: int
    """How many standard errors inside the bands to aim."""
    watched: Sequence[Nudge] = ()
    goals: Sequence[Goal] = ()
    price: int = 0
    """Of changing one number."""
    goal_weight: int = 50
    """What a miss of a goal counts for, as a percentage of a miss of a band."""
    _terms: dict[Term, Callable[[Trial], int]] = field(init=False)

    def __post_init__(self) -> None:
        gauges = {gauge.name: gauge for gauge in self.gauges.all}
        cliff = gauges.pop("no_cliff").edges(self.errors)[1]
        self._terms = {
            name: partial(gauge_miss, gauges[name], gauges[name].edges(self.errors), gauges=self.gauges)
            for name in (*_CHEAP_FIRST, *gauges)
        }
        if self.space.is_draft:
            self._terms[RHYTHM] = rhythm_miss
        self._terms |= {goal: partial(self._goal_miss, goal) for goal in self.goals}
        self._terms |= {nudge: partial(_cliff_miss, nudge, cliff) for nudge in self.watched}

    def _goal_miss(self, goal: Goal, trial: Trial) -> int:
        return -(-goal_miss(goal, trial) * self.goal_weight // 100)

    def evaluate(self, point: Longs) -> Candidate:
        candidate = self.challenge(point, None)
        assert candidate
        return candidate

    def challenge(self, point: Longs, holder: Candidate | None, aim: Term | None = None) -> Candidate | None:
        """None as soon as the point is sure to do no better than the holder, overall or on the term aimed at."""
        trial = Trial(self.space.rules.using(self.space.values(point)), self.runs, self.first_seed)
        loss, misses = self.price * change(self.space, trial.rules.values) // 100, {}
        first = [term for term in (aim, *holder.misses) if term is not None] if holder else []
        for term in dict.fromkeys([*first, *self._terms]):
            if miss := self._terms[term](trial):
                misses[term] = miss
                loss += pain(term, miss)
            if holder and (loss >= holder.loss or (term == aim and abs(miss) >= abs(holder.misses[term]))):
                return None
        return Candidate(point, trial, misses, loss)


def pain(term: Term, miss: int) -> int:
    """Steeper than linear, so that one large miss is traded for two small ones."""
    size = abs(miss) * (_WEIGHTS.get(term, 1) if isinstance(term, str) else 1)
    return size + size * size // 1000


def change(space: Space, values: Ints) -> int:
    """100 for each number that is changed, up to 100 for how much, and 100 for each doubling from fourfold on."""
    moved = np.flatnonzero(values != space.rules.values)
    now, then = np.abs(values[moved].astype(np.int64)), np.abs(space.rules.values[moved].astype(np.int64))
    less, more = np.minimum(now, then), np.maximum(now, then)
    doublings = np.searchsorted(_DOUBLINGS, more // np.maximum(less, 1), side="right") * (less > 0)
    return int((100 + 100 * (more - less) // more + 100 * doublings).sum())


def goal_miss(goal: Goal, trial: Trial) -> int:
    return goal.miss(tally(trial.rules, goal.policy, trial.runs, trial.first_seed))


def _cliff_miss(nudge: Nudge, limit: int, trial: Trial) -> int:
    return max(0, int(abs(swing(trial, nudge)) * WHOLE) - limit)
