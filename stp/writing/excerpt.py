"""Picks the sentences of a line that a player can follow without its story."""

import re
from dataclasses import dataclass

from stp.corpus.sentences import sentence_spans
from stp.situations.classifier.wording import plain
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.recast import Recaster, Unfit
from stp.writing.wording import SpeechRules

_MOST_SENTENCES = 3
_LENGTHS = ((3, 0), (4, 55), (7, 72), (11, 86), (16, 95), (32, 100), (45, 80), (70, 50))
"""Up to so many words, and how well a line of that length reads, in hundredths."""

_STRANGER = 65
_PERSONAL_ASIDE, _OTHER_ASIDE, _OTHER_ACT = 96, 80, 70
_PERSONAL = re.compile(r"\b(?:i|me|my|we|us|our|you|your)\b")


@dataclass(frozen=True)
class Excerpt:
    text: str
    clarity: int
    """In hundredths."""
    outright: bool
    """Whether it holds one of its type's `wordings`."""


class Excerpter:
    def __init__(self, recaster: Recaster, taxonomy: SituationTaxonomy, rules: SpeechRules) -> None:
        self._recaster = recaster
        self._wordings = {name: re.compile(taxonomy.wording(name), re.MULTILINE) for name in taxonomy.types}
        self._blemishes = {re.compile(pattern, re.IGNORECASE): factor for pattern, factor in rules.blemishes.items()}

    def is_outright(self, text: str, situation: str) -> bool:
        return self._wordings[situation].search(plain(text)) is not None

    def whole(self, text: str, story_id: str, outright: bool) -> Excerpt:
        if text.lstrip("'\"‘“")[:1].islower():
            raise Unfit("it starts in the middle of a sentence")
        said, strangers = self._recaster.recast(text, story_id)
        words = len(said.split())
        factors = [factor for pattern, factor in self._blemishes.items() if pattern.search(said)]
        if not (length := next((factor for most, factor in _LENGTHS if words <= most), 0)):
            raise Unfit("it is too short or too long")
        return Excerpt(said, _product([length, *factors, *[_STRANGER] * strangers]), outright)

    def clearest(self, text: str, story_id: str, situation: str) -> Excerpt:
        """A sentence that performs the act, with those neighbours that help more than they puzzle.

        Where no sentence is seen to perform it, none can be spared.
        """
        spans = sentence_spans(text)
        costs = [self._cost(text[start:end], situation) for start, end in spans]
        excerpts, unfit = [], []
        for first in range(len(spans)):
            for last in range(first, min(first + _MOST_SENTENCES, len(spans))):
                if 100 in costs[first : last + 1]:
                    try:
                        found = self.whole(text[spans[first][0] : spans[last][1]], story_id, outright=True)
                    except Unfit as reason:
                        unfit.append(reason)
                    else:
                        excerpts.append(Excerpt(found.text, _product([found.clarity, *costs[first : last + 1]]), True))
        if excerpts:
            return max(excerpts, key=lambda excerpt: (excerpt.clarity, len(excerpt.text)))
        if unfit:
            raise unfit[0]
        return self.whole(text, story_id, outright=False)

    def _cost(self, sentence: str, situation: str) -> int:
        words = plain(sentence)
        if self._wordings[situation].search(words):
            return 100
        if any(wording.pattern and wording.search(words) for wording in self._wordings.values()):
            return _OTHER_ACT
        return _PERSONAL_ASIDE if _PERSONAL.search(words) and len(words.split()) > 3 else _OTHER_ASIDE


def _product(factors: list[int]) -> int:
    """Of hundredths, in hundredths."""
    product = 100
    for factor in factors:
        product = product * factor // 100
    return product
