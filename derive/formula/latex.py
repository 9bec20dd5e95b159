"""Print a formula as LaTeX, in the order written and with no more brackets than it needs."""

import re
from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any

import sympy

from derive.formula import tree
from derive.formula.evaluate import evaluate
from derive.formula.filling import digits_for, fill, result, stated
from derive.formula.functions import FUNCTIONS
from derive.formula.spell import decimal, operand
from derive.formula.step import Key, Step
from derive.formula.tidy import is_word
from derive.formula.tree import Formula, Value
from derive.messages import DECIMAL_COMMA, wording

_SIGNS = {"~": r"\approx", "!=": r"\neq", "<=": r"\le", ">=": r"\ge"}
_ESCAPES = {ord(c): f"\\{c}" for c in "#$%&_{}"} | {ord(c): " " for c in "\\^~"}
_ATOMS = {sympy.pi: r"\pi", sympy.E: "e", sympy.oo: r"\infty"}
_TALL = re.compile(r"\\(frac|sum|int|begin|binom|prod)")
_PLAIN_FRACTION = re.compile(r"^\\frac\{(\d+)\}\{(\d+)\}$")
_CROWDED = re.compile(r"\\frac|e\^|\\exp")
_HOLE = re.compile(r"(?<!\\)#(\d+)")
_TRANSPOSED = r"^{\mathsf{T}}"
_DOTS = tree.Tex(r"\cdots")
_WORD = re.compile(r"[A-Za-z]+_?\d*")

MATRIX_SIZE = 8  # rows and columns beyond these are printed as dots
VECTOR_SIZE = 12
SUM_SIZE = 70


class Binding(IntEnum):
    """How tightly printed text holds together."""

    RELATION = 0
    SUM = 1
    PRODUCT = 2
    SLASHED = 3  # a/b: it would swallow a factor after it
    OPEN = 4  # ln 2: likewise, but it can be the last factor
    FRACTION = 5
    POWER = 6
    ATOM = 7


Printed = tuple[str, Binding]


def latex(formula: Formula, language: str = "en", *, inline: bool = False) -> str:
    """`inline` is for running text: a vector goes in a row."""
    return _Printer(language, inline=inline).text(formula)


def text(words: str) -> str:
    """Users' words as upright text inside maths."""
    return rf"\text{{{words.translate(_ESCAPES)}}}"


@cache
def _symbol(name: str) -> str:
    printed: str = sympy.latex(sympy.Symbol(name))
    return re.sub(r"^[A-Za-z]{2,}", r"\\mathit{\g<0>}", printed)


def _bracket(inner: str) -> str:
    return rf"\left({inner}\right)" if _TALL.search(inner) else f"({inner})"


def _held(printed: Printed, binding: Binding) -> str:
    """In brackets, unless it holds together that tightly by itself."""
    return printed[0] if printed[1] >= binding else _bracket(printed[0])


class _Printer:
    def __init__(self, language: str, *, inline: bool = False, small: bool = False) -> None:
        self.language, self.inline, self.small = language, inline, small
        self.comma = language in DECIMAL_COMMA

    def text(self, formula: Formula) -> str:
        return self.print(formula)[0]

    def within(self, formula: Formula, binding: Binding) -> str:
        return _held(self.print(formula), binding)

    def print(self, formula: Formula) -> Printed:
        return _RULES[type(formula)](self, formula)

    def relation(self, node: tree.Relation) -> Printed:
        return self.text(node.sides[0]) + "".join(map(self.link, node.signs, node.sides[1:])), Binding.RELATION

    def entry(self, node: tree.Entry) -> Printed:
        if node.tex:
            return _as_written(node.tex)
        return f"[{self.text(node.array)}]_{{{''.join(str(i + 1) for i in node.index)}}}", Binding.ATOM

    def template(self, node: tree.Tex | tree.Apply) -> Printed:
        if not node.tex and node.arguments:
            return self.print(node.arguments[0])
        return _HOLE.sub(lambda hole: self.text(node.arguments[int(hole[1]) - 1]), node.tex), _as_written(node.tex)[1]

    def power(self, node: tree.Pow) -> Printed:
        return f"{self.within(node.base, Binding.ATOM)}^{{{self.raised(node.exponent)}}}", Binding.POWER

    def link(self, sign: str, side: Formula) -> str:
        if sign == "=" and isinstance(side, tree.Result):
            # Whether a result is equal or only about equal depends on the form that it is printed in.
            return self.text(stated(tree.Tex(""), evaluate(side)))
        return f" {_SIGNS.get(sign, sign)} {self.text(side)}"

    def numeral(self, digits: str, percent: bool) -> Printed:
        mantissa, _, exponent = digits.lower().partition("e")
        printed = mantissa.replace(".", "{,}") if self.comma else mantissa
        if exponent:
            scale = f"10^{{{int(exponent)}}}"
            printed = scale if mantissa == "1" else rf"{printed} \cdot {scale}"
        return printed + r"\,\%" * percent, Binding.PRODUCT if exponent or percent else Binding.ATOM

    def constant(self, value: Value) -> Printed:
        if isinstance(value, sympy.Rational):
            return self.print(operand(value))
        if isinstance(value, str):
            return text(value), Binding.ATOM
        if value == ():
            return r"\emptyset", Binding.ATOM
        if isinstance(value, sympy.Symbol):
            return text(value.name) if is_word(value) else _symbol(value.name), Binding.ATOM
        if value is sympy.true or value is sympy.false:
            return text(wording("formula.otherwise" if value else "formula.nowhere", self.language)), Binding.ATOM
        if not isinstance(value, tuple) and value in _ATOMS:
            return _ATOMS[value], Binding.ATOM
        spelt = operand(value)
        if isinstance(spelt, tree.Const):
            return sympy.latex(value, ln_notation=True), Binding.PRODUCT
        return self.print(spelt)

    def sum(self, terms: tuple[Formula, ...]) -> Printed:
        printed = [self.within(terms[0], Binding.SUM)]
        for term in terms[1:] if len(terms) <= SUM_SIZE else (*terms[1:9], _DOTS, *terms[-3:]):
            if isinstance(term, tree.Neg):
                printed.append(" - " + self.within(term.operand, Binding.PRODUCT))
            else:
                printed.append(" + " + self.within(term, Binding.PRODUCT))
        return "".join(printed), Binding.SUM

    def product(self, factors: tuple[Formula, ...]) -> Printed:
        printed, previous, binding = "", "", Binding.ATOM
        for i, factor in enumerate(factors, 1):
            current, binding = self.print(factor)
            negative = binding is Binding.SUM and current[0] == "-" and not _has_sum(current)
            if (
                binding < Binding.PRODUCT
                or binding is Binding.SLASHED
                or (binding is Binding.OPEN and i < len(factors))
            ):
                current, binding = _bracket(current), Binding.ATOM
            if previous:
                printed += r" \cdot " if negative or _needs_dot(previous, current) else _gap(previous, current)
            printed, previous = printed + current, current
        return printed, Binding.OPEN if binding is Binding.OPEN else Binding.PRODUCT

    def fraction(self, numerator: Formula, denominator: Formula) -> Printed:
        above, below = self.print(numerator), self.print(denominator)
        # In running text, a fraction with more inside it would be too small to read.
        if self.small or (self.inline and _CROWDED.search(above[0] + below[0])):
            return f"{_held(above, Binding.PRODUCT)}/{_held(below, Binding.POWER)}", Binding.SLASHED
        # 2/3 over 1/3 reads better than four storeys.
        top, bottom = (_PLAIN_FRACTION.sub(r"\1/\2", part[0]) for part in (above, below))
        return rf"\frac{{{top}}}{{{bottom}}}", Binding.FRACTION

    def raised(self, exponent: Formula) -> str:
        return _Printer(self.language, inline=True, small=True).text(exponent)

    def call(self, function: str, arguments: tuple[Formula, ...]) -> Printed:
        tex = FUNCTIONS[function].tex
        if function in ("and", "or"):
            word = text(wording(f"formula.{function}", self.language))
            return rf"\quad {word} \quad ".join(map(self.clause, arguments)), Binding.RELATION
        if function in ("transpose", "dot") and self.is_printed_as_row(arguments[0]):
            # A long vector is printed as a transposed row already.
            rest = [self.within(argument, Binding.PRODUCT) for argument in arguments[1:]]
            return " ".join([self.text(arguments[0]).removesuffix(_TRANSPOSED), *rest]), Binding.PRODUCT
        if function in ("transpose", "dot", "factorial"):
            parts = [
                self.within(arguments[0], Binding.ATOM),
                *(self.within(a, Binding.PRODUCT) for a in arguments[1:]),
            ]
            return _HOLE.sub(lambda hole: parts[int(hole[1]) - 1], tex), Binding.PRODUCT if parts[1:] else Binding.POWER
        if "#" in tex:
            return _HOLE.sub(lambda hole: self.text(arguments[int(hole[1]) - 1]), tex), Binding.ATOM
        plain = not any(isinstance(node, tree.Call) and node.function == "exp" for node in tree.walk(arguments[0]))
        if function == "exp" and plain and len(exponent := self.raised(arguments[0])) <= 14 and "(" not in exponent:
            return f"e^{{{exponent}}}", Binding.POWER
        if function != "ln":
            return tex + _bracket(self.listed(arguments)), Binding.POWER
        inner, binding = self.print(arguments[0])
        if binding >= Binding.FRACTION and not self.small:
            return f"{tex} {inner}", Binding.OPEN
        return tex + _bracket(inner), Binding.POWER

    def is_printed_as_row(self, formula: Formula) -> bool:
        entries = formula.entries if isinstance(formula, tree.Array) else ()
        column = len(entries) > 1 and not isinstance(entries[0], tree.Array)
        return column and (self.inline or len(entries) > MATRIX_SIZE)

    def clause(self, condition: Formula) -> str:
        compound = isinstance(condition, tree.Call) and condition.function in ("and", "or")
        return _bracket(self.text(condition)) if compound else self.text(condition)

    def listed(self, entries: tuple[Formula, ...]) -> str:
        return ("; " if self.comma else ", ").join(map(self.text, entries))

    def array(self, entries: tuple[Formula, ...]) -> Printed:
        if len(entries) < 2 and not (entries and len(entries[0].children()) > 1 and isinstance(entries[0], tree.Array)):
            return self.print(entries[0]) if entries else self.constant(())
        if isinstance(entries[0], tree.Array):
            rows = _shorten(entries, MATRIX_SIZE, tree.Array((tree.Tex(r"\vdots"),) * len(entries[0].children())))
            cells = [" & ".join(map(self.text, _shorten(row.children(), MATRIX_SIZE))) for row in rows]
        elif self.is_printed_as_row(tree.Array(entries)):
            return _bracket(self.listed(_shorten(entries, VECTOR_SIZE))) + _TRANSPOSED, Binding.POWER
        else:
            cells = [self.text(entry) for entry in entries]
        return r"\begin{pmatrix} " + r" \\ ".join(cells) + r" \end{pmatrix}", Binding.ATOM


def _rounded(value: Value, digits: int) -> Formula:
    return decimal(value, digits_for(value, digits))


def _name(node: tree.Name) -> Printed:
    plain = not node.arguments and _WORD.fullmatch(node.text)
    return _symbol(node.text) if plain else text(str(Key(node.text, node.arguments))), Binding.ATOM


def _shorten(entries: tuple[Formula, ...], most: int, dots: Formula = _DOTS) -> tuple[Formula, ...]:
    return entries if len(entries) <= most else (*entries[:4], dots, entries[-1])


def _needs_dot(left: str, right: str) -> bool:
    """Between numbers, after a bare 0 or 1, and where 1.5 e^-3 would read as 0.0015."""
    scientific = right.startswith("e^") and left[-1].isdigit() and not left.isdigit()
    return right[0].isdigit() or right.startswith((r"\frac", r"\begin{cases}")) or left in ("0", "1") or scientific


def _gap(left: str, right: str) -> str:
    """Symbols such as p(x|ω) and P(ω) need air between them; a coefficient and its letter do not."""
    return r"\, " if left.endswith(")") and not right.startswith(("(", r"\left(", r"\begin")) else " "


def _top_level(tex: str) -> str:
    while (shorter := re.sub(r"\{[^{}]*\}|\([^()]*\)|\\lVert.*?\\rVert", "", tex)) != tex:
        tex = shorter
    return tex


@lru_cache(maxsize=4096)
def _has_sum(tex: str) -> bool:
    return bool(re.search(r" [+-] ", _top_level(tex)))


@lru_cache(maxsize=4096)
def _as_written(tex: str) -> Printed:
    outer = _top_level(tex)
    if _has_sum(tex) or tex.startswith("-"):
        return tex, Binding.SUM
    if " " in outer.strip() or r"\frac" in outer:
        return tex, Binding.PRODUCT
    return tex, Binding.POWER if "^" in outer else Binding.ATOM


_RULES: dict[type, Callable[[_Printer, Any], Printed]] = {
    Step: lambda _, node: _as_written(node.symbol),
    tree.Written: lambda _, node: _as_written(node.tex),
    tree.Name: lambda _, node: _name(node),
    tree.Numeral: lambda printer, node: printer.numeral(node.digits, node.percent),
    tree.Const: lambda printer, node: printer.constant(node.value),
    tree.Add: lambda printer, node: printer.sum(node.terms),
    tree.Neg: lambda printer, node: ("-" + printer.within(node.operand, Binding.PRODUCT), Binding.SUM),
    tree.Mul: lambda printer, node: printer.product(node.factors),
    tree.Div: lambda printer, node: printer.fraction(node.numerator, node.denominator),
    tree.Call: lambda printer, node: printer.call(node.function, node.arguments),
    tree.Array: lambda printer, node: printer.array(node.entries),
    tree.Pow: _Printer.power,
    tree.Relation: _Printer.relation,
    tree.Entry: _Printer.entry,
    tree.Tex: _Printer.template,
    tree.Apply: _Printer.template,
    tree.Filled: lambda printer, node: printer.print(fill(node.formula)),
    tree.Rounded: lambda printer, node: printer.print(_rounded(evaluate(node), node.digits)),
    tree.Result: lambda printer, node: printer.print(result(evaluate(node))),
}
