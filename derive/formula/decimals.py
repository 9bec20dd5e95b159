"""Decimals of exact values, through Arb balls: certified, and many times faster than SymPy's evalf."""

import math
from collections.abc import Callable, Mapping
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache

import sympy
from flint import arb, ctx, fmpq

from derive.formula.tree import Scalar, Value

DIGITS = 50  # that a value without a closed form carries
PRECISION = 256  # bits that are enough for DIGITS, unless terms cancel
_ACCURACY = 170
_PRECISIONS = (PRECISION, 2048, 8192)


class Undefined(ArithmeticError):
    """A formula has no real value: 0/0, the root of a negative number, sizes that do not fit."""


_CONSTANTS: dict[Scalar, Callable[[], arb]] = {
    sympy.pi: arb.pi,
    sympy.E: arb.const_e,
    sympy.oo: arb.pos_inf,
    -sympy.oo: arb.neg_inf,
}
_SPECIAL = ("exp", "log", "erf", "erfc", "erfcinv", "erfinv", "gamma", "floor")
_CIRCULAR = ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh")
_FUNCTIONS: dict[type, Callable[..., arb]] = {
    sympy.Add: lambda *terms: sum(terms[1:], terms[0]),
    sympy.Mul: lambda *factors: math.prod(factors[1:], start=factors[0]),
    sympy.Abs: abs,
    sympy.Min: lambda *entries: min(entries, key=arb.mid),
    sympy.Max: lambda *entries: max(entries, key=arb.mid),
    sympy.factorial: lambda n: (n + 1).gamma(),
    sympy.binomial: lambda n, k: (n + 1).gamma() * (k + 1).rgamma() * (n - k + 1).rgamma(),
    sympy.lowergamma: lambda s, z: z.gamma_lower(s),
    sympy.uppergamma: lambda s, z: z.gamma_upper(s),
    sympy.loggamma: arb.lgamma,
} | {getattr(sympy, name): getattr(arb, name) for name in _SPECIAL + _CIRCULAR}


def is_infinite(value: Value) -> bool:
    """SymPy's own `is_infinite` reasons about every subexpression, at a millisecond a time."""
    return value is sympy.oo or value is sympy.S.NegativeInfinity


def enclose(value: Scalar, at: Mapping[Scalar, arb] | None = None) -> arb:
    """A ball around a value at Arb's current precision, with balls put in for its symbols."""
    if value.is_Rational:
        return arb(fmpq(value.p, value.q))
    if value.is_Float:
        negative, mantissa, exponent, _ = value._mpf_
        return arb((-int(mantissa) if negative else int(mantissa), int(exponent)))
    if value.is_Pow:
        return _power(enclose(value.base, at), value.exp, at)
    if rule := _FUNCTIONS.get(type(value)):
        return rule(*[enclose(argument, at) for argument in value.args])
    if at and value in at:
        return at[value]
    if value in _CONSTANTS:
        return _CONSTANTS[value]()
    raise Undefined(f"{value} is not a real number")


def _power(base: arb, exponent: Scalar, at: Mapping[Scalar, arb] | None) -> arb:
    if exponent.is_Integer:
        return base * base if exponent == 2 else base**exponent.p
    return base ** enclose(exponent, at)


@lru_cache(maxsize=4096)
def ball(value: Scalar) -> arb:
    """A ball with DIGITS right digits; for a value that is zero in disguise, a tiny one around zero."""
    for precision in _PRECISIONS:
        with ctx.workprec(precision):
            found = enclose(value)
        if found.is_exact() or found.rel_accuracy_bits() >= _ACCURACY:
            break
    if found.is_nan() or not (found.is_finite() or found.is_exact()):
        raise Undefined(f"{value} is not a real number")
    return found


def to_float(value: Scalar) -> float:
    if value.is_Rational and value.p.bit_length() < 1000:
        return float(value.p / value.q)
    found = ball(value)
    return 0.0 if found.contains(0) else float(found)


def from_ball(found: arb) -> Scalar:
    """The middle of a ball, as a value that has no closed form."""
    if not found.is_finite():
        raise Undefined("not a finite number")
    if found.contains(0):
        return sympy.S.Zero
    mantissa, exponent = found.mid().man_exp()
    return sympy.Float((int(mantissa < 0), abs(int(mantissa)), int(exponent), mantissa.bit_length()), DIGITS)


def inexact(value: Scalar) -> Scalar:
    """Give up a number's closed form."""
    return value if value.is_Float or is_infinite(value) else from_ball(ball(value))


@cache
def _context(digits: int) -> Context:
    return Context(prec=digits, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)


@lru_cache(maxsize=4096)
def _long_decimal(value: Scalar) -> Decimal:
    if value.is_Rational:
        return _context(DIGITS).divide(Decimal(value.p), Decimal(value.q))
    found = ball(value)
    # Fewer digits than are carried, so that 0.125 computed inexactly still rounds as 0.125 does.
    return Decimal(0) if found.contains(0) else Decimal(found.mid().str(35, radius=False))


def to_decimal(value: Scalar, digits: int) -> Decimal:
    """A finite number rounded half up to significant digits, as a calculator does, trailing zeros kept."""
    context = _context(digits)
    rounded = context.plus(_long_decimal(value))
    if not rounded:
        return Decimal(0)
    return context.quantize(rounded, Decimal((0, (1,), rounded.adjusted() - digits + 1)))
