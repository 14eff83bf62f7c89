"""Each criterion looks at one cluster, and gives a clause for the designer whether it is met or not."""

from bisect import bisect_left
from math import fsum, sqrt
from typing import NamedTuple

from stp.situations.gating.space import Space
from stp.situations.records import Cluster


class Finding(NamedTuple):
    met: bool
    clause: str


def recurs(cluster: Cluster, stories: int) -> Finding:
    if cluster.stories >= stories:
        return Finding(True, f"it occurs in {_stories(cluster.stories)}")
    return Finding(False, f"it occurs in only {_stories(cluster.stories)}, and needs {stories}")


def agrees(space: Space, cluster: Cluster, least: float) -> Finding:
    """Whether the reader found the same situations in its members. k-means never saw that, so cannot flatter it."""
    times = space.agreement(cluster)
    often = f"its {space.nouns} share a situation {times:.1f} times as often as any two {space.nouns} do"
    return Finding(True, often) if times >= least else Finding(False, f"{often}, and it needs {least:g}")


def surely_read(space: Space, cluster: Cluster, least: float) -> Finding:
    chances = [member.acts[cluster.situation] for member in space.of(cluster) if cluster.situation in member.acts]
    if not chances:
        return Finding(False, "nobody in it asks anything of a listener")
    sureness = sum(chances) / (1000 * len(chances))
    name = cluster.situation.replace("_", " ")
    if sureness >= least:
        return Finding(True, f"it reads as “{name}” ({sureness:.0%} sure on average)")
    return Finding(False, f"it hardly reads as “{name}” ({sureness:.1%} sure on average, and it needs {least:.0%})")


def among_the_tighter(space: Space, cluster: Cluster, rank: float) -> Finding:
    cohesion = space.cohesion(cluster)
    bar = _quantile(space.cohesions, rank)
    if cohesion >= bar:
        return Finding(True, f"its {space.nouns} are more alike than most clusters' (cohesion {cohesion:.2f})")
    return Finding(False, f"it is among the loosest clusters (cohesion {cohesion:.2f}, and it needs {bar:.2f})")


def far_above_chance(space: Space, cluster: Cluster, sets: int, least: float) -> Finding:
    chance = space.random_sets(len(cluster.members), sets)
    mean = fsum(chance) / sets
    spread = sqrt(fsum((value - mean) * (value - mean) for value in chance) / (sets - 1))
    z = (space.cohesion(cluster) - mean) / spread if spread > 1e-9 else 0.0
    random = f"{len(cluster.members)} {space.nouns} picked at random"
    if z >= least:
        return Finding(True, f"it hangs together far better than {random} (z = {z:.1f})")
    return Finding(False, f"it hangs together too much like {random} (z = {z:.1f}, and it needs {least:g})")


def beats_chance(space: Space, cluster: Cluster, sets: int, least: float) -> Finding:
    cohesion = space.cohesion(cluster)
    beaten = sum(value < cohesion for value in space.random_sets(len(cluster.members), sets)) / sets
    random = f"{beaten:.0%} of random sets of {len(cluster.members)} {space.nouns}"
    if beaten >= least:
        return Finding(True, f"it hangs together better than {random}")
    return Finding(False, f"it hangs together better than only {random}, and needs {least:.0%}")


def no_strays(space: Space, cluster: Cluster, floor: float) -> Finding:
    pairs = space.random_pairs
    strays = sum(bisect_left(pairs, closeness) < floor * len(pairs) for closeness in space.closeness(cluster))
    if not strays:
        return Finding(True, f"each of its {space.nouns} belongs with the rest")
    verb = "has" if strays == 1 else "have"
    return Finding(
        False, f"{strays} of its {len(cluster.members)} {space.nouns} {verb} too little in common with the rest"
    )


def no_one_word(space: Space, cluster: Cluster, dominant: tuple[str, int] | None) -> Finding:
    if dominant is None:
        return Finding(True, "no single word holds it together")
    word, count = dominant
    return Finding(
        False, f"what it shares is the word “{word}”, which is in {count} of its {len(cluster.members)} {space.nouns}"
    )


def _quantile(ascending: list[float], share: float) -> float:
    return ascending[min(int(share * len(ascending)), len(ascending) - 1)] if ascending else 0.0


def _stories(count: int) -> str:
    return "one story" if count == 1 else f"{count} stories"
