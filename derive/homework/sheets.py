"""One student's sheet, its solution, and the work file to fill in."""

from collections.abc import Iterable, Iterator, Sequence

import sympy

from derive.formula.tree import Const
from derive.homework.roster import Student
from derive.homework.sets import Heading
from derive.messages import Message, say
from derive.problem.model import Part
from derive.problem.notation import Notation
from derive.problem.vocabulary import VOCABULARY, Kind
from derive.render.blocks import Block, Document, Paragraph
from derive.render.prose import phrase
from derive.render.statement.values import named
from derive.render.worked import exercise_blocks
from derive.render.writers.inline import text_as
from derive.solution import Solution


def sheet_document(
    heading: Heading, student: Student, solutions: Sequence[Solution], language: str, *, worked: bool
) -> Document:
    has_values = any(part.ask for solution in solutions for part in solution.problem.parts)
    blocks: list[Block] = [Paragraph(phrase(say("sheet.digits"), language))] if has_values and not worked else []
    for number, solution in _numbered(heading, solutions):
        blocks += exercise_blocks(solution, language, number=number, worked=worked, points=True)
    total = sympy.Add(*(part.points for solution in solutions for part in solution.problem.parts))
    details: dict[str, object] = {"sheet.due": heading.due, "sheet.points": Const(total)}
    subtitle = say("worked.solution") if worked else ""
    return student_document(heading, student, title_of(heading, solutions), subtitle, details, blocks, language)


def student_document(
    heading: Heading,
    student: Student,
    title: object,
    subtitle: object,
    details: dict[str, object],
    blocks: Sequence[Block],
    language: str,
) -> Document:
    """A document under the set's heading. Where the name is not known, there is room to write it."""
    labelled = {"sheet.name": student.name, "sheet.id": student.id} | details
    return Document(
        phrase(title, language),
        language,
        tuple(blocks),
        phrase(subtitle, language),
        phrase(heading.course or "", language),
        tuple(
            (phrase(say(label), language), phrase(value, language))
            for label, value in labelled.items()
            if value is not None
        ),
    )


def title_of(heading: Heading, solutions: Sequence[Solution]) -> object:
    return heading.title or (solutions[0].problem.title if solutions else None) or say("worked.untitled")


def _numbered(heading: Heading, solutions: Sequence[Solution]) -> Iterable[tuple[int | None, Solution]]:
    """A single exercise has no number."""
    return enumerate(solutions, start=1) if heading.title else [(None, solutions[0])]


def work_file(heading: Heading, student: Student, solutions: Sequence[Solution], language: str) -> str:
    def comment(content: object) -> str:
        return f"# {' '.join(text_as(phrase(content, language), 'text').split())}"

    def left_sides(part: Part) -> Iterator[str]:
        if not part.ask:
            yield comment(say("sheet.work_words"))
        for key in part.ask:
            kind = VOCABULARY[key.quantity].kind
            if kind is Kind.FIGURE:
                yield comment(say("sheet.work_figure"))
            else:
                yield f"{key}{joining_sign(kind)} "

    who = f"{student.name} ({student.id})" if student.name else student.id
    opening = title_of(heading, solutions), who, say("sheet.work_how"), say("sheet.work_forms")
    lines = [comment(each) for each in opening]
    for number, solution in _numbered(heading, solutions):
        explained: set[str] = set()
        for part in solution.problem.parts:
            notes = [note for note in map(comment, _names(part, language)) if note not in explained]
            explained.update(notes)
            lines += ["", f"{number or ''}({part.label})", *notes, *left_sides(part)]
    return "\n".join(lines) + "\n"


def joining_sign(kind: Kind) -> str:
    """What follows a left side. A boundary or a region has a relation of its own."""
    return ":" if kind in (Kind.BOUNDARY, Kind.REGION) else " ="


def _names(part: Part, language: str) -> Iterator[Message]:
    """The left sides use the problem file's names, which the sheet may not show."""
    if part.givens is None:
        return
    notation = Notation(part.givens)
    for name in dict.fromkeys((*part.givens.names, *part.givens.decisions)):
        if phrase(notation.label(name), language) != (name,):
            yield say("sheet.work_name", name=name, meaning=named(name, notation))
