"""A polynomial of degree two in the features: its parts, its shape, and the best way to write its zeros."""

from dataclasses import dataclass

import sympy

from derive.formula import algebra
from derive.formula.filling import digits_for, forms, stated
from derive.formula.signs import is_zero, known_sign, sign
from derive.formula.step import Remark
from derive.formula.tidy import coefficients, expanded, has_parameters, tidy
from derive.formula.tree import Const, Formula, Matrix, Result, Scalar, Vector, equation, relation, tex, total
from derive.messages import Message, say
from derive.symbolic.derivation import Derivation
from derive.symbolic.writing import named

_ZERO = sympy.S.Zero


@dataclass(frozen=True)
class Quadric:
    """xᵀWx + wᵀx + w0, with W symmetric."""

    quadratic: Matrix
    linear: Vector
    constant: Scalar

    @staticmethod
    def of(function: Scalar, variables: Vector) -> "Quadric | None":
        """None if the function is not a polynomial of degree two at most."""
        if function.has(sympy.Piecewise) or not function.is_polynomial(*variables):
            return None
        terms = {key: factor for key, factor in coefficients(expanded(function)).items() if not is_zero(factor)}
        quadratic = tuple(tuple(terms.get(x * y, _ZERO) / (1 if x == y else 2) for y in variables) for x in variables)
        if any(sum(carrier.as_powers_dict().values()) > 2 for carrier in terms):
            return None
        return Quadric(quadratic, tuple(terms.get(x, _ZERO) for x in variables), terms.get(sympy.S.One, _ZERO))

    @property
    def is_linear(self) -> bool:
        return all(entry == 0 for entry in algebra.scalars(self.quadratic))

    @property
    def is_constant(self) -> bool:
        return self.is_linear and all(entry == 0 for entry in self.linear)

    def centre(self) -> Vector:
        found: Vector = tidy(
            algebra.divide(algebra.multiply(algebra.inverse(self.quadratic), self.linear), -2 * sympy.S.One)
        )
        return found

    def at_centre(self) -> Scalar:
        return tidy(algebra.add([self.constant, algebra.dot(self.linear, self.centre()) / 2]))

    def shape(self) -> str:
        size = len(self.linear)
        if self.is_constant:
            return "everywhere" if sign(self.constant) == 0 else "empty"
        if self.is_linear:
            return {1: "point", 2: "line"}.get(size, "hyperplane")
        if size == 2:
            return self._conic()
        if size > 2:
            return "quadric"
        return "empty" if sign(self.quadratic[0][0]) * sign(self.at_centre()) > 0 else "point"

    def _conic(self) -> str:
        (a, b), (_, c) = self.quadratic
        curvature = sign(algebra.determinant(self.quadratic))
        if curvature < 0:
            return "hyperbola" if sign(self.at_centre()) else "crossing lines"
        if curvature > 0:
            bounded = "circle" if b == 0 and is_zero(algebra.add([a, -c])) else "ellipse"
            return {-1: bounded, 0: "point", 1: "empty"}[sign(a) * sign(self.at_centre())]
        # W has rank one. Unless w leaves its range, this is a quadratic in one direction alone.
        p, q = self.linear
        if any(sign(algebra.add(cross)) for cross in ([a * q, -b * p], [b * q, -c * p])):
            return "parabola"
        square, slope = (a, p) if a != 0 else (c, q)
        return {1: "parallel lines", 0: "line", -1: "empty"}[sign(algebra.add([slope**2, -4 * square * self.constant]))]


def described(d: Derivation, a: str, b: str, function: Scalar) -> tuple[tuple[Remark, ...], Message]:
    """The working that follows a boundary's function, and the answer that it ends in."""
    function = tidy(function)
    names = {"first": named(d, a), "second": named(d, b)}
    quadric = Quadric.of(function, d.variables)
    if quadric and quadric.is_constant and function.is_number:
        if function == 0:
            return (), say("boundary.everywhere", **names)
        winner, loser = (a, b) if sign(function) > 0 else (b, a)
        return (), say("boundary.nowhere", first=named(d, winner), second=named(d, loser))
    plain = say("boundary.answer", equation=_set_to_zero(function), **names)
    if quadric is None or d.dimension > 2 or quadric.is_constant:
        return (), plain
    alone = [i for i in range(d.dimension) if quadric.linear[i] != 0 and not any(quadric.quadratic[i])]
    if alone:
        # The last feature, unless that means dividing by what may be zero.
        i = max(alone, key=lambda i: (known_sign(quadric.linear[i]) is not None, i))
        return _solved(d, function, quadric.linear[i], d.variables[i], names)
    if d.dimension == 1:
        return (), plain
    if not has_parameters(function) and (lines := _lines(quadric, d.variables)):
        working = (say("boundary.factored"), tex(r"#1 \qquad #2", *lines))
        return working, say("boundary.answer_lines", lines=lines, **names)
    if not algebra.is_diagonal(quadric.quadratic) or is_zero(algebra.determinant(quadric.quadratic)):
        return (), plain
    squares = _square_completed(quadric, d.variables)
    answer = plain
    if not has_parameters(function) and quadric.shape() in ("circle", "ellipse"):
        inside, outside = (a, b) if sign(quadric.at_centre()) > 0 else (b, a)
        answer = say("boundary.answer_closed", equation=squares, inside=named(d, inside), outside=named(d, outside))
    return (say("boundary.square_completed"), squares), answer


def _lines(quadric: Quadric, variables: Vector) -> tuple[Formula, ...]:
    """The two lines that a degenerate conic falls into; nothing for any other."""
    (a, b), (_, c) = quadric.quadratic
    x, y = variables
    shape = quadric.shape()
    if shape == "crossing lines":
        x0, y0 = quadric.centre()
        slopes = [(-b + root * sympy.sqrt(b**2 - a * c)) / c for root in (1, -1)] if c != 0 else [-a / (2 * b)]
        solved = [(y, y0 + slope * (x - x0)) for slope in slopes] + [(x, x0)] * (c == 0)
    elif shape == "parallel lines":
        unknown, other, square, slope = (y, x, c, quadric.linear[1]) if c != 0 else (x, y, a, quadric.linear[0])
        middle = -slope / (2 * square)
        half_gap = sympy.sqrt(tidy(expanded(middle**2 - quadric.constant / square)))
        solved = [(unknown, middle + root * half_gap - b / square * other) for root in (-1, 1)]
    else:
        return ()
    return tuple(stated(Const(left), tidy(expanded(right))) for left, right in solved)


def _set_to_zero(function: Scalar) -> Formula:
    closed, decimals, _ = forms(function, digits_for(function))
    return equation(closed or decimals or Const(function), 0)


def _solved(
    d: Derivation, function: Scalar, slope: Scalar, x: Scalar, names: dict[str, Message]
) -> tuple[tuple[Remark, ...], Message]:
    rest = sympy.Add(*[term for term in sympy.Add.make_args(expanded(function)) if not term.has(x)])
    solved = stated(Const(x), tidy(expanded(-rest / slope)))
    working = (say("boundary.solved", x=Const(x)), solved)
    if known_sign(slope) is None:
        proviso = relation(Const(sympy.numer(slope)), "!=", 0)
        return working, say("boundary.answer_solved", equation=solved, proviso=proviso, **names)
    larger, smaller = ("first", "second") if sign(slope) > 0 else ("second", "first")
    return working, say(
        "boundary.answer_sides", equation=solved, x=Const(x), larger=names[larger], smaller=names[smaller]
    )


def _square_completed(quadric: Quadric, variables: Vector) -> Formula:
    scale = quadric.quadratic[0][0]
    squares = []
    for i, (x, centre) in enumerate(zip(variables, quadric.centre(), strict=True)):
        square, factor = Const(x - centre) ** 2, tidy(quadric.quadratic[i][i] / scale)
        negative = factor.could_extract_minus_sign()
        size = -factor if negative else factor
        term = square if size == 1 else Const(size) * square
        squares.append(-term if negative else term)
    return equation(total(squares), Result(Const(tidy(expanded(-quadric.at_centre() / scale)))))
