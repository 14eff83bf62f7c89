"""Reads a speech tag, such as `said the foreman, wiping his hands`, for who speaks and how."""

import re
from functools import cache

from msgspec import Struct

from stp.corpus.records import Gender
from stp.corpus.words import people_words, speech_words

PRONOUNS = ("i", "he", "she", "we", "they")
_CLAUSE_WORDS = (
    "to|in|at|with|as|on|from|for|and|but|when|who|after|before|while|of|by|into|over|under|through|without|again|"
    "then|now|at|was|had|is|that|this|aloud|out|up|back|nothing|so|no|one"
)
_NAME = r"(?:(?:Mrs?|Ms|Dr|St|Prof|Capt|Col|Gen|Rev|[A-Z])\. |[A-ZÀ-Þ][\w'’-]*+ ){0,4}[A-ZÀ-Þ][\w'’-]*+"
_NOUN = rf"(?:[Tt]he|[Aa]n?|[Hh]is|[Hh]er|[Mm]y|[Oo]ur|[Tt]heir)(?: (?!(?:{_CLAUSE_WORDS}|\w+ly|\w{{3,}}ing)\b)[\w'’-]++\.??){{1,4}}"
_PRONOUN = r"(?:I|[Hh]e|[Ss]he|[Ww]e|[Tt]hey|[Ss]omeone|[Ss]omebody)\b"
_SUBJECT = rf"(?:{_PRONOUN}|{_NOUN}|(?:(?:old|young|little|poor) (?:man )?)?{_NAME})"
_ACTOR = re.compile(rf"(?!(?:But|And|Then|It|There|When|As|In|At|For|After|With|This|That|So|Now)\b)({_SUBJECT}) [a-z]")


class Attribution(Struct, frozen=True):
    verb: str = ""
    speaker: str = ""


@cache
def _verbs() -> str:
    return "|".join(sorted(speech_words().verbs, key=lambda verb: (-len(verb), verb)))


@cache
def tag_pattern() -> re.Pattern[str]:
    """`said Ann` or `Ann quietly said`."""
    aside = r"(?: (?:\w+ly|then|had|would|only|now|again|just))?"
    return re.compile(rf"({_verbs()}) ({_SUBJECT})|({_SUBJECT}){aside} ({_verbs()})\b")


def tag_after(narration: str) -> Attribution | None:
    """The tag with which the narration after a speech begins."""
    found = tag_pattern().match(narration.lstrip(" ,—–-_"))
    return Attribution(found[1] or found[4], found[2] or found[3]) if found else None


def tag_before(sentence: str) -> Attribution | None:
    """The tag of a sentence that leads into a speech: `Then the king turned to her and said,`."""
    words = re.findall(r"[a-z]+", sentence[-80:])
    verb = next((word for word in reversed(words[-6:]) if word in speech_words().verbs), "")
    if not verb:
        return None
    clause = re.split(r"[;:] ", sentence.rstrip(",:; "))[-1][-300:]
    for word in re.finditer(r"\b\w", clause):
        found = tag_pattern().match(clause, word.start())
        if found and verb == (found[1] or found[4]) and (found[3] or not actor(clause)):
            return Attribution(verb, _without_opener(found[2] or found[3]))
    return Attribution(verb, actor(clause))


def actor(sentence: str) -> str:
    """The subject with which a sentence begins. In `Ann shut the door. "Sit."` it is she who speaks."""
    sentence = _without_opener(sentence.lstrip(" ,—–-"))
    found = _ACTOR.match(sentence)
    if not found or found[1].endswith(("'s", "’s")):
        return ""
    first, *rest = found[1].split()
    if first.lower() not in ("the", "a", "an", "his", "her", "my", "our", "their"):
        return found[1]
    # Nothing shows where such a subject ends and its verb begins, unless a word for a person does.
    people = people_words()
    ends = [at for at, word in enumerate(rest) if word.lower() in people.nouns or word.lower() in people.titles]
    return " ".join([first, *rest[: ends[0] + 1]]) if ends else ""


def _without_opener(text: str) -> str:
    return re.sub(r"^(?:(?:But|And|Then|So|Now|Presently|Finally|Suddenly|At last),? )+", "", text)


def gender_of(speaker: str, tag: str) -> Gender:
    """From the speaker's pronoun, title, noun or given name, or else from `wiping his hands`."""
    people = people_words()
    words = [word.rstrip(".") for word in speaker.lower().split()]
    if not words or words == ["i"]:
        return ""
    if words[0] in ("his", "her"):
        words = words[1:]
    for word in words:
        if not word.endswith(("'s", "’s")) and (gender := people.titles.get(word) or people.nouns.get(word)):
            return gender
    if own := re.search(r", \w+ing (?:\w+ )?(his|her) (?:hands?|head|eyes|face|voice|feet|lips|hat|arms|chair)\b", tag):
        return people.nouns[own[1]]
    return people.given_names.get(words[0], "") if words else ""
