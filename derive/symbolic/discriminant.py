"""Discriminant functions: for normal classes in the three textbook cases, and for any densities and losses."""

from collections.abc import Iterator
from enum import Enum

import sympy

from derive.formula.algebra import is_diagonal
from derive.formula.decimals import is_infinite
from derive.formula.step import LINE, Remark
from derive.formula.tidy import coefficients, expanded
from derive.formula.tree import HALF, PI, Apply, Const, Entry, Formula, Scalar, Vector, call, lift, tex, total
from derive.messages import say
from derive.problem.model import WEIGHS_LOSSES
from derive.symbolic.derivation import Derivation
from derive.symbolic.normal import shares_covariance, spread, squared_distance, variance, whitened
from derive.symbolic.posterior import over_classes, two_classes
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.threshold import WEIGHS_PRIORS, Side, rule_weight, side
from derive.symbolic.writing import all_equal, features, inner, only, polynomial

ZERO_ONE = ("max-posterior", "min-error", "max-likelihood")


class Case(Enum):
    SPHERICAL = "spherical"  # every Σ is σ²I
    COMMON = "common"
    GENERAL = "general"


def in_logarithms(d: Derivation, *_: str) -> bool:
    """Whether the discriminants are the logarithms of normal densities, and so polynomials."""
    return d.all_normal and d.criterion in ZERO_ONE


def case_of(d: Derivation) -> Case:
    if not shares_covariance(d):
        return Case.GENERAL
    matrix = spread(d, d.names[0]).value
    spherical = is_diagonal(matrix) and all_equal(row[i] for i, row in enumerate(matrix))
    return Case.SPHERICAL if spherical else Case.COMMON


def discriminant_symbol(d: Derivation, a: str) -> str:
    return f"g_{{{d.notation.subscript(a)}}}({d.notation.x})"


def _with_prior(d: Derivation, formula: Formula, k: str) -> Formula:
    return formula + call("ln", d.get("prior", k)) if d.criterion in WEIGHS_PRIORS else formula


def _log_size(d: Derivation, k: str) -> Formula:
    """½ ln|Σ|."""
    return HALF * call("ln", variance(d, k) if d.dimension == 1 else d.get("determinant", k))


def _sigma_squared(d: Derivation, k: str) -> Formula:
    return Entry(spread(d, k), (0, 0), r"\sigma^{2}")


@quantity("textbook_case", when=in_logarithms)
def textbook_case(d: Derivation) -> Draft:
    """The general discriminant, and what this problem's covariances let one drop from it."""
    x, one = d.notation.x, d.dimension == 1
    quadratic = (
        rf"-\frac{{({x} - \mu_k)^2}}{{2 \sigma_k^2}} - \frac{{1}}{{2}} \ln \sigma_k^2"
        if one
        else rf"-\frac{{1}}{{2}} ({x} - \boldsymbol{{\mu}}_k)^{{\mathsf{{T}}}} \boldsymbol{{\Sigma}}_k^{{-1}}"
        rf" ({x} - \boldsymbol{{\mu}}_k) - \frac{{1}}{{2}} \ln \left|\boldsymbol{{\Sigma}}_k\right|"
    )
    with_priors = d.criterion in WEIGHS_PRIORS
    case = Case.COMMON if one and case_of(d) is Case.SPHERICAL else case_of(d)
    working: tuple[Remark, ...] = (
        say("discriminant.logarithm" if with_priors else "discriminant.log_likelihood"),
        tex(f"g_k({x}) = {quadratic}" + r" + \ln P(\omega_k)" * with_priors),
        say(f"discriminant.{case.value}_one" if one else f"discriminant.{case.value}"),
    )
    parameters = [d.get("mean", k) for k in d.names] + [spread(d, k) for k in d.names]
    if not one and case is not Case.SPHERICAL:
        parameters += [d.get("determinant", k) for k in d.names if case is Case.GENERAL]
        parameters += [d.get("inverse", k) for k in d.names]
    return Draft("g_k", Const(case.value), working, needs=tuple(parameters))


@quantity("quadratic_weights")
def quadratic_weights(d: Derivation, k: str) -> Draft:
    symbol = rf"\mathbf{{W}}_{{{d.notation.subscript(k)}}}"
    working = (say("discriminant.quadratic_weights"), LINE)
    return Draft(symbol, -(HALF * d.get("inverse", k)), working, needs=(d.get("textbook_case"),))


def _per_class_in_logarithms(d: Derivation, *of: str) -> bool:
    return bool(of) and in_logarithms(d)


def weights_symbol(d: Derivation, *of: str) -> str:
    return ("w" if d.dimension == 1 else r"\mathbf{w}") + "".join(f"_{{{d.notation.subscript(k)}}}" for k in of)


def bias_symbol(d: Derivation, *of: str) -> str:
    return f"w_{{{''.join(d.notation.subscript(k) for k in of)}0}}"


@quantity("weights", when=_per_class_in_logarithms)
def class_weights(d: Derivation, k: str) -> Draft:
    centre = d.get("mean", k)
    spherical = case_of(d) is Case.SPHERICAL and d.dimension > 1
    formula = 1 / _sigma_squared(d, k) * centre if spherical else whitened(d, k, centre)
    return Draft(weights_symbol(d, k), formula, (say("discriminant.weights"), LINE), needs=(d.get("textbook_case"),))


def _centre_term(d: Derivation, k: str) -> Formula:
    """-½ μᵀΣ⁻¹μ, which is -½ μᵀw."""
    return -(HALF * inner(d, d.get("mean", k), d.get("weights", k)))


@quantity("bias", when=_per_class_in_logarithms)
def class_bias(d: Derivation, k: str) -> Draft:
    formula = _centre_term(d, k) - _log_size(d, k) if case_of(d) is Case.GENERAL else _centre_term(d, k)
    return Draft(bias_symbol(d, k), polynomial(_with_prior(d, formula, k)), (say("discriminant.bias"), LINE))


@quantity("discriminant", when=in_logarithms)
def normal_discriminant(d: Derivation, k: str) -> Draft:
    x, symbol, working = features(d), discriminant_symbol(d, k), (say("discriminant.assembled"), LINE)
    if case_of(d) is Case.GENERAL and d.dimension == 1:
        exponent = (only(x) - only(d.get("mean", k))) ** 2 / (2 * variance(d, k))
        formula = _with_prior(d, -exponent - _log_size(d, k), k)
        return Draft(symbol, polynomial(formula), working, needs=(d.get("textbook_case"),))
    formula = inner(d, d.get("weights", k), x) + d.get("bias", k)
    if case_of(d) is Case.GENERAL:
        formula = total([call("dot", x, d.get("quadratic_weights", k) * x), *formula.children()])
    return Draft(symbol, polynomial(formula), working)


def _exponent(d: Derivation, k: str) -> Formula:
    return -(HALF * squared_distance(d, k, features(d)))


def _textbook_forms(d: Derivation, k: str, exponent: Formula, log_size: Formula | None) -> Iterator[Formula]:
    """g_k with each choice of the shared terms that a textbook keeps or drops."""
    equal_priors = d.criterion not in WEIGHS_PRIORS or all_equal(d.get("prior", j).value for j in d.names)
    equal_sizes = all_equal(d.get("determinant", j).value for j in d.names)
    constant = lift(d.dimension) / 2 * call("ln", 2 * PI)
    full = exponent if log_size is None else exponent - log_size
    for body in (full, full - constant, *([exponent] if equal_sizes else [])):
        yield polynomial(_with_prior(d, body, k))
        if equal_priors and d.criterion in WEIGHS_PRIORS:
            yield polynomial(body)


@route("discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d):
        yield from _textbook_forms(d, k, _exponent(d, k), _log_size(d, k))
        if shares_covariance(d) and all_equal(d.get("prior", j).value for j in d.names):
            yield polynomial(inner(d, d.get("weights", k), features(d)) + _centre_term(d, k))
        yield d.get("density", k) * d.get("prior", k) if d.criterion in WEIGHS_PRIORS else d.get("density", k)


@mistake("log-determinant-dropped", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d) and case_of(d) is Case.GENERAL:
        yield from _textbook_forms(d, k, _exponent(d, k), None)
        yield from _textbook_forms(d, k, _exponent(d, k), -_log_size(d, k))


@mistake("log-determinant-dropped", of="bias")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if _per_class_in_logarithms(d, *of) and case_of(d) is Case.GENERAL:
        yield _with_prior(d, _centre_term(d, of[0]), of[0])
        yield _with_prior(d, _centre_term(d, of[0]) + _log_size(d, of[0]), of[0])


@mistake("determinant-not-rooted", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d) and case_of(d) is Case.GENERAL:
        yield from _textbook_forms(d, k, _exponent(d, k), 2 * _log_size(d, k))


@mistake("not-inverted", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d) and case_of(d) is Case.GENERAL and d.dimension == 1:
        yield from _textbook_forms(d, k, _exponent(d, k) * variance(d, k) ** 2, _log_size(d, k))


@mistake("half-missing", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d):
        yield from _textbook_forms(d, k, 2 * _exponent(d, k), _log_size(d, k))


def _weighs_unequal_priors(d: Derivation) -> bool:
    return d.criterion in WEIGHS_PRIORS and not all_equal(d.get("prior", k).value for k in d.names)


@mistake("priors-ignored", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if in_logarithms(d) and _weighs_unequal_priors(d):
        log_prior = call("ln", d.get("prior", k))
        yield polynomial(d.get("discriminant", k).formula - log_prior)
        yield from (polynomial(f - log_prior) for f in _textbook_forms(d, k, _exponent(d, k), _log_size(d, k)))
    elif d.criterion in ZERO_ONE and _weighs_unequal_priors(d):
        yield d.get("density", k)


@mistake("priors-swapped", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if len(d.names) != 2 or not _weighs_unequal_priors(d):
        return
    own, other = d.get("prior", k), d.get("prior", d.other(k))
    if in_logarithms(d):
        forms = (d.get("discriminant", k).formula, *_textbook_forms(d, k, _exponent(d, k), _log_size(d, k)))
        yield from (polynomial(form - call("ln", own) + call("ln", other)) for form in forms)
    elif d.criterion in ZERO_ONE:
        yield d.get("density", k) * other


@mistake("not-inverted", of="weights")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if _per_class_in_logarithms(d, *of):
        yield spread(d, of[0]) * d.get("mean", of[0])


@quantity("discriminant")
def discriminant(d: Derivation, a: str) -> Draft:
    symbol = discriminant_symbol(d, a)
    if d.criterion in ("neyman-pearson", "minimax") and (where := side(d, *d.choices)) in (Side.ABOVE, Side.BELOW):
        above = (a == d.choices[0]) == (where is Side.ABOVE)
        first, second = (d.get("density", k) for k in d.names)
        threshold = d.get("threshold")
        sides = (lift(0), second) if is_infinite(threshold.value) else (first, threshold * second)
        return Draft(symbol, sides[not above], (say("discriminant.threshold"), LINE), needs=(threshold,))
    if d.criterion in WEIGHS_LOSSES:
        terms = total(rule_weight(d, a, k) * d.get("density", k) for k in d.names)
        prior = r"\, P(\omega_k)" * (d.criterion in WEIGHS_PRIORS)
        summand = rf"\lambda({d.notation.omega(a)} \mid \omega_k){prior}\, p({d.notation.x} \mid \omega_k)"
        return Draft(symbol, -over_classes(d, summand, terms), (say("discriminant.risk"), LINE))
    if d.criterion == "given":
        raise d.refusal("A given `rule` has no discriminant functions.", "Ask for `cuts` or `region`.")
    if d.criterion in WEIGHS_PRIORS:
        return Draft(symbol, d.get("density", a) * d.get("prior", a), (say("discriminant.joint"), LINE))
    return Draft(symbol, d.get("density", a), (say("discriminant.likelihood"), LINE))


@quantity("log_ratio_function")
def log_ratio_function(d: Derivation) -> Draft:
    """ln Λ of two normal classes, as a polynomial in the features."""
    first, second = two_classes(d, "The likelihood ratio")
    symbol, x = rf"\ln \Lambda({d.notation.x})", features(d)
    if not shares_covariance(d):
        return Draft(symbol, _general_log_ratio(d, HALF), (say("discriminant.log_ratio"), LINE))
    m1, m2 = d.get("mean", first), d.get("mean", second)
    if d.dimension == 1:
        formula = (only(m1) - only(m2)) / variance(d, first) * (only(x) - (only(m1) + only(m2)) / 2)
    else:
        formula = call("dot", m1 - m2, d.get("inverse", first) * (x - HALF * (m1 + m2)))
    needs = (spread(d, first), spread(d, second))
    return Draft(
        symbol,
        polynomial(formula),
        (say("discriminant.log_ratio_linear" if d.dimension > 1 else "discriminant.log_ratio_linear_one"), LINE),
        needs=needs,
    )


def _general_log_ratio(d: Derivation, half: Formula, sizes: int = 1) -> Formula:
    first, second = (half * squared_distance(d, k, features(d)) for k in d.names)
    one, two = (variance(d, k) if d.dimension == 1 else d.get("determinant", k) for k in d.names)
    log_sizes = HALF * call("ln", two / one)
    return polynomial(second - first + (log_sizes if sizes == 1 else sizes * log_sizes))


@route("log_ratio_function")
def _(d: Derivation) -> Iterator[Formula]:
    if shares_covariance(d):
        yield _general_log_ratio(d, HALF)


@mistake("log-determinant-dropped", of="log_ratio_function")
def _(d: Derivation) -> Iterator[Formula]:
    if not shares_covariance(d):
        yield from (_general_log_ratio(d, HALF, sizes) for sizes in (0, -1))


@mistake("half-missing", of="log_ratio_function")
def _(d: Derivation) -> Iterator[Formula]:
    yield _general_log_ratio(d, lift(1))


def _function_of(d: Derivation, of: tuple[str, ...]) -> Formula:
    function = d.get("discriminant", *of) if of else d.get("boundary")
    if function.value.has(sympy.Piecewise) or not function.value.is_polynomial(*d.variables):
        raise d.refusal("The rule is not a polynomial in the features, so it has no weights.", "Ask for `boundary`.")
    return function


@quantity("weights")
def weights(d: Derivation, *of: str) -> Draft:
    function = _function_of(d, of)
    formula = Apply(_linear_coefficients, (function, Const(d.variables)), weights_symbol(d, *of))
    return Draft(weights_symbol(d, *of), formula, (say("discriminant.read_weights", function=function), LINE))


@quantity("bias")
def bias(d: Derivation, *of: str) -> Draft:
    function = _function_of(d, of)
    formula = Apply(_constant_term, (function,), bias_symbol(d, *of))
    return Draft(bias_symbol(d, *of), formula, (say("discriminant.read_bias", function=function), LINE))


def _is_linear_rule(d: Derivation) -> bool:
    return d.all_normal and len(d.choices) == 2 and shares_covariance(d)


@route("boundary")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    if not pair and _is_linear_rule(d):
        yield polynomial(inner(d, d.get("weights"), features(d)) + d.get("bias"))


@route("bias")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    """-wᵀ(μ1 + μ2)/2, and what the priors and losses add."""
    if not of and len(d.names) == 2 and _is_linear_rule(d):
        weights, middle = d.get("weights"), HALF * total(d.get("mean", k) for k in d.names)
        yield Const(d.get("bias").value) + inner(d, Const(weights.value) - weights, middle)


def _linear_coefficients(function: Scalar, variables: Vector) -> Vector:
    terms = coefficients(expanded(function))
    return tuple(terms.get(x, sympy.S.Zero) for x in variables)


def _constant_term(function: Scalar) -> Scalar:
    return coefficients(expanded(function)).get(sympy.S.One, sympy.S.Zero)
