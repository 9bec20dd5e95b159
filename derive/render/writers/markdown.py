"""Blocks as Markdown, with maths between dollar signs and each figure embedded as an SVG image."""

from base64 import b64encode
from collections.abc import Sequence

from derive.render.blocks import (
    Block,
    Callout,
    Code,
    Display,
    Figure,
    Heading,
    Math,
    Paragraph,
    Question,
    Span,
    Table,
    Text,
)
from derive.render.writers import flow
from derive.render.writers.inline import text_as


def body(blocks: Sequence[Block]) -> str:
    return "\n\n".join(map(_block, blocks))


def _text(text: Text) -> str:
    return text_as(text, "md").strip()


def _aside(text: Text) -> str:
    return f" — *{_text(text)}*" if text else ""


def _block(block: Block) -> str:
    match block:
        case Heading(level, text, aside):
            return f"{'#' * (level + 1)} {_text(text)}{_aside(aside)}"
        case Paragraph(text) | Question("", text, ()):
            return _text(text)
        case Question(label, text, aside):
            return f"**{_text((flow.bracketed(label),))}** {_text(text)}{_aside(aside)}"
        case Display():
            return f"$$\n{flow.aligned_latex(block)}\n$$"
        case Table():
            columns = flow.columns_of(block)
            header, *rows = (_row(cells) for cells in zip(*columns, strict=True))
            rule = "".join("| --- " if flow.is_prose(column[1:]) else "| :-: " for column in columns) + "|"
            return "\n".join([header, rule, *rows])
        case Figure(scene, caption):
            from derive.render.figures import svg

            picture = b64encode(svg.draw(scene).encode()).decode()
            return f"![](data:image/svg+xml;base64,{picture})\n\n{_text(caption)}".rstrip()
        case Callout(text):
            return f"> {_text(text)}"


def _row(cells: tuple[Text, ...]) -> str:
    return "".join(f"| {''.join(map(_in_cell, cell)).strip()} " for cell in cells) + "|"


def _in_cell(span: Span) -> str:
    """A bar would end the cell even in maths or code."""
    written = text_as((span,), "md")
    if isinstance(span, Math):
        return written.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")
    return written.replace("|", r"\|") if isinstance(span, Code) else written
