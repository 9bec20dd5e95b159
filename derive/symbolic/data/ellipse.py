"""The control ellipse: the points of a normal class up to the distance that holds a given share of it."""

import sympy
from flint import arb, arb_mat, ctx

from derive.formula import algebra
from derive.formula.decimals import PRECISION, enclose, from_ball
from derive.formula.evaluate import evaluate
from derive.formula.signs import compare
from derive.formula.step import LINE, Remark, Step, Tabulation
from derive.formula.tree import (
    Apply,
    Const,
    Entry,
    Matrix,
    Result,
    Rounded,
    Scalar,
    Vector,
    Written,
    call,
    equation,
    tex,
)
from derive.messages import Message, say
from derive.problem.model import Samples
from derive.symbolic import sums
from derive.symbolic.data import eigen
from derive.symbolic.data.components import characteristic_equation
from derive.symbolic.decision import comparison
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import is_estimated
from derive.symbolic.normal import spread, squared_distance
from derive.symbolic.registry import Draft, quantity
from derive.symbolic.writing import features, named, polynomial

_LISTED = 16  # samples, or outliers


def _chi_square_quantile(level: Scalar, degrees: Scalar) -> Scalar:
    with ctx.workprec(PRECISION):
        share, shape = enclose(level), enclose(degrees / 2)

        def falls_short(c: arb) -> bool:
            return bool((c / 2).gamma_lower(shape, regularized=1) < share)

        low, high = arb(0), arb(1)
        while falls_short(high):
            high *= 2
        for _ in range(PRECISION - 30):
            middle = ((low + high) / 2).mid()
            low, high = (middle, high) if falls_short(middle) else (low, middle)
        return from_ball(high)


@quantity("control_limit")
def control_limit(d: Derivation) -> Draft:
    level = Const(d.givens.level)
    if d.dimension == 2:
        return Draft("c", -(2 * call("ln", 1 - level)), (say("ellipse.limit_plane", level=level), LINE))
    formula = Apply(_chi_square_quantile, (level, Const(sympy.Integer(d.dimension))), r"\chi^{2}_{#2}(#1)")
    return Draft("c", formula, (say("ellipse.limit", level=level), LINE))


def _squared_distances(data: Samples, centre: Vector, inverse: Matrix) -> list[arb]:
    with ctx.workprec(PRECISION // 2):
        deviations = [
            [x - middle for x in sums.balls(column)]
            for column, middle in zip(sums.columns(data), map(enclose, centre), strict=True)
        ]
        whitened = (algebra.to_balls(inverse) * arb_mat(deviations)).tolist()
        products = [[a * b for a, b in zip(u, v, strict=True)] for u, v in zip(deviations, whitened, strict=True)]
        return [sum(terms) for terms in zip(*products, strict=True)]


def _beyond(data: Samples, centre: Vector, inverse: Matrix, limit: Scalar) -> Vector:
    distances, bound = _squared_distances(data, centre, inverse), enclose(limit)
    return tuple(sympy.Integer(i) for i, distance in enumerate(distances, 1) if distance > bound)


@quantity("outliers")
def outliers(d: Derivation, k: str) -> Draft:
    data, centre, inverse = d.get("samples", k), d.get("mean", k), d.get("inverse", k)
    formula = Apply(_beyond, (data, centre, inverse, d.get("control_limit")))
    name, found = named(d, k), evaluate(formula)
    working: list[Remark] = [say("ellipse.outliers", name=name)]
    if data.value.count <= _LISTED:
        distances = _squared_distances(data.value, centre.value, inverse.value)
        cells = (Rounded(Const(from_ball(distance))) for distance in distances)
        working.append(Tabulation((tex("i"), *range(1, len(distances) + 1)), ((tex("d_i^{2}"), *cells),)))
    if len(found) > _LISTED:
        answer = say("ellipse.many_outliers", name=name, count=len(found))
    else:
        answer = say(
            "ellipse.some_outliers" if found else "ellipse.no_outliers",
            name=name,
            numbers=tuple(map(int, found)),
        )
    return Draft(rf"\mathcal{{O}}_{{{d.notation.subscript(k)}}}", formula, tuple(working), answer)


@quantity("ellipse_working")
def ellipse_working(d: Derivation) -> Draft:
    limit = d.get("control_limit")
    working: list[Remark] = []
    answers: list[Message] = []
    needs: list[Step] = [limit]
    for k in d.names:
        distance = polynomial(squared_distance(d, k, features(d)))
        working += [say("ellipse.equation", name=named(d, k)), equation(distance, Result(distance), limit)]
        working += _axes(d, k, limit)
        if is_estimated(d, k):
            needs.append(d.get("outliers", k))
            answers += [needs[-1].answer] if needs[-1].answer and not d.asks("outliers") else []
        if d.givens.observe is not None:
            observed = d.get("mahalanobis2", k)
            working += [say("ellipse.observation"), comparison([observed, limit])]
            outside = compare(observed.value, limit.value) > 0
            answers.append(say("ellipse.outside" if outside else "ellipse.inside", name=named(d, k)))
    answer = answers[0] if answers else None
    for more in answers[1:]:
        answer = say("ellipse.both", first=answer, second=more)
    return Draft("c", limit, tuple(working), answer, needs=tuple(needs))


def _axes(d: Derivation, k: str, limit: Step) -> list[Remark]:
    if d.dimension != 2:
        return []
    matrix = spread(d, k)
    values = d.aside(r"\boldsymbol{\lambda}", Written("", Apply(eigen.eigenvalues, (matrix,), r"\boldsymbol{\lambda}")))
    directions = eigen.eigenvectors(matrix.value, values.value)
    lengths = [
        d.aside(name, call("sqrt", limit * Entry(values, (i,), rf"\lambda_{{{i + 1}}}"))) for i, name in enumerate("ab")
    ]
    first, second = (Result(Const(direction)) for direction in directions)
    return [
        say("ellipse.axes", matrix=matrix, first=first, second=second),
        characteristic_equation(matrix),
        values,
        *lengths,
    ]
