"""The chances of the decisions for two normal classes on several features."""

from collections.abc import Iterator
from functools import cmp_to_key
from typing import Any

import sympy

from derive.formula.latex import latex
from derive.formula.signs import compare, sign
from derive.formula.step import LINE, Step
from derive.formula.tree import Const, Formula, call, lift, tex, total
from derive.messages import say
from derive.symbolic.conics import Quadric
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.chance import chance_symbol
from derive.symbolic.normal import shares_covariance
from derive.symbolic.quality import linear, quadratic
from derive.symbolic.quality.weights import BY_DISTANCE, has_same_densities
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.threshold import Side, side, threshold_between
from derive.symbolic.writing import named

# The thresholds between which a decision wins; None where there is no such end.
Interval = tuple[Step | None, Step | None]


def is_normal_pair(d: Derivation, *_: str) -> bool:
    return d.dimension > 1 and len(d.names) == 2 and d.all_normal and not has_same_densities(d)


def _interval(d: Derivation, a: str) -> Interval | None:
    """Where on the scale of the ratio a decision wins, if anywhere."""
    ends: dict[Side, list[Step]] = {Side.ABOVE: [], Side.BELOW: []}
    for b in d.choices:
        where = Side.ALWAYS if b == a else side(d, a, b)
        if where is Side.NEVER or (where is Side.INDIFFERENT and d.choices.index(b) < d.choices.index(a)):
            return None
        if where in ends:
            ends[where].append(threshold_between(d, a, b))

    def size(end: Step) -> Any:
        return cmp_to_key(compare)(end.value)

    low = max((end for end in ends[Side.ABOVE] if end.value != 0), key=size, default=None)
    high = min((end for end in ends[Side.BELOW] if end.value is not sympy.oo), key=size, default=None)
    if (low and low.value is sympy.oo) or (high and high.value == 0):
        return None
    return None if low and high and compare(low.value, high.value) >= 0 else (low, high)


def _thresholds(d: Derivation, a: str) -> tuple[Step, ...]:
    rivals = [b for b in d.choices if b != a and side(d, a, b) in (Side.ABOVE, Side.BELOW)]
    return tuple(threshold_between(d, a, b) for b in rivals)


def _event(function: str, low: Formula | None, high: Formula | None) -> str:
    if low is not None and high is not None:
        return f"{latex(low)} < {function} < {latex(high)}"
    return f"{function} > {latex(low)}" if low is not None else f"{function} < {latex(high or lift(0))}"


@quantity("chance", when=is_normal_pair)
def chance(d: Derivation, a: str, k: str) -> Draft:
    symbol = chance_symbol(d, a, k)
    if a not in d.choices:
        return Draft(symbol, lift(0), (say("tables.never", decision=named(d, a)), LINE))
    if d.criterion in BY_DISTANCE:
        return _by_boundary(d, a, k)
    ends = _interval(d, a)
    if ends is None or ends == (None, None):
        lead = say("tables.always" if ends else "tables.never", decision=named(d, a))
        return Draft(symbol, lift(int(bool(ends))), (lead, LINE), needs=_thresholds(d, a))
    if len(d.choices) == 2 and not shares_covariance(d):
        return _by_boundary(d, a, k)
    lead = say("tables.where", decision=named(d, a), test=tex(_event(r"\Lambda", *ends)))
    if shares_covariance(d):
        scores, formula = linear.looked_up(d, k, linear.ratio_scores(d, k, *ends))
        return Draft(symbol, formula, (lead, *scores, LINE), needs=_thresholds(d, a))
    low, high = (end and call("ln", end) for end in ends)
    draft = _of_quadratic(d, a, k, low, high)
    return draft._replace(working=(lead, *draft.working), needs=(*_thresholds(d, a), *draft.needs))


def _is_linear(d: Derivation) -> bool:
    quadric = Quadric.of(d.get("boundary").value, d.variables)
    return quadric is not None and quadric.is_linear


def _by_boundary(d: Derivation, a: str, k: str) -> Draft:
    boundary, first = d.get("boundary"), a == d.choices[0]
    quadric = Quadric.of(boundary.value, d.variables)
    if quadric and quadric.is_constant:
        wins = (sign(quadric.constant) >= 0) == first
        lead = say("tables.always" if wins else "tables.never", decision=named(d, a))
        return Draft(chance_symbol(d, a, k), lift(int(wins)), (lead, LINE), needs=(boundary,))
    low, high = (lift(0), None) if first else (None, lift(0))
    lead = say("tables.where", decision=named(d, a), test=tex(_event(boundary.symbol, low, high)))
    if _is_linear(d):
        scores, formula = linear.looked_up(d, k, [linear.boundary_score(d, a, k)])
        return Draft(chance_symbol(d, a, k), formula, (lead, *scores, LINE))
    draft = _of_quadratic(d, a, k, low, high)
    return draft._replace(working=(lead, *draft.working))


def _of_quadratic(d: Derivation, a: str, k: str, low: Formula | None, high: Formula | None) -> Draft:
    event = rf"P({_event(quadratic.tested_function(d).symbol, low, high)} \mid {d.notation.omega(k)})"
    working, formula = quadratic.between(d, k, low, high, event)
    return Draft(chance_symbol(d, a, k), formula, (*working, LINE), needs=(d.get("standard_form", k),))


@route("chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if is_normal_pair(d):
        yield 1 - total(d.get("chance", b, k) for b in d.choices if b != a)
        if d.criterion not in BY_DISTANCE and shares_covariance(d) and (ends := _interval(d, a)) and any(ends):
            yield linear.by_phi(linear.ratio_scores(d, k, *ends, short=False))


@route("chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if is_normal_pair(d) and len(d.choices) == 2:
        if shares_covariance(d):
            yield call("Phi", linear.boundary_score(d, a, k))
        else:
            steps = quadratic.form_steps(d, d.get("boundary"), k)
            levels = (lift(0), Const(sympy.oo)) if a == d.choices[0] else (-Const(sympy.oo), lift(0))
            yield quadratic.inverted(steps, *levels, "P")


@mistake("wrong-tail", of="chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if is_normal_pair(d):
        yield 1 - d.get("chance", a, k).formula


@mistake("sd-for-variance", of="chance")
def _(d: Derivation, a: str, k: str) -> Iterator[Formula]:
    if is_normal_pair(d) and d.criterion in BY_DISTANCE and _is_linear(d):
        yield call("Phi", linear.boundary_score(d, a, k, rooted=False))
