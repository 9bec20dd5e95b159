"""A marked work file as a student reads it, and as JSON."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import Any, Literal

from derive.marking import Answer, Line, PartMarks, PassedOver, Report
from derive.messages import Message, say, with_decimal_mark
from derive.render.blocks import Block, Callout, Code, Heading, Paragraph, Question, Strong, Table, Text
from derive.render.prose import phrase, sentences
from derive.render.writers.inline import text_as

_SHOWN = 300  # characters of one line
_TYPESET = 400  # a longer reading is left out


def report_json(report: Report, language: str = "en") -> dict[str, Any]:
    def said(*remarks: object) -> str:
        return text_as(sentences(remarks, language), "text")

    return {
        "lines": [
            {
                "line": line.number,
                "exercise": line.exercise,
                "part": line.part,
                "name": line.name,
                "read_as": line.read_as,
                "verdict": line.verdict.value,
                "mistakes": list(line.mistakes),
                "message": said(*line.remarks),
            }
            for line in report.lines
        ],
        "passed_over": [
            {"line": each.number, "as": "comment" if each.is_comment else "prose", "text": each.text}
            for each in report.passed_over
        ],
        "parts": [
            {
                "exercise": part.exercise,
                "label": part.label,
                "score": _number(part.score),
                "out_of": _number(part.out_of),
                "for_person": [said(reason) for reason in part.for_person],
            }
            for part in report.parts
        ],
        "first_error": report.first_error,
        "score": _number(report.score),
        "out_of": _number(report.out_of),
    }


def _number(marks: Fraction) -> int | float:
    return int(marks) if marks.denominator == 1 else float(marks)


def feedback_blocks(report: Report, language: str = "en") -> list[Block]:
    """The total, and then for each part its lines and its marks."""
    blocks: list[Block] = [Callout(_summary(report, language))] if report.parts else []
    parts = {(part.exercise, part.label): part for part in report.parts}
    written: dict[tuple[int, str], list[Line | PassedOver]] = {place: [] for place in parts}
    everything: list[Line | PassedOver] = [*report.lines, *report.passed_over]
    for each in sorted(everything, key=lambda each: each.number):
        written.setdefault((each.exercise, each.part), []).append(each)
    is_set = any(exercise > 1 for exercise, _ in written)
    for exercise, places in groupby(written, key=lambda place: place[0]):
        if is_set:
            blocks.append(Heading(1, phrase(say("feedback.exercise", number=exercise), language)))
        for place in places:
            blocks += _part(place[1], parts.get(place), written[place], language)
    return blocks


def _summary(report: Report, language: str) -> Text:
    is_open = any(part.for_person for part in report.parts)
    marks = {"score": _marks(report.score, language), "out_of": _marks(report.out_of, language)}
    total = say("feedback.total_so_far" if is_open else "feedback.total", **marks)
    if report.first_error:
        return sentences([total, say("feedback.first_error", line=report.first_error)], language)
    return sentences([total, *[say("feedback.no_error")] * (bool(report.lines) and report.accepted)], language)


def _marks(marks: Fraction, language: str) -> str:
    text = f"{Decimal(f'{float(marks):.2f}').normalize():f}"
    return with_decimal_mark(text, language)


def _part(label: str, part: PartMarks | None, written: list[Line | PassedOver], language: str) -> Iterator[Block]:
    aside: Text = ()
    if part:
        marks = {"score": _marks(part.score, language), "out_of": _marks(part.out_of, language)}
        aside = phrase(say("feedback.marks_so_far" if part.for_person else "feedback.marks", **marks), language)
    yield Question(label, (), aside)
    for each in written:
        if isinstance(each, PassedOver):
            if not each.is_comment:
                yield Paragraph((*phrase(say("feedback.prose", line=each.number), language), " ", _as_written(each)))
        elif not (each.unfilled and part):
            yield _line(each, language)
    if comments := tuple(each.number for each in written if isinstance(each, PassedOver) and each.is_comment):
        yield Paragraph(phrase(say("feedback.comments", lines=comments), language))
    if part:
        yield from _lost_marks(part, language)


def _as_written(line: Line | PassedOver) -> Code:
    # Control characters have no glyph, and would stop the page from being typeset.
    text = "".join(each if each.isprintable() else " " for each in line.text[:_SHOWN])
    return Code(text + "..." * (len(line.text) > _SHOWN))


def _line(line: Line, language: str) -> Block:
    tone: Literal["accepted", "rejected", "open"] = (
        "accepted" if line.verdict.accepted else "rejected" if line.verdict.rejected else "open"
    )
    label = Strong(text_as(phrase(say(f"feedback.{line.verdict}"), language), "text"))
    is_short = len(line.read_as or "") <= _TYPESET
    reading = [say("feedback.read_as", formula=line.reading)] if line.reading and is_short else []
    remarks = [each for each in line.remarks if each.id != "marking.correct"]
    spans = [say("feedback.line", line=line.number, work=_as_written(line)), label, *reading, *remarks]
    return Callout(sentences(spans, language), tone)


def _lost_marks(part: PartMarks, language: str) -> Iterator[Block]:
    """Why each asked value that is short of its marks is."""
    if not part.answers:
        yield Paragraph(sentences(part.for_person, language))
    elif all(answer.remark.id == "marking.answer_missing" for answer in part.answers):
        yield Paragraph(phrase(part.answers[0].remark, language))
    elif short := [answer for answer in part.answers if answer.share < 1]:
        worth = part.out_of / len(part.answers)
        header = (say("feedback.asked"), say("feedback.outcome"), say("feedback.points"))
        rows = [(Code(answer.name), answer.remark, _earned(answer, worth, language)) for answer in short]
        first, *rest = (tuple(phrase(cell, language) for cell in row) for row in (header, *rows))
        yield Table(first, tuple(rest))


def _earned(answer: Answer, worth: Fraction, language: str) -> Message:
    score = "?" if answer.needs_person else _marks(answer.share * worth, language)
    return say("feedback.marks", score=score, out_of=_marks(worth, language))
