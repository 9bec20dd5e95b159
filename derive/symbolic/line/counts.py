"""The probability that a Poisson or binomial count lies in a range."""

import math

import sympy
from flint import arb, ctx

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.decimals import PRECISION, enclose, from_ball, to_float
from derive.formula.signs import compare
from derive.formula.tree import Scalar, Vector
from derive.problem.model import Piece, X
from derive.symbolic.line.terms import ONE, ZERO, has_symbols

EXACT_TERMS = 60  # of a sum that is kept in closed form


def floor(value: Scalar) -> Scalar:
    """Right also for a whole number in disguise, such as ln 8 / ln 2."""
    if value.is_infinite or value.is_Rational or not value.is_number:
        return sympy.floor(value)
    with ctx.workprec(PRECISION):
        nearest = sympy.Integer(int((enclose(value) + 0.5).mid().floor().unique_fmpz()))
    return nearest if compare(value, nearest) >= 0 else nearest - 1


def ceiling(value: Scalar) -> Scalar:
    """A root with symbols is taken not to be whole."""
    return -floor(-value) if value.is_number or (2 * value).is_integer else floor(value) + 1


def summed(piece: Piece, parameters: Vector, first: Scalar, last: Scalar) -> Scalar:
    """From first to last, both within the piece. The parameters are (rate,) or (n, p)."""
    if first == piece.low and last == piece.high:
        return ONE
    if (last - first).is_Integer and last - first < EXACT_TERMS and (last.is_number and last < 20 * EXACT_TERMS):
        return sympy.Add(*[piece.density.xreplace({X: first + i}) for i in range(last - first + 1)])
    if last == piece.high and first.is_Integer and first <= EXACT_TERMS:
        return 1 - summed(piece, parameters, piece.low, first - 1)
    if not has_symbols(first, last, *parameters):
        return _in_decimals(piece.density, parameters, first, last)
    if len(parameters) > 1:
        raise BeyondLimits("A long binomial sum with symbols has no closed form.", "Put numbers in with `set`.")
    return _poisson_below(last + 1, *parameters) - _poisson_below(first, *parameters)


def _poisson_below(n: Scalar, rate: Scalar) -> Scalar:
    if n == 0 or n.is_infinite:
        return ZERO if n == 0 else ONE
    return sympy.uppergamma(n, rate, evaluate=False) / sympy.gamma(n)


def _in_decimals(chance: Scalar, parameters: Vector, first: Scalar, last: Scalar) -> Scalar:
    """Outward from the likeliest count in the range, until the terms are negligible."""
    peak = min(max(math.floor(to_float(sympy.prod(parameters))), int(first)), last)
    with ctx.workprec(PRECISION):
        numbers = [enclose(each) for each in parameters]

        def rise(k: int) -> arb:
            """P(k + 1)/P(k)."""
            odds = numbers[0] if len(numbers) == 1 else (numbers[0] - k) * numbers[1] / (1 - numbers[1])
            return odds / (k + 1)

        total = top = enclose(chance, {X: arb(int(peak))})
        for direction, end in ((1, last), (-1, first)):
            term, k = top, int(peak)
            while k != end and term > total * 1e-56:
                term = term * rise(k) if direction > 0 else term / rise(k - 1)
                total, k = total + term, k + direction
                if abs(k - int(peak)) > limits.SUMMED_COUNTS:
                    raise BeyondLimits(
                        f"A sum over counts has more than {limits.SUMMED_COUNTS:,} terms that matter.",
                        "Use the normal approximation.",
                    )
        return from_ball(total)
