"""The classes that are given by a distribution: normal, a named family, a density, or independent features."""

from collections.abc import Callable
from functools import cmp_to_key
from itertools import pairwise
from typing import Literal

import sympy

from derive import limits
from derive.formula.algebra import diagonal
from derive.formula.decimals import Undefined, ball, enclose
from derive.formula.signs import compare, is_zero
from derive.formula.tree import Scalar, Vector
from derive.problem.covariance import SINGULAR_MEND, check_covariance
from derive.problem.expressions import Scope, plain_number, shown
from derive.problem.fields import Field, Fields
from derive.problem.model import Categorical, Density, Family, Independent, Likelihood, Model, Normal, Piece, X
from derive.problem.phrases import counted, quoted

SPREADS: tuple[Literal["covariance", "variance", "sd"], ...] = ("covariance", "variance", "sd")
FAMILIES = {
    "uniform": ("low", "high"),
    "exponential": ("rate",),
    "laplace": ("location", "scale"),
    "cauchy": ("location", "scale"),
    "rayleigh": ("scale",),
    "gamma": ("shape", "rate"),
    "triangular": ("low", "mode", "high"),
    "poisson": ("rate",),
    "bernoulli": ("p",),
    "binomial": ("n", "p"),
    "categorical": ("table",),
}
DISCRETE = frozenset({"poisson", "bernoulli", "binomial"})
PIECE_KEYS = ("density", "support")
# The key that tells each kind of class, with the keys that go with it.
KINDS = {
    "family": ("family", *dict.fromkeys(key for keys in FAMILIES.values() for key in keys)),
    "mean": ("mean", *SPREADS),
    "samples": ("samples",),
    "likelihood": ("likelihood",),
    "density": (*PIECE_KEYS, "normalise"),
    "pieces": ("pieces", "normalise"),
    "independent": ("independent",),
}
MODEL_KEYS = tuple(dict.fromkeys(key for keys in KINDS.values() for key in keys))
_PIECES = 50
_PROBES = 16


def kind_of(field: Field, fields: Fields) -> str:
    """Which kind of class these keys describe."""
    keys = [key for key in fields if key in MODEL_KEYS]
    kind = next((kind for kind in KINDS if kind in fields), None)
    if kind is None:
        raise field.error("The class has no distribution.", f"Give one of: {', '.join(KINDS)}.")
    allowed = KINDS[kind]
    if kind == "family":
        name = fields[kind].choice([*FAMILIES, "normal"], "family")
        kind, own = ("mean", KINDS["mean"]) if name == "normal" else (kind, FAMILIES[name])
        allowed = ("family", *own)
        for key in own[:1] if name == "normal" else own:
            if key not in fields:
                raise field.error(f"The {name} family needs `{key}`.", f"Its parameters are: {', '.join(own)}.")
    for key in keys:
        if key not in allowed:
            cause = f"`{key}` does not go with `{allowed[0]}`: a class is of one kind."
            raise fields[key].error(cause, f"This kind takes: {', '.join(allowed)}.")
    return kind


def read_distribution(kind: str, field: Field, fields: Fields, scope: Scope) -> Model:
    return _READERS[kind](field, fields, scope)


def dimension(model: Model) -> int:
    """The number of features."""
    match model:
        case Normal():
            return len(model.mean)
        case Independent():
            return len(model.features)
        case Likelihood():
            return 0
        case Family() | Categorical() | Density():
            return 1
    return len(model.columns)


def check_total(probabilities: Vector, field: Field, what: str) -> None:
    total = sympy.Add(*probabilities)
    if total != 1 and not is_zero(total - 1):
        mend = "Write the last as 1 minus the others." if total.free_symbols else "Write a third as 1/3, not 0.33."
        raise field.error(f"The {what} sum to {shown(total)}, not to 1.", f"They must sum to exactly 1. {mend}")


def _likelihood(_: Field, fields: Fields, scope: Scope) -> Likelihood:
    return Likelihood(scope.positive(fields["likelihood"], "A likelihood", or_zero=True))


def _normal(field: Field, fields: Fields, scope: Scope) -> Normal:
    entries = fields["mean"].entries()
    if not entries:
        raise fields["mean"].error("The mean is empty.", "Give one number a feature.")
    fields["mean"].within(limits.FEATURES, "features", len(entries))
    mean = scope.vector(entries)
    given = [key for key in SPREADS if key in fields]
    if len(given) != 1:
        cause = f"A normal class needs one spread, but this has {' and '.join(given) or 'none'}."
        raise field.error(cause, "Give exactly one of `covariance`, `variance` and `sd`.")
    written, size = given[0], len(mean)
    spread, reason = fields[written], f"the mean has {size}"
    if written == "covariance":
        if size > 1 and not all(row.is_list for row in spread.entries()):
            mend = "Write it by rows, [[1, 0], [0, 1]], or use `variance` for a diagonal one."
            raise spread.error("The covariance is not a matrix.", mend)
        matrix = tuple(scope.vector(row.sized(size, reason)) for row in spread.sized(size, reason))
        check_covariance(matrix, spread, scope)
        return Normal(mean, matrix)
    if any(entry.is_list for entry in spread.entries()):
        raise spread.error(f"`{written}` is a number or a list of numbers.", "Use `covariance` for a matrix.")
    spreads = [_spread(each, written, scope) for each in (spread.sized(size, reason) if spread.is_list else [spread])]
    variances = [each**2 if written == "sd" else each for each in spreads]
    return Normal(mean, diagonal(variances * (size // len(variances))), written)


def _spread(field: Field, written: str, scope: Scope) -> Scalar:
    what = "A standard deviation" if written == "sd" else "A variance"
    if scope.scalar(field) == 0:
        raise field.error(f"{what} of 0 makes the covariance singular: it must be positive.", SINGULAR_MEND)
    return scope.positive(field, what)


def _family(_: Field, fields: Fields, scope: Scope) -> Family | Categorical:
    name = fields["family"].choice(FAMILIES, "family")
    if name == "categorical":
        return _categorical(fields["table"], scope)
    values = {key: _parameter(key, fields[key], scope) for key in FAMILIES[name]}
    if "low" in values and not scope.admits_positive(values["high"] - values["low"]):
        raise fields["high"].error("`high` must be greater than `low`.", "Swap or correct them.")
    if "mode" in values:
        gaps = values["mode"] - values["low"], values["high"] - values["mode"]
        if not all(scope.admits_positive(gap, or_zero=True) for gap in gaps):
            raise fields["mode"].error("`mode` must lie between `low` and `high`.", "Correct it.")
    return Family(name, values)


def _parameter(key: str, field: Field, scope: Scope) -> Scalar:
    if key == "p":
        return scope.probability(field, "`p`")
    if key not in ("rate", "scale", "shape", "n"):
        return scope.scalar(field)
    value = scope.positive(field, f"`{key}`")
    if key == "n" and value.is_number and not value.is_Integer:
        raise field.error(f"`n` counts trials, but it is {shown(value)}.", "Use a whole number.")
    return value


def _categorical(field: Field, scope: Scope) -> Categorical:
    entries = field.named("table: {sunny: 0.7, rainy: 0.3}").values()
    words = [each.key().text() for each in entries]
    numbers = [plain_number(word) for word in words]
    values: list[str | Scalar] = list(words if None in numbers else numbers)
    if len(set(values)) < len(values):
        raise field.error("A value is in the table twice.", "Remove one of them.")
    probabilities = tuple(scope.probability(each, "A probability") for each in entries)
    check_total(probabilities, field, "probabilities")
    return Categorical(tuple(zip(values, probabilities, strict=True)))


def _density(field: Field, fields: Fields, scope: Scope) -> Density:
    normalise = "normalise" in fields and fields["normalise"].flag()
    if "pieces" not in fields:
        return Density((_piece(fields, scope),), normalise)
    field = fields["pieces"]
    if not field.entries():
        raise field.error("There are no pieces.", "Write each as {density: x, support: [0, 1]}.")
    field.within(_PIECES, "pieces", len(field.entries()))
    pieces = [_piece(_piece_fields(each), scope) for each in field.entries()]
    if all(piece.low.is_number for piece in pieces):
        pieces.sort(key=cmp_to_key(lambda a, b: compare(a.low, b.low)))
    for left, right in pairwise(pieces):
        if not scope.admits_positive(right.low - left.high, or_zero=True):
            cause = f"Two pieces overlap: one ends at {shown(left.high)}, and the next starts at {shown(right.low)}."
            raise field.error(cause, "Give them supports that at most touch, from left to right.")
    return Density(tuple(pieces), normalise)


def _piece_fields(field: Field) -> Fields:
    if field.is_list:
        return dict(zip(PIECE_KEYS, field.sized(2, "a piece is a density and its support"), strict=True))
    return field.keyed(PIECE_KEYS, required=PIECE_KEYS)


def _piece(fields: Fields, scope: Scope) -> Piece:
    low, high = -sympy.oo, sympy.oo
    if support := fields.get("support"):
        low, high = (scope.scalar(end, infinite=True) for end in support.sized(2, "a support is [low, high]"))
        if low == high or not scope.admits_positive(high - low):
            raise support.error(f"The support from {shown(low)} to {shown(high)} is empty.", "Write [low, high].")
    piece = Piece(scope.scalar(fields["density"], x=X), low, high)
    _check_not_negative(piece, fields["density"])
    return piece


def _check_not_negative(piece: Piece, field: Field) -> None:
    """A quick look at a few points, which catches a forgotten support."""
    if (piece.density.free_symbols - {X}) or piece.low.free_symbols or piece.high.free_symbols:
        return
    span = 10 if piece.low.is_finite or piece.high.is_finite else 20
    low = piece.low if piece.low.is_finite else piece.high - span if piece.high.is_finite else -sympy.S(10)
    width = piece.high - low if piece.high.is_finite else span
    for i in range(_PROBES):
        point = low + width * sympy.Rational(2 * i + 1, 2 * _PROBES)
        try:
            negative = enclose(piece.density, {X: ball(point)}) < 0
        except Undefined:
            continue
        if negative:
            cause = f"The density {quoted(field.text())} is negative at x = {shown(point)}."
            raise field.error(cause, "Correct it, or narrow its `support`.")


def _independent(_: Field, fields: Fields, scope: Scope) -> Independent:
    field = fields["independent"]
    if not field.entries():
        raise field.error("There are no features.", "List one distribution a feature.")
    field.within(limits.FEATURES, "features", len(field.entries()))
    return Independent(tuple(_one_feature(each, scope) for each in field.entries()))


def _one_feature(field: Field, scope: Scope) -> Normal | Family | Categorical | Density:
    fields = field.keyed(MODEL_KEYS)
    kind = kind_of(field, fields)
    if kind in ("samples", "likelihood", "independent"):
        mend = "Give a normal, a family or a density. For samples, use `estimate: {covariance: diagonal}`."
        raise field.error(f"An independent feature cannot be given by `{kind}`.", mend)
    model = read_distribution(kind, field, fields, scope)
    if dimension(model) != 1:
        raise field.error(f"This entry has {counted(dimension(model), 'feature')}.", "Give one entry a feature.")
    assert isinstance(model, Normal | Family | Categorical | Density)
    return model


_READERS: dict[str, Callable[[Field, Fields, Scope], Model]] = {
    "mean": _normal,
    "likelihood": _likelihood,
    "family": _family,
    "density": _density,
    "pieces": _density,
    "independent": _independent,
}
