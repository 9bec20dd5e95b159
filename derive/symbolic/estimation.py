"""The model's parameters, given or estimated from samples: priors, means, covariances, correlations."""

from collections.abc import Iterator

import sympy

from derive.formula.algebra import diagonal, is_matrix
from derive.formula.functions import root
from derive.formula.step import LINE, Step
from derive.formula.tree import Apply, Array, Const, Entry, Formula, Matrix, Value, Written, call, lift, total
from derive.messages import say
from derive.problem.model import Independent, Normal, Samples
from derive.symbolic import sums
from derive.symbolic.derivation import Derivation
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import feature_number, features, matrix_of, pair_number

# Sums are written out term by term up to these sizes, and summarised beyond them.
WRITTEN_SAMPLES = 12
WRITTEN_FEATURES = 4


def is_estimated(d: Derivation, k: str) -> bool:
    return isinstance(d.model(k), Samples)


def count(d: Derivation, k: str) -> Formula:
    model = d.model(k)
    assert isinstance(model, Samples)
    return Written(f"n_{{{d.notation.subscript(k)}}}", lift(model.count))


@quantity("prior")
def prior(d: Derivation, k: str) -> Draft:
    symbol = f"P({d.notation.omega(k)})"
    if d.givens.priors is not None:
        return Draft(symbol, Const(d.givens.priors[d.names.index(k)]))
    if all(is_estimated(d, each) for each in d.names):
        everyone = Written("n", lift(sum(c.model.count for c in d.givens.classes if isinstance(c.model, Samples))))
        return Draft(symbol, count(d, k) / everyone, (say("estimation.prior"), LINE))
    return Draft(symbol, lift(1) / len(d.names), (say("estimation.equal_priors"), LINE))


@quantity("measured_observation")
def measured_observation(d: Derivation) -> Draft:
    """The observed features in use, before any projection."""
    assert d.givens.observe is not None
    return Draft(d.notation.measured, Const(tuple(d.givens.observe[i] for i in d.givens.using)))


@quantity("observation")
def observation(d: Derivation) -> Draft:
    """What the classifier is applied to: the features' symbols when nothing is observed."""
    return Draft(d.notation.x, features(d) if d.givens.observe is None else d.get("measured_observation"))


@quantity("measured_samples")
def measured_samples(d: Derivation, k: str) -> Draft:
    return Draft(d.notation.omega(k), Const(sums.in_use(d, k)))


@quantity("samples")
def samples(d: Derivation, k: str) -> Draft:
    """A class's samples as the estimates see them."""
    return Draft(d.notation.omega(k), d.get("measured_samples", k))


def parameters(d: Derivation, k: str) -> Normal:
    """A given normal class on the features in use. Dropping a feature drops its row and column."""
    model, using = d.model(k), d.givens.using
    if not d.is_normal(k):
        raise d.refusal(f"Class '{k}' is not normal, so it has no mean vector or covariance here.", "Ask for others.")
    if isinstance(model, Independent):
        kept = [each for i in using if isinstance(each := model.features[i], Normal)]
        return Normal(tuple(f.mean[0] for f in kept), diagonal([f.covariance[0][0] for f in kept]), kept[0].written)
    assert isinstance(model, Normal)
    return Normal(_selected(model.mean, using), _selected(model.covariance, using), model.written)


def _selected(value: Value, using: tuple[int, ...]) -> Value:
    return tuple(_selected(value[i], using) if is_matrix(value) else value[i] for i in using)


def _already_estimated(d: Derivation, name: str, k: str) -> Step | None:
    """The same estimate for all the features, if an earlier part has worked it out."""
    givens = d.givens
    if len(givens.using) == len(givens.features) or givens.estimate.components:
        return None
    for earlier in d.earlier:
        whole = len(earlier.givens.using) == len(givens.features)
        if whole and (earlier.givens.classes, earlier.givens.estimate) == (givens.classes, givens.estimate):
            for step in earlier.shown:
                if earlier.owns(step) and step.key == (name, (k,)):
                    return step
    return None


@quantity("mean")
def mean(d: Derivation, k: str) -> Draft:
    index = d.notation.subscript(k)
    if not (is_estimated(d, k) and d.is_normal(k)):
        symbol = r"\mu" if d.dimension == 1 else r"\boldsymbol{\mu}"
        return Draft(f"{symbol}_{{{index}}}", Const(parameters(d, k).mean))
    letter = d.notation.x[0] if d.dimension == 1 else d.notation.x
    symbol = rf"\bar{{{letter}}}_{{{index}}}"
    if whole := _already_estimated(d, "mean", k):
        picked = Array(tuple(Entry(whole, (i,)) for i in d.givens.using))
        return Draft(symbol, Written("", picked), (say("estimation.marginal"), LINE))
    data = d.get("samples", k)
    written = data.value.count <= WRITTEN_SAMPLES and d.dimension <= WRITTEN_FEATURES
    added = total(map(Const, sums.rows(data.value))) if written else Const(sums.column_sums(data.value))
    formula = 1 / count(d, k) * Written(rf"\sum_{{i=1}}^{{n_{{{index}}}}} {letter}_i", added)
    return Draft(
        symbol,
        formula,
        (say("estimation.mean" if written else "estimation.mean_summed"), LINE),
        needs=(data,),
    )


def divisor(d: Derivation, k: str) -> Formula:
    return count(d, k) - 1 if d.givens.estimate.divisor == "n-1" else count(d, k)


def covariance_symbol(d: Derivation, index: str, estimated: bool) -> str:
    below = f"_{{{index}}}" if index else ""
    if d.dimension == 1:
        return ("s" if estimated else r"\sigma") + below + "^{2}"
    return (r"\mathbf{S}" if estimated else r"\boldsymbol{\Sigma}") + below


def covariance_entry(d: Derivation, covariance: Step, i: int, j: int) -> Formula:
    if d.dimension == 1:
        return Entry(covariance, (0, 0), covariance.symbol)
    letter = r"\sigma" if "Sigma" in covariance.symbol else "s"
    return Entry(covariance, (i, j), f"{letter}_{{{pair_number(d, i, j)}}}")


@quantity("covariance")
def covariance(d: Derivation, k: str) -> Draft:
    estimated = is_estimated(d, k) and d.is_normal(k)
    symbol = covariance_symbol(d, d.notation.subscript(k), estimated)
    if not estimated:
        return Draft(symbol, Const(parameters(d, k).covariance))
    if whole := _already_estimated(d, "covariance", k):
        using = d.givens.using
        picked = matrix_of(len(using), lambda i, j: Entry(whole, (using[i], using[j])))
        return Draft(symbol, Written("", picked), (say("estimation.marginal"), LINE))
    data = d.get("samples", k).value
    if data.count < 2 and d.givens.estimate.divisor == "n-1":
        mend = "Give at least two samples, or use `estimate: {covariance: pooled}`."
        raise d.refusal(f"Class '{k}' has one sample, too few for a covariance.", mend, f"classes.{k}")
    if data.count > WRITTEN_SAMPLES or d.dimension > WRITTEN_FEATURES:
        return _summed_covariance(d, k, symbol, data)
    return _written_covariance(d, k, symbol, data)


def _written_covariance(d: Derivation, k: str, symbol: str, data: Samples) -> Draft:
    centre, rows, index = d.get("mean", k), sums.rows(data), d.notation.subscript(k)
    letter = d.variables[0].name[0]

    def entry(i: int, j: int) -> Formula:
        left, right = ([Const(row[n]) - Entry(centre, (n,)) for row in rows] for n in (i, j))
        terms = total(a**2 if i == j else a * b for a, b in zip(left, right, strict=True))
        a, b = (
            rf"({letter}_{{i{n}}} - \bar{{{letter}}}_{{{index},{n}}})"
            for n in (feature_number(d, i), feature_number(d, j))
        )
        summand = f"({letter}_i - {centre.symbol})^{{2}}" if d.dimension == 1 else f"{a}^{{2}}" if i == j else a + b
        return 1 / divisor(d, k) * Written(rf"\sum_{{i=1}}^{{n_{{{index}}}}} {summand}", terms)

    if d.dimension == 1:
        return Draft(symbol, matrix_of(1, entry), (say("estimation.variance"), LINE))
    only_variances = d.givens.estimate.covariance == "diagonal"
    entries = {
        (i, j): d.aside(f"s_{{{pair_number(d, i, j)}}}", entry(i, j))
        for i in range(d.dimension)
        for j in ([i] if only_variances else range(i, d.dimension))
    }
    formula = matrix_of(d.dimension, lambda i, j: entries.get((min(i, j), max(i, j)), lift(0)))
    lead = say("estimation.variances" if only_variances else "estimation.covariance", name=d.notation.label(k))
    return Draft(symbol, formula, (lead, *entries.values(), LINE))


def _summed_covariance(d: Derivation, k: str, symbol: str, data: Samples) -> Draft:
    centre, x = d.get("mean", k), d.notation.x
    scatter = sums.scatter(data)
    deviation = f"({x[0] if d.dimension == 1 else x}_i - {centre.symbol})"
    summand = f"{deviation}^{{2}}" if d.dimension == 1 else rf"{deviation}{deviation}^{{\mathsf{{T}}}}"
    written = rf"\sum_{{i=1}}^{{n_{{{d.notation.subscript(k)}}}}} {summand}"
    if d.givens.estimate.covariance == "diagonal" and d.dimension > 1:
        scatter, written = variances_only(scatter), rf"\operatorname{{diag}} {written}"
    formula = 1 / divisor(d, k) * Written(written, Const(scatter))
    return Draft(symbol, formula, (say("estimation.covariance_summed"), LINE), needs=(centre,))


def variances_only(matrix: Matrix) -> Matrix:
    return diagonal([row[i] for i, row in enumerate(matrix)])


def other_divisor(d: Derivation, samples: int, classes: int) -> Formula:
    """The factor by which the wrong one of n and n - K changes a covariance."""
    ratio = sympy.Rational(samples - classes, samples)
    return Const(ratio if d.givens.estimate.divisor == "n-1" else 1 / ratio)


@mistake("wrong-divisor", of="covariance")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    model = d.model(k)
    if isinstance(model, Samples) and model.count > 1 and not _already_estimated(d, "covariance", k):
        yield other_divisor(d, model.count, 1) * d.get("covariance", k).formula


@mistake("sd-for-variance", of="covariance")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    right = d.get("covariance", k).formula
    rooted, squared = Apply(_with_deviations, (right,)), Apply(_with_squares, (right,))
    took_variance_for_sd = not is_estimated(d, k) and parameters(d, k).written != "sd"
    yield from (squared, rooted) if took_variance_for_sd else (rooted, squared)


def _with_deviations(matrix: Matrix) -> Matrix:
    return tuple(tuple(root(s) if i == j else s for j, s in enumerate(row)) for i, row in enumerate(matrix))


def _with_squares(matrix: Matrix) -> Matrix:
    return tuple(tuple(s**2 if i == j else s for j, s in enumerate(row)) for i, row in enumerate(matrix))


@mistake("correlation-ignored", of="covariance")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.dimension > 1:
        yield Apply(variances_only, (d.get("covariance", k).formula,))


@mistake("classes-swapped", of="mean")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield from (Const(d.get("mean", other).value) for other in d.names if other != k)


@mistake("classes-swapped", of="covariance")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield from (Const(d.get("covariance", other).value) for other in d.names if other != k)


@quantity("pooled_covariance")
def pooled_covariance(d: Derivation) -> Draft:
    if not all(is_estimated(d, k) for k in d.names):
        formula = total(d.get("prior", k) * d.get("covariance", k) for k in d.names)
        return Draft(covariance_symbol(d, "", False), formula, (say("estimation.pooled_given"), LINE))
    # A class of one sample has no spread to add.
    spread = [k for k in d.names if d.get("samples", k).value.count > 1]
    if not spread:
        raise d.refusal("Every class has one sample, too few for a covariance.", "Give at least two.", "classes")
    scatter = total(divisor(d, k) * d.get("covariance", k) for k in spread)
    samples = total(count(d, k) for k in d.names)
    formula = 1 / (samples - len(d.names) if d.givens.estimate.divisor == "n-1" else samples) * scatter
    symbol = r"\mathbf{W}" if d.criterion == "fisher" and d.dimension > 1 else covariance_symbol(d, "", True)
    return Draft(symbol, formula, (say("estimation.pooled"), LINE))


@mistake("wrong-divisor", of="pooled_covariance")
def _(d: Derivation) -> Iterator[Formula]:
    if all(is_estimated(d, k) for k in d.names):
        samples = sum(d.get("samples", k).value.count for k in d.names)
        yield other_divisor(d, samples, len(d.names)) * Const(d.get("pooled_covariance").value)
        yield Const(d.get("pooled_covariance").value) * _pooled_divisor(d, samples) / (samples - 1)


def _pooled_divisor(d: Derivation, samples: int) -> int:
    return samples - len(d.names) * (d.givens.estimate.divisor == "n-1")


@mistake("total-for-pooled", of="pooled_covariance")
def _(d: Derivation) -> Iterator[Formula]:
    if all(is_estimated(d, k) for k in d.names):
        everyone = sums.joined([d.get("samples", k).value for k in d.names])
        usual = everyone.count - (d.givens.estimate.divisor == "n-1")
        for size in dict.fromkeys((usual, everyone.count, everyone.count - 1, _pooled_divisor(d, everyone.count))):
            yield Const(sums.scatter(everyone)) / size


@quantity("correlation")
def correlation(d: Derivation, k: str) -> Draft:
    if d.dimension < 2:
        raise d.refusal("A correlation needs two features.", "Ask for it in a part that uses both.")
    matrix = d.get("covariance", k)
    if any(row[i] == 0 for i, row in enumerate(matrix.value)):
        raise d.refusal(f"A feature is constant in class '{k}', so it has no correlation.", "Vary the samples.")

    def entry(i: int, j: int) -> Formula:
        s = [covariance_entry(d, matrix, *pair) for pair in ((i, j), (i, i), (j, j))]
        return lift(1) if i == j else s[0] / call("sqrt", s[1] * s[2])

    letter = "r" if is_estimated(d, k) else r"\rho"
    if d.dimension == 2:
        return Draft(f"{letter}_{{{d.notation.subscript(k)}}}", entry(0, 1), (say("estimation.correlation"), LINE))
    formula = Written(r"\left(\frac{s_{ij}}{\sqrt{s_{ii} s_{jj}}}\right)", matrix_of(d.dimension, entry))
    return Draft(rf"\mathbf{{R}}_{{{d.notation.subscript(k)}}}", formula, (say("estimation.correlation"), LINE))


@mistake("sd-for-variance", of="correlation")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.dimension == 2:
        matrix = d.get("covariance", k)
        yield Entry(matrix, (0, 1)) / (Entry(matrix, (0, 0)) * Entry(matrix, (1, 1)))


@route("prior")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if len(d.names) == 2:
        yield 1 - d.get("prior", d.other(k))
