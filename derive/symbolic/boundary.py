"""The boundary between two decisions: a function that is positive where the first wins."""

from collections.abc import Iterator
from itertools import combinations

import sympy

from derive.formula.decimals import is_infinite
from derive.formula.evaluate import evaluate
from derive.formula.signs import condition, sign
from derive.formula.step import LINE, Remark, Step
from derive.formula.tidy import expanded
from derive.formula.tree import Apply, Array, Formula, Result, Scalar, Value, call, lift, relation, tex
from derive.messages import say
from derive.problem.model import WEIGHS_LOSSES
from derive.symbolic.conics import described
from derive.symbolic.derivation import Derivation
from derive.symbolic.discriminant import in_logarithms
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.threshold import Side, side, threshold_between
from derive.symbolic.writing import named

_SKETCHED_DECISIONS = 4  # up to which the boundaries in a sketch are derived
_CONSTANT = {Side.ALWAYS: 1, Side.NEVER: -1, Side.INDIFFERENT: 0}


def pair_of(d: Derivation, pair: tuple[str, ...]) -> tuple[str, str]:
    """The two decisions that a boundary is between. With only two there is no need to name them."""
    found = pair or d.choices
    if len(found) != 2 or not set(found) <= set(d.choices):
        raise d.refusal("A boundary is between two of the rule's decisions.", "Name them: boundary(a,b).")
    return found[0], found[1]


def boundary_symbol(d: Derivation, *pair: str) -> str:
    below = f"_{{{','.join(map(d.notation.subscript, pair))}}}" if pair else ""
    return f"g{below}({d.notation.x})"


def boundary_draft(d: Derivation, pair: tuple[str, ...], formula: Formula, *working: Remark) -> Draft:
    """A boundary step: its function, then its equation in the form that is easiest to read."""
    remarks, answer = described(d, *pair_of(d, pair), evaluate(formula))
    return Draft(boundary_symbol(d, *pair), formula, (*working, LINE, *remarks), answer)


def difference(first: Formula, second: Formula) -> Formula:
    return Apply(_bounded, (first - second,))


def _bounded(value: Scalar) -> Scalar:
    """Multiplied out. Where a prior or a threshold is 0, only the sign of the infinity is left."""
    if value is sympy.nan:
        return sympy.S.Zero
    infinite = [term for term in sympy.Add.make_args(value) if is_infinite(term)]
    if infinite:
        return sympy.Integer(sign(infinite[0]))
    return value if value.has(sympy.exp, sympy.Piecewise) else expanded(value)


@quantity("boundary")
def boundary(d: Derivation, *pair: str) -> Draft:
    a, b = pair_of(d, pair)
    formula = difference(d.get("discriminant", a), d.get("discriminant", b))
    return boundary_draft(d, pair, formula, say("boundary.difference"))


def _is_normal_ratio_test(d: Derivation, *_: str) -> bool:
    return d.all_normal and len(d.names) == 2 and d.criterion in (*WEIGHS_LOSSES, "neyman-pearson")


def by_log_ratio(d: Derivation, a: str, b: str, log_ratio: Formula) -> Formula:
    log_threshold = call("ln", threshold_between(d, a, b))
    above = side(d, a, b) is Side.ABOVE
    return difference(log_ratio, log_threshold) if above else difference(log_threshold, log_ratio)


@quantity("boundary", when=_is_normal_ratio_test)
def boundary_by_ratio(d: Derivation, *pair: str) -> Draft:
    a, b = pair_of(d, pair)
    where = side(d, a, b)
    if where in _CONSTANT:
        needs = () if where is Side.INDIFFERENT else (threshold_between(d, a, b),)
        return boundary_draft(d, pair, lift(_CONSTANT[where]), say("boundary.constant"))._replace(needs=needs)
    formula = by_log_ratio(d, a, b, d.get("log_ratio_function"))
    return boundary_draft(d, pair, formula, say("boundary.log_ratio"))


@route("boundary")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    a, b = pair_of(d, pair)
    if in_logarithms(d) and len(d.names) == 2 and side(d, a, b) not in _CONSTANT:
        yield by_log_ratio(d, a, b, d.get("log_ratio_function"))


@mistake("inequality-reversed", of="boundary")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    yield -d.get("boundary", *pair).formula


def _margins(d: Derivation, a: str) -> list[Formula]:
    """The functions that are all positive where a decision wins."""
    return [
        d.get("boundary", a, b) if d.choices.index(a) < d.choices.index(b) else -d.get("boundary", b, a)
        for b in d.choices
        if b != a
    ]


def _all_positive(margins: tuple[Scalar, ...]) -> Value:
    return sympy.And(*[condition(margin, ">", sympy.S.Zero) for margin in margins])


def region_symbol(d: Derivation, a: str) -> str:
    return rf"\mathcal{{R}}_{{{d.notation.subscript(a)}}}"


@quantity("region")
def region(d: Derivation, a: str) -> Draft:
    margins = _margins(d, a)
    formula = Apply(_all_positive, (Array(tuple(margins)),))
    condition_shown: Formula = Result(formula)
    if not all(evaluate(margin).is_polynomial(*d.variables) for margin in margins):
        # Sums of densities are too long to repeat.
        condition_shown = call("and", *[relation(margin, ">", 0) for margin in margins])
    shown = tex(region_symbol(d, a) + r":\quad #1", condition_shown)
    answer = say("boundary.region_answer", decision=named(d, a), region=condition_shown)
    return Draft(region_symbol(d, a), formula, (say("boundary.region"), shown), answer)


@mistake("inequality-reversed", of="region")
def _(d: Derivation, a: str) -> Iterator[Formula]:
    if d.dimension > 1:
        yield Apply(_all_positive, (Array(tuple(-margin for margin in _margins(d, a))),))


@quantity("sketch_working")
def sketch_working(d: Derivation) -> Draft:
    """A sketch that is asked for alone comes with the derivation of what it shows."""
    needs: list[Step] = []
    if not d.asked and len(d.choices) > 1 and d.criterion != "given":
        pairs = combinations(d.choices, 2) if len(d.choices) <= _SKETCHED_DECISIONS else ()
        needs = [d.get("cuts"), d.get("regions")] if d.dimension == 1 else [d.get("boundary", *pair) for pair in pairs]
    answer = needs[-1].answer if needs and (len(needs) == 1 or d.dimension == 1) else None
    return Draft("", lift(0), answer=answer, needs=tuple(needs))
