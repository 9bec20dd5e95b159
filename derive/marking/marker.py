"""From a work file to its report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from derive.formula.decimals import to_float
from derive.formula.tree import Scalar
from derive.marking.effort import counting_effort
from derive.marking.judge import Finding
from derive.marking.lines import Judged, judge, line, unjudged
from derive.marking.placing import Place, Reading, places, readings
from derive.marking.report import Line, PartMarks, PassedOver, Report, Verdict
from derive.marking.scores import part_marks
from derive.marking.script import Entry, entries
from derive.messages import say
from derive.solution import Solution

Number = Fraction | float | Scalar


def mark(
    solutions: Sequence[Solution],
    work: str,
    *,
    carried: Number = 1,
    points: Sequence[Number | None] | None = None,
) -> Report:
    """Mark work on one exercise, or on those of a set in their order.

    `carried` is the share of its marks that a carried answer earns. `points` rescales each exercise to a
    total. Only a file beyond the limits on size raises an error: any line in it gets a verdict.
    """
    script, everywhere = entries(work), places(solutions, 0)
    with counting_effort():
        read, found = _judged(script, everywhere)
        for case in range(1, max(_case_count(solution) for solution in solutions)):
            _compare_cases(found, _judged(script, places(solutions, case))[1])
    lines = _lines(read, found)
    totals = points or [None] * len(solutions)
    with counting_effort():
        parts = tuple(_parts(everywhere, found, lines, _fraction(carried), totals))
    return Report(lines, _passed_over(read), parts)


def read_work(solutions: Sequence[Solution], work: str) -> Report:
    """Only how each line is read, with nothing that tells whether it is right."""
    with counting_effort():
        read = list(readings(entries(work), places(solutions, 0), by_truth=False))
    return Report(_lines(read, unjudged(read)), _passed_over(read), ())


def _judged(script: Sequence[Entry], everywhere: Sequence[Place]) -> tuple[list[Reading], list[Judged]]:
    read = list(readings(script, everywhere))
    found = unjudged(read)
    judge(found)
    return read, found


def _case_count(solution: Solution) -> int:
    return max(sum(not case.is_borderline for case in part.cases) for part in solution.parts)


def _compare_cases(found: Sequence[Judged], others: Sequence[Judged]) -> None:
    """A line that holds for some values of the symbols only is for a person to weigh."""
    accepted = {(each.reading.entry, each.claim.target.name): each.finding.verdict.accepted for each in others}
    for each in found:
        if accepted.get((each.reading.entry, each.claim.target.name), False) != each.finding.verdict.accepted:
            each.finding = Finding(Verdict.UNDECIDED, (say("marking.some_cases"),))


def _lines(read: Sequence[Reading], found: Sequence[Judged]) -> tuple[Line, ...]:
    findings = defaultdict(list)
    for each in found:
        findings[each.reading].append(each.finding)
    return tuple(line(each, findings[each]) for each in read if each.claims or each.failure)


def _passed_over(read: Sequence[Reading]) -> tuple[PassedOver, ...]:
    return tuple(
        PassedOver(each.entry.number, each.entry.text, not each.entry.body, each.place.exercise, each.place.part.label)
        for each in read
        if not (each.claims or each.failure)
    )


def _parts(
    everywhere: Sequence[Place],
    found: Sequence[Judged],
    lines: Sequence[Line],
    carried: Fraction,
    totals: Sequence[Number | None],
) -> Iterator[PartMarks]:
    for exercise, total in enumerate(totals, 1):
        points = {place: _fraction(place.part.points) for place in everywhere if place.exercise == exercise}
        scale = 1 if total is None or not any(points.values()) else _fraction(total) / sum(points.values())
        judged = [each for each in found if each.reading.place.exercise == exercise]
        written = [each for each in lines if each.exercise == exercise]
        for place, own_points in points.items():
            yield part_marks(place, judged, written, carried, own_points * scale)


def _fraction(number: Number) -> Fraction:
    is_irrational = not getattr(number, "is_Rational", True)
    return Fraction(str(to_float(number) if is_irrational else number))
