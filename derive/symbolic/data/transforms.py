"""Transforms towards normality, of the samples and of the observation."""

import sympy
from flint import arb, ctx, fmpq

from derive.formula.decimals import PRECISION, enclose, inexact
from derive.formula.evaluate import evaluate
from derive.formula.signs import sign
from derive.formula.step import LINE, Remark, Tabulation
from derive.formula.tree import Apply, Array, Const, Formula, Rounded, Scalar, Written, call, tex
from derive.messages import say
from derive.problem.model import Numbers, Samples, X
from derive.symbolic import sums
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import WRITTEN_SAMPLES
from derive.symbolic.registry import Draft, quantity

_EXACT_SAMPLES = 50  # beyond these, no value is tried for a closed form
_SHOWN_FEATURES = 8


def transform(d: Derivation, x: Formula) -> Formula:
    estimate = d.givens.estimate
    match estimate.transform:
        case "log1p":
            return call("ln", 1 + x)
        case "sqrt":
            return call("sqrt", x)
        case "arcsine":
            return call("asin", call("sqrt", x))
        case "box-cox" if estimate.box_cox != 0:
            return (x ** Const(estimate.box_cox) - 1) / Const(estimate.box_cox)
    return call("ln", x)


def _refuse_outside(d: Derivation, least: Scalar, greatest: Scalar, key: str) -> None:
    estimate = d.givens.estimate
    takes_zero = estimate.transform in ("sqrt", "arcsine") or (estimate.box_cox or 0) > 0
    low = -1 if estimate.transform == "log1p" else 0
    too_low = sign(least - low) < (0 if takes_zero else 1)
    if too_low or (estimate.transform == "arcsine" and sign(greatest - 1) > 0):
        allowed = "from 0 to 1" if estimate.transform == "arcsine" else f"{'from' if takes_zero else 'above'} {low}"
        cause = f"The {estimate.transform} transform takes values {allowed}, not {least if too_low else greatest}."
        raise d.refusal(cause, "Choose another transform, or correct the value.", key)


def _rational_or_decimal(value: Scalar) -> Scalar:
    """Closed forms of logarithms swell in every later step, and say nothing."""
    return value if value.is_Rational or not value.is_number else inexact(value)


def _transformed(d: Derivation, column: Numbers, k: str) -> Numbers:
    if sum(sums.in_use(d, each).count for each in d.names) <= _EXACT_SAMPLES or not sums.is_whole(column):
        for value in column.values():
            _refuse_outside(d, value, value, f"classes.{k}")
        return Numbers(tuple(_rational_or_decimal(evaluate(transform(d, Const(x)))) for x in column.values()))
    least, greatest = (sympy.Rational(end(column.entries), column.denominator) for end in (min, max))
    _refuse_outside(d, least, greatest, f"classes.{k}")
    function = evaluate(transform(d, Const(X)))
    with ctx.workprec(PRECISION):
        found = {n: enclose(function, {X: arb(fmpq(n, column.denominator))}) for n in set(column.entries)}
        if least == 0 and not found[0].is_finite():
            found[0] = enclose(function.xreplace({X: least}))
        return sums.Measured.of(found, column.entries)


def _is_transformed(d: Derivation, *_: str) -> bool:
    return d.givens.estimate.transform is not None


@quantity("transform")
def described(d: Derivation) -> Draft:
    formula = transform(d, tex("x"))
    return Draft("f", Const(evaluate(transform(d, Const(X)))), (say("data.transform", formula=formula),))


@quantity("measured_samples", when=_is_transformed)
def transformed_samples(d: Derivation, k: str) -> Draft:
    raw = sums.in_use(d, k)
    data = Samples(tuple(_transformed(d, c, k) if isinstance(c, Numbers) else c for c in raw.columns))
    working: tuple[Remark, ...] = ()
    if data.count <= WRITTEN_SAMPLES and len(data.columns) <= _SHOWN_FEATURES:
        working = (say("data.transformed", name=d.notation.label(k)), sample_table(data, measured_symbols(d)))
    return Draft(d.notation.omega(k), Const(data), working, needs=(d.get("transform"),))


def measured_symbols(d: Derivation) -> tuple[Scalar, ...]:
    """The features in use, before any projection."""
    return tuple(d.givens.features[i].symbol for i in d.givens.using)


def sample_table(data: Samples, symbols: tuple[Scalar, ...]) -> Remark:
    """One row a feature, one column a sample."""
    header = (tex("i"), *range(1, data.count + 1))
    rows = [
        (Const(symbol), *(map(_cell, column.values()) if isinstance(column, Numbers) else column.entries))
        for symbol, column in zip(symbols, data.columns, strict=True)
    ]
    return Tabulation(header, tuple(rows))


def _cell(value: Scalar) -> Formula:
    return Rounded(Const(value), 4) if value.has(sympy.Float) else Const(value)


@quantity("measured_observation", when=lambda d: _is_transformed(d) and d.givens.observe is not None)
def transformed_observation(d: Derivation) -> Draft:
    assert d.givens.observe is not None
    entries: list[Formula] = []
    for value in (d.givens.observe[i] for i in d.givens.using):
        if isinstance(value, str):
            entries.append(Const(value))
            continue
        _refuse_outside(d, value, value, "observe")
        entries.append(Apply(_rational_or_decimal, (transform(d, Const(value)),)))
    working = (say("data.transformed_observation"), LINE)
    return Draft(d.notation.measured, Written("", Array(tuple(entries))), working, needs=(d.get("transform"),))
