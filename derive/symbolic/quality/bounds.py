"""The Bhattacharyya and Chernoff bounds on the least error of two classes."""

from collections.abc import Callable, Iterator

import sympy
from flint import ctx

from derive.formula.decimals import DIGITS, PRECISION, enclose, from_ball, inexact, to_float
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.signs import is_zero, sign
from derive.formula.step import LINE, Remark, Step
from derive.formula.tidy import tidy
from derive.formula.tree import HALF, Apply, Const, Formula, Scalar, Written, call, lift, product, tex, total
from derive.messages import say
from derive.problem.model import X
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import covariance_entry
from derive.symbolic.line.crossings import smooth_pieces
from derive.symbolic.line.integrals import antiderivative, integral
from derive.symbolic.line.laws import Law, common_pieces
from derive.symbolic.line.terms import has_symbols, remembered
from derive.symbolic.normal import (
    determinant_of,
    inverse_of,
    inverts_by_hand,
    likelihood_symbol,
    shares_covariance,
    spread,
    variance,
)
from derive.symbolic.posterior import two_classes
from derive.symbolic.quality import exponents, outcomes
from derive.symbolic.quality.chisquare import Form
from derive.symbolic.quality.linear import is_shifted_pair, mean_gap
from derive.symbolic.quality.quadratic import class_form
from derive.symbolic.quality.roots import rising_zero
from derive.symbolic.quality.tuning import is_counted, ratio_needs
from derive.symbolic.quality.weights import Features, features_of, need_densities
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import feature_number, only

_FINENESS = 0.02
_WRITTEN_VALUES = 8
_MULTIPLIED = 2  # sums of roots whose product still has a readable closed form

# ln ∫ p1^s p2^(1-s), and its derivative, at s.
Overlap = Callable[[Scalar], tuple[Scalar, Scalar]]


def _priors(d: Derivation, what: str) -> tuple[Step, Step]:
    first, second = two_classes(d, what)
    need_densities(d, what)
    return d.get("prior", first), d.get("prior", second)


def _is_normal(d: Derivation) -> bool:
    return len(d.names) == 2 and d.all_normal


@quantity("mean_covariance")
def mean_covariance(d: Derivation) -> Draft:
    first, second = (spread(d, k) for k in d.names)
    symbol = r"\bar{\sigma}^{2}" if d.dimension == 1 else r"\bar{\boldsymbol{\Sigma}}"
    return Draft(symbol, HALF * (first + second), (say("bounds.mean_covariance"), LINE))


@quantity("mean_determinant")
def mean_determinant(d: Derivation) -> Draft:
    return determinant_of(d, d.get("mean_covariance"))


@quantity("mean_inverse")
def mean_inverse(d: Derivation) -> Draft:
    matrix = d.get("mean_covariance")
    return inverse_of(d, matrix, d.get("mean_determinant") if inverts_by_hand(d, matrix) else None)


@mistake("not-inverted", of="mean_inverse")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("mean_covariance")


def _normal_terms(d: Derivation, rooted: bool = True) -> tuple[Formula, Formula]:
    """What the means and what the covariances add to the distance."""
    if d.dimension == 1:
        first, second = (only(d.get("mean", k)) for k in d.names)
        size: Formula = covariance_entry(d, d.get("mean_covariance"), 0, 0)
        apart, sizes = (first - second) ** 2 / (8 * size), product(variance(d, k) for k in d.names)
    else:
        apart = lift(1) / 8 * call("dot", mean_gap(d), d.get("mean_inverse") * mean_gap(d))
        size, sizes = d.get("mean_determinant"), product(d.get("determinant", k) for k in d.names)
    return apart, HALF * call("ln", size / (call("sqrt", sizes) if rooted else sizes))


@quantity("bhattacharyya_distance", when=_is_normal)
def normal_distance(d: Derivation) -> Draft:
    if shares_covariance(d):
        return Draft("B", d.get("separation2") / 8, (say("bounds.distance_common"), LINE))
    return Draft("B", total(_normal_terms(d)), (say("bounds.distance_normal"), LINE))


@mistake("log-determinant-dropped", of="bhattacharyya_distance")
def _(d: Derivation) -> Iterator[Formula]:
    if _is_normal(d) and not shares_covariance(d):
        apart, spreads = _normal_terms(d)
        yield from (apart, apart - spreads)


@mistake("determinant-not-rooted", of="bhattacharyya_distance")
def _(d: Derivation) -> Iterator[Formula]:
    if _is_normal(d) and not shares_covariance(d):
        yield total(_normal_terms(d, rooted=False))


def _root_of(product: Scalar) -> Scalar:
    """√ of a product that is positive on its piece, with exponentials halved so that it can be integrated."""
    factors = sympy.Mul.make_args(tidy(product))
    waves = [factor.exp / 2 for factor in factors if isinstance(factor, sympy.exp)]
    rest = sympy.Mul(*[factor for factor in factors if not isinstance(factor, sympy.exp)])
    return sympy.sqrt(rest) * sympy.exp(sympy.expand(sympy.Add(*waves)))


def _coefficient(laws: tuple[Law, ...]) -> Formula:
    """∫ √(p1 p2) of one feature."""
    if all(law.kind == "poisson" for law in laws):
        first, second = (call("sqrt", Const(law.mean())) for law in laws)
        return call("exp", -((first - second) ** 2 / 2))
    if all(law.kind == "binomial" for law in laws) and laws[0].high == laws[1].high:
        p, q = (Const(law.mean() / law.high) for law in laws)
        return (call("sqrt", p * q) + call("sqrt", (1 - p) * (1 - q))) ** Const(laws[0].high)
    if outcomes.is_discrete((laws,)):
        shared = [value.masses for value in outcomes.values_of(laws) if all(value.masses)]
        if len(shared) <= _WRITTEN_VALUES:
            return total(call("sqrt", Const(first) * Const(second)) for first, second in shared)
    else:
        pieces = [
            (piece.formula, piece.low, piece.high)
            for low, high, (f, g) in common_pieces(laws)
            if f * g != 0
            for piece in smooth_pieces(_root_of(f * g), low, high)
        ]
        if all(has_symbols(*piece) or antiderivative(*piece[:2]) is not None for piece in pieces):
            return total(Const(integral(*piece)) for piece in pieces)
    return Const(_inexact_exp(_of_features((laws,))(sympy.S.Half)[0]))


def _inexact_exp(exponent: Scalar) -> Scalar:
    return sympy.S.Zero if exponent is -sympy.oo else tidy(sympy.exp(exponent))


def _overlap_symbol(d: Derivation, x: str, counted: bool) -> str:
    first, second = (rf"p({x} \mid {d.notation.omega(k)})" for k in d.names)
    root = rf"\sqrt{{{first}\, {second}}}"
    return rf"\sum_{{{x}}} {root}" if counted else rf"\int {root}\, d{x}"


@quantity("bhattacharyya_coefficient")
def coefficient(d: Derivation) -> Draft:
    _priors(d, "The Bhattacharyya distance")
    each = []
    for i, laws in enumerate(features_of(d)):
        symbol = rf"\rho_{{{feature_number(d, i)}}}" if d.dimension > 1 else r"\rho"
        written = _overlap_symbol(d, latex(Const(d.variables[i])), laws[0].discrete)
        each.append(d.aside(symbol, Written(written, _coefficient(laws))))
    numerically = (say("bounds.numerically"),) if any(step.value.is_Float for step in each) else ()
    if d.dimension == 1:
        return Draft(r"\rho", each[0].formula, (say("bounds.coefficient"), *numerically, LINE), needs=ratio_needs(d))
    sums = [step for step in each if step.value.is_Add and step.value.is_number]
    whole = product(each) if len(sums) <= _MULTIPLIED else Apply(inexact, (product(each),))
    return Draft(r"\rho", whole, (say("bounds.coefficient_of_features"), *numerically, *each, LINE))


@quantity("bhattacharyya_distance")
def distance(d: Derivation) -> Draft:
    return Draft("B", -call("ln", d.get("bhattacharyya_coefficient")), (say("bounds.distance"), LINE))


def _bhattacharyya_factor(d: Derivation) -> Formula:
    return call("exp", -d.get("bhattacharyya_distance"))


@quantity("bhattacharyya_bound")
def bhattacharyya_bound(d: Derivation) -> Draft:
    formula = call("sqrt", product(_priors(d, "The Bhattacharyya bound"))) * _bhattacharyya_factor(d)
    return Draft(r"\varepsilon_{\mathrm{B}}", formula, (say("bounds.bhattacharyya"), LINE))


@mistake("priors-ignored", of="bhattacharyya_bound")
def _(d: Derivation) -> Iterator[Formula]:
    yield from (HALF * _bhattacharyya_factor(d), _bhattacharyya_factor(d))


def _of_form(form: Form) -> Overlap:
    """∫ p1^s p2^(1-s) is the mean of Λ^s in the second class, where ln Λ has this standard form."""

    def overlap(s: Scalar) -> tuple[Scalar, Scalar]:
        with ctx.workprec(PRECISION):
            t, slope = enclose(s), enclose(form.constant)
            value = slope * t
            for a, b in zip(map(enclose, form.squares), map(enclose, form.slopes), strict=True):
                u = 1 - 2 * a * t
                value += (b * b * t * t / u - u.log()) / 2
                slope += (a + b * b * t * (1 - a * t) / u) / u
            return from_ball(value), from_ball(slope)

    return overlap


def _of_features(features: Features) -> Overlap:
    from derive.symbolic.quality import grids

    def overlap(s: Scalar) -> tuple[Scalar, Scalar]:
        parts = [grids.overlap(laws, to_float(s), _FINENESS) for laws in features]
        value, slope = (sympy.Float(sum(column), DIGITS) for column in zip(*parts, strict=True))
        return value, slope

    return overlap


def _overlap(classes: Form | Features) -> Overlap:
    return _of_form(classes) if isinstance(classes, Form) else _of_features(classes)


@remembered
def _best_exponent(classes: Form | Features, first: Scalar, second: Scalar) -> Scalar:
    """The s in [0, 1] with the least bound. The bound's logarithm is convex, so its slope rises."""
    if has_symbols(first, second) or exponents.holds_symbols(classes):
        return exponents.best(classes, first / second)
    overlap, odds = _overlap(classes), sympy.log(first / second)
    if overlap(sympy.S.Half)[0] is -sympy.oo:
        return sympy.S.Half
    if sign(odds + overlap(sympy.S.Zero)[1]) >= 0:
        return sympy.S.Zero
    if sign(odds + overlap(sympy.S.One)[1]) <= 0:
        return sympy.S.One

    def logistic(t: Scalar) -> Scalar:
        return tidy(1 / (1 + sympy.exp(-t)))

    return logistic(rising_zero(lambda t: odds + overlap(logistic(t))[1], 13))


def _chernoff_distance(classes: Form | Features, s: Scalar) -> Scalar:
    if has_symbols(s) or exponents.holds_symbols(classes):
        return -exponents.log_overlap(classes).xreplace({X: s})
    return -_overlap(classes)(s)[0]


def _classes(d: Derivation) -> Formula:
    if d.all_normal:
        return Const(class_form(d, d.get("log_ratio_function"), d.names[1]))
    return Const(features_of(d))


def _inequality(d: Derivation) -> tuple[Remark, ...]:
    (first, second), (p1, p2) = d.names, (likelihood_symbol(d, k) for k in d.names)
    priors = rf"P({d.notation.omega(first)})^{{s}}\, P({d.notation.omega(second)})^{{1-s}}"
    x, term = d.notation.x, rf"{p1}^{{s}}\, {p2}^{{1-s}}"
    whole = rf"\sum_{{{x}}} {term}" if is_counted(d) else rf"\int {term}\, d{x}"
    return say("bounds.chernoff"), tex(rf"P(e) \le {priors}\, e^{{-k(s)}}, \qquad k(s) = -\ln {whole}")


@quantity("chernoff_exponent")
def chernoff_exponent(d: Derivation) -> Draft:
    first, second = _priors(d, "The Chernoff bound")
    working: tuple[Remark, ...]
    if is_zero(first.value * second.value):
        formula, working = lift(int(is_zero(first.value))), (say("bounds.no_prior"),)
    elif is_shifted_pair(d):
        best = HALF - 1 / d.get("separation2") * call("ln", first / second)
        formula = _clipped(best)
        working = (say("bounds.exponent_common"),)
    else:
        formula = Apply(_best_exponent, (_classes(d), first, second), "s")
        working = (*_normal_exponent(d), *_least_point(evaluate(_classes(d)), first.value / second.value))
    parameters = (step for k in d.names for step in (d.get("mean", k), spread(d, k)))
    needs = tuple(parameters) if d.all_normal else ratio_needs(d)
    return Draft("s", formula, (*_inequality(d), *working, LINE), needs=needs)


def _clipped(best: Formula) -> Formula:
    positive = sign(evaluate(best)) > 0
    if positive and sign(evaluate(1 - best)) > 0:
        return best
    clipped = call("max", 0, call("min", 1, best))
    return Written(latex(clipped), lift(int(positive))) if has_symbols(evaluate(best)) else clipped


def _least_point(classes: Form | Features, odds: Scalar) -> tuple[Remark, ...]:
    if not (has_symbols(odds) or exponents.holds_symbols(classes)):
        return (say("bounds.exponent_searched"),)
    distance = tidy(-exponents.log_overlap(classes)).xreplace({X: sympy.Symbol("s", real=True)})
    return tex("k(s) = #1", Const(distance)), say("bounds.exponent_solved")


def _normal_exponent(d: Derivation) -> tuple[Remark, ...]:
    if not d.all_normal:
        return ()
    (first, second), s = (spread(d, k) for k in d.names), tex("s")
    mixed = tex(r"\sigma_{s}^{2}" if d.dimension == 1 else r"\boldsymbol{\Sigma}_{s}")
    if d.dimension == 1:
        apart, sizes = mean_gap(d) ** 2 / mixed, [mixed, first, second]
    else:
        apart, sizes = (
            call("dot", mean_gap(d), mixed**-1 * mean_gap(d)),
            [call("abs", m) for m in (mixed, first, second)],
        )
    exponent = s * (1 - s) / 2 * apart + HALF * call("ln", sizes[0] / (sizes[1] ** (1 - s) * sizes[2] ** s))
    return say("bounds.exponent_normal", mixed=tex("#1 = #2", mixed, (1 - s) * first + s * second)), tex(
        "k(s) = #1", exponent
    )


@quantity("chernoff_distance")
def chernoff_distance(d: Derivation) -> Draft:
    s = d.get("chernoff_exponent")
    if is_shifted_pair(d):
        return Draft("k(s)", s * (1 - s) / 2 * d.get("separation2"), (LINE,))
    return Draft("k(s)", Apply(_chernoff_distance, (_classes(d), s), "k(s)"), (LINE,))


def _chernoff(d: Derivation, first: Formula, second: Formula) -> Formula:
    s = d.get("chernoff_exponent")
    return first**s * second ** (1 - s) * call("exp", -d.get("chernoff_distance"))


@quantity("chernoff_bound")
def chernoff_bound(d: Derivation) -> Draft:
    formula = _chernoff(d, *_priors(d, "The Chernoff bound"))
    return Draft(r"\varepsilon_{\mathrm{C}}", formula, (say("bounds.chernoff_value"), LINE))


@route("chernoff_bound")
def _(d: Derivation) -> Iterator[Formula]:
    if d.get("chernoff_exponent").value == sympy.S.Half:
        yield d.get("bhattacharyya_bound")


@mistake("priors-ignored", of="chernoff_bound")
def _(d: Derivation) -> Iterator[Formula]:
    yield call("exp", -d.get("chernoff_distance"))


@mistake("priors-swapped", of="chernoff_bound")
def _(d: Derivation) -> Iterator[Formula]:
    yield _chernoff(d, *_priors(d, "The Chernoff bound")[::-1])
