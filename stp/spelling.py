"""Guesses what a mistyped name was meant to be."""

import difflib
from collections.abc import Iterable


def nearest(word: str, choices: Iterable[str]) -> str:
    """The choice that `word` was most likely meant to be. The right name in the wrong group is a near miss too."""

    def likeness(choice: str) -> float:
        pairs = ((word, choice), (word.rpartition(".")[2], choice.rpartition(".")[2]))
        return sum(difflib.SequenceMatcher(None, a.lower(), b.lower()).ratio() for a, b in pairs)

    return max(sorted(choices), key=likeness, default="")
