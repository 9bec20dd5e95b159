"""Sums over samples. Rational tables are summed in whole numbers, exactly and fast at any size."""

import math
from collections.abc import Sequence

import sympy
from flint import fmpz_mat

from derive.formula.algebra import add, dot
from derive.formula.tree import Matrix, Vector
from derive.problem.model import Numbers, Samples
from derive.symbolic.derivation import Derivation


def in_use(d: Derivation, k: str) -> Samples:
    model = d.model(k)
    if not isinstance(model, Samples):
        raise d.refusal(f"Class '{k}' has no samples.", "Give it `samples`, or ask for something else.")
    return Samples(tuple(model.columns[i] for i in d.givens.using))


def columns(samples: Samples) -> list[Numbers]:
    return [column for column in samples.columns if isinstance(column, Numbers)]


def is_whole(column: Numbers) -> bool:
    return isinstance(column.entries[0], int)


def rows(samples: Samples) -> Matrix:
    return tuple(zip(*[column.values() for column in columns(samples)], strict=True))


def column_sums(samples: Samples) -> Vector:
    return tuple(
        sympy.Rational(sum(column.entries), column.denominator) if is_whole(column) else add(column.values())
        for column in columns(samples)
    )


def scatter(samples: Samples) -> Matrix:
    """Σ (x - mean)(x - mean)ᵀ."""
    numbers, n = columns(samples), samples.count
    if not all(map(is_whole, numbers)):
        means = [each / n for each in column_sums(samples)]
        centred = [tuple(add([x, -m]) for x in c.values()) for c, m in zip(numbers, means, strict=True)]
        return tuple(tuple(dot(a, b) for b in centred) for a in centred)
    table = fmpz_mat([list(column.entries) for column in numbers])
    products = (table * table.transpose()).tolist()
    totals = [sum(column.entries) for column in numbers]
    return tuple(
        tuple(
            sympy.Rational(n * int(products[i][j]) - totals[i] * totals[j], n * a.denominator * b.denominator)
            for j, b in enumerate(numbers)
        )
        for i, a in enumerate(numbers)
    )


def joined(classes: Sequence[Samples]) -> Samples:
    """The samples of several classes as one table."""
    return Samples(tuple(map(_joined_column, zip(*map(columns, classes), strict=True))))


def _joined_column(parts: Sequence[Numbers]) -> Numbers:
    if not all(map(is_whole, parts)):
        return Numbers(tuple(value for part in parts for value in part.values()))
    common = math.lcm(*[part.denominator for part in parts])
    return Numbers(tuple(n * (common // part.denominator) for part in parts for n in part.entries), common)
