"""Finds runs of capitalised words, and tells which of them are names and which only begin a sentence."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from stp.corpus.records import Name
from stp.corpus.words import name_words, people_words, speech_words

_UPPER = "A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĘĚĞĪİŁŃŇŌŐŘŚŞŠŢŤŪŮŰŹŻŽ"
_WORD = re.compile(rf"(?<![^\W_])(?:[dl]')?[{_UPPER}][^\W\d_]*+(?:'(?!(?i:s|ll|d|ve|re|m)\b)[^\W\d_]++)*+")
_BEFORE = re.compile(r"(?:[^\W_][\w'-]*|[^\w\s])(?=[\s_*]*$)")
_AFTER = re.compile(r"[_*]*(?: [_*]*([^\W_][\w']*)|('[a-zS]+|-\w|\s*[^\w\s]))?")
_PLAIN_TITLES = ("mr", "mrs", "miss", "ms", "dr")
_CONTEXT = 24
_LONGEST_NAME = 8


class Run(NamedTuple):
    """Capitalised words that stand together."""

    words: tuple[re.Match[str], ...]
    keys: tuple[str, ...]
    """The words in lower case."""
    opens: bool
    """Whether the first word would have its capital anyway."""
    before: str
    after: str
    """The word, mark or ending such as `'s` on each side, in lower case."""

    @property
    def titles(self) -> int:
        """How many of the words are titles before a name."""
        people = people_words()
        count = 0
        if self.keys[-1] in name_words().sure_heads and self.keys[0] not in _PLAIN_TITLES:
            return 0  # King Street
        while count < len(self.keys) - 1 and (self.keys[count] in people.titles or self.keys[count] in people.epithets):
            count += 1
        return count

    @property
    def title_keys(self) -> list[str]:
        """The titles, less epithets such as `Old`."""
        return [key for key in self.keys[: self.titles] if key in people_words().titles]

    @property
    def key(self) -> str:
        """The name, as the lexicon files it."""
        return " ".join(self.keys[self.titles :])

    @property
    def is_subject(self) -> bool:
        after = self.after
        return after in name_words().after_a_subject or (len(after) > 4 and after.endswith("ed"))

    @property
    def is_hyphenated(self) -> bool:
        return self.after[:1] == "-" and self.after[1:].isalpha()

    def without_first(self) -> "Run":
        return Run(self.words[1:], self.keys[1:], False, self.keys[0], self.after)


def straighten(text: str) -> str:
    """With one kind of apostrophe, and every character where it was."""
    return text.replace("’", "'")


def find_runs(text: str) -> Iterator[Run]:
    """In a straightened text. Words such as `The` and `I` are in no run."""
    grammar = name_words().grammar
    words: list[re.Match[str]] = []
    for word in _WORD.finditer(text):
        key = word[0].lower()
        is_initial = len(key) == 1 and key != "i" and text.startswith(".", word.end())
        if (key in grammar and not is_initial and not _follows_title(text, words, word)) or key.endswith("n't"):
            continue
        if words and not (len(words) < _LONGEST_NAME and _joins(text, words[-1], word)):
            yield _run(text, words)
            words = []
        words.append(word)
    if words:
        yield _run(text, words)


def _follows_title(text: str, words: list[re.Match[str]], word: re.Match[str]) -> bool:
    """`Mr. So` and `Dr. No` are people."""
    return (
        bool(words)
        and words[-1][0] in ("Mr", "Mrs", "Ms", "Dr")
        and word[0] != "I"
        and word.start() - words[-1].end() <= 2
    )


def _joins(text: str, first: re.Match[str], second: re.Match[str]) -> bool:
    if second.start() - first.end() > 9:
        return False
    between, key = text[first.end() : second.start()], first[0].lower()
    if between.startswith(".") and (len(key) == 1 or key in speech_words().abbreviations):
        between = between[1:] or " "
    if between in ("'s ", "' "):
        return second[0].lower() in name_words().place_heads or key in ("mis", "unc", "ol")
    if between in (" ", "-", " & "):
        same_case = first[0].isupper() == second[0].isupper()
        return same_case or len(key) == 1 or len(second[0]) == 1 or key in speech_words().abbreviations
    return between[0] == between[-1] == " " and name_words().particles.issuperset(between.split()) if between else False


def _run(text: str, words: list[re.Match[str]]) -> Run:
    start, end = words[0].start(), words[-1].end()
    lead = text[max(0, start - _CONTEXT) : start]
    last = lead[:-1].rpartition(" ")[2]
    if lead.endswith(" ") and last.isalpha():
        before, opens = last.lower(), False
    else:
        found = _BEFORE.search(lead)
        before = found[0].lower() if found else ""
        after_speech = lead.endswith((", ", '," ', ",” ", ",' ", "; ", "& ")) or (
            lead[-2:-1].isalnum() and lead[-1] in " -"
        )
        opens = "\n" in lead[-2:] or not (after_speech or (before.isalnum() and lead.endswith((" _", " *"))))
    following = _AFTER.match(text, end, end + _CONTEXT)
    after = (following[1] or following[2] or "").strip().lower() if following else ""
    return Run(tuple(words), tuple(word[0].lower() for word in words), opens, before, after)


def as_name(run: Run, known: Mapping[str, Name], plain: Container[str]) -> Run | None:
    """The part of a run that is a name, given the names `known` from its story and the corpus's `plain` words."""
    words, people = name_words(), people_words()
    if run.opens and not _opens_with_name(run, known, plain):
        if len(run.keys) == 1:
            return None
        run = run.without_first()
    if all(key in people.titles or len(key) == 1 for key in run.keys):
        is_surname = len(run.keys) > 1 and run.keys[0] in _PLAIN_TITLES and run.keys[1] != "president"
        return run if is_surname or (run.key in known and known[run.key].part == "surname") else None
    is_person = run.key in known and known[run.key].kind == "person"
    if all(key in words.not_names or key.removesuffix("s") in words.not_names for key in run.keys):
        is_date = (
            run.before in ("in", "of", "last", "next", "since", "until", "till", "by", "on") or run.after.isdigit()
        )
        is_given = run.key in people.given_names and run.is_hyphenated and run.after != "-d"
        return run if (is_person and not is_date) or is_given else None
    is_called = run.key in people.given_names and (run.opens or run.before == ",") and not run.after.isalpha()
    if run.words[0][0].isupper() and run.words[-1][0].isupper() and not (is_person or is_called):
        # Capitals throughout are emphasis, unless the words are no English.
        return None if all(words.is_everyday(key) or key in plain or len(key) == 1 for key in run.keys) else run
    return run


def _opens_with_name(run: Run, known: Mapping[str, Name], plain: Container[str]) -> bool:
    words, people = name_words(), people_words()
    first = run.keys[0]
    alone = len(run.keys) == 1
    if not alone and (
        run.titles
        or len(first) == 1
        or first in people.titles
        or first in words.place_leads
        or " ".join(run.keys) in known
    ):
        return True
    is_dialect = first in plain or (run.after[:1] == "'" and first.endswith("in") and words.is_everyday(f"{first}g"))
    if not words.is_everyday(first) and (first in people.given_names or not is_dialect):
        return True
    is_person = first in known and known[first].kind == "person"
    if not alone:
        is_question = first in ("will", "may") and run.key.partition(" ")[2] in known
        return ((is_person or first in people.given_names) and not is_question) or run.keys[1] in words.place_heads
    if run.after in words.after_a_verb:
        return False
    if run.is_hyphenated:
        return (is_person and known[first].alone) or (first in people.given_names and first in words.not_names)
    if is_person and known[first].alone:
        return True
    stands_out = run.is_subject or run.after in ("'s", "'ll", "'d", ",", "!", "?", ".", "and")
    return stands_out and (first in people.given_names or (is_person and known[first].part != ""))
