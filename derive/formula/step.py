"""A step: one named value of a derivation, with the formula that gives it and the words that explain it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypeAlias

from derive.formula.tree import Formula, Value
from derive.messages import Message


class Key(NamedTuple):
    """The name of a quantity, with the classes or decisions that it is of."""

    quantity: str
    of: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.quantity}({','.join(self.of)})" if self.of else self.quantity


class Calculation(Enum):
    """Stands, in a step's working, for: symbol = formula = formula with values = result."""

    LINE = "line"


LINE = Calculation.LINE


@dataclass(frozen=True, slots=True)
class Tabulation:
    """A table in a step's working. A cell is anything that a message takes as an argument."""

    header: tuple[object, ...]
    rows: tuple[tuple[object, ...], ...]


# A message is a sentence. A step is a side calculation, printed in full. Any other formula is
# displayed with symbols, except where it is `Filled`.
Remark: TypeAlias = Message | Formula | Calculation | Tabulation


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step(Formula):
    """A node of the derivation graph, and a leaf in the formulas of later steps.

    Steps compare by identity: two parts that compute the same thing from the same inputs share one.
    """

    key: Key | None  # None for a line of working that has no name and is not reported
    symbol: str  # LaTeX
    formula: Formula
    value: Value
    working: tuple[Remark, ...]  # what the solution prints; empty for a given
    answer: Message | None = None  # the result in the story's words, where "symbol = value" will not do
    bound: float | None = None  # the absolute error, where a relative 1e-9 is out of reach
    needs: tuple[Step, ...] = ()  # to be shown first, though the formula does not read them

    reads: tuple[Step, ...] = field(init=False)  # the inputs of its formula

    def __post_init__(self) -> None:
        object.__setattr__(self, "reads", inputs(self.formula))

    def __repr__(self) -> str:
        return f"Step({self.key or self.symbol}: {self.value})"


def inputs(formula: Formula) -> tuple[Step, ...]:
    """The steps that a formula reads directly, in the order written."""
    found: dict[Step, None] = {}

    def visit(node: Formula) -> None:
        if type(node) is Step:
            found[node] = None
        else:
            for child in node.children():
                visit(child)

    visit(formula)
    return tuple(found)
