"""Independent discrete features: every outcome with its probability in each class."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cmp_to_key, lru_cache
from itertools import combinations_with_replacement, count, product
from typing import Any, NamedTuple

import sympy
from flint import arb, ctx, fmpq

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.algebra import add, from_fraction, scalars
from derive.formula.decimals import PRECISION, enclose, from_ball, to_float
from derive.formula.signs import compare
from derive.formula.tidy import tidy
from derive.formula.tree import Matrix, Scalar, Vector
from derive.problem.model import X
from derive.symbolic.line.laws import Law, common_pieces, table
from derive.symbolic.quality.weights import Features

LEFT_OUT = 1e-24  # the most probability that is lost where an endless range of counts is cut off
_EXACT_COUNTS = 200
_NOISE = 1e-40


class Outcome(NamedTuple):
    point: Vector
    masses: Vector  # in each class


class Arithmetic(NamedTuple):
    """The fastest kind of number that holds some values."""

    of: Callable[[Scalar], Any]
    back: Callable[[Any], Scalar]
    compare: Callable[[Any, Any], int]


def is_discrete(features: Features) -> bool:
    return all(law.discrete for laws in features for law in laws)


def in_cells(features: Features) -> Features | None:
    """Densities that are constant piece by piece as tables over their pieces, if that makes every feature discrete."""
    found = []
    for laws in features:
        if not laws[0].discrete:
            cells = common_pieces(laws)
            if any(density.has(X) for cell in cells for density in cell.densities):
                return None
            masses = [[tidy(density * (high - low)) for density in densities] for low, high, densities in cells]
            laws = tuple(
                table(zip(map(sympy.Integer, count()), own, strict=False)) for own in zip(*masses, strict=True)
            )
        found.append(laws)
    return tuple(found)


def is_endless(features: Features) -> bool:
    return any(law.kind == "poisson" for laws in features for law in laws)


@lru_cache(maxsize=256)
def values_of(laws: tuple[Law, ...], depth: float = 58) -> tuple[Outcome, ...]:
    """One feature's values. Endless counts stop where their probability falls below exp(-depth)."""
    spans = [_span(law, depth) for law in laws]
    counted = [span for span in spans if span]
    counts = range(min((s.start for s in counted), default=0), max((s.stop for s in counted), default=0))
    if len(counts) > limits.LIKELY_COUNTS:
        raise BeyondLimits(
            f"A count has more than {limits.LIKELY_COUNTS:,} likely values.", "Approximate it by a normal class."
        )
    listed = [value for law, span in zip(laws, spans, strict=True) if not span for value in law.values()]
    points: list[Scalar] = list(dict.fromkeys([*map(sympy.Integer, counts), *listed]))
    if all(point.is_number for point in points):
        points.sort(key=to_float)
    masses = [
        _rounded_masses(law, points) if span else map(law.at, points) for law, span in zip(laws, spans, strict=True)
    ]
    return tuple(Outcome((point,), tuple(row)) for point, *row in zip(points, *masses, strict=True))


def _span(law: Law, depth: float) -> range | None:
    """The likely values of a count that has too many to list exactly."""
    if law.kind != "poisson" and not (law.kind == "binomial" and (law.high.free_symbols or law.high > _EXACT_COUNTS)):
        return None
    if any(parameter.free_symbols for parameter in law.parameters):
        raise BeyondLimits("The values of a count cannot be listed while it has symbols.", "Put numbers in with `set`.")
    # Bernstein's inequality bounds both tails; Chernoff's then shortens the upper one of a rare count.
    mean, variance = to_float(law.mean()), to_float(law.variance())
    reach = depth / 3 + math.sqrt(depth**2 / 9 + 2 * depth * variance)
    last = math.ceil(mean + reach)
    while mean < 100 and last > mean + 2 and (last - 1) * (math.log((last - 1) / (mean or 1e-300)) - 1) + mean > depth:
        last -= 1
    return range(max(0, math.floor(mean - reach)), int(min(last, law.high)) + 1)


def _rounded_masses(law: Law, points: Sequence[Scalar]) -> Iterable[Scalar]:
    density = law.pieces[0].density
    with ctx.workprec(PRECISION):
        return [
            from_ball(enclose(density, {X: arb(point.p)}))
            if point.is_Integer and law.low <= point <= law.high
            else sympy.S.Zero
            for point in points
        ]


def count_of(features: Features) -> int:
    return math.prod(len(values_of(laws)) for laws in features)


def listed(features: Features) -> list[Outcome]:
    """Every outcome, for a table that is printed."""
    return [
        Outcome(
            tuple(value.point[0] for value in values),
            tuple(tidy(sympy.Mul(*masses)) for masses in zip(*(value.masses for value in values), strict=True)),
        )
        for values in product(*map(values_of, features))
    ]


def arithmetic(features: Features, others: Iterable[Scalar] = ()) -> Arithmetic:
    numbers = [*others, *(mass for laws in features for value in values_of(laws) for mass in value.masses)]
    if all(number.is_Rational for number in numbers):
        return Arithmetic(lambda n: fmpq(n.p, n.q), from_fraction, lambda a, b: (a > b) - (a < b))
    distinct = math.prod(math.comb(len(values_of(laws)) + n - 1, n) for laws, n in Counter(features).items())
    if distinct <= limits.CLOSED_OUTCOMES and not is_endless(features):
        return Arithmetic(lambda n: n, tidy, compare)
    if any(number.free_symbols for number in numbers):
        raise BeyondLimits(
            "There are too many outcomes to compare while they have symbols.", "Put numbers in with `set`."
        )
    return Arithmetic(enclose, from_ball, _compare_balls)


def _compare_balls(a: arb, b: arb) -> int:
    return 0 if abs(a - b) <= abs(a) * _NOISE else int(a > b) - int(a < b)


def combined(features: Features, numbers: Arithmetic, most: int) -> list[tuple[Any, ...]] | None:
    """The outcomes' probabilities, equal ones added up; None if more than `most` remain. Needs Arb's PRECISION."""
    rows = [tuple(numbers.of(sympy.S.One) for _ in features[0])]
    for laws, alike in Counter(features).items():
        if len(rows) * math.comb(len(values_of(laws)) + alike - 1, alike) > most:
            return None
        values = list(_tallies([tuple(map(numbers.of, value.masses)) for value in values_of(laws)], alike))
        rows = [tuple([a * b for a, b in zip(row, value, strict=True)]) for row in rows for value in values]
        if isinstance(rows[0][0], fmpq) and len(rows) < most // 16:
            rows = _merged(rows)
    return rows


def _tallies(values: list[tuple[Any, ...]], alike: int) -> Iterator[tuple[Any, ...]]:
    """Of features with the same laws, it only matters how many take each value."""
    for taken in map(Counter, combinations_with_replacement(range(len(values)), alike)):
        ways = math.factorial(alike) // math.prod(map(math.factorial, taken.values()))
        yield tuple(ways * math.prod(values[i][k] ** n for i, n in taken.items()) for k in range(len(values[0])))


def _merged(rows: list[tuple[fmpq, ...]]) -> list[tuple[fmpq, ...]]:
    """Outcomes with proportional probabilities always share a decision."""
    sizes: dict[tuple[fmpq, ...], Any] = Counter()
    for row in rows:
        if size := sum(row):
            sizes[tuple(mass / size for mass in row)] += size
    return [tuple(share * size for share in shares) for shares, size in sizes.items()]


def least(weights: Sequence[Sequence[Any]], masses: Sequence[Any], order: Callable[[Any, Any], int]) -> list[int]:
    """The rows of weights with the least cost at an outcome."""
    costs = [sum([w * m for w, m in zip(row, masses, strict=True)]) for row in weights]
    found = [0]
    for a in range(1, len(costs)):
        if (lead := order(costs[a], costs[found[0]])) <= 0:
            found = [a] if lead else [*found, a]
    return found


def enumerated(features: Features, weights: Matrix, share: Scalar, most: int) -> Matrix | None:
    """P(a|k), one row a decision. A tie goes to the second of the tied with chance `share`."""
    with ctx.workprec(PRECISION):
        numbers = arithmetic(features, scalars(weights))
        if (rows := combined(features, numbers, most)) is None:
            return None
        costs = [[numbers.of(weight) for weight in row] for row in weights]
        won: dict[tuple[int, ...], list[tuple[Any, ...]]] = {}
        for masses in rows:
            won.setdefault(tuple(least(costs, masses, numbers.compare)[:2]), []).append(masses)
        chances = [[sympy.S.Zero] * len(features[0]) for _ in weights]
        for tied, outcomes in won.items():
            for k, masses in enumerate(zip(*outcomes, strict=True)):
                for a, part in zip(tied, (1 - share, share) if len(tied) > 1 else (1,), strict=True):
                    chances[a][k] += part * numbers.back(sum(masses))
    return tuple(map(tuple, chances))


def by_scores(features: Features, terms: Sequence[Vector]) -> Matrix:
    """P(a|k) for the rule that takes the first largest score. Each score has one term in X for each feature."""
    won: list[list[Vector]] = [[(sympy.S.Zero,) * len(features[0])] for _ in terms]
    at = cache(lambda term, x: term.xreplace({X: x}))
    for point, masses in listed(features):
        scores = [add(list(map(at, own, point))) for own in terms]
        won[scores.index(max(scores, key=cmp_to_key(compare)))].append(masses)
    return tuple(map(add, won))
