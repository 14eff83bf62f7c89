"""The word lists of `conf/data/corpus/`, ready for look-up."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from stp import data
from stp.corpus.records import Gender

_COMMONEST = frozenset(["the", "and", "of", "to", "that", "it", "you", "he", "she", "with", "his", "her", "they"])
_ENDINGS = (
    *[("s", ""), ("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss")],
    *[("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e"), ("ness", "")],
)


class _SpeechFile(Struct, forbid_unknown_fields=True):
    abbreviations: str
    closing_abbreviations: str
    verbs: str
    irregular_verbs: str
    phrasal_verbs: list[str]
    replying: list[str]
    going_on: list[str]
    no_comma_before: str
    no_comma_after: str


class _PeopleFile(Struct, forbid_unknown_fields=True):
    titles: dict[str, str]
    familiar_titles: str
    epithets: str
    relations: str
    nouns: dict[str, str]


class _NamesFile(Struct, forbid_unknown_fields=True):
    grammar: str
    exclamations: str
    not_names: str
    particles: str
    place_heads: str
    place_leads: str
    surname_heads: str
    organisation_heads: str
    thing_heads: str
    after_a_verb: str
    after_a_subject: str
    greetings: str


class SpeechWords:
    def __init__(self) -> None:
        file = data.load("corpus/speech", _SpeechFile)
        self.abbreviations = word_set(file.abbreviations)
        self.closing_abbreviations = word_set(file.closing_abbreviations)
        regular = {form for verb in file.verbs.split() for form in _inflect(verb)}
        self.verbs = word_set(file.irregular_verbs) | regular | set(file.phrasal_verbs)
        self.replying = frozenset(file.replying)
        self.going_on = frozenset(file.going_on)
        self.no_comma_before = word_set(file.no_comma_before)
        self.no_comma_after = word_set(file.no_comma_after)


class PeopleWords:
    def __init__(self) -> None:
        file = data.load("corpus/people", _PeopleFile)
        self.titles = _by_gender(file.titles)
        self.familiar_titles = word_set(file.familiar_titles)
        self.epithets = word_set(file.epithets)
        self.relations = word_set(file.relations)
        self.nouns = _by_gender(file.nouns)
        self.given_names = _by_gender(data.load("corpus/given-names", dict[str, str]))


class NameWords:
    def __init__(self) -> None:
        file = data.load("corpus/names", _NamesFile)
        self.grammar = word_set(file.grammar)
        self.not_names = word_set(file.not_names)
        self.particles = word_set(file.particles)
        self.place_heads = word_set(file.place_heads) | word_set(file.surname_heads)
        self.place_leads = word_set(file.place_leads)
        self.surname_heads = word_set(file.surname_heads)
        self.organisation_heads = word_set(file.organisation_heads)
        self.sure_heads = word_set(file.place_heads) | self.organisation_heads
        self.thing_heads = word_set(file.thing_heads)
        self.after_a_verb = word_set(file.after_a_verb)
        self.after_a_subject = word_set(file.after_a_subject) | speech_words().verbs
        self.greetings = word_set(file.greetings)
        self.real_places = frozenset(place.replace("_", " ") for place in data.load("corpus/places", str).split())
        self._dictionary = word_set(data.load("corpus/dictionary", str)) | word_set(file.exclamations) | self.grammar

    def is_everyday(self, word: str, depth: int = 2) -> bool:
        """Whether a word in lower case is ordinary English, or is made from such a word."""
        return word in self._dictionary or (depth > 0 and any(self.is_everyday(s, depth - 1) for s in stems(word)))


name_words = cache(NameWords)
speech_words = cache(SpeechWords)
people_words = cache(PeopleWords)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def stems(word: str) -> list[str]:
    """The words of which this could be a regular inflection."""
    found = [word.removesuffix(end) + stem for end, stem in _ENDINGS if word.endswith(end) and len(word) > len(end) + 2]
    return found + [stem[:-1] for stem in found if stem[-1] == stem[-2] and word.endswith(("ed", "ing"))]


def is_english(paragraphs: Sequence[str]) -> bool:
    """A fifth of English prose is its commonest words. Under a twentieth of any other language's looks like them."""
    words = re.findall(r"\w+", " ".join(paragraphs)[:20_000].lower())
    return len(words) < 20 or 14 * sum(word in _COMMONEST for word in words) >= len(words)


def _inflect(verb: str) -> tuple[str, str]:
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies", f"{verb[:-1]}ied"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "cho")) else "s"), verb.removesuffix("e") + "ed"


def _by_gender(lists: dict[str, str]) -> dict[str, Gender]:
    genders: dict[str, Gender] = {"m": "m", "f": "f"}
    return {word: genders.get(key, "") for key, words in lists.items() for word in words.split()}
