"""Gives each speech its likeliest type, and trims it to the sentences that perform the act."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy.special import expit

from stp.situations.classifier.features import Cues, Floats, describe
from stp.situations.classifier.model import Model
from stp.situations.classifier.verdict import Verdict
from stp.situations.classifier.wording import Span, excerpts, passages

PLAUSIBLE = 0.12
"""The least chance of the right type at which a speech gets a verdict at all."""
_WORTH_TRIMMING = 0.06
_TRIM_GAIN = 1.25
"""An excerpt must beat its passage by this factor: the best of several tries is flattered by luck."""


class Judge:
    def __init__(
        self, model: Model, states: Callable[[Sequence[str]], Floats], examples: Mapping[str, Sequence[str]]
    ) -> None:
        """`examples` has an entry for each type to look for. Those that the model was trained on need no lines."""
        self._model, self._states, self._cues = model, states, Cues(model.header.cues)
        self._columns = [column for column, name in enumerate(model.header.types) if name in examples]
        trained = [model.header.types[column] for column in self._columns]
        self._new = {name: states(examples[name]) for name in sorted(examples) if name not in trained}
        self.types = [*trained, *self._new]

    def chances(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        """By text and type: the chance that the type is right, and that it is right and the text stands alone."""
        features = describe(texts, self._states(texts), self._cues)
        right, alone = self._model.chances(features)
        slope, intercept = self._model.likeness
        new = [expit(slope * self._model.resemblance(features.states, new) + intercept) for new in self._new.values()]
        as_likeliest = alone[np.arange(len(texts)), right.argmax(axis=1)]
        right = np.column_stack([right[:, self._columns], *new])
        return right, right * np.column_stack([alone[:, self._columns], *[as_likeliest] * len(new)])

    def verdicts(self, speeches: Sequence[str]) -> list[Verdict | None]:
        """A verdict on each speech, or None where it seems to perform no act."""
        best = self._best(speeches, {row: passages(speech) for row, speech in enumerate(speeches)})
        promising = {row: verdict for row, verdict in best.items() if verdict.merit >= 1000 * _WORTH_TRIMMING}
        shorter = {row: excerpts(speeches[row], (whole.start, whole.end)) for row, whole in promising.items()}
        for row, trimmed in self._best(speeches, shorter).items():
            if trimmed.type == best[row].type and trimmed.merit > _TRIM_GAIN * best[row].merit:
                best[row] = trimmed
        return [best.get(row) for row in range(len(speeches))]

    def _best(self, speeches: Sequence[str], spans: Mapping[int, list[Span]]) -> dict[int, Verdict]:
        """For each speech, the plausible verdict of most merit among its spans."""
        tries = [(row, start, end) for row in spans for start, end in spans[row]]
        if not tries or not self.types:
            return {}
        rights, merits = self.chances([speeches[row][start:end] for row, start, end in tries])
        best: dict[int, Verdict] = {}
        for (row, start, end), right, merit in zip(tries, rights, merits, strict=True):
            column = right.argmax()
            verdict = Verdict(self.types[column], start, end, round(1000 * right[column]), round(1000 * merit[column]))
            if right[column] >= PLAUSIBLE and (row not in best or verdict.merit > best[row].merit):
                best[row] = verdict
        return best
