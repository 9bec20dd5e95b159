"""The visual structure of a formula, taken from the MathML that math-core makes of its LaTeX."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from derive.errors import InputError

RELATIONS = frozenset("=<>≤≥⩽⩾≠≈≡∼≃≅∝≪≫≷≶⋛⋚∈∉∋⊂⊃⊆⊇∣∥⊥→←↔⇒⇐⇔⟶⟵⟹⟸⟺↦:≔≜≐≺≻⪯⪰")
BINARY = frozenset("+−±∓⋅·×÷∗∘∪∩∖∧∨⊕⊗⊙")
LARGE = frozenset("∑∏∫∬∭∮⋃⋂")
OPENING = frozenset("([{⟨⌊⌈")
CLOSING = frozenset(")]}⟩⌋⌉")

Kind: TypeAlias = Literal["letter", "word", "number", "text", "sign"]


class Atom(NamedTuple):
    """A letter is italic; a word is upright, like `ln`; a sign is any operator or bracket."""

    kind: Kind
    text: str
    height: float = 0  # in em, of a bracket with a set size


class Space(NamedTuple):
    em: float


class Fenced(NamedTuple):
    """Brackets that grow with what they hold. Either may be empty."""

    left: str
    body: Row
    right: str


class Fraction(NamedTuple):
    top: Row
    bottom: Row
    ruled: bool
    display: bool | None  # \dfrac, \tfrac, or as the context has it


class Root(NamedTuple):
    body: Row
    degree: Row


class Scripts(NamedTuple):
    base: Row
    below: Row
    above: Row
    stacked: bool  # under and over the base, not beside it


class Accent(NamedTuple):
    base: Row
    name: str  # its LaTeX command


class Grid(NamedTuple):
    rows: tuple[tuple[Row, ...], ...]
    style: Literal["matrix", "cases", "aligned"]


Node: TypeAlias = Atom | Space | Fenced | Fraction | Root | Scripts | Accent | Grid
Row: TypeAlias = tuple[Node, ...]

EMPTY = Atom("word", "")  # `{}`, which makes the sign after it binary
THIN = Space(1 / 6)

_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)
_ACCENTS = {
    mark: name
    for name, marks in {
        "bar": "¯\u0304",
        "overline": "‾\u0305\u0332_",
        "hat": "ˆ^\u0302",
        "tilde": "˜~\u0303",
        "dot": "˙\u0307",
        "ddot": "¨\u0308",
        "vec": "→\u20d7",
        "check": "ˇ\u030c",
        "breve": "˘\u0306",
        "acute": "´ˊ\u0301",
        "grave": "`ˋ\u0300",
        "overbrace": "⏞",
        "underbrace": "⏟",
    }.items()
    for mark in marks
}
# In \text, math-core drops the space after an escaped character and takes these two for accents.
_SPACE_AFTER_ESCAPE = re.compile(r"(?<!\\)(\\[&%#$_{}]) ")
_THREE_DOTS = re.compile(r"(?:<mo[^>]*>([.·⋅])</mo>){3}")
_TEXT_SIGNS = {r"\textasciitilde": "∼", r"\textasciicircum": "ˆ"}


def mathml(latex: str, display: bool = False) -> str:
    source = latex
    if r"\text" in source:
        source = _SPACE_AFTER_ESCAPE.sub(r"\1{} ", source)
        for command, sign in _TEXT_SIGNS.items():
            source = source.replace(command, sign)
    try:
        return _CONVERTER.convert_with_local_state(source, displaystyle=display)
    except LatexError as error:
        raise InputError(f"The maths ${latex}$ cannot be typeset ({error}).", "Mend its LaTeX.") from None


@lru_cache(maxsize=512)
def parse(latex: str) -> Row:
    source = mathml(latex, display=True).replace("&ApplyFunction;", "\u2061")
    if "dots" in latex:
        source = _THREE_DOTS.sub(lambda dots: "<mi>…</mi>" if dots[1] == "." else "<mi>⋯</mi>", source)
    return _row(fromstring(source))


def is_sign(node: Node | None, signs: Container[str]) -> bool:
    """Whether the node is one of these signs, bare or with scripts on it."""
    while isinstance(node, Scripts) and len(node.base) == 1:
        node = node.base[0]
    return isinstance(node, Atom) and node.kind == "sign" and node.text in signs


def _row(elements: Iterable[Element]) -> Row:
    return tuple(chain.from_iterable(map(_nodes, elements)))


def _nodes(element: Element) -> Row:
    match element.tag:
        case "mn":
            return (Atom("number", element.text or ""),)
        case "mo":
            return _operator(element)
        case "mi":
            text = (element.text or "").rstrip("\ufe00\ufe01")  # these choose among script alphabets
            return (Atom("word" if len(text) != 1 or element.get("mathvariant") else "letter", text),)
        case "mtext":
            return (Atom("text", "".join(element.itertext()).replace("\xa0", " ")),)
        case "mspace":
            width = element.get("width", "")
            return (Space(min(_em(width), 4)),) if width and "-" not in width else ()
        case "mrow":
            return _group(element)
        case "mfrac":
            display = {"true": True, "false": False}.get(element.get("displaystyle", ""))
            ruled = element.get("linethickness") != "0"
            return (Fraction(_nodes(element[0]), _nodes(element[1]), ruled, display),)
        case "msqrt":
            return (Root(_row(element), ()),)
        case "mroot":
            return (Root(_nodes(element[0]), _nodes(element[1])),)
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            return (_scripts(element),)
        case "mtable":
            return (_grid(element),)
        case "mphantom":
            return (Space(0.5 * len("".join(element.itertext()))),)
    return _row(element)


def _em(length: str) -> float:
    number = length.rstrip("abcdefghijklmnopqrstuvwxyz")
    return float(number) * {"em": 1, "rem": 1, "ex": 0.45, "cm": 2.8, "mm": 0.28}.get(length[len(number) :], 0.1)


def _operator(element: Element) -> Row:
    text = element.text or ""
    if text == "\u2061":  # function application
        return (THIN,) if element.get("lspace", "0") != "0" else ()
    if text == "," and element.get("rspace") == "0":
        return (Atom("number", text),)
    size = element.get("minsize")
    return (Atom("sign", text, _em(size) if size else 0),) if text not in "\u2062\u2063" else ()


def _group(element: Element) -> Row:
    if len(element) == 0:
        return (EMPTY,)
    first, last = element[0], element[-1]
    if len(element) > 1 and _is_fence(first) and _is_fence(last):
        left, right = ((fence.text or "").strip("\u2063") for fence in (first, last))
        return (Fenced(left, _row(element[1:-1]), right),)
    return _row(element)


def _is_fence(element: Element) -> bool:
    stretches = element.tag == "mo" and element.get("stretchy") != "false" and not element.get("minsize")
    return stretches and (element.text or "") in "()[]{}⟨⟩⌊⌋⌈⌉|‖\u2063"


def _scripts(element: Element) -> Node:
    base, tag = _nodes(element[0]), element.tag
    if (element.get("accent") or element.get("accentunder")) and element[1].text in _ACCENTS:
        name = _ACCENTS[element[1].text]
        return Accent(base, "underline" if (tag, name) == ("munder", "overline") else name)
    below = _nodes(element[1]) if tag not in ("msup", "mover") else ()
    above = _nodes(element[-1]) if tag not in ("msub", "munder") else ()
    stacked = tag in ("munder", "mover", "munderover")
    match base:
        case (Scripts(inner, under, over, True),) if stacked and not (under and below) and not (over and above):
            return Scripts(inner, under or below, over or above, True)
    return Scripts(base, below, above, stacked)


def _grid(element: Element) -> Grid:
    rows = [tuple(_row(cell) for cell in row) for row in element]
    columns = max(map(len, rows), default=0)
    first = element.find("mtr/mtd")
    style = "" if first is None else first.get("style", "")
    padded = tuple(row + ((),) * (columns - len(row)) for row in rows)
    if element.get("displaystyle") == "true" and "align: right" in style:
        return Grid(padded, "aligned")
    return Grid(padded, "cases" if "align: left" in style else "matrix")
