"""Small pieces of formula that several topics write."""

from collections.abc import Callable, Iterable

import sympy

from derive.formula.algebra import add
from derive.formula.decimals import is_infinite
from derive.formula.latex import latex
from derive.formula.signs import is_zero
from derive.formula.tidy import expanded
from derive.formula.tree import Apply, Array, Const, Entry, Formula, Scalar, Value, Written, call
from derive.messages import Message, say
from derive.symbolic.derivation import Derivation


def features(d: Derivation) -> Formula:
    """The vector of the features' symbols."""
    return Written(d.notation.x, Const(d.variables))


def feature_number(d: Derivation, i: int) -> str:
    """The subscript of the i-th feature in use: the second of the file stays 2."""
    name: str = d.variables[i].name
    return name[1:] or "1"


def pair_number(d: Derivation, i: int, j: int) -> str:
    first, second = feature_number(d, i), feature_number(d, j)
    return first + second if len(first + second) == 2 else f"{first},{second}"


def only(vector: Formula) -> Formula:
    """The number in a vector of one feature, printed as the vector is."""
    if isinstance(vector, Written) and isinstance(vector.formula, Const):
        return Const(vector.formula.value[0])
    return Entry(vector, (0,), latex(vector))


def inner(d: Derivation, left: Formula, right: Formula) -> Formula:
    """uᵀv of two vectors, and plain uv with one feature."""
    return only(left) * only(right) if d.dimension == 1 else call("dot", left, right)


def matrix_of(size: int, entry: Callable[[int, int], Formula]) -> Formula:
    return Array(tuple(Array(tuple(entry(i, j) for j in range(size))) for i in range(size)))


def polynomial(formula: Formula) -> Formula:
    """The formula, with its value multiplied out."""
    return Apply(_multiplied_out, (formula,))


def _multiplied_out(value: Scalar) -> Scalar:
    # A prior of 0 puts ln 0 into a discriminant, beside which nothing else counts.
    infinite = [term for term in sympy.Add.make_args(value) if is_infinite(term)]
    return infinite[0] if infinite else expanded(value)


def at_observation(d: Derivation, function: Formula) -> Formula:
    return Apply(_substituted, (function, Const(d.variables), d.get("observation")))


def _substituted(function: Value, variables: tuple[Scalar, ...], point: tuple[Scalar, ...]) -> Value:
    values = (sympy.Symbol(entry) if isinstance(entry, str) else entry for entry in point)
    return function.xreplace(dict(zip(variables, values, strict=True)))


def all_equal(values: Iterable[Value]) -> bool:
    first, *rest = values
    return all(_equal(first, other) for other in rest)


def _equal(left: Value, right: Value) -> bool:
    if left == right:
        return True
    if isinstance(left, tuple):
        return all(map(_equal, left, right))
    return not (left.is_Rational and right.is_Rational) and is_zero(add([left, -right]))


def named(d: Derivation, name: str) -> Message:
    """A class or a decision as a sentence names it: patient (ω_D)."""
    return say("decision.named", label=d.notation.label(name), symbol=Written(d.notation.omega(name), Const(name)))
