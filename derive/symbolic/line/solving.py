"""The working that finds the cuts: each boundary's equation, its roots, and why some of them are no cuts."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

import sympy

from derive.formula.filling import stated
from derive.formula.signs import is_zero
from derive.formula.step import Remark, Step
from derive.formula.tree import Const, Div, Filled, Formula, Result, Scalar, Written, call, equation, tex
from derive.messages import say
from derive.problem.model import X
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import in_x
from derive.symbolic.line.crossings import signs_on, smooth_pieces
from derive.symbolic.line.laws import interval
from derive.symbolic.line.partition import Partition, Won, value_at
from derive.symbolic.line.rule import PAIRED, Line
from derive.symbolic.line.terms import INFINITY, ZERO, has_symbols, neat, order, powers
from derive.symbolic.line.written import brief, number
from derive.symbolic.normal import shares_covariance, variance
from derive.symbolic.writing import only


def cut_symbol(i: int, count: int) -> str:
    return "x^{*}" if count == 1 else f"x_{{{i + 1}}}^{{*}}"


def zeros(function: Scalar, low: Scalar, high: Scalar) -> list[Scalar]:
    """Where a smooth function changes its sign."""
    return [left.high for left, right in pairwise(signs_on(function, low, high)) if left.sign != right.sign]


def _changes(partition: Partition) -> list[tuple[Won, Won]]:
    return [(left, right) for left, right in pairwise(partition.inside) if left.winners != right.winners]


def working(d: Derivation, line: Line, partition: Partition) -> Iterator[Remark]:
    if d.givens.rule:
        yield say("cuts.given")
    else:
        yield say("cuts.lead" if len(d.choices) == 2 else "cuts.lead_several")
        roots: list[Scalar] = []
        for a, b in _rivals(d, partition):
            yield from _equation(d, d.get("boundary", a, b), line, roots)
        yield from _dropped(line, partition, roots)
    yield from _placed(line, partition)


def _rivals(d: Derivation, partition: Partition) -> list[tuple[str, str]]:
    """The pairs whose boundaries are solved: all of them, or of many decisions the neighbours."""
    if len(d.choices) <= PAIRED:
        return list(combinations(d.choices, 2))
    pairs = dict.fromkeys(tuple(sorted((left[0], right[0]))) for left, right in pairwise(partition.winners))
    return [(d.choices[a], d.choices[b]) for a, b in pairs if a != b]


def _equation(d: Derivation, boundary: Step, line: Line, roots: list[Scalar]) -> Iterator[Remark]:
    """Adds the roots that it shows to `roots`."""
    function, x = in_x(boundary.value, line.x), Const(line.x)
    polynomial = None if function.has(sympy.Piecewise) else powers(function)
    if polynomial is not None and max(polynomial, default=0) <= 2:
        found = zeros(function, -INFINITY, INFINITY)
        roots += found
        if max(polynomial, default=0) == 2:
            yield from _quadratic(d, boundary, line, polynomial, found)
        elif not found:  # a linear one was solved where it was derived
            yield say("cuts.no_change", function=boundary)
        return
    spans = [cell for cell in line.cells if cell.low != cell.high]
    pieces = [piece for cell in spans for piece in smooth_pieces(function, cell.low, cell.high)]
    for low, high, formula in pieces:
        where = say("cuts.on", interval=Const(interval(low, high, line.x)))
        where = say("cuts.everywhere") if (low, high) == (-INFINITY, INFINITY) else where
        found = zeros(formula, low, high)
        roots += found
        if not found:
            yield say(_why_no_root(formula, low, high), where=where, function=boundary)
            continue
        inexact = any(root.has(sympy.Float) for root in found) and not formula.has(sympy.Float)
        yield say("cuts.numerical" if inexact else "cuts.solved", where=where, function=boundary)
        shown = equation(Const(neat(formula).xreplace({X: line.x})), 0)
        yield tex(r"#1 \quad \Longrightarrow \quad #2", shown, listed([stated(x, root) for root in found]))
    if not spans:
        yield say("cuts.by_values", function=boundary)


def _why_no_root(function: Scalar, low: Scalar, high: Scalar) -> str:
    stretches = signs_on(function, low, high)
    if any(is_zero(value_at(function, each.high)) for each in stretches[:-1]):
        return "cuts.touches"
    return ("cuts.zero", "cuts.positive", "cuts.negative")[stretches[0].sign]


def listed(entries: Sequence[Formula]) -> Formula:
    return tex(r", \quad ".join(f"#{i + 1}" for i in range(len(entries))), *entries)


def shifted_midpoint(d: Derivation) -> Formula | None:
    """The textbook's formula for the cut between two normal classes with one variance."""
    if not (d.all_normal and len(d.names) == len(d.choices) == 2 and shares_covariance(d)):
        return None
    if d.criterion in ("given", "nearest-mean", "fisher"):
        return None
    first, second = (only(d.get("mean", k)) for k in d.names)
    slope, midpoint = variance(d, d.names[0]) / (second - first), (first + second) / 2
    if d.criterion in ("max-posterior", "min-error"):
        return midpoint + slope * call("ln", d.get("prior", d.names[0]) / d.get("prior", d.names[1]))
    return midpoint - slope * call("ln", d.get("threshold"))


def _quadratic(
    d: Derivation, boundary: Step, line: Line, polynomial: dict[int, Scalar], roots: list[Scalar]
) -> Iterator[Remark]:
    x = tex(d.notation.x)
    a, b, c = (number(polynomial.get(n, ZERO), letter) for n, letter in ((2, "A"), (1, "B"), (0, "C")))
    if 1 not in polynomial:
        square = d.aside(f"{{{d.notation.x}}}^{{2}}", Written("", -(c / a)))
        yield from (say("cuts.square", function=boundary), square)
    else:
        coefficients = tuple(equation(each, Result(each)) for each in (a, b, c))
        square = d.aside("D", b**2 - 4 * a * c)
        yield from (say("cuts.quadratic", function=boundary, x=x, coefficients=coefficients), square)
    if not roots:
        yield say("cuts.tangent" if is_zero(square.value) else "cuts.no_real_root")
        return
    if 1 in polynomial:
        formula = Div(tex(r"#1 \pm #2", -b, call("sqrt", square)), 2 * a)
        yield equation(x, formula, Filled(formula))
    if len(d.choices) > 2 or line.cells[0][:2] != (-INFINITY, INFINITY):  # else they are the cuts, which come next
        yield listed([stated(x, root) for root in roots])


def _dropped(line: Line, partition: Partition, roots: list[Scalar]) -> Iterator[Remark]:
    for root in dict.fromkeys(roots):
        if has_symbols(root) or has_symbols(*(end for each in partition.inside for end in each[:2])):
            continue
        if any(order(a.high, root) <= 0 <= order(b.low, root) for a, b in _changes(partition)):
            continue
        inside = any(order(cell.low, root) < 0 < order(cell.high, root) for cell in line.cells)
        at = stated(Const(line.x), root)
        if inside and len(line.decisions) > 2:
            yield say("cuts.third_is_better", root=at)
        elif not inside:
            yield say("cuts.outside", root=at)


def _placed(line: Line, partition: Partition) -> Iterator[Remark]:
    """The cuts that are not roots."""
    edges = {end for cell in line.cells for end in cell[:2]}
    for left, right in _changes(partition):
        ends = {"left": equation(Const(line.x), brief(left.high)), "right": equation(Const(line.x), brief(right.low))}
        if left.high != right.low:
            yield say("cuts.between_values" if line.discrete else "cuts.gap", **ends)
        elif left.high in edges:
            yield say("cuts.edge", at=ends["left"])
