"""The line divided among decisions: who wins where, with ties kept visible."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import sympy

from derive.formula.algebra import add
from derive.formula.signs import compare, sign
from derive.formula.tidy import is_word, tidy
from derive.formula.tree import Scalar, Value, Vector
from derive.problem.model import X
from derive.symbolic.line.counts import ceiling, floor
from derive.symbolic.line.crossings import Stretch, signs_on, truth
from derive.symbolic.line.laws import Cell, Law, added, common_pieces
from derive.symbolic.line.terms import INFINITY, ZERO, order

_LISTED_COUNTS = 12  # a run of counts up to this long is decided value by value

# The decisions that share first place, by their numbers.
Winners = tuple[int, ...]
# A function of X that is positive where, on a cell, the first decision beats the second.
Margin = Callable[[Cell, int, int], Scalar]


class Won(NamedTuple):
    low: Scalar
    high: Scalar
    winners: Winners


@dataclass(frozen=True)
class Partition:
    cuts: Vector
    winners: tuple[Winners, ...]  # one for each stretch that the cuts make
    inside: tuple[Won, ...]  # the same within the supports, and in finer parts

    def stretches(self) -> list[Won]:
        ends = pairwise([-INFINITY, *self.cuts, INFINITY])
        return [Won(low, high, winners) for (low, high), winners in zip(ends, self.winners, strict=True)]

    def mass(self, law: Law, winners: Winners) -> Scalar:
        return added([law.mass(each.low, each.high) for each in self.stretches() if each.winners == winners])


def weighted(laws: Sequence[Law], weights: Sequence[Sequence[Scalar]]) -> Partition:
    """The decision a with the least Σ weights[a][k] · p(x|k) wins."""

    def margin(cell: Cell, a: int, b: int) -> Scalar:
        return add(
            [add([theirs, -own]) * p for own, theirs, p in zip(weights[a], weights[b], cell.densities, strict=True)]
        )

    return divided(common_pieces(laws), laws[0].discrete, len(weights), margin)


def divided(cells: Sequence[Cell], discrete: bool, decisions: int, margin: Margin) -> Partition:
    """Where the winners change across a stretch that no class reaches, its midpoint is the cut."""
    inside = tuple(each for cell in cells for each in contest(cell, discrete, decisions, margin))
    changes = [(left, right) for left, right in pairwise(inside) if left.winners != right.winners]
    cuts = tuple(a.high if a.high == b.low else tidy((a.high + b.low) / 2) for a, b in changes)
    return Partition(cuts, (inside[0].winners, *(right.winners for _, right in changes)), inside)


def contest(cell: Cell, discrete: bool, decisions: int, margin: Margin) -> list[Won]:
    """Each decision in turn challenges whoever has won so far."""
    found = [Won(cell.low, cell.high, (0,))]
    for b in range(1, decisions):
        found = [
            Won(each.low, each.high, {1: held, 0: (*held, b), -1: (b,)}[each.sign])
            for low, high, held in _merged(found)
            for each in (_on_counts if discrete else signs_on)(margin(cell, held[0], b), low, high)
        ]
    return found


def _merged(stretches: Sequence[Won]) -> list[Won]:
    found = [stretches[0]]
    for each in stretches[1:]:
        if each.winners == found[-1].winners:
            found[-1] = found[-1]._replace(high=each.high)
        else:
            found.append(each)
    return found


def _on_counts(function: Scalar, low: Scalar, high: Scalar) -> Iterator[Stretch]:
    """The signs at one value, or at the whole numbers from low to high."""

    def single(point: Scalar) -> Stretch:
        return Stretch(point, point, sign(value_at(function, point)))

    if low == high or (low.is_Integer and high.is_Integer and high - low < _LISTED_COUNTS):
        yield from (single(low + i) for i in range(1 if low == high else high - low + 1))
        return
    stretches = signs_on(function, low, high)
    if not all(each.high.is_number for each in stretches):  # a root with symbols is taken not to be whole
        lasts = [*(floor(each.high) for each in stretches[:-1]), high]
        yield from map(Stretch, [low, *(n + 1 for n in lasts)], lasts, [each.sign for each in stretches])
        return
    yield single(low)
    for each in stretches:
        first, last = floor(each.low) + 1, each.high if each.high.is_infinite else ceiling(each.high) - 1
        if order(first, last) <= 0:
            yield Stretch(first, last, each.sign)
        if not each.high.is_infinite and floor(each.high) > last:
            yield single(last + 1)


def value_at(formula: Value, point: Scalar) -> Value:
    """A function or a condition at a number or a word, with its comparisons made exactly."""
    if isinstance(formula, sympy.Piecewise):
        return next((value_at(each, point) for each, where in formula.args if value_at(where, point)), ZERO)
    if isinstance(formula, sympy.And | sympy.Or):
        combine = all if isinstance(formula, sympy.And) else any
        return sympy.true if combine(value_at(part, point) for part in formula.args) else sympy.false
    if formula.is_Relational:
        return _holds(formula, point)
    if formula.has(sympy.Piecewise, sympy.Rel):
        parts = [value_at(part, point) for part in formula.args]
        return add(parts) if formula.is_Add else formula.func(*parts)
    found = formula.xreplace({X: point})
    return add(found.args) if found.is_Add else found


def _holds(relation: Value, point: Scalar) -> Value:
    left, right = (value_at(side, point) for side in relation.args)
    lead = int(left != right) if point.is_Symbol and is_word(point) else compare(left, right)
    return truth(relation, lead)
