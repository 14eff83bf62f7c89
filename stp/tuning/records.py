"""What a search is asked for, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from stp.game.pack import Pack
from stp.game.policy import Policy
from stp.game.verdict import Verdict

if TYPE_CHECKING:
    from stp.game.games import Tally
    from stp.game.rules import Rules


@dataclass(frozen=True, eq=False)
class Goal:
    """Something to aim for besides viability, which outranks it."""

    name: str
    policy: Policy
    miss: Callable[["Tally"], int]
    """How far off the policy's games are, in hundredths of a percentage point. 0 when the goal is met."""
    propose: Callable[["Rules", Random], Sequence[tuple[int, int]]] | None = None
    """A move that may help, as (index of a number, value). The search rounds it and holds it to signs and pins."""


class Change(Struct, frozen=True):
    address: str
    before: int
    after: int


class Tuned(Struct, frozen=True, kw_only=True):
    pack: Pack
    verdict: Verdict
    evaluations: int
    changes: tuple[Change, ...] = ()
    """What a revision moved. Empty for a draft, where everything does."""
    missed: dict[str, int] = {}
    """Each goal that is not met, and by how much."""
    interrupted: bool = False
