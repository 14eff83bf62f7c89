"""Brings together the signals that were given and those that a model extracts, and validates every one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import structs

from stp.errors import BadInput
from stp.providers.slots import Generator
from stp.signals.evidence import DUPLICATE, Rejection, Signal, check
from stp.signals.resilience.extraction import Extractor
from stp.signals.resilience.records import Article, Claim, Dossier, Entry, Evidence
from stp.signals.taxonomy import Taxonomy
from stp.tables import plain

UNKNOWN_SOURCE = "source not among the articles"
NO_READER = (
    "generate=builtin cannot read the {name} taxonomy: its classifier knows only the situations of a pack. "
    "Add generate=ollama, openai or anthropic, or give signals that are already extracted (docs/resilience.md)."
)

_WORD = re.compile(r"\w+")
_FEW = 4


class _Shelf:
    """Finds the article that a signal quotes, without reading all of a source that has thousands."""

    def __init__(self, articles: Sequence[Article]) -> None:
        self._groups: defaultdict[tuple[str, str], list[Article]] = defaultdict(list)
        for article in articles:
            self._groups[article.source, article.date].append(article)
            self._groups[article.source, ""].append(article)
        self._indexes: dict[tuple[str, str], defaultdict[str, dict[int, None]]] = {}

    def candidates(self, signal: Signal) -> list[Article] | None:
        """The source's articles of that day, or else all of them. None for a source that has none."""
        key = (signal.source, signal.published_at if (signal.source, signal.published_at) in self._groups else "")
        if len(group := self._groups.get(key, [])) <= _FEW:
            return group or None
        if key not in self._indexes:
            self._indexes[key] = defaultdict(dict)  # not sets, which the garbage collector would walk again and again
            for at, article in enumerate(group):
                for word in set(_WORD.findall(article.text)):
                    self._indexes[key][word][at] = None
        # A script without spaces has no words to look up.
        words = [word for word in _WORD.findall(signal.evidence) if max(word) < "\u0e00"]
        if not words:
            return group
        rarest, *others = sorted((self._indexes[key].get(word, {}) for word in words), key=len)
        return [group[at] for at in rarest if all(at in places for places in others)]


class Given:
    """The signals that came with the input, each validated and tied to the article that it quotes."""

    def __init__(self, dossier: Dossier, taxonomy: Taxonomy) -> None:
        self._dossier, self._taxonomy, self._shelf = dossier, taxonomy, _Shelf(dossier.articles)
        self._spellings = {plain(name): name for name in taxonomy.types}
        self.verdicts = [self._judge(claim) for claim in dossier.claims]

    def to_read(self) -> list[Article]:
        """Articles without a valid signal, and those whose signals were read against an earlier taxonomy."""
        done = {article for entry, article in self.verdicts if isinstance(entry, Entry) and not self.is_stale(entry)}
        return [article for article in self._dossier.articles if article not in done]

    def is_stale(self, entry: Entry | Rejection) -> bool:
        return isinstance(entry, Entry) and entry.version is not None and entry.version < self._taxonomy.version

    def _judge(self, claim: Claim) -> tuple[Entry | Rejection, Article | None]:
        signal = structs.replace(claim.signal, type=self._spellings.get(plain(claim.signal.type), claim.signal.type))
        verdict = check(signal, self._taxonomy.types, None)
        if isinstance(verdict, Signal):
            if not self._dossier.articles:
                return Entry(verdict, claim.version, checked=False), None
            if (candidates := self._shelf.candidates(signal)) is None:
                return Rejection(claim.place, UNKNOWN_SOURCE, signal.source), None
            for article in candidates:
                if isinstance(found := check(signal, self._taxonomy.types, article.text), Signal):
                    return Entry(found, claim.version, checked=True), article
            verdict = check(signal, self._taxonomy.types, "")
        assert isinstance(verdict, Rejection)
        return structs.replace(verdict, source=claim.place), None


def gather_evidence(dossier: Dossier, taxonomy: Taxonomy, generator: Generator | None) -> Evidence:
    """With a model, signals of an earlier taxonomy give way to a new reading of their articles."""
    if generator is None and needs_reader(dossier):
        raise BadInput(NO_READER.format(name=taxonomy.name))
    given = Given(dossier, taxonomy)
    verdicts = [entry for entry, article in given.verdicts if not (generator and article and given.is_stale(entry))]
    unread = set(dossier.articles) - {article for _, article in given.verdicts}
    if generator:
        to_read = given.to_read()
        extracted = Extractor(taxonomy).extract(to_read, generator)
        verdicts += [Entry(each, taxonomy.version, True) if isinstance(each, Signal) else each for each in extracted]
    verdicts = list(_once_each(verdicts))
    entries = sorted((each for each in verdicts if isinstance(each, Entry)), key=lambda each: each.signal.published_at)
    rejected = [*dossier.unreadable, *(each for each in verdicts if isinstance(each, Rejection))]
    return Evidence(entries, rejected, len(dossier.articles), 0 if generator else len(unread))


def needs_reader(dossier: Dossier) -> bool:
    return bool(dossier.articles) and not dossier.claims


def _once_each(verdicts: Sequence[Entry | Rejection]) -> Iterator[Entry | Rejection]:
    seen = set()
    for verdict in verdicts:
        if isinstance(verdict, Entry):
            if (fact := verdict.signal.fact) in seen:
                verdict = Rejection(verdict.signal.source, DUPLICATE, verdict.signal.evidence)
            seen.add(fact)
        yield verdict
