"""Regions and boundaries as sets of points, compared along lines that cross them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import sympy
from flint import arb

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.tree import Scalar, Value
from derive.marking.space import Point, Probe, Setting, Space, truth, value_at
from derive.marking.typed import Estimate

_BESIDE = 1e-8  # a relative step that is larger than the error of a root and smaller than any rounding


class Region(NamedTuple):
    value: Value  # a condition
    edges: Sequence[Estimate] = ()  # left side minus right side, of each inequality in it


class Witness(NamedTuple):
    """A point at which two regions differ."""

    place: tuple[float | Scalar, ...]
    setting: Setting
    is_inside: bool  # of the typed region


def difference(typed: Region, expected: Value, space: Space) -> Witness | None:
    """A point of the support that is in one region and not in the other, beyond what rounding explains."""
    if typed.value == expected:
        return None
    for setting in space.settings:
        for place in _telling_places(typed.value, expected, space, setting):
            point = space.point(setting, place)
            if _differs(typed, expected, space, point):
                return Witness(place, setting, truth(typed.value, point))
    return None


def plainest(witness: Witness, typed: Region, expected: Value, space: Space) -> Witness:
    """A witness nearby with as few digits as will do, and not on the edge of either region."""
    edges = _edges(typed.value) + _edges(expected)
    for places in range(0 if not space.layout.atoms else 9, 9):
        place = tuple(round(float(each), places) for each in witness.place)
        point = space.point(witness.setting, place)
        if _differs(typed, expected, space, point) and not any(value_at(e, point).contains(0) for e in edges):
            return Witness(place, witness.setting, truth(typed.value, point))
    return witness


def same_zeros(typed: Estimate, expected: Scalar, space: Space) -> bool:
    """Whether two functions vanish at the same points of the support. It takes some zeros to tell."""
    crossed = len(space.variables) == 1
    for setting in space.settings:
        if all(value_at(typed.value, point).contains(0) for point in space.samples(setting)):
            return False
        for probe in space.probes():
            mine, true = (_zeros(each, space, setting, probe) for each in (typed.value, expected))
            if len(mine) != len(true):
                return False
            for own, t in zip(mine, true, strict=True):
                points = [space.point(setting, probe.at(each)) for each in (t, (own + t) / 2)]
                if not _same(own, t) and not all(_may_vanish(typed, point) for point in points):
                    return False
            crossed = crossed or bool(true)
    return crossed


def _zeros(function: Scalar, space: Space, setting: Setting, probe: Probe) -> list[float]:
    roots = _distinct(space.roots(function, setting, probe))
    return [
        t
        for t in roots
        if all(truth(space.layout.support, space.point(setting, probe.at(near))) for near in _beside(t))
    ]


def _beside(t: float) -> tuple[float, float]:
    step = 2 * _BESIDE * max(abs(t), 1e-4)
    return t - step, t + step


def _same(first: float, second: float) -> bool:
    return abs(first - second) <= _BESIDE * max(abs(first), abs(second), 1e-4)


def _distinct(roots: Sequence[float]) -> list[float]:
    ordered = sorted(roots)
    return ordered[:1] + [later for earlier, later in pairwise(ordered) if not _same(earlier, later)]


def _may_vanish(typed: Estimate, point: Point) -> bool:
    centre = value_at(typed.value, point)
    moves = ([abs(value_at(end, point) - centre) for end in ends] for ends in typed.extremes)
    slack = sum((max(each, key=arb.mid) for each in moves), arb(0))
    return bool(abs(centre) <= slack * 1.001)


def _edges(condition: Value) -> list[Scalar]:
    """The functions whose signs decide a condition."""
    return sorted((each.lhs - each.rhs for each in condition.atoms(sympy.Rel)), key=sympy.default_sort_key)


def _telling_places(
    typed: Value, expected: Value, space: Space, setting: Setting
) -> Iterator[tuple[float | Scalar, ...]]:
    if space.layout.atoms:
        yield from ((atom,) for atom in space.layout.atoms)
        return
    edges = _edges(typed) + _edges(space.layout.support)
    if len(edges) > 2 * limits.LINE_LINKS:
        raise BeyondLimits("The region has too many edges.")
    true_edges = _edges(expected)
    for probe in space.probes([centre for edge in edges + true_edges if (centre := space.centre(edge, setting))]):
        true = [t for edge in true_edges for t in space.roots(edge, setting, probe)]
        roots = _distinct(true + [t for edge in edges for t in space.roots(edge, setting, probe)]) or [0.0]
        reach = max(1.0, abs(roots[0]) / 100, abs(roots[-1]) / 100)
        yield from (probe.at((low + high) / 2) for low, high in pairwise(roots))
        yield from (probe.at(t) for t in (roots[-1] + reach, roots[0] - reach))
        # A rounded edge must come right up to the true one.
        yield from (probe.at(near) for t in true for near in _beside(t))


def _differs(typed: Region, expected: Value, space: Space, point: Point) -> bool:
    wanted = truth(expected, point)
    if truth(typed.value, point) == wanted or not truth(space.layout.support, point):
        return False
    return not any(_may_vanish(edge, point) for edge in typed.edges if edge.extremes)
