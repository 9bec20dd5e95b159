"""A claim: that a step equals each link of a chain. It tells whether it holds for a given value of the step."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, IntEnum
from functools import cached_property

import sympy

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.algebra import as_scalar, entrywise, scalars
from derive.formula.decimals import Undefined
from derive.formula.step import Key, Step, inputs
from derive.formula.tidy import has_parameters
from derive.formula.tree import Const, Formula, Numeral, Relation, Value, Vector, walk
from derive.marking import sets
from derive.marking.compare import conformed, entries_of, equal, factor_sign, factor_signs, is_near, shape
from derive.marking.links import Link, edges
from derive.marking.names import Names
from derive.marking.space import polynomial, value_at
from derive.marking.targets import Target
from derive.marking.typed import Estimate, decimals, ends, estimate, looked_up, results, significant, value_of
from derive.problem.vocabulary import VOCABULARY, Kind, Range

_WORDS = (Kind.NAME, Kind.NAMES)


class Fit(IntEnum):
    NONE = 0
    ROUNDED = 1  # by way of rounded operands
    EXACT = 2  # up to the last digit of the result


class Slack(Enum):
    """Which of a link's decimals may be rounded."""

    RESULTS = "results"  # those that it states outright, and a function's coefficients
    KNOWN = "known"  # operands too; one that rounds a known number stands for that number
    OPERANDS = "operands"  # operands too, unless they are known numbers exactly
    SHORT = "short"  # results, however few their digits


class Claim:
    def __init__(
        self,
        target: Target,
        links: tuple[Link, ...],
        names: Names,
        point: Vector | None = None,
        comparisons: tuple[Relation, ...] = (),
    ) -> None:
        self.target, self.links, self.names, self.comparisons = target, links, names, comparisons
        self.space, self.kind, self.point = names.space, target.kind, point
        self.truth = target.seen(target.step.value)
        self.digits = 2
        # The student's own values for steps that links name. The judge fills these in.
        self.own: Mapping[Step, Value] = {}
        self._estimates: dict[tuple[Formula, Slack, bool], Estimate] = {}

    @property
    def reading(self) -> tuple[Formula, ...]:
        return tuple(link.shown for link in self.links)

    @property
    def range(self) -> Range:
        """The values that are possible. A risk can be negative only where a loss is."""
        key = self.target.key
        if key and key.quantity in ("risk", "expected_loss") and (loss := self.names.step(Key("loss"))):
            return Range.NON_NEGATIVE if all(entry.is_nonnegative for entry in scalars(loss.value)) else Range.ANY
        return VOCABULARY[key.quantity].range if key else Range.ANY

    @cached_property
    def is_answer(self) -> bool:
        """Whether the chain ends in a value, and not in a formula that is still to be worked out."""
        last = self.links[-1].formula
        if self.target.point or any(step.working or not _is_symbolic(step.value) for step in inputs(last)):
            return False
        return not (self.point and any(Const(x) in walk(last) for x in self.space.variables))

    @cached_property
    def stated(self) -> tuple[Link, ...]:
        """The links but for true identities in symbols, which hold whatever numbers the student puts in."""
        return tuple(
            link
            for link in self.links
            if not inputs(link.formula) or not self._matches(link, self.truth, Slack.RESULTS, own=False)
        )

    def final(self, slack: Slack = Slack.RESULTS) -> Estimate:
        return self.estimate(self.links[-1].formula, slack, own=self.links[-1] in self.stated)

    def value(self, link: Link) -> Value:
        """With every decimal taken as it stands."""
        if self.kind is Kind.REGION:
            return self.region(link).value
        return self.estimate(link.formula, Slack.RESULTS, own=link in self.stated).value

    def fit(self, expected: Value, slack: Slack = Slack.KNOWN) -> Fit:
        """Each link must be the expected value, or follow from the link before it."""
        found = Fit.EXACT
        for i, link in enumerate(self.stated):
            found = self.link_fit(link, expected, slack)
            if not (found or (i and self._follows(link, self.stated[i - 1])) or self._leads_to(i, expected)):
                return Fit.NONE
        return max(found, Fit.ROUNDED)

    def link_fit(self, link: Link, expected: Value, slack: Slack = Slack.KNOWN) -> Fit:
        if self._matches(link, expected, Slack.RESULTS):
            return Fit.EXACT
        if self.kind in _WORDS or not self._has_operands(link.formula):
            return Fit.NONE
        is_rounded = self._matches(link, expected, slack) and self._is_near(link, expected)
        return Fit.ROUNDED if is_rounded else Fit.NONE

    def rounds(self, other: "Claim") -> bool:
        """Whether this result is the other's, rounded however roughly."""
        return self._matches(self.links[-1], other.value(other.links[-1]), Slack.SHORT)

    def has_too_few_digits(self, expected: Value) -> bool:
        return all(self._matches(link, expected, Slack.SHORT) for link in self.stated)

    def broken_link(self) -> int | None:
        """The first link that is not what the one before it gives."""
        chain = self.stated
        return next((i for i in range(1, len(chain)) if not self._follows(chain[i], chain[i - 1])), None)

    def false_comparison(self) -> Relation | None:
        def is_false(comparison: Relation) -> bool:
            return all(value_of(comparison, self._leaves(comparison, own)) is sympy.false for own in (False, True))

        return next(filter(is_false, self.comparisons), None)

    def region(self, link: Link, slack: Slack = Slack.RESULTS) -> sets.Region:
        rounded = (edge for edge in edges(link.formula) if decimals(edge))
        condition = value_of(link.formula, self._leaves(link.formula, own=False))
        return sets.Region(condition, [self.estimate(edge, slack).map(as_scalar) for edge in rounded])

    def estimate(self, formula: Formula, slack: Slack, *, own: bool = True) -> Estimate:
        key = (formula, slack, own and bool(self.own))
        if key not in self._estimates:
            found = estimate(formula, self._leaves(formula, own), self._rounded(formula, slack))
            with suppress(Undefined):
                found = found.map(lambda value: conformed(value, self.truth))
            self._estimates[key] = self._ascending(found) if self.kind is Kind.CUTS else found
        return self._estimates[key]

    def _follows(self, link: Link, before: Link) -> bool:
        if self.kind in _WORDS:
            return False
        return bool(self.link_fit(link, self.value(before), Slack.OPERANDS))

    def _leads_to(self, i: int, expected: Value) -> bool:
        """Rounding adds up in working with decimals. That is excused while the result has all its digits right."""
        working, result = self.stated[i], self.stated[-1]
        return (
            working is not result
            and self.kind not in _WORDS
            and self._has_operands(working.formula)
            and self._matches(result, expected, Slack.RESULTS)
            and self._matches(result, self.value(working), Slack.RESULTS)
        )

    def _is_near(self, link: Link, expected: Value) -> bool:
        """Rounding may excuse a small difference, but not any that a cancellation can be made to cover."""
        is_scaled = self.kind in (Kind.DIRECTION, Kind.DIRECTIONS)
        return is_scaled or is_near(self.estimate(link.formula, Slack.RESULTS).value, expected, 0.25)

    def _matches(self, link: Link, expected: Value, slack: Slack, *, own: bool = True) -> bool:
        if self.kind in _WORDS:
            return link.formula == Const(expected)
        if self.kind is Kind.REGION:
            return sets.difference(self.region(link, slack), expected, self.space) is None
        typed = self.estimate(link.formula, slack, own=own)
        if shape(typed.value) != shape(expected):
            return False
        match self.kind:
            case Kind.BOUNDARY:
                return self._is_boundary(typed, expected, link.is_equation)
            case Kind.DIRECTION:
                return 0 not in factor_signs(typed, expected, self.space) and any(typed.value) == any(expected)
            case Kind.DIRECTIONS:
                rows = (typed.map(lambda value, i=i: value[i]) for i in range(len(expected)))  # type: ignore[misc]
                pairs = zip(rows, expected, strict=True)
                return all(0 not in factor_signs(row, wanted, self.space) for row, wanted in pairs)
        return equal(typed, expected, self.space)

    def _is_boundary(self, typed: Estimate, expected: Value, is_equation: bool) -> bool:
        space = self.space
        if 0 not in factor_signs(typed, expected, space) if is_equation else factor_sign(typed, expected, space) > 0:
            return True
        polynomials = [polynomial(each, space.variables, space.settings[0]) for each in (typed.value, expected)]
        if None not in polynomials and not (is_equation and len(space.variables) == 1):
            return False
        if not sets.same_zeros(typed, expected, space):
            return False
        positive = sets.Region(sympy.Gt(typed.value, 0, evaluate=False), entries_of(typed))
        return is_equation or sets.difference(positive, sympy.Gt(expected, 0, evaluate=False), space) is None

    def _leaves(self, formula: Formula, own: bool) -> dict[Formula, Value]:
        leaves: dict[Formula, Value] = {s: self.own.get(s, s.value) if own else s.value for s in inputs(formula)}
        if not self.point:
            return leaves
        at = dict(zip(self.space.variables, self.point, strict=True))
        placed = {step: entrywise(lambda entry: entry.xreplace(at), value) for step, value in leaves.items()}
        return placed | {Const(variable): coordinate for variable, coordinate in at.items()}

    def _is_formula(self, formula: Formula) -> bool:
        """Whether symbols remain, so that its decimals are coefficients."""
        if self.point:
            return any(isinstance(node, Const) and _is_symbolic(node.value) for node in walk(formula))
        return any(isinstance(node, Const | Step) and _has_symbols(node.value) for node in walk(formula))

    def _has_operands(self, formula: Formula) -> bool:
        return not self._is_formula(formula) and bool(set(decimals(formula)) - set(results(formula)))

    def _rounded(self, formula: Formula, slack: Slack) -> dict[Numeral, tuple[Value, Value]]:
        numerals = decimals(formula)
        if len(numerals) > limits.LINE_DECIMALS:
            raise BeyondLimits("The line has too many decimals.")
        if not numerals:
            return {}
        stated = set(numerals if self._is_formula(formula) else results(formula))
        if slack is Slack.SHORT:
            return {numeral: ends(numeral) for numeral in numerals if numeral in stated}
        found = {each: ends(each) for each in numerals if each in stated and significant(each) >= self.digits}
        if slack is not Slack.RESULTS:
            for each in numerals:
                # Working may be rougher than an answer, but one digit is taken as exact.
                if each not in stated and (significant(each) >= min(self.digits, 2) or each in looked_up(formula)):
                    size = float(each.digits) / (100 if each.percent else 1)
                    known = self.names.numbers if slack is Slack.KNOWN else self.names.numbers & {size}
                    found[each] = ends(each, known)
        return found

    def _ascending(self, cuts: Estimate) -> Estimate:
        if len(shape(cuts.value)) != 1:
            return cuts
        point = self.space.point(self.space.settings[0])
        order = sorted(range(len(cuts.value)), key=lambda i: float(value_at(cuts.value[i], point)))
        return cuts.map(lambda value: tuple(value[i] for i in order))


def _has_symbols(value: Value) -> bool:
    return any(isinstance(entry, sympy.Basic) and entry.free_symbols for entry in scalars(value))


def _is_symbolic(value: Value) -> bool:
    return any(isinstance(entry, sympy.Expr) and has_parameters(entry) for entry in scalars(value))
