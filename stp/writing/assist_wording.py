"""What code demands of any words that a generation model writes for a pack."""

import re

from stp.corpus.names import find_names
from stp.corpus.records import Lexicon
from stp.corpus.words import name_words, stems
from stp.writing.slurs import has_slur
from stp.writing.vocabulary import words_of
from stp.writing.wording import speech_rules

_PLAIN = re.compile(r"(?:[^\W\d_]|[ ,;'’—-]|[.!?:…]+(?![^\W_]))*")
"""Words and ordinary stops: no digit, markup, address or line break."""
_AMOUNTS = re.compile(
    r"\d[\d,.]*\d|\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh"
    r"|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|dozen)s?\b"
)
_NEGATION = re.compile(r"\b(?:not|no|never|nothing|nobody|none|nor|neither|cannot|without)\b|n['’]t\b")
_LISTENER = re.compile(r"\b(?:you|your|yours|yourself|ye|yer|thee|thou|thy)\b")
_MID_SENTENCE_CAPITAL = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d_]*")


class Censor:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._rules = lexicon, speech_rules()

    def fault(self, text: str, source: str, story_id: str) -> str | None:
        """Why `text` may not go into a pack. It may use the names and signs of `source`, and no others."""
        unusual = {sign for sign in source if not _PLAIN.fullmatch(sign)} - set("\n“”")
        if not _PLAIN.fullmatch("".join("a" if sign in unusual else sign for sign in _AMOUNTS.sub("a", text))):
            return "not plain prose"
        if has_slur(text):
            return "a slur"
        if re.search(self._rules.genders_player, text.replace("’", "'"), re.IGNORECASE):
            return "gives the player a gender or a family"
        named = [mention.name for mention in find_names(text, self._lexicon, story_id)]
        allowed = _bare_words(" ".join([*re.findall(r"\b[A-Z]\w*", source), *self._rules.not_names]))
        if not _bare_words(" ".join(named + _MID_SENTENCE_CAPITAL.findall(text))) <= allowed:
            return "a name that is not in the material"
        return None


def amounts(text: str) -> set[str]:
    return set(_AMOUNTS.findall(text.lower()))


def unfaithful(text: str, original: str) -> str | None:
    """How a rewording departs from its original, as far as counting words can tell."""
    new, old = _content(text), _content(original)
    if 4 * len(text.split()) > 5 * len(original.split()) + 8:
        return "unfaithful: it is much longer"
    if not amounts(text) <= amounts(original):
        return "unfaithful: it changes a number"
    if len(_NEGATION.findall(text.lower())) != len(_NEGATION.findall(original.lower())):
        return "unfaithful: it adds or drops a denial"
    if ("?" in text) != ("?" in original) or bool(_LISTENER.search(text.lower())) < bool(
        _LISTENER.search(original.lower())
    ):
        return "unfaithful: it no longer asks the same of the listener"
    if 5 * len(new - old) > len(new):
        return "unfaithful: it adds matter of its own"
    if 2 * len(new & old) < len(old):
        return "unfaithful: it leaves out too much"
    return None


def _bare_words(text: str) -> set[str]:
    return {word.partition("'")[0] for word in words_of(text.replace("-", " "))}


def _content(text: str) -> set[str]:
    return {min([word, *stems(word)], key=len) for word in _bare_words(text) - name_words().grammar}
