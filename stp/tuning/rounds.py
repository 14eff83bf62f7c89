"""A search's rounds: climb on some games, then verify on fresh ones.

The order of the rounds does not depend on the budget, and each ends in the checks that `stp check` runs. So a larger
budget sees every verdict that a smaller one does, and the best is kept.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from tqdm import tqdm

from stp.game.checks.conformance import CHECK_SEEDS, fresh_trial, judge
from stp.game.checks.gauges import Gauges
from stp.game.checks.trial import Nudge
from stp.game.rules import Rules
from stp.game.settings import ChecksSettings
from stp.game.tables import Longs
from stp.game.verdict import SAFE_SCORE, Verdict
from stp.tuning.loss import Objective, change, goal_miss
from stp.tuning.records import Goal
from stp.tuning.settings import SearchSettings
from stp.tuning.space import Space

_WATCHED = 6
_STALE_ROUNDS = 4
_OFTEN_BEYOND_NUMBERS = {"valid", "no_dominated_option", "variety"}


@dataclass
class Line:
    """One line of descent: the point reached, and the cliffs met on the way."""

    space: Space
    gauges: Gauges
    point: Longs
    watched: list[Nudge] = field(default_factory=list)
    loss: int = 0
    rounds: int = 0
    safe_rounds: int = 0


@dataclass(frozen=True)
class Verified:
    rules: Rules
    verdict: Verdict
    missed: dict[str, int]
    change: int

    @property
    def safe(self) -> bool:
        return self.verdict.score >= SAFE_SCORE


class Work:
    """The chance, the count of evaluations and the progress bar of one search."""

    def __init__(self, checks: ChecksSettings, seed: int, goals: Sequence[Goal] = ()) -> None:
        self.checks, self.goals, self.rng = checks, goals, Random(seed)
        self.spent, self.was_safe, self.interrupted = 0, False, False
        self._climbing: Line | None = None
        self._bar = tqdm(desc="Searching for numbers", unit=" candidates", disable=None, leave=False, delay=0.5)

    def spend(self, evaluations: int) -> None:
        self.spent += evaluations
        self._bar.update(evaluations)

    def first_seed(self) -> int:
        return self.rng.randrange(CHECK_SEEDS - 10**6)

    def objective(self, line: Line, runs: int, errors: int) -> Objective:
        self._climbing = line
        return Objective(line.space, line.gauges, runs, self.first_seed(), errors, line.watched, self.goals)

    def verify(self, line: Line) -> Verified:
        """Also has the line watch, from now on, the cliffs that come near the limit."""
        rules = line.space.rules.using(line.space.values(line.point))
        trial = fresh_trial(rules, self.checks)
        verdict = judge(trial, line.gauges)
        steep = [
            nudge for nudge, swing in trial.swings.items() if abs(swing) > Fraction(self.checks.no_cliff.high, 140)
        ]
        line.watched = list(dict.fromkeys([*steep, *line.watched]))[:_WATCHED]
        missed = {goal.name: miss for goal in self.goals if (miss := goal_miss(goal, trial))}
        self.spend(1)
        self.was_safe |= verdict.score >= SAFE_SCORE
        return Verified(rules, verdict, missed, change(line.space, rules.values))

    def best_of(
        self, rounds: Iterator[Verified], merit: Callable[[Verified], tuple[float, ...]], search: SearchSettings
    ) -> Verified:
        """Runs rounds until the budget is spent, the best is good enough, or Ctrl-C."""
        kept: list[Verified] = []
        stale = 0
        try:
            for found in rounds:
                kept, stale = ([found], 0) if not kept or merit(found) > merit(kept[0]) else (kept, stale + 1)
                if self.spent >= _allowance(kept[0], stale, search):
                    break
                self._bar.set_postfix_str(f"best score {kept[0].verdict.score:.0f}", refresh=False)
        except KeyboardInterrupt:
            if self._climbing is None:
                raise
            self.interrupted = True
            kept.append(self.verify(self._climbing))
        finally:
            self._bar.close()
        return max(kept, key=merit)


def _allowance(best: Verified, stale: int, search: SearchSettings) -> int:
    """Less once safely viable, or when long unimproved and failing nothing or only what numbers seldom cause."""
    failed = {check.id for check in best.verdict.failed}
    if (best.safe and not best.missed) or (stale >= _STALE_ROUNDS and not failed):
        return search.polish
    return search.evaluations // (3 if stale >= _STALE_ROUNDS and failed <= _OFTEN_BEYOND_NUMBERS else 1)
