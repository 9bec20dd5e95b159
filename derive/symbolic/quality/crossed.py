"""The chances of a rule's decisions on two independent features with any densities. This module imports NumPy.

Each value of one feature is a slice, and leaves a rule on the other with its own cuts.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import combinations

import numpy as np

from derive.formula.decimals import to_float
from derive.formula.tree import Matrix, Vector
from derive.symbolic.line.laws import Law, common_pieces
from derive.symbolic.quality import grids, plane
from derive.symbolic.quality.monotone import ratio_slopes
from derive.symbolic.quality.plane import Floats
from derive.symbolic.quality.weights import Features

_FINENESS = 0.05
_ROUNDS = 60  # of the search for a cut
_ZOOMS = 8  # on a turning point, each by a factor of 4
_SURE = 800  # stands for an infinite logarithm
_TIE = 1e-13
_SCANNED, _PANELS = 16, 1.2  # how densely a slice is scanned, and the quadrature across the slices starts


class Axis:
    """One feature's densities in all classes, and the functions that a rule by distance compares in their place."""

    def __init__(self, laws: tuple[Law, ...], kernels: Vector) -> None:
        self.kernels = kernels
        self.laws, self.pieces, self.classes = laws, grids.gridded(laws, _FINENESS), len(laws)
        self.masses = [np.exp(piece.logs).sum(axis=2) for piece in self.pieces]
        self.lost = abs(1 - np.hstack(self.masses).sum(axis=1))

    def logs(self, x: Floats) -> Floats:
        """[class, point]."""
        found = np.full((self.classes, len(x)), -np.inf)
        for piece in self.pieces:
            inside = (piece.edges[0] < x) & (x <= piece.edges[-1])
            found[:, inside] = grids.log_heights(piece.densities, x[inside])
        return found

    def compared(self, x: Floats) -> Floats:
        return grids.log_heights(self.kernels, x) if self.kernels else self.logs(x)

    def edges(self, density: float) -> Floats:
        """Some of the cells' edges: even in each class's probability in its bulk, and ever sparser in its tails."""
        found = []
        for piece, masses in zip(self.pieces, self.masses, strict=True):
            if len(used := np.flatnonzero(masses.max(axis=0) > 0)):
                below, above = masses.cumsum(axis=1), masses[:, ::-1].cumsum(axis=1)[:, ::-1]
                ranks = np.floor(density * np.arcsinh(np.log(below + 1e-300) - np.log(above + 1e-300)))
                found.append(piece.edges[np.r_[used[0], 1 + np.flatnonzero(np.diff(ranks).any(axis=0)), used[-1] + 1]])
        return np.unique(np.concatenate(found))

    @cached_property
    def grid(self) -> Floats:
        """The points at which to look for a change of decision."""
        ends = [end for _, edges, _ in self.pieces for end in (edges[0], np.nextafter(edges[0], np.inf), edges[-1])]
        return np.asarray(np.unique([*self.edges(_SCANNED), *ends, *self._turning_points()]))

    def _turning_points(self) -> Iterator[float]:
        """Between these no ratio turns, so that no pair of cuts can hide in one cell."""
        for low, high, densities in common_pieces(self.laws):
            for pair in combinations({each for each in self.kernels or densities if each != 0}, 2):
                yield from (to_float(each.high) for each in ratio_slopes(pair, low, high)[:-1])

    def tails(self, x: Floats) -> Floats:
        """The masses below and above: [side, class, point]."""
        found = np.zeros((2, self.classes, len(x)))
        for (densities, edges, _), masses in zip(self.pieces, self.masses, strict=True):
            at = np.clip(x, edges[0], edges[-1])
            cell, padded = np.clip(np.searchsorted(edges, at) - 1, 0, len(edges) - 2), np.pad(masses, ((0, 0), (1, 1)))
            found[0] += padded.cumsum(axis=1)[:, cell] + grids.areas(densities, edges[cell], at)
            found[1] += padded[:, ::-1].cumsum(axis=1)[:, -cell - 3] + grids.areas(densities, at, edges[cell + 1])
        return found

    def mass(self, low: Floats, high: Floats) -> Floats:
        """[class, interval], from the nearer tail."""
        (left, beyond), (before, right) = self.tails(low), self.tails(high)
        return np.asarray(np.where(before < beyond, before - left, beyond - right))


_axis = lru_cache(maxsize=4)(Axis)


def _lead(gains: Floats, losses: Floats) -> Floats:
    """In logarithms, and positive at a tie."""
    found: Floats = np.nan_to_num(np.log(gains / losses), nan=1, posinf=_SURE, neginf=-_SURE) + _TIE
    return found


def _scaled(logs: Floats) -> Floats:
    found: Floats = np.exp(logs - np.nan_to_num(logs.max(axis=0, initial=-np.inf), neginf=0))
    return found


def _duel(gap: Floats, across: Floats, axis: Axis) -> tuple[Floats, Floats]:
    """Whether the first of two decisions leads at the start of each slice, and where the lead changes."""
    used, grid = np.flatnonzero(gap), axis.grid
    sides = np.maximum([gap[used], -gap[used]], 0)

    def lead(rows: Floats, x: Floats) -> Floats:
        return _lead(*sides @ _scaled(across[used][:, rows] + axis.compared(x)[used]))

    values = _lead(*(_scaled(across[used]).T * sides[:, None]) @ _scaled(axis.compared(grid)[used]))
    rows, cells = np.nonzero(np.diff(values > 0))
    brackets = [(rows, grid[cells], grid[cells + 1]), *(_dips(lead, values, grid) if len(used) > 2 else ())]
    rows, low, high = map(np.concatenate, zip(*brackets, strict=True))
    roots = np.clip(plane.refine(partial(lead, rows), low, high, _ROUNDS), low, high)
    return values[:, 0] > 0, plane.by_slice(roots, rows, len(values))


def _dips(lead: Callable[[Floats, Floats], Floats], values: Floats, grid: Floats) -> list[tuple[Floats, ...]]:
    """A sum of three or more densities can turn anywhere, and change its sign twice between two points."""
    side = np.sign(values[:, 1:-1])
    before, own, after = values[:, :-2] * side, values[:, 1:-1] * side, values[:, 2:] * side
    rows, cells = np.nonzero((own < before) & (own <= after) & (own < 100 * (before + after - 2 * own)))
    side, low, high = side[rows, cells], grid[cells], grid[cells + 2]
    for _ in range(_ZOOMS):
        x = np.linspace(low, high, 9)
        depths = lead(np.tile(rows, 9), x.ravel()).reshape(x.shape) * side
        least = np.clip(depths.argmin(axis=0), 1, 7)
        low, turn, high = np.take_along_axis(x, least + np.array([[-1], [0], [1]]), axis=0)
    deep = lead(rows, turn) * side < 0
    rows, cells, turn = rows[deep], cells[deep], turn[deep]
    return [(rows, grid[cells], turn), (rows, turn, grid[cells + 2])]


def chances(features: Features, gaps: Floats, kernels: Matrix = ((), ())) -> tuple[Floats, Floats]:
    """P(a | k) with one row a decision, and the estimated errors. At least one feature is continuous."""
    (first, own), second = sorted(zip(features, kernels, strict=True), key=lambda pair: not pair[0][0].discrete)
    axis, decisions = _axis(*second), range(len(gaps))

    def on_slices(u: Floats, logs: Floats) -> Floats:
        """From the first feature's values and log densities, [class, slice], to [slice, decision, class]."""
        duels, across = {}, grids.log_heights(own, u) if own else logs
        for a, b in combinations(decisions, 2):
            leads, roots = duels[a, b] = _duel(gaps[a, b], across, axis)
            duels[b, a] = ~leads, roots
        found = np.zeros((across.shape[1], len(gaps), axis.classes))
        for a in decisions:
            rows, low, high = plane.intervals([duels[a, b] for b in decisions if b != a])
            np.add.at(found[:, a], rows, axis.mass(low, high).T)
        weighted: Floats = found * np.exp(logs.T)[:, None, :]
        return weighted

    with np.errstate(all="ignore"):
        if first[0].discrete:
            found = on_slices(grids.nodes(first, _FINENESS), grids.log_masses(first, _FINENESS)[:, :, 0]).sum(axis=0)
            return found, found * axis.lost
        other, effort = _axis(first, own), len(gaps) ** 2 * len(axis.grid) / 20
        found, errors = plane.integrate(lambda u: on_slices(u, other.logs(u)), other.edges(_PANELS), effort)
    return found, errors + found * (axis.lost + other.lost)
