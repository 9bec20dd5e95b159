"""A step's printed line: symbol = formula = formula with the numbers in it = result."""

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.filling import DIGITS, chain, digits_for, fill, forms, operands, reproducing, stays_exact
from derive.formula.latex import latex, text
from derive.formula.spell import size
from derive.formula.step import Step
from derive.formula.tree import Apply, Const, Formula, Relation, Tex, Value, Written
from derive.messages import wording

_OPERANDS = 64  # beyond these, the formula with its numbers is too long to read
_NEAT = 5  # the size of a closed form that is worth a remark: 1/(1 + e^a) is


def calculation(step: Step, least: int = DIGITS) -> tuple[Relation, Formula | None]:
    """The chain of a step, and its closed form where rounded operands leave no place for that in the chain."""
    digits = digits_for(step.value, least)
    closed, decimals, ends = forms(step.value, digits)
    links = [] if isinstance(step.formula, Const) else [("=", step.formula)]
    values = operands(step.formula)
    if links and len(values) <= _OPERANDS and not _is_opaque(step.formula):
        in_pieces = any(value.has(sympy.Piecewise) for value in values)
        if stays_exact(values):
            links.append(("=", fill(step.formula, exact=True)))
        elif decimals and not in_pieces and (filled := reproducing(step.formula, step.value, digits)):
            remark = closed if _is_neat(step.value) else None
            last = "=" if ends and evaluate(filled) == step.value else "~"
            return chain(Tex(step.symbol), [*links, ("~", filled), (last, decimals)]), remark
    links += [("=", closed)] if closed else []
    links += [("=" if ends else "~", decimals)] if decimals else []
    return chain(Tex(step.symbol), links), None


def calculation_line(step: Step, language: str, least: int = DIGITS) -> str:
    """The chain in LaTeX, without the links that repeat an earlier one."""
    line, closed = calculation(step, least)
    printed, seen = step.symbol, [[step.symbol]]
    for sign, side in zip(line.signs, line.sides[1:], strict=True):
        current = latex(side, language)
        # The same terms in another order say nothing new either.
        if not _is_blank(side) and (terms := sorted(current.split(" + "))) not in seen:
            printed += (" = " if sign == "=" else r" \approx ") + current
            seen.append(terms)
    if closed is not None:
        printed += rf" \quad \left({text(wording('formula.exactly', language))}\ {latex(closed, language)}\right)"
    return printed


def _is_blank(side: Formula) -> bool:
    """`Written("", ...)` marks a formula that has nothing to say in symbols."""
    return isinstance(side, Written) and not side.tex


def _is_opaque(formula: Formula) -> bool:
    """Whether a value comes out of a procedure that has no place for numbers, such as finding eigenvalues."""
    inner = formula.formula if isinstance(formula, Written) else formula
    return isinstance(inner, Apply) and bool(inner.tex) and "#" not in inner.tex


def _is_neat(value: Value) -> bool:
    return not isinstance(value, tuple) and size(value) <= _NEAT and not value.has(sympy.pi)
