"""A document as plain text for a terminal."""

import re
from collections.abc import Iterator

from derive.render.blocks import (
    Block,
    Callout,
    Display,
    Document,
    Figure,
    Heading,
    Math,
    Paragraph,
    Question,
    Table,
    Text,
)
from derive.render.writers import flow
from derive.render.writers.inline import colon, text_as
from derive.render.writers.maths.breaking import break_display
from derive.render.writers.maths.terminal import beside, columns, display, display_width
from derive.render.writers.maths.tex import CHINESE

WIDTH = 80
_INDENT = " " * 4
_MARKS = {"answer": "▶", "accepted": "✓", "rejected": "✗", "open": "?"}
_WORD = re.compile(rf" *[（《“]*(?:[{CHINESE}]|(?:(?!“[{CHINESE}])[^ {CHINESE}]){{1,60}})[，。、；：？！）》”]*")


def write(document: Document) -> str:
    title = " — ".join(_text(part) for part in (document.title, document.subtitle) if part)
    lines = [*_wrap(_text(document.course)), *_underlined(title, "═")]
    for label, value in document.details:
        lines += _wrap(f"{_text(label)}{colon(document.language)}{_text(value)}")
    before: Block | None = None
    for block in document.blocks:
        is_close = isinstance(block, Display) and isinstance(before, Paragraph)
        lines += [*([] if is_close else [""]), *_block(block)]
        before = block
    return "\n".join(line.rstrip().replace("\xa0", " ") for line in lines).lstrip("\n") + "\n"


def _text(text: Text) -> str:
    """Short maths is tied together, so that no line ends inside it."""
    spans = [(text_as((span,), "text"), isinstance(span, Math)) for span in text]
    return "".join(words.replace(" ", "\xa0") if maths and len(words) < 40 else words for words, maths in spans)


def _with_aside(text: Text, aside: Text) -> str:
    return f"{_text(text)} [{_text(aside).replace(' ', chr(0xA0))}]" if aside else _text(text)


def _block(block: Block) -> list[str]:
    match block:
        case Heading(level, text, aside):
            return _underlined(_with_aside(text, aside), "─" if level == 1 else "╌")
        case Question("", text, ()):
            return [_INDENT + line for line in _wrap(_text(text), WIDTH - len(_INDENT))]
        case Question(label, text, aside):
            return ["", *_hanging(flow.bracketed(label), _with_aside(text, aside))]
        case Paragraph(text) | Figure(_, text):
            return _wrap(_text(text))
        case Display(latex):
            return [_INDENT + line for line in _display(latex)]
        case Table():
            return [_INDENT + line for line in _table(block)]
        case Callout(text, tone):
            return _hanging(_MARKS[tone], _text(text))


def _wrap(text: str, width: int = WIDTH) -> list[str]:
    """Unlike textwrap, this counts a Chinese character as two columns and may break after it."""
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and columns(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines.append(word.lstrip(" "))
    return lines


def _underlined(text: str, rule: str) -> list[str]:
    lines = _wrap(text)
    return [*lines, rule * max(map(columns, lines))] if lines else []


def _hanging(mark: str, text: str) -> list[str]:
    indent = columns(mark) + 1
    first, *rest = _wrap(text, WIDTH - indent) or [""]
    return [f"{mark} {first}", *(" " * indent + line for line in rest)]


def _display(latex: str) -> Iterator[str]:
    head, lines, _ = break_display(latex, WIDTH - len(_INDENT), display_width)
    start = display(head)
    was_tall = False
    for index, line in enumerate(lines):
        box = beside([" " * start.width if index else start, display(line)])
        if index and (was_tall or len(box.lines) > 1):
            yield ""
        was_tall = len(box.lines) > 1
        yield from box.lines


def _table(table: Table) -> Iterator[str]:
    """Columns that do not fit go on below, beside a copy of the first."""
    room = WIDTH - len(_INDENT)
    whole = flow.columns_of(table)
    cells = [[text_as(cell, "text") for cell in column] for column in whole]
    widths = [max(map(columns, column)) for column in cells]
    if sum(widths) + 2 * len(widths) > room:
        widths = [min(width, room // 2 - 2) for width in widths]
    prose = [flow.is_prose(column[1:]) for column in whole]
    for number, group in enumerate(flow.side_by_side([width + 2 for width in widths], room + 2)):
        if number:
            yield ""
        for row in range(not any(table.header), len(cells[0])):
            wrapped = [_wrap(cells[index][row], widths[index]) for index in group]
            for level in range(max(map(len, wrapped))):
                yield "  ".join(
                    _padded("".join(lines[level : level + 1]), widths[index], prose[index])
                    for index, lines in zip(group, wrapped, strict=True)
                )
            if row == 0:
                yield "  ".join("─" * widths[index] for index in group)


def _padded(text: str, width: int, flush_left: bool) -> str:
    pad = " " * (width - columns(text))
    return text + pad if flush_left else pad + text
