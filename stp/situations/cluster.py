"""The cluster stage: groups the members that are alike."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from stp.situations.geometry import Dice, vectors_of
from stp.situations.kmeans import centrality, kmeans
from stp.situations.records import Cluster, Clustering, Member, Members

FEWEST_MEMBERS = 3


def cluster_members(members: Members, k: int, seed: int) -> Clustering:
    """`k` clusters, numbered from 1 by situation and then by size. Typed members are never mixed across types."""
    pools = defaultdict(list)
    for index, member in enumerate(members.members):
        pools[min(member.acts) if members.typed else ""].append(index)
    shares = share_out(k, {name: len(pool) for name, pool in pools.items()})
    vectors = vectors_of(members)
    groups: list[list[int]] = []
    for name, pool in pools.items():
        rows = vectors[pool]
        labels = kmeans(rows, shares[name], Dice(seed, name), FEWEST_MEMBERS if members.typed else 1)
        by_label = defaultdict(list)
        for row in np.argsort(-centrality(rows, labels), kind="stable"):
            by_label[labels[row]].append(pool[row])
        groups += by_label.values()
    clusters = sorted(
        (make_cluster(0, group, members) for group in groups),
        key=lambda cluster: (not cluster.situation, cluster.situation, -len(cluster.members), cluster.members),
    )
    numbered = tuple(replace(cluster, id=number) for number, cluster in enumerate(clusters, 1))
    return Clustering(numbered, _note(k, len(clusters), members))


def make_cluster(number: int, indices: Sequence[int], members: Members) -> Cluster:
    own = [members.members[index] for index in indices]
    lines = tuple(line for member in own for line in member.lines)
    return Cluster(number, _situation(own), lines, len({member.story for member in own}), members=tuple(indices))


def share_out(k: int, sizes: Mapping[str, int]) -> dict[str, int]:
    """One cluster for each type, then each further one to the type whose clusters would stay largest."""
    shares = dict.fromkeys(sizes, 1)
    queue = sorted((-size / 2, name) for name, size in sizes.items())
    for _ in range(min(k, sum(sizes.values()) // FEWEST_MEMBERS) - len(sizes)):
        average, name = queue[0]
        if -average < FEWEST_MEMBERS:
            break
        shares[name] += 1
        heapq.heapreplace(queue, (-sizes[name] / (shares[name] + 1), name))
    return shares


def _situation(members: Sequence[Member]) -> str:
    """The type that most of its stories have a line fit to show for, and among equals the one most surely read."""
    shown = Counter(name for _, name in {(member.story, name) for member in members for name in member.shown})
    read: Counter[str] = Counter()
    for member in members:
        read.update(member.acts)
    return max(sorted(read), key=lambda name: (shown[name], read[name]), default="")


def _note(asked: int, made: int, members: Members) -> str:
    if made > asked:
        return f"k was raised from {asked} to {made}, so that each type of situation has a cluster."
    if 0 < made < asked:
        return (
            f"k was lowered from {asked} to {made}: with {len(members.members):,} {members.noun}s, "
            f"more clusters would average under {FEWEST_MEMBERS} members."
        )
    return ""
