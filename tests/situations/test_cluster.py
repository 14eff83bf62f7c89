from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from sklearn.cluster import KMeans

from benchmarks import clusters
from stp.situations.cluster import cluster_members
from stp.situations.geometry import Dice, vectors_of
from stp.situations.kmeans import centrality, kmeans
from stp.situations.records import Members
from tests.situations.members import around, line


def typed(sizes, noise=60):
    situations = [name for name, size in sizes.items() for _ in range(size)]
    lines = tuple(line(number, name) for number, name in enumerate(situations))
    return Members(lines, around([0] * len(lines), noise), typed=True)


def test_planted_topics_are_found():
    topics = [number % 6 for number in range(60)]
    members = Members(tuple(map(line, range(60))), around(topics), typed=False)
    found = {frozenset(cluster.members) for cluster in cluster_members(members, 6, seed=11).clusters}
    assert found == {frozenset(range(topic, 60, 6)) for topic in range(6)}


def test_the_fit_is_as_good_as_that_of_scikit_learn():
    rows = vectors_of(Members(tuple(map(line, range(400))), around([n % 50 for n in range(400)], noise=60), False))
    theirs = KMeans(20, n_init=3, random_state=0).fit_predict(rows)
    assert centrality(rows, kmeans(rows, 20, Dice(0, ""))).sum() >= 0.99 * centrality(rows, theirs).sum()


def test_k_is_shared_among_the_types_by_their_size():
    clustering = cluster_members(typed({"order": 60, "plea": 30, "secrecy": 2}), 10, seed=11)
    assert Counter(cluster.situation for cluster in clustering.clusters) == {"order": 6, "plea": 3, "secrecy": 1}
    assert clustering.note == ""


def test_k_is_lowered_where_clusters_would_average_under_three():
    clustering = cluster_members(typed({"order": 21, "plea": 9}), 60, seed=11)
    assert clustering.note == "k was lowered from 60 to 10: with 30 lines, more clusters would average under 3 members."


def test_k_is_raised_to_the_number_of_types():
    clustering = cluster_members(typed({"order": 9, "plea": 9, "threat": 9}), 2, seed=11)
    assert clustering.note == "k was raised from 2 to 3, so that each type of situation has a cluster."


@given(
    st.dictionaries(st.sampled_from("abcd"), st.integers(1, 25)),
    st.integers(2, 40),
    st.integers(0, 99),
    st.sampled_from([0, 60]),
)
def test_every_line_is_in_one_cluster_of_its_own_type_even_if_all_vectors_are_equal(sizes, k, seed, noise):
    members = typed(sizes, noise)
    clustering = cluster_members(members, k, seed)
    assert sorted(index for each in clustering.clusters for index in each.members) == list(range(sum(sizes.values())))
    assert [cluster.id for cluster in clustering.clusters] == list(range(1, clustering.k + 1))
    assert bool(clustering.note) == (clustering.k not in (0, k))
    for cluster in clustering.clusters:
        assert {name for index in cluster.members for name in members.members[index].acts} == {cluster.situation}
        assert len(cluster.members) >= min(3, sizes[cluster.situation])


def test_the_most_central_line_comes_first():
    vectors = np.array([[100, 0], [0, 100], [70, 70]], np.int8).tobytes()
    (cluster,) = cluster_members(Members(tuple(map(line, range(3))), vectors, typed=True), 2, seed=11).clusters
    assert cluster.lines[0] == "line2"


def test_an_open_cluster_is_named_for_what_most_of_its_stories_can_show():
    scenes = [replace(line(n, "order", story=0, sureness=900), shown=("order",)) for n in range(3)]
    scenes += [replace(line(n, "plea", sureness=300), shown=("plea",)) for n in (3, 4)]
    (cluster,) = cluster_members(Members(tuple(scenes), around([0] * 5), typed=False), 2, seed=11).clusters
    assert (cluster.situation, cluster.stories) == ("plea", 3)


def test_the_seed_changes_the_clusters():
    members = typed({"order": 90})
    assert cluster_members(members, 9, seed=11) != cluster_members(members, 9, seed=12)


def test_random_vectors_spread_over_stories_and_cover_much_but_are_impure(real_data):
    scenes = clusters.labelled_scenes(real_data)
    figures = clusters.medians(scenes, clusters.random_vectors(len(scenes)), k=60)
    assert figures == pytest.approx((0.11, 0.42, 0.15), abs=0.01)
