"""Where in the space of features a problem takes place, so that formulas are compared where it matters."""

from collections.abc import Mapping
from dataclasses import dataclass

import sympy

from derive.formula.decimals import to_float
from derive.formula.tree import Scalar, Value
from derive.problem.model import Categorical, Density, Family, Independent, Model, Normal
from derive.symbolic import Derivation

_ATOMS = 400  # of an endless or very long range of counts
_LOCATIONS = ("low", "high", "mode", "location")


@dataclass(frozen=True, slots=True)
class Layout:
    centres: tuple[tuple[float, ...], ...]
    scale: tuple[float, ...]  # how far the classes spread along each feature
    support: Value = sympy.true  # the condition that some class can occur
    atoms: tuple[Scalar, ...] = ()  # the only values that one discrete feature takes


def layout_of(derivation: Derivation, setting: Mapping[sympy.Symbol, Scalar]) -> Layout:
    def number(value: Scalar) -> float:
        return to_float(value.xreplace(setting))

    names = derivation.names
    if derivation.all_normal:
        centres = tuple(tuple(map(number, derivation.get("mean", k).value)) for k in names)
        scale = (max(axis) - min(axis) for axis in zip(*centres, strict=True))
        return Layout(centres, tuple(size / 2 or 1.0 for size in scale))
    if derivation.dimension != 1:
        return Layout(((0.5,) * derivation.dimension,), (0.4,) * derivation.dimension)
    models = [_in_use(derivation, k) for k in names]
    if atoms := [atom for model in models for atom in _atoms(model)]:
        ordered = sorted({atom.xreplace(setting) for atom in atoms}, key=to_float)
        return Layout(((to_float(ordered[0]),),), (1.0,), atoms=tuple(ordered))
    marks = sorted({number(mark) for model in models for mark in _landmarks(model) if not mark.is_infinite}) or [0.0]
    densities = (derivation.get("density", k).value for k in names)
    support = sympy.Or(*[sympy.Gt(density, 0, evaluate=False) for density in densities], evaluate=False)
    return Layout(tuple((mark,) for mark in marks), ((marks[-1] - marks[0]) / 4 or 1.0,), support)


def _in_use(derivation: Derivation, k: str) -> Model:
    model = derivation.model(k)
    return model.features[derivation.givens.using[0]] if isinstance(model, Independent) else model


def _atoms(model: Model) -> list[Scalar]:
    match model:
        case Categorical(table):
            return [value for value, _ in table if not isinstance(value, str)]
        case Family("bernoulli" | "binomial" | "poisson" as name, parameters):
            last = sympy.S.One if name == "bernoulli" else parameters.get("n", sympy.oo)
            return list(map(sympy.Integer, range(int(min(last, _ATOMS) if last.is_number else 12) + 1)))
    return []


def _landmarks(model: Model) -> list[Scalar]:
    match model:
        case Normal(mean):
            return list(mean)
        case Density(pieces):
            return [end for piece in pieces for end in (piece.low, piece.high)]
        case Family(_, parameters) if "rate" in parameters:
            return [sympy.S.Zero, parameters.get("shape", 1) / parameters["rate"]]
        case Family(_, parameters):
            return [parameters[name] for name in _LOCATIONS if name in parameters] or [parameters["scale"]]
    return []
