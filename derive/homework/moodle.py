"""Moodle XML: a category for each exercise, and in it a cloze question for each variant."""

import base64
import math
import re
import shutil
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from xml.sax.saxutils import escape

from derive.homework.cloze import Answer, Fields
from derive.homework.sets import HomeworkSet
from derive.messages import say
from derive.problem.model import Part
from derive.render.blocks import Block, Paragraph
from derive.render.figures.scene import Scene
from derive.render.prose import phrase
from derive.render.statement import question, statement
from derive.render.worked import exercise_blocks
from derive.render.writers import html_fragment
from derive.solution import Solution

_FINEST_WEIGHT = 120  # parts of a point
_EMOTICON = re.compile(r"\((?=[hny]\))")  # Moodle would show the label of part (h) as a heart
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_quiz(path: Path, homework: HomeworkSet, questions: Sequence[Path], language: str) -> None:
    """`questions` are files, each with the questions of one exercise."""
    title = homework.heading.title
    with path.open("wb") as quiz:
        quiz.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
        for number, (exercise, file) in enumerate(zip(homework.exercises, questions, strict=True), start=1):
            names = [title.text(language), f"{number} {exercise.name}"] if title else [exercise.name]
            category = "/".join(["$course$/top", *(name.replace("/", "//") for name in names)])
            quiz.write(f'<question type="category"><category>{_text(category)}</category></question>\n'.encode())
            with file.open("rb") as source:
                shutil.copyfileobj(source, quiz)
        quiz.write(b"</quiz>\n")


def question_xml(name: str, solution: Solution, language: str) -> str:
    """A variant with nothing that Moodle can mark becomes an essay question."""
    parts = solution.problem.parts
    answers = [Fields(solution, solved, language).answers() for solved in solution.parts]
    weights = _weights(parts, answers)
    asking, explaining = _Page(language), _Page(language)
    asking.add(statement(solution.problem, language))
    for part, found in zip(parts, answers, strict=True):
        asking.add(question(part, solution.problem, language, False))
        asking.pieces += [_answer_html(answer, weights) for answer in found if answer]
        notes = [say("moodle.decimals", digits=part.digits)] if any(map(_has_numbers, found)) else []
        notes += [say("moodle.on_paper" if not any(found) else "moodle.rest_on_paper")] if None in found else []
        asking.add([Paragraph(phrase(note, language)) for note in notes])
    explaining.add(exercise_blocks(solution, language, number=None, worked=True, points=False))
    is_cloze = any(map(any, answers))
    grade = "" if is_cloze else f"<defaultgrade>{float(sum(part.points for part in parts)):g}</defaultgrade>\n"
    return (
        f'<question type="{"cloze" if is_cloze else "essay"}">\n<name>{_text(name)}</name>\n'
        f"{asking.xml('questiontext')}\n{explaining.xml('generalfeedback')}\n{grade}</question>\n"
    )


def _has_numbers(answer: Answer | None) -> bool:
    return answer is not None and answer.rows[0][0].startswith("NM")


def _weights(parts: Sequence[Part], answers: Sequence[Sequence[Answer | None]]) -> Iterator[int]:
    """Whole numbers in proportion to the fields' points: Moodle prints a field whose weight is not one."""
    shares = [
        Fraction(part.points) / len(found) / count
        for part, found in zip(parts, answers, strict=True)
        for count in (sum(map(len, answer.rows)) for answer in found if answer)
        for _ in range(count)
    ]
    scale = min(math.lcm(*(share.denominator for share in shares)), _FINEST_WEIGHT)
    weights = [max(1, round(share * scale)) for share in shares]
    common = math.gcd(*weights)
    return (weight // common for weight in weights)


def _answer_html(answer: Answer, weights: Iterator[int]) -> str:
    rows = [[f"{{{next(weights)}:{field}}}" for field in row] for row in answer.rows]
    if len(rows) == 1:
        return f"<div>{answer.label} {' '.join(rows[0])}</div>"
    table = "".join(f"<tr>{''.join(f'<td>{field}</td>' for field in row)}</tr>" for row in rows)
    return f"<div>{answer.label}</div><table>{table}</table>"


def _text(text: str) -> str:
    return f"<text>{escape(_NOT_XML.sub('', text))}</text>"


class _Page:
    """HTML with the pictures that it uses."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.pieces: list[str] = []
        self._files: list[str] = []

    def add(self, blocks: Sequence[Block]) -> None:
        if blocks:
            self.pieces.append(html_fragment(blocks, self.language, self._attach))

    def _attach(self, scene: Scene) -> str:
        from derive.render.figures import svg

        name, content = f"figure-{len(self._files) + 1}.svg", base64.b64encode(svg.draw(scene).encode()).decode()
        self._files.append(f'<file name="{name}" path="/" encoding="base64">{content}</file>')
        return f"@@PLUGINFILE@@/{name}"

    def xml(self, tag: str) -> str:
        text = _text(_EMOTICON.sub("&#40;", "\n".join(self.pieces)))
        return f'<{tag} format="html">{text}{"".join(self._files)}</{tag}>'
