"""Every change of sign of a function that has no closed form for them, proved with ball arithmetic."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Any

import sympy
from flint import arb, arb_series, ctx

from derive.errors import BeyondLimits
from derive.formula.decimals import PRECISION, enclose, from_ball
from derive.formula.tree import Scalar
from derive.symbolic.line.analytic import Analytic, compiled
from derive.symbolic.line.tails import Growth, reach
from derive.symbolic.line.terms import ONE, Terms

_ORDER = 4  # of the Taylor forms
_NARROWEST = arb(2) ** -110  # relative to its place: two zeros closer than this are one tangent zero
_MOST_INTERVALS = 5000


def isolate(terms: Terms, low: Scalar, high: Scalar) -> tuple[list[Scalar], list[int]]:
    """The points where the sum changes its sign, and the signs around them."""
    with ctx.workprec(2 * PRECISION):
        function = _Sum(terms)
        samples = [(x, s) for x in function.fence(*_ends(terms, low, high)) if (s := function.sign(x))]
        changes = [(left, right) for left, right in pairwise(samples) if left[1] != right[1]]
        roots = [function.root(left[0], right[0], left[1]) for left, right in changes]
        return roots, [samples[0][1] if samples else 0, *(right[1] for _, right in changes)]


def _ends(terms: Terms, low: Scalar, high: Scalar) -> tuple[arb, arb]:
    """Finite ends just inside the interval, with no change of sign beyond them."""
    ends = []
    for end, other, outward in ((low, high, -1), (high, low, 1)):
        far = abs(enclose(other)) if not other.is_infinite else arb(0)
        if end.is_infinite:
            ends.append(outward * reach(terms, Growth(ONE, arb(outward))).max(2 * far + 2))
        elif end == 0:
            near = 1 / reach(terms, Growth(-ONE, arb(-outward)))
            ends.append(-outward * (near.min(far / 4) if not other.is_infinite else near))
        else:
            ends.append(enclose(end) - outward * abs(enclose(end)) * _NARROWEST)
    return ends[0].mid(), ends[1].mid()


class _Sum:
    """Near any point the sum is divided by its largest exponential, which keeps it tame in the tails."""

    def __init__(self, terms: Terms) -> None:
        self.exponents = list(terms)
        self.levels = [compiled(exponent) for exponent in terms]
        self.factors = [compiled(factor) for factor in terms.values()]
        self.relative_to = cache(self._relative_to)

    def _relative_to(self, i: int) -> list[Analytic]:
        return [compiled(exponent - self.exponents[i]) for exponent in self.exponents]

    def _parts(self, near: arb, x: Any) -> list[tuple[Any, Any]]:
        sizes = [abs(factor(near)).upper().log() for factor in self.factors]
        levels = [(level(near) + size).mid() for level, size in zip(self.levels, sizes, strict=True)]
        exponents = self.relative_to(max(range(len(levels)), key=levels.__getitem__))
        return [(f(x), exponent(x)) for f, exponent in zip(self.factors, exponents, strict=True)]

    def sign(self, x: arb) -> int:
        value = _total(self._parts(x, x))
        return int(value > 0) - int(value < 0)

    def fence(self, low: arb, high: arb) -> Iterator[arb]:
        """Ascending points with at most one change of sign between neighbours."""
        stack, floor = [(low, high)], (high - low).min(1) * _NARROWEST
        yield low
        for _ in range(_MOST_INTERVALS):
            if not stack:
                return
            left, right = stack.pop()
            narrow = right - left < (abs(left) * _NARROWEST if left * right > 0 else floor)
            if narrow or self._is_simple(left, right):
                yield right
            else:
                middle = _between(left, right)
                stack += [(middle, right), (left, middle)]
        raise BeyondLimits(
            "The zeros of a function could not be told apart: there are too many, or it is nearly zero throughout.",
            "Give the densities a shorter `support`, or write them more simply.",
        )

    def _is_simple(self, left: arb, right: arb) -> bool:
        """Whether the sum has no zero on the interval, or is monotone there."""
        middle, offset = ((left + right) / 2).mid(), arb(0, (right - left) / 2)
        try:
            at = self._parts(middle, arb_series([middle, 1], prec=_ORDER))
            over = self._parts(middle, arb_series([middle + offset, 1], prec=_ORDER + 1))
            ranges = [(_taylor(a[0], o[0], offset), _taylor(a[1], o[1], offset)) for a, o in zip(at, over, strict=True)]
            if _keeps_sign(ranges):
                return True
            tightened = [
                (factor, arb_series([level, *exponent.coeffs()[1:]], prec=_ORDER + 1))
                for (factor, exponent), (_, level) in zip(over, ranges, strict=True)
            ]
            near, wide = _total(at), _total(tightened)
        except (ValueError, ZeroDivisionError):  # a pole or a branch point is too close
            return False
        value = _taylor(near, wide, offset)
        slope = _taylor(near.derivative(), wide.derivative(), offset, _ORDER - 1)
        return bool(abs(value) > 0 or abs(slope) > 0)

    def root(self, low: arb, high: arb, sign_at_low: int) -> Scalar:
        """Newton's method inside a bracket, until a change of sign is seen across the last digit."""
        x, last = _between(low, high), high - low
        for _ in range(4 * PRECISION):
            series = _total(self._parts(x, arb_series([x, 1], prec=2)))
            if series[0].contains(0):
                break
            low, high = (x, high) if series[0] * sign_at_low > 0 else (low, x)
            step, margin = series[0] / series[1], abs(x) * arb(2) ** -200
            if abs(step) < margin and self.sign((x - 2 * margin).mid()) * self.sign((x + 2 * margin).mid()) < 0:
                break
            guess = (x - step).mid()
            following = guess if low < guess < high and abs(step) < last / 2 else _between(low, high)
            x, last = following, abs(following - x)
        return self._simplest(x)

    def _simplest(self, x: arb) -> Scalar:
        """Exercises are often built around a whole root, or a simple fraction."""
        if abs(x) < 1e15:
            fraction = Fraction(float(x)).limit_denominator(1000)
            simple = sympy.Rational(fraction.numerator, fraction.denominator)
            near = enclose(simple)
            if abs(near - x) < 1e-50 and abs(_total(self._parts(x, near))) < 1e-130 and self._inside(near):
                return simple
        return from_ball(x)

    def _inside(self, x: arb) -> bool:
        """A root that is merely very close to the edge at zero is not that edge."""
        return bool(self.sign((x - 1e-60).mid()) * self.sign((x + 1e-60).mid()) < 0)


def _total(parts: list[tuple[Any, Any]]) -> Any:
    return sum(factor * exponent.exp() for factor, exponent in parts)


def _keeps_sign(ranges: list[tuple[arb, arb]]) -> bool:
    """Bounds are taken term by term, since a ball around a huge term would swallow the sign."""
    for side in (1, -1):
        least = [(side * factor).lower() for factor, _ in ranges]
        ends = [e.lower() if f > 0 else e.upper() for f, (_, e) in zip(least, ranges, strict=True)]
        if _total(list(zip(least, ends, strict=True))) > 0:
            return True
    return False


def _taylor(at: Any, over: Any, offset: arb, order: int = _ORDER) -> arb:
    """The range on an interval, from the series at its middle and the last coefficient over all of it."""
    found = over[order]
    for n in reversed(range(order)):
        found = found * offset + at[n]
    return found


def _between(low: arb, high: arb) -> arb:
    """The middle; of ends that differ by orders of magnitude, the geometric one."""
    if low * high > 0 and (high / low > 16 or low / high > 16):
        return ((low * high).sqrt() * low.sgn()).mid()
    return ((low + high) / 2).mid()
