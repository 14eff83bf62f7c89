"""Lays clusters out as a map: each in a cell of its own, near those that are like it."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from sklearn.manifold import TSNE
from threadpoolctl import threadpool_limits

from stp.situations.geometry import ONE, unit_rows, vectors_of
from stp.situations.records import Cluster, Members

Cell = tuple[int, int]
"""Column and row, from 1."""

WIDE, NARROW = 12, 4
"""Columns on a desk and on a phone."""
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_OTHER_SITUATION = 0.3
"""Added to the cosine distance of clusters that differ in situation, so that those of one situation adjoin."""


def map_cells(members: Members, clusters: Sequence[Cluster]) -> list[tuple[Cell, Cell]]:
    """Each cluster's cell on the wide map and on the narrow one."""
    if not clusters:
        return []
    places = _places(members, clusters)
    wide = _snap(places, WIDE, math.ceil(1.35 * len(clusters) / WIDE))
    narrow = _snap(places[:, ::-1], NARROW, math.ceil(len(clusters) / NARROW))
    return list(zip(wide, narrow, strict=True))


def sunflower(count: int) -> list[tuple[float, float]]:
    """Evenly spaced points about the origin, the innermost first. They lie within the square root of `count`."""
    polar = ((math.sqrt(index + 0.5), index * _GOLDEN_ANGLE) for index in range(count))
    return [(round(radius * math.cos(angle), 1), round(radius * math.sin(angle), 1)) for radius, angle in polar]


def _places(members: Members, clusters: Sequence[Cluster]) -> NDArray[np.float64]:
    if len(clusters) < 4:
        return np.array([[index, 0.0] for index in range(len(clusters))])
    rows = vectors_of(members)
    centres = unit_rows(np.array([rows[list(cluster.members)].sum(axis=0, dtype=np.int64) for cluster in clusters]))
    situations = np.array([cluster.situation for cluster in clusters])
    distances = np.maximum(1 - centres @ centres.T / ONE, 0) + _OTHER_SITUATION * (situations[:, None] != situations)
    perplexity = min(8, (len(clusters) - 1) / 3)
    layout = TSNE(metric="precomputed", init="random", perplexity=perplexity, max_iter=500, random_state=0)
    with threadpool_limits(1):
        return np.asarray(layout.fit_transform(distances), np.float64)


def _snap(places: NDArray[np.float64], columns: int, rows: int) -> list[Cell]:
    """The cells that move the places least, once those are spread evenly along each axis."""
    spread = places.argsort(axis=0, kind="stable").argsort(axis=0) / max(len(places) - 1, 1) * [columns - 1, rows - 1]
    cells = np.array([(column, row) for row in range(rows) for column in range(columns)])
    chosen = linear_sum_assignment(((spread[:, None] - cells) ** 2).sum(axis=2))[1]
    return [(int(column) + 1, int(row) + 1) for column, row in cells[chosen]]
