"""The rounds that give a draft its numbers."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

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
from stp.tuning.opening import Sizes, first_numbers
from stp.tuning.repair import Repairs
from stp.tuning.rounding import FINE
from stp.tuning.rounds import Line, Verified, Work
from stp.tuning.space import Space

AIM = 7
"""How many standard errors inside the bands a draft aims."""
NEAR = 1500
"""A loss below which a line is worth more games and more rounds."""
_ROUNDS_AT_A_TIME = 5
_STRICT_LINES = 6
"""How many lines keep to a designed ladder before one that merely rises will do."""


def openings(
    draft: Pack, checks: ChecksSettings, first_seed: int, lenient: bool = False, spare: bool = False
) -> list[Space]:
    """Where the search of a draft can start, the most promising first."""
    pack, sizes = first_numbers(draft, lenient)
    spaces = [draft_space(laddered, sizes) for laddered in ladders(pack, checks, first_seed, spare)]
    gauges = Gauges(spaces[0].rules, checks)
    losses = on_all_cores(lambda s: Objective(s, gauges, 256, first_seed, AIM).evaluate(s.origin).loss, spaces)
    return [spaces[at] for at in np.argsort(losses, kind="stable")]


def draft_space(pack: Pack, sizes: Sizes) -> Space:
    rules = compile_rules(pack)
    fine = [sizes.get(number.address, abs(number.value) * FINE) for number in rules.numbers]
    return Space(rules, draft_sizes=np.array(fine, np.int64))


def draft_rounds(draft: Pack, work: Work) -> Iterator[Verified]:
    """Two lines from fresh openings, then the best so far once more, and so on. Viability outranks looks."""
    spaces = openings(draft, work.checks, work.first_seed())
    work.spend(len(spaces))
    lines: list[Line] = []
    for attempt, space in enumerate(_ever_easier(spaces, draft, work), 1):
        line = Line(space, Gauges(space.rules, work.checks), space.origin, _last_thresholds(space.rules))
        yield from _pursue(line, work)
        lines = sorted([*lines, line], key=lambda line: (line.loss + NEAR // 5) * (3 + line.rounds))[: len(spaces)]
        if attempt % 2 == 0:
            if attempt >= _STRICT_LINES and not work.was_safe:
                lines[0].space = lines[0].space.loosened()
            yield from _pursue(lines[0], work)


def _ever_easier(spaces: list[Space], draft: Pack, work: Work) -> Iterator[Space]:
    """Until some line is safe, the third opening and those after it take turns at three kinds of concession."""
    concessions = [partial(openings, draft, work.checks, lenient=True, spare=spare) for spare in (False, True)]
    waiting: list[list[Space]] = [[], [], []]
    for attempt, space in enumerate(cycle(spaces)):
        kind = (attempt - 2) % 3
        if attempt < 2 or work.was_safe:
            yield space
        else:
            waiting[kind] = waiting[kind] or (
                concessions[kind](work.first_seed()) if kind < 2 else spaces[2:] or [space]
            )
            eased = waiting[kind].pop(0)
            yield eased if attempt < _STRICT_LINES else eased.loosened()


def _pursue(line: Line, work: Work) -> Iterator[Verified]:
    """For as long as it is near the bands or closing fast. Each safe verdict moves the aim further in."""
    for _ in range(_ROUNDS_AT_A_TIME):
        before = line.loss
        _improve(line, work, AIM + 3 * line.safe_rounds, singly=line.rounds >= 2 and not line.safe_rounds)
        yield (found := work.verify(line))
        line.safe_rounds += found.safe
        if line.loss > NEAR and line.loss > before * 2 // 3:
            break


def _improve(line: Line, work: Work, errors: int, singly: bool) -> None:
    """Few games while far from the bands, and more when near. With `singly`, an effect may leave its group."""
    repairs = Repairs(line.space, line.gauges, work.rng, singly)
    for runs, patience, most in [(256, 120, 600), (1024, 60, 240)][line.rounds > 0 and line.loss <= NEAR :]:
        objective = work.objective(line, runs, errors)
        reached = climb(objective.evaluate(line.point), objective, repairs, 4, patience, most, work.spend)
        line.point, line.loss = reached.point, reached.loss
        if reached.loss > NEAR:
            break
    line.rounds += 1


def _last_thresholds(rules: Rules) -> list[Nudge]:
    last = rules.layout.threshold_rank == len(rules.pack.ranks) - 1
    return [Nudge(index, 1) for index in rules.sources.threshold[last].tolist()]
