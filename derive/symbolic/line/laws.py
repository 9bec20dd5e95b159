"""The distribution of one feature in one class: its support, its density, and the mass of an interval."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, cmp_to_key
from itertools import pairwise
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.algebra import add
from derive.formula.decimals import Undefined, inexact
from derive.formula.evaluate import evaluate
from derive.formula.functions import normal_cdf, upper_tail
from derive.formula.signs import is_zero, sign
from derive.formula.tidy import has_parameters, tidy
from derive.formula.tree import Const, Scalar, Value, Vector
from derive.problem.model import Piece, X
from derive.symbolic.line import counts
from derive.symbolic.line.crossings import smooth_pieces
from derive.symbolic.line.families import FAMILIES
from derive.symbolic.line.integrals import integral
from derive.symbolic.line.terms import INFINITY, ONE, ZERO, neat, order, remembered

_HALF = sympy.S.Half


@dataclass(frozen=True)
class Law:
    """A table has one piece a value, with both ends on it. A word is a symbol that is not real."""

    kind: str  # a family's name, "table", "words" or "written"
    written: tuple[Piece, ...]  # ascending
    parameters: Vector = ()
    discrete: bool = False

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """Split at every kink."""
        if self.discrete:
            return self.written
        found = [each for piece in self.written for each in smooth_pieces(piece.density, piece.low, piece.high)]
        return tuple(Piece(each.formula, each.low, each.high) for each in found if each.formula != 0)

    @property
    def low(self) -> Scalar:
        return self.pieces[0].low

    @property
    def high(self) -> Scalar:
        return self.pieces[-1].high

    @property
    def is_count(self) -> bool:
        """Whether it lives on a run of whole numbers."""
        return self.discrete and self.low != self.pieces[0].high

    @property
    def has_symbols(self) -> bool:
        return any(has_parameters(value) for p in self.pieces for value in (p.density, p.low, p.high))

    def values(self) -> Vector:
        """Of a discrete law with finitely many."""
        if self.is_count:
            return tuple(map(sympy.Integer, range(self.low, self.high + 1)))
        return tuple(piece.low for piece in self.pieces)

    def piece_at(self, point: Scalar | str) -> Piece | None:
        """Where two pieces meet, the first counts."""
        if self.kind == "words":
            return next((piece for piece in self.written if piece.low.name == str(point)), None)
        assert not isinstance(point, str)
        if self.is_count and point.is_number and not point.is_Integer:
            return None
        return next((p for p in self.written if order(point, p.low) >= 0 and order(point, p.high) <= 0), None)

    def at(self, point: Scalar | str) -> Scalar:
        piece = self.piece_at(point)
        if piece is None:
            return ZERO
        return piece.density if isinstance(point, str) else piece.density.xreplace({X: point})

    def function(self, x: Scalar, beside: Sequence[Law] = ()) -> Scalar:
        """The density as one formula. For a count it holds at the values of the laws `beside` it, too."""
        if self.kind == "bernoulli":
            return in_cases([(value, value, self.at(value)) for value in self.values()], x)
        if not self.is_count:
            return in_cases([(piece.low, piece.high, piece.density) for piece in self.written], x)
        cells = common_pieces([self, *beside])
        if len(cells) == 1:
            return self.written[0].density.xreplace({X: x})
        return in_cases([(cell.low, cell.high, cell.densities[0]) for cell in cells], x)

    def within(self, low: Scalar, high: Scalar) -> list[Piece]:
        """The pieces cut to an open interval."""
        if self.is_count:
            low, high = counts.floor(low) + 1, _last_below(high)
        elif self.discrete:
            return [p for p in self.pieces if order(p.low, low) > 0 and order(p.low, high) < 0]
        found = []
        for piece in self.pieces:
            if _may_overlap(piece, low, high, self.discrete):
                start = low if low.has(sympy.floor) or order(low, piece.low) > 0 else piece.low
                end = high if high.has(sympy.floor) or order(high, piece.high) < 0 else piece.high
                found.append(Piece(piece.density, start, end))
        return found

    def area(self, piece: Piece) -> Scalar:
        """The mass of a piece that `within` gave."""
        if self.is_count:
            return tidy(counts.summed(self.pieces[0], self.parameters, piece.low, piece.high))
        return piece.density if self.discrete else integral(piece.density, piece.low, piece.high)

    def mass(self, low: Scalar, high: Scalar) -> Scalar:
        """P(low < X < high)."""
        if self.kind != "normal":
            return added([self.area(piece) for piece in self.within(low, high)])
        mean, variance = self.parameters
        a, b = (end if end.is_infinite else tidy((end - mean) / sympy.sqrt(variance)) for end in (low, high))
        if a.is_number and b.is_number and (a.has(sympy.Float) or b.has(sympy.Float)):
            a, b = inexact(a), inexact(b)
        return tidy(upper_tail(a) - upper_tail(b) if is_upper_tail(a, b) else normal_cdf(b) - normal_cdf(a))

    def mean(self) -> Scalar:
        return self._moment("mean", X)

    def variance(self) -> Scalar:
        return self._moment("variance", (X - self.mean()) ** 2)

    def expectation(self, function: Scalar) -> Scalar:
        """Of a function of X, under a table or a density."""
        if self.discrete:
            return tidy(add([p.density * function.xreplace({X: p.low}) for p in self.pieces]))
        return tidy(add([integral(function * p.density, p.low, p.high) for p in self.pieces]))

    def _moment(self, name: str, function: Scalar) -> Scalar:
        if self.kind not in FAMILIES:
            return self.expectation(function)
        if (formula := getattr(FAMILIES[self.kind], name)) is None:
            raise Undefined(f"a {self.kind} distribution has no {name}")
        return tidy(evaluate(formula(*map(Const, self.parameters))))

    def scaled(self, factor: Scalar) -> Law:
        return replace(self, written=tuple(replace(p, density=factor * p.density) for p in self.written))


def added(masses: Sequence[Scalar]) -> Scalar:
    """Beside a Float, an exact 1 - (1 - tiny) would lose its digits, so then each is rounded by itself."""
    rounds = any(mass.has(sympy.Float) for mass in masses) and all(mass.is_number for mass in masses)
    found: Scalar = tidy(add([inexact(mass) if rounds else mass for mass in masses]))
    return found


def _last_below(high: Scalar) -> Scalar:
    return high - _HALF if high.has(sympy.floor) else high if high.is_infinite else counts.ceiling(high) - 1


def _may_overlap(piece: Piece, low: Scalar, high: Scalar, closed: bool) -> bool:
    """A cut between counts that holds symbols is inside the support by construction."""
    if low.has(sympy.floor) or high.has(sympy.floor):
        return True
    return all(order(a, b) < closed for a, b in ((low, high), (low, piece.high), (piece.low, high)))


def is_upper_tail(low: Scalar, high: Scalar) -> bool:
    """Whether the mass between two z-scores is best taken from Q, which keeps a small one's digits."""
    return bool(not low.is_infinite and (high is INFINITY or (low.is_number and sign(low) > 0)))


@remembered
def family(kind: str, parameters: Vector) -> Law:
    named = FAMILIES[kind]
    if "p" in named.letters and parameters[-1] in (0, 1):
        return table([(sympy.prod(parameters), ONE)])
    pieces = []
    for branch in named.branches(Const(X), *map(Const, parameters)):
        low, high = evaluate(branch.low), evaluate(branch.high)
        if high.is_infinite or not is_zero(high - low):
            pieces.append(Piece(evaluate(branch.density), low, high))
    return Law(kind, tuple(pieces), parameters, named.discrete)


def normal(mean: Scalar, variance: Scalar) -> Law:
    if variance.is_number and sign(variance) <= 0:
        raise Undefined("a variance must be positive")
    return family("normal", (mean, variance))


def table(rows: Iterable[tuple[Scalar | str, Scalar]]) -> Law:
    possible = [(value, chance) for value, chance in rows if chance != 0]
    if isinstance(possible[0][0], str):
        words = [(sympy.Symbol(word), chance) for word, chance in possible]
        return Law("words", tuple(Piece(chance, word, word) for word, chance in words), discrete=True)
    return Law("table", tuple(Piece(chance, x, x) for x, chance in sorted(possible)), discrete=True)


def interval(low: Scalar, high: Scalar, x: Scalar, closed: tuple[bool, bool] = (False, False)) -> Value:
    """The condition that x lies between two ends."""
    if low == high:
        return sympy.Eq(x, low, evaluate=False)
    ends = ((sympy.Ge if closed[0] else sympy.Gt, low), (sympy.Le if closed[1] else sympy.Lt, high))
    return sympy.And(*[relation(x, end, evaluate=False) for relation, end in ends if not end.is_infinite])


Row = tuple[Scalar, Scalar, Scalar]  # two ends, and the formula in X between them


def in_cases(
    rows: Sequence[Row], x: Scalar, at_edge: Callable[[Scalar], Scalar] | None = None, outside: Scalar = ZERO
) -> Scalar:
    """A function of x from its rows, and its value `outside` them, which is nan if it has none there.

    An edge goes to the first row whose formula has the value `at_edge`.
    """
    if len(rows) > limits.WRITTEN_VALUES:
        raise BeyondLimits(
            f"A feature with more than {limits.WRITTEN_VALUES} values cannot be written as a function.",
            "Add `observe` and ask for `posterior`, or group the values.",
        )
    cases: list[tuple[Scalar, Value]] = []
    joined = _joined([row for row in rows if row[2] != outside], outside)
    open_edges = dict.fromkeys(end for row in joined for end in row[:2] if not end.is_infinite)

    def takes(edge: Scalar, formula: Scalar) -> bool:
        fits = edge in open_edges and (at_edge is None or _agree(formula.xreplace({X: edge}), at_edge(edge)))
        return fits and open_edges.pop(edge) is None

    for low, high, formula in joined:
        closed = (formula != outside and takes(low, formula), formula != outside and takes(high, formula))
        cases.append((neat(formula).xreplace({X: x}), interval(low, high, x, closed)))
    alone = [
        (tidy(at_edge(edge)), interval(edge, edge, x)) for edge in open_edges if at_edge and at_edge(edge) != outside
    ]
    return sympy.Piecewise(*[case for case in (*alone, *cases, (outside, True)) if case[0] is not sympy.nan])


def _agree(own: Scalar, true: Scalar) -> bool:
    """Where the function has no value, any formula will do."""
    poles = [value.has(sympy.zoo, sympy.nan, INFINITY, -INFINITY) for value in (own, true)]
    return bool(true.has(sympy.nan) or all(poles)) if any(poles) else is_zero(add([own, -true]))


def _joined(rows: Sequence[Row], between: Scalar) -> list[Row]:
    """SymPy would put two neighbours with one formula under a condition that nobody can read."""
    found: list[Row] = []
    for low, high, formula in rows:
        if found and found[-1][2] == formula and low != high:
            if found[-1][1] == low:
                low = found.pop()[0]
            else:
                found.append((found[-1][1], low, between))
        found.append((low, high, formula))
    return found


class Cell(NamedTuple):
    """Of discrete laws: one value, or the whole numbers from low to high."""

    low: Scalar
    high: Scalar
    densities: Vector


def common_pieces(laws: Sequence[Law]) -> list[Cell]:
    """The union of the supports, split so that each law has one smooth formula on each cell."""
    return list(_common_pieces(tuple(laws)))


@remembered
def _common_pieces(laws: tuple[Law, ...]) -> list[Cell]:
    edges = list(dict.fromkeys(end for law in laws for piece in law.pieces for end in (piece.low, piece.high)))
    if laws[0].kind == "words":
        return [Cell(word, word, tuple(law.at(word.name) for law in laws)) for word in edges]
    edges.sort(key=cmp_to_key(order))
    if not laws[0].discrete:
        spans = [(low, high) for low, high in pairwise(edges) if order(low, high)]
    elif len(edges) == 2 and edges[1] != 1 and all(law.is_count for law in laws):
        spans = [(edges[0], edges[1])]
    else:
        spans = list(_discrete_spans(edges, any(law.is_count for law in laws)))
    cells = [Cell(low, high, tuple(_formula_on(law, low, high) for law in laws)) for low, high in spans]
    return [cell for cell in cells if any(density != 0 for density in cell.densities)]


def _discrete_spans(edges: Sequence[Scalar], with_counts: bool) -> Iterable[tuple[Scalar, Scalar]]:
    for low, high in pairwise([*edges, edges[-1]]):
        if not low.is_infinite:
            yield low, low
        if with_counts and low != high and order(counts.floor(low) + 1, _last_below(high)) <= 0:
            yield counts.floor(low) + 1, _last_below(high)


def _formula_on(law: Law, low: Scalar, high: Scalar) -> Scalar:
    if low == high:
        return law.at(low)
    return next((p.density for p in law.pieces if order(p.low, low) <= 0 and order(high, p.high) <= 0), ZERO)
