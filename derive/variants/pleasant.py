"""Whole numbers that are pleasant to work with by hand: covariances, samples, axes and shares."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from math import isqrt
from operator import mul
from typing import TypeAlias

from flint import fmpz_mat

from derive.errors import InputError
from derive.variants.dice import Dice, Unlucky

Row: TypeAlias = tuple[int, ...]
Rows: TypeAlias = tuple[Row, ...]

_TRIES = 2_000  # of a column, at a few microseconds each
_LISTED = 7**6  # possible columns, up to which the suitable ones are listed
_RESTARTS = 20
_DETERMINANTS = (1, 2, 4, 5, 8, 10, 16, 20, 25)  # dividing by these gives short decimals
_SLOPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (3, 4), (4, 3))
_FRAMES = (
    ((1, 2, 2), (2, 1, -2), (2, -2, 1)),
    ((1, 1, 1), (1, -1, 0), (1, 1, -2)),
    ((1, 1, 0), (1, -1, 0), (0, 0, 1)),
)


def dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(map(mul, left, right))


def transposed(rows: Sequence[Row]) -> Rows:
    return tuple(zip(*rows, strict=True))


def _is_moderate(cross: int, first: int, second: int) -> bool:
    """Whether a correlation is within 0.9, so that rounding by hand does little harm."""
    return 100 * cross**2 <= 81 * first * second


def covariance(dice: Dice, size: int, correlated: bool) -> Rows:
    """A positive definite matrix with a small determinant."""
    if correlated and size == 2:
        # Half are covariances of three whole rows, so that drawn samples can share them.
        return dice.pick(dice.pick((_two_by_two(), _of_three_rows())))
    indices = range(size)
    if not correlated or size == 1:
        return tuple(tuple(dice.pick((1, 2, 4, 9)) if i == j else 0 for j in indices) for i in indices)
    # L D Lᵀ with ones on L's diagonal: the determinant is the product of D.
    lower = [[dice.between(-1, 1) if j < i else int(i == j) for j in indices] for i in indices]
    lower[1][0] = dice.pick((-1, 1))
    return _weighted_scatter(transposed([tuple(row) for row in lower]), [dice.between(1, 2) for _ in indices])


@cache
def _two_by_two() -> tuple[Rows, ...]:
    return tuple(
        ((a, b), (b, c))
        for a, b, c in product(range(1, 10), range(-4, 5), range(1, 10))
        if b and a * c - b * b in _DETERMINANTS and _is_moderate(b, a, c)
    )


@cache
def _of_three_rows() -> tuple[Rows, ...]:
    pairs = ([a, b] for a, b in product(_short_columns(3, 3, 2), repeat=2) if dot(a, b) and dot(a, b) % 2 == 0)
    found = {
        tuple(tuple(dot(a, b) // 2 for b in pair) for a in pair) for pair in pairs if _is_easy_to_invert(pair, 2, 3)
    }
    return tuple(sorted(found))


def _weighted_scatter(vectors: Rows, weights: Sequence[int]) -> Rows:
    """Σ w v vᵀ."""
    columns = transposed(vectors)
    return tuple(tuple(dot(weights, list(map(mul, a, b))) for b in columns) for a in columns)


def axes(dice: Dice, size: int) -> Rows:
    """Two or three orthogonal directions, one a row, each with a positive first entry."""
    if size == 2:
        a, b = dice.pick(_SLOPES)
        return tuple(dice.shuffled([(a, b), (b, -a)]))
    rows = dice.shuffled(transposed(dice.shuffled(transposed(dice.pick(_FRAMES)))))
    return tuple(max(row, tuple(-entry for entry in row)) for row in rows)


def covariance_along(dice: Dice, directions: Rows) -> Rows:
    """A matrix with these eigenvectors, and whole eigenvalues that fall in their order."""
    weights: list[int] = []
    smaller = 0
    for direction in reversed(directions):
        length = dot(direction, direction)
        weights.insert(0, smaller // length + dice.between(1, 3))
        smaller = weights[0] * length
    return _weighted_scatter(directions, weights)


def deviations(dice: Dice, count: int, size: int, spread: int, divisor: int, correlated: bool | None) -> Rows:
    """Rows around zero whose covariance is whole and, where they are enough, has a small determinant."""

    def suits(column: Row, earlier: list[Row]) -> bool:
        crosses = [dot(column, other) for other in earlier]
        if any(cross % divisor for cross in crosses):
            return False
        if earlier and correlated is not None and any(crosses) != correlated:
            return False
        if len(earlier) + 1 == size > 1 and len(set(zip(*earlier, column, strict=True))) < count:
            return False  # equal samples would hide each other in a figure
        return count <= size or not earlier or _is_easy_to_invert([*earlier, column], divisor, spread)

    for _ in range(_RESTARTS):
        columns: list[Row] = []
        for _ in range(size):
            tries = _candidates(dice, count, spread, divisor)
            if found := next((column for column in tries if suits(column, columns)), None):
                columns.append(found)
        if len(columns) == size:
            return transposed(columns)
    raise InputError("No such samples have a whole-number covariance.", "Try another count, or a larger `spread`.")


def _candidates(dice: Dice, count: int, spread: int, divisor: int) -> Iterator[Row]:
    """Columns that add up to zero and have a whole variance. Where they are few, they are all known."""
    if (2 * spread + 1) ** count <= _LISTED:
        known = _short_columns(count, spread, divisor)
        yield from (dice.pick(known) for _ in range(min(_TRIES, 3 * len(known))))
        return
    for _ in range(_TRIES):
        free = [dice.between(-spread, spread) for _ in range(count - 1)]
        column = (*free, -sum(free))
        if abs(column[-1]) <= spread and any(column) and dot(column, column) % divisor == 0:
            yield column


@cache
def _short_columns(count: int, spread: int, divisor: int) -> Rows:
    squares = range(divisor, count * spread**2 + 1, divisor)
    return tuple(column for each in squares for column in _columns(count, 0, each) if max(map(abs, column)) <= spread)


def _is_easy_to_invert(columns: list[Row], divisor: int, spread: int) -> bool:
    matrix = [[dot(a, b) // divisor for b in columns] for a in columns]
    *crosses, variance = matrix[-1]
    if not all(_is_moderate(cross, matrix[i][i], variance) for i, cross in enumerate(crosses)):
        return False
    return 0 < int(fmpz_mat(matrix).det()) <= max(2, spread * spread * 2 // 3) ** len(columns)


def deviations_with(dice: Dice, count: int, scatter: Rows) -> Rows:
    """Rows around zero with exactly these sums of squares and products."""

    def completions(columns: list[Row]) -> Iterator[list[Row]]:
        if len(columns) == len(scatter):
            yield columns
            return
        row = scatter[len(columns)]
        fitting = [
            column
            for column in _columns(count, 0, row[len(columns)])
            if all(dot(column, other) == cross for other, cross in zip(columns, row, strict=False))
        ]
        if not columns:  # the order of the rows is free, so one order of the first column will do
            fitting = [column for column in fitting if list(column) == sorted(column)]
        for column in dice.shuffled(fitting):
            yield from completions([*columns, column])

    if found := next(completions([]), None):
        return tuple(dice.shuffled(transposed(found)))
    raise Unlucky("no whole-number samples have this covariance; draw one class freely and use `like`")


@lru_cache(maxsize=20_000)
def _columns(count: int, total: int, squares: int) -> Rows:
    """Every column of `count` whole numbers with this sum and this sum of squares."""
    if squares < 0 or total * total > count * squares:
        return ()
    if count == 1:
        return ((total,),) if total * total == squares else ()
    firsts = range(-isqrt(squares), isqrt(squares) + 1)
    return tuple((a, *rest) for a in firsts for rest in _columns(count - 1, total - a, squares - a * a))


def deviations_along(dice: Dice, count: int, directions: Rows, spread: int, divisor: int) -> Rows:
    """Rows around zero whose principal axes are these directions, in this order."""
    scores = deviations(dice, count, len(directions), spread, divisor, correlated=False)
    columns: list[Row] = []
    smaller = 0
    for column, direction in zip(sorted(transposed(scores), key=lambda c: dot(c, c)), directions[::-1], strict=True):
        scatter = dot(column, column) * dot(direction, direction)
        stretch = isqrt(smaller // scatter) + 1  # the least that makes it vary more than the next axis
        columns.insert(0, tuple(stretch * score for score in column))
        smaller = stretch**2 * scatter
    return tuple(tuple(dot(row, each) for each in transposed(directions)) for row in transposed(columns))


def shares(dice: Dice, count: int, total: int) -> Row:
    """Positive whole numbers that add up to `total`."""
    cuts = sorted(dice.shuffled(range(1, total))[: count - 1])
    return tuple(b - a for a, b in pairwise([0, *cuts, total]))
