"""Eigenvalues and eigenvectors of a covariance matrix: in closed form where that is short."""

from functools import cmp_to_key

import sympy
from flint import acb_mat, arb, arb_mat, ctx

from derive.errors import BeyondLimits
from derive.formula import algebra
from derive.formula.decimals import Undefined, enclose, from_ball
from derive.formula.signs import NOISE, compare, sign
from derive.formula.tidy import tidy
from derive.formula.tree import Matrix, Scalar, Vector

CLOSED_FORM = 4  # features up to which closed forms are looked for
_PRECISION = 512  # small eigenvalues of a badly scaled matrix need the spare bits


def characteristic(matrix: Matrix) -> list[Scalar]:
    """The coefficients of det(λI - Σ), by falling powers."""
    found: list[Scalar] = sympy.Matrix(matrix).charpoly(sympy.Dummy()).all_coeffs()
    return found


def _descending(values: list[Scalar]) -> Vector:
    return tuple(sorted(values, key=cmp_to_key(compare), reverse=True))


def eigenvalues(matrix: Matrix) -> Vector:
    entries = list(algebra.scalars(matrix))
    if algebra.is_diagonal(matrix):
        return _descending([row[i] for i, row in enumerate(matrix)])
    if len(matrix) == 2 and not any(entry.has(sympy.Float) for entry in entries):
        (a, b), (_, c) = matrix
        radius = sympy.sqrt(sympy.factor(((a - c) / 2) ** 2 + b**2))
        if radius.has(sympy.Abs):
            radius = radius.replace(sympy.Abs, lambda inner: sign(inner) * inner)
        return ((a + c) / 2 + radius, (a + c) / 2 - radius)
    if any(entry.free_symbols for entry in entries):
        raise BeyondLimits("Eigenvalues with symbols are found for two features only.", "Put numbers in with `set`.")
    if len(matrix) <= CLOSED_FORM and all(entry.is_Rational for entry in entries):
        factors = sympy.Poly(characteristic(matrix), sympy.Dummy()).factor_list()[1]
        if all(factor.degree() <= 2 for factor, _ in factors):
            return _descending([root for factor, times in factors for root in factor.all_roots() * times])
    return _numeric_eigenvalues(matrix)


def _numeric_eigenvalues(matrix: Matrix) -> Vector:
    with ctx.workprec(_PRECISION):
        found = [value.real.mid() for value in acb_mat(algebra.to_balls(matrix)).eig(algorithm="approx")]
        exact = all(entry.is_Rational for entry in algebra.scalars(matrix))
        noise = max(found) * enclose(NOISE**3 if exact else NOISE)
        return tuple(from_ball(value) if abs(value) > noise else sympy.S.Zero for value in sorted(found, reverse=True))


def eigenvectors(matrix: Matrix, values: Vector) -> Matrix:
    """Orthonormal rows, each with its first non-zero entry positive."""
    small = len(matrix) <= CLOSED_FORM and all(entry.is_Rational for entry in algebra.scalars((*matrix, values)))
    symbolic = any(entry.free_symbols for entry in algebra.scalars(matrix))
    rows = _exact_vectors(matrix, values) if small or symbolic else _numeric_vectors(matrix, values)
    return tuple(row if sign(next(x for x in row if x != 0)) > 0 else algebra.negate(row) for row in rows)


def _exact_vectors(matrix: Matrix, values: Vector) -> list[Vector]:
    found = []
    for value in dict.fromkeys(values):
        shifted = sympy.Matrix(matrix) - value * sympy.eye(len(matrix))
        basis = shifted.nullspace(iszerofunc=lambda entry: sympy.expand(entry) == 0)
        if len(basis) < values.count(value):
            raise Undefined("not an eigenvalue of this matrix")
        found += [tidy(tuple(v)) for v in sympy.GramSchmidt(basis, orthonormal=True)[: values.count(value)]]
    return found


def _numeric_vectors(matrix: Matrix, values: Vector) -> list[Vector]:
    """Inverse iteration. Taking out the earlier vectors also separates those of a repeated eigenvalue."""
    size = len(matrix)
    found: list[arb_mat] = []
    with ctx.workprec(_PRECISION):
        balls = algebra.to_balls(matrix)
        for n, value in enumerate(values):
            # Just beside the eigenvalue, so that the system is not singular.
            shift = enclose(value) + enclose(value if value != 0 else min(v for v in values if v != 0)) * enclose(NOISE)
            shifted = balls - arb_mat(size, size, 1) * shift
            vector = arb_mat([[arb((i + 2) * (n + 3)).log().sin()] for i in range(size)])
            for _ in range(2):
                vector = _unit(shifted.solve(vector, algorithm="approx"), found)
            found.append(vector)
        noise = enclose(NOISE)
        return [tuple(from_ball(x) if abs(x) > noise else sympy.S.Zero for x in v.entries()) for v in found]


def _unit(vector: arb_mat, earlier: list[arb_mat]) -> arb_mat:
    for other in earlier:
        vector -= other * (other.transpose() * vector)
    return (vector / (vector.transpose() * vector)[0, 0].sqrt()).mid()
