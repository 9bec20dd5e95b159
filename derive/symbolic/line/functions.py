"""Bayes' formula without an observation, on one feature whose densities come in cases: worked out piece by piece."""

from collections.abc import Callable

import sympy

from derive.formula.functions import logarithm
from derive.formula.step import LINE
from derive.formula.tree import Apply, Scalar
from derive.messages import say
from derive.symbolic import decision, posterior
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.boundaries import by_pieces, unfilled
from derive.symbolic.line.terms import ZERO
from derive.symbolic.registry import Draft, quantity


def _is_in_cases(d: Derivation, *_: str) -> bool:
    if d.dimension != 1 or d.observed or d.all_normal:
        return False
    return any(d.get("density", k).value.has(sympy.Piecewise) for k in d.names)


def _by_cases(name: str, build: Callable[..., Draft], outside: Scalar = sympy.nan) -> None:
    """`outside` is the value where no class can occur."""

    @quantity(name, when=_is_in_cases)
    def _(d: Derivation, *of: str) -> Draft:
        draft = build(d, *of)
        return draft._replace(formula=unfilled(by_pieces(d, draft.formula, outside)))


_by_cases("joint", posterior.joint, ZERO)
_by_cases("evidence", posterior.evidence, ZERO)
_by_cases("posterior", posterior.posterior)
_by_cases("ratio", posterior.ratio)
_by_cases("posterior_ratio", posterior.posterior_ratio)
_by_cases("risk", posterior.risk)
_by_cases("conditional_error", decision.conditional_error)


@quantity("log_ratio", when=_is_in_cases)
def log_ratio(d: Derivation) -> Draft:
    ratio = d.get("ratio")
    symbol = rf"\ln {ratio.symbol}"
    return Draft(symbol, Apply(_logarithm_of_cases, (ratio,), symbol), (say("posterior.log_ratio"), LINE))


def _logarithm_of_cases(ratio: Scalar) -> Scalar:
    if not isinstance(ratio, sympy.Piecewise):
        return logarithm(ratio)
    return sympy.Piecewise(*[(logarithm(formula), where) for formula, where in ratio.args])
