"""The split stage: files to stories, with a report of all that was left out or looks odd."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from statistics import median_low

from boltons.iterutils import bucketize
from msgspec import structs

from stp.corpus.blocks import Block, make_block
from stp.corpus.formats import MAX_WORDS, read_blocks
from stp.corpus.headings import is_closing, title_key
from stp.corpus.leads import share_a_lead
from stp.corpus.records import Corpus, Notice, Story
from stp.corpus.settings import CorpusSettings
from stp.corpus.speeches import has_dialogue
from stp.corpus.volumes import LONG_STORY, NOVEL, Section, Volume
from stp.corpus.words import is_english
from stp.errors import BadInput

LEAST_WORDS = 50
_MANY_FILES = 5
_OPENING = 600
_LONGEST_BREAK = 9
"""Characters in a row of stars between scenes. A longer row is a rule, which sets off a heading."""
_A_VOLUME = 4
"""Stories in one file, from which its own median length means something."""
_START = re.compile(r"\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT", re.IGNORECASE)
_END = re.compile(r"(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
_INSERT = re.compile(r"\[(?:Illustration|Picture|Image|Footnote|Sidenote|Transcriber|Pg ?\d)[^\[\]]*\]|\[\d+\]", re.I)
_A_NOVEL = "looks like one long novel ({:,} words), not a collection of stories"
_NOVEL_REMEDY = (
    "stp needs 20 or more short stories, to find what recurs among them. "
    "If these are separate stories, set corpus.heading to a pattern that matches their headings."
)
_FOOTNOTE = re.compile(r"\[(?:\d+|\*)\] ")


def split_corpus(files: Mapping[str, bytes], settings: CorpusSettings) -> Corpus:
    stories: list[Story] = []
    notices: list[Notice] = []
    words = matched = chapters = 0
    for file in sorted(files):
        blocks = read_blocks(file, files[file])
        if (words := words + sum(block.words for block in blocks)) > MAX_WORDS:
            raise BadInput(f"With {file} the corpus passes the limit of {MAX_WORDS:,} words. Use fewer stories.")
        volume = Volume(file, _without_boilerplate(file, blocks, notices), len(files) >= _MANY_FILES)
        picked = volume.matching(settings.heading) if settings.heading else []
        matched += len(picked)
        found = list(_stories(file, volume.cut(picked or volume.story_headings()), notices))
        chapters += len(found) == 1 and _is_chapter(volume)
        stories += found
        notices += volume.notices
    if settings.heading and not matched:
        raise BadInput(f"corpus.heading ({settings.heading}) matches no line of the stories. Correct or remove it.")
    if not stories:
        raise BadInput(f"There is no story text in {_these(files)}. Check the files at corpus.path.")
    stories = _usable(stories, notices)
    if not settings.heading:
        _refuse_a_novel(stories, chapters)
    silent = [story for story in stories if not has_dialogue(story.paragraphs)]
    if len(silent) == len(stories):
        raise BadInput(
            f"There is no dialogue in {_these(files)}. A pack's events are "
            "lines that characters say: use stories with speech in quotation marks or after dashes."
        )
    notices += [Notice(s.file, "no dialogue", f'"{s.title}" has no dialogue, so it gives no events') for s in silent]
    notices += _odd_lengths(stories)
    if len(files) == 1 and not settings.heading and share_a_lead([" ".join(story.paragraphs) for story in stories]):
        detail = "its stories follow one character; if they are a novel's chapters, the pack will have one plot in it"
        notices.append(Notice(stories[0].file, "novel", detail))
    return Corpus(tuple(stories), tuple(sorted(notices, key=lambda notice: notice.file)))


def _these(files: Mapping[str, bytes]) -> str:
    return min(files, default="the corpus") + " or any other file" * (len(files) > 1)


def _without_boilerplate(file: str, blocks: list[Block], notices: list[Notice]) -> list[Block]:
    # Older editions have the small print at the end, where it closes nothing that comes before it.
    end = next((at for at, block in enumerate(blocks) if _END.match(block.text)), len(blocks))
    start = next((at + 1 for at, block in enumerate(blocks[:end]) if any(map(_START.match, block.lines))), 0)
    if (start, end) != (0, len(blocks)):
        notices.append(Notice(file, "left out", "left out Project Gutenberg's header and licence"))
    kept: list[Block] = []
    inserts = gap = 0
    for block in blocks[start:end]:
        if "[" in block.text:
            text, count = ("", 1) if _FOOTNOTE.match(block.text) else _INSERT.subn("", "\n".join(block.lines))
            block = make_block(text.split("\n"), block.gap, block.level, block.bold)
            inserts += count
        # A heading keeps the space that stood above its illustration or its row of stars.
        if not any(map(str.isalnum, block.text)):
            gap = max(gap, block.gap + (len(block.text) > _LONGEST_BREAK))
        else:
            kept.append(structs.replace(block, gap=gap) if gap > block.gap and block.words < 20 else block)
            gap = 0
    if inserts:
        notices.append(Notice(file, "left out", f"left out illustration tags and footnotes ({inserts})"))
    return kept


def _stories(file: str, sections: list[Section], notices: list[Notice]) -> Iterator[Story]:
    titles: Counter[str] = Counter()
    for section in sections:
        blocks = [block for block in section.blocks if not is_closing(block)]
        words = sum(block.words for block in blocks)
        if section.matter:
            what = f'"{section.title}"' if section.title else "what comes before the first story"
            notices += [Notice(file, "left out", f"left out {what} ({words:,} words)")] * bool(words)
        elif words or section.title:
            title = section.title or PurePosixPath(file).stem
            titles[title] += 1
            title += f" ({titles[title]})" * (titles[title] > 1)
            yield Story(file, title, tuple(block.text for block in blocks), words)
    if not titles:
        notices.append(Notice(file, "skipped file", "skipped, it holds no story"))


def _usable(stories: list[Story], notices: list[Notice]) -> list[Story]:
    """The stories that a pack can be made from. With none, the error gives the commonest cause."""
    kept: dict[str, Story] = {}
    refused: list[tuple[int, str]] = []
    for story in stories:
        # A second copy, even in another edition's punctuation, would pass for a situation that recurs.
        opening = title_key(" ".join(story.paragraphs)[:2000]).replace(" ", "")[:_OPENING]
        fault, remedy = _fault(story, kept.get(opening))
        if fault:
            notices.append(Notice(story.file, "skipped story", f'skipped "{story.title}", which {fault}'))
            refused.append((story.words, f"{story.file} {fault}. {remedy}"))
        else:
            kept[opening] = story
    usable = list(kept.values())
    if not usable or (refused and max(refused)[0] > 10 * sum(story.words for story in usable)):
        raise BadInput(max(refused)[1])
    return usable


def _is_chapter(volume: Volume) -> bool:
    """Whether a file's name or first line calls it a chapter."""
    named = re.search(r"\b(?:ch|chap|chapter)[ ._-]*\d", PurePosixPath(volume.file).stem.replace("_", " "), re.I)
    return bool(named) or any(heading.is_chapter for heading in volume.headings[:2] if heading.start < 2)


def _refuse_a_novel(stories: list[Story], chapter_files: int) -> None:
    first = stories[0]
    if len(stories) == 1 and first.words > LONG_STORY:
        raise BadInput(f"{first.file} {_A_NOVEL.format(first.words)}. {_NOVEL_REMEDY}")
    if chapter_files * 2 > len(stories) > 2 and share_a_lead([" ".join(story.paragraphs) for story in stories]):
        raise BadInput(f"{first.file} and the files beside it are the chapters of one novel. {_NOVEL_REMEDY}")


def _fault(story: Story, twin: Story | None) -> tuple[str, str]:
    """What rules a story out, and the remedy."""
    if not is_english(story.paragraphs):
        return "is not in English", "stp reads English only: use translations."
    if story.words < LEAST_WORDS:
        return f"has only {story.words} words", "Use whole stories, of some hundreds of words or more."
    if story.words > NOVEL:
        return _A_NOVEL.format(story.words), _NOVEL_REMEDY
    if twin:
        return f'repeats "{twin.title}" in {twin.file}', "Remove one copy."
    return "", ""


def _odd_lengths(stories: Sequence[Story]) -> Iterator[Notice]:
    """A story in a volume is measured against that volume, since authors differ more than their stories do."""
    lengths = bucketize(stories, lambda story: story.file, lambda story: story.words)
    usual = {file: median_low(words) for file, words in lengths.items() if len(words) >= _A_VOLUME}
    overall = median_low(story.words for story in stories)
    for story in stories:
        typical = usual.get(story.file, overall)
        if not typical / 5 <= story.words <= typical * 4:
            doubt = "a heading may have been missed" if story.words > typical else "it may be part of another"
            detail = f'"{story.title}" has {story.words:,} words where {typical:,} is usual; {doubt}'
            yield Notice(story.file, "odd length", detail)
