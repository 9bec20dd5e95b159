"""Values as the JSON gives them: text that SymPy reads, and floats."""

import builtins
import keyword
import math
import re
from collections.abc import Sequence
from functools import cache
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
    value = for_all_cases([(case, step.value) for case, step in found])
    return {"exact": exact(value), "value": plain(value), "cases": listed}


def for_all_cases(found: Sequence[tuple[Case, Value]]) -> Value:
    """One value that holds but for borderline cases; None if the cases differ in size, or in a name."""
    usual = [(case, value) for case, value in found if not case.is_borderline] or found
    return _piecewise([(value, sympy.And(*case.conditions)) for case, value in usual])


def _piecewise(branches: Sequence[tuple[Value, Value]]) -> Value:
    values = [value for value, _ in branches]
    if all(value == values[0] for value in values):
        return values[0]
    if all(isinstance(value, sympy.Expr) for value in values):
        return sympy.Piecewise(*branches, evaluate=False)
    if not all(isinstance(value, tuple) and len(value) == len(values[0]) for value in values):
        return None
    entries = tuple(_piecewise([(value[i], when) for value, when in branches]) for i in range(len(values[0])))
    return None if None in entries else entries
