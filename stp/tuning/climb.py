"""Hill climbing on one set of games."""

from collections.abc import Callable

import numpy as np

from stp.game.games import on_all_cores
from stp.tuning.loss import Candidate, Objective
from stp.tuning.repair import Move, Repairs
from stp.tuning.rounding import FINE, ROUND

Spend = Callable[[int], None]
"""Told of every evaluation."""

_TRIES = 8


def climb(
    holder: Candidate, objective: Objective, repairs: Repairs, breadth: int, patience: int, most: int, spend: Spend
) -> Candidate:
    """Takes the best of `breadth` moves at a time, until nothing is missed or `patience` evaluations gain little."""
    space, seen = objective.space, {holder.trial.rules.values.tobytes()}
    spent, gained_at, mark = 0, 0, holder.loss
    while holder.misses and spent < most and spent - gained_at < patience:
        moves: list[Move] = []
        for _ in range(breadth * _TRIES):
            move = repairs.propose(holder)
            if (key := (values := space.values(move.point)).tobytes()) not in seen and space.in_order(values):
                seen.add(key)
                moves.append(move)
                if len(moves) == breadth:
                    break
        holder = _best(holder, moves, objective)
        spend(breadth)
        spent += breadth
        if holder.loss < mark * 9 // 10:
            gained_at, mark = spent, holder.loss
    return holder


def _best(holder: Candidate, moves: list[Move], objective: Objective) -> Candidate:
    """Every move meets the same holder and the first of equals wins, so the number of threads cannot matter."""
    challengers = on_all_cores(lambda move: objective.challenge(move.point, holder, move.aim), moves)
    return min(filter(None, challengers), key=lambda candidate: candidate.loss, default=holder)


def prune(holder: Candidate, objective: Objective, spend: Spend) -> Candidate:
    """Takes back the changes that are not needed, many at once where it can, then shortens the rest."""
    space = objective.space

    def accepts(indices: list[int], sizes: list[int]) -> bool:
        nonlocal holder
        point = holder.point.copy()
        point[indices] = sizes
        spend(1)
        challenger = space.in_order(space.values(point)) and objective.challenge(point, holder)
        holder = challenger or holder
        return bool(challenger)

    def changed() -> list[int]:
        return np.flatnonzero((holder.trial.rules.values != space.rules.values) & space.free).tolist()

    batches = [changed()]
    while batches:
        batch = batches.pop()
        if batch and not accepts(batch, space.origin[batch].tolist()) and len(batch) > 1:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    for index in changed():
        now, then = abs(int(holder.trial.rules.values[index])), abs(int(space.rules.values[index]))
        between = ROUND[(min(now, then) < ROUND) & (max(now, then) > ROUND)].tolist()[:: 1 if now < then else -1]
        while between:
            half = len(between) // 2
            between = between[half + 1 :] if accepts([index], [between[half] * FINE]) else between[:half]
    return holder
