"""The typed signal: one fact with its evidence."""

from msgspec import Struct


class Signal(Struct, frozen=True, omit_defaults=True):
    type: str
    evidence: str
    """A verbatim quote from the source."""
    intensity: float
    confidence: float
    source: str
    published_at: str = ""


class Rejection(Struct, frozen=True):
    """A signal that was not accepted. These are counted and shown, never dropped."""

    source: str
    reason: str
    detail: str = ""
