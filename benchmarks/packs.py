"""What 25 real stories yield, read by weights that never saw their authors; and a sheet of events to judge.

`python -m benchmarks.packs [--sheet FILE]`. The sheet quotes the corpora, so keep it out of the repository.
"""

import argparse
import os
import random
from collections import Counter
from pathlib import Path
from statistics import median

from benchmarks.gates import CORPORA, Bench
from benchmarks.splitting import read
from stp.build.replies import MemoryJournal
from stp.corpus.names import build_lexicon
from stp.corpus.records import Corpus
from stp.corpus.scenes import cut_scenes
from stp.errors import AnswerIsNo
from stp.game.pack import Pack
from stp.pipelines.compose import compose
from stp.providers.embedding import open_embedder
from stp.situations.cluster import cluster_members
from stp.situations.embed import embed_members
from stp.situations.gates import gate_clusters
from stp.situations.taxonomy import load_taxonomy
from stp.writing.draft import write_draft
from stp.writing.outline import plan_events
from stp.writing.world import read_world

DRAWS, STORIES, JUDGED = 30, 25, 20
TUNED_ON = ("four-million.txt", "trimmed-lamp.txt", "heart-of-the-west.txt", "jimmyjohn-boss.txt")
"""Volumes whose lines were read while the writing rules were set. None of them is on the sheet."""
SEEN = Path(__file__).with_name("seen_lines.txt")
"""The ids of lines from the other volumes that were read too. They stay in the packs, and off the sheet."""

INSTRUCTIONS = """\
Each item is one event of a text game: a sentence of staging, a line spoken to the player, and the player's options.
Judge each alone. It is coherent only if all three hold:
(a) the line is clear: a player can tell what is being said to them or wanted of them;
(b) the speaker fits: such a person could plausibly say it;
(c) every option is a possible response to that line.
"""


class Drafter:
    """The stages of the default recipe, up to the search."""

    def __init__(self, data: Path, weights: Path) -> None:
        journal = MemoryJournal()
        self._bench, self._recipe = Bench(data, weights, journal), compose(["recipe=frontier"])
        self._embedder = open_embedder(self._recipe.embed, journal, print)
        self.taxonomy = load_taxonomy(self._recipe.taxonomy.file)

    def draft(self, corpus: Corpus, name: str) -> Pack:
        recipe, taxonomy = self._recipe, self.taxonomy
        shape = recipe.structure, recipe.writing
        scenes, lexicon = cut_scenes(corpus), build_lexicon(corpus)
        reading = self._bench.read_unseen(scenes)
        members = embed_members(reading, scenes, recipe.discover, self._embedder)
        gated = gate_clusters(members, cluster_members(members, recipe.k, recipe.seed), recipe.gate, recipe.seed)
        world = read_world(corpus, scenes, lexicon, recipe.role, recipe.spine, *shape)
        outline = plan_events(reading, gated.clusters, scenes, lexicon, taxonomy, world, *shape)
        return write_draft(outline, world, taxonomy, *shape, name, recipe.role, recipe.seed)


def measures(pack: Pack, drafter: Drafter) -> dict[str, int]:
    events, sizes = pack.events, Counter(event.stages[0] for event in pack.events).values()
    texts = [option.text for event in events for option in event.options]
    counts = {
        "From two stories, %": sum(len({d.source.story for d in e.descriptions if d.source}) > 1 for e in events),
        "With a reply, %": sum(any(option.origin == "corpus" for option in e.options) for e in events),
        "Money, work or rivalry, %": sum(drafter.taxonomy.types[e.situation].theme != "company" for e in events),
    }
    return {
        "Events": len(events),
        "Types": len({event.situation for event in events}),
        **{name: 100 * count // len(events) for name, count in counts.items()},
        "Brought by a flag": sum(bool(event.requires) for event in events),
        "Gap between stages": max(sizes) - min(sizes),
        "Options repeated": len(texts) - len(set(texts)),
    }


def print_draws(drafter: Drafter, corpora: dict[str, Corpus]) -> None:
    columns = {}
    for name, corpus in corpora.items():
        built = []
        for seed in range(DRAWS):
            try:
                pack = drafter.draft(Corpus(tuple(random.Random(seed).sample(corpus.stories, STORIES))), name)
            except AnswerIsNo:
                continue
            built.append(measures(pack, drafter))
        spread = {key: [each[key] for each in built] for key in built[0]}
        columns[name] = {"Draws that give a pack": f"{len(built)} of {DRAWS}"} | {
            key: f"{min(values)} / {median(values):g} / {max(values)}" for key, values in spread.items()
        }
    print(f"| Least / median / most | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for key in next(iter(columns.values())):
        print(f"| {key} | {' | '.join(column[key] for column in columns.values())} |")


def sheet(drafter: Drafter, corpora: dict[str, Corpus], seed: int) -> str:
    chance, items, seen = random.Random(seed), [], SEEN.read_text("utf-8").split()
    for name, corpus in corpora.items():
        pack = drafter.draft(Corpus(tuple(story for story in corpus.stories if story.file not in TUNED_ON)), name)
        unread = [
            (event, told) for event in pack.events if (told := [d for d in event.descriptions if d.id not in seen])
        ]
        for event, told in chance.sample(unread, JUDGED):
            options = "".join(f"   - {option.text}\n" for option in event.options)
            items.append(f"{chance.choice(told).text}\n{options}")
    return "\n".join([INSTRUCTIONS, *(f"{at}. {item}" for at, item in enumerate(items, 1))])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the packs that the corpora in STP_DATA give.")
    parser.add_argument("--weights", type=Path, default=Path("cache", "weights"), help="holds the held-out weights")
    parser.add_argument("--sheet", type=Path, help="write 60 events here for a reader to judge, and draw no stories")
    parser.add_argument("--seed", type=int, default=0, help="of the sheet")
    arguments = parser.parse_args()
    data = Path(os.environ["STP_DATA"])
    drafter = Drafter(data, arguments.weights)
    corpora = {name: read(data / "corpora" / name) for name in CORPORA}
    if arguments.sheet:
        arguments.sheet.write_text(sheet(drafter, corpora, arguments.seed), encoding="utf-8")
    else:
        print_draws(drafter, corpora)


if __name__ == "__main__":
    main()
