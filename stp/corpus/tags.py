"""Reads a speech tag, such as `said the foreman, wiping his hands`, for who speaks and how."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from stp.corpus.records import Gender, Name
from stp.corpus.words import name_words, people_words, speech_words

PRONOUNS = ("i", "he", "she", "we", "they")
_DETERMINERS = ("the", "a", "an", "his", "her", "my", "our", "their", "this")
_CLAUSE_WORDS = (
    "to|in|at|with|as|on|from|for|and|but|when|who|after|before|while|of|by|into|over|under|through|without|again|"
    "then|now|was|had|is|that|this|aloud|out|up|back|nothing|so|no|one"
)
_CAPITAL = r"[A-ZÀ-Þ][\w'’-]*+"
_NAME = rf"(?:(?:Mrs?|Ms|Dr|St|Prof|Capt|Col|Gen|Rev|[A-Z])\. |{_CAPITAL} (?:(?:de|van|von) )?){{0,4}}{_CAPITAL}"
_NOUN = (
    rf"(?:(?i:the voice of )?(?i:{'|'.join(_DETERMINERS)}))"
    rf"(?: (?!(?:{_CLAUSE_WORDS}|\w+ly|\w{{3,}}ing)\b)[\w'’-]++){{1,4}}"
)
_PRONOUN = r"(?:I|[Hh]e|[Ss]he|[Ww]e|[Tt]hey|[Ss]omeone|[Ss]omebody)\b"
_SUBJECT = rf"(?:{_PRONOUN}|{_NOUN}|(?:(?:old|young|little|poor) (?:man )?)?{_NAME})"
_ASIDE = r"(?: (?:\w+ly|then|had|would|only|now|again|just))?"
_ACTOR = re.compile(rf"({_SUBJECT}),? [a-z]")
_ANY_TAG = re.compile(rf"(?:[a-z]+ly )?([a-z]{{3,}}ed)(?: out)? ({_SUBJECT})|({_SUBJECT}){_ASIDE} ([a-z]{{3,}}ed)\b")
_OPENER = re.compile(
    r"^(?:(?:But|And|Then|So|Now|Presently|Finally|Suddenly|At (?:last|once|length|th\w+ moment)),? )+"
)
_OWN_BODY = re.compile(r", \w+ing (?:\w+ )?(his|her) (?:hands?|head|eyes|face|voice|feet|lips|hat|arms|chair)\b")


class Attribution(Struct, frozen=True):
    verb: str = ""
    speaker: str = ""


@cache
def tag_pattern() -> re.Pattern[str]:
    """`said Ann` or `Ann quietly said`."""
    verbs = "|".join(sorted(speech_words().verbs, key=lambda verb: (-len(verb), verb)))
    return re.compile(rf"(?:[a-z]+ly )?({verbs}) ({_SUBJECT})|({_SUBJECT}){_ASIDE} ({verbs})\b")


def tag_after(narration: str, any_verb: bool = False) -> Attribution | None:
    """The tag with which the narration after a speech begins. After a comma any verb can only be one of speaking."""
    narration = narration.lstrip(" ,—–-_")
    found = tag_pattern().match(narration) or (any_verb and _ANY_TAG.match(narration))
    if not found:
        return None
    return Attribution(found[1] or found[4], re.sub("(?i)^the voice of ", "", found[2] or found[3]))


def tag_before(sentence: str) -> Attribution | None:
    """The tag of a sentence that leads into a speech: `Then the king turned to her and said,`."""
    words = re.findall(r"[a-z]+", sentence[-80:])
    verb = next((word for word in reversed(words[-6:]) if word in speech_words().verbs), "")
    if not verb:
        return None
    clause = re.split(r"[;:] ", sentence[-300:].rstrip(",:; "))[-1]
    subject = actor(clause)
    for word in re.finditer(r"\b\w", clause):
        found = tag_pattern().match(clause, word.start())
        if found and verb == (found[1] or found[4]) and (found[3] or not subject):
            return Attribution(verb, _OPENER.sub("", found[2] or found[3]))
    return Attribution(verb, subject)


def actor(sentence: str, names: Mapping[str, Name] | None = None) -> str:
    """The person with whom a sentence begins. In `Ann shut the door. "Sit."` it is she who speaks."""
    found = _ACTOR.match(_OPENER.sub("", sentence[:200].lstrip(" ,—–-")))
    if not found or found[1].endswith(("'s", "’s")):
        return ""
    people = people_words()
    words = found[1].split()
    keys = [word.lower().rstrip(".") for word in words]
    if keys[0] in _DETERMINERS:
        # Nothing shows where such a subject ends and its verb begins, unless a word for a person does.
        ends = (at for at, key in enumerate(keys) if at and (key in people.nouns or key in people.titles))
        return " ".join(words[: next(ends, -1) + 1])
    if keys[0] in PRONOUNS:
        return found[1]
    if keys[0] in name_words().grammar:
        return ""
    is_known = any(key in names and names[key].kind == "person" for key in keys) if names else False
    is_likely = len(keys) > 1 or keys[0] in people.given_names or not name_words().is_everyday(keys[0])
    return found[1] if is_known or is_likely else ""


def gender_of(speaker: str, tag: str, names: Mapping[str, Name]) -> Gender:
    """From the speaker's pronoun, title or noun, from `wiping his hands`, or from what the story shows of the name."""
    people = people_words()
    words = [word.rstrip(".") for word in speaker.lower().replace("’", "'").split()]
    if words[:1] in ([], ["i"]):
        return ""
    words = words[words[0] in ("his", "her") :]
    for word in words:
        if gender := people.titles.get(word) or people.nouns.get(word):
            return gender
    if own := _OWN_BODY.search(tag):
        return people.nouns[own[1]]
    name = " ".join(word for word in words if word not in people.titles and word not in people.epithets | {"the"})
    return names[name].gender if name in names and names[name].kind == "person" else ""
