"""Seeded sampling, for what no quadrature reaches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from derive.numeric import balls, laws, search
from derive.numeric.balls import ZERO, Balls, Floats
from derive.numeric.model import Distribution

GRID_ERROR = 4e-3  # the most that one node of a sampled grid can move a chance
_TIE = 1e-12
_TERMS = 6_000_000  # samples times classes squared times features, for one problem


def sample_count(classes: int, features: int) -> int:
    return min(max(_TERMS // (classes * classes * features), 2_000), 200_000)


def tallied(counts: NDArray[np.int_], bias: float = 0) -> Balls:
    """Frequencies, each with a radius that a true chance leaves less than once in 1e9 runs."""
    total = counts.sum()
    shares = counts / total
    return balls.widened(balls.balls(shares), 6.5 * np.sqrt(shares * (1 - shares) / total) + 25 / total + bias)


def logarithms(heights: Balls) -> Floats:
    return balls.floats(balls.log(np.where(heights > 0, search.finite(heights), ZERO)))


def log_heights(classes: Sequence[Distribution], kernels: Sequence[Distribution], count: int) -> Floats:
    """The log of each kernel at samples of each class: indexed by class, sample and kernel.

    Independent features are drawn one by one from a fine grid, on which the densities are tabulated once.
    """
    random = np.random.default_rng(0)
    if not all(each.marginals for each in (*classes, *kernels)):
        draws = [each.draw(count // 20, random) for each in classes]
        return np.array([logarithms(np.column_stack([each.density(x) for each in kernels])) for x in draws])
    logs = np.zeros((len(classes), count, len(kernels)))
    for feature in range(classes[0].size):
        lines, bells = ([(each.marginals or ())[feature] for each in group] for group in (classes, kernels))
        x, weights = laws.common_nodes(lines, 64)
        table = logarithms(np.column_stack([law.density(x[:, None]) for law in bells]))
        own = table if kernels is classes else logarithms(np.column_stack([law.density(x[:, None]) for law in lines]))
        for k, masses in enumerate(np.exp(own.T + logarithms(weights))):
            logs[k] += table[random.choice(len(x), count, p=masses / masses.sum())]
    return logs


def decided(logs: Floats, gains: Floats) -> NDArray[np.int_]:
    """The first of the best decisions at each point, from the logs of the kernels along the last axis."""
    columns = np.ascontiguousarray(logs.reshape(-1, logs.shape[-1]).T)
    scores = np.einsum("ak,kn->an", gains, np.exp(columns - columns.max(axis=0)))
    best = scores.max(axis=0)
    close = scores >= best - _TIE * abs(best)
    winners, unsettled = close.argmax(axis=0), close.sum(axis=0) > 1
    if unsettled.any():
        winners[unsettled] = _tournament(columns[:, unsettled].T, gains)
    return np.asarray(winners.reshape(logs.shape[:-1]))


def _tournament(logs: Floats, gains: Floats) -> NDArray[np.int_]:
    """Compare decisions two at a time, without the kernels that they weigh alike: those can dwarf the rest."""
    winners = np.zeros(len(logs), dtype=int)
    for a in range(1, len(gains)):
        contrast = gains[a] - gains[winners]
        counted = np.where((contrast != 0) & np.isfinite(logs), logs, -1e300)
        terms = contrast * np.exp(counted - counted.max(axis=1, keepdims=True)) * np.isfinite(logs)
        winners[terms.sum(axis=1) > _TIE * abs(terms).sum(axis=1)] = a
    return winners
