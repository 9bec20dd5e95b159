"""Whether a typed value, give or take its rounding, is an expected one. Each kind of answer has its own rule."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import sympy
from flint import arb, ctx

from derive.formula.algebra import as_scalar, is_matrix, scalars
from derive.formula.decimals import PRECISION, Undefined, ball, enclose
from derive.formula.signs import assuming
from derive.formula.tree import Scalar, Value
from derive.marking.space import Setting, Space, polynomial, sign_of, value_at
from derive.marking.typed import Estimate

# Values that have no closed form are promised to this relative accuracy.
_ACCURACY = arb("1e-9")
_BLURRED = arb("1e-20")


@contextmanager
def comparing(assumed: tuple[Value, ...]) -> Iterator[None]:
    """All of this module needs it: enough bits to tell unequal values apart, and the problem's assumptions."""
    with ctx.workprec(PRECISION), assuming(assumed):
        yield


class Cell(NamedTuple):
    """One number that is compared: an entry, a coefficient, or a function's value at a point."""

    low: arb
    typed: arb
    high: arb
    expected: arb

    @property
    def fits(self) -> bool:
        # Balls that overlap are neither less nor greater, so equal values fit.
        if self.typed.is_nan() or self.typed.rad() > _BLURRED * (abs(self.typed.mid()) + abs(self.expected)):
            return bool(self.typed.contains(0) and self.typed.rad() < _BLURRED and self.expected.contains(0))
        return not (self.expected < self.low or self.expected > self.high)


def shape(value: Value) -> tuple[int, ...]:
    return (len(value), *(shape(value[0]) if value else ())) if isinstance(value, tuple) else ()


def conformed(value: Value, expected: Value) -> Value:
    """The value in the expected layout: a number for a 1×1 matrix, a row for a column."""
    entries = tuple(scalars(value))
    if not all(isinstance(entry, sympy.Expr) for entry in entries):
        raise Undefined("a number is needed here")
    if is_matrix(value) and any(shape(row) != shape(value[0]) for row in value):
        raise Undefined("the rows differ in length")
    if not isinstance(expected, tuple):
        return as_scalar(value)
    is_line = sum(size > 1 for size in shape(value)) <= 1
    if is_line and not is_matrix(expected):
        return entries
    if is_line and 1 in shape(expected):
        return (entries,) if len(expected) == 1 else tuple((entry,) for entry in entries)
    if len(shape(value)) != len(shape(expected)):
        raise Undefined("the sizes do not fit")
    return value


def equal(typed: Estimate, expected: Value, space: Space) -> bool:
    return shape(typed.value) == shape(expected) and not any(True for _ in differing(typed, expected, space))


def differing(typed: Estimate, expected: Value, space: Space) -> Iterator[int]:
    """The positions of the entries that are not as expected, counted along the rows."""
    for i, (entry, wanted) in enumerate(zip(entries_of(typed), scalars(expected), strict=True)):
        if _is_far(entry, wanted):
            yield i
        elif entry.value != wanted:
            rows = (cells(entry, wanted, space, setting) for setting in _settings(entry, wanted, space))
            if not all(row and all(cell.fits for cell in row) for row in rows):
                yield i


def _is_far(typed: Estimate, expected: Scalar) -> bool:
    """A quick test in floats, which settles most comparisons of plain numbers."""
    numbers = [expected, typed.value, *(end for ends in typed.extremes for end in ends)]
    if not all(each.is_Float or (each.is_Rational and each.p.bit_length() < 1000) for each in numbers):
        return False
    wanted, value, *ends = (each.p / each.q if each.is_Rational else float(each) for each in numbers)
    return abs(value - wanted) > sum(abs(end - value) for end in ends) + 1e-6 * abs(wanted) + 1e-300


def factor_sign(typed: Estimate, expected: Value, space: Space) -> int:
    """The sign of c where typed = c · expected. Zero if there is no such c, or its sign depends on symbols."""
    signs = factor_signs(typed, expected, space)
    return signs.pop() if len(signs) == 1 else 0


def factor_signs(typed: Estimate, expected: Value, space: Space) -> set[int]:
    if shape(typed.value) != shape(expected):
        return {0}
    pairs = list(zip(entries_of(typed), scalars(expected), strict=True))
    return {
        _factor_sign([cell for entry, wanted in pairs for cell in cells(entry, wanted, space, setting)])
        for setting in space.settings
    }


def _factor_sign(row: Sequence[Cell]) -> int:
    if not row or not all(cell.typed.is_finite() for cell in row):
        return 0
    if not all(cell.fits for cell in row if cell.expected.contains(0)):
        return 0
    ranges = [
        sorted((cell.low / cell.expected, cell.high / cell.expected), key=arb.mid)
        for cell in row
        if not cell.expected.contains(0)
    ]
    if not ranges:
        return 1
    low, high = max((ends[0] for ends in ranges), key=arb.mid), min((ends[1] for ends in ranges), key=arb.mid)
    return 0 if low > high or sign_of(low) != sign_of(high) else sign_of(low)


def alignment(typed: Value, expected: Value, space: Space) -> int:
    """Which way up a wrong boundary or direction is nearer to the expected one."""
    pairs = zip(scalars(typed), scalars(expected), strict=False)
    row = [cell for a, b in pairs for cell in cells(Estimate(a), b, space, space.settings[0])]
    # A constant term comes first, and it says least about which side is which.
    slopes = row if isinstance(typed, tuple) else row[1:]
    return sign_of(sum((cell.typed * cell.expected for cell in slopes), arb(0))) or 1


def is_near(typed: Value, expected: Value, share: float) -> bool:
    """Whether the numbers differ by at most this share of the largest expected one."""
    pairs = zip(scalars(typed), scalars(expected), strict=False)
    numbers = [(ball(a), ball(b)) for a, b in pairs if a.is_number and b.is_number]
    size = max((abs(b).mid() for _, b in numbers), default=arb(0))
    return size == 0 or not any(abs(a - b) > size * share for a, b in numbers)


def cells(typed: Estimate, expected: Scalar, space: Space, setting: Setting) -> list[Cell]:
    wanted, middle, *others = _tabulated([expected, typed.value, *scalars(typed.extremes)], space, setting)
    rest = iter(others)
    groups = [[next(rest) for _ in ends] for ends in typed.extremes]
    blur = _ACCURACY if expected.has(sympy.Float) or typed.value.has(sympy.Float) else arb(0)
    found = []
    for i, (centre, target) in enumerate(zip(middle, wanted, strict=True)):
        low = high = centre
        if centre.is_finite():
            for group in groups:
                moves = [arb(0), *(row[i] - centre for row in group if row[i].is_finite())]
                low, high = low + min(moves, key=arb.mid), high + max(moves, key=arb.mid)
            low, high = low - blur * abs(centre), high + blur * abs(centre)
        if not target.is_nan():
            found.append(Cell(low, centre, high, target))
    return found


def _tabulated(values: Sequence[Scalar], space: Space, setting: Setting) -> list[list[arb]]:
    """The same numbers for each value: coefficients if all are polynomials, else values at sample points."""
    if not any(value.free_symbols for value in values):
        return [[enclose(value) if value.is_Atom else ball(value)] for value in values]
    expanded = [each for value in values if (each := polynomial(value, space.variables, setting)) is not None]
    if len(expanded) == len(values):
        monomials = sorted({(), *(monomial for each in expanded for monomial in each)})
        return [[each.get(monomial, arb(0)) for monomial in monomials] for each in expanded]
    points = space.samples(setting)
    if values[0].has(sympy.Piecewise):  # nobody writes out where a density is zero
        points = [point for point in points if not value_at(values[0], point).is_zero()] or points
    return [[value_at(value, point) for point in points] for value in values]


def entries_of(typed: Estimate) -> list[Estimate]:
    extremes = [[tuple(scalars(end)) for end in ends] for ends in typed.extremes]
    return [
        Estimate(entry, tuple(tuple(end[i] for end in ends) for ends in extremes if ends[0][i] != entry))
        for i, entry in enumerate(scalars(typed.value))
    ]


def _settings(typed: Estimate, expected: Scalar, space: Space) -> Sequence[Setting]:
    return space.settings if typed.value.free_symbols or expected.free_symbols else space.settings[:1]
