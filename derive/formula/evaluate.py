"""Fold a formula into its value: with the true steps, or with others put in their place."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import lru_cache, reduce

import sympy

from derive import limits
from derive.errors import BeyondLimits
from derive.formula import algebra, tree
from derive.formula.decimals import Undefined
from derive.formula.functions import FUNCTIONS
from derive.formula.signs import condition
from derive.formula.step import Key, Step
from derive.formula.tree import Formula, Scalar, Value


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

    def fold(node: Formula) -> Value:
        match node:
            case Step():
                return steps(node) if steps else node.value
            case tree.Const(value):
                return value
            case tree.Add(terms):
                return algebra.add([fold(term) for term in terms])
            case tree.Mul(factors):
                return reduce(algebra.multiply, [fold(factor) for factor in factors])
            case tree.Neg(operand):
                return algebra.negate(fold(operand))
            case tree.Div(numerator, denominator):
                return algebra.divide(fold(numerator), fold(denominator))
            case tree.Entry(array, index):
                return reduce(_entry, index, fold(array))
            case tree.Numeral(digits, percent):
                return number(digits) / 100 if percent else number(digits)
            case tree.Pow(base, exponent):
                return algebra.power(fold(base), fold(exponent))
            case tree.Call(function, arguments):
                return FUNCTIONS[function].rule(*[fold(argument) for argument in arguments])
            case tree.Array(entries):
                return tuple(fold(entry) for entry in entries)
            case tree.Apply(rule, arguments):
                return rule(*[fold(argument) for argument in arguments])
            case tree.Written() | tree.Filled() | tree.Rounded() | tree.Result():
                return fold(node.formula)
            case tree.Relation(sides, signs):
                values = [algebra.as_scalar(fold(side)) for side in sides]
                return sympy.And(*map(condition, values, signs, values[1:]))
            case tree.Name(text, arguments):
                return _look_up(str(Key(text, arguments)), {} if names is None else names)
        raise TypeError(f"{node} is for display only")

    value = fold(formula)
    if isinstance(value, sympy.Expr) and not value.is_Rational and value.has(sympy.nan, sympy.zoo, sympy.I):
        raise Undefined("not a real number")
    return value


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
