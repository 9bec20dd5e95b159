"""Put messages, the user's prose and formulas into a language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from derive.formula.latex import latex, text
from derive.formula.step import Tabulation
from derive.formula.tree import Formula
from derive.messages import Message, Prose, wording
from derive.problem.prose import MATHS
from derive.render.blocks import Code, Math, Span, Strong, Table, Text, words_of

_HOLE = re.compile(r"<<(\w+)>>")


def phrase(content: object, language: str) -> Text:
    """A message, or anything that a message takes as an argument, as running text."""
    spans: list[Span] = []
    for span in _spans(content, language):
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        elif span != "":
            spans.append(span)
    return tuple(spans)


def sentences(contents: Iterable[object], language: str) -> Text:
    """Several sentences as one paragraph."""
    space = "" if language == "zh" else " "
    return tuple(span for content in contents for span in (space, *phrase(content, language)) if span)[len(space) :]


def table(tabulation: Tabulation, language: str) -> Table:
    header, *rows = (tuple(phrase(cell, language) for cell in row) for row in (tabulation.header, *tabulation.rows))
    return Table(header, tuple(rows))


def _spans(content: object, language: str) -> Iterator[Span]:
    match content:
        case str() | Math() | Strong() | Code():
            yield content
        case Message(id, arguments):
            yield from _filled(wording(id, language), arguments, language)
        case Prose():
            for i, piece in enumerate(_pieces(content.text(language))):
                yield Math(piece) if i % 2 else piece.replace(r"\$", "$")
        case Formula():
            yield Math(latex(content, language, inline=True))
        case tuple():
            for i, entry in enumerate(content):
                if i:
                    yield wording("formula.last" if i == len(content) - 1 else "formula.comma", language)
                yield from _spans(entry, language)
        case _:
            yield str(content)


@cache
def _pieces(prose: str) -> list[str]:
    """Text and maths in turn."""
    return MATHS.split(prose)


@cache
def _parsed(pattern: str) -> list[tuple[str, str]]:
    """A catalogue entry as its text, its holes and its maths, each with its kind."""
    found: list[tuple[str, str]] = []
    for i, piece in enumerate(_pieces(pattern)):
        chunks = enumerate(_HOLE.split(piece))
        found += [("maths", piece)] if i % 2 else [("hole" if j % 2 else "text", chunk) for j, chunk in chunks if chunk]
    return found


def _filled(pattern: str, arguments: Mapping[str, object], language: str) -> Iterator[Span]:
    for kind, piece in _parsed(pattern):
        if kind == "text":
            yield piece
        elif kind == "hole":
            yield from _spans(arguments[piece], language)
        else:
            yield Math(_HOLE.sub(lambda hole: _in_maths(arguments[hole[1]], language), piece))


def _in_maths(argument: object, language: str) -> str:
    if isinstance(argument, int):
        return str(argument)
    spans = phrase(argument, language)
    return "".join(s.latex if isinstance(s, Math) else text(words_of(s)) for s in spans)
