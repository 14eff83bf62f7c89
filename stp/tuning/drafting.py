"""The rounds that give a draft its numbers."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from stp.game.checks.gauges import Gauges
from stp.game.checks.trial import Nudge
from stp.game.games import on_all_cores
from stp.game.pack import Pack
from stp.game.rules import Rules, compile_rules
from stp.game.settings import ChecksSettings
from stp.tuning.climb import climb
from stp.tuning.ladders import ladders
from stp.tuning.loss import Objective
from stp.tuning.opening import first_numbers
from stp.tuning.repair import Repairs
from stp.tuning.rounding import FINE
from stp.tuning.rounds import Line, Verified, Work
from stp.tuning.space import Space

import os

DEBUG = os.environ.get("DBG")
AIM = 7
_NEAR = 1500


def openings(draft: Pack, checks: ChecksSettings, first_seed: int) -> list[Space]:
    """Where the search of a draft can start, the most promising first."""
    pack, sizes = first_numbers(draft)
    spaces = []
    for laddered in ladders(pack, checks, first_seed):
        rules = compile_rules(laddered)
        fine = [sizes.get(number.address, abs(number.value) * FINE) for number in rules.numbers]
        spaces.append(Space(rules, draft_sizes=np.array(fine, np.int64)))
    gauges = Gauges(spaces[0].rules, checks)
    losses = on_all_cores(lambda s: Objective(s, gauges, 256, first_seed, AIM).evaluate(s.origin).loss, spaces)
    if DEBUG:
        print(sorted(losses))
    return [spaces[at] for at in np.argsort(losses, kind="stable")]


def draft_rounds(draft: Pack, work: Work) -> Iterator[Verified]:
    spaces = openings(draft, work.checks, work.first_seed())
    gauges = Gauges(spaces[0].rules, work.checks)
    work.spend(len(spaces))
    for attempt in count():
        space = spaces[attempt % len(spaces)]
        line = Line(space, gauges, space.origin, _last_thresholds(space.rules))
        errors = AIM
        while True:
            before = line.loss
            _improve(line, work, errors, singly=attempt >= 3 or line.rounds >= 3)
            yield (found := work.verify(line))
            if DEBUG:
                print("  verify", work.spent, found.verdict.score, [(c.id, c.value) for c in found.verdict.failed])
            if found.safe:
                errors += 3
            if line.rounds >= 6 or (line.loss > _NEAR and (line.rounds == 1 or line.loss > before * 2 // 3)):
                break


def _improve(line: Line, work: Work, errors: int, singly: bool) -> None:
    """Few games while far from the bands, and more when near."""
    repairs = Repairs(line.space, line.gauges, work.rng, singly)
    for runs, patience, most in [(256, 120, 600), (1024, 60, 240)][line.rounds > 0 and line.loss <= _NEAR :]:
        objective = work.objective(line, runs, errors)
        reached = climb(objective.evaluate(line.point), objective, repairs, 4, patience, most, work.spend)
        line.point, line.loss = reached.point, reached.loss
        if DEBUG:
            print("  climb", runs, work.spent, reached.loss, reached.misses)
        if reached.loss > _NEAR:
            break
    line.rounds += 1


def _last_thresholds(rules: Rules) -> list[Nudge]:
    last = rules.layout.threshold_rank == len(rules.pack.ranks) - 1
    return [Nudge(index, 1) for index in rules.sources.threshold[last].tolist()]
