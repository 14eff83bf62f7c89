"""Fits the reader's weights to labelled lines."""

import warnings
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from stp.situations.classifier.features import MEANS, PEAKS, Features, Floats
from stp.situations.classifier.model import Header, Model, count_ngrams, evidence
from training.lines import MODEL_WRITTEN, Labelled

_STEPS = 30
"""Stopping early costs no accuracy."""
_FEWEST_SIGHTINGS = 3
_EXAMPLES = 5


@dataclass(frozen=True)
class View:
    """How much one logistic regression sees of each kind of feature. A larger scale is penalised less."""

    means: float = 0
    peaks: float = 0
    cues: float = 0
    ngrams: float = 0


# Three small models, averaged, beat one that sees everything. Their average is still one linear model.
_TYPE_VIEWS = [View(means=1.2, cues=0.33), View(peaks=1, cues=0.2), View(ngrams=1.8, cues=0.36)]
_GRADE_VIEW = View(means=0.4, cues=0.11, ngrams=0.6)


@dataclass(frozen=True)
class Lesson:
    """Lines, with their features and labels as arrays."""

    features: Features
    authors: np.ndarray
    types: np.ndarray
    grades: np.ndarray

    @classmethod
    def of(cls, lines: list[Labelled], features: Features) -> "Lesson":
        authors, types, grades = zip(*((line.author, line.type, line.grade) for line in lines), strict=True)
        return cls(features, np.array(authors), np.array(types), np.array(grades))

    def where(self, keep: np.ndarray) -> "Lesson":
        return Lesson(self.features[np.flatnonzero(keep)], self.authors[keep], self.types[keep], self.grades[keep])

    @property
    def written(self) -> np.ndarray:
        return self.authors == MODEL_WRITTEN


def fit(lesson: Lesson, cues: dict[str, list[str]]) -> Model:
    """The ranker learns from scores on authors that the scorer did not see, since that is how it will be used."""
    real = np.flatnonzero(~lesson.written)
    model = fit_scorer(lesson, cues)
    scores = np.empty((len(real), len(model.bias)), np.float32)
    for _, fold in GroupKFold(2).split(real, groups=lesson.authors[real]):
        others = lesson.where(~np.isin(lesson.authors, lesson.authors[real[fold]]))
        scores[fold] = fit_scorer(others, cues).scores(lesson.features[real[fold]])
    model = replace(model, ranker=fit_ranker(scores, lesson.where(~lesson.written), model.header.types))
    return _fit_likeness(model, lesson)


def fit_scorer(lesson: Lesson, cues: dict[str, list[str]]) -> Model:
    """The linear part of the model."""
    sightings = Counter(ngram for line in lesson.features.ngrams for ngram in line)
    vocabulary = sorted(ngram for ngram, count in sightings.items() if count >= _FEWEST_SIGHTINGS)
    rarity = np.array([1 + np.log(len(lesson.types) / sightings[ngram]) for ngram in vocabulary], np.float32)
    ngrams = count_ngrams(lesson.features.ngrams, vocabulary, rarity)
    types = sorted(set(lesson.types.tolist()) - {"none"})
    labels = np.array([[*types, "none"].index(name) for name in lesson.types])
    alone, acts = lesson.grades == 2, lesson.grades > 0
    trust = np.where(lesson.written, 0.4, 1)

    by_type = np.mean([_regress(lesson, ngrams, view, labels, 1 + alone) for view in _TYPE_VIEWS], axis=0)
    by_grade = [_regress(lesson, ngrams, _GRADE_VIEW, alone, weights) for weights in (trust * acts, trust * 2)]
    weights = np.hstack([by_type, *by_grade]).astype(np.float32)
    by_state, by_cue, by_ngram, bias = np.split(weights, [PEAKS.stop, -len(vocabulary) - 1, -1])
    unset = np.empty(0, np.float32)
    return Model(Header(types, cues, vocabulary), rarity, by_state, by_cue, by_ngram, bias[0], *[unset] * 4)


def _regress(lesson: Lesson, ngrams: sparse.csr_matrix, view: View, labels: np.ndarray, weights: np.ndarray) -> Floats:
    """One logistic regression, as a row for each raw state, cue and n-gram, and a last row for the bias."""
    raw = np.hstack([lesson.features.states, lesson.features.cues])
    scale = np.full(raw.shape[1], view.cues, np.float32)
    for columns, size in ((MEANS, view.means), (PEAKS, view.peaks)):
        scale[columns] = size and size / (raw[:, columns].std(axis=0) + 1e-3) / (columns.stop - columns.start) ** 0.5
    seen, centre = np.flatnonzero(scale), raw.mean(axis=0)
    # Acts are far commoner among written lines than in stories. A column of their own takes up the difference.
    inputs = np.column_stack([(raw[:, seen] - centre[seen]) * scale[seen], lesson.written])
    if view.ngrams:
        inputs = sparse.hstack([sparse.csr_matrix(inputs), ngrams * view.ngrams], format="csr")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = LogisticRegression(max_iter=_STEPS).fit(inputs, labels, sample_weight=weights)
    rows = np.zeros((raw.shape[1] + ngrams.shape[1] + 1, len(fitted.coef_)), np.float32)
    rows[seen] = fitted.coef_.T[: len(seen)] * scale[seen, None]
    if view.ngrams:
        rows[raw.shape[1] : -1] = fitted.coef_.T[len(seen) + 1 :] * view.ngrams
    rows[-1] = fitted.intercept_ - centre @ rows[: raw.shape[1]]
    return rows


def fit_ranker(scores: Floats, lesson: Lesson, types: list[str]) -> Floats:
    pairs = evidence(scores)
    right = lesson.types[:, None] == np.array(types)
    alone = np.broadcast_to(lesson.grades[:, None] == 2, right.shape)
    likely = pairs[..., 0] > -3.2
    targets = [(likely, right), (likely & right, alone)]
    regression = LogisticRegression(fit_intercept=False)
    return np.column_stack([regression.fit(pairs[rows], target[rows]).coef_[0] for rows, target in targets])


def _fit_likeness(model: Model, lesson: Lesson) -> Model:
    """Calibrates the search for a new type, by treating each known type as new and a few written lines as examples."""
    real = lesson.where(~lesson.written)
    space = PCA(256, random_state=0).fit(real.features.states[:, MEANS])
    model = replace(model, centre=space.mean_, whitening=space.components_.T / space.explained_variance_**0.25)
    cosines = []
    for name in model.header.types:
        examples = np.flatnonzero(lesson.written & (lesson.types == name) & (lesson.grades == 2))[:_EXAMPLES]
        cosines.append(model.resemblance(real.features.states, lesson.features.states[examples]))
    right = np.array(model.header.types)[:, None] == real.types
    fitted = LogisticRegression(C=100).fit(np.reshape(cosines, (-1, 1)), right.ravel())
    return replace(model, likeness=np.array([fitted.coef_[0, 0], fitted.intercept_[0]], np.float32))
