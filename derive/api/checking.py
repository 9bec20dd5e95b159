"""Check a hand derivation line by line."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from derive.api.pages import Pages
from derive.api.solving import ProblemSource, solution_of
from derive.errors import InputError, Place
from derive.messages import known_language, say

if TYPE_CHECKING:
    from derive.marking import Report
    from derive.render.blocks import Document


def check(
    problem: ProblemSource,
    work: Path | str,
    *,
    student: str | None = None,
    syntax: bool = False,
    set: Mapping[str, object] | None = None,
    seed: str | int | None = None,
    language: str | None = None,
    encoding: str = "utf-8",
) -> "Checked":
    """Mark `work`, a file's Path or the text itself, against a problem or a `student`'s sheet in a made folder.

    With `syntax`, only show how each line is read.
    """
    from derive.homework.submissions import read_work_file
    from derive.marking import mark, read_work

    text = read_work_file(work, encoding) if isinstance(work, Path) else work
    if isinstance(problem, Mapping) or not Path(problem).is_dir():
        if student is not None:
            mend = "Name the folder that `derive make` wrote in place of the problem."
            raise InputError("Only a made set has students.", mend, Place(key="--student"))
        solutions = [solution_of(problem, set, seed)]
        title: object = solutions[0].problem.title or say("worked.untitled")
        report = read_work(solutions, text) if syntax else mark(solutions, text)
        return Checked(report, title, known_language(language or "en"))

    from derive.homework.key import read_key_file
    from derive.homework.sheets import title_of

    if set or seed is not None:
        raise InputError("A made set's givens are fixed.", "Leave out --set and --seed.", Place(str(problem)))
    key = read_key_file(Path(problem))
    solutions = key.sheet_of(student).solutions()
    report = read_work(solutions, text) if syntax else mark(solutions, text, carried=key.heading.carried)
    return Checked(report, title_of(key.heading, solutions), known_language(language or key.language))


class Checked(Pages):
    """The verdict on each line, and the marks."""

    def __init__(self, report: "Report", title: object, language: str) -> None:
        self._report, self._title, self._language = report, title, language
        self.accepted = report.accepted  # whether every line is
        self.first_error = report.first_error  # where the work first goes wrong, as a line number
        self.score, self.out_of = report.score, report.out_of

    def as_json(self) -> dict[str, Any]:
        """What `derive check --json` prints."""
        from derive.render.feedback import report_json

        return report_json(self._report, self._language)

    def document(self) -> "Document":
        from derive.render.blocks import Document
        from derive.render.feedback import feedback_blocks
        from derive.render.prose import phrase

        language = self._language
        blocks = tuple(feedback_blocks(self._report, language))
        return Document(phrase(self._title, language), language, blocks, phrase(say("grading.feedback"), language))
