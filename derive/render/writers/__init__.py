"""From a document to the text of a file, with one writer a format."""

from dataclasses import replace
from pathlib import Path

from derive.render.blocks import Block, Callout, Document, Figure, Paragraph, Question
from derive.render.writers import html, markdown, terminal, tex, typst
from derive.render.writers.html import html_fragment
from derive.render.writers.inline import TYING, tied

__all__ = ["html_fragment", "write"]

_BODIES = {"tex": tex.body, "typst": typst.body, "html": html.body, "md": markdown.body}


def write(document: Document, format: str, templates: Path | None = None) -> str:
    """The document as "tex", "typst", "html", "md" or "text". Files in `templates` replace built-in ones."""
    if format == "text":
        return terminal.write(document)
    from derive.render.writers.layout import lay_out  # the terminal does not wait for Jinja

    ties = document.language in TYING and format != "md"
    blocks = tuple(map(_tied, document.blocks)) if ties else document.blocks
    return lay_out(document, _BODIES[format](blocks), format, templates)


def _tied(block: Block) -> Block:
    if isinstance(block, Paragraph | Question | Callout):
        return replace(block, text=tied(block.text))
    return replace(block, caption=tied(block.caption)) if isinstance(block, Figure) else block
