"""The probability that a class gets a decision, on one feature: its mass over that decision's region."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import sympy

from derive.formula.decimals import inexact
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.step import LINE, Remark
from derive.formula.tidy import tidy
from derive.formula.tree import Apply, Array, Const, Entry, Formula, Scalar, Vector, Written, call, lift, tex, total
from derive.messages import say
from derive.problem.model import Piece
from derive.problem.vocabulary import TIE
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import law_formula, law_of
from derive.symbolic.line.cuts import stretches_of
from derive.symbolic.line.integrals import antiderivative
from derive.symbolic.line.laws import Law, added, is_upper_tail
from derive.symbolic.line.partition import Winners
from derive.symbolic.line.rule import has_words, rule_formula
from derive.symbolic.line.solving import cut_symbol
from derive.symbolic.line.terms import INFINITY, ZERO
from derive.symbolic.line.written import number, worked_integral
from derive.symbolic.normal import likelihood_symbol, variance
from derive.symbolic.registry import Draft, mistake, quantity
from derive.symbolic.writing import only

_TINY = 1e-20  # below this, a sum of inexact terms may have lost its digits
_WRITTEN_TERMS = 8  # of a sum over counts


@dataclass(frozen=True)
class Event:
    """A decision as the share of each region that it gets, under one class's law."""

    law: Law
    cuts: Vector
    shares: Vector

    def chance(self) -> Scalar:
        rounds = self.law.kind == "normal" and any(cut.is_Float for cut in self.cuts)
        cuts = [inexact(cut) if rounds and cut.is_number else cut for cut in self.cuts]
        ends = zip(self.shares, pairwise([-INFINITY, *cuts, INFINITY]), strict=True)
        return added([share * self.law.mass(*pair) for share, pair in ends if share != 0])


def _event(law: Law, cuts: Vector, names: Sequence[str], a: str, tied: Vector) -> Event:
    """`tied` holds the decision's share of each tied region."""
    ties = iter(tied)
    shares = [next(ties, ZERO) if name == TIE else sympy.Integer(name == a) for *_, name in stretches_of(cuts, names)]
    return Event(law, cuts, tuple(shares))


def _chance(printed: Scalar, event: Event, drafted: Event) -> Scalar:
    """The printed formula, unless a student's values have changed what there is to add up."""
    alike = [share == 0 for share in event.shares] == [share == 0 for share in drafted.shares]
    follows = event == drafted or (alike and event.law.kind == "normal")
    cancelled = printed.is_number and (printed == 0 or printed.has(sympy.Float)) and abs(printed) < _TINY
    return printed if follows and not cancelled else event.chance()


def _share(d: Derivation, a: str, winners: Winners) -> Formula:
    """A tie goes to the first tied decision, unless the criterion draws lots."""
    if len(winners) == 1 or d.criterion not in ("neyman-pearson", "minimax"):
        return lift(int(d.choices[winners[0]] == a))
    limit = d.givens.limit if d.criterion == "neyman-pearson" else None
    drawn = d.other(limit.of) if limit else d.choices[1]
    return d.get("randomisation") if a == drawn else 1 - d.get("randomisation")


def _shared(share: Formula, mass: Formula) -> Formula:
    return mass if share == lift(1) else share * mass


def chance_symbol(d: Derivation, a: str, k: str) -> str:
    return rf"P(\hat{{\omega}} = {d.notation.omega(a)} \mid {d.notation.omega(k)})"


@quantity("chance", when=lambda d, *_: d.dimension == 1)
def chance(d: Derivation, a: str, k: str) -> Draft:
    if has_words(d):
        return _of_words(d, a, k)
    cuts, regions, partition = d.get("cuts"), d.get("regions"), evaluate(rule_formula(d)).partition()
    shares = [_share(d, a, winners) for winners in partition.winners]
    own = [i for i, share in enumerate(shares) if share != lift(0)]
    tied = Array(tuple(share for share, winners in zip(shares, partition.winners, strict=True) if len(winners) > 1))
    event = Apply(_event, (law_formula(d, k), cuts, regions, Const(a), tied))
    printed, working = _over_regions(d, k, {i: shares[i] for i in own})
    if any(len(partition.winners[i]) > 1 for i in own):
        drawn = d.criterion in ("neyman-pearson", "minimax")
        working.insert(1, say("chance.lots" if drawn else "chance.first_tied"))
    # An entry hides the event from the printed line.
    arguments = (printed, Entry(Array((event,)), (0,)), Const(evaluate(event)))
    # A single number has no line of its own between its name and the result.
    lone = isinstance(printed.formula if isinstance(printed, Written) else printed, Entry)
    formula = Apply(_chance, arguments, latex(printed) if lone else "")
    return Draft(chance_symbol(d, a, k), formula, (*working, LINE))


def _over_regions(d: Derivation, k: str, shares: dict[int, Formula]) -> tuple[Formula, list[Remark]]:
    cuts, law = d.get("cuts").value, law_of(d, k)
    ends = list(pairwise([-INFINITY, *cuts, INFINITY]))
    if not shares:
        return lift(0), [say("chance.never")]
    if not cuts:
        return shares[0], [say("chance.always")]
    if law.kind == "normal":
        masses = [_shared(share, _by_phi(d, k, i)) for i, share in shares.items()]
        integrals = total(_shared(share, _integral(d, k, i)) for i, share in shares.items())
        return Written(f"{latex(integrals)} = {latex(total(masses))}", total(masses)), [say("chance.normal")]
    pieces = [(share, piece) for i, share in shares.items() for piece in law.within(*ends[i])]
    if not pieces:
        return lift(0), [say("chance.outside")]
    if law.discrete:
        return total(_shared(share, _summed(d, k, law, piece)) for share, piece in pieces), [say("chance.sum")]
    areas = [law.area(piece) for _, piece in pieces]
    working: list[Remark] = [say("chance.integral")]
    names = {cut: tex(cut_symbol(i, len(cuts))) for i, cut in enumerate(cuts) if cut.free_symbols and cut.args}
    working += [
        worked_integral(piece, d.variables[0], area, names) for (_, piece), area in zip(pieces, areas, strict=True)
    ]
    if any(antiderivative(piece.density, piece.low) is None for _, piece in pieces):
        working.append(say("density.numerical_integral"))
    integrals = total(_shared(share, _integral(d, k, i)) for i, share in shares.items())
    summed = total(_shared(share, number(area)) for (share, _), area in zip(pieces, areas, strict=True))
    return Written(latex(integrals), summed), working


def _integral(d: Derivation, k: str, i: int) -> Formula:
    count = len(d.get("cuts").value)
    ends = [r"-\infty", *(cut_symbol(n, count) for n in range(count)), r"\infty"]
    return tex(rf"\int_{{{ends[i]}}}^{{{ends[i + 1]}}} {likelihood_symbol(d, k)} \, d{d.notation.x}")


@quantity("score")
def score(d: Derivation, k: str, cut: str) -> Draft:
    """A cut in standard deviations from a class's mean."""
    cuts, i = d.get("cuts"), int(cut)
    # A student may have another number of cuts, and then no use is made of this.
    own = Entry(Apply(_as_many, (cuts, Const(cuts.value))), (i,), cut_symbol(i, len(cuts.value)))
    index = d.notation.subscript(k) + (f",{i + 1}" if len(cuts.value) > 1 else "")
    formula = (own - only(d.get("mean", k))) / call("sqrt", variance(d, k))
    before = (d.get("score", k, str(i - 1)),) if i else (d.get("regions"),)
    return Draft(f"z_{{{index}}}", formula, (say("chance.scores"), LINE), needs=before)


def _as_many(cuts: Vector, drafted: Vector) -> Vector:
    return cuts if len(cuts) == len(drafted) else drafted


@mistake("sd-for-variance", of="score")
def _(d: Derivation, k: str, cut: str) -> Iterator[Formula]:
    yield d.get("score", k, cut).formula / call("sqrt", variance(d, k))


def _by_phi(d: Derivation, k: str, i: int) -> Formula:
    if i == 0:
        return call("Phi", d.get("score", k, "0"))
    low = d.get("score", k, str(i - 1))
    if i == len(d.get("cuts").value):
        return call("Q", low)
    high = d.get("score", k, str(i))
    return (
        call("Q", low) - call("Q", high)
        if is_upper_tail(low.value, high.value)
        else call("Phi", high) - call("Phi", low)
    )


def _summed(d: Derivation, k: str, law: Law, piece: Piece) -> Formula:
    """Term by term where the range, or what it leaves out, is short."""
    first, last = piece.low, piece.high

    def terms(low: Scalar, high: Scalar) -> Formula:
        points = [low] if low == high else [low + i for i in range(high - low + 1)]
        return total(number(tidy(law.at(x)), _probability(d, k, x)) for x in points)

    if first == last or (first.is_Integer and last.is_Integer and last - first < _WRITTEN_TERMS):
        return terms(first, last)
    if last == law.high and first.is_Integer and 0 < first <= _WRITTEN_TERMS:
        return 1 - terms(ZERO, first - 1)
    below, above = latex(Const(first)), latex(Const(last))
    return number(law.area(piece), rf"\sum_{{{d.notation.x} = {below}}}^{{{above}}} {likelihood_symbol(d, k)}")


def _probability(d: Derivation, k: str, value: Scalar) -> str:
    return rf"p({latex(Const(value))} \mid {d.notation.omega(k)})"


def _of_words(d: Derivation, a: str, k: str) -> Draft:
    law, rule = law_of(d, k), rule_formula(d)
    shares = {word: _share(d, a, winners) for word, winners in evaluate(rule).word_winners().items()}
    terms = [
        _shared(s, number(law.at(word.name), _probability(d, k, word))) for word, s in shares.items() if s != lift(0)
    ]
    needs = (d.get("region", a), d.get("density", k))
    return Draft(
        chance_symbol(d, a, k), total(terms), (say("chance.sum" if terms else "chance.never"), LINE), needs=needs
    )


@mistake("wrong-tail", of="chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if d.dimension == 1:
        yield 1 - d.get("chance", a, k).formula
