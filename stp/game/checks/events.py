"""What the checks ask about events and flags."""

from fractions import Fraction
from itertools import accumulate

import numpy as np

from stp.game.checks.trial import Trial
from stp.game.pack import is_flag
from stp.game.policy import ARCHETYPES
from stp.game.rules import Rules
from stp.game.tables import Longs


def pooled(trial: Trial, count: str) -> Longs:
    """One of the kernel's counts, summed over the archetypes."""
    total: Longs = np.sum([getattr(trial[player].counts, count) for player in ARCHETYPES], axis=0)
    return total


def draws(trial: Trial) -> Longs:
    """Turns given to each event. The last entry is the quiet turns."""
    turns: Longs = pooled(trial, "menus").sum(axis=1)
    return turns


def appearances(trial: Trial) -> dict[int, Fraction]:
    """For each unconditional event, the share of the games that reach its stage which meet it."""
    pack, appeared = trial.rules.pack, pooled(trial, "appeared").tolist()
    lengths = np.concatenate([trial[player].counts.turns for player in ARCHETYPES])
    starts = accumulate((stage.turns for stage in pack.stages[:-1]), initial=0)
    reached = [int(np.count_nonzero(lengths > start)) for start in starts]
    shares = {}
    for index, event in enumerate(pack.events):
        games = next(games for stage, games in zip(pack.stages, reached, strict=True) if event.belongs_to(stage))
        if event.unconditional and games:
            shares[index] = Fraction(appeared[index], games)
    return shares


def never_met(trial: Trial) -> list[int]:
    return np.flatnonzero(pooled(trial, "appeared")[:-1] == 0).tolist()


def locked_out(trial: Trial) -> list[int]:
    """Events that at some point had no available option."""
    return np.flatnonzero(pooled(trial, "locked_out")).tolist()


def one_offs(rules: Rules) -> list[int]:
    """Events that are `once`, or whose cooldown outlasts their stages."""
    pack, cooldown = rules.pack, rules.tables.cooldown
    ends = list(accumulate(stage.turns for stage in pack.stages))
    found = []
    for index, event in enumerate(pack.events):
        own = [at for at, stage in enumerate(pack.stages) if event.belongs_to(stage)]
        span = ends[own[-1]] - ends[own[0]] + pack.stages[own[0]].turns
        if event.once or cooldown[index] + 2 > span:
            found.append(index)
    return found


def loose_flags(rules: Rules) -> dict[str, str]:
    """Flags that are not both set and read: the address of a number that names one, and what is wrong."""
    named = [number for number in rules.numbers if is_flag(number.path)]
    are_set = {number.path for number in named if number.kind in ("effect", "start") and number.value > 0}
    are_read = {number.path for number in named if number.kind not in ("effect", "start")}
    first = {number.path: number for number in reversed(named)}
    return {
        first[flag].address: f"{flag} is never {'read' if flag in are_set else 'set'}"
        for flag in sorted(first.keys() - (are_set & are_read))
    }
