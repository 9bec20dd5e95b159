"""The kinds of draw that `random` offers."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import InputError, suggestion
from derive.formula import algebra
from derive.formula.tree import Scalar, Value
from derive.problem.document import Data
from derive.variants import pleasant
from derive.variants.dice import Dice, Unlucky
from derive.variants.expressions import DrawScope, is_translated, spelt
from derive.variants.pleasant import Rows

_TENTH = sympy.Rational(1, 10)


@dataclass(frozen=True, slots=True)
class _Options:
    """An entry of `random`, read with the earlier draws put in."""

    written: dict[str, Data]
    scope: DrawScope

    def __contains__(self, key: str) -> bool:
        return key in self.written

    def value(self, key: str) -> Value:
        if key not in self:
            raise InputError(f"`{key}` is missing.", "Add it.")
        return self.scope.value(self.scope.fill(self.written[key]))

    def numbers(self, key: str) -> tuple[Scalar, ...]:
        found = tuple(algebra.scalars(self.value(key)))
        if not all(getattr(each, "is_Rational", False) for each in found):
            raise InputError(f"`{key}` takes numbers.", "Use decimals, fractions, or names drawn above it.")
        return found

    def step(self, default: Scalar) -> Scalar:
        step, *more = (self.numbers("step") or (0,)) if "step" in self else (default,)
        if more or step <= 0:
            raise InputError("`step` must be one positive number.", "Write it like step: 0.05.")
        return step

    def whole(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.value(key) if key in self or default is None else sympy.Integer(default)
        if not isinstance(value, sympy.Integer) or not low <= value <= high:
            raise InputError(f"`{key}` is out of range.", f"Give a whole number from {low} to {high}.")
        return int(value)

    def flag(self, key: str) -> bool | None:
        word = str(self.written.get(key, "")).lower()
        if key in self and word not in ("true", "false", "yes", "no"):
            raise InputError(f"`{key}` is '{word}'.", "Write true or false.")
        return word in ("true", "yes") if key in self else None

    def entries(self, key: str) -> list[Data]:
        found = self.scope.fill(self.written.get(key, []), among_words=True)
        if not isinstance(found, list) or not found:
            raise InputError(f"`{key}` needs a list that is not empty.", f"Write it like {key}: [a, b].")
        return found

    def shape(self) -> tuple[int, ...]:
        sizes = self.numbers("size") if "size" in self else ()
        if len(sizes) > 2 or not all(s.is_Integer and s > 0 for s in sizes) or prod(sizes) > limits.DRAW_SIZE:
            mend = f"Give a length or [rows, columns], with at most {limits.DRAW_SIZE} entries."
            raise InputError("`size` is not a size.", mend)
        return tuple(map(int, sizes))

    def axes(self) -> Rows:
        rows = _whole_rows(self.value("axes"), "`axes` needs rows of whole numbers.")
        if any((pleasant.dot(a, b) == 0) == (i == j) for i, a in enumerate(rows) for j, b in enumerate(rows)):
            raise InputError("The axes are not at right angles.", "Write them like [[1, 1], [1, -1]].")
        return rows

    def is_in_fractions(self) -> bool:
        return "/" in str(self.written.get("step"))


def _whole_rows(matrix: Value, cause: str) -> Rows:
    if algebra.is_matrix(matrix) and all(
        isinstance(row, tuple) and len(row) == len(matrix[0]) and all(isinstance(e, sympy.Integer) for e in row)
        for row in matrix
    ):
        return tuple(tuple(map(int, row)) for row in matrix)
    raise InputError(cause, "Write it like [[2, 1], [1, 3]].")


def _several(options: _Options, dice: Dice, count: int, at: Callable[[int], Data], skip: set[int]) -> Data:
    """Draw from `count` candidates, as `size`, `distinct` and `sorted` say."""
    shape, distinct = options.shape(), options.flag("distinct")
    if count - len(skip) < (prod(shape) if distinct else 1):
        raise InputError("There are too few values to draw from.", "Widen the range, or draw fewer.")
    picks: list[int] = []
    while len(picks) < prod(shape):
        if (index := dice.between(0, count - 1)) not in skip:
            picks.append(index)
            if distinct:
                skip.add(index)
    found = [at(index) for index in (sorted(picks) if options.flag("sorted") else picks)]
    if len(shape) == 2:
        return [found[start : start + shape[1]] for start in range(0, len(found), shape[1])]
    return found if shape else found[0]


def _range(options: _Options, dice: Dice) -> Data:
    key = "integers" if "integers" in options else "range"
    ends, step = options.numbers(key), options.step(sympy.S.One if key == "integers" else _TENTH)
    if len(ends) != 2 or ends[0] > ends[1]:
        raise InputError(f"`{key}` needs its lowest and highest value.", f"Write it like {key}: [2, 9].")
    if key == "integers" and not (ends[0].is_Integer and step.is_Integer):
        raise InputError("`integers` draws whole numbers only.", "Use `range` with a `step` for decimals.")
    low, count = ends[0], int((ends[1] - ends[0]) / step) + 1
    barred = options.numbers("except") if "except" in options else ()
    skip = {int(i) for value in barred if (i := (value - low) / step).is_Integer and 0 <= i < count}
    in_fractions = options.is_in_fractions()
    return _several(options, dice, count, lambda i: spelt(low + i * step, as_fraction=in_fractions), skip)


def _choice(options: _Options, dice: Dice) -> Data:
    entries = options.entries("choice")
    barred = options.entries("except") if "except" in options else []
    skip = {i for i, each in enumerate(entries) if each in barred}
    return _several(options, dice, len(entries), entries.__getitem__, skip)


def _covariance(options: _Options, dice: Dice) -> Data:
    size = options.whole("covariance", 1, limits.DRAW_FEATURES)
    if "axes" not in options:
        return spelt(pleasant.covariance(dice, size, correlated=options.flag("correlated") is not False))
    axes = options.axes()
    if not len(axes) == len(axes[0]) == size:
        raise InputError(f"`axes` needs {size} directions of {size} entries.", "Give one a row.")
    return spelt(pleasant.covariance_along(dice, axes))


def _axes(options: _Options, dice: Dice) -> Data:
    return spelt(pleasant.axes(dice, options.whole("axes", 2, 3)))


def _samples(options: _Options, dice: Dice) -> Data:
    mean = options.numbers("mean")
    if not 1 <= len(mean) <= limits.DRAW_FEATURES:
        raise InputError(f"`mean` has {len(mean)} entries.", f"Give 1 to {limits.DRAW_FEATURES}.")
    rows = _deviations(options, dice, len(mean))
    if len(rows[0]) != len(mean):
        raise InputError(f"`mean` has {len(mean)} entries, for {len(rows[0])} features.", "Make them agree.")
    return spelt([[centre + offset for centre, offset in zip(mean, row, strict=True)] for row in rows])


def _deviations(options: _Options, dice: Dice, size: int) -> Rows:
    if len(rivals := [key for key in ("covariance", "like", "axes", "correlated") if key in options]) > 1:
        raise InputError(f"`{rivals[0]}` and `{rivals[1]}` both fix the covariance.", "Keep one of them.")
    written = options.written.get("divisor", "n-1")
    if written not in ("n-1", "n"):
        raise InputError(f"`divisor` is '{written}'.", "Write n-1 or n.")
    lost = int(written == "n-1")
    if "covariance" in options or "like" in options:
        count = options.whole("samples", 2, limits.MATCHED_SAMPLES)
        wanted = _sample_covariance(options, lost) if "like" in options else options.value("covariance")
        return pleasant.deviations_with(dice, count, _scatter(wanted, count - lost))
    count = options.whole("samples", 2, limits.DRAW_SAMPLES)
    spread = options.whole("spread", 1, 100, default=3)
    if "axes" in options:
        return pleasant.deviations_along(dice, count, options.axes(), spread, count - lost)
    return pleasant.deviations(dice, count, size, spread, count - lost, options.flag("correlated"))


def _sample_covariance(options: _Options, lost: int) -> Value:
    rows = options.value("like")
    options.numbers("like")  # refuses symbols
    if not algebra.is_matrix(rows) or len(rows) < 2 or len({len(row) for row in rows}) > 1:
        raise InputError("`like` needs rows of samples.", "Give it the name of an earlier `samples` draw.")
    centred = [tuple(entry - sum(column) / len(rows) for entry in column) for column in zip(*rows, strict=True)]
    return tuple(tuple(algebra.dot(a, b) / (len(rows) - lost) for b in centred) for a in centred)


def _scatter(covariance: Value, divisor: int) -> Rows:
    matrix = covariance if isinstance(covariance, tuple) else ((covariance,),)
    scatter = _whole_rows(algebra.multiply(divisor * sympy.S.One, matrix), "No whole numbers have this covariance.")
    if scatter != pleasant.transposed(scatter):
        raise InputError("The covariance is not symmetric.", "Write it like [[2, 1], [1, 3]].")
    if max(map(max, scatter)) > limits.MATCHED_VARIANCE * divisor:
        mend = f"Keep them within {limits.MATCHED_VARIANCE}, and scale the samples afterwards."
        raise InputError("The variances are too large to match.", mend)
    return scatter


def _shares(options: _Options, dice: Dice, count: int) -> Data:
    step = options.step(_TENTH if count <= 5 else sympy.Rational(1, 100))
    total = 1 / step
    if not total.is_Integer or not count <= total <= limits.DRAW_SIZE:
        raise InputError(f"1 cannot be split into {count} multiples of `step`.", "Try step: 0.05.")
    drawn = pleasant.shares(dice, count, int(total))
    if options.flag("distinct") and len(set(drawn)) < count:
        raise Unlucky("the probabilities are not distinct")
    return spelt([share * step for share in drawn], as_fraction=options.is_in_fractions())


def _priors(options: _Options, dice: Dice) -> Data:
    return _shares(options, dice, options.whole("priors", 2, limits.CLASSES))


def _table(options: _Options, dice: Dice) -> Data:
    values = options.entries("table")
    if not all(isinstance(each, str) for each in values) or len(set(values)) < len(values):
        raise InputError("`table` needs different words or numbers.", "Write it like table: [low, high].")
    return dict(zip(values, _shares(options, dice, len(values)), strict=True))


def _rows(options: _Options, dice: Dice) -> Data:
    count, columns = options.whole("rows", 1, limits.DRAW_SIZE), []
    for values in options.entries("columns"):
        if not isinstance(values, list) or not values or not all(isinstance(each, str) for each in values):
            raise InputError("Each column needs a list of values.", "Write columns: [[yes, no], [red, blue]].")
        sure = list(dict.fromkeys(values)) if options.flag("complete") else []
        if len(sure) > count:
            raise InputError(f"{count} rows cannot hold every value.", "Draw more rows, or drop `complete`.")
        columns.append(dice.shuffled(sure + [dice.pick(values) for _ in range(count - len(sure))]))
    return [list(row) for row in zip(*columns, strict=True)]


def _loss(options: _Options, dice: Dice) -> Data:
    size, most = range(options.whole("loss", 2, 10)), options.whole("most", 2, 10**6, default=6)
    matrix = [[0 if i == j else dice.between(1, most) for j in size] for i in size]
    matrix[1][0] = (matrix[0][1] + dice.between(0, most - 2)) % most + 1  # any loss but its mirror image's
    return spelt(matrix)


class _Kind(NamedTuple):
    draw: Callable[[_Options, Dice], Data]
    options: tuple[str, ...] = ()


_SEVERAL = ("size", "distinct", "sorted", "except")
# The first that an entry names is its kind, since `samples` takes `covariance`, which takes `axes`.
KINDS = {
    "integers": _Kind(_range, (*_SEVERAL, "step")),
    "range": _Kind(_range, (*_SEVERAL, "step")),
    "choice": _Kind(_choice, _SEVERAL),
    "samples": _Kind(_samples, ("mean", "spread", "divisor", "correlated", "covariance", "like", "axes")),
    "covariance": _Kind(_covariance, ("correlated", "axes")),
    "axes": _Kind(_axes),
    "priors": _Kind(_priors, ("step", "distinct")),
    "table": _Kind(_table, ("step", "distinct")),
    "rows": _Kind(_rows, ("columns", "complete")),
    "loss": _Kind(_loss, ("most",)),
}


def draw_entry(written: Data, scope: DrawScope, dice: Dice) -> Data:
    """The value of one entry of `random`: a draw, or an expression over earlier ones."""
    if not isinstance(written, dict) or is_translated(written):
        return scope.fill(written)
    name = next((kind for kind in KINDS if kind in written), None)
    if name is None:
        first = next(iter(written), "")
        raise InputError(f"'{first}' is not a kind of draw.", suggestion(first, KINDS))
    kind = KINDS[name]
    for key in written:
        if key != name and key not in kind.options:
            mend = suggestion(key, kind.options) if kind.options else "Remove it."
            raise InputError(f"`{name}` has no option '{key}'.", mend)
    return kind.draw(_Options(written, scope), dice)
