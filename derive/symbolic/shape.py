"""The shape of a boundary, with the reason for it."""

from derive.formula import algebra
from derive.formula.decimals import Undefined
from derive.formula.step import Remark
from derive.formula.tidy import tidy
from derive.formula.tree import Apply, Const, Result, Scalar, Vector, equation, tex
from derive.messages import say
from derive.symbolic.boundary import pair_of
from derive.symbolic.conics import Quadric
from derive.symbolic.derivation import Derivation
from derive.symbolic.registry import Draft, quantity
from derive.symbolic.writing import named


def _shape_of(function: Scalar, variables: Vector) -> str:
    quadric = Quadric.of(function, variables)
    if quadric is None:
        raise Undefined("the boundary is not a polynomial of degree two")
    return quadric.shape()


@quantity("shape")
def shape(d: Derivation, *pair: str) -> Draft:
    a, b = pair_of(d, pair)
    boundary = d.get("boundary", a, b)
    quadric = Quadric.of(boundary.value, d.variables)
    if quadric is None:
        raise d.refusal("This boundary is not a line or a conic, so it has no named shape.", "Ask for `sketch`.")
    name = quadric.shape()
    words = say(f"shape.{name.replace(' ', '_')}")
    answer = say("shape.answer_pair", shape=words, first=named(d, a), second=named(d, b)) if pair else None
    formula = Apply(_shape_of, (boundary, Const(d.variables)))
    return Draft(r"\mathcal{B}", formula, _reason(quadric, name), answer or say("shape.answer", shape=words))


def _reason(quadric: Quadric, name: str) -> tuple[Remark, ...]:
    if quadric.is_linear:
        return (say("shape.constant" if quadric.is_constant else "shape.linear"),)
    if len(quadric.linear) != 2:
        return (say("shape.quadratic"),)
    determinant = tidy(algebra.determinant(quadric.quadratic))
    matrix = equation(tex(r"\mathbf{A}"), Const(quadric.quadratic))
    working: list[Remark] = [
        say("shape.matrix"),
        tex(r"#1, \qquad #2", matrix, equation(tex(r"\det \mathbf{A}"), Result(Const(determinant)))),
    ]
    if determinant == 0 or name in ("parabola", "parallel lines", "line"):
        return (
            *working,
            say("shape.because_parabola" if name == "parabola" else "shape.because_one_direction"),
        )
    centre, value = Result(Const(quadric.centre())), Result(Const(quadric.at_centre()))
    return (
        *working,
        say("shape.centre", centre=centre, value=value),
        say(f"shape.because_{name.split()[0]}"),
    )
