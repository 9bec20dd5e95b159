"""A problem or set file as plain data that remembers where each key stood."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import Any, TypeAlias

import yaml

from derive import limits
from derive.errors import BeyondLimits, InputError, Place
from derive.problem.files import decode, read_bytes

Data: TypeAlias = Any  # nested dict, list and str
Trail: TypeAlias = tuple[str | int, ...]  # the keys and indices that lead to a value

_MERGE = "<<"
_QUOTE = "Put text that holds ': ', '#', commas or brackets in single quotes, and check the indentation."
_SYNTAX_MENDS = {
    "escape": "In double quotes a backslash starts an escape: put LaTeX in single quotes.",
    "hexdecimal": "In double quotes a backslash starts an escape: put LaTeX in single quotes.",
    "tab": "Indent with spaces, not tabs.",
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with %, @ or `.",
    "expected ',' or": "Close every bracket, and put text that holds brackets or ': ' in single quotes.",
}


@dataclass(frozen=True, slots=True)
class Document:
    data: Data
    file: str = ""
    folder: Path = Path()  # what the paths in it are relative to
    lines: Mapping[Trail, int] = field(default_factory=dict, repr=False, compare=False)
    _places: dict[Trail, Place] = field(default_factory=dict, repr=False, compare=False)

    @staticmethod
    def of(data: object, file: str = "", folder: Path = Path()) -> Document:
        """From Python's or JSON's values, NumPy arrays and SymPy objects."""
        from derive.problem.plain import plain_problem  # it needs SymPy, which reading a file does not

        return Document(plain_problem(data), file, folder)

    def with_data(self, data: Data) -> Document:
        """Other values in the same places."""
        return Document(data, self.file, self.folder, self.lines, self._places)

    def place(self, *trail: str | int) -> Place:
        """Where a value stands, or the nearest one around it that the file has."""
        if trail not in self._places:
            around = (trail[:length] for length in range(len(trail), 0, -1))
            line = next((self.lines[each] for each in around if each in self.lines), None)
            self._places[trail] = Place(self.file, line, _describe(trail))
        return self._places[trail]


def part_label(index: int) -> str:
    """a to z, then aa to zz."""
    return ascii_lowercase[index % 26] * (index // 26 + 1)


def _describe(trail: Trail) -> str:
    match trail:
        case ("parts", int(index), *rest):
            return ", ".join(filter(None, [f"part ({part_label(index)})", _describe(tuple(rest))]))
    return ".".join(key[:60] for key in trail if isinstance(key, str) and key.isprintable())


def read_document(path: Path | str) -> Document:
    path = Path(path)
    text = decode(read_bytes(path, limits.FILE_BYTES), str(path), "utf-8", "Save it as UTF-8.")
    return parse_document(text, str(path), path.resolve().parent)


def parse_document(text: str, file: str = "", folder: Path = Path()) -> Document:
    """Read YAML, or JSON, with every scalar as text."""
    if len(text) > limits.FILE_BYTES:
        mend = "Put long lists of samples in a `data` table."
        raise BeyondLimits(f"The text is longer than {limits.FILE_BYTES:,} characters.", mend, Place(file))
    reader = _Reader(text, file)
    try:
        data = reader.read()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        mend = "Delete it, and save the file as plain UTF-8 text."
        raise InputError("The file holds a control character.", mend, Place(file, line)) from None
    return Document(data, file, folder, reader.lines)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    problem = error.problem or ""
    # An unclosed bracket or quote is noticed far from where it opens.
    unclosed = "flow" in (error.context or "") or "end of stream" in problem or "expected ':'" in problem
    mark = (unclosed and error.context_mark) or error.problem_mark
    mend = next((mend for sign, mend in _SYNTAX_MENDS.items() if sign in problem), _QUOTE)
    if re.search("(^ *|:)\u00a0", text, re.MULTILINE):
        mend = "The file has no-break spaces, as pasted text often does: type ordinary spaces in their place."
    return InputError(f"This is not valid YAML: {problem}.", mend, Place(file, mark.line + 1 if mark else None))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _continuation(event: Any, previous: Data) -> str:
    """The rest of `boundary(a,b)`, if YAML has split it at its comma."""
    plain = isinstance(event, yaml.ScalarEvent) and not event.style
    short = isinstance(previous, str) and len(previous) < limits.FORMULA_LENGTH
    return f",{event.value}" if plain and short and previous.count("(") > previous.count(")") else ""


class _Reader:
    """Builds data from YAML's events, so that depth and aliases are bounded before they cost anything."""

    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.file = file
        self.lines: dict[Trail, int] = {}
        self.anchors: dict[str, tuple[Data, int, int]] = {}  # each with its size and height
        self.size = 0  # in characters, with aliases written out
        self.deepest = 0

    def read(self) -> Data:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        if next(starts, None) is None:
            raise InputError("The file is empty.", "`derive new` gives one to start from.", Place(self.file))
        data = self.value(next(self.events), ())
        if (second := next(starts, None)) and getattr(next(self.events), "value", None) != "":
            raise self.error(second, "A second document starts here.", "Keep one problem in a file.")
        return data

    def error(self, event: Any, cause: str, mend: str) -> InputError:
        return InputError(cause, mend, Place(self.file, _line(event)))

    def value(self, event: Any, trail: Trail) -> Data:
        self.lines.setdefault(trail, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, len(trail))
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            raise self.error(event, "YAML tags are not read.", "Remove the tag, or quote the text.")
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.count(event, len(getattr(event, "value", "")) + 1, len(trail))
        if isinstance(event, yaml.ScalarEvent):
            data: Data = event.value
        else:
            data = (self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence)(event, trail)
        if event.anchor:
            self.anchors[event.anchor] = data, self.size - size, self.deepest - len(trail)
        self.deepest = max(self.deepest, deepest)
        return data

    def alias(self, event: Any, depth: int) -> Data:
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} refers to nothing above it.", "Quote text that starts with *.")
        data, size, height = self.anchors[event.anchor]
        self.count(event, size, depth + height)
        return data

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.FILE_DEPTH:
            raise self.error(event, f"The nesting is past the limit of {limits.FILE_DEPTH} levels.", "Flatten it.")
        if self.size > 2 * limits.FILE_BYTES:
            raise self.error(event, "With its aliases written out, the file is too large.", "Use fewer aliases.")

    def sequence(self, start: Any, trail: Trail) -> list[Data]:
        entries: list[Data] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if start.flow_style and entries and (rest := _continuation(event, entries[-1])):
                entries[-1] += rest
            else:
                entries.append(self.value(event, (*trail, len(entries))))
        return entries

    def mapping(self, start: Any, trail: Trail) -> dict[str, Data]:
        entries: dict[str, Data] = {}
        key = ""
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "A key must be a plain name.", _QUOTE)
            if start.flow_style and (rest := _continuation(event, entries.get(key))):
                entries[key] += rest
                if self.value(next(self.events), (*trail, key)) != "":
                    raise self.error(event, f"A bracket in `{key}` is not closed.", "Close it, or quote the text.")
                continue
            key = event.value
            if key in entries:
                cause = f"The key '{key}' is repeated: it is also on line {self.lines[*trail, key]}."
                raise self.error(event, cause, "Remove or rename one of them.")
            self.lines[*trail, key] = _line(event)
            entries[key] = self.value(next(self.events), (*trail, key))
        if isinstance(entries.get(_MERGE), dict):
            return {**entries.pop(_MERGE), **entries}
        return entries
