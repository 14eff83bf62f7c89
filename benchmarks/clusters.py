"""Free clustering of the labelled scenes, beside a random control and beside scikit-learn's k-means."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from stp.build.replies import MemoryJournal
from stp.providers.embedding import open_embedder
from stp.providers.settings import LocalEmbed
from stp.providers.slots import Embedder
from stp.situations.cluster import cluster_members
from stp.situations.embed import less_story_mean
from stp.situations.geometry import LENGTH, Dice, vectors_of
from stp.situations.kmeans import kmeans
from stp.situations.records import Member, Members

SEEDS = (11, 12, 13)
KS = (60, 100)


class LabelledScene(msgspec.Struct):
    volume: str
    story: str
    scene: int
    text: str
    summary: str
    type: str


class Figures(NamedTuple):
    dominant: float
    coverage: float
    purity: float | None


def labelled_scenes(data: Path) -> list[LabelledScene]:
    return msgspec.json.Decoder(LabelledScene).decode_lines((data / "situations" / "scenes.jsonl").read_bytes())


def random_vectors(count: int, width: int = 384) -> np.ndarray:
    return (Dice(0, "control").below(255, count * width) - 127).astype(np.int8).reshape(count, width)


def as_members(scenes: Sequence[LabelledScene], vectors: np.ndarray) -> Members:
    return Members(tuple(Member(scene.story, scene.summary) for scene in scenes), vectors.tobytes(), typed=False)


def measure(scenes: Sequence[LabelledScene], vectors: np.ndarray, k: int, seed: int) -> Figures:
    members = as_members(scenes, vectors)
    rows = vectors_of(members)
    groups = [list(cluster.members) for cluster in cluster_members(members, k, seed).clusters]
    stories = [Counter(scenes[index].story for index in group) for group in groups]
    dominant = [max(counts.values()) / counts.total() for counts in stories]
    coherence = [float(np.linalg.norm(rows[group].mean(axis=0))) for group in groups]
    covered = [
        group
        for group, counts, share, coherent in zip(groups, stories, dominant, coherence, strict=True)
        if len(group) >= 5 and len(counts) >= 4 and share <= 0.4 and coherent >= median(coherence)
    ]
    types = [Counter(scenes[index].type for index in group if scenes[index].type != "none") for group in covered]
    purities = [max(counts.values(), default=0) / len(group) for counts, group in zip(types, covered, strict=True)]
    return Figures(median(dominant), sum(map(len, covered)) / len(scenes), mean(purities) if purities else None)


def medians(scenes: Sequence[LabelledScene], vectors: np.ndarray, k: int) -> Figures:
    dominant, coverage, purity = zip(*(measure(scenes, vectors, k, seed) for seed in SEEDS), strict=True)
    purities = [value for value in purity if value is not None]
    return Figures(median(dominant), median(coverage), median(purities) if purities else None)


def print_table(scenes: Sequence[LabelledScene], embedder: Embedder) -> None:
    summaries = embedder.embed([scene.summary for scene in scenes])
    kinds = {
        "Prose": embedder.embed([scene.text for scene in scenes]),
        "Summaries": summaries,
        "Summaries, less each story's mean": less_story_mean(summaries, [scene.story for scene in scenes]),
        "Random": random_vectors(len(scenes)),
    }
    print("| Vectors | Dominant, k = 60 / 100 | Coverage | Purity |\n|---|---|---|---|")
    for name, vectors in kinds.items():
        columns = zip(*(medians(scenes, vectors, k) for k in KS), strict=True)
        cells = [
            " / ".join("–" if value is None else format(value, shape) for value in column)
            for column, shape in zip(columns, (".0%", ".0%", ".2f"), strict=True)
        ]
        print(f"| {name} | {' | '.join(cells)} |")


def print_race(scenes: Sequence[LabelledScene], embedder: Embedder) -> None:
    rows = vectors_of(as_members(scenes, embedder.embed([scene.summary for scene in scenes])))
    methods = {
        "stp": lambda seed: kmeans(rows, 60, Dice(seed, "")),
        "scikit-learn": lambda seed: KMeans(60, n_init=3, random_state=seed).fit_predict(rows),
    }
    print("\n| k-means of the summaries, k = 60, three starts | Mean cosine to centre | CPU ms |\n|---|---|---|")
    for name, method in methods.items():
        fits, times = [], []
        for seed in range(15):
            start = time.process_time()
            labels = method(seed)
            times.append(time.process_time() - start)
            fits.append(sum(np.linalg.norm(rows[labels == label].sum(axis=0)) for label in range(60)))
        print(f"| {name} | {median(fits) / (LENGTH * len(rows)):.3f} | {1000 * median(times):.0f} |")


def main() -> None:
    scenes = labelled_scenes(Path(os.environ["STP_DATA"]))
    embedder = open_embedder(LocalEmbed(), MemoryJournal(), print)
    print_table(scenes, embedder)
    with threadpool_limits(1):
        print_race(scenes, embedder)


if __name__ == "__main__":
    main()
