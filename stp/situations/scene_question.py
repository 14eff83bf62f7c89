"""What a generation model is asked about one scene, and how its reply is held to the text."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct, defstruct, structs

from stp import data
from stp.corpus.records import NameKind, Scene, Speech
from stp.corpus.sentences import sentence_spans
from stp.providers.schema import list_of, one_of
from stp.providers.slots import Question
from stp.signals.evidence import Rejection, Signal, check
from stp.situations.classifier.wording import MOST_WORDS
from stp.situations.taxonomy import SituationTaxonomy

NOT_SPOKEN = "quote is not dialogue"
_WORD = re.compile(r"[^\W_]+")
_MOST_SIGNALS = 8
_SUMMARY_WORDS = (3, 70)
_ENOUGH_WORDS = 8
"""A quote shorter than this is shown with the rest of its speech, if that is short."""

Scale = Annotated[float, Meta(extra_json_schema={"enum": [0.1, 0.3, 0.5, 0.7, 0.9]})]


class ReadPrompt(Struct, frozen=True, forbid_unknown_fields=True):
    summary: str
    signals: str
    stand_ins: dict[NameKind, str]


class Claim(Struct, frozen=True):
    """A signal as the model gives it."""

    quote: str
    type: str
    stands_alone: bool
    intensity: Scale
    confidence: Scale


class Summarised(Struct, frozen=True):
    summary: str


class SceneReply(Summarised, frozen=True):
    signals: list[Claim]


class Finding(Struct, frozen=True):
    """A claim that the scene bears out."""

    signal: Signal
    speech: int
    text: str
    stands_alone: bool


class SceneReader:
    def __init__(self, taxonomy: SituationTaxonomy) -> None:
        self.prompt = data.load("prompts/read", ReadPrompt)
        self._types = {name: entry.definition for name, entry in taxonomy.types.items()}
        self._types |= {name: entry.definition for name, entry in taxonomy.replies.items()}
        listing = "\n".join(f"{name}: {definition}" for name, definition in self._types.items())
        self._instructions = f"{self.prompt.summary}\n\n{self.prompt.signals.replace('{types}', listing)}"
        claim = defstruct("Claim", [("type", one_of(self._types))], bases=(Claim,))
        self._shape = defstruct("SceneReply", [("signals", list_of(claim, _MOST_SIGNALS))], bases=(SceneReply,))

    def question(self, scene: Scene) -> Question[SceneReply]:
        return Question(self._instructions, scene.text, self._shape, partial(self._fault, scene))  # type: ignore[arg-type]

    def summary_question(self, scene: Scene) -> Question[Summarised]:
        """For a scene without dialogue, which needs no taxonomy in its prompt."""
        return Question(self.prompt.summary, scene.text, Summarised, _summary_fault)

    def sift(self, scene: Scene, claims: Sequence[Claim]) -> tuple[list[Finding], list[Rejection]]:
        verdicts = [self._verdict(scene, claim) for claim in claims]
        return [v for v in verdicts if isinstance(v, Finding)], [v for v in verdicts if isinstance(v, Rejection)]

    def _fault(self, scene: Scene, reply: SceneReply) -> str | None:
        """One bad signal among good ones is rejected alone. A reply that is mostly bad is asked for again."""
        found, rejected = self.sift(scene, reply.signals)
        return rejected[0].reason if len(rejected) > len(found) else _summary_fault(reply)

    def _verdict(self, scene: Scene, claim: Claim) -> Finding | Rejection:
        quote = claim.quote.strip('"“” ')
        index, text = _spoken(scene, quote) or (None, "")
        evidence = quote if index is None else scene.speeches[index].quote
        signal = check(
            Signal(claim.type, evidence, claim.intensity, claim.confidence, scene.id), self._types, scene.text
        )
        if isinstance(signal, Rejection):
            return structs.replace(signal, detail=signal.detail[:300])
        if index is None:
            return Rejection(scene.id, NOT_SPOKEN, quote[:300])
        return Finding(signal, index, text, claim.stands_alone)


def _summary_fault(reply: Summarised) -> str | None:
    fewest, most = _SUMMARY_WORDS
    return None if fewest <= len(reply.summary.split()) <= most else "summary is not one sentence"


def _spoken(scene: Scene, quote: str) -> tuple[int, str] | None:
    """The speech that `quote` is from, and the whole sentences of it that are quoted.

    The words must be the same. Stops need not be, since whoever joins the halves of a speech has to choose them.
    """
    words = _words(quote)
    shortest_first = sorted(enumerate(scene.speeches), key=lambda pair: len(pair[1].text))
    found = [(index, _sentences_with(words, speech.text)) for index, speech in shortest_first]
    if not any(text for _, text in found) and _find(words, _words(scene.text)) is not None:
        found = [(index, _sentences_with(_untagged(words, s), s.text)) for index, s in reversed(shortest_first)]
    return next((pair for pair in found if pair[1]), None)


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]


def _untagged(quoted: list[str], speech: Speech) -> list[str]:
    """The spoken words among those of a true copy that runs into the narration around a speech."""
    whole, spoken = _words(speech.quote), _words(speech.text)
    if _find(whole, quoted) is not None:
        return spoken
    if (start := _find(quoted, whole)) is None:
        return []
    blocks = SequenceMatcher(None, whole, spoken, autojunk=False).get_matching_blocks()
    return [whole[n] for at, _, size in blocks for n in range(max(at, start), min(at + size, start + len(quoted)))]


def _find(part: list[str], whole: list[str]) -> int | None:
    text = f" {' '.join(whole)} "
    at = text.find(f" {' '.join(part)} ")
    return None if at < 0 or not part else text.count(" ", 0, at)


def _sentences_with(words: list[str], speech: str) -> str:
    if (first := _find(words, _words(speech))) is None:
        return ""
    places = list(_WORD.finditer(speech))
    start, end = places[first].start(), places[first + len(words) - 1].end()
    spans = [span for span in sentence_spans(speech) if span[0] < end and start < span[1]]
    text = speech[spans[0][0] : spans[-1][1]]
    return speech if len(text.split()) < _ENOUGH_WORDS and len(speech.split()) <= MOST_WORDS else text
