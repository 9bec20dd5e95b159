"""Whether a mistake shows in a part's answers, which makes a variant fair."""

from functools import lru_cache

import sympy

from derive.errors import InputError
from derive.formula.algebra import scalars
from derive.formula.decimals import Undefined, to_float
from derive.formula.signs import Undecided, is_zero
from derive.formula.step import Step
from derive.formula.tidy import coefficients
from derive.formula.tree import Value
from derive.problem.vocabulary import VOCABULARY, Kind
from derive.symbolic.cases import split
from derive.symbolic.derivation import Derivation


def exposes(derivation: Derivation, id: str, digits: int) -> bool:
    """Whether the mistake changes an asked value by more than rounding to `digits` could."""
    for case in split(derivation):
        mistaken = case.derivation.under_mistake(id)
        # One changed answer is enough, so try first those with the least to work out again.
        for key, step in sorted(case.derivation.asked.items(), key=lambda asked: _depth(asked[1])):
            try:
                value = mistaken(step)
            except (InputError, Undefined, Undecided):
                return True  # the student gets no answer at all
            if value is not step.value and _differ(value, step.value, VOCABULARY[key.quantity].kind, digits):
                return True
    return False


@lru_cache(maxsize=256)
def _depth(step: Step) -> int:
    return 1 + max(map(_depth, step.reads), default=0)


def _differ(wrong: Value, right: Value, kind: Kind, digits: int) -> bool:
    pairs = [list(scalars(value)) for value in (wrong, right)]
    if len(pairs[0]) != len(pairs[1]) or not all(isinstance(x, sympy.Expr) for x in pairs[0] + pairs[1]):
        return bool(wrong != right)
    if kind is Kind.BOUNDARY:
        terms = [coefficients(value) for value in (wrong, right)]
        pairs = [[each.get(carrier, sympy.S.Zero) for carrier in terms[0] | terms[1]] for each in terms]
    if not all(x.is_number for x in pairs[0] + pairs[1]):
        return not all(is_zero(a - b) for a, b in zip(*pairs, strict=True))
    numbers = [[to_float(x) for x in each] for each in pairs]
    if kind in (Kind.BOUNDARY, Kind.DIRECTION):
        numbers = [[x / (max(map(abs, each)) or 1) for x in each] for each in numbers]
    # One unit of the last demanded digit is at most this share of a value.
    return any(a != b and not abs(a - b) <= 10 ** (1 - digits) * abs(b) / 2 for a, b in zip(*numbers, strict=True))
