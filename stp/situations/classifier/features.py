"""Turns speeches into the numbers that the classifier weighs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stp.providers.onnx import DIMENSIONS, OnnxEncoder, layer_matrices, layer_neurons, layer_output, read_weights
from stp.situations.classifier.wording import masked, ngrams, plain

Floats = NDArray[np.float32]

# The encoder's last layer was tuned to say what a text is about. What a text does to its listener shows better in the
# middle layers: in their mean state, and in how hard each of their neurons fires at any one word.
MEAN_LAYERS = (2, 3, 4)
PEAK_LAYERS = (3, 4)
MEANS = slice(0, len(MEAN_LAYERS) * DIMENSIONS)
PEAKS = slice(MEANS.stop, MEANS.stop + len(PEAK_LAYERS) * 4 * DIMENSIONS)
ADAPTED = range(5)
"""The layers whose matrices training adjusts."""


class StateReader:
    """The adapted encoder's inner state for each text: the `MEANS` columns, then the `PEAKS`."""

    def __init__(self, down: Floats, up: Floats, threads: int = 0) -> None:
        """Each matrix gains the product of its rows of `down` and its columns of `up`, which follow one another."""
        weights = read_weights([name for layer in ADAPTED for name in layer_matrices(layer)])
        rows, columns = np.cumsum([matrix.shape for matrix in weights.values()], axis=0)[:-1].T
        for name, left, right in zip(weights, np.split(down, rows), np.split(up, columns, axis=1), strict=True):
            weights[name] = weights[name] + left @ right
        inner = [*map(layer_output, MEAN_LAYERS), *map(layer_neurons, PEAK_LAYERS)]
        self._encoder = OnnxEncoder(threads, inner, weights)

    def __call__(self, texts: Sequence[str]) -> Floats:
        states = np.empty((len(texts), PEAKS.stop), np.float32)
        for rows, (_, *inner) in self._encoder.token_states([masked(text) for text in texts]):
            states[rows, MEANS] = np.hstack([layer.mean(axis=1) for layer in inner[: len(MEAN_LAYERS)]])
            states[rows, PEAKS] = np.hstack([layer.max(axis=1) for layer in inner[len(MEAN_LAYERS) :]])
        return states


@dataclass(frozen=True)
class Features:
    states: Floats
    cues: Floats
    ngrams: list[set[str]]

    def __getitem__(self, rows: NDArray[np.intp]) -> "Features":
        return Features(self.states[rows], self.cues[rows], [self.ngrams[row] for row in rows])


class Cues:
    """Which cue phrases a speech holds, how many of each group, and its length."""

    def __init__(self, groups: dict[str, list[str]]) -> None:
        self._groups = [
            [re.compile(rf"(?<![a-z])(?:{cue})(?:(?![a-z])|(?<![a-z]))", re.MULTILINE) for cue in groups[name]]
            for name in sorted(groups)
        ]

    def __call__(self, plain_text: str) -> list[float]:
        row: list[float] = []
        for group in self._groups:
            found = [cue.search(plain_text) is not None for cue in group]
            row += [*found, any(found), sum(found) ** 0.5]
        words, you = len(plain_text.split()) or 1, plain_text.count("you")
        sentences = plain_text.count("\n") + 1
        return [*row, np.log(words) - 3, words < 9, words > 35, np.log(sentences), you > 0, 5 * you / words]


def describe(texts: Sequence[str], states: Floats, cues: Cues) -> Features:
    plain_texts = [plain(text) for text in texts]
    return Features(states, np.array([cues(text) for text in plain_texts], np.float32), list(map(ngrams, plain_texts)))
