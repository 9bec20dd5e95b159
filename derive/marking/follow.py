"""Refolds the derivation graph as a student may have gone through it: with own values, rounding or a mistake."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import BeyondLimits, InputError
from derive.formula.algebra import entrywise, scalars
from derive.formula.decimals import Undefined, to_decimal
from derive.formula.evaluate import evaluate
from derive.formula.spell import terminating
from derive.formula.step import Step, inputs
from derive.formula.tree import Formula, Scalar, Value
from derive.marking.effort import spend
from derive.marking.ledger import Ledger, Own
from derive.marking.names import Names

_DETOURS = 3  # other routes than the solution's, one after another
_NO_VALUE = object()


class Rounding(NamedTuple):
    """To this many significant digits, or to a power of ten if that keeps `digits` of them."""

    digits: int
    place: int | None = None

    def __call__(self, value: Value) -> Value:
        return entrywise(self._scalar, value)

    def _scalar(self, entry: Scalar) -> Scalar:
        if not (isinstance(entry, sympy.Expr) and entry.is_number and entry.is_finite) or entry.is_Integer:
            return entry
        size = to_decimal(entry, 20).adjusted()
        if abs(size) > limits.NUMBER_DIGITS:
            return entry
        digits = self.digits if self.place is None else max(self.digits, size - self.place + 1)
        return sympy.Rational(*to_decimal(entry, digits).as_integer_ratio())


@dataclass(frozen=True)
class Way:
    """One way through the graph."""

    takes: Callable[[Own], bool]  # which of the student's values are put in
    formulas: Mapping[Step, Formula] = field(default_factory=dict)  # in place of the solution's
    rounded: frozenset[Step] = frozenset()
    rounding: Rounding | None = None


class Consequence(NamedTuple):
    value: Value
    sources: tuple[Own, ...]


class Graph:
    """One part's steps with their routes and mistakes, and every fold that has been made of them."""

    def __init__(self, names: Names, ledger: Ledger) -> None:
        self.names, self.derivation, self.ledger = names, names.derivation, ledger
        self.gave_up = False  # some way could not be followed, so a line may follow after all
        self._inputs: dict[int, tuple[Formula, tuple[Step, ...]]] = {}
        self._folds: dict[tuple[object, ...], tuple[object, Value]] = {}
        self._routes: dict[Step, tuple[Formula, ...]] = {}
        self._mistakes: dict[Step, tuple[tuple[str, Formula], ...]] = {}
        self._ancestors: dict[Step, dict[Step, None]] = {}

    def inputs(self, formula: Formula) -> tuple[Step, ...]:
        if id(formula) not in self._inputs:
            self._inputs[id(formula)] = formula, inputs(formula)
        return self._inputs[id(formula)][1]

    def ancestors(self, step: Step) -> dict[Step, None]:
        if step not in self._ancestors:
            self._ancestors[step] = self.beneath(step.formula)
        return self._ancestors[step]

    def beneath(self, formula: Formula) -> dict[Step, None]:
        """The steps that a formula rests on, the nearest first."""
        direct = dict.fromkeys(self.inputs(formula))
        return direct | {each: None for step in direct for each in self.ancestors(step)}

    def routes(self, step: Step) -> tuple[Formula, ...]:
        if step not in self._routes:
            self._routes[step] = self.derivation.routes(step)
        return self._routes[step]

    def mistakes(self, step: Step) -> tuple[tuple[str, Formula], ...]:
        if step not in self._mistakes:
            self._mistakes[step] = self.derivation.mistakes(step)
        return self._mistakes[step]

    # Folding

    def follow(self, goal: Step, way: Way) -> Consequence | None:
        """The goal's value along one way, or None if it has none there."""
        values: dict[Step, Value] = {}
        sources: list[Own] = []

        def value_of(step: Step) -> Value:
            if step in values:
                return values[step]
            if (
                step is not goal
                and step not in way.formulas
                and (own := next(filter(way.takes, self.ledger.of(step)), None))
            ):
                sources.append(own)
                values[step] = own.value
                return own.value
            values[step] = step.value  # a mistake or a route may lead back to its own step
            formula = way.formulas.get(step, step.formula)
            operands = [value_of(each) for each in self.inputs(formula)]
            found = _NO_VALUE if any(each is _NO_VALUE for each in operands) else self._fold(step, formula, operands)
            if step in way.rounded and way.rounding and found is not _NO_VALUE:
                found = self._remembered((id(found), way.rounding), found, partial(way.rounding, found))
            values[step] = found
            return found

        value = value_of(goal)
        if value is _NO_VALUE or _mixes_discriminants(goal, values, sources):
            return None
        return Consequence(value, tuple(sources))

    def _fold(self, step: Step, formula: Formula, operands: list[Value]) -> Value:
        steps = self.inputs(formula)
        if formula is step.formula and all(value is each.value for each, value in zip(steps, operands, strict=True)):
            return step.value

        def fold() -> Value:
            spend(formula)
            try:
                value = evaluate(formula, steps=dict(zip(steps, operands, strict=True)).__getitem__)
                return self.derivation.settle(step, value) if _has_symbols(value) else value
            except BeyondLimits:
                self.gave_up = True
            except (Undefined, InputError):
                pass
            except Exception:  # a rule met values that no problem gives it, which is not the student's fault
                self.gave_up = True
            return _NO_VALUE

        return self._remembered((id(formula), *map(id, operands)), operands, fold)

    def _remembered(self, key: tuple[object, ...], kept: object, compute: Callable[[], Value]) -> Value:
        """The key holds identities, so their objects are `kept` alive."""
        if key not in self._folds:
            self._folds[key] = kept, compute()
        return self._folds[key][1]

    # The student's own values

    def consequences(self, goal: Step, takes: Callable[[Own], bool]) -> Iterator[tuple[Way, Consequence]]:
        """What follows from each mix of the true values and these own ones, the fullest mixes first."""
        if not self.ledger:
            return
        queue: deque[tuple[Mapping[Step, Formula], frozenset[Own]]] = deque()
        seen: set[tuple[int, frozenset[Own]]] = set()
        detours, kept = self._detours(goal, takes), []
        while len(seen) < limits.LINE_MIXES:
            if (formulas := next(detours, None)) is not None:
                kept.append(formulas)
                queue.appendleft((formulas, frozenset()))
            if not queue:
                return
            formulas, dropped = queue.popleft()
            way = Way(lambda own, dropped=dropped: takes(own) and own not in dropped, formulas)  # type: ignore[misc]
            used = frozenset(self._reached(goal, way))
            if used and (id(formulas), used) not in seen:
                seen.add((id(formulas), used))
                queue.extend((formulas, dropped | {own}) for own in sorted(used, key=lambda own: own.line))
                if found := self.follow(goal, way):
                    yield way, found
        self.gave_up = True

    def _reached(self, goal: Step, way: Way) -> list[Own]:
        return [own for own in self._walk(goal, way).values() if own]

    def _walk(self, goal: Step, way: Way) -> dict[Step, Own | None]:
        """The steps on a way, each with the own value at which the way ends there, if it does."""
        found: dict[Step, Own | None] = {}
        stack = [goal]
        while stack:
            if (step := stack.pop()) not in found:
                is_open = step is not goal and step not in way.formulas
                found[step] = next(filter(way.takes, self.ledger.of(step)), None) if is_open else None
                if not found[step]:
                    stack.extend(self.inputs(way.formulas.get(step, step.formula)))
        spend(len(found) // 4)
        return found

    def _detours(self, goal: Step, takes: Callable[[Own], bool]) -> Iterator[Mapping[Step, Formula]]:
        """The solution's own route, then each other that makes a different use of the student's values."""
        yield {}
        main = self._walk(goal, Way(takes))
        level: list[tuple[dict[Step, Formula], dict[Step, Own | None]]] = [({}, main)]
        visited: set[Step] = set()
        together: dict[Step, Formula] = {}
        for _ in range(_DETOURS):
            deeper = []
            for formulas, walked in level:
                for step in [step for step, own in walked.items() if not own and step not in visited]:
                    visited.add(step)
                    # A discriminant's routes lead to other forms of it, which cannot stand in for it.
                    for route in () if step is not goal and _is_discriminant(step) else self.routes(step):
                        changed = {**formulas, step: route}
                        deeper.append((changed, self._walk(goal, Way(takes, changed))))
                        if reached := self._reached(
                            step, Way(lambda own: takes(own) and own.step is not goal, changed)
                        ):
                            yield changed
                            if not formulas and step is not goal and any(own.step not in main for own in reached):
                                together.setdefault(step, route)
            level = deeper
        if len(together) > 1:
            yield together

    # Rounding and mistakes

    def roundings(self, goal: Step, way: Way, roundings: list[Rounding]) -> Iterator[Consequence]:
        """With the left-out steps rounded: all of them, the goal's inputs, or those of one earlier quantity."""
        left_out = [step for step, own in self._walk(goal, way).items() if not own and step is not goal]
        steps = [step for step in left_out if step.working or not _is_short(step.value)]
        direct = frozenset(self.inputs(way.formulas.get(goal, goal.formula))).intersection(steps)
        by_quantity = defaultdict(set)
        for step in steps:
            if step not in direct and step.key:
                by_quantity[step.key.quantity].add(step)
        for rounded in dict.fromkeys([frozenset(steps), direct, *map(frozenset, by_quantity.values())]):
            for rounding in roundings if rounded else ():
                if found := self.follow(goal, replace(way, rounded=rounded, rounding=rounding)):
                    yield found

    def spoilt(self, goal: Step, way: Way) -> Iterator[tuple[str, Way]]:
        """The way with each known mistake in it: at one step, for all classes at once, and wherever it fits."""
        places: dict[str, list[tuple[Step, int, Formula]]] = defaultdict(list)
        for step, own in self._walk(goal, way).items():
            variants: dict[str, int] = defaultdict(int)
            for id, formula in () if own or (step in way.formulas and step is not goal) else self.mistakes(step):
                places[id].append((step, variants[id], formula))
                variants[id] += 1
        for id, found in places.items():
            alike: dict[object, dict[Step, Formula]] = defaultdict(dict)
            for step, variant, formula in found:
                key = self.derivation.key_of(step)
                alike[key and key.quantity, variant][step] = formula
            everywhere = {step: formula for step, variant, formula in found if variant == 0}
            groups = [group for group in [*alike.values(), everywhere] if len(group) > 1]
            for swaps in [*({step: formula} for step, _, formula in found), *groups]:
                yield id, replace(way, formulas={**way.formulas, **swaps})


def _has_symbols(value: Value) -> bool:
    return any(isinstance(entry, sympy.Expr) and entry.free_symbols for entry in scalars(value))


def _is_short(value: Value) -> bool:
    """Nobody rounds a given such as 0.125."""
    return all(not isinstance(entry, sympy.Expr) or terminating(entry) is not None for entry in scalars(value))


def _is_discriminant(step: Step) -> bool:
    return step.key is not None and step.key.quantity == "discriminant"


def _mixes_discriminants(goal: Step, values: Mapping[Step, Value], sources: list[Own]) -> bool:
    """The student's discriminants may have other shared terms than the solution's, so it is all or none."""
    read = [step for step in values if step is not goal and _is_discriminant(step)]
    own = [each for each in sources if _is_discriminant(each.step)]
    return 0 < len(own) < len(read)
