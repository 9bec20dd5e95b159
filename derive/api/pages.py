"""What every result can do: show itself as text, in Jupyter, or in a file."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from derive.errors import InputError, Place

if TYPE_CHECKING:
    from derive.render.blocks import Document

_FORMATS = {".pdf": "pdf", ".tex": "tex", ".html": "html", ".htm": "html", ".md": "md", ".txt": "text"}


class Pages(ABC):
    @abstractmethod
    def document(self) -> "Document": ...

    def text(self) -> str:
        """As the terminal shows it."""
        return self._written("text")

    def latex(self) -> str:
        """A self-contained LaTeX document."""
        return self._written("tex")

    def save(self, path: str | Path, *, engine: str = "typst", templates: str | Path | None = None) -> None:
        """Write a .pdf, .tex, .html, .md or .txt file: whole, or not at all."""
        from derive.homework.files import write_atomically

        path, folder = Path(path), Path(templates) if templates else None
        format = _FORMATS.get(path.suffix.lower())
        if format is None:
            mend = "End it in .pdf, .tex, .html, .md or .txt."
            raise InputError("The file's name does not say which format to write.", mend, Place(str(path)))
        if format == "pdf":
            from derive.render.engines import compile_pdfs

            write_atomically(path, compile_pdfs([self.document()], engine, folder)[0])
        else:
            write_atomically(path, self._written(format, folder).encode())

    def _written(self, format: str, templates: Path | None = None) -> str:
        from derive.render.writers import write

        return write(self.document(), format, templates)

    def _repr_html_(self) -> str:
        import html

        # A frame keeps the page's style out of the notebook's.
        grow = "this.style.height = this.contentDocument.documentElement.scrollHeight + 'px'"
        page = html.escape(self._written("html"))
        return f'<iframe srcdoc="{page}" onload="{grow}" style="width: 100%; height: 40em; border: 0"></iframe>'

    def __str__(self) -> str:
        return self.text()
