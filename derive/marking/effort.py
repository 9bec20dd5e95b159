"""A count of the work spent on one file, so that no file takes for ever. Unlike a clock, it repeats."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.tree import Formula, walk

_left: ContextVar[float] = ContextVar("effort_left", default=float("inf"))


@contextmanager
def counting_effort() -> Iterator[None]:
    token = _left.set(limits.WORK_EFFORT)
    try:
        yield
    finally:
        _left.reset(token)


def spend(work: Formula | int, weight: int = 1) -> None:
    _left.set(_left.get() - weight * (work if isinstance(work, int) else sum(1 for _ in walk(work))))
    if _left.get() < 0:
        raise BeyondLimits("The work needs too much calculation.")
