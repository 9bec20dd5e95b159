"""The Chernoff bound's ln ∫ p1^s p2^(1-s) in closed form, for problems with symbols. X stands for s."""

import sympy

from derive.errors import BeyondLimits
from derive.formula.algebra import scalars
from derive.formula.functions import logarithm
from derive.formula.signs import Undecided, is_zero
from derive.formula.tidy import expanded, has_parameters, tidy
from derive.formula.tree import Scalar
from derive.problem.model import X
from derive.symbolic.line.crossings import signs_on
from derive.symbolic.line.integrals import integral
from derive.symbolic.line.laws import Law, common_pieces
from derive.symbolic.line.terms import ONE, ZERO
from derive.symbolic.quality import outcomes
from derive.symbolic.quality.chisquare import Form
from derive.symbolic.quality.weights import Features

# s and 1 - s, so that a mixture of positive numbers is evidently positive.
_S, _T = sympy.Dummy("s", positive=True), sympy.Dummy("t", positive=True)


def holds_symbols(classes: Form | Features) -> bool:
    if isinstance(classes, Form):
        return any(map(has_parameters, scalars(classes)))
    return any(law.has_symbols for laws in classes for law in laws)


def log_overlap(classes: Form | Features) -> Scalar:
    if isinstance(classes, Form):
        pairs = zip(classes.squares, classes.slopes, strict=True)
        terms = [(b * X) ** 2 / (1 - 2 * a * X) - sympy.log(1 - 2 * a * X) for a, b in pairs]
        return classes.constant * X + sympy.Add(*terms) / 2
    try:
        return sympy.Add(*map(_of_feature, classes)).xreplace({_S: X, _T: 1 - X})
    except Undecided as undecided:
        if undecided.expression.has(_S, _T):
            raise BeyondLimits("The integral's form depends on the exponent.") from None
        raise


def _mixed(first: Scalar, second: Scalar) -> Scalar:
    return sympy.exp(expanded(_S * logarithm(first) + _T * logarithm(second)))


def _of_feature(laws: tuple[Law, ...]) -> Scalar:
    if all(law.kind == "poisson" for law in laws):
        first, second = (law.mean() for law in laws)
        return _mixed(first, second) - _S * first - _T * second
    if laws[0].discrete:
        parts = [_mixed(*value.masses) for value in outcomes.values_of(laws) if all(value.masses)]
    else:
        parts = [integral(_mixed(*both), low, high) for low, high, both in common_pieces(laws) if all(both)]
    return logarithm(sympy.Add(*parts))


def best(classes: Form | Features, odds: Scalar) -> Scalar:
    """Where the slope of the bound's logarithm, which rises, turns positive."""
    try:
        slope = sympy.log(odds) + log_overlap(classes).diff(X)
        halfway = slope.xreplace({X: sympy.S.Half})
        if not halfway.has(sympy.nan, sympy.zoo) and is_zero(tidy(halfway)):
            return sympy.S.Half
        return next((each.low for each in signs_on(slope, ZERO, ONE) if each.sign > 0), ONE)
    except BeyondLimits:
        cause = "The best exponent of this Chernoff bound has no closed form in its symbols."
        raise BeyondLimits(cause, "Put numbers in with `set`, or ask for `bhattacharyya_bound`.") from None
