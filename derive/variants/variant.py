"""Draws a variant of an exercise: one that is valid, meets `require`, and exposes what it `catches`."""

import re
import time
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.problem.build import build_problem
from derive.problem.document import Data, Document
from derive.problem.model import Problem
from derive.solution import Solution, begin, solve, unexposed
from derive.variants.dice import Dice, Unlucky
from derive.variants.draws import draw_entry
from derive.variants.expressions import DrawScope
from derive.variants.filling import filled
from derive.variants.requirements import Parts, Requirement, read_requirements
from derive.variants.wording import fingerprint, with_numbers

# When a search gives up. These count draws that were thrown away.
_DRAWS = 4_000
_DERIVATIONS = 150  # of those draws that had to be derived,
_SECONDS = 4  # and more of them within this much CPU time
_FAULTS = 50  # more invalid draws than valid ones, at which the exercise itself is at fault
_PATIENCE = 25  # times as many draws and derivations, for an exercise that is known to have a variant
_REPEATS = 2_000  # draws of variants that are taken,
_REPEATS_PER_TAKEN = 20  # and more for each: the last free variant among n takes about n draws to find
_NAME = re.compile(r"[^\W\d]\w*")
_RESERVED = re.compile(r"x\d*|and|or|count")


class TooFewVariants(InputError):
    """Every variant that was found is taken."""


@dataclass(frozen=True)
class Variant:
    document: Document  # a plain problem file
    drawn: Mapping[str, Data]
    solution: Solution

    @property
    def problem(self) -> Problem:
        return self.solution.problem

    @property
    def data(self) -> dict[str, Data]:
        data: dict[str, Data] = with_numbers(self.document.data)
        return data

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.document.data)


@dataclass
class Tally:
    """Why draws were rejected."""

    draws: int = 0
    rejections: Counter[str] = field(default_factory=Counter)
    places: dict[str, Place] = field(default_factory=dict)

    def reject(self, reason: str, place: Place) -> None:
        self.rejections[reason] += 1
        self.places.setdefault(reason, place)


class _Rejected(Exception):
    def __init__(self, reason: str, place: Place) -> None:
        self.reason, self.place = reason, place


def is_random(document: Document) -> bool:
    return isinstance(document.data, dict) and bool(document.data.get("random"))


def draw(
    document: Document, seed: str, taken: Collection[int] = (), tally: Tally | None = None, *, proven: bool = False
) -> Variant:
    """The first variant of this seed whose fingerprint is not taken. A fixed exercise is its only variant.

    Once an exercise is `proven` to have a variant, an unlucky seed is given longer to find its own.
    """
    if not isinstance(document.data, dict) or not document.data.keys() & {"random", "require"}:
        return Variant(document, {}, solve(build_problem(document)))
    search, dice = _Search(document, taken, tally or Tally(), proven), Dice(seed)
    while (variant := search.attempt(dice)) is None:
        if search.is_hopeless():
            raise search.failure()
    return variant


def restored(document: Document, drawn: Mapping[str, Data], seed: str) -> tuple[Data, dict[str, Data]]:
    """The exercise's data with earlier draws put in, and all its draws, with any that are new to it."""
    try:
        scope = _drawn(document, Dice(seed), drawn)
    except _Rejected as rejected:
        raise InputError(rejected.reason, "", rejected.place) from None
    return filled(document, scope), scope.drawn


def _drawn(document: Document, dice: Dice, kept: Mapping[str, Data]) -> DrawScope:
    entries = document.data.get("random") or {}
    if not isinstance(entries, dict):
        mend = "Write it like random: {m: {integers: [2, 9]}}."
        raise InputError("`random` must map names to draws.", mend, document.place("random"))
    scope = DrawScope(_symbols(document.data))
    for name, written in entries.items():
        try:
            if not _NAME.fullmatch(name) or _RESERVED.fullmatch(name) or name in scope.symbols:
                mend = "Use letters and digits, and neither a feature such as x1 nor a name under `symbols`."
                raise InputError(f"A draw cannot be called '{name}'.", mend)
            scope.drawn[name] = value = kept[name] if name in kept else draw_entry(written, scope, dice)
            if _outgrows(value):
                raise BeyondLimits("The draw is too large.", f"Keep it within {limits.DRAW_SIZE} rows.")
        except Unlucky as error:
            raise _Rejected(f"random {name}: {error}", document.place("random", name)) from None
        except InputError as error:
            raise error.at(document.place("random", name)) from None
    return scope


def _outgrows(value: Data) -> bool:
    """Entries that repeat earlier ones can double in size with every line."""
    return len(str(value)) > limits.FILE_BYTES // 10


def _symbols(data: Data) -> frozenset[str]:
    parts = data.get("parts") if isinstance(data.get("parts"), list) else ()
    declared = (level.get("symbols", ()) for level in (data, *parts) if isinstance(level, dict))
    return frozenset(name for names in declared for name in names if isinstance(name, str))


class _Search:
    def __init__(self, document: Document, taken: Collection[int], tally: Tally, proven: bool) -> None:
        self.document, self.tally, self.proven = document, tally, proven
        self.taken = taken if is_random(document) else ()
        self.requirements = read_requirements(document)
        self.tried: dict[int, tuple[str, Place]] = {}  # variants that were derived and rejected
        self.faults: list[InputError] = []
        self.met_taken: set[int] = set()
        self.draws = self.repeats = 0
        self.deadline = time.process_time() + _SECONDS

    def is_hopeless(self) -> bool:
        """For a proven exercise this follows from the draws alone, and not from the time or the size of `taken`.

        So a worker, which knows only some of the taken variants, gives up only where a single process would.
        """
        if not is_random(self.document) or self.repeats >= _REPEATS + _REPEATS_PER_TAKEN * len(self.met_taken):
            return True
        rejected, derived = self.draws - self.repeats, len(self.tried) + len(self.faults)
        if rejected >= _PATIENCE * _DRAWS or derived >= _PATIENCE * _DERIVATIONS:
            return True
        if self.proven:
            return False
        is_overdue = derived >= _DERIVATIONS and time.process_time() >= self.deadline
        return self._is_faulty or rejected >= _DRAWS or is_overdue

    @property
    def _is_faulty(self) -> bool:
        return not self.met_taken and len(self.faults) >= _FAULTS + len(self.tried)

    def attempt(self, dice: Dice) -> Variant | None:
        self.draws += 1
        self.tally.draws += 1
        try:
            return self._candidate(_drawn(self.document, dice, {}))
        except _Rejected as rejected:
            self.tally.reject(rejected.reason, rejected.place)
        except BeyondLimits:
            raise
        except InputError as error:
            self.faults.append(error)
            self.tally.reject(f"invalid: {error.cause}", error.place)
        return None

    def _candidate(self, scope: DrawScope) -> Variant | None:
        later = [each for each in self.requirements if each.needs_derivation(scope)]
        _insist([each for each in self.requirements if each not in later], scope, {})
        data = filled(self.document, scope)
        mark = fingerprint(data)
        if mark in self.taken:
            self.met_taken.add(mark)
            self.repeats += 1
            return None
        if mark in self.tried:
            raise _Rejected(*self.tried[mark])
        try:
            return self._solved(self.document.with_data(data), scope, later)
        except _Rejected as rejected:
            self.tried[mark] = (rejected.reason, rejected.place)
            raise

    def _solved(self, document: Document, scope: DrawScope, requirements: list[Requirement]) -> Variant:
        problem = build_problem(document)
        derivations = begin(problem)
        parts = {part.label: each for part, each in zip(problem.parts, derivations, strict=True) if each}
        _insist(requirements, scope, parts)
        if is_random(self.document) and (hidden := unexposed(derivations, problem)):
            raise _Rejected(f"catches {hidden[0]}", self.document.place("catches"))
        return Variant(document, scope.drawn, solve(problem, derivations))

    def failure(self) -> InputError:
        if self.met_taken:
            return TooFewVariants("No further variant was found.", "Widen the ranges under `random`.")
        reason, count = self.tally.rejections.most_common(1)[0]
        if self.faults and (self._is_faulty or reason.startswith("invalid")):
            return self.faults[0]
        cause = f"No variant was found in {self.tally.draws} draws, of which '{reason}' rejected {count}."
        mend = "Loosen it, or draw values that meet it more often."
        if reason.startswith("catches "):
            mend = "With those numbers the mistake gives the right answer. Draw others, or take it out of `catches`."
        return InputError(cause, mend, self.tally.places[reason])


def _insist(requirements: list[Requirement], scope: DrawScope, parts: Parts) -> None:
    for each in requirements:
        if not each.holds(scope, parts):
            raise _Rejected(f"require {each.text}", each.place)
