"""Cuts text into sentences."""

import re
from itertools import pairwise

from stp.corpus.words import speech_words

_STOP = re.compile(r"""(?<![.!?…])([.!?…]++)["'”’»)\]_*]*+(\s++)(?=["'“‘«(\[_*—]*+(\w+))|\n\s*\n""")
_LAST_WORD = re.compile(r"[\w.']*$")
_OPENERS = frozenset(["I", "He", "She", "It", "We", "You", "They", "The", "A", "But", "And", "Then", "That", "There"])


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends. Only white space lies between them."""
    cuts = [0, *(stop.end() for stop in _STOP.finditer(text) if _ends_sentence(text, stop)), len(text)]
    spans = []
    for start, end in pairwise(cuts):
        if sentence := text[start:end].strip():
            first = text.index(sentence[0], start)
            spans.append((first, first + len(sentence)))
    return spans


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    marks, space, following = stop.groups()
    if not marks or space.count("\n") > 1:
        return True
    if following[0].islower():
        return False
    if marks != "." or stop.end(1) != stop.start(2):
        return True
    word = _LAST_WORD.findall(text[max(0, stop.start() - 12) : stop.start()])[0].lstrip("'")
    if word.lower() in speech_words().abbreviations or (word == "No" and following.isdigit()):
        return False
    initial = word[-1:].isupper() and word[-2:-1] in ("", ".") and word != "I"
    if initial or word.lower() in speech_words().closing_abbreviations:
        return following in _OPENERS and text[stop.end() + 1 : stop.end() + 2] != "."
    return True
