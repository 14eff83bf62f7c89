"""How often each gate keeps clusters of a known quality, from 3 members to 50."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from stp.pipelines.compose import load_group
from stp.situations.cluster import cluster_members, make_cluster
from stp.situations.gates import gate_clusters
from stp.situations.records import Clustering, Member, Members
from stp.situations.settings import GateSettings

SIZES = (3, 5, 10, 20, 50)
GATES = ("default", "g1", "g2", "g3")
STRICT = "default, agreement=2"
_WIDTH, _STORIES, _TYPES = 384, 100, 27


class Quality(NamedTuple):
    cosine: float
    """Expected between two members."""
    sureness: float
    """The reader's mean confidence in a member. Each strays from it by up to 0.1."""


def gate(name: str) -> GateSettings:
    return replace(gate("default"), agreement=2) if name == STRICT else load_group("gate", name, GateSettings)


QUALITIES = {
    "Clear": Quality(0.3, 0.6),
    "Faint": Quality(0.04, 0.35),
    "Borderline": Quality(0.02, gate("default").sureness),
    "Spurious": Quality(0.0, 0.12),
}


def _member(random: np.random.Generator, story: int, situation: int, sureness: float) -> Member:
    return Member(str(story), "", acts={f"type{situation}": round(1000 * (sureness + random.uniform(-0.1, 0.1)))})


def _quantised(vectors: np.ndarray) -> bytes:
    return np.rint(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8).tobytes()


def plant(plan: list[tuple[Quality, int]], seed: int) -> tuple[Members, Clustering]:
    """A cluster of each quality and size in the plan, with each member from a story of its own."""
    random = np.random.default_rng(seed)
    planted, vectors, groups = [], [], []
    for number, (quality, size) in enumerate(plan):
        centre, noise = random.normal(size=_WIDTH), random.normal(size=(size, _WIDTH))
        vectors.append(quality.cosine**0.5 * centre + (1 - quality.cosine) ** 0.5 * noise)
        groups.append(range(len(planted), len(planted) + size))
        stories = random.permutation(_STORIES)[:size]
        planted += [_member(random, story, number % _TYPES, quality.sureness) for story in stories]
    members = Members(tuple(planted), _quantised(np.vstack(vectors)), typed=True)
    return members, Clustering(tuple(make_cluster(number, group, members) for number, group in enumerate(groups)))


def noise_clusters(size: int, count: int, seed: int) -> tuple[Members, Clustering]:
    """What k-means makes of scenes whose vectors and situations are both random, though surely read."""
    random = np.random.default_rng(seed)
    scenes = [_member(random, index % _STORIES, random.integers(_TYPES), 0.6) for index in range(size * count)]
    members = Members(tuple(scenes), _quantised(random.normal(size=(len(scenes), _WIDTH))), typed=False)
    return members, cluster_members(members, count, seed)


def planted_rates(name: str, each: int) -> dict[str, list[float]]:
    """For each quality, the share kept at each size, of `each` clusters."""
    plan = [(quality, size) for quality in QUALITIES.values() for size in SIZES for _ in range(each)]
    kept = [cluster.kept for cluster in gate_clusters(*plant(plan, seed=1), gate(name), seed=1).clusters]
    return dict(zip(QUALITIES, np.reshape(kept, (-1, len(SIZES), each)).mean(axis=2).tolist(), strict=True))


def noise_rates(name: str, each: int) -> list[float]:
    gated = (gate_clusters(*noise_clusters(size, each, seed=1), gate(name), seed=1) for size in SIZES)
    return [sum(cluster.kept for cluster in result.clusters) / result.k for result in gated]


def main(each: int = 100) -> None:
    rates = {name: planted_rates(name, each) for name in GATES}
    rows = [(quality, name, rates[name][quality]) for quality in QUALITIES for name in GATES]
    rows += [("k-means on noise", name, noise_rates(name, each)) for name in (STRICT, *GATES)]
    print(f"| Clusters | Gate | {' | '.join(map(str, SIZES))} |\n|---|---|{'---|' * len(SIZES)}")
    for quality, name, kept in rows:
        print(f"| {quality} | {name} | {' | '.join(f'{rate:.0%}' for rate in kept)} |")


if __name__ == "__main__":
    main()
