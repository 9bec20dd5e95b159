"""Products of numbers of the form q · r · e^a, with q and a rational: every normal density at a point.

SymPy's general product asks each new factor many questions, and is most of the cost of a variant.
These build the very same expressions directly.
"""

import math
from functools import cmp_to_key, lru_cache

import sympy

from derive.formula.tree import Scalar

_ONE, _ZERO = sympy.S.One, sympy.S.Zero
_CANONICAL = cmp_to_key(sympy.Basic.compare)

Roots = tuple[Scalar, ...]  # π, and powers of π and of whole numbers
Monomial = tuple[Scalar, Roots, Scalar]  # q, r, a


def split(value: Scalar) -> Monomial | None:
    """None if the value has another form."""
    factor, roots, exponent = _ONE, [], _ZERO
    for each in value.args if value.is_Mul else (value,):
        if each.is_Rational:
            factor = each
        elif each is sympy.E:
            exponent = _ONE
        elif type(each) is sympy.exp and each.args[0].is_Rational:
            exponent = each.args[0]
        elif each is sympy.pi or (each.is_Pow and each.exp.is_Rational and _is_radicand(each.base)):
            roots.append(each)
        else:
            return None
    return factor, tuple(roots), exponent


def _is_radicand(base: Scalar) -> bool:
    return base is sympy.pi or bool(base.is_Integer and base.p > 0)


def product(left: Monomial, right: Monomial, power: int = 1) -> Scalar:
    """left · right, or with power -1 left / right."""
    extra, roots = _merged(left[1], right[1], power)
    a, b, u, v = left[0], right[0], left[2], right[2]
    above, below = (b.p, b.q) if power == 1 else (b.q, b.p)
    factor = fraction(a.p * above * extra.p, a.q * below * extra.q)
    if factor is _ZERO:
        return _ZERO
    exponent = fraction(u.p * v.q + power * v.p * u.q, u.q * v.q)
    factors = _ordered(roots, exponent)
    return sympy.Mul._from_args(factors if factor is _ONE else (factor, *factors), is_commutative=True)


@lru_cache(maxsize=4096)
def fraction(numerator: int, denominator: int) -> Scalar:
    """A quotient of whole numbers, without the checks that make SymPy's own arithmetic slow."""
    common = math.gcd(numerator, denominator) * (1 if denominator > 0 else -1)
    return sympy.Rational.from_coprime_ints(numerator // common, denominator // common)


@lru_cache(maxsize=4096)
def _ordered(roots: Roots, exponent: Scalar) -> Roots:
    return roots if exponent is _ZERO else tuple(sorted((*roots, exponential(exponent)), key=_CANONICAL))


@lru_cache(maxsize=4096)
def _merged(left: Roots, right: Roots, power: int) -> tuple[Scalar, Roots]:
    factor, rest = sympy.Mul(*left, *[root**power for root in right]).as_coeff_mul()
    return factor, rest


def exponential(exponent: Scalar) -> Scalar:
    """e to a rational power."""
    return sympy.exp(exponent, evaluate=exponent is _ZERO or exponent is _ONE)
