"""NumPy arrays of balls: numbers that carry their own rounding error.

Doubles cannot tell a right answer from a wrong one when a covariance is nearly singular or a
posterior is below 1e-308. A ball has no such range, and its radius is the tolerance to allow.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from flint import arb, arb_mat
from numpy.typing import NDArray

Ball: TypeAlias = Any
Balls: TypeAlias = Any  # an array of dtype object, whose entries NumPy's stubs cannot follow
Floats: TypeAlias = NDArray[np.float64]

ZERO, ONE, INFINITY, UNDEFINED = arb(0), arb(1), arb("inf"), arb("nan")


def each(function: Callable[..., Any], arguments: int = 1) -> Any:
    """A function of balls, applied entry by entry."""
    return np.frompyfunc(function, arguments, 1)


def array(entries: Any) -> Balls:
    return np.array(entries, dtype=object)


def sign(x: Ball) -> int:
    """Zero stands for a number that cannot be told from zero."""
    return 1 if x > ZERO else -1 if x < ZERO else 0


def is_infinite(x: Ball) -> bool:
    return not x.is_finite() and sign(x) != 0


def is_undefined(x: Ball) -> bool:
    return not x.is_finite() and sign(x) == 0


def _log(x: Ball) -> Ball:
    return -INFINITY if x.is_zero() else x.log()


def power(base: Ball, exponent: Ball) -> Ball:
    if exponent > ZERO and base.is_finite() and not sign(base):
        return spanning(ZERO, base.abs_upper() ** exponent)
    return base**exponent


def _quotient(top: Ball, bottom: Ball) -> Ball:
    return sign(top) * INFINITY if bottom.is_zero() and sign(top) else top / bottom


balls = each(arb, 1)
widened = each(lambda x, radius: x + arb(0, radius), 2)
midpoints = each(arb.mid)
log = each(_log)
quotient = each(_quotient, 2)
snapped = each(lambda x: x if sign(x) else ZERO)
root = each(lambda x: x.nonnegative_part().sqrt())


def spanning(low: Ball, high: Ball) -> Ball:
    return (low + high) / 2 + arb(0, abs(high - low).upper() / 2)


def signs(x: Balls) -> NDArray[np.int_]:
    return np.asarray((x > ZERO).astype(int) - (x < ZERO))


def floats(x: Balls) -> Floats:
    return np.asarray(x, dtype=float)


def identity(size: int) -> Balls:
    return diagonal(np.full(size, ONE))


def diagonal(entries: Balls) -> Balls:
    return np.where(np.eye(len(entries), dtype=bool), entries, ZERO)


def product(left: Balls, right: Balls) -> Balls:
    if left.size * right.shape[1] < 500:
        return array(left @ right)
    return array((arb_mat(left.tolist()) * arb_mat(right.tolist())).tolist())


def inverse(matrix: Balls) -> Balls:
    return array(arb_mat(matrix.tolist()).inv(nonstop=True).tolist())


def determinant(matrix: Balls) -> Ball:
    return arb_mat(matrix.tolist()).det()


def cholesky(matrix: Balls) -> Balls:
    """The lower factor, of the midpoints. A singular direction gets a column of zeros."""
    lower = np.full(matrix.shape, ZERO)
    for j in range(len(matrix)):
        column = matrix[j:, j] - lower[j:, :j] @ lower[j, :j]
        if column[0] > ZERO:
            lower[j:, j] = midpoints(column / column[0].sqrt())
    return lower
