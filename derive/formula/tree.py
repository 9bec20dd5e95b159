"""A formula as it is written. SymPy reorders what it prints, so the working has its own small tree.

`evaluate` folds a tree into a value, `latex` prints it, and `reader` makes one from typed maths.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import sympy

# A scalar is a SymPy expression; one that holds a Float has no closed form worth having.
Scalar: TypeAlias = sympy.Expr
Vector: TypeAlias = tuple[Scalar, ...]  # a column
Matrix: TypeAlias = tuple[Vector, ...]  # its rows
# A Scalar, Vector or Matrix, a name (str), a tuple of names, or a SymPy condition.
Value: TypeAlias = Any
Operand: TypeAlias = "Formula | int"


class Formula:
    """Base of all nodes. Arithmetic on formulas builds larger ones, in the order written."""

    __slots__ = ()

    def children(self) -> tuple[Formula, ...]:
        return ()

    def __add__(self, other: Operand) -> Formula:
        return Add((*(self.terms if isinstance(self, Add) else (self,)), lift(other)))

    def __radd__(self, other: int) -> Formula:
        return lift(other) + self

    def __sub__(self, other: Operand) -> Formula:
        return self + Neg(lift(other))

    def __rsub__(self, other: int) -> Formula:
        return lift(other) - self

    def __mul__(self, other: Operand) -> Formula:
        return Mul((*(self.factors if isinstance(self, Mul) else (self,)), lift(other)))

    def __rmul__(self, other: int) -> Formula:
        return lift(other) * self

    def __truediv__(self, other: Operand) -> Formula:
        return Div(self, lift(other))

    def __rtruediv__(self, other: int) -> Formula:
        return Div(lift(other), self)

    def __pow__(self, other: Operand) -> Formula:
        return Pow(self, lift(other))

    def __neg__(self) -> Formula:
        return Neg(self)


@dataclass(frozen=True, slots=True)
class Const(Formula):
    """A value that depends on no step."""

    value: Value


@dataclass(frozen=True, slots=True)
class Numeral(Formula):
    """A number with its digits as written, so that 0.500 stays apart from 0.5.

    `digits` is unsigned, has a decimal point, and may have an exponent: "12", "0.500", "7.78e-2".
    """

    digits: str
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Name(Formula):
    """A typed name that has no meaning yet: `sigma`, `x1`, or with arguments `posterior(patient)`."""

    text: str
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Add(Formula):
    terms: tuple[Formula, ...]

    def children(self) -> tuple[Formula, ...]:
        return self.terms


@dataclass(frozen=True, slots=True)
class Neg(Formula):
    operand: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.operand,)


@dataclass(frozen=True, slots=True)
class Mul(Formula):
    """A product of scalars, vectors and matrices."""

    factors: tuple[Formula, ...]

    def children(self) -> tuple[Formula, ...]:
        return self.factors


@dataclass(frozen=True, slots=True)
class Div(Formula):
    numerator: Formula
    denominator: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.numerator, self.denominator)


@dataclass(frozen=True, slots=True)
class Pow(Formula):
    """A power. A matrix to the power -1 is its inverse."""

    base: Formula
    exponent: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.base, self.exponent)


@dataclass(frozen=True, slots=True)
class Call(Formula):
    """A function from `functions.FUNCTIONS`, which holds its value rule and its print rule."""

    function: str
    arguments: tuple[Formula, ...]

    def children(self) -> tuple[Formula, ...]:
        return self.arguments


@dataclass(frozen=True, slots=True)
class Array(Formula):
    """A column vector, or a matrix when the entries are arrays: its rows."""

    entries: tuple[Formula, ...]

    def children(self) -> tuple[Formula, ...]:
        return self.entries


@dataclass(frozen=True, slots=True)
class Entry(Formula):
    """One entry of a vector or matrix, counted from 0. With symbols it prints as `tex`."""

    array: Formula
    index: tuple[int, ...]
    tex: str = ""

    def children(self) -> tuple[Formula, ...]:
        return (self.array,)


@dataclass(frozen=True, slots=True)
class Relation(Formula):
    """A chain such as a < b <= c. A sign is one of = ~ != < <= > >=, where ~ is "about equal"."""

    sides: tuple[Formula, ...]
    signs: tuple[str, ...]

    def children(self) -> tuple[Formula, ...]:
        return self.sides


@dataclass(frozen=True, slots=True)
class Written(Formula):
    """A formula that prints as `tex` with symbols and in full with values, as a Σ does."""

    tex: str
    formula: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.formula,)


@dataclass(frozen=True, slots=True)
class Apply(Formula):
    """Solving, integrating or choosing: `rule` maps the arguments' values to a value.

    The rule branches on what it is given, since a student's values can change the case. It is a
    module-level function, so that equal formulas compare equal. `tex` has #1, #2, ... for the arguments.
    """

    rule: Callable[..., Value]
    arguments: tuple[Formula, ...]
    tex: str = ""

    def children(self) -> tuple[Formula, ...]:
        return self.arguments


@dataclass(frozen=True, slots=True)
class Tex(Formula):
    """LaTeX for display only, with #1, #2, ... for the arguments. It has no value."""

    tex: str
    arguments: tuple[Formula, ...] = ()

    def children(self) -> tuple[Formula, ...]:
        return self.arguments


@dataclass(frozen=True, slots=True)
class Filled(Formula):
    """Inside a display, print this piece with the steps' values and not their symbols."""

    formula: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.formula,)


@dataclass(frozen=True, slots=True)
class Rounded(Formula):
    """Print the value of this piece in decimals."""

    formula: Formula
    digits: int = 3

    def children(self) -> tuple[Formula, ...]:
        return (self.formula,)


@dataclass(frozen=True, slots=True)
class Result(Formula):
    """Print the value of this piece as a result: exactly where that is short, with its decimal beside it."""

    formula: Formula

    def children(self) -> tuple[Formula, ...]:
        return (self.formula,)


def lift(operand: Operand) -> Formula:
    return operand if isinstance(operand, Formula) else _whole(operand)


@lru_cache(maxsize=256)
def _whole(number: int) -> Formula:
    return Const(sympy.Integer(number))


def total(terms: Iterable[Formula]) -> Formula:
    found = tuple(terms)
    return Add(found) if len(found) > 1 else found[0] if found else lift(0)


def product(factors: Iterable[Formula]) -> Formula:
    found = tuple(factors)
    return Mul(found) if len(found) > 1 else found[0] if found else lift(1)


def call(function: str, *arguments: Operand) -> Formula:
    return Call(function, tuple(map(lift, arguments)))


def relation(left: Operand, sign: str, right: Operand) -> Relation:
    return Relation((lift(left), lift(right)), (sign,))


def equation(*sides: Operand) -> Relation:
    return Relation(tuple(map(lift, sides)), ("=",) * (len(sides) - 1))


def tex(template: str, *arguments: Operand) -> Formula:
    return Tex(template, tuple(map(lift, arguments)))


def walk(formula: Formula) -> Iterator[Formula]:
    """Every node, parents first. A step is a leaf."""
    stack = [formula]
    while stack:
        node = stack.pop()
        yield node
        stack.extend(reversed(node.children()))


HALF = Div(lift(1), lift(2))
PI = Const(sympy.pi)
