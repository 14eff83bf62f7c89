"""Finds the speeches of a story: their words, their tags, and which of them answer the one before."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec import structs

from stp.corpus.conversation import LONGEST_ASIDE, Conversation, Voice
from stp.corpus.evidence import read_names
from stp.corpus.quotes import Marks, Span, marks_of, spoken_spans
from stp.corpus.records import Name, Speech
from stp.corpus.sentences import sentences
from stp.corpus.tags import Attribution, actor, gender_of, tag_after, tag_before
from stp.corpus.words import speech_words

_STRAIGHT = str.maketrans("‘’`“”„«»", "'''" + '"' * 5, "_*")
_ALL_MARKS: tuple[Marks, ...] = ("double", "single", "dash", "none")


def has_dialogue(paragraphs: Sequence[str]) -> bool:
    return any(spoken_spans(each, marks) for marks in _ALL_MARKS for each in paragraphs)


def find_speeches(paragraphs: Sequence[str]) -> list[tuple[Speech, ...]]:
    """The speeches of each paragraph of one story."""
    marks = marks_of(paragraphs)
    spans = [spoken_spans(paragraph, marks) for paragraph in paragraphs]
    # A speech of several paragraphs opens each of them with a mark, and closes only the last.
    runs_on = [bool(one and two and not one[-1].closed and two[0].start == 0) for one, two in pairwise([*spans, []])]
    names, _ = read_names(paragraphs, ())
    conversation = Conversation(names)
    found: list[tuple[Speech, ...]] = []
    inner_open = False
    for at, paragraph in enumerate(paragraphs):
        continues = at > 0 and runs_on[at - 1]
        inner = _told_dialogue(spans[at], marks, in_tale=continues or runs_on[at])
        continues = continues and (inner_open or not inner)
        inner_open = bool(inner) and not inner[-1].closed
        turns = _turns(paragraph, inner or spans[at], names)
        speeches = [structs.replace(each, paragraph=at, nested=bool(inner)) for each in turns]
        found.append(tuple(conversation.follow(paragraph, speeches, continues)))
    return found


def _told_dialogue(spans: list[Span], marks: Marks, in_tale: bool) -> list[Span]:
    """The speeches inside a character's own narration, where the paragraph is there to report them."""
    if len(spans) != 1 or marks not in ("double", "single"):
        return []
    told = spans[0]
    inner = spoken_spans(told.words, "single" if marks == "double" else "double")
    if not inner:
        return []
    opens = inner[0].start == 0
    tagged = any(tag_after(told.words[span.end :]) or tag_before(told.words[: span.start]) for span in inner[:3])
    if not ((opens or tagged) if in_tale else (opens and tagged)) or not (opens or inner[0].closed):
        return []
    return [span._replace(start=span.start + told.start + 1, end=span.end + told.start + 1) for span in inner]


def _turns(paragraph: str, spans: list[Span], names: Mapping[str, Name]) -> Iterator[Speech]:
    """One speech, or more where the speaker changes within the paragraph."""
    if not spans:
        return

    def voice(tag: Attribution) -> Voice:
        return Voice(tag.speaker, gender_of(tag.speaker, "", names))

    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(paragraph)]
    narration = [paragraph[start:end].strip(" \"'“”‘’") for start, end in zip(edges[::2], edges[1::2], strict=True)]
    first, said = 0, Attribution()
    for at, span in enumerate(spans):
        tag = _own_tag(narration[at], span, narration[at + 1])
        # Only a new speaker's words open straight after a closing mark.
        back_to_back = at > first and not narration[at] and paragraph[spans[at - 1].end - 1] in "\"'”’»"
        if (
            back_to_back
            or (at > first and len(narration[at]) > LONGEST_ASIDE)
            or (tag and voice(said).differs(voice(tag)))
        ):
            yield _speech(paragraph, spans[first:at], narration[first : at + 1], said, names)
            first, said = at, tag or Attribution()
        elif tag and not said.verb:
            said = tag
    yield _speech(paragraph, spans[first:], narration[first:], said, names)


def _own_tag(before: str, span: Span, after: str) -> Attribution | None:
    runs_into_tag = span.words.endswith(",") or after[:1].islower()
    may_have_tag = runs_into_tag or not span.words.endswith(".") or span.words.endswith("..")
    if may_have_tag and (tag := tag_after(after, any_verb=runs_into_tag)):
        return tag
    if before.endswith((",", ":", "-", "—")) or before[-1:].isalpha():
        last = sentences(before)[-1]
        leading = tag_before(last)
        return leading if leading and leading.speaker else tag_after(last) or leading
    return None


def _speech(
    paragraph: str, spans: list[Span], narration: list[str], said: Attribution, names: Mapping[str, Name]
) -> Speech:
    tag = " ".join(part for part in narration if any(map(str.isalnum, part))).strip(" ,.:;—–-")
    before = sentences(narration[0])
    beside = [*before[-1:], narration[1], *before[:1]]
    speaker = said.speaker or next((found for sentence in beside if (found := actor(sentence, names))), "")
    quote = paragraph[spans[0].start : spans[-1].end]
    return Speech(_join(spans, narration[1:]), quote, tidy(tag), said.verb, speaker, gender_of(speaker, tag, names))


def _join(spans: list[Span], narration: list[str]) -> str:
    """The spoken words as they would stand without the tags between them."""
    done, text = [], tidy(spans[0].words)
    for span, between in zip(spans[1:], narration, strict=False):
        following = tidy(span.words)
        if following and text:
            if between.rstrip(" —–-").endswith((".", "!", "?")) and not following[0].islower():
                text = _finish(text)
            elif text.endswith(","):
                text = text[:-1] + _stop_for_comma(text, between, following)
            elif text[-1] in "!?." and not text.endswith(".."):
                following = following[0].upper() + following[1:]
            done.append(text.rstrip("—") if following[0] == "—" else text + " " * (text[-1] != "—"))
        text = following or text
    return "".join([*done, _finish(text)])


def _stop_for_comma(text: str, between: str, following: str) -> str:
    """What would stand in place of the comma that led into a tag in mid-speech."""
    words = speech_words()
    first, last = following.split()[0], text[:-1].rpartition(" ")[2].lower()
    is_question = following.endswith("?") or (first == "that" and " " not in text)
    closes_an_aside = ", " in text[-20:]
    if (first in words.no_comma_before and not is_question and not closes_an_aside) or last in words.no_comma_after:
        return ""
    if between.endswith((";", ":")):
        return ";" if following[0].islower() or following.startswith(("I ", "I'")) else "."
    return ","


def _finish(text: str) -> str:
    """With a full stop in place of the comma that led to the tag."""
    text = re.sub(r"""\.?[,;:](['"]?)$""", r".\1", text)
    return text + "." * text[-1:].isalnum()


def tidy(text: str) -> str:
    """Straight quotation marks, real dashes and no italics marks."""
    return " ".join(re.sub(r" ?(?:-{2,}|[—―]+) ?| [–-] | ?–$", "—", text.translate(_STRAIGHT)).split())
