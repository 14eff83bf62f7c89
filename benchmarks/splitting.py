"""How many of the labelled story titles the splitter finds, in volumes as published and as people save them."""

import os
import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks import layouts
from stp.corpus.gather import gather
from stp.corpus.headings import split_number, title_key
from stp.corpus.records import Corpus
from stp.corpus.settings import CorpusSettings
from stp.corpus.split import split_corpus
from stp.errors import BadInput

TUNED = ("four-million", "frontier", "business")
HELD_OUT = ("holmes", "dublin", "standard-ebooks", "raj", "grimm")
AMBIGUOUS = "arizona-nights.txt"
NO_SETTINGS = CorpusSettings("", (), "")


def read(folder: Path) -> Corpus:
    return split_corpus(gather(folder).files, NO_SETTINGS)


def score(data: Path, corpus: Corpus, file: str) -> Counter[str]:
    """A story is found when it has the labelled title and, within a tenth, the labelled length."""
    rows = [line.split("\t") for line in (data / "story-titles" / f"{Path(file).stem}.tsv").read_text().splitlines()]
    wanted = {title_key(split_number(title)[1]): int(words) for _, words, title in rows}
    found = {title_key(story.title): story.words for story in corpus.stories if story.file == file}
    both = wanted.keys() & found.keys()
    whole = sum(abs(found[title] - wanted[title]) * 10 <= wanted[title] for title in both)
    return Counter(labelled=len(wanted), found=len(both), false=len(found) - len(both), whole=whole)


def score_layouts(corpus: Corpus, stories: int = 10) -> Counter[str]:
    tales = [(_title_case(story.title), story.paragraphs) for story in corpus.stories[:stories]]
    titles = {title_key(title) for title, _ in tales}
    paragraphs = {title_key(paragraph) for _, text in tales for paragraph in text}
    total: Counter[str] = Counter()
    for name, volume in layouts.volumes(tales):
        try:
            split = split_corpus({name: volume}, NO_SETTINGS).stories
        except BadInput:
            split = ()
        found = {title_key(story.title) for story in split}
        intact = paragraphs & {title_key(paragraph) for story in split for paragraph in story.paragraphs}
        total.update(layouts=1, labelled=len(titles), found=len(found & titles), false=len(found - titles))
        total.update(paragraphs=len(paragraphs), intact=len(intact))
    return total


def _title_case(title: str) -> str:
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), title.lower())


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def main(names: tuple[str, ...]) -> None:
    data = Path(os.environ["STP_DATA"])
    corpora = {name: read(data / "corpora" / name) for name in names}
    totals = {"tuned": Counter[str](), "held out": Counter[str]()}
    print("| Volume | Use | Titles | Found | False | Right length |\n|---|---|---|---|---|---|")
    for name, corpus in corpora.items():
        use = "tuned" if name in TUNED else "held out"
        for file in dict.fromkeys(story.file for story in corpus.stories):
            counts = score(data, corpus, file)
            totals[use] += counts if file != AMBIGUOUS else Counter()
            _row(file, use, counts["labelled"], counts["found"], counts["false"], counts["whole"])
    for use, counts in totals.items():
        _row(f"**All but {AMBIGUOUS}**", use, counts["labelled"], counts["found"], counts["false"], counts["whole"])
    print("\n| Stories from | Layouts | Titles found | False | Paragraphs intact |\n|---|---|---|---|---|")
    for name, corpus in corpora.items():
        counts = score_layouts(corpus)
        shares = [counts["found"] / counts["labelled"], counts["false"] / counts["labelled"]]
        _row(name, counts["layouts"], *(f"{share:.1%}" for share in [*shares, counts["intact"] / counts["paragraphs"]]))
    try:
        read(data / "corpora" / "novel")
    except BadInput as error:
        print(f"\nThe novel: {error}")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or TUNED + HELD_OUT)
