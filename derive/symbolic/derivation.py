"""The derivation of one part: a graph of steps, each built when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from derive.errors import BeyondLimits, InputError
from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.signs import Undecided, assuming
from derive.formula.step import Key, Step
from derive.formula.tidy import tidy
from derive.formula.tree import Const, Formula, Value
from derive.problem.model import Givens, Independent, Model, Normal, Numbers, Samples
from derive.problem.notation import Notation
from derive.problem.vocabulary import VOCABULARY, Kind
from derive.symbolic import registry
from derive.symbolic.order import in_teaching_order
from derive.symbolic.registry import Draft

_UNREACHABLE = (InputError, Undefined, Undecided)


class Derivation:
    """`earlier` are the derivations of the parts before, whose steps this one shares where it can."""

    def __init__(
        self,
        givens: Givens,
        ask: Sequence[Key] = (),
        earlier: Sequence[Derivation] = (),
        shares_with: Derivation | None = None,
    ) -> None:
        self.givens, self.ask, self.earlier = givens, tuple(ask), tuple(earlier)
        self.notation = Notation(givens)
        self.names = givens.names
        self.variables = givens.variables
        self.dimension = len(self.variables)
        # A rule to be judged takes the place of any criterion.
        self.criterion = "given" if givens.rule else givens.criterion
        self.choices = givens.choices
        self._steps: dict[Key, Step] = {}
        self._keys: dict[Step, Key] = {}
        self._undecided: dict[Key, Value] = {}
        self._wider: Derivation | None = None
        self._mistaken: dict[str, dict[Step, Value]] = {}
        sibling = shares_with or next(iter(earlier), None)
        self._made: dict[tuple[Key | None, str], list[Step]] = sibling._made if sibling else {}

    # What the givens are like

    def model(self, k: str) -> Model:
        return self.givens.classes[self.names.index(k)].model

    def is_normal(self, k: str) -> bool:
        """Whether a class is normal on the features in use."""
        match self.model(k):
            case Samples(columns):
                return all(isinstance(columns[i], Numbers) for i in self.givens.using)
            case Independent(features):
                return all(isinstance(features[i], Normal) for i in self.givens.using)
        return isinstance(self.model(k), Normal)

    @cached_property
    def all_normal(self) -> bool:
        return bool(self.names) and all(map(self.is_normal, self.names))

    @property
    def observed(self) -> bool:
        """Whether likelihoods are numbers, and not functions of the features."""
        return self.givens.observe is not None or not self.givens.features

    def asks(self, *quantities: str) -> bool:
        return any(key.quantity in quantities for key in self.ask)

    def other(self, k: str) -> str:
        """The other of two classes."""
        return self.names[1 - self.names.index(k)]

    def refusal(self, cause: str, mend: str, key: str = "ask") -> InputError:
        return InputError(cause, mend, self.givens.place(key))

    # Steps

    def get(self, quantity: str, *of: str) -> Step:
        return self.step(Key(quantity, of))

    def step(self, key: Key) -> Step:
        """Any quantity, asked or not. Raises InputError if the givens do not determine it."""
        if key.of == self.choices and len(key.of) == 2 and key.quantity in ("boundary", "shape"):
            key = Key(key.quantity)
        if (found := self._steps.get(key)) is None:
            if key in self._undecided:
                raise Undecided(self._undecided[key])
            found = self._steps[key] = self._inherited(key) or self._build(key)
            self._keys[found] = key
        return found

    def narrowed(self, givens: Givens) -> Derivation:
        """The derivation of one case. With the same symbols, it keeps each step that holds in all cases."""
        case = Derivation(givens, self.ask, self.earlier, shares_with=self)
        case._wider = self if givens.symbols == self.givens.symbols else None
        return case

    def _inherited(self, key: Key) -> Step | None:
        if self._wider is None:
            return None
        try:
            found = self._wider.step(key)
        except Undecided:
            return None
        self._steps |= self._wider._steps
        self._keys |= self._wider._keys
        return found

    def _build(self, key: Key) -> Step:
        try:
            with assuming(self.givens.assume):
                for applies, build in registry.WAYS.get(key.quantity, ()):
                    if applies is None or applies(self, *key.of):
                        return self._finish(key if key.quantity in VOCABULARY else None, build(self, *key.of))
        except Undecided as undecided:
            self._undecided[key] = undecided.expression  # each of its cases will ask again
            raise
        except Undefined as error:
            name = key if key.quantity in VOCABULARY else "A step on the way"
            raise self.refusal(f"{name} has no value here: {error}.", "Check the givens.") from None
        except InputError as error:
            raise error.at(self.givens.place("ask")) from None
        raise BeyondLimits(
            f"{key} does not apply to these classes and this criterion.",
            "docs/quantities.md says what each quantity needs.",
            self.givens.place("ask"),
        )

    def adopt(self, key: Key, step: Step) -> None:
        """Let a step of another derivation stand for a quantity of this one."""
        self._steps[key] = step

    def aside(self, symbol: str, formula: Formula) -> Step:
        """A side calculation. It is printed where a step's working lists it."""
        return self._finish(None, Draft(symbol, formula))

    def _finish(self, key: Key | None, draft: Draft) -> Step:
        same_name = self._made.setdefault((key, draft.symbol), [])
        for step in same_name:
            if step.formula == draft.formula and self.givens.symbols and step.value != tidy(evaluate(step.formula)):
                continue  # another case's: the same formula comes out differently under other assumptions
            if (step.formula, step.working, step.answer, step.needs) == (*draft[1:4], draft.needs):
                return step
        formula = draft.formula
        value = formula.value if isinstance(formula, Const) else tidy(evaluate(formula))
        same_name.append(Step(key, draft.symbol, formula, value, *draft[2:]))
        return same_name[-1]

    def owns(self, step: Step) -> bool:
        """Whether a step stands for its name in this part, and is not only cited from an earlier one."""
        return step in self._keys

    def key_of(self, step: Step) -> Key | None:
        """The name that a step was built under, also if it is outside the vocabulary."""
        owner = self._owner(step)
        return owner._keys[step] if owner else None

    def _owner(self, step: Step) -> Derivation | None:
        if step in self._keys:
            return self
        return next((d for d in reversed(self.earlier) if d.owns(step)), None)

    @cached_property
    def asked(self) -> dict[Key, Step]:
        """The asked values. Figures are not among them."""
        return {key: self.step(key) for key in self.ask if VOCABULARY[key.quantity].kind is not Kind.FIGURE}

    @cached_property
    def goals(self) -> tuple[Step, ...]:
        """The asked values, and the working that an asked figure rests on."""
        drawn = [f"{key}_working" for key in self.ask if key not in self.asked]
        return (*self.asked.values(), *(self.get(name) for name in drawn if name in registry.WAYS))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """What is asked and all that it rests on, in the order of a solution."""
        return in_teaching_order(self.goals, self.key_of, (*self.names, *self.givens.decisions))

    @cached_property
    def reported(self) -> dict[Key, Step]:
        """The named steps of this part: all that were worked out, and the givens that were asked for."""
        own = [step for step in self.steps if self.owns(step) and (step.working or step.reads)]
        return {step.key: step for step in own if step.key} | self.asked

    @property
    def shown(self) -> tuple[Step, ...]:
        """The steps that a later part may cite. A part that splits into cases has none."""
        try:
            return self.steps
        except Undecided:
            return ()

    # For marking

    def routes(self, step: Step) -> tuple[Formula, ...]:
        """Other right formulas for a step. They may read steps that come after it."""
        owner = self._owner(step)
        if owner is None:
            return ()
        key = owner._keys[step]
        return tuple(f for formulas in registry.ROUTES.get(key.quantity, ()) for f in owner._try(formulas, key))

    def mistakes(self, step: Step, only: str | None = None) -> tuple[tuple[str, Formula], ...]:
        """Each known misconception with the formula that it puts in this step's place."""
        owner = self._owner(step)
        if owner is None or (key := owner._keys[step]).quantity not in registry.MISTAKES:
            return ()
        known = [pair for pair in registry.MISTAKES[key.quantity] if only in (None, pair[0])]
        return tuple((id, formula) for id, formulas in known for formula in owner._try(formulas, key))

    def _try(self, formulas: Callable[..., Iterator[Formula]], key: Key) -> list[Formula]:
        """The formulas, up to the first that needs a step which this problem does not have."""
        found: list[Formula] = []
        try:
            with assuming(self.givens.assume):
                found.extend(formulas(self, *key.of))
        except _UNREACHABLE:
            pass
        return found

    def under_mistake(self, id: str) -> Callable[[Step], Value]:
        """The steps' values for a student who makes this mistake wherever it can be made, and no other."""
        values = self._mistaken.setdefault(id, {})

        def value_of(step: Step) -> Value:
            if step not in values:
                values[step] = step.value  # a mistake may read the step that it spoils
                formula = next((formula for _, formula in self.mistakes(step, id)), step.formula)
                if formula is not step.formula or any(value_of(s) is not s.value for s in step.reads):
                    try:
                        with assuming(self.givens.assume):
                            values[step] = tidy(evaluate(formula, steps=value_of))
                    except _UNREACHABLE:
                        del values[step]
                        raise
            return values[step]

        return value_of

    def mistaken_values(self, step: Step) -> Iterator[tuple[str, Value]]:
        """The wrong values that known misconceptions give a step."""
        ids = {id: None for each in in_teaching_order([step], self.key_of, ()) for id, _ in self.mistakes(each)}
        for id in ids:
            try:
                value = self.under_mistake(id)(step)
            except _UNREACHABLE:
                continue
            if value != step.value:
                yield id, value
