"""docs/gallery.md tells the truth about the bank."""

import re
from pathlib import Path

from derive.homework.sets import read_set
from derive.problem import bank
from derive.problem.document import read_document

DOCS = Path(__file__).parents[2] / "docs"
GALLERY = (DOCS / "gallery.md").read_text(encoding="utf-8")
ROWS = {name: rest.split(" | ") for name, rest in re.findall(r"^\| `([\w-]+)` \| (.*) \|$", GALLERY, re.MULTILINE)}


def test_it_lists_the_whole_bank_and_nothing_else():
    assert ROWS.keys() == bank.exercises().keys() | bank.sets().keys()


def test_each_exercise_has_its_level_and_what_it_asks():
    for name, path in bank.exercises().items():
        _, level, asks = ROWS[name]
        data = read_document(path).data
        written = [part.get("ask", []) for part in data.get("parts", [data])]
        asked = [key.partition("(")[0] for each in written for key in ([each] if isinstance(each, str) else each)]
        assert asks.split(", ") == list(dict.fromkeys(asked)), name
        opening = f"# {level.capitalize()}: " if "random" in data else f"# A {level} example"
        assert path.read_text(encoding="utf-8").startswith(opening), name


def test_each_set_has_its_exercises():
    for name in bank.sets():
        assert ROWS[name][-1].split(", ") == [exercise.name for exercise in read_set(name).exercises]


def test_its_pictures_exist():
    pictures = re.findall(r"\]\((images/.*?)\)", GALLERY)
    assert pictures
    assert all((DOCS / picture).is_file() for picture in pictures)
