"""The rule on one feature as a partition of the line, from whatever values its steps have."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import sympy

from derive.formula.tree import Apply, Array, Const, Formula, Scalar, Value, Vector
from derive.problem.vocabulary import TIE
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import all_laws, in_x
from derive.symbolic.line.laws import Cell, common_pieces
from derive.symbolic.line.partition import Partition, Winners, contest, divided
from derive.symbolic.line.terms import INFINITY, remembered

PAIRED = 3  # with more decisions than this, the cuts come from the discriminants and not from every boundary


@dataclass(frozen=True)
class Line:
    """Where the classes can occur, and what can be decided there."""

    x: Scalar
    cells: tuple[Cell, ...]
    discrete: bool
    decisions: tuple[str, ...]

    def name(self, winners: Winners) -> str:
        return self.decisions[winners[0]] if len(winners) == 1 else TIE


@dataclass(frozen=True)
class Rule:
    """`leads` are the boundaries of all pairs in order, or with `scores` one discriminant a decision."""

    line: Line
    leads: Vector  # in X
    scores: bool = False

    def margin(self, _: Cell | None, a: int, b: int) -> Scalar:
        if not self.scores:
            return self.leads[list(combinations(range(len(self.line.decisions)), 2)).index((a, b))]
        first, second = self.leads[a], self.leads[b]
        if first.is_infinite or second.is_infinite:  # the logarithm of a prior of 0
            return sympy.Integer(bool(second.is_infinite) - bool(first.is_infinite))
        return first - second

    @remembered
    def partition(self) -> Partition:
        return divided(self.line.cells, self.line.discrete, len(self.line.decisions), self.margin)

    def word_winners(self) -> dict[Scalar, Winners]:
        decisions = len(self.line.decisions)
        return {cell.low: contest(cell, True, decisions, self.margin)[0].winners for cell in self.line.cells}


def line_of(d: Derivation) -> Line:
    if d.all_normal and d.dimension == 1:
        return Line(d.variables[0], (Cell(-INFINITY, INFINITY, ()),), False, d.choices)
    laws = all_laws(d)
    if any(law.is_count and law.high.free_symbols for law in laws):
        raise d.refusal(
            "Regions of a binomial count need `n` as a number.", "Put one in with `set`, or ask for `boundary`."
        )
    cells = tuple(cell._replace(densities=()) for cell in common_pieces(laws))
    return Line(d.variables[0], cells, laws[0].discrete, d.choices)


def has_words(d: Derivation) -> bool:
    return not d.all_normal and all_laws(d)[0].kind == "words"


def rule_formula(d: Derivation) -> Formula:
    """Its value is the `Rule`."""
    line = Const(line_of(d))
    if d.givens.rule:
        names, conditions = zip(*d.givens.rule, strict=True)
        return Apply(by_conditions, (line, Const(names), Const(conditions)))
    if len(d.choices) > PAIRED:
        return Apply(by_scores, (line, Array(tuple(d.get("discriminant", a) for a in d.choices))))
    return Apply(by_boundaries, (line, Array(tuple(d.get("boundary", *pair) for pair in combinations(d.choices, 2)))))


def by_boundaries(line: Line, boundaries: Vector) -> Rule:
    return Rule(line, tuple(in_x(each, line.x) for each in boundaries))


def by_scores(line: Line, scores: Vector) -> Rule:
    return Rule(line, tuple(in_x(each, line.x) for each in scores), scores=True)


def by_conditions(line: Line, names: Sequence[str], conditions: Sequence[Value]) -> Rule:
    """The first condition that holds decides."""
    pairs = [(name, in_x(each, line.x)) for name, each in zip(names, conditions, strict=True)]
    scores = [sympy.Piecewise(*[(int(name == a), where) for name, where in pairs], (0, True)) for a in line.decisions]
    return Rule(line, tuple(scores), scores=True)
