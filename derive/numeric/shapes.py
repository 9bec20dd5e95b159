"""The shape of the real zeros of a quadratic, from its invariants."""

import numpy as np

from derive.numeric import balls
from derive.numeric.balls import sign
from derive.numeric.gaussian import Quadratic


def shapes(form: Quadratic) -> set[str]:
    """The names that fit. Only the plane has a name of its own for every case."""
    size = len(form.linear)
    if not balls.signs(form.square).any():
        if not balls.signs(form.linear).any():
            return {"empty" if sign(form.constant) else "everywhere"}
        return {{1: "point", 2: "line"}.get(size, "hyperplane")}
    if size == 1:
        roots = sign(form.linear[0] * form.linear[0] - 4 * form.square[0, 0] * form.constant)
        return {"empty"} if roots < 0 else {"point"} if roots == 0 else {"point", "quadric"}
    return {_conic(form)} if size == 2 else {"quadric", *_degenerate(form)}


def _conic(form: Quadratic) -> str:
    ((a, b), (_, c)), (d, e), f = form.square, form.linear / 2, form.constant
    minor = sign(a * c - b * b)
    whole = sign(f * (a * c - b * b) + 2 * b * d * e - a * e * e - c * d * d)
    if minor < 0:
        return "hyperbola" if whole else "crossing lines"
    if minor > 0:
        if whole * sign(a) >= 0:
            return "empty" if whole else "point"
        return "ellipse" if sign(a - c) or sign(b) else "circle"
    if whole:
        return "parabola"
    return {-1: "parallel lines", 0: "line", 1: "empty"}[sign((a + c) * f - d * d - e * e)]


def _degenerate(form: Quadratic) -> set[str]:
    """In space: eliminate the squares one by one, and see whether the function keeps one sign."""
    half = form.linear[:, None] / 2
    matrix = np.block([[form.square, half], [half.T, balls.array([[form.constant]])]])
    pivots = []
    while len(usable := np.flatnonzero(balls.signs(matrix.diagonal()[:-1]))):
        i = usable[0]
        pivots.append(sign(matrix[i, i]))
        matrix = np.delete(np.delete(matrix - np.outer(matrix[i], matrix[i] / matrix[i, i]), i, 0), i, 1)
    if len(set(pivots)) != 1 or balls.signs(matrix[:-1]).any() or sign(matrix[-1, -1]) == -pivots[0]:
        return set()
    if sign(matrix[-1, -1]):
        return {"empty"}
    return {"point"} if len(matrix) == 1 else {"hyperplane"} if len(pivots) == 1 else set()
