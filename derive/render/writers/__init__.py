"""From a document to the text of a file, with one writer a format."""

from pathlib import Path

from derive.render.blocks import Document
from derive.render.writers import html, markdown, terminal, tex, typst
from derive.render.writers.html import html_fragment

__all__ = ["html_fragment", "write"]

_BODIES = {"tex": tex.body, "typst": typst.body, "html": html.body, "md": markdown.body}


def write(document: Document, format: str, templates: Path | None = None) -> str:
    """The document as "tex", "typst", "html", "md" or "text". Files in `templates` replace built-in ones."""
    if format == "text":
        return terminal.write(document)
    from derive.render.writers.layout import lay_out  # the terminal does not wait for Jinja

    return lay_out(document, _BODIES[format](document.blocks), format, templates)
