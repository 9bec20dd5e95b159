"""The ROC curve of the likelihood-ratio test, and the area under it."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import NormalDist
from typing import NamedTuple

import sympy

from derive.errors import BeyondLimits
from derive.formula.decimals import DIGITS, to_float
from derive.formula.filling import stated
from derive.formula.step import LINE, Remark
from derive.formula.tidy import tidy
from derive.formula.tree import Const, Formula, Result, Scalar, Written, call, equation, lift, tex, total
from derive.messages import say
from derive.problem.model import Piece
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.integrals import antiderivative, at_end, integral
from derive.symbolic.line.laws import Law, common_pieces
from derive.symbolic.line.terms import ZERO, has_symbols
from derive.symbolic.line.written import worked_integral
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.posterior import two_classes
from derive.symbolic.quality import quadratic, tuning
from derive.symbolic.quality.chisquare import Form
from derive.symbolic.quality.ratios import OneCut, Ratio, Shifted, Steps
from derive.symbolic.quality.weights import computed, features_of, normals_of
from derive.symbolic.registry import Draft, mistake, quantity
from derive.symbolic.writing import named

_AUC = r"\mathrm{AUC}"
_LISTED = 12  # corners of a curve that are written out
_DRAWN = 2e-3  # the largest share of a class between two points of a drawn curve
_FINE = 2e-5  # likewise where the area is computed
_AGREEMENT = 2e-10  # what the fine grid reaches
_DRAWS = 60_000  # for a drawn curve

Point = tuple[float, float]


class Roc(NamedTuple):
    points: tuple[Point, ...]  # false and true positive rates, from (0, 0) to (1, 1)
    operating: Point | None  # of the rule in use, if it decides between the two classes alone
    positive: str


def _positive(d: Derivation) -> str:
    """Under Neyman-Pearson the limit is on false alarms, unless the problem says otherwise."""
    limit = d.givens.limit if d.criterion == "neyman-pearson" else None
    return d.givens.positive or (d.other(limit.of) if limit else d.names[0])


def _ratio(d: Derivation, top: str | None = None) -> Ratio | None:
    first, _ = two_classes(d, "A ROC curve")
    found: Ratio | None = d.get("ratio_law", top or first).value
    return found


def _has_operating_point(d: Derivation) -> bool:
    return set(d.choices) == set(d.names)


def roc_curve(d: Derivation) -> Roc:
    if d.givens.symbols:
        raise BeyondLimits("A ROC curve cannot be drawn while symbols remain.", "Put numbers in with `set`.")
    points, positive = _points(d), _positive(d)
    if positive != d.names[0]:
        points = [(1 - y, 1 - x) for x, y in reversed(points)]
    inside = [(min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0)) for x, y in points[1:-1]]
    operating = None
    if _has_operating_point(d):
        operating = to_float(d.get("error", d.other(positive)).value), 1 - to_float(d.get("error", positive).value)
    return Roc(((0.0, 0.0), *inside, (1.0, 1.0)), operating, positive)


def _points(d: Derivation) -> list[Point]:
    """With the first class positive."""
    ratio = _ratio(d)
    if isinstance(ratio, Shifted):
        cdf, delta = NormalDist().cdf, to_float(ratio.separation)
        cuts = sorted({step / 10 - shift for step in range(-40, 41) for shift in (0, delta)})
        return [(0, 0), *((cdf(z), cdf(z + delta)) for z in cuts), (1, 1)]
    if isinstance(ratio, Steps) and len(ratio.groups) < 200:
        return [(0, 0), *((to_float(x), to_float(y)) for x, y in _corners(ratio))]
    from derive.symbolic.quality import curves

    if d.dimension == 1:
        return curves.on_grid(features_of(d)[0], _DRAWN).corners()
    return curves.sampled(normals_of(d) if d.all_normal else features_of(d), _DRAWS).corners()


def _corners(ratio: Steps) -> list[tuple[Scalar, Scalar]]:
    """The rates as each value of the ratio, the largest first, joins the positive region."""
    errors = (ratio.split(group.ratio).errors(ZERO) for group in reversed(ratio.groups))
    return [(tidy(second), tidy(1 - first)) for first, second in errors]


@quantity("roc_corners")
def roc_corners(d: Derivation) -> Draft:
    ratio, turned = _ratio(d, _positive(d)), _positive(d) != d.names[0]
    assert isinstance(ratio, Steps)
    lead = say("roc.corners", positive=named(d, _positive(d)))
    table = tuning.ratio_table(d, ratio.groups[::-1], turned, (r"\mathrm{FPR}", r"\mathrm{TPR}"), _corners(ratio))
    return Draft("", lift(0), (lead, table), needs=tuning.ratio_needs(d))


@quantity("roc_working")
def roc_working(d: Derivation) -> Draft:
    _ratio(d)
    positive = _positive(d)
    ratio, turned = _ratio(d, positive), positive != d.names[0]
    fpr, tpr = tex(r"\mathrm{FPR}"), tex(r"\mathrm{TPR}")
    events = [tex(tuning.event(d, "<" if turned else ">", k)) for k in (d.other(positive), positive)]
    working: list[Remark] = [
        say("roc.definition", positive=named(d, positive)),
        tex(r"#1, \qquad #2", equation(fpr, events[0]), equation(tpr, events[1])),
    ]
    needs = tuning.ratio_needs(d)
    if isinstance(ratio, Shifted):
        curve = call("Phi", call("Phi_inverse", fpr) + d.get("separation"))
        working, needs = [*working, say("roc.binormal"), equation(tpr, curve)], ()
    elif isinstance(ratio, Steps) and len(ratio.groups) <= _LISTED:
        needs = (d.get("roc_corners"),)
    elif isinstance(ratio, OneCut):
        rates = ratio.line.mass(1, left=not ratio.line.rises), ratio.line.mass(0, left=not ratio.line.rises)
        shown = [equation(name, tuning.in_cut(rate)) for name, rate in zip((fpr, tpr), rates, strict=True)]
        working += [*tuning.one_cut(d, ratio, turned, d.names), say("roc.by_cut"), tex(r"#1, \qquad #2", *shown)]
    else:
        working.append(say("roc.traced" if d.dimension == 1 else "roc.sampled"))
    if _has_operating_point(d):
        false_alarm, miss = d.get("error", d.other(positive)), d.get("error", positive)
        rates_at = {"false": equation(fpr, Result(false_alarm)), "true": equation(tpr, Result(1 - miss))}
        working.append(say("roc.operating_point", **rates_at))
    return Draft("", lift(0), tuple(working), needs=needs)


@quantity("auc")
def auc(d: Derivation) -> Draft:
    ratio = _ratio(d)
    if isinstance(ratio, Shifted):
        draft = Draft(_AUC, call("Phi", d.get("separation") / call("sqrt", 2)), (say("roc.area_binormal"), LINE))
    elif isinstance(ratio, Steps):
        draft = _of_steps(d)
    elif d.all_normal:
        draft = _of_quadratic(d)
    elif ratio is None:
        draft = _by_sampling(d)
    else:
        draft = _by_integral(d, ratio)._replace(needs=tuning.ratio_needs(d))
    lead = say("roc.area", first=named(d, d.names[0]), second=named(d, d.names[1]))
    return draft._replace(working=(lead, *draft.working))


@mistake("wrong-tail", of="auc")
def _(d: Derivation) -> Iterator[Formula]:
    yield 1 - d.get("auc").formula


def _of_steps(d: Derivation) -> Draft:
    ratio = _ratio(d, _positive(d))
    assert isinstance(ratio, Steps)
    corners = [(ZERO, ZERO), *_corners(ratio)]
    strips = [(x1 - x0, y0, y1) for (x0, y0), (x1, y1) in pairwise(corners) if x1 != x0]
    written = r"\sum_i (\mathrm{FPR}_i - \mathrm{FPR}_{i-1})\, \frac{\mathrm{TPR}_{i-1} + \mathrm{TPR}_i}{2}"
    if len(ratio.groups) > _LISTED:
        area = tidy(sympy.Add(*[width * (y0 + y1) / 2 for width, y0, y1 in strips]))
        return Draft(_AUC, computed(area, written), (say("roc.area_of_many"), LINE), needs=tuning.ratio_needs(d))
    trapezia = total(Const(width) * ((Const(y0) + Const(y1)) / 2) for width, y0, y1 in strips)
    return Draft(_AUC, Written(written, trapezia), (say("roc.area_of_trapezia"), LINE), needs=(d.get("roc_corners"),))


def _of_quadratic(d: Derivation) -> Draft:
    function = d.get("log_ratio_function")
    first, second = (quadratic.class_form(d, function, k) for k in d.names)
    minus = second.negated()
    form = Form(first.squares + minus.squares, first.slopes + minus.slopes, tidy(first.constant + minus.constant))
    steps = [d.aside(name, Const(part)) for name, part in zip((r"\mathbf{a}", r"\mathbf{b}", "c"), form, strict=True)]
    shown = tex(r"#1, \qquad #2, \qquad #3", *(stated(tex(step.symbol), step.value) for step in steps))
    event = rf"P(\ln \Lambda({d.notation.x}) > \ln \Lambda({d.notation.x}'))"
    working, formula = quadratic.closed_tail(d, steps, lift(0), above=True) or (
        (say("quadratic.inverted"),),
        quadratic.inverted(steps, lift(0), Const(sympy.oo), event),
    )
    return Draft(_AUC, formula, (say("roc.area_quadratic"), shown, *working, LINE), needs=(function,))


def _by_integral(d: Derivation, ratio: Ratio) -> Draft:
    if isinstance(ratio, OneCut):
        line = ratio.line
        integrand = tidy(line.densities[0] * line.mass(1, left=line.rises))
        if has_symbols(integrand, line.low, line.high) or antiderivative(integrand, line.low) is not None:
            area = integral(integrand, line.low, line.high)
            lead = say("roc.area_monotone" if line.centre is None else "roc.area_symmetric")
            worked = worked_integral(Piece(integrand, line.low, line.high), d.variables[0], area)
            return Draft(_AUC, computed(area, _AUC), (lead, worked, LINE))
    return _on_grid(d)


def _on_grid(d: Derivation) -> Draft:
    from derive.symbolic.quality import curves

    laws, x = features_of(d)[0], d.notation.x
    direction = curves.direction(laws, _DRAWN)
    if direction and (rising := _of_single_cuts(laws)) is not None:
        chance = rf"P({x}' {'<' if direction > 0 else '>'} {x} \mid {d.notation.omega(d.names[1])})"
        written = rf"\int {likelihood_symbol(d, d.names[0])}\, {chance}\, d{x}"
        exact = rising if direction > 0 else 1 - rising
        return Draft(_AUC, computed(exact, written), (say("roc.area_monotone"), LINE))
    curve = curves.on_grid(laws, _FINE)
    missing = float(abs(1 - curve.true_positives[-1]) + abs(1 - curve.false_positives[-1]))
    value = computed(sympy.Float(min(curve.area(), 1), DIGITS), _AUC)
    return Draft(_AUC, value, (say("roc.area_numerically"), LINE), bound=2 * missing if missing > _AGREEMENT else None)


def _of_single_cuts(laws: tuple[Law, ...]) -> Scalar | None:
    """The chance that the first class's case lies right of the second's, if it has a closed form."""
    area, passed = ZERO, ZERO
    for low, high, (first, second) in common_pieces(laws):
        primitive = antiderivative(second, low)
        if primitive is None or sympy.Tuple(at_end(primitive, low), at_end(primitive, high)).has(sympy.nan):
            return None
        integrand = tidy(first * (passed + primitive - at_end(primitive, low)))
        if antiderivative(integrand, low) is None:
            return None
        area, passed = area + integral(integrand, low, high), passed + integral(second, low, high)
    return tidy(area)


def _by_sampling(d: Derivation) -> Draft:
    from derive.symbolic.quality import curves, sampling

    features = features_of(d)
    count = sampling.draws_for(len(features), 2)
    area = curves.sampled(features, count).area()
    working = (say("roc.area_sampled", draws=count), LINE)
    bound = float(sampling.bound(area, count, features))
    return Draft(_AUC, computed(sympy.Float(area, DIGITS), _AUC), working, bound=bound)
