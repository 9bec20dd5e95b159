"""The chances of all decisions at once, where several features leave no closed form for one of them."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Literal, NamedTuple

import sympy

from derive.errors import BeyondLimits
from derive.formula import algebra
from derive.formula.decimals import DIGITS, Undefined, inexact, to_float
from derive.formula.evaluate import evaluate
from derive.formula.signs import compare
from derive.formula.step import LINE, Remark, Tabulation
from derive.formula.tree import Apply, Array, Const, Entry, Formula, Matrix, Result, Scalar, Vector, lift, tex, total
from derive.messages import Message, say
from derive.problem.model import X
from derive.symbolic.conics import Quadric
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.chance import chance_symbol
from derive.symbolic.line.partition import weighted
from derive.symbolic.line.terms import ZERO
from derive.symbolic.normal import spread
from derive.symbolic.quality import outcomes
from derive.symbolic.quality.pairs import is_normal_pair
from derive.symbolic.quality.weights import (
    BY_DISTANCE,
    Features,
    Normals,
    features_of,
    has_same_densities,
    need_densities,
    rule_weights,
    share_of_ties,
)
from derive.symbolic.registry import Draft, quantity, route
from derive.symbolic.writing import named

if TYPE_CHECKING:
    from derive.symbolic.quality.plane import Floats

_ENUMERATED = 150_000  # outcomes; more are sampled
_CONDITIONED = 100  # outcomes, for each of which the cuts on a line are found
_SCORED = 2_000  # outcomes, at each of which the discriminants are compared exactly
_LISTED = 32  # outcomes that are printed
_TABULATED = 8  # classes whose table is printed
_ACCURACY = 1e-9


class Measured(NamedTuple):
    chances: Matrix  # one row a decision
    method: Literal["constant", "enumerated", "summed", "conditioned", "sliced", "crossed", "sampled"]
    errors: tuple[tuple[float, ...], ...] | None = None
    draws: int = 0


Measure = Callable[..., Measured]


def _chances(measure: Measure, *givens: object) -> Matrix:
    return measure(*givens).chances


def _of_features(features: Features, weights: Matrix, share: Scalar) -> Measured:
    if (cells := outcomes.in_cells(features)) and (table := outcomes.enumerated(cells, weights, share, _ENUMERATED)):
        return Measured(table, "enumerated" if cells == features else "summed", _left_out(features, table))
    return _conditioned(features, weights) or _crossed(features, weights) or _sampled(features, weights)


def _conditioned(features: Features, weights: Matrix) -> Measured | None:
    """With one continuous feature, each outcome of the others leaves a problem on a line."""
    lines = [laws for laws in features if not outcomes.is_discrete((laws,))]
    others = tuple(laws for laws in features if outcomes.is_discrete((laws,)))
    if len(lines) != 1 or outcomes.count_of(others) > _CONDITIONED:
        return None
    terms: list[list[list[Scalar]]] = [[[sympy.S.Zero] for _ in row] for row in weights]
    for _, masses in outcomes.listed(others):
        partition = weighted(lines[0], [[w * mass for w, mass in zip(row, masses, strict=True)] for row in weights])
        for winners, k in product(dict.fromkeys(partition.winners), range(len(masses))):
            terms[winners[0]][k].append(masses[k] * partition.mass(lines[0][k], winners))
    chances = tuple(tuple(_compact(algebra.add(each)) for each in row) for row in terms)
    return Measured(chances, "conditioned", _left_out(features, chances))


@lru_cache(maxsize=16)
def _crossed(features: Features, weights: Matrix, kernels: Matrix = ((), ())) -> Measured | None:
    """Two features, of which at least one is continuous."""
    if len(features) != 2 or outcomes.is_discrete(features):
        return None
    from derive.symbolic.quality import crossed, sampling

    _refuse_symbols(weights)
    chances, errors = crossed.chances(features, sampling.gaps_of(weights), kernels)
    return Measured(_decimals(chances.tolist()), "crossed", tuple(map(tuple, errors.tolist())))


def _compact(value: Scalar) -> Scalar:
    return inexact(value) if value.is_number and not value.is_Rational else value


def _left_out(features: Features, table: Matrix) -> tuple[tuple[float, ...], ...] | None:
    lost = outcomes.LEFT_OUT * len(features)
    return tuple((lost,) * len(row) for row in table) if outcomes.is_endless(features) else None


def _of_normals(means: Matrix, covariances: tuple[Matrix, ...], weights: Matrix) -> Measured:
    _refuse_symbols((means, covariances, weights))
    return _of_scene(Normals(means, covariances), weights, ())


def _of_functions(means: Matrix, covariances: tuple[Matrix, ...], functions: Vector, variables: Vector) -> Measured:
    _refuse_symbols((means, covariances))
    quadrics = tuple(found for function in functions if (found := Quadric.of(function, variables)))
    if len(quadrics) < len(functions):
        raise Undefined("a discriminant is not a polynomial of degree two")
    return _of_scene(Normals(means, covariances), algebra.diagonal([-sympy.S.One] * len(functions)), quadrics)


def _by_distance(features: Features, functions: Vector, variables: Vector) -> Measured:
    """Classes that are not normal. Each discriminant is a sum of one term a feature, so its exponential a product."""
    _refuse_symbols(tuple(function.xreplace(dict.fromkeys(variables, ZERO)) for function in functions))
    terms = [_by_feature(function, variables) for function in functions]
    if outcomes.is_discrete(features) and outcomes.count_of(features) <= _SCORED:
        table = outcomes.by_scores(features, terms)
        return Measured(table, "summed", _left_out(features, table))
    kernels = tuple(tuple(sympy.exp(term, evaluate=False) for term in own) for own in zip(*terms, strict=True))
    weights = algebra.diagonal([-sympy.S.One] * len(functions))
    return _crossed(features, weights, kernels) or _sampled(features, weights, kernels)


def _by_feature(function: Scalar, variables: Vector) -> Vector:
    """The terms in each variable, as functions of X, with the constant shared out."""
    origin = dict.fromkeys(variables, ZERO)
    surplus = function.xreplace(origin) * (len(variables) - 1) / len(variables)
    return tuple(function.xreplace(origin | {x: X}) - surplus for x in variables)


def _refuse_symbols(values: object) -> None:
    if any(value.free_symbols for value in algebra.scalars(values)):
        cause = "With these classes the chances of the decisions have no closed form, so they cannot hold symbols."
        raise BeyondLimits(cause, "Put numbers in with `set`, or ask for `boundary`.")


@lru_cache(maxsize=16)
def _of_scene(normals: Normals, weights: Matrix, functions: tuple[Quadric, ...]) -> Measured:
    from derive.symbolic.quality import sampling

    # Equal terms are merged, so that their decisions tie exactly.
    terms: list[object] = [*(functions or zip(*normals, strict=True))]
    firsts = [terms.index(term) for term in terms]
    merged = tuple(
        tuple(
            algebra.add([w for w, first in zip(row, firsts, strict=True) if first == j] or [sympy.S.Zero])
            for j in range(len(row))
        )
        for row in weights
    )
    scene, gaps = sampling.scene(normals, functions), sampling.gaps_of(merged)
    if flat := scene.flattened():
        chances, errors = flat.on_plane(gaps).chances()
        return Measured(_decimals(chances.tolist()), "sliced", tuple(map(tuple, errors.tolist())))
    count = sampling.draws_for(len(normals.means[0]), len(terms))
    shares = [sampling.shares(scene.draw(k, count), gaps) for k in range(len(terms))]
    return _from_shares(shares, count, normals)


@lru_cache(maxsize=16)
def _sampled(features: Features, weights: Matrix, kernels: Matrix = ()) -> Measured:
    from derive.symbolic.quality import sampling

    _refuse_symbols(weights)
    classes = range(len(features[0]))
    count, gaps = sampling.draws_for(len(features), len(classes)), sampling.gaps_of(weights)
    return _from_shares(
        [sampling.shares(sampling.log_densities(features, k, count, kernels), gaps) for k in classes], count, features
    )


def _from_shares(shares: "list[Floats]", count: int, classes: Normals | Features) -> Measured:
    from derive.symbolic.quality import sampling

    bounds = [sampling.bound(column, count, classes).tolist() for column in shares]
    return Measured(_decimals(list(zip(*shares, strict=True))), "sampled", tuple(zip(*bounds, strict=True)), count)


def _decimals(rows: Iterable[Iterable[float]]) -> Matrix:
    return tuple(tuple(sympy.Float(min(float(p), 1), DIGITS) if p > 0 else sympy.S.Zero for p in row) for row in rows)


def _of_one_density(weights: Matrix, share: Scalar) -> Measured:
    """Where all classes have one density, every point gets the same decision."""
    tied = outcomes.least(weights, [sympy.S.One] * len(weights[0]), compare)
    parts = dict(zip(tied, (1 - share, share) if len(tied) > 1 else (sympy.S.One,), strict=False))
    return Measured(tuple((parts.get(a, sympy.S.Zero),) * len(row) for a, row in enumerate(weights)), "constant")


def _measure(d: Derivation) -> tuple[Measure, tuple[Formula, ...]]:
    if d.criterion in BY_DISTANCE:
        rule = (Array(tuple(d.get("discriminant", a) for a in d.choices)), Const(d.variables))
        return (
            (_of_functions, (*_moments(d), *rule)) if d.all_normal else (_by_distance, (Const(features_of(d)), *rule))
        )
    if not d.all_normal:
        return _of_features, (Const(features_of(d)), rule_weights(d), share_of_ties(d))
    if has_same_densities(d):
        return _of_one_density, (rule_weights(d), share_of_ties(d))
    return _of_normals, (*_moments(d), rule_weights(d))


def _moments(d: Derivation) -> tuple[Formula, Formula]:
    return Array(tuple(d.get("mean", k) for k in d.names)), Array(tuple(spread(d, k) for k in d.names))


@quantity("measured")
def measured(d: Derivation) -> Draft:
    """The table together with how it was found. It is not shown."""
    measure, givens = _measure(d)
    return Draft("", Const(measure(*map(evaluate, givens))))


@quantity("chance_table")
def chance_table(d: Derivation) -> Draft:
    measure, givens = _measure(d)
    found: Measured = d.get("measured").value
    working: list[Remark] = [*_method(d, found)]
    if len(d.names) <= _TABULATED:
        header = (say("tables.decision"), *(tex(rf"P(\mathcal{{R}} \mid {d.notation.omega(k)})") for k in d.names))
        rows = tuple((named(d, a), *(_cell(p) for p in row)) for a, row in zip(d.choices, found.chances, strict=True))
        working.append(Tabulation(header, rows))
    return Draft("P", Apply(_chances, (Const(measure), *givens)), tuple(working))


def _cell(value: Scalar) -> Formula:
    return Result(Const(value))


def _method(d: Derivation, found: Measured) -> Iterator[Remark]:
    if found.method != "enumerated":
        yield {
            "constant": say("tables.constant"),
            "summed": say("tables.enumerated"),
            "conditioned": say("tables.conditioned"),
            "sliced": say("tables.sliced"),
            "crossed": say("tables.crossed"),
            "sampled": say("tables.sampled", draws=found.draws),
        }[found.method]
        return
    features = features_of(d)
    if outcomes.is_endless(features) or outcomes.count_of(features) > _LISTED:
        yield say("tables.enumerated")
        return
    weights = evaluate(rule_weights(d))
    header = (*map(Const, d.variables), *(tex(rf"P({d.notation.x} \mid {d.notation.omega(k)})") for k in d.names))
    rows = tuple(
        (*map(Const, point), *map(_cell, masses), _decided(d, outcomes.least(weights, masses, compare)))
        for point, masses in outcomes.listed(features)
        if any(masses)
    )
    yield say("tables.listed")
    yield Tabulation((*header, say("tables.decision")), rows)
    yield say("tables.added")


def _decided(d: Derivation, tied: list[int]) -> Formula | Message:
    first = tex(d.notation.omega(d.choices[tied[0]]))
    if len(tied) == 1:
        return first
    return say("tables.tie", decision=first) if share_of_ties(d) == lift(0) else say("tables.tie_randomised")


def _is_tabulated(d: Derivation, *_: str) -> bool:
    return d.dimension != 1 and not is_normal_pair(d)


@quantity("chance", when=_is_tabulated)
def chance(d: Derivation, a: str, k: str) -> Draft:
    need_densities(d, "An error rate")
    symbol = chance_symbol(d, a, k)
    if a not in d.choices:
        return Draft(symbol, lift(0), (say("tables.never", decision=named(d, a)), LINE))
    row, column = d.choices.index(a), d.names.index(k)
    table, errors = d.get("chance_table"), d.get("measured").value.errors
    error = errors[row][column] if errors else 0
    bound = error if error and error > _ACCURACY * to_float(table.value[row][column]) + 1e-300 else None
    return Draft(symbol, Entry(table, (row, column), symbol), bound=bound)


@route("chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if _is_tabulated(d):
        yield 1 - total(d.get("chance", b, k) for b in d.choices if b != a)
