"""Who gets a sheet: a count, or a roster as a spreadsheet or a learning platform saves it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.problem.tables import Row, Table, read_table

# Headers as `_fold` leaves them, the most telling first.
_IDS = (
    "id studentid idnumber studentnumber studentno studentnr sisuserid matriculationnumber matrikelnummer "
    "orgdefinedid uco osobnicislo cislostudenta idstudenta nralbumu numeralbumu nrindeksu numerindeksu indeks "
    "номерзачетки номерзачетноикнижки номерстуденческого идентификатор 学号 學號 userid "
    "username login loginid sisloginid netid uzivatelskejmeno логин email emailaddress adresemail"
)
_FULL_NAMES = (
    "fullname studentname name student students names celejmeno jmenoaprijmeni prijmeniajmeno imieinazwisko "
    "nazwiskoiimie фио студент 姓名 学生"
)
_FIRST_NAMES = "firstname givenname first forename vorname krestnijmeno jmeno imie imiona имя 名"
_LAST_NAMES = "lastname surname familyname last nachname prijmeni nazwisko фамилия 姓"
_HEADERS = frozenset(f"{_IDS} {_FULL_NAMES} {_FIRST_NAMES} {_LAST_NAMES}".split())
_NOT_STUDENTS = frozenset({"pointspossible", "readonly"})  # rows that Canvas puts under its header
_NOT_IDS = "group class section room year phone skupina grupa группа 班级"
_TOTAL = re.compile(r"(total|count|celkem|razem|итого|всего|合计)[\s:：]+\d+", re.IGNORECASE)
_TITLE = re.compile(r":$|^\D+\s.*\d")
_TYPED = (
    re.compile(r"\d{1,4}[.)]\s+(\D+)"),  # 1. Jan Novak
    re.compile(r"(\w*\d\w*)\s+(\D+)"),  # 048211 Jan Novak
    re.compile(r"([^<]+)<([^\s@]+@\S+)>"),  # Jan Novak <jan@example.org>
)
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # no file on Windows
_MANGLED = re.compile(r"\d[.,]\d+E\+\d+")
_LOGIN = re.compile(r"[a-z0-9_.-]+|\S+@\S+")
_CHINESE = re.compile("[\u3400-\u9fff]+")
_LONGEST_ID = 60
_LONGEST_NAME = 200
_HEADER_MEND = "Start the file with a header row that has `id`, `name` or both."


@dataclass(frozen=True, slots=True)
class Student:
    id: str
    name: str = ""

    @property
    def stem(self) -> str:
        """The id as a file name that is safe everywhere."""
        safe = re.sub(r"[^\w.@+-]|^[.@+-]|\.$|\.(?=\.)", "_", unicodedata.normalize("NFC", self.id))
        return f"_{safe}" if _DEVICES.match(safe) else safe


def read_roster(source: int | str | Path, encoding: str = "utf-8", known: Sequence[Student] = ()) -> list[Student]:
    """Where a roster has only names, students who are `known` keep their ids."""
    if isinstance(source, int) or re.fullmatch(r"-?[0-9]{1,18}", str(source)):
        _check_count(int(str(source)), Place(key="--students"))
        return [Student(f"{number + 1:03}") for number in range(int(str(source)))]
    table = read_table(Path(source), _is_header, encoding)
    rows = [row for row in table.rows if _is_student(row, table.header)]
    rows = rows if table.header else _in_columns(_untitled(rows))
    _check_count(len(rows), table.place())
    id_column, name_columns = _by_header(table, table.header, rows) if table.header else _by_content(table, rows)
    is_apart = table.header is not None and len(name_columns) == 2
    names = [_name([_tidy(row.cells[i]) for i in name_columns if i < len(row.cells)], is_apart) for row in rows]
    ids = _ids_from(names, known) if id_column is None else [_cell(row, id_column) for row in rows]
    students = list(map(Student, ids, names))
    _check(students, rows, table)
    return students


def file_identity(student: Student) -> str:
    """Equal for ids that a disk without letter case would take for one."""
    return unicodedata.normalize("NFKC", student.stem).casefold()


def _check_count(count: int, place: Place) -> None:
    if count < 1:
        raise InputError("There are no students.", "Give a count from 1, or a roster with a row for each.", place)
    if count > limits.STUDENTS:
        raise BeyondLimits(f"There are {count} students; the limit is {limits.STUDENTS}.", "Split the class.", place)


def _fold(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell.casefold())))


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, " ".join(cell.split()))))


def _name(pieces: Sequence[str], is_apart: bool) -> str:
    """With `is_apart`, the pieces are the first name and the last. A Chinese name starts with the last."""
    if all(map(_CHINESE.fullmatch, pieces)):
        return "".join(reversed(pieces) if is_apart else pieces)
    return " ".join(pieces).strip()


def _cell(row: Row, column: int) -> str:
    """An id, without the ="..." or the apostrophe by which spreadsheets keep its zeros."""
    text = _tidy(row.cells[column]) if column < len(row.cells) else ""
    return re.sub(r'^="(.*)"$|^\'(\d+)$', r"\1\2", text)


def _is_header(cells: Sequence[str]) -> bool:
    """A student called Last is told by an id or an address in the same row."""
    is_data = any("@" in cell or (cell.isdigit() and len(cell) > 2) for cell in cells)
    return not is_data and not _HEADERS.isdisjoint(map(_fold, cells))


def _is_student(row: Row, header: Row | None) -> bool:
    """Exports repeat their header on each page, and end in a total."""
    folded = [_fold(cell) for cell in row.cells]
    is_header = header is not None and row.cells == header.cells
    is_total = _TOTAL.fullmatch(" ".join(row.cells).strip())
    return any(folded) and _NOT_STUDENTS.isdisjoint(folded) and not is_header and not is_total


def _untitled(rows: list[Row]) -> list[Row]:
    """With no header to go by, a title is told by its words with a number or a colon, which the last row lacks."""

    def is_title(row: Row) -> bool:
        return not any(row.cells[1:]) and bool(_TITLE.search(row.cells[0]))

    return rows if not rows or is_title(rows[-1]) else list(dropwhile(is_title, rows))


def _in_columns(rows: list[Row]) -> list[Row]:
    """A typed list, if all its lines have one of the forms in `_TYPED`."""
    for form in _TYPED:
        found = [form.fullmatch(row.cells[0]) for row in rows if len(row.cells) == 1]
        if len(found) == len(rows) and all(found):
            return [Row(row.line, match.groups()) for row, match in zip(rows, found, strict=True) if match]
    return rows


def _has_digit(cell: str) -> bool:
    return any(letter.isdigit() for letter in cell)


def _by_header(table: Table, header: Row, rows: list[Row]) -> tuple[int | None, list[int]]:
    folded = [_fold(cell) for cell in header.cells]
    for row in rows:
        if any(row.cells[len(folded) :]):
            cause = f"This row has {len(row.cells)} cells, but the header has {len(folded)}."
            raise InputError(cause, f"Put quotes round a name that holds '{table.separator}'.", table.place(row))

    def find(headers: str) -> list[int]:
        columns = (folded.index(each) for each in headers.split() if each in folded)
        return [column for column in columns if any(row.cells[column] for row in rows)][:1]

    first, last, full = find(_FIRST_NAMES), find(_LAST_NAMES), find(_FULL_NAMES)
    names = first + last if first and last else full + last or first
    # A column under a header of its own, such as "Matric.", serves if it looks like ids.
    others = (i for i, each in enumerate(folded) if i not in names and each not in _NOT_IDS.split())
    unnamed = [i for i in others if _are_ids([row.cells[i] for row in rows], 4)]
    ids = find(_IDS) or unnamed[:1]
    if not ids and not names:
        raise InputError("The columns for ids and names are empty.", _HEADER_MEND, table.place(header))
    return (ids[0] if ids else None), names


def _are_ids(cells: Sequence[str], length: int = 1) -> bool:
    pattern = re.compile(r"\w+" if length > 1 else r"\S+")
    looks_right = all(_has_digit(cell) and len(cell) >= length and pattern.fullmatch(cell) for cell in cells)
    return looks_right and (length == 1 or len(set(cells)) == len(cells))


def _by_content(table: Table, rows: list[Row]) -> tuple[int | None, list[int]]:
    """Without a header, a column with digits in every row holds the ids, and the others the names."""
    width = max(i for row in rows for i, cell in enumerate(row.cells) if cell) + 1
    columns = [[_cell(row, i) for row in rows] for i in range(width)]
    ids = [i for i, cells in enumerate(columns) if _are_ids(cells) or all(map(_LOGIN.fullmatch, cells))]
    unknown_header = len(rows) > 1 and not ids and any(_are_ids(cells[1:]) for cells in columns)
    if unknown_header or len(ids) > 1 or width - len(ids) > 2:
        raise InputError("It is not clear which columns hold ids and names.", _HEADER_MEND, table.place(rows[0]))
    return (ids[0] if ids else None), [i for i in range(width) if i not in ids]


def _ids_from(names: Sequence[str], known: Sequence[Student]) -> list[str]:
    """Ids such as Jan-Novak, and Jan-Novak-2 for his namesake."""
    earlier: dict[str, list[str]] = {}
    for student in known:
        earlier.setdefault(student.name, []).append(student.id)
    used = set(map(file_identity, known))
    numbers: Counter[str] = Counter()

    def fresh(name: str) -> str:
        base = "-".join(re.findall(r"[^\W_]+", name))[: _LONGEST_ID - 6] or "student"
        while True:
            numbers[base] += 1
            id = base if numbers[base] == 1 else f"{base}-{numbers[base]}"
            if (identity := file_identity(Student(id))) not in used:
                used.add(identity)
                return id

    return [earlier[name].pop(0) if earlier.get(name) else fresh(name) if name else "" for name in names]


def _check(students: Sequence[Student], rows: Sequence[Row], table: Table) -> None:
    seen: dict[str, tuple[Student, Row]] = {}
    for student, row in zip(students, rows, strict=True):
        place = table.place(row)
        if not student.id:
            raise InputError("This row has no id.", "Fill it in, or remove the row.", place)
        if len(student.id) > _LONGEST_ID or len(student.name) > _LONGEST_NAME:
            cause = f"An id may have {_LONGEST_ID} characters, and a name {_LONGEST_NAME}."
            raise BeyondLimits(cause, "Shorten it.", place)
        if _MANGLED.fullmatch(student.id):
            mend = "Format the column as text, and save the roster again."
            raise InputError(f"A spreadsheet has rounded the id {student.id}.", mend, place)
        other, first = seen.setdefault(file_identity(student), (student, row))
        if first is not row:
            clash = "is repeated: it is also" if other.id == student.id else f"would share its files with '{other.id}'"
            raise InputError(
                f"The id '{student.id}' {clash} on line {first.line}.", "Give each student their own.", place
            )
