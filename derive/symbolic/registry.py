"""How a topic declares its steps, the other ways to reach them, and the mistakes that spoil them.

    @quantity("posterior")
    def posterior(d: Derivation, k: str) -> Draft: ...

    @mistake("not-normalised", of="posterior")
    def _(d: Derivation, k: str) -> Iterator[Formula]: ...

A name outside the vocabulary makes a step that is printed and shared like any other, but not reported.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from derive.formula.step import Remark, Step
from derive.formula.tree import Formula
from derive.messages import Message

if TYPE_CHECKING:
    from derive.symbolic.derivation import Derivation


class Draft(NamedTuple):
    """A step before it has a value. The fields are those of `Step`."""

    symbol: str
    formula: Formula
    working: tuple[Remark, ...] = ()
    answer: Message | None = None
    bound: float | None = None
    needs: tuple[Step, ...] = ()


Builder = TypeVar("Builder", bound=Callable[..., Draft])
Formulas = TypeVar("Formulas", bound=Callable[..., Iterator[Formula]])
# It takes the derivation and the quantity's classes or decisions.
Condition = Callable[..., bool]


class Way(NamedTuple):
    applies: Condition | None
    build: Callable[..., Draft]


WAYS: dict[str, list[Way]] = defaultdict(list)
ROUTES: dict[str, list[Callable[..., Iterator[Formula]]]] = defaultdict(list)
MISTAKES: dict[str, list[tuple[str, Callable[..., Iterator[Formula]]]]] = defaultdict(list)


def quantity(name: str, when: Condition | None = None) -> Callable[[Builder], Builder]:
    """Declare how a quantity is derived. Conditions must exclude each other; without one, it is the default."""

    def register(build: Builder) -> Builder:
        WAYS[name].insert(0 if when else len(WAYS[name]), Way(when, build))
        return build

    return register


def route(of: str) -> Callable[[Formulas], Formulas]:
    """Declare other right formulas for a quantity, which a student's follow-through may take."""

    def register(formulas: Formulas) -> Formulas:
        ROUTES[of].append(formulas)
        return formulas

    return register


def mistake(id: str, of: str) -> Callable[[Formulas], Formulas]:
    """Declare the formulas that a misconception puts in a quantity's place, the commonest first."""

    def register(formulas: Formulas) -> Formulas:
        MISTAKES[of].append((id, formulas))
        return formulas

    return register


def under(*criteria: str) -> Condition:
    """The condition that the best rule under one of these criteria is wanted."""

    def applies(d: Derivation, *_: str) -> bool:
        return d.criterion in criteria

    return applies
