"""Decides which headings of a file begin stories, and cuts it there."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median_low

from msgspec import Struct

from stp.corpus.blocks import Block
from stp.corpus.contents import find_contents, match_entries
from stp.corpus.headings import PLAIN, Heading, Style, find_headings, is_matter, is_title_case, split_number
from stp.corpus.leads import have_own_leads, share_a_lead
from stp.corpus.records import Notice

LONG_STORY = 12_000
NOVEL = 30_000
_LEAST_TEXT = 60
"""Words under a heading, below which it heads a title page or a part and not a story."""
_LEAST_TYPICAL = 150
_LONGEST_FRONT = 300


class Section(Struct, frozen=True):
    title: str
    """Empty when nothing heads it."""
    blocks: tuple[Block, ...]
    matter: bool = False
    """Whether it is a title page, a preface or the like."""


class Volume:
    """One file. `among_many` says that it has neighbours enough to be, most likely, one story."""

    def __init__(self, file: str, blocks: Sequence[Block], among_many: bool) -> None:
        self.file = file
        self.blocks = blocks
        self.among_many = among_many
        self.notices: list[Notice] = []
        self.words_before = [0, *accumulate(block.words for block in blocks)]
        self.contents, self.listed = find_contents(blocks)
        self.headings = [heading for heading in find_headings(blocks) if heading.start not in self.contents]
        self.matter = [heading for heading in self.headings if is_matter(heading.title)]
        self.titled = [heading for heading in self.headings if heading.title and not is_matter(heading.title)]
        self._stops = [heading.start for heading in self.headings if heading.title] + [len(blocks)]

    def matching(self, pattern: str) -> list[Heading]:
        """The headings that a designer's pattern picks."""
        usual = {heading.start: heading for heading in self.headings}
        starts: list[Heading] = []
        for at, block in enumerate(self.blocks):
            marked = f"{'#' * block.level} {block.text}"
            found = block.words <= 40 and (re.match(pattern, block.text) or re.match(pattern, marked))
            if found and at not in self.contents and (not starts or starts[-1].end <= at):
                title = ((found[1] if found.re.groups else "") or split_number(block.text)[1]).strip()
                heading = usual.get(at, Heading(at, at + 1, "", block.text, PLAIN))
                starts.append(Heading(at, at + 1, title, block.text, heading.style) if title else heading)
        return starts

    def story_headings(self) -> list[Heading]:
        """Empty for a file that holds one work."""
        starts = list(self._with_parts_joined(self._from_contents() or self._from_style()))
        if not starts or self._is_one_work(starts):
            self.notices = []
            return []
        return starts

    def cut(self, starts: list[Heading]) -> list[Section]:
        """The whole file, in order."""
        starts = starts or [each for each in self.titled[:1] if self.words_before[each.start] < _LEAST_TEXT]
        least = min((heading.style[:2] for heading in starts), default=(0, 0))
        matter = {each for each in self.matter if each.style.mark or each.style[:2] >= least} - set(starts)
        cuts = sorted([*starts, *matter], key=lambda heading: heading.start)
        ends = [heading.start for heading in cuts] + [len(self.blocks)]
        is_front = bool(starts) and (self.words_before[ends[0]] < _LONGEST_FRONT or bool(self.listed))
        sections = [Section("", tuple(self.blocks[: ends[0]]), is_front)]
        for heading, end in zip(cuts, ends[1:], strict=True):
            blocks = tuple(self.blocks[heading.end : end])
            heads_a_part = len(starts) > 1 and self._words(heading.end, end) < _LEAST_TEXT
            sections.append(Section(heading.name, blocks, heads_a_part or (heading in matter and not _talks(blocks))))
        return sections

    def _from_contents(self) -> list[Heading]:
        """The headings that the contents page lists, and any others set in the same way."""
        after = [heading for heading in self.headings if heading.title and heading.start >= self.contents.stop]
        matches = match_entries(self.listed, after)
        if len(matches) < max(2, len(self.listed) / 2):
            return []
        usual = Counter(heading.style for found in matches.values() for heading in found).most_common(1)[0][0]
        # A title may also stand over the whole book, or inside its own story.
        best = [
            max(found, key=lambda each: (each.style == usual, each.style, each.start)) for found in matches.values()
        ]
        listed = {heading.start: heading for heading in self._without_sections(best, usual)}
        if usual.mark or usual.space or usual.numbered:
            for heading in after:
                is_alike = heading.style == usual and heading.start not in listed and not is_matter(heading.title)
                if is_alike and self._own_words(heading) >= _LEAST_TEXT:
                    listed[heading.start] = heading
                    detail = f'"{heading.title}" is not in the contents, but is headed like a story and read as one'
                    self.notices.append(Notice(self.file, "unlisted story", detail))
        self.notices += [
            Notice(self.file, "missing story", f'the contents list "{entry}", but no story has that heading')
            for entry in self.listed
            if entry not in matches
        ]
        return [listed[start] for start in sorted(listed)]

    def _without_sections(self, listed: list[Heading], usual: Style) -> Iterator[Heading]:
        """A contents page may list the sections of a story too. The first stands directly under the story's title."""
        in_sections = False
        for heading in sorted(listed, key=lambda heading: heading.start):
            if heading.style[:2] >= usual[:2]:
                in_sections = self._own_words(heading) == 0
                yield heading
            elif heading.style.mark >= usual.mark and not in_sections:
                yield heading

    def _from_style(self) -> list[Heading]:
        """The headings in the most prominent style that divides the file into stories."""
        groups = defaultdict(list)
        for heading in self.titled:
            groups[heading.style].append(heading)
        # Among titles in title case, a short line that is not is a signature or a line of verse.
        cased = [heading for heading in groups.get(PLAIN, []) if is_title_case(heading.title)]
        if len(cased) * 4 > len(groups.get(PLAIN, [])) * 3:
            groups[PLAIN] = cased
        numbers = [heading for heading in self.headings if not heading.title]
        # What is less prominent than the chapters stands inside them.
        chapters = [heading for heading in numbers if heading.is_chapter]
        floor = median_low(heading.style[:2] for heading in chapters) if self._divides(chapters) else (0, 0)
        ranked = [self._with_first(groups[style]) for style in sorted(groups, reverse=True) if style[:2] >= floor]
        ranked = [group for group in ranked if self._divides(group)]
        for group, lesser in pairwise([*ranked, []]):
            heads_parts = median_low(map(self._own_words, group)) < _LEAST_TEXT and len(lesser) >= 2 * len(group)
            if not heads_parts:
                return group
        return numbers if self._divides(numbers) else []

    def _with_first(self, group: list[Heading]) -> list[Heading]:
        """The first story's heading has no story before it, so the space above it tells nothing."""
        style = group[0].style
        if len(group) == 1 and style[:3] == PLAIN[:3]:
            return group
        first = next((each for each in group if self._own_words(each) >= _LEAST_TEXT), group[0])
        opening = [
            heading
            for heading in self.titled[:20]
            if heading.start < first.start
            and self.words_before[heading.start] < _LEAST_TEXT <= self._own_words(heading)
            and heading.style._replace(space=style.space) == style
        ]
        return sorted([*opening[:1], *group], key=lambda heading: heading.start)

    def _divides(self, group: list[Heading]) -> bool:
        starts = [heading.start for heading in group] + [len(self.blocks)]
        sizes = [size for start, end in pairwise(starts) if (size := self._words(start, end)) >= _LEAST_TEXT]
        return len(sizes) > 1 and median_low(sizes) >= _LEAST_TYPICAL and sum(sizes) * 3 > self.words_before[-1] * 2

    def _is_one_work(self, starts: list[Heading]) -> bool:
        """Whether these are the chapters of a novel, or the sections of one story."""
        texts = self._texts(starts, len(self.blocks))
        chapters = 2 * sum(heading.is_chapter for heading in starts) > len(starts)
        untitled = not any(heading.title for heading in starts)
        if untitled and starts[0].label.lower().startswith(("story", "tale")):
            return False
        is_short = self.words_before[-1] < (NOVEL if starts[-1].style == PLAIN and self.among_many else LONG_STORY)
        if is_short and (self.among_many or untitled or len(starts) < 3) and not self.listed:
            under_a_title = starts[0].start > 0 or starts[0].style != starts[-1].style
            return share_a_lead(texts) or ((under_a_title or self.among_many) and not have_own_leads(texts))
        if untitled and chapters:
            return not have_own_leads(texts)
        return ((chapters or untitled) and share_a_lead(texts)) or (chapters and not have_own_leads(texts, thirds=1))

    def _with_parts_joined(self, starts: list[Heading]) -> Iterator[Heading]:
        """A long story in a collection may be a part with chapters of its own."""
        parts = [heading for heading in self.titled if heading.label.lower().startswith(("part", "book"))]
        places = [heading.start for heading in starts]
        done = 0
        for part, end in zip(parts, [*(each.start for each in parts[1:]), len(self.blocks)], strict=False):
            first, last = bisect_left(places, part.start), bisect_left(places, end)
            chapters = [heading for heading in starts[first:last] if heading != part]
            is_one = chapters and all(each.is_chapter for each in chapters) and self._words(part.start, end) < NOVEL
            if is_one and len(chapters) * 2 < len(starts) and share_a_lead(self._texts(chapters, end)):
                yield from [*starts[done:first], part]
                done = last
        yield from starts[done:]

    def _texts(self, starts: list[Heading], stop: int) -> list[str]:
        ends = [heading.start for heading in starts[1:]] + [stop]
        return [" ".join(b.text for b in self.blocks[each.end : end]) for each, end in zip(starts, ends, strict=True)]

    def _words(self, start: int, end: int) -> int:
        return self.words_before[end] - self.words_before[start]

    def _own_words(self, heading: Heading) -> int:
        """The words between a heading and the next that has a title."""
        return self._words(heading.end, self._stops[bisect_right(self._stops, heading.start)])


def _talks(blocks: Sequence[Block]) -> bool:
    """A story may be called "The Introduction", but a preface is not made of dialogue."""
    spoken = sum(block.text[0] in "\"“'‘—" for block in blocks)
    return spoken >= 5 and spoken * 4 > len(blocks) and sum(block.words for block in blocks) > 600
