"""Bayes' formula at the observation: joint densities, evidence, posteriors, ratios and risks."""

from collections.abc import Iterator

import sympy

from derive.formula.algebra import transpose
from derive.formula.evaluate import evaluate
from derive.formula.signs import is_zero
from derive.formula.step import LINE, Remark
from derive.formula.tree import Const, Entry, Formula, Matrix, Written, call, total
from derive.messages import say
from derive.problem.model import Likelihood
from derive.symbolic.derivation import Derivation
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import polynomial

_WRITTEN_CLASSES = 4  # sums over more classes are written with Σ


def two_classes(d: Derivation, what: str) -> tuple[str, str]:
    if len(d.names) != 2:
        raise d.refusal(f"{what} needs exactly two classes.", "Ask for `posterior` or `discriminant` instead.")
    return d.names[0], d.names[1]


def over_classes(d: Derivation, summand: str, terms: Formula) -> Formula:
    return Written(rf"\sum_k {summand}", terms) if len(d.names) > _WRITTEN_CLASSES else terms


@quantity("likelihood", when=lambda d, k: isinstance(d.model(k), Likelihood))
def known_likelihood(d: Derivation, k: str) -> Draft:
    model = d.model(k)
    assert isinstance(model, Likelihood)
    return Draft(likelihood_symbol(d, k), Const(model.value))


@quantity("joint")
def joint(d: Derivation, k: str) -> Draft:
    likelihood, prior = d.get("likelihood", k), d.get("prior", k)
    return Draft(rf"{likelihood.symbol}\, {prior.symbol}", likelihood * prior, (say("posterior.joint"), LINE))


@mistake("priors-ignored", of="joint")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield d.get("likelihood", k)
    yield d.get("likelihood", k) / len(d.names)


@mistake("priors-swapped", of="joint")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if len(d.names) == 2:
        yield d.get("likelihood", k) * d.get("prior", d.other(k))


def refuse_impossible(d: Derivation, density: Formula) -> None:
    if d.observed and is_zero(evaluate(density)):
        cause = "No class can produce this observation: it is outside every support, so the evidence is zero."
        raise d.refusal(cause, "Observe a possible value, or for counts set `estimate: {smoothing: 1}`.", "observe")


@quantity("evidence")
def evidence(d: Derivation) -> Draft:
    x = d.notation.x
    formula = over_classes(d, rf"p({x} \mid \omega_k)\, P(\omega_k)", total(d.get("joint", k) for k in d.names))
    refuse_impossible(d, formula)
    return Draft(f"p({x})", formula, (say("posterior.evidence"), LINE))


@quantity("posterior")
def posterior(d: Derivation, k: str) -> Draft:
    symbol = rf"P({d.notation.omega(k)} \mid {d.notation.x})"
    return Draft(symbol, d.get("joint", k) / d.get("evidence"), (say("posterior.bayes"), LINE))


@route("posterior")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if len(d.names) > 1:
        yield 1 - total(d.get("posterior", j) for j in d.names if j != k)
    if len(d.names) == 2:
        odds = d.get("posterior_ratio")
        yield (odds if k == d.names[0] else 1) / (1 + odds)


@mistake("not-normalised", of="posterior")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield d.get("joint", k)


@mistake("priors-ignored", of="posterior")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield d.get("likelihood", k) / total(d.get("likelihood", j) for j in d.names)


@quantity("ratio")
def ratio(d: Derivation) -> Draft:
    first, second = (d.get("likelihood", k) for k in two_classes(d, "The likelihood ratio"))
    refuse_impossible(d, first + second)
    return Draft(rf"\Lambda({d.notation.x})", first / second, (say("posterior.ratio"), LINE))


@route("ratio")
def _(d: Derivation) -> Iterator[Formula]:
    yield call("exp", d.get("log_ratio"))


@quantity("log_ratio")
def log_ratio(d: Derivation) -> Draft:
    symbol = rf"\ln \Lambda({d.notation.x})"
    if not d.all_normal:
        return Draft(symbol, call("ln", d.get("ratio")), (say("posterior.log_ratio"), LINE))
    if not d.observed:
        function = d.get("log_ratio_function")
        return Draft(symbol, function.formula, function.working)
    first, second = two_classes(d, "The likelihood ratio")
    formula = (d.get("mahalanobis2", second) - d.get("mahalanobis2", first)) / 2
    sizes = [d.get("determinant", k) for k in (second, first)]
    formula += call("ln", sizes[0] / sizes[1]) / 2
    return Draft(symbol, polynomial(formula), (say("posterior.log_ratio_normal"), LINE))


@route("log_ratio")
def _(d: Derivation) -> Iterator[Formula]:
    if d.all_normal:
        yield call("ln", d.get("ratio"))


@quantity("posterior_ratio")
def posterior_ratio(d: Derivation) -> Draft:
    first, second = two_classes(d, "The posterior ratio")
    above, below = (rf"P({d.notation.omega(k)} \mid {d.notation.x})" for k in d.names)
    priors = d.get("prior", first), d.get("prior", second)
    if is_zero(priors[0].value * priors[1].value):
        formula = d.get("joint", first) / d.get("joint", second)
    else:
        formula = d.get("ratio") * (priors[0] / priors[1])
    return Draft(rf"\frac{{{above}}}{{{below}}}", formula, (say("posterior.odds"), LINE))


@route("posterior_ratio")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("posterior", d.names[0]) / d.get("posterior", d.names[1])


@mistake("priors-ignored", of="posterior_ratio")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("ratio")


@mistake("priors-swapped", of="posterior_ratio")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("ratio") * d.get("prior", d.names[1]) / d.get("prior", d.names[0])


@quantity("loss")
def loss_matrix(d: Derivation) -> Draft:
    """One row a decision. Without a `loss`, every error costs 1."""
    if d.givens.loss:
        return Draft(r"\lambda", Const(d.givens.loss.matrix))
    zero_one: Matrix = tuple(tuple(sympy.Integer(int(a != k)) for k in d.names) for a in d.names)
    working: tuple[Remark, ...] = (say("posterior.zero_one"),)
    return Draft(r"\lambda", Const(zero_one), working)


@mistake("loss-transposed", of="loss")
def _(d: Derivation) -> Iterator[Formula]:
    if d.givens.loss and len(d.givens.decisions) == len(d.names):
        yield Const(transpose(d.givens.loss.matrix))


def loss(d: Derivation, a: str, k: str) -> Formula:
    """λ(a|k): what decision a costs in class k."""
    return Entry(d.get("loss"), (d.givens.decisions.index(a), d.names.index(k)), d.notation.loss(a, k))


@route("risk")
def _(d: Derivation, a: str) -> Iterator[Formula]:
    if d.get("posterior", d.names[0]) not in d.get("risk", a).reads:
        yield total(loss(d, a, k) * d.get("posterior", k) for k in d.names)


@quantity("risk")
def risk(d: Derivation, a: str) -> Draft:
    decision, x = d.notation.omega(a), d.notation.x
    if len(set(d.get("loss").value[d.givens.decisions.index(a)])) == 1:
        return Draft(rf"R({decision} \mid {x})", loss(d, a, d.names[0]), (say("posterior.flat_risk"), LINE))
    terms = total(loss(d, a, k) * d.get("posterior", k) for k in d.names)
    formula = over_classes(d, rf"\lambda({decision} \mid \omega_k)\, P(\omega_k \mid {x})", terms)
    return Draft(rf"R({decision} \mid {x})", formula, (say("posterior.risk"), LINE))
