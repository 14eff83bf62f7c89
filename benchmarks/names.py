"""How many labelled names the name finder catches in held-out speeches, and how fast a corpus is read."""

import csv
import hashlib
import os
import re
import time
from collections import Counter
from pathlib import Path

from benchmarks.splitting import read
from stp.corpus.names import Mention, build_lexicon, find_names
from stp.corpus.scenes import cut_scenes

LABELS = Path(__file__).with_suffix(".tsv")
_CAPITAL_IN_MID_SENTENCE = re.compile(r"(?:(?<=[a-z,;] )|(?<=\bMr\. )|(?<=\bMrs\. ))[A-Z][a-z]+")


def judge(text: str, labels: str, mentions: list[Mention]) -> Counter[str]:
    names = [(int(start), int(end), bool(star)) for start, end, star in re.findall(r"(\d+)-(\d+)(\*?)", labels)]
    counts = Counter(speeches=1, names=len(names))
    for start, end, called in names:
        mention = next((each for each in mentions if each.start <= start < each.end), None)
        is_person = bool(mention and mention.kind == "person" and mention.end >= end)
        counts["caught"] += bool(mention and mention.kind != "place")
        counts["as a person"] += is_person
        counts["address"] += bool(mention and is_person and mention.vocative == called)
        counts["by capitals"] += bool(_CAPITAL_IN_MID_SENTENCE.match(text, start))
    people = [mention for mention in mentions if mention.kind == "person"]
    counts["people"] += len(people)
    counts["true people"] += sum(any(each.start <= start < each.end for start, _, _ in names) for each in people)
    return counts


def score(data: Path) -> Counter[str]:
    rows = list(csv.DictReader((line for line in LABELS.read_text().splitlines() if line[0] != "#"), delimiter="\t"))
    total = Counter(labelled=len(rows))
    for name in sorted({row["corpus"] for row in rows}):
        corpus = read(data / "corpora" / name)
        lexicon = build_lexicon(corpus)
        speeches = {
            hashlib.sha256(speech.text.encode()).hexdigest()[:10]: (speech.text, scene.story_id)
            for scene in cut_scenes(corpus)
            for speech in scene.speeches
        }
        for row in rows:
            if row["corpus"] == name and row["speech"] in speeches:
                text, story = speeches[row["speech"]]
                total += judge(text, row["names"], find_names(text, lexicon, story))
    return total


def _times(folder: Path) -> str:
    clock = [time.process_time()]
    corpus = read(folder)
    clock.append(time.process_time())
    for stage in (cut_scenes, build_lexicon):
        stage(corpus)
        clock.append(time.process_time())
    seconds = " | ".join(f"{clock[at + 1] - clock[at]:.2f}" for at in range(3))
    return f"| {folder.name} | {sum(story.words for story in corpus.stories):,} | {seconds} |"


def main() -> None:
    data = Path(os.environ["STP_DATA"])
    total = score(data)
    print("| Measure | Count | Share |\n|---|---|---|")
    for measure, part, whole in [
        ("Labelled speeches found", "speeches", "labelled"),
        ("Names caught, and not as a place", "caught", "names"),
        ("The same, by capitals in mid-sentence alone", "by capitals", "names"),
        ("Names known for a person's", "as a person", "names"),
        ("Of those, form of address or not told rightly", "address", "as a person"),
        ("Persons found that are labelled names", "true people", "people"),
    ]:
        print(f"| {measure} | {total[part]} of {total[whole]} | {total[part] / total[whole]:.1%} |")
    print("\n| Corpus | Words | Split, CPU s | Chunk | Names |\n|---|---|---|---|---|")
    for name in ("holmes", "four-million", "frontier"):
        print(_times(data / "corpora" / name))


if __name__ == "__main__":
    main()
