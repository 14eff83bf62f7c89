import numpy as np
import pytest

from stp.errors import BadInput
from stp.providers.embedding import open_embedder
from tests.providers.mock_server import Failure, Silence, settings, word_vector

remote = pytest.mark.parametrize("provider", ["ollama", "openai"])
TEXTS = ["lend me money", "get off my land", "marry me", "lend me money", ""]


@pytest.fixture
def agreed():
    return []


@pytest.fixture
def embedder(server, journal, agreed):
    def make(provider, **changes):
        return open_embedder(settings("embed", provider, **changes), journal, agreed.append)

    return make


@remote
def test_texts_are_batched_quantised_and_asked_for_once(embedder, server, agreed, provider):
    rows = embedder(provider, batch=3).embed(TEXTS)
    exact = np.array([word_vector(text) for text in TEXTS])
    assert rows.dtype == np.int8
    assert np.abs(rows - exact * 127 / np.abs(exact).max(axis=1, keepdims=True)).max() <= 0.5
    assert [len(body["input"]) for body in server.embeddings] == [3, 1]
    assert (embedder(provider).embed(["a new text", *TEXTS])[1:] == rows).all()
    assert server.embeddings[2]["input"] == ["a new text"]
    embedder(provider).embed(TEXTS)
    assert [spend.split(" to ")[0] for spend in agreed] == ["embed: 2 calls", "embed: 1 call"]


@remote
@pytest.mark.parametrize("trouble", [Failure(429), Failure(500), Silence(2), [["one"]] * 4])
def test_passing_trouble_is_ridden_out(embedder, server, provider, trouble):
    server.script.append(trouble)
    assert embedder(provider, pace={"timeout": 0.5}).embed(TEXTS).shape == (5, 48)


@remote
@pytest.mark.parametrize(
    ("vectors", "message"),
    [
        ([[1.0] * 47, [1.0] * 47], "47 numbers after one of 48"),
        ([[1.0] * 48, [1.0] * 64], "64 numbers after one of 48"),
        ([[1.0] * 48], "1 vectors for 2 texts"),
        ([[1.0] * 48, [0.0] * 48], "empty"),
        ([[1.0] * 48, [float("nan")] * 48], "not made of numbers"),
    ],
)
def test_a_wrong_vector_is_refused_and_not_kept(embedder, server, provider, vectors, message):
    embedder(provider).embed(TEXTS[:1])
    server.script.append(vectors)
    with pytest.raises(BadInput, match=message):
        embedder(provider).embed(TEXTS[:3])
    assert embedder(provider).embed(TEXTS[:3]).shape == (3, 48)


@remote
def test_a_changed_model_is_noticed(embedder, server, provider):
    embedder(provider).embed(TEXTS[:1])
    server.digest = "b" * 64
    with pytest.raises(BadInput, match="has changed"):
        embedder(provider).embed(TEXTS)


def test_the_local_model_needs_no_consent_and_knows_like_from_unlike(embedder, server, agreed):
    rows = embedder("local").embed(["Lend me five dollars.", "Could I borrow some money?", "The river froze."])
    unit = rows / np.linalg.norm(rows.astype(float), axis=1, keepdims=True)
    assert unit[0] @ unit[1] > unit[0] @ unit[2] + 0.3
    assert embedder("local").embed([]).shape == (0, 384)
    assert (agreed, server.paths) == ([], [])
