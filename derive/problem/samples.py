"""Samples, from text cells into columns of exact numbers or of words."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.formula.tree import Scalar
from derive.problem.document import Document
from derive.problem.expressions import Scope
from derive.problem.fields import Field
from derive.problem.model import Numbers, Samples, Words
from derive.problem.phrases import quoted

_DECIMAL = r"[-+]?+(?:[0-9]{1,60}+(?:\.[0-9]{0,60}+)?+|\.[0-9]{1,60}+)(?:[eE][-+]?+(?:[0-2]?[0-9])?[0-9](?![0-9]))?+"
DECIMAL = re.compile(_DECIMAL)
_DECIMALS = re.compile(rf"(?:{_DECIMAL}\n)*+")
_NUMERAL = re.compile(r"[-+−]?(?:\d+|\d*[.,/]\d+)(?:[eE][-+]?\d+)?")  # meant as a number, if not well written
_CONSTANTS = ("e", "pi", "π")
# Not to be worked out: 31-40 is a range and not -9, a date is no quotient, and to an accountant (5) is -5.
_NO_ARITHMETIC = re.compile(r"\d+[-–:]\d+|\d+([-./:])\d+\1\d+.*|\([\d.,]+\)")
_MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "?", "-", "–", "."})


class Cells(NamedTuple):
    """One class's samples as text."""

    columns: Sequence[Sequence[str]]
    place: Callable[[int], Place]  # of a row


def written_cells(field: Field) -> Cells:
    """The rows under `samples`. A flat list is one feature."""
    if not field.is_list or not field.value:
        raise field.error("The samples are missing.", "Give a list with one row a sample: [[2, 12], [4, 10]].")
    rows = [row if isinstance(row, list | tuple) else [row] for row in field.value]
    width = len(rows[0])
    if not width:
        raise field.child(0).error("This sample is empty.", "Give one value a feature.")
    field.within(limits.FEATURES, "features", width)
    for i, row in enumerate(rows):
        if len(row) != width:
            field.child(i).sized(width, f"the first sample has {width}")
        if not all(isinstance(cell, str) and cell.isprintable() for cell in row):
            rows[i] = [each.text() for each in field.child(i).entries()]
    return Cells(list(zip(*rows, strict=True)), lambda row: field.child(row).place)


def read_samples(classes: Mapping[str, Cells], categorical: Collection[int], scope: Scope) -> dict[str, Samples]:
    """A column is of one kind in all classes. `categorical` holds those to take as words whatever they are."""
    cells = list(classes.values())
    columns = [
        _words(cells, j, as_category) if j in categorical else _column(cells, j, scope)
        for j in range(len(cells[0].columns))
    ]
    return {name: Samples(own) for name, own in zip(classes, zip(*columns, strict=True), strict=True)}


def as_category(text: str) -> str:
    """One spelling for each number, so that 1 and 1.0 are one category."""
    return f"{Decimal(text).normalize():f}" if DECIMAL.fullmatch(text) and "." in text else text


def _column(classes: Sequence[Cells], j: int, scope: Scope) -> Sequence[Numbers | Words]:
    if all(_DECIMALS.fullmatch("\n".join(each.columns[j]) + "\n") for each in classes):
        return [_decimals(each.columns[j]) for each in classes]
    texts = dict.fromkeys(text for each in classes for text in each.columns[j])
    numeric = any(map(_NUMERAL.fullmatch, texts))
    if not numeric and any(text.isalpha() and text not in (*scope.names, *_CONSTANTS) for text in texts):
        return _words(classes, j, str)
    values: dict[str, Scalar] = {}
    for text in texts:
        try:
            values[text] = _number(text, scope)
        except InputError as error:
            if not numeric:
                return _words(classes, j, str)
            place = _first_place(classes, j, text)
            if isinstance(error, BeyondLimits):
                raise BeyondLimits(error.cause, error.mend, place) from None
            raise _not_a_number(text, j, place) from None
    return [_numbers([values[text] for text in each.columns[j]]) for each in classes]


def _number(text: str, scope: Scope) -> Scalar:
    if _NO_ARITHMETIC.fullmatch(text):
        raise InputError("This is not a number.")
    return scope.scalar(Field(text, Document(text)))


def _first_place(classes: Sequence[Cells], j: int, text: str) -> Place:
    return next(each.place(each.columns[j].index(text)) for each in classes if text in each.columns[j])


def _not_a_number(text: str, j: int, place: Place) -> InputError:
    if text.lower() in _MISSING:
        return _missing(j, place)
    mend = f"Correct it, or if the feature is a category say `estimate: {{categorical: [{j + 1}]}}`."
    if text.startswith("("):
        mend = "Write a negative number with a minus sign."
    if re.fullmatch(r"[-+]?\d+,\d+", text):
        mend = "Write a decimal point, not a decimal comma."
    return InputError(f"{quoted(text)} is not a number, but other values of feature {j + 1} are.", mend, place)


def _missing(j: int, place: Place) -> InputError:
    return InputError(f"The value of feature {j + 1} is missing.", "Fill it in, or remove the sample.", place)


def _words(classes: Sequence[Cells], j: int, spell: Callable[[str], str]) -> list[Words]:
    spelt = {text: spell(text) for text in set().union(*(each.columns[j] for each in classes))}
    if "" in spelt:
        raise _missing(j, _first_place(classes, j, ""))
    return [Words(tuple(map(spelt.__getitem__, each.columns[j]))) for each in classes]


def _decimals(texts: Sequence[str]) -> Numbers:
    """Shift the point and read whole numbers, which is many times faster than making fractions."""
    parts = [(f"{Decimal(t):f}" if "e" in t or "E" in t else t).partition(".") for t in texts]
    places = max([len(part[2]) for part in parts])
    entries = [int(whole + fraction.ljust(places, "0")) for whole, _, fraction in parts]
    common = math.gcd(10**places, *entries)
    return Numbers(tuple(entries if common == 1 else [entry // common for entry in entries]), 10**places // common)


def _numbers(values: Sequence[Scalar]) -> Numbers:
    if not all(isinstance(value, sympy.Rational) for value in values):
        return Numbers(tuple(values))
    denominator = math.lcm(*{value.q for value in values})
    return Numbers(tuple(value.p * (denominator // value.q) for value in values), denominator)
