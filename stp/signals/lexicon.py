"""Stance word lists, and the forms that their words can take."""

import re
from functools import cache

from msgspec import Struct

from stp import data
from stp.signals.settings import LexiconSettings

DEFAULT_LEXICON = "signals/lexicons/policy"
FICTION_LEXICON = "signals/lexicons/fiction"

_SHORTEST_DERIVED = 5
_DOUBLES_ITS_END = re.compile(r"[^aeiou][aeiou][bdglmnprt]$")


class StanceWords(Struct, frozen=True, forbid_unknown_fields=True):
    opposed: tuple[str, ...]
    supports: tuple[str, ...]


class English(Struct, frozen=True, forbid_unknown_fields=True):
    function_words: tuple[str, ...]
    negators: tuple[str, ...]
    false_negations: tuple[str, ...]
    clause_words: tuple[str, ...]
    negating_prefixes: tuple[str, ...]
    inflections: tuple[str, ...]
    derivations: tuple[str, ...]

    def forms(self, word: str) -> list[str]:
        """The word with each ending, spelled every way it might be. A form that is no word never meets a text."""
        forms = [word]
        for ending in self.inflections + (self.derivations if len(word) >= _SHORTEST_DERIVED else ()):
            vowel = ending[0] in "aeiou"
            if vowel and _DOUBLES_ITS_END.search(word):
                forms.append(word + word[-1] + ending)
                if len(word) <= 3:  # "robed" is not a form of "rob"
                    continue
            forms.append(word + ending)
            if vowel and word.endswith("e"):
                forms.append(word[:-1] + ending)
            if word.endswith("y"):
                forms.append(f"{word[:-1]}i{ending}")
        return forms


class StanceLexicon(Struct, frozen=True):
    words: StanceWords
    english: English


def load_lexicon(file: str) -> StanceLexicon:
    return StanceLexicon(data.load(file, StanceWords), data.load("signals/english", English))


def open_lexicon(settings: LexiconSettings) -> StanceLexicon:
    """The file's lists, with the recipe's own entries."""
    lexicon = load_lexicon(settings.file)
    own = {entry.lower() for entry in settings.opposed + settings.supports}
    opposed, supports = (
        tuple(entry for entry in side if entry.lower() not in own)
        for side in (lexicon.words.opposed, lexicon.words.supports)
    )
    return StanceLexicon(StanceWords(opposed + settings.opposed, supports + settings.supports), lexicon.english)


@cache
def default_lexicon() -> StanceLexicon:
    return load_lexicon(DEFAULT_LEXICON)
