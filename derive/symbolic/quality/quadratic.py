"""Quadratic rules between two normal classes: the chance that a quadratic function lies between two levels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import sympy

from derive.errors import BeyondLimits
from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.filling import stated
from derive.formula.signs import is_zero, known_sign, sign
from derive.formula.step import Remark, Step
from derive.formula.tree import PI, Apply, Const, Entry, Formula, Matrix, Scalar, Value, Vector, call, lift, tex, total
from derive.messages import say
from derive.symbolic.conics import Quadric
from derive.symbolic.derivation import Derivation
from derive.symbolic.normal import spread
from derive.symbolic.quality.chisquare import Form, chance_between, standardised
from derive.symbolic.registry import Draft, quantity
from derive.symbolic.writing import all_equal, named

_SUMMED = 8  # features up to which a chi-square tail is written out as its finite sum
_MEND = "Put numbers in with `set`, or ask for `bhattacharyya_bound`."

# The working for the part of the space below or above a level, and the formula of its chance.
Tail = tuple[tuple[Remark, ...], Formula]


@lru_cache(maxsize=64)
def form_of(function: Scalar, variables: Vector, mean: Vector, covariance: Matrix) -> Form:
    quadric = Quadric.of(function, variables)
    if quadric is None:
        raise Undefined("the rule is not a polynomial of degree two")
    if (form := standardised(quadric, mean, covariance)) is None:
        raise BeyondLimits("The chances of this quadratic rule have no closed form in its symbols.", _MEND)
    return form


def class_form(d: Derivation, function: Step, k: str) -> Form:
    return form_of(function.value, d.variables, d.get("mean", k).value, spread(d, k).value)


def _part_of_form(index: Scalar, *givens: Value) -> Value:
    return form_of(*givens)[int(index)]


def form_steps(d: Derivation, function: Step, k: str) -> tuple[Step, Step, Step]:
    """The coefficients a, b and c of the standard form. `standard_form` prints them."""
    givens = (function, Const(d.variables), d.get("mean", k), spread(d, k))
    squares, slopes, constant = (
        d.aside(symbol, Apply(_part_of_form, (lift(i), *givens)))
        for i, symbol in enumerate((r"\mathbf{a}", r"\mathbf{b}", "c"))
    )
    return squares, slopes, constant


def tested_function(d: Derivation) -> Step:
    return d.get("boundary") if len(d.choices) == 2 else d.get("log_ratio_function")


def form_working(d: Derivation, function: Step, k: str) -> tuple[Remark, ...]:
    lead = say("quadratic.standard_form", function=tex(function.symbol))
    values = [stated(tex(step.symbol), step.value) for step in form_steps(d, function, k)]
    return lead, say("quadratic.in_class", truth=named(d, k)), tex(r"#1, \qquad #2, \qquad #3", *values)


@quantity("standard_form")
def standard_form(d: Derivation, k: str) -> Draft:
    function = tested_function(d)
    return Draft("c", form_steps(d, function, k)[2], form_working(d, function, k))


def between(d: Derivation, k: str, low: Formula | None, high: Formula | None, event: str) -> Tail:
    """The chance that the tested function lies between two levels. `event` is how that chance is written."""
    steps = form_steps(d, tested_function(d), k)
    ends = [end for end in (low, high) if end is not None]
    tails = [closed_tail(d, steps, end, high is None, "'" * i) for i, end in enumerate(ends)]
    first, last = tails[0], tails[-1]
    if first and last:
        return first if first is last else ((*first[0], *last[0][1:]), last[1] - first[1])
    levels = (Const(-sympy.oo) if low is None else low, Const(sympy.oo) if high is None else high)
    return (say("quadratic.inverted"),), inverted(steps, *levels, event)


def inverted(steps: Sequence[Formula], low: Formula, high: Formula, event: str) -> Formula:
    return Apply(_chance, (*steps, low, high), event)


def _chance(squares: Vector, slopes: Vector, constant: Scalar, low: Scalar, high: Scalar) -> Scalar:
    if any(entry.free_symbols for entry in (*squares, *slopes, constant, low, high)):
        raise BeyondLimits("The chances of this quadratic rule have no closed form in its symbols.", _MEND)
    return chance_between(Form(squares, slopes, constant), low, high)


def closed_tail(d: Derivation, steps: Sequence[Step], level: Formula, above: bool, mark: str = "") -> Tail | None:
    """The chance of one side of a level, where it has a closed form. `mark` tells two levels' symbols apart."""
    squares, slopes, constant = steps
    used = [j for j, pair in enumerate(zip(squares.value, slopes.value, strict=True)) if not all(map(is_zero, pair))]
    a, b = ([Entry(step, (j,), f"{name}_{{{j + 1}}}") for j in used] for step, name in ((squares, "a"), (slopes, "b")))
    rest = constant if level == lift(0) else constant - level
    centred = all(is_zero(slopes.value[j]) for j in used)
    if len(used) == 1 and not is_zero(evaluate(a[0])):
        return _strip(d, a[0], b[0], rest, above, mark)
    if centred and all_equal(map(evaluate, a)):
        return _sphere(d, len(used), d.aside(f"r{mark}^{{2}}", -rest / a[0]), above == (sign(evaluate(a[0])) < 0))
    if centred and len(used) == 2 and is_zero(evaluate(rest)) and sign(evaluate(a[0] * a[1])) < 0:
        wanted, other = a if above == (sign(evaluate(a[0])) > 0) else a[::-1]
        return (say("quadratic.wedges"),), 2 / PI * call("atan", call("sqrt", -(wanted / other)))
    return None


def _strip(d: Derivation, a: Formula, b: Formula, c: Formula, above: bool, mark: str) -> Tail:
    upward = sign(evaluate(a)) > 0
    inside, discriminant = above != upward, b**2 - 4 * a * c
    if sign(evaluate(discriminant)) <= 0:
        return (say("quadratic.one_sign"),), lift(int(not inside))
    root = call("sqrt", discriminant)
    roots = [(-b - root) / (2 * a), (-b + root) / (2 * a)][:: 1 if upward else -1]
    low, high = (d.aside(f"z{mark}_{{{end}}}", formula) for end, formula in zip("-+", roots, strict=True))
    if not inside:
        chance = call("Phi", low) + call("Phi", -high)
    elif known_sign(low.value) == 1:
        chance = call("Phi", -low) - call("Phi", -high)
    else:
        chance = call("Phi", high) - call("Phi", low)
    return (say("quadratic.strip"), low, high), chance


def _within(freedom: Scalar, radius2: Scalar) -> Scalar:
    return sympy.lowergamma(freedom / 2, radius2 / 2) / sympy.gamma(freedom / 2)


def _beyond(freedom: Scalar, radius2: Scalar) -> Scalar:
    return sympy.uppergamma(freedom / 2, radius2 / 2) / sympy.gamma(freedom / 2)


def _sphere(d: Derivation, freedom: int, radius2: Step, inside: bool) -> Tail:
    if sign(radius2.value) <= 0:
        return (say("quadratic.no_sphere"), radius2), lift(int(not inside))
    half = radius2 / 2
    if freedom % 2 or freedom > _SUMMED or (inside and radius2.value.is_Float):
        written = rf"P\left(\chi^2_{{{freedom}}} {'<' if inside else '>'} #2\right)"
        chance: Formula = Apply(_within if inside else _beyond, (lift(freedom), radius2), written)
    else:
        terms = [lift(1), half, *(half**j / math.factorial(j) for j in range(2, freedom // 2))]
        outside = call("exp", -half) if freedom == 2 else call("exp", -half) * total(terms[: freedom // 2])
        chance = 1 - outside if inside else outside
    return (say("quadratic.sphere", freedom=lift(freedom)), radius2), chance
