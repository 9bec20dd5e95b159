"""A formula in X on Arb's power series and complex balls, which root isolation and quadrature work with."""

import math
from collections.abc import Callable
from typing import Any

import sympy
from flint import acb

from derive.errors import BeyondLimits
from derive.formula.decimals import enclose
from derive.formula.tree import Scalar
from derive.problem.model import X

Analytic = Callable[[Any], Any]

_METHODS = {sympy.loggamma: "lgamma"} | {
    getattr(sympy, name): name for name in ("exp", "sin", "cos", "tan", "asin", "acos", "atan", "erf", "erfc", "gamma")
}


def compiled(function: Scalar) -> Analytic:
    """Its constants are enclosed now, at Arb's current precision."""
    if function == X:
        return lambda x: x
    if not function.has(X):
        constant = enclose(function)
        return lambda x: x * 0 + constant
    if function.is_Pow:
        return _power(function.base, function.exp)
    parts = [compiled(argument) for argument in function.args]
    if function.is_Add:
        return lambda x: sum(part(x) for part in parts)
    if function.is_Mul:
        return lambda x: math.prod(part(x) for part in parts)
    if isinstance(function, sympy.log):
        return lambda x: _logarithm(parts[0](x))
    if method := _METHODS.get(type(function)):
        return lambda x: getattr(parts[0](x), method)()
    raise BeyondLimits(
        f"Zeros and integrals of {function} cannot be computed.", "Write the density in `pieces` without it."
    )


def _logarithm(value: Any) -> Any:
    # Quadrature must be told when a ball touches the branch cut.
    return value.log(analytic=True) if isinstance(value, acb) else value.log()


def _power(base: Scalar, exponent: Scalar) -> Analytic:
    inner = compiled(base)
    if not exponent.is_Integer:
        raised = compiled(exponent)
        return lambda x: (raised(x) * _logarithm(inner(x))).exp()
    n = int(exponent)
    return (lambda x: _whole_power(inner(x), n)) if n > 0 else (lambda x: 1 / _whole_power(inner(x), -n))


def _whole_power(base: Any, n: int) -> Any:
    """By squaring: the general power of a ball around zero is undefined."""
    if n == 1:
        return base
    half = _whole_power(base * base, n // 2)
    return half * base if n % 2 else half
