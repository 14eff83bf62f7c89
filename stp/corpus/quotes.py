"""Finds the stretches of a paragraph that are spoken, in each way that writers mark them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from stp.corpus.sentences import sentence_spans
from stp.corpus.tags import tag_after, tag_before, tag_pattern

Marks = Literal["double", "single", "dash", "none"]

_DOUBLE = re.compile('["“”„«»]')
_SINGLE = re.compile(r"(?<![^\W_])['‘’`]|['‘’](?![^\W_])")
_DASH = re.compile(r"(?:[—–―]|--?(?!-)) ?(?=[^\W\d]|['‘’…])")
_ELIDED = re.compile(
    r"(?:tis|twas|twere|twill|twould|tain|em|im|er|un|n|cause|bout|til|till|round|ere|ow|\d\ds?)\b", re.I
)
_STOPS = ",.!?;:—–-…"


class Span(NamedTuple):
    start: int
    end: int
    """With its quotation marks."""
    words: str
    closed: bool = True


def marks_of(paragraphs: Sequence[str]) -> Marks:
    """How a story marks its dialogue: whichever way opens the most paragraphs and speeches."""
    counts: dict[Marks, int] = {"double": 0, "single": 0, "dash": 0}
    for paragraph in paragraphs:
        double, single = (spoken_spans(paragraph, marks)[:1] for marks in ("double", "single"))
        if _DASH.match(paragraph):
            counts["dash"] += 1
        elif single and (not double or single[0].start < double[0].start):
            counts["single"] += single[0].closed
        elif double:
            counts["double"] += 1
    commonest = max(counts, key=lambda marks: counts[marks])
    return commonest if counts[commonest] else "none"


def spoken_spans(paragraph: str, marks: Marks) -> list[Span]:
    if marks in ("dash", "none"):
        return _unquoted(paragraph, marks)
    spans: list[Span] = []
    for span in _double(paragraph) if marks == "double" else _single(paragraph):
        if _is_spoken(paragraph, span, spans[-1].end if spans else 0):
            spans.append(span)
    return spans


def _double(paragraph: str) -> list[Span]:
    spans = []
    start, depth = 0, 0
    for mark in _DOUBLE.finditer(paragraph):
        at = mark.start()
        before, after = paragraph[at - 1 : at], paragraph[at + 1 : at + 2]
        # Word processors curl marks the wrong way after a dash, so the spacing counts for more than the shape.
        opens = mark[0] == "«" or (mark[0] != "»" and before in " ([" and after not in " ")
        closes = mark[0] == "»" or (mark[0] != "«" and after in " " and before not in " ")
        if not depth and not closes:
            start, depth = at, 1
        elif depth and opens and re.search(r"['‘]\w", paragraph[max(start, at - 400) : at]) and mark[0] == "“":
            depth += 1
        elif depth and opens and at > start + 1:
            spans.append(Span(start, at - 1, paragraph[start + 1 : at - 1]))
            start = at
        elif depth and not (depth := depth - 1):
            spans.append(Span(start, at + 1, paragraph[start + 1 : at]))
    return spans + [Span(start, len(paragraph), paragraph[start + 1 :], closed=False)] * bool(depth)


def _single(paragraph: str) -> list[Span]:
    """The same mark is the apostrophe of `'em`, `goin'` and `the boys'`."""
    spans = []
    start = doubtful = -1
    for mark in _SINGLE.finditer(paragraph):
        at = mark.start()
        before, after = paragraph[at - 1 : at], paragraph[at + 1 : at + 2]
        if (
            before in ' ("“—–-_'
            and (after.isalnum() or after in ("_", '"', "“", "'", "’", ".", "…"))
            and mark[0] != "’"
        ):
            elided = _ELIDED.match(paragraph, at + 1) and not (start < 0 and paragraph[max(0, at - 2)] in ",'‘")
            if elided or (start >= 0 and doubtful < 0):
                continue
            if start >= 0:
                spans.append(Span(start, doubtful + 1, paragraph[start + 1 : doubtful]))
            start, doubtful = at, -1
        elif start >= 0 and not after.isalnum():
            if before.isalnum() and not (after in ",." and tag_after(paragraph[at + 1 : at + 80])):
                doubtful = at if not paragraph.endswith(("in", " o", " an"), 0, at) else doubtful
            else:
                spans.append(Span(start, at + 1, paragraph[start + 1 : at]))
                start = doubtful = -1
    if start >= 0 and doubtful >= 0:
        return [*spans, Span(start, doubtful + 1, paragraph[start + 1 : doubtful])]
    return spans + [Span(start, len(paragraph), paragraph[start + 1 :], closed=False)] * (start >= 0)


def _is_spoken(paragraph: str, span: Span, previous_end: int) -> bool:
    """False for the name of a ship, or a word held at arm's length."""
    words = span.words.strip(" _*'\"‘’“”")
    if not any(map(str.isalnum, words)):
        return False
    before = paragraph[max(previous_end, span.start - 200) : span.start].rstrip(" _*")
    after = paragraph[span.end : span.end + 80]
    tagged = tag_after(after) is not None
    finished = words[-1] in _STOPS or not span.closed or after[:1] in ("", ".", "—") or tagged
    if not before or before[-1] in ".!?…\"”'’)":
        return finished or (bool(previous_end) and not before)
    if before[-1] in _STOPS:
        introduced = before[-1] == ":" or previous_end or tagged or tag_before(before)
        return finished and bool(introduced or (words[0].isupper() and len(words.split()) > 3))
    sentence = words[0].isupper() and words[-1] in _STOPS
    return sentence and (tag_before(" ".join(before.split()[-2:])) is not None or (tagged and len(words.split()) > 3))


def _unquoted(paragraph: str, marks: Marks) -> list[Span]:
    """Nothing marks where such a speech ends, so it runs to its tag and resumes after the tag's sentence."""
    dash = _DASH.match(paragraph)
    if marks == "dash" and not dash:
        return spoken_spans(paragraph, "double")
    start = dash.end() if dash else 0
    for stop in re.finditer(r"(?<=[,!?…]) (?:[—–-] ?)?|(?<=\.\.\.) | ?[—–] ?| - ", paragraph[start:]):
        tag = tag_pattern().match(paragraph, start + stop.end())
        if not tag or (tag[3] == "I" and tag[4] in ("say", "tell")) or (marks == "none" and tag[0][0] in "HST"):
            continue
        if marks == "none" and paragraph[tag.end() : tag.end() + 1] not in ".,":
            continue
        end = start + stop.start()
        first = Span(0, end, paragraph[start:end])
        rest = paragraph[tag.end() :]
        aside = re.match(
            r"(?: \w+ly)?, (?!\w+ing\b|\w+ly\b|with\b|who\b|as\b|and \w+ed\b)|[^.—–]*?(?:\. ?)?(?:[—–]| - ),? ?", rest
        )
        later = [at for at, _ in sentence_spans(f"x{rest}")[1:2]]
        resume = tag.end() + (aside.end() if aside else later[0] - 1 if later else len(rest))
        return [first] + [Span(resume, len(paragraph), paragraph[resume:])] * (resume < len(paragraph))
    return [Span(0, len(paragraph), paragraph[start:])] if dash else []
