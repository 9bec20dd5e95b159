"""The ladder of verdicts: a claim gets the first that fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile, tee

import sympy

from derive.formula.algebra import as_scalar, entrywise, scalars
from derive.formula.decimals import to_float
from derive.formula.step import Key
from derive.formula.tree import Value
from derive.marking import discriminants, remarks, ways
from derive.marking.claims import Claim, Fit, Slack
from derive.marking.compare import alignment, conformed, is_near, shape
from derive.marking.graph import Consequence, Graph, Rounding, Takes, Way, is_discriminant
from derive.marking.ledger import Own, is_possible, is_trivial
from derive.marking.plain import for_a_page
from derive.marking.report import Verdict
from derive.marking.targets import observation
from derive.marking.typed import decimals, last_place, significant
from derive.messages import Message, say
from derive.problem.vocabulary import Kind

_FOLLOW_THE_FORM = ("weights", "bias", "scores")  # they are right for whichever right form the student chose
_AS_TYPED = (Kind.NUMBER, Kind.VECTOR, Kind.MATRIX, Kind.CUTS)
_TELL_APART = ("mean", "likelihood", "ratio", "posterior_ratio", "cuts", "error")
_SOUNDINGS = 16
_TAUGHT = 2  # of the mistakes that fit one line
_NONE_OWN = Way(lambda own: False)


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    remarks: tuple[Message, ...]
    mistakes: tuple[str, ...] = ()
    expected: Value = None  # the value that the claim was found to state
    is_invented: bool = False
    is_at_odds: bool = False  # as in `Own`


def as_true(claim: Claim, graph: Graph, partners: Sequence[Claim]) -> Finding | None:
    """The verdict if the claim follows from no other line. Some claims are right only with their `partners`."""
    if claim.false_comparison():
        return None
    expected = claim.target.step.value
    fit = claim.fit(claim.truth)
    if is_other_form := not fit and claim.kind is Kind.DISCRIMINANT:
        expected = discriminants.textbook_form(claim, graph)
        if discriminants.agree(claim, partners):
            return Finding(Verdict.CORRECT, (say("marking.correct_together"),), expected=expected)
        # A mistake may happen to give another textbook form. Beside a rival in the usual one, it shows.
        if expected is None or (any(c.fit(c.truth) for c in partners) and _mistakes(claim, graph, _NONE_OWN.takes)):
            return None
        fit = claim.fit(claim.target.seen(expected))
    if fit is Fit.ROUNDED:
        return Finding(Verdict.ROUNDED, remarks.rounded(claim), expected=expected, is_at_odds=is_other_form)
    if fit or discriminants.scale_together(claim, partners):
        return Finding(Verdict.CORRECT, (say("marking.correct"),), expected=expected, is_at_odds=is_other_form)
    return None


def judged(claim: Claim, graph: Graph, line: int) -> Finding:
    """The verdict on a claim that is not true as it stands."""
    if comparison := claim.false_comparison():
        return Finding(Verdict.WRONG, (say("marking.false_comparison", comparison=for_a_page(comparison)),))
    if _is_one_case(claim):
        return Finding(Verdict.UNDECIDED, (say("marking.one_piece"),))
    if _is_within_bound(claim):
        return Finding(Verdict.UNDECIDED, (say("marking.beyond_accuracy"),))
    graph.gave_up = False
    takes = _usable(claim, line)
    # Rounding hardly ever explains a value that is far off, so there it is tried second.
    first, second = (_rounded, _carried) if _is_close(claim) else (_carried, _rounded)
    follows = first(claim, graph, takes) or second(claim, graph, takes)
    if follows and follows.verdict is Verdict.WRONG:  # it compares unlike forms, unless an error explains it too
        follows = _carried(claim, graph, takes) or follows
    if follows and (follows.verdict is not Verdict.CARRIED or _is_possible(claim)):
        return follows
    gave_up = graph.gave_up and not follows
    impossible = [] if _is_possible(claim) else [say(f"marking.impossible_{claim.range.name.lower()}")]
    rough = [say("marking.too_few_digits", digits=claim.digits)] * claim.has_too_few_digits(claim.truth)
    if found := _mistakes(claim, graph, takes):
        lead = [say("marking.either_mistake")] * (len(found) > 1)
        teaching = [say(f"mistakes.{id}") for id in islice(found, _TAUGHT)]
        said = (*impossible, *lead, *teaching, *(rough or remarks.faults(claim)), remarks.right_value(claim))
        return Finding(Verdict.MISTAKE, said, tuple(found), next(iter(found.values())))
    if rough:
        return Finding(Verdict.WRONG, (*rough, remarks.right_value(claim)))
    if gave_up:
        return Finding(Verdict.UNDECIDED, (say("marking.too_many_ways"),))
    if faults := (*impossible, *remarks.faults(claim)):
        return Finding(Verdict.WRONG, (*faults, remarks.right_value(claim)))
    own = graph.follow(claim.target.step, Way(lambda own: takes(own) and own.passes_on is Verdict.CARRIED))
    onward = remarks.onward(claim, own.value) if own and own.sources else ()
    return Finding(Verdict.WRONG, (say("marking.wrong"), *onward, remarks.right_value(claim)))


def _is_one_case(claim: Claim) -> bool:
    """Whether the claim is one piece of a function in cases. The reader takes no conditions."""
    if not (claim.kind is Kind.NUMBER and isinstance(claim.truth, sympy.Piecewise)):
        return False
    return any(piece.free_symbols and claim.fit(piece) for piece, _ in claim.truth.args)


def _is_within_bound(claim: Claim) -> bool:
    """Whether the solution's own value is too rough to refute the claim."""
    bound = claim.target.step.bound
    if not bound or claim.kind is not Kind.NUMBER or shape(claim.final().value):
        return False
    off = claim.final().value - claim.truth
    return bool(off.is_number and abs(to_float(off)) <= bound) and not claim.has_too_few_digits(claim.truth)


def _is_close(claim: Claim) -> bool:
    return claim.kind in _AS_TYPED and is_near(claim.final().value, claim.truth, 0.05)


def _usable(claim: Claim, line: int) -> Takes:
    """The student's values that a claim may follow from. Steps come in any order, so they may stand below it."""
    is_decision, is_near_miss = claim.target.key == Key("decision"), _is_near_miss(claim)

    def takes(own: Own) -> bool:
        is_later_error = own.line > line and own.passes_on is Verdict.CARRIED
        return (is_decision or not own.is_pointwise) and not (is_near_miss and is_later_error)

    return takes


def _is_near_miss(claim: Claim) -> bool:
    """Whether only the last digit is off, which almost any other slip would explain by chance."""
    numerals, value = decimals(claim.links[-1].formula), claim.value(claim.links[-1])
    if not numerals or claim.kind is not Kind.NUMBER or shape(value) or shape(claim.truth):
        return False
    off = value - claim.truth
    return bool(off.is_number and abs(to_float(off)) < 5 * 10.0 ** min(min(map(last_place, numerals)), 300))


def _is_possible(claim: Claim) -> bool:
    return claim.kind in (Kind.NAME, Kind.NAMES, Kind.REGION) or is_possible(claim.final().value, claim.range)


def _states(claim: Claim, found: Consequence | None, slack: Slack) -> bool:
    try:
        return found is not None and bool(claim.fit(claim.target.seen(found.value), slack))
    except ArithmeticError:  # that way gives no real value
        return False


def _roundings(claim: Claim) -> list[Rounding]:
    """As the answer is rounded: to its decimal places, or to its significant digits."""
    numerals = [each for each in decimals(claim.links[-1].formula) if significant(each) >= claim.digits]
    if not numerals:
        return []
    places, digits = min(map(last_place, numerals)), max(map(significant, numerals))
    return [Rounding(claim.digits, places), Rounding(digits)]


def _candidates(claim: Claim, graph: Graph, takes: Takes) -> Iterator[Consequence]:
    """What follows from these of the student's values, also with the steps in between rounded."""
    goal = claim.target.step
    mixes, again = tee(ways.mixes(graph, goal, takes))
    rounded = (each for way in islice(again, 1) for each in ways.rounded(graph, goal, way, _roundings(claim)))
    return filter(None, (graph.follow(goal, way) for way in chain(mixes, rounded)))


def _within_reach(claim: Claim, candidates: Iterator[Consequence]) -> Iterator[Consequence]:
    """If the first mixes of rounded values hardly move a number, no other takes it far from the truth."""
    first = list(islice(candidates, _SOUNDINGS)) if claim.kind is Kind.NUMBER and not _is_close(claim) else []
    yield from first
    if not (first and all(is_near(found.value, claim.target.step.value, 0.003) for found in first)):
        yield from candidates


def _rounded(claim: Claim, graph: Graph, usable: Takes) -> Finding | None:
    if claim.kind is Kind.CUTS and shape(claim.final().value) != shape(claim.truth):
        return None  # rounding moves a cut, but excuses no lost one

    def takes(own: Own) -> bool:
        return own.passes_on is not Verdict.CARRIED and usable(own)

    for found in _within_reach(claim, _candidates(claim, graph, takes)):
        if _states(claim, found, Slack.KNOWN):
            if any(own.is_at_odds for own in found.sources):
                return Finding(Verdict.WRONG, (say("marking.unlike_forms"), remarks.right_value(claim)))
            if any(own.passes_on is Verdict.ROUNDED for own in found.sources):
                return Finding(Verdict.ROUNDED, remarks.rounded(claim), expected=found.value)
            if claim.target.key and claim.target.key.quantity in _FOLLOW_THE_FORM:
                return Finding(Verdict.CORRECT, (say("marking.correct"),), expected=found.value)
            return Finding(Verdict.CARRIED, remarks.carried(claim, found.sources), expected=found.value)
    if claim.kind in _AS_TYPED and not is_near(claim.final().value, claim.truth, 0.5):
        return None
    for way in ways.rounded(graph, claim.target.step, _NONE_OWN, _roundings(claim)):
        if (outcome := graph.follow(claim.target.step, way)) and _states(claim, outcome, Slack.KNOWN):
            return Finding(Verdict.ROUNDED, remarks.rounded(claim), expected=outcome.value)
    return None


def _unrounded_way(takes: Takes) -> Way:
    """That of a student who keeps every value in the calculator. It is tried first, so that no rounding adds up."""
    return Way(
        lambda own: takes(own) and (own.passes_on is not Verdict.ROUNDED or is_discriminant(own.step)), unrounded=True
    )


def _carried(claim: Claim, graph: Graph, takes: Takes) -> Finding | None:
    if not graph.ledger.has_errors:
        return None
    invented, goal = None, claim.target.step
    # The likeliest ways first: what was written rightly stays so, though an error lies beneath it.
    likeliest = (
        replace(way, kept=frozenset(graph.ledger.right - {goal})) for way in (_unrounded_way(takes), Way(takes))
    )
    first = (graph.follow(goal, way) for way in (_unrounded_way(takes), *likeliest))
    for found in chain(filter(None, first), _candidates(claim, graph, takes)):
        errors = [own for own in found.sources if own.passes_on is Verdict.CARRIED]
        if errors and _states(claim, found, Slack.OPERANDS):
            is_invented = any(own.is_invented for own in errors)
            finding = Finding(Verdict.CARRIED, remarks.carried(claim, errors), (), found.value, is_invented)
            if not is_invented:
                return finding
            invented = invented or finding
    return invented


def _mistakes(claim: Claim, graph: Graph, takes: Takes) -> dict[str, Value]:
    """Each misconception that gives the claim, the nearest first, with the value that it gives."""
    goal, is_choice = claim.target.step, claim.kind in (Kind.NAME, Kind.NAMES)
    as_written = Way(takes, kept=frozenset(graph.ledger.right - {goal}))
    if is_choice:  # almost any slip can turn a decision, so none is suspected in what was written rightly
        bases = [as_written]
    else:
        bases = [_NONE_OWN, *[_unrounded_way(takes)] * graph.ledger.has_errors]
        bases += [as_written] * bool(graph.ledger or as_written.kept)
    if claim.kind is Kind.DISCRIMINANT:
        bases += [Way(_NONE_OWN.takes, {goal: route}) for route in graph.routes(goal)]
    found: dict[str, Value] = {}
    for base in takewhile(lambda _: not found, bases):
        if _states(claim, graph.follow(goal, base), Slack.OPERANDS):
            continue  # it takes no mistake to get there, so one that changes nothing would seem to fit
        for id, way in ways.spoilt(graph, goal, base, singly=not is_choice):
            outcome = None if id in found else graph.follow(goal, way)
            if outcome and not _has_vanished(claim, outcome.value) and _states(claim, outcome, Slack.OPERANDS):
                found[id] = outcome.value
    return found or _mistaken_cuts(claim, graph)


def _mistaken_cuts(claim: Claim, graph: Graph) -> dict[str, Value]:
    """On one feature a boundary's equation states the cuts, so it can show their mistakes."""
    is_equation = claim.target.key == Key("boundary") and claim.links[-1].is_equation
    cuts = claim.names.step(Key("cuts")) if is_equation and len(claim.space.variables) == 1 else None
    for id, formula in graph.mistakes(cuts) if cuts else ():
        if cuts and (outcome := graph.follow(cuts, Way(_NONE_OWN.takes, {cuts: formula}))):
            function = sympy.Mul(*[claim.space.variables[0] - cut for cut in outcome.value])
            if claim.fit(function, Slack.OPERANDS):
                return {id: function * alignment(function, claim.truth, claim.space)}
    return {}


def _has_vanished(claim: Claim, value: Value) -> bool:
    """Nobody goes on with a boundary 0 = 0, so it is no sign of the mistake that would give it."""
    return claim.kind in (Kind.BOUNDARY, Kind.DIRECTION) and all(entry == 0 for entry in scalars(value))


def own_value(claim: Claim, finding: Finding, line: int, graph: Graph) -> Own | None:
    """What later lines may follow from, if the claim gives them anything but the true value."""
    target = claim.target
    if target.key is None and not graph.derivation.owns(target.step):
        return None
    if not claim.stated or finding.verdict is Verdict.UNDECIDED:
        return None
    if target.point and (claim.kind is not Kind.DISCRIMINANT or target.point != observation(claim.names)):
        return None
    value = _typed_value(claim, finding)
    is_error = finding.verdict not in (Verdict.CORRECT, Verdict.ROUNDED)
    is_misshapen = claim.kind not in (Kind.CUTS, Kind.NAMES) and shape(value) != shape(target.step.value)
    if is_misshapen or (is_error and not _is_possible(claim)):
        return None
    if not is_error and claim.kind is not Kind.DISCRIMINANT and not _differs(claim, value):
        return None
    is_exact = not decimals(claim.links[-1].formula) and finding.verdict is Verdict.CORRECT
    passes_on = Verdict.CARRIED if is_error else Verdict.CORRECT if is_exact else Verdict.ROUNDED
    is_invented = finding.is_invented or (finding.verdict.rejected and _is_invented(claim, value, finding, graph))
    stands_alone = is_error or claim.kind is Kind.DISCRIMINANT  # the true value cannot take its place
    unrounded = _unrounded(claim, finding) if stands_alone and decimals(claim.links[-1].formula) else None
    return Own(target.step, value, line, passes_on, unrounded, is_invented, bool(target.point), finding.is_at_odds)


def _unrounded(claim: Claim, finding: Finding) -> Value:
    """The value behind an error's decimals: that which explains the error, or that of the link before."""
    if finding.expected is not None:
        return finding.expected
    is_worked = len(claim.stated) > 1 and claim.broken_link() is None and not claim.target.is_sd
    return claim.value(claim.stated[-2]) if is_worked and claim.kind in _AS_TYPED else None


def _differs(claim: Claim, value: Value) -> bool:
    """Whether an accepted value is another form or a rounding of the true one."""
    if value == claim.target.step.value:
        return False
    has_other_forms = claim.kind in (Kind.BOUNDARY, Kind.DIRECTIONS) and claim.names.derivation.asks(*_FOLLOW_THE_FORM)
    return has_other_forms or bool(decimals(claim.links[-1].formula))


def _typed_value(claim: Claim, finding: Finding) -> Value:
    """The last link as a value of the step: a variance for a deviation, and a boundary the right way up."""
    link = claim.links[-1]
    value = claim.value(link)
    like = claim.truth if finding.expected is None else finding.expected
    if claim.target.is_sd and not shape(value):
        return conformed(as_scalar(value) ** 2, claim.target.step.value)
    if shape(value) != shape(like):
        return value
    if claim.kind is Kind.BOUNDARY and link.is_equation:
        return value * alignment(value, like, claim.space)
    if claim.kind is Kind.DIRECTION:
        return _rescaled(value, like, alignment(value, like, claim.space)) if finding.expected else value
    if claim.kind is Kind.DIRECTIONS:
        return tuple(_rescaled(row, wanted, 1) for row, wanted in zip(value, like, strict=True))
    return value


def _rescaled(direction: Value, like: Value, sign: int) -> Value:
    """A direction with the length of another."""
    mine, wanted = (sympy.Add(*[entry**2 for entry in each]) for each in (direction, like))
    return direction if mine == 0 else entrywise(lambda entry: sign * entry * sympy.sqrt(wanted / mine), direction)


def _is_invented(claim: Claim, value: Value, finding: Finding, graph: Graph) -> bool:
    """A value that leaves nothing to work out, and that is no slip in working which began rightly."""
    key = claim.target.key
    if key is None or claim.kind in (Kind.NAME, Kind.NAMES) or claim.link_fit(claim.stated[0], claim.truth):
        return False
    # A known mistake excuses such a value, but not one that wipes out the difference between the classes.
    if finding.mistakes and key.quantity not in _TELL_APART:
        return False
    rivals = [observation(claim.names)] if key.quantity == "mean" else []
    for k in claim.names.givens.names if len(key.of) == 1 else ():
        step = claim.names.step(Key(key.quantity, (k,))) if k != key.of[0] else None
        if step and step.value != claim.truth:
            is_exchanged = finding.mistakes and step in graph.ledger.doubted
            rivals += [*[step.value] * (not is_exchanged), *(own.value for own in graph.ledger.of(step))]
    return is_trivial(key.quantity, value, rivals)
