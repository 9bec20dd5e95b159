"""Find a problem or a set: a path, or a name in the bank."""

import os
from pathlib import Path

from derive.errors import InputError, Place
from derive.problem.phrases import did_you_mean
from derive.resources import EXERCISES


def exercises() -> dict[str, Path]:
    return _by_name(EXERCISES)


def sets() -> dict[str, Path]:
    return _by_name(EXERCISES / "sets")


def _by_name(folder: Path) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in folder.glob("*.yaml")))


def locate(name_or_path: str | Path, folder: Path = Path()) -> Path:
    """A file, relative to `folder`, comes before a bank entry of the same name."""
    name, path = str(name_or_path), folder / name_or_path
    if os.path.exists(path) and not path.is_dir():
        return path
    bank = sets() | exercises()
    if name in bank:
        return bank[name]
    if os.path.isdir(path):
        raise InputError("This is a folder, not a problem file.", "Name a .yaml file.", Place(name))
    beside = [str(Path(name).with_name(file.name)) for file in path.parent.glob("*.y*ml")]
    mend = did_you_mean(name, [*beside, *bank]) or "Check the path; `derive list` shows the bank."
    raise InputError("There is no such file, and no exercise of this name in the bank.", mend, Place(name))
