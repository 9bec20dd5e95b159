"""`derive grade`: a gradebook, feedback for each student, and a list of what needs a person."""

import filecmp
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from derive import limits
from derive.homework.folder import Folder
from derive.homework.key import Sheet, part_name, read_key_file
from derive.homework.marker import Marker, Marks, Query, Script
from derive.homework.overrides import COLUMNS, OVERRIDES, read_overrides
from derive.homework.progress import with_progress
from derive.homework.roster import Student
from derive.homework.spreadsheet import Cell, as_csv
from derive.homework.submissions import Submissions, find_submissions, is_text, name_within
from derive.homework.workers import Lost, in_order, job_count
from derive.messages import known_language
from derive.problem.build import build_problem
from derive.problem.phrases import listed
from derive.render.engines import check_engine

FEEDBACK = "feedback"
_COMMONEST = 5
_RIVAL = "Another work file of this student. The marks are for {}; keep the one that counts."


@dataclass(frozen=True, slots=True)
class Grade:
    """A row of the gradebook."""

    student: Student
    scores: Mapping[str, Fraction]  # by part, with overrides; a part that nobody has marked is absent
    out_of: Fraction
    status: str  # marked, pending or missing

    @property
    def total(self) -> Fraction:
        return sum(self.scores.values(), Fraction())


@dataclass(frozen=True, slots=True)
class Graded:
    folder: Path
    grades: tuple[Grade, ...]
    mistakes: Counter[str]  # how many students made each
    to_review: int
    notes: tuple[str, ...]

    def text(self) -> str:
        statuses = Counter(grade.status for grade in self.grades)
        counts = ", ".join(f"{statuses[status]} {status}" for status in ("marked", "pending", "missing"))
        lines = [f"{self.folder / 'gradebook.csv'}: {counts}."]
        if self.to_review:
            lines.append(f"{self.folder / 'review.csv'}: {self.to_review} to look at. Enter marks in {OVERRIDES}.")
        if self.mistakes:
            lines.append("Commonest mistakes, by the number of students:")
            lines += [f"{count:5}  {id}" for id, count in self.mistakes.most_common(_COMMONEST)]
        return "\n".join(lines)


def grade(
    made: str | Path,
    submissions: str | Path,
    output: str | Path,
    *,
    language: str | None = None,
    engine: str = "typst",
    templates: str | Path | None = None,
    jobs: int | None = None,
    encoding: str = "utf-8",
    progress: bool = False,
) -> Graded:
    """Mark the work files in `submissions` against the set in `made`, and write the marks into `output`."""
    key, folder = read_key_file(Path(made)), Folder(Path(output))
    language = known_language(language or key.language)
    marker = Marker(key.heading, language, encoding, engine, Path(templates) if templates else None)
    check_engine(engine, marker.templates)
    found = find_submissions(Path(submissions), [sheet.student for sheet in key.sheets], [Path(made), folder.root])
    points = {sheet.student.id: _points(sheet) for sheet in key.sheets}
    overrides = read_overrides(folder.root / OVERRIDES, {id: list(parts) for id, parts in points.items()}, encoding)
    scripts = [
        Script(sheet, next(iter(found.files.get(sheet.student.id, ())), None), overrides.get(sheet.student.id, {}))
        for sheet in key.sheets
    ]
    book = _Book(points, found, Path(submissions))
    with folder, closing(_marked(marker, scripts, job_count(jobs))) as results:
        for marks, script in zip(with_progress(results, len(scripts), "students", progress), scripts, strict=True):
            book.enter(script, marks)
            if marks.feedback:
                folder.add(f"{FEEDBACK}/{script.sheet.student.stem}.pdf", marks.feedback)
        review = book.review()
        folder.add("gradebook.csv", as_csv(book.rows()))
        folder.add("review.csv", as_csv([("id", "name", "part", "file", "line", "text", "reason"), *review]))
        folder.add("mistakes.csv", as_csv([("mistake", "students"), *book.mistakes.most_common()]))
        folder.commit(remove=[name for name in folder.written if name.startswith(f"{FEEDBACK}/")])
    with suppress(FileExistsError), (folder.root / OVERRIDES).open("xb") as blank:
        blank.write(as_csv([COLUMNS]))
    return Graded(folder.root, tuple(book.grades), book.mistakes, len(review), (*book.notes(), *folder.notes()))


def _points(sheet: Sheet) -> dict[str, Fraction]:
    return {
        part_name(number, part.label): Fraction(part.points)
        for number, exercise in enumerate(sheet.exercises, start=1)
        for part in build_problem(exercise.document()).parts
    }


def _marked(marker: Marker, scripts: Sequence[Script], jobs: int) -> Generator[Marks, None, None]:
    """Always in workers, also with one job: only a process can be stopped."""
    handed_in = (script for script in scripts if script.file or script.overrides)
    with closing(in_order(marker, handed_in, jobs, limits.MARKING_SECONDS)) as results:
        for script in scripts:
            result = next(results) if script.file or script.overrides else Marks()
            if isinstance(result, Lost):
                cause = f"took more than {limits.MARKING_SECONDS} s" if result.timed_out else "was killed"
                result = marker(replace(script, trouble=f"Marking {cause}. Run grade again, or mark it by hand."))
            yield result


class _Book:
    def __init__(self, points: Mapping[str, Mapping[str, Fraction]], found: Submissions, root: Path) -> None:
        self.points, self.found, self.root = points, found, root
        self.grades: list[Grade] = []
        self.mistakes: Counter[str] = Counter()
        self._review: list[list[Cell]] = []

    def enter(self, script: Script, marks: Marks) -> None:
        student = script.sheet.student
        points = self.points[student.id]
        by_hand = {part: each.points for part, each in script.overrides.items() if each.points is not None}
        scores = marks.scores | by_hand
        rivals, attachments = _other_files(self.found.files.get(student.id, []))
        is_settled = by_hand.keys() == points.keys()
        is_open = bool(marks.open_parts or rivals) or scores.keys() != points.keys()
        if not script.file and not by_hand:
            status = "missing"
        elif is_open and not is_settled:
            status = "pending"
        else:
            status = "marked"
        self.grades.append(Grade(student, scores, sum(points.values(), Fraction()), status))
        self.mistakes.update(sorted(marks.mistakes))
        queries = [(script.file, query) for query in marks.queries if not (is_settled and marks.feedback)]
        if status == "pending":
            queries += [(path, Query("", _RIVAL.format(self._name(script.file)))) for path in rivals]
            queries += [(path, Query("", "An attachment, which was not read.")) for path in attachments]
            queries += [
                (None, Query(part, "No work, and no override."))
                for part in points
                if not script.file and part not in scores
            ]
        self._review += [
            [student.id, student.name, query.part, self._name(path), query.line, query.text[:500], query.reason]
            for path, query in queries
        ]

    def _name(self, path: Path | None) -> str:
        return name_within(self.root, path) if path else ""

    def rows(self) -> Iterator[list[Cell]]:
        parts = list(dict.fromkeys(part for each in self.points.values() for part in each))
        yield ["id", "name", *parts, "total", "out_of", "status"]
        for each in self.grades:
            scores = map(each.scores.get, parts)
            yield [each.student.id, each.student.name, *scores, each.total, each.out_of, each.status]

    def review(self) -> list[list[Cell]]:
        review = list(self._review)
        for path, ids in self.found.unmatched.items():
            reason = f"Its name has several ids: {listed(ids)}." if ids else "No student's id is in its name."
            review.append(["", "", "", self._name(path), None, "", f"Unmatched file. {reason} Rename it."])
        return review

    def notes(self) -> Iterator[str]:
        if self.found.unmatched:
            yield f"Unmatched files: {listed(map(self._name, self.found.unmatched))}."
        above = [
            f"{each.student.id} {part}"
            for each in self.grades
            for part, score in each.scores.items()
            if score > self.points[each.student.id][part]
        ]
        if above:
            yield f"Overrides above the part's points, counted as a bonus: {listed(above)}."


def _other_files(files: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """Beside the one that is marked: text files that differ from it, and files of other kinds."""
    rivals = [path for path in files[1:] if is_text(path) and not _is_copy(path, files[0])]
    return rivals, [path for path in files[1:] if not is_text(path)]


def _is_copy(path: Path, original: Path) -> bool:
    with suppress(OSError):
        return filecmp.cmp(path, original, shallow=False)
    return False
