"""Trains the builtin reader: `python -m training.train DATA [--without AUTHOR ...] [--out FILE]`."""

import argparse
from pathlib import Path

import numpy as np

from stp.situations.builtin import weights_path
from stp.situations.classifier.features import Cues, describe
from stp.situations.classifier.model import save
from training.fit import Lesson, fit
from training.lines import CachedStates, Labelled, cue_groups, labelled_lines

STATES = Path.home() / ".cache" / "stp-training" / "states.sqlite"


def prepare(lines: list[Labelled]) -> Lesson:
    texts = [line.text for line in lines]
    return Lesson.of(lines, describe(texts, CachedStates(STATES)(texts), Cues(cue_groups())))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the builtin reader.")
    parser.add_argument("data", type=Path, help="the folder that holds situations/lines.jsonl and corpora/")
    parser.add_argument("--without", nargs="+", default=[], metavar="SURNAME", help="authors to leave out")
    parser.add_argument("--out", type=Path, help="where to write the weights (default: over the shipped ones)")
    arguments = parser.parse_args()
    if arguments.without and not arguments.out:
        parser.error("--without needs --out, so that the shipped weights stay whole")

    lines = labelled_lines(arguments.data)
    by_surname = {line.author.split()[-1].lower(): line.author for line in lines}
    if unknown := [name for name in arguments.without if name.lower() not in by_surname]:
        parser.error(f"no lines by {', '.join(unknown)}; the authors are {', '.join(sorted(by_surname))}")
    lesson = prepare(lines)
    lesson = lesson.where(~np.isin(lesson.authors, [by_surname[name.lower()] for name in arguments.without]))
    out = arguments.out or weights_path()
    save(fit(lesson, cue_groups()), out)
    print(f"Trained on {len(lesson.types):,} lines. Wrote {out} ({out.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
