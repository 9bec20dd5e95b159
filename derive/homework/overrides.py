"""overrides.csv: the marks that a person gives."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from derive.errors import InputError
from derive.problem.phrases import did_you_mean
from derive.problem.tables import read_table

OVERRIDES = "overrides.csv"
COLUMNS = ("id", "part", "points", "comment")

_PART = re.compile(r"(\d{0,3})[\s.]*\(?([a-z]{0,2})\)?")
_POINTS = re.compile(r"\d{1,9}/[1-9]\d{0,9}|(\d{1,9}(\.\d{0,20})?|\.\d{1,20})([eE][-+]?0?\d)?")


class Override(NamedTuple):
    points: Fraction | None  # None: only a comment
    comment: str


def read_overrides(
    path: Path, parts: Mapping[str, Sequence[str]], encoding: str = "utf-8"
) -> dict[str, dict[str, Override]]:
    """By student id, then by part. `parts` names each student's parts."""
    if not path.exists():
        return {}
    table = read_table(path, lambda cells: {"id", "part", "points"} <= {cell.lower() for cell in cells}, encoding)
    if table.header is None:
        if table.rows:
            raise InputError("The header is missing.", f"Start with the row {','.join(COLUMNS)}.", table.place())
        return {}
    header = [cell.lower() for cell in table.header.cells]
    found: dict[str, dict[str, Override]] = {}
    for row in table.rows:
        cells = dict(zip(header, row.cells, strict=False))
        try:
            _check_width(row.cells, header, cells)
            if not cells["points"] and not cells.get("comment"):
                continue  # a row of review.csv that is not filled in yet
            id = _student(cells["id"], parts)
            part = _part(cells["part"], parts[id])
            override = Override(_points(cells["points"]), cells.get("comment", ""))
            if found.setdefault(id, {}).setdefault(part, override) != override:
                raise InputError(f"Part {part} of {id} is marked twice.", "Keep one row.")
        except InputError as error:
            raise error.at(table.place(row)) from None
    return found


def _check_width(row: Sequence[str], header: Sequence[str], cells: Mapping[str, str]) -> None:
    if any(row[len(header) :]) or (cells["points"].isdigit() and cells.get("comment", "").isdigit()):
        cause = "A comma seems to split a number or a comment in this row."
        raise InputError(cause, "Write 1.5 for 1,5, and put quotes round a comment with commas.")


def _student(typed: str, ids: Mapping[str, object]) -> str:
    """A spreadsheet drops an id's leading zeros."""
    if typed in ids:
        return typed
    bare = typed.removeprefix("'")
    alike = [id for id in ids if id.casefold() == bare.casefold() or (bare.isdigit() and id.lstrip("0") == bare)]
    if len(alike) != 1:
        raise InputError(f"The set has no student '{typed}'.", did_you_mean(typed, ids) or "See the gradebook.")
    return alike[0]


def _part(typed: str, parts: Sequence[str]) -> str:
    """2(b) or 2b; also b, or 2, where that leaves no doubt."""
    match = _PART.fullmatch(typed.lower())
    fitting = [part for part in parts if match and re.fullmatch(rf"{match[1] or '[0-9]+'}\({match[2] or '.+'}\)", part)]
    if len(fitting) != 1:
        raise InputError(f"'{typed}' does not name one part.", f"Use one of: {', '.join(fitting or parts)}.")
    return fitting[0]


def _points(typed: str) -> Fraction | None:
    number = unicodedata.normalize("NFKC", typed).replace(",", ".")
    if typed and not _POINTS.fullmatch(number):
        raise InputError(f"'{typed}' is not a number of points.", "Write one such as 0, 2 or 1.5.")
    return Fraction(number) if typed else None
