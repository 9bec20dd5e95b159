"""SymPy expressions as numbers: a fold over the expression, at many points at once."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np
import sympy
from flint import arb, ctx

from derive.formula.tree import Value
from derive.numeric.balls import INFINITY, ONE, UNDEFINED, Ball, Balls, array, each, log, power, quotient, sign

# An inexact value went through several roundings, so its last digits are not held against it.
_UNTRUSTED_SHARE = 0.2

_choose = each(lambda condition, value, otherwise: value if condition else otherwise, 3)


def _relation(*allowed: int) -> Any:
    def holds(left: Any, right: Any) -> bool:
        if isinstance(left, str) or isinstance(right, str):
            return (0 if left == right else 1) in allowed
        return (1 if left > right else -1 if left < right else 0) in allowed

    return each(holds, 2)


def _all_of(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: reduce(function, arguments)


def _piecewise(*pairs: tuple[Any, Any]) -> Any:
    return reduce(lambda rest, pair: _choose(pair[1], pair[0], rest), reversed(pairs), UNDEFINED)


_FUNCTIONS: dict[type, Any] = {
    sympy.Add: _all_of(operator.add),
    sympy.Mul: _all_of(operator.mul),
    sympy.Pow: each(power, 2),
    sympy.log: log,
    sympy.Abs: abs,
    sympy.sign: each(lambda x: arb(sign(x))),
    sympy.Min: _all_of(each(arb.min, 2)),
    sympy.Max: _all_of(each(arb.max, 2)),
    sympy.factorial: each(lambda n: (n + 1).gamma()),
    sympy.binomial: each(lambda n, k: (n + 1).gamma() * (k + 1).rgamma() * (n - k + 1).rgamma(), 2),
    sympy.lowergamma: each(lambda s, x: x.gamma_lower(s), 2),
    sympy.uppergamma: each(lambda s, x: x.gamma_upper(s), 2),
    sympy.loggamma: each(arb.lgamma),
    sympy.ceiling: each(arb.ceil),
    sympy.LambertW: lambda x, branch=0: each(lambda y: y.lambertw(int(branch != 0)))(x),
    sympy.Piecewise: _piecewise,
    sympy.functions.elementary.piecewise.ExprCondPair: lambda value, condition: (value, condition),
    sympy.And: _all_of(np.logical_and),
    sympy.Or: _all_of(np.logical_or),
    sympy.Not: np.logical_not,
    sympy.Eq: _relation(0),
    sympy.Ne: _relation(-1, 1),
    sympy.Lt: _relation(-1),
    sympy.Le: _relation(-1, 0),
    sympy.Gt: _relation(1),
    sympy.Ge: _relation(0, 1),
} | {
    getattr(sympy, name): each(getattr(arb, name))
    for name in "exp erf erfc erfinv erfcinv gamma floor sin cos tan asin acos atan sinh cosh tanh".split()  # noqa: SIM905
}

_CONSTANTS: dict[Value, Callable[[], Any]] = {
    sympy.pi: arb.pi,
    sympy.E: arb.const_e,
    sympy.oo: lambda: INFINITY,
    -sympy.oo: lambda: -INFINITY,
    sympy.zoo: lambda: UNDEFINED,
    sympy.nan: lambda: UNDEFINED,
    sympy.true: lambda: True,
    sympy.false: lambda: False,
}


def fold(expression: Value, values: Mapping[sympy.Symbol, Any]) -> Any:
    """A ball or truth value; an array of them where a symbol stands for an array."""
    if expression.is_Rational:
        return arb(expression.p) if expression.q == 1 else arb(expression.p) / expression.q
    if expression.is_Symbol:
        value = values.get(expression, expression.name)  # any other symbol names a category
        return fold(value, {}) if isinstance(value, sympy.Basic) else value
    if expression.is_Float:
        negative, mantissa, exponent, _ = expression._mpf_
        trusted = int(expression._prec * (1 - _UNTRUSTED_SHARE))
        return arb((int(-mantissa if negative else mantissa), int(exponent))) * arb(1, (1, -trusted))
    if expression.is_Pow and expression.exp.is_Integer:
        return _whole_power(fold(expression.base, values), expression.exp.p)
    if function := _FUNCTIONS.get(type(expression)):
        return function(*[fold(argument, values) for argument in expression.args])
    if constant := _CONSTANTS.get(expression):
        return constant()
    return _by_sympy(expression, values)


def _whole_power(base: Any, exponent: int) -> Any:
    """By squaring, since the general power of a ball around zero is undefined."""
    if exponent < 0:
        return quotient(ONE, _whole_power(base, -exponent))
    if exponent < 2:
        return base if exponent else ONE
    half = _whole_power(base * base, exponent // 2)
    return half * base if exponent % 2 else half


def _by_sympy(expression: Value, values: Mapping[sympy.Symbol, Any]) -> Any:
    """Rare functions, such as the root of a polynomial, are left to SymPy's own decimals."""
    symbols = [symbol for symbol in expression.free_symbols if symbol in values]

    def at(*point: Ball) -> Ball:
        numbers = [sympy.Float(x.mid().str(60, radius=False), 60) for x in point]
        value = expression.xreplace(dict(zip(symbols, numbers, strict=True))).evalf(50, chop=True)
        return fold(value, {}) if value.is_Number else UNDEFINED

    return each(at, len(symbols))(*[fold(symbol, values) for symbol in symbols]) if symbols else at()


class Reader:
    """Reads givens and claims, with a number in place of each free symbol."""

    def __init__(self, settings: Mapping[sympy.Symbol, Value]) -> None:
        self.settings = settings

    def number(self, expression: Value) -> Ball:
        value = fold(expression, self.settings)
        if value.rel_accuracy_bits() > 64:
            return value
        with ctx.workprec(16 * ctx.prec):  # it cancels, as 1 - erf(30) does
            return fold(expression, self.settings)

    def numbers(self, value: Value) -> Any:
        """A scalar as a ball; a vector or matrix as an array."""
        if isinstance(value, tuple):
            return array([self.numbers(entry) for entry in value])
        return self.number(value)

    def function(self, expression: Value, variables: tuple[sympy.Symbol, ...], points: Balls) -> Balls:
        """The values at points, which have one row each and one column a variable."""
        values = fold(expression, {**self.settings, **dict(zip(variables, points.T, strict=True))})
        return values if isinstance(values, np.ndarray) else np.full(len(points), values)
