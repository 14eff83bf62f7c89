"""The word lists of `conf/data/corpus/`, ready for look-up."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from stp import data
from stp.corpus.records import Gender

_COMMONEST = frozenset(["the", "and", "of", "to", "that", "it", "you", "he", "she", "with", "had", "his", "her", "was"])


class _SpeechFile(Struct, forbid_unknown_fields=True):
    abbreviations: str
    closing_abbreviations: str
    verbs: str
    irregular_verbs: str
    phrasal_verbs: list[str]
    no_comma_before: str
    no_comma_after: str


class _PeopleFile(Struct, forbid_unknown_fields=True):
    titles: dict[str, str]
    familiar_titles: str
    epithets: str
    nouns: dict[str, str]


class SpeechWords:
    def __init__(self) -> None:
        file = data.load("corpus/speech", _SpeechFile)
        self.abbreviations = word_set(file.abbreviations)
        self.closing_abbreviations = word_set(file.closing_abbreviations)
        regular = {form for verb in file.verbs.split() for form in _inflect(verb)}
        self.verbs = word_set(file.irregular_verbs) | regular | set(file.phrasal_verbs)
        self.no_comma_before = word_set(file.no_comma_before)
        self.no_comma_after = word_set(file.no_comma_after)


class PeopleWords:
    def __init__(self) -> None:
        file = data.load("corpus/people", _PeopleFile)
        self.titles = _by_gender(file.titles)
        self.familiar_titles = word_set(file.familiar_titles)
        self.epithets = word_set(file.epithets)
        self.nouns = _by_gender(file.nouns)
        self.given_names = _by_gender(data.load("corpus/given-names", dict[str, str]))


speech_words = cache(SpeechWords)
people_words = cache(PeopleWords)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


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
