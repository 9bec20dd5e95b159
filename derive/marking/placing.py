"""Reads each entry in the part that it belongs to. Where no marker says, the entry itself has to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field

from derive.errors import BeyondLimits
from derive.formula.reader import Unreadable
from derive.marking.claims import Claim
from derive.marking.compare import comparing, shape
from derive.marking.graph import Graph
from derive.marking.ledger import Ledger
from derive.marking.names import Names
from derive.marking.script import Entry
from derive.marking.statements import claims
from derive.messages import say
from derive.problem.model import Part
from derive.problem.vocabulary import Kind
from derive.solution import Solution


@dataclass(eq=False)
class Place:
    """A part of an exercise. It has no graph if a person marks it."""

    exercise: int
    part: Part
    graph: Graph | None

    def assumptions(self) -> AbstractContextManager[None]:
        return comparing(self.graph.derivation.givens.assume if self.graph else ())


@dataclass(eq=False)
class Reading:
    entry: Entry
    place: Place
    claims: list[Claim] = field(default_factory=list)
    failure: Exception | None = None

    @property
    def name(self) -> str | None:
        return ", ".join(claim.target.name for claim in self.claims) or getattr(self.failure, "quantity", None)


def places(solutions: Sequence[Solution], case: int) -> list[Place]:
    """Where a part splits into cases, this one of them or its last."""
    found = []
    for exercise, solution in enumerate(solutions, 1):
        ledger = Ledger()
        for solved in solution.parts:
            cases = [each for each in solved.cases if not each.is_borderline] or solved.cases
            graph = Graph(Names(cases[min(case, len(cases) - 1)].derivation), ledger) if cases else None
            found.append(Place(exercise, solved.part, graph))
    return found


def readings(entries: Sequence[Entry], everywhere: Sequence[Place], *, by_truth: bool = True) -> Iterator[Reading]:
    """Without `by_truth`, where a line is placed does not give away whether it is right."""
    is_set = everywhere[-1].exercise > 1
    unmarked = _Unmarked(by_truth)
    choices = []
    for entry, number in zip(entries, _exercise_numbers(entries), strict=True):
        exercise = number if is_set else None
        choices.append([p for p in everywhere if exercise in (None, p.exercise) and entry.part in (None, p.part.label)])
        if len(choices[-1]) > 1:
            unmarked.count(entry, choices[-1])
    for entry, among in zip(entries, choices, strict=True):
        if not among:
            yield _lost(entry, everywhere)
        elif len(among) > 1:
            yield unmarked.place(entry, among)
        else:
            reading = _read(entry, among[0])
            yield _with_all_features(reading, everywhere) if by_truth else reading


def _exercise_numbers(entries: Sequence[Entry]) -> Iterator[int | None]:
    """Where markers have no numbers, going back to an earlier letter starts the next exercise."""
    number, last = 1, ""
    for entry in entries:
        if entry.part and not entry.exercise:
            number += entry.part < last and len(entry.part) <= len(last)
            last = entry.part
        yield entry.exercise or (number if entry.part else None)


def _read(entry: Entry, place: Place) -> Reading:
    if place.graph is None or not entry.body:
        return Reading(entry, place)
    try:
        with place.assumptions():
            found = claims(entry.body, place.graph.names)
    except Exception as failure:  # whatever one line does, the others are still marked
        return Reading(entry, place, failure=failure)
    for claim in found:
        claim.digits = place.part.digits
    return Reading(entry, place, found)


def _lost(entry: Entry, everywhere: Sequence[Place]) -> Reading:
    """An entry under a marker that the sheet does not have."""
    place = next((each for each in everywhere if each.exercise == entry.exercise), everywhere[0])
    reading = _read(entry, place)
    if not (reading.claims or reading.failure or "=" in entry.body):
        return reading
    marker = f"{entry.exercise or ''}({entry.part})" if entry.part else str(entry.exercise)
    return Reading(entry, place, failure=Unreadable(say("reading.no_such_part", marker=marker)))


def _is_true(reading: Reading) -> bool:
    """Whether a line is right in a part. A right decision proves nothing, as any guess is right somewhere."""
    with suppress(Exception), reading.place.assumptions():
        return bool(reading.claims) and all(
            claim.kind not in (Kind.NAME, Kind.NAMES) and claim.fit(claim.truth) for claim in reading.claims
        )
    return False


def _with_all_features(reading: Reading, everywhere: Sequence[Place]) -> Reading:
    """In a part on some of the features, a student may well start from the estimates for all of them."""
    graph, claim = reading.place.graph, next(iter(reading.claims), None)
    if not (graph and claim and claim.kind in (Kind.VECTOR, Kind.MATRIX)):
        return reading
    if len(graph.derivation.givens.using) < len(graph.derivation.givens.features) and not _is_true(reading):
        others = (_read(reading.entry, place) for place in everywhere if place.exercise == reading.place.exercise)
        wider = (each for each in others if each.claims and shape(each.claims[0].truth) > shape(claim.truth))
        return next(filter(_is_true, wider), reading)
    return reading


class _Unmarked:
    """Work without markers is taken to go through the parts in order."""

    def __init__(self, by_truth: bool) -> None:
        self._by_truth = by_truth
        self._first: dict[Entry, Reading] = {}
        self._counts: Counter[tuple[int | None, str | None]] = Counter()
        self._written: dict[Place, set[str | None]] = defaultdict(set)
        self._current: Place | None = None

    def count(self, entry: Entry, among: Sequence[Place]) -> None:
        tried = []
        for place in among:
            tried.append(_read(entry, place))
            if tried[-1].name or (place.graph and not tried[-1].failure) or isinstance(tried[-1].failure, BeyondLimits):
                break
        self._first[entry] = tried[-1] if tried[-1].name else next((each for each in tried if each.failure), tried[0])
        self._counts[entry.exercise, tried[-1].name] += 1

    def place(self, entry: Entry, among: list[Place]) -> Reading:
        first, start = self._first[entry], among.index(self._current) if self._current in among else 0
        if not (name := first.name):
            return Reading(entry, among[start], failure=first.failure)
        asking = [place for place in among if name in map(str, place.part.ask)]
        open_ones = [place for place in asking if name not in self._written[place]]
        if open_ones and len(asking) == self._counts[entry.exercise, name]:
            reading = _read(entry, open_ones[0])
        else:
            onward = [_read(entry, place) for place in among[start:] + among[:start] if place.graph]
            reading = max(onward, key=lambda each: self._suits(each, each.place in open_ones))
        self._written[reading.place].add(name)
        if among.index(reading.place) > start:
            self._current = reading.place
        return reading

    def _suits(self, reading: Reading, is_asked: bool) -> tuple[bool, ...]:
        graph = reading.place.graph
        steps = graph.derivation.shown if graph else ()
        is_needed = any(claim.target.step in steps for claim in reading.claims)
        is_new = reading.name not in self._written[reading.place]
        is_current = reading.place is self._current
        return (
            bool(reading.name),
            self._by_truth and _is_true(reading),
            is_new and (is_asked or (is_needed and is_current)),
            is_new and is_needed,
            bool(reading.claims),
        )
