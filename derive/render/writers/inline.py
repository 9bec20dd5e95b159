"""Running text in each format. Whatever a plain string holds, it stays text."""

import html
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from derive.render.blocks import Code, Math, Span, Strong, Text
from derive.render.writers.maths import size, terminal
from derive.render.writers.maths.breaking import break_inline
from derive.render.writers.maths.tex import CHINESE, escape, tex_maths
from derive.render.writers.maths.tree import mathml
from derive.render.writers.maths.typst import string, typst_inline

LONGEST_WORD = 20  # letters; a longer word may be broken anywhere
TYING = frozenset({"cs", "pl", "ru"})  # languages in which no line may end in a word of one letter
WIDEST_MATHS = 22.0  # em; wider maths in running text is broken, and shrinks if it cannot be

_LONG_WORD = re.compile(rf"[^\s{CHINESE}]{{{LONGEST_WORD + 1},}}")
_ONE_LETTER_WORD = re.compile(r"(?<![^\s(])([aikosuvwzавикосуя]) ", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff]")
_TYPST_MARKUP = re.compile(r"""[\\#$*_`<>@\[\]~/"'=+-]|\.(?=\.)|(?<![^\d])\.""")
_NUMBER = re.compile(r"-?[0-9]+((\.|\{,\})[0-9]+)?")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&$|~#]|^\s*[-+=]|(?<=\d)[.)](?=\s|$)")


@lru_cache(maxsize=4096)
def text_as(text: Text, format: str) -> str:
    """Text in "tex", "typst" (markup mode), "html", "moodle", "md" or "text"."""
    return "".join([_span(span, format) for span in text])


@lru_cache(maxsize=8192)
def _span(span: Span, format: str) -> str:
    style = _STYLES[format]
    match span:
        case Math(latex):
            return style.maths(latex) if latex.strip() else ""
        case Strong(words):
            return style.strong.format(style.plain(_clean(words))) if words.strip() else words
        case Code(words):
            return style.code(_clean(words))
    return style.plain(_clean(span))


def tied(text: Text) -> Text:
    """With each word of one letter tied to the next."""
    return tuple(_ONE_LETTER_WORD.sub("\\1\xa0", span) if isinstance(span, str) else span for span in text)


def colon(language: str) -> str:
    """What stands between a label and its value."""
    return "：" if language == "zh" else ": "


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\t-\r\u2028\u2029]+", " ", _UNPRINTABLE.sub("", text)))


def _breakable(text: str) -> str:
    return _LONG_WORD.sub(lambda word: re.sub(r"(\w{4}|\W)(?=\w)", "\\1\u200b", word[0]), text)


def _pieces(latex: str, maths: Callable[[str], str], fitted: str) -> str:
    """Inline maths in pieces, with a line free to end between them. One that is too large goes into `fitted`."""
    return " ".join(
        (fitted if size.width(piece) > WIDEST_MATHS or size.is_too_tall(piece) else "${}$").format(maths(piece))
        for piece in break_inline(latex, WIDEST_MATHS)
    )


def _tex(text: str) -> str:
    return escape(_breakable(text))


def _tex_code(text: str) -> str:
    letters = escape(_breakable(text)).replace("'", r"\textquotesingle{}").replace("  ", r" \ ")
    return rf"\texttt{{{letters}}}"


def _typst(text: str) -> str:
    return _TYPST_MARKUP.sub(r"\\\g<0>", _breakable(text)).replace("\\'", "’")


def _typst_maths(latex: str) -> str:
    if _NUMBER.fullmatch(latex):  # tables are full of these, which look the same as text and cost less
        return latex.replace("-", "−").replace("{,}", ",")
    return _pieces(latex, typst_inline, "#fit-inline(${}$);")


def _moodle(text: str) -> str:
    """A word joiner keeps `\\(` and `$$` from MathJax, and an entity keeps `{1:` from the cloze parser."""
    return re.sub(r"\\|\$(?=\$)", "\\g<0>\u2060", html.escape(text)).replace("{", "&#123;")


def moodle_maths(latex: str) -> str:
    return html.escape(latex, quote=False).replace(":", "&#58;")


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda sign: f"{sign[0][:-1]}\\{sign[0][-1]}", text)


def _markdown_code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`" if text else ""


class _Style(NamedTuple):
    plain: Callable[[str], str]
    strong: str
    code: Callable[[str], str]
    maths: Callable[[str], str]


_STYLES = {
    "tex": _Style(_tex, r"\textbf{{{}}}", _tex_code, lambda latex: _pieces(latex, tex_maths, r"\fitinline{{{}}}")),
    "typst": _Style(
        _typst,
        "#strong[{}];",
        lambda text: f"#code({string(_breakable(text))});",
        _typst_maths,
    ),
    "html": _Style(
        html.escape,
        "<strong>{}</strong>",
        lambda text: f"<code>{html.escape(text)}</code>",
        lambda latex: " ".join(map(mathml, break_inline(latex, WIDEST_MATHS))),
    ),
    "moodle": _Style(
        _moodle,
        "<strong>{}</strong>",
        lambda text: f"<code>{_moodle(text)}</code>",
        lambda latex: rf"\({moodle_maths(latex)}\)",
    ),
    "md": _Style(_markdown, "**{}**", _markdown_code, lambda latex: f"${' '.join(latex.split())}$"),
    "text": _Style(str, "{}", str, terminal.inline),
}
