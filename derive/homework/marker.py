"""Marks one student's file and writes the feedback. Workers run this."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from derive.errors import DeriveError, InputError
from derive.formula.tree import Numeral
from derive.homework.key import Sheet, part_name
from derive.homework.overrides import Override
from derive.homework.sets import Heading
from derive.homework.sheets import student_document, title_of
from derive.homework.spreadsheet import points_text
from derive.homework.submissions import read_work_file
from derive.marking import Report, mark
from derive.messages import Message, say
from derive.render.blocks import Block, Callout, Document, Paragraph
from derive.render.blocks import Heading as Section
from derive.render.engines import compile_pdfs
from derive.render.feedback import feedback_blocks
from derive.render.prose import phrase, sentences
from derive.render.writers.inline import text_as
from derive.solution import Solution

_RARE = re.compile("[^\\0-\u017fΑ-Ωα-ωЁА-яё]")  # what the built-in fonts may lack


@dataclass(frozen=True, slots=True)
class Script:
    """What one student handed in."""

    sheet: Sheet
    file: Path | None
    overrides: Mapping[str, Override]
    trouble: str = ""  # why the file is not to be marked


class Query(NamedTuple):
    """Something for a person to look at."""

    part: str  # empty for the whole file
    reason: str
    line: int | None = None
    text: str = ""


@dataclass(slots=True)
class Marks:
    scores: dict[str, Fraction] = field(default_factory=dict)  # by part; empty if the work was not marked
    open_parts: set[str] = field(default_factory=set)
    queries: list[Query] = field(default_factory=list)
    mistakes: set[str] = field(default_factory=set)
    feedback: bytes | None = None


@dataclass(frozen=True, slots=True)
class Marker:
    heading: Heading
    language: str
    encoding: str
    engine: str
    templates: Path | None

    def __call__(self, script: Script) -> Marks:
        """Whatever goes wrong becomes a query: a failure of the checker is never the student's error."""
        marks, report = Marks(), None
        solutions: Sequence[Solution] = ()
        try:
            if script.trouble:
                marks.queries.append(Query("", script.trouble))
            elif script.file:
                work = read_work_file(script.file, self.encoding)
                solutions = script.sheet.solutions()
                report = _overridden(mark(solutions, work, carried=self.heading.carried), script.overrides)
                marks = self._marks(report, script.overrides)
        except Exception as error:
            report = None
            marks.queries.append(Query("", _reason(error)))
        try:
            marks.feedback = self._pdf(script, solutions, report)
        except Exception as error:
            marks.queries.append(Query("", f"The feedback could not be printed. {_reason(error)}"))
        return marks

    def _marks(self, report: Report, overrides: Mapping[str, Override]) -> Marks:
        # Most mistakes can turn a decision, so a wrong one is no evidence of any. A line's later ids are mostly chance.
        marks = Marks(mistakes={id for line in report.lines if line.name != "decision" for id in line.mistakes[:1]})
        for part in report.parts:
            name = part_name(part.exercise, part.label)
            marks.scores[name] = part.score
            if part.for_person:
                marks.open_parts.add(name)
                marks.queries.append(Query(name, self._plain(part.for_person)))
        for line in report.lines:
            name = part_name(line.exercise, line.part) if line.part else ""
            if line.needs_person and not _is_settled(name, overrides):
                marks.queries.append(
                    Query(name, f"{line.verdict}: {self._plain(line.remarks)}", line.number, line.text)
                )
        return marks

    def _plain(self, messages: Sequence[Message]) -> str:
        return text_as(sentences(messages, self.language), "text")

    def _pdf(self, script: Script, solutions: Sequence[Solution], report: Report | None) -> bytes:
        def compiled(report: Report | None) -> bytes:
            return compile_pdfs([self._feedback(script, solutions, report)], self.engine, self.templates)[0]

        try:
            return compiled(report)
        except InputError:
            if report is None:
                raise
        # The work has a character that no font can print.
        return compiled(_in_common_letters(report))

    def _feedback(self, script: Script, solutions: Sequence[Solution], report: Report | None) -> Document:
        blocks: list[Block] = list(self._from_lecturer(script.overrides))
        if report:
            total, *parts = feedback_blocks(report, self.language)
            blocks = [total, *blocks, *parts]
        elif not blocks:
            blocks.append(Callout(phrase(say("grading.not_marked"), self.language), "open"))
        details: dict[str, object] = {"sheet.name": script.sheet.student.name or None}
        title = title_of(self.heading, solutions)
        return student_document(
            self.heading, script.sheet.student, title, say("grading.feedback"), details, blocks, self.language
        )

    def _from_lecturer(self, overrides: Mapping[str, Override]) -> Iterator[Block]:
        if overrides:
            yield Section(2, phrase(say("grading.by_lecturer"), self.language))
        for part, (points, comment) in sorted(overrides.items()):
            given = say("grading.part", part=part)
            if points is not None:
                given = say("grading.part_points", part=part, points=Numeral(points_text(points)))
            yield Paragraph(sentences([given, comment], self.language))


def _is_settled(part: str, overrides: Mapping[str, Override]) -> bool:
    return part in overrides and overrides[part].points is not None


def _overridden(report: Report, overrides: Mapping[str, Override]) -> Report:
    parts = []
    for part in report.parts:
        points, _ = overrides.get(part_name(part.exercise, part.label), (None, ""))
        parts.append(part if points is None else replace(part, score=points, for_person=(), answers=()))
    return replace(report, parts=tuple(parts))


def _in_common_letters(report: Report) -> Report:
    def plain(text: str) -> str:
        return _RARE.sub("?", text)

    def remark(message: Message) -> Message:
        arguments = {name: plain(each) if isinstance(each, str) else each for name, each in message.arguments.items()}
        return Message(message.id, arguments)

    return replace(
        report,
        lines=tuple(
            replace(each, text=plain(each.text), remarks=tuple(map(remark, each.remarks))) for each in report.lines
        ),
        passed_over=tuple(replace(each, text=plain(each.text)) for each in report.passed_over),
    )


def _reason(error: Exception) -> str:
    if isinstance(error, InputError):
        return f"{error.cause} {error.mend}"
    return str(error) if isinstance(error, DeriveError) else f"The checker failed ({type(error).__name__}: {error})."
