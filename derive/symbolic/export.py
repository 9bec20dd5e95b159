"""Values as the JSON gives them: text that SymPy reads, and floats."""

import builtins
import keyword
import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import sympy
from sympy.printing.str import StrPrinter

from derive.formula.algebra import scalars
from derive.formula.decimals import to_float
from derive.formula.step import Key, Step
from derive.formula.tree import Value
from derive.symbolic.cases import Case

_LONGEST = 200_000  # characters of a closed form that is still worth having
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_BITS = 12_000  # of a whole number that Python will still turn into text


class _Printer(StrPrinter):  # type: ignore[misc]
    def _print_Symbol(self, symbol: sympy.Symbol) -> str:
        return _symbol(symbol.name)

    def _print_Float(self, number: sympy.Float) -> str:
        return repr(float(number))


@cache
def _symbol(name: str) -> str:
    clashes = name in sympy.__all__ or keyword.iskeyword(name) or hasattr(builtins, name) or not _PLAIN.fullmatch(name)
    return f"Symbol({name!r})" if clashes else name


_PRINTER = _Printer({"order": "none"})


@lru_cache(maxsize=1024, typed=True)
def exact(value: Value) -> str | None:
    """None for names, and for numbers that have no closed form. A function may have decimal coefficients."""
    entries = list(scalars(value))
    if not all(isinstance(entry, sympy.Basic) for entry in entries):
        return None
    leaves = [leaf for entry in entries for leaf in _leaves(entry)]
    if any(leaf.is_Float for leaf in leaves) and not any(leaf.is_Symbol for leaf in leaves):
        return None
    if any(leaf.is_Rational and max(abs(leaf.p), leaf.q).bit_length() > _BITS for leaf in leaves):
        return None
    text = _text(value)
    return text if len(text) <= _LONGEST else None


def _leaves(value: Value) -> list[Value]:
    return [leaf for argument in value.args for leaf in _leaves(argument)] or [value]


def _text(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, sympy.Rational):
        return str(value.p) if value.q == 1 else f"{value.p}/{value.q}"
    text: str = _PRINTER.doprint(evaluable(value))
    return text


def evaluable(value: Value) -> Value:
    """SymPy has no decimals for erfcinv, which keeps small tails exact in a derivation."""
    return value.replace(sympy.erfcinv, lambda z: sympy.erfinv(1 - z)) if value.has(sympy.erfcinv) else value


def plain(value: Value) -> Any:
    """Floats, names and lists of them; None while symbols remain, and for what JSON has no number."""
    if isinstance(value, tuple):
        entries = [plain(entry) for entry in value]
        return None if None in entries else entries
    if isinstance(value, str):
        return value
    if not isinstance(value, sympy.Expr) or not value.is_number:
        return None
    number = to_float(value)
    return number if math.isfinite(number) else None


def _entry(step: Step) -> dict[str, Any]:
    found = {"exact": exact(step.value), "value": plain(step.value)}
    return found if step.bound is None else found | {"bound": step.bound}


def exported(cases: Sequence[Case], ask: Sequence[Key]) -> dict[str, dict[str, Any]]:
    """Every reported step of a part by name. An asked figure has neither form."""
    reported = [case.derivation.reported for case in cases]
    keys = dict.fromkeys([*(key for steps in reported for key in steps), *ask])
    return {
        str(key): _merged([(case, steps[key]) for case, steps in zip(cases, reported, strict=True) if key in steps])
        for key in keys
    }


def _merged(found: Sequence[tuple[Case, Step]]) -> dict[str, Any]:
    """One entry for all cases. The borderline ones show only under "cases"."""
    if not found:
        return {"exact": None, "value": None}
    if all(step.value == found[0][1].value for _, step in found):
        return _entry(found[0][1])
    listed = [{"when": _text(sympy.And(*case.conditions))} | _entry(step) for case, step in found]
    values = [(case, step.value) for case, step in found]
    if (value := for_all_cases(values)) is not None:
        return {"exact": exact(value), "value": plain(value), "cases": listed}
    # The number of cuts differs: give the formulas where there are most, with the conditions that they need.
    most = max(_size(value) for _, value in values)
    return {
        "exact": exact(_piecewise([pair for pair in values if _size(pair[1]) == most])),
        "value": None,
        "cases": listed,
    }


def _size(value: Value) -> int:
    return len(value) if isinstance(value, tuple) else -1


def for_all_cases(found: Sequence[tuple[Case, Value]]) -> Value:
    """One value for the usual cases, and the borderline ones that fit; None if they differ in size, or in a name."""
    usual = [value for case, value in found if not case.is_borderline] or [value for _, value in found]
    if all(value == usual[0] for value in usual):
        return usual[0]
    if len(set(map(_size, usual))) > 1:
        return None
    return _piecewise([(case, value) for case, value in found if _size(value) == _size(usual[0])])


def _piecewise(found: Sequence[tuple[Case, Value]]) -> Value:
    if all(isinstance(value, sympy.Expr) for _, value in found):
        # A borderline case comes first, since the usual formulas may be 0/0 there.
        ordered = sorted(found, key=lambda pair: not pair[0].is_borderline)
        return sympy.Piecewise(*[(value, sympy.And(*case.conditions)) for case, value in ordered], evaluate=False)
    if not all(isinstance(value, tuple) for _, value in found):
        return None
    entries = tuple(_piecewise([(case, value[i]) for case, value in found]) for i in range(len(found[0][1])))
    return None if None in entries else entries
