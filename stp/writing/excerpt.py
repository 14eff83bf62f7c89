"""Picks the sentences of a line that a player can follow without its story."""

import re
from dataclasses import dataclass, replace
from itertools import combinations

from stp.corpus.sentences import sentence_spans
from stp.corpus.words import name_words
from stp.situations.classifier.wording import plain
from stp.situations.taxonomy import SituationTaxonomy
from stp.writing.recast import Recaster, Unfit
from stp.writing.wording import SpeechRules

_MOST_SENTENCES = 3
_LENGTHS = ((3, 0), (4, 60), (7, 76), (11, 86), (16, 95), (32, 100), (45, 80), (70, 50))
"""Up to so many words, and how well a line of that length reads, in hundredths."""

_STRANGER, _ODD_WORD = 60, 72
_RELATED_ASIDE, _OTHER_ASIDE, _OTHER_ACT = 88, 66, 70
_UNCUT_SENTENCE = 72
_LOWER_CASE_WORD = re.compile(r"(?<= )[a-z]{2,}")
_SPEAKER, _LISTENER = re.compile(r"\b(?:i|me|my|we|us|our)\b"), re.compile(r"\byour?\b")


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
        if text.rstrip("'\"’” ").endswith(("—", "-", ":")):
            raise Unfit("it breaks off")
        said, strangers = self._recaster.recast(text, story_id)
        words = len(said.split())
        factors = [factor for pattern, factor in self._blemishes.items() if pattern.search(said)]
        if not (length := next((factor for most, factor in _LENGTHS if words <= most), 0)):
            raise Unfit("it is too short or too long")
        odd = sum(not name_words().is_everyday(word) for word in _LOWER_CASE_WORD.findall(plain(said)) if word != "sam")
        return Excerpt(said, _product([length, *factors, *[_STRANGER] * strangers, *[_ODD_WORD] * odd]), outright)

    def clearest(self, text: str, story_id: str, situation: str) -> Excerpt:
        """A sentence that performs the act, with those neighbours that help more than they puzzle.

        Where no sentence is seen to perform it, none can be spared, and each makes the line less clear.
        """
        spans = sentence_spans(text)
        sentences = [plain(text[start:end]) for start, end in spans]
        acts = [sentence for sentence in sentences if self._wordings[situation].search(sentence)]
        costs = [100 if sentence in acts else self._aside(sentence, acts) for sentence in sentences]
        excerpts, unfit = [], []
        for first, last in combinations(range(len(spans) + 1), 2):
            if last - first <= _MOST_SENTENCES and 100 in costs[first:last]:
                try:
                    found = self.whole(text[spans[first][0] : spans[last - 1][1]], story_id, outright=True)
                    excerpts.append(replace(found, clarity=_product([found.clarity, *costs[first:last]])))
                except Unfit as reason:
                    unfit.append(reason)
        if excerpts:
            return max(excerpts, key=lambda excerpt: (excerpt.clarity, len(excerpt.text)))
        if unfit:
            raise unfit[0]
        uncut = self.whole(text, story_id, outright=False)
        doubts = [_UNCUT_SENTENCE] * (len(spans) - 1) + [_OTHER_ACT] * sum(map(self._performs_an_act, sentences))
        return replace(uncut, clarity=_product([uncut.clarity, *doubts]))

    def _performs_an_act(self, sentence: str) -> bool:
        return any(wording.pattern and wording.search(sentence) for wording in self._wordings.values())

    def _aside(self, sentence: str, acts: list[str]) -> int:
        """What a neighbouring sentence costs. It is least in the way if it is about the same people as the act."""
        if self._performs_an_act(sentence):
            return _OTHER_ACT
        persons = [person for person in (_SPEAKER, _LISTENER) if person.search(" ".join(acts))] or [_LISTENER]
        related = len(sentence.split()) > 4 and any(person.search(sentence) for person in persons)
        return _RELATED_ASIDE if related else _OTHER_ASIDE


def _product(factors: list[int]) -> int:
    """Of hundredths, in hundredths."""
    product = 100
    for factor in factors:
        product = product * factor // 100
    return product
