"""Bayes' formula without an observation, on one feature whose densities come in cases: worked out piece by piece."""

from collections.abc import Callable

import sympy

from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.functions import logarithm
from derive.formula.step import LINE
from derive.formula.tree import Apply, Array, Const, Formula, Scalar, Vector, total
from derive.messages import say
from derive.symbolic import decision, posterior
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.boundaries import by_pieces, unfilled
from derive.symbolic.line.laws import interval
from derive.symbolic.line.rule import has_words, rule_formula
from derive.symbolic.line.terms import INFINITY, ZERO
from derive.symbolic.line.written import itself
from derive.symbolic.registry import Draft, quantity


def _is_in_cases(d: Derivation, *_: str) -> bool:
    if d.dimension != 1 or d.observed or d.all_normal:
        return False
    return any(d.get("density", k).value.has(sympy.Piecewise) for k in d.names)


def _pieced(d: Derivation, draft: Draft, outside: Scalar) -> Draft:
    return draft._replace(formula=unfilled(by_pieces(d, draft.formula, outside)))


def _by_cases(name: str, build: Callable[..., Draft], outside: Scalar = sympy.nan) -> None:
    """`outside` is the value where no class can occur."""

    @quantity(name, when=_is_in_cases)
    def _(d: Derivation, *of: str) -> Draft:
        return _pieced(d, build(d, *of), outside)


_by_cases("joint", posterior.joint, ZERO)
_by_cases("evidence", posterior.evidence, ZERO)
_by_cases("posterior", posterior.posterior)
_by_cases("ratio", posterior.ratio)
_by_cases("posterior_ratio", posterior.posterior_ratio)
_by_cases("risk", posterior.risk)


def _is_by_regions(d: Derivation) -> bool:
    """The best rule's error is the smaller posterior. Of three or more that come in cases, the regions tell which."""
    if d.dimension != 1 or d.observed or has_words(d) or not set(d.choices) <= set(d.names):
        return False
    return d.criterion not in ("max-posterior", "min-error") or (len(d.names) > 2 and _is_in_cases(d))


@quantity("conditional_error", when=lambda d: _is_in_cases(d) and not _is_by_regions(d))
def least_conditional_error(d: Derivation) -> Draft:
    return _pieced(d, decision.conditional_error(d), sympy.nan)


@quantity("conditional_error", when=_is_by_regions)
def conditional_error(d: Derivation) -> Draft:
    """Region by region: the posteriors of the classes that were not decided."""
    winners = evaluate(rule_formula(d)).partition().winners
    errors = [total(d.get("posterior", k) for k in d.names if k != d.choices[first]) for first, *_ in winners]
    formula: Formula = Apply(_by_regions, (Array(tuple(errors)), d.get("cuts"), Const(d.variables[0])))
    formula = by_pieces(d, formula, sympy.nan) if _is_in_cases(d) else formula
    symbol, working = rf"P(e \mid {d.notation.x})", (say("decision.conditional_error"), LINE)
    return Draft(symbol, Apply(itself, (formula,), symbol), working, needs=(d.get("regions"),))


def _by_regions(functions: Vector, cuts: Vector, x: Scalar) -> Scalar:
    if len(functions) != len(cuts) + 1:
        raise Undefined("these cuts do not fit the rule")
    wheres = [interval(-INFINITY, cut, x) for cut in (*cuts, INFINITY)]
    return sympy.Piecewise(*zip(functions, wheres, strict=True))


@quantity("log_ratio", when=_is_in_cases)
def log_ratio(d: Derivation) -> Draft:
    ratio = d.get("ratio")
    symbol = rf"\ln {ratio.symbol}"
    return Draft(symbol, Apply(logarithm, (ratio,), symbol), (say("posterior.log_ratio"), LINE))
