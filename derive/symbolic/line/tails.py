"""How far out a sum of terms can change its sign: beyond that, one term provably outweighs the others."""

import math
from functools import reduce
from typing import NamedTuple

import sympy
from flint import arb

from derive.formula.decimals import enclose
from derive.formula.tree import Scalar
from derive.problem.model import X
from derive.symbolic.line.terms import Terms, split_logarithms

_UNKNOWN = arb("nan")
_BOUNDED = (sympy.sin, sympy.cos, sympy.atan, sympy.erf, sympy.erfc)
_STARTS = [arb(2) ** n for n in (*range(24), *range(24, 100, 4), 128, 256, 512, 1024)]
HORIZON = arb(2) ** 100  # where the search ends for functions such as exp(-ln²x), which have no such proof


class Growth(NamedTuple):
    """For every t from some start on, a function lies in t^degree · size."""

    degree: Scalar
    size: arb


def reach(terms: Terms, x: Growth) -> arb:
    """A t from which on the sign stays the same along x = ±t, or x = ±1/t."""
    for start in _STARTS:
        if any(_outweighs(terms, exponent, x, start) for exponent in terms):
            return start
    return HORIZON


def _outweighs(terms: Terms, exponent: Scalar, x: Growth, start: arb) -> bool:
    own = _growth(terms[exponent], x, start)
    if not own.size.is_finite() or own.size.contains(0):
        return False
    against = arb(0)
    for other, factor in terms.items():
        rival = _growth(factor, x, start)
        if other != exponent and not rival.size * own.size > 0:
            quotient = Growth(rival.degree - own.degree, rival.size / own.size)
            against += _largest(quotient, other - exponent, x, start)
            if not against < 1:
                return False
    return True


def _largest(factor: Growth, exponent: Scalar, x: Growth, start: arb) -> arb:
    """A bound on |factor · exp(exponent)| from the start on."""
    rest, logs = split_logarithms(exponent)
    degree, size = reduce(_times, [_growth(g**power, x, start) for g, power in logs.items()], factor)
    inner = _growth(rest, x, start)
    at_start = size.abs_upper() * start ** enclose(degree)
    if inner.degree <= 0:
        return at_start * inner.size.union(0).upper().exp() if degree <= 0 else _UNKNOWN
    fall = inner.size.upper() * start ** enclose(inner.degree)
    decreasing = fall < 0 and enclose(degree) + enclose(inner.degree) * fall < 0
    return at_start * fall.exp() if decreasing else _UNKNOWN


def _times(left: Growth, right: Growth) -> Growth:
    return Growth(left.degree + right.degree, left.size * right.size)


def _growth(function: Scalar, x: Growth, start: arb) -> Growth:
    if not function.has(X):
        return Growth(sympy.S.Zero, enclose(function))
    if function == X:
        return x
    if isinstance(function, _BOUNDED):
        return Growth(sympy.S.Zero, arb(0, 2))
    parts = [_growth(argument, x, start) for argument in function.args]
    if function.is_Mul:
        return reduce(_times, parts)
    if function.is_Add:
        top = max(part.degree for part in parts)
        return Growth(top, sum(part.size * _share(part.degree - top, start) for part in parts))
    if function.is_Pow and not function.exp.has(X):
        return Growth(parts[0].degree * function.exp, parts[0].size ** enclose(function.exp))
    if isinstance(function, sympy.log):  # ln t is between 0 and 2√t/e
        degree, size = parts[0]
        return Growth(sympy.S.Half, enclose(degree) * arb(0).union(2 / math.e) + size.log().union(0))
    return Growth(sympy.S.Zero, _UNKNOWN)


def _share(degree: Scalar, start: arb) -> arb:
    """The range of t^degree, for a degree of at most zero."""
    return arb(1) if degree == 0 else (start ** enclose(degree)).union(0)
