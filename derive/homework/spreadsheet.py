"""CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable
from fractions import Fraction

Cell = str | int | float | Fraction | None


def as_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(map(_written, row) for row in rows)
    text = file.getvalue()
    # Excel reads UTF-8 only after a byte order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "backslashreplace")


def points_text(points: Fraction) -> str:
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def _written(cell: Cell) -> str:
    if isinstance(cell, Fraction):
        return points_text(cell)
    if isinstance(cell, str):
        # A spreadsheet would run text that starts like a formula.
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
    return "" if cell is None else f"{cell:.12g}"
