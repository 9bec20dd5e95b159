"""The minimax rule for two classes: the Bayes rule whose two conditional risks are equal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.signs import compare
from derive.formula.step import LINE, Remark
from derive.formula.tidy import tidy
from derive.formula.tree import Apply, Const, Filled, Formula, Scalar, Value, Vector, call, equation, lift, tex, total
from derive.messages import say
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.terms import INFINITY, ONE, ZERO
from derive.symbolic.posterior import loss
from derive.symbolic.quality import tuning
from derive.symbolic.quality.linear import is_shifted_pair, ratio_score
from derive.symbolic.quality.rates import error_symbol
from derive.symbolic.quality.ratios import (
    Balance,
    OneCut,
    Quadratic,
    Ratio,
    Setting,
    Shifted,
    Steps,
    settle,
    tunable_ratio,
)
from derive.symbolic.quality.weights import computed
from derive.symbolic.registry import Draft, mistake, quantity, route, under
from derive.symbolic.threshold import THETA, Side, regrets, side, stated_rule, two_choices
from derive.symbolic.writing import named

_APPLIES = under("minimax")
_PRIOR = "p^{*}"


def _is_dominated(d: Derivation) -> bool:
    where = side(d, *two_choices(d, "The minimax rule"))
    if where is Side.INDIFFERENT:
        raise d.refusal("Both decisions have the same losses, so every rule is minimax.", "Change the loss.", "loss")
    return where in (Side.ALWAYS, Side.NEVER)


def _by_height(d: Derivation) -> tuple[str, ...]:
    """The decision taken above the threshold, and the one below it."""
    return d.choices if side(d, *d.choices) is Side.ABOVE else d.choices[::-1]


def _losses(d: Derivation) -> list[tuple[Formula, Formula]]:
    """For each class, the loss on its own side of the threshold and on the other."""
    (upper, lower), (first, second) = _by_height(d), d.names
    return [(loss(d, upper, first), loss(d, lower, first)), (loss(d, lower, second), loss(d, upper, second))]


def _risks(d: Derivation, errors: Sequence[Formula]) -> list[Formula]:
    """The conditional risks, from each class's chance of falling on the other's side."""
    return [
        total([own * (1 - error)] * (evaluate(own) != 0) + [other * error] * (evaluate(other) != 0))
        for (own, other), error in zip(_losses(d), errors, strict=True)
    ]


def _balance(own1: Scalar, other1: Scalar, own2: Scalar, other2: Scalar) -> Balance:
    return Balance(own1 - own2, other1 - own1, other2 - own2)


def _flat_losses(d: Derivation) -> list[Formula]:
    return [each for pair in _losses(d) for each in pair]


@quantity("setting", when=_APPLIES)
def setting(d: Derivation) -> Draft:
    if _is_dominated(d):
        return Draft("", Const(Setting(ZERO, balanced=False)))
    ratio, balance = tunable_ratio(d, d.names[0]), _balance(*map(evaluate, _flat_losses(d)))
    found = settle(ratio, balance)
    # Classes that never overlap balance at every threshold.
    apart = found.threshold is INFINITY and found.balanced and ratio.split(INFINITY).below == 0 == found.share
    return Draft("", Const(Setting(ONE) if apart else found))


def _error_symbols(d: Derivation) -> list[Formula]:
    if _by_height(d) == d.names:
        return [tex(error_symbol(d, k)) for k in d.names]
    return [tex(tuning.event(d, sign, k)) for sign, k in zip("<>", d.names, strict=True)]


def _risk_symbols(d: Derivation) -> list[Formula]:
    return [tex(f"R_{{{d.notation.subscript(k)}}}") for k in d.names]


@quantity("equaliser")
def equaliser(d: Derivation) -> Draft:
    """Why the minimax rule makes the conditional risks equal."""
    (r1, r2), p = _risk_symbols(d), tex("p")
    risks = _risks(d, _error_symbols(d))
    working: tuple[Remark, ...] = (
        say("tuning.linear_in_prior", first=named(d, d.names[0]), loss=equation(tex("R"), p * r1 + (1 - p) * r2)),
        *(equation(symbol, risk, Filled(risk)) for symbol, risk in zip((r1, r2), risks, strict=True)),
        say("tuning.equalise", equation=equation(r1, r2)),
    )
    return Draft("R", lift(0), working)


def _equalised(d: Derivation, errors: Sequence[Formula]) -> Formula:
    """The equaliser equation with the losses put in."""
    sides = [
        total(
            term if size == 1 else Const(size) * term
            for size, term in ((evaluate(own), 1 - error), (evaluate(other), error))
            if size != 0
        )
        for (own, other), error in zip(_losses(d), errors, strict=True)
    ]
    return equation(*sides)


def _equalised_at_cut(d: Derivation, functions: Vector) -> tuple[Remark, ...]:
    errors = [tuning.in_cut(error) for error in functions]
    shown = tex(r"#1, \qquad #2", *map(equation, _error_symbols(d), errors))
    return say("tuning.errors_at_cut"), shown, say("tuning.risks_at_cut"), _equalised(d, errors)


def _threshold_of(ratio: Ratio, *losses: Scalar) -> Scalar:
    return settle(ratio, _balance(*losses)).threshold


@quantity("threshold", when=_APPLIES)
def threshold(d: Derivation) -> Draft:
    if _is_dominated(d):
        first, second = regrets(d, *d.choices)
        formula = second / first
        return Draft(
            THETA, formula, (say("tuning.dominated"), LINE), stated_rule(d, d.choices[0], d.choices[1], formula)
        )
    found: Setting = d.get("setting").value
    ratio = tunable_ratio(d, d.names[0])
    value = tuning.threshold_value(d, ratio, found, turned=False)
    needs, formula = tuning.ratio_needs(d), computed(value, THETA)
    working: tuple[Remark, ...]
    if not found.balanced:
        working = (say("tuning.no_equaliser", truth=named(d, d.names[value != 0])), LINE)
    elif isinstance(ratio, Steps):
        working = (*_from_table(d, ratio, found), LINE)
    elif found.ties or value in (ZERO, INFINITY):
        working = (*tuning.flat_values(ratio, turned=False), say("tuning.risks_cross"), LINE)
    elif isinstance(ratio, Shifted):
        tails = [call("Phi", ratio_score(d, k, tex(THETA), above=bool(i))) for i, k in enumerate(d.names)]
        method = say("tuning.searched_phi" if value != 1 else "tuning.by_symmetry")
        working, needs = (say("tuning.risks_with_phi"), _equalised(d, tails), method, LINE), ()
        formula = Apply(_threshold_of, (Apply(Shifted, (d.get("separation"),)), *_flat_losses(d)), THETA)
    elif isinstance(ratio, OneCut):
        working, formula = (say("tuning.ratio_at_cut"), LINE), tuning.ratio_at_cut(d, ratio, turned=False)
    elif found.lone_cut:
        working = (*_equalised_at_cut(d, found.lone_cut[1]), *tuning.from_lone_cut(found.lone_cut[0]))
    else:
        working = (say("tuning.searched_quadratic" if isinstance(ratio, Quadratic) else "tuning.searched"), LINE)
    answer = tuning.rule_in_words(d, value, found, _by_height(d)[1], found.share)
    return Draft(THETA, formula, working, answer, needs=(d.get("equaliser"), *needs))


@quantity("cuts", when=lambda d: _APPLIES(d) and tuning.solves_for_cut(d))
def cuts(d: Derivation) -> Draft:
    ratio, cut = d.get("ratio_law", d.names[0]).value, d.get("setting").value.cut
    working = (
        *tuning.one_cut(d, ratio, False, _by_height(d)),
        *_equalised_at_cut(d, ratio.line.errors()),
        tuning.solution(cut),
    )
    return tuning.cuts_draft(Const(tuning.mirrored(ratio, cut)), working, (d.get("equaliser"), *tuning.ratio_needs(d)))


def _cuts_of(ratio: OneCut, *losses: Scalar) -> Vector:
    cut = settle(ratio, _balance(*losses)).cut
    return () if cut is None else tuning.mirrored(ratio, cut)


def _transposed(d: Derivation, solved: Callable[..., Value]) -> Formula:
    (own1, other1), (own2, other2) = _losses(d)
    return Apply(solved, (Const(tunable_ratio(d, d.names[0])), own1, other2, own2, other1))


@mistake("loss-transposed", of="cuts")
def _(d: Derivation) -> Iterator[Formula]:
    if _APPLIES(d) and tuning.solves_for_cut(d):
        yield _transposed(d, _cuts_of)


def _from_table(d: Derivation, ratio: Steps, found: Setting) -> tuple[Remark, ...]:
    groups = tuning.near(ratio, found.threshold)
    errors = [ratio.split(group.ratio).errors(ONE) for group in groups]
    risks = [map(evaluate, _risks(d, [Const(each) for each in pair])) for pair in errors]
    rows = [(*group.masses, *pair) for group, pair in zip(groups, risks, strict=True)]
    header = (*(rf"P(\Lambda \mid {d.notation.omega(k)})" for k in d.names), *map(latex, _risk_symbols(d)))
    lead = say("tuning.ranked_risks", lower=named(d, _by_height(d)[1]))
    return lead, tuning.ratio_table(d, groups, False, header, rows), say("tuning.risks_cross")


@mistake("loss-transposed", of="threshold")
def _(d: Derivation) -> Iterator[Formula]:
    if _APPLIES(d) and not _is_dominated(d) and not is_shifted_pair(d):
        yield _transposed(d, _threshold_of)


def _is_randomised(d: Derivation) -> bool:
    if not _APPLIES(d) or not d.get("setting").value.ties:
        return False
    return bool(d.get("setting").value.share != (ZERO if _by_height(d) == d.choices else ONE))


@quantity("randomisation", when=_is_randomised)
def randomisation(d: Derivation) -> Draft:
    """Of the second decision."""
    found: Setting = d.get("setting").value
    assert found.ties
    needs, second = (d.get("threshold"),), named(d, d.choices[1])
    if not found.balanced:
        return Draft(tuning.GAMMA, lift(1), (say("tuning.all_ties", decision=second), LINE), needs=needs)
    balance = _balance(*map(evaluate, _flat_losses(d)))
    shares = (ZERO, ONE) if _by_height(d) == d.choices else (ONE, ZERO)
    differences = {f"D_{{{i}}}": tidy(balance.of(found.ties.errors(share))) for i, share in enumerate(shares)}
    never, always = (d.aside(symbol, computed(value, symbol)) for symbol, value in differences.items())
    r1, r2 = _risk_symbols(d)
    lead = say("tuning.randomise_to_equal", decision=second, difference=equation(tex("D"), r1 - r2))
    return Draft(tuning.GAMMA, never / (never - always), (lead, never, always, LINE), needs=needs)


@quantity("least_favourable_prior")
def prior_of_minimax_rule(d: Derivation) -> Draft:
    """It depends on the classes and the loss alone, so under another criterion the minimax rule is a side step."""
    givens = replace(d.givens, criterion="minimax", rule=None, limit=None)
    return least_favourable_prior(Derivation(givens, earlier=d.earlier, shares_with=d))


@quantity("least_favourable_prior", when=_APPLIES)
def least_favourable_prior(d: Derivation) -> Draft:
    lead = say("tuning.least_favourable", first=named(d, d.names[0]))
    if _is_dominated(d):
        winner = d.choices[side(d, *d.choices) is Side.NEVER]
        larger = compare(*(evaluate(loss(d, winner, k)) for k in d.names))
        formula = lift(1) / 2 if larger == 0 else lift(int(larger > 0))
        return Draft(_PRIOR, formula, (say("tuning.prior_dominated", decision=named(d, winner)), LINE))
    theta, (first, second), p = d.get("threshold"), regrets(d, *d.choices), tex(_PRIOR)
    bayes = equation(theta, second * (1 - p) / (first * p))
    formula = lift(0) if theta.value is INFINITY else second / (second + theta * first)
    return Draft(_PRIOR, formula, (lead, bayes, LINE))


@mistake("priors-swapped", of="least_favourable_prior")
def _(d: Derivation) -> Iterator[Formula]:
    yield 1 - d.get("least_favourable_prior").formula


@route("threshold")
def _(d: Derivation) -> Iterator[Formula]:
    if _APPLIES(d) and not _is_dominated(d):
        (first, second), p = regrets(d, *d.choices), d.get("least_favourable_prior")
        yield second * (1 - p) / (first * p)
