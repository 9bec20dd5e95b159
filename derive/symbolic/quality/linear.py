"""Linear rules for normal classes: a linear function of normal features is normal, so Φ gives its chances."""

from collections.abc import Iterator, Sequence

from derive.formula import algebra
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.signs import is_zero
from derive.formula.step import LINE, Remark, Step
from derive.formula.tree import Apply, Entry, Formula, Written, call, equation, tex, total
from derive.messages import say
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import covariance_entry, variances_only
from derive.symbolic.normal import shares_covariance, spread, variance
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import inner, only


def is_shifted_pair(d: Derivation) -> bool:
    """Whether these are two normal classes that differ in their means alone."""
    return len(d.names) == 2 and d.all_normal and shares_covariance(d) and not is_zero(d.get("separation2").value)


def mean_gap(d: Derivation) -> Formula:
    return d.get("mean", d.names[0]) - d.get("mean", d.names[1])


@quantity("separation2")
def squared_separation(d: Derivation) -> Draft:
    """The squared Mahalanobis distance between the means of two classes with one covariance."""
    first, second = (d.get("mean", k) for k in d.names)
    matrix, needs = spread(d, d.names[0]), tuple(spread(d, k) for k in d.names)
    lead = say("linear.separation")
    if d.dimension == 1:
        formula = (only(first) - only(second)) ** 2 / variance(d, d.names[0])
        return Draft(r"\Delta^{2}", formula, (lead, LINE), needs=needs)
    gap = d.aside(latex(mean_gap(d)), mean_gap(d))
    if algebra.is_diagonal(matrix.value):
        terms = total(Entry(gap, (i,)) ** 2 / covariance_entry(d, matrix, i, i) for i in range(d.dimension))
        formula = Written(latex(call("dot", gap, matrix**-1 * gap)), terms)
    else:
        formula = call("dot", gap, d.get("inverse", d.names[0]) * gap)
    return Draft(r"\Delta^{2}", formula, (lead, gap, LINE), needs=needs)


def _through(d: Derivation, matrix: Formula) -> Formula:
    return call("dot", mean_gap(d), matrix * mean_gap(d))


@route("separation2")
def _(d: Derivation) -> Iterator[Formula]:
    yield from (_through(d, d.get("inverse", k)) for k in d.names)
    yield d.get("fisher_criterion")


@mistake("not-inverted", of="separation2")
def _(d: Derivation) -> Iterator[Formula]:
    yield _through(d, spread(d, d.names[0]))


@mistake("correlation-ignored", of="separation2")
def _(d: Derivation) -> Iterator[Formula]:
    if d.dimension > 1:
        yield _through(d, Apply(variances_only, (spread(d, d.names[0]),)) ** -1)


@quantity("separation")
def separation(d: Derivation) -> Draft:
    """Δ, and with it the distribution of ln Λ."""
    laws = [
        tex(rf"\ln \Lambda \mid {d.notation.omega(k)} \sim N\left({sign}\frac{{\Delta^2}}{{2}},\ \Delta^2\right)")
        for k, sign in zip(d.names, ("", "-"), strict=True)
    ]
    working = (say("linear.log_ratio_is_normal"), tex(r"#1, \qquad #2", *laws), LINE)
    return Draft(r"\Delta", call("sqrt", d.get("separation2")), working)


@mistake("sd-for-variance", of="separation")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("separation2")


def ratio_score(d: Derivation, k: str, threshold: Formula | None, above: bool) -> Formula:
    """Φ of this is P(Λ > θ | k), or P(Λ < θ | k). None stands for θ = 1, whose logarithm drops out."""
    delta = d.get("separation")
    half = delta / 2 if (k == d.names[0]) == above else -(delta / 2)
    if threshold is None:
        return half
    level = call("ln", threshold) / delta
    return half - level if above else total([level, half])


def ratio_scores(d: Derivation, k: str, low: Step | None, high: Step | None, short: bool = True) -> list[Formula]:
    """The z of P(low < Λ < high | k) = Φ(z) - Φ(z'), or one z for one end. Only long ones follow a changed θ."""

    def score(end: Step | None, above: bool) -> Formula:
        return ratio_score(d, k, None if short and end and end.value == 1 else end, above)

    if low is None or high is None:
        return [score(low or high, above=high is None)]
    return [score(high, False), score(low, False)] if k == d.names[0] else [score(low, True), score(high, True)]


def by_phi(scores: Sequence[Formula]) -> Formula:
    first, *rest = (call("Phi", z) for z in scores)
    return first - rest[0] if rest else first


def looked_up(d: Derivation, k: str, scores: Sequence[Formula]) -> tuple[tuple[Remark, ...], Formula]:
    """Each z on a line of its own, as a table of Φ needs it."""
    if any(evaluate(z).free_symbols for z in scores):
        return (), by_phi(scores)
    steps = tuple(
        d.aside(f"z{mark}_{{{d.notation.subscript(k)}}}", z) for mark, z in zip(("", "'"), scores, strict=False)
    )
    return steps, by_phi(steps)


@quantity("score_mean")
def score_mean(d: Derivation, k: str) -> Draft:
    formula = inner(d, d.get("weights"), d.get("mean", k)) + d.get("bias")
    function = equation(tex(d.get("boundary").symbol), call("dot", d.get("weights"), tex(d.notation.x)) + d.get("bias"))
    lead = say("linear.score_means", function=function)
    return Draft(f"m_{{{d.notation.subscript(k)}}}", formula, (lead, LINE))


@quantity("score_variance")
def score_variance(d: Derivation, k: str) -> Draft:
    formula = call("dot", d.get("weights"), spread(d, k) * d.get("weights"))
    return Draft(f"v_{{{d.notation.subscript(k)}}}", formula, (say("linear.score_variances"), LINE))


@mistake("correlation-ignored", of="score_variance")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield call("dot", d.get("weights"), Apply(variances_only, (spread(d, k),)) * d.get("weights"))


def boundary_score(d: Derivation, a: str, k: str, rooted: bool = True) -> Formula:
    """Φ of this is the chance that a linear boundary function has the sign of a decision."""
    size = d.get("score_variance", k)
    z = d.get("score_mean", k) / (call("sqrt", size) if rooted else size)
    return z if a == d.choices[0] else -z
