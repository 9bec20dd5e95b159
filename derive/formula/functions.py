"""The functions of a `Call`: for each, its value rule and its print rule."""

from collections.abc import Callable
from functools import cmp_to_key, lru_cache
from typing import NamedTuple

import sympy

from derive.errors import BeyondLimits
from derive.formula import algebra
from derive.formula.decimals import Undefined, ball
from derive.formula.signs import compare, sign, split_exponential
from derive.formula.tree import Scalar, Value

_FACTORIAL = 5000


class Function(NamedTuple):
    rule: Callable[..., Value]
    tex: str  # an operator name, or a template with #1 and #2


def upper_tail(z: Scalar) -> Scalar:
    """Q(z) = 1 - Φ(z), through erfc: erf would lose a small tail."""
    return algebra.erfc(sympy.Add(*[term / sympy.sqrt(2) for term in sympy.Add.make_args(z)])) / 2


def normal_cdf(z: Scalar) -> Scalar:
    return upper_tail(-z)


@lru_cache(maxsize=1024, typed=True)
def logarithm(value: Scalar) -> Scalar:
    if isinstance(value, sympy.Piecewise):
        return sympy.Piecewise(*[(logarithm(piece), where) for piece, where in value.args])
    if value.is_number and sign(value) <= 0:
        if sign(value) < 0:
            raise Undefined("the logarithm of a negative number")
        return -sympy.oo
    if value.has(sympy.exp, sympy.E) and not value.is_Add:
        exponent, rest = split_exponential(value)
        return exponent + sympy.log(rest)
    return sympy.log(value)


@lru_cache(maxsize=1024, typed=True)
def root(value: Scalar) -> Scalar:
    if value.is_number and sign(value) < 0:
        raise Undefined("the root of a negative number")
    return sympy.sqrt(value)


def _magnitude(value: Value) -> Scalar:
    """|x| of a number, the length of a vector, the determinant of a matrix."""
    if algebra.is_matrix(value):
        return algebra.determinant(value)
    if isinstance(value, tuple):
        return root(algebra.dot(value, value))
    number = algebra.as_scalar(value)
    return algebra.multiply(sympy.Integer(sign(number)), number) if number.is_number else abs(number)


def _of_numbers(rule: Callable[..., Scalar]) -> Callable[..., Scalar]:
    return lambda *values: rule(*map(algebra.as_scalar, values))


def _extreme(pick: Callable[..., Scalar], symbolic: Callable[..., Scalar]) -> Callable[..., Scalar]:
    def rule(*values: Scalar) -> Scalar:
        numeric = all(value.is_number for value in values)
        return pick(values, key=cmp_to_key(compare)) if numeric else symbolic(*values)

    return _of_numbers(rule)


def _counting(rule: Callable[..., Scalar]) -> Callable[..., Scalar]:
    def guarded(*values: Scalar) -> Scalar:
        if any(value.is_number and abs(ball(value)) > _FACTORIAL for value in values):
            raise BeyondLimits("A factorial is too large to compute.", f"Keep it within {_FACTORIAL}!.")
        return rule(*values)

    return _of_numbers(guarded)


def _logical(rule: Callable[..., Value]) -> Callable[..., Value]:
    def combine(*conditions: Value) -> Value:
        if any(isinstance(each, sympy.Expr | tuple | str) for each in conditions):
            raise Undefined("a condition is needed here")
        return rule(*conditions)

    return combine


FUNCTIONS = {
    "exp": Function(_of_numbers(algebra.exponential), r"\exp"),
    "ln": Function(_of_numbers(logarithm), r"\ln"),
    "sqrt": Function(_of_numbers(root), r"\sqrt{#1}"),
    "abs": Function(_magnitude, r"\left|#1\right|"),
    "Phi": Function(_of_numbers(normal_cdf), r"\Phi"),
    "Q": Function(_of_numbers(upper_tail), "Q"),
    "Phi_inverse": Function(_of_numbers(lambda p: -sympy.sqrt(2) * sympy.erfcinv(2 * p)), r"\Phi^{-1}"),
    "erf": Function(_of_numbers(sympy.erf), r"\operatorname{erf}"),
    "erfc": Function(_of_numbers(sympy.erfc), r"\operatorname{erfc}"),
    "sin": Function(_of_numbers(sympy.sin), r"\sin"),
    "cos": Function(_of_numbers(sympy.cos), r"\cos"),
    "tan": Function(_of_numbers(sympy.tan), r"\tan"),
    "asin": Function(_of_numbers(sympy.asin), r"\arcsin"),
    "acos": Function(_of_numbers(sympy.acos), r"\arccos"),
    "atan": Function(_of_numbers(sympy.atan), r"\arctan"),
    "factorial": Function(_counting(sympy.factorial), "#1!"),
    "gamma": Function(_counting(sympy.gamma), r"\Gamma"),
    "lowergamma": Function(_counting(sympy.lowergamma), r"\gamma"),
    "uppergamma": Function(_counting(sympy.uppergamma), r"\Gamma"),
    "binomial": Function(_counting(sympy.binomial), r"\binom{#1}{#2}"),
    "min": Function(_extreme(min, sympy.Min), r"\min"),
    "max": Function(_extreme(max, sympy.Max), r"\max"),
    "det": Function(algebra.determinant, r"\det"),
    "trace": Function(algebra.trace, r"\operatorname{tr}"),
    "transpose": Function(algebra.transpose, r"#1^{\mathsf{T}}"),
    "dot": Function(algebra.dot, r"#1^{\mathsf{T}} #2"),
    "and": Function(_logical(sympy.And), r"\land"),
    "or": Function(_logical(sympy.Or), r"\lor"),
}
