"""Prints maths as Typst."""

import re
from functools import lru_cache
from itertools import chain

from derive.errors import InputError
from derive.render.writers.maths.tree import (
    LARGE,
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

_ACCENTS = {"bar": "macron", "ddot": "diaer", "vec": "arrow", "check": "caron"}
_SPACES = {0.17: "thin", 0.22: "med", 0.28: "thick", 1: "quad", 2: "wide"}
_PRIMES = {r"\′": "'", r"\″": "''", r"\‴": "'''"}
_PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_DIGITS = re.compile(r"(?<![0-9^_])([0-9]+)")
_STAND_IN = re.compile("707([0-9]{5})")


def typst_maths(latex: str) -> str:
    """What goes between Typst's dollar signs. Formulas that differ only in their numbers are converted once."""
    pieces = _DIGITS.split(latex)
    pattern = _pattern(tuple(pieces[::2]))
    return pattern.format(*pieces[1::2]) if pattern else _row(parse(latex))


@lru_cache(maxsize=4096)
def _pattern(between: tuple[str, ...]) -> str | None:
    """A formula with holes for its numbers. There is none if a number is more than printed, as in \\mathbf{1}."""
    stand_ins = [f"707{index:05}" for index in range(len(between) - 1)]
    try:
        printed = _row(parse("".join(chain(*zip(between, [*stand_ins, ""], strict=True)))))
    except InputError:  # the formula itself will tell
        return None
    if sorted(match[0] for match in _STAND_IN.finditer(printed)) != stand_ins:
        return None
    return _STAND_IN.sub(r"{\1}", printed.replace("{", "{{").replace("}", "}}"))


def typst_inline(latex: str) -> str:
    """In running text Typst would set a matrix in script size."""
    return f"display({typst_maths(latex)})" if r"\begin" in latex else typst_maths(latex)


def string(text: str) -> str:
    """A string literal: nothing in it is markup."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _row(row: Row) -> str:
    """A space keeps names and shorthands from forming, but next to a string it would be printed."""
    printed = ""
    for node in row:
        piece = _node(node)
        printed += piece if not printed or printed[-1] in '")' or piece[0] in '"\\' else " " + piece
    return printed or '""'


def _node(node: Node) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Space(em):
            return _SPACES.get(round(em, 2)) or f"#h({em:.2f}em);"
        case Scripts(base, below, above, stacked):
            return _scripts(base, below, above, stacked)
        case Fraction(top, bottom, ruled, display):
            parts = f"{_row(top)},{_row(bottom)}"
            fraction = f"frac({parts})" if ruled else f"vec(delim:#none,{parts})"
            return fraction if display is None else f"{'display' if display else 'inline'}({fraction})"
        case Fenced(left, (Grid(_, "matrix" | "cases") as grid,), right):
            return _grid(grid, left, right)
        case Fenced(left, body, right):
            return f"lr({_sign(left)}{_row(body)}{_sign(right)})"
        case Root(body, degree):
            return f"root({_row(degree)},{_row(body)})" if degree else f"sqrt({_row(body)})"
        case Accent(base, name):
            return f"{_ACCENTS.get(name, name)}({_row(base)})"
        case Grid():
            return _grid(node, "", "")


@lru_cache(maxsize=4096)
def _atom(atom: Atom) -> str:
    kind, text, height = atom
    if height and text:
        return f"stretch({_sign(text)},size:#{height}em)"
    if kind == "number":
        return text if _PLAIN_NUMBER.fullmatch(text) else 'class("normal",\\,)' if text == "," else string(text)
    if len(text) != 1 or kind == "text":
        return string(text)
    if kind == "word":
        return f"upright({_sign(text)})"
    return f'class("normal",{_sign(text)})' if text in "|/‖" else _sign(text)


def _sign(character: str) -> str:
    """Escaped, a character is only itself: no operator of Typst's, and no bracket that seeks its partner."""
    return character if character.isalnum() or not character else "\\" + character


def _scripts(base: Row, below: Row, above: Row, stacked: bool) -> str:
    main = _row(base)
    under, over = _row(below), _row(above)
    if primes := _PRIMES.get(over):
        return f"attach({main},br:{under},tr:{primes})" if below else f"attach({main},tr:{primes})"
    if stacked and base and isinstance(base[0], Atom) and (base[0].text in LARGE or base[0].kind == "word"):
        main = f"limits({main},inline:#false)"
    elif stacked:
        main = f"limits({main})"
    elif len(base) != 1 or isinstance(base[0], Scripts | Space):
        return f"attach({main},b:{under},t:{over})"
    return main + (f"_({under})" if below else "") + (f"^({over})" if above else "")


def _grid(grid: Grid, left: str, right: str) -> str:
    options = ""
    if (left, right) != ("(", ")"):
        options = f"delim:#({string(left) if left else 'none'},{string(right) if right else 'none'}),"
    if grid.style == "cases":
        options += "align:#left,"
    between = "&" if grid.style == "aligned" else ","
    return f"mat({options}{';'.join(between.join(map(_row, row)) for row in grid.rows)})"
