"""`derive list` and `derive new`: the exercise bank, as a place to start from."""

from pathlib import Path
from typing import NamedTuple

from derive.errors import InputError, Place
from derive.homework.files import write_atomically
from derive.messages import wording
from derive.problem import bank
from derive.problem.document import read_document
from derive.problem.fields import Field
from derive.problem.phrases import did_you_mean
from derive.problem.prose import read_prose


class Entry(NamedTuple):
    name: str
    title: str
    random: bool


def bank_exercises(language: str = "en") -> list[Entry]:
    return [_entry(name, path, language) for name, path in bank.exercises().items()]


def listing(language: str = "en") -> str:
    """The random exercises, the fixed ones and the sets, with their titles."""
    exercises = bank_exercises(language)
    groups = {
        "preview.random": [entry for entry in exercises if entry.random],
        "preview.fixed": [entry for entry in exercises if not entry.random],
        "preview.sets": [_entry(name, path, language) for name, path in bank.sets().items()],
    }
    width = max(len(entry.name) for entries in groups.values() for entry in entries)
    return "\n\n".join(
        "\n  ".join([wording(id, language), *(f"{entry.name:{width}}  {entry.title}" for entry in entries)])
        for id, entries in groups.items()
        if entries
    )


def _entry(name: str, path: Path, language: str) -> Entry:
    document = read_document(path)
    title = read_prose(Field(document.data, document).child("title"))
    return Entry(name, title.text(language), "random" in document.data)


def copy_from_bank(name: str, output: str | Path | None = None) -> Path:
    """Copy an exercise or a set with its comments, by default to NAME.yaml. No file is overwritten."""
    files = bank.sets() | bank.exercises()
    if name not in files:
        mend = did_you_mean(name, files) or "`derive list` shows the names; -o names the copy."
        raise InputError(f"The bank has no exercise '{name}'.", mend)
    target = Path(output or ".")
    target = target / files[name].name if target.is_dir() else target
    if target.exists() or target.is_symlink():
        raise InputError("This file already exists.", "Name the copy with -o FILE.", Place(str(target)))
    write_atomically(target, files[name].read_bytes())
    return target
