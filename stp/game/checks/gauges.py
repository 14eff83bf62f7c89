"""Every figure that a check reads, with its band. The search steers by the same gauges."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isqrt

import numpy as np

from stp.game.checks import events
from stp.game.checks.cliffs import steepest
from stp.game.checks.dominance import dominated, rivals
from stp.game.checks.trial import Trial
from stp.game.pack import is_flag
from stp.game.policy import SPECIALISTS
from stp.game.rules import Rules
from stp.game.settings import Band, ChecksSettings
from stp.game.tables import STANDING
from stp.game.verdict import DEBTOR

WHOLE = 10_000
"""100%, in the hundredths of a percentage point that margins are counted in."""
_FAULT = 500
"""What one fault weighs, in those units."""
_NONE = Band(high=0)


@dataclass(frozen=True)
class Gauge:
    name: str
    """Its check's id, and after a dot what tells it from the check's other gauges."""
    measure: str
    band: Band
    read: Callable[[Trial], Fraction | int]
    """A share from 0 to 1, or a count of faults."""
    unit: str = "%"
    noise: int = 100
    """Its standard error, as a percentage of that of a plain share of games."""

    @property
    def check(self) -> str:
        return self.name.partition(".")[0]

    def level(self, value: Fraction | int) -> Fraction | int:
        return value * (WHOLE if self.unit else _FAULT)

    def edges(self, errors: int = 0) -> tuple[int, int]:
        """The band, drawn in by so many standard errors of 4,000 games. An open end is far away."""
        low, high, most = self.band.low * 100, self.band.high * 100, (self.band.high - self.band.low) * 40
        inset = [min(most, isqrt(edge * (WHOLE - edge) // 4000) * errors * self.noise // 100) for edge in (low, high)]
        return low + inset[0] if low else -2 * WHOLE, high - inset[1] if high < WHOLE else 2 * WHOLE


def top_rate(trial: Trial, player: str) -> Fraction:
    return Fraction(trial[player].top, trial.runs)


def specialists(trial: Trial) -> list[str]:
    """The most successful first."""
    return sorted(SPECIALISTS, key=lambda player: -trial[player].top)


def pace(trial: Trial) -> Fraction:
    planner = trial["planner"]
    turns = planner.counts.top_turn[planner.counts.top_turn > 0]
    return Fraction(int(turns.sum()), max(1, len(turns)) * trial.rules.pack.turns)


def ceilings(trial: Trial) -> dict[str, Fraction]:
    planner, paths = trial["planner"], trial.rules.paths
    turns, full = planner.turns, planner.counts.at_ceiling.tolist()
    return {paths[row]: Fraction(full[row], turns) for row in range(STANDING, len(paths)) if not is_flag(paths[row])}


class Gauges:
    """The gauges for one pack, whatever its numbers."""

    def __init__(self, rules: Rules, checks: ChecksSettings) -> None:
        self.checks, self.rivals, self.loose_flags = checks, rivals(rules), events.loose_flags(rules)

    @cached_property
    def all(self) -> list[Gauge]:
        checks = self.checks
        ways, upkeep, variety = checks.many_ways, checks.upkeep_bites, checks.variety
        nth = ("best", "second-best", "third-best", "weakest")[ways.specialists - 1]
        return [
            Gauge("valid", "empty turns, events with no option and loose flags", _NONE, self._faults, unit=""),
            Gauge("winnable", "the planner reaches the top", checks.winnable, lambda t: top_rate(t, "planner")),
            Gauge("no_walkover", "random play reaches the top", checks.no_walkover, lambda t: top_rate(t, "random")),
            Gauge("many_ways", f"the {nth} specialist reaches the top", Band(low=ways.low), self._nth_way),
            Gauge(
                "planning_pays",
                "the planner's lead over the best specialist",
                checks.planning_pays,
                _lead,
                " points",
                250,
            ),
            Gauge("upkeep_bites.random", "random play is ruined", upkeep.random, lambda t: _ruin_rate(t, "random")),
            Gauge("upkeep_bites.miser", "the miser is ruined", upkeep.miser, lambda t: _ruin_rate(t, "miser")),
            Gauge("no_debt_trap", "a miser who starts in debt gets clear", checks.no_debt_trap, _cleared),
            Gauge("pacing", "turns gone at the planner's last promotion", checks.pacing, pace, noise=40),
            Gauge(
                "no_dominated_option", "options that a sibling equals or beats in every way", _NONE, self._beaten, ""
            ),
            Gauge("no_cliff", "the most that a 10% change moves the planner", checks.no_cliff, self._cliff, " points"),
            Gauge(
                "variety.appears", "games that meet the rarest unconditional event", variety.appears, _rarest, noise=50
            ),
            Gauge("variety.share", "turns taken by the commonest event", variety.share, _commonest, noise=10),
            Gauge("variety.recurs", "events that can recur", variety.recurs, _recurring, noise=0),
            Gauge("variety.met", "events that no game met", _NONE, lambda t: len(events.never_met(t)), unit=""),
            Gauge(
                "live_stats", "the planner's turns with one stat at its ceiling", checks.live_stats, _fullest, noise=50
            ),
        ]

    def _faults(self, trial: Trial) -> int:
        return len(self.loose_flags) + len(events.locked_out(trial)) + bool(events.draws(trial)[-1])

    def _nth_way(self, trial: Trial) -> Fraction:
        return top_rate(trial, specialists(trial)[self.checks.many_ways.specialists - 1])

    def _beaten(self, trial: Trial) -> int:
        return len({(pair.event, pair.worse) for pair in dominated(trial.rules, self.rivals)})

    def _cliff(self, trial: Trial) -> Fraction:
        trial.swings = trial.swings or steepest(trial, Fraction(self.checks.no_cliff.high, 100))
        return max(map(abs, trial.swings.values()))


def _lead(trial: Trial) -> Fraction:
    return top_rate(trial, "planner") - top_rate(trial, specialists(trial)[0])


def _ruin_rate(trial: Trial, player: str) -> Fraction:
    return Fraction(trial[player].ruined, trial.runs)


def _cleared(trial: Trial) -> Fraction:
    return Fraction(int(np.count_nonzero(trial[DEBTOR].counts.least_debt == 0)), trial.runs)


def _rarest(trial: Trial) -> Fraction:
    return min(events.appearances(trial).values(), default=Fraction(1))


def _commonest(trial: Trial) -> Fraction:
    turns = events.draws(trial)
    return Fraction(int(turns[:-1].max()), int(turns.sum()))


def _recurring(trial: Trial) -> Fraction:
    return 1 - Fraction(len(events.one_offs(trial.rules)), len(trial.rules.pack.events))


def _fullest(trial: Trial) -> Fraction:
    return max(ceilings(trial).values())
