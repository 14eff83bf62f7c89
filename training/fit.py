"""Fits the reader's weights to labelled lines."""

import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
from scipy import sparse
from scipy.special import logit
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from stp.situations.classifier.features import MEANS, Floats
from stp.situations.classifier.model import Header, Model, count_ngrams
from training.adapt import adapt, read_states
from training.lesson import Lesson
from training.lines import HERE, cue_groups, labelled_lines
from training.network import Network

RANKER = HERE / "ranker.json"
_STEPS = 60
"""Stopping early costs no accuracy."""
_FEWEST_SIGHTINGS = 3
_EXAMPLES = 5
_LINES_FOR_LIKENESS = 3000


def prepare(data: Path) -> Lesson:
    lines = labelled_lines(data)
    return Lesson.of(lines, read_states(Network(), [line.text for line in lines]))


def fit(lesson: Lesson) -> Model:
    model, network = fit_scorer(lesson)
    ranker = np.array(msgspec.json.decode(RANKER.read_bytes()), np.float32).T
    return _fit_likeness(replace(model, ranker=ranker), network, lesson)


def fit_scorer(lesson: Lesson) -> tuple[Model, Network]:
    """The mean of two models that err differently: the adapted encoder, and a regression on cues and n-grams."""
    network, by_state, state_bias = adapt(lesson)

    sightings = Counter(ngram for line in lesson.features.ngrams for ngram in line)
    vocabulary = sorted(ngram for ngram, count in sightings.items() if count >= _FEWEST_SIGHTINGS)
    rarity = np.array([1 + np.log(len(lesson.types) / sightings[ngram]) for ngram in vocabulary], np.float32)
    ngrams = count_ngrams(lesson.features.ngrams, vocabulary, rarity)
    alone, trust = lesson.grades == 2, lesson.trust
    by_type = _regress(lesson, ngrams, (0.7, 2.5), lesson.labels, 1 + alone)
    by_grade = [_regress(lesson, ngrams, (0.11, 1), alone, each) for each in (trust * (lesson.grades > 0), trust * 2)]
    by_cue, by_ngram, (word_bias,) = np.split(np.hstack([by_type, *by_grade]), [-len(vocabulary) - 1, -1])

    # Three lines in ten stand alone, and a rare type is taken to be near that.
    of_type = [alone[~lesson.written & (lesson.types == name)] for name in lesson.acts]
    standing = logit(np.array([(lines.sum() + 3) / (len(lines) + 10) for lines in of_type], np.float32))
    halves = [weights / 2 for weights in (by_state, by_cue, by_ngram, state_bias + word_bias)]
    header, unset = Header(lesson.acts, cue_groups(), vocabulary), np.empty(0, np.float32)
    return Model(header, *network.adapters(), rarity, *halves, standing, *[unset] * 4), network


def _regress(
    lesson: Lesson, ngrams: sparse.csr_matrix, scales: tuple[float, float], labels: np.ndarray, weights: np.ndarray
) -> Floats:
    """A row for each cue and n-gram, and one for the bias. Of the two kinds, the larger scale is penalised less."""
    cues = lesson.features.cues
    scale = np.repeat(scales, [cues.shape[1], ngrams.shape[1]])
    inputs = sparse.hstack([sparse.csr_matrix(cues), ngrams]) @ sparse.diags(scale)
    # Acts are far commoner among written lines than in stories. A column of their own takes up the difference.
    inputs = sparse.hstack([inputs, lesson.written[:, None]], format="csr")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = LogisticRegression(max_iter=_STEPS).fit(inputs, labels, sample_weight=weights)
    return np.vstack([fitted.coef_.T[:-1] * scale[:, None], fitted.intercept_]).astype(np.float32)


def _fit_likeness(model: Model, network: Network, lesson: Lesson) -> Model:
    """Calibrates the search for a new type, by treating each known type as new and a few written lines as examples."""
    real = np.random.default_rng(0).permutation(np.flatnonzero(~lesson.written))[:_LINES_FOR_LIKENESS]
    states = read_states(network, lesson.texts[real])
    space = PCA(256, random_state=0).fit(states[:, MEANS])
    model = replace(model, centre=space.mean_, whitening=space.components_.T / space.explained_variance_**0.25)
    cosines = []
    for name in model.header.types:
        examples = lesson.texts[lesson.written & (lesson.types == name) & (lesson.grades == 2)][:_EXAMPLES]
        cosines.append(model.resemblance(states, read_states(network, examples)))
    right = np.array(model.header.types)[:, None] == lesson.types[real]
    fitted = LogisticRegression(C=100).fit(np.reshape(cosines, (-1, 1)), right.ravel())
    return replace(model, likeness=np.array([fitted.coef_[0, 0], fitted.intercept_[0]], np.float32))
