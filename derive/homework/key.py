"""key.json and key.csv: each student's variants and their answers."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from derive.errors import InputError, Place
from derive.homework.roster import Student
from derive.homework.sets import Heading, read_heading
from derive.homework.spreadsheet import Cell
from derive.messages import LANGUAGES, Prose
from derive.problem.build import build_problem
from derive.problem.document import Data, Document
from derive.problem.fields import Field
from derive.problem.phrases import did_you_mean
from derive.solution import Solution, solve
from derive.variants import Variant
from derive.version import __version__

KEY = "key.json"
FORMAT = 1


@dataclass(frozen=True, slots=True)
class Handed:
    """An exercise as one student got it."""

    name: str
    problem: Data
    drawn: dict[str, Data]

    def document(self) -> Document:
        return Document.of(self.problem, f"{KEY}, {self.name}")


@dataclass(frozen=True, slots=True)
class Sheet:
    student: Student
    exercises: tuple[Handed, ...]

    def solutions(self) -> list[Solution]:
        return [solve(build_problem(each.document())) for each in self.exercises]


@dataclass(frozen=True, slots=True)
class AnswerKey:
    heading: Heading
    seed: str
    language: str
    sheets: tuple[Sheet, ...]

    def sheet_of(self, id: str | None) -> Sheet:
        by_id = {sheet.student.id: sheet for sheet in self.sheets}
        if id is None:
            raise InputError("A made set has a sheet for each student.", "Say whose this is with --student ID.")
        if id not in by_id:
            mend = did_you_mean(id, by_id) or "key.csv lists the ids."
            raise InputError(f"The set has no student '{id}'.", mend, Place(key="--student"))
        return by_id[id]


def read_key_file(folder: Path) -> AnswerKey:
    path = folder / KEY
    if not path.is_file():
        raise InputError(f"There is no {KEY} here.", "Name a folder that `derive make` wrote.", Place(str(folder)))
    try:
        with path.open(encoding="utf-8-sig") as file:
            data = json.load(file, object_hook=_without_answers)
        if data["format"] != FORMAT:
            raise InputError("Another version of derive wrote this key.", "Use that version.", Place(str(path)))
        if data["language"] not in LANGUAGES:
            raise ValueError("unknown language")
        heading = {name: data[name] for name in ("title", "course", "due", "carried") if data.get(name) is not None}
        document = Document.of(heading, str(path))
        return AnswerKey(
            read_heading(Field(document.data, document).keyed(heading)),
            str(data["seed"]),
            data["language"],
            tuple(map(_sheet, data["students"])),
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        mend = "Restore it from a copy: it is the only record of the students' givens."
        raise InputError("The key is damaged.", mend, Place(str(path))) from None


def _without_answers(entry: dict[str, Any]) -> dict[str, Any]:
    """They are derived again, and they are most of a large key."""
    if entry.keys() >= {"name", "problem", "parts", "drawn"}:
        del entry["parts"]
    return entry


def _sheet(entry: Data) -> Sheet:
    handed = (Handed(each["name"], dict(each["problem"]), dict(each["drawn"])) for each in entry["exercises"])
    return Sheet(Student(str(entry["id"]), str(entry["name"])), tuple(handed))


def key_entry(student: Student, names: Sequence[str], variants: Sequence[Variant]) -> dict[str, Any]:
    exercises = [
        {"name": name, "problem": variant.data, "drawn": variant.drawn} | variant.solution.as_json()
        for name, variant in zip(names, variants, strict=True)
    ]
    return {"id": student.id, "name": student.name, "file": student.stem, "exercises": exercises}


def key_row(entry: dict[str, Any]) -> dict[str, Cell]:
    """The asked values of a key entry, by their column in key.csv."""
    row: dict[str, Cell] = {"id": entry["id"], "name": entry["name"]}
    for number, exercise in enumerate(entry["exercises"], start=1):
        for part in exercise["parts"]:
            for name in part["asked"]:
                if (cell := _cell(part["values"].get(name, {}))) is not None:
                    row[f"{part_name(number, part['label'])} {name}"] = cell
    return row


def _cell(found: dict[str, Any]) -> Cell:
    """The value, or while symbols remain its formula. A figure has neither."""
    value = found.get("value")
    if value is None:
        return found.get("exact") or None
    return _as_text(value) if isinstance(value, list) else value


def _as_text(value: Data) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_text, value))}]"
    return value if isinstance(value, str) else f"{value:.12g}"


def part_name(exercise: int, label: str) -> str:
    return f"{exercise}({label})"


def as_line(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


@contextmanager
def writing_key(path: Path, heading: Heading, seed: str, language: str) -> Iterator[Callable[[bytes], None]]:
    """The key is written as it comes, one student a line, so that a large class needs no more memory."""
    head = {"format": FORMAT, "version": __version__, "seed": seed, "language": language}
    head |= {"title": _prose(heading.title), "course": _prose(heading.course), "due": _prose(heading.due)}
    with path.open("wb") as file:
        file.write(as_line(head | {"carried": str(heading.carried), "students": []}).removesuffix(b"]}"))
        start = file.tell()

        def add(line: bytes) -> None:
            file.write((b"\n" if file.tell() == start else b",\n") + line)

        yield add
        file.write(b"\n]}\n")


def _prose(prose: Prose | None) -> Data:
    if prose is None:
        return None
    texts = dict(prose.by_language)
    return texts["en"] if list(texts) == ["en"] else texts
