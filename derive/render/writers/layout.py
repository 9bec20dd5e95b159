"""Puts a document into its Jinja templates: the built-in ones, or a department's own in their place."""

import re
import traceback
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from derive.errors import InputError, Place, suggestion
from derive.render.blocks import Document, Figure
from derive.render.writers.inline import colon, text_as
from derive.render.writers.maths.tex import CHINESE
from derive.resources import TEMPLATES

SUFFIXES = {"tex": "tex", "typst": "typ", "html": "html", "md": "md"}
NAMES = tuple(f"{format}/{part}.{suffix}" for format, suffix in SUFFIXES.items() for part in ("document", "heading"))

# Other files, such as a logo, may lie beside the templates.
_MEANT_AS_TEMPLATE = re.compile(r"(^|/)(head|document)[^/]*\.(tex|typ|typst|html?|md|txt|j2|jinja2?)$", re.IGNORECASE)


def lay_out(document: Document, body: str, format: str, templates: Path | None) -> str:
    """The templates get text that is already in their format, and never evaluate it."""
    fields: dict[str, object] = {
        "language": document.language,
        "course": text_as(document.course, format),
        "title": text_as(document.title, format),
        "subtitle": text_as(document.subtitle, format),
        "colon": text_as((colon(document.language).strip(),), format),
        "details": [(text_as(label, format), text_as(value, format)) for label, value in document.details],
    }
    heading = _render(format, "heading", templates, fields)
    plain_title = " — ".join(text_as(part, "text") for part in (document.title, document.subtitle) if part)
    fields |= {"heading": heading, "body": body, "plain_title": text_as((plain_title,), format)}
    if format == "tex":
        fields |= _tex_needs(document, heading + body)
    return _render(format, "document", templates, fields)


def overridden(templates: Path | None) -> frozenset[str]:
    """The built-in templates that a folder replaces. A misnamed one is refused, not passed over."""
    if templates is None:
        return frozenset()
    if not templates.is_dir():
        mend = "Give --templates a folder with, for example, typst/heading.typ in it."
        raise InputError("There is no such folder of templates.", mend, Place(str(templates)))
    files = sorted(path.relative_to(templates).as_posix() for path in templates.glob("*/*") if path.is_file())
    files += sorted(path.name for path in templates.glob("*") if path.is_file())
    for name in files:
        if name not in NAMES and _MEANT_AS_TEMPLATE.search(name):
            raise InputError("No template has this name.", suggestion(name, NAMES), Place(str(templates / name)))
    if not (found := frozenset(files).intersection(NAMES)):
        raise InputError("The folder holds no template.", suggestion("", NAMES), Place(str(templates)))
    return found


def _tex_needs(document: Document, content: str) -> dict[str, object]:
    """A .tex file loads only the packages that it uses, so that it compiles on a small installation."""
    figures = ""
    if any(isinstance(block, Figure) for block in document.blocks):
        from derive.render.figures import tikz

        figures = tikz.PREAMBLE
    chinese = sorted(set(re.findall(f"[{CHINESE}]", content)))
    rows = [row for line in content.splitlines() if "matrix}" in line for row in line.split("\\\\")]
    return {
        # Every matrix costs TeX time for each column that is allowed, used or not.
        "matrix_columns": max([10, *(row.count("&") + 1 for row in rows)]),
        "figures": figures,
        "cyrillic": r"\cyr{" in content,
        "chinese": bool(chinese),
        # The fonts of TeX Live cover GB 2312, and pdfTeX would leave a blank for anything else.
        "rare_chinese": [character for character in chinese if not character.encode("gb2312", "ignore")],
    }


def _render(format: str, part: str, templates: Path | None, fields: dict[str, object]) -> str:
    name = f"{format}/{part}.{SUFFIXES[format]}"
    if templates is None or name not in overridden(templates):
        return _environment(TEMPLATES).get_template(name).render(fields)
    path = str(templates / name)
    try:
        return _environment(templates).get_template(name).render(fields)
    except TemplateSyntaxError as error:
        cause, line = error.message, error.lineno
    except UnicodeDecodeError:
        raise InputError("The template is not in UTF-8.", "Save it as UTF-8.", Place(path)) from None
    except Exception as error:  # an expression in a template can raise anything
        frames = traceback.extract_tb(error.__traceback__)
        cause = str(error)
        line = next((frame.lineno for frame in reversed(frames) if frame.filename.endswith(name)), None) or 1
    mend = f"Write << value >> and <% statement %>. The values are: {', '.join(fields)}."
    raise InputError(f"The template is broken: {str(cause).rstrip('.')}.", mend, Place(path, line))


@cache
def _environment(folder: Path) -> ImmutableSandboxedEnvironment:
    """Jinja's own braces would clash with TeX's and Typst's."""
    return ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(folder, encoding="utf-8-sig"),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        auto_reload=folder != TEMPLATES,
    )
