"""The value of a typed formula, and how far the rounding of its decimals could have moved it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from functools import reduce

import sympy

from derive import limits
from derive.formula import algebra
from derive.formula.decimals import Undefined, inexact
from derive.formula.evaluate import evaluate, number
from derive.formula.tree import Apply, Array, Call, Const, Div, Formula, Mul, Neg, Numeral, Pow, Scalar, Value, walk
from derive.marking.effort import spend

_BITS = 4 * limits.NUMBER_DIGITS  # of a fraction that is still kept exactly


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value, and for each rounded decimal in it the values that its extremes would give."""

    value: Value
    extremes: tuple[tuple[Value, ...], ...] = ()

    def map(self, rule: Callable[[Value], Value]) -> "Estimate":
        return Estimate(rule(self.value), tuple(tuple(map(rule, ends)) for ends in self.extremes))

    def __sub__(self, other: "Estimate") -> "Estimate":
        mine, theirs = self.map(lambda value: value - other.value), other.map(lambda value: self.value - value)
        return Estimate(mine.value, mine.extremes + theirs.extremes)


def rewritten(formula: Formula, rule: Callable[[Formula], Formula]) -> Formula:
    """A typed formula with `rule` applied to each node, children first."""
    if formula.children():
        changes = {}
        for field in fields(formula):  # type: ignore[arg-type]
            part = getattr(formula, field.name)
            if isinstance(part, Formula):
                changes[field.name] = rewritten(part, rule)
            elif isinstance(part, tuple) and part and isinstance(part[0], Formula):
                changes[field.name] = tuple(rewritten(each, rule) for each in part)  # type: ignore[assignment]
        formula = replace(formula, **changes)  # type: ignore[type-var]
    return rule(formula)


def value_of(formula: Formula, leaves: Mapping[Formula, Value]) -> Value:
    """The value, with other values for some steps, symbols or numerals."""
    return evaluate(prepared(formula, leaves))


def prepared(formula: Formula, leaves: Mapping[Formula, Value]) -> Formula:
    """A typed formula in the form that `evaluate` takes."""

    def rule(node: Formula) -> Formula:
        if not node.children():
            return Const(leaves[node]) if leaves and node in leaves else node
        if isinstance(node, Mul):
            return Apply(_product, node.factors)
        return Apply(_bounded, (node,)) if isinstance(node, Pow | Call | Div) else node

    spend(formula)
    return rewritten(formula, rule)


def _product(*factors: Value) -> Value:
    return reduce(_times, factors)


def _times(left: Value, right: Value) -> Value:
    """Typed vectors are rows or columns as the product needs."""
    if isinstance(left, tuple) and isinstance(right, tuple) and not algebra.is_matrix(left) and len(right) > 1:
        left = (left,)
    if algebra.is_matrix(left) and algebra.is_matrix(right) and len(right) == 1 < len(left[0]):
        right = right[0]
    return _bounded(algebra.multiply(left, right))


def _bounded(value: Value) -> Value:
    """Give up huge fractions, whose arithmetic and roots would take any time at all."""

    def bounded(entry: Value) -> Value:
        if isinstance(entry, sympy.Expr):
            factor, rest = entry.as_coeff_Mul()
            if factor.is_Rational and max(abs(factor.p), factor.q).bit_length() > _BITS:
                return inexact(factor) * rest
        return entry

    return algebra.entrywise(bounded, value)


def is_decimal(node: Formula) -> bool:
    return isinstance(node, Numeral) and (node.percent or not node.digits.isdigit())


def decimals(formula: Formula) -> list[Numeral]:
    return list(dict.fromkeys(node for node in walk(formula) if isinstance(node, Numeral) and is_decimal(node)))


def significant(numeral: Numeral) -> int:
    digits = Decimal(numeral.digits).as_tuple().digits
    return len(digits) if any(digits) else 0


def last_place(numeral: Numeral) -> int:
    """The power of ten that the last digit counts."""
    return int(Decimal(numeral.digits).as_tuple().exponent) - 2 * numeral.percent


def results(formula: Formula) -> Iterator[Numeral | None]:
    """The numerals that a formula states outright, and None for each entry that is still a calculation."""
    match formula:
        case Numeral():
            yield formula
        case Neg(inner) | Call("transpose", (inner,)) | Mul((Numeral() as inner, Pow(Numeral("10")))):
            yield from results(inner)
        case Array(entries):
            for entry in entries:
                yield from results(entry)
        case _:
            yield None


def looked_up(formula: Formula) -> list[Numeral]:
    """The arguments of Φ and Q that have a normal table's two decimals, however few digits that makes."""
    tails = (node for node in walk(formula) if isinstance(node, Call) and node.function in ("Phi", "Q"))
    return [each for tail in tails for each in results(tail.arguments[0]) if each and last_place(each) <= -2]


def ends(numeral: Numeral, known: Iterable[float] = ()) -> tuple[Scalar, Scalar]:
    """What a decimal may have been rounded from. If it is the rounding of known numbers, it is one of them."""
    middle = number(numeral.digits) / (100 if numeral.percent else 1)
    noise = middle / 10**13  # a calculator's last digits are not to be trusted
    half = sympy.Integer(10) ** last_place(numeral) / 2
    low, high = float(middle - half - noise), float(middle + half + noise)
    if near := [each for each in known if low <= each <= high and each]:
        return sympy.Rational(min(near)) - noise, sympy.Rational(max(near)) + noise
    return middle - max(half, noise), middle + max(half, noise)


def estimate(
    formula: Formula, leaves: Mapping[Formula, Value], rounded: Mapping[Numeral, Iterable[Scalar]]
) -> Estimate:
    """`rounded` has the ends of each decimal that need not be exact."""
    extremes = []
    for numeral, both in rounded.items():
        with suppress(Undefined):
            extremes.append(tuple(value_of(formula, {**leaves, numeral: end}) for end in both))
    return Estimate(value_of(formula, leaves), tuple(extremes))
