"""Fold a formula into its value: with the true steps, or with others put in their place."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import lru_cache, reduce
from typing import Any

import sympy

from derive import limits
from derive.errors import BeyondLimits
from derive.formula import algebra, tree
from derive.formula.decimals import Undefined
from derive.formula.functions import FUNCTIONS
from derive.formula.signs import condition
from derive.formula.step import Key, Step
from derive.formula.tree import Formula, Scalar, Value

_UNREAL = frozenset({sympy.nan, sympy.zoo, sympy.I})


class UnknownName(LookupError):
    """A typed name that has no value."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def evaluate(
    formula: Formula,
    names: Mapping[str, Value] | None = None,
    steps: Callable[[Step], Value] | None = None,
) -> Value:
    """The value of a formula. `names` gives typed names theirs; `steps` replaces the steps' own.

    Raises Undefined if there is none, BeyondLimits if it is too large, and UnknownName.
    """

    value = _Fold({} if names is None else names, steps).of(formula)
    if isinstance(value, sympy.Expr) and not value.is_Rational and _is_unreal(value):
        raise Undefined("not a real number")
    return value


def _is_unreal(value: Value) -> bool:
    if isinstance(value, sympy.Piecewise):
        return False  # off every support a posterior is 0/0, and `tidy` drops that piece
    return any(map(_is_unreal, value.args)) if value.args else value in _UNREAL


class _Fold:
    __slots__ = ("names", "steps")

    def __init__(self, names: Mapping[str, Value], steps: Callable[[Step], Value] | None) -> None:
        self.names, self.steps = names, steps

    def of(self, node: Formula) -> Value:
        return _RULES[type(node)](self, node)

    def each(self, nodes: tuple[Formula, ...]) -> list[Value]:
        return [_RULES[type(node)](self, node) for node in nodes]

    def relation(self, node: tree.Relation) -> Value:
        values = [algebra.as_scalar(side) for side in self.each(node.sides)]
        return sympy.And(*map(condition, values, node.signs, values[1:]))


def _entry(array: Value, index: int) -> Value:
    if not isinstance(array, tuple) or not 0 <= index < len(array):
        raise Undefined("there is no such entry")
    return array[index]


def _look_up(name: str, names: Mapping[str, Value]) -> Value:
    try:
        return names[name]
    except KeyError:
        raise UnknownName(name) from None


@lru_cache(maxsize=4096)
def number(digits: str) -> Scalar:
    """The exact value of a numeral."""
    mantissa, _, exponent = digits.lower().partition("e")
    if len(mantissa) > limits.NUMBER_DIGITS or len(exponent) > 9 or abs(int(exponent or 0)) > limits.NUMBER_DIGITS:
        raise BeyondLimits("The number is too large or too long.", f"The limit is {limits.NUMBER_DIGITS} digits.")
    return sympy.Rational(*Decimal(digits).as_integer_ratio())


# A table and not a `match`, which tries its cases one by one: this is the innermost loop of everything.
_RULES: dict[type, Callable[[_Fold, Any], Value]] = {
    Step: lambda fold, node: fold.steps(node) if fold.steps else node.value,
    tree.Const: lambda _, node: node.value,
    tree.Numeral: lambda _, node: number(node.digits) / 100 if node.percent else number(node.digits),
    tree.Name: lambda fold, node: _look_up(str(Key(node.text, node.arguments)), fold.names),
    tree.Add: lambda fold, node: algebra.add(fold.each(node.terms)),
    tree.Neg: lambda fold, node: algebra.negate(fold.of(node.operand)),
    tree.Mul: lambda fold, node: reduce(algebra.multiply, fold.each(node.factors)),
    tree.Div: lambda fold, node: algebra.divide(fold.of(node.numerator), fold.of(node.denominator)),
    tree.Pow: lambda fold, node: algebra.power(fold.of(node.base), fold.of(node.exponent)),
    tree.Call: lambda fold, node: FUNCTIONS[node.function].rule(*fold.each(node.arguments)),
    tree.Apply: lambda fold, node: node.rule(*fold.each(node.arguments)),
    tree.Array: lambda fold, node: tuple(fold.each(node.entries)),
    tree.Entry: lambda fold, node: reduce(_entry, node.index, fold.of(node.array)),
    tree.Relation: _Fold.relation,
} | dict.fromkeys((tree.Written, tree.Filled, tree.Rounded, tree.Result), lambda fold, node: fold.of(node.formula))
