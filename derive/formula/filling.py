"""Put the numbers into a formula, with enough digits that a calculator gives the printed result."""

from collections.abc import Callable, Hashable
from dataclasses import replace

import sympy

from derive.errors import BeyondLimits
from derive.formula import tree
from derive.formula.algebra import scalars
from derive.formula.decimals import Undefined, to_decimal
from derive.formula.evaluate import evaluate
from derive.formula.signs import Undecided, compare
from derive.formula.spell import decimal, is_printable, operand, size, spell, terminating
from derive.formula.step import Step
from derive.formula.tidy import coefficients, has_parameters
from derive.formula.tree import Formula, Relation, Scalar, Value

DIGITS = 3  # significant digits of a result
_MOST_DIGITS = 16
_SMALL_OPERAND = 3  # √3, ln 2 and e^(1/3) go into a formula as they are
_SMALL_RESULT = 12  # the size of a number's closed form that still says more than its decimal
_ENTRIES = 64  # of a formula's operands, beyond which the line with numbers is left out


def fill(formula: Formula, digits: int = DIGITS + 1, *, exact: bool | None = None) -> Formula:
    """The formula with values for its steps. Unless `exact`, awkward ones are rounded to `digits`."""
    if exact is None:
        exact = stays_exact(formula)

    def written(value: Value) -> Formula:
        if isinstance(value, tuple):
            return tree.Array(tuple(map(written, value)))
        if exact or not isinstance(value, sympy.Expr) or (value.is_Rational and is_printable(value)):
            return operand(value, digits)
        return decimal(value, digits)

    def rewrite(node: Formula) -> Formula:
        if isinstance(node, Step | tree.Entry):
            return written(evaluate(node))
        if isinstance(node, tree.Const):
            return node if _is_literal(node.value) else written(node.value)
        return rewrite(node.formula) if isinstance(node, tree.Written) else _rebuild(node, rewrite)

    return rewrite(formula)


def _is_literal(value: Value) -> bool:
    return all(not isinstance(entry, sympy.Expr) or is_printable(entry) for entry in scalars(value))


def _rebuild(node: Formula, rewrite: Callable[[Formula], Formula]) -> Formula:
    def kept_whole(child: Formula) -> Formula:
        # A negative value keeps its own brackets: a + (-3) shows what was put in, a - 3 does not.
        new = rewrite(child)
        return tree.Apply(_same, (new,)) if isinstance(new, tree.Neg) and not isinstance(child, tree.Neg) else new

    match node:
        case tree.Add(terms):
            return tree.Add(tuple(map(kept_whole, terms)))
        case tree.Mul() | tree.Array():
            return type(node)(tuple(map(rewrite, node.children())))
        case tree.Neg() | tree.Div() | tree.Pow():
            return type(node)(*map(rewrite, node.children()))
        case tree.Call() | tree.Apply() | tree.Tex():
            return replace(node, arguments=tuple(map(rewrite, node.arguments)))
        case Relation(sides, signs):
            return Relation(tuple(map(rewrite, sides)), signs)
    return node


def _same(value: Value) -> Value:
    return value


def operands(formula: Formula) -> list[Scalar]:
    """The values that filling puts in."""
    if isinstance(formula, tree.Const) and _is_literal(formula.value):
        return []
    if isinstance(formula, Step | tree.Entry | tree.Const):
        return [entry for entry in scalars(evaluate(formula)) if isinstance(entry, sympy.Expr)]
    return [value for child in formula.children() for value in operands(child)]


def stays_exact(formula: Formula) -> bool:
    values = operands(formula)
    if not all(map(is_printable, values)):
        return False
    return any(value.free_symbols for value in values) or all(size(value) <= _SMALL_OPERAND for value in values)


def digits_for(value: Value, least: int = DIGITS) -> int:
    """Significant digits for a result: two decimals of a larger number, and 0.9996 kept from 1."""
    if not isinstance(value, sympy.Expr | tuple):
        return least
    numbers = [entry for entry in scalars(value) if isinstance(entry, sympy.Expr) and entry.is_number]
    rounded = [to_decimal(entry, 7) for entry in numbers if not entry.is_infinite]
    needed = [number.adjusted() + 3 for number in rounded if 0 < number.adjusted() < 4]
    needed += [1 - (1 - number).adjusted() for number in rounded if 0.99 < number < 0.99999]
    return max([least, *needed])


def digits_apart(*values: Scalar) -> int:
    """Digits at which unequal numbers also look unequal."""
    numbers = [value for value in values if value.is_number and not value.is_infinite]
    least = digits_for(tuple(numbers))
    for digits in range(least, 33):
        seen: dict[Hashable, Scalar] = {}
        if all(compare(seen.setdefault(to_decimal(value, digits), value), value) == 0 for value in numbers):
            return digits
    return least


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
    ends = all(number.is_infinite or terminating(number) is not None for number in numbers)
    closed, decimals = spell(value), decimal(value, digits)
    if not printable or any(size(number) > _SMALL_RESULT for number in numbers):
        return None, decimals, ends
    if ends and (closed == decimals or isinstance(value, tuple) or not _is_plain_fraction(value)):
        return None, decimals, True
    if isinstance(value, tuple) and len(entries) > 1 and all(entry.is_Rational and entry.q < 100 for entry in entries):
        return closed, None, True
    return closed, decimals, ends


def _is_polynomial(value: Scalar) -> bool:
    return value.is_number or all(
        factor.as_base_exp()[0].is_Symbol or factor == 1
        for carrier in coefficients(value)
        for factor in sympy.Mul.make_args(carrier)
    )


def _is_plain_fraction(value: Scalar) -> bool:
    return not value.is_Rational or (value.q <= 16 and abs(value.p) < 100)


def result(value: Value, least: int = DIGITS) -> Formula:
    """A value as a result: 9/11 ≈ 0.818."""
    closed, decimals, ends = forms(value, digits_for(value, least))
    if closed and decimals:
        return Relation((closed, decimals), ("=" if ends else "~",))
    return closed or decimals or tree.Const(value)


def stated(symbol: Formula, value: Value, least: int = DIGITS) -> Relation:
    """symbol = result, or symbol ≈ result where only a decimal is printed."""
    closed, decimals, ends = forms(value, digits_for(value, least))
    links = [("=", closed), ("=" if ends else "~", decimals)]
    return chain(symbol, [(sign, side) for sign, side in links if side])


def chain(first: Formula, links: list[tuple[str, Formula]]) -> Relation:
    return Relation((first, *(side for _, side in links)), tuple(sign for sign, _ in links))


def reproducing(formula: Formula, value: Value, digits: int) -> Formula | None:
    """The formula with rounded operands from which `value` follows to `digits`, if there is one."""
    wanted = _rounded(value, digits)
    for operand_digits in range(digits, _MOST_DIGITS):
        filled = fill(formula, operand_digits, exact=False)
        try:
            if _rounded(evaluate(filled), digits) == wanted:
                return filled
        except (Undefined, Undecided):
            continue
        except BeyondLimits:
            break
    return None


def _rounded(value: Value, digits: int) -> Hashable:
    """What is printed of a value: its numbers, or its coefficients, to so many digits."""
    if isinstance(value, tuple):
        return tuple(_rounded(entry, digits) for entry in value)
    if not isinstance(value, sympy.Expr) or value.is_infinite:
        return str(value)
    if value.is_number:
        exact = terminating(value)
        return to_decimal(value, digits) if exact is None else exact
    groups = coefficients(value).items()
    return frozenset((carrier, _rounded(factor, digits)) for carrier, factor in groups if factor.is_number)


def is_fillable(formula: Formula) -> bool:
    """Whether the line with the numbers in it is short enough to read."""
    return len(operands(formula)) <= _ENTRIES
