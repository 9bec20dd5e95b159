"""The Neyman-Pearson rule: one class's error is capped, and the other's made as small as that allows."""

from collections.abc import Iterator

from derive.formula.evaluate import evaluate
from derive.formula.signs import sign
from derive.formula.step import LINE, Remark
from derive.formula.tidy import tidy
from derive.formula.tree import Array, Const, Entry, Filled, Formula, Written, call, equation, tex
from derive.messages import say
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.terms import INFINITY, ONE, ZERO
from derive.symbolic.line.written import number
from derive.symbolic.normal import likelihood_symbol, variance
from derive.symbolic.quality import tuning
from derive.symbolic.quality.linear import ratio_score
from derive.symbolic.quality.rates import alpha_first, error_symbol
from derive.symbolic.quality.ratios import Balance, OneCut, Quadratic, Setting, Shifted, Steps, settle, tunable_ratio
from derive.symbolic.quality.weights import computed
from derive.symbolic.registry import Draft, mistake, quantity, under
from derive.symbolic.threshold import THETA, two_choices
from derive.symbolic.writing import named, only, polynomial

_APPLIES = under("neyman-pearson")

# The working that solves for the threshold, and its formula.
Solved = tuple[tuple[Remark, ...], Formula]


def _limit(d: Derivation) -> Formula:
    assert d.givens.limit
    return Written(r"\alpha_{0}", Const(d.givens.limit.error))


def _is_turned(d: Derivation) -> bool:
    """Whether the limited class is the second, and so errs above the threshold."""
    return alpha_first(d)[0] != d.names[0]


def _beyond(d: Derivation) -> str:
    """The chance that the ratio speaks against the limited class."""
    return tuning.event(d, ">" if _is_turned(d) else "<", alpha_first(d)[0])


@quantity("setting", when=_APPLIES)
def setting(d: Derivation) -> Draft:
    """On the scale of the ratio that has the limited class on top."""
    two_choices(d, "The Neyman-Pearson rule")
    ratio, limit = tunable_ratio(d, alpha_first(d)[0]), evaluate(_limit(d))
    if isinstance(ratio, Shifted) and sign(limit) * sign(1 - limit) > 0:
        level = call("Phi_inverse", _limit(d)) + Const(ratio.separation) / 2
        cut = d.get("limit_cut").value if d.dimension == 1 else None
        return Draft("", Const(Setting(evaluate(call("exp", Const(ratio.separation) * level)), cut=cut)))
    found = settle(ratio, Balance(-limit, ONE, ZERO))
    # Where the other class cannot occur, deciding for it would use up the limit and gain nothing.
    wasteful = found.threshold is INFINITY and found.share != 0
    return Draft("", Const(found._replace(share=ZERO, balanced=False) if wasteful else found))


@quantity("lagrange")
def lagrange(d: Derivation) -> Draft:
    """Why the best rule is a test on the ratio."""
    limited, other = alpha_first(d)
    alpha, beta = (tex(error_symbol(d, k)) for k in (limited, other))
    nu, region = tex(r"\nu"), rf"\mathcal{{R}}_{{{d.notation.subscript(limited)}}}"
    term = rf"\left({likelihood_symbol(d, other)} - \nu\, {likelihood_symbol(d, limited)}\right)"
    x = d.notation.x
    gathered = rf"\sum_{{{x} \in {region}}} {term}" if tuning.is_counted(d) else rf"\int_{{{region}}} {term}\, d{x}"
    limit = equation(_limit(d), Filled(_limit(d)))
    working = (
        say("tuning.lagrange", limited=named(d, limited), other=named(d, other), alpha=alpha, beta=beta, limit=limit),
        equation(tex("J"), beta + nu * (alpha - _limit(d)), nu * (1 - _limit(d)) + tex(gathered)),
        say("tuning.lagrange_least", region=tex(region), theta=equation(tex(THETA), nu if _is_turned(d) else 1 / nu)),
    )
    return Draft("J", _limit(d), working)


@quantity("threshold", when=_APPLIES)
def threshold(d: Derivation) -> Draft:
    found: Setting = d.get("setting").value
    limited, other = alpha_first(d)
    ratio, turned = tunable_ratio(d, limited), _is_turned(d)
    value = tuning.threshold_value(d, ratio, found, turned)
    condition = (say("tuning.from_limit"), equation(tex(_beyond(d)), _limit(d)))
    needs, formula = tuning.ratio_needs(d), computed(value, THETA)
    working: tuple[Remark, ...]
    if not found.balanced:
        working = (say("tuning.loose_limit", other=named(d, other)), LINE)
    elif isinstance(ratio, Steps):
        working = (*_from_table(d, ratio, found), LINE)
    elif found.ties or found.threshold in (ZERO, INFINITY):
        working = (*tuning.flat_values(ratio, turned), say("tuning.on_atom"), _bracket(d), LINE)
    elif isinstance(ratio, Shifted):
        solved, formula = _by_cut(d) if d.dimension == 1 else _by_separation(d)
        working, needs = solved, ()
    elif isinstance(ratio, OneCut):
        working, formula = (say("tuning.ratio_at_cut"), LINE), tuning.ratio_at_cut(d, ratio, turned)
    elif found.lone_cut:
        cut, errors = found.lone_cut
        error = equation(tex(error_symbol(d, limited)), tuning.in_cut(errors[0]), Filled(_limit(d)))
        working = (*condition, say("tuning.limit_at_cut"), error, *tuning.from_lone_cut(cut))
    else:
        working = (
            *condition,
            say("tuning.searched_quadratic" if isinstance(ratio, Quadratic) else "tuning.searched"),
            LINE,
        )
    answer = tuning.rule_in_words(d, tidy(evaluate(formula)), found, other, found.share)
    return Draft(THETA, formula, working, answer, needs=(d.get("lagrange"), *needs))


@quantity("cuts", when=lambda d: _APPLIES(d) and tuning.solves_for_cut(d))
def cuts(d: Derivation) -> Draft:
    limited, needs = alpha_first(d)[0], (d.get("lagrange"),)
    ratio, cut = tunable_ratio(d, limited), d.get("setting").value.cut
    if not isinstance(ratio, OneCut):
        step = d.get("limit_cut")
        return tuning.cuts_draft(Array((step,)), (say("tuning.only_cut"),), needs)
    error = equation(tex(error_symbol(d, limited)), tuning.in_cut(ratio.line.errors()[0]), Filled(_limit(d)))
    working = (
        *tuning.one_cut(d, ratio, _is_turned(d), d.names),
        say("tuning.limit_at_cut"),
        error,
        tuning.solution(cut),
    )
    return tuning.cuts_draft(Const(tuning.mirrored(ratio, cut)), working, (*needs, *tuning.ratio_needs(d)))


def _bracket(d: Derivation) -> Formula:
    reached = tuning.event(d, r"\ge" if _is_turned(d) else r"\le", alpha_first(d)[0])
    return tex(rf"{_beyond(d)} \le #1 \le {reached}", _limit(d))


def _from_table(d: Derivation, ratio: Steps, found: Setting) -> tuple[Remark, ...]:
    groups, limited = tuning.near(ratio, found.threshold), alpha_first(d)[0]
    errors = [ratio.split(group.ratio).errors(ONE) for group in groups]
    rows = [(g.masses[0], alpha, g.masses[1], beta) for g, (alpha, beta) in zip(groups, errors, strict=True)]
    header = tuple(
        name for k in alpha_first(d) for name in (rf"P(\Lambda \mid {d.notation.omega(k)})", error_symbol(d, k))
    )
    table = tuning.ratio_table(d, groups, _is_turned(d), header, rows)
    return (
        say("tuning.ranked", limited=named(d, limited), other=named(d, d.other(limited))),
        table,
        say("tuning.on_atom"),
        _bracket(d),
    )


@quantity("quantile")
def quantile(d: Derivation) -> Draft:
    formula = call("Phi_inverse", 1 - _limit(d))
    return Draft("z", formula, (say("tuning.quantile"), LINE))


@mistake("wrong-tail", of="quantile")
def _(d: Derivation) -> Iterator[Formula]:
    yield call("Phi_inverse", _limit(d))


def _by_separation(d: Derivation) -> Solved:
    delta, z, turned = d.get("separation"), d.get("quantile"), _is_turned(d)
    level = z * delta - delta**2 / 2 if turned else delta**2 / 2 - z * delta
    tail = equation(
        tex(_beyond(d)),
        call("Phi", ratio_score(d, alpha_first(d)[0], tex(THETA), above=turned)),
        _limit(d),
        call("Phi", -z),
    )
    return (say("tuning.with_phi"), tail, say("tuning.solved"), LINE), call("exp", level)


def _cut(d: Derivation, spread: Formula) -> Formula:
    centre, away = (only(d.get("mean", k)) for k in alpha_first(d))
    step = d.get("quantile") * spread
    return centre + step if sign(evaluate(away - centre)) > 0 else centre - step


@quantity("limit_cut")
def limit_cut(d: Derivation) -> Draft:
    limited, other = alpha_first(d)
    lead = say("tuning.normal_cut", limited=named(d, limited), other=named(d, other))
    return Draft("t", _cut(d, call("sqrt", variance(d, limited))), (lead, LINE))


@mistake("sd-for-variance", of="limit_cut")
def _(d: Derivation) -> Iterator[Formula]:
    yield _cut(d, variance(d, alpha_first(d)[0]))


def _by_cut(d: Derivation) -> Solved:
    first, second = (only(d.get("mean", k)) for k in d.names)
    level = (first - second) / variance(d, d.names[0]) * (Entry(d.get("cuts"), (0,), "t") - (first + second) / 2)
    return (say("tuning.ratio_at_cut"), LINE), call("exp", polynomial(level))


def _is_randomised(d: Derivation) -> bool:
    return _APPLIES(d) and d.get("setting").value.share != 0


@quantity("randomisation", when=_is_randomised)
def randomisation(d: Derivation) -> Draft:
    limited, other = alpha_first(d)
    ties = d.get("setting").value.ties
    beyond = number(ties.below, _beyond(d))
    formula = (_limit(d) - beyond) / number(ties.tied[0], tuning.event(d, "=", limited))
    lead = say("tuning.randomise_to_limit", other=named(d, other))
    return Draft(tuning.GAMMA, formula, (lead, LINE), needs=(d.get("threshold"),))
