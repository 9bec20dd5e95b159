"""The zero of a rising function that is costly to evaluate."""

from collections.abc import Callable

from flint import arb, ctx

from derive.formula.decimals import PRECISION, Undefined, ball, from_ball
from derive.formula.tree import Scalar

_FARTHEST = 1e9


def rising_zero(function: Callable[[Scalar], Scalar], digits: int, start: float = 0, step: float = 1) -> Scalar:
    """Where a continuous function passes zero, searched outwards from `start`, to `digits` decimals of `step`."""

    def at(x: arb) -> arb:
        found = ball(function(from_ball(x)))
        return arb(0) if found.contains(0) else found.mid()

    with ctx.workprec(PRECISION):
        a = b = arb(start)
        fa = fb = at(a)
        stride = -step if fa > 0 else step
        while fa * fb > 0:
            if abs(stride) > _FARTHEST * step:
                raise Undefined("its equation has no solution")
            a, fa, b, stride = b, fb, b + stride, stride * 3
            fb = at(b)
        return from_ball(b if fb == 0 else _close_in(at, a, fa, b, fb, step * arb(10) ** -digits))


def _close_in(function: Callable[[arb], arb], a: arb, fa: arb, b: arb, fb: arb, tolerance: arb) -> arb:
    """Chandrupatla's method: inverse quadratic interpolation where that is safe, and bisection elsewhere."""
    share = arb(0.5)
    while True:
        x = (a + share * (b - a)).mid()
        fx = function(x)
        if fx * fa > 0:
            c, fc = a, fa
        else:
            c, fc, b, fb = b, fb, a, fa
        a, fa = x, fx
        least = (tolerance * (1 + abs(a) / 1000) / abs(b - a)).mid()
        if fa == 0 or least > 0.5:
            return a if abs(fa) < abs(fb) else b
        xi, phi = (a - b) / (c - b), (fa - fb) / (fc - fb)
        if phi * phi < xi and (1 - phi) * (1 - phi) < 1 - xi:
            share = fa / (fb - fa) * fc / (fb - fc) + (c - a) / (b - a) * fa / (fc - fa) * fb / (fc - fb)
            share = min(max(share.mid(), least), (1 - least).mid())
        else:
            share = arb(0.5)
