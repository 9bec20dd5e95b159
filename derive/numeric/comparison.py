"""When a claimed number agrees with a recomputed one."""

from typing import Any, NamedTuple

import numpy as np

from derive.numeric import balls
from derive.numeric.balls import ONE, ZERO, Ball, Balls

TOLERANCE = 2e-9  # relative; twice what results promise


class Finding(NamedTuple):
    method: str
    difference: float  # relative for numbers; 0 or 1 for what is simply right or wrong
    ok: bool


def verdict(method: str, ok: Any) -> Finding:
    return Finding(method, 0.0 if ok else 1.0, bool(ok))


def compare(method: str, claimed: Any, expected: Any, slack: Ball | float = ZERO) -> Finding:
    """Entry by entry, allowing for the radii of both, the tolerance and an absolute slack."""
    claimed, expected = np.asarray(claimed, dtype=object), np.asarray(expected, dtype=object)
    if claimed.shape != expected.shape:
        return verdict(method, False)
    worst, ok = 0.0, True
    for theirs, ours in zip(claimed.flat, expected.flat, strict=True):
        gap = abs(theirs - ours)
        if not gap.is_finite():
            if not (balls.is_infinite(theirs) and balls.is_infinite(ours) and theirs * ours > 0):
                return verdict(method, False)
        elif balls.sign(ours) or (gap > ZERO and not _is_residue(theirs, claimed)):
            size = max(theirs.abs_upper(), ours.abs_upper())
            worst = max(worst, float(gap.mid() / size))
            ok = ok and not gap > size * TOLERANCE + slack
    return Finding(method, worst, ok)


def _is_residue(entry: Ball, claimed: Balls) -> bool:
    """Whether an inexact entry is what rounding leaves of zero."""
    largest = max(ONE, *(abs(x).mid() for x in claimed.flat if x.is_finite()))
    return bool(entry.rel_accuracy_bits() < 200 and abs(entry) < largest * 1e-30)
