"""A limit on the time spent on symbols, whose algebra has no useful bound in the size of a problem."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from derive.errors import BeyondLimits

_deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """CPU time is counted, so that a busy machine refuses nothing more than an idle one."""
    token = _deadline.set(time.process_time() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def keep_to_deadline() -> None:
    if time.process_time() > _deadline.get():
        mend = "Narrow the symbols with `assume`, or put numbers in for some with `set`."
        raise BeyondLimits("With these symbols the formulas grow too large to work out.", mend)
