"""ROC curves as polygons, from a fine grid or from samples. This module imports NumPy."""

from typing import NamedTuple

import numpy as np

from derive.symbolic.line.laws import Law
from derive.symbolic.quality import sampling
from derive.symbolic.quality.grids import log_masses, log_total
from derive.symbolic.quality.plane import Floats
from derive.symbolic.quality.weights import Features, Normals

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


def on_grid(laws: tuple[Law, ...], fineness: float) -> Curve:
    logs = log_total(log_masses(laws, fineness), axis=2)
    first, second = logs[:, (logs > -np.inf).any(axis=0)]
    return _ranked(first - second, np.exp(first), np.exp(second))


def sampled(classes: Normals | Features, count: int) -> Curve:
    logs = np.vstack([sampling.log_densities(classes, k, count) for k in (0, 1)])
    return _ranked(logs[:, 0] - logs[:, 1], np.repeat([1 / count, 0], count), np.repeat([0, 1 / count], count))
