"""Reads typed maths (plain, Unicode or LaTeX) into a formula tree. The text is never run as code."""

import re
from collections.abc import Collection
from functools import lru_cache

from derive.formula.reader.failures import Ambiguous, TooLarge, Unreadable
from derive.formula.reader.notation import Notation
from derive.formula.reader.spelling import respell
from derive.formula.tree import Div, Formula, Neg, Numeral

__all__ = ["Ambiguous", "Notation", "TooLarge", "Unreadable", "read", "read_formula", "respell"]

_PLAIN_NUMBER = re.compile(r"\s*(-?)([0-9]{1,30}(?:\.[0-9]{1,30})?)(?:/([0-9]{1,30}))?\s*")


def read_formula(text: str, names: Collection[str] = ()) -> Formula:
    """A formula of a problem file. `names` are its own symbols, which may shadow `e`, `pi` or `gamma`."""
    return _plain_number(text) or _read_declared(text, frozenset(names))


def read(text: str, notation: Notation) -> Formula:
    """A formula in the given notation, from text that `respell` has been through."""
    if number := _plain_number(text):
        return number
    from derive.formula.reader.grammar import parse  # most problem files never need Lark

    return parse(text, notation)


@lru_cache(maxsize=4096)
def _read_declared(text: str, names: frozenset[str]) -> Formula:
    return read(respell(text), Notation(names))


def _plain_number(text: str) -> Formula | None:
    if not (match := _PLAIN_NUMBER.fullmatch(text)):
        return None
    sign, digits, denominator = match.groups()
    size = Div(Numeral(digits), Numeral(denominator)) if denominator else Numeral(digits)
    return Neg(size) if sign else size
