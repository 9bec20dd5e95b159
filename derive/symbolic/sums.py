"""Sums over samples. Rational tables are summed in whole numbers, exactly and fast at any size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sympy
from flint import arb, fmpz_mat

from derive.formula.algebra import add, dot
from derive.formula.decimals import PRECISION, enclose, inexact
from derive.formula.signs import NOISE
from derive.formula.tree import Matrix, Scalar, Vector
from derive.problem.model import Numbers, Samples
from derive.symbolic.derivation import Derivation


@dataclass(frozen=True, slots=True)
class Measured(Numbers):
    """A long column of values without closed forms, rounded to whole multiples of a tiny unit."""

    @staticmethod
    def of(balls: Mapping[int, arb], order: Sequence[int]) -> "Measured":
        largest = max(abs(ball).mid() for ball in balls.values())
        mantissa, exponent = largest.man_exp()
        unit = 1 << max(0, PRECISION - 32 - int(exponent) - mantissa.bit_length())
        whole = {n: int((ball * unit).mid().floor().unique_fmpz()) for n, ball in balls.items()}
        return Measured(tuple(whole[n] for n in order), unit)

    def values(self) -> Vector:
        return tuple(map(inexact, Numbers.values(self)))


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


def balls(column: Numbers) -> list[arb]:
    if not is_whole(column):
        return [enclose(value) for value in column.values()]
    unit = 1 / arb(column.denominator)
    return [unit * entry for entry in column.entries]


def column_sums(samples: Samples) -> Vector:
    return tuple(_sum(column) if is_whole(column) else add(column.values()) for column in columns(samples))


def _sum(column: Numbers) -> Scalar:
    found = sympy.Rational(sum(column.entries), column.denominator)
    return _rounded(found, _largest(column)) if isinstance(column, Measured) else found


def _largest(column: Numbers) -> Scalar:
    return sympy.Rational(max(max(column.entries), -min(column.entries)), column.denominator)


def _rounded(value: Scalar, scale: Scalar) -> Scalar:
    return inexact(value) if abs(value) > scale * NOISE else sympy.S.Zero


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
    scales = [_largest(column) for column in numbers] if isinstance(numbers[0], Measured) else None

    def entry(i: int, j: int) -> Scalar:
        divisor = n * numbers[i].denominator * numbers[j].denominator
        found = sympy.Rational(n * int(products[i][j]) - totals[i] * totals[j], divisor)
        return _rounded(found, scales[i] * scales[j]) if scales else found

    return tuple(tuple(entry(i, j) for j in range(len(numbers))) for i in range(len(numbers)))


def joined(classes: Sequence[Samples]) -> Samples:
    """The samples of several classes as one table."""
    return Samples(tuple(map(_joined_column, zip(*map(columns, classes), strict=True))))


def _joined_column(parts: Sequence[Numbers]) -> Numbers:
    if not all(map(is_whole, parts)):
        return Numbers(tuple(value for part in parts for value in part.values()))
    common = math.lcm(*[part.denominator for part in parts])
    factors = [common // part.denominator for part in parts]
    entries = tuple(n * factor for part, factor in zip(parts, factors, strict=True) for n in part.entries)
    return type(parts[0])(entries, common)
