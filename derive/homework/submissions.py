"""Whose each submitted file is, and its text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import filterfalse
from pathlib import Path, PurePosixPath

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.homework.roster import Student
from derive.problem.files import as_text, decode, read_bytes

_TEXT = (".txt", ".text", "", ".md", ".tex")  # the likeliest to be the work first
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_WHOLE = re.compile(".+")
_WORD = re.compile(r"[^\W_]+")
_RUN = re.compile(r"\d+|[^\W\d_]+")  # of digits or of letters, as in novak048211


@dataclass
class Submissions:
    files: dict[str, list[Path]] = field(default_factory=dict)  # by student id, text files first
    unmatched: dict[Path, list[str]] = field(default_factory=dict)  # each with the ids that its name has


def find_submissions(folder: Path, students: Sequence[Student], skip: Sequence[Path] = ()) -> Submissions:
    """Ids are sought in each file's name and, failing that, in the names of the folders above it."""
    if not folder.is_dir():
        mend = "Name a folder of work files; unpack a .zip first."
        raise InputError("There is no such folder.", mend, Place(str(folder)))
    found, owners = Submissions(), _Owners(students)
    for path in sorted(_files(folder, {each.resolve() for each in skip}), key=_rank):
        name = PurePosixPath(name_within(folder, path))
        ids = owners.of([name.stem, name.name, *reversed(name.parts[:-1])])
        if len(ids) == 1:
            found.files.setdefault(ids[0], []).append(path)
        else:
            found.unmatched[path] = ids
    return found


def name_within(folder: Path, path: Path) -> str:
    return as_text(path.relative_to(folder).as_posix())


def _rank(path: Path) -> tuple[bool, int, Path]:
    suffix = path.suffix.lower()
    return not is_text(path), _TEXT.index(suffix) if suffix in _TEXT else 0, path


def is_text(path: Path) -> bool:
    return path.suffix.lower() in _TEXT or path.suffix[1:].isdigit()


def read_work_file(path: Path, encoding: str = "utf-8") -> str:
    place = Place(str(path))
    try:
        content = read_bytes(path, limits.WORK_BYTES)
    except BeyondLimits:
        raise BeyondLimits(
            f"The work is over the limit of {limits.WORK_BYTES:,} bytes.", "Shorten it.", place
        ) from None
    if content.startswith((b"%PDF", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")):
        raise InputError("This is not a plain text file.", "Save the work as .txt.", place)
    mend = "Save it as UTF-8, or name its encoding, as in `--encoding cp1250`."
    text = decode(content, str(path), encoding, mend)
    if "\0" in text:
        raise InputError(f"This is not {encoding.upper()} text.", mend, place)
    return text


def _files(folder: Path, skip: set[Path]) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith((".", "~$")) or path.name.lower() in _LITTER:
            continue
        if not path.is_dir() or path.is_symlink():
            yield path
        elif path.resolve() not in skip:
            yield from _files(path, skip)


def _pieces(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    """Only a whole name keeps its accents, since upload forms often drop them."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return tuple(
        pattern.findall(letters if pattern is _WHOLE else "".join(filterfalse(unicodedata.combining, letters)))
    )


class _Owners:
    """Finds ids in names: as the whole name, else as whole words, else run together with other text."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._indexes: dict[re.Pattern[str], dict[tuple[str, ...], list[str]]] = {}
        for pattern in (_WHOLE, _WORD, _RUN):
            index = self._indexes[pattern] = {}
            for student in students:
                if pattern is not _RUN or len(student.id) > 2:  # hw1.txt is not student 1's
                    index.setdefault(_pieces(pattern, student.stem), []).append(student.id)

    def of(self, names: Sequence[str]) -> list[str]:
        found = (self._within(name, pattern) for pattern in self._indexes for name in names)
        return next(filter(None, found), [])

    def _within(self, name: str, pattern: re.Pattern[str]) -> list[str]:
        pieces, index = _pieces(pattern, name), self._indexes[pattern]
        ends = range(len(pieces) + 1)
        spans = [(a, b) for a in ends for b in ends if a < b and pieces[a:b] in index]
        # Jan-Novak-2 is not also Jan-Novak.
        longest = [(a, b) for a, b in spans if not any(c <= a and b <= d and (a, b) != (c, d) for c, d in spans)]
        return sorted({id for a, b in longest for id in index[pieces[a:b]]})
