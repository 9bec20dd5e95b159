"""`data`: classes and their samples from a table beside the problem file."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from derive import limits
from derive.errors import InputError, Place, suggestion
from derive.problem.document import Data, Document
from derive.problem.fields import CONTROL, Field
from derive.problem.files import on_disk
from derive.problem.phrases import quoted
from derive.problem.samples import Cells
from derive.problem.tables import Row, Table, read_table

DATA_KEYS = ("file", "label", "columns", "classes", "decimal", "encoding")
_ROW_NAMES = frozenset({"", "id", "#", "unnamed: 0"})  # headers of columns that only tell the rows apart
_SUMMARIES = frozenset({"total", "sum", "mean", "average"})
_GROUPING = " \u00a0\u202f'’"
_MARKS = ((".", ","), (",", "."))  # a decimal mark, and the other one, which may then group thousands
_NUMBER = {
    mark: rf"[-+−]?(?:\d+|[1-9]\d{{0,2}}(?:[{_GROUPING}{other}]\d{{3}})+|(?=[{mark}]\d))"
    rf"(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?"
    for mark, other in _MARKS
}
_WRITTEN = {mark: re.compile(number) for mark, number in _NUMBER.items()}
_ALL_WRITTEN = {mark: re.compile(rf"(?:{number}\n)*+") for mark, number in _NUMBER.items()}
_ONLY_WITH = {mark: re.compile(rf"^(?!{_NUMBER[other]}$){_NUMBER[mark]}$", re.MULTILINE) for mark, other in _MARKS}
_EITHER_WAY = re.compile(r"^[-+−]?\d{1,3},\d{3}$", re.MULTILINE)
_TO_PLAIN = {mark: str.maketrans(f"−{mark}", "-.", _GROUPING + other) for mark, other in _MARKS}
_NOT_PLAIN = re.compile(f"[,−{_GROUPING}]")


class Dataset(NamedTuple):
    features: list[str]
    classes: dict[str, Cells]


def read_dataset(field: Field, features: Sequence[str] = ()) -> Dataset:
    """`features` picks the columns when they are headers of the table and `columns` does not."""
    fields = field.keyed(DATA_KEYS, required=("file", "label"))
    label = fields["label"].text()
    encoding = fields["encoding"].text() if "encoding" in fields else "utf-8"
    path = field.document.folder / on_disk(fields["file"].text())
    if not path.is_file():
        raise fields["file"].error(f"There is no file {path}.", "Its path starts from the problem file's folder.")
    table = read_table(path, lambda cells: _fold(label) in map(_fold, cells), encoding, "encoding: cp1250")
    header = _checked_header(table, fields["label"])
    labels, *columns = _columns(table, header, label, fields.get("columns"), features, field)
    decimal = fields["decimal"].choice(("point", "comma"), "decimal mark") if "decimal" in fields else ""
    texts = _with_points([column.cells for column in columns], table, decimal)
    groups = _groups(labels.cells, table)
    if "classes" in fields:
        groups = {name: groups[name] for name in (each.among(groups, "class") for each in fields["classes"].entries())}
    field.within(limits.CLASSES, f"classes in the column '{labels.name}'", len(groups))
    return Dataset(
        [column.name for column in columns],
        {name: _cells(texts, rows, table) for name, rows in groups.items()},
    )


def self_contained(document: Document) -> Data:
    """The document's data with each `data` table written out as `classes` and `features`."""
    top = Field(document.data, document)
    if not top.is_map:
        return top.value
    data = _written_out(top, top)
    if isinstance(data.get("parts"), list):
        data["parts"] = [
            _written_out(part, top) if part.is_map else part.value for part in top.child("parts").entries()
        ]
    return data


def _written_out(field: Field, top: Field) -> Data:
    data = dict(field.value)
    if "data" in data and field.child("data").is_map:
        holder = field if "features" in data else top
        named = holder.child("features").entries() if "features" in holder.value else []
        dataset = read_dataset(field.child("data"), feature_names(named))
        del data["data"]
        data["classes"] = {
            name: {"samples": [list(row) for row in zip(*cells.columns, strict=True)]}
            for name, cells in dataset.classes.items()
        }
        if not named:
            data["features"] = dataset.features
    return data


def feature_names(entries: Sequence[Field]) -> list[str]:
    return [(each.child("name") if each.is_map and "name" in each.value else each).text() for each in entries]


def _fold(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def _checked_header(table: Table, label: Field) -> Row:
    if table.header is None:
        names = max((row.cells for row in table.rows[:5]), key=len, default=())
        mend = suggestion(label.text(), names) if names else "The table is empty."
        raise label.error(f"{table.file} has no column {quoted(label.text())}.", mend)
    if not table.rows:
        raise InputError("The table has no rows under its header.", "Add the samples.", table.place(table.header))
    size = len(table.header.cells)
    for row in table.rows:
        if len(row.cells) > size and any(row.cells[size:]):
            mend = "If its numbers have decimal commas, save the table with semicolons between the columns."
            cause = f"This row has {len(row.cells)} cells, but the header has {size}."
            raise InputError(cause, mend, table.place(row))
    return table.header


class _Column(NamedTuple):
    name: str
    cells: Sequence[str]


def _columns(
    table: Table, header: Row, label: str, chosen: Field | None, features: Sequence[str], field: Field
) -> list[_Column]:
    """The column of labels, then those of the features."""
    every = list(map(_Column, header.cells, zip(*(row.cells for row in table.rows), strict=False)))
    folded = [_fold(name) for name in header.cells]
    if chosen:
        for each in chosen.entries():
            if _fold(each.text()) not in folded:
                each.among(header.cells, "column")
        names = [each.text() for each in chosen.entries()]
    elif features and all(_fold(name) in folded for name in features):
        names = list(features)
    else:
        kept = [c for c in every if _fold(c.name) not in {*_ROW_NAMES, _fold(label)} and any(c.cells)]
        _check_measured(kept, table)
        names = [column.name for column in kept]
    if not names:
        raise field.error(f"{table.file} has no column of features.", "Check its header and its separator.")
    field.within(limits.FEATURES, "features", len(names))
    for name in (label, *names):
        if folded.count(_fold(name)) > 1:
            raise InputError(f"Two columns are called {quoted(name)}.", "Rename one.", table.place(header))
    return [_tidied(every[folded.index(_fold(name))], table) for name in (label, *names)]


def _tidied(column: _Column, table: Table) -> _Column:
    """Words that look the same are the same, whatever their spaces and however their accents are stored."""
    text = "".join(column.cells)
    if text.isascii() and text.isprintable() and "  " not in text:
        return column
    spelt = {cell: unicodedata.normalize("NFC", " ".join(cell.split())) for cell in dict.fromkeys(column.cells)}
    for cell, tidy in spelt.items():
        if CONTROL.search(tidy):
            place = table.place(table.rows[column.cells.index(cell)])
            raise InputError(f"The cell {quoted(cell)} holds a control character.", "Delete it.", place)
    return _Column(column.name, [spelt[cell] for cell in column.cells])


def _check_measured(columns: Sequence[_Column], table: Table) -> None:
    """Refuse to take names or notes for a feature that nobody chose."""
    mend = "Name the features under `data`, as in `columns: [height, weight]`."
    for name, cells in columns:
        if "" in cells:
            place = table.place(table.rows[cells.index("")])
            raise InputError(
                f"The value of {quoted(name)} is missing.", f"Fill it in, or remove the row. {mend}", place
            )
        numbers = any(pattern.fullmatch(cell) for pattern in _WRITTEN.values() for cell in cells[:100])
        if not numbers and len(cells) > 3 and len(set(cells)) in (1, len(cells)):
            alike = "the same" if len(set(cells)) == 1 else "different"
            cause = f"The column {quoted(name)} has {alike} text in every row, so it is not a feature."
            raise InputError(cause, mend, table.place(table.header))


def _with_points(columns: list[Sequence[str]], table: Table, decimal: str) -> list[Sequence[str]]:
    """The columns with their numbers written plainly: 1 234,5 as 1234.5."""
    joined = ["\n".join(column) for column in columns]
    mark = {"point": ".", "comma": ","}.get(decimal) or _decimal_mark(joined, table)
    return [
        _plainly(column, text, mark) if mark == "," or _NOT_PLAIN.search(text) else column
        for column, text in zip(columns, joined, strict=True)
    ]


def _plainly(column: Sequence[str], joined: str, mark: str) -> Sequence[str]:
    if _ALL_WRITTEN[mark].fullmatch(joined + "\n"):
        return joined.translate(_TO_PLAIN[mark]).split("\n")
    return [cell.translate(_TO_PLAIN[mark]) if _WRITTEN[mark].fullmatch(cell) else cell for cell in column]


def _decimal_mark(columns: Sequence[str], table: Table) -> str:
    """Told by the numbers that can be read only one way, as 1,5 can and 1,500 cannot."""

    def find(pattern: re.Pattern[str], mark: str) -> tuple[str, Place] | None:
        for column in columns:
            if mark in column and (match := pattern.search(column)):
                row = min(column.count("\n", 0, match.start()), len(table.rows) - 1)
                return match[0], table.place(table.rows[row])
        return None

    if not any("," in column for column in columns):
        return "."
    point, comma = (find(_ONLY_WITH[mark], mark) for mark in ".,")
    if point and comma:
        cause = f"The table mixes decimal commas, as in {comma[0]}, with decimal points, as in {point[0]}."
        raise InputError(cause, "Use one of them throughout.", comma[1])
    if point or comma or not (doubtful := find(_EITHER_WAY, ",")):
        return "," if comma else "."
    if table.separator != ";":
        cause = f"The comma in {doubtful[0]} may mark decimals or thousands."
        raise InputError(cause, "Add `decimal: comma` or `decimal: point` under `data`.", doubtful[1])
    return ","


def _groups(labels: Sequence[str], table: Table) -> dict[str, list[int]]:
    """The rows of each class, in the order in which the classes first appear."""
    groups: dict[str, list[int]] = {}
    for i, label in enumerate(labels):
        groups.setdefault(label, []).append(i)
    spellings: dict[str, str] = {}
    for label, rows in groups.items():
        place = table.place(table.rows[rows[0]])
        if not label:
            raise InputError("This row has no class label.", "Fill it in, or remove the row.", place)
        if label.casefold().rstrip(":") in _SUMMARIES and rows == [len(labels) - 1]:
            raise InputError(f"The row {quoted(label)} sums the others up, and is no sample.", "Remove it.", place)
        if (first := spellings.setdefault(unicodedata.normalize("NFKC", label).casefold().rstrip("."), label)) != label:
            cause = f"The labels {quoted(first)} and {quoted(label)} differ only in letter case or a detail of typing."
            raise InputError(cause, "Spell one class one way, and two classes differently.", place)
    return groups


def _cells(columns: Sequence[Sequence[str]], rows: list[int], table: Table) -> Cells:
    file, lines = table.file, [table.rows[i].line for i in rows]
    return Cells([[column[i] for i in rows] for column in columns], lambda row: Place(file, lines[row]))
