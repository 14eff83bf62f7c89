"""Floating-point functions that give the same bits on every CPU.

Libraries pick their exp, log and matrix routines by processor, and those differ in the last place. Adding, multiplying,
dividing and taking a square root do not, so these use nothing else.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_LN2 = 0.6931471805599453
_GRID = 2.0**12


def exp(x: Floats) -> Floats:
    """For x of at most 0; below -60 it is taken as -60."""
    small = np.maximum(x, -60.0) / 1024
    value = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)))
    for _ in range(10):
        value *= value
    return value


def log(x: Floats) -> Floats:
    mantissa, exponent = np.frexp(x)
    ratio = (mantissa - 1) / (mantissa + 1)
    square, series = ratio * ratio, np.zeros_like(ratio)
    for odd in range(17, 0, -2):
        series = series * square + 1 / odd
    value: Floats = 2 * ratio * series + exponent * _LN2
    return value


def on_grid(x: Floats) -> Floats:
    """Rounded so that sums of products are exact, in whatever order a matrix routine takes them."""
    return np.rint(x * _GRID) / _GRID


def inverse(matrix: Floats) -> Floats:
    """Gauss-Jordan elimination, for a small positive definite matrix."""
    rows = np.column_stack([matrix, np.eye(len(matrix))])
    for index in range(len(rows)):
        pivot = rows[index] / rows[index, index]
        rows -= rows[:, index, None] * pivot
        rows[index] = pivot
    return rows[:, len(rows) :]
