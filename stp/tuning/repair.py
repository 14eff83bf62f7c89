"""Aims each move at a figure that is out of its band."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from stp.game.checks import events
from stp.game.checks.blame import blocking
from stp.game.checks.dominance import dominated
from stp.game.checks.gauges import Gauges, ceilings, specialists
from stp.game.checks.trial import Nudge, Trial
from stp.game.numbers import Keys
from stp.game.policy import SPECIALISTS, goal_of
from stp.game.tables import Longs
from stp.tuning.dials import Dial, Family, list_dials
from stp.tuning.loss import Candidate, Term, pain
from stp.tuning.records import Goal
from stp.tuning.slopes import RHYTHM, nearest_ways, rank_misses, subject
from stp.tuning.space import Space

T = TypeVar("T")

EASIER, HARDER = 1, -1
_ALL_OR_NOTHING = ("valid", "variety.met", "variety.recurs", "variety.appears")
"""Figures that may not stir until a number has moved a long way."""
_PROMINENCE = {"threshold": 6, "upkeep onward": 3, "income onward": 3, "upkeep": 2, "income": 2, "debt_limit": 4}


class Push(NamedTuple):
    indices: Longs
    direction: int


class Move(NamedTuple):
    point: Longs
    aim: Term


def pick(rng: Random, items: Sequence[T], weights: Sequence[int]) -> T:
    """`Random.choices` without its floats."""
    return items[int(np.searchsorted(np.cumsum(weights), rng.randrange(sum(weights)), side="right"))]


class Repairs:
    """Proposes moves. With `singly`, one effect may move apart from its group."""

    def __init__(self, space: Space, gauges: Gauges, rng: Random, singly: bool) -> None:
        self._space, self._gauges, self._rng, self._singly = space, gauges, rng, singly
        self._dials = list_dials(space)
        self._under: dict[Keys, list[int]] = {}
        for index in np.flatnonzero(space.free).tolist():
            keys = space.rules.numbers[index].keys
            for depth in (2, 3, 4):
                self._under.setdefault(keys[:depth], []).append(index)

    def propose(self, holder: Candidate) -> Move:
        rng, terms = self._rng, list(holder.misses)
        aim = pick(rng, terms, [pain(term, holder.misses[term]) + 100 for term in terms])
        if isinstance(aim, Goal) and aim.propose and rng.randrange(3):
            return Move(self._space.proposed(holder.point, aim.propose(holder.trial.rules, rng)), aim)
        point, reach = holder.point, 3 + min(abs(holder.misses[aim]) // 400, 12)
        if aim in _ALL_OR_NOTHING and rng.randrange(2):
            reach = 30
        for push in self._pushes(aim, holder.misses[aim] < 0, holder.trial):
            notches = 1 + rng.randrange(reach * (4 if rng.randrange(6) == 0 else 1))
            point = self._turned(point, push, notches)
        return Move(point, aim)

    def _turned(self, point: Longs, push: Push, notches: int) -> Longs:
        """Further than asked, if rounding would hide the step."""
        before = self._space.values(point)
        for more in (0, 1, 2, 4, 7):
            moved = self._space.eased(point, push.indices, push.direction * (notches + more))
            if (self._space.values(moved) != before).any():
                break
        return moved

    def _pushes(self, aim: Term, too_low: bool, trial: Trial) -> list[Push]:
        rng = self._rng
        if isinstance(aim, Nudge):
            return self._off_the_cliff(aim, trial)
        if isinstance(aim, Goal):
            return [self._dial(rng.choice(["climb", "climb", "purse"]), rng.choice([EASIER, HARDER]))]
        if aim.startswith(("variety", "valid", "no_dominated")):
            return self._for_events(aim, trial)
        if aim == RHYTHM:
            rank, miss = rng.choice([(at + 1, miss) for at, miss in enumerate(rank_misses(trial)) if miss])
            direction = EASIER if miss > 0 else HARDER
            if rng.randrange(2):
                return [self._dial("climb", direction, lambda dial: dial.kind == "threshold" and dial.part == rank)]
            return self._offset("climb", self._dial("climb", direction))
        if aim == "many_ways":
            ways = nearest_ways(trial, self._gauges, 100 * (self._gauges.checks.many_ways.low + 5))
            return self._help(trial, pick(rng, list(ways), [miss + 1 for miss in ways.values()]))
        player = subject(aim)
        if aim.startswith(("upkeep_bites", "no_debt_trap")):
            direction = HARDER if too_low and aim != "no_debt_trap" else EASIER
            return self._offset("purse", self._purse(direction, trial, player))
        if aim == "live_stats":
            shares = ceilings(trial)
            return self._offset("climb", self._on_path(max(shares, key=shares.__getitem__), HARDER, trial, player))
        if aim == "planning_pays" and rng.randrange(3):
            own = SPECIALISTS[specialists(trial)[0]]
            return self._offset("climb", self._dial("climb", HARDER, lambda dial: goal_of(dial.path) != own))
        if too_low and (aim != "pacing" or not trial[player].top):
            return self._help(trial, player)
        family: Family = "purse" if rng.randrange(6) == 0 else "climb"
        return self._offset(family, self._dial(family, HARDER))

    def _help(self, trial: Trial, player: str) -> list[Push]:
        """Eases whatever stops this player's games: a threshold, or ruin."""
        stops: Counter[str] = Counter({"": trial[player].ruined + 1})
        for index, games in blocking(trial, player).items():
            stops[trial.rules.numbers[index].path] += games
        if path := pick(self._rng, list(stops), list(stops.values())):
            return self._offset("climb", self._on_path(path, EASIER, trial, player))
        if self._rng.randrange(2):  # An earlier promotion pays the bills too.
            return self._offset("climb", self._dial("climb", EASIER))
        return self._offset("purse", self._purse(EASIER, trial, player))

    def _offset(self, family: Family, push: Push) -> list[Push]:
        """Often a second push the other way, since what helps one figure usually hurts another."""
        return [push] if self._rng.randrange(5) < 3 else [push, self._dial(family, -push.direction)]

    def _purse(self, direction: int, trial: Trial, player: str) -> Push:
        if self._singly and self._rng.randrange(4) == 0:
            return self._one_effect(lambda path: goal_of(path) == "money", direction, trial, player)
        return self._dial("purse", direction)

    def _on_path(self, path: str, direction: int, trial: Trial, player: str) -> Push:
        if self._singly and self._rng.randrange(3) == 0:
            return self._one_effect(lambda other: other == path, direction, trial, player)
        return self._dial("climb", direction, lambda dial: dial.path in (path, goal_of(path), ""))

    def _dial(self, family: Family, direction: int, fits: Callable[[Dial], bool] = bool) -> Push:
        dials = [dial for dial in self._dials if dial.family == family and fits(dial)]
        if not dials:
            return Push(np.zeros(0, np.int64), direction)
        weights = [_PROMINENCE.get(dial.kind, 1) * (2 if dial.part is None else 1) for dial in dials]
        return Push(pick(self._rng, dials, weights).indices, direction)

    def _one_effect(self, fits: Callable[[str], bool], direction: int, trial: Trial, player: str) -> Push:
        """The more an effect has added or taken in this player's games, the likelier."""
        rules = trial.rules
        flow = np.zeros(len(rules.values) + 1, np.int64)
        np.add.at(flow, rules.sources.effect, trial[player].counts.taken[..., None] * np.abs(rules.tables.effect))
        indices = [index for index in np.flatnonzero(flow[:-1] * self._space.free) if fits(rules.numbers[index].path)]
        chosen = [pick(self._rng, indices, flow[indices].tolist())] if indices else []
        return Push(np.array(chosen, np.int64), direction)

    def _off_the_cliff(self, nudge: Nudge, trial: Trial) -> list[Push]:
        number, rng = trial.rules.numbers[nudge.number], self._rng
        family: Family = "purse" if number.kind in ("income", "upkeep") else "climb"
        direction, choice = rng.choice([EASIER, EASIER, HARDER]), rng.randrange(3)
        if choice == 0:
            return self._offset(family, Push(np.array([nudge.number]), direction))
        if choice == 1 and number.keys[0] == "events":
            return [self._one_of([number.keys[:4]], rng.choice([EASIER, HARDER]))]
        if family == "purse":
            return self._offset(family, self._purse(direction, trial, "planner"))
        return self._offset(family, self._on_path(number.path, direction, trial, "planner"))

    def _for_events(self, aim: str, trial: Trial) -> list[Push]:
        rng, rules = self._rng, trial.rules
        if aim == "no_dominated_option":
            pair = rng.choice(dominated(rules, self._gauges.rivals))
            slot, direction = rng.choice([(pair.worse, EASIER), (pair.better, HARDER)])
            return [self._one_of([("events", pair.event, "options", slot)], direction)]
        if aim == "variety.share":
            event = int(events.draws(trial)[:-1].argmax())
            return [self._one_of([("events", event, key) for key in ("weight", "cooldown")], HARDER)]
        if aim == "variety.appears":
            shares = events.appearances(trial)
            return [self._one_of([("events", min(shares, key=shares.__getitem__), "weight")], EASIER)]
        if aim == "variety.recurs":
            return [self._one_of([("events", event, "cooldown") for event in events.one_offs(rules)], EASIER)]
        if aim == "variety.met":
            keys = ("weight", "requires", "below")
            return [self._one_of([("events", event, key) for event in events.never_met(trial) for key in keys], EASIER)]
        if locked := events.locked_out(trial):
            return [self._one_of([("events", event, "options") for event in locked], EASIER, ("requires", "below"))]
        if rng.randrange(2):
            return [self._dial("events", EASIER, lambda dial: dial.kind == "cooldown")]
        return [self._one_of([("events", event, "cooldown") for event in range(len(rules.pack.events))], EASIER)]

    def _one_of(self, places: Sequence[Keys], direction: int, kinds: Sequence[str] = ()) -> Push:
        numbers = self._space.rules.numbers
        indices = [i for keys in places for i in self._under.get(keys, ()) if not kinds or numbers[i].kind in kinds]
        return Push(np.array([self._rng.choice(indices)] if indices else [], np.int64), direction)
