"""Seeded sampling, for what no quadrature reaches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from derive.numeric import balls, laws, search
from derive.numeric.balls import ZERO, Balls, Floats
from derive.numeric.model import Distribution

GRID_ERROR = 4e-3  # the most that one node of a sampled grid can move a chance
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
    """The first of the best decisions at each sample, from the logs of the kernels there."""
    scores = np.exp(logs - logs.max(axis=-1, keepdims=True)) @ gains.T
    best = scores.max(axis=-1, keepdims=True)
    return np.asarray((scores >= best - 1e-12 * abs(best)).argmax(axis=-1))
