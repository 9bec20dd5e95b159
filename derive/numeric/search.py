"""Roots, minima and integrals of functions of one variable."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from flint import arb

from derive.numeric import balls
from derive.numeric.balls import ONE, ZERO, Ball, Balls, sign

_GOLDEN = (5**0.5 - 1) / 2


def find_root(function: Callable[[Ball], Ball], low: Ball, high: Ball, shrink: float = 1e-22) -> Ball:
    """Where the sign changes, by the Illinois method. Any slow stretch falls back on bisection."""
    at_low, at_high = function(low), function(high)
    rising, goal = sign(at_high) or -sign(at_low), (high - low) * shrink
    moved, widths = 0, [balls.INFINITY] * 4
    while high - low > goal and len(widths) < 400:
        x = (low + (high - low) * at_low.mid() / (at_low.mid() - at_high.mid())).mid()
        if not (low < x < high and high - low < widths[-4] / 2):
            x = ((low + high) / 2).mid()
        widths.append(high - low)
        value = function(x)
        if not sign(value):
            blur = 8 * value.rad() * (high - low) / abs(at_high.mid() - at_low.mid())
            return x + arb(0, (blur if blur < high - low else high - low).upper())
        if sign(value) == rising:
            high, at_high, at_low, moved = x, value, at_low / 2 if moved > 0 else at_low, 1
        else:
            low, at_low, at_high, moved = x, value, at_high / 2 if moved < 0 else at_high, -1
    return balls.spanning(low, high)


def least_value(function: Callable[[Ball], Ball]) -> Ball:
    """The minimum of a convex function on [0, 1], by golden sections."""
    low, high = 0.0, 1.0
    left, right = 1 - _GOLDEN, _GOLDEN
    at_left, at_right = function(arb(left)), function(arb(right))
    while high - low > 1e-8 * min(high, 1 - low) + 1e-14:
        if at_left.mid() < at_right.mid():
            high, right, at_right = right, left, at_left
            at_left = function(arb(left := high - _GOLDEN * (high - low)))
        else:
            low, left, at_left = left, right, at_right
            at_right = function(arb(right := low + _GOLDEN * (high - low)))
    return min(at_left, function(arb(low)), function(arb(high)), key=arb.mid)


@cache
def _double_exponential(steps: int) -> tuple[Balls, Balls]:
    """Nodes and weights for the half line, `steps` to a unit of the rule's own variable."""
    t = np.arange(-9 * steps // 2, 9 * steps // 2 + 1) / steps
    x = np.exp(np.pi * np.sinh(t))
    return balls.balls(x), balls.balls(x * np.pi * np.cosh(t) / steps)


def nodes(low: Ball, high: Ball, scale: Ball, steps: int = 16) -> tuple[Balls, Balls]:
    """Tanh-sinh nodes and weights, which cope with singular ends. One end may be infinite."""
    x, weights = _double_exponential(steps)
    if low.is_finite() and high.is_finite():
        shrink = ONE / (x + ONE)
        return low + (high - low) * x * shrink, (high - low) * weights * shrink * shrink
    reach = np.sqrt(x) * scale
    return (low + reach if low.is_finite() else high - reach), weights * reach / (2 * x)


def integrate(function: Callable[[Balls], Balls], edges: Sequence[Ball], scale: Ball) -> Ball:
    """The integral from the first edge to the last. The worst stretch is split until all agree."""

    def stretch(low: Ball, high: Ball, reach: Ball) -> tuple[Ball, Ball, Ball, Ball, Ball]:
        x, weights = nodes(low, high, reach)
        terms = finite(function(x)) * weights
        fine = terms.sum()
        error = abs(fine.mid() - 2 * terms[::2].sum().mid()) + 100 * (abs(terms[0]) + abs(terms[-1]))
        return error.upper(), fine, low, high, reach

    stretches = [stretch(low, high, scale) for low, high in pairwise(edges)]
    for _ in range(40):
        error, total = (sum((each[i] for each in stretches), ZERO) for i in (0, 1))
        if not error > abs(total) * 1e-10:
            break
        stretches.sort(key=lambda each: each[0])
        *_, low, high, reach = stretches.pop()
        middle = inside(low, high, reach)
        stretches += [stretch(low, middle, reach), stretch(middle, high, 4 * reach)]
    return total + arb(0, (error + abs(total) * 1e-14).upper())


def inside(low: Ball, high: Ball, scale: Ball) -> Ball:
    """A point of an interval whose ends may be infinite."""
    if low.is_finite():
        return ((low + high) / 2 if high.is_finite() else low + scale).mid()
    return (high - scale).mid() if high.is_finite() else ZERO


finite = balls.each(lambda x: x if x.is_finite() else ZERO)


def ascending(points: Sequence[Ball] | Balls) -> list[Ball]:
    """Sorted, with one left of any that cannot be told apart."""
    kept: list[Ball] = []
    for point in sorted(points, key=arb.mid):
        if not kept or point > kept[-1]:
            kept.append(point)
    return kept
