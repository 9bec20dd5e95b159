"""Where a function of X is positive, zero and negative: by its structure if possible, else by root isolation."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, pairwise
from typing import NamedTuple

import sympy

from derive.errors import BeyondLimits
from derive.formula.algebra import add
from derive.formula.decimals import inexact, to_float
from derive.formula.functions import logarithm
from derive.formula.signs import compare, is_zero, sign
from derive.formula.tidy import expanded, tidy
from derive.formula.tree import Scalar, Value
from derive.problem.model import X
from derive.symbolic.line.isolation import isolate
from derive.symbolic.line.terms import INFINITY, ZERO, Terms, has_symbols, order, powers, remembered, terms_of

_FACTORED_DEGREE = 24
_SWITCHES = (sympy.Rel, sympy.Abs, sympy.Min, sympy.Max)


class Stretch(NamedTuple):
    low: Scalar
    high: Scalar
    sign: int


class Smooth(NamedTuple):
    low: Scalar
    high: Scalar
    formula: Value


@remembered
def signs_on(function: Scalar, low: Scalar = -INFINITY, high: Scalar = INFINITY) -> list[Stretch]:
    """The interval in stretches of one sign. Neighbours may have the same sign, as at a tangent zero."""
    return [each for piece in smooth_pieces(function, low, high) for each in _signs(piece.formula, *piece[:2])]


@remembered
def smooth_pieces(formula: Value, low: Scalar, high: Scalar) -> list[Smooth]:
    """The interval in pieces on which a function has no cases or kinks, or a condition is true or false."""
    switch = _first_switch(formula)
    if switch is None:
        return [Smooth(low, high, formula)]
    if isinstance(switch, sympy.Piecewise):
        settled = list(_cases(switch.args, low, high))
    else:
        first, second = (*switch.args, ZERO)[:2]
        settled = [Smooth(*s[:2], _settled(switch, s.sign)) for s in signs_on(first - second, low, high)]
    return [piece for each in settled for piece in smooth_pieces(formula.xreplace({switch: each.formula}), *each[:2])]


def _first_switch(formula: Value) -> Value:
    """A Piecewise comes before its pieces, which need not have values outside their own; a kink after what is in it."""
    if isinstance(formula, sympy.Piecewise) or not formula.has(X):
        return formula if formula.has(X) else None
    inner = next((found for part in formula.args if (found := _first_switch(part)) is not None), None)
    return formula if inner is None and isinstance(formula, _SWITCHES) else inner


def _cases(cases: Sequence[Value], low: Scalar, high: Scalar) -> Iterator[Smooth]:
    """Which case holds where."""
    pending = [(low, high, 0)]
    while pending:
        left, right, i = pending.pop()
        formula, condition = cases[i].args if i < len(cases) else (ZERO, sympy.true)
        pieces = smooth_pieces(condition, left, right)
        if len(pieces) > 1:
            pending += [(each.low, each.high, i) for each in reversed(pieces)]
        elif pieces[0].formula:
            yield Smooth(left, right, formula)
        else:
            pending.append((left, right, i + 1))


def truth(relation: Value, lead: int) -> Value:
    """Of a comparison whose left side leads its right by this sign."""
    holds = lead != 0 if relation.rel_op == "!=" else "=><"[lead] in relation.rel_op
    return sympy.true if holds else sympy.false


def _settled(switch: Value, lead: int) -> Value:
    """What a switch is where its first argument leads its second by this sign."""
    if switch.is_Relational:
        return truth(switch, lead)
    if isinstance(switch, sympy.Abs):
        return lead * switch.args[0]
    first, second, *rest = switch.args
    return switch.func(first if (lead > 0) == isinstance(switch, sympy.Max) else second, *rest)


def _signs(function: Scalar, low: Scalar, high: Scalar) -> list[Stretch]:
    if not function.has(X):
        return [Stretch(low, high, sign(function))]
    if function.is_Mul:
        return reduce(_multiplied, [_signs(factor, low, high) for factor in function.args])
    if function.is_Pow and function.exp.is_Integer:
        return [each._replace(sign=each.sign ** abs(int(function.exp))) for each in _signs(function.base, low, high)]
    if (polynomial := powers(function)) is not None:
        return _polynomial(polynomial, low, high)
    if any(_is_divisor(each) for each in function.atoms(sympy.Pow)):
        numerator, denominator = function.as_numer_denom()
        if denominator.has(X):
            return _multiplied(_signs(numerator, low, high), _signs(denominator, low, high))
    terms = terms_of(function)
    if len(terms) > 1:
        return _two_terms(terms, low, high) if len(terms) == 2 else _many_terms(terms, low, high)
    if ZERO not in terms:
        return _signs(next(iter(terms.values()), ZERO), low, high)
    numerator, denominator = terms[ZERO].as_numer_denom()
    if denominator.has(X):
        return _multiplied(_signs(numerator, low, high), _signs(denominator, low, high))
    return _in_logarithm(terms[ZERO], low, high) or _numerically(terms, low, high)


def _is_divisor(power: Scalar) -> bool:
    return bool(power.exp.is_Integer and power.exp < 0 and power.base.is_Add and power.base.has(X))


def overlaps(left: Sequence[Value], right: Sequence[Value]) -> Iterator[tuple[Scalar, Scalar, Value, Value]]:
    """Two divisions of one interval into (low, high, value), laid over each other."""
    i, j, low = 0, 0, left[0][0]
    while i < len(left) and j < len(right):
        lead = order(left[i][1], right[j][1])
        high = right[j][1] if lead > 0 or (lead == 0 and left[i][1].has(sympy.Float)) else left[i][1]
        yield low, high, left[i][2], right[j][2]
        i, j, low = i + (lead <= 0), j + (lead >= 0), high


def _multiplied(left: list[Stretch], right: list[Stretch]) -> list[Stretch]:
    return [Stretch(low, high, a * b) for low, high, a, b in overlaps(left, right)]


def _clipped(roots: Sequence[Scalar], signs: Sequence[int], low: Scalar, high: Scalar) -> list[Stretch]:
    """From ascending roots on the whole line, and the signs around them."""
    first = sum(order(root, low) <= 0 for root in roots)
    inside = [root for root in roots[first:] if order(root, high) < 0]
    return [Stretch(*ends, s) for ends, s in zip(pairwise([low, *inside, high]), signs[first:], strict=False)]


def _polynomial(polynomial: dict[int, Scalar], low: Scalar, high: Scalar) -> list[Stretch]:
    degree = max(polynomial, default=0)
    leading = sign(polynomial.get(degree, ZERO))
    if degree == 0:
        return [Stretch(low, high, leading)]
    function = sympy.Add(*[factor * X**n for n, factor in polynomial.items()])
    if (lowest := min(polynomial)) > 0:
        at_zero = _clipped([ZERO], [(-1) ** lowest, 1], low, high)
        return _multiplied(at_zero, _polynomial({n - lowest: c for n, c in polynomial.items()}, low, high))
    if degree == 1:
        return _clipped([_simplest(tidy(expanded(-polynomial[0] / polynomial[1])))], [-leading, leading], low, high)
    if (degree > 2 or has_symbols(function)) and degree <= _FACTORED_DEGREE and _is_algebraic(function):
        factors = sympy.Mul.make_args(sympy.factor(function))
        if sum(each.has(X) for each in factors) > 1 or any(each.is_Pow and each.has(X) for each in factors):
            return reduce(_multiplied, [_signs(each, low, high) for each in factors])
    if degree == 2:
        roots = quadratic_roots(*(polynomial.get(n, ZERO) for n in (2, 1, 0)))
        return _clipped(roots, [leading, -leading if len(roots) == 2 else leading, leading], low, high)
    step = math.gcd(*polynomial)
    if degree <= 2 * step:
        return _composed({n // step: c for n, c in polynomial.items()}, X**step, low, high)
    return _numerically({ZERO: function}, low, high)


def _simplest(root: Scalar) -> Scalar:
    """A quotient of logarithms can be a fraction in disguise, as ln 8 / ln 4 is."""
    if not (root.is_number and root.has(sympy.log)) or abs(to_float(root)) > 1e15:
        return root
    fraction = sympy.Rational(to_float(root)).limit_denominator(1000)
    return fraction if compare(root, fraction) == 0 else root


def _is_algebraic(function: Scalar) -> bool:
    return not function.has(sympy.Float, sympy.Function)


@remembered
def quadratic_roots(a: Scalar, b: Scalar, c: Scalar) -> list[Scalar]:
    """The real ones, ascending."""
    centre = tidy(-b / (2 * a))
    square = tidy(add([centre**2, -c / a]))
    count = sign(square) + 1
    if count < 2:
        return [centre] * count
    if square.has(sympy.Float) and square.is_number:  # the root nearer to zero would lose its digits
        far = inexact(centre + (sign(centre) or 1) * sympy.sqrt(square))
        return sorted([far, inexact(c / (a * far))])
    roots = [centre + side * sympy.sqrt(square) for side in (-1, 1)]
    return roots if has_symbols(square) else [tidy(root) for root in roots]


def _composed(polynomial: dict[int, Scalar], inner: Scalar, low: Scalar, high: Scalar) -> list[Stretch]:
    """A polynomial in a power, an exponential or a logarithm."""
    outer = _polynomial(polynomial, ZERO if isinstance(inner, sympy.exp) else -INFINITY, INFINITY)
    found = [Stretch(low, high, outer[-1].sign)]
    for below, above in pairwise(outer):
        if below.sign != above.sign:
            found = _multiplied(found, _exceeding(inner, below.high, low, high))
    return found


def _exceeding(inner: Scalar, level: Scalar, low: Scalar, high: Scalar) -> list[Stretch]:
    """The signs of inner - level."""
    if isinstance(inner, sympy.exp):
        return _signs(inner.args[0] - logarithm(level), low, high)
    if isinstance(inner, sympy.log):
        return _signs(inner.args[0] - tidy(sympy.exp(level)), low, high)
    side = sign(level)
    root = tidy((side * level) ** (1 / inner.exp))
    if inner.exp.is_odd:
        return _clipped([side * root], [-1, 1], low, high)
    return _clipped([-root, root], [1, -1, 1], low, high) if side > 0 else [Stretch(low, high, 1)]


def _in_logarithm(function: Scalar, low: Scalar, high: Scalar) -> list[Stretch] | None:
    logs = [each for each in function.atoms(sympy.log) if each.has(X)]
    unknown = sympy.Dummy()
    if len(logs) != 1 or (replaced := function.xreplace({logs[0]: unknown})).has(X):
        return None
    polynomial = powers(replaced.xreplace({unknown: X}))
    return None if polynomial is None else _composed(polynomial, logs[0], low, high)


def _two_terms(terms: Terms, low: Scalar, high: Scalar) -> list[Stretch]:
    """Where the two terms pull against each other, their logarithms are compared."""
    (one, f), (two, g) = terms.items()
    found = []
    for left, right, first, second in overlaps(_signs(f, low, high), _signs(g, low, high)):
        if first * second >= 0:
            found.append(Stretch(left, right, first or second))
            continue
        constant, quotient = (sympy.cancel(-f / g) if f.has(X) and g.has(X) else -f / g).as_independent(X, as_Add=False)
        base, power = quotient.as_base_exp()
        if base == X and order(left, ZERO) >= 0:
            log_quotient = logarithm(constant) + power * sympy.log(X)
        else:
            log_quotient = logarithm(constant * quotient)
        lead = _signs(one - two + log_quotient, left, right) if _has_closed_roots(one - two + log_quotient) else None
        found += [s._replace(sign=first * s.sign) for s in lead] if lead else _numerically(terms, left, right)
    return found


def _has_closed_roots(function: Scalar) -> bool:
    logs = {each: sympy.Dummy() for each in function.atoms(sympy.log) if each.has(X)}
    return bool(function.is_polynomial(X) or (len(logs) == 1 and not function.xreplace(logs).has(X)))


def _many_terms(terms: Terms, low: Scalar, high: Scalar) -> list[Stretch]:
    """Exponents in equal steps, as equal variances give them, make a polynomial in one exponential."""
    if not any(factor.has(X) for factor in terms.values()):
        if len(signs := {sign(factor) for factor in terms.values()} - {0}) < 2:
            return [Stretch(low, high, sum(signs))]
        for outer, other in combinations(terms, 2) if len(terms) == 3 else ():
            (middle,) = terms.keys() - {outer, other}
            if is_zero(expanded(outer + other - 2 * middle)):
                polynomial = {0: terms[outer], 1: terms[middle], 2: terms[other]}
                return _composed(polynomial, sympy.exp(middle - outer, evaluate=False), low, high)
    return _numerically(terms, low, high)


def _numerically(terms: Terms, low: Scalar, high: Scalar) -> list[Stretch]:
    if has_symbols(low, high, *terms, *terms.values()):
        raise BeyondLimits(
            "An equation for the cuts has no closed form, so it cannot be solved while it holds symbols.",
            "Put numbers in with `set`, or ask for `boundary`.",
        )
    roots, signs = isolate(terms, low, high)
    return [Stretch(*ends, s) for ends, s in zip(pairwise([low, *roots, high]), signs, strict=True)]
