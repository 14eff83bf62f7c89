"""Members made to order, and a stand-in for the embedding slot."""

import numpy as np

from stp.situations.cluster import make_cluster
from stp.situations.records import Clustering, Member, Members
from tests.providers.mock_server import word_vector


class WordEmbedder:
    def embed(self, texts):
        vectors = np.array([word_vector(text) for text in texts])
        return np.rint(vectors * 127 / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)


def line(number, situation="plea", story=None, sureness=500, text=""):
    story = f"story{number if story is None else story}"
    return Member(story, text, (f"line{number}",), {situation: sureness} if situation else {})


def around(topics, noise=20, seed=0, width=64):
    """A vector for each topic given. Those of one topic are alike."""
    random = np.random.default_rng(seed)
    centres = random.integers(-60, 61, (max(topics, default=0) + 1, width))
    return (centres[list(topics)] + random.integers(-noise, noise + 1, (len(topics), width))).astype(np.int8).tobytes()


def grouped(members, groups, topics=None, typed=True, noise=20):
    """The members with these groups as their clusters. Each group is a topic unless `topics` says otherwise."""
    topics = topics or [number for number, group in enumerate(groups) for _ in group]
    whole = Members(tuple(members), around(topics, noise), typed)
    return whole, Clustering(tuple(make_cluster(number, group, whole) for number, group in enumerate(groups, 1)))
