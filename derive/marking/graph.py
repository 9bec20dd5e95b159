"""Refolds the derivation graph as a student may have gone through it: with own values, rounding or a mistake."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import BeyondLimits, InputError
from derive.formula.algebra import entrywise
from derive.formula.decimals import Undefined, inexact, to_decimal
from derive.formula.evaluate import evaluate
from derive.formula.step import Step, inputs
from derive.formula.tidy import unprinted
from derive.formula.tree import Formula, Scalar, Value
from derive.marking.effort import spend
from derive.marking.ledger import Ledger, Own
from derive.marking.names import Names

Takes = Callable[[Own], bool]  # which of the student's values are put in

_SYMBOLIC_EFFORT = 20  # how much more a node costs with symbols in it
_NO_VALUE = object()


class Rounding(NamedTuple):
    """To this many significant digits, or to a power of ten if that keeps more."""

    digits: int
    place: int | None = None

    def of(self, value: Value) -> Value:
        return entrywise(self._of_scalar, value)

    def _of_scalar(self, entry: Scalar) -> Scalar:
        if not (isinstance(entry, sympy.Expr) and entry.is_number) or entry.is_Integer or entry.is_infinite:
            return entry
        size = to_decimal(entry, 20).adjusted()
        if abs(size) > limits.NUMBER_DIGITS:
            return entry
        digits = self.digits if self.place is None else max(self.digits, size - self.place + 1)
        return sympy.Rational(*to_decimal(entry, digits).as_integer_ratio())


@dataclass(frozen=True)
class Way:
    """One way through the graph."""

    takes: Takes
    formulas: Mapping[Step, Formula] = field(default_factory=dict)  # in place of the solution's
    kept: frozenset[Step] = frozenset()  # at their true values, whatever changes beneath them
    unrounded: bool = False  # the student's errors are put in as they were before rounding
    rounded: frozenset[Step] = frozenset()
    rounding: Rounding | None = None


class Consequence(NamedTuple):
    value: Value
    sources: tuple[Own, ...]


class Graph:
    """One part's steps with their routes and mistakes, and every fold that has been made of them."""

    def __init__(self, names: Names, ledger: Ledger) -> None:
        self.names, self.derivation, self.ledger = names, names.derivation, ledger
        self.routes, self.mistakes = cache(self.derivation.routes), cache(self.derivation.mistakes)
        self.gave_up = False  # some way could not be followed, so a line may follow after all
        self._inputs: dict[int, tuple[Formula, tuple[Step, ...]]] = {}
        self._folds: dict[tuple[object, ...], tuple[object, Value]] = {}
        self._ancestors: dict[Step, dict[Step, None]] = {}

    def inputs(self, formula: Formula) -> tuple[Step, ...]:
        if id(formula) not in self._inputs:
            self._inputs[id(formula)] = formula, inputs(formula)
        return self._inputs[id(formula)][1]

    def ancestors(self, step: Step) -> dict[Step, None]:
        """The steps that this one rests on, the nearest first."""
        if step not in self._ancestors:
            direct = dict.fromkeys(self.inputs(step.formula))
            self._ancestors[step] = direct | {each: None for near in direct for each in self.ancestors(near)}
        return self._ancestors[step]

    def quantity(self, step: Step) -> str | None:
        """Also of a step that is outside the vocabulary."""
        key = step.key or self.derivation.key_of(step)
        return key.quantity if key else None

    def walk(self, goal: Step, way: Way) -> dict[Step, Own | None]:
        """The steps on a way, the nearest first, each with the own value at which the way ends there."""
        found: dict[Step, Own | None] = {}
        queue = deque([goal])
        while queue:
            if (step := queue.popleft()) not in found and step not in way.kept:
                found[step] = self._own(step, goal, way)
                if not found[step]:
                    queue.extend(self.inputs(way.formulas.get(step, step.formula)))
        spend(len(found) // 4)
        return found

    def follow(self, goal: Step, way: Way) -> Consequence | None:
        """The goal's value along one way, or None if it has none there."""
        values: dict[Step, Value] = {step: step.value for step in way.kept}
        sources: list[Own] = []

        def value_of(step: Step) -> Value:
            if step not in values:
                values[step] = step.value  # a mistake or a route may lead back to its own step
                if own := self._own(step, goal, way):
                    sources.append(own)
                    values[step] = own.unrounded if way.unrounded and own.unrounded is not None else own.value
                else:
                    values[step] = refolded(step)
            return values[step]

        def refolded(step: Step) -> Value:
            formula = way.formulas.get(step, step.formula)
            found = self._fold(step, formula, [value_of(each) for each in self.inputs(formula)])
            if step in way.rounded and way.rounding and found is not _NO_VALUE:
                return self._remembered((id(found), way.rounding), found, partial(way.rounding.of, found))
            return found

        value = value_of(goal)
        spend(len(values) // 4)
        if value is _NO_VALUE or _mixes_discriminants(goal, values, sources):
            return None
        return Consequence(value, tuple(sources))

    def _own(self, step: Step, goal: Step, way: Way) -> Own | None:
        return None if step is goal or step in way.formulas else next(filter(way.takes, self.ledger.of(step)), None)

    def _fold(self, step: Step, formula: Formula, operands: list[Value]) -> Value:
        key = (step, id(formula), *map(id, operands))
        return self._remembered(key, operands, partial(self._value, step, formula, operands))

    def _value(self, step: Step, formula: Formula, operands: list[Value]) -> Value:
        given = dict(zip(self.inputs(formula), operands, strict=True))
        if any(value is _NO_VALUE for value in operands):
            return _NO_VALUE
        if formula is step.formula and all(value is each.value for each, value in given.items()):
            return step.value
        has_symbols = bool(self.derivation.givens.symbols)
        spend(formula, _SYMBOLIC_EFFORT if has_symbols else 1)
        try:
            with unprinted():
                value = evaluate(formula, steps=given.__getitem__)
            if value == step.value:
                return step.value
            # Only decimals are compared, and closed forms of made-up numbers grow with every step.
            return value if has_symbols else entrywise(_in_decimals, value)
        except Exception as failure:
            # A rule may meet values that no problem gives it, and that is not the student's fault.
            self.gave_up |= isinstance(failure, BeyondLimits) or not isinstance(failure, Undefined | InputError)
            return _NO_VALUE

    def _remembered(self, key: tuple[object, ...], alive: object, compute: Callable[[], Value]) -> Value:
        """The key holds identities, so their objects are kept alive."""
        if key not in self._folds:
            self._folds[key] = alive, compute()
        return self._folds[key][1]


def is_discriminant(step: Step) -> bool:
    return step.key is not None and step.key.quantity == "discriminant"


def _in_decimals(entry: Value) -> Value:
    return inexact(entry) if isinstance(entry, sympy.Expr) and entry.is_number and not entry.is_Rational else entry


def _mixes_discriminants(goal: Step, values: Mapping[Step, Value], sources: list[Own]) -> bool:
    """The student's discriminants may have other shared terms than the solution's, so it is all or none."""
    read = sum(step is not goal and is_discriminant(step) for step in values)
    return 0 < sum(is_discriminant(own.step) for own in sources) < read
