"""Text to exact values, among the symbols that a problem declares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import sympy

from derive.errors import InputError
from derive.formula.decimals import Undefined, ball
from derive.formula.evaluate import UnknownName, evaluate, number
from derive.formula.signs import Undecided, assuming, sign
from derive.formula.spell import terminating
from derive.formula.tidy import is_feature
from derive.formula.tree import Matrix, Scalar, Value, Vector
from derive.problem.fields import Field
from derive.problem.phrases import did_you_mean, quoted, shortened

_PLAIN = re.compile(r"(-?)([0-9]{1,30}(?:\.[0-9]{1,30})?)(?:/([1-9][0-9]{0,30}))?")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+")
_INFINITIES = {".inf": sympy.oo, "+.inf": sympy.oo, "-.inf": -sympy.oo}  # as YAML spells them


@lru_cache(maxsize=4096)
def plain_number(text: str) -> Scalar | None:
    """The value of a decimal or a fraction, which needs no parser."""
    if not (match := _PLAIN.fullmatch(text)):
        return _INFINITIES.get(text)
    minus, digits, denominator = match.groups()
    return number(digits) / (int(denominator or 1) * (-1 if minus else 1))


def read_value(text: str, names: Mapping[str, Value] | None = None) -> Value:
    """The value of an expression: a scalar, a vector, a matrix or a condition."""
    if (plain := plain_number(text)) is not None:
        return plain
    if _DECIMAL_COMMA.fullmatch(text):
        raise InputError(f"{quoted(text)} has a decimal comma.", f"Write {text.replace(',', '.')}.")
    from derive.formula.reader import read_formula

    names = names or {}
    try:
        return evaluate(read_formula(text, names), names)
    except UnknownName as error:
        raise InputError(f"Unknown name {quoted(error.name)}.", _mend_name(error.name, names)) from None
    except Undefined as error:
        raise InputError(f"{quoted(text)} has no value: {error}.", "Correct the expression.") from None


def names_a_feature(name: str) -> bool:
    return is_feature(sympy.Symbol(name.replace("_", ""), real=True))


def _mend_name(name: str, names: Mapping[str, Value]) -> str:
    if names_a_feature(name):
        return "Only a `density` or a `rule` may depend on the feature, and there it is called x."
    nearest = did_you_mean(name, names)
    start = f"{nearest} If not: declare" if nearest else "Declare"
    return f"{start} it under `symbols`, as in `symbols: {{{name}: real}}`, or write a number."


@dataclass(slots=True)
class Scope:
    """What the names in a part's expressions stand for, and what is known about them."""

    names: dict[str, Value] = field(default_factory=dict)  # a symbol, or the value that `set` gives it
    assume: tuple[Value, ...] = ()

    def value(self, field: Field, **variables: sympy.Symbol) -> Value:
        if isinstance(field.value, str) and (plain := plain_number(field.value)) is not None:
            return plain
        try:
            return read_value(field.text(), self.names | variables)
        except InputError as error:
            raise error.at(field.place) from None

    def scalar(self, field: Field, *, infinite: bool = False, **variables: sympy.Symbol) -> Scalar:
        value = self.value(field, **variables)
        if isinstance(value, sympy.Rational) or (infinite and value in (sympy.oo, -sympy.oo)):
            return value
        if not isinstance(value, sympy.Expr):
            raise field.error(f"{quoted(field.text())} is not a number.", "Write one number or expression.")
        if value.has(sympy.oo, -sympy.oo) or (value.is_number and not _is_real(value)):
            raise field.error(f"{quoted(field.text())} is not a finite real number.", "Correct it.")
        return value

    def vector(self, entries: list[Field]) -> Vector:
        return tuple(map(self.scalar, entries))

    def matrix(self, field: Field) -> Matrix:
        rows = field.entries()
        if not rows or not rows[0].entries():
            raise field.error("The matrix is empty.", "Write it by rows: [[1, 0], [0, 1]].")
        width = len(rows[0].entries())
        return tuple(self.vector(row.sized(width, f"the first row has {width}")) for row in rows)

    def condition(self, field: Field, **variables: sympy.Symbol) -> Value:
        value = self.value(field, **variables)
        if isinstance(value, sympy.Expr | tuple):
            raise field.error(f"{quoted(field.text())} is not a condition.", "Write an inequality, such as a > 0.")
        return value

    def admits_positive(self, value: Scalar, *, or_zero: bool = False) -> bool:
        """Whether the value can be positive. Where that depends on symbols, it is assumed from now on."""
        if value.is_infinite:
            return bool(value.is_extended_positive)
        try:
            with assuming(self.assume):
                return sign(value) >= (0 if or_zero else 1)
        except Undecided:
            self.assume += (_is_positive(value),)
            return True

    def positive(self, field: Field, what: str, *, or_zero: bool = False) -> Scalar:
        value = self.scalar(field)
        if not self.admits_positive(value, or_zero=or_zero):
            need = "cannot be negative" if or_zero else "must be positive"
            raise field.error(f"{what} {need}, but it is {shown(value)}.", "Correct it.")
        return value

    def probability(self, field: Field, what: str, *, ends: bool = True) -> Scalar:
        value = self.scalar(field)
        if not all(self.admits_positive(each, or_zero=ends) for each in (value, 1 - value)):
            cause = f"{what} must lie {'' if ends else 'strictly '}between 0 and 1, but it is {shown(value)}."
            raise field.error(cause, "Write a probability as 0.25, 1/4 or 25%.")
        return value


def _is_real(value: Scalar) -> bool:
    try:
        return bool(ball(value).is_finite())
    except Undefined:
        return False


def _is_positive(value: Scalar) -> Value:
    """value > 0 as one would write it: b > a, and without factors that are positive anyway."""
    factors = sympy.Mul.make_args(sympy.factor_terms(value))
    terms = sympy.Add.make_args(sympy.Mul(*[factor for factor in factors if not factor.is_positive]))
    left = sympy.Add(*[term for term in terms if not term.could_extract_minus_sign()])
    right = left - sympy.Add(*terms)
    return sympy.Lt(right, left) if left.is_number else sympy.Gt(left, right)


def shown(value: Value) -> str:
    """A value in a message, as a problem file would have it."""
    exact = terminating(value) if isinstance(value, sympy.Rational) else None
    text = re.sub(r"\boo\b", "inf", str(value).replace("**", "^")) if exact is None else f"{exact:f}"
    return shortened(text, 80)
