"""Plane geometry on complex numbers."""

import cmath
import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.complex128]
Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

TOLERANCE = 0.12  # points; a printer shows nothing finer


def corners(line: Points, fixed: Mask | None = None) -> Mask:
    """The points that a line needs, by Douglas and Peucker's algorithm, splitting all chords of a level at once."""
    kept = np.zeros(len(line), dtype=bool) if fixed is None else fixed.copy()
    kept[0] = kept[-1] = True
    while len(line) > 2:
        ends = kept.nonzero()[0]
        index = kept[:-1].cumsum() - 1
        starts = line[ends]
        chords = starts[1:] - starts[:-1] + 1e-9
        # In units of its chord, a point's nearest neighbour on the chord is between 0 and 1.
        along = (line[:-1] - starts[index]) / chords[index]
        off = abs(along - np.minimum(np.maximum(along.real, 0), 1)) * abs(chords)[index]
        split = off == np.maximum(np.maximum.reduceat(off, ends[:-1]), TOLERANCE)[index]
        if not split.any():
            break
        kept[:-1] |= split
    return kept


def runs(line: Points, wanted: Mask) -> list[Points]:
    """The stretches of a line whose segments are all wanted."""
    edges = np.diff(np.concatenate([[False], wanted, [False]])).nonzero()[0].tolist()
    return [line[start : stop + 1] for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def hatching(rings: Sequence[Points], degrees: float, gap: float = 3.0) -> tuple[Points, ...]:
    """Parallel strokes across the inside of the rings."""
    turn = cmath.rect(1, math.radians(degrees))
    starts = np.concatenate(rings) / turn
    stops = np.concatenate([np.roll(ring, -1) for ring in rings]) / turn
    levels = np.arange(math.ceil(starts.imag.min() / gap), starts.imag.max() / gap)[:, None] * gap
    row, edge = ((starts.imag > levels) != (stops.imag > levels)).nonzero()
    start, stop, level = starts[edge], stops[edge], levels[row, 0]
    along = start.real + (stop - start).real * (level - start.imag) / (stop - start).imag
    return tuple(((along + 1j * level)[np.lexsort((along, row))] * turn).reshape(-1, 2))


def principal_axes(covariance: Floats, across: float, up: float) -> tuple[float, float, float]:
    """The half axes of a covariance's unit ellipse and the first one's angle, after stretching the plane."""
    (a, b), (_, c) = covariance.tolist()
    a, b, c = a * across * across, b * across * up, c * up * up
    middle, excess = (a + c) / 2, math.hypot((a - c) / 2, b)
    return math.sqrt(middle + excess), math.sqrt(max(middle - excess, 0)), math.atan2(2 * b, a - c) / 2


def box(left: float, right: float, bottom: float, top: float) -> Points:
    return np.array([complex(left, bottom), complex(right, bottom), complex(right, top), complex(left, top)])


def segments(ends: Sequence[tuple[complex, complex]]) -> tuple[Points, ...]:
    return tuple(np.array(ends, dtype=complex))
