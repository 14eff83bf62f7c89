import numpy as np
import pytest

from stp.providers.onnx import DIMENSIONS, OnnxEncoder, layer_matrices, layer_output, read_weights

TEXTS = ["Lend me five dollars.", "Could I borrow some money?", "The river froze in March.", "", "word " * 5000]


@pytest.fixture(scope="module")
def encoder():
    return OnnxEncoder(threads=1)


def test_vectors_are_unit_and_near_for_like_meanings(encoder):
    vectors = encoder.encode(TEXTS)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > 0.4 > 0.2 > vectors[0] @ vectors[2]


def test_a_vector_does_not_depend_on_its_neighbours(encoder):
    assert encoder.encode(TEXTS[1:2])[0] == pytest.approx(encoder.encode(TEXTS)[1], abs=1e-6)
    assert encoder.encode([]).shape == (0, DIMENSIONS)


def test_other_weights_change_their_layer_and_none_below():
    def states(weights):
        encoder = OnnxEncoder(1, [layer_output(1), layer_output(2)], weights)
        return next(encoder.token_states(TEXTS[:1]))[1][1:]

    own = read_weights(layer_matrices(2))
    (below, at), (below_changed, at_changed) = states(own), states({name: own[name] / 2 for name in own})
    assert np.array_equal(below, below_changed)
    assert np.abs(at - at_changed).max() > 0.1
