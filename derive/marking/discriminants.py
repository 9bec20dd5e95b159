"""Discriminant functions are right one by one in a textbook form, or together in any form."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from derive.errors import InputError
from derive.formula.algebra import scalars
from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.signs import Undecided
from derive.formula.step import Step
from derive.formula.tidy import has_features
from derive.formula.tree import HALF, Const, Entry, Formula, Value, call, total
from derive.marking.claims import Claim, Slack
from derive.marking.compare import entries_of, equal, factor_sign, shape
from derive.marking.graph import Graph
from derive.marking.typed import Estimate
from derive.symbolic import Derivation


def textbook_form(claim: Claim, graph: Graph) -> Value | None:
    """The one that the claim states, if any."""
    return next(
        (form for form in _textbook_forms(claim.target.step, graph) if claim.fit(claim.target.seen(form))), None
    )


def _textbook_forms(step: Step, graph: Graph) -> Iterator[Value]:
    assert step.key is not None
    formulas = list(graph.routes(step))
    with suppress(InputError, Undecided):
        formulas.extend(_general_forms(graph.derivation, step.key.of[0]))
    for formula in formulas:
        with suppress(InputError, Undefined, Undecided):
            yield evaluate(formula)


def _general_forms(d: Derivation, a: str) -> Iterator[Formula]:
    """The forms that hold for any densities."""
    if d.criterion == "nearest-mean" and d.givens.distance == "euclidean":
        mean = d.get("mean", a)
        yield call("dot", mean, Const(d.variables) - HALF * mean)
        yield call("dot", mean, 2 * Const(d.variables) - mean)
    joints = {k: d.get("density", k) * d.get("prior", k) for k in d.names}
    evidence = total(joints.values())
    if d.criterion == "min-risk":
        row = d.givens.decisions.index(a)
        yield -total(Entry(d.get("loss"), (row, i)) * joints[k] for i, k in enumerate(d.names)) / evidence
    if d.criterion in ("max-posterior", "min-error"):
        yield from (joints[a] / evidence, call("ln", joints[a]))
    equal_priors = len({d.get("prior", k).value for k in d.names}) == 1
    if d.criterion == "max-likelihood" or (equal_priors and d.criterion in ("max-posterior", "min-error")):
        yield from (d.get("density", a), call("ln", d.get("density", a)))


def agree(claim: Claim, rivals: Sequence[Claim]) -> bool:
    """Whether it differs from the other decisions' discriminants as the true ones do."""
    if claim.broken_link() is not None or shape(claim.final().value):
        return False
    rivals = [each for each in rivals if each.target.point == claim.target.point and not shape(each.final().value)]
    typed = [claim.final(Slack.OPERANDS) - each.final(Slack.OPERANDS) for each in rivals]
    true = [claim.truth - each.truth for each in rivals]
    if any(equal(mine, wanted, claim.space) for mine, wanted in zip(typed, true, strict=True)):
        return True
    # A common positive factor changes no decision either. Between mere numbers there always is one.
    return any(map(has_features, true)) and factor_sign(_stacked(typed), tuple(true), claim.space) > 0


def scale_together(claim: Claim, partners: Sequence[Claim]) -> bool:
    """Whether the boundary's weights and bias are the true ones times one positive factor."""
    both = [claim, *partners]
    if not partners or claim.broken_link() is not None or any(shape(c.final().value) != shape(c.truth) for c in both):
        return False
    typed = _stacked([entry for each in both for entry in entries_of(each.final())])
    true = tuple(entry for each in both for entry in scalars(each.truth))
    return sum(entry != 0 for entry in true) > 1 and factor_sign(typed, true, claim.space) > 0


def _stacked(entries: Sequence[Estimate]) -> Estimate:
    values = tuple(entry.value for entry in entries)
    extremes = (
        tuple((*values[:i], end, *values[i + 1 :]) for end in ends)
        for i, entry in enumerate(entries)
        for ends in entry.extremes
    )
    return Estimate(values, tuple(extremes))
