"""Decides which headings of a file begin stories, and cuts it there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import accumulate, pairwise
from statistics import median_low

from msgspec import Struct

from stp.corpus.blocks import Block
from stp.corpus.headings import Heading, Style, find_contents, find_headings, is_matter, split_number, title_key
from stp.corpus.records import Notice

LONG_STORY = 12_000
NOVEL = 30_000
_LEAST_TEXT = 60
"""Words under a heading, below which it heads a title page or a part and not a story."""
_LEAST_TYPICAL = 150
_MID_SENTENCE_NAME = re.compile(r"(?<=[a-z,] )(?:(?:Mrs?|Ms|Dr|Miss)\.? )?([A-Z][a-z]{2,})")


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

    def sections(self, pattern: str) -> list[Section]:
        """The whole file, in order."""
        starts = list(self._matching(pattern)) if pattern else []
        if not starts:
            starts = self._from_contents() or self._from_style()
            if starts and self._is_one_work(starts):
                starts, self.notices = [], []
        return self._cut(starts or self._opening_title())

    def _matching(self, pattern: str) -> Iterator[Heading]:
        for at, block in enumerate(self.blocks):
            marked = f"{'#' * block.level} {block.text}"
            found = block.words <= 40 and (re.match(pattern, block.text) or re.match(pattern, marked))
            if found and at not in self.contents:
                title = (found[1] if found.re.groups else "") or split_number(block.text)[1]
                under = next((each for each in self.headings if each.start == at), None)
                if under and not title:
                    yield under
                else:
                    yield Heading(
                        at, at + 1, title.strip(), block.text, under.style if under else Style(0, 0, False, 0)
                    )

    def _from_contents(self) -> list[Heading]:
        """The headings that the contents page lists, and any others set in the same way."""
        by_key = defaultdict(list)
        for heading in self.headings:
            if heading.title and heading.start >= self.contents.stop:
                by_key[title_key(heading.title)].append(heading)
        matches = {entry: by_key[key] for entry in self.listed if (key := _closest(title_key(entry), list(by_key)))}
        if len(matches) < max(2, len(self.listed) / 2):
            return []
        styles = Counter(heading.style for found in matches.values() for heading in found)
        usual = styles.most_common(1)[0][0]
        # A title may also stand over the whole book, or inside its own story.
        best = (
            max(found, key=lambda each: (each.style == usual, each.style, each.start)) for found in matches.values()
        )
        listed = {heading.start: heading for heading in best if heading.style[:2] >= usual[:2] or usual.space > 0}
        listed = {start: heading for start, heading in listed.items() if not self._is_subheading(heading, usual)}
        alike = [each for each in self._titled() if each.style == usual and each.start >= self.contents.stop]
        if usual.mark or usual.space or usual.numbered:
            for heading in alike:
                if heading.start not in listed and self._own_words(heading) >= _LEAST_TEXT:
                    listed[heading.start] = heading
                    detail = f'"{heading.title}" is not in the contents, but is headed like a story and read as one'
                    self.notices.append(Notice(self.file, "unlisted story", detail))
        self.notices += [
            Notice(self.file, "missing story", f'the contents list "{entry}", but no story has that heading')
            for entry in self.listed
            if entry not in matches
        ]
        return [listed[start] for start in sorted(listed)]

    def _is_subheading(self, heading: Heading, usual: Style) -> bool:
        return heading.style.mark < usual.mark or heading.style.space < usual.space - 1 + bool(heading.label)

    def _from_style(self) -> list[Heading]:
        """The headings in the most prominent style that divides the file into stories."""
        groups = defaultdict(list)
        for heading in self._titled():
            groups[heading.style].append(heading)
        ranked = [self._with_first(groups[style]) for style in sorted(groups, reverse=True)]
        ranked = [group for group in ranked if self._divides(group)]
        for group, lesser in pairwise([*ranked, []]):
            heads_parts = median_low(map(self._own_words, group)) < _LEAST_TEXT and len(lesser) >= 2 * len(group)
            if not heads_parts:
                return group
        numbers = [heading for heading in self.headings if not heading.title]
        return numbers if self._divides(numbers) else []

    def _titled(self) -> list[Heading]:
        return [heading for heading in self.headings if heading.title and not is_matter(heading.title)]

    def _with_first(self, group: list[Heading]) -> list[Heading]:
        """The first story's heading has no story before it, so the space above it tells nothing."""
        style = group[0].style
        opening = [
            heading
            for heading in self.headings
            if self.words_before[heading.start] < _LEAST_TEXT <= self._words(heading.end, group[0].start)
            and heading.style._replace(space=style.space) == style
        ]
        return opening[-1:] + group

    def _divides(self, group: list[Heading]) -> bool:
        sizes = [size for size in self._sizes(group) if size >= _LEAST_TEXT]
        return len(sizes) > 1 and median_low(sizes) >= _LEAST_TYPICAL and sum(sizes) * 3 > self.words_before[-1] * 2

    def _is_one_work(self, starts: list[Heading]) -> bool:
        """Whether these are the chapters of a novel, or the sections of one story."""
        ends = [heading.start for heading in starts[1:]] + [len(self.blocks)]
        texts = [" ".join(b.text for b in self.blocks[each.end : end]) for each, end in zip(starts, ends, strict=True)]
        chapters = 2 * sum(heading.label.lower().startswith("chap") for heading in starts) > len(starts)
        untitled = not any(heading.title for heading in starts)
        if self.words_before[-1] < LONG_STORY and (self.among_many or untitled or len(starts) < 3) and not self.listed:
            under_a_title = starts[0].start > 0
            return under_a_title or share_a_lead(texts)
        if untitled and starts[0].label.lower().startswith(("story", "tale")):
            return False
        return (chapters and untitled) or ((chapters or untitled) and share_a_lead(texts))

    def _opening_title(self) -> list[Heading]:
        """The title of a file that holds one story."""
        return [heading for heading in self._titled() if self.words_before[heading.start] < _LEAST_TEXT][:1]

    def _cut(self, starts: list[Heading]) -> list[Section]:
        least = min((heading.style[:2] for heading in starts), default=(0, 0))
        matter = [
            heading
            for heading in self.headings
            if is_matter(heading.title) and heading not in starts and (heading.style.mark or heading.style[:2] >= least)
        ]
        cuts = sorted(starts + matter, key=lambda heading: heading.start)
        ends = [heading.start for heading in cuts] + [len(self.blocks)]
        is_front = bool(starts) and (self.words_before[ends[0]] < 300 or bool(self.listed))
        sections = [Section("", tuple(self.blocks[: ends[0]]), is_front)]
        for heading, end in zip(cuts, ends[1:], strict=True):
            sections.append(Section(heading.name, tuple(self.blocks[heading.end : end]), heading in matter))
        return sections

    def _words(self, start: int, end: int) -> int:
        return self.words_before[end] - self.words_before[start]

    def _sizes(self, group: list[Heading]) -> list[int]:
        starts = [heading.start for heading in group] + [len(self.blocks)]
        return [self._words(start, end) for start, end in pairwise(starts)]

    def _own_words(self, heading: Heading) -> int:
        """The words between a heading and the next that has a title."""
        following = (each.start for each in self.headings if each.start > heading.start and each.title)
        return self._words(heading.end, next(following, len(self.blocks)))


def share_a_lead(texts: Sequence[str]) -> bool:
    """Whether one name is among the commonest in most of these texts."""
    leads: Counter[str] = Counter()
    for text in texts:
        names = Counter(word for name in set(_MID_SENTENCE_NAME.findall(text)) for word in [name] * text.count(name))
        leads.update(sorted(names, key=lambda name: (-names[name], name))[:3])
    return max(leads.values(), default=0) * 3 >= max(len(texts) * 2, 4)


def _closest(entry: str, keys: list[str]) -> str:
    """The heading that a contents entry means, in spite of a misprint or a dropped subtitle."""
    if entry in keys:
        return entry
    longer = [key for key in keys if f" {entry} " in f" {key} " or (f"{entry} ".startswith(f"{key} ") and " " in key)]
    return next(iter(get_close_matches(entry, keys, 1, 0.85) or longer), "")
