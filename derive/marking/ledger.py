"""The student's own values, from which later lines may follow."""

from collections import defaultdict
from dataclasses import dataclass

import sympy

from derive.formula import algebra
from derive.formula.decimals import Undefined, inexact
from derive.formula.signs import Undecided, sign
from derive.formula.step import Step
from derive.formula.tree import Matrix, Scalar, Value
from derive.marking.report import Verdict
from derive.problem.vocabulary import Range

_TRIVIAL_AT_ONE = ("likelihood", "joint", "evidence", "prior", "posterior", "ratio", "posterior_ratio", "error")


@dataclass(frozen=True, slots=True, eq=False)
class Own:
    step: Step
    value: Value
    line: int
    # What a line that follows from it gets: CARRIED for an error, ROUNDED, or CORRECT for another right form.
    passes_on: Verdict
    unrounded: Value = None  # of an error in decimals: what the calculator may still have held
    is_invented: bool = False  # it makes the problem trivial, or follows from a value that does
    is_pointwise: bool = False  # a function's value at the observation, from which only a decision follows
    is_at_odds: bool = False  # a right discriminant that keeps other shared terms than its rivals do


class Ledger:
    """One for each exercise, since follow-through crosses its parts."""

    def __init__(self) -> None:
        self._by_quantity: dict[object, list[Own]] = defaultdict(list)
        self._by_step: dict[Step, list[Own]] = {}
        self.right: set[Step] = set()  # the steps that were written with exactly their true values
        self.doubted: set[Step] = set()  # and those written with others
        self.has_errors = False

    def __bool__(self) -> bool:
        return any(self._by_quantity.values())

    def add(self, own: Own) -> None:
        self.has_errors |= own.passes_on is Verdict.CARRIED
        self._by_step.clear()
        entries = self._by_quantity[own.step.key or own.step]
        entries[:] = [own, *(each for each in entries if (each.step, each.value) != (own.step, own.value))]

    def of(self, step: Step) -> list[Own]:
        """The latest first. Another part's step counts if it is computed from the same inputs."""
        if step not in self._by_step:
            entries = self._by_quantity.get(step.key or step, ())
            self._by_step[step] = [own for own in entries if own.step is step or own.step.formula == step.formula]
        return self._by_step[step]


def is_possible(value: Value, allowed: Range) -> bool:
    """False only if a value is certainly out of its range."""
    if allowed is Range.ANY:
        return True
    try:
        if allowed is Range.DEFINITE:
            return _is_definite(value if algebra.is_matrix(value) else ((algebra.as_scalar(value),),))
        return all(_is_within(entry, allowed) for entry in algebra.scalars(value) if entry.is_number)
    except Undecided:
        return True
    except Undefined:
        return False


def _is_within(entry: Scalar, allowed: Range) -> bool:
    if allowed is Range.CORRELATION:
        return sign(1 - abs(entry)) >= 0
    if allowed is Range.PROBABILITY and sign(1 - entry) < 0:
        return False
    return sign(entry) >= (allowed is Range.POSITIVE)


def _is_definite(matrix: Matrix) -> bool:
    """A slip in one off-diagonal entry leaves a matrix usable, so only its symmetric part is tested."""
    symmetric = algebra.add([matrix, algebra.transpose(matrix)])
    if all(entry.is_number for entry in algebra.scalars(symmetric)):
        symmetric = algebra.entrywise(lambda entry: entry if entry.is_Rational else inexact(entry), symmetric)
        corners = [tuple(row[:size] for row in symmetric[:size]) for size in range(2, min(len(matrix), 8) + 1)]
        if any(sign(algebra.determinant(corner)) < 0 for corner in corners):
            return False
    return all(sign(row[i]) >= 0 for i, row in enumerate(symmetric))


def is_trivial(quantity: str, value: Value, rivals: list[Value]) -> bool:
    """Whether a value leaves nothing to work out: zero, a unit covariance, or the same as another class's."""
    entries = list(algebra.scalars(value))
    if quantity == "cuts":  # a cut at zero is as much work as any other
        return not entries
    if all(entry == 0 for entry in entries) or value in rivals:
        return True
    if quantity in ("covariance", "pooled_covariance", "inverse") and algebra.is_matrix(value):
        return bool(value == algebra.diagonal([sympy.S.One] * len(value)))
    if quantity in ("boundary", "discriminant", "region"):
        return not value.free_symbols
    return quantity in _TRIVIAL_AT_ONE and bool(value == 1)
