"""Given values and names as formulas. A given is never rounded: the answers follow from all its digits."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeAlias

import sympy

from derive.formula.spell import is_short, numeral, operand, spell, terminating
from derive.formula.step import Tabulation
from derive.formula.tree import Array, Const, Div, Formula, Neg, Numeral, Scalar, Value, tex
from derive.messages import Message, Prose, say
from derive.problem.model import Feature
from derive.problem.notation import Notation

# A sentence, a displayed formula or a table.
Item: TypeAlias = Message | Prose | Formula | Tabulation


def given(value: Value) -> Formula:
    if isinstance(value, tuple):
        return Array(tuple(map(given, value)))
    if not isinstance(value, sympy.Rational):
        return Const(value)
    return operand(value) if is_short(value) else _in_full(value)


def alike(values: Sequence[Scalar]) -> list[Formula]:
    """Values that are read together: all as decimals, or else all as fractions."""
    decimals = [terminating(value) for value in values]
    if None not in decimals:
        return [numeral(each) for each in decimals if each is not None]
    return [spell(value) if value.is_Rational and is_short(value) else given(value) for value in values]


def _in_full(value: sympy.Rational) -> Formula:
    places = value.q.bit_length()
    digits, remainder = divmod(abs(value.p) * 10**places, value.q)
    if remainder:
        size: Formula = Div(Numeral(str(abs(value.p))), Numeral(str(value.q)))
    else:
        size = Numeral(f"{Decimal(f'{digits}e-{places}'):f}".rstrip("0").rstrip("."))
    return Neg(size) if value.p < 0 else size


def joined(formulas: Sequence[Formula], between: str) -> Formula:
    return tex(between.join(f"#{i + 1}" for i in range(len(formulas))), *formulas)


def named(name: str, notation: Notation) -> Message:
    """A class or a decision, by its symbol and its name."""
    return say("statement.named", symbol=tex(notation.omega(name)), label=notation.label(name))


def feature_named(feature: Feature) -> Message | Formula:
    symbol = Const(feature.symbol)
    return say("statement.named", symbol=symbol, label=feature.label) if feature.label else symbol
