"""The entry point: one check for every claim."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import numpy as np
import sympy
from flint import ctx

from derive.formula.signs import witnesses
from derive.formula.step import Key
from derive.formula.tree import Value
from derive.numeric import balls, functions, laws, partition, values
from derive.numeric.comparison import TOLERANCE, Finding, compare, verdict
from derive.numeric.reading import Reader
from derive.numeric.twin import Claim, Twin
from derive.problem.model import Givens, Numbers, Words
from derive.problem.vocabulary import TIE, VOCABULARY, Per

_WITNESSES = 3


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    method: str
    difference: float
    ok: bool


def cross_check(givens: Givens, claims: Mapping[Key, Claim]) -> tuple[Check, ...]:
    """Recompute each claim from the givens. With free symbols, report the worst of several points."""
    settings = witnesses(givens.symbols, givens.assume, _WITNESSES) if givens.symbols else [{}]
    size = _bits((givens.classes, givens.observe, givens.priors, givens.loss, givens.limit))
    with ctx.workprec(256 + 8 * min(size, 2_000)):
        twins = [Twin(givens, claims, Reader(each)) for each in settings]
        return tuple(Check(str(key), *_worst([_attempt(twin, key) for twin in twins])) for key in claims)


def _worst(findings: list[Finding]) -> Finding:
    nowhere = verdict("no values of the symbols meet the assumptions", False)
    return max(findings, key=lambda each: (not each.ok, each.difference), default=nowhere)


def _bits(given: Any) -> int:
    """The length of the longest number in the givens, which bounds how much can cancel."""
    if isinstance(given, sympy.Basic):
        return max(given.p.bit_length(), given.q.bit_length()) if given.is_Rational else _bits(given.args)
    if isinstance(given, Numbers) and isinstance(given.entries[0], int):
        return int(max(abs(given.entries[0]), abs(given.entries[-1]), given.denominator).bit_length())
    if isinstance(given, tuple):
        return max(map(_bits, given), default=0)
    if isinstance(given, Mapping):
        return _bits(tuple(given.values()))
    if is_dataclass(given) and not isinstance(given, Words):
        return max(_bits(getattr(given, field.name)) for field in fields(given))
    return 0


def _attempt(twin: Twin, key: Key) -> Finding:
    """A claim that cannot be recomputed is not confirmed."""
    try:
        return _judge(twin, key)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        return verdict(f"not recomputed: {error!r}", False)


def _judge(twin: Twin, key: Key) -> Finding:
    claim, of = twin.claims[key], _numbers_of(twin.givens, key)
    if judge := _JUDGES.get(key.quantity):
        return judge(twin, claim.value, *of)
    if key.quantity in values.POINTWISE:
        method, recipe = values.POINTWISE[key.quantity]
        return _at_points(twin, claim, method, recipe(twin, *of), twin.points)
    if key.quantity == "density":
        points = twin.model.probes
        return _at_points(twin, claim, "direct density", twin.model.classes[of[0]].density(points), points)
    method, recipe = values.CONSTANT[key.quantity]
    expected, claimed = recipe(twin, *of), twin.read.numbers(claim.value)
    if method:
        return compare(method, claimed, expected, claim.bound or 0)
    # An integral in doubles rightly gives zero for a chance below their range.
    underflow = 1e-300 if claimed.is_zero() else 0
    return compare(twin.method or "counts", claimed, expected, (claim.bound or 0) + underflow)


def _numbers_of(givens: Givens, key: Key) -> list[int]:
    per = VOCABULARY[key.quantity].per
    first = givens.names if per in (Per.CLASS, Per.CLASS_OR_ALL) else givens.decisions
    second = givens.names if per is Per.DECISION_AND_CLASS else givens.decisions
    return [names.index(name) for names, name in zip((first, second), key.of, strict=False)]


def _at_points(twin: Twin, claim: Claim, method: str, expected: balls.Balls, points: balls.Balls) -> Finding:
    if points is twin.model.observation:
        claimed = twin.read.number(claim.value)
        return compare(method, claimed, expected[0], claim.bound or 0)
    # A function has to be right where it matters, and where its classes make it a number.
    finite = np.array([each.is_finite() for each in expected])
    return compare(f"{method} at probe points", twin.function(claim.value, points[finite]), expected[finite])


def _decision(twin: Twin, value: Value) -> Finding:
    (winners,) = twin.winners(twin.points)
    names = [twin.givens.decisions[a] for a in winners]
    if len(names) == 1:
        return verdict("largest score", value == names[0])
    return verdict("largest score", value == TIE or (value in names and not twin.is_surely_tied(winners)))


def _cuts(twin: Twin, value: Value) -> Finding:
    """Measured from a point of the classes too, since a huge mean would hide any fault."""
    method, slack = "scan for sign changes", twin.claims[Key("cuts")].bound or 0
    claimed, expected = twin.read.numbers(value), balls.array(twin.shown.cuts)
    found = compare(method, claimed, expected, slack)
    law = partition.lines_of(twin.model)[0]
    if not (found.ok and isinstance(law, laws.Continuous)):
        return found
    centre, width = law.peaks[0]
    return _worst([found, compare(method, claimed - centre, expected - centre, slack + width * TOLERANCE)])


def _regions(twin: Twin, value: Value) -> Finding:
    names = [TIE if len(each) > 1 else twin.givens.decisions[each[0]] for each in twin.shown.regions]
    return verdict("scan for sign changes", list(value) == names)


def _threshold(twin: Twin, value: Value) -> Finding:
    claimed, expected = twin.read.number(value), values.threshold(twin)
    method = "the criterion's equation" if twin.is_tuned else "weights of the densities"
    if not balls.signs(twin.rule.contrast(0, 1)).any():  # the decisions are the same, so it is 0/0
        return verdict(method, True)
    if not expected.is_finite():
        return verdict(method, balls.is_infinite(claimed))
    return compare(method, claimed, expected)


def _outliers(twin: Twin, value: Value, k: int) -> Finding:
    method, cloud = "distances in doubles", twin.model.clouds.get(k)
    if cloud is None:
        return verdict(method, not value)
    whitening = balls.cholesky(twin.model.classes[k].moments.precision)
    if twin.model.projection is not None:
        whitening = balls.product(twin.model.projection.T, whitening)
    distances = np.linalg.norm(cloud.deviations @ balls.floats(whitening), axis=1)
    doubt = 1e-9 * distances + 1e-14 * np.linalg.norm(abs(cloud.deviations) @ abs(balls.floats(whitening)), axis=1)
    limit = float(twin.remember(values.control_limit).sqrt())
    surely, perhaps = (set(np.flatnonzero(distances + side * doubt > limit) + 1) for side in (-1, 1))
    return verdict(method, all(each.is_Integer for each in value) and surely <= set(map(int, value)) <= perhaps)


_JUDGES: dict[str, Callable[..., Finding]] = {
    "decision": _decision,
    "cuts": _cuts,
    "regions": _regions,
    "threshold": _threshold,
    "outliers": _outliers,
    "boundary": functions.boundary,
    "discriminant": functions.discriminant,
    "weights": functions.weights,
    "bias": functions.bias,
    "region": functions.region,
    "shape": functions.shape,
}
