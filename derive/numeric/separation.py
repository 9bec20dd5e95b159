"""How far apart two classes are, whatever the rule: Chernoff's coefficient and the area under the ROC."""

from collections.abc import Callable

import numpy as np
from flint import arb

from derive.numeric import balls, chances, laws, quadratic, sampling, search
from derive.numeric.balls import ONE, Ball, Floats
from derive.numeric.gaussian import Quadratic
from derive.numeric.model import Model

_ROC_STEPS = 40


def overlap(model: Model) -> Callable[[Ball], Ball]:
    """The integral of p1^s p2^(1-s), as a function of s."""
    first, second = model.classes[:2]
    if first.normal and second.normal:
        return _generating_function(Quadratic.log_ratio(first.normal, second.normal).standardised(second.normal))
    factors = [_factor_overlap(*pair) for pair in zip(first.marginals or (), second.marginals or (), strict=True)]
    return lambda s: np.prod([factor(s) for factor in factors])


def _factor_overlap(first: laws.Law, second: laws.Law) -> Callable[[Ball], Ball]:
    grids = [_log_masses([first, second], steps) for steps in (32, 16)]
    shared = [logs[:, np.isfinite(logs).all(axis=0)] for logs in grids]

    def at(s: Ball) -> Ball:
        if not shared[0].size:
            return balls.ZERO
        fine, coarse = (np.logaddexp.reduce(float(s) * logs[0] + float(1 - s) * logs[1]) for logs in shared)
        return arb(fine, 4 * abs(fine - coarse) + 1e-12 * (1 + abs(fine))).exp()

    return at


def _generating_function(form: Quadratic) -> Callable[[Ball], Ball]:
    """The mean of exp(s form) over standard normal variables."""

    def at(s: Ball) -> Ball:
        rest = balls.identity(len(form.linear)) - form.square * (2 * s)
        exponent = s * form.constant + s * s / 2 * (form.linear @ balls.inverse(rest) @ form.linear)
        return (exponent + arb(0, 1e-50)).exp() * balls.determinant(rest).rsqrt()

    return at


def _log_masses(pair: list[laws.Law], steps: int) -> Floats:
    """Two laws as masses on shared points."""
    x, weights = laws.common_nodes(pair, steps)
    if all(isinstance(law, laws.Counts) for law in pair):  # the overlap of far counts lies between them
        x, weights = balls.balls(np.arange(float(x[0]), float(x[-1]) + 1)), ONE
    return sampling.logarithms(balls.array([search.finite(law.density(x[:, None])) * weights for law in pair]))


def area_under_roc(model: Model) -> tuple[Ball, str]:
    """The chance that the first class gives a larger ratio than the second, and the method."""
    first, second = model.classes[:2]
    if first.normal and second.normal:
        ratio, reverse = (
            Quadratic.log_ratio(first.normal, second.normal),
            Quadratic.log_ratio(second.normal, first.normal),
        )
        if ratio.is_constant:
            return ONE / 2, "equal classes"
        difference = [ratio.standardised(first.normal), reverse.standardised(second.normal)]
        return quadratic.sides(difference)[1], "distribution of the log ratio"
    if grid := chances.all_cells(model):
        return arb(_ranked(sampling.logarithms(grid[1].T[:2])), 1e-11), "ranks of all values"
    if first.size == 1:
        pair = [*(first.marginals or ()), *(second.marginals or ())]
        logs = _log_masses(pair, _ROC_STEPS)
        fine = coarse = _ranked(logs)
        if any(isinstance(law, laws.Continuous) for law in pair):
            # Every second node of each stretch, at twice the weight, is the grid of half the steps.
            coarse = _ranked(logs.reshape(2, -1, 9 * _ROC_STEPS + 1)[..., ::2].reshape(2, -1) + np.log(2))
        return arb(fine, 2 * abs(fine - coarse) + 2e-5), "ranks on a grid"
    logs = sampling.log_heights(model.classes[:2], model.classes[:2], sampling.sample_count(2, first.size))
    count = logs.shape[1]
    area = _area((logs[..., 0] - logs[..., 1]).ravel(), np.repeat(np.eye(2), count, axis=1) / count)
    return arb(area, 3.3 / count**0.5 + sampling.GRID_ERROR), "sampling"


def _ranked(logs: Floats) -> float:
    logs = logs[:, np.isfinite(logs).any(axis=0)]
    return _area(logs[0] - logs[1], np.exp(logs))


def _area(ratios: Floats, masses: Floats) -> float:
    """Trapezoids under the ROC. Equal ratios lie on one straight piece, in whatever order they come."""
    _, group = np.unique(ratios, return_inverse=True)
    first, second = (np.bincount(group, weights) for weights in masses)
    return float(first @ (np.cumsum(second) - second / 2))
