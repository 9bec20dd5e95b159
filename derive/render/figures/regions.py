"""The regions of a rule on two features, traced on a grid from its derived functions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import sympy
from contourpy import contour_generator

from derive.formula.tidy import expanded
from derive.formula.tree import Scalar
from derive.problem.vocabulary import TIE
from derive.render.figures.arrays import fold, log_values, spread_over
from derive.render.figures.axes import Axis
from derive.render.figures.extents import Feature, Space
from derive.render.figures.geometry import Floats, Mask, Points, box, corners, runs
from derive.render.figures.plot import Arrow, Curve, Ellipse, Markers, Plot
from derive.symbolic import Derivation
from derive.symbolic.threshold import Side, side

_HUGE = 1e200  # stands for infinity, which cannot be interpolated
_CLEAR = 16.0  # points around a region's label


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
        (points,), (offsets,) = tracer.filled(level, np.inf)  # type: ignore[misc]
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
    return (values > lines[0] + slack) & (values < lines[-1] - slack)


def _finite(heights: Floats) -> Floats:
    return np.fmin(np.fmax(heights, -_HUGE), _HUGE)


def _lines(feature: Feature, axis: Axis, count: int) -> tuple[Floats, Floats]:
    """Where the lines are, and the feature's value on each: a discrete value fills the cell around it."""
    lines = np.linspace(axis.low, axis.high, count)
    if feature.is_discrete:
        lattice = feature.lattice(axis.low, axis.high, count)
        middles = (lattice[1:] + lattice[:-1]) / 2
        lines = _merged(lines, [middles + way * axis.span * 1e-5 for way in (-1, 1)])
        return lines, lattice[np.searchsorted(middles, lines)]
    more = [np.array(e.edges) + way * axis.span * 1e-5 for e in feature.extents if e.edges for way in (-1, 1)]
    narrow = [e for e in feature.extents if e.high - e.low < 10 * axis.span / count]
    more += [np.linspace(2 * e.low - e.high, 2 * e.high - e.low, 25) for e in narrow[:8]]
    lines = _merged(lines, more) if more else lines
    return lines, lines


def _merged(lines: Floats, more: Sequence[Floats]) -> Floats:
    return np.unique(np.concatenate([lines, *more]).clip(lines[0], lines[-1]))


class Partition:
    def __init__(self, space: Space, grid: Grid) -> None:
        self.space, self.d, self.grid = space, space.d, grid

    @cached_property
    def margins(self) -> dict[str, Floats]:
        """For each decision a function that is positive just where it wins."""
        d = self.d
        if _is_ratio_test(d) and (margin := self._beyond_threshold()).any():
            return dict(zip(d.choices, (margin, -margin), strict=True))
        if len(d.choices) == 2 and d.all_normal and (g := d.get("boundary").value).is_polynomial(*d.variables):
            margin = _finite(self.grid.polynomial(g))
            return dict(zip(d.choices, (margin, -margin), strict=True)) if g != 0 else {TIE: margin + 1}
        scores = _finite(self._scores([d.get("discriminant", a).value for a in d.choices]))
        second, best = np.partition(scores, -2, axis=0)[-2:]
        found = {a: s - np.where(s == best, second, best) for a, s in zip(d.choices, scores, strict=True)}
        tied = best - second <= 1e-12 * np.minimum(abs(best), 1e3)
        # A tie counts where it fills a cell of the grid, and where some class can occur.
        if (tied[1:, 1:] & tied[:-1, :-1] & tied[1:, :-1] & tied[:-1, 1:]).any():
            found = {a: np.where(tied, -1.0, margin) for a, margin in found.items()}
            found[TIE] = np.where(tied & (abs(best) < _HUGE), 1.0, -1.0)
        return found

    def _beyond_threshold(self) -> Floats:
        """ln Λ against ln θ. The exact boundary would take many times longer to derive than the figure to draw."""
        first, second = (cloud.log_density(*self.grid.at.values()) for cloud in self.space.clouds.values())
        excess = first - second - fold(self.d.get("threshold").value, {}).log_size()
        return _finite(excess if side(self.d, *self.d.choices) is Side.ABOVE else -excess)

    def _scores(self, functions: Sequence[Scalar]) -> Floats:
        """In the order of the discriminants, and smooth enough to interpolate: logarithms where possible."""
        if self.d.all_normal and all(g.is_infinite or g.is_polynomial(*self.d.variables) for g in functions):
            return np.array([self.grid.polynomial(g) for g in functions])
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


_TURN = np.exp(2j * np.pi * np.arange(16) / 16)


def _obstacles(plot: Plot) -> Iterator[Points]:
    """Points all along the ink."""
    yield np.array([complex(plot.x.low, plot.y.low)])
    for mark in plot.marks:
        if isinstance(mark, Markers):
            yield mark.points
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


def _is_ratio_test(d: Derivation) -> bool:
    if not d.all_normal or d.criterion in ("fisher", "nearest-mean") or not len(d.names) == len(d.choices) == 2:
        return False
    return side(d, *d.choices) in (Side.ABOVE, Side.BELOW)
