"""Finds the lines of a volume that look like headings, and its contents page."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from statistics import median_low
from typing import NamedTuple

from msgspec import Struct, structs

from stp import data
from stp.corpus.blocks import Block, is_closed

MAX_TITLE_WORDS = 18
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_SPELLED = (
    rf"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[- ](?:{_UNITS}))?"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen"
    rf"|ten|eleven|twelve|{_UNITS}|(?:the )?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|last)"
)
_FIGURES = r"\d{1,3}|(?=[clxvi])c?(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[clxvi])"
_BYLINE = re.compile(r"[_*]*(?:by|By|BY)(?: (?:[A-ZÀ-Þ][\w.'’-]*|de|van|von)){2,5}[_*]*")


class VolumeWords(Struct, frozen=True, forbid_unknown_fields=True):
    labels: str
    contents: str
    matter: str
    closing: str
    small: str


class Style(NamedTuple):
    """How a heading is set. The more prominent of two styles is the greater."""

    mark: int
    space: int
    numbered: bool
    weight: int


PLAIN = Style(0, 0, False, 1)
"""A short line that nothing sets apart."""


class Heading(Struct, frozen=True):
    start: int
    end: int
    """Its blocks: a number and the title under it are one heading."""
    title: str
    """Empty for a number alone."""
    label: str
    """Its number as written: `Chapter 4`, `IX`."""
    style: Style

    @property
    def name(self) -> str:
        return self.title or self.label

    @property
    def is_chapter(self) -> bool:
        return self.label.lower().startswith("chap")


@cache
def _words() -> VolumeWords:
    return data.load("corpus/volumes", VolumeWords)


@cache
def _numbering() -> re.Pattern[str]:
    labelled = rf"(?:{_words().labels}) ?(?:{_FIGURES}|{_SPELLED})\b(?!['’])"
    bare = rf"(?:{_FIGURES})(?=$|[.:)](?!\d| ?\w\.)| ?[—–]| ?--| - )|(?:{_SPELLED})(?=\.?$|:)"
    return re.compile(rf"({labelled}|{bare})[-—–.:) ]*", re.IGNORECASE)


def split_number(line: str) -> tuple[str, str]:
    """The label and the title of `Chapter 4: The Flood`."""
    line = line.strip("#*_=~ ")
    found = _numbering().match(line)
    return (found[1], line[found.end() :]) if found and found[1] else ("", line)


def title_key(title: str) -> str:
    """A title without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", title.casefold().replace("&", " and "))
    return " ".join(re.sub(r"[^\w\s]|_", "", re.sub("[-—–]", " ", letters)).split())


def is_matter(title: str) -> bool:
    """Whether this heads a preface, a contents page or some other part of a book that is no story."""
    return bool(re.fullmatch(f"{_words().matter}|{_words().contents}", title_key(title)))


def is_title_case(title: str) -> bool:
    return set(re.findall(r"(?<![\w'’-])[a-z]+", title)) <= set(_words().small.split())


def is_contents(line: str) -> bool:
    return bool(re.fullmatch(_words().contents, title_key(line[:40])))


def is_closing(block: Block) -> bool:
    return (
        block.words <= 4
        and block.text[0] not in "\"'“‘"
        and bool(re.fullmatch(_words().closing, title_key(block.text)))
    )


def find_headings(blocks: Sequence[Block]) -> list[Heading]:
    """Every block that could be a heading. Which of them begin stories is decided later."""
    usual_gap = median_low([block.gap for block in blocks if block.words > MAX_TITLE_WORDS] or [0])
    headings: list[Heading] = []
    for at, block in enumerate(blocks):
        if block.words > MAX_TITLE_WORDS + 3 or len(block.lines) > 3 or is_closing(block):
            continue
        space = min(max(block.gap - usual_gap, 0), 2)
        above = headings[-1] if headings and headings[-1].end == at else None
        if above and above.title and _BYLINE.fullmatch(block.text):
            headings[-1] = structs.replace(above, end=at + 1)
            continue
        label, title = _read(block)
        under_number = above is not None and not above.title and not label and space <= above.style.space
        mark = 7 - (block.level or len(block.text) - len(block.text.lstrip("#")) or 7)
        weight = _weight(title, set_off=bool(mark or label or under_number or space == 2))
        if weight is None and " " in label and title[:1].isupper():  # after `Chapter 4` even a sentence is a title
            weight = 1
        led_into = at > 0 and blocks[at - 1].text.endswith((",", ":")) and blocks[at - 1].words > 1
        if not mark and (weight is None or (led_into and space < 2)):
            continue
        title = re.sub(r"(?<=\w{3})\.$", "", title)
        if above and under_number and weight is not None and not 0 < above.style.mark < mark:
            style = above.style if above.style.mark else above.style._replace(mark=mark, weight=weight)
            headings[-1] = structs.replace(above, end=at + 1, title=title, style=style)
        else:
            style = Style(mark, 0, False, 0) if mark else Style(0, space, bool(label), 3 if block.bold else weight or 0)
            headings.append(Heading(at, at + 1, title, label, style))
    return headings


def _read(block: Block) -> tuple[str, str]:
    """The label and title of a block, less any underlining or byline."""
    first, *rest = [line for line in block.lines if any(map(str.isalnum, line))] or [""]
    rest = [line for line in rest if not _BYLINE.fullmatch(line) and split_number(line)[1]]
    label, title = split_number(first)
    return (label, " ".join(rest)) if not title else split_number(" ".join([first, *rest]))


def _weight(title: str, set_off: bool) -> int | None:
    """2 for capitals, 1 for any other title, 0 for none, and None for what reads as a sentence or a byline."""
    if not title:
        return 0 if set_off else None
    words = re.findall(r"[^\W_][\w'’]*", title)
    if not words or words[0][0].islower() or title.endswith((",", ";", ":", "-", "—")) or title[0] in "[(—–-":
        return None
    if words[0] == "By" and len(words) > 1 and words[1][0].isupper() and not set_off:
        return None
    if title[0] in "\"'“‘" and not set_off and (is_closed(title) or title[-2:-1] == "," or not is_title_case(title)):
        return None
    if sum(map(str.isupper, title)) > 4 * sum(map(str.islower, title)):
        return 2
    if not is_closed(title):
        return 1 if len(words) <= 12 else None
    is_speech = title[0] in "\"'“‘" and title[-2:-1] == "."
    return 1 if set_off and is_title_case(title) and len(words) <= 8 and not is_speech else None
