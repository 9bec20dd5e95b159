"""A density written as formulas in x. Its kinks and peaks are found by scanning."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations

import numpy as np
import sympy
from flint import arb

from derive.formula.tree import Value
from derive.numeric import balls, laws, search
from derive.numeric.balls import INFINITY, ONE, ZERO, Ball, Balls
from derive.numeric.reading import Reader
from derive.problem.model import Density, X

_Function = Callable[[Balls], Balls]
_UNKNOWN_PLACE = [(ZERO, ONE), (ZERO, arb(1e-9))]


def _values(read: Reader, formula: Value, x: Balls) -> Balls:
    return read.function(formula, (X,), x[:, None])


def _switches(formula: Value) -> Iterator[Value]:
    """The expressions at whose zeros a formula changes its form."""
    for node in sympy.preorder_traversal(formula):
        if isinstance(node, sympy.Abs | sympy.sign) or (node.is_Pow and not node.exp.is_Integer):
            yield node.args[0]
        elif isinstance(node, sympy.Min | sympy.Max | sympy.Rel):
            yield from (left - right for left, right in combinations(node.args, 2))


def kinks(read: Reader, formula: Value, low: Ball = -INFINITY, high: Ball = INFINITY) -> list[Ball]:
    found = []
    for switch in {each for each in _switches(formula) if each.has(X)}:
        x = laws.scan(low, high, _UNKNOWN_PLACE)
        x = np.sort(np.concatenate([x, balls.array(_turning_points(partial(_values, read, switch), x))]))
        values = _values(read, switch, x)
        signs = balls.signs(values)
        found += [at for at, value in zip(x, values, strict=True) if value.is_zero()]
        for i in np.flatnonzero(signs[:-1] * signs[1:] < 0):
            found.append(search.find_root(partial(_at, read, switch), x[i], x[i + 1], 1e-45))
    return found


def _at(read: Reader, formula: Value, x: Ball) -> Ball:
    return _values(read, formula, balls.array([x]))[0]


def _turning_points(function: _Function, x: Balls) -> list[Ball]:
    """Two zeros between neighbouring points of a scan have one of these between them."""
    return [*_summits(function, x), *_summits(lambda x: -function(x), x)]


def _summits(function: _Function, x: Balls) -> list[Ball]:
    """The highest local maxima, each closed in on until the function is flat around it."""
    y = function(x)
    tops = np.flatnonzero((y[1:-1] > y[:-2]) & ~(y[1:-1] < y[2:])) + 1
    found = []
    for top in sorted(tops, key=lambda i: -y[i].mid())[:4]:
        low, high = x[top - 1], x[top + 1]
        for _ in range(60):
            near = balls.midpoints(low + (high - low) * balls.balls(np.linspace(0, 1, 12)))
            heights = balls.midpoints(search.finite(function(near)))
            best = min(max(int(heights.argmax()), 1), 10)
            low, high = near[best - 1], near[best + 1]
            if heights[best] - min(heights[best - 1], heights[best + 1]) < abs(heights[best]) / 1000:
                break
        found.append(near[best])
    return found


class Written(laws.Continuous):
    def __init__(self, density: Density, read: Reader) -> None:
        self.read = read
        self.pieces = [(each.density, read.number(each.low), read.number(each.high)) for each in density.pieces]
        self.edges = search.ascending(
            [x for formula, low, high in self.pieces for x in (low, high, *kinks(read, formula, low, high))]
        )
        self.peaks = [peak for piece in self.pieces for peak in self._peaks(*piece)]
        self.normalise = density.normalise

    @cached_property
    def constant(self) -> Ball:
        return 1 / self.integral(self._as_written, -INFINITY, INFINITY) if self.normalise else ONE

    def density(self, points: Balls) -> Balls:
        return balls.array(self._as_written(points[:, 0]) * self.constant)

    def _as_written(self, x: Balls) -> Balls:
        heights = np.full(len(x), ZERO)
        for formula, low, high in reversed(self.pieces):
            within = ~((x < low) | (x > high))
            heights[within] = _values(self.read, formula, x[within])
        return heights

    def _peaks(self, formula: Value, low: Ball, high: Ball) -> Sequence[tuple[Ball, Ball]]:
        """Each exponential is searched by itself too, since one term of a mixture can hide another."""
        x = laws.scan(low, high, _UNKNOWN_PLACE)
        bumps = [each for each in formula.atoms(sympy.exp) if each.has(X)] if formula.has(sympy.Add) else []
        peaks: list[tuple[Ball, Ball]] = []
        for shape in [formula, *sorted(bumps, key=sympy.default_sort_key)]:
            function = partial(_values, self.read, shape)
            for centre in _summits(function, x):
                if all(abs(centre - other) > width for other, width in peaks):
                    peaks.append((centre, _width(function, centre, low, high)))
        if peaks:
            return peaks
        if low.is_finite() and high.is_finite():
            centre = x[balls.midpoints(search.finite(_values(self.read, formula, x))).argmax()]
        else:
            centre = low if low.is_finite() else high if high.is_finite() else ZERO
        return [(centre, _width(partial(_values, self.read, formula), centre, low, high))]


def _width(function: _Function, centre: Ball, low: Ball, high: Ball) -> Ball:
    """The distance from the centre at which most of the mass lies, on a logarithmic scale."""
    distances = balls.balls(3.0 ** np.arange(-30, 31))
    x = np.concatenate([centre - distances, centre + distances])
    distances = np.tile(distances, 2)[(x > low) & (x < high)]
    masses = search.finite(function(x[(x > low) & (x < high)])) * distances
    return distances[balls.midpoints(masses).argmax()] if len(distances) else high - low
