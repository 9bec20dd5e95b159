"""Where formulas are compared: at sample values of the symbols, and along lines through the features."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise

import sympy
from flint import arb, arb_poly

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.decimals import Undefined, enclose
from derive.formula.signs import witnesses
from derive.formula.tree import Scalar, Value
from derive.marking.effort import spend
from derive.marking.layout import Layout, layout_of
from derive.symbolic import Derivation

Point = Mapping[sympy.Symbol, arb]
Setting = tuple[tuple[sympy.Symbol, Scalar], ...]  # a value for each of the problem's symbols
Polynomial = dict[tuple[int, ...], arb]  # a monomial lists its variables' positions, in order

_SETTINGS = 5
_PRODUCTS = 20_000  # of terms, in multiplying out one pair of polynomials
_OFFSETS = (0.31, -0.67, 1.13, -1.49, 0.083, 2.21, -2.63, 0.79, -0.19, 4.07, -5.3)
_SATISFYING = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1), "==": (0,), "!=": (-1, 1)}


@dataclass(frozen=True, slots=True)
class Probe:
    """The line origin + t direction."""

    origin: tuple[float, ...]
    direction: tuple[float, ...]

    def at(self, t: float) -> tuple[float, ...]:
        return tuple(start + t * step for start, step in zip(self.origin, self.direction, strict=True))


class Space:
    def __init__(self, derivation: Derivation) -> None:
        self._derivation, self.variables = derivation, derivation.variables
        points = witnesses(derivation.givens.symbols, derivation.givens.assume, _SETTINGS)
        self.settings: tuple[Setting, ...] = tuple(dict.fromkeys(tuple(each.items()) for each in points)) or ((),)

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self._derivation, dict(self.settings[0]))

    @cached_property
    def _words(self) -> dict[sympy.Symbol, arb]:
        """Any different numbers will do for the values of a feature that takes words."""
        return {word: arb(i) for i, word in enumerate(self.layout.atoms) if word.is_Symbol}

    def point(self, setting: Setting, place: Sequence[float | Scalar] = ()) -> Point:
        """Floats are taken at their shortest decimals, so that 0.1 lies on the boundary x = 1/10."""
        words = self._words if place else {}
        balls = (arb(repr(each)) if isinstance(each, float) else enclose(each, words) for each in place)
        symbols = {symbol: enclose(value) for symbol, value in setting}
        return words | symbols | dict(zip(self.variables, balls, strict=False))

    def samples(self, setting: Setting) -> list[Point]:
        """Points of the support, in general position."""
        places: list[Sequence[float | Scalar]] = [(atom,) for atom in self.layout.atoms[: len(_OFFSETS)]]
        for i in range(0 if places else len(_OFFSETS)):
            centre = self.layout.centres[i % len(self.layout.centres)]
            offsets = (_OFFSETS[(i + 3 * j) % len(_OFFSETS)] + j / 97 for j in range(len(centre)))
            places.append([c + s * o for c, s, o in zip(centre, self.layout.scale, offsets, strict=True)])
        points = [self.point(setting, place) for place in places]
        return [point for point in points if truth(self.layout.support, point)] or points

    def probes(self, through: Sequence[tuple[float, ...]] = ()) -> Iterator[Probe]:
        size = len(self.variables)
        if size == 1:
            yield Probe((0.0,), (1.0,))
            return
        for origin in dict.fromkeys([*self.layout.centres[:4], (0.0,) * size, *through]):
            for axis in range(min(size, 3)):
                yield Probe(origin, tuple(float(i == axis) for i in range(size)))
            for turn in (0, 1):
                yield Probe(
                    origin, tuple(s * _OFFSETS[(turn + i * (2 - turn)) % 11] for i, s in enumerate(self.layout.scale))
                )

    def centre(self, function: Scalar, setting: Setting) -> tuple[float, ...] | None:
        """Of a quadric. Lines from elsewhere may miss a small ellipse."""
        import numpy as np

        terms, size = polynomial(function, self.variables, setting), len(self.variables)
        if size == 1 or not terms or max(map(len, terms)) != 2:
            return None
        square = np.array([[float(terms.get((i, j), 0)) for j in range(size)] for i in range(size)])
        linear = np.array([float(terms.get((i,), 0)) for i in range(size)])
        if not np.isfinite([*square.flat, *linear]).all():
            return None
        return tuple(np.linalg.lstsq(square + square.T, -linear, rcond=None)[0].round(9).tolist())

    def roots(self, function: Scalar, setting: Setting, probe: Probe) -> list[float]:
        """The t at which a function is zero along a line."""
        if (terms := polynomial(function, self.variables, setting)) is not None:
            return _polynomial_roots(terms, probe)
        return _roots_by_search(self, function, setting, probe)


def value_at(value: Scalar, point: Point) -> arb:
    """NaN where there is none."""
    spend(2)
    try:
        if value.has(sympy.Piecewise):
            value = value.replace(sympy.Piecewise, lambda *cases: next(e for e, c in cases if truth(c, point)))
        return enclose(value, point)
    except (Undefined, StopIteration):
        return arb.nan()


def sign_of(ball: arb) -> int:
    return int(ball > 0) - int(ball < 0)


def truth(condition: Value, point: Point) -> bool:
    if isinstance(condition, sympy.And | sympy.Or):
        combine = all if isinstance(condition, sympy.And) else any
        return combine(truth(part, point) for part in condition.args)
    if isinstance(condition, sympy.Not):
        return not truth(condition.args[0], point)
    if not condition.is_Relational:
        return bool(condition)
    excess = value_at(condition.lhs, point) - value_at(condition.rhs, point)
    return not excess.is_nan() and sign_of(excess) in _SATISFYING[condition.rel_op]


@lru_cache(maxsize=2048)
def polynomial(value: Scalar, variables: tuple[sympy.Symbol, ...], setting: Setting) -> Polynomial | None:
    """The coefficients of a polynomial in the features, or None for any other function."""
    if value in variables:
        return {(variables.index(value),): arb(1)}
    if value.free_symbols.isdisjoint(variables):
        return {(): value_at(value, {symbol: enclose(entry) for symbol, entry in setting})}
    is_power = value.is_Pow and value.exp.is_Integer and 0 < value.exp <= limits.DEGREE
    if not (value.is_Add or value.is_Mul or is_power):
        return None
    operands = [value.base] * int(value.exp) if is_power else value.args
    parts = [part for each in operands if (part := polynomial(each, variables, setting)) is not None]
    if len(parts) < len(operands):
        return None
    if not value.is_Add:
        return reduce(_product, parts)
    total: Polynomial = defaultdict(arb)
    for part in parts:
        for monomial, factor in part.items():
            total[monomial] += factor
    return dict(total)


def _product(left: Polynomial, right: Polynomial) -> Polynomial:
    if len(left) * len(right) > _PRODUCTS or max(map(len, left)) + max(map(len, right)) > limits.DEGREE:
        raise BeyondLimits("The polynomial is too large to multiply out.")
    total: Polynomial = defaultdict(arb)
    for first, a in left.items():
        for second, b in right.items():
            total[tuple(sorted(first + second))] += a * b
    return dict(total)


def _polynomial_roots(terms: Polynomial, probe: Probe) -> list[float]:
    import numpy as np

    axes = [arb_poly([start, step]) for start, step in zip(probe.origin, probe.direction, strict=True)]
    along = arb_poly([])
    for monomial, factor in terms.items():
        along += reduce(arb_poly.__mul__, (axes[i] for i in monomial), arb_poly([factor]))
    factors = [arb(0) if each.contains(0) else each for each in along.coeffs()]
    largest = max((abs(each).mid() for each in factors), default=arb(0))
    if not largest > 0 or not largest.is_finite():
        return []
    scaled = [float(each / largest) for each in reversed(factors)]
    roots = np.roots([0.0 if abs(each) < 1e-200 else each for each in scaled])
    # Rounding pushes a double root a little way off the real line.
    return sorted(float(root.real) for root in roots if abs(root.imag) <= 1e-6 * abs(root))


@lru_cache(maxsize=256)
def _roots_by_search(space: Space, function: Scalar, setting: Setting, probe: Probe) -> list[float]:
    def side(t: float) -> int | None:
        found = value_at(function, space.point(setting, probe.at(t)))
        return None if found.is_nan() else sign_of(found)

    middle, unit = (
        (space.layout.centres[0][0], space.layout.scale[0])
        if len(space.variables) == 1
        else (0.0, max(space.layout.scale))
    )
    grid = [middle + unit * (1.2 ** abs(i) - 1) * (1 if i > 0 else -1) / 4 + unit / 977 for i in range(-45, 46)]
    roots: list[float] = []
    for (low, left), (high, right) in pairwise(zip(grid, map(side, grid), strict=True)):
        if left != right and len(roots) < 2 * limits.DEGREE:
            for _ in range(48):
                half = (low + high) / 2
                low, high = (half, high) if side(half) == left else (low, half)
            roots.append(high)
    return roots
