"""The categorical scorer: whether a text is opposed, supportive, split or neutral, by the words of a lexicon."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from stp.signals.lexicon import StanceLexicon, default_lexicon
from stp.signals.records import Stance
from stp.signals.words import STOP, Ints, Words, split_piece

_NEGATION_REACH = 3

# A word is coded as the number of its stem among the lexicon's words, times four, plus its part in negation.
_PLAIN, _CLAUSE_END, _NEGATOR, _FALSE_NEGATION = range(4)
_PREFIX = "un-"
"""Stands for a negating prefix, which reaches its own word only."""

_BY_SIGN: tuple[Stance, ...] = ("split", "supports", "opposed")


def _parts(entry: str) -> list[str]:
    words = (word for piece in entry.split() for word in split_piece(piece) if word != STOP)
    return [part for word in words for part in word.split("-") if part]


class Matcher:
    """Finds a lexicon's entries as whole words, in any of their forms, and sees whether they are negated."""

    def __init__(self, lexicon: StanceLexicon) -> None:
        self._english = english = lexicon.english
        sides = ((-1, lexicon.words.opposed), (1, lexicon.words.supports))
        entries = [(side, parts) for side, listed in sides for entry in listed if (parts := _parts(entry))]
        # Shortest first, so that a listed form ("hinders") joins its listed stem ("hinder") and counts once.
        self._stems = {_PREFIX: 1}
        for stem, word in enumerate(sorted({word for _, parts in entries for word in parts}, key=_shortest), 2):
            own = self._stems.get(word, stem)
            for form in english.forms(word):
                self._stems.setdefault(form, own)
        self._roles = (
            dict.fromkeys((STOP, *english.clause_words), _CLAUSE_END)
            | dict.fromkeys(english.negators, _NEGATOR)
            | dict.fromkeys(english.false_negations, _FALSE_NEGATION)
        )
        self._entries = {tuple(self._stems[word] for word in parts): side for side, parts in entries}
        self._build_trie()

    def _build_trie(self) -> None:
        """`_next[state, stem]` is the state after one more word. 0 is no match and 1 the start."""
        prefixes = sorted({entry[:length] for entry in self._entries for length in range(len(entry) + 1)} | {()})
        states = {prefix: state for state, prefix in enumerate(prefixes, 1)}
        self._next = np.zeros((len(states) + 1, max(self._stems.values()) + 1), np.int32)
        self._sides = np.zeros(len(states) + 1, np.int32)
        for prefix in prefixes[1:]:
            self._next[states[prefix[:-1]], prefix[-1]] = states[prefix]
            self._sides[states[prefix]] = self._entries.get(prefix, 0)

    def is_stance_word(self, word: str) -> bool:
        """Whether the word alone is an entry in some form. The separate words of a phrase are not."""
        return tuple(code // 4 for code in self._code(word) if code // 4 != 1) in self._entries

    def _code(self, word: str) -> list[int]:
        if "-" in word:
            parts = word.replace("--", f"-{STOP}-").split("-")
            return [code for part in parts if part for code in self._code(part)]
        role = _NEGATOR if word.endswith("n't") else self._roles.get(word, _PLAIN)
        stem = self._stems.get(word.removesuffix("'s"), 0)
        if not stem and word.startswith(self._english.negating_prefixes):
            for prefix in self._english.negating_prefixes:
                if (bare := self._stems.get(word.removeprefix(prefix), 0),) in self._entries:
                    return [4 * self._stems[_PREFIX], 4 * bare]
        return [4 * stem + role]

    def classify(self, words: Words) -> list[Stance]:
        return [stance for batch in words.encode(self._code) for stance in self._classify(*batch)]

    def _classify(self, codes: Ints, bounds: NDArray[np.int64]) -> list[Stance]:
        starts, entries = self._find(codes >> 2)
        sides = self._sides[entries]
        # "Do not support" is opposition, but "do not oppose" is not support.
        sides = np.where(self._negated(codes, starts), np.minimum(-sides, 0), sides)
        texts, states = len(bounds) - 1, len(self._sides)
        hits = (np.searchsorted(bounds, starts, "right") - 1) * states + entries
        opposed, supports = (np.bincount(_distinct(hits[sides == side]) // states, minlength=texts) for side in (-1, 1))
        signs, found = np.sign(supports - opposed).tolist(), (supports + opposed).tolist()
        return [_BY_SIGN[sign] if hit else "neutral" for sign, hit in zip(signs, found, strict=True)]

    def _find(self, stems: Ints) -> tuple[NDArray[np.int64], Ints]:
        """Where entries start, and the longest at each place. One that overlaps an earlier one is passed over."""
        starts = np.flatnonzero(stems)
        entries, ends = np.zeros(len(starts), np.int32), starts.copy()
        alive, states, length = np.arange(len(starts)), np.ones(len(starts), np.int32), 0
        while len(alive):
            states = self._next[states, stems[starts[alive] + length]]
            length += 1
            whole = self._sides[states] != 0
            entries[alive[whole]] = states[whole]
            ends[alive[whole]] = starts[alive[whole]] + length
            alive, states = alive[states != 0], states[states != 0]
        starts, ends, entries = starts[entries != 0], ends[entries != 0], entries[entries != 0]
        clear = np.ones(len(starts), bool)
        clear[1:] = starts[1:] >= np.maximum.accumulate(ends)[:-1]
        return starts[clear], entries[clear]

    def _negated(self, codes: Ints, starts: NDArray[np.int64]) -> NDArray[np.bool_]:
        # Looking back from the first word wraps round to the STOP that ends the last text.
        negated, open_clause = np.zeros(len(starts), bool), np.ones(len(starts), bool)
        for back in range(1, _NEGATION_REACH + 1):
            role = codes.take(starts - back, mode="wrap") & 3
            following = codes.take(starts - back + 1, mode="wrap") & 3
            open_clause &= role != _CLAUSE_END
            negated |= open_clause & (role == _NEGATOR) & (following != _FALSE_NEGATION)
        prefixed: NDArray[np.bool_] = codes[starts - 1] >> 2 == self._stems[_PREFIX]
        return negated ^ prefixed


def _shortest(word: str) -> tuple[int, str]:
    return len(word), word


def _distinct(values: NDArray[np.int64]) -> NDArray[np.int64]:
    """As `np.unique`, which takes several times as long on values that are nearly in order."""
    values = np.sort(values)
    return np.extract(np.diff(values, prepend=-1), values)


matcher_for = lru_cache(maxsize=4)(Matcher)


def classify_stances(texts: Sequence[str], lexicon: StanceLexicon | None = None) -> list[Stance]:
    """The stance of each text. It depends on the words used, not on what they are aimed at."""
    return matcher_for(lexicon or default_lexicon()).classify(Words(texts))
