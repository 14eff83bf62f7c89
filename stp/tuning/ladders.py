"""Chooses what a draft's promotions ask for, from what the archetypes really gather in play."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from msgspec.structs import replace

from stp.game.games import on_all_cores, trace
from stp.game.pack import Amounts, Pack
from stp.game.policy import ARCHETYPES, SPECIALISTS, goal_of
from stp.game.rules import compile_rules
from stp.game.settings import ChecksSettings
from stp.game.tables import Longs
from stp.tuning.proportions import THRESHOLD_STEP
from stp.tuning.rounding import round_down

_GAMES = 256
_PERCENTILES = (10, 25, 40, 55, 70, 85)
_BONDS = 6
"""Relationships tried for the last rank."""


def ladders(pack: Pack, checks: ChecksSettings, first_seed: int, spare: bool) -> Iterator[Pack]:
    """The pack under each promising set of thresholds.

    The last rank asks for standing, a skill and a relationship. A spare ladder asks for two of the three.
    """
    play = _Play(pack, checks, first_seed)
    skills = [path for path in play.paths if goal_of(path) == "skills" and play.levels(path)]
    bonds = sorted((path for path in play.paths if goal_of(path) == "relationships"), key=play.promise, reverse=True)
    bonds = [path for path in bonds[:_BONDS] if play.levels(path)]
    asked: list[tuple[str, ...]] = [("standing", skill, bond) for bond, skill in product(bonds or [""], skills or [""])]
    if spare:
        asked = list(dict.fromkeys(pair for paths in asked[:_BONDS] for pair in combinations(paths, 2)))
    for paths in asked:
        yield play.ladder([path for path in paths if path and play.levels(path)])


class _Play:
    """Games of random play and of the specialists, whose choices do not depend on thresholds."""

    def __init__(self, pack: Pack, checks: ChecksSettings, first_seed: int) -> None:
        out_of_reach = [replace(rank, requires={"standing": 101} if at else {}) for at, rank in enumerate(pack.ranks)]
        rules = compile_rules(replace(pack, ranks=out_of_reach, economy=replace(pack.economy, debt_limit=10**6)))
        rules = rules.using(
            np.where([number.kind == "upkeep" for number in rules.numbers], 0, rules.values).astype(np.int32)
        )
        seeds = first_seed + np.arange(_GAMES)
        self._pack, self._checks, self.paths = pack, checks, rules.paths
        states = on_all_cores(lambda player: trace(rules, ARCHETYPES[player], seeds).state, ["random", *SPECIALISTS])
        self._state = dict(zip(self.paths, np.moveaxis(np.array(states), -1, 0), strict=True))  # [player, game, turn]

    def levels(self, path: str) -> list[int]:
        """Round thresholds above the start, across what random play ends with."""
        ends, start = np.sort(self._state[path][0, :, -1]), self._pack.economy.start.get(path, 0)
        found = {round_down(int(ends[_GAMES * share // 100])) for share in _PERCENTILES}
        least = (
            THRESHOLD_STEP if goal_of(path) == "relationships" else start + THRESHOLD_STEP * (len(self._pack.ranks) + 1)
        )
        return sorted({max(level, least) for level in found if level > start})

    def promise(self, path: str) -> tuple[int, int]:
        """How often the specialists end above its start, and how far random play gets."""
        ends = self._state[path][:, :, -1]
        return int(np.sort((ends[1:] > 0).sum(axis=1))[1:].sum()), int(ends[0].sum())

    def ladder(self, paths: list[str]) -> Pack:
        last, ranks = self._last_rank(paths), self._pack.ranks
        asked: list[Amounts] = []
        for rank in range(1, len(ranks) - 1):
            turn = self._pack.turns * rank // (len(ranks) - 1)
            requires = self._on_the_way(last, rank)
            asked.append(requires | self._side_bond(turn, [last, *asked]))
        return replace(
            self._pack, ranks=[replace(r, requires=a) for r, a in zip(ranks, [{}, *asked, last], strict=True)]
        )

    def _last_rank(self, paths: list[str]) -> Amounts:
        """The highest thresholds that leave random play and enough specialists nearest to their bands."""
        levels = [self.levels(path) for path in paths]
        meets = [
            [self._state[path][:, :, -1] >= level for level in own] for path, own in zip(paths, levels, strict=True)
        ]
        band, ways = self._checks.no_walkover, self._checks.many_ways

        def badness(choice: tuple[int, ...]) -> tuple[int, int]:
            met = np.logical_and.reduce([own[at] for own, at in zip(meets, choice, strict=True)], initial=True)
            rates: Longs = np.broadcast_to(met, (5, _GAMES)).sum(axis=1) * 100 // _GAMES
            random, specialist = int(rates[0]), int(np.sort(rates[1:])[-ways.specialists])
            return max(0, ways.low + 15 - specialist) + max(0, random - band.high, band.low + 7 - random), -sum(choice)

        best = min(product(*(range(len(own)) for own in levels)), key=badness)
        return {path: own[at] for path, own, at in zip(paths, levels, best, strict=True)}

    def _on_the_way(self, last: Amounts, rank: int) -> Amounts:
        """Even steps from the start to the last rank's standing and skill."""
        requires = {}
        for path, level in last.items():
            if goal_of(path) != "relationships":
                start = self._pack.economy.start[path]
                steps = (level - start) // THRESHOLD_STEP * rank // (len(self._pack.ranks) - 1)
                requires[path] = start + THRESHOLD_STEP * steps
        return requires

    def _side_bond(self, turn: int, taken: list[Amounts]) -> Amounts:
        """Goodwill from somebody not yet asked, if most of the specialists come by it in time."""
        asked = {path.rpartition(".")[0] for requires in taken for path in requires}
        bonds = []
        for path in self.paths:
            if goal_of(path) == "relationships" and path.rpartition(".")[0] not in asked:
                held = np.sort(self._state[path][1:, :, turn - 1 :].max(axis=2), axis=1)[:, _GAMES // 5]
                early = np.sort(self._state[path][0, :, turn - 1])[_GAMES * 3 // 5]
                bonds.append((round_down(int(min(np.sort(held)[1], early))), path))
        level, path = max(bonds, default=(0, ""))
        return {path: level} if level >= THRESHOLD_STEP else {}
