"""What the formats share: where a page may end, and how displays and tables fit the line."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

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
    Strong,
    Table,
    Text,
    words_of,
)
from derive.render.writers.inline import LONGEST_WORD, WIDEST_MATHS
from derive.render.writers.maths import size
from derive.render.writers.maths.breaking import Lines, break_display

DISPLAY_ROOM = size.LINE - 2  # displays are indented
COLUMN_GAP = 1.2
SHORT_TABLE = 12  # rows; a table up to this long is kept on one page


def leads_to(block: Block, following: Block | None) -> bool:
    """Whether a block must be on the same page as the next."""
    match block, following:
        case (_, None) | (Figure(), _):
            return False
        case (Heading(), _) | (_, Figure() | Question("", _, ())):  # a question goes on, without its label
            return True
        case Question(), _:
            return not isinstance(following, Question | Heading)
        case Paragraph(), Display() | Table():
            return True
    return isinstance(following, Callout) and following.tone == "answer" and not isinstance(block, Callout)


def display_lines(display: Display) -> Lines:
    broken = break_display(display.latex, DISPLAY_ROOM)
    if any(map(size.is_too_tall, broken.lines)):
        return Lines("", (broken.head + broken.lines[0], *broken.lines[1:]), too_large=True)
    return broken


def is_short(lines: Sequence[str]) -> bool:
    """Whether a display is kept on one page: it has few lines, with few rows of matrices in them."""
    return len(lines) == 1 or (len(lines) <= 4 and sum(line.count("\\\\") for line in lines) <= 20)


def aligned_latex(display: Display) -> str:
    """A broken display as one formula, for the formats that scroll where a page would shrink."""
    head, lines, _ = break_display(display.latex, DISPLAY_ROOM)
    if len(lines) == 1:
        return head + lines[0]
    rows = r" \\ &".join(lines)
    return rf"\begin{{aligned}}{{}}{head} &{rows}\end{{aligned}}"


def columns_of(table: Table) -> list[tuple[Text, ...]]:
    """Each column with its heading first, and empty cells where a row is short."""
    return list(zip_longest(table.header, *table.rows, fillvalue=()))


class Panel(NamedTuple):
    """As many columns of a table as fit side by side."""

    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    widths: tuple[float, ...]  # in em, each with a gap
    wraps: bool
    flush_left: tuple[bool, ...]

    @property
    def is_long(self) -> bool:
        """Whether it may run over the end of a page."""
        return self.wraps or len(self.rows) > SHORT_TABLE


@lru_cache(maxsize=64)  # a table is on the sheet and in the solution, in each format
def panels(table: Table) -> list[Panel]:
    """A table that is too wide even with wrapped cells is cut up, and each panel repeats the first column."""
    columns = columns_of(table)
    least = [max(map(_least_width, column)) + COLUMN_GAP for column in columns]
    groups = side_by_side(least, size.LINE)
    return [_panel([columns[i] for i in group], [least[i] for i in group]) for group in groups]


def side_by_side(widths: Sequence[float], room: float) -> list[list[int]]:
    """The columns in groups that fit the room, each led by the first column."""
    groups: list[list[int]] = []
    for index, width in enumerate(widths):
        if groups and sum(widths[other] for other in groups[-1]) + width <= room:
            groups[-1].append(index)
        else:
            groups.append([0, index] if index and widths[0] + width <= room else [index])
    return groups


def is_prose(column: Sequence[Text]) -> bool:
    """Whether a column's cells hold words. Those are set flush left, and numbers and maths are centred."""
    return any(not isinstance(span, Math) and any(map(str.isalpha, words_of(span))) for cell in column for span in cell)


def _panel(columns: list[tuple[Text, ...]], least: list[float]) -> Panel:
    most = [max(map(_full_width, column)) + COLUMN_GAP for column in columns]
    widths = most
    if sum(most) > size.LINE:
        wanted = [min(max(full - low, 0), size.LINE) for full, low in zip(most, least, strict=True)]
        share = (size.LINE - sum(least)) / (sum(wanted) or 1)
        widths = [low + share * more for low, more in zip(least, wanted, strict=True)]
    header, *rows = zip(*columns, strict=True)
    flush_left = tuple(is_prose(column[1:]) for column in columns)
    return Panel(header if any(header) else (), tuple(rows), tuple(widths), sum(most) > size.LINE, flush_left)


@lru_cache(maxsize=4096)
def _full_width(cell: Text) -> float:
    return sum(size.width(span.latex) if isinstance(span, Math) else _width(span, words_of(span)) for span in cell)


@lru_cache(maxsize=4096)
def _least_width(cell: Text) -> float:
    """The width of what cannot be broken, with room for a mark of punctuation after maths."""
    widths = [
        min(size.width(span.latex), WIDEST_MATHS) + (len(cell) > 1)
        if isinstance(span, Math)
        else max((_width(span, word[:LONGEST_WORD]) for word in words_of(span).split(" ")), default=0)
        for span in cell
    ]
    return max(widths, default=0)


def _width(span: str | Strong | Code, words: str) -> float:
    if isinstance(span, Code):
        return sum(0.55 if character.isascii() else 1 for character in words)
    return size.text_width(words) * (1.15 if isinstance(span, Strong) else 1)


def bracketed(label: str) -> str:
    """A part's label as printed: "a" becomes "(a)"."""
    return f"({label})" if label.isalnum() else label
