"""Has a generation model find the signals in articles. It gives types, quotes and two scales, and never a score."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct, defstruct, structs

from stp import data
from stp.corpus.sentences import sentence_spans
from stp.providers.sampling import UNSTABLE, ask_samples, stable
from stp.providers.schema import list_of, one_of
from stp.providers.slots import Generator, Question
from stp.signals.evidence import Rejection, Scale, Signal, check
from stp.signals.resilience.records import Article
from stp.signals.taxonomy import Taxonomy

TASK = "extract"

_PASSAGE_CHARACTERS = 2400
_MOST_SIGNALS = 10


class _Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    instructions: str


class _Fact(Struct, frozen=True):
    quote: str
    type: str
    intensity: Scale
    confidence: Scale


class _Reply(Struct, frozen=True):
    signals: list[_Fact]


def passages(articles: Sequence[Article]) -> list[Article]:
    """Long articles in parts, cut between sentences where they can be, so that each fits a small model's context."""
    parts = []
    for article in articles:
        text, cuts = article.text, [0]
        for start, end in sentence_spans(text):
            if end - cuts[-1] > _PASSAGE_CHARACTERS and start > cuts[-1]:
                cuts.append(start)
            while end - cuts[-1] > 2 * _PASSAGE_CHARACTERS:
                most = cuts[-1] + _PASSAGE_CHARACTERS
                cuts.append(text.rfind(" ", cuts[-1], most) + 1 or most)
        spans = zip(cuts, [*cuts[1:], len(text)], strict=True)
        parts += [structs.replace(article, text=text[start:end].strip()) for start, end in spans]
    return parts


class Extractor:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self._types = taxonomy.types
        listing = "\n".join(f"{name}: {entry.definition}" for name, entry in taxonomy.types.items())
        self._instructions = data.load("prompts/resilience", _Prompt).instructions.replace("{types}", listing)
        fact = defstruct("Fact", [("type", one_of(self._types))], bases=(_Fact,))
        self._shape = defstruct("Reply", [("signals", list_of(fact, _MOST_SIGNALS))], bases=(_Reply,))

    def questions(self, parts: Sequence[Article]) -> list[Question[_Reply]]:
        return [Question(self._instructions, part.text, self._shape, partial(self._fault, part)) for part in parts]  # type: ignore[arg-type]

    def extract(self, articles: Sequence[Article], generator: Generator) -> list[Signal | Rejection]:
        parts = passages(articles)
        verdicts: list[Signal | Rejection] = []
        for part, answers in zip(parts, ask_samples(generator, TASK, self.questions(parts)), strict=True):
            opinions = [self._sift(part, answer.value) if answer.value else [] for answer in answers]
            valid = [[each for each in opinion if isinstance(each, Signal)] for opinion in opinions]
            # Two readings seldom cut a quote alike, so they agree on a fact when they give its type as often.
            kept, unstable = stable([_numbered(opinion) for opinion in valid], lambda pair: (pair[0], pair[1].type))
            verdicts += [signal for _, signal in kept]
            verdicts += [Rejection(part.source, UNSTABLE, signal.evidence) for _, signal in unstable]
            verdicts += dict.fromkeys(each for opinion in opinions for each in opinion if isinstance(each, Rejection))
            if reason := next((answer.rejected for answer in answers if not answer.value), ""):
                verdicts.append(Rejection(part.source, reason.partition(":")[0], "the model's whole reply"))
        return verdicts

    def _sift(self, part: Article, reply: _Reply) -> list[Signal | Rejection]:
        signals = (
            Signal(fact.type, fact.quote.strip().strip('"“”'), fact.intensity, fact.confidence, part.source, part.date)
            for fact in reply.signals
        )
        return [check(signal, self._types, part.text) for signal in signals]

    def _fault(self, part: Article, reply: _Reply) -> str | None:
        """A bad signal is rejected alone, unless most are bad."""
        bad = [each for each in self._sift(part, reply) if isinstance(each, Rejection)]
        return bad[0].reason if 2 * len(bad) > len(reply.signals) else None


def _numbered(signals: Sequence[Signal]) -> list[tuple[int, Signal]]:
    """Each signal with the count of those of its type before it."""
    return [(sum(earlier.type == signal.type for earlier in signals[:at]), signal) for at, signal in enumerate(signals)]
