"""Trains the builtin reader: `python -m training.train DATA [--without SURNAME ... --out FILE] ...`."""

import argparse
from pathlib import Path

from stp.situations.builtin import weights_path
from stp.situations.classifier.model import save
from training.fit import fit, prepare
from training.lines import labelled_lines, surname


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the builtin reader. Repeat both options for several files.")
    parser.add_argument("data", type=Path, help="the folder that holds situations/lines.jsonl and corpora/")
    parser.add_argument("--without", action="append", nargs="*", type=str.lower, help="surnames to leave out")
    parser.add_argument("--out", action="append", type=Path, help="where to write (default: over the shipped weights)")
    arguments = parser.parse_args()
    left_out, outs = arguments.without or [[]], arguments.out or [weights_path()]
    if len(left_out) != len(outs) or (arguments.without and not arguments.out):
        parser.error("each --without needs its own --out, so that the shipped weights stay whole")
    surnames = {surname(line.author) for line in labelled_lines(arguments.data)}
    if unknown := sorted({name for names in left_out for name in names} - surnames):
        parser.error(f"no lines by {', '.join(unknown)}; the authors are {', '.join(sorted(surnames))}")

    everything = prepare(arguments.data)
    for names, out in zip(left_out, outs, strict=True):
        lesson = everything.where(~everything.by(names))
        out.parent.mkdir(parents=True, exist_ok=True)
        save(fit(lesson), out)
        print(f"Trained on {len(lesson.types):,} lines. Wrote {out} ({out.stat().st_size / 1e6:.1f} MB).", flush=True)


if __name__ == "__main__":
    main()
