"""Keeps slurs out of packs and reports."""

import re
from functools import cache

from stp.writing.wording import speech_rules

_LEVELLED = str.maketrans("’_", "' ")


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(speech_rules().slurs.replace(" ", r"\s+"), re.IGNORECASE)


def has_slur(text: str) -> bool:
    return _pattern().search(text.translate(_LEVELLED)) is not None


def mask(text: str) -> str:
    for slur in reversed(list(_pattern().finditer(text.translate(_LEVELLED)))):
        text = f"{text[: slur.start()]}[slur]{text[slur.end() :]}"
    return text
