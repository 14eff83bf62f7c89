"""The fitted players as a goal for the search: how often they reach the top, and which numbers would change that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from random import Random

import numpy as np
from numpy.typing import NDArray

from stp.game.checks.conformance import CHECK_SEEDS
from stp.game.games import Tally, tally
from stp.game.numbers import Number
from stp.game.policy import ARCHETYPES
from stp.game.rules import Rules
from stp.game.tables import MONEY, Counts, Ints, Longs
from stp.tuning.features import perceived
from stp.tuning.fit import Kind
from stp.tuning.records import Goal
from stp.tuning.repair import pick
from stp.tuning.rounding import ROUND
from stp.tuning.slopes import top_rate_miss

Move = list[tuple[int, int]]

_PER_GAME = 6
"""The columns of Counts that have a value for each game."""
_GLANCE, _MEASURE = 512, 4000
_OUT_OF_BOUNDS = 20_000
_SLACK = 2
"""Points. A climb on few games lands a little wide, and so much is not worth another round."""


def crowd_tally(rules: Rules, kinds: Sequence[Kind], runs: int, first_seed: int) -> Tally:
    """Each kind plays its share of the games."""
    total, weighed = sum(kind.games for kind in kinds), perceived(rules, kinds[0].heed)
    starts = [runs * games // total for games in accumulate((kind.games for kind in kinds), initial=0)]
    parts = [
        tally(weighed, kind.policy, end - start, first_seed + start)
        for kind, start, end in zip(kinds, starts, starts[1:], strict=False)
        if end > start
    ]
    columns = list(zip(*(part.counts for part in parts), strict=True))
    joined = [np.concatenate(column, axis=-1) for column in columns[:_PER_GAME]]
    summed = [np.sum(column, axis=0) for column in columns[_PER_GAME:]]
    return Tally(rules, np.concatenate([part.seeds for part in parts]), Counts(*joined, *summed))


def top_percent(rules: Rules, kinds: Sequence[Kind]) -> int:
    """On seeds that no search uses."""
    return (100 * crowd_tally(rules, kinds, _MEASURE, CHECK_SEEDS).top + _MEASURE // 2) // _MEASURE


def crowd_goal(rules: Rules, kinds: Sequence[Kind], low: int, high: int) -> Goal:
    """`low` and `high` are in percent.

    The search will lean on any error in the fit, and one large change to one option rests wholly on how often that
    option is taken. So the goal is also missed by an effect that moves far, and the work is shared among many.
    """
    effects = np.array([number.kind == "effect" for number in rules.numbers])
    sizes = np.abs(rules.values[effects])

    def miss(played: Tally) -> int:
        if far := np.count_nonzero(_too_far(np.abs(played.rules.values[effects]), sizes)):
            return _OUT_OF_BOUNDS * (1 + int(far))
        everyone = crowd_tally(played.rules, kinds, played.runs, int(played.seeds[0]))
        slack = _SLACK if played.runs > _MEASURE // 2 else 0
        return top_rate_miss(everyone, 100 * (low - slack), 100 * (high + slack))

    @lru_cache(1)
    def glance(values: bytes) -> _Glance:
        tried = rules.using(np.frombuffer(values, np.int32))
        others = [_uses(tally(tried, ARCHETYPES[name], _GLANCE, 0)) for name in ("random", "planner")]
        players = crowd_tally(tried, kinds, _GLANCE, 0)
        return _Glance(tried, players, _uses(players), others, 200 * players.top < (low + high) * _GLANCE)

    def propose(tried: Rules, rng: Random) -> Move:
        move = glance(tried.values.tobytes()).move(rng)
        return [(at, _within_reach(to, int(rules.values[at])) if effects[at] else to) for at, to in move]

    # A goal is handed one policy's games. This one plays its own, so it asks for the cheapest and takes their seeds.
    return Goal("players", ARCHETYPES["random"], miss, propose)


def _within_reach(value: int, was: int) -> int:
    while was and _too_far(abs(value), abs(was)):
        value = stepped(value, 1 if value < was else -1)
    return value


def _too_far(size: Ints | int, was: Ints | int) -> NDArray[np.bool_]:
    """More than doubled or halved, beyond a step or two."""
    far: NDArray[np.bool_] = np.maximum(size, was) > np.maximum(2 * np.minimum(size, was), np.minimum(size, was) + 2)
    return far


def _uses(played: Tally) -> Longs:
    """By number: how often each effect was applied, and each check tried."""
    effects = played.rules.sources.effect
    uses = np.zeros(len(played.rules.values) + 1, np.int64)
    np.add.at(uses, effects, np.broadcast_to(played.counts.taken[..., None], effects.shape))
    rules = played.rules
    np.add.at(uses, rules.sources.difficulty[rules.layout.check_of], played.counts.taken.sum(axis=2))
    return uses[:-1]


def stepped(value: int, steps: int) -> int:
    """So many round numbers higher, or lower, without reaching 0."""
    size, outwards = abs(value), steps if value > 0 else -steps
    at = int(np.searchsorted(ROUND, size, side="right")) - 1 if outwards > 0 else int(np.searchsorted(ROUND, size))
    return (1 if value > 0 else -1) * int(ROUND[min(max(at + outwards, 1), len(ROUND) - 1)])


@dataclass(frozen=True)
class _Glance:
    """How the players and two archetypes fare on one candidate.

    A change for everyone soon breaks a check. So moves prefer the effects that the players meet more often than the
    archetypes do, or change a threshold and make up for it in the effects that they meet less.
    """

    rules: Rules
    players: Tally
    uses: Longs
    others: list[Longs]
    struggling: bool

    def move(self, rng: Random) -> Move:
        """Players who never reach the top are short of several things at once, and no one step shows any progress."""
        hopeless = 8 * self.players.top < self.players.runs
        steps = (self._step(self._path(rng), rng) for _ in range(rng.randint(1, 5 if hopeless else 2)))
        return list(dict(change for step in steps for change in step).items())

    def _step(self, path: int, rng: Random) -> Move:
        way, ahead = 1 if self.struggling else -1, self.uses - rng.choice(self.others)
        if rng.randrange(6) == 0:
            return self._odds(ahead, way, rng)
        if (recipe := rng.randrange(8 if self.struggling else 6)) >= 6:
            return self._lure(path, rng)
        move = self._effects(path, ahead if recipe else self.uses, way, rng) if recipe < 3 else []
        if recipe >= 4:
            move += self._effects(path, -ahead, -way, rng)
        if recipe in (2, 3, 4):
            move += self._demands(path, way if recipe == 2 else -way, rng)
        return move

    def _path(self, rng: Random) -> int:
        """What holds struggling players back, or could hold back those who sail through."""
        layout, counts = self.rules.layout, self.players.counts
        weights = np.zeros(len(self.rules.paths), np.int64)
        short = counts.final[layout.threshold_path] < self.rules.tables.threshold[:, None]
        short &= counts.rank < layout.threshold_rank[:, None]
        np.add.at(weights, layout.threshold_path, short.sum(axis=1) + (1 if self.struggling else _GLANCE // 16))
        weights[MONEY] += 2 * self.players.ruined + (1 if self.struggling else _GLANCE // 16)
        return pick(rng, range(len(weights)), weights.tolist())

    def _effects(self, path: int, weights: Longs, way: int, rng: Random) -> Move:
        name = self.rules.paths[path]
        return self._some(lambda n: n.kind == "effect" and n.path == name, weights, way * rng.randint(1, 3), rng)

    def _odds(self, weights: Longs, way: int, rng: Random) -> Move:
        return self._some(lambda number: number.kind == "difficulty", weights, -way * rng.randint(2, 8), rng)

    def _some(self, fits: Callable[[Number], bool], weights: Longs, steps: int, rng: Random) -> Move:
        values = self.rules.values.tolist()
        found = [at for at in np.flatnonzero(weights > 0).tolist() if fits(self.rules.numbers[at])]
        chosen = {pick(rng, found, (weights[found] ** 2).tolist()) for _ in range(rng.randint(1, 7) if found else 0)}
        return [(at, stepped(values[at], steps)) for at in sorted(chosen) if values[at]]

    def _lure(self, path: int, rng: Random) -> Move:
        """In some events, the best option for a path gains in other ways, and a worse one that they take loses."""
        rules, move = self.rules, Move()
        gain, taken = rules.gains[..., path].sum(axis=2), self.players.counts.taken.sum(axis=2)
        missed = taken * (gain.max(axis=1, keepdims=True) - gain)
        cells = np.flatnonzero(missed).tolist()
        for _ in range(rng.randint(1, 3) if cells else 0):
            event, slot = divmod(pick(rng, cells, missed.ravel()[cells].tolist()), gain.shape[1])
            for option, way in ((int(gain[event].argmax()), 1), (slot, -1)):
                for at in np.unique(rules.sources.effect[event, option]).tolist():
                    if at >= 0 and rules.values[at] > 0 and rules.numbers[at].path not in (rules.paths[path], "debt"):
                        move.append((at, stepped(int(rules.values[at]), way * rng.randint(1, 3))))
        return move

    def _demands(self, path: int, way: int, rng: Random) -> Move:
        """Raises or lowers what is asked on a path, keeping the ranks in order. Of money, that is upkeep."""
        rules = self.rules
        ladder = rules.sources.upkeep if path == MONEY else rules.sources.threshold[rules.layout.threshold_path == path]
        *earlier, last = ladder.tolist()
        value = stepped(int(rules.values[last]) or 1, way * rng.choice([1, 1, 2, 3, 6]))
        return [(last, value), *((at, value) for at in earlier if rules.values[at] > value)]
