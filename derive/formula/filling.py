"""Put the numbers into a formula, rounding them no further than the printed result allows."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

import sympy

from derive.errors import BeyondLimits
from derive.formula import tree
from derive.formula.algebra import is_matrix, scalars
from derive.formula.decimals import Undefined, is_infinite, to_decimal
from derive.formula.evaluate import evaluate
from derive.formula.signs import Undecided, compare
from derive.formula.spell import decimal, is_printable, operand, printed_decimal, size, spell, terminating
from derive.formula.step import Step
from derive.formula.tidy import coefficients, has_parameters
from derive.formula.tree import Formula, Relation, Scalar, Value

DIGITS = 3  # significant digits of a result
_MOST_DIGITS = 16
_SMALL_OPERAND = 3  # √3, ln 2 and e^(1/3) go into a formula as they are
_SMALL_RESULT = 12  # the size of a number's closed form that still says more than its decimal


def fill(formula: Formula, digits: int = DIGITS + 1, *, exact: bool | None = None) -> Formula:
    """The formula with values for its steps. Unless `exact`, awkward ones are rounded to `digits`."""
    if exact is None:
        exact = stays_exact(operands(formula))

    def rewrite(node: Formula) -> Formula:
        kind = type(node)
        if kind is Step or kind is tree.Entry:
            return _written(evaluate(node), digits, exact)
        if isinstance(node, tree.Const):
            return node if _is_literal(node.value) else _written(node.value, digits, exact)
        return rewrite(node.formula) if isinstance(node, tree.Written) else _rebuild(node, rewrite)

    return rewrite(formula)


def _written(value: Value, digits: int, exact: bool) -> Formula:
    if isinstance(value, tuple):
        return tree.Array(tuple(_written(entry, digits, exact) for entry in value))
    if exact or not isinstance(value, sympy.Expr) or _is_handy(value):
        return operand(value, digits)
    return decimal(value, digits)


def _is_handy(value: Scalar) -> bool:
    """Whether a fraction is easier to key in than its decimals."""
    return bool(value.is_Rational and value.q < 100 and is_printable(value))


def _is_literal(value: Value) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_literal, value))
    return not isinstance(value, sympy.Expr) or is_printable(value)


def _rebuild(node: Formula, rewrite: Callable[[Formula], Formula]) -> Formula:
    kind: Any = type(node)
    if kind in (tree.Filled, tree.Rounded, tree.Result) or not node.children():
        return node
    children = tuple(map(rewrite, node.children()))
    if kind is tree.Add:
        return tree.Add(tuple(map(_kept_whole, node.children(), children)))
    if isinstance(node, tree.Call | tree.Apply | tree.Tex):
        return replace(node, arguments=children)
    if isinstance(node, Relation):
        return Relation(children, node.signs)
    rebuilt: Formula = kind(children) if kind is tree.Mul or kind is tree.Array else kind(*children)
    return rebuilt


def _kept_whole(term: Formula, filled: Formula) -> Formula:
    """A negative value keeps its own brackets: a + (-3) shows what was put in, and a - 3 does not."""
    return tree.Apply(_same, (filled,)) if type(filled) is tree.Neg and type(term) is not tree.Neg else filled


def _same(value: Value) -> Value:
    return value


def operands(formula: Formula) -> list[Scalar]:
    """The values that filling puts in. Plain numbers are in the formula already."""
    found: list[Scalar] = []

    def visit(node: Formula) -> None:
        if isinstance(node, tree.Const):
            values = (entry for entry in scalars(node.value) if isinstance(entry, sympy.Expr))
            found.extend(entry for entry in values if not (entry.is_number and is_printable(entry)))
        elif isinstance(node, Step | tree.Entry):
            found.extend(entry for entry in scalars(evaluate(node)) if isinstance(entry, sympy.Expr))
        else:
            for child in node.children():
                visit(child)

    visit(formula)
    return found


def stays_exact(values: list[Scalar]) -> bool:
    """Whether these operands go into a formula as they are."""
    if not all(map(is_printable, values)):
        return False
    return all(map(_is_small, values)) or any(value.free_symbols for value in values)


def _is_small(value: Scalar) -> bool:
    return bool(value.is_Rational) or (size(value) <= _SMALL_OPERAND and _largest_term(value) < 100)


def _largest_term(value: Scalar) -> int:
    return max((max(abs(n.p), n.q) for n in value.atoms(sympy.Rational)), default=0)


@lru_cache(maxsize=1024, typed=True)
def digits_for(value: Value, least: int = DIGITS) -> int:
    """Significant digits for a result: two decimals of a larger number, and 0.9996 kept from 1."""
    rounded = [to_decimal(number, 7) for number in _numbers(value).values()]
    needed = [number.adjusted() + 3 for number in rounded if 0 < number.adjusted() < 4]
    needed += [1 - (1 - number).adjusted() for number in rounded if 0.99 < number < 0.99999]
    return max([least, *needed])


def digits_apart(*values: Scalar) -> int:
    """Digits at which unequal numbers also look unequal."""
    numbers = [value for value in values if value.is_number and not is_infinite(value)]
    least = digits_for(tuple(numbers))
    for digits in range(least, 33):
        seen: dict[Hashable, Scalar] = {}
        if all(compare(seen.setdefault(to_decimal(value, digits), value), value) == 0 for value in numbers):
            return digits
    return least


@lru_cache(maxsize=1024, typed=True)
def forms(value: Value, digits: int) -> tuple[Formula | None, Formula | None, bool]:
    """A result's closed form and its decimal form, each if worth printing, and whether the decimal is exact."""
    entries = list(scalars(value))
    if not all(isinstance(entry, sympy.Expr) for entry in entries):
        readable = all(not isinstance(entry, sympy.Basic) or is_printable(entry) for entry in entries)
        return (spell(value), None, True) if readable else (None, spell(value, digits), False)
    printable = all(map(is_printable, entries))
    if any(map(has_parameters, entries)) or any(not _is_polynomial(entry) for entry in entries):
        return (spell(value), None, True) if printable else (None, spell(value, digits), False)
    numbers = [number for entry in entries for number in coefficients(entry).values()]
    ends = all(is_infinite(number) or terminating(number) is not None for number in numbers)
    closed, decimals = spell(value), decimal(value, digits)
    if not printable or not all(map(_says_more_than_decimals, numbers)):
        return None, decimals, ends
    if ends and (closed == decimals or isinstance(value, tuple) or operand(value) == decimals):
        return None, decimals, True
    if is_matrix(value) and len(entries) > 1 and all(entry.is_Rational and entry.q < 100 for entry in entries):
        return closed, None, True
    return closed, decimals, ends


def _says_more_than_decimals(number: Scalar) -> bool:
    return bool(number.is_Rational) or (size(number) <= _SMALL_RESULT and _largest_term(number) < 1000)


def _is_polynomial(value: Scalar) -> bool:
    return value.is_number or all(
        factor.as_base_exp()[0].is_Symbol or factor == 1
        for carrier in coefficients(value)
        for factor in sympy.Mul.make_args(carrier)
    )


def _links(value: Value, least: int) -> list[tuple[str, Formula]]:
    """A result's forms, each with the sign before it."""
    closed, decimals, ends = forms(value, digits_for(value, least))
    if decimals and isinstance(value, sympy.Expr) and len(value.atoms(sympy.erfc)) > 1:
        closed = None  # a sum of tails belongs in the working
    return [(sign, form) for sign, form in (("=", closed), ("=" if ends else "~", decimals)) if form]


def result(value: Value, least: int = DIGITS) -> Formula:
    """A value as a result: 9/11 ≈ 0.818."""
    (_, first), *rest = _links(value, least)
    return chain(first, rest) if rest else first


def stated(symbol: Formula, value: Value, least: int = DIGITS) -> Relation:
    """symbol = result, or symbol ≈ result where only a decimal is printed."""
    return chain(symbol, _links(value, least))


def cited(symbol: Formula, value: Value, least: int = DIGITS) -> Relation:
    """As `stated`, in one form only: the closed one if it is a fraction or a formula."""
    links = _links(value, least)
    is_decimal = all(
        isinstance(entry, sympy.Expr) and entry.is_number and not entry.is_Rational for entry in scalars(value)
    )
    return chain(symbol, [links[-1 if is_decimal else 0]])


def chain(first: Formula, links: list[tuple[str, Formula]]) -> Relation:
    return Relation((first, *(side for _, side in links)), tuple(sign for sign, _ in links))


def reproducing(formula: Formula, value: Value, digits: int) -> Formula | None:
    """The formula with rounded operands from which the printed decimals of `value` follow, if there is one."""
    printed = {place: printed_decimal(number, digits) for place, number in _numbers(value).items()}
    for operand_digits in range(digits, _MOST_DIGITS):
        filled = fill(formula, operand_digits, exact=False)
        try:
            found = _numbers(evaluate(filled))
        except (Undefined, Undecided):
            continue
        except BeyondLimits:
            break
        if found.keys() == printed.keys() and all(_rounds_to(found[place], printed[place], digits) for place in found):
            return filled
    return None


def _numbers(value: Value) -> dict[Hashable, Scalar]:
    """The numbers that a decimal form shows: a value's entries, or their coefficients."""
    return {
        (i, carrier): number
        for i, entry in enumerate(scalars(value))
        if isinstance(entry, sympy.Expr)
        for carrier, number in ({sympy.S.One: entry} if entry.is_number else coefficients(entry)).items()
        if number.is_number and not is_infinite(number)
    }


def _rounds_to(number: Scalar, printed: Decimal, digits: int) -> bool:
    return to_decimal(number, max(digits, len(printed.as_tuple().digits))) == printed
