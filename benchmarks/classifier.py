"""The builtin reader's best lines of each author, by weights trained without that author, beside a plain baseline."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from stp.providers.onnx import OnnxEncoder
from stp.situations.classifier.features import StateReader
from stp.situations.classifier.judge import Judge
from stp.situations.classifier.model import load
from stp.situations.lines import REPLY
from stp.situations.taxonomy import load_taxonomy
from training.lines import Labelled, shared_lines, surname

AUTHORS = ("henry", "harte", "white", "ferber", "doyle")
BEST, MOST_A_TYPE = 60, 5


class Pick(NamedTuple):
    line: Labelled
    type: str
    merit: float

    @property
    def right(self) -> bool:
        return self.type == self.line.type


def best(picks: Sequence[Pick]) -> list[Pick]:
    """Replies are left out, since no event is made of one."""
    taken, kept = Counter[str](), []
    for pick in sorted(picks, key=lambda pick: -pick.merit):
        taken[pick.type] += 1
        if taken[pick.type] <= MOST_A_TYPE and not pick.type.startswith(REPLY):
            kept.append(pick)
    return kept[:BEST]


def held_out(data: Path, folder: Path) -> dict[str, Path]:
    """Each author's weights. Those that the folder lacks are trained, which needs PyTorch."""
    paths = {author: folder / f"{author}.npz" for author in AUTHORS}
    missing = [("--without", author, "--out", path) for author, path in paths.items() if not path.exists()]
    if missing:
        words = [word for options in missing for word in options]
        subprocess.run([sys.executable, "-m", "training.train", data, *words], check=True, stdout=sys.stderr)
    return paths


def read(lines: list[Labelled], weights: Path, threads: int) -> tuple[list[Pick], list[Pick]]:
    """The best lines when each is judged whole, as it was labelled, and when it may be trimmed, as in a build."""
    model = load(weights)
    judge = Judge(model, StateReader(model.down, model.up, threads), dict.fromkeys(model.header.types, ()))
    texts = [line.text for line in lines]
    rights, merits = judge.chances(texts)
    whole = [Pick(lines[row], judge.types[at], merits[row, at]) for row, at in enumerate(rights.argmax(axis=1))]
    verdicts = zip(lines, judge.verdicts(texts), strict=True)
    return best(whole), best([Pick(line, verdict.type, verdict.merit) for line, verdict in verdicts if verdict])


def baseline(lines: list[Labelled], threads: int) -> Iterator[list[Pick]]:
    """Logistic regressions for type and for standing alone, on the published sentence vectors and word n-grams."""
    texts = np.array([line.text for line in lines], object)
    vectors = sparse.csr_matrix(OnnxEncoder(threads).encode(list(texts)))
    types, alone = np.array([line.type for line in lines]), np.array([line.grade == 2 for line in lines])
    for author in AUTHORS:
        unseen = np.array([surname(line.author) == author for line in lines])
        ngrams = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True).fit(texts[~unseen])
        inputs = sparse.hstack([vectors, ngrams.transform(texts)], format="csr")
        by_type, by_grade = (
            LogisticRegression(C=3, max_iter=300).fit(inputs[~unseen], target[~unseen]) for target in (types, alone)
        )
        acts = by_type.classes_ != "none"
        rights = by_type.predict_proba(inputs[unseen])[:, acts]
        merits = rights.max(axis=1) * by_grade.predict_proba(inputs[unseen])[:, 1]
        own = [lines[row] for row in np.flatnonzero(unseen)]
        yield best(list(map(Pick, own, by_type.classes_[acts][rights.argmax(axis=1)], merits)))


def print_table(readers: dict[str, Sequence[list[Pick]]]) -> None:
    print("Right type / stands alone\n")
    print(f"| Reader | {' | '.join(map(str.title, AUTHORS))} | Mean | Mean, best 30 |\n{'|---' * (len(AUTHORS) + 3)}|")
    for name, by_author in readers.items():
        marks = np.array([[(pick.right, pick.line.grade == 2) for pick in picks] for picks in by_author])
        cells = [f"{right:.0%} / {alone:.0%}" for right, alone in marks.mean(axis=1)]
        means = ["{:.1%} / {:.1%}".format(*marks[:, :count].mean(axis=(0, 1))) for count in (BEST, BEST // 2)]
        print(f"| {' | '.join([name, *cells, *means])} |")


def print_mix(by_author: Sequence[list[Pick]]) -> None:
    types = load_taxonomy("taxonomies/situations").types
    picks = [pick for picks in by_author for pick in picks]
    print("\n| Theme | Picks | Right type | By type |\n|---|---|---|---|")
    for theme in sorted({entry.theme for entry in types.values()}):
        own = [pick for pick in picks if types[pick.type].theme == theme]
        counts = Counter(dict.fromkeys((name for name in types if types[name].theme == theme), 0))
        counts.update(pick.type for pick in own)
        listed = ", ".join(f"{name} {count}" for name, count in counts.most_common())
        print(f"| {theme} | {len(own)} | {sum(pick.right for pick in own)} | {listed} |")
    grades = Counter(pick.line.grade for pick in picks)
    print(f"\nOf {len(picks)} picks, {grades[2]} stand alone, {grades[1]} need their context, {grades[0]} are no act.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=Path("cache", "weights"), help="keeps the held-out weights")
    parser.add_argument("--threads", type=int, default=0, help="for the encoder (default: one a core)")
    arguments = parser.parse_args()
    data = Path(os.environ["STP_DATA"])
    lines = shared_lines(data)
    readings = [
        read([line for line in lines if surname(line.author) == author], weights, arguments.threads)
        for author, weights in held_out(data, arguments.weights).items()
    ]
    whole, trimmed = zip(*readings, strict=True)
    plain = list(baseline(lines, arguments.threads))
    print_table({"Builtin": whole, "Builtin, trimming": trimmed, "Plain logistic": plain})
    print_mix(whole)


if __name__ == "__main__":
    main()
