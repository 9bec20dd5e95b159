"""Principal components of all classes together, and the scores that the classifier then works on."""

from collections.abc import Iterator
from dataclasses import replace

import sympy
from flint import ctx, fmpz_mat

from derive.formula import algebra
from derive.formula.decimals import PRECISION, enclose
from derive.formula.signs import compare
from derive.formula.step import LINE, Key, Remark, Step
from derive.formula.tidy import tidy
from derive.formula.tree import (
    Apply,
    Const,
    Entry,
    Formula,
    Matrix,
    Scalar,
    Vector,
    Written,
    equation,
    product,
    tex,
    total,
)
from derive.messages import Prose, say
from derive.problem.model import Estimate, Numbers, PatternClass, Samples
from derive.symbolic import sums
from derive.symbolic.data import eigen
from derive.symbolic.data.transforms import sample_table
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import is_estimated, other_divisor
from derive.symbolic.registry import Draft, mistake, quantity

_LISTED_SAMPLES = 16
_EVERYONE = "all"


def _everyone(d: Derivation) -> Samples:
    return sums.joined([d.get("measured_samples", k).value for k in d.names])


def _as_one_class(d: Derivation, quantity: str, lead: str) -> Draft:
    """The mean or covariance of all samples, worked out as a single class's is."""
    givens = d.givens
    if not all(is_estimated(d, k) and d.is_normal(k) for k in d.names):
        if len(d.names) > 1 or givens.estimate.components:
            raise d.refusal("Principal components need numeric samples, or one normal class.", "Give `samples`.")
        own = d.get(quantity, d.names[0])
        return Draft(own.symbol, own.formula)
    merged = PatternClass(_EVERYONE, Prose.of(_EVERYONE), r"\mathrm{T}", _everyone(d))
    features = tuple(givens.features[i] for i in givens.using)
    whole = replace(givens, classes=(merged,), features=features, using=tuple(range(len(features))))
    alone = Derivation(replace(whole, estimate=Estimate(givens.estimate.divisor), loss=None), shares_with=d)
    if quantity == "covariance":
        alone.adopt(Key("mean", (_EVERYONE,)), d.get("total_mean"))
    step = alone.get(quantity, _EVERYONE)
    sources = tuple(d.get("measured_samples", k) for k in d.names)
    return Draft(step.symbol, step.formula, (say(lead), *step.working[1:]), needs=(*sources, *step.needs))


@quantity("total_mean")
def total_mean(d: Derivation) -> Draft:
    return _as_one_class(d, "mean", "data.total_mean")


@quantity("total_covariance")
def total_covariance(d: Derivation) -> Draft:
    return _as_one_class(d, "covariance", "data.total_covariance")


@mistake("wrong-divisor", of="total_covariance")
def _(d: Derivation) -> Iterator[Formula]:
    yield other_divisor(d, _everyone(d).count, 1) * d.get("total_covariance").formula


def _eigenvalue(values: Step, i: int) -> Formula:
    return Entry(values, (i,), rf"\lambda_{{{i + 1}}}")


@quantity("eigenvalues")
def eigenvalues(d: Derivation) -> Draft:
    matrix = d.get("total_covariance")
    formula = Written("", Apply(eigen.eigenvalues, (matrix,), r"\boldsymbol{\lambda}"))
    working: tuple[Remark, ...] = (say("data.eigenvalues_numeric"), LINE)
    if algebra.is_diagonal(matrix.value):
        working = (say("data.eigenvalues_diagonal"), LINE)
    elif len(matrix.value) <= eigen.CLOSED_FORM:
        working = (say("data.eigenvalues"), characteristic_equation(matrix), say("data.roots"), LINE)
    return Draft(r"\boldsymbol{\lambda}", formula, working)


def characteristic_equation(matrix: Step) -> Formula:
    polynomial = _in_lambda(tidy(tuple(eigen.characteristic(matrix.value))))
    return equation(tex(r"\det(\lambda \mathbf{I} - #1)", matrix), polynomial, 0)


def _in_lambda(factors: Vector) -> Formula:
    terms = []
    for power, factor in zip(range(len(factors) - 1, -1, -1), factors, strict=True):
        unknown = [tex(r"\lambda") ** power if power > 1 else tex(r"\lambda")] * bool(power)
        negative = factor.could_extract_minus_sign()
        size = -factor if negative else factor
        term = product([Const(size)] * (size != 1 or not power) + unknown)
        terms += [-term if negative else term] * (factor != 0)
    return total(terms)


@quantity("explained")
def explained(d: Derivation) -> Draft:
    values = d.get("eigenvalues")
    if all(value == 0 for value in values.value):
        raise d.refusal("All samples are the same, so there is no variance to explain.", "Vary the samples.")
    everything = Written(r"\sum_j \lambda_j", total(_eigenvalue(values, i) for i in range(len(values.value))))
    return Draft(r"\mathbf{q}", 1 / everything * values, (say("data.explained"), LINE))


def _kept(d: Derivation, values: Vector) -> int:
    kept = d.givens.estimate.components
    if not kept:
        return len(values)
    if kept > len(values) or values[kept - 1] == 0:
        rank = sum(value != 0 for value in values)
        cause = f"The samples vary in only {rank} directions, so {kept} components leave the covariance singular."
        raise d.refusal(cause, "Keep fewer `components`.", "estimate")
    if kept < len(values) and compare(values[kept - 1], values[kept]) == 0:
        cause = f"Eigenvalues {kept} and {kept + 1} are equal, so the first {kept} components are not determined."
        raise d.refusal(cause, "Keep one component more, or one fewer.", "estimate")
    return kept


def _leading_vectors(matrix: Matrix, values: Vector, kept: Scalar) -> Matrix:
    return eigen.eigenvectors(matrix, values[: int(kept)])


@quantity("components")
def components(d: Derivation) -> Draft:
    matrix, values = d.get("total_covariance"), d.get("eigenvalues")
    kept = _kept(d, values.value)
    formula = Written("", Apply(_leading_vectors, (matrix, values, Const(sympy.Integer(kept))), r"\mathbf{V}"))
    working: list[Remark] = [say("data.components", matrix=matrix)]
    if len(matrix.value) <= 3:
        working += [_eigenproblem(matrix, values.value[i], i) for i in range(kept)]
    return Draft(r"\mathbf{V}", formula, (*working, say("data.unit_rows"), LINE))


def _eigenproblem(matrix: Step, value: Scalar, i: int) -> Formula:
    shifted = tidy(algebra.add([matrix.value, algebra.diagonal([-value] * len(matrix.value))]))
    vector = tex(rf"\mathbf{{v}}_{{{i + 1}}}")
    left = tex(rf"(#1 - \lambda_{{{i + 1}}} \mathbf{{I}})", matrix)
    return equation(left * vector, Const(shifted) * vector, tex(r"\mathbf{0}"))


def _projected(rows: Matrix, centre: Vector, directions: Matrix) -> Matrix:
    return tuple(algebra.multiply(directions, algebra.add([row, algebra.negate(centre)])) for row in rows)


def _projection(d: Derivation, x: Formula) -> Formula:
    return d.get("components") * (x - d.get("total_mean"))


@quantity("scores")
def scores(d: Derivation) -> Draft:
    rows = sums.rows(_everyone(d))
    formula = Apply(_projected, (Const(rows), d.get("total_mean"), d.get("components")), r"\mathbf{Y}")
    first = d.aside(r"\mathbf{y}^{(1)}", _projection(d, Written(f"{d.notation.measured}^{{(1)}}", Const(rows[0]))))
    return Draft(r"\mathbf{Y}", Written("", formula), (say("data.scores"), first, say("data.score_rows"), LINE))


def _is_projected(d: Derivation, *_: str) -> bool:
    return bool(d.givens.estimate.components)


@quantity("samples", when=_is_projected)
def projected_samples(d: Derivation, k: str) -> Draft:
    counts = [d.get("measured_samples", each).value.count for each in d.names]
    start, symbol = sum(counts[: d.names.index(k)]), d.notation.omega(k)
    if sum(counts) > _LISTED_SAMPLES:
        centre, directions = d.get("total_mean"), d.get("components")
        data = _projected_table(d.get("measured_samples", k).value, centre.value, directions.value)
        return Draft(symbol, Const(data), (say("data.scores_summed"),), needs=(centre, directions))
    rows = d.get("scores").value[start : start + counts[d.names.index(k)]]
    data = Samples(tuple(Numbers(column) for column in zip(*rows, strict=True)))
    working = (say("data.class_scores", name=d.notation.label(k)), sample_table(data, d.variables))
    return Draft(symbol, Const(data), working, needs=(d.get("scores"),))


def _projected_table(data: Samples, centre: Vector, directions: Matrix) -> Samples:
    """As `_projected`, in one product of whole numbers."""
    columns = sums.columns(data)
    if not all(map(sums.is_whole, columns)):
        rows = tidy(_projected(sums.rows(data), centre, directions))
        return Samples(tuple(Numbers(column) for column in zip(*rows, strict=True)))
    with ctx.workprec(2 * PRECISION):
        unit = max(column.denominator for column in columns) << PRECISION

        def whole(value: Scalar) -> int:
            return int((enclose(value) * unit).mid().floor().unique_fmpz())

        weights = [
            [whole(v / column.denominator) for v, column in zip(row, columns, strict=True)] for row in directions
        ]
        offsets = [whole(algebra.dot(row, centre)) for row in directions]
    products = (fmpz_mat(weights) * fmpz_mat([list(column.entries) for column in columns])).tolist()
    return Samples(
        tuple(
            sums.Measured(tuple(int(y) - offset for y in row), unit)
            for row, offset in zip(products, offsets, strict=True)
        )
    )


@quantity("observation", when=lambda d: _is_projected(d) and d.givens.observe is not None)
def projected_observation(d: Derivation) -> Draft:
    return Draft(d.notation.x, _projection(d, d.get("measured_observation")), (say("data.observation_scores"), LINE))
