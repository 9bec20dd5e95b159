"""How much room maths and text take on a page, in em. The estimates err on the large side."""

from functools import lru_cache
from unicodedata import east_asian_width, normalize

from derive.render.writers.maths.tree import (
    BINARY,
    LARGE,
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
    parse,
)

LINE = 45.5  # the text width of the tex and typst templates
PAGE = 60.0  # the tallest display that fits on their page

_SCRIPT = 0.8  # script fonts are smaller, but cut wider
_DIGITS_ALIKE = str.maketrans("123456789", "0" * 9)
_TEXT_WIDTHS = {
    character: em
    for characters, em in {
        " ": 0.34,
        "ijl.,:;!'|[]í": 0.3,
        "frstI()-řšť": 0.4,
        "0123456789acegozvxy/áéěýžč": 0.52,
        "bdhknpqu": 0.56,
        "mwжмфшщыю": 0.84,
        "MW@ЖМФШЩЫЮ—": 1.1,
    }.items()
    for character in characters
}


def width(latex: str) -> float:
    """The width of a formula in display style."""
    return _width_of_shape(shape(latex))


def shape(latex: str) -> str:
    """All digits are equally wide, so the variants of an exercise share most shapes, and their measures."""
    return latex.translate(_DIGITS_ALIKE)


def is_too_tall(latex: str) -> bool:
    """For a page. A formula with few rows is not worth parsing."""
    return latex.count("\\\\") > 10 and _height(parse(latex)) > PAGE


def text_width(text: str) -> float:
    return sum(_TEXT_WIDTHS.get(character) or _other_width(character) for character in text)


def _other_width(character: str) -> float:
    return 0.62 if character.islower() else 1.0 if east_asian_width(character) in "WFA" else 0.82


@lru_cache(maxsize=16384)
def _width_of_shape(latex: str) -> float:
    return _width(parse(latex), 0)


def _width(row: Row, level: int) -> float:
    """The level is TeX's style: 0 display, 1 text, 2 and above script."""
    return sum(_node_width(node, level) for node in row)


def _node_width(node: Node, level: int) -> float:
    scale = 1 if level < 2 else _SCRIPT
    match node:
        case Atom():
            return scale * _atom_width(node, level < 2)
        case Space(em):
            return em
        case Scripts(base, below, above, stacked):
            scripts = max(_width(below, 2), _width(above, 2))
            main = _width(base, level)
            return max(main, scripts + 0.6) if stacked and level == 0 else main + scripts + 0.06
        case Fraction(top, bottom, _, display):
            inner = level + 1 if display is None else 1 if display else 2
            return max(_width(top, inner), _width(bottom, inner)) + 0.26
        case Fenced(_, body, _):
            bracket = min(0.9, 0.2 + 0.25 * _height(body))
            return _width(body, level) + 2 * bracket + 0.25 * scale
        case Root(body, degree):
            return _width(body, level) + _width(degree, 2) + 1.06
        case Accent(base, _):
            return _width(base, level)
        case Grid(rows, style):
            inner = 0 if style == "aligned" else 1
            columns = [max(_width(cell, inner) for cell in column) for column in zip(*rows, strict=True)]
            return sum(columns) + max(len(columns) - 1, 0) * 1.02


@lru_cache(maxsize=4096)
def _atom_width(atom: Atom, spaced: bool) -> float:
    text = atom.text
    if atom.height:
        return 0.3 + 0.25 * atom.height
    if text in ("…", "⋯"):
        return 1.5
    if atom.kind == "number":
        return sum(0.28 if digit in ".," else 0.5 if digit.isascii() else 0.6 for digit in text)
    if atom.kind == "letter":
        plain = normalize("NFKC", text)
        letter = 1.1 if plain in "MW∞" else 0.9 if plain in "mw%" or plain.isupper() else 0.62
        return letter if plain == text else letter * 1.13
    return _sign_width(text, spaced) if atom.kind == "sign" else text_width(text)


def _sign_width(text: str, spaced: bool) -> float:
    """With the space that TeX puts round relations and operators, except in scripts."""
    if text in RELATIONS:
        glyph = 0.3 if text in "∣:" else 1.9 if text in "⟶⟵⟹⟸⟺" else 1.0 if "←" <= text <= "⇿" else 0.8
        return glyph + 0.56 * spaced
    if text in BINARY:
        return (0.3 if text in "⋅·" else 0.8) + 0.45 * spaced
    return 1.65 if text in LARGE else 0.46 if text in "()[]|,;.!′" else 0.52 if text in "{}/‖" else 1.35


def _height(row: Row) -> float:
    return max(map(_node_height, row), default=1)


def _node_height(node: Node) -> float:
    match node:
        case Fraction(top, bottom):
            return _height(top) + _height(bottom) + 0.3
        case Grid(rows):
            return sum(max(map(_height, row), default=1) + 0.45 for row in rows)
        case Scripts(base, below, above, stacked):
            return _height(base) + (0.7 if stacked else 0.2) * (bool(below) + bool(above))
        case Fenced(_, body, _) | Root(body) | Accent(body):
            return _height(body) + 0.1
    return 1
