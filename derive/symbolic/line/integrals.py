"""Integrals of a smooth function of X: by the rules that a student knows, else by Arb's quadrature."""

from collections.abc import Callable

import sympy
from flint import ctx

from derive.errors import BeyondLimits
from derive.formula.decimals import PRECISION, Undefined, enclose, from_ball
from derive.formula.signs import is_zero, sign
from derive.formula.tidy import coefficients, expanded, tidy
from derive.formula.tree import Scalar
from derive.problem.model import X
from derive.symbolic.line.quadrature import DIVERGES, quadrature
from derive.symbolic.line.terms import (
    INFINITY,
    ONE,
    ZERO,
    has_symbols,
    order,
    powers,
    remembered,
    split_logarithms,
    terms_of,
)

_BY_PARTS = 24  # the highest power of x that is integrated by parts


@remembered
def integral(function: Scalar, low: Scalar, high: Scalar) -> Scalar:
    """Exact, or a Float that is right to its last digits however small it is. Raises Undefined if it diverges."""
    primitive = antiderivative(function, low)
    if primitive is not None:
        # Inexact ends stay symbols until the end, so that nothing cancels in 50 digits.
        held = {end: sympy.Dummy(real=True) for end in (low, high) if end.has(sympy.Float) and end.is_number}
        value = at_end(primitive, held.get(high, high)) - at_end(primitive, held.get(low, low))
        if not value.has(sympy.nan, sympy.AccumBounds):
            if value.has(INFINITY, -INFINITY, sympy.zoo):
                raise Undefined(DIVERGES)
            return _released(value, {dummy: end for end, dummy in held.items()})
    if (beta := _beta(function, low, high)) is not None:
        return beta
    if has_symbols(function, low, high):
        raise BeyondLimits(
            f"The integral of {function} has no closed form that derive knows, so it cannot hold symbols.",
            "Put numbers in with `set`.",
        )
    return quadrature(function, low, high)


def _released(value: Scalar, held: dict[Scalar, Scalar]) -> Scalar:
    if not held or value.free_symbols - held.keys() or not value.free_symbols:
        return tidy(value.xreplace(held))
    for precision in (2 * PRECISION, 16 * PRECISION):
        with ctx.workprec(precision):
            found = enclose(value, {dummy: enclose(end) for dummy, end in held.items()})
        if found.rel_accuracy_bits() > 170:
            break
    return from_ball(found)


def at_end(function: Scalar, end: Scalar) -> Scalar:
    """The value at a point, or the limit there; nan where this cannot tell."""
    if not function.has(X) or function == X:
        return end if function == X else function
    if end.is_infinite and (polynomial := powers(function)):
        degree = max(polynomial)
        return sign(polynomial[degree]) * end**degree
    if function.is_Pow and not function.base.has(X):
        return at_end(sympy.exp(function.exp * sympy.log(function.base), evaluate=False), end)
    parts = [at_end(argument, end) for argument in function.args]
    if function.is_Mul:
        if any(isinstance(f, sympy.exp) and p == 0 for f, p in zip(function.args, parts, strict=True)):
            return ZERO  # an exponential falls faster than a power grows
        if any(part in (INFINITY, -INFINITY) for part in parts) and not sympy.Tuple(*parts).has(sympy.nan):
            return sympy.prod(map(sign, parts)) * INFINITY
    if function.is_Pow and parts[0] in (ZERO, INFINITY):
        return ZERO if (sign(parts[1]) > 0) == (parts[0] == 0) else INFINITY
    if isinstance(function, sympy.uppergamma):
        if parts[1] in (ZERO, INFINITY):
            return sympy.gamma(parts[0]) if parts[1] == 0 else ZERO
        return sympy.uppergamma(*parts, evaluate=False)
    return -INFINITY if isinstance(function, sympy.log) and parts[0] == 0 else function.func(*parts)


def antiderivative(function: Scalar, low: Scalar) -> Scalar | None:
    """One that holds from `low` on, or None where no rule applies."""
    found = _antiderivative(function)
    if found is None:
        return None
    # The incomplete gamma function of x⁴ cannot tell x from -x.
    bases = [each.args[1].as_independent(X)[1].as_base_exp()[0] for each in found.atoms(sympy.uppergamma)]
    return None if X in bases and order(low, ZERO) < 0 else found


@remembered
def _antiderivative(function: Scalar) -> Scalar | None:
    parts = [_of_term(factor, exponent) for exponent, factor in terms_of(function).items()]
    return _by_chain_rule(function) or _in_logarithm(function) if None in parts else sympy.Add(*parts)


def _by_chain_rule(function: Scalar) -> Scalar | None:
    """∫ c · g' · gⁿ, as for the logistic density."""
    for factor in sympy.Mul.make_args(function):
        inner, n = factor.as_base_exp()
        if inner.is_Add and inner.has(X) and not n.has(X) and not is_zero(n + 1):
            constant = tidy(sympy.factor_terms(function / factor) / sympy.factor_terms(inner.diff(X)))
            if not constant.has(X):
                return constant * inner ** (n + 1) / (n + 1)
    return None


def _in_logarithm(function: Scalar) -> Scalar | None:
    """By the substitution u = ln x, as for the log-normal density."""
    if not any(each.exp.has(sympy.log(X)) for each in function.atoms(sympy.exp)):
        return None
    found = _antiderivative(function.xreplace({sympy.log(X): X, X: sympy.exp(X)}) * sympy.exp(X))
    return None if found is None else found.xreplace({X: sympy.log(X)})


def _beta(function: Scalar, low: Scalar, high: Scalar) -> Scalar | None:
    """Euler's integral of xᵃ (1 - x)ᵇ."""
    constant, rest = function.as_independent(X, as_Add=False)
    exponents = rest.as_powers_dict()
    if (low, high) != (0, 1) or exponents.keys() != {X, 1 - X} or any(n.has(X) for n in exponents.values()):
        return None
    a, b = (n + 1 for n in exponents.values())
    if sign(a) <= 0 or sign(b) <= 0:
        raise Undefined(DIVERGES)
    return constant * sympy.gamma(a) * sympy.gamma(b) / sympy.gamma(a + b)


def _of_term(factor: Scalar, exponent: Scalar) -> Scalar | None:
    if exponent == 0:
        return _elementary(factor)
    polynomial, level = powers(factor), powers(exponent)
    if polynomial is not None and level is not None and max(polynomial, default=0) <= _BY_PARTS:
        if max(level, default=0) == 0:
            return _elementary(factor)
        if max(level) == 1:
            return _by_parts(expanded(factor), sympy.exp(exponent), lambda wave: wave / level[1])
        if max(level) == 2 and sign(level[2]) < 0:
            return _gaussian(polynomial, -level[2], level.get(1, ZERO))
    rest, logs = split_logarithms(exponent)
    if len(logs) > 1:
        return None
    base, power = next(iter(logs.items()), (X, ZERO))
    return _of_powers(factor, base, power, rest)


def _by_parts(polynomial: Scalar, wave: Scalar, integrate: Callable[[Scalar], Scalar]) -> Scalar:
    """∫ p w = p W - p' W₂ + ..., for a w that is easy to integrate again and again."""
    found = ZERO
    while polynomial != 0:
        wave = integrate(wave)
        found, polynomial = found + polynomial * wave, -polynomial.diff(X)
    return found


def _gaussian(polynomial: dict[int, Scalar], a: Scalar, b: Scalar) -> Scalar:
    """∫ p(x) exp(-ax² + bx): each power is lowered by parts, until a multiple of erfc is left."""
    rest, outside = dict(polynomial), ZERO
    for n in range(max(polynomial, default=0), 0, -1):
        factor = rest.pop(n, ZERO) / (2 * a)
        outside -= factor * X ** (n - 1)
        rest[n - 1] = rest.get(n - 1, ZERO) + factor * b
        rest[n - 2] = rest.get(n - 2, ZERO) + factor * (n - 1)
    area = rest.get(0, ZERO) * sympy.sqrt(sympy.pi) / sympy.sqrt(a) * sympy.exp(b**2 / (4 * a))
    bell = sympy.exp(-a * X**2 + b * X)
    return outside * bell - area / 2 * sympy.erfc(expanded(sympy.sqrt(a) * (X - b / (2 * a))))


def _of_powers(factor: Scalar, base: Scalar, power: Scalar, exponent: Scalar) -> Scalar | None:
    """∫ factor · uᵖ · exp(-c uʳ), where u is linear in x and the factor is a sum of powers of it."""
    line = powers(base)
    if line is None or max(line, default=0) != 1:
        return None
    shift = {X: (X - line.get(0, ZERO)) / line[1]}
    constant, falling = expanded(exponent.xreplace(shift)).as_independent(X, as_Add=True)
    rate, carrier = falling.as_independent(X, as_Add=False)
    inner, r = carrier.as_base_exp()
    if falling != 0 and (inner != X or r.has(X) or sign(rate) > 0):
        return None
    found = ZERO
    for monomial, c in coefficients(expanded(factor.xreplace(shift))).items():
        own, n = (X, ZERO) if monomial == 1 else monomial.as_base_exp()
        s = n + power + 1
        if own != X or (falling != 0 and sign(s / r) <= 0):
            return None
        if falling == 0:
            found += c * (sympy.log(abs(base)) if is_zero(s) else base**s / s)
        elif is_zero(s - r):
            found += c * sympy.exp(rate * base**r) / (rate * r)
        else:
            found -= c * sympy.uppergamma(s / r, -rate * base**r, evaluate=False) / (r * (-rate) ** (s / r))
    return found * sympy.exp(constant) / line[1]


def _elementary(function: Scalar) -> Scalar | None:
    if (polynomial := powers(function)) is not None:
        return sympy.Add(*[c * X ** (n + 1) / (n + 1) for n, c in polynomial.items()])
    constant, rest = function.as_independent(X, as_Add=False)
    if rest.is_Add:
        parts = [_elementary(term) for term in rest.args]
        return None if None in parts else constant * sympy.Add(*parts)
    found = _fraction(rest) if rest.is_rational_function(X) else _wave(rest)
    return None if found is None else constant * found


def _wave(function: Scalar) -> Scalar | None:
    """A polynomial times the sine or cosine of a linear function."""
    for wave in function.atoms(sympy.sin, sympy.cos):
        angle, polynomial = wave.args[0], function / wave
        if not (slope := angle.diff(X)).has(X) and slope != 0 and polynomial.is_polynomial(X):
            return _by_parts(polynomial, wave, lambda w, slope=slope: -w.diff(X) / slope**2)  # type: ignore[misc]
    return None


def _fraction(function: Scalar) -> Scalar | None:
    """A polynomial over the power of a linear one, or over a quadratic with no real root."""
    numerator, denominator = function.as_numer_denom()
    constant, below = denominator.as_independent(X, as_Add=False)
    base, power = below.as_base_exp()
    polynomial = powers(base) or {0: ONE}
    if max(polynomial) == 1:
        return _of_powers(numerator / constant, base, -power, ZERO)
    a, b, c = (polynomial.get(n, ZERO) for n in (2, 1, 0))
    if max(polynomial) != 2 or power != 1 or sign(gap := tidy(4 * a * c - b**2)) <= 0:
        return None
    whole, remainder = sympy.div(numerator / constant, base, X)
    p, q, root = remainder.coeff(X, 1), remainder.coeff(X, 0), sympy.sqrt(gap)
    angle = (2 * q - p * b / a) / root * sympy.atan(tidy((2 * a * X + b) / root))
    return _elementary(whole) + p / (2 * a) * sympy.log(sign(a) * base) + angle
