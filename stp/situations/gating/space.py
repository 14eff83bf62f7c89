"""A corpus's members as a gate measures them, and what chance alone gives among them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from stp.situations.geometry import ONE, Dice, Rows, across_stories, cohesion, stories_of, vectors_of
from stp.situations.records import Cluster, Member, Members

LARGEST_RANDOM_SET = 256
"""A larger cluster is compared with sets of this size."""
_RANDOM_PAIRS = 4000


class Space:
    def __init__(self, members: Members, clusters: Sequence[Cluster], seed: int) -> None:
        self.members, self.clusters, self.nouns = members.members, clusters, f"{members.noun}s"
        self.typed = members.typed
        self._rows, self._stories, self._seed = vectors_of(members), stories_of(members), seed
        self._random_sets: dict[int, NDArray[np.float64]] = {}

    def of(self, cluster: Cluster) -> list[Member]:
        return [self.members[index] for index in cluster.members]

    def cohesion(self, cluster: Cluster) -> float:
        """The mean cosine of two of its members from different stories."""
        own = list(cluster.members)
        return cohesion(self._rows[own], self._stories[own])

    def agreement(self, cluster: Cluster) -> float:
        """How often two members from different stories share a situation, as a multiple of the corpus's rate."""
        own = list(cluster.members)
        return cohesion(self._acts[own], self._stories[own]) / self._chance_agreement if self._chance_agreement else 0

    def closeness(self, cluster: Cluster) -> list[float]:
        """Each member's mean cosine with the members from other stories."""
        own = list(cluster.members)
        dots, pairs = across_stories(self._rows[own], self._stories[own])
        return list((dots / (ONE * np.maximum(pairs, 1))).tolist())

    @cached_property
    def cohesions(self) -> list[float]:
        """Of each cluster that spans stories, the loosest first."""
        return sorted(self.cohesion(cluster) for cluster in self.clusters if cluster.stories > 1)

    @cached_property
    def random_pairs(self) -> list[float]:
        """Cosines of random members from different stories, the least first."""
        one, other = Dice(self._seed, "pairs").below(len(self._rows), 2 * _RANDOM_PAIRS).reshape(2, -1)
        dots = np.einsum("ij,ij->i", self._rows[one], self._rows[other])
        return sorted((dots[self._stories[one] != self._stories[other]] / ONE).tolist())

    def random_sets(self, size: int, sets: int) -> list[float]:
        """The cohesion of each of `sets` random sets of this size."""
        if sets not in self._random_sets:
            dice = Dice(self._seed, "sets")
            self._random_sets[sets] = np.array([self._growing_set(dice) for _ in range(sets)])
        return list(self._random_sets[sets][:, min(size, LARGEST_RANDOM_SET) - 1].tolist())

    def _growing_set(self, dice: Dice) -> NDArray[np.float64]:
        """The cohesion of a random set at each size that it passes through."""
        largest = min(max(len(cluster.members) for cluster in self.clusters), LARGEST_RANDOM_SET)
        drawn = dice.order(len(self._rows))[:largest]
        rows, stories = self._rows[drawn], self._stories[drawn]
        counted = np.tril(stories[:, None] != stories)
        dots = ((rows @ rows.T) * counted).sum(axis=1, dtype=np.float64).cumsum()
        cohesions: NDArray[np.float64] = dots / (ONE * np.maximum(counted.sum(axis=1).cumsum(), 1))
        return cohesions

    @cached_property
    def _acts(self) -> Rows:
        types = sorted({name for member in self.members for name in member.acts})
        return np.array([[member.acts.get(name, 0) for name in types] for member in self.members], np.float32)

    @cached_property
    def _chance_agreement(self) -> float:
        return cohesion(self._acts, self._stories)
