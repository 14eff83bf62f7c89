"""What a set of texts is about: its commonest words, less function words and stance words."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stp.signals.lexicon import StanceLexicon
from stp.signals.stance import matcher_for
from stp.signals.words import Ints, Runs, Words

_SHORTEST = 4


class Keywords:
    """Answers for any selection of the texts, which are named by their places. Ties go to the word met first."""

    def __init__(self, words: Words, lexicon: StanceLexicon) -> None:
        matcher, function_words = matcher_for(lexicon), set(lexicon.english.function_words)
        numbers: dict[str, int] = {}

        def code(word: str) -> list[int]:
            parts = () if word.endswith("n't") else word.split("'")
            return [
                numbers.setdefault(part, len(numbers))
                for part in parts
                if len(part) >= _SHORTEST and part not in function_words and not matcher.is_stance_word(part)
            ]

        self._texts = Runs.joined(words.encode(code))
        self._words = list(numbers)

    def top(self, texts: Sequence[int], k: int) -> list[str]:
        said, counts = self._count(texts)
        return self._best(said, counts, k)

    def contrast(self, ours: Sequence[int], theirs: Sequence[int]) -> list[str]:
        """The top word of each side that has one.

        Where both have the same, it is their common subject, and the answer is the word that each uses more than
        the other does. If there are no two such words, the common subject stands alone.
        """
        (our_words, our_counts), (their_words, their_counts) = self._count(ours), self._count(theirs)
        tops = self._best(our_words, our_counts, 1) + self._best(their_words, their_counts, 1)
        if len(tops) < 2 or not _same_word(*tops):
            return tops
        lead = our_counts * len(their_words) - their_counts * len(our_words)
        lead[[_same_word(word, tops[0]) for word in self._words]] = 0
        apart = self._best(our_words, lead, 1)
        apart += [word for word in self._best(their_words, -lead, 3) if apart and not _same_word(word, apart[0])][:1]
        return apart if len(apart) == 2 else tops[:1]

    def _count(self, texts: Sequence[int]) -> tuple[Ints, NDArray[np.int64]]:
        said = self._texts.pick(np.array(texts, np.int32)).values
        return said, np.bincount(said, minlength=len(self._words))

    def _best(self, said: Ints, scores: NDArray[np.int64], k: int) -> list[str]:
        if not len(said):
            return []
        good_enough = scores >= max(1, np.sort(scores)[-k:][0])
        in_order_met = dict.fromkeys(said[good_enough[said]].tolist())
        return [self._words[word] for word in sorted(in_order_met, key=lambda word: -scores[word])[:k]]


def _same_word(one: str, other: str) -> bool:
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    return long.startswith(short[:-1]) and long in (short, f"{short}s", f"{short}es", f"{short[:-1]}ies")
