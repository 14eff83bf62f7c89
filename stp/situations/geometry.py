"""Vector arithmetic that gives the same bits on every CPU.

Rows hold whole numbers and have length 2**11, so every partial sum of a dot product is a whole number below 2**24.
float32 holds those exactly, in whichever order a BLAS kernel adds them. Division and square root are exact by IEEE 754.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stp.situations.records import Members

Rows = NDArray[np.float32]
Indices = NDArray[np.intp]

LENGTH = 2**11
ONE = LENGTH**2
"""The dot product that stands for a cosine of 1."""


def vectors_of(members: Members) -> Rows:
    count = len(members.members)
    return unit_rows(np.frombuffer(members.vectors, np.int8).reshape(count, len(members.vectors) // max(count, 1)))


def stories_of(members: Members) -> Indices:
    """A number for each member's story."""
    return np.unique([member.story for member in members.members], return_inverse=True)[1]


def unit_rows(whole: NDArray[Any]) -> Rows:
    """Rows of whole numbers, brought to `LENGTH`. A row of zeros stays as it is."""
    exact = whole.astype(np.int64)
    return scaled(exact, np.sqrt(np.einsum("ij,ij->i", exact, exact)), LENGTH).astype(np.float32)


def scaled(rows: NDArray[Any], sizes: NDArray[Any], size: int) -> NDArray[np.float64]:
    rounded: NDArray[np.float64] = np.rint(rows * (size / np.maximum(sizes, 1.0))[:, None])
    return rounded


def sums_by(rows: Rows, labels: Indices, count: int) -> NDArray[np.int64]:
    """The sum of the rows that bear each label."""
    order = np.argsort(labels, kind="stable")
    present, starts = np.unique(labels[order], return_index=True)
    sums = np.zeros((count, rows.shape[1]), np.int64)
    sums[present] = np.add.reduceat(rows.astype(np.int32)[order], starts, dtype=np.int64)
    return sums


def across_stories(rows: Rows, stories: Indices) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For each row, the sum of its dot products with the rows of other stories, and how many those are."""
    story = np.unique(stories, return_inverse=True)[1]
    sizes = np.bincount(story)
    sums = sums_by(rows, story, len(sizes))
    others = (sums.sum(axis=0) - sums)[story]
    return np.einsum("ij,ij->i", rows.astype(np.int64), others), len(rows) - sizes[story]


def cohesion(rows: Rows, stories: Indices) -> float:
    """The mean cosine of two rows from different stories, or 0 if there is no such pair."""
    dots, pairs = across_stories(rows, stories)
    return int(dots.sum()) / (ONE * max(int(pairs.sum()), 1))


class Dice:
    """Draws from the raw stream of PCG64, the part of numpy's random numbers that no release may change."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._stream = np.random.PCG64(int.from_bytes(f"{seed} {purpose}".encode()))

    def below(self, bound: int, count: int) -> Indices:
        return (self._stream.random_raw(count) % np.uint64(bound)).astype(np.intp)

    def order(self, count: int) -> Indices:
        return np.argsort(self._stream.random_raw(count), kind="stable")
