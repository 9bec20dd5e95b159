"""The regions of a rule on two features, traced on a grid from its derived functions."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
import sympy
from contourpy import contour_generator
from numpy.typing import NDArray

from derive.formula.tidy import expanded
from derive.formula.tree import Scalar
from derive.problem.vocabulary import TIE
from derive.render.figures.arrays import fold, log_values, spread_over
from derive.render.figures.axes import Axis
from derive.render.figures.extents import Feature, Space
from derive.render.figures.geometry import Floats, Mask, Points, box, corners, runs
from derive.render.figures.plot import Arrow, Curve, Ellipse, Markers, Note, Plot
from derive.symbolic import Derivation
from derive.symbolic.threshold import Side, side

_HUGE = 1e200  # stands for infinity, which cannot be interpolated
_AROUND, _INNER = np.linspace(-0.6, 1.6, 45), slice(12, 33)  # in sizes of the frame; those from 0 to 1
_CLEAR = 16.0  # points around a region's label


Margin: TypeAlias = Callable[[Floats, Floats], Floats]


class Outline(NamedTuple):
    rings: tuple[Points, ...]
    edges: tuple[Points, ...]  # the stretches of the rings that do not run along the frame


class Grid:
    """Lines across the frame, closer around narrow classes and doubled where a density jumps."""

    def __init__(self, space: Space, plot: Plot) -> None:
        d, self.plot = space.d, plot
        count = 60 if d.all_normal and len(d.choices) == 2 else 200
        (self.x, across), (self.y, up) = (
            _lines(feature, axis, count) for feature, axis in zip(space.features, (plot.x, plot.y), strict=True)
        )
        self.at = dict(zip(d.variables, (across[None, :], up[:, None]), strict=True))

    def above(self, heights: Floats, level: float = 0.0) -> Outline:
        """Of where the heights exceed a level."""
        tracer = contour_generator(self.x, self.y, heights, fill_type="ChunkCombinedOffset")
        (points,), (offsets,) = cast("tuple[list[Any], list[Any]]", tracer.filled(level, np.inf))
        rings, edges = [], []
        for start, stop in pairwise([] if offsets is None else offsets.tolist()):
            ring = points[start:stop].view(complex)[:, 0]
            middles = (ring[1:] + ring[:-1]) / 2
            inside = _within(middles.real, self.x) & _within(middles.imag, self.y)
            kept = corners(self.plot.on_page(ring), np.concatenate([[True], inside[1:] != inside[:-1], [True]]))
            rings.append(ring[kept])
            edges += runs(rings[-1], inside[kept[:-1]])
        return Outline(tuple(rings), tuple(edges))

    def contours(self, d: Derivation, k: str, radii: Sequence[float]) -> tuple[Points, ...]:
        """Where a density has fallen from its peak as far as a normal one has at these distances."""
        heights = _finite(log_values(d.get("density", k).value, self.at))
        heights = np.maximum(heights - heights[heights < _HUGE].max(), -50)
        return tuple(line for r in radii for line in self.above(heights, -r * r / 2).edges)

    def scores(self, function: Scalar) -> tuple[Floats, Floats]:
        """A function's signs and the logarithms of its sizes."""
        found = fold(function, self.at)
        return spread_over(np.sign(found.factor), self.at), spread_over(found.log_size(), self.at)

    def polynomial(self, function: Scalar) -> Floats:
        """Far from the origin the terms would cancel, so they are taken about the frame's corner, exactly."""
        at = dict(self.at)
        for x, lines in self.at.items():
            if abs(corner := lines.flat[0]) > 1e3 * (lines.flat[-1] - corner):
                function, at[x] = expanded(function.xreplace({x: x + sympy.Rational(corner)})), lines - corner
        return spread_over(fold(function, at).value(), at)


def _within(values: Floats, lines: Floats) -> Mask:
    slack = (lines[-1] - lines[0]) * 1e-7
    return np.asarray((values > lines[0] + slack) & (values < lines[-1] - slack))


def _finite(heights: Floats) -> Floats:
    return np.fmin(np.fmax(heights, -_HUGE), _HUGE)


def _lines(feature: Feature, axis: Axis, count: int) -> tuple[Floats, NDArray[Any]]:
    """Where the lines are, and the feature's value on each: a discrete value fills the cell around it."""
    lines = np.linspace(axis.low, axis.high, count)
    if feature.is_discrete:
        lattice = feature.lattice(axis.low, axis.high, count)
        middles = (lattice[1:] + lattice[:-1]) / 2
        lines = _merged(lines, [middles + way * axis.span * 1e-5 for way in (-1, 1)])
        return lines, feature.values_at(lattice[np.searchsorted(middles, lines)])
    more = [np.array(e.edges) + way * axis.span * 1e-5 for e in feature.extents if e.edges for way in (-1, 1)]
    narrow = [e for e in feature.extents if e.high - e.low < 10 * axis.span / count]
    more += [np.linspace(2 * e.low - e.high, 2 * e.high - e.low, 25) for e in narrow[:8]]
    lines = _merged(lines, more) if more else lines
    return lines, lines


def _merged(lines: Floats, more: Sequence[Floats]) -> Floats:
    return np.unique(np.concatenate([lines, *more]).clip(lines[0], lines[-1]))


class Partition:
    def __init__(self, d: Derivation, grid: Grid, test: Margin | None) -> None:
        self.d, self.grid, self.test = d, grid, test

    @cached_property
    def margins(self) -> dict[str, Floats]:
        """For each decision a function that is positive just where it wins."""
        d = self.d
        if self.test and (margin := self.test(*self.grid.at.values())).any():
            return dict(zip(d.choices, (margin, -margin), strict=True))
        if len(d.choices) == 2 and d.all_normal and (g := d.get("boundary").value).is_polynomial(*d.variables):
            margin = _finite(self.grid.polynomial(g))
            return dict(zip(d.choices, (margin, -margin), strict=True)) if g != 0 else {TIE: margin + 1}
        functions = [d.get("discriminant", a).value for a in d.choices]
        scores = _finite(self._scores(functions))
        if _has_cell(tied := _tied(scores)):
            self._untie(functions, scores, tied)
        second, best = np.partition(scores, -2, axis=0)[-2:]
        found = {a: s - np.where(s == best, second, best) for a, s in zip(d.choices, scores, strict=True)}
        if _has_cell(tied := _tied(scores)):
            found = {a: np.where(tied, -1.0, margin) for a, margin in found.items()}
            # Where no class can occur, nothing is decided at all.
            found[TIE] = np.where(tied & (abs(best) < _HUGE), 1.0, -1.0)
        return found

    def _untie(self, functions: Sequence[Scalar], scores: Floats, tied: Mask) -> None:
        """Two risks look equal when a term that they share dwarfs the rest. In their difference it cancels."""
        second, best = scores.argsort(axis=0)[-2:]
        for i, j in set(zip(best[tied].tolist(), second[tied].tolist(), strict=True)):
            if (difference := functions[i] - functions[j]) is not sympy.nan:
                excess = spread_over(fold(difference, self.grid.at).factor, self.grid.at)
                apart = tied & (best == i) & (second == j) & (abs(excess) > 1e-12) & (abs(scores[i]) < _HUGE)
                scores[i] += np.where(apart, np.sign(excess) * 1e-8 * (1 + abs(scores[i])), 0)

    def _scores(self, functions: Sequence[Scalar]) -> Floats:
        """In the order of the discriminants, and smooth enough to interpolate: logarithms where possible."""
        if self.d.all_normal and all(g.is_infinite or g.is_polynomial(*self.d.variables) for g in functions):
            shared = next((g for g in functions if not g.is_infinite), 0)
            return np.array([self.grid.polynomial(g if g.is_infinite else g - shared) for g in functions])
        signs, sizes = map(np.array, zip(*map(self.grid.scores, functions), strict=True))
        if not (signs < 0).any():
            return sizes
        if not (signs > 0).any():
            return -sizes
        return np.asarray(np.nan_to_num(signs * np.exp(sizes - sizes.max(axis=0)), nan=-np.inf))

    @cached_property
    def outlines(self) -> dict[str, Outline]:
        present = [a for a, margin in self.margins.items() if margin.max() > 0]
        if len(present) != 2 or not self.d.all_normal:
            return {a: self.grid.above(self.margins[a]) for a in present}
        first, (x, y) = self.grid.above(self.margins[present[0]]), (self.grid.x, self.grid.y)
        return {present[0]: first, present[1]: Outline((box(x[0], x[-1], y[0], y[-1]), *first.rings), ())}

    @property
    def boundary(self) -> tuple[Points, ...]:
        return tuple(edge for outline in self.outlines.values() for edge in outline.edges)

    def label_places(self, plot: Plot) -> dict[str, complex]:
        """In each region that has room, a spot that is clear of its edge and of the other marks."""
        grid = self.grid
        count = 10 if len(self.outlines) <= 2 else 30
        shares = (np.arange(count) + 0.5) / count
        columns = grid.x.searchsorted(plot.x.low + shares * plot.x.span)
        rows = grid.y.searchsorted(plot.y.low + shares * plot.y.span)[::-1, None]
        spots = (grid.x[columns] + 1j * grid.y[rows]).ravel()
        on_page = plot.on_page(spots)
        room = np.minimum(_distances(on_page, plot.on_page(np.concatenate(list(_obstacles(plot))))), _CLEAR)
        for along, size in ((on_page.real, plot.size.real), (on_page.imag, plot.size.imag)):
            room = np.minimum(room, np.minimum(along, size - along))
        found = {}
        for a in self.outlines:
            inside = self.margins[a][rows, columns].ravel() > 0
            if (room * inside).max() > 5.5:
                # Of the spots with enough room, the one nearest to the region's middle.
                best = room * inside - 0.01 * abs(on_page - on_page[inside].mean())
                found[a] = complex(spots[best.argmax()])
        return found


def _tied(scores: Floats) -> Mask:
    second, best = np.partition(scores, -2, axis=0)[-2:]
    return np.asarray(best - second <= 1e-12 * np.clip(abs(best), 1, 1e3))


def _has_cell(points: Mask) -> bool:
    """Whether points fill a cell of the grid, and are not only on a line."""
    return bool((points[1:, 1:] & points[:-1, :-1] & points[1:, :-1] & points[:-1, 1:]).any())


_TURN = np.exp(2j * np.pi * np.arange(16) / 16)


def _obstacles(plot: Plot) -> Iterator[Points]:
    """Points all along the ink."""
    yield np.array([complex(plot.x.low, plot.y.low)])
    for mark in plot.marks:
        if isinstance(mark, Markers):
            yield mark.points
        elif isinstance(mark, Note):
            yield np.array([mark.at])
        elif isinstance(mark, Arrow | Curve):
            for line in mark.lines if isinstance(mark, Curve) else [np.array([mark.tail, mark.head])]:
                on_page = plot.on_page(line)
                way = np.concatenate([[0], abs(on_page[1:] - on_page[:-1]).cumsum()])
                yield np.interp(np.arange(0, way[-1], 7), way, line)
        elif isinstance(mark, Ellipse):
            (a, b), (_, c) = mark.covariance.tolist()
            across, up = (a + 1j * b) / a**0.5, 1j * max(c - b * (b / a), 0) ** 0.5
            yield mark.centre + mark.radius * across * _TURN.real + mark.radius * up * _TURN.imag


def _distances(spots: Points, others: Points) -> Floats:
    return np.asarray(abs(spots.astype(np.complex64) - others.astype(np.complex64)[:, None]).min(axis=0))


def ratio_test(space: Space) -> Margin | None:
    """ln Λ against ln θ for two normal classes. Their exact boundary takes far longer to derive than to draw."""
    d = space.d
    if not d.all_normal or d.criterion in ("fisher", "nearest-mean") or not len(d.names) == len(d.choices) == 2:
        return None
    if (direction := {Side.ABOVE: 1, Side.BELOW: -1}.get(side(d, *d.choices))) is None:
        return None
    (first, second), level = space.clouds.values(), fold(d.get("threshold").value, {}).log_size()
    return lambda x, y: _finite(direction * (first.log_density(x, y) - second.log_density(x, y) - level))


def worth_showing(test: Margin, ranges: Sequence[tuple[float, float]]) -> list[complex]:
    """Points a little outside the ranges that a frame should take in: of a closed boundary, or one just missed."""
    x, y = (low + (high - low) * _AROUND for low, high in ranges)
    wins = test(x[None, :], y[:, None]) > 0
    inner = wins[_INNER, _INNER]
    rare = wins != wins[0, 0]
    if rare.any() and not (rare[0].any() or rare[-1].any() or rare[:, 0].any() or rare[:, -1].any()):
        rows, columns = rare.nonzero()
        return [complex(x[columns.min() - 1], y[rows.min() - 1]), complex(x[columns.max() + 1], y[rows.max() + 1])]
    rows, columns = (wins != inner[0, 0]).nonzero()
    if len(rows) == 0 or inner.any() != inner.all():
        return []
    offsets = _AROUND[columns] - 0.5 + 1j * (_AROUND[rows] - 0.5)
    nearest = 0.5 + 0.5j + 1.2 * offsets[abs(offsets).argmin()]
    (left, right), (bottom, top) = ranges
    return [complex(left + nearest.real * (right - left), bottom + nearest.imag * (top - bottom))]
