"""Whether the directions of an event's options make it a real choice."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from stp.game.pack import Option

_GOALS = 3


def _expected(option: Option) -> Counter[str]:
    """Twice what each path gains at even odds. Debt counts as money lost."""
    sides = [option.check.success.effects, option.check.failure.effects] if option.check else []
    total: Counter[str] = Counter()
    for effects in (option.effects, option.effects, *sides):
        for path, amount in effects.items():
            if not path.startswith("flags."):
                total["money" if path == "debt" else path] += -amount if path == "debt" else amount
    return total


def gains(option: Option) -> set[str]:
    """The goals that an option serves when it goes well: money, standing, skills or relationships."""
    effects = option.check.success.effects if option.check else option.effects
    return {path.partition(".")[0] for path, amount in effects.items() if amount > 0} - {"flags", "debt"}


def faults(options: Sequence[Option]) -> list[str]:
    narrow = len(set().union(*map(gains, options))) < _GOALS
    return [f"the options serve fewer than {_GOALS} goals"] * narrow + unfair(options)


def unfair(options: Sequence[Option]) -> list[str]:
    """The faults that would fail a conformance check."""
    found = []
    if all(option.requires or option.below for option in options):
        found.append("every option has a requirement")
    for (one, mine), (other, theirs) in permutations([(option, _expected(option)) for option in options], 2):
        if all(mine[path] >= theirs[path] for path in mine.keys() | theirs.keys()):
            found.append(f"'{one.text}' is at least as good as '{other.text}' in every way")
    return found
