"""Distributions of one feature: what they share, and the named families."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, floor

import numpy as np
from flint import arb

from derive.numeric import balls, search
from derive.numeric.balls import INFINITY, ONE, ZERO, Ball, Balls
from derive.numeric.gaussian import upper_tail

# Distances from a peak, in units of its width. None is round, so no point falls on a textbook's cut.
_STEPS = np.concatenate([np.sinh(np.arange(0.0537, 3.2, 0.1731)), 17.3 * 7.1 ** np.arange(14)])
_AROUND = balls.balls(np.concatenate([-_STEPS[::-1], _STEPS]))
_NEAR_EDGE = balls.balls(0.4771 ** np.array([64, 40, 25, 16, 10, 7, 5, 4, 3, 2, 1]))
_ACROSS = balls.balls(np.arange(0.0413, 1, 0.0617))


def scan(low: Ball, high: Ball, peaks: Sequence[tuple[Ball, Ball]]) -> Balls:
    """Points inside an interval: close around each peak and each edge, and far into the tails."""
    bounded = low.is_finite() and high.is_finite()
    scale = high - low if bounded else min((width for _, width in peaks), key=arb.mid)
    groups = [centre + width * _AROUND for centre, width in peaks]
    groups += [low + scale * _ACROSS] if bounded else []
    for edge, inward in ((low, scale), (high, -scale)):
        if edge.is_finite():
            groups += [edge + inward * _NEAR_EDGE, *([] if bounded else [edge + inward * _AROUND[-22:]])]
    points = balls.midpoints(np.concatenate(groups))
    return np.sort(points[(points > low) & (points < high)])


class Continuous:
    """A density that is smooth between its `edges`, the first and last of which bound its support."""

    edges: Sequence[Ball]
    peaks: Sequence[tuple[Ball, Ball]]  # where the mass lies: places and widths

    def density(self, points: Balls) -> Balls:
        raise NotImplementedError

    def mass(self, low: Ball, high: Ball) -> Ball:
        return self.integral(lambda x: self.density(x[:, None]), low, high)

    def landmarks(self) -> list[Ball]:
        """Where to split an integral so that it cannot miss a peak."""
        near = [centre + steps * width for centre, width in self.peaks for steps in (-5, 0, 5)]
        return [*self.edges, *(x for x in near if self.edges[0] < x < self.edges[-1])]

    def integral(self, function: Callable[[Balls], Balls], low: Ball, high: Ball) -> Ball:
        low, high = max(low, self.edges[0], key=arb.mid), min(high, self.edges[-1], key=arb.mid)
        if not low < high:
            return ZERO
        inner = search.ascending([x for x in self.landmarks() if low < x < high])
        return search.integrate(function, [low, *inner, high], self.peaks[0][1])

    def expectation(self, function: Callable[[Balls], Balls]) -> Ball:
        return self.integral(lambda x: function(x) * self.density(x[:, None]), -INFINITY, INFINITY)

    @cached_property
    def atoms(self) -> tuple[Balls, Balls]:
        """A fine discrete stand-in: values and their probabilities."""
        x, weights = common_nodes([self], 16)
        # Moved a little, since the middle node of a stretch may be another law's edge.
        return x + weights * 0.0137, search.finite(self.density(x[:, None])) * weights


class Discrete:
    atoms: tuple[Balls, Balls]  # values and their probabilities; all but a negligible tail

    def density(self, points: Balls) -> Balls:
        raise NotImplementedError

    def mass(self, low: Ball, high: Ball) -> Ball:
        values, chances = self.atoms
        return sum(chances[(values > low) & (values < high)], ZERO)

    def expectation(self, function: Callable[[Balls], Balls]) -> Ball:
        values, chances = self.atoms
        return function(values) @ chances + arb(0, 1e-24)


Law = Continuous | Discrete


def common_nodes(laws: Sequence[Law], steps: int) -> tuple[Balls, Balls]:
    """Points and weights that integrate, or sum, anything made of these laws' densities."""
    smooth = [law for law in laws if isinstance(law, Continuous)]
    if not smooth:
        values = np.concatenate([law.atoms[0] for law in laws])
        kept = sorted(set(values)) if isinstance(values[0], str) else search.ascending(values)
        return balls.array(kept), np.full(len(kept), ONE)
    edges = search.ascending([x for law in smooth for x in law.landmarks()])
    scale = max((width for law in smooth for _, width in law.peaks), key=arb.mid)
    x, weights = zip(*(search.nodes(low, high, scale, steps) for low, high in pairwise(edges)), strict=True)
    return np.concatenate(x), np.concatenate(weights)


@dataclass(eq=False)
class Family(Continuous):
    edges: Sequence[Ball]
    peaks: Sequence[tuple[Ball, Ball]]
    height: Callable[[Ball], Ball]
    tails: Callable[[Ball], tuple[Ball, Ball]]  # the mass below and above a point of the support

    def density(self, points: Balls) -> Balls:
        low, high = self.edges[0], self.edges[-1]
        return balls.array([ZERO if x < low or x > high else self.height(x) for x in points[:, 0]])

    def mass(self, low: Ball, high: Ball) -> Ball:
        (below_low, above_low), (below_high, above_high) = self._tails(low), self._tails(high)
        return above_low - above_high if above_low < 0.5 else below_high - below_low

    def _tails(self, x: Ball) -> tuple[Ball, Ball]:
        if not x > self.edges[0]:
            return ZERO, ONE
        return self.tails(x) if x < self.edges[-1] else (ONE, ZERO)


def _symmetric(
    centre: Ball, width: Ball, height: Callable[[Ball], Ball], tail: Callable[[Ball], Ball], *kinks: Ball
) -> Family:
    def tails(x: Ball) -> tuple[Ball, Ball]:
        small = tail(abs(x - centre) / width)
        return (1 - small, small) if x > centre else (small, 1 - small)

    edges = (-INFINITY, *kinks, INFINITY)
    return Family(edges, [(centre, width)], lambda x: height((x - centre) / width) / width, tails)


def normal(mean: Ball, sd: Ball, peak: Ball) -> Family:
    """`peak` is the density at the mean."""
    factor = peak * sd
    return _symmetric(mean, sd, lambda z: (z * z / -2).exp() * factor, upper_tail)


def _laplace(location: Ball, scale: Ball) -> Family:
    return _symmetric(location, scale, lambda z: (-abs(z)).exp() / 2, lambda z: (-z).exp() / 2, location)


def _cauchy(location: Ball, scale: Ball) -> Family:
    pi = arb.pi()
    return _symmetric(location, scale, lambda z: 1 / (pi * (1 + z * z)), lambda z: 0.5 - z.atan() / pi)


def _uniform(low: Ball, high: Ball) -> Family:
    width = high - low
    peaks = [((low + high) / 2, width)]
    return Family((low, high), peaks, lambda _: 1 / width, lambda x: ((x - low) / width, (high - x) / width))


def _triangular(low: Ball, mode: Ball, high: Ball) -> Family:
    def rising(x: Ball) -> bool:
        return bool(x < mode or not mode < high)

    def height(x: Ball) -> Ball:
        share = (x - low) / (mode - low) if rising(x) else (high - x) / (high - mode)
        return 2 * balls.snapped(share) / (high - low)

    def tails(x: Ball) -> tuple[Ball, Ball]:
        corner = height(x) * (x - low if rising(x) else high - x) / 2
        return (corner, 1 - corner) if rising(x) else (1 - corner, corner)

    return Family(search.ascending([low, mode, high]), [(mode, high - low)], height, tails)


def _decaying(scale: Ball, hazard: Callable[[Ball], Ball], total: Callable[[Ball], Ball]) -> Family:
    """From the hazard rate and its integral."""
    return Family(
        (ZERO, INFINITY),
        [(scale, scale)],
        lambda x: hazard(x) * (-total(x)).exp(),
        lambda x: (-(-total(x)).expm1(), (-total(x)).exp()),
    )


def _exponential(rate: Ball) -> Family:
    return _decaying(1 / rate, lambda _: rate, lambda x: rate * x)


def _rayleigh(scale: Ball) -> Family:
    return _decaying(scale, lambda x: x / scale**2, lambda x: x * x / (2 * scale**2))


class _Gamma(Continuous):
    """Its masses come by quadrature: the incomplete gamma function loses its digits at large shapes."""

    def __init__(self, shape: Ball, rate: Ball) -> None:
        self.shape, self.rate, self.factor = shape, rate, rate**shape * shape.rgamma()
        self.edges, self.peaks = (ZERO, INFINITY), [(shape / rate, shape.sqrt() / rate)]

    def density(self, points: Balls) -> Balls:
        exponent = balls.snapped(self.shape - 1)
        return balls.array(
            [ZERO if x < 0 else self.factor * x**exponent * (-self.rate * x).exp() for x in points[:, 0]]
        )

    def mass(self, low: Ball, high: Ball) -> Ball:
        if self.shape < 1 and not low > 0 and high > 0:  # the pole at zero is too sharp for quadrature
            return (self.rate * high).gamma_lower(self.shape, regularized=1) if high.is_finite() else ONE
        return super().mass(low, high)


class Table(Discrete):
    def __init__(self, values: Sequence[Ball | str], chances: Sequence[Ball]) -> None:
        self.atoms = balls.array(values), balls.array(chances)

    def density(self, points: Balls) -> Balls:
        rows = list(zip(*self.atoms, strict=True))
        return balls.array([next((p for v, p in rows if _same(v, x)), ZERO) for x in points[:, 0]])


def _same(value: Ball | str, x: Ball | str) -> bool:
    if isinstance(value, str) or isinstance(x, str):
        return isinstance(value, str) and value == x
    return bool(value.overlaps(x))


class Counts(Discrete):
    """A law on 0, 1, ... `last` with one peak."""

    def __init__(self, chance: Callable[[Ball], Ball], mean: Ball, variance: Ball, last: float) -> None:
        self.chance, self.mean, self.last = chance, float(mean), last
        self.reach = 12 * float(variance) ** 0.5 + 40
        self.atoms = self._terms(0, last)

    def density(self, points: Balls) -> Balls:
        return balls.array([self.chance(x) if x.is_integer() and 0 <= x <= self.last else ZERO for x in points[:, 0]])

    def mass(self, low: Ball, high: Ball) -> Ball:
        return sum(self._terms(max(float(low), 0), min(float(high), self.last))[1], ZERO)

    def _terms(self, low: float, high: float) -> tuple[Balls, Balls]:
        """The values between the limits that are not negligible beside the likeliest one there."""
        top = min(max(self.mean, low), high)
        counts = range(ceil(max(low, top - self.reach)), floor(min(high, top + self.reach)) + 1)
        values = [arb(count) for count in counts]
        return balls.array(values), balls.array([self.chance(value) for value in values])


def _poisson(rate: Ball) -> Counts:
    return Counts(lambda k: rate**k * (-rate).exp() * (k + 1).rgamma(), rate, rate, np.inf)


def _binomial(n: Ball, p: Ball) -> Counts:
    orders, q = (n + 1).gamma(), balls.snapped(1 - p)

    def chance(k: Ball) -> Ball:
        return orders * (k + 1).rgamma() * (n - k + 1).rgamma() * p**k * q ** (n - k)

    return Counts(chance, n * p, n * p * q, float(n))


FAMILIES: dict[str, Callable[..., Law]] = {
    "uniform": _uniform,
    "exponential": _exponential,
    "laplace": _laplace,
    "cauchy": _cauchy,
    "rayleigh": _rayleigh,
    "gamma": _Gamma,
    "triangular": _triangular,
    "poisson": _poisson,
    "bernoulli": lambda p: _binomial(ONE, p),
    "binomial": _binomial,
}
