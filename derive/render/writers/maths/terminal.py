"""Prints maths as Unicode text. Only matrices and cases take more than one line."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from types import UnionType
from typing import NamedTuple
from unicodedata import combining, east_asian_width, normalize

from derive.render.writers.maths.size import shape
from derive.render.writers.maths.tree import (
    BINARY,
    CLOSING,
    EMPTY,
    LARGE,
    OPENING,
    RELATIONS,
    Accent,
    Atom,
    Fenced,
    Fraction,
    Grid,
    Node,
    Root,
    Row,
    Scripts,
    Space,
    is_sign,
    parse,
)

_RAISED = dict(zip("0123456789+−()T⊤ni′″*∗∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵀᵀⁿⁱ′″**°", strict=True))
_LOWERED = dict(zip("0123456789ijkn=+−", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ₌₊₋", strict=True))
_MARKS = {
    "bar": "\u0304",
    "overline": "\u0304",
    "hat": "\u0302",
    "tilde": "\u0303",
    "dot": "\u0307",
    "ddot": "\u0308",
    "vec": "\u20d7",
}
# Top, middle and bottom of a tall bracket.
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩", "}": "⎫⎬⎭", "|": "│││"}
_SEPARATORS = RELATIONS | set("+−±∓,;")
_PUNCTUATION = frozenset(",;")
_NO_OPERAND = RELATIONS | BINARY | OPENING | _PUNCTUATION


class Box(NamedTuple):
    """Lines of equal width, and which of them is on the baseline."""

    lines: tuple[str, ...]
    baseline: int = 0

    @property
    def width(self) -> int:
        return columns(self.lines[0])


def columns(text: str) -> int:
    """The width of a text in a terminal."""
    if text.isascii():
        return len(text)
    return sum(map(_columns, text))


@cache
def _columns(character: str) -> int:
    return 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1


@lru_cache(maxsize=4096)
def display(latex: str) -> Box:
    return _row(parse(latex), tall=True)


def display_width(latex: str) -> float:
    return display(shape(latex)).width


@lru_cache(maxsize=1024)
def inline(latex: str) -> str:
    return _flat(parse(latex)).strip()


def beside(boxes: Iterable[Box | str]) -> Box:
    flat = [box if isinstance(box, str) or len(box.lines) > 1 else box.lines[0] for box in boxes]
    if len(texts := [box for box in flat if isinstance(box, str)]) == len(flat):
        return Box(("".join(texts),))
    parts = [Box((box,)) if isinstance(box, str) else box for box in flat]
    above = max((box.baseline for box in parts), default=0)
    below = max((len(box.lines) - box.baseline for box in parts), default=1)
    lines = [
        "".join(
            box.lines[box.baseline + offset] if 0 <= box.baseline + offset < len(box.lines) else " " * box.width
            for box in parts
        )
        for offset in range(-above, below)
    ]
    return Box(tuple(lines), above)


def _flat(row: Row) -> str:
    return _row(row, tall=False).lines[0]


def _row(row: Row, tall: bool) -> Box:
    solid = [None, *(node for node in row if not isinstance(node, Space)), None]
    own = [_node(node, tall) for node in row]
    boxes: list[Box | str] = []
    passed = 0
    for node, box in zip(row, own, strict=True):
        before = solid[passed]
        passed += not isinstance(node, Space)
        if isinstance(node, Atom) and node.height and node.text in _TALL:  # half of a pair that a line break parts
            box = _bracket(node.text, beside(own), opens=node.text in OPENING)
        boxes += _spaced(node, box, before, solid[passed + 1])
    return beside(boxes)


@lru_cache(maxsize=4096, typed=True)
def _spaced(node: Node, box: Box | str, before: Node | None, after: Node | None) -> tuple[Box | str, ...]:
    """A node's box with the spaces or brackets that it needs between its neighbours."""
    if isinstance(node, Space):
        is_spaced = is_sign(before, RELATIONS | BINARY | _PUNCTUATION) or is_sign(after, RELATIONS | BINARY)
        is_call = isinstance(before, Atom) and before.kind == "word" and isinstance(after, Fenced)
        return () if node.em < 1 and (is_spaced or is_call) else (box,)
    if is_sign(node, RELATIONS) or (is_sign(node, BINARY) and before and not is_sign(before, _NO_OPERAND)):
        return " ", box, " "
    if is_sign(node, LARGE | _PUNCTUATION) or (after and _runs_on(node, after)):
        return box, " "
    if isinstance(node, Fraction) and not _stands_alone(before, after):
        return "(", box, ")"
    return (box,)


def _runs_on(node: Node, after: Node) -> bool:
    """Whether a script or a root would seem to take in what follows it."""
    if is_sign(after, _SEPARATORS | BINARY | CLOSING | {"|", "/"}):
        return False
    if isinstance(node, Scripts):
        is_applied = isinstance(after, Fenced) or is_sign(after, OPENING)
        return bool(re.search(r"\^\w+$" if is_applied else r"[_^]\w+$", _flat((node,))))
    return isinstance(node, Root)


def _stands_alone(before: Node | None, after: Node | None) -> bool:
    """Whether a/b needs no brackets here."""
    return (before is None or before == EMPTY or is_sign(before, _SEPARATORS | OPENING) or _is_text(before)) and (
        after is None or is_sign(after, _SEPARATORS | CLOSING | {"."}) or _is_text(after)
    )


def _is_text(node: Node) -> bool:
    return isinstance(node, Atom) and node.kind == "text" and node.text != node.text.strip()


@lru_cache(maxsize=4096, typed=True)
def _node(node: Node, tall: bool) -> Box | str:
    match node:
        case Atom(_, text):
            # Few terminal fonts have the bold and script alphabets.
            plain = "".join(normalize("NFKC", c) if c >= "\U0001d400" else c for c in text)
            return plain.replace("⋅", "·").replace("∣", "|")
        case Space(em):
            return " " * max(1, round(2 * em))
        case Fenced("(", (Fraction(top, bottom, False),), ")"):
            return f"C({_flat(top)}, {_flat(bottom)})"
        case Fenced(left, body, right):
            return _fenced(left, body, right, tall)
        case Fraction(top, bottom):
            return beside([_operand(top, tall, unless=Root), "/", _operand(bottom, tall)])
        case Root(body, ()):
            return beside(["√", _operand(body, tall, unless=Scripts | Root)])
        case Root(body, degree):
            return beside([_operand(body, tall, unless=Scripts | Root), f"^(1/{_operand(degree, False).lines[0]})"])
        case Scripts():
            return _scripts(node, tall)
        case Accent(base, name):
            text = _flat(base)
            if name in _MARKS and len(text) == 1:
                return text + _MARKS[name]
            return f"({text})" if "brace" in name else f"{name}({text})"
        case Grid():
            return _grid(node) if tall else _flat_grid(node)


def _fenced(left: str, body: Row, right: str, tall: bool) -> Box:
    inside = _row(body, tall)
    if left == "{" and len(inside.lines) == 1:
        right = right or "}"
    return beside([_bracket(left, inside, opens=True), inside, _bracket(right, inside, opens=False)])


def _bracket(sign: str, inside: Box, opens: bool) -> Box | str:
    """As tall as what it holds."""
    if len(inside.lines) == 1:
        return sign
    top, middle, bottom = tuple(_TALL.get(sign) or [sign] * 3)
    side = "⎪" if sign in ("{", "}") else middle
    pieces = top, *(middle if row == inside.baseline else side for row in range(1, len(inside.lines) - 1)), bottom
    return Box(tuple(f"{piece} " if opens else f" {piece}" for piece in pieces), inside.baseline)


def _operand(row: Row, tall: bool, unless: type | UnionType = Fraction) -> Box:
    """A numerator, a denominator or a radicand: bare if it is one thing, `unless` of a kind that misleads."""
    box = _row(row, tall)
    return box if _is_one(row) and not isinstance(row[0], unless) else beside(["(", box, ")"])


def _is_one(row: Row) -> bool:
    """Whether a row is a number, a symbol, a bracket, or a function of a bracket such as p(x)."""
    if not row or isinstance(row[0], Fraction):
        return False
    if len(row) == 1 or all(isinstance(node, Atom) and node.kind == "number" for node in row):
        return True
    if isinstance(row[0], Atom) and row[0].text in ("p", "P", "Φ", "Q"):
        row = row[1:]
    depth = 0
    for node in row[:-1]:
        depth += is_sign(node, OPENING) - is_sign(node, CLOSING)
        if depth == 0:
            return False
    return is_sign(row[-1], CLOSING) or isinstance(row[-1], Fenced)


def _scripts(node: Scripts, tall: bool) -> Box:
    base = _row(node.base, tall) if len(node.base) > 1 else beside(_node(part, tall) for part in node.base)
    if tall and node.stacked and is_sign(node, RELATIONS):
        lines = [_flat(row).strip() for row in (node.above, node.base, node.below) if row]
        width = max(map(columns, lines))
        return Box(tuple(line + " " * (width - columns(line)) for line in lines), bool(node.above))
    if any(isinstance(part, Fraction | Root) for part in node.base):
        base = beside(["(", base, ")"])
    below, above = _script(node.below, _LOWERED, "_"), _script(node.above, _RAISED, "^")
    if len(base.lines) > 1 and not below:
        return beside([base, Box((above,), base.baseline)])
    return beside([base, below, above])


def _script(row: Row, small: dict[str, str], mark: str) -> str:
    text = re.sub(r" ?([-+−=,·]) ?", r"\1", _flat(row).strip())
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return mark + text if (text.isalnum() or text == "∞") and len(row) == 1 else f"{mark}({text})"


def _flat_grid(grid: Grid) -> str:
    """Among decimal commas, spaces separate the entries."""
    rows = [[_flat(cell) for cell in row] for row in grid.rows]
    letters = "|".join(cell for row in rows for cell in row)
    between = ", " if not re.search(r"\d,\d", letters) else "   " if " " in letters else " "
    return "; ".join(map(between.join, rows))


def _grid(grid: Grid) -> Box:
    cells = [[_flat(cell) for cell in row] for row in grid.rows]
    widths = [max(map(columns, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            pad = " " * (width - columns(cell))
            to_left = grid.style == "cases" or (grid.style == "aligned" and index % 2)
            padded.append(cell + pad if to_left else pad + cell)
        lines.append(("" if grid.style == "aligned" else "  ").join(padded))
    return Box(tuple(lines) or ("",), max(len(lines) - 1, 0) // 2)
