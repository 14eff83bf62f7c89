"""One set of numbers and the games played on it, each archetype's only when first asked for."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from stp.game.games import Tally, on_all_cores, tally
from stp.game.policy import ARCHETYPES, Policy
from stp.game.rules import Rules
from stp.game.verdict import DEBTOR

PLAYERS = (*ARCHETYPES, DEBTOR)


class Nudge(NamedTuple):
    number: int
    direction: int

    def value(self, rules: Rules) -> int:
        """The number moved by a tenth, and by at least 1."""
        held = int(rules.values[self.number])
        moved = held + self.direction * max(1, (abs(held) + 5) // 10)
        return max(moved, 0) if rules.numbers[self.number].kind in ("income", "upkeep") else moved


def seat(rules: Rules, player: str) -> tuple[Rules, Policy]:
    """The game that one of PLAYERS is dealt, and how they play it."""
    if player == DEBTOR:
        return rules.in_debt(-(-rules.tables.debt_limit // 2)), ARCHETYPES["miser"]
    return rules, ARCHETYPES[player]


class Trial:
    def __init__(self, rules: Rules, runs: int, first_seed: int) -> None:
        self.rules, self.runs, self.first_seed = rules, runs, first_seed
        self._tallies: dict[str, Tally] = {}
        self.swings: dict[Nudge, Fraction] = {}
        """The steepest cliffs, once `no_cliff` has been read."""

    def __getitem__(self, player: str) -> Tally:
        if player not in self._tallies:
            self._tallies[player] = tally(*seat(self.rules, player), self.runs, self.first_seed)
        return self._tallies[player]

    def play_all(self, players: Sequence[str] = PLAYERS) -> "Trial":
        on_all_cores(self.__getitem__, players)
        return self

    def moved(self, index: int, value: int, runs: int | None = None) -> "Trial":
        """The same games with one number changed."""
        values = self.rules.values.copy()
        values[index] = value
        return Trial(self.rules.using(values), runs or self.runs, self.first_seed)
