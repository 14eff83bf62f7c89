"""Makes a `Line` of a speech, whichever model has read it."""

import hashlib

from stp.corpus.records import Scene
from stp.signals.evidence import Signal
from stp.situations.records import Line


def line_id(quote: str) -> str:
    """Eight hex digits of the quote, whatever its spacing. The same words said twice are one line."""
    return hashlib.sha256(" ".join(quote.split()).encode()).hexdigest()[:8]


def make_line(scene: Scene, speech: int, signal: Signal, text: str, merit: float, usable: bool) -> Line:
    """The line for `scene.speeches[speech]`, named after the whole speech so that trimming never renames it."""
    return Line(line_id(scene.speeches[speech].quote), signal, speech, text, merit, usable)
