"""One value of a document, which knows its place and so can say what is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeVar

from derive.errors import BeyondLimits, InputError, Place, suggestion
from derive.problem.document import Data, Document, Trail
from derive.problem.phrases import counted, did_you_mean, quoted

Choice = TypeVar("Choice", bound=str)

# With the line and paragraph separators, which are what YAML makes of \L and \P.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
SINGLE_QUOTES = r"In double quotes a backslash starts an escape, as in \beta: put LaTeX in single quotes."
DECIMAL_COMMAS = "Mind decimal commas: [3,5, 9] is three numbers, so write 3.5."
_TRUTH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_ALSO_CALLED = {
    "cov": "covariance",
    "var": "variance",
    "std": "sd",
    "sigma": "sd",
    "mu": "mean",
    "lambda": "rate",
    "pdf": "density",
    "cost": "loss",
    "costs": "loss",
    "x": "observe",
    "observation": "observe",
    "question": "text",
}


class Field(NamedTuple):
    value: Data
    document: Document
    trail: Trail = ()

    @property
    def place(self) -> Place:
        return self.document.place(*self.trail)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list | tuple)

    @property
    def is_map(self) -> bool:
        return isinstance(self.value, dict)

    def error(self, cause: str, mend: str = "") -> InputError:
        return InputError(cause, mend, self.place)

    def child(self, key: str | int) -> Field:
        return Field(self.value[key], self.document, (*self.trail, key))

    def entries(self) -> list[Field]:
        """Of a list. Anything else stands for a list of one."""
        return [self.child(i) for i in range(len(self.value))] if self.is_list else [self]

    def sized(self, length: int, reason: str) -> list[Field]:
        """The entries of a list that must have this length, for a reason such as 'there are 2 classes'."""
        entries = self.entries()
        if len(entries) != length:
            mend = DECIMAL_COMMAS if len(entries) > length else "Write a list in brackets, with commas: [3.5, 9]."
            found = counted(len(entries), "entry", "entries")
            raise self.error(f"The length is wrong: this has {found}, but {reason}.", mend)
        return entries

    def within(self, limit: int, things: str, count: int) -> None:
        if count > limit:
            raise BeyondLimits(f"There are {count} {things}; the limit is {limit}.", "Use fewer.", self.place)

    def named(self, example: str) -> dict[str, Field]:
        """The entries of a map whose keys are the user's own."""
        if not self.is_map or not self.value:
            raise self.error("Keys with values are needed here.", f"For example: {example}")
        return {key: self.child(key) for key in self.value}

    def keyed(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, Field]:
        """The entries of a map whose keys are ours."""
        if not self.is_map:
            mend = f"Write `key: value`, with a space after the colon. The keys are: {', '.join(known)}."
            raise self.error("Keys with values are needed here.", mend)
        fields = {key: self.child(key) for key in self.value}
        for key, each in fields.items():
            if key not in known:
                raise each.error(f"Unknown key {quoted(key)}.", _mend_key(key, each.value, known))
        for key in required:
            if key not in fields:
                raise self.error(f"The key `{key}` is missing.", f"Give {', '.join(required)}.")
        return fields

    def key(self) -> Field:
        """The key that this value stands under, to be checked as a value is."""
        return self._replace(value=self.trail[-1])

    def text(self) -> str:
        if self.is_list or self.is_map:
            mend = "Put text that holds ': ' or starts with a bracket in single quotes."
            raise self.error(f"One value is needed here, not a {'list' if self.is_list else 'map'}.", mend)
        text = str(self.value)
        if control := CONTROL.search(text):
            raise self.error(f"The text holds the control character {control[0]!r}.", SINGLE_QUOTES)
        if not text.strip():
            raise self.error("The value is missing.", "Give one, or remove the key.")
        return text.strip()

    def choice(self, options: Collection[Choice], what: str) -> Choice:
        """One of our own words, in any letter case."""
        text = self.text()
        word = re.sub("[ _–−]", "-", text.lower()).replace("---", "-")
        for option in options:
            if option == word:
                return option
        raise self.error(f"Unknown {what} {quoted(text)}.", suggestion(text, options))

    def among(self, names: Collection[str], what: str) -> str:
        """One of the user's own names."""
        if (text := self.text()) not in names:
            raise self.error(f"There is no {what} {quoted(text)}.", suggestion(text, names))
        return text

    def flag(self) -> bool:
        return _TRUTH[self.choice(_TRUTH, "truth value")]

    def whole(self, low: int, high: int) -> int:
        text = self.text()
        if not re.fullmatch(r"[0-9]{1,9}(\.0*)?", text) or not low <= float(text) <= high:
            raise self.error(f"{quoted(text)} will not do here.", f"Use a whole number from {low} to {high}.")
        return int(float(text))


Fields = Mapping[str, Field]


def _mend_key(key: str, value: Data, known: Collection[str]) -> str:
    if _ALSO_CALLED.get(key.lower()) in known:
        return f"Did you mean '{_ALSO_CALLED[key.lower()]}'?"
    if value == "" and key.isdigit():
        return "A decimal comma splits a number in two: write 3.5, not 3,5."
    if value == "" and ":" in key:
        return "Put a space after the colon."
    if value == "" and not did_you_mean(key, known):
        return "Inside { }, a comma ends a value: put text that holds one in single quotes."
    return suggestion(key, known)
