"""Tables as spreadsheets and learning platforms save them: CSV with any usual separator, a plain list, or XLSX."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.problem.files import decode, read_bytes

_SEPARATORS = "\t;,|"
_UNSPLIT = "\x1f"  # the separator of a one-column list
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n?', re.IGNORECASE)
_HEAD = 50  # rows in which to look for the header
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

IsHeader = Callable[[Sequence[str]], bool]


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # stripped; at least as many as the header has


@dataclass(frozen=True, slots=True)
class Table:
    file: str
    header: Row | None  # None if no row looks like one: then `rows` has them all
    rows: list[Row]  # below the header, without the empty ones
    separator: str  # empty for a workbook or a one-column list

    def place(self, row: Row | None = None) -> Place:
        return Place(self.file, row.line if row else None)


def read_table(
    path: Path, is_header: IsHeader, encoding: str = "utf-8", encoding_option: str = "--encoding cp1250"
) -> Table:
    """Read every cell as text. `is_header` tells the header by its cells, and rows above it are dropped.

    `encoding_option` is how the user would name another encoding.
    """
    file, content = str(path), read_bytes(path, limits.TABLE_BYTES)
    if content.startswith(_OLD_EXCEL):
        raise InputError("This is an old or protected Excel file.", "Save it as .xlsx or as CSV.", Place(file))
    if content.startswith(_ZIP):
        return _workbook(content, file, is_header)
    mend = f"Save it as CSV UTF-8, or name its encoding, as in `{encoding_option}`."
    text = decode(content, file, encoding, mend)
    if "\0" in text:
        raise InputError(f"The file is not {encoding.upper()} text; its encoding may be UTF-16.", mend, Place(file))
    declared = _DECLARED.match(text)
    if declared:
        text = "\n" + text[declared.end() :]
    separator = declared[1] if declared else _separator(text, is_header)
    return _table(_split(text, separator, file), file, is_header, separator.replace(_UNSPLIT, ""))


def _split(text: str, separator: str, file: str = "") -> Iterator[Row]:
    # Strict, so that a stray quote cannot swallow the rows after it.
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=bool(file))
    line = 1
    try:
        for cells in reader:
            if any(stripped := tuple(map(str.strip, cells))):
                yield Row(line, stripped)
            line = reader.line_num + 1
    except csv.Error as error:
        if file:
            mend = "Check the quotation marks in this row, or save the table again from a spreadsheet."
            raise InputError(f"This row cannot be read as CSV: {error}.", mend, Place(file, line)) from None


def _width(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _header(rows: Sequence[Row], is_header: IsHeader) -> Row | None:
    """The widest candidate, since a title may hold a column's name too."""
    return max((row for row in rows[:_HEAD] if is_header(row.cells)), key=_width, default=None)


def _separator(text: str, is_header: IsHeader) -> str:
    """The one that splits a header widest. Without a header, one that splits most rows."""
    start = text[: 2**20]
    heads = {each: list(islice(_split(start, each), _HEAD)) for each in _SEPARATORS + _UNSPLIT}
    headers = {each: header for each, rows in heads.items() if (header := _header(rows, is_header))}
    if headers:
        # A comma is also found inside cells, so it gives way to a separator that fits the rows better.
        best = max(headers, key=lambda each: _fit(headers[each], heads[each]))
        return best if len(headers[best].cells) > 1 else _UNSPLIT
    splitting = (each for each, rows in heads.items() if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows))
    return next(splitting, _UNSPLIT)


def _fit(header: Row, rows: Sequence[Row]) -> tuple[bool, int, int]:
    size = len(header.cells)
    return size > 1, sum(len(row.cells) == size for row in rows if row.line > header.line), size


def _table(source: Iterable[Row], file: str, is_header: IsHeader, separator: str) -> Table:
    rows, cells = [], 0
    for row in source:
        rows.append(row)
        cells += max(len(row.cells), 4)  # a row itself costs as much memory as a few cells
        if cells > limits.TABLE_CELLS:
            raise _too_large(file)
    header = _header(rows, is_header)
    if header:
        del rows[: rows.index(header) + 1]
        size = len(header.cells)
        if size * len(rows) > limits.TABLE_CELLS:
            raise _too_large(file)
        rows = [r if len(r.cells) >= size else Row(r.line, r.cells + ("",) * (size - len(r.cells))) for r in rows]
    return Table(file, header, rows, separator)


def _too_large(file: str) -> BeyondLimits:
    cause = f"The table is too large: the limit is {limits.TABLE_CELLS:,} cells."
    return BeyondLimits(cause, "Keep fewer rows or columns.", Place(file))


def _workbook(content: bytes, file: str, is_header: IsHeader) -> Table:
    """The first visible sheet that has a header, or else the first that has anything."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.TABLE_BYTES:
                raise _too_large(file)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it does not keep
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            tables = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    tables.append(_table(_sheet_rows(sheet), file, is_header, ""))
                    if tables[-1].header:
                        return tables[-1]
        return next((table for table in tables if table.rows), Table(file, None, [], ""))
    except (zipfile.BadZipFile, OSError, KeyError, ValueError, TypeError, SyntaxError):
        raise InputError("This is not a readable .xlsx workbook.", "Save it as .xlsx or as CSV.", Place(file)) from None


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for line, cells in enumerate(sheet.iter_rows(), start=1):
        if any(texts := tuple(map(_cell_text, cells))):
            yield Row(line, texts)


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value).strip()
    if value != int(value):
        return f"{value:.15g}"  # the digits that a spreadsheet shows
    zeros = cell.number_format or ""
    return str(int(value)).zfill(len(zeros) if set(zeros) == {"0"} else 0)  # an id shown as 048211
