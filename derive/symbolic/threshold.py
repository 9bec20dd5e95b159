"""The rule for two classes as a test on the likelihood ratio, derived under each criterion in its own way."""

from collections.abc import Iterator
from enum import Enum

from derive.formula.evaluate import evaluate
from derive.formula.signs import sign
from derive.formula.step import LINE, Key, Remark, Step
from derive.formula.tree import Filled, Formula, Result, Written, equation, lift, relation, tex
from derive.messages import Message, say
from derive.problem.model import WEIGHS_LOSSES
from derive.symbolic.derivation import Derivation
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.posterior import loss, two_classes
from derive.symbolic.registry import Draft, mistake, quantity, under
from derive.symbolic.writing import named

THETA = r"\theta"
WEIGHS_PRIORS = ("max-posterior", "min-error", "min-risk")


class Side(Enum):
    """Where the first of two decisions wins."""

    ABOVE = "above"  # the threshold
    BELOW = "below"
    ALWAYS = "always"
    NEVER = "never"
    INDIFFERENT = "indifferent"


def rule_loss(d: Derivation, a: str, k: str) -> Formula:
    """The loss that the criterion weighs, which need not be the one given."""
    if d.criterion not in WEIGHS_LOSSES or (d.criterion == "max-probability" and a == k):
        return lift(int(a != k))
    return loss(d, a, k)


def rule_weight(d: Derivation, a: str, k: str) -> Formula:
    """The rule takes the decision a with the least Σ weight(a, k) p(x|k)."""
    return rule_loss(d, a, k) * d.get("prior", k) if d.criterion in WEIGHS_PRIORS else rule_loss(d, a, k)


def regrets(d: Derivation, a: str, b: str) -> tuple[Formula, Formula]:
    """What b costs more than a in the first class, and what a costs more than b in the second."""

    def excess(worse: str, better: str, k: str) -> Formula:
        high, low = rule_loss(d, worse, k), rule_loss(d, better, k)
        return high if low == lift(0) else high - low

    return excess(b, a, d.names[0]), excess(a, b, d.names[1])


def _stakes(d: Derivation, a: str, b: str) -> tuple[Formula, Formula]:
    """a beats b where first · p(x|1) > second · p(x|2)."""
    first, second = regrets(d, a, b)
    if d.criterion not in WEIGHS_PRIORS:
        return first, second
    priors = [d.get("prior", k) for k in d.names]
    return (first * priors[0], second * priors[1]) if d.criterion == "min-risk" else (priors[0], priors[1])


def side(d: Derivation, a: str, b: str) -> Side:
    if d.criterion not in WEIGHS_LOSSES and a != d.names[0]:
        return {Side.ABOVE: Side.BELOW, Side.ALWAYS: Side.NEVER, Side.NEVER: Side.ALWAYS}[side(d, b, a)]
    first, second = (sign(evaluate(stake)) for stake in _stakes(d, a, b))
    if first == second:
        return {1: Side.ABOVE, -1: Side.BELOW, 0: Side.INDIFFERENT}[first]
    return Side.ALWAYS if first > second else Side.NEVER


def two_choices(d: Derivation, what: str) -> tuple[str, str]:
    two_classes(d, what)
    if len(d.choices) != 2:
        raise d.refusal(f"{what} needs exactly two decisions.", "Ask for `boundary` or `cuts` instead.")
    return d.choices[0], d.choices[1]


def threshold_between(d: Derivation, a: str, b: str) -> Step:
    """The value of the ratio at which two decisions are equally good."""
    a, b = sorted((a, b), key=d.choices.index)
    return d.get("threshold") if len(d.choices) == 2 else d.get("pair_threshold", a, b)


def stated_rule(d: Derivation, a: str, b: str, threshold: Formula) -> Message:
    """The rule in words."""
    where = side(d, a, b)
    if where in (Side.ABOVE, Side.BELOW):
        test = relation(tex(rf"\Lambda({d.notation.x})"), ">" if where is Side.ABOVE else "<", Result(threshold))
        return say("threshold.rule", first=named(d, a), second=named(d, b), test=test)
    winner = a if where is Side.ALWAYS else b
    return say("threshold.never_worse", decision=named(d, winner), value=Result(threshold))


def _quotient(d: Derivation, a: str, b: str) -> Formula:
    if side(d, a, b) is Side.INDIFFERENT:
        cause = "Both decisions have the same risk at every x, so there is no threshold."
        raise d.refusal(cause, "Change the loss, or ask for `risk` or `decision`.", "loss")
    first, second = _stakes(d, a, b)
    return second / first


def _derived_before(d: Derivation) -> bool:
    """Whether an earlier part has shown where this criterion's threshold comes from."""
    alike = (e for e in d.earlier if (e.criterion, e.choices) == (d.criterion, d.choices))
    return any(step.key == Key("threshold") for earlier in alike for step in earlier.shown)


def _densities(d: Derivation) -> list[Formula]:
    return [tex(likelihood_symbol(d, k)) for k in d.names]


@quantity("threshold", when=under("max-posterior", "min-error"))
def minimum_error(d: Derivation) -> Draft:
    a, b = two_choices(d, "A threshold")
    (p1, p2), evidence = _densities(d), tex(f"p({d.notation.x})")
    prior1, prior2 = (d.get("prior", k) for k in d.names)
    formula = _quotient(d, a, b)
    cancelled = tex(
        r"#1 \quad \Longleftrightarrow \quad #2",
        relation(p1 * prior1 / evidence, ">", p2 * prior2 / evidence),
        relation(p1 / p2, ">", formula),
    )
    lead = say("threshold.min_error" if d.criterion == "min-error" else "threshold.max_posterior", first=named(d, a))
    working: tuple[Remark, ...] = (lead, cancelled, say("threshold.is_right_side"), LINE)
    if _derived_before(d):
        working = (say("threshold.min_error_again"), LINE)
    return Draft(THETA, formula, working, stated_rule(d, a, b, formula))


@quantity("threshold", when=under("max-likelihood"))
def maximum_likelihood(d: Derivation) -> Draft:
    a, b = two_choices(d, "A threshold")
    return Draft(THETA, lift(1), (say("threshold.max_likelihood"), LINE), stated_rule(d, a, b, lift(1)))


@quantity("threshold", when=under("min-risk"))
def minimum_risk(d: Derivation) -> Draft:
    return _by_losses(d, *two_choices(d, "A threshold"), THETA)


@quantity("pair_threshold")
def pair_threshold(d: Derivation, a: str, b: str) -> Draft:
    return _by_losses(d, a, b, rf"\theta_{{{d.notation.subscript(a)},{d.notation.subscript(b)}}}")


def _by_losses(d: Derivation, a: str, b: str, symbol: str) -> Draft:
    formula = _quotient(d, a, b)
    working = (*_equal_discriminants(d, a, b), LINE, *_direction(d, a, b))
    return Draft(symbol, formula, working, stated_rule(d, a, b, formula))


def _equal_discriminants(d: Derivation, a: str, b: str) -> tuple[Remark, ...]:
    """g_a - g_b = 0, solved for the ratio. Once shown, it is only referred to."""
    if _derived_before(d) or (a, b) != d.choices[:2]:
        return (say("threshold.min_risk_again", first=named(d, a), second=named(d, b)),)
    x, (p1, p2) = d.notation.x, _densities(d)
    g_a, g_b = (tex(f"g_{{{d.notation.subscript(each)}}}({x})") for each in (a, b))
    first, second = regrets(d, a, b)
    difference = first * p1 * d.get("prior", d.names[0]) - second * p2 * d.get("prior", d.names[1])
    return (
        say("threshold.min_risk", x=tex(x)),
        equation(g_a - g_b, difference, 0),
        say("threshold.solve_for_ratio", ratio=equation(tex(rf"\Lambda({x})"), p1 / p2)),
    )


def _direction(d: Derivation, a: str, b: str) -> tuple[Remark, ...]:
    where = side(d, a, b)
    if where is Side.ABOVE:
        return ()
    first, second = (equation(regret, Filled(regret), Result(regret)) for regret in regrets(d, a, b))
    if where is Side.BELOW:
        return (say("threshold.reversed", first=first, second=second),)
    winner = named(d, a if where is Side.ALWAYS else b)
    return (say("threshold.dominated", first=first, second=second, decision=winner),)


@quantity("threshold", when=under("max-probability"))
def maximum_probability(d: Derivation) -> Draft:
    a, b = two_choices(d, "A threshold")
    formula = _quotient(d, a, b)
    working = (say("threshold.max_probability"), LINE, *_direction(d, a, b))
    return Draft(THETA, formula, working, stated_rule(d, a, b, formula))


@mistake("priors-swapped", of="threshold")
@mistake("priors-swapped", of="pair_threshold")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    if d.criterion in WEIGHS_PRIORS:
        first, second = regrets(d, *(pair or d.choices))
        yield second * d.get("prior", d.names[0]) / (first * d.get("prior", d.names[1]))


@mistake("priors-ignored", of="threshold")
@mistake("priors-ignored", of="pair_threshold")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    if d.criterion in WEIGHS_PRIORS:
        first, second = regrets(d, *(pair or d.choices))
        yield second / first


@quantity("break_even_prior")
def break_even_prior(d: Derivation) -> Draft:
    a, b = two_choices(d, "The break-even prior")
    first, second = (d.get("likelihood", k) for k in d.names)
    if d.criterion in WEIGHS_LOSSES and d.givens.loss:
        costs = regrets(d, a, b)
        if sign(evaluate(costs[0])) * sign(evaluate(costs[1])) <= 0:
            raise d.refusal("One decision is never worse, so no prior breaks even.", "Change the loss.", "loss")
        weighted = costs[0] * first, costs[1] * second
    else:
        weighted = first, second
    p = Written("p", lift(0))
    balance = equation(weighted[0] * p, weighted[1] * (1 - p))
    formula = weighted[1] / (weighted[0] + weighted[1])
    working = (say("threshold.break_even", first=named(d, d.names[0])), balance, LINE)
    answer = say("threshold.break_even_answer", first=named(d, d.names[0]), value=Result(formula))
    return Draft("p", formula, working, answer)
