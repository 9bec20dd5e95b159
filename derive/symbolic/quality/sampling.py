"""Seeded sampling, for what neither a closed form nor quadrature reaches. This module imports NumPy."""

from typing import NamedTuple

import numpy as np
from flint import arb_mat, ctx

from derive.formula import algebra
from derive.formula.decimals import PRECISION, ball, to_float
from derive.formula.tree import Matrix, Vector
from derive.symbolic.conics import Quadric
from derive.symbolic.quality.chisquare import cholesky
from derive.symbolic.quality.grids import log_heights, log_masses, log_total, nodes
from derive.symbolic.quality.plane import Floats, Plane
from derive.symbolic.quality.weights import Features, Normals

_SEED = 1763
_WORK = 30_000_000  # features times classes squared times draws
_DRAWS = (5_000, 400_000)
_SIGMAS = 5  # standard errors in a bound
_FINENESS = 2e-4
_EVEN = 8  # coordinates that are spread evenly; with more, that gains nothing
_TURN = 0.61  # radians by which the plane is turned, so that no usual boundary runs along a slice


class Scene(NamedTuple):
    """Normal classes and quadratic functions, in coordinates in which the narrowest class is standard."""

    quadrics: Floats  # each acts on (z, 1)
    means: Floats
    roots: Floats  # of the covariances

    def flattened(self) -> "Scene | None":
        """The same scene on two features, if the functions differ along no more directions than two."""
        if self.means.shape[1] == 2:
            return self
        differences = self.quadrics - self.quadrics[0]
        _, sizes, axes = np.linalg.svd(differences[:, :, :-1].reshape(-1, self.means.shape[1]), full_matrices=False)
        if sizes[2] > 1e-14 * abs(self.quadrics).max():
            return None
        onto = np.block([[axes[:2], np.zeros((2, 1))], [np.zeros((1, len(axes))), np.ones((1, 1))]])
        return Scene(onto @ self.quadrics @ onto.T, self.means @ axes[:2].T, axes[:2] @ self.roots)

    def on_plane(self, gaps: Floats) -> Plane:
        cos, sin = np.cos(_TURN), np.sin(_TURN)
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        roots = turn[:2, :2] @ self.roots
        return Plane(turn @ self.quadrics @ turn.T, gaps, self.means @ turn[:2, :2].T, roots @ roots.transpose(0, 2, 1))

    def draw(self, k: int, count: int) -> Floats:
        """[draw, function]."""
        size = self.means.shape[1]
        shares, turns = np.split(_evenly(k, count, size + size % 2), 2)
        radii, angles = np.sqrt(-2 * np.log1p(-shares)), 2 * np.pi * turns  # Box and Muller's transform
        noise = np.vstack([radii * np.cos(angles), radii * np.sin(angles)])[:size]
        z = np.vstack([self.means[k, :, None] + self.roots[k] @ noise, np.ones(count)])
        return np.array([np.einsum("ij,ij->j", quadric @ z, z) for quadric in self.quadrics]).T


def _evenly(k: int, count: int, size: int) -> Floats:
    """[coordinate, draw], uniform on the unit cube. A randomly shifted Kronecker sequence errs far less than chance."""
    dice, even = np.random.default_rng([_SEED, k]), min(size, _EVEN)
    golden = np.roots([1, *[0] * (even - 1), -1, -1]).real.max()  # its powers are far from all fractions
    sequence = dice.random((even, 1)) + np.outer(golden ** -np.arange(1.0, even + 1), np.arange(count))
    return np.vstack([sequence - np.floor(sequence), dice.random((size - even, count))])


def scene(normals: Normals, functions: tuple[Quadric, ...] = ()) -> Scene:
    """Without `functions`, the quadratics are the classes' log densities."""
    with ctx.workprec(PRECISION):
        frames = [_frame(*pair) for pair in zip(*normals, strict=True)]
        sizes = [frame.det() for frame in frames]
        base = frames[min(range(len(frames)), key=lambda k: sizes[k].mid())]
        placed = np.array([(base.inv() * frame).tolist() for frame in frames], dtype=float)
        if functions:
            quadrics = np.array([(base.transpose() * _bordered(f) * base).tolist() for f in functions], dtype=float)
        else:
            whitened = np.array([(frame.inv() * base).tolist()[:-1] for frame in frames], dtype=float)
            quadrics = -whitened.transpose(0, 2, 1) @ whitened / 2
            quadrics[:, -1, -1] -= [float((size / base.det()).log()) for size in sizes]
    return Scene(quadrics, placed[:, :-1, -1], placed[:, :-1, :-1])


def _frame(mean: Vector, covariance: Matrix) -> arb_mat:
    """The map from (z, 1) to (x, 1)."""
    rows = [[*row, ball(centre)] for row, centre in zip(cholesky(covariance).tolist(), mean, strict=True)]
    return arb_mat([*rows, [0] * len(mean) + [1]])


def _bordered(quadric: Quadric) -> arb_mat:
    half = tuple(entry / 2 for entry in quadric.linear)
    rows = tuple((*row, entry) for row, entry in zip(quadric.quadratic, half, strict=True))
    return algebra.to_balls((*rows, (*half, quadric.constant)))


def draws_for(features: int, classes: int) -> int:
    return int(np.clip(float(f"{_WORK / (features * classes**2):.0e}"), *_DRAWS))


def log_densities(classes: Normals | Features, k: int, count: int, kernels: Matrix = ()) -> Floats:
    """[draw, class]: at draws from class k, up to a term that the classes share. `kernels` stand in for densities."""
    if isinstance(classes, Normals):
        return scene(classes).draw(k, count)
    found = np.zeros((count, len(classes[0])))
    for j, (laws, levels) in enumerate(zip(classes, _evenly(k, count, len(classes)), strict=True)):
        logs = log_masses(laws, _FINENESS).reshape(len(laws), -1)
        below = np.exp(logs[k] - log_total(logs[k])).cumsum()
        compared = log_heights(kernels[j], nodes(laws, _FINENESS)) if kernels else logs
        found += compared.T[np.searchsorted(below, levels * below[-1], side="right")]
    return found


def shares(logs: Floats, gaps: Floats) -> Floats:
    """How often each decision wins. `gaps` are as in `Plane`."""
    sizes = np.exp(logs.T - logs.T.max(axis=0))
    risks = gaps[0] @ sizes
    best, close = risks.argmin(axis=0), (risks < risks.min(axis=0) + 1e-9).sum(axis=0) > 1
    best[close] = _by_duels(logs[close], gaps)
    return np.bincount(best, minlength=len(gaps)) / len(logs)


def _by_duels(logs: Floats, gaps: Floats) -> Floats:
    """Two decisions at a time, without the classes that they treat alike, which can dwarf the rest."""
    best = np.zeros(len(logs), dtype=int)
    for a in range(1, len(gaps)):
        gap = gaps[best, a]
        counted = np.where(gap != 0, logs, -np.inf)
        terms = gap * np.exp(counted - np.nan_to_num(counted.max(axis=1, keepdims=True), neginf=0))
        best[terms.sum(axis=1) < -1e-12 * abs(terms).sum(axis=1)] = a
    return best


def bound(share: Floats | float, count: int, classes: Normals | Features) -> Floats:
    """The half-width of Wilson's interval at its widest, and what drawing from a grid adds to it."""
    spread = _SIGMAS * np.sqrt(abs(share * (1 - share)) / count) + _SIGMAS**2 / count
    found: Floats = spread + (0 if isinstance(classes, Normals) else _FINENESS)
    return found


def gaps_of(weights: Matrix) -> Floats:
    """Subtracted exactly, so that what two decisions share leaves no trace."""
    scale = max(abs(weight) for row in weights for weight in row) or 1
    zeros = [[0.0] * len(weights[0]) for _ in weights]
    gaps = np.array([zeros] * len(weights))
    for a, b in zip(*np.triu_indices(len(weights), 1), strict=True):
        for j, (first, second) in enumerate(zip(weights[a], weights[b], strict=True)):
            if first != second:
                gaps[a, b, j] = to_float(algebra.add([second, -first]) / scale)
    found: Floats = gaps - gaps.transpose(1, 0, 2)
    return found
