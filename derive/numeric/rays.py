"""The chances of each decision for one normal class, among any number of them.

On two features the mass along each ray from the mean is exact, and the angle is integrated.
On more, points are sampled.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from derive.numeric import balls, sampling
from derive.numeric.balls import Balls, Floats
from derive.numeric.gaussian import Gaussian, Quadratic
from derive.numeric.rule import Rule

_BATCH = 2_000
_FAR = 39.0  # standard deviations, beyond which no mass is left in a double
# Lobatto's rule looks at the ends of a panel too, so no corner can hide beside one.
_NODES = np.array([-1, -((3 / 7) ** 0.5), 0, (3 / 7) ** 0.5, 1])
_WEIGHTS = np.array([9, 49, 64, 49, 9]) / 90
_RADII = np.concatenate([np.arange(1e-7, 5, 0.125), np.geomspace(5, _FAR, 12)])
_ACROSS = np.arange(-4.75, 5, 0.5)  # in a narrow class's standard deviations


class View:
    """A rule as one class sees it: in coordinates where that class is standard normal."""

    def __init__(self, rule: Rule, normal: Gaussian, k: int) -> None:
        forms = [Quadratic.log_ratio(kernel, rule.normals[k]).standardised(normal) for kernel in rule.normals]
        self.square = np.array([balls.floats(form.square) for form in forms])
        self.linear = np.array([balls.floats(form.linear) for form in forms])
        self.constant = np.array([float(form.constant) for form in forms])
        self.gains = balls.floats(rule.gains)
        self.terms = rule.terms
        self.simple = all(len(used) < 2 for used in rule.terms)

    def sampled(self, count: int, seed: int) -> Balls:
        random, counts = np.random.default_rng(seed), np.zeros(len(self.gains), dtype=int)
        for _ in range(count // _BATCH):
            z = random.standard_normal((self.linear.shape[1], _BATCH))
            logs = ((self.square @ z) * z).sum(axis=1) + self.linear @ z + self.constant[:, None]
            counts += np.bincount(sampling.decided(logs.T, self.gains), minlength=len(counts))
        return sampling.tallied(counts)

    def integrated(self) -> Balls:
        """Adaptive quadrature over the angle."""
        panels = min(max(6000 // len(self.gains) ** 2, 48), 400) if self.simple else 48
        ends = 0.0137 + np.linspace(0, 2 * np.pi, panels + 1)  # off the axes, where ties like to lie
        edges = np.unique(np.concatenate([ends, ends[0] + (self._aims() - ends[0]) % (2 * np.pi)]))
        goal = 1e-4 / panels**2 if self.simple else 1e-6
        low, width = edges[:-1], np.diff(edges)
        coarse, total, error = self._panels(low, width), 0.0, 0.0
        for left in reversed(range(12 if self.simple else 5)):
            low, width = np.concatenate([low, low + width / 2]), np.tile(width / 2, 2)
            halves = self._panels(low, width)
            fine = halves.reshape(2, len(coarse), -1).sum(axis=0)
            change = abs(fine - coarse)
            rough = (change > goal * (total + fine.sum(axis=0)) + 1e-13).any(axis=1)
            rough &= left > 0 and rough.sum() < 400
            total, error = total + fine[~rough].sum(axis=0), error + change[~rough].sum(axis=0)
            low, width, coarse = (each[np.tile(rough, 2)] for each in (low, width, halves))
            if not len(low):
                break
        chances = np.asarray(total)
        # A small region can lie between two rays, or between two points of a scanned ray.
        unseen = (0.05 / panels**2 if self.simple else 3e-4) * min(1, 100 * np.sort(chances)[:-1].sum())
        rounding = 1e-12 + min(1e-7, 1e-15 * abs(self.square).max())
        return balls.array(balls.widened(balls.balls(chances), 10 * error + unseen + rounding))

    def _aims(self) -> Floats:
        """Angles around each class that looks small from here."""
        aims = [np.empty(0)]
        for square, linear in zip(self.square, self.linear, strict=True):
            least, most = np.linalg.eigvalsh(square)
            if least < -4 and most < 0 and most < 1e-14 * least:
                centre = np.linalg.solve(square, linear / -2)
                offsets = np.geomspace(0.3 / np.sqrt(-least), 30 / np.sqrt(-most), 8) / (np.hypot(*centre) + 1e-300)
                offsets = offsets[offsets < 0.1]
                aims.append(np.arctan2(centre[1], centre[0]) + np.concatenate([offsets, -offsets]))
        return np.concatenate(aims)

    def _panels(self, low: Floats, width: Floats) -> Floats:
        angles = (low[:, None] + width[:, None] * (_NODES + 1) / 2).ravel()
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        a, b = (
            (rays[:, :, None] * rays[:, None, :]).reshape(-1, 4) @ self.square.reshape(-1, 4).T,
            rays @ self.linear.T,
        )
        with np.errstate(all="ignore"):
            masses = self._marched(a, b) if self.simple else self._scanned(a, b)
        return np.asarray(_WEIGHTS @ masses.reshape(len(low), len(_NODES), -1) * width[:, None] / (4 * np.pi))

    def _marched(self, a: Floats, b: Floats) -> Floats:
        """Each score is a parabola along a ray: go out from one overtaking to the next."""
        kernel = [used[0] if used else 0 for used in self.terms]
        a, b, c = a[:, kernel], b[:, kernel], self.constant[kernel] + np.log(self.gains.max(axis=1))
        masses, ray, radius = np.zeros(a.shape), np.arange(len(a)), np.full(len(a), _RADII[0])
        winner = (a * _RADII[0] ** 2 + b * _RADII[0] + c).argmax(axis=1)
        for _ in range(4 * len(c)):
            lead = (a[ray] - a[ray, winner, None], b[ray] - b[ray, winner, None], c - c[winner, None])
            crossings = _rising_root(*lead)
            crossings = np.where(crossings > radius[:, None] * (1 - 1e-12), crossings, np.inf)
            end = crossings.min(axis=1)
            masses[ray, winner] += _ring(radius, end)
            going = end < _FAR
            ray, radius, winner = ray[going], end[going], crossings.argmin(axis=1)[going]
            if not len(ray):
                break
        return masses

    def _scanned(self, a: Floats, b: Floats) -> Floats:
        """Scores are sums of exponentials: scan each ray, and bisect wherever two decisions change places."""

        def decided(ray: NDArray[np.int_], radius: Floats) -> NDArray[np.int_]:
            r = radius[..., None]
            return sampling.decided((a[ray] * r + b[ray]) * r + self.constant, self.gains)

        every = np.arange(len(a))[:, None]
        first, second = np.array(list(combinations(range(a.shape[1]), 2))).T
        summits = (b[:, second] - b[:, first]) / (2 * (a[:, first] - a[:, second]))
        # A class that looks small from here would lie within one step of the scan.
        narrow = a.min(axis=0) < -8
        centres, widths = -b[:, narrow] / (2 * a[:, narrow]), 1 / np.sqrt(-2 * a[:, narrow])
        summits = np.hstack([summits, *(centres + step * widths for step in _ACROSS)])
        summits = np.where((summits > 0) & (summits < _FAR), summits, _FAR)
        radii = np.sort(np.hstack([np.tile(_RADII, (len(a), 1)), summits]))
        winners = decided(every, radii)
        masses = np.zeros((len(a), len(self.gains)))
        same = winners[:, :-1] == winners[:, 1:]
        np.add.at(masses, (every, winners[:, :-1]), same * _ring(radii[:, :-1], radii[:, 1:]))
        ray, cell = np.nonzero(~same)
        start, end, winner, last = (
            radii[ray, cell],
            radii[ray, cell + 1],
            winners[ray, cell],
            winners[ray, cell + 1],
        )
        for _ in range(len(self.gains) + 1):  # a cell may hold thin strips of further decisions
            low, high = start, end
            for _ in range(22):
                middle = (low + high) / 2
                stays = decided(ray, middle) == winner
                low, high = np.where(stays, middle, low), np.where(stays, high, middle)
            np.add.at(masses, (ray, winner), _ring(start, high))
            winner = decided(ray, high)
            done = winner == last
            np.add.at(masses, (ray[done], last[done]), _ring(high[done], end[done]))
            ray, start, end, winner, last = (each[~done] for each in (ray, high, end, winner, last))
            if not len(ray):
                break
        return masses


def _rising_root(a: Floats, b: Floats, c: Floats) -> Floats:
    """Where a r² + b r + c turns positive."""
    root = np.sqrt(b * b - 4 * a * c)
    return np.where(root > 0, np.where(b > 0, -2 * c / (b + root), (root - b) / (2 * a)), np.inf)


def _ring(inner: Floats, outer: Floats) -> Floats:
    return np.asarray(-np.exp(-(inner**2) / 2) * np.expm1((inner**2 - outer**2) / 2))
