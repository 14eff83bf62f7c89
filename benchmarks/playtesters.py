"""Simulated playtesters who are not archetypes. Most follow rules that retune's model of a player cannot express."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from stp.game.games import Traces, replay
from stp.game.logs.decisions import goal_points
from stp.game.rules import Rules
from stp.game.tables import DEBT, MONEY


@dataclass
class View:
    """One turn of many games, as a player sees it."""

    rules: Rules
    seeds: np.ndarray
    progress: float
    event: np.ndarray
    state: np.ndarray
    rank: np.ndarray
    rng: np.random.Generator

    @property
    def goals(self) -> np.ndarray:
        """[game, slot, goal]: the points that an option gains, its check taken as a coin toss."""
        return goal_points(self.rules).mean(axis=2)[self.event] / 100

    @property
    def paths(self) -> np.ndarray:
        return self.rules.points.mean(axis=2)[self.event] / 100

    @property
    def lacking(self) -> np.ndarray:
        """[game, 1, path]: whether the next promotion still needs more of it, or it is money and there is debt."""
        layout, lacking = self.rules.layout, np.zeros(self.state.shape, bool)
        for rank, path, least in zip(
            layout.threshold_rank, layout.threshold_path, self.rules.tables.threshold, strict=True
        ):
            lacking[:, path] |= (self.rank + 1 == rank) & (self.state[:, path] < least)
        lacking[:, MONEY] |= self.state[:, DEBT] > 0
        return lacking[:, None]

    def noise(self, size: float) -> np.ndarray:
        return size * self.rng.gumbel(size=(len(self.event), self.rules.layout.check_of.shape[1]))


Playtester = Callable[[View], np.ndarray]
"""Gives the appeal of each option, as [game, slot]."""


def _useful(view: View) -> np.ndarray:
    return (view.paths * view.lacking).sum(axis=2) / 4


def blend(rng: np.random.Generator) -> Playtester:
    """Cares for all four goals, unequally, and pays no heed to promotions."""
    weights, noise = rng.dirichlet([1.5] * 4), rng.uniform(0.3, 1)
    return lambda view: view.goals @ weights + view.noise(noise)


def role_player(rng: np.random.Generator) -> Playtester:
    """Likes some options for their words, and half minds the next promotion."""
    likes, care = rng.normal(0, 1.5, (2001, 9)), rng.uniform(0.3, 1)
    return lambda view: likes[view.event, : view.goals.shape[1]] + care * _useful(view) + view.noise(0.7)


def skimmer(rng: np.random.Generator) -> Playtester:
    """Often takes the first option unread."""
    haste = rng.uniform(0.5, 0.8)

    def appeal(view: View) -> np.ndarray:
        considered = _useful(view) + view.noise(0.5)
        return np.where(view.rng.random((len(considered), 1)) < haste, -np.arange(considered.shape[1]), considered)

    return appeal


def hint_reader(rng: np.random.Generator) -> Playtester:
    """Goes by the plus and minus signs on the page, and dislikes a loss more than they like a gain."""
    aversion, noise = rng.uniform(1.5, 3), rng.uniform(0.5, 1.5)

    def appeal(view: View) -> np.ndarray:
        signs = np.sign(view.paths)
        return (np.where(signs < 0, aversion * signs, signs) * (0.3 + view.lacking)).sum(axis=2) + view.noise(noise)

    return appeal


def worrier(rng: np.random.Generator) -> Playtester:
    """Shuns every check, and thinks only of money until there is a cushion."""
    cushion = rng.uniform(0.3, 1)

    def appeal(view: View) -> np.ndarray:
        poor = view.state[:, MONEY, None] < cushion * view.rules.tables.debt_limit
        gamble = view.rules.layout.check_of[view.event] > 0
        return np.where(poor, view.goals[..., 0] / 4, _useful(view)) - 3 * gamble + view.noise(0.5)

    return appeal


def late_learner(rng: np.random.Generator) -> Playtester:
    """Plays at random until the penny drops, and well after that."""
    when = rng.uniform(0.5, 0.85)
    return lambda view: _useful(view) * (view.progress > when) + view.noise(0.3)


def expert(rng: np.random.Generator) -> Playtester:
    """Never slips, and works towards every promotion still to come."""
    foresight = rng.uniform(0.2, 0.6)

    def appeal(view: View) -> np.ndarray:
        last = View(
            view.rules, view.seeds, 1, view.event, view.state, view.rank * 0 + len(view.rules.pack.ranks) - 2, view.rng
        )
        return _useful(view) + foresight * _useful(last) + view.goals[..., 0] / 50 + view.noise(0.05)

    return appeal


def loyalist(rng: np.random.Generator) -> Playtester:
    """Will do almost anything to please two of the cast, and minds the next promotion otherwise."""
    picks, devotion = rng.random(2), rng.uniform(0.3, 1)

    def appeal(view: View) -> np.ndarray:
        cast = view.rules.pack.cast
        friends = tuple(f"relationships.{cast[int(pick * len(cast))].id}." for pick in picks)
        pleases = view.paths @ np.array([path.startswith(friends) for path in view.rules.paths])
        return devotion * pleases + 0.3 * _useful(view) + view.noise(0.6)

    return appeal


def satisficer(rng: np.random.Generator) -> Playtester:
    """Reads down the list, and takes the first option that seems to gain enough."""
    enough, weights = rng.uniform(0.5, 2), rng.dirichlet([3] * 4)

    def appeal(view: View) -> np.ndarray:
        seems = view.goals @ weights + view.noise(0.5)
        return np.where(seems > enough, 1000 - np.arange(seems.shape[1]), seems)

    return appeal


def crowd(rng: np.random.Generator) -> Playtester:
    """Three different people share the games."""
    people = [PLAYTESTERS[name](rng) for name in rng.choice(list(PLAYTESTERS)[:-1], 3, replace=False)]
    return lambda view: np.choose(view.seeds[:, None] % 3, [person(view) for person in people])


PLAYTESTERS = {
    make.__name__: make
    for make in (blend, role_player, skimmer, hint_reader, worrier, late_learner, expert, loyalist, satisficer, crowd)
}


def play(rules: Rules, playtester: Playtester, seeds: Sequence[int]) -> Traces:
    """The kernel stops where the choices run out, having drawn the next event. So each turn is one replay."""
    rng, games = np.random.default_rng(seeds[0]), np.array(seeds)
    choices = np.full((len(seeds), rules.pack.turns), -1)
    for turn in range(rules.pack.turns):
        so_far = replay(rules, games, choices)
        state = so_far.state[:, turn - 1] if turn else np.tile(rules.tables.start, (len(seeds), 1))
        rank = so_far.rank[:, turn - 1] * (turn > 0)
        appeal = playtester(View(rules, games, turn / rules.pack.turns, so_far.event[:, turn], state, rank, rng))
        offered = so_far.offered[:, turn, None] >> np.arange(appeal.shape[1]) & 1
        choices[:, turn] = np.where(offered, appeal, -np.inf).argmax(axis=1)
    return replay(rules, games, choices)
