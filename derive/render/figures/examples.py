"""Numbers for the free symbols, since a figure cannot be drawn in general."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace

import sympy

from derive.formula.decimals import to_decimal
from derive.formula.signs import holds, witnesses
from derive.formula.tree import Scalar
from derive.problem.model import Givens, Samples
from derive.symbolic import Derivation
from derive.symbolic.cases import substituted

Examples = dict[sympy.Symbol, Scalar]

_ROUND = tuple(
    map(sympy.Rational, ("2", "1", "3", "2/5", "3/5", "1/4", "1/2", "3/4", "4", "-1", "-2", "5", "1/10", "10", "-3"))
)


def with_examples(d: Derivation) -> tuple[Derivation, Examples]:
    if not d.givens.symbols:
        return d, {}
    examples = _examples(d.givens)
    return Derivation(substituted(replace(d.givens, symbols=(), assume=()), examples), d.ask), examples


def _examples(givens: Givens) -> Examples:
    """Start from any point within the assumptions, and move one symbol at a time to a round value of its own."""
    point = witnesses(givens.symbols, givens.assume, 1)[0]
    # A value that the problem already has would make a special case: equal variances, say.
    taken = _numbers([each.model for each in givens.classes])
    for _ in range(2):
        for symbol in givens.symbols:
            others = taken | {value for other, value in point.items() if other != symbol}
            rounded = [sympy.Rational(str(to_decimal(point[symbol], digits))) for digits in (1, 2, 3)]
            for value in [*sorted(_ROUND, key=others.__contains__), *rounded]:
                moved = point | {symbol: value}
                if (value > 0 or not symbol.is_positive) and all(holds(c, moved) for c in givens.assume):
                    point = moved
                    break
    return point


def _numbers(item: object) -> set[Scalar]:
    """The parameters in models that are plain numbers."""
    if isinstance(item, sympy.Basic):
        return {item} if item.is_number else set()
    if is_dataclass(item) and not isinstance(item, Samples):
        item = [getattr(item, field.name) for field in fields(item)]
    if isinstance(item, Mapping):
        item = list(item.values())
    return set().union(*map(_numbers, item)) if isinstance(item, list | tuple) else set()
