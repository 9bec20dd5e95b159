"""The chances of a rule's decisions for normal classes on two features.

The plane is cut into parallel slices. On each, the decisions' intervals are found and measured with Φ;
across the slices, adaptive quadrature adds them up. This module imports NumPy, so import it late.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
from numpy.polynomial import chebyshev
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[Any]

_TOLERANCE = 2e-11  # of one panel, relative to the whole chance
_WORK = 6e7  # crossings and grid points examined, after which the error is reported as it stands
_PANELS = 600  # if more than these are still rough, it is rounding that makes them so
_CHUNK = 1e6
_EDGES = np.array([2.5, 5, 8, 12, 18, 26, 38.5])  # in standard deviations; the density underflows beyond
_GRID = np.concatenate([np.arange(0.25, 5, 0.5), [5.5, 6.5, 8, 10, 13, 17, 22, 29, 39]])
_NODES = (1 - np.cos(np.linspace(0, np.pi, 21))) / 2  # with both ends, so that nothing hides beside them
_COEFFICIENTS = np.linalg.inv(chebyshev.chebvander(2 * _NODES - 1, len(_NODES) - 1))
_WEIGHTS = np.array([0 if n % 2 else 1 / (1 - n * n) for n in range(len(_NODES))]) @ _COEFFICIENTS
_erfc = np.vectorize(math.erfc, otypes=[float])


@dataclass(frozen=True)
class Plane:
    """Decision a beats b where Σ_j gaps[a, b, j] exp(q_j) > 0, and the first wins a tie.

    q_j(u, t) = (u, t, 1) quadrics[j] (u, t, 1)ᵀ. A slice has a fixed u.
    """

    quadrics: Floats
    gaps: Floats
    means: Floats
    covariances: Floats

    def chances(self) -> tuple[Floats, Floats]:
        """P(a | k) with one row a decision, and the estimated errors."""
        with np.errstate(all="ignore"):
            simple = self._is_conic()
            effort = len(self.gaps) ** 2 * (1 if simple else len(self.means) * len(_GRID) / 2)
            return integrate(self._on_slices, self._edges(simple), effort)

    def _is_conic(self) -> bool:
        return bool(((self.gaps != 0).sum(axis=2) <= 2).all())

    def _edges(self, simple: bool) -> Floats:
        """Where panels start: at each class's own scale, and where a region begins or has a corner."""
        spreads = np.sqrt(self.covariances[:, 0, 0])
        edges: list[float] = []
        for centre, spread in sorted(zip(self.means[:, 0], spreads, strict=True), key=lambda pair: pair[1]):
            for offset in (0, *_EDGES, *-_EDGES):
                if all(abs(centre + offset * spread - edge) > spread * (1 + abs(offset) / 8) for edge in edges):
                    edges.append(centre + offset * spread)
        corners = [u for u, t, a in self._corners() if min(edges) < u < max(edges) and self._nearly_wins(a, u, t)]
        centres = [] if simple else [u for u in self._centres() if min(edges) < u < max(edges)]
        return np.unique([*edges, *corners, *centres])

    def _conic(self, a: int, b: int) -> Floats | None:
        """The quadric that is positive where a beats b, if there is one."""
        gap = self.gaps[a, b]
        if (gap > 0).sum() != 1 or (gap < 0).sum() != 1:
            return None
        conic: Floats = self.quadrics[gap.argmax()] - self.quadrics[gap.argmin()]
        conic[2, 2] += math.log(-gap.max() / gap.min())
        return conic

    def _centres(self) -> Iterator[float]:
        """Where a ratio of two densities peaks, which is where a small island lies."""
        for first, second in combinations(self.quadrics, 2):
            conic = first - second
            if np.linalg.det(conic[:2, :2]) > 0:
                yield np.linalg.solve(conic[:2, :2], -conic[:2, 2])[0]

    def _corners(self) -> Iterator[tuple[float, Any, int]]:
        """Points where a slice touches a boundary of a decision, or where two of its boundaries meet."""
        for a in range(len(self.gaps)):
            conics = [self._conic(a, b) for b in range(a + 1, len(self.gaps))]
            rows = [
                (c[1, 1], 2 * c[1, ::2], np.array([c[0, 0], 2 * c[0, 2], c[2, 2]])) for c in conics if c is not None
            ]
            for a1, b1, c1 in rows:
                for u in _real_roots(np.convolve(b1, b1) - 4 * a1 * c1) if a1 else ():
                    yield u, -np.polyval(b1, u) / (2 * a1), a
            for (a1, b1, c1), (a2, b2, c2) in combinations(rows, 2):
                crossed, p, q = np.convolve(b1, c2) - np.convolve(b2, c1), a1 * c2 - a2 * c1, a1 * b2 - a2 * b1
                for u in _real_roots(np.convolve(p, p) - np.convolve(q, crossed) if a1 or a2 else crossed):
                    above, below = (p, q) if a1 or a2 else (c1, b1)
                    yield u, -np.polyval(above, u) / np.polyval(below, u), a

    def _nearly_wins(self, a: int, u: float, t: float) -> bool:
        point = np.array([u, t, 1])
        logs = self.quadrics @ point @ point
        sizes = np.exp(logs - logs.max())
        return bool((self.gaps[a] @ sizes >= -1e-6 * (abs(self.gaps[a]) @ sizes)).all())

    def _on_slices(self, u: Floats) -> Floats:
        """The density of u times the chance of each decision given u: [slice, decision, class]."""
        (suu, sut), (_, stt) = self.covariances.transpose(1, 2, 0)
        across = u[:, None] - self.means[:, 0]
        centres, spreads = self.means[:, 1] + sut / suu * across, np.sqrt(stt - sut**2 / suu)
        crossings = self._crossings(u, centres, spreads)
        found = np.zeros((len(u), len(self.gaps), len(self.means)))
        for a in range(len(self.gaps)):
            rows, low, high = intervals([crossings[a, b] for b in range(len(self.gaps)) if b != a])
            ends = ((end[:, None] - centres[rows]) / spreads for end in (low, high))
            np.add.at(found[:, a], rows, _normal_mass(*ends))
        weighted: Floats = found * (np.exp(-(across**2) / (2 * suu)) / np.sqrt(2 * np.pi * suu))[:, None]
        return weighted

    def _crossings(self, u: Floats, centres: Floats, spreads: Floats) -> dict[tuple[int, int], tuple[Floats, Floats]]:
        """For each pair: whether the first leads at the start of a slice, and where the lead changes."""
        found = {}
        grid = None
        for a, b in combinations(range(len(self.gaps)), 2):
            gap = self.gaps[a, b]
            if (conic := self._conic(a, b)) is not None:
                leads, roots = _quadratic_roots(*_along(conic, u))
            elif gap.min() >= 0 or gap.max() <= 0:
                leads, roots = np.full(len(u), gap.min() >= 0), np.empty((len(u), 0))
            else:
                if grid is None:
                    points = centres[:, :, None] + spreads[:, None] * np.concatenate([-_GRID, _GRID])
                    grid = np.sort(points.reshape(len(u), -1))
                leads, roots = _mixture_roots(gap, self.quadrics, u, grid)
            found[a, b], found[b, a] = (leads, roots), (~leads, roots)
        return found


def _real_roots(polynomial: Floats) -> Floats:
    roots: Floats = np.roots(polynomial)
    return roots.real[abs(roots.imag) < 1e-7 * (1 + abs(roots))]


def _along(quadric: Floats, u: Floats) -> tuple[Floats, Floats, Floats]:
    """The coefficients of t², t and 1 on each slice."""
    (uu, ut, u1), (_, tt, t1), (_, _, constant) = quadric
    return np.full(len(u), tt), 2 * (ut * u + t1), (uu * u + 2 * u1) * u + constant


def _quadratic_roots(a: Floats, b: Floats, c: Floats) -> tuple[Floats, Floats]:
    a = np.where(a == 0, 1e-150, a)  # a line gets a second root, far beyond every class
    discriminant = b * b - 4 * a * c
    q = -(b + np.copysign(np.sqrt(discriminant), b)) / 2
    return a > 0, np.where(discriminant[:, None] > 0, np.sort(np.stack([q / a, c / q], axis=1)), np.inf)


def _mixture_roots(gap: Floats, quadrics: Floats, u: Floats, grid: Floats) -> tuple[Floats, Floats]:
    """The sign changes of a sum of exponentials, as those of ln(positive terms) - ln(negative terms)."""
    sides = [[(math.log(abs(gap[j])), *_along(quadrics[j], u)) for j in np.flatnonzero(s * gap > 0)] for s in (1, -1)]

    def balance(rows: Floats, t: Floats) -> tuple[Floats, Floats]:
        (gain, rise), (loss, fall) = (_log_sum(side, rows, t) for side in sides)
        return gain - loss, rise - fall

    values, slopes = balance(np.arange(len(u))[:, None], grid)
    # Two roots can share a cell of the grid only around a turning point, so a point is moved onto each.
    rows, cells = np.nonzero((slopes[:, :-1] * slopes[:, 1:] < 0) & (values[:, :-1] * values[:, 1:] > 0))
    turns = refine(lambda t: balance(rows, t)[1], grid[rows, cells], grid[rows, cells + 1], 6)
    heights = balance(rows, turns)[0]
    dips = heights * values[rows, cells] < 0
    changed, at = np.nonzero((values[:, :-1] > 0) != (values[:, 1:] > 0))
    rows, cells, turns = rows[dips], cells[dips], turns[dips]
    owners = np.concatenate([changed, rows, rows])
    low = np.concatenate([grid[changed, at], grid[rows, cells], turns])
    high = np.concatenate([grid[changed, at + 1], turns, grid[rows, cells + 1]])
    roots = refine(lambda t: balance(owners, t)[0], low, high, 40)
    return values[:, 0] > 0, by_slice(roots, owners, len(u))


def by_slice(roots: Floats, owners: Floats, slices: int) -> Floats:
    """One row a slice, with its roots ascending and then infinities."""
    order = np.lexsort((roots, owners))
    owners = owners[order]
    places = np.arange(len(owners)) - np.searchsorted(owners, owners)
    table = np.full((slices, places.max(initial=-1) + 1), np.inf)
    table[owners, places] = roots[order]
    return table


def _log_sum(terms: list[tuple[float, Floats, Floats, Floats]], rows: Floats, t: Floats) -> tuple[Floats, Floats]:
    """ln Σ exp(w + at² + bt + c) and its derivative."""
    logs = [(a[0] * t + b[rows]) * t + (c[rows] + w) for w, a, b, c in terms]
    slopes = [2 * a[0] * t + b[rows] for _, a, b, _ in terms]
    if len(terms) == 1:
        return logs[0], slopes[0]
    top = np.max(logs, axis=0)
    shares = [np.exp(each - top) for each in logs]
    whole = np.sum(shares, axis=0)
    return top + np.log(whole), np.sum(np.multiply(shares, slopes), axis=0) / whole


def refine(function: Callable[[Floats], Floats], a: Floats, b: Floats, rounds: int) -> Floats:
    """One root in each bracket, by the Illinois method."""
    fa, fb, close = function(a), function(b), 1e-13 * (abs(b - a) + abs(b))
    for _ in range(rounds):
        step = np.nan_to_num(fb * (a - b) / (fb - fa), posinf=0, neginf=0)
        if (abs(step) <= close).all():
            return np.asarray(b + step)
        fc = function(b + step)
        crossed = fc * fb < 0
        a, fa, b, fb = np.where(crossed, b, a), np.where(crossed, fb, fa / 2), b + step, fc
    return b


def intervals(duels: list[tuple[Floats, Floats]]) -> tuple[Floats, Floats, Floats]:
    """The intervals on which a decision leads in all its duels: their slices, starts and ends."""
    behind = sum(~leads for leads, _ in duels) + np.zeros(len(duels[0][0]), dtype=int)
    roots = np.hstack([found for _, found in duels])
    changes = np.hstack([np.where(leads, 1, -1)[:, None] * (-1) ** np.arange(r.shape[1]) for leads, r in duels])
    order = np.argsort(roots, axis=1)
    counts = np.hstack([behind[:, None], np.take_along_axis(changes, order, axis=1)]).cumsum(axis=1)
    far = np.full((len(roots), 1), np.inf)
    ends = np.hstack([-far, np.take_along_axis(roots, order, axis=1), far])
    rows, at = np.nonzero((counts == 0) & (ends[:, :-1] < ends[:, 1:]))
    return rows, ends[rows, at], ends[rows, at + 1]


def _normal_mass(low: Floats, high: Floats) -> Floats:
    """Φ(high) - Φ(low), from the nearer tail."""
    turned = high < -low
    near, far = np.where(turned, -high, low), np.where(turned, -low, high)
    mass: Floats = (_erfc(near / math.sqrt(2)) - _erfc(far / math.sqrt(2))) / 2
    return mass


def integrate(function: Callable[[Floats], Floats], edges: Floats, effort: float) -> tuple[Floats, Floats]:
    """Adaptive Clenshaw-Curtis quadrature. Nodes crowd towards the edges, which smooths a square root there."""
    # A panel is a stretch between two edges, and the part of it that is still open, from 0 to 1.
    panels = np.stack([edges[:-1], np.diff(edges), np.zeros(len(edges) - 1), np.ones(len(edges) - 1)], axis=1)
    done, error, work = np.zeros(()), np.zeros(()), 0.0
    while len(panels):
        start, length, begin, share = (column[:, None] for column in panels.T)
        s = begin + share * _NODES
        u = (start + length * s * s * (3 - 2 * s)).ravel()
        values = np.concatenate([function(part) for part in np.array_split(u, 1 + int(len(u) * effort / _CHUNK))])
        stretch = (6 * s * (1 - s) * length * share)[:, :, None, None]
        values = np.moveaxis(values.reshape(*s.shape, *values.shape[1:]) * stretch, 1, -1)
        sums, errors = values @ _WEIGHTS, abs(values @ _COEFFICIENTS[-3:].T).max(axis=-1) / 8
        rough = (errors > _TOLERANCE * (done + sums.sum(axis=0)) + 1e-300).any(axis=(1, 2)) & (share[:, 0] > 1e-10)
        work += len(u) * effort
        if work + 3 * rough.sum() * len(_NODES) * effort > _WORK or rough.sum() > _PANELS:
            rough[:] = False
        done, error = done + sums[~rough].sum(axis=0), error + errors[~rough].sum(axis=0)
        panels = np.repeat(panels[rough], 3, axis=0)
        panels[:, 3] /= 3
        panels[:, 2] += panels[:, 3] * (np.arange(len(panels)) % 3)
    return done, error
