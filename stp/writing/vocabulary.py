"""How widely a corpus uses a word."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from stp.corpus.records import Corpus, Gender

_WORD = re.compile(r"[$£€]|[^\W\d_]+(?:[-'][^\W\d_]+)*")
_DETERMINERS = frozenset(["the", "a", "an", "his", "her", "my", "your", "our", "their"])
_PRONOUNS: dict[str, Gender] = {"he": "m", "his": "m", "himself": "m", "she": "f", "her": "f", "herself": "f"}
_PRONOUN_WITHIN = 10
_LONGEST_PHRASE = 4
_MOST_IN_ONE_STORY = 4
"""A word counts this often at most in one story, so that no single story decides the world."""


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


class Vocabulary:
    def __init__(self, corpus: Corpus) -> None:
        self._stories = [words_of(" ".join(story.paragraphs)) for story in corpus.stories]
        self._uses: Counter[str] = Counter()
        self._nouns: Counter[str] = Counter()
        for words in self._stories:
            self._uses.update({word: min(count, _MOST_IN_ONE_STORY) for word, count in Counter(words).items()})
            self._nouns.update(
                {
                    " ".join(words[at + 1 : at + 1 + length])
                    for at, word in enumerate(words)
                    if word in _DETERMINERS
                    for length in range(1, _LONGEST_PHRASE + 1)
                }
            )

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._uses or f"{word.lower()}'s" in self._uses

    def uses(self, words: Iterable[str]) -> int:
        return sum(self._uses[word] for word in words)

    def stories_with(self, phrase: str) -> int:
        """Stories that use the phrase's noun as a noun. `on the porch` and `landlady/f` are looked up bare."""
        words = words_of(phrase.partition("/")[0])
        if words and words[0] not in _DETERMINERS and not _DETERMINERS.intersection(words[1:2]):
            return self._nouns[" ".join(words)]
        start = next((at + 1 for at, word in enumerate(words) if word in _DETERMINERS), 0)
        return self._nouns[" ".join(words[start:])]

    def gender_of(self, title: str) -> Gender:
        """Whether `the colonel` is nearly always followed by he, or by she."""
        noun = words_of(title)[-1]
        votes: Counter[Gender] = Counter()
        for words in self._stories:
            for at, word in enumerate(words):
                if word == noun:
                    votes.update([_PRONOUNS[w] for w in words[at + 1 : at + _PRONOUN_WITHIN] if w in _PRONOUNS][:1])
        return next((gender for gender, count in votes.items() if count >= 3 and 4 * count >= 3 * votes.total()), "")

    def ranked(self, phrases: Sequence[str]) -> list[str]:
        """Those in the most stories first. One story alone is no evidence, and ties keep their order."""
        return sorted(phrases, key=lambda phrase: -max(self.stories_with(phrase), 1))
