"""The decision at the observation, with exact ties."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cmp_to_key

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.filling import digits_apart
from derive.formula.signs import compare
from derive.formula.spell import in_reading_order
from derive.formula.step import LINE, Remark
from derive.formula.tidy import coefficients
from derive.formula.tree import (
    Apply,
    Array,
    Const,
    Entry,
    Formula,
    Relation,
    Rounded,
    Scalar,
    Value,
    Written,
    call,
    lift,
    product,
    tex,
    total,
)
from derive.messages import Message, say
from derive.problem.vocabulary import REJECT, TIE
from derive.symbolic.derivation import Derivation
from derive.symbolic.discriminant import in_logarithms
from derive.symbolic.posterior import refuse_impossible
from derive.symbolic.registry import Draft, quantity, route, under
from derive.symbolic.threshold import Side, rule_weight, side
from derive.symbolic.writing import at_observation, named

SYMBOL = r"\hat{\omega}"
_INSERTED_FEATURES = 4
_AT_THE_OBSERVATION = ("mahalanobis2", "likelihood", "joint", "evidence", "posterior", "risk", "ratio", "threshold")
_COMPARED = 5  # values in a printed comparison; the rest are smaller still


def winners(scores: Sequence[Scalar], names: Sequence[str], direction: int = 1) -> list[str]:
    """The names with the largest score, or with direction -1 the smallest."""
    best, found = scores[0], [names[0]]
    for score, name in zip(scores[1:], names[1:], strict=True):
        order = direction * compare(score, best)
        if order > 0:
            best, found = score, [name]
        elif order == 0:
            found.append(name)
    return found


def _choose(scores: Sequence[Scalar], names: Sequence[str], direction: Scalar) -> str:
    found = winners(scores, names, int(direction))
    return found[0] if len(found) == 1 else TIE


def best(scores: Sequence[Formula], names: Sequence[str], direction: int = 1) -> Apply:
    return Apply(_choose, (Array(tuple(scores)), Const(tuple(names)), Const(sympy.Integer(direction))))


def comparison(scores: Sequence[Formula], direction: int = 1) -> Formula:
    """The scores in order, best first, with enough digits to tell them apart."""
    values = {score: evaluate(score) for score in scores}
    if any(value.free_symbols for value in values.values()) and len(scores) > 2:
        return tex(r",\quad ".join(f"#{i + 1}" for i in range(len(scores))), *scores)

    def order(left: Formula, right: Formula) -> int:
        return -direction * compare(values[left], values[right])

    ranked = list(scores) if len(scores) == 2 else sorted(scores, key=cmp_to_key(order))[:_COMPARED]
    signs = tuple("=><"[compare(values[a], values[b])] for a, b in itertools.pairwise(ranked))
    if any(value.free_symbols for value in values.values()) or lift(0) in scores:
        return Relation(tuple(ranked), signs)
    digits = digits_apart(*[values[score] for score in ranked])
    numbers = tuple(Rounded(score, digits) for score in ranked)
    return tex(r"#1 \qquad #2", Relation(tuple(ranked), signs), tex("(#1)", Relation(numbers, signs)))


def verdict(d: Derivation, found: Sequence[str]) -> Message:
    if len(found) > 1:
        return say("decision.is_tie", decisions=tuple(named(d, name) for name in found))
    if found[0] == REJECT:
        return say("decision.is_reject")
    return say("decision.is_class" if found[0] in d.names else "decision.is_action", decision=named(d, found[0]))


def choice(d: Derivation, lead: Message, scores: Sequence[Formula], direction: int = 1) -> Draft:
    """Decide for the best score. The scores are in the order of the decisions."""
    found = winners([evaluate(score) for score in scores], d.choices, direction)
    return Draft(SYMBOL, best(scores, d.choices, direction), (lead, comparison(scores, direction)), verdict(d, found))


def _is_ratio_test(d: Derivation) -> bool:
    return len(d.names) == len(d.choices) == 2 and side(d, *d.choices) in (Side.ABOVE, Side.BELOW)


def _by_ratio(d: Derivation) -> Draft:
    if d.criterion in ("min-error", "min-risk") and d.givens.priors:
        refuse_impossible(d, total(d.get("likelihood", k) * d.get("prior", k) for k in d.names))
    direction = 1 if side(d, *d.choices) is Side.ABOVE else -1
    return choice(d, say("decision.by_ratio"), [d.get("ratio"), d.get("threshold")], direction)


def _by_posteriors(d: Derivation) -> Draft:
    return choice(d, say("decision.by_posteriors"), [d.get("posterior", k) for k in d.names])


def _by_risks(d: Derivation) -> Draft:
    return choice(d, say("decision.by_risks"), [d.get("risk", a) for a in d.choices], -1)


def _confirmed(main: Draft, other: Draft) -> Draft:
    """The same decision by a second way, whose values the question also asks for."""
    return main._replace(working=(*main.working, say("decision.confirmed"), *other.working[1:]))


def _is_known(d: Derivation, quantity: str) -> bool:
    """Whether this part or an earlier one asks for a polynomial of this rule."""
    rule = replace(d.givens, observe=None)
    same = [e for e in d.earlier if e.asks(quantity) and replace(e.givens, observe=None) == rule]
    return d.asks(quantity) or bool(same)


def _by_function(d: Derivation) -> Draft | None:
    """Where the rule is known as a function of x, and no density is asked for, just put the observation in."""
    if not d.all_normal or d.dimension > _INSERTED_FEATURES or d.asks(*_AT_THE_OBSERVATION):
        return None
    if len(d.choices) == len(d.names) == 2 and _is_known(d, "boundary"):
        functions, lead, others = [d.get("boundary")], say("decision.by_boundary"), [lift(0)]
    elif in_logarithms(d) and (_is_known(d, "discriminant") or _is_known(d, "boundary")):
        functions, lead, others = [d.get("discriminant", k) for k in d.names], say("decision.by_discriminants"), []
    else:
        return None
    values = [d.aside(function.symbol, _inserted(d, function.value)) for function in functions]
    draft = choice(d, lead, [*values, *others])
    formula = best([*(at_observation(d, function) for function in functions), *others], d.choices)
    return draft._replace(formula=formula, working=(lead, *values, draft.working[1]))


def _inserted(d: Derivation, function: Scalar) -> Formula:
    """A polynomial with the observation in the place of its features."""
    x = d.get("observation")
    terms: list[Formula] = []
    for carrier, factor in in_reading_order(coefficients(function)):
        powers = [(d.variables.index(base), n) for base, n in carrier.as_powers_dict().items() if base != 1]
        factors = [Entry(x, (i,)) if n == 1 else Entry(x, (i,)) ** int(n) for i, n in sorted(powers)]
        size = -factor if factor.could_extract_minus_sign() else factor
        term = product([Const(size)] * (size != 1 or not factors) + factors)
        terms.append(term if size is factor else -term)
    return Written("", total(terms))


@quantity("decision", when=under("max-posterior"))
def maximum_posterior(d: Derivation) -> Draft:
    main = _by_function(d) or _by_posteriors(d)
    return _confirmed(main, _by_ratio(d)) if d.asks("threshold") and _is_ratio_test(d) else main


@quantity("decision", when=under("min-error"))
def minimum_error(d: Derivation) -> Draft:
    return _by_function(d) or (_by_ratio(d) if _is_ratio_test(d) else _by_posteriors(d))


@quantity("decision", when=under("min-risk"))
def minimum_risk(d: Derivation) -> Draft:
    if not (d.asks("threshold") and _is_ratio_test(d)):
        return _by_function(d) or _by_risks(d)
    return _confirmed(_by_risks(d), _by_ratio(d)) if d.asks("risk") else _by_ratio(d)


@quantity("decision", when=under("max-likelihood", "max-probability", "neyman-pearson", "minimax"))
def without_priors(d: Derivation) -> Draft:
    if by_function := _by_function(d):
        return by_function
    if _is_ratio_test(d):
        return _by_ratio(d)
    likelihoods = [d.get("likelihood", k) for k in d.names]
    refuse_impossible(d, total(likelihoods))
    if d.criterion == "max-likelihood":
        return choice(d, say("decision.by_likelihoods"), likelihoods)
    costs = [d.aside(f"L_{{{d.notation.subscript(a)}}}", _cost(d, a)) for a in d.choices]
    draft = choice(d, say("decision.by_costs"), costs, -1)
    working: tuple[Remark, ...] = (draft.working[0], *costs, draft.working[1])
    return draft._replace(working=working)


def _cost(d: Derivation, a: str) -> Formula:
    return total(rule_weight(d, a, k) * d.get("likelihood", k) for k in d.names)


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.criterion in ("max-posterior", "min-error"):
        yield best([d.get("posterior", k) for k in d.names], d.names)
        yield best([d.get("joint", k) for k in d.names], d.names)
        if len(d.names) == 2:
            yield best([d.get("posterior_ratio"), Const(sympy.S.One)], d.names)
            yield best([d.get("posterior", d.names[0]), Const(sympy.S.Half)], d.names)
            yield best([Const(sympy.S.Half), d.get("posterior", d.names[1])], d.names)
    if d.criterion == "max-likelihood":
        yield best([d.get("likelihood", k) for k in d.names], d.names)
    if d.criterion == "min-risk":
        yield best([d.get("risk", a) for a in d.choices], d.choices, -1)


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.criterion not in ("given", "nearest-mean", "fisher") and _is_ratio_test(d):
        yield _by_ratio(d).formula


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.givens.observe is not None:
        yield Apply(
            _holding,
            (Array(tuple(at_observation(d, d.get("region", a)) for a in d.choices)), Const(d.choices)),
        )
        if len(d.choices) == 2:
            for a, b in (d.choices, d.choices[::-1]):
                yield Apply(_one_or_other, (at_observation(d, d.get("region", a)), Const(a), Const(b)))


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.givens.observe is not None:
        yield best([at_observation(d, d.get("discriminant", a)) for a in d.choices], d.choices)
        if len(d.choices) == 2:
            yield best([at_observation(d, d.get("boundary")), Const(sympy.S.Zero)], d.choices)


def _holding(conditions: Sequence[Value], names: Sequence[str]) -> str:
    found = [name for name, holds in zip(names, conditions, strict=True) if holds is sympy.true]
    return found[0] if len(found) == 1 else TIE


def _one_or_other(holds: Value, inside: str, outside: str) -> str:
    return inside if holds is sympy.true else outside


@quantity("conditional_error")
def conditional_error(d: Derivation) -> Draft:
    symbol, posteriors = rf"P(e \mid {d.notation.x})", [d.get("posterior", k) for k in d.names]
    if d.criterion in ("max-posterior", "min-error"):
        formula = call("min", *posteriors) if len(posteriors) == 2 else 1 - call("max", *posteriors)
        return Draft(symbol, formula, (say("decision.conditional_error_best"), LINE))
    if not d.observed:
        raise d.refusal("Under this rule the conditional error needs an observation.", "Add `observe`.")
    decision = d.get("decision")
    decided = d.names[0] if decision.value == TIE else decision.value
    if decided not in d.names:
        raise d.refusal("The decision is not a class, so it has no conditional error.", "Ask for `risk`.")
    formula = total(p for k, p in zip(d.names, posteriors, strict=True) if k != decided)
    return Draft(symbol, formula, (say("decision.conditional_error"), LINE), needs=(decision,))
