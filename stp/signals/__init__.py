"""Typed evidence, stance, beliefs and story signals."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stp.signals.beliefs import update_beliefs
    from stp.signals.records import SLOT_COLORS
    from stp.signals.story import build_story_signals
    from stp.signals.tone import score_stance

__all__ = ["SLOT_COLORS", "build_story_signals", "score_stance", "update_beliefs"]

_HOMES = {"SLOT_COLORS": "records", "build_story_signals": "story", "score_stance": "tone", "update_beliefs": "beliefs"}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that a pack build can import the validator without numpy.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
