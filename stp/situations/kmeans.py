"""k-means by cosine, in whole numbers. scikit-learn's centres differ with the CPU and the number of threads."""

import numpy as np

from stp.situations.geometry import ONE, Dice, Indices, Rows, sums_by, unit_rows

_STARTS = 3
_MOST_ROUNDS = 50


def kmeans(rows: Rows, k: int, dice: Dice, fewest: int = 1) -> Indices:
    """A label below `k` for each row: the best of a few starts. Each label has `fewest` rows, if there are enough."""
    if k == 1:
        return np.zeros(len(rows), np.intp)
    starts = (_settle(rows, _spread_centres(rows, k, dice), min(fewest, len(rows) // k)) for _ in range(_STARTS))
    return max(starts, key=lambda labels: int(centrality(rows, labels).sum()))


def centrality(rows: Rows, labels: Indices) -> Indices:
    """Each row's dot product with the centre of its cluster."""
    centres = unit_rows(sums_by(rows, labels, int(labels.max()) + 1))
    dots: Indices = np.einsum("ij,ij->i", rows, centres[labels]).astype(np.intp)
    return dots


def _spread_centres(rows: Rows, k: int, dice: Dice) -> Rows:
    """Greedy k-means++: of a few rows drawn by their distance from the centres so far, take the one that helps most."""
    chosen: list[int] = []
    columns = np.ascontiguousarray(rows.T)
    nearest = np.full(len(rows), -ONE, np.float32)
    for _ in range(k):
        odds = np.cumsum(np.maximum(ONE - nearest, 1).astype(np.int64))
        drawn = np.searchsorted(odds, dice.below(int(odds[-1]), 1 + k.bit_length() if chosen else 1), side="right")
        trials = np.maximum(rows[drawn] @ columns, nearest)
        best = trials.sum(axis=1, dtype=np.float64).argmax()
        chosen.append(drawn[best])
        nearest = trials[best]
    return rows[chosen]


def _settle(rows: Rows, centres: Rows, fewest: int) -> Indices:
    """Lloyd's rounds. Whole numbers let each round redo only the centres that changed, with no drift."""
    k = len(centres)
    dots = rows @ centres.T
    labels = _assign(dots, fewest)
    sums, changed = sums_by(rows, labels, k), np.arange(k)
    for _ in range(_MOST_ROUNDS):
        dots[:, changed] = rows @ unit_rows(sums[changed]).T
        before, labels = labels, _assign(dots, fewest)
        moved = np.flatnonzero(before != labels)
        if not len(moved):
            break
        sums += sums_by(rows[moved], labels[moved], k) - sums_by(rows[moved], before[moved], k)
        changed = np.union1d(before[moved], labels[moved])
    return labels


def _assign(dots: Rows, fewest: int) -> Indices:
    """Each row to its nearest centre. A cluster left too small takes the spare rows that lose least by moving."""
    labels: Indices = dots.argmax(axis=1)
    sizes = np.bincount(labels, minlength=dots.shape[1])
    best = dots[np.arange(len(dots)), labels]
    for short in np.flatnonzero(sizes < fewest):
        while sizes[short] < fewest:
            row = np.where(sizes[labels] > fewest, best - dots[:, short], np.inf).argmin()
            sizes[labels[row]] -= 1
            sizes[short] += 1
            labels[row] = short
    return labels
