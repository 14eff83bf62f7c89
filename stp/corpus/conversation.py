"""Follows who is speaking through a story, to tell a reply from more of the same voice."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from stp.corpus.records import Gender, Name, Speech
from stp.corpus.sentences import sentences
from stp.corpus.tags import PRONOUNS, actor, gender_of, tag_after, tag_before
from stp.corpus.words import speech_words

LONGEST_ASIDE = 300
"""Characters of narration beside a speech in its own paragraph, past which they make a pause in the talk."""
_LONGEST_PAUSE = 60
"""Words of narration between a speech and its answer."""
_STILL_IN_VIEW = re.compile(r"\. (?:And |Then |And then )?(?i:s?he) [^.]*+$")
"""A tag that ends with more of what the speaker does."""


class Voice(NamedTuple):
    speaker: str = ""
    gender: Gender = ""

    @property
    def is_named(self) -> bool:
        return self.speaker.lower() not in ("", "he", "she", "they")

    def differs(self, other: "Voice") -> bool:
        """Whether the two are surely different people."""
        one, two = self.speaker.lower(), other.speaker.lower()
        if {self.gender, other.gender} == {"m", "f"} or (one and two and (one == "i") != (two == "i")):
            return True
        return self.is_named and other.is_named and not {one, two} & set(PRONOUNS) and not self.matches(other)

    def matches(self, other: "Voice") -> bool:
        """Whether the two go by the same name: `Emma` and `Emma Hale`, `the man` and `the thin man`."""
        one, two = (set(voice.speaker.lower().split()) for voice in (self, other))
        return self.is_named and other.is_named and (one <= two or two <= one)


class Conversation:
    """Is told each paragraph of a story in turn."""

    def __init__(self, names: Mapping[str, Name]) -> None:
        self._names = names
        self._previous: Speech | None = None
        self._last = self._other = Voice()
        """Who spoke last and who before that, as far as can be told."""
        self._narration = ""
        self._pause = 0

    def follow(self, paragraph: str, speeches: Sequence[Speech], continues: bool) -> Iterator[Speech]:
        """The speeches of the next paragraph, with what their neighbours show of them."""
        at = 0
        for speech in speeches:
            start = paragraph.index(speech.quote, at)
            if start - at > LONGEST_ASIDE:
                self._narrate(paragraph[at:start])
            yield self._hear(speech, continues and not at)
            at = start + len(speech.quote)
        if not speeches or len(paragraph) - at > LONGEST_ASIDE:
            self._narrate(paragraph[at:])

    def _narrate(self, paragraph: str) -> None:
        self._narration = paragraph
        self._pause += paragraph.count(" ") + 1

    def _hear(self, speech: Speech, continues: bool) -> Speech:
        previous, pause = self._previous, self._pause
        follows = previous is not None and previous.nested == speech.nested and pause <= _LONGEST_PAUSE
        if previous and follows and continues and not _lost_a_mark(previous, speech):
            speech = structs.replace(speech, continues=True, speaker=previous.speaker, gender=previous.gender)
        else:
            speech = speech if speech.speaker or not pause else self._introduced(speech)
            voice = self._voice(speech)
            answers = previous is not None and follows and self._changes_voice(previous, speech, voice)
            speech = structs.replace(speech, answers=answers)
            if answers:
                is_unnamed_other = not voice.is_named and self._other.speaker and not voice.differs(self._other)
                self._last, self._other = self._other if is_unnamed_other else voice, self._last
            elif not follows:
                self._last, self._other = voice, Voice()
            elif voice.speaker:
                self._last = voice
        self._previous, self._pause, self._narration = speech, 0, ""
        return speech

    def _introduced(self, speech: Speech) -> Speech:
        """With the tag that ends the paragraph before: `The clerk looked up and said:`."""
        if not self._narration.endswith((":", ",", ":—", ":--")):
            return speech
        lead = sentences(self._narration[-400:])[-1]
        tag = tag_before(lead) or tag_after(lead)
        speaker = tag.speaker if tag else actor(lead, self._names)
        gender = gender_of(speaker, lead, self._names)
        return structs.replace(speech, speaker=speaker, gender=gender, verb=tag.verb if tag else "")

    def _voice(self, speech: Speech) -> Voice:
        """An untagged speech, or one by `he`, is by whoever was last seen to act."""
        voice = _tagged(speech)
        if voice.is_named or not self._narration:
            return voice
        actors = [actor(sentence, self._names) for sentence in reversed(sentences(self._narration[-400:]))]
        seen = [Voice(speaker, gender_of(speaker, "", self._names)) for speaker in actors if speaker]
        fitting = [each for each in seen if not each.differs(voice) and not each.differs(seen[0])]
        return next((each for each in fitting if each.is_named), voice if voice.speaker or not seen else seen[0])

    def _changes_voice(self, previous: Speech, speech: Speech, voice: Voice) -> bool:
        words = speech_words()
        if voice.differs(self._last) or speech.verb in words.replying:
            return True
        if (
            voice.matches(self._last) and (self._pause or voice.matches(_tagged(previous)))
        ) or speech.verb in words.going_on:
            return False
        if not voice.is_named and voice.gender and voice.gender == self._last.gender:
            # Where two men talk, `he` is the other one only in the quick of an exchange.
            other_fits = not voice.differs(self._other) and not _STILL_IN_VIEW.search(previous.tag)
            return other_fits and not self._pause and (self._last.is_named or previous.text.endswith("?"))
        return True


def _tagged(speech: Speech) -> Voice:
    return Voice(speech.speaker, speech.gender)


def _lost_a_mark(previous: Speech, speech: Speech) -> bool:
    """Whether a speech left open is a misprint, and not one that runs on into the next paragraph."""
    is_new_tag = bool(speech.verb) and speech.verb not in speech_words().going_on
    return (is_new_tag and len(speech.text) < 200) or (previous.text.endswith("?") and len(previous.text) < 80)
