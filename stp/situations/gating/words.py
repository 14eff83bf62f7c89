"""Finds the one word that holds a cluster together, where there is one."""

import re
from collections import Counter
from collections.abc import Sequence
from math import comb

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from stp.situations.records import Cluster, Member

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


class SharedWords:
    def __init__(self, members: Sequence[Member]) -> None:
        self._words = [_content_words(member.text) for member in members]
        self._everywhere = Counter(word for words in self._words for word in words)

    def dominant(self, cluster: Cluster, share: float, chance: float = 1) -> tuple[str, int] | None:
        """The commonest word that is in more than `share` of the members, by a luck no likelier than `chance`."""
        size = len(cluster.members)
        counts = Counter(word for index in cluster.members for word in self._words[index])
        for word, count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
            if count <= max(share * size, 1):
                break
            if min(len(counts) * self._luck(word, count, size), 1) <= chance:  # Bonferroni: any word might have done.
                return word, count
        return None

    def _luck(self, word: str, count: int, size: int) -> float:
        """The hypergeometric chance of the word in `count` or more of `size` random members."""
        total, having = len(self._words), self._everywhere[word]
        ways, term = 0, comb(having, count) * comb(total - having, size - count)
        for hits in range(count, min(size, having) + 1):
            ways += term
            term = term * (having - hits) * (size - hits) // ((hits + 1) * (total - having - size + hits + 1))
        return ways / comb(total, size)


def _content_words(text: str) -> frozenset[str]:
    words = (re.sub("['’]s$", "", word) for word in _WORD.findall(text.lower()))
    return frozenset(word for word in words if len(word) > 2 and word.isalpha() and word not in ENGLISH_STOP_WORDS)
