"""The generalised chi-square distribution: the chance that a quadratic in normal features is positive."""

import cmath
import math
from functools import cache, lru_cache
from typing import NamedTuple

import sympy
from flint import acb_mat, arb, arb_mat, ctx

from derive.formula import algebra
from derive.formula.decimals import DIGITS, PRECISION, enclose, from_ball
from derive.formula.signs import NOISE, is_zero, sealed, sign
from derive.formula.tidy import tidy
from derive.formula.tree import Matrix, Scalar, Vector
from derive.symbolic.conics import Quadric

_ZERO = sympy.S.Zero
_SMALL_MATRIX = 12  # up to this size, eigenvalues are always found in high precision
_NODES = 12  # of the Gauss rule on each leg of the path
_UNDERFLOW = -1e10  # the logarithm of a chance that is reported as zero


class Form(NamedTuple):
    """Σ (squares_j z_j² + slopes_j z_j) + constant, in independent standard normal z_j."""

    squares: Vector
    slopes: Vector
    constant: Scalar

    def minus(self, level: Scalar) -> "Form":
        return self._replace(constant=algebra.add([self.constant, -level]))

    def negated(self) -> "Form":
        return Form(algebra.negate(self.squares), self.slopes, -self.constant)


@lru_cache(maxsize=64)
def standardised(quadric: Quadric, mean: Vector, covariance: Matrix) -> Form | None:
    """A quadratic of normal features, whitened and turned to its axes. None if symbols stand in the way."""
    pull = algebra.multiply(quadric.quadratic, mean)
    gradient = algebra.add([pull, pull, quadric.linear])
    constant = tidy(algebra.add([algebra.dot(mean, algebra.add([pull, quadric.linear])), quadric.constant]))
    size = range(len(mean))
    if algebra.is_diagonal(quadric.quadratic) and algebra.is_diagonal(covariance):
        squares = tuple(quadric.quadratic[i][i] * covariance[i][i] for i in size)
        slopes = tuple(gradient[i] * sympy.sqrt(covariance[i][i]) for i in size)
        return Form(tidy(squares), tidy(slopes), constant)
    if len(mean) <= _SMALL_MATRIX:
        product = tidy(algebra.multiply(quadric.quadratic, covariance))
        if algebra.is_diagonal(product) and all(is_zero(product[i][i] - product[0][0]) for i in size):
            # Any axes will do, so the first is laid along the gradient.
            slope = sympy.sqrt(tidy(algebra.dot(gradient, algebra.multiply(covariance, gradient))))
            return Form((product[0][0],) * len(mean), (slope, *[_ZERO] * (len(mean) - 1)), constant)
    if any(entry.free_symbols for entry in algebra.scalars((quadric.quadratic, gradient, covariance))):
        centred = len(mean) == 2 and all(map(is_zero, gradient))
        return Form(_eigenvalues(product), (_ZERO, _ZERO), constant) if centred else None
    with ctx.workprec(PRECISION + 64):
        root = cholesky(covariance)
        values, axes = _eigen(root.transpose() * algebra.to_balls(quadric.quadratic) * root)
        along = algebra.to_balls((gradient,)) * root * axes
        return Form(_without_noise(values), _without_noise([abs(b) for b in along.entries()]), constant)


def _eigenvalues(matrix: Matrix) -> Vector:
    """Of a 2×2 matrix with symbols."""
    (a, b), (c, d) = matrix
    root = sympy.sqrt(sealed(sympy.factor, (a - d) ** 2 + 4 * b * c)).replace(sympy.Abs, lambda x: sign(x) * x)
    return tuple(tidy((a + d + side * root) / 2) for side in (1, -1))


def cholesky(covariance: Matrix) -> arb_mat:
    """The lower triangular L with L Lᵀ = Σ, at Arb's current precision."""
    size = len(covariance)
    root = [[arb(0)] * size for _ in range(size)]
    for i, row in enumerate(root):
        for j in range(i + 1):
            rest = enclose(covariance[i][j]) - sum(a * b for a, b in zip(row[:j], root[j], strict=False))
            row[j] = (rest.sqrt() if i == j else rest / root[j][j]).mid()
    return arb_mat(root)


def _eigen(matrix: arb_mat) -> tuple[list[arb], arb_mat]:
    """The eigenvalues of a symmetric matrix, and its unit eigenvectors as columns."""
    size = matrix.nrows()
    if size > _SMALL_MATRIX:
        import numpy as np

        values, vectors = np.linalg.eigh(np.array(matrix.tolist(), dtype=float))
        if abs(values).max() < 1e3:  # doubles are enough unless the classes differ hugely in scale
            return [arb(value) for value in values.tolist()], arb_mat(vectors.tolist())
    # A nudge far below the noise parts equal eigenvalues, whose vectors would not come out orthogonal.
    nudge = max(abs(entry).mid() for entry in matrix.entries()) * arb(10) ** -55
    nudged = acb_mat(matrix.mid())
    for i in range(size):
        nudged[i, i] += nudge * arb(i + 2).sqrt()
    found, right = nudged.eig(right=True, algorithm="approx")
    columns = []
    for column in right.transpose().tolist():
        pivot = max(column, key=lambda entry: abs(entry).mid())
        real = [(entry / pivot).real.mid() for entry in column]
        length = sum((entry * entry for entry in real), arb(0)).sqrt()
        columns.append([entry / length for entry in real])
    return [value.real for value in found], arb_mat(columns).transpose()


def _without_noise(entries: list[arb]) -> Vector:
    noise = max(abs(entry).mid() for entry in entries) * enclose(NOISE)
    return tuple(from_ball(entry.mid()) if abs(entry.mid()) > noise else _ZERO for entry in entries)


def chance_between(form: Form, low: Scalar, high: Scalar) -> Scalar:
    """P(low < form < high), from the tails that lose no digits when subtracted."""
    if high is sympy.oo:
        return sympy.S.One if low is -sympy.oo else chance_positive(form.minus(low))
    below = chance_positive(form.minus(high).negated())
    if low is -sympy.oo:
        return below
    if below < 0.5:
        return below - chance_positive(form.minus(low).negated())
    return chance_positive(form.minus(low)) - chance_positive(form.minus(high))


@lru_cache(maxsize=256)
def chance_positive(form: Form) -> Scalar:
    """P(form > 0) to about 13 digits, however small it is."""
    if not any(form.squares) and not any(form.slopes):
        return sympy.Integer(int(bool(form.constant > 0)))
    exponent = _Exponent(form)
    if exponent.is_never_positive:
        return _ZERO
    if _Exponent(form.negated()).is_never_positive:
        return sympy.S.One
    saddle = exponent.saddle()
    height = exponent(saddle).real
    if height + math.log(saddle) < _UNDERFLOW:
        return _ZERO
    chance = from_ball(arb(height).exp() * _descend(exponent, saddle, height) / arb.pi())
    return min(chance, sympy.Float(1, DIGITS))


class _Exponent:
    """h(s) = ln E[exp(s · form)] - ln s. The chance is the integral of exp(h)/(2πi) up the line Re s > 0."""

    def __init__(self, form: Form) -> None:
        with ctx.workprec(PRECISION):
            terms = [(enclose(a), enclose(b)) for a, b in zip(form.squares, form.slopes, strict=True) if a or b]
            scale = max(abs(entry).mid() for term in terms for entry in term)
            terms.sort(key=lambda term: -abs(term[0]).mid())
            self.terms = [(float(a / scale), float(b / scale) ** 2) for a, b in terms]
            # The constant once the first n squares are completed. Doubles would cancel it away.
            constant = enclose(form.constant)
            self.constants = [float(constant / scale)]
            for a, b in terms:
                shift = b * b / (4 * a) if a != 0 else arb(0)
                constant -= shift
                cancels = abs(constant) < abs(shift) * enclose(NOISE)
                self.constants.append(0.0 if cancels else float(constant / scale))
        self.is_never_positive = all(a < 0 for a, _ in self.terms) and self.constants[-1] <= 0

    def _completed(self, s: complex) -> int:
        """How many squares, the largest first, are better completed at this s."""
        size = 2 * abs(s)
        return sum(abs(a) * size > 1 for a, _ in self.terms)

    def __call__(self, s: complex) -> complex:
        completed = self._completed(s)
        value = self.constants[completed] * s - cmath.log(s)
        for j, (a, b2) in enumerate(self.terms):
            u = 1 - 2 * a * s
            value += b2 * s / u * (1 / (4 * a) if j < completed else s / 2) - cmath.log(u) / 2
        return value

    def slope(self, s: complex) -> complex:
        completed = self._completed(s)
        value = self.constants[completed] - 1 / s
        for j, (a, b2) in enumerate(self.terms):
            u = 1 - 2 * a * s
            value += (a + b2 / u * (1 / (4 * a) if j < completed else s * (1 - a * s))) / u
        return value

    def width(self, s: complex) -> float:
        """The distance over which h bends by about 1."""
        bend = 1 / s / s
        for a, b2 in self.terms:
            u = 1 - 2 * a * s
            bend += (2 * a * a + b2 / u) / u / u
        return 1 / math.sqrt(abs(bend))

    def saddle(self) -> float:
        """The least point of h on the real line, before the first singularity."""
        low, high = 1e-100, min([1e100, *(1 / (2 * a) for a, _ in self.terms if a > 0)])
        for _ in range(52):
            middle = math.sqrt(low * high)
            low, high = (middle, high) if self.slope(middle).real < 0 else (low, middle)
        return low


def _descend(exponent: _Exponent, saddle: float, height: float) -> float:
    """Im ∫ exp(h - height) ds along the path of steepest descent, on which nothing oscillates or cancels."""
    s, leg, integral = complex(saddle), 0.5j * exponent.width(saddle), 0j
    while True:
        integral += leg * sum(w * cmath.exp(exponent(s + t * leg) - height) for t, w in _gauss_rule())
        s += leg
        fall = exponent(s) - height
        if math.exp(fall.real) * abs(s) <= 1e-17 * abs(integral):
            return integral.imag
        # Newton's step to a lower point where h is real, kept clear of the singularities on the real line.
        leg = -complex(4, fall.imag) / exponent.slope(s)
        leg *= min(1, min(0.6 * s.imag, 1.5 * exponent.width(s)) / abs(leg))


@cache
def _gauss_rule() -> tuple[tuple[float, float], ...]:
    """Nodes and weights on [0, 1]."""
    with ctx.workprec(80):
        roots = [arb.legendre_p_root(_NODES, i, weight=True) for i in range(_NODES)]
        return tuple((float((node + 1) / 2), float(weight / 2)) for node, weight in roots)
