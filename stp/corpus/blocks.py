"""Blocks, the paragraphs and headings that every format is read into, and how lines of text become them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from stp.corpus.words import name_words

NEW_PAGE = 9
"""The gap before a block that begins a page or a file of a book."""
_WIDEST_WRAP = 135
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f]")
_CLOSED = re.compile(r"""(?:[.!?…:—]|--)["'”’»_*)]*$""")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]++)-\n([a-z]+)")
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


class Passage(NamedTuple):
    """Lines with no blank one among them: a paragraph, or several where nothing else sets them apart."""

    lines: list[str]
    gap: int
    level: int = 0
    bold: bool = False


def make_block(lines: Iterable[str], gap: int = 0, level: int = 0, bold: bool = False) -> Block:
    tidy = tuple(" ".join(words) for line in lines if (words := line.split()))
    text = "\n".join(tidy)
    if "-\n" in text:
        text = _BROKEN_WORD.sub(_mend, text)
    text = text.replace("\n", " ")
    return Block(tidy, text, text.count(" ") + bool(text), gap, level, bold)


def _mend(broken: re.Match[str]) -> str:
    """A word cut at a line's end keeps its hyphen unless it is one word without it."""
    whole = broken[1] + broken[2]
    return whole if name_words().is_everyday(whole.lower()) else f"{broken[1]}-{broken[2]}"


def is_closed(line: str) -> bool:
    """Whether a line ends as a sentence does."""
    return bool(_CLOSED.search(line.rstrip()[-8:]))


def passages(text: str, gap: int = NEW_PAGE) -> Iterator[Passage]:
    """Without soft hyphens and other marks that do not print, and with each accent joined to its letter."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text.replace("\f", "\n" * NEW_PAGE)))
    run: list[str] = []
    for line in [*text.splitlines(), ""]:
        if line.strip():
            run.append(line.rstrip())
        elif run:
            yield Passage(run, gap)
            gap, run = 1, []
        else:
            gap += 1


def to_blocks(found: Sequence[Passage]) -> list[Block]:
    """Paragraphs, whether a file sets them off by blank lines, by indents or by line ends alone."""
    width = _wrap_width([line for passage in found for line in passage.lines])
    if width and 10 * sum(len(passage.lines) == 1 for passage in found) > 9 * len(found) > 90:
        found = _single_spaced(found)
    pairs = [pair for passage in found for pair in pairwise(passage.lines)] if width else []
    indented = 4 * sum(_indent(line) > _indent(before) and is_closed(before) for before, line in pairs) > len(found)
    packed = 2 * sum(is_closed(before) and _had_room(before, line, width) for before, line in pairs) > len(found)
    blocks = []
    for lines, gap, level, bold in found:
        if level or len(lines) == 1:
            paragraphs = [lines]
        elif not width:
            paragraphs = [[line] for line in lines]
        elif indented or packed:
            paragraphs = _paragraphs(lines, width, indented)
        else:
            paragraphs = [lines[:1], lines[1:]] if _is_headed(lines, width) else [lines]
        blocks += [make_block(paragraph, 0 if at else gap, level, bold) for at, paragraph in enumerate(paragraphs)]
    return blocks


def _wrap_width(lines: Iterable[str]) -> int:
    """The width that a text was wrapped to, or 0 if it has a paragraph on each line."""
    long = sorted((line for line in lines if len(line) > 30), key=len)
    if not long or 2 * sum(map(is_closed, long)) > len(long):
        return 0
    width = len(long[len(long) * 9 // 10])
    return width if width <= _WIDEST_WRAP else 0


def _single_spaced(found: Iterable[Passage]) -> list[Passage]:
    """For a file with a blank line after every line."""
    joined: list[Passage] = []
    for passage in found:
        if joined and passage.gap <= 1 and not (passage.level or joined[-1].level):
            joined[-1].lines.extend(passage.lines)
        else:
            joined.append(passage._replace(lines=list(passage.lines), gap=passage.gap // 2))
    return joined


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _had_room(before: str, line: str, width: int) -> bool:
    """Whether the line above was ended on purpose: this one's first word would have fitted there."""
    return len(before) + len(line.split()[0]) < width * 0.9 and not line.lstrip()[0].islower()


def _is_headed(lines: list[str], width: int) -> bool:
    """Whether a title stands directly above its story's first paragraph."""
    is_prose = len(lines[1]) > width * 0.8 or (len(lines) == 2 and is_closed(lines[1]) and not lines[1].isupper())
    return is_prose and _had_room(lines[0], lines[1], width * 9 // 10) and not lines[0].endswith((",", ";", "-"))


def _paragraphs(lines: list[str], width: int, indented: bool) -> list[list[str]]:
    margin = min(map(_indent, lines))
    paragraphs = [[lines[0]]]
    for before, line in pairwise(lines):
        if indented:
            begins = _indent(line) > margin or _had_room(before, line, width * 3 // 4)
        else:
            new_speaker = is_closed(before) and before[-1] in "\"'”’" and line.lstrip().startswith(_OPENS_SPEECH)
            begins = new_speaker or _had_room(before, line, width)
        if begins:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs
