"""The rounds that mend a pack which already has its numbers."""

from collections.abc import Iterator

from stp.game.checks.gauges import Gauges
from stp.tuning.climb import climb, prune
from stp.tuning.repair import Repairs
from stp.tuning.rounds import Line, Verified, Work
from stp.tuning.space import Space

_AIM = 6
_PRICE = 160
"""Of changing one number, in hundredths of a percentage point missed. It halves with each round that falls short."""
_PRICE_FOR_GOALS = 40
_ROUNDS_IN_A_LINE = 6


def revision_rounds(space: Space, work: Work) -> Iterator[Verified]:
    """The pack as it stands comes first. Each line starts from it afresh, and may find a smaller change."""
    gauges = Gauges(space.rules, work.checks)
    start = Line(space, gauges, space.origin)
    yield (given := work.verify(start))
    if (given.verdict.viable and not given.missed) or not space.free.any():
        return
    repairs = Repairs(space, gauges, work.rng, singly=True)
    while True:
        line, goal_weight = Line(space, gauges, space.origin, start.watched), 50
        for attempt in range(_ROUNDS_IN_A_LINE):
            _mend(line, work, repairs, (_PRICE_FOR_GOALS if work.goals else _PRICE) >> attempt, goal_weight)
            yield (found := work.verify(line))
            if found.safe and not found.missed:
                break
            goal_weight = goal_weight if found.verdict.viable else goal_weight // 3 + 1


def revision_merit(found: Verified) -> tuple[float, ...]:
    if not found.verdict.viable:
        return 0, found.verdict.score, -found.change
    return 1, -sum(found.missed.values()), found.safe, -found.change


def _mend(line: Line, work: Work, repairs: Repairs, price: int, goal_weight: int) -> None:
    """Wide steps first: the best of many moves is the likeliest to be the one number that is wrong.

    A goal has no one wrong number, and is reached sooner by many narrow steps.
    """
    for runs, breadth, patience, most in ((256, 8 if work.goals else 64, 128, 640), (1024, 16, 64, 192)):
        objective = work.objective(line, runs, _AIM)
        objective.price, objective.goal_weight = price, goal_weight
        reached = climb(objective.evaluate(line.point), objective, repairs, breadth, patience, most, work.spend)
        line.point = (reached if work.goals and runs == 256 else prune(reached, objective, work.spend)).point
