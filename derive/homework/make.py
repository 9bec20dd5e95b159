"""`derive make`: a sheet and a solution for each student, and the key."""

import secrets
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from derive.errors import InputError, Place, suggestion
from derive.homework.edition import Edition, next_edition
from derive.homework.folder import Folder
from derive.homework.key import KEY, AnswerKey, read_key_file, writing_key
from derive.homework.press import SHEETS, SOLUTIONS, Order, Press, Printed, TexRun
from derive.homework.progress import with_progress
from derive.homework.roster import Student, file_identity, read_roster
from derive.homework.sets import HomeworkSet, read_set
from derive.homework.spreadsheet import Cell, as_csv
from derive.homework.workers import every_result, job_count
from derive.messages import known_language
from derive.problem.phrases import counted, listed
from derive.render.engines import check_engine, merge_double_sided
from derive.variants import draw, is_random

FORMATS = ("tex", "pdf", "html", "md", "moodle")
MOODLE = "moodle.xml"
_TEX_BATCH = 40  # documents in a run. It is fixed, since a PDF's bytes depend on its batch.


@dataclass(frozen=True, slots=True)
class Made:
    folder: Path
    seed: str
    students: tuple[Student, ...]
    kept: int  # students whose givens come from an earlier run
    notes: tuple[str, ...]  # what the lecturer should know

    def text(self) -> str:
        kept = f" ({self.kept} with the givens they had)" if self.kept else ""
        count = counted(len(self.students), "student")
        return f"Made the set for {count}{kept} in {self.folder}, with the seed {self.seed}."


def make(
    homework: str | Path,
    students: int | str | Path,
    output: str | Path,
    *,
    seed: str | None = None,
    formats: Iterable[str] = ("tex", "pdf"),
    language: str | None = None,
    engine: str = "typst",
    templates: str | Path | None = None,
    jobs: int | None = None,
    redraw: bool = False,
    encoding: str = "utf-8",
    progress: bool = False,
) -> Made:
    """Write a class set into `output`. `homework` is a set or one exercise; `students` a roster or a count."""
    wanted, folder = read_set(homework), Folder(Path(output))
    earlier = None if redraw else _earlier_key(folder)
    handed_to = [sheet.student for sheet in earlier.sheets] if earlier else []
    enrolled = read_roster(students, encoding, handed_to)
    absent = _absent(handed_to, enrolled)
    asked_seed = wanted.seed if seed is None else seed
    press = Press(
        wanted,
        _seed(asked_seed, earlier),
        known_language(language or wanted.language or (earlier.language if earlier else "en")),
        _formats(formats, folder),
        engine,
        Path(templates) if templates else None,
    )
    if "pdf" in press.formats:
        check_engine(engine, press.templates)
    for exercise in wanted.exercises:
        draw(exercise.document, "")  # a fault shows at once, and forked workers start warm
    edition = next_edition(earlier, wanted, str(output)) if earlier else Edition()
    everyone = (*enrolled, *absent)
    with folder:
        _Run(press, folder, everyone, edition, job_count(jobs), progress).write()
        folder.commit(first=KEY, remove=[name for name in folder.written if name.startswith((SHEETS, SOLUTIONS))])
    notes = [*_set_notes(wanted, edition, len(everyone)), *folder.notes()]
    if absent:
        notes.append(f"No longer on the roster, but keeping their sheets: {listed(each.id for each in absent)}.")
    if asked_seed not in (None, press.seed):
        notes.append(f"The folder keeps its seed, {press.seed}. Only --redraw draws with another.")
    return Made(folder.root, press.seed, everyone, len(edition.kept), tuple(notes))


def _earlier_key(folder: Folder) -> AnswerKey | None:
    if (folder.root / KEY).exists():
        return read_key_file(folder.root)
    if any(name.startswith(SHEETS) and folder.path(name).exists() for name in folder.written):
        mend = "Put it back; or, if nothing was handed out, pass --redraw."
        raise InputError(f"There are sheets here, but their {KEY} is gone.", mend, Place(str(folder.root)))
    return None


def _seed(asked: str | None, earlier: AnswerKey | None) -> str:
    if earlier:
        return earlier.seed
    return secrets.token_hex(4) if asked is None else asked


def _absent(handed_to: Sequence[Student], enrolled: Sequence[Student]) -> list[Student]:
    """Those who got a sheet and are not on this roster. They keep it."""
    ids = {file_identity(student): student.id for student in enrolled}
    for student in handed_to:
        if (id := ids.get(file_identity(student), student.id)) != student.id:
            cause = f"The id '{id}' would share its files with '{student.id}', who already has a sheet."
            raise InputError(cause, "Spell the id as before.", Place(key="--students"))
    return [student for student in handed_to if file_identity(student) not in ids]


def _formats(wanted: Iterable[str], folder: Folder) -> frozenset[str]:
    """With those that the folder already has, so that no page is left behind the key."""
    formats = {each.strip().lower() for each in (wanted.split(",") if isinstance(wanted, str) else wanted)}
    if unknown := sorted(formats.difference(FORMATS)):
        raise InputError(f"There is no format '{unknown[0]}'.", suggestion(unknown[0], FORMATS), Place(key="--format"))
    for name in folder.written:
        if name.startswith((SHEETS, SOLUTIONS, MOODLE)) and folder.path(name).exists():
            formats.add("moodle" if name == MOODLE else PurePosixPath(name).suffix[1:])
    return frozenset((formats | {"tex"} if "pdf" in formats else formats).intersection(FORMATS))


def _set_notes(homework: HomeworkSet, edition: Edition, count: int) -> Iterator[str]:
    if count > 1 and (fixed := [each.name for each in homework.exercises if not is_random(each.document)]):
        yield f"With no `random` there is only one variant, the same for all students: {listed(fixed)}."
    if edition.asked_anew:
        yield (
            f"The questions have changed in: {listed(sorted(edition.asked_anew))}. "
            "Marking follows the new ones, so hand the sheets out again."
        )
    if edition.held_back:
        yield (
            f"The givens have changed in: {listed(sorted(edition.held_back))}. Students who have a sheet keep "
            "the old ones, and get new wording only where its numbers are the same. --redraw changes givens."
        )


@dataclass(frozen=True)
class _Run:
    press: Press
    folder: Folder
    students: Sequence[Student]
    edition: Edition
    jobs: int
    progress: bool

    def write(self) -> None:
        press, folder = self.press, self.folder
        rows: list[dict[str, Cell]] = []
        with (
            closing(self._printed()) as results,
            writing_key(folder.draft(KEY), press.homework.heading, press.seed, press.language) as add_entry,
        ):
            for printed in with_progress(results, len(self.students), "students", self.progress):
                for name, data in printed.files.items():
                    folder.add(name, data)
                add_entry(printed.entry)
                self._set_aside(printed.questions)
                rows.append(printed.row)
        folder.add(KEY)
        columns = list(dict.fromkeys(column for row in rows for column in row))
        folder.add("key.csv", as_csv([columns, *(map(row.get, columns) for row in rows)]))
        if "moodle" in press.formats:
            self._write_moodle()
        if "pdf" in press.formats:
            if press.engine != "typst":
                self._compile_tex()
            sheets = (folder.draft(f"{SHEETS}/{student.stem}.pdf").read_bytes() for student in self.students)
            folder.add("sheets.pdf", merge_double_sided(sheets))

    def _printed(self) -> Generator[Printed, None, None]:
        """A student gets the first variants of their seed that nobody before them has, whatever `jobs` is.

        A worker knows only of those taken when it began. In the rare case that this mattered, it is done again.
        """
        taken = self.edition.taken

        def order(student: Student) -> Order:
            return Order(student, self.edition.kept.get(student.id, ()), frozenset(taken), student is self.students[0])

        jobs = min(self.jobs, len(self.students))
        with closing(every_result(self.press, map(order, self.students), jobs)) as results:
            for student, printed in zip(self.students, results, strict=True):
                fair = printed if taken.isdisjoint(printed.fingerprints) else self.press(order(student))
                taken |= fair.fingerprints
                yield fair

    def _compile_tex(self) -> None:
        names = [[f"{part}/{student.stem}" for student in self.students] for part in (SOLUTIONS, SHEETS)]
        batches = [each[start : start + _TEX_BATCH] for each in names for start in range(0, len(each), _TEX_BATCH)]
        sources = ([self.folder.draft(f"{name}.tex") for name in batch] for batch in batches)
        with closing(every_result(TexRun(self.press.engine, self.press.templates), sources, self.jobs)) as results:
            for pdfs, batch in zip(with_progress(results, len(batches), "runs", self.progress), batches, strict=True):
                for name, pdf in zip(batch, pdfs, strict=True):
                    self.folder.add(f"{name}.pdf", pdf)

    def _set_aside(self, questions: Sequence[str]) -> None:
        """Moodle wants the questions by exercise, and they come by student."""
        for index, question in enumerate(questions):
            with self.folder.draft(f"questions-{index}").open("ab") as file:
                file.write(question.encode())

    def _write_moodle(self) -> None:
        from derive.homework.moodle import write_quiz

        homework = self.press.homework
        questions = [self.folder.draft(f"questions-{index}") for index in range(len(homework.exercises))]
        write_quiz(self.folder.draft(MOODLE), homework, questions, self.press.language)
        self.folder.add(MOODLE)
