"""Judges the lines of a work file, each after those that it may follow from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from derive.errors import BeyondLimits
from derive.formula.evaluate import evaluate
from derive.formula.reader import Unreadable
from derive.formula.step import Key, inputs
from derive.formula.tree import Relation, tex
from derive.marking.claims import Claim
from derive.marking.graph import Graph
from derive.marking.judge import Finding, as_true, judged, own_value
from derive.marking.placing import Reading
from derive.marking.plain import for_a_page, plain
from derive.marking.remarks import shown
from derive.marking.report import Line, Verdict
from derive.marking.statements import Unfilled
from derive.messages import say
from derive.problem.vocabulary import Kind

_SEVERITY = (
    Verdict.READ,
    Verdict.CORRECT,
    Verdict.ROUNDED,
    Verdict.CARRIED,
    Verdict.UNDECIDED,
    Verdict.UNREADABLE,
    Verdict.MISTAKE,
    Verdict.WRONG,
)
_COEFFICIENTS = (Key("weights"), Key("bias"))
_ONLY_READ = Finding(Verdict.READ, ())


@dataclass(eq=False)
class Judged:
    """A claim with its verdict."""

    reading: Reading
    claim: Claim
    graph: Graph
    finding: Finding = field(default=_ONLY_READ)


def unjudged(readings: Sequence[Reading]) -> list[Judged]:
    return [Judged(each, claim, each.place.graph) for each in readings for claim in each.claims if each.place.graph]


def judge(found: Sequence[Judged]) -> None:
    for each in found:
        _settle(each, partial(as_true, each.claim, each.graph, _partners(each, found)))
    pending = [each for each in found if each.finding is _ONLY_READ]
    for each in pending:
        each.graph.ledger.doubted.add(each.claim.target.step)
    for each in _in_order(pending):
        named = (step for formula in (*each.claim.reading, *each.claim.comparisons) for step in inputs(formula))
        each.claim.own = {
            step: own[0].value
            for step in named
            if step is not each.claim.target.step and (own := each.graph.ledger.of(step))
        }
        _settle(each, partial(judged, each.claim, each.graph, each.reading.entry.number))


def _settle(each: Judged, ladder: Callable[[], Finding | None]) -> None:
    try:
        with each.reading.place.assumptions():
            if finding := ladder():
                each.finding = finding
                if own := own_value(each.claim, finding, each.reading.entry.number, each.graph):
                    each.graph.ledger.add(own)
                elif finding.verdict is Verdict.CORRECT and each.claim.stated:
                    each.graph.ledger.right.add(each.claim.target.step)
    except Exception as failure:  # a failure of the checker is never the student's error
        if each.finding is _ONLY_READ:
            each.finding = _failed(failure)


def _failed(failure: Exception) -> Finding:
    if isinstance(failure, Unreadable):
        return Finding(Verdict.UNREADABLE, (failure.message,))
    is_limit = isinstance(failure, BeyondLimits)
    remark = getattr(failure, "message", None) if is_limit else say("marking.cannot_check")
    return Finding(Verdict.UNDECIDED, (remark or say("marking.too_large"),))


def _partners(judged: Judged, found: Sequence[Judged]) -> list[Claim]:
    """The part's last line for each other decision's discriminant, or for the other of weights and bias."""
    target = judged.claim.target
    if target.key in _COEFFICIENTS:
        alike = (each for each in found if each.claim.target.key in _COEFFICIENTS)
    elif target.kind is Kind.DISCRIMINANT:
        alike = (each for each in found if each.claim.kind is Kind.DISCRIMINANT)
    else:
        return []
    others = (each.claim for each in alike if each.graph is judged.graph and each.claim.target.point == target.point)
    return list({claim.target.key: claim for claim in others if claim.target.key != target.key}.values())


def _in_order(pending: list[Judged]) -> Iterator[Judged]:
    """As written, but a step after all that it rests on. A decision may rest on anything."""
    done: set[Judged] = set()
    by_step: dict[object, list[Judged]] = {}
    for each in pending:
        by_step.setdefault(each.claim.target.step, []).append(each)

    def visit(each: Judged) -> Iterator[Judged]:
        if each not in done:
            done.add(each)
            for step in each.graph.ancestors(each.claim.target.step):
                for earlier in by_step.get(step, ()):
                    if not _is_derived_later(earlier, each):
                        yield from visit(earlier)
            yield each

    def rank(each: Judged) -> int:
        return {"threshold": 0, "decision": 2}.get(key.quantity if (key := each.claim.target.key) else "", 1)

    for each in sorted(pending, key=rank):
        yield from visit(each)


def _is_derived_later(other: Judged, each: Judged) -> bool:
    """Whether another line stands below this one and has a route from it, as a boundary has from its weights."""
    if other.reading.entry.number <= each.reading.entry.number:
        return False
    with other.reading.place.assumptions():
        routes = other.graph.routes(other.claim.target.step)
    return any(each.claim.target.step in other.graph.inputs(route) for route in routes)


def line(reading: Reading, findings: Sequence[Finding]) -> Line:
    """A line with several claims gets the worst of their verdicts."""
    entry, place = reading.entry, reading.place
    worst = (
        _failed(reading.failure) if reading.failure else max(findings, key=lambda each: _SEVERITY.index(each.verdict))
    )
    return Line(
        entry.number,
        entry.text,
        worst.verdict,
        worst.remarks,
        place.exercise,
        place.part.label,
        reading.name,
        "; ".join(map(_read_as, reading.claims)) or None,
        tuple(map(_typeset, reading.claims)),
        worst.mistakes,
        isinstance(reading.failure, Unfilled),
    )


def _states_conditions(claim: Claim) -> bool:
    return claim.kind is Kind.REGION or any(link.is_equation for link in claim.links)


def _read_as(claim: Claim) -> str:
    links = list(map(plain, claim.reading))
    compared = "".join(f" {each.signs[0]} {plain(each.sides[1])}" for each in claim.comparisons[:1])
    if _states_conditions(claim):
        return f"{claim.target.name}: {', that is '.join(links)}"
    return " = ".join([claim.target.name, *links]) + compared


def _typeset(claim: Claim) -> object:
    """In symbols and in the page's own words, as the quantities' names are English."""
    if claim.kind in (Kind.NAME, Kind.NAMES):
        return shown(claim, evaluate(claim.reading[-1]))
    if not _states_conditions(claim):
        return for_a_page(Relation((claim.target.symbol, *claim.reading), ("=",) * len(claim.links)))
    holes = r" \Leftrightarrow ".join(f"#{i + 1}" for i in range(len(claim.links)))
    conditions = tex(holes, *claim.reading)
    return for_a_page(tex(r"#1:\ #2", claim.target.symbol, conditions) if claim.kind is Kind.REGION else conditions)
