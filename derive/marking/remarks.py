"""The sentences that go with a verdict: where a line goes wrong, and what belongs there."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

import sympy

from derive.formula.algebra import is_matrix, scalars
from derive.formula.spell import decimal, numeral
from derive.formula.tree import Const, Formula, Relation, Result, Value, equation
from derive.marking import sets
from derive.marking.claims import Claim, Slack
from derive.marking.compare import differing, shape
from derive.marking.ledger import Own
from derive.marking.plain import for_a_page
from derive.messages import Message, say
from derive.problem.vocabulary import Kind

_ENTRIES = 4  # wrong entries that are pointed at, of one matrix
_DIGITS = 4


def rounded(claim: Claim) -> tuple[Message, ...]:
    if claim.kind is Kind.DISCRIMINANT:
        return (say("marking.rounded_plain"),)
    return (say("marking.rounded", value=shown(claim, claim.truth)),)


def carried(claim: Claim, sources: Sequence[Own]) -> tuple[Message, ...]:
    lines = tuple(sorted({own.line for own in sources}))
    lead = say("marking.carried", line=lines[0]) if len(lines) == 1 else say("marking.carried_lines", lines=lines)
    invented = [say("marking.invented")] * any(own.is_invented for own in sources)
    return (lead, *invented, right_value(claim))


def onward(claim: Claim, value: Value) -> tuple[Message, ...]:
    """What the student's own earlier values would have given."""
    is_number = isinstance(value, sympy.Expr) and value.is_number and not claim.target.is_sd
    return (say("marking.from_own", value=decimal(value, _DIGITS)),) if is_number and value != claim.truth else ()


def faults(claim: Claim) -> Iterator[Message]:
    """Where in the line it goes wrong, if that can be told."""
    if claim.kind in (Kind.NAME, Kind.NAMES):
        return
    if (broken := claim.broken_link()) is not None:
        before, after = (for_a_page(link.shown) for link in claim.stated[broken - 1 : broken + 1])
        yield say("marking.broken_link", before=before, after=after)
    elif claim.kind is Kind.REGION:
        yield from _misclassified(claim)
    elif shape(claim.final().value) != shape(claim.truth):
        yield _wrong_size(claim)
    elif claim.kind in (Kind.VECTOR, Kind.MATRIX) and len(list(scalars(claim.truth))) > 1:
        yield from _wrong_entries(claim)


def _wrong_size(claim: Claim) -> Message:
    size = shape(claim.truth)
    if claim.kind is Kind.CUTS:
        return say("marking.count", count=size[0])
    if all(length == 1 for length in size):
        return say("marking.is_number")
    if len(size) == 1:
        return say("marking.is_vector", count=size[0])
    return say("marking.is_matrix", rows=size[0], columns=size[1])


def _wrong_entries(claim: Claim) -> Iterator[Message]:
    wrong = list(differing(claim.final(Slack.KNOWN), claim.truth, claim.space))
    entries = list(scalars(claim.truth))
    for i in wrong if len(wrong) <= _ENTRIES and len(wrong) < len(entries) else ():
        value = Result(Const(entries[i]))
        if is_matrix(claim.truth):
            row, column = divmod(i, len(claim.truth[0]))
            yield say("marking.wrong_matrix_entry", row=row + 1, column=column + 1, value=value)
        else:
            yield say("marking.wrong_entry", entry=i + 1, value=value)


def _misclassified(claim: Claim) -> Iterator[Message]:
    region, space = claim.region(claim.links[-1]), claim.space
    if witness := sets.difference(region, claim.truth, space):
        place, setting, is_inside = sets.plainest(witness, region, claim.truth, space)
        pairs = [*zip(space.variables, place, strict=True), *setting]
        point = tuple(equation(Const(symbol), _coordinate(value)) for symbol, value in pairs)
        yield say("marking.wrongly_inside" if is_inside else "marking.wrongly_outside", point=point)


def _coordinate(value: float | sympy.Expr) -> Formula:
    return numeral(Decimal(f"{value + 0.0:.10g}")) if isinstance(value, float) else Const(value)


def right_value(claim: Claim) -> Message:
    return say("marking.right_value", value=shown(claim, claim.truth))


def shown(claim: Claim, value: Value) -> object:
    if claim.kind in (Kind.NAME, Kind.NAMES):
        return tuple(_in_words(claim, name) for name in scalars(value))
    if claim.kind is Kind.BOUNDARY:
        return Relation((Const(value), Const(sympy.S.Zero)), ("=",)) if claim.links[-1].is_equation else Const(value)
    if value is sympy.true or value is sympy.false:
        return say("marking.everywhere" if value else "marking.nowhere")
    return Result(Const(value))


def _in_words(claim: Claim, name: str) -> object:
    if claim.target.key and claim.target.key.quantity == "shape":
        return say(f"marking.shape_{name.replace(' ', '_')}")
    return claim.names.derivation.notation.label(name)
