"""The failures that a user can meet. The command line maps each to an exit status."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True)
class Place:
    """Where in a user's input something stands."""

    file: str = ""
    line: int | None = None
    key: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else "", self.key]))


NOWHERE = Place()


class DeriveError(Exception):
    """Base of every failure that is reported without a traceback."""

    status = 2


class InputError(DeriveError):
    """Bad input: where it is, why it is bad, and how to mend it."""

    def __init__(self, cause: str, mend: str = "", place: Place = NOWHERE) -> None:
        super().__init__(cause, mend, place)
        self.cause, self.mend, self.place = cause, mend, place

    def at(self, place: Place) -> "InputError":
        """Give the error a place, unless it knows a closer one."""
        if self.place == NOWHERE:
            self.place = place
            self.args = (self.cause, self.mend, place)
        return self

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place != NOWHERE else ""
        return f"{where}{self.cause} {self.mend}".rstrip()


class BeyondLimits(InputError):
    """Valid input that is too large, or that needs a step which the tool cannot take."""


class CrossCheckError(DeriveError):
    """The numeric layer disagrees with the derivation, so the result is withheld."""

    status = 3


def suggestion(word: str, known: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest known one, or all of them."""
    names = list(known)
    nearest = get_close_matches(word.lower(), names, n=1) or get_close_matches(word, names, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Use one of: {', '.join(names)}."
