"""What passes between the stages of a resilience report."""

from typing import Literal

from msgspec import Struct

from stp.signals.evidence import Rejection, Signal

Sureness = Literal["low", "medium", "high", "insufficient_data"]


class Article(Struct, frozen=True, gc=False):
    source: str
    date: str
    text: str


class Claim(Struct, frozen=True, gc=False):
    """A signal that was extracted elsewhere, and has yet to be validated."""

    signal: Signal
    version: int | None
    """Of the taxonomy that it was read against, where that is stated."""
    place: str
    """Its file and line."""


class Dossier(Struct, frozen=True):
    """What the input files hold."""

    articles: list[Article]
    claims: list[Claim]
    unreadable: list[Rejection]


class Entry(Struct, frozen=True, gc=False):
    """A valid signal."""

    signal: Signal
    version: int | None
    checked: bool
    """Whether its quote was found in its source. False where no source text was given."""


class Evidence(Struct, frozen=True):
    entries: list[Entry]
    """By date."""
    rejected: list[Rejection]
    articles: int
    unread: int = 0
    """Articles that no signal cites and no model has read."""


class Contribution(Struct, frozen=True, gc=False):
    signal: int
    """Its place among the day's signals."""
    weight: float
    points: float


class ComponentScore(Struct, frozen=True):
    component: str
    score: int | None
    """From 1 to 10. None without evidence."""
    raw: float
    """The sum of weight × intensity × confidence."""
    certainty: float
    confidence: Sureness
    sources: int
    trail: list[Contribution]


class Day(Struct, frozen=True):
    date: str
    score: int | None
    components: list[ComponentScore]
    signals: list[Entry]


class Scores(Struct, frozen=True):
    format: int
    taxonomy: str
    taxonomy_version: int
    days: list[Day]
    rejected: list[Rejection]
    notes: list[str]
