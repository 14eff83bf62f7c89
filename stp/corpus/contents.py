"""Reads a volume's contents page, and matches its entries with the headings."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from stp.corpus.blocks import Block, is_closed
from stp.corpus.headings import Heading, is_contents, is_matter, split_number, title_key

_PAGE_NUMBER = re.compile(r"(?<![ .·…])[ .·…]++\d{1,4}$")
_MOST_COMPARISONS = 200_000


def find_contents(blocks: Sequence[Block]) -> tuple[range, list[str]]:
    """The blocks of the contents page and the titles that it lists."""
    for start, block in enumerate(blocks[:400]):
        if block.lines and is_contents(block.lines[0]):
            return _read_contents(blocks, start)
    return range(0), []


def _read_contents(blocks: Sequence[Block], start: int) -> tuple[range, list[str]]:
    entries: dict[str, str] = {}
    end = start
    for block in blocks[start:]:
        lines = [_PAGE_NUMBER.sub("", line) for line in block.lines[end == start :]]
        titles = [title for line in lines if (title := split_number(line)[1])]
        # The page ends where its first entry comes again as a heading, at a wide gap, or at prose.
        again = len(titles) == 1 and title_key(titles[0]) == next(iter(entries), None)
        if again or _is_prose(block) or (len(entries) > 1 and block.gap > max(2, blocks[end - 1].gap)):
            break
        if len(entries) > 1 and 0 < block.level <= blocks[start].level:
            break
        entries |= {title_key(title): title for title in titles if title_key(title) not in ("chapter", "chap", "page")}
        end += 1
    return range(start, end), [title for title in entries.values() if not is_matter(title)]


def _is_prose(block: Block) -> bool:
    lower = sum(word[0].islower() and len(word) > 3 for word in block.text.split())
    return block.words > 12 and lower * 4 > block.words and is_closed(block.text)


def match_entries(entries: Sequence[str], headings: Sequence[Heading]) -> dict[str, list[Heading]]:
    """The headings that each entry may mean. An entry with none is left out."""
    by_key = defaultdict(list)
    for heading in headings:
        by_key[title_key(heading.title)].append(heading)
    keys = {entry: title_key(entry) for entry in entries}
    spare = sorted(by_key.keys() - keys.values())
    inexact = [entry for entry in entries if keys[entry] not in by_key]
    if len(inexact) * len(spare) <= _MOST_COMPARISONS:
        keys |= {entry: _closest(keys[entry], spare) for entry in inexact}
    return {entry: by_key[key] for entry, key in keys.items() if key in by_key}


def _closest(entry: str, keys: list[str]) -> str:
    """The heading that a contents entry means, in spite of a misprint or a dropped subtitle."""
    longer = [key for key in keys if f" {entry} " in f" {key} " or (f"{entry} ".startswith(f"{key} ") and " " in key)]
    return next(iter(get_close_matches(entry[:200], keys, 1, 0.85) or longer), "")
