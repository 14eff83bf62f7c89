"""Cuts many texts into words at once.

A log repeats a few thousand distinct pieces millions of times. Each distinct piece is examined once in Python, and
everything that is done for each occurrence is done on arrays.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stp.signals.pieces import Numberer

Ints = NDArray[np.int32]

STOP = "."
"""Stands for any punctuation, number or link: whatever ends a phrase."""

_BATCH = 1000
"""Texts handled at a time: few enough for the arrays to stay in the processor's cache."""

_ADDRESS = re.compile(r"(?:https?://|www\.)\S*|(?<![\w.+-])[\w.+-]*@\w[\w.-]*|(?<![\w.-])[\w.-]+\.[a-z]{2,6}/\S*", re.I)
_HASHTAG = re.compile(r"#(\w+)")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_")
# Accents and Indic vowel signs are marks, which are not letters to `re` but belong inside words.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0981-\u0dff])"
_WORD_OR_STOP = re.compile(rf"({_LETTER}(?:{_LETTER}|-|'(?={_LETTER}))*)|[^\s'\"“”*_]")


def split_piece(piece: str) -> list[str]:
    """The lower-cased words of a run of non-blank characters, with STOP for what parts them."""
    if piece.isalpha():
        return [piece.lower()]
    if piece[:-1].isalpha() and piece[-1] in ".,;:!?":
        return [piece[:-1].lower(), STOP]
    piece = _ADDRESS.sub(STOP, unicodedata.normalize("NFC", piece).replace("’", "'").replace("‘", "'"))
    piece = _HASHTAG.sub(lambda tag: f"{STOP}{_CAPITAL.sub(' ', tag[1])}{STOP}", piece)
    return [word or STOP for word in _WORD_OR_STOP.findall(piece.lower())]


class Runs(NamedTuple):
    """Lists of numbers, laid end to end."""

    values: Ints
    bounds: NDArray[np.int64]
    """List i is `values[bounds[i] : bounds[i + 1]]`."""

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> "Runs":
        return cls(np.fromiter(chain.from_iterable(lists), np.int32), np.cumsum([0, *map(len, lists)]))

    @classmethod
    def sized(cls, values: Ints, sizes: NDArray[np.int64]) -> "Runs":
        return cls(values, np.concatenate([[0], sizes.cumsum()]))

    @classmethod
    def joined(cls, parts: Iterable["Runs"]) -> "Runs":
        values, bounds = zip(*parts, strict=True)
        return cls.sized(np.concatenate(values), np.concatenate([np.diff(each) for each in bounds]))

    def pick(self, chosen: Ints) -> "Runs":
        """The chosen lists, in the order chosen."""
        index = chosen.astype(np.intp)
        starts = self.bounds.take(index)
        sizes = self.bounds[1:].take(index) - starts
        bounds = np.concatenate([[0], sizes.cumsum()])
        places = np.repeat(starts - bounds[:-1], sizes)
        places += np.arange(len(places))
        return Runs(self.values.take(places), bounds)

    def expand(self, meanings: "Runs") -> "Runs":
        """These lists, with each number replaced by the list of `meanings` that it names."""
        picked = meanings.pick(self.values)
        return Runs(picked.values, picked.bounds[self.bounds])


class Words:
    """The words of each of a list of texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        numberer = Numberer()
        self._batches = [
            Runs.sized(*numberer.number([f"{text} {STOP}" for text in texts[start : start + _BATCH]]))
            for start in range(0, len(texts) + 1, _BATCH)
        ]
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self._pieces = Runs.of([[numbers[word] for word in split_piece(piece)] for piece in numberer.pieces])
        self._words = list(numbers)

    def encode(self, code: Callable[[str], Sequence[int]]) -> Iterator[Runs]:
        """A batch at a time, one list for each text: the numbers that `code` gives its words, ending with STOP's."""
        coded = self._pieces.expand(Runs.of([code(word) for word in self._words]))
        return (batch.expand(coded) for batch in self._batches)
