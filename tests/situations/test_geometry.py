import itertools
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from stp.data import SHIPPED
from stp.situations.geometry import ONE, Dice, cohesion, unit_rows

VECTORS = arrays(np.int8, st.tuples(st.integers(1, 8), st.integers(1, 40)))

EVERY_STAGE = """
import hashlib
from stp.situations.cluster import cluster_members
from stp.situations.gates import gate_clusters
from stp.situations.geometry import Dice
from stp.situations.records import Member, Members
from stp.situations.settings import G3, DefaultGate

vectors = (Dice(0, "").below(255, 600 * 384) - 127).astype("int8").tobytes()
lines = tuple(Member(str(n % 31), "", (str(n),), {"abc"[n % 3]: 100 + n % 300}) for n in range(600))
digest = hashlib.sha256()
for typed in (True, False):
    members = Members(lines, vectors, typed)
    clustering = cluster_members(members, 40, 11)
    for gate in (DefaultGate(2, 0.25, 1), G3(3, 50, 0.95, 0.6)):
        gated = gate_clusters(members, clustering, gate, 11)
        digest.update(repr([(each.members, each.kept, each.why) for each in gated.clusters]).encode())
print(digest.hexdigest()[:16])
"""


@given(VECTORS)
def test_products_in_float32_are_those_of_whole_numbers(vectors):
    rows = unit_rows(vectors)
    assert (rows @ rows.T == rows.astype(np.int64) @ rows.astype(np.int64).T).all()


def test_the_widest_vectors_still_fit_float32():
    rows = unit_rows(np.full((1, 65_536), 127, np.int8)).astype(np.int64)
    assert (rows @ rows.T).item() < 2**24


@given(VECTORS, st.randoms())
def test_cohesion_is_the_mean_cosine_of_pairs_from_different_stories(vectors, random):
    rows = unit_rows(vectors).astype(np.float64)
    stories = [random.randrange(3) for _ in rows]
    pairs = [(a, b) for a, b in itertools.combinations(range(len(rows)), 2) if stories[a] != stories[b]]
    expected = np.mean([rows[a] @ rows[b] / ONE for a, b in pairs] or [0])
    assert cohesion(unit_rows(vectors), np.array(stories)) == pytest.approx(expected)


def test_the_dice_give_the_same_draws_in_every_release():
    assert Dice(11, "plea").below(1000, 4).tolist() == [616, 949, 878, 145]


def test_results_are_the_same_whatever_the_kernel_and_the_threads():
    def digest(**variables):
        done = subprocess.run(
            [sys.executable, "-c", EVERY_STAGE],
            env=os.environ | variables,
            cwd=SHIPPED,
            capture_output=True,
            check=True,
        )
        return done.stdout.decode().strip()

    assert digest(OPENBLAS_NUM_THREADS="2", PYTHONHASHSEED="1") == "273de07fc6b789d9"
    assert digest(OPENBLAS_NUM_THREADS="1", PYTHONHASHSEED="2", OPENBLAS_CORETYPE="Nehalem") == "273de07fc6b789d9"
