"""Densities written as formulas: their checks, their normalising constants, and their integrals in the working."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import sympy

from derive.errors import BeyondLimits
from derive.formula.algebra import add
from derive.formula.decimals import Undefined, to_decimal
from derive.formula.filling import stated
from derive.formula.signs import Undecided, compare, is_zero
from derive.formula.spell import decimal, is_printable, size, spell
from derive.formula.step import LINE, Remark
from derive.formula.tidy import tidy
from derive.formula.tree import (
    PI,
    Add,
    Apply,
    Array,
    Call,
    Const,
    Div,
    Entry,
    Formula,
    Mul,
    Neg,
    Pow,
    Scalar,
    Written,
    call,
    lift,
    product,
    tex,
    total,
)
from derive.messages import say
from derive.problem.model import Density, Likelihood, Piece, X
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import marginal, parameters_of
from derive.symbolic.line.crossings import signs_on
from derive.symbolic.line.families import bell_height
from derive.symbolic.line.integrals import antiderivative, integral
from derive.symbolic.line.laws import Law
from derive.symbolic.line.terms import has_symbols, neat
from derive.symbolic.normal import variance
from derive.symbolic.registry import Draft, quantity
from derive.symbolic.writing import feature_number, named

_SHORT = 3  # the size of a limit of integration that is printed exactly


def number(value: Scalar, symbol: str = "") -> Formula:
    """A value that goes into a line exactly if it is neat, and else with the digits that the line needs."""
    return Entry(Const((value,)), (0,), symbol)


def brief(value: Scalar) -> Formula:
    """For a limit or a table: exact if that is short."""
    exact = is_printable(value) and (value.free_symbols or size(value) <= _SHORT)
    return Const(value) if exact or not value.is_number else decimal(value, 4)


def with_argument(function: Scalar, x: Formula) -> Formula:
    """A function of X as it is printed, with a formula in X's place."""

    def rewrite(node: Formula) -> Formula:
        match node:
            case Add() | Mul() | Array():
                return type(node)(tuple(map(rewrite, node.children())))
            case Neg() | Div() | Pow():
                return type(node)(*map(rewrite, node.children()))
            case Call():
                return replace(node, arguments=tuple(map(rewrite, node.arguments)))
        return x if node == Const(X) else node

    return rewrite(spell(function)) if is_printable(function) else Apply(_put_in, (Const(function), x))


def _put_in(function: Scalar, x: Scalar) -> Scalar:
    return function.xreplace({X: x})


def worked_integral(piece: Piece, x: Scalar, value: Scalar, names: Mapping[Scalar, Formula] | None = None) -> Formula:
    """∫ f = [F] = its value. `names` stand for limits that are too long to print."""
    ends = [(names or {}).get(end) or brief(end) for end in (piece.low, piece.high)]
    function = neat(piece.density).xreplace({X: x})
    integrand = tex(r"\left(#1\right)", Const(function)) if function.is_Add else Const(function)
    shown = tex(r"\int_{#1}^{#2} #3 \, d#4", *ends, integrand, Const(x))
    if (primitive := antiderivative(piece.density, piece.low)) is not None:
        shown = tex(r"#1 = \left[#2\right]_{#3}^{#4}", shown, Const(neat(primitive).xreplace({X: x})), *ends)
    return stated(shown, value, 4)


def _faults(piece: Piece) -> Iterator[tuple[str, Scalar, Scalar]]:
    """Where a formula is no density."""
    roots = [each.base for each in piece.density.atoms(sympy.Pow) if not each.exp.is_Integer]
    guarded = [*roots, *(each.args[0] for each in piece.density.atoms(sympy.log))]
    for function in (*guarded, piece.density):
        for each in signs_on(function, piece.low, piece.high):
            if each.sign < 0:
                yield "negative" if function is piece.density else "not real", each.low, each.high


def _poles(piece: Piece) -> Iterator[Scalar]:
    for power in piece.density.atoms(sympy.Pow):
        if power.exp.is_Integer and power.exp < 0:
            yield from (each.high for each in signs_on(power.base, piece.low, piece.high)[:-1])


def _text(value: Scalar) -> str:
    plain = value.is_Rational or value.is_infinite or not value.is_number
    return str(value).replace("oo", "inf") if plain else str(to_decimal(value, 6))


def _refuse_faults(d: Derivation, k: str, piece: Piece) -> None:
    try:
        fault, pole = next(_faults(piece), None), next(_poles(piece), None)
    except (Undecided, BeyondLimits):
        if has_symbols(piece.density, piece.low, piece.high):
            return  # it is a density for the values of the symbols that the author has in mind
        raise
    if fault:
        cause = f"The density of class '{k}' is {fault[0]} from {_text(fault[1])} to {_text(fault[2])}."
        raise d.refusal(cause, "Correct it, or narrow its `support`.", f"classes.{k}")
    if pole is not None:
        cause = f"The density of class '{k}' divides by zero at x = {_text(pole)}."
        raise d.refusal(cause, "Narrow its `support`.", f"classes.{k}")


def _areas(d: Derivation, k: str, model: Density) -> dict[Piece, Scalar]:
    pieces = Law("written", model.pieces).pieces
    for piece in pieces:
        _refuse_faults(d, k, piece)
    try:
        areas = {piece: integral(piece.density, piece.low, piece.high) for piece in pieces}
    except Undefined:
        cause = f"The density of class '{k}' has no finite integral, so it cannot be normalised."
        raise d.refusal(cause, "Correct it, or narrow its `support`.", f"classes.{k}") from None
    if is_zero(mass := tidy(add(list(areas.values())))):
        raise d.refusal(f"The density of class '{k}' integrates to 0.", "Correct it.", f"classes.{k}")
    if not model.normalise and not _is_one(mass):
        cause = f"The density of class '{k}' integrates to {_text(mass)}, not to 1."
        raise d.refusal(cause, "Correct it, or add `normalise: true` to have its constant found.", f"classes.{k}")
    return areas


def _is_one(mass: Scalar) -> bool:
    if mass.has(sympy.Float):
        return bool(abs(mass - 1) < 1e-13)
    return compare(mass, sympy.S.One) == 0 if mass.is_number else is_zero(sympy.expand_func(mass) - 1)


def _constant(d: Derivation, k: str, j: int, symbol: str) -> Draft:
    model, x = marginal(d, k, j), d.variables[j]
    if not isinstance(model, Density):
        kind, parameters = parameters_of(d, k, j) or ("", [])
        if kind == "normal":
            return Draft(symbol, bell_height(Written(r"\sigma^{2}", parameters[1])), (say("density.bell_height"), LINE))
        return Draft(symbol, lift(1), (say("density.already_normalised", name=named(d, k)), LINE))
    areas = _areas(d, k, model)
    working: tuple[Remark, ...] = (
        say("density.normalise" if model.normalise else "density.check", name=named(d, k), constant=tex(symbol)),
        *(worked_integral(piece, x, area) for piece, area in areas.items()),
        *[say("density.numerical_integral")] * any(area.has(sympy.Float) for area in areas.values()),
    )
    formula = Written("", 1 / total(map(number, areas.values()))) if model.normalise else lift(1)
    return Draft(symbol, formula, (*working, LINE))


@quantity("feature_constant")
def feature_constant(d: Derivation, k: str, j: str) -> Draft:
    return _constant(d, k, int(j), f"c_{{{d.notation.subscript(k)},{feature_number(d, int(j))}}}")


@quantity("constant")
def constant(d: Derivation, k: str) -> Draft:
    symbol = f"c_{{{d.notation.subscript(k)}}}"
    if isinstance(d.model(k), Likelihood):
        raise d.refusal(f"Class '{k}' has no density, so it has no constant.", "Ask for others.")
    if d.is_normal(k):
        if d.dimension == 1:
            return Draft(symbol, bell_height(variance(d, k)), (say("density.bell_height"), LINE))
        formula = 1 / call("sqrt", (2 * PI) ** d.dimension * d.get("determinant", k))
        return Draft(symbol, formula, (say("density.bell_height"), LINE))
    if d.dimension == 1:
        return _constant(d, k, 0, symbol)
    factors = product(d.get("feature_constant", k, str(j)) for j in range(d.dimension))
    return Draft(symbol, factors, (say("density.constants_multiply"), LINE))


def itself(value: Scalar) -> Scalar:
    """Applied to a formula, it keeps the numbers out of the printed line."""
    return value
