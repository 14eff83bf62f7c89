"""Asks a generation model which state paths an option moves, and which way. The sizes are never its to choose."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from msgspec import Struct, defstruct, structs

from stp.game.pack import Amounts
from stp.providers.schema import list_of, one_of
from stp.providers.slots import Answer, Question
from stp.writing.assist_briefs import LETTERS, Prompts, moment
from stp.writing.options import directions

TASK = "directions"
MOST_PATHS = 3

Signs = dict[str, int]
"""1 or -1 for each path that moves, by the taxonomy's short names: `money`, `craft`, `trust` and so on."""


class Agreement(Struct, frozen=True):
    """How a model's directions compare with known ones."""

    known: int
    right: int
    opposite: int

    @classmethod
    def between(cls, pairs: Iterable[tuple[Signs, Signs]]) -> "Agreement":
        """From the known signs of each option, and the model's."""
        products = [sign * given.get(path, 0) for known, given in pairs for path, sign in known.items()]
        return cls(len(products), products.count(1), products.count(-1))

    @property
    def trusted(self) -> bool:
        """Guessing gets as many opposite as right. Saying little gets few of either."""
        return 5 * self.right >= 2 * self.known > 0 and 4 * self.opposite <= self.right


def directions_question(
    prompts: Prompts, speaker: str, lines: Sequence[str], options: Sequence[tuple[str, str]]
) -> Question[Any]:
    """`options` are pairs of text and outcome."""
    paths = "\n".join(f"{path}: {meaning}" for path, meaning in prompts.paths.items())
    return Question(
        prompts.directions.replace("{paths}", paths),
        moment(speaker, lines, [f"{text} What comes of it: {outcome}" for text, outcome in options]),
        _shape(len(options), tuple(prompts.paths)),
        partial(_fault, prompts.paths),
    )


def signs_given(answer: Answer[Any], options: int) -> list[Signs]:
    """For each option, in the model's order of mention. A rejected answer gives none."""
    if answer.value is None:
        return [{} for _ in range(options)]
    return [dict.fromkeys(moves.rises, 1) | dict.fromkeys(moves.falls, -1) for moves in structs.astuple(answer.value)]


def signs_of(effects: Amounts, speaker: str, paths: Iterable[str]) -> Signs:
    """What is known of an option, third parties and flags aside."""
    amounts = {path: effects.get(state_path(path, speaker), 0) for path in paths}
    return {path: 1 if amount > 0 else -1 for path, amount in amounts.items() if amount}


def state_path(path: str, speaker: str) -> str:
    return next(iter(directions(f"{path}+1", speaker)))


def is_gain(path: str, sign: int) -> bool:
    return (sign > 0) != (path == "debt")


def as_effects(signs: Signs, speaker: str) -> Amounts | None:
    """Size hints for a new option: 2 for its first gain, 1 for the rest. None unless it has a gain and a cost."""
    gains = [path for path, sign in signs.items() if is_gain(path, sign) and path != "debt"]
    costs = [path for path, sign in signs.items() if not is_gain(path, sign)]
    if not (gains and costs):
        return None
    kept = [gains[0], costs[0], *gains[1:], *costs[1:]][:MOST_PATHS]
    return {state_path(path, speaker): signs[path] * (2 if path == gains[0] else 1) for path in kept}


@cache
def _shape(options: int, paths: tuple[str, ...]) -> type:
    listed = list_of(one_of(paths), MOST_PATHS)
    moves = defstruct("Moves", [("rises", listed), ("falls", listed)])
    return defstruct("Directions", [(letter, moves) for letter in LETTERS[:options]])


def _fault(paths: Mapping[str, str], reply: Any) -> str | None:
    for moves in structs.astuple(reply):
        if not {*moves.rises, *moves.falls} <= paths.keys():
            return "invented path"
        if set(moves.rises) & set(moves.falls):
            return "a path both rises and falls"
    return None
