"""Turn the values of Python, NumPy and SymPy into the text that a problem file would hold."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from typing import Any

import sympy
from sympy.printing.str import StrPrinter

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.problem.expressions import names_a_feature


class _Printer(StrPrinter):  # type: ignore[misc]
    def _print_Float(self, number: sympy.Float) -> str:
        return repr(float(number))

    def _print_Exp1(self, _: sympy.Expr) -> str:
        return "exp(1)"

    def _print_Infinity(self, _: sympy.Expr) -> str:
        return "inf"

    def _print_NegativeInfinity(self, _: sympy.Expr) -> str:
        return "-inf"

    def _print_Abs(self, value: sympy.Abs) -> str:
        return f"abs({self.doprint(value.args[0])})"

    def _print_Relational(self, relation: sympy.Rel) -> str:
        return f"{self.doprint(relation.lhs)} {relation.rel_op.replace('==', '=')} {self.doprint(relation.rhs)}"

    def _print_And(self, condition: sympy.And) -> str:
        return " and ".join(f"({self.doprint(each)})" for each in condition.args)

    def _print_Or(self, condition: sympy.Or) -> str:
        return " or ".join(f"({self.doprint(each)})" for each in condition.args)


def plain_problem(data: object) -> Any:
    """Nested dicts, lists and text. SymPy symbols are declared under `symbols`, unless they are already."""
    symbols: set[sympy.Symbol] = set()
    problem = _plain(data, symbols, 0)
    kinds: dict[str, str] = {}
    for symbol in sorted(symbols, key=str):
        if not names_a_feature(symbol.name) and kinds.setdefault(symbol.name, _kind(symbol)) != _kind(symbol):
            cause = f"Two symbols called '{symbol.name}' have different assumptions."
            raise InputError(cause, "Use one Symbol throughout.", Place(key="symbols"))
    if kinds and isinstance(problem, dict):
        declared = problem.get("symbols", {})
        if isinstance(declared, dict):
            problem["symbols"] = kinds | declared
        else:
            problem["symbols"] = dict.fromkeys(map(str, declared), "real") | kinds
    return problem


def _kind(symbol: sympy.Symbol) -> str:
    kinds = ("positive", "negative", "nonnegative", "nonpositive")
    return next((kind for kind in kinds if symbol.assumptions0.get(kind)), "real")


def _plain(value: Any, symbols: set[sympy.Symbol], depth: int) -> Any:
    if depth > limits.FILE_DEPTH:
        raise BeyondLimits(f"The nesting is past the limit of {limits.FILE_DEPTH} levels.", "Flatten it.")
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, str | int | float | Fraction | Decimal | PathLike):
        return _scalar(value)
    if isinstance(value, Mapping):
        return {str(_plain(k, symbols, depth + 1)): _plain(v, symbols, depth + 1) for k, v in value.items()}
    if isinstance(value, sympy.MatrixBase):
        value = list(value) if value.cols == 1 else value.tolist()
    elif isinstance(value, sympy.Basic) and not isinstance(value, sympy.Tuple):
        symbols |= value.free_symbols
        return _Printer().doprint(value)
    elif hasattr(value, "__array__"):
        array = value.__array__()
        # As text, a float32 keeps its own shortest digits: 0.1, and not 0.10000000149.
        narrow = array.dtype.kind == "f" and array.dtype.itemsize != 8
        return _plain((array.astype(str) if narrow else array).tolist(), symbols, depth + 1)
    if isinstance(value, Iterable) and not isinstance(value, bytes | set | frozenset):
        return [_plain(entry, symbols, depth + 1) for entry in value]
    raise InputError(f"A problem cannot hold a {type(value).__name__}.", "Use numbers, text, lists and dicts.")


def _scalar(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python's own limit on the digits of an int
        raise BeyondLimits("A number is too large.", f"The limit is {limits.NUMBER_DIGITS} digits.") from None
