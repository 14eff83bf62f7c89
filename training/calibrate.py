"""Fits the ranker, which every set of weights shares: `python -m training.calibrate DATA`.

It learns from scores on authors that the scorer did not see, since that is how it will be used.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from stp.files import write_atomic
from stp.situations.classifier.model import evidence
from training.adapt import read_states
from training.fit import RANKER, fit_scorer, prepare

UNSEEN = ("austen", "grimm", "joyce", "kipling", "wister")
"""The authors that the benchmark does not score."""
_LEAST_ODDS = -3.2


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the builtin reader's ranker.")
    parser.add_argument("data", type=Path, help="the folder that holds situations/lines.jsonl and corpora/")
    lesson = prepare(parser.parse_args().data)
    model, network = fit_scorer(lesson.where(~lesson.by(UNSEEN)))
    unseen = lesson.where(lesson.by(UNSEEN))
    pairs = evidence(model.scores(replace(unseen.features, states=read_states(network, unseen.texts))), model.standing)
    right = unseen.types[:, None] == np.array(model.header.types)
    alone = np.broadcast_to(unseen.grades[:, None] == 2, right.shape)
    likely = pairs[..., 0] > _LEAST_ODDS
    ranker = [
        LogisticRegression(fit_intercept=False).fit(pairs[rows], target[rows]).coef_[0].astype(float).round(3).tolist()
        for rows, target in [(likely, right), (likely & right, alone)]
    ]
    write_atomic(RANKER, msgspec.json.encode(ranker) + b"\n")
    print(f"Wrote {RANKER}. Train again to use it.")


if __name__ == "__main__":
    main()
