"""A set: the exercises of one sheet, with its heading."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from pathlib import Path

from derive import limits
from derive.errors import InputError
from derive.messages import LANGUAGES, Prose
from derive.problem.bank import locate
from derive.problem.build import read_points
from derive.problem.data import self_contained
from derive.problem.document import Data, Document, read_document
from derive.problem.expressions import Scope
from derive.problem.fields import Field, Fields
from derive.problem.files import as_text, on_disk
from derive.problem.prose import read_prose
from derive.variants import draw

SET_KEYS = ("title", "course", "due", "language", "seed", "carried", "exercises")


@dataclass(frozen=True, slots=True)
class Exercise:
    name: str
    document: Document


@dataclass(frozen=True, slots=True)
class Heading:
    """What all sheets of a set share."""

    title: Prose | None  # None: a single exercise, under its own title
    course: Prose | None = None
    due: Prose | None = None
    carried: Fraction = Fraction(1)


@dataclass(frozen=True, slots=True)
class HomeworkSet:
    heading: Heading
    exercises: tuple[Exercise, ...]
    language: str | None = None
    seed: str | None = None


def read_set(source: str | Path) -> HomeworkSet:
    """A set file or a single exercise, by path or by its name in the bank."""
    path = locate(source)
    document = read_document(path)
    if not isinstance(document.data, dict) or "exercises" not in document.data:
        return HomeworkSet(Heading(None), (_exercise(path, document),))
    fields = Field(document.data, document).keyed(SET_KEYS, required=("title", "exercises"))
    entries = fields["exercises"].entries()
    fields["exercises"].within(limits.EXERCISES, "exercises", len(entries))
    if not entries or fields["exercises"].value == "":
        raise fields["exercises"].error("The set has no exercises.", "List some; `derive list` shows the bank.")
    return HomeworkSet(
        read_heading(fields),
        tuple(map(_listed_exercise, entries)),
        fields["language"].choice(LANGUAGES, "language") if "language" in fields else None,
        fields["seed"].text() if "seed" in fields else None,
    )


def read_heading(fields: Fields) -> Heading:
    title, course, due = (read_prose(fields[key]) if key in fields else None for key in ("title", "course", "due"))
    if "carried" not in fields:
        return Heading(title, course, due)
    carried = Scope().probability(fields["carried"], "The share for a carried answer")
    if not carried.is_Rational:
        raise fields["carried"].error("A plain number is needed here.", "Write one such as 0.5.")
    return Heading(title, course, due, Fraction(carried))


def _listed_exercise(field: Field) -> Exercise:
    fields = field.keyed(("use", "points"), required=("use",)) if field.is_map else {"use": field}
    try:
        path = locate(on_disk(fields["use"].text()), field.document.folder)
    except InputError as error:
        raise fields["use"].error(f"{fields['use'].value}: {error.cause}", error.mend) from None
    exercise = _exercise(path, read_document(path))
    return _worth(exercise, Fraction(read_points(fields["points"]))) if "points" in fields else exercise


def _exercise(path: Path, document: Document) -> Exercise:
    """Its tables are written out, since marking has only the key to go by."""
    return Exercise(as_text(path.stem), document.with_data(self_contained(document)))


def _worth(exercise: Exercise, total: Fraction) -> Exercise:
    own = [Fraction(part.points) for part in draw(exercise.document, "").problem.parts]
    points = [str(each) for each in scaled(own, total)]
    data: Data = dict(exercise.document.data)
    if isinstance(data.get("parts"), list):
        data["parts"] = [part | {"points": each} for part, each in zip(data["parts"], points, strict=True)]
    else:
        data["points"] = points[0]
    return Exercise(exercise.name, exercise.document.with_data(data))


def scaled(points: Sequence[Fraction], total: Fraction) -> list[Fraction]:
    """The parts' points, brought to a total. They go in tenths where exact shares would not end."""
    weights = points if any(points) else [Fraction(1)] * len(points)
    exact = [each * total / sum(weights) for each in weights]
    sums = [Fraction(0), *(round(each, 1) for each in accumulate(exact[:-1])), total]
    tenths = [after - before for before, after in pairwise(sums)]
    loses_part = any(
        rounded <= 0 < share or rounded != share == 0 for rounded, share in zip(tenths, exact, strict=True)
    )
    return exact if loses_part or all((100 * each).denominator == 1 for each in exact) else tenths
