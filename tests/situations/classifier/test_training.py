"""Runs only where the `train` extra is installed."""

import numpy as np
import pytest

pytest.importorskip("torch")

from stp.situations.classifier.features import StateReader
from training.adapt import adapt, read_states
from training.lesson import Lesson
from training.lines import written_lines
from training.network import Network


def test_a_build_reads_with_the_encoder_that_was_trained():
    lines = [line for line in written_lines() if line.type in ("threat", "bargain", "none")][::4]
    texts = [line.text for line in lines]
    lesson = Lesson.of(lines, read_states(Network(), texts))
    network, weights, bias = adapt(lesson)
    trained, built = read_states(network, texts), StateReader(*network.adapters(), 1)(texts)
    assert np.abs(built - trained).mean() < np.abs(built - lesson.features.states).mean() / 4
    assert np.mean((built @ weights + bias)[:, :-2].argmax(axis=1) == lesson.labels) > 0.8
