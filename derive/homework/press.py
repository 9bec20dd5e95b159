"""Everything for one student: the variants, the pages, and the entries of the key. Workers run this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from derive.errors import InputError, Place
from derive.homework.key import as_line, key_entry, key_row
from derive.homework.roster import Student
from derive.homework.sets import HomeworkSet
from derive.homework.sheets import sheet_document, work_file
from derive.homework.spreadsheet import Cell
from derive.problem.document import Data
from derive.render.engines import compile_pdfs, compile_tex
from derive.render.writers import write
from derive.solution import Solution
from derive.variants import TooFewVariants, Variant, draw, is_random

SHEETS, SOLUTIONS = "sheets", "solutions"


@dataclass(frozen=True, slots=True)
class Kept:
    """A variant that was handed out, in its present wording."""

    data: Data
    drawn: dict[str, Data]


@dataclass(frozen=True, slots=True)
class Order:
    student: Student
    kept: tuple[Kept, ...]  # of the set's first exercises; the others are drawn
    taken: frozenset[int]  # fingerprints of the variants that other students have
    is_first: bool  # a fixed exercise gets its one Moodle question from the first student


@dataclass(frozen=True, slots=True)
class Printed:
    files: dict[str, bytes]
    entry: bytes  # of key.json
    row: dict[str, Cell]  # of key.csv
    questions: list[str]  # for Moodle, one an exercise
    fingerprints: frozenset[int]  # of the variants newly drawn


@dataclass(frozen=True)
class Press:
    homework: HomeworkSet
    seed: str
    language: str
    formats: frozenset[str]
    engine: str
    templates: Path | None
    _fixed: dict[int, Variant] = field(default_factory=dict)

    def __call__(self, order: Order) -> Printed:
        variants: list[Variant] = []
        fresh: set[int] = set()
        for index, exercise in enumerate(self.homework.exercises):
            if index < len(order.kept):
                variants.append(self._restored(index, order.kept[index]))
            elif is_random(exercise.document):
                variants.append(self._drawn(index, order.student, order.taken | fresh))
                fresh.add(variants[-1].fingerprint)
            else:
                variants.append(self._fixed_variant(index))
        solutions = [variant.solution for variant in variants]
        entry = key_entry(order.student, [each.name for each in self.homework.exercises], variants)
        return Printed(
            self._files(order.student, solutions),
            as_line(entry),
            key_row(entry),
            self._questions(order, solutions),
            frozenset(fresh),
        )

    def _drawn(self, index: int, student: Student, taken: frozenset[int]) -> Variant:
        exercise = self.homework.exercises[index]
        try:
            return draw(exercise.document, variant_seed(self.seed, student, index), taken, proven=True)
        except TooFewVariants as error:
            cause = f"The exercise has too few variants: all that were found are taken before student {student.id}."
            raise InputError(cause, error.mend, exercise.document.place("random")) from None

    def _fixed_variant(self, index: int) -> Variant:
        if index not in self._fixed:
            self._fixed[index] = draw(self.homework.exercises[index].document, "")
        return self._fixed[index]

    def _restored(self, index: int, kept: Kept) -> Variant:
        document = self.homework.exercises[index].document
        if kept.data == document.data:
            return self._fixed_variant(index)
        plain = draw(document.with_data(kept.data), "")
        return Variant(plain.document, kept.drawn, plain.solution)

    def _files(self, student: Student, solutions: Sequence[Solution]) -> dict[str, bytes]:
        heading = self.homework.heading
        files = {f"{SHEETS}/{student.stem}.txt": work_file(heading, student, solutions, self.language).encode()}
        for folder in (SHEETS, SOLUTIONS) if self.formats - {"moodle"} else ():
            document = sheet_document(heading, student, solutions, self.language, worked=folder == SOLUTIONS)
            for format in sorted(self.formats - {"pdf", "moodle"}):
                files[f"{folder}/{student.stem}.{format}"] = write(document, format, self.templates).encode()
            if "pdf" in self.formats and self.engine == "typst":
                try:
                    files[f"{folder}/{student.stem}.pdf"] = compile_pdfs([document], "typst", self.templates)[0]
                except InputError as error:
                    raise error.at(Place(key=f"student {student.id}")) from None
        return files

    def _questions(self, order: Order, solutions: Sequence[Solution]) -> list[str]:
        if "moodle" not in self.formats:
            return []
        from derive.homework.moodle import question_xml

        return [
            question_xml(f"{exercise.name} {order.student.id}", solution, self.language)
            if is_random(exercise.document) or order.is_first
            else ""
            for exercise, solution in zip(self.homework.exercises, solutions, strict=True)
        ]


@dataclass(frozen=True, slots=True)
class TexRun:
    """Compiles a batch of .tex files in one run of an engine."""

    engine: str
    templates: Path | None

    def __call__(self, sources: Sequence[Path]) -> list[bytes]:
        return compile_tex([path.read_text(encoding="utf-8") for path in sources], self.engine, self.templates)


def variant_seed(seed: str, student: Student, index: int) -> str:
    return f"{seed}\n{student.id}\n{index}"
