"""Principal components: NumPy's eigenvectors, polished by Jacobi rotations."""

from itertools import combinations

import numpy as np
from flint import arb

from derive.numeric import balls
from derive.numeric.balls import ZERO, Ball, Balls, midpoints, product

_ANGLE = 1e-25  # how far the axes may be from the true ones


def eigenpairs(matrix: Balls) -> tuple[Balls, Balls]:
    """Eigenvalues in descending order, and unit eigenvectors as rows. Tied ones are arbitrary."""
    size = max(midpoints(matrix.diagonal())) or balls.ONE
    axes = balls.balls(np.linalg.eigh(balls.floats(matrix / size))[1].T)
    for _ in range(3):  # Newton's iteration makes them orthonormal to the working precision
        axes = midpoints(1.5 * axes - product(product(axes, axes.T), axes) / 2)
    for _ in range(30):
        turned = product(product(axes, matrix), axes.T)
        if not _sweep(turned.copy(), axes):
            break
    order = np.argsort(-midpoints(turned.diagonal()), kind="stable")
    turned, axes = turned[np.ix_(order, order)], axes[order]
    values = turned.diagonal()
    doubt = balls.array([_doubt(turned, axes, i) for i in range(len(values))])
    axes = axes + doubt
    signs = [next((balls.sign(entry) for entry in axis if balls.sign(entry)), 1) for axis in axes]
    return values + size * arb(0, 1e-60), axes * np.array(signs)[:, None]


def _doubt(turned: Balls, axes: Balls, i: int) -> Balls:
    """First-order error of one axis: what is left off the diagonal, over the gaps between eigenvalues."""
    gaps = turned.diagonal() - turned[i, i]
    angles = [
        left.abs_upper() / gap.abs_lower() if balls.sign(gap) else ZERO
        for left, gap in zip(turned[i], gaps, strict=True)
    ]
    return balls.widened(ZERO, 4 * balls.floats(balls.array(angles)) @ abs(balls.floats(axes)) + 1e-60)


def _sweep(matrix: Balls, axes: Balls) -> bool:
    """Rotate in place wherever two axes are not yet independent, and say whether any were not."""
    radii = balls.each(arb.rad)(matrix)
    matrix[:] = midpoints(matrix)
    rotated = False
    for i, j in combinations(range(len(matrix)), 2):
        gap, off = matrix[j, j] - matrix[i, i], matrix[i, j]
        small = min(abs(matrix[i, i]), abs(matrix[j, j]), abs(gap), key=arb.mid)
        if abs(off) > _ANGLE * small + 4 * radii[i, j] + 1e-65 * abs(matrix[i, i] + matrix[j, j]):
            rotated = True
            angle = (2 * off / gap).atan() / 2 if balls.sign(gap) else arb.pi() / 4
            for rows in (matrix, matrix.T, axes):
                _rotate(rows, i, j, angle.mid())
    return rotated


def _rotate(rows: Balls, i: int, j: int, angle: Ball) -> None:
    sin, cos = angle.sin_cos()
    rows[i], rows[j] = midpoints(rows[i] * cos - rows[j] * sin), midpoints(rows[i] * sin + rows[j] * cos)


def are_eigenvectors(rows: Balls, matrix: Balls, values: Balls) -> bool:
    """Whether rows are orthonormal eigenvectors for the leading eigenvalues, with the agreed signs."""
    if rows.ndim != 2 or rows.shape[1] != len(matrix) or len(rows) > len(matrix):
        return False
    residual = product(rows, matrix) - rows * values[: len(rows), None]
    skew = product(rows, rows.T) - balls.identity(len(rows))
    leading = [next((entry for entry in row if abs(entry) > 1e-30), ZERO) for row in rows]
    wrong = (abs(residual) > values[0] * 1e-20).any() or (abs(skew) > 1e-20).any()
    return not wrong and all(entry > 0 for entry in leading)
