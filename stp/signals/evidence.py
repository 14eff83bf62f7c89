"""The typed signal, one fact with its evidence, and the validator that stands between a reader and any use of it."""

import re
from collections.abc import Container
from typing import Annotated

from msgspec import Meta, Struct, structs

Scale = Annotated[float, Meta(extra_json_schema={"enum": [0.1, 0.3, 0.5, 0.7, 0.9]})]
"""Intensity or confidence as a model is asked for it. Any number decodes, so that `check` can reject it by name."""


class Signal(Struct, frozen=True, omit_defaults=True):
    type: str
    evidence: str
    """A verbatim quote from the source."""
    intensity: float
    confidence: float
    source: str
    published_at: str = ""

    @property
    def fact(self) -> tuple[str, str, str, str]:
        """Two signals that share this are one."""
        return self.source, self.published_at, self.type, self.evidence


class Rejection(Struct, frozen=True):
    """A signal that was not accepted. These are counted and shown, never dropped."""

    source: str
    reason: str
    detail: str = ""


UNREADABLE = "unreadable"
UNKNOWN_TYPE = "unknown type"
OUT_OF_RANGE = "out of range"
NO_SOURCE = "no source"
NO_DATE = "no date"
NO_QUOTE = "no quote"
NOT_IN_SOURCE = "quote not in the source"
DUPLICATE = "duplicate"

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_WORD_CHARACTER = re.compile(r"\w")


def locate_quote(quote: str, text: str) -> str | None:
    """The stretch of `text` that `quote` copies, in the text's own spelling, or None.

    Only line wrapping and the curl of quotation marks may differ, and a quote may not begin or end inside a word:
    "able to help" is no evidence when the text says "unable to help".
    """
    words = quote.translate(_STRAIGHT).split()
    if not words:
        return None
    straight = text.translate(_STRAIGHT)
    wanted = " ".join(words)
    start = straight.find(wanted)
    if start >= 0 and _on_word_edges(straight, start, start + len(wanted)):
        return text[start : start + len(wanted)]
    for match in re.finditer(r"\s+".join(map(re.escape, words)), straight):
        if _on_word_edges(straight, *match.span()):
            return text[match.start() : match.end()]
    return None


def _on_word_edges(text: str, start: int, end: int) -> bool:
    def splits_a_word(at: int) -> bool:
        pair = text[at - 1 : at + 1] if 0 < at < len(text) else ""
        # Scripts from Thai onwards are mostly written without spaces, so their words have no edges to see.
        return len(pair) == 2 and all(_WORD_CHARACTER.match(letter) and letter < "\u0e00" for letter in pair)

    return not splits_a_word(start) and not splits_a_word(end)


def check(signal: Signal, types: Container[str], text: str | None) -> Signal | Rejection:
    """The signal with its quote as the source spells it, or the reason it cannot be used.

    `text` is the source's text. None means that it is not at hand, and the quote is taken on trust.
    """
    if signal.type not in types:
        return Rejection(signal.source, UNKNOWN_TYPE, signal.type)
    for scale, value in (("intensity", signal.intensity), ("confidence", signal.confidence)):
        if not 0 <= value <= 1:
            return Rejection(signal.source, OUT_OF_RANGE, f"{scale} is {value:g}, not from 0 to 1")
    if not signal.source.strip():
        return Rejection(signal.source, NO_SOURCE, signal.evidence)
    if not _WORD_CHARACTER.search(signal.evidence):
        return Rejection(signal.source, NO_QUOTE, signal.type)
    if text is None:
        return signal
    quote = locate_quote(signal.evidence, text)
    if quote is None:
        return Rejection(signal.source, NOT_IN_SOURCE, signal.evidence)
    return structs.replace(signal, evidence=quote)
