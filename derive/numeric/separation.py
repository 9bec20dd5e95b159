"""How far apart two classes are, whatever the rule: Chernoff's coefficient and the area under the ROC."""

from collections.abc import Callable

import numpy as np
from flint import arb

from derive.numeric import balls, chances, laws, quadratic, search
from derive.numeric.balls import ONE, Ball, Balls, Floats
from derive.numeric.gaussian import Quadratic
from derive.numeric.model import Distribution, Model

_SAMPLES = 5_000


def overlap(model: Model) -> Callable[[Ball], Ball]:
    """The integral of p1^s p2^(1-s), as a function of s."""
    first, second = model.classes[:2]
    if first.normal and second.normal:
        return _generating_function(Quadratic.log_ratio(first.normal, second.normal).standardised(second.normal))
    factors = [_factor_overlap(*pair) for pair in zip(_blocks(first), _blocks(second), strict=True)]
    return lambda s: np.prod([factor(s) for factor in factors])


def _blocks(distribution: Distribution) -> list[Distribution]:
    if distribution.marginals:
        return [Distribution([([0], law)]) for law in distribution.marginals]
    return [Distribution([(list(range(len(columns))), factor)]) for columns, factor in distribution.factors]


def _factor_overlap(first: Distribution, second: Distribution) -> Callable[[Ball], Ball]:
    if first.normal and second.normal:
        return _generating_function(Quadratic.log_ratio(first.normal, second.normal).standardised(second.normal))
    grids = [_log_masses([*(first.marginals or ()), *(second.marginals or ())], steps) for steps in (32, 16)]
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
    return _logs(balls.array([search.finite(law.density(x[:, None])) * weights for law in pair]))


def _logs(masses: Balls) -> Floats:
    return balls.floats(balls.log(np.where(masses > 0, masses, balls.ZERO)))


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
    if (cells := chances.all_cells(model)) is not None:
        area = _ranked(_logs(balls.array([first.density(cells), second.density(cells)])))
        return arb(area, 1e-11), "ranks of all values"
    if first.size == 1:
        pair = [*(first.marginals or ()), *(second.marginals or ())]
        fine, coarse = (_ranked(_log_masses(pair, steps)) for steps in (64, 32))
        return arb(fine, 2 * abs(fine - coarse) + 2e-5), "ranks on a grid"
    random = np.random.default_rng(0)
    points = np.concatenate([each.draw(_SAMPLES, random) for each in (first, second)])
    logs = _logs(balls.array([first.density(points), second.density(points)]))
    masses = np.repeat(np.eye(2), _SAMPLES, axis=1) / _SAMPLES
    return arb(_area(logs[0] - logs[1], masses), 3.3 / _SAMPLES**0.5), "sampling"


def _ranked(logs: Floats) -> float:
    logs = logs[:, np.isfinite(logs).any(axis=0)]
    return _area(logs[0] - logs[1], np.exp(logs))


def _area(ratios: Floats, masses: Floats) -> float:
    """Trapezoids under the ROC. Equal ratios lie on one straight piece, in whatever order they come."""
    _, group = np.unique(ratios, return_inverse=True)
    first, second = (np.bincount(group, weights) for weights in masses)
    return float(first @ (np.cumsum(second) - second / 2))
