"""Where a sign depends on the symbols, derive the part once for each sign."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import islice
from typing import Any

import sympy

from derive import limits
from derive.errors import BeyondLimits, InputError
from derive.formula.deadline import keep_to_deadline, within
from derive.formula.signs import Undecided, holds, witnesses
from derive.formula.tidy import has_features, tidy
from derive.formula.tree import Scalar, Value
from derive.problem.model import Givens
from derive.symbolic.derivation import Derivation


@dataclass(frozen=True)
class Case:
    conditions: tuple[Value, ...]  # beyond what the problem assumes
    derivation: Derivation

    @property
    def is_borderline(self) -> bool:
        """Whether it needs an equality, and so holds for almost no values of the symbols."""
        return any(isinstance(condition, sympy.Eq) for condition in self.conditions)


def split(derivation: Derivation) -> tuple[Case, ...]:
    """The part's cases, each fully derived. Borderline ones come last."""
    with within(limits.SYMBOL_SECONDS if derivation.givens.symbols else math.inf):
        found = list(islice(_cases(Case((), derivation)), limits.CASES + 1))
    if len(found) > limits.CASES:
        raise _too_open(derivation, f"The solution has more than {limits.CASES} cases.")
    if not found:
        raise _too_open(derivation, "No values of the symbols were found that satisfy the assumptions.")
    return tuple(sorted(found, key=lambda case: case.is_borderline))


def _too_open(derivation: Derivation, cause: str) -> BeyondLimits:
    mend = "Narrow the symbols with `assume`, or put numbers in with `set`."
    return BeyondLimits(cause, mend, derivation.givens.place("symbols"))


def _cases(case: Case) -> Iterator[Case]:
    derivation = case.derivation
    try:
        derivation.steps  # noqa: B018 (builds them)
    except Undecided as undecided:
        open_sign = undecided.expression
    except InputError:
        keep_to_deadline()
        if not case.is_borderline:
            raise
        return  # the problem itself has no meaning there: a zero variance, say
    else:
        yield case
        return
    if has_features(open_sign) or len(case.conditions) >= limits.CASE_CONDITIONS:
        raise _too_open(derivation, "The answer depends on the symbols in too many ways.")
    for condition, givens in _branches(derivation.givens, open_sign):
        yield from _cases(Case((*case.conditions, condition), derivation.narrowed(givens)))


def _branches(givens: Givens, value: Scalar) -> Iterator[tuple[Value, Givens]]:
    """The signs that the value can take within the assumptions, each with the givens that then hold."""
    left, right = _two_sides(tidy(value))
    for relation in (sympy.Gt, sympy.Lt):
        assume = (*givens.assume, relation(value, 0, evaluate=False))
        if witnesses(givens.symbols, assume, 1):
            yield relation(left, right, evaluate=False), replace(givens, assume=assume)
    if solved := _solved(givens, value):
        yield sympy.Eq(left, right, evaluate=False), solved


def _two_sides(value: Scalar) -> tuple[Scalar, Scalar]:
    """μ2 - μ1 as μ2 against μ1."""
    terms = sympy.Add.make_args(value)
    negative = sympy.Add(*[term for term in terms if term.could_extract_minus_sign()])
    return (value, sympy.S.Zero) if negative == value else (value - negative, -negative)


def _solved(givens: Givens, value: Scalar) -> Givens | None:
    """The givens where the value is zero, if it can be solved for one symbol within the assumptions."""
    for symbol in reversed(givens.symbols):
        rest = tuple(other for other in givens.symbols if other != symbol)
        for root in _roots(value, symbol):
            assume = [condition.xreplace({symbol: root}) for condition in givens.assume]
            assume += [root > 0] if symbol.is_positive else []
            kept = tuple(condition for condition in assume if condition is not sympy.true)
            if witnesses(rest, kept, 1) if rest else all(holds(condition, {}) for condition in kept):
                found: Givens = substituted(replace(givens, symbols=rest, assume=()), {symbol: root})
                return replace(found, assume=kept)
    return None


def _roots(value: Scalar, symbol: sympy.Symbol) -> list[Scalar]:
    """Zeros of a value that is linear in a symbol, its square, or one logarithm of it."""
    logs = [each for each in value.atoms(sympy.log) if each.has(symbol)]
    for inner in (symbol, symbol**2, *logs[:1]):
        unknown = sympy.Dummy()
        replaced = value.xreplace({inner: unknown})
        slope = replaced.diff(unknown)
        if replaced.has(symbol) or slope.has(unknown) or slope == 0:
            continue
        root = tidy(-replaced.xreplace({unknown: sympy.S.Zero}) / slope)
        if inner == symbol:
            return [root]
        if inner.is_Pow:
            return [sympy.sqrt(root)] if root.is_positive and symbol.is_positive else []
        return _roots(sympy.expand(sympy.numer(sympy.together(inner.args[0] - sympy.exp(root)))), symbol)
    return []


def substituted(item: Any, values: Mapping[Scalar, Scalar]) -> Any:
    if isinstance(item, sympy.Basic):
        return item.xreplace(values)
    if isinstance(item, tuple):
        return tuple(substituted(entry, values) for entry in item)
    if isinstance(item, Mapping):
        return {key: substituted(entry, values) for key, entry in item.items()}
    if is_dataclass(item) and not isinstance(item, type):
        return replace(item, **{f.name: substituted(getattr(item, f.name), values) for f in fields(item)})
    return item
