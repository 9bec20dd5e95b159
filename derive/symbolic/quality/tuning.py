"""What Neyman-Pearson and minimax share: how a threshold that was solved for is shown."""

from collections.abc import Iterator

import sympy

from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.filling import stated
from derive.formula.step import LINE, Remark, Step, Tabulation
from derive.formula.tidy import tidy
from derive.formula.tree import Apply, Const, Formula, Result, Rounded, Scalar, Vector, equation, lift, tex
from derive.messages import Message, say
from derive.problem.model import X
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.cuts import cuts as cuts_from_boundary
from derive.symbolic.line.laws import Law
from derive.symbolic.line.solving import cut_symbol
from derive.symbolic.line.terms import INFINITY, ONE, ZERO
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.quality.outcomes import is_discrete
from derive.symbolic.quality.ratios import Group, OneCut, Ratio, Setting, Steps
from derive.symbolic.quality.weights import TUNED, features_of
from derive.symbolic.registry import Draft, quantity, route
from derive.symbolic.threshold import THETA, Side, side, stated_rule
from derive.symbolic.writing import named

GAMMA = r"\gamma"
CUT = sympy.Symbol("t", real=True)
_ROWS = 8  # of a table of the ratio's values
_POINTS = 4  # named in one row


def reciprocal(ratio: Scalar) -> Scalar:
    return INFINITY if ratio == 0 else tidy(1 / ratio)


def is_counted(d: Derivation) -> bool:
    return not d.all_normal and is_discrete(features_of(d))


def ratio_needs(d: Derivation) -> tuple[Step, ...]:
    """What a solution shows before it speaks of the ratio's distribution."""
    if d.all_normal and (d.dimension > 1 or not isinstance(d.get("ratio_law", d.names[0]).value, OneCut)):
        return (d.get("log_ratio_function"),)
    return tuple(d.get("density", k) for k in d.names) if d.dimension == 1 else ()


def _ratio_at(laws: tuple[Law, ...], points: Vector) -> Scalar:
    if not points:
        raise Undefined("there is no cut")
    first, second = (law.at(points[-1]) for law in laws)
    return INFINITY if second == 0 else tidy(first / second)


@route("threshold")
def _(d: Derivation) -> Iterator[Formula]:
    if d.criterion in TUNED and d.dimension == 1 and not is_counted(d):
        yield Apply(_ratio_at, (Const(features_of(d)[0]), d.get("cuts")))


def shown_ratio(d: Derivation, group: Group, turned: bool) -> Scalar:
    """Λ at a group of points. Counts are ranked in decimals, but a threshold must meet them exactly."""
    if d.dimension == 1 and group.points:
        return _ratio_at(features_of(d)[0], group.points[0])
    return reciprocal(group.ratio) if turned else group.ratio


def threshold_value(d: Derivation, ratio: Ratio, setting: Setting, turned: bool) -> Scalar:
    groups = ratio.groups if isinstance(ratio, Steps) else ()
    if group := next((each for each in groups if each.ratio == setting.threshold), None):
        return shown_ratio(d, group, turned)
    return reciprocal(setting.threshold) if turned else setting.threshold


def near(ratio: Steps, threshold: Scalar) -> tuple[Group, ...]:
    """The groups around a threshold, as many as a table shows."""
    at = next((i for i, group in enumerate(ratio.groups) if group.ratio == threshold), 0)
    start = max(0, min(at - _ROWS // 2, len(ratio.groups) - _ROWS))
    return ratio.groups[start : start + _ROWS]


def ratio_table(
    d: Derivation, groups: tuple[Group, ...], turned: bool, header: tuple[str, ...], rows: list[Vector]
) -> Tabulation:
    """One row for each value of the ratio, led by its points where they are few."""
    listed = all(0 < len(group.points) <= _POINTS for group in groups)

    def point(at: Vector) -> Formula:
        return (
            tex("(" + ", ".join(f"#{i + 1}" for i in range(len(at))) + ")", *map(Const, at)) if at[1:] else Const(at[0])
        )

    values = [(shown_ratio(d, group, turned), *row) for group, row in zip(groups, rows, strict=True)]
    columns = [_column(column) for column in zip(*values, strict=True)]
    points = [[tuple(map(point, group.points)) for group in groups]] * listed
    names = (*[d.notation.x] * listed, r"\Lambda", *header)
    return Tabulation(tuple(map(tex, names)), tuple(zip(*points, *columns, strict=True)))


def _column(values: Vector) -> list[Formula]:
    """In fractions if they are all short, and otherwise in decimals."""
    numbers = [value for value in values if value.is_number and not value.is_infinite]
    short = all(value.is_Rational and value.q < 100 for value in numbers)
    return [Const(value) if short or value not in numbers else Rounded(Const(value), 4) for value in values]


def flat_values(ratio: Ratio, turned: bool) -> tuple[Message, ...]:
    """Where a ratio of densities is flat, the values that it takes there."""
    taken = [atom for atom in ratio.atoms() if any(ratio.split(atom).tied)]
    values = tuple(Result(Const(reciprocal(atom) if turned else atom)) for atom in taken)
    return (say("tuning.flat", values=values),) if values else ()


def _factored(function: Scalar) -> Scalar:
    """(12 - x)²/144 reads better than its three terms."""
    return sympy.factor(function) if function.is_rational_function(X) and not function.has(sympy.Float) else function


def in_cut(function: Scalar) -> Formula:
    return Const(_factored(function).xreplace({X: CUT}))


def one_cut(d: Derivation, ratio: OneCut, turned: bool, by_height: tuple[str, ...]) -> tuple[Remark, ...]:
    """The ratio as a function, and why a test on it is a single cut. `by_height` starts with the upper decision."""
    line, x = ratio.line, d.variables[0]
    function = _factored(reciprocal(line.ratio()) if turned else line.ratio()).xreplace({X: x})
    densities = [tex(likelihood_symbol(d, k)) for k in d.names]
    shown = equation(tex(rf"\Lambda({d.notation.x})"), densities[0] / densities[1], Const(function))
    outer = named(d, by_height[line.rises == turned])
    if line.centre is None:
        return say("tuning.monotone"), shown, say("tuning.one_cut", decision=outer, x=Const(x))
    mirror = Const(tidy(2 * line.centre - CUT))
    return (
        say("tuning.symmetric", centre=Const(line.centre)),
        shown,
        say("tuning.two_cuts", decision=outer, mirror=mirror),
    )


def solves_for_cut(d: Derivation) -> bool:
    """Whether the rule's equation is solved for the cut, from which the threshold then follows."""
    return d.criterion in TUNED and d.dimension == 1 and d.get("setting").value.cut is not None


def mirrored(ratio: OneCut, cut: Scalar) -> Vector:
    return (cut,) if ratio.line.centre is None else (tidy(2 * ratio.line.centre - cut), cut)


def solution(cut: Scalar) -> Message:
    return say("tuning.cut_numerically" if cut.has(sympy.Float) else "tuning.cut_exactly", cut=stated(Const(CUT), cut))


def from_lone_cut(cut: Scalar) -> tuple[Remark, ...]:
    return solution(cut), say("tuning.ratio_at_cut"), LINE


def cuts_draft(formula: Formula, working: tuple[Remark, ...], needs: tuple[Step, ...]) -> Draft:
    found = evaluate(formula)
    shown = tuple(stated(tex(cut_symbol(i, len(found))), tidy(cut)) for i, cut in enumerate(found))
    answer = say("cuts.answer_one" if len(found) == 1 else "cuts.answer_several", cuts=shown)
    return Draft(cut_symbol(0, 1), formula, (*working, answer) if found[1:] else working, answer, needs=needs)


@route("cuts")
def _(d: Derivation) -> Iterator[Formula]:
    if solves_for_cut(d):
        yield cuts_from_boundary(d).formula


def _at_last(function: Scalar, cuts: Vector) -> Scalar:
    if not cuts:
        raise Undefined("there is no cut")
    return function.xreplace({X: cuts[-1]})


def at_cut(d: Derivation, function: Scalar, written: str) -> Formula:
    """A function of X at the cut, or at the right one of two."""
    return Apply(_at_last, (Const(function), d.get("cuts")), written)


def ratio_at_cut(d: Derivation, ratio: OneCut, turned: bool) -> Formula:
    return at_cut(d, reciprocal(ratio.line.ratio()) if turned else ratio.line.ratio(), r"\Lambda(t)")


def rule_in_words(d: Derivation, threshold: Scalar, setting: Setting, favoured: str, share: Scalar) -> Message:
    """`share` of the ties go to the `favoured` decision."""
    a, b = d.choices
    if setting.ties is None and threshold not in (ZERO, INFINITY):
        return stated_rule(d, a, b, Const(threshold))
    upper, lower = (a, b) if side(d, a, b) is Side.ABOVE else (b, a)
    if setting.ties is None:
        always = named(d, upper if threshold == 0 else lower)
        return say("threshold.never_worse", decision=always, value=Const(threshold))
    names = {"upper": named(d, upper), "lower": named(d, lower), "threshold": stated(tex(THETA), threshold)}
    if share in (ZERO, ONE):
        return say(
            "tuning.rule_with_ties", decision=named(d, favoured if share else a if favoured == b else b), **names
        )
    return say("tuning.randomised_rule", decision=named(d, favoured), share=Result(Const(share)), **names)


def event(d: Derivation, sign: str, k: str) -> str:
    return rf"P(\Lambda {sign} \theta \mid {d.notation.omega(k)})"


@quantity("randomisation")
def no_randomisation(d: Derivation) -> Draft:
    if d.criterion not in TUNED:
        raise d.refusal("Only Neyman-Pearson and minimax rules are randomised.", "Change the `criterion`.")
    lead = say("tuning.no_need" if d.get("setting").value.ties else "tuning.no_ties")
    return Draft(GAMMA, lift(0), (lead, LINE), needs=(d.get("threshold"),))
