"""The conditions of `require`, over drawn names and quantities."""

import re
from dataclasses import dataclass
from typing import TypeAlias

import sympy

from derive.errors import InputError, Place, suggestion
from derive.formula import algebra
from derive.formula.signs import Undecided, assuming, compare
from derive.formula.tree import Value
from derive.problem.asks import read_key
from derive.problem.document import Document
from derive.problem.vocabulary import SHAPES, TIE, VOCABULARY
from derive.symbolic import Derivation
from derive.variants.expressions import ENTRIES, DrawScope, entry

Parts: TypeAlias = dict[str, Derivation]  # by label

_SIGN = re.compile(r"(<=|>=|!=|==|[<>=≤≥≠])")
_HOLDS = {"<": (-1,), ">": (1,), "=": (0,), "==": (0,), "<=": (-1, 0), ">=": (0, 1), "!=": (-1, 1)}
_HOLDS |= {"≤": _HOLDS["<="], "≥": _HOLDS[">="], "≠": _HOLDS["!="]}
_QUANTITY = re.compile(
    rf"(?<![\w.])(?P<count>count\()?(?P<key>(?P<quantity>{'|'.join(VOCABULARY)})\b(?:\([^()]*\))?)"
    rf"(?:@(?P<part>[a-z]+))?(?P<entries>{ENTRIES})(?(count)\))"
)
_EXAMPLE = "Write it like 0.1 < posterior(ill) < 0.9, or decision != tie."


@dataclass(frozen=True, slots=True)
class Requirement:
    text: str
    place: Place

    def needs_derivation(self, scope: DrawScope) -> bool:
        return any(found["quantity"] not in scope.drawn for found in _QUANTITY.finditer(self.text))

    def holds(self, scope: DrawScope, parts: Parts) -> bool:
        reading = _Reading(scope, parts)
        try:
            return any(
                all(reading.chain_holds(chain) for chain in re.split(r"\sand\s", alternative))
                for alternative in re.split(r"\sor\s", self.text)
            )
        except Undecided:
            cause = f"Whether '{self.text}' holds depends on a symbol."
            raise InputError(cause, "Name a part that has numbers, as in error@b.", self.place) from None
        except InputError as error:
            raise InputError(error.cause, error.mend, self.place) from None


def read_requirements(document: Document) -> list[Requirement]:
    written = document.data.get("require", [])
    found = []
    for index, text in enumerate(written if isinstance(written, list) else [written]):
        place = document.place("require", index)
        if not isinstance(text, str) or not _SIGN.search(text):
            raise InputError(f"'{text}' is not a condition.", _EXAMPLE, place)
        found.append(Requirement(text, place))
    return found


@dataclass(frozen=True, slots=True)
class _Reading:
    scope: DrawScope
    parts: Parts

    def chain_holds(self, chain: str) -> bool:
        pieces = [piece.strip() for piece in _SIGN.split(chain)]
        sides, signs = pieces[::2], pieces[1::2]
        if not signs or not all(sides):
            raise InputError(f"'{chain}' is not a comparison.", _EXAMPLE)
        if (words := self._words(sides)) is not None:
            return all(map(_equality_holds, words, signs, words[1:]))
        values = [self._number(side) for side in sides]
        with assuming(next((part.givens.assume for part in self.parts.values()), ())):
            return all(map(_comparison_holds, values, signs, values[1:]))

    def _words(self, sides: list[str]) -> list[Value] | None:
        """The sides as names, if the chain compares names."""
        found = [self._named_by(side) for side in sides]
        if all(each is None for each in found):
            return None
        quantities = {match["quantity"] for side in sides if (match := self._whole_quantity(side))}
        decisions = (name for part in self.parts.values() for name in (*part.givens.decisions, TIE))
        known = SHAPES if "shape" in quantities else tuple(dict.fromkeys(decisions))
        typed = [self.scope.fill(side, among_words=True) for side in sides]
        for word, value in zip(typed, found, strict=True):
            if value is None and quantities and word not in known:
                raise InputError(f"'{word}' can never be the {min(quantities)}.", suggestion(str(word), known))
        return [word if value is None else value for word, value in zip(typed, found, strict=True)]

    def _whole_quantity(self, side: str) -> re.Match[str] | None:
        match = _QUANTITY.fullmatch(side)
        return match if match and match["quantity"] not in self.scope.drawn else None

    def _named_by(self, side: str) -> Value:
        """The words that a side stands for, or None if it is a number or is itself a word."""
        if match := self._whole_quantity(side):
            value = self._quantity(match)
            return value if any(isinstance(each, str) for each in algebra.scalars(value)) else None
        if re.fullmatch(rf"\w+{ENTRIES}", side) and (value := self.scope.fill(side)) is not side:
            is_word = isinstance(value, str) and bool(re.fullmatch(r"[^\W\d][\w -]*", value))
            is_word = is_word and value not in self.scope.symbols | {"pi", "e", "inf"}
            return value if is_word or isinstance(value, dict) else None
        return None

    def _number(self, side: str) -> Value:
        names: dict[str, Value] = {}

        def placeholder(match: re.Match[str]) -> str:
            if match["quantity"] in self.scope.drawn:
                return match[0]
            names[name := f"found{len(names)}x"] = self._quantity(match)
            return name

        value = self.scope.computed(_QUANTITY.sub(placeholder, side), names, side)
        for each in algebra.scalars(value):
            if not isinstance(each, sympy.Expr):
                raise InputError(f"'{side}' is not a number.", _EXAMPLE)
            if unknown := {symbol.name for symbol in each.free_symbols} - self.scope.symbols:
                mend = suggestion(min(unknown), [*self.scope.drawn, *VOCABULARY])
                raise InputError(f"'{side}' depends on '{min(unknown)}', which has no value.", mend)
        return value

    def _quantity(self, match: re.Match[str]) -> Value:
        label = match["part"]
        if label and label not in self.parts:
            raise InputError(f"No part ({label}) asks for a value.", suggestion(label, self.parts))
        refusals = []
        for derivation in [self.parts[label]] if label else self.parts.values():
            try:
                value = derivation.step(read_key(match["key"], derivation.givens)).value
            except InputError as error:
                refusals.append(error)
                continue
            if any(getattr(each, "free_symbols", None) for each in algebra.scalars(value)) and not label:
                refusals.append(InputError(f"{match['key']} is a formula here.", "Require it of numbers."))
                continue
            value = entry(value, match["entries"], match["key"])
            return sympy.Integer(len(value) if isinstance(value, tuple) else 1) if match["count"] else value
        raise next(iter(refusals), InputError(f"No part gives {match['key']}.", "Ask for a value."))


def _equality_holds(left: Value, sign: str, right: Value) -> bool:
    if _HOLDS[sign] not in (_HOLDS["="], _HOLDS["!="]):
        raise InputError(f"Only numbers can be compared with {sign}.", "Use = or !=, or name one entry.")
    return bool(left == right) == (0 in _HOLDS[sign])


def _comparison_holds(left: Value, sign: str, right: Value) -> bool:
    """Against a number, every entry of a vector must hold."""
    if isinstance(left, tuple) and isinstance(right, tuple):
        return _equality_holds(left, sign, right)
    return all(compare(a, b) in _HOLDS[sign] for a in algebra.scalars(left) for b in algebra.scalars(right))
