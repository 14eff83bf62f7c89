"""Keeps slurs out of packs and reports."""

import re
from functools import cache

from stp.writing.wording import speech_rules


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(speech_rules().slurs, re.IGNORECASE)


def has_slur(text: str) -> bool:
    return _pattern().search(text.replace("’", "'").replace("_", " ")) is not None


def mask(text: str) -> str:
    return _pattern().sub("[slur]", text)
