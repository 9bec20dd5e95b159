"""Cuts and regions on one feature."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise

import sympy

from derive.errors import BeyondLimits
from derive.formula.decimals import Undefined, inexact, to_float
from derive.formula.evaluate import evaluate
from derive.formula.filling import digits_for, stated
from derive.formula.signs import sign
from derive.formula.spell import spell
from derive.formula.step import Remark, Tabulation
from derive.formula.tidy import has_parameters, tidy
from derive.formula.tree import Apply, Array, Const, Formula, Result, Rounded, Scalar, Value, Vector, call, tex
from derive.messages import Message, say
from derive.problem.model import X
from derive.problem.vocabulary import TIE
from derive.symbolic.boundary import region_symbol
from derive.symbolic.derivation import Derivation
from derive.symbolic.line import solving
from derive.symbolic.line.counts import ceiling, floor
from derive.symbolic.line.crossings import smooth_pieces
from derive.symbolic.line.laws import interval
from derive.symbolic.line.partition import Partition, Won, value_at
from derive.symbolic.line.rule import Line, Rule, by_conditions, has_words, line_of, rule_formula
from derive.symbolic.line.solving import cut_symbol, listed, zeros
from derive.symbolic.line.terms import INFINITY, ZERO, has_symbols, order
from derive.symbolic.line.written import brief
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import named


def _cuts(rule: Rule) -> Vector:
    return rule.partition().cuts


@quantity("cuts")
def cuts(d: Derivation) -> Draft:
    if d.dimension != 1 or has_words(d):
        raise d.refusal("Cuts need exactly one feature, and one of numbers.", "Ask for `region`, or see `using`.")
    formula = rule_formula(d)
    rule = evaluate(formula)
    partition = rule.partition()
    found = [stated(tex(cut_symbol(i, len(partition.cuts))), cut) for i, cut in enumerate(partition.cuts)]
    working = list(solving.working(d, rule.line, partition))
    if not found:
        return Draft(cut_symbol(0, 1), Apply(_cuts, (formula,)), (*working, say("cuts.none")), say("cuts.none"))
    if len(found) == 1 and (midpoint := solving.shifted_midpoint(d)):
        working += [say("cuts.equal_variances"), d.aside(cut_symbol(0, 1), midpoint)]
    else:
        working += [say("cuts.so_one" if len(found) == 1 else "cuts.so_several"), listed(found)]
    answer = say("cuts.answer_one" if len(found) == 1 else "cuts.answer_several", cuts=tuple(found))
    return Draft(cut_symbol(0, 1), Apply(_cuts, (formula,)), tuple(working), answer)


def _rules_of_regions(d: Derivation) -> Iterator[Formula]:
    """The rule that a student's regions make."""
    line, regions = Const(line_of(d)), [d.get("region", a) for a in d.choices]
    if len(d.choices) != 2:
        yield Apply(by_conditions, (line, Const(d.choices), Array(tuple(regions))))
        return
    for names, own in zip((d.choices, d.choices[::-1]), regions, strict=True):
        yield Apply(by_conditions, (line, Const(names), Array((own, Const(sympy.true)))))


@route("cuts")
def _(d: Derivation) -> Iterator[Formula]:
    yield from (Apply(_cuts, (rule,)) for rule in _rules_of_regions(d))


@mistake("root-missed", of="cuts")
def _(d: Derivation) -> Iterator[Formula]:
    right = d.get("cuts")
    if len(right.value) > 1:
        yield from (Apply(_without, (right.formula, Const(sympy.Integer(i)))) for i in range(len(right.value)))
    if not d.givens.rule and not d.givens.symbols:
        for rule in (_every_root, _with_first_edge):
            formula = Apply(rule, (rule_formula(d),))
            if len(evaluate(formula)) > len(right.value):
                yield formula


def _without(cuts: Vector, i: int) -> Vector:
    return cuts[:i] + cuts[i + 1 :]


def _every_root(rule: Rule) -> Vector:
    """Also those outside the supports, and those where a third decision is better."""
    found = list(rule.partition().cuts)
    cells = [cell for cell in rule.line.cells if not rule.line.discrete and not rule.scores]
    for piece in (piece for lead in rule.leads for cell in cells for piece in smooth_pieces(lead, *cell[:2])):
        anywhere = piece.formula.is_rational_function(X) or (len(cells) == 1 and not piece.formula.has(sympy.log))
        try:
            roots = zeros(piece.formula, *((-INFINITY, INFINITY) if anywhere else piece[:2]))
        except (BeyondLimits, Undefined):
            continue
        found += [root for root in roots if all(order(root, other) for other in found)]
    return tuple(sorted(found, key=to_float))


def _with_first_edge(rule: Rule) -> Vector:
    """Where every density starts from zero, the edge solves the equation but divides nothing."""
    edge = rule.line.cells[0].low
    return (edge, *rule.partition().cuts) if not (edge.is_infinite or rule.line.discrete) else rule.partition().cuts


def _regions(rule: Rule, cuts: Vector) -> tuple[str, ...]:
    """The decisions around some cuts, which for a student need not be the rule's own."""
    own = rule.partition()
    names = [rule.line.name(each) for each in own.winners]
    if len(cuts) == len(own.cuts) or not own.cuts:
        return tuple(names if own.cuts else names * (len(cuts) + 1))
    if not cuts or has_symbols(*cuts, *own.cuts):
        raise Undefined("these cuts do not fit the rule")
    if len(cuts) < len(own.cuts):
        nearest = [min(range(len(own.cuts)), key=lambda i: abs(to_float(own.cuts[i] - cut))) for cut in cuts]
        return (names[nearest[0]], *(names[i + 1] for i in nearest))
    points = [cuts[0] - 1, *((a + b) / 2 for a, b in pairwise(cuts)), cuts[-1] + 1]
    return tuple(names[sum(order(cut, point) < 0 for cut in own.cuts)] for point in points)


def _between(i: int, cuts: Vector, x: Scalar, values: bool = False) -> Formula:
    """The i-th interval, with the cuts' symbols or their values."""
    ends = [_rounded(cut) if values else tex(cut_symbol(n, len(cuts))) for n, cut in enumerate(cuts)]
    if i in (0, len(cuts)):
        return tex("#1 < #2" if i == 0 else "#1 > #2", Const(x), ends[min(i, len(cuts) - 1)])
    return tex("#1 < #2 < #3", ends[i - 1], Const(x), ends[i])


def _rounded(value: Scalar) -> Formula:
    return Rounded(Const(value), digits_for(value)) if value.is_number and not value.is_Rational else brief(value)


def _decided(d: Derivation, winners: Sequence[int]) -> Message:
    names = tuple(named(d, d.choices[a]) for a in winners)
    return names[0] if len(names) == 1 else say("cuts.tied", decisions=names)


@quantity("regions")
def regions(d: Derivation) -> Draft:
    found = d.get("cuts")
    rule = evaluate(rule_formula(d))
    formula, winners = Apply(_regions, (rule_formula(d), found)), rule.partition().winners
    if not found.value:
        answer = say("cuts.all_tied" if len(winners[0]) > 1 else "cuts.always", decision=_decided(d, winners[0]))
        return Draft(r"\mathcal{R}", formula, (answer,), answer)
    stretches = tuple(
        say(
            "cuts.stretch",
            decision=_decided(d, each),
            where=_between(i, found.value, rule.line.x, not d.givens.symbols),
        )
        for i, each in enumerate(winners)
    )
    return Draft(r"\mathcal{R}", formula, _sign_table(d, rule), say("cuts.answer_regions", stretches=stretches))


def _sign_table(d: Derivation, rule: Rule) -> tuple[Remark, ...]:
    """Each interval with its decision; where it can, with the boundaries' values at a point of it."""
    partition, x = rule.partition(), rule.line.x
    tested = not (rule.scores or d.givens.symbols)
    boundaries = [d.get("boundary", *pair) for pair in combinations(d.choices, 2)] if tested else []
    rows = []
    for i, stretch in enumerate(partition.stretches()):
        cells: list[object] = [_between(i, partition.cuts, x)]
        if tested:
            point = _test_point(partition, stretch, rule.line.discrete)
            cells += [Const(point), *(_tested(tidy(value_at(lead, point))) for lead in rule.leads)]
        rows.append((*cells, _decided(d, stretch.winners)))
    header = (say("cuts.interval"), *[say("cuts.test_point")] * tested, *boundaries, say("cuts.decision"))
    lead = "cuts.regions_tested" if tested else "cuts.regions_given" if d.givens.rule else "cuts.regions"
    return say(lead), Tabulation(header, tuple(rows))


def _tested(value: Scalar) -> Formula:
    """Far out in the tails, only the sign is worth printing."""
    if value == 0 or 1e-99 < abs(to_float(value)) < 1e99:
        return _rounded(value)
    return tex(("{} = 0", "{} > 0", "{} < 0")[sign(value)])


def _test_point(partition: Partition, stretch: Won, discrete: bool) -> Scalar:
    """A round number well inside the region, and one that some class can produce."""
    parts = [each for each in partition.inside if order(stretch.low, each.low) <= 0 <= order(stretch.high, each.high)]
    low, high, _ = max(parts, key=lambda each: to_float(each.high) - to_float(each.low))
    if discrete:
        return low if high.is_infinite or low == high else floor((low + high) / 2)
    if low.is_infinite or high.is_infinite:
        return ZERO if low == -high else floor(high - sympy.S.Half) if low.is_infinite else ceiling(low + sympy.S.Half)
    middle, reach = (low + high) / 2, (high - low) / 3
    candidates = (floor(middle * 10**n + sympy.S.Half) / 10**n for n in count())
    return next(point for point in candidates if order(abs(point - middle), reach) < 0)


@route("regions")
def _(d: Derivation) -> Iterator[Formula]:
    yield from (Apply(_regions, (rule, Apply(_cuts, (rule,)))) for rule in (rule_formula(d), *_rules_of_regions(d)))


@mistake("inequality-reversed", of="regions")
def _(d: Derivation) -> Iterator[Formula]:
    yield Apply(_reversed, (d.get("regions").formula, Const(d.choices)))


def _reversed(names: Sequence[str], decisions: Sequence[str]) -> tuple[str, ...]:
    if len(decisions) != 2:
        return tuple(names[::-1])
    other = dict(zip(decisions, decisions[::-1], strict=True))
    return tuple(other.get(name, name) for name in names)


def stretches_of(cuts: Vector, names: Sequence[str]) -> list[tuple[Scalar, Scalar, str]]:
    if len(names) != len(cuts) + 1:
        raise Undefined("there must be one region more than there are cuts")
    return [(*ends, name) for ends, name in zip(pairwise([-INFINITY, *cuts, INFINITY]), names, strict=True)]


def _region(cuts: Vector, names: Sequence[str], a: str, line: Line) -> Value:
    own = [(low, high) for low, high, name in stretches_of(cuts, names) if name == a]
    if line.discrete and all(cell.low.is_Integer for cell in line.cells) and not has_symbols(*cuts):
        whole = [(floor(low) + 1, -floor(-high) - 1) for low, high in own]
        return sympy.Or(*[interval(low, high, line.x, (True, True)) for low, high in whole])
    return sympy.Or(*[interval(low, high, line.x) for low, high in own])


def _words_of(rule: Rule, a: str) -> Value:
    words = [word for word, winners in rule.word_winners().items() if rule.line.name(winners) == a]
    return sympy.Or(*[interval(word, word, rule.line.x) for word in words])


def _as_given(d: Derivation, a: str) -> Value:
    assert d.givens.rule
    conditions = [condition.xreplace({X: d.variables[0]}) for _, condition in d.givens.rule]
    own = [i for i, (name, _) in enumerate(d.givens.rule) if name == a]
    return sympy.Or(*[sympy.And(conditions[i], *[(~c).to_nnf(False) for c in conditions[:i]]) for i in own])


@quantity("region", when=lambda d, _: d.dimension == 1)
def region(d: Derivation, a: str) -> Draft:
    formula: Formula
    if d.givens.rule:
        formula, lead = Const(_as_given(d, a)), "cuts.region_given"
    elif has_words(d):
        formula, lead = Apply(_words_of, (rule_formula(d), Const(a))), "boundary.region"
    else:
        formula = Apply(_region, (d.get("cuts"), d.get("regions"), Const(a), Const(line_of(d))))
        lead = "cuts.region"
    value, symbol = evaluate(formula), region_symbol(d, a)
    if value in (sympy.true, sympy.false):
        answer = say("cuts.always" if value else "cuts.never", decision=named(d, a))
        return Draft(symbol, formula, (answer,), answer)
    shown = Result(formula) if d.givens.rule or has_words(d) else _in_order(value)
    answer = say("boundary.region_answer", decision=named(d, a), region=shown)
    return Draft(symbol, formula, (say(lead), tex(symbol + r":\quad #1", shown)), answer)


def _in_order(region: Value) -> Formula:
    """Its intervals from left to right, with decimals for the ends that are long."""
    parts = sympy.Or.make_args(region)
    ends = {each.rhs for each in region.atoms(sympy.Rel)}
    if has_parameters(sympy.Tuple(*ends)):
        return Const(region)
    rounded = {end: inexact(end) for end in ends if brief(end) != Const(end)}
    ordered = sorted(parts, key=lambda part: sum(to_float(each.rhs) for each in part.atoms(sympy.Rel)) / _ends(part))
    shown = [spell(part.xreplace(rounded), digits_for(tuple(ends))) for part in ordered]
    return call("or", *shown) if len(shown) > 1 else shown[0]


def _ends(interval: Value) -> int:
    return len(interval.atoms(sympy.Rel))


@mistake("inequality-reversed", of="region")
def _(d: Derivation, a: str) -> Iterator[Formula]:
    if d.dimension == 1:
        yield Apply(_complement, (d.get("region", a).formula,))


def _complement(condition: Value) -> Value:
    return (~condition).to_nnf(False)


def _decision_at(cuts: Vector, names: Sequence[str], observation: Vector) -> str:
    (x,) = observation
    found = {name for low, high, name in stretches_of(cuts, names) if order(low, x) <= 0 <= order(high, x)}
    return found.pop() if len(found) == 1 else TIE


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.dimension == 1 and d.givens.observe is not None and not d.givens.rule:
        yield Apply(_decision_at, (d.get("cuts"), d.get("regions"), d.get("observation")))
