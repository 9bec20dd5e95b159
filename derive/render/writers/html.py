"""Blocks as HTML: with MathML and inline SVG for a page of its own, or with MathJax and images for Moodle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import TYPE_CHECKING

from derive.render.blocks import Block, Callout, Display, Figure, Heading, Paragraph, Question, Table, Text
from derive.render.writers import flow
from derive.render.writers.inline import moodle_maths, text_as
from derive.render.writers.maths.tree import mathml

if TYPE_CHECKING:
    from derive.render.figures.scene import Scene

# Moodle takes no style sheet, so a fragment carries these on its elements.
_STYLES = {
    "aside": "float:right;margin-left:1em;font-weight:normal",
    "display": "overflow-x:auto",
    "callout": "border-left:3px solid;padding:.4em .8em;background:rgba(128,128,128,.12)",
    "table": "margin:.6em auto;border-top:2px solid;border-bottom:2px solid",
    "words": "padding:.2em .6em;text-align:left",
    "numbers": "padding:.2em .6em;text-align:center",
    "figure": "text-align:center",
}


def body(blocks: Sequence[Block]) -> str:
    def picture(scene: Scene, _: str) -> str:
        from derive.render.figures import svg

        return svg.draw(scene)

    return "\n".join(_block(block, "html", picture) for block in blocks)


def html_fragment(blocks: Sequence[Block], language: str, image: Callable[[Scene], str]) -> str:
    """HTML for Moodle. `image` is given each figure's scene, and returns the URL of its picture."""

    def picture(scene: Scene, caption: str) -> str:
        return f'<img src="{escape(image(scene))}" alt="{caption}" style="max-width:100%">'

    content = "\n".join(_block(block, "moodle", picture) for block in blocks)
    return f'<div lang="{escape(language)}">\n{content}\n</div>'


def _look(name: str, format: str) -> str:
    return f'style="{_STYLES[name.split()[0]]}"' if format == "moodle" else f'class="{name}"'


def _block(block: Block, format: str, picture: Callable[[Scene, str], str]) -> str:
    def words(text: Text) -> str:
        return text_as(text, format)

    def to_right(aside: Text) -> str:
        return f"<span {_look('aside', format)}>{words(aside)}</span>" if aside else ""

    match block:
        case Heading(level, text, aside):
            tag = f"h{level + (3 if format == 'moodle' else 1)}"
            return f"<{tag}>{to_right(aside)}{words(text)}</{tag}>"
        case Paragraph(text) | Question("", text, ()):
            return f"<p>{words(text)}</p>"
        case Question(label, text, aside):
            start = f"<strong>{words((flow.bracketed(label),))}</strong>"
            return f'<p class="question">{to_right(aside)}{start} {words(text)}</p>'
        case Display():
            latex = flow.aligned_latex(block)
            maths = rf"\[{moodle_maths(latex)}\]" if format == "moodle" else mathml(latex, display=True)
            return f"<div {_look('display', format)}>{maths}</div>"
        case Table():
            return f"<div {_look('display', format)}>{_table(block, format)}</div>"
        case Figure(scene, caption):
            description = text_as((text_as(caption, "text"),), format)
            return f"<div {_look('figure', format)}>{picture(scene, description)}<p>{words(caption)}</p></div>"
        case Callout(text, tone):
            return f"<p {_look(f'callout {tone}', format)}>{words(text)}</p>"


def _table(table: Table, format: str) -> str:
    prose = [flow.is_prose(column[1:]) for column in flow.columns_of(table)]
    looks = [_look("words" if is_prose else "numbers", format) for is_prose in prose]

    def row(cells: tuple[Text, ...], tag: str) -> str:
        pairs = zip(cells, looks, strict=False)
        return "<tr>" + "".join(f"<{tag} {look}>{text_as(cell, format)}</{tag}>" for cell, look in pairs) + "</tr>"

    head = f"<thead>{row(table.header, 'th')}</thead>" if any(table.header) else ""
    rows = "\n".join(row(cells, "td") for cells in table.rows)
    return f"<table {_look('table', format)}>{head}<tbody>\n{rows}\n</tbody></table>"
