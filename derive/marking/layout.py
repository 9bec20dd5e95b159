"""Where in the space of features a problem takes place, so that formulas are compared where it matters."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import sympy

from derive.errors import InputError
from derive.formula.decimals import to_float
from derive.formula.signs import Undecided
from derive.formula.tree import Scalar, Value
from derive.problem.vocabulary import TIE
from derive.symbolic import Derivation
from derive.symbolic.line.rule import has_words, line_of

_ATOMS = 400  # of an endless or very long run of counts


@dataclass(frozen=True, slots=True)
class Layout:
    centres: tuple[tuple[float, ...], ...]
    scale: tuple[float, ...]  # how far the classes spread along each feature
    support: Value = sympy.true  # the condition that some class can occur, and that the decision matters
    atoms: tuple[Scalar, ...] = ()  # the only values that one discrete feature takes


def layout_of(d: Derivation, setting: Mapping[sympy.Symbol, Scalar]) -> Layout:
    if d.all_normal:
        centres = tuple(tuple(to_float(each.xreplace(setting)) for each in d.get("mean", k).value) for k in d.names)
        return Layout(centres, tuple((max(axis) - min(axis)) / 2 or 1.0 for axis in zip(*centres, strict=True)))
    if d.dimension != 1:
        return Layout(((0.5,) * d.dimension,), (0.1,) * d.dimension)
    line = line_of(d)
    cells = [(cell.low.xreplace(setting), cell.high.xreplace(setting)) for cell in line.cells]
    if line.discrete:
        runs = ((low,) if low == high else range(int(low), int(min(high, low + _ATOMS)) + 1) for low, high in cells)
        return Layout(((0.0,),), (1.0,), _untied(d), tuple(sympy.S(atom) for run in runs for atom in run))
    ends = sorted({to_float(end) for cell in cells for end in cell if not end.is_infinite}) or [0.0]
    within = (sympy.And(line.x >= cell.low, line.x <= cell.high) for cell in line.cells)
    support = sympy.And(sympy.Or(*within), _untied(d))
    return Layout(tuple((end,) for end in ends), ((ends[-1] - ends[0]) / 4 or 1.0,), support)


def words_of(d: Derivation) -> list[sympy.Symbol]:
    """The values of one feature that takes words."""
    with suppress(InputError, Undecided):
        if d.dimension == 1 and has_words(d):
            return [cell.low for cell in line_of(d).cells]
    return []


def _untied(d: Derivation) -> Value:
    """On a tied stretch either decision is right."""
    with suppress(InputError, Undecided):
        if TIE in d.get("regions").value:
            return sympy.Or(*[d.get("region", a).value for a in d.choices])
    return sympy.true
