"""Blocks, the paragraphs and headings that every format is read into, and how plain text becomes them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

NEW_PAGE = 9
"""The gap before a block that begins a page or a file of a book."""
_WIDEST_WRAP = 135
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f]")
_CLOSED = re.compile(r"""(?:[.!?…:—]|--)["'”’»_*)]*$""")
_OPENS_SPEECH = ('"', "“", "‘", "'", "«", "—")


class Block(Struct, frozen=True):
    lines: tuple[str, ...]
    text: str
    """The lines joined by spaces."""
    words: int
    gap: int = 0
    """Blank lines before it."""
    level: int = 0
    """Of a heading that the format marks, from 1. Otherwise 0."""
    bold: bool = False


def make_block(lines: Iterable[str], gap: int = 0, level: int = 0, bold: bool = False) -> Block:
    tidy = tuple(" ".join(words) for line in lines if (words := line.split()))
    text = " ".join(tidy)
    return Block(tidy, text, text.count(" ") + bool(text), gap, level, bold)


def normalise(text: str) -> str:
    """Without soft hyphens and other marks that do not print, and with each accent joined to its letter."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def is_closed(line: str) -> bool:
    """Whether a line ends as a sentence does."""
    return bool(_CLOSED.search(line.rstrip()[-8:]))


def wrap_width(lines: Iterable[str]) -> int:
    """The width that a text was wrapped to, or 0 if it has a paragraph on each line."""
    long = sorted((line for line in lines if len(line) > 35), key=len)
    if not long or 2 * sum(map(is_closed, long)) > len(long):
        return 0
    width = len(long[len(long) * 9 // 10])
    return width if width <= _WIDEST_WRAP else 0


def text_blocks(text: str) -> list[Block]:
    """Paragraphs, whether they are set off by blank lines, by indents or by line ends alone."""
    lines = normalise(text).replace("\f", "\n" * NEW_PAGE).splitlines()
    width = wrap_width(lines)
    runs = list(_runs(lines))
    # Without blank lines between paragraphs, a run of lines is a whole story.
    packed = sum(len(run) for _, run in runs if len(run) > 40) * 2 > len(lines) or len(runs) < 3
    blocks = []
    for gap, run in runs:
        paragraphs = [run] if width and not packed else _paragraphs(run, width)
        blocks += [make_block(paragraph, 0 if at else gap) for at, paragraph in enumerate(paragraphs)]
    return blocks


def _runs(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each run of lines, with the number of blank lines before it."""
    gap, run = NEW_PAGE, []
    for line in [*lines, ""]:
        if line.strip():
            run.append(line)
        elif run:
            yield gap, run
            gap, run = 1, []
        else:
            gap += 1


def _paragraphs(run: list[str], width: int) -> list[list[str]]:
    paragraphs = [[run[0]]]
    for before, line in pairwise(run):
        indented = len(line) - len(line.lstrip()) > len(before) - len(before.lstrip())
        had_room = len(before) + len(line.split()[0]) < width * 0.9
        new_speaker = is_closed(before) and before.rstrip()[-1] in "\"'”’" and line.lstrip().startswith(_OPENS_SPEECH)
        if not width or indented or new_speaker or (had_room and not line.lstrip()[0].islower()):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs
