"""The two numeric scorers: VADER's tone, and a bag of keywords."""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import NamedTuple

from msgspec import Struct
from vaderSentiment import vaderSentiment as vader

from stp import data

_BEFORE, _AFTER = 3, 2
"""How many words VADER's rules look back and ahead from a word that has a valence."""
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_PHRASE_WORDS = {
    max(phrase.split(), key=len) for phrase in (*vader.BOOSTER_DICT, *vader.SPECIAL_CASES) if " " in phrase
}
"""One word of each of VADER's phrases. Without it the phrase cannot be there."""
_RULE_WORDS = {*_PHRASE_WORDS, *vader.BOOSTER_DICT, *vader.SPECIAL_CASES, "no", "least", "this"}
_NEGATORS = frozenset(vader.NEGATE)


def _negates(lower: str) -> bool:
    return lower in _NEGATORS or "n't" in lower


class _Word(NamedTuple):
    text: str
    lower: str
    valence: float | None
    modifies: bool
    """Whether some rule of VADER's may fire when this word is near."""


class _Vader(vader.SentimentIntensityAnalyzer):  # type: ignore[misc]
    """VADER's values in linear time.

    The library lower-cases the whole text again for each word that has a valence. Its rules only see six words, so
    it is shown only those, and each rule is run only when one of them can set it off.
    """

    def __init__(self) -> None:
        super().__init__()
        self._spelled = {emoji: f" {words}" for emoji, words in self.emojis.items()} | {"’": "'", "‘": "'"}
        self._word = lru_cache(maxsize=2**17)(self._examine)

    def _examine(self, piece: str) -> _Word:
        text = vader.SentiText._strip_punc_if_word(piece)
        lower = text.lower()
        valence = None if lower in vader.BOOSTER_DICT else self.lexicon.get(lower)
        return _Word(text, lower, valence, lower in _RULE_WORDS or _negates(lower))

    def compound(self, text: str) -> float:
        if not text.isascii():
            text = _NOT_ASCII.sub(lambda sign: self._spelled.get(sign[0], sign[0]), text)
        if not (pieces := text.split()):
            return 0.0
        words, lowers, valences, modifies = zip(*map(self._word, pieces), strict=True)
        capitals_stand_out = not all(map(str.isupper, words))
        felt = {at: valence for at, valence in enumerate(valences) if valence is not None}
        for at in felt:
            first, end = at - _BEFORE if at > _BEFORE else 0, at + _AFTER + 1
            if True not in modifies[first:end] and not words[at].isupper():
                continue
            if lowers[at : at + 2] == ("kind", "of"):
                felt[at] = 0.0
            else:
                window = SimpleNamespace(words_and_emoticons=words[first:end], is_cap_diff=capitals_stand_out)
                [felt[at]] = self.sentiment_valence(0, window, words[at], at - first, [])
        if "but" in lowers:
            _weigh_contrast(felt, lowers.index("but"))
        if total := sum(felt.values()):
            total += math.copysign(self._punctuation_emphasis(text), total)
        return float(round(vader.normalize(total), 4))

    def _negation_check(self, valence: float, words: Sequence[str], back: int, at: int) -> float:
        if _negates(words[at - back - 1].lower()) or (back == 2 and words[at - 1].lower() in ("so", "this")):
            return float(super()._negation_check(valence, words, back, at))
        return valence

    def _special_idioms_check(self, valence: float, words: Sequence[str], at: int) -> float:
        if _PHRASE_WORDS.isdisjoint(map(str.lower, words)):
            return valence
        return float(super()._special_idioms_check(valence, words, at))


def _weigh_contrast(felt: dict[int, float], but: int) -> None:
    """What comes before "but" counts half, and what follows half as much again.

    For each word the library scales the first place that holds an equal valence, which need not be the word's own.
    Equal scores need that quirk, so the places of each value are kept in a heap.
    """
    places: defaultdict[float, list[int]] = defaultdict(list)
    for at, valence in list(felt.items()):
        heapq.heappush(places[valence], at)
        first = heapq.heappop(places[valence])
        felt[first] = valence * (0.5 if first < but else 1.5)
        heapq.heappush(places[felt[first]], first)


_vader = cache(_Vader)


def score_stance(text: str) -> float:
    """The tone of a text, from -1 to 1: VADER's compound score, with curly apostrophes made straight."""
    return _vader().compound(text) if text else 0.0


class _Bag(Struct, frozen=True):
    positive: frozenset[str]
    negative: frozenset[str]


@cache
def _bag() -> _Bag:
    return data.load("signals/sentiment", _Bag)


def score_keywords(text: str) -> float:
    """Positive words less negative words, as a share of all the words. It knows nothing of negation."""
    bag = _bag()
    words = [piece.strip(".,!?;:\"'") for piece in text.lower().split()]
    return sum((word in bag.positive) - (word in bag.negative) for word in words) / max(1, len(words))
