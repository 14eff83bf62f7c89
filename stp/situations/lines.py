"""Makes a `Line` of a speech, whichever model has read it."""

import hashlib
from collections.abc import Iterable

from stp.corpus.records import Scene
from stp.signals.evidence import DUPLICATE, Rejection, Signal
from stp.situations.classifier.wording import MOST_WORDS
from stp.situations.records import Line, Reading

REPLY = "reply_"


def line_id(quote: str) -> str:
    """Eight hex digits of the quote, whatever its spacing. The same words said twice are one line."""
    return hashlib.sha256(" ".join(quote.split()).encode()).hexdigest()[:8]


def fit_to_show(text: str) -> bool:
    """Whether the line is short enough, and is not cut off at either end."""
    words = text.strip("'\"‘’“”_ ")
    return len(text.split()) <= MOST_WORDS and not words[:1].islower() and not words.endswith(("-", "—", "–", ":"))


def make_line(scene: Scene, speech: int, signal: Signal, text: str, merit: float, usable: bool) -> Line:
    """The line for `scene.speeches[speech]`, named after the whole speech so that trimming never renames it."""
    return Line(line_id(scene.speeches[speech].quote), signal, speech, text, merit, usable)


def collect(
    lines: Iterable[Line], rejected: Iterable[Rejection] = (), summaries: dict[str, str] | None = None
) -> Reading:
    """A reading with replies apart from situations. A speech that the corpus repeats counts once."""
    kept: dict[str, Line] = {}
    repeats = []
    for line in lines:
        if kept.setdefault(line.id, line) is not line:
            repeats.append(Rejection(line.signal.source, DUPLICATE, line.text))
    situations = tuple(line for line in kept.values() if not line.signal.type.startswith(REPLY))
    replies = tuple(line for line in kept.values() if line.signal.type.startswith(REPLY))
    return Reading(situations, replies, summaries or {}, (*rejected, *repeats))
