"""From documents to PDF: with the embedded Typst, or with a TeX engine that is installed."""

from __future__ import annotations

import io
import os
import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from derive.errors import InputError, Place, suggestion
from derive.render.blocks import Document
from derive.render.writers import write
from derive.render.writers.layout import SUFFIXES, overridden
from derive.render.writers.maths.tex import CHINESE
from derive.render.writers.maths.typst import string
from derive.resources import TEMPLATES

if TYPE_CHECKING:
    import pypdfium2
    import typst

ENGINES = ("typst", "pdflatex", "xelatex", "lualatex")

_DEBIAN_ENGINES = {"pdflatex": "texlive-latex-base", "xelatex": "texlive-xetex", "lualatex": "texlive-luatex"}
_DEBIAN_FILES = {
    "CJK|gbsn|song|Fandol": "texlive-lang-chinese",
    "t2a|T2A|larm|sfrm": "texlive-lang-cyrillic and cm-super",
    "tikz|pgf": "texlive-pictures",
    "lmodern": "lmodern",
    r"\.sty": "texlive-latex-recommended",
}
_USE_TYPST = "leave out --engine to use the built-in Typst"
_CHINESE = re.compile(f"[{CHINESE}]")
_NEXT_DOCUMENT = r"\clearpage\typeout{pages so far: \the\ReadonlyShipoutCounter}\setcounter{page}{1}"


def compile_pdfs(documents: Sequence[Document], engine: str = "typst", templates: Path | None = None) -> list[bytes]:
    """One PDF for each document.

    The same call gives the same bytes. Under TeX the documents of one call share their fonts,
    so there a document's bytes also depend on the others in the call.
    """
    check_engine(engine, templates)
    if engine == "typst":
        return [_typst_pdf(write(document, "typst", templates), templates) for document in documents]
    return compile_tex([write(document, "tex", templates) for document in documents], engine, templates)


def check_engine(engine: str, templates: Path | None = None) -> None:
    """Refuse an engine that is not installed, or that would pass over the user's templates."""
    if engine not in ENGINES:
        raise InputError(f"There is no engine '{engine}'.", suggestion(engine, ENGINES))
    if engine != "typst" and not shutil.which(engine):
        raise InputError(
            f"{engine} is not installed, or not on the PATH.",
            f"Install it (Debian: {_DEBIAN_ENGINES[engine]}), or {_USE_TYPST}.",
        )
    used, unused = ("typst", "tex") if engine == "typst" else ("tex", "typst")
    own = {name.split("/")[0] for name in overridden(templates)}
    if unused in own and used not in own:
        other_way = "pass --engine pdflatex" if engine == "typst" else "leave out --engine"
        raise InputError(
            f"The templates are for {unused}, but {engine} makes the PDF, which would not show them.",
            f"Add {used}/heading.{SUFFIXES[used]}, or {other_way}.",
            Place(str(templates)),
        )


def merge_double_sided(pdfs: Iterable[bytes]) -> bytes:
    """All the PDFs in one, each starting on an odd page."""
    import pypdfium2

    with pypdfium2.PdfDocument.new() as merged:
        for pdf in pdfs:
            with pypdfium2.PdfDocument(pdf) as source:
                merged.import_pages(source)
                if len(source) % 2:
                    merged.new_page(*source.get_page_size(0)).close()
        return _saved(merged)


def _saved(pdf: pypdfium2.PdfDocument) -> bytes:
    """PDFium stamps the time and a random id. Both are overwritten in place, so that no offset moves."""
    file = io.BytesIO()
    pdf.save(file)
    with file.getbuffer() as data:
        if date := re.search(rb"/CreationDate\s*\(D:[^)]*\)", data):
            data[date.start() : date.end()] = b" " * len(date[0])
        trailer = max(len(data) - 400, 0)
        ids = [id.span(1) for id in re.compile(rb"<([0-9A-F]{32})>").finditer(data, trailer)]
        digest = sha256(data[: ids[0][0]]).hexdigest()[:32].upper().encode()
        for start, end in ids:
            data[start:end] = digest
        del date  # the match refers to the buffer, which is about to be released
    return file.getvalue()


# Typst


@cache
def _compiler(system_fonts: bool, templates: Path | None) -> typst.Compiler:
    import typst

    root = (templates or TEMPLATES) / "typst"
    return typst.Compiler(root=root if root.is_dir() else TEMPLATES, ignore_system_fonts=not system_fonts)


def _placeless(source: str) -> bytes:
    """Typst reuses the layout of whatever it has lately set, but only if it stands at the same place in the file.

    All that is evaluated from one string has one place, so documents share their sentences, cells and glyphs.
    """
    return f'#eval({string(source)}, mode: "markup")'.encode()


def _typst_pdf(source: str, templates: Path | None, system_fonts: bool = False) -> bytes:
    """The system's fonts are slow to find and differ between machines, so they are the last resort."""
    import typst

    system_fonts = system_fonts or bool(_CHINESE.search(source))
    try:
        # Only under PDF/A is a missing glyph an error.
        pdf = _compiler(system_fonts, templates).compile(
            _placeless(source), format="pdf", pdf_standards=["a-2b"], pdf_tags=False, timestamp=0
        )
    except typst.TypstError as error:
        missing = re.search(r'the text `?"(.*?)"`? could not be displayed', error.message)
        if missing and not system_fonts:
            return _typst_pdf(source, templates, system_fonts=True)
        if missing:
            font = "a CJK font (Debian: fonts-noto-cjk)" if _CHINESE.search(missing[1]) else "a font that has it"
            raise InputError(f"No font on this system can print '{missing[1]}'.", f"Install {font}.") from None
        mend = "Mend the template." if templates else "Try --engine pdflatex."
        raise InputError(f"Typst failed: {error.message}.", mend, Place(str(templates or ""))) from None
    assert isinstance(pdf, bytes)
    return pdf


# TeX


def compile_tex(sources: Sequence[str], engine: str, templates: Path | None = None) -> list[bytes]:
    """A PDF for each .tex source. TeX is slow to start, so those with one preamble share a run."""
    batches: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for index, source in enumerate(sources):
        preamble, _, rest = source.partition(r"\begin{document}")
        batches[preamble][index] = rest.rpartition(r"\end{document}")[0]
    pdfs: dict[int, bytes] = {}
    for preamble, bodies in batches.items():
        pdfs.update(zip(bodies, _batch(preamble, bodies.values(), engine, templates), strict=True))
    return [pdfs[index] for index in range(len(sources))]


def _batch(preamble: str, bodies: Iterable[str], engine: str, templates: Path | None) -> list[bytes]:
    import pypdfium2

    content = "".join(f"\\begingroup\n{body}\n\\endgroup{_NEXT_DOCUMENT}\n" for body in bodies)
    pdf, log = run_tex(f"{preamble}\\begin{{document}}\n{content}\\end{{document}}\n", engine, templates)
    pdfs = []
    with pypdfium2.PdfDocument(pdf) as whole:
        for start, end in pairwise([0, *map(int, re.findall(r"^pages so far: (\d+)", log, re.MULTILINE))]):
            with pypdfium2.PdfDocument.new() as part:
                part.import_pages(whole, list(range(start, end)))
                pdfs.append(_saved(part))
    return pdfs


def run_tex(source: str, engine: str, templates: Path | None = None) -> tuple[bytes, str]:
    """The PDF and the log of one run."""
    command = [engine, "-no-shell-escape", "-interaction=batchmode", "-halt-on-error", "./batch.tex"]
    settings = {"SOURCE_DATE_EPOCH": "0", "max_print_line": "1000"}
    if templates:  # a heading may include a logo that lies beside it
        settings["TEXINPUTS"] = f"{templates.resolve() / 'tex'}{os.pathsep}{os.environ.get('TEXINPUTS', '')}"
    seconds = 120 + len(source) // 2_000
    with tempfile.TemporaryDirectory(prefix="derive-") as folder:
        file = Path(folder, "batch.tex")
        file.write_text(source, encoding="utf-8")
        try:
            run = subprocess.run(
                command,
                cwd=folder,
                env=os.environ | settings,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise InputError(f"{engine} did not finish in {seconds} s.", "Look for a loop in the templates.") from None
        log_file, pdf_file = file.with_suffix(".log"), file.with_suffix(".pdf")
        log = (log_file.read_bytes() if log_file.exists() else run.stderr).decode(errors="replace")
        if run.returncode or not pdf_file.exists():
            raise _tex_failure(log, engine)
        return pdf_file.read_bytes(), log


def _tex_failure(log: str, engine: str) -> InputError:
    first = re.search(r"^! ?(.*(?:\n.*)?)", log, re.MULTILINE)
    cause = " ".join((first[1] if first else log[-300:]).split()).rstrip(".")
    if missing := re.search(r"Unicode character (\S+)|Missing character: There is no (\S+)", log):
        return InputError(
            f"{engine} has no glyph for '{missing[1] or missing[2]}'.", f"Try another engine, or {_USE_TYPST}."
        )
    if re.search("not found|cannot be found|not loadable|Encoding file", cause):
        for pattern, packages in _DEBIAN_FILES.items():
            if re.search(pattern, cause):
                return InputError(f"{engine} failed: {cause}.", f"Install it (Debian: {packages}), or {_USE_TYPST}.")
    line = re.search(r"^l\.\d+ (.*)", log, re.MULTILINE)
    where = f" It stopped at: {line[1].strip()}" if line else ""
    return InputError(f"{engine} failed: {cause}.{where}", f"Mend any template of your own, or {_USE_TYPST}.")
