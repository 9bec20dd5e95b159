"""A document in no format yet. All its words are in one language, and all its maths is LaTeX."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from derive.render.figures.scene import Scene


@dataclass(frozen=True, slots=True)
class Math:
    latex: str


@dataclass(frozen=True, slots=True)
class Strong:
    text: str


@dataclass(frozen=True, slots=True)
class Code:
    """Text shown letter for letter, such as a student's own line."""

    text: str


# A str is plain text: a writer escapes all of it.
Span: TypeAlias = str | Math | Strong | Code
Text: TypeAlias = tuple[Span, ...]


def words_of(span: str | Strong | Code) -> str:
    return span if isinstance(span, str) else span.text


@dataclass(frozen=True, slots=True)
class Heading:
    """Level 1 is an exercise; level 2 a section within it."""

    level: int
    text: Text
    aside: Text = ()  # set to the right: the points


@dataclass(frozen=True, slots=True)
class Question:
    """The start of a part: "(a)" and what it asks."""

    label: str
    text: Text
    aside: Text = ()


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text


@dataclass(frozen=True, slots=True)
class Display:
    """Displayed maths on one line, however long: the writers break it."""

    latex: str


@dataclass(frozen=True, slots=True)
class Table:
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


@dataclass(frozen=True, slots=True)
class Figure:
    scene: Scene
    caption: Text = ()


@dataclass(frozen=True, slots=True)
class Callout:
    """Text that stands out: a part's answer, or the verdict on a line of work."""

    text: Text
    tone: Literal["answer", "accepted", "rejected", "open"] = "answer"


Block: TypeAlias = Heading | Question | Paragraph | Display | Table | Figure | Callout


@dataclass(frozen=True, slots=True)
class Document:
    title: Text
    language: str
    blocks: tuple[Block, ...]
    subtitle: Text = ()  # "Solution", "Feedback"
    course: Text = ()
    details: tuple[tuple[Text, Text], ...] = ()  # labelled entries of the heading: name, due date, points
