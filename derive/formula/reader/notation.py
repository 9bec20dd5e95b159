"""The choices on which a reading depends."""

from collections.abc import Callable
from typing import NamedTuple

from derive.formula.tree import Name


class Notation(NamedTuple):
    """The defaults are those of problem files."""

    names: frozenset[str] = frozenset()  # declared symbols: never a constant, a function or a quantity
    # Handwriting: tells which other names mean something. Letters that do not are a product, as in `2px`.
    knows: Callable[[Name], bool] | None = None
    decimal_comma: bool = False  # 0,5 is one number
    spaced_entries: bool = False  # [1 -1] has two entries
    variable: str | None = None  # intervals and sets are conditions on this name
