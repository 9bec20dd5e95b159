"""A derived function on arrays of points. Exponents are kept apart, so that no tail underflows."""

import math
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
import sympy
from numpy.typing import NDArray

from derive.errors import BeyondLimits
from derive.formula.decimals import ball, to_float
from derive.formula.tree import Scalar, Value
from derive.render.figures.geometry import Floats

At = Mapping[Scalar, NDArray[Any]]  # the values of each feature: numbers, or words


class Scaled(NamedTuple):
    """factor · exp(exponent). Each is a number or an array."""

    factor: Any
    exponent: Any = 0.0

    @property
    def is_plain(self) -> bool:
        return type(self.exponent) is float and self.exponent == 0

    def value(self) -> Any:
        return self.factor if self.is_plain else np.where(self.factor == 0, 0, self.factor * np.exp(self.exponent))

    def log_size(self) -> Any:
        return np.where(self.factor == 0, -np.inf, np.log(np.abs(self.factor)) + self.exponent)


def values(function: Value, at: At) -> Floats:
    return spread_over(fold(function, at).value(), at)


def log_values(function: Value, at: At) -> Floats:
    return spread_over(fold(function, at).log_size(), at)


def spread_over(found: Any, at: At) -> Floats:
    """An array with an entry for every point, also of a function that ignores a feature."""
    return np.asarray(found + np.zeros(np.broadcast(*at.values()).shape), dtype=float)


def fold(function: Value, at: At) -> Scaled:
    if function.is_Symbol:
        return Scaled(at[function])
    if function.is_number:
        return _number(function)
    if isinstance(function, sympy.Piecewise):
        return _by_cases(function, at)
    parts = [fold(argument, at) for argument in function.args]
    if function.is_Add:
        return _sum(parts)
    if function.is_Mul:
        return reduce(_times, parts)
    if function.is_Pow:
        return _power(parts[0], parts[1].value())
    if rule := _SCALED.get(type(function)):
        return rule(*parts)
    if plain := _PLAIN.get(type(function)):
        return Scaled(plain(*[part.value() for part in parts]))
    raise BeyondLimits(f"A figure cannot show the function {type(function).__name__}.", "Do not ask for the figure.")


def _number(value: Scalar) -> Scaled:
    found = to_float(value)
    if value.is_infinite or 1e-100 < abs(found) < 1e100 or ball(value).contains(0):
        return Scaled(np.float64(found))
    return Scaled(np.float64(1 if ball(value) > 0 else -1), float(abs(ball(value)).log()))


def _sum(terms: list[Scaled]) -> Scaled:
    if all(term.is_plain for term in terms):
        return Scaled(sum(term.factor for term in terms))
    sizes = [term.log_size() for term in terms]
    largest = np.nan_to_num(reduce(np.maximum, sizes), neginf=0)
    return Scaled(sum(np.sign(t.factor) * np.exp(s - largest) for t, s in zip(terms, sizes, strict=True)), largest)


def _times(left: Scaled, right: Scaled) -> Scaled:
    return Scaled(left.factor * right.factor, left.exponent + right.exponent)


def _power(base: Scaled, exponent: Any) -> Scaled:
    if base.is_plain and np.ndim(exponent) == 0 and abs(exponent) <= 4:
        return Scaled(base.factor**exponent)
    return Scaled(np.sign(base.factor) ** exponent, np.nan_to_num(base.log_size(), neginf=0) * exponent)


def _by_cases(function: sympy.Piecewise, at: At) -> Scaled:
    conditions = [holds(condition, at) for _, condition in function.args]
    factors, exponents = zip(*[fold(value, at) for value, _ in function.args], strict=True)
    return Scaled(np.select(conditions, factors), np.select(conditions, exponents))


def holds(condition: Value, at: At) -> Any:
    if isinstance(condition, sympy.Eq) and condition.rhs.is_Symbol:
        feature, word = condition.args if condition.lhs in at else condition.args[::-1]
        return at[feature] == word.name
    if condition.is_Relational:
        return _RELATIONS[condition.rel_op](fold(condition.lhs, at).value(), fold(condition.rhs, at).value())
    if not condition.args:
        return np.bool_(condition is sympy.true)
    parts = [holds(part, at) for part in condition.args]
    if isinstance(condition, sympy.Not):
        return ~parts[0]
    return reduce(operator.and_ if isinstance(condition, sympy.And) else operator.or_, parts)


_log_gamma = np.vectorize(lambda z: math.lgamma(z) if z > 0 else math.inf, otypes=[float])

_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SCALED: dict[type, Callable[..., Scaled]] = {
    sympy.exp: lambda x: Scaled(1.0, x.value()),
    sympy.log: lambda x: Scaled(x.log_size()),
    sympy.Abs: lambda x: Scaled(np.abs(x.factor), x.exponent),
    sympy.gamma: lambda x: Scaled(1.0, _log_gamma(x.value())),
    sympy.factorial: lambda x: Scaled(1.0, _log_gamma(x.value() + 1)),
    sympy.binomial: lambda n, k: Scaled(
        1.0, _log_gamma(n.value() + 1) - _log_gamma(k.value() + 1) - _log_gamma(n.value() - k.value() + 1)
    ),
}
_PLAIN: dict[type, Callable[..., Any]] = {
    sympy.Min: lambda *entries: reduce(np.minimum, entries),
    sympy.Max: lambda *entries: reduce(np.maximum, entries),
    sympy.erf: np.vectorize(math.erf),
    sympy.erfc: np.vectorize(math.erfc),
}
_PLAIN |= {
    getattr(sympy, name): getattr(np, name)
    for name in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "floor", "sign")
}
