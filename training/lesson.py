"""Labelled lines as arrays."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from stp.situations.classifier.features import Cues, Features, Floats, describe
from training.lines import MODEL_WRITTEN, Labelled, cue_groups, surname


@dataclass(frozen=True)
class Lesson:
    texts: np.ndarray
    features: Features
    """With the states of the encoder as published."""
    surnames: np.ndarray
    types: np.ndarray
    grades: np.ndarray

    @classmethod
    def of(cls, lines: list[Labelled], states: Floats) -> "Lesson":
        rows = [(line.text, surname(line.author), line.type, line.grade) for line in lines]
        texts, *labels = zip(*rows, strict=True)
        return cls(np.array(texts, object), describe(texts, states, Cues(cue_groups())), *map(np.array, labels))

    def where(self, keep: np.ndarray) -> "Lesson":
        features = self.features[np.flatnonzero(keep)]
        return Lesson(self.texts[keep], features, self.surnames[keep], self.types[keep], self.grades[keep])

    def by(self, surnames: Collection[str]) -> np.ndarray:
        return np.isin(self.surnames, list(surnames))

    @property
    def written(self) -> np.ndarray:
        return self.by([MODEL_WRITTEN])

    @property
    def acts(self) -> list[str]:
        return sorted(set(self.types.tolist()) - {"none"})

    @property
    def labels(self) -> np.ndarray:
        """Each line's place among `acts`, with none after the last."""
        names = [*self.acts, "none"]
        return np.array([names.index(name) for name in self.types])

    @property
    def trust(self) -> np.ndarray:
        """How far each line's grade counts. A line that was written to stand alone is an easy case."""
        return np.where(self.written, 0.4, 1)
