"""Finds the speeches of a story: their words, their tags, and which of them answer the one before."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import structs

from stp.corpus.quotes import Marks, Span, marks_of, spoken_spans
from stp.corpus.records import Speech
from stp.corpus.sentences import sentences
from stp.corpus.tags import PRONOUNS, Attribution, actor, gender_of, tag_after, tag_before
from stp.corpus.words import speech_words

_STRAIGHT = str.maketrans("‘’`“”„«»", '\'\'\'"""""', "_*")
_LONGEST_PAUSE = 40
"""Words of narration between a speech and its answer."""


def has_dialogue(paragraphs: Sequence[str]) -> bool:
    return any(spoken_spans(each, marks) for marks in ("double", "single", "dash", "none") for each in paragraphs)


def find_speeches(paragraphs: Sequence[str]) -> list[tuple[Speech, ...]]:
    """The speeches of each paragraph of one story."""
    marks = marks_of(paragraphs)
    spans = [spoken_spans(paragraph, marks) for paragraph in paragraphs]
    # A speech of several paragraphs opens each of them with a mark, and closes only the last.
    runs_on = [bool(one and two and not one[-1].closed and two[0].start == 0) for one, two in pairwise([*spans, []])]
    found: list[tuple[Speech, ...]] = []
    previous: Speech | None = None
    pause = 0
    inner_open = False
    for at, paragraph in enumerate(paragraphs):
        continues = at > 0 and runs_on[at - 1]
        inner = _told_dialogue(spans[at], marks, in_tale=continues or runs_on[at])
        if inner:
            continues = continues and inner_open
        speeches = []
        for speech in _turns(paragraph, inner or spans[at]):
            speech = structs.replace(speech, paragraph=at, nested=bool(inner))
            if previous and continues and not speeches and speech.nested == previous.nested:
                speech = structs.replace(speech, continues=True, speaker=previous.speaker, gender=previous.gender)
            elif previous and pause <= _LONGEST_PAUSE and speech.nested == previous.nested:
                speech = structs.replace(speech, answers=not _same_voice(previous, speech, pause))
            speeches.append(speech)
            previous, pause = speech, 0
        pause += 0 if speeches else len(paragraph.split())
        inner_open = bool(inner) and not inner[-1].closed
        found.append(tuple(speeches))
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


def _turns(paragraph: str, spans: list[Span]) -> Iterator[Speech]:
    """One speech, or more where the tags show that the speaker changes within the paragraph."""
    if not spans:
        return
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(paragraph)]
    narration = [paragraph[start:end].strip(" \"'“”‘’") for start, end in zip(edges[::2], edges[1::2], strict=True)]
    first, voice = 0, Attribution()
    for at, span in enumerate(spans):
        tag = _own_tag(narration[at], span, narration[at + 1])
        if tag and voice.speaker and tag.speaker and _differ(voice.speaker, tag.speaker):
            yield _speech(paragraph, spans[first:at], narration[first : at + 1], voice)
            first, voice = at, tag
        elif tag and not voice.verb:
            voice = tag
    yield _speech(paragraph, spans[first:], narration[first:], voice)


def _own_tag(before: str, span: Span, after: str) -> Attribution | None:
    if not span.words.endswith(".") or span.words.endswith("..") or after[:1].islower():
        if tag := tag_after(after):
            return tag
    if before.endswith((",", ":", "-", "—")) or before[-1:].isalpha():
        last = sentences(before)[-1]
        return tag_after(last) or tag_before(last)
    return None


def _speech(paragraph: str, spans: list[Span], narration: list[str], voice: Attribution) -> Speech:
    tag = " ".join(part for part in narration if any(map(str.isalnum, part))).strip(" ,.:;—–-")
    beside = sentences(narration[0])[-1:] + narration[1:2]
    speaker = voice.speaker or next(filter(None, map(actor, beside)), "")
    quote = paragraph[spans[0].start : spans[-1].end]
    return Speech(_join(spans, narration[1:]), quote, tidy(tag), voice.verb, speaker, gender_of(speaker, tag))


def _join(spans: list[Span], narration: list[str]) -> str:
    """The spoken words as they would stand without the tags between them."""
    words = speech_words()
    text = tidy(spans[0].words)
    for span, between in zip(spans[1:], narration, strict=False):
        following = tidy(span.words)
        if not following or not text:
            text += following
            continue
        if between.endswith((".", "!", "?")) and not following[0].islower():
            text = _finish(text)
        elif text.endswith(","):
            first, last = following.split()[0], text[:-1].rpartition(" ")[2].lower()
            is_question = following.endswith("?") or first == "that" and " " not in text
            if (first in words.no_comma_before and not is_question) or last in words.no_comma_after:
                text = text[:-1]
            elif between.endswith((";", ":")):
                text = text[:-1] + (";" if following[0].islower() or following.startswith(("I ", "I'")) else ".")
        elif text[-1] in "!?." and not text.endswith(".."):
            following = following[0].upper() + following[1:]
        text = text.rstrip("—") + following if following[0] == "—" else text + " " * (text[-1] != "—") + following
    return _finish(text)


def _finish(text: str) -> str:
    """With a full stop in place of the comma that led to the tag."""
    text = (
        re.sub(r"[,;:](['\"]?)$", r".\1", text).replace("..", ".")
        if re.search(r"[,;:]['\"]?$", text) and ".." not in text
        else re.sub(r"[,;:]$", ".", text)
    )
    return text + "." * text[-1:].isalnum()


def tidy(text: str) -> str:
    """Straight quotation marks, real dashes and no italics marks."""
    return " ".join(re.sub(r" ?(?:-{2,}|[—―]+) ?| [–-] | ?–$", "—", text.translate(_STRAIGHT)).split())


def _differ(one: str, other: str) -> bool:
    """Whether two tags surely name different people."""
    genders = {gender_of(one, ""), gender_of(other, "")}
    one, other = one.lower(), other.lower()
    if genders == {"m", "f"} or (one == "i") != (other == "i"):
        return True
    return one not in PRONOUNS and other not in PRONOUNS and not set(one.split()[-1:]) & set(other.split())


def _same_voice(previous: Speech, speech: Speech, pause: int) -> bool:
    if previous.speaker and speech.speaker and _differ(previous.speaker, speech.speaker):
        return False
    named_again = speech.speaker.lower() == previous.speaker.lower() and speech.speaker.lower() not in ("", "he", "she")
    goes_on = speech.verb in ("continued", "continues", "went on", "goes on", "added", "adds", "resumed", "pursued")
    same_pronoun = speech.speaker.lower() in ("he", "she") and speech.gender == previous.gender
    return named_again or goes_on or (same_pronoun and pause > 0)
