"""Integrals without a closed form, to 50 digits of themselves."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import count, groupby, pairwise

from flint import acb, arb, ctx

from derive.errors import BeyondLimits
from derive.formula.decimals import PRECISION, Undefined, enclose, from_ball
from derive.formula.tree import Scalar
from derive.problem.model import X
from derive.symbolic.line.analytic import Analytic, compiled
from derive.symbolic.line.crossings import signs_on
from derive.symbolic.line.terms import ZERO

DIVERGES = "the integral does not converge"
_TOLERANCE = arb(2) ** -170
_REACH = 5.5  # of the double-exponential rule: its last nodes are within 1e-160 of a finite end
_HALVINGS = 10


@lru_cache(maxsize=256)
def quadrature(function: Scalar, low: Scalar, high: Scalar) -> Scalar:
    """Certified by Arb on a bounded interval. An improper integral is refined until its digits stand still."""
    with ctx.workprec(3 * PRECISION):
        integrand = compiled(function)
        if not (low.is_infinite or high.is_infinite) and (found := _proper(integrand, enclose(low), enclose(high))):
            return from_ball(found)
        # Between turning points the mass lies at the ends, which is where the rule puts its nodes.
        turns = [list(run)[-1].high for _, run in groupby(signs_on(function.diff(X), low, high), lambda s: s.sign)]
        points = [low, *(turns[:-1] or [ZERO] * bool(low.is_infinite and high.is_infinite)), high]
        return from_ball(sum(_improper(integrand, enclose(a), enclose(b)) for a, b in pairwise(points)))


def _proper(function: Analytic, low: arb, high: arb) -> arb | None:
    if not all(function(acb(end + arb(0, 1e-40))).is_finite() for end in (low, high)):
        return None
    found: arb = acb.integral(
        lambda x, _: function(x), low, high, rel_tol=_TOLERANCE, abs_tol=0, eval_limit=5000, use_heap=True
    ).real
    return found if found.rel_accuracy_bits() > 160 else None


def _improper(function: Analytic, low: arb, high: arb) -> arb:
    term = _substituted(function, low, high)
    step, last = 0.5, arb(0)
    terms = [term(n * step) for n in range(-int(_REACH / step), int(_REACH / step) + 1)]
    for halving in count():
        step /= 2
        terms += [term(n * step) for n in range(1 - int(_REACH / step), int(_REACH / step), 2)]
        # An odd function's integral is zero, so errors are measured against the integral of its size.
        found, size = ((sum(each, arb(0)) * step).mid() for each in (terms, map(abs, terms)))
        # Each halving doubles the number of right digits.
        if halving == _HALVINGS or abs(found - last) < size * 1e-30:
            break
        last = found
    if not abs(term(-_REACH)) + abs(term(_REACH)) < size * 1e-14:
        raise Undefined(DIVERGES)
    if not abs(found - last) < size * 1e-14:
        raise BeyondLimits("An integral of a density could not be computed.", "Split the density into `pieces`.")
    return found + size * arb(0, 1e-45)


def _substituted(function: Analytic, low: arb, high: arb) -> Callable[[float], arb]:
    """The integrand in t, where it falls double-exponentially towards both ends."""

    def term(t: float) -> arb:
        grown, slope = _node(t)
        if low.is_finite() and high.is_finite():
            share = 1 / (1 + grown * grown)
            x, weight = high - (high - low) * share, 2 * slope * (high - low) * share * (1 - share)
        else:
            x, weight = low + grown if low.is_finite() else high - grown, slope * grown
        return function(x.mid()) * weight

    return term


@cache
def _node(t: float) -> tuple[arb, arb]:
    return (arb.pi() / 2 * arb(t).sinh()).exp(), arb.pi() / 2 * arb(t).cosh()
