"""Means and variances of classes that are not normal, feature by feature."""

from collections.abc import Iterator

from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.signs import is_zero
from derive.formula.step import LINE, Remark, inputs
from derive.formula.tree import Array, Const, Formula, Written, call, lift, total
from derive.messages import say
from derive.problem.model import Numbers, Piece, Samples, X
from derive.symbolic import sums
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import WRITTEN_SAMPLES, count, covariance_symbol, divisor, is_estimated, other_divisor
from derive.symbolic.line.classes import is_other, law_formula, marginal
from derive.symbolic.line.densities import index, introduced, lettered
from derive.symbolic.line.families import FAMILIES
from derive.symbolic.line.integrals import integral
from derive.symbolic.line.written import number, worked_integral
from derive.symbolic.registry import Draft, mistake, quantity
from derive.symbolic.writing import feature_number, matrix_of


@quantity("feature_mean")
def feature_mean(d: Derivation, k: str, feature: str) -> Draft:
    j = int(feature)
    if not isinstance(column := marginal(d, k, j), Numbers):
        return _moment(d, k, j, rf"\mu_{{{index(d, k, j)}}}", None)
    short = len(column.entries) <= WRITTEN_SAMPLES
    added = total(map(Const, column.values())) if short else Const(sums.column_sums(Samples((column,)))[0])
    formula = 1 / count(d, k) * Written(rf"\sum_i x_{{i{feature_number(d, j)}}}", added)
    return Draft(rf"\bar{{x}}_{{{index(d, k, j)}}}", formula, (say("density.column_mean"), LINE))


def _squares(d: Derivation, k: str, j: int) -> Formula:
    column, centre = marginal(d, k, j), d.get("feature_mean", k, str(j))
    assert isinstance(column, Numbers)
    if len(column.entries) <= WRITTEN_SAMPLES:
        added = total((Const(x) - centre) ** 2 for x in column.values())
    else:
        added = Const(sums.scatter(Samples((column,)))[0][0])
    return Written(rf"\sum_i (x_{{i{feature_number(d, j)}}} - {centre.symbol})^{{2}}", added)


def _varying(d: Derivation, squares: Formula, j: int, where: str, key: str) -> Formula:
    if is_zero(evaluate(squares)):
        cause = f"Feature {feature_number(d, j)} does not vary {where}, so its variance is singular."
        raise d.refusal(cause, "Add samples, drop it with `using`, or list it in `estimate: {categorical: ...}`.", key)
    return squares


@quantity("feature_variance")
def feature_variance(d: Derivation, k: str, feature: str) -> Draft:
    j = int(feature)
    if not isinstance(marginal(d, k, j), Numbers):
        return _moment(d, k, j, rf"\sigma_{{{index(d, k, j)}}}^{{2}}", d.get("feature_mean", k, feature))
    formula = 1 / divisor(d, k) * _varying(d, _squares(d, k, j), j, f"in class '{k}'", f"classes.{k}")
    needs = (d.get("feature_mean", k, feature),)
    return Draft(f"s_{{{index(d, k, j)}}}^{{2}}", formula, (say("density.column_variance"), LINE), needs=needs)


@quantity("pooled_variance")
def pooled_variance(d: Derivation, feature: str) -> Draft:
    j, sampled = int(feature), [k for k in d.names if is_estimated(d, k)]
    squares = _varying(d, total(_squares(d, k, j) for k in sampled), j, "within the classes", "classes")
    samples = total(count(d, k) for k in sampled)
    formula = 1 / (samples - len(sampled) if d.givens.estimate.divisor == "n-1" else samples) * squares
    return Draft(f"s_{{{feature_number(d, j)}}}^{{2}}", formula, (say("density.pooled_variance"), LINE))


@mistake("wrong-divisor", of="feature_variance")
def _(d: Derivation, k: str, feature: str) -> Iterator[Formula]:
    if isinstance(column := marginal(d, k, int(feature)), Numbers):
        yield other_divisor(d, len(column.entries), 1) * d.get("feature_variance", k, feature).formula


@mistake("sd-for-variance", of="feature_variance")
def _(d: Derivation, k: str, feature: str) -> Iterator[Formula]:
    yield call("sqrt", d.get("feature_variance", k, feature).formula)


def _moment(d: Derivation, k: str, j: int, symbol: str, centre: Formula | None) -> Draft:
    """The mean, or about a centre the variance."""
    law, x = evaluate(law_formula(d, k, j)), d.variables[j]
    if found := lettered(d, k, j):
        family = FAMILIES[found[0]]
        if (rule := family.variance if centre else family.mean) is None:
            raise d.refusal(f"Class '{k}' is Cauchy, so it has no mean and no variance.", "Ask for others.")
        return Draft(symbol, rule(*found[1]), (introduced(d, k, j, *found), LINE))
    name, squared = latex(Const(x)), centre**2 if centre else None
    summand = rf"{name}{'^{2}' if centre else ''}\, p({name} \mid {d.notation.omega(k)})"
    working: list[Remark] = [say("density.variance" if centre else "density.mean")]
    if law.discrete:
        terms = [(Const(p.low) ** 2 if centre else Const(p.low)) * Const(p.density) for p in law.pieces]
        moment = Written(rf"\sum_{{{name}}} {summand}", total(terms))
    else:
        pieces = [Piece(X ** (2 if centre else 1) * p.density, p.low, p.high) for p in law.pieces]
        try:
            areas = [integral(p.density, p.low, p.high) for p in pieces]
        except Undefined:
            cause = f"The density of class '{k}' has no {'variance' if centre else 'mean'}: its integral diverges."
            raise d.refusal(cause, "Ask for what does not need one, such as `posterior` or `cuts`.") from None
        working += [worked_integral(p, x, area) for p, area in zip(pieces, areas, strict=True)]
        moment = Written(rf"\int {summand} \, d{name}", total(map(number, areas)))
    return Draft(symbol, moment - squared if squared else moment, (*working, LINE), needs=inputs(law_formula(d, k, j)))


def _numeric_features(d: Derivation, k: str) -> list[str]:
    laws = [
        None if isinstance(marginal(d, k, j), Numbers) else evaluate(law_formula(d, k, j)) for j in range(d.dimension)
    ]
    found = [str(j) for j, law in enumerate(laws) if law is None or law.kind != "words"]
    if not found:
        raise d.refusal(f"The features of class '{k}' are words, so it has no mean or covariance.", "Ask for others.")
    return found


@quantity("mean", when=is_other)
def mean(d: Derivation, k: str) -> Draft:
    entries = Array(tuple(d.get("feature_mean", k, j) for j in _numeric_features(d, k)))
    if d.dimension == 1:
        return Draft(latex(entries), entries)
    symbol = r"\bar{\mathbf{x}}" if is_estimated(d, k) else r"\boldsymbol{\mu}"
    return Draft(f"{symbol}_{{{d.notation.subscript(k)}}}", entries, (say("density.mean_vector"), LINE))


@quantity("covariance", when=is_other)
def covariance(d: Derivation, k: str) -> Draft:
    variances = [d.get("feature_variance", k, j) for j in _numeric_features(d, k)]
    formula = matrix_of(len(variances), lambda i, j: variances[i] if i == j else lift(0))
    symbol = covariance_symbol(d, d.notation.subscript(k), is_estimated(d, k))
    return Draft(symbol, formula, () if d.dimension == 1 else (say("density.diagonal"), LINE))
