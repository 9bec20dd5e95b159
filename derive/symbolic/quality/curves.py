"""ROC curves as polygons, from a fine grid or from samples. This module imports NumPy."""

from typing import NamedTuple

import numpy as np

from derive.symbolic.line.laws import Law
from derive.symbolic.quality import sampling
from derive.symbolic.quality.grids import log_masses, log_total
from derive.symbolic.quality.plane import Floats
from derive.symbolic.quality.weights import Features, Normals

_NEGLIGIBLE = -60  # the logarithm of a mass
_CORNERS = 150  # of a curve that is drawn


class Curve(NamedTuple):
    """With the first class positive."""

    false_positives: Floats
    true_positives: Floats

    def area(self) -> float:
        return float(np.trapezoid(self.true_positives, self.false_positives))

    def corners(self) -> list[tuple[float, float]]:
        """Enough of them to draw it, evenly spaced along it."""
        along = self.false_positives + self.true_positives
        after = np.searchsorted(along, np.linspace(0, along[-1], _CORNERS)).clip(1, len(along) - 1)
        sharp = np.flatnonzero(np.diff(along) > 2 / _CORNERS)
        kept = np.unique(np.concatenate([[0, len(along) - 1], after, sharp, sharp + 1]))
        return list(zip(self.false_positives[kept].tolist(), self.true_positives[kept].tolist(), strict=True))


def _ranked(log_ratios: Floats, first: Floats, second: Floats) -> Curve:
    """Points join the positive region in falling order of their ratio, equal ones together."""
    ranks = np.unique(-log_ratios.round(11), return_inverse=True)[1]
    return Curve(*(np.append(0, np.bincount(ranks, masses).cumsum()) for masses in (second, first)))


def _cells(laws: tuple[Law, ...], fineness: float) -> Floats:
    """The logarithms of the masses from left to right, where there are any."""
    logs = log_total(log_masses(laws, fineness), axis=2)
    return logs[:, (logs > _NEGLIGIBLE).any(axis=0)]


def direction(laws: tuple[Law, ...], fineness: float) -> int:
    """1 if the ratio never falls from cell to cell, -1 if it never rises, and 0 if it does both."""
    first, second = _cells(laws, fineness)
    steps = np.diff(np.arctan(first - second))
    return int(steps.min() > -1e-11) - int(steps.max() < 1e-11)


def on_grid(laws: tuple[Law, ...], fineness: float) -> Curve:
    first, second = _cells(laws, fineness)
    return _ranked(first - second, np.exp(first), np.exp(second))


def sampled(classes: Normals | Features, count: int) -> Curve:
    logs = np.vstack([sampling.log_densities(classes, k, count) for k in (0, 1)])
    return _ranked(logs[:, 0] - logs[:, 1], np.repeat([1 / count, 0], count), np.repeat([0, 1 / count], count))
