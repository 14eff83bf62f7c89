"""Finds single numbers on which the planner's fortunes hang."""

from fractions import Fraction

import numpy as np

from stp.game.checks.trial import Nudge, Trial
from stp.game.games import on_all_cores
from stp.game.tables import TOP

_KINDS = ("threshold", "requires", "below", "difficulty", "income", "upkeep")
_SCREEN_RUNS = 512
_ALWAYS_IN_FULL = 2


def swing(trial: Trial, nudge: Nudge, runs: int | None = None) -> Fraction:
    """How far a nudge moves the planner's top rate, on the same games."""
    moved = trial.moved(nudge.number, nudge.value(trial.rules), runs)["planner"]
    before = int(np.count_nonzero(trial["planner"].counts.ending[: moved.runs] == TOP))
    return Fraction(moved.top - before, moved.runs)


def steepest(trial: Trial, limit: Fraction) -> dict[Nudge, Fraction]:
    """The largest swings, largest first. Every nudge is screened on a few games; any past half the limit gets all."""
    nudges = [
        Nudge(index, direction)
        for index, number in enumerate(trial.rules.numbers)
        if number.kind in _KINDS and number.is_quantity
        for direction in (1, -1)
    ]
    trial.play_all(["planner"])
    rough = on_all_cores(lambda nudge: abs(swing(trial, nudge, min(_SCREEN_RUNS, trial.runs))), nudges)
    ranked = sorted(zip(rough, nudges, strict=True), reverse=True)
    suspects = [nudge for at, (size, nudge) in enumerate(ranked) if at < _ALWAYS_IN_FULL or size > limit / 2]
    swings = zip(suspects, on_all_cores(lambda nudge: swing(trial, nudge), suspects), strict=True)
    return dict(sorted(swings, key=lambda found: -abs(found[1])))
