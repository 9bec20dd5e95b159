"""Expressions over drawn names.

A drawn value is plain data, as in the file: text, or lists and maps of it. So 0.10 and 1/4 keep their
spelling, and a student's draws can be saved and put into a reworded exercise.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import sympy

from derive.errors import InputError, suggestion
from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.reader import read_formula
from derive.formula.spell import terminating
from derive.formula.tree import Name, Value, walk
from derive.messages import LANGUAGES
from derive.problem.document import Data

ENTRIES = r"(?:\.\w+|\[\d+(?:, ?\d+)?\])*"  # m.1, m[1], S[1,2], case.unit
# Numbers and LaTeX commands are matched too, so that no name is found inside them.
_TOKEN = re.compile(rf"\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|\\[a-zA-Z]+|(?P<name>[^\W\d]\w*)(?P<entries>{ENTRIES})")
_PLACEHOLDER = re.compile(r"drawn(\d+)x")
_FEATURE = re.compile(r"x_?\d*")
_OPERATOR = re.compile(r"[-+*/^()<>=]")


class _Pattern(NamedTuple):
    """An expression with a placeholder for each reference to a drawn name."""

    references: tuple[tuple[str, str], ...]  # a name and its entries
    text: str
    placeholders: tuple[str, ...]
    has_unknown_name: bool


@dataclass(slots=True)
class DrawScope:
    """What has been drawn, and the names that stay symbols."""

    symbols: frozenset[str] = frozenset()
    drawn: dict[str, Data] = field(default_factory=dict)

    def fill(self, data: Data, *, among_words: bool = False) -> Data:
        """Put the drawn values in. `among_words`, text with any unknown name is words and stays."""
        if isinstance(data, list):
            return [self.fill(entry, among_words=among_words) for entry in data]
        if isinstance(data, dict):
            if is_translated(data):
                return data
            return {key: self.fill(entry, among_words=among_words) for key, entry in data.items()}
        pattern = _pattern(data, tuple(self.drawn), self.symbols)
        if not pattern.references:
            return data
        if pattern.has_unknown_name and (among_words or not _OPERATOR.search(data)):
            return data
        values = self._referred(pattern)
        if pattern.text == pattern.placeholders[0]:
            return values[0]
        has_arrays = not all(isinstance(each, str) for each in values)
        if has_arrays or not (pattern.has_unknown_name or re.search("[<>=]", data)):
            value = self.computed(data, {}, data)
            if has_arrays or isinstance(value, tuple) or getattr(value, "is_Rational", False):
                return spelt(value, as_fraction="/" in str(values))
        # With symbols or roots in it, an expression keeps the form that its author gave it.
        return _PLACEHOLDER.sub(lambda found: f"({values[int(found[1])]})", pattern.text)

    def computed(self, text: str, names: Mapping[str, Value], typed: str) -> Value:
        """The value of an expression over the draws and further `names`. An error quotes it as `typed`."""
        pattern = _pattern(text, tuple(self.drawn), self.symbols)
        drawn = dict(zip(pattern.placeholders, map(self.value, self._referred(pattern)), strict=True))
        return _value(pattern.text, self.symbols, drawn | dict(names), typed)

    def _referred(self, pattern: _Pattern) -> list[Data]:
        return [entry(self.drawn[name], entries, name) for name, entries in pattern.references]

    def value(self, data: Data) -> Value:
        """The exact value of data that has been filled."""
        if isinstance(data, list):
            return tuple(self.value(each) for each in data)
        if isinstance(data, dict):
            raise InputError("A record is no number.", f"Name one of its entries: {', '.join(data)}.")
        return _constant(data, self.symbols)


def is_translated(data: Data) -> bool:
    """Whether data is prose as a map by language."""
    return isinstance(data, dict) and bool(data) and all(key in LANGUAGES for key in data)


def entry(data: Data, entries: str, name: str) -> Data:
    """Follow `.1`, `[1,2]` or `.unit` into a list, from 1, or into a record."""
    for index in re.findall(r"\w+", entries):
        if isinstance(data, dict):
            if index not in data:
                raise InputError(f"'{name}' has no entry '{index}'.", suggestion(index, data))
            data = data[index]
        elif isinstance(data, list | tuple) and index.isdecimal() and 1 <= int(index) <= len(data):
            data = data[int(index) - 1]
        else:
            raise InputError(f"'{name}{entries}' does not exist.", "Entries of a list count from 1.")
    return data


def spelt(value: Value, *, as_fraction: bool = False) -> Data:
    if isinstance(value, Sequence):
        return [spelt(each, as_fraction=as_fraction) for each in value]
    if isinstance(value, int) or value.is_Integer:
        return str(int(value))
    if value.is_Rational and not as_fraction and (decimal := terminating(value)) is not None:
        return f"{decimal:f}"
    return sympy.sstr(value)


def _value(text: str, symbols: frozenset[str], names: Mapping[str, Value], typed: str) -> Value:
    """Any name without a value is a symbol. An error quotes the expression as `typed`."""
    try:
        formula = read_formula(text, symbols.union(names))
        free = {node.text for node in walk(formula) if isinstance(node, Name)}.difference(names)
        return evaluate(formula, {name: sympy.Symbol(name) for name in free} | dict(names))
    except Undefined as error:
        raise InputError(f"'{typed}' has no value: {error}.", "Check the sizes and ranges drawn.") from None
    except LookupError:
        raise InputError(f"'{typed}' uses an unknown function.", "Write * for a product.") from None
    except InputError as error:
        cause = _PLACEHOLDER.sub("a", error.cause)
        raise InputError(f"'{typed}' cannot be computed. {cause}", error.mend) from None


@lru_cache(maxsize=4096)
def _constant(text: str, symbols: frozenset[str]) -> Value:
    return _value(text, symbols, {}, text)


@lru_cache(maxsize=4096)
def _pattern(typed: str, drawn: tuple[str, ...], symbols: frozenset[str]) -> _Pattern:
    references: list[tuple[str, str]] = []

    def placeholder(token: re.Match[str]) -> str:
        if token["name"] not in drawn:
            return token[0]
        references.append((token["name"], token["entries"]))
        return f"drawn{len(references) - 1}x"

    text = _TOKEN.sub(placeholder, typed.strip())
    placeholders = tuple(f"drawn{i}x" for i in range(len(references)))
    is_computed = bool(references) and text != placeholders[0]
    is_unknown = is_computed and _has_unknown_name(text, symbols.union(placeholders))
    return _Pattern(tuple(references), text, placeholders, is_unknown)


def _has_unknown_name(text: str, known: frozenset[str]) -> bool:
    try:
        names = {node.text for node in walk(read_formula(text, known)) if isinstance(node, Name)}
    except InputError:
        return True
    return any(name not in known and not _FEATURE.fullmatch(name) for name in names)
