"""The problem as a student reads it, with no answer in it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from derive.formula.latex import latex
from derive.formula.step import Tabulation
from derive.formula.tree import Formula
from derive.messages import Message, Prose, say
from derive.problem.model import USUAL_DIGITS, Part, Problem
from derive.render.blocks import Block, Display, Paragraph, Question, Text
from derive.render.prose import phrase, sentences, table
from derive.render.statement.givens import part_givens, shared_givens
from derive.render.statement.questions import asked
from derive.render.statement.values import Item, given


def statement(problem: Problem, language: str) -> list[Block]:
    """The story, then the givens that the parts share."""
    story = _paragraphs(problem.story, language) if problem.story else []
    return [*(Paragraph(phrase(each, language)) for each in story), *_blocks(shared_givens(problem), language)]


def question(part: Part, problem: Problem, language: str, points: bool) -> list[Block]:
    """What a part changes in the givens, then what it asks."""
    first, *further = _paragraphs(part.text, language) if part.text else [None]
    items = [*part_givens(part, problem), *([first] if first else asked(part, problem))]
    if part.ask and part.digits != USUAL_DIGITS:
        items.append(say("questions.digits", digits=part.digits))
    blocks = [*_blocks(items, language), *(Paragraph(phrase(each, language)) for each in further)]
    opening = blocks[0]
    assert isinstance(opening, Paragraph)  # a sentence introduces every table and display
    rest = [Question("", each.text) if isinstance(each, Paragraph) else each for each in blocks[1:]]
    return [Question(part.label, opening.text, _points(part, language) if points else ()), *rest]


def _points(part: Part, language: str) -> Text:
    message = say("questions.point") if part.points == 1 else say("questions.points", points=given(part.points))
    return phrase(message, language)


def _paragraphs(prose: Prose, language: str) -> list[Prose]:
    """An empty line starts a new one."""
    texts = (" ".join(text.split("\n")).strip() for text in prose.text(language).split("\n\n"))
    return [Prose.of(text) for text in texts if text]


def _blocks(items: Iterable[Item], language: str) -> Iterator[Block]:
    for is_prose, run in groupby(items, lambda item: isinstance(item, Message | Prose)):
        if is_prose:
            yield Paragraph(sentences(run, language))
            continue
        for item in run:
            if isinstance(item, Tabulation):
                yield table(item, language)
            elif isinstance(item, Formula):
                yield Display(latex(item, language))
