"""Each gate's precision and yield on real stories, by labels that neither the reader nor the gate has seen.

`python -m benchmarks.gates [--model NAME]`. g4 replays recorded answers, or asks that model at STP_OLLAMA.
"""

import argparse
import csv
import os
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import mean, median

import msgspec
from boltons.iterutils import bucketize
from msgspec.structs import replace

from benchmarks.clusters import SEEDS, labelled_scenes, random_vectors
from benchmarks.judged import RecordedJudge
from benchmarks.planted import STRICT, gate
from benchmarks.splitting import read
from stp.build.journal import Journal
from stp.build.replies import MemoryJournal
from stp.corpus.names import build_lexicon
from stp.corpus.records import Scene
from stp.corpus.scenes import cut_scenes
from stp.corpus.speeches import find_speeches
from stp.pipelines.compose import compose
from stp.providers.embedding import open_embedder
from stp.providers.generation import open_generator
from stp.providers.settings import LocalEmbed
from stp.providers.slots import Generator
from stp.situations.builtin import WEIGHTS_VARIABLE, read_builtin
from stp.situations.cluster import cluster_members
from stp.situations.embed import embed_members
from stp.situations.gates import gate_clusters
from stp.situations.lines import collect
from stp.situations.records import Cluster, Clustering, Member, Members, Reading
from stp.situations.settings import DiscoverSettings, Open, Typed
from stp.situations.taxonomy import load_taxonomy
from stp.writing.outline import plan_events
from stp.writing.world import read_world

GATES = ("none", "default", "g1", "g2", "g3")
CORPORA = ("four-million", "frontier", "business")
OPEN = Open("summary", less_story_mean=False)
K, DRAWS, STORIES_A_DRAW = 60, 20, 25

Label = Callable[[Member], str | None]
"""A member's type by the labels: `none` for no situation, and None where it has no label."""


class Bench:
    def __init__(self, data: Path, weights: Path, journal: Journal) -> None:
        self.data, self._weights, self._journal = data, weights, journal
        volumes = csv.DictReader((data / "corpora.tsv").read_text("utf-8").splitlines(), delimiter="\t")
        self._authors = {Path(row["file"]).stem: row["author"].split()[-1].lower() for row in volumes}
        self._embedder = open_embedder(LocalEmbed(), journal, print)
        self._taxonomy = load_taxonomy("taxonomies/situations")
        rows = msgspec.json.Decoder().decode_lines((data / "situations" / "lines.jsonl").read_bytes())
        self._line_labels = {_letters(row["text"]): row["type"] for row in rows}

    def read_unseen(self, scenes: Sequence[Scene]) -> Reading:
        """Each story by weights trained without its author."""
        lines, rejected = [], []
        for author, own in bucketize(scenes, lambda scene: self._authors[Path(scene.file).stem]).items():
            os.environ[WEIGHTS_VARIABLE] = str(self._weights / f"{author}.npz")
            reading = read_builtin(own, self._taxonomy, self._journal)
            lines += [*reading.lines, *reading.replies]
            rejected += reading.rejected
        return collect(lines, rejected)

    def scenes(self) -> tuple[Members, Label]:
        """The labelled scenes under discover=open, by their summaries."""
        rows = labelled_scenes(self.data)
        scenes = [
            Scene(row.volume, row.story, row.scene, row.text, sum(find_speeches(row.text.split("\n\n")), ()))
            for row in rows
        ]
        summaries = {scene.id: row.summary for scene, row in zip(scenes, rows, strict=True)}
        reading = replace(self.read_unseen(scenes), summaries=summaries)
        labels = {row.summary: row.type for row in rows}
        members = embed_members(reading, scenes, OPEN, self._embedder)
        return members, lambda member: labels[member.text]

    def lines(self, corpus: str) -> tuple[Members, Label]:
        """A corpus's lines under discover=typed."""
        scenes = cut_scenes(read(self.data / "corpora" / corpus))
        reading = self.read_unseen(scenes)
        labels = self._labels(scenes, reading)
        return embed_members(reading, scenes, Typed(), self._embedder), lambda member: labels[member.lines[0]]

    def events(
        self, name: str, discover: DiscoverSettings, gates: Sequence[str]
    ) -> dict[str, list[tuple[int, list[bool]]]]:
        """For each gate and draw of stories: the situations found, and whether each description has the right type."""
        corpus = read(self.data / "corpora" / name)
        all_scenes, lexicon = cut_scenes(corpus), build_lexicon(corpus)
        whole = self.read_unseen(all_scenes)
        labels, recipe = self._labels(all_scenes, whole), compose(["recipe=frontier"])
        shape = (recipe.structure, recipe.writing)
        world = read_world(corpus, all_scenes, lexicon, "a newcomer with a living to make", recipe.spine, *shape)
        results: dict[str, list[tuple[int, list[bool]]]] = {each: [] for each in gates}
        for seed in range(DRAWS):
            drawn = {story.id for story in random.Random(seed).sample(corpus.stories, STORIES_A_DRAW)}
            scenes = {scene.id: scene for scene in all_scenes if scene.story_id in drawn}
            reading = Reading(tuple(line for line in whole.lines if line.signal.source in scenes))
            members = embed_members(reading, [*scenes.values()], discover, self._embedder)
            clustering = cluster_members(members, K, seed)
            for each in gates:
                clusters = gate_clusters(members, clustering, gate(each), seed).clusters
                outline = plan_events(reading, clusters, [*scenes.values()], lexicon, self._taxonomy, world, *shape)
                told = [(labels[line.source.line], event.type) for event in outline.situations for line in event.lines]
                results[each].append((outline.sufficiency.found, [label == kind for label, kind in told if label]))
        return results

    def _labels(self, scenes: Sequence[Scene], reading: Reading) -> dict[str, str | None]:
        speeches = {scene.id: scene.speeches for scene in scenes}
        said = {line.id: speeches[line.signal.source][line.speech].text for line in reading.lines}
        return {line: self._line_labels.get(_letters(text)) for line, text in said.items()}


def _letters(text: str) -> str:
    """The labelled speeches were cut from the stories by another program, so only their openings are compared."""
    return re.sub("[^a-z]", "", text.lower())[:60]


def grade(cluster: Cluster, members: Members, label: Label) -> tuple[float, bool]:
    """The share of its commonest situation, and whether that is a third of it or more and spans three stories."""
    own = [
        (kind, member.story) for member in map(members.members.__getitem__, cluster.members) if (kind := label(member))
    ]
    counts = Counter(kind for kind, _ in own if kind != "none" and not kind.startswith("reply_"))
    if not counts:
        return 0, False
    commonest, count = counts.most_common(1)[0]
    stories = {story for kind, story in own if kind == commonest}
    return count / len(own), count / len(own) >= (1 / 2 if members.typed else 1 / 3) and len(stories) >= 3


def print_gates(
    title: str,
    members: Members,
    label: Label,
    gates: Iterable[str] = GATES,
    clusterings: Mapping[int, Clustering] | None = None,
    generator: Generator | None = None,
) -> None:
    """Means over `clusterings`, which are by seed."""
    clusterings = clusterings or {seed: cluster_members(members, K, seed) for seed in SEEDS}
    for name in gates:
        gated = [gate_clusters(members, each, gate(name), seed, generator) for seed, each in clusterings.items()]
        grades = [grade(cluster, members, label) for each in gated for cluster in each.clusters if cluster.kept]
        sound = sum(sound for _, sound in grades)
        quality = f"{sound / len(grades):.2f} | {mean(purity for purity, _ in grades):.2f}" if grades else "– | –"
        print(f"| {title} | {name} | {len(grades) / len(gated):.1f} | {sound / len(gated):.1f} | {quality} |")


def print_events(bench: Bench) -> None:
    print("\n| Stories from | Discover | Gate | Situations, least / median | Draws with 27 | Right type |")
    print("|---|---|---|---|---|---|")
    for method, discover, gates in (("typed", Typed(), GATES), ("open", OPEN, GATES[:2])):
        for corpus in CORPORA:
            for name, draws in bench.events(corpus, discover, gates).items():
                found, right = [count for count, _ in draws], [each for _, told in draws for each in told]
                yields = f"{min(found)} / {median(found):g} | {sum(count >= 27 for count in found)} of {DRAWS}"
                print(f"| {corpus} | {method} | {name} | {yields} | {mean(right or [0]):.0%} |")


def print_precision(bench: Bench, generator: Generator | None) -> None:
    print("| Members | Gate | Clusters kept | Sound | Precision | Purity |\n|---|---|---|---|---|---|")
    scenes, label = bench.scenes()
    print_gates("Scene summaries", scenes, label, (*GATES, STRICT))
    control = replace(scenes, vectors=random_vectors(len(scenes.members)).tobytes())
    print_gates("Scenes, random vectors", control, label, (*GATES, STRICT))
    for corpus in ("four-million", "frontier"):
        print_gates(f"Lines of {corpus}", *bench.lines(corpus))
    judge = RecordedJudge(labelled_scenes(bench.data), scenes)
    judged = {11: judge.clustering}
    print_gates("Scene summaries, seed 11", scenes, label, ("none", "g4", "g2_and_g4"), judged, generator or judge)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the gates on the corpora in STP_DATA.")
    parser.add_argument("--model", help="an Ollama model to judge for g4")
    parser.add_argument("--weights", type=Path, default=Path("cache", "weights"), help="holds the held-out weights")
    arguments = parser.parse_args()
    journal, generator = MemoryJournal(), None
    if arguments.model:
        recipe = compose(["recipe=frontier", "generate=ollama", f"generate.model={arguments.model}"])
        generator = open_generator(recipe.generate, journal, lambda spend: print(spend, file=sys.stderr))
    bench = Bench(Path(os.environ["STP_DATA"]), arguments.weights, journal)
    print_precision(bench, generator)
    print_events(bench)


if __name__ == "__main__":
    main()
