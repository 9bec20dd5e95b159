"""Pieces of error messages and notes."""

from collections.abc import Iterable

from derive.errors import suggestion


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 3] + "..."


def quoted(text: str) -> str:
    """A user's text as a message shows it."""
    return repr(shortened(text, 60)).replace("\\\\", "\\")


def listed(names: Iterable[str], most: int = 5) -> str:
    """The first few names, and how many more there are."""
    found = list(names)
    return ", ".join(found[:most]) + (f" and {len(found) - most} more" if len(found) > most else "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The mend for a misspelt name, or nothing. Unlike `suggestion`, it never lists all the known ones."""
    mend = suggestion(word, known)
    return mend if mend.startswith("Did you mean") else ""
