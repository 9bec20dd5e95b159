"""Two densities on one feature whose ratio only rises or only falls, so that a ratio test is one cut."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import sympy
from flint import ctx

from derive.formula.decimals import DIGITS, PRECISION, enclose, from_ball
from derive.formula.functions import logarithm
from derive.formula.signs import sign
from derive.formula.tidy import expanded, tidy
from derive.formula.tree import Scalar, Vector
from derive.problem.model import X
from derive.symbolic.line.crossings import Stretch, signs_on
from derive.symbolic.line.integrals import antiderivative, at_end, integral
from derive.symbolic.line.laws import Cell, Law, added, common_pieces
from derive.symbolic.line.terms import has_symbols, order, powers
from derive.symbolic.quality.roots import rising_zero

_INVERSES = {
    sympy.exp: logarithm,
    sympy.erfc: sympy.erfcinv,
    sympy.erf: lambda level: sympy.erfcinv(1 - level),
    sympy.atan: sympy.tan,
}
_SPECIAL = (sympy.erfc, sympy.erf, sympy.atan, sympy.uppergamma, sympy.lowergamma)


@dataclass(frozen=True)
class Monotone:
    """With a `centre`, about which both densities are symmetric, this is the right half with the left folded in."""

    low: Scalar
    high: Scalar
    densities: tuple[Scalar, Scalar]
    primitives: tuple[Scalar, Scalar]
    rises: bool
    centre: Scalar | None

    def mass(self, k: int, left: bool) -> Scalar:
        """A class's probability on one side of a cut at X."""
        primitive = self.primitives[k]
        return tidy(primitive - at_end(primitive, self.low) if left else at_end(primitive, self.high) - primitive)

    def errors(self) -> tuple[Scalar, Scalar]:
        """Each class's probability on the other's side of a cut at X."""
        return self.mass(0, left=self.rises), self.mass(1, left=not self.rises)

    def ratio(self) -> Scalar:
        return tidy(self.densities[0] / self.densities[1])

    def holds_zero(self, function: Scalar) -> bool:
        """Of a function of the cut that rises with the ratio."""
        least, most = (at_end(function, end) for end in (self.low, self.high)[:: 1 if self.rises else -1])
        return sign(tidy(least)) < 0 < sign(tidy(most))

    def cut(self, function: Scalar) -> Scalar:
        """The zero of a function of the cut that rises with the ratio, in closed form if it has one."""
        inner, level = _unwrapped(function)
        if (line := powers(inner)) and max(line) == 1:
            return tidy(expanded((level - line.get(0, 0)) / line[1]))
        if not inner.has(*_SPECIAL) or has_symbols(function):
            stretches = signs_on(inner - level, self.low, self.high)
            return next(each.low for each in stretches if each.sign != stretches[0].sign)

        def value(t: Scalar) -> Scalar:
            with ctx.workprec(2 * PRECISION):
                return from_ball(enclose(function if self.rises else -function, {X: enclose(self._point(t))}))

        return self._point(rising_zero(value, DIGITS - 3))

    def _point(self, t: Scalar) -> Scalar:
        """The whole line of t, laid over the support."""
        if self.low.is_infinite:
            return tidy(sympy.sinh(t) if self.high.is_infinite else self.high - sympy.exp(-t))
        return tidy(
            self.low + (sympy.exp(t) if self.high.is_infinite else (self.high - self.low) / (1 + sympy.exp(-t)))
        )


def _unwrapped(function: Scalar) -> tuple[Scalar, Scalar]:
    """function = 0 as inner = level, with as much undone as can be."""
    inner, level = function, sympy.S.Zero
    while True:
        added, inner = inner.as_independent(X, as_Add=True)
        factor, inner = inner.as_independent(X, as_Add=False)
        level = tidy((level - added) / factor)
        if type(inner) not in _INVERSES:
            return inner, level
        inner, level = inner.args[0], _INVERSES[type(inner)](level)


def ratio_slopes(densities: Vector, low: Scalar, high: Scalar) -> list[Stretch]:
    """Where the ratio of two smooth densities rises and falls."""
    first, second = densities
    slope = sympy.together(tidy(sympy.cancel(first.diff(X) / first) - sympy.cancel(second.diff(X) / second)))
    return signs_on(slope, low, high)


def monotone(laws: tuple[Law, ...]) -> Monotone | None:
    pieces = common_pieces(laws)
    if len(pieces) > 2 or any(0 in densities for _, _, densities in pieces):
        return None
    low, high, densities = pieces[-1]
    centre = _centre(laws, pieces)
    if centre is not None:
        low, densities = centre, tuple(2 * density for density in densities)
    elif len(pieces) > 1:
        return None
    directions = {each.sign for each in ratio_slopes(densities, low, high)}
    return _with_primitives(densities, low, high, directions == {1}, centre) if directions in ({1}, {-1}) else None


def _with_primitives(
    densities: Vector, low: Scalar, high: Scalar, rises: bool, centre: Scalar | None
) -> Monotone | None:
    first, second = densities
    one, two = antiderivative(first, low), antiderivative(second, low)
    if one is None or two is None or any(at_end(f, end).has(sympy.nan) for f in (one, two) for end in (low, high)):
        return None
    return Monotone(low, high, (first, second), (one, two), rises, centre)


class Run(NamedTuple):
    """A stretch on which the ratio is flat or goes one way, with its least and greatest value there."""

    least: Scalar
    most: Scalar
    cell: Cell
    line: Monotone | None = None


def _runs(laws: tuple[Law, ...]) -> Iterator[Run | None]:
    """None stands for one that has no closed form."""
    for cell in common_pieces(laws):
        if (flat := constant_ratio(*cell.densities)) is not None:
            yield Run(flat, flat, cell)
            continue
        for low, high, slope in ratio_slopes(cell.densities, cell.low, cell.high):
            line = _with_primitives(cell.densities, low, high, slope > 0, None)
            ends = [at_end(line.ratio(), end) for end in (low, high)[::slope]] if line and slope else [sympy.nan]
            unknown = sympy.Tuple(*ends).has(sympy.nan, sympy.zoo, sympy.AccumBounds)
            yield None if unknown else Run(abs(ends[0]), abs(ends[1]), Cell(low, high, cell.densities), line)


def lone_runs(laws: tuple[Law, ...]) -> Iterator[tuple[Monotone, Vector]]:
    """The stretches whose ratios occur nowhere else, each with both classes' errors for a cut at X within it."""
    found = list(_runs(laws))
    runs = [run for run in found if run]
    for run in runs if len(runs) == len(found) else ():
        below = [each.cell for each in runs if each is not run and order(each.most, run.least) <= 0]
        above = [each.cell for each in runs if each is not run and order(each.least, run.most) >= 0]
        if run.line and len(below) + len(above) == len(runs) - 1:
            beyond = [
                added([integral(cell.densities[k], cell.low, cell.high) for cell in cells])
                for k, cells in enumerate((below, above))
            ]
            yield run.line, tuple(tidy(a + b) for a, b in zip(beyond, run.line.errors(), strict=True))


def constant_ratio(first: Scalar, second: Scalar) -> Scalar | None:
    if second == 0:
        return sympy.oo
    ratio = tidy(first / second)
    ratio = tidy(sympy.cancel(ratio)) if ratio.has(X) and not ratio.has(sympy.exp) else ratio
    return None if ratio.has(X) else ratio


def _centre(laws: tuple[Law, ...], pieces: list[Cell]) -> Scalar | None:
    """The point about which both densities are symmetric, if there is one."""
    (low, middle, left), (_, high, right) = pieces[0], pieces[-1]
    if low.is_infinite != high.is_infinite:
        return None
    if not low.is_infinite:
        centre = (low + high) / 2
    else:
        centre = next((law.parameters[0] for law in laws if law.kind in ("normal", "cauchy")), sympy.S.Zero)
        centre = middle if len(pieces) > 1 else centre
    mirrored = all(
        sympy.expand(f.xreplace({X: centre - X}) - g.xreplace({X: centre + X})) == 0
        for f, g in zip(left, right, strict=True)
    )
    return centre if mirrored and (len(pieces) == 1 or middle == centre) else None
