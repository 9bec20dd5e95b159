"""The grammar, and the formula that each of its rules builds."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import sympy
from lark import Lark, Token, Transformer_NonRecursive, UnexpectedToken
from lark.exceptions import VisitError
from lark.lexer import Lexer

from derive import limits
from derive.formula.reader.failures import Ambiguous, TooLarge, Unreadable
from derive.formula.reader.notation import Notation
from derive.formula.reader.tokens import Word, tokens
from derive.formula.tree import (
    Add,
    Array,
    Call,
    Const,
    Div,
    Entry,
    Formula,
    Name,
    Neg,
    Numeral,
    Pow,
    Relation,
    call,
    lift,
    product,
)
from derive.messages import say

GRAMMAR = """
rows: row (SEMICOLON row)*
row: either (COMMA either)*
?either: both (OR both)*
?both: chain | both AND chain | both WITHOUT chain
?chain: sum (RELATION sum)*
?sum: term (SIGN term)*
?term: product | SIGN term -> signed
?product: factor (TIMES unary | factor)*
?unary: factor | SIGN unary -> signed
?factor: postfix | postfix POWER unary -> power | FUNCTION unary -> bare_call
?postfix: atom | postfix BANG -> factorial | postfix TRANSPOSE -> transposed
?atom: ATOM -> leaf
     | OPEN rows CLOSE -> group
     | CALL rows CLOSE -> call
     | ENTRY rows CLOSE -> entry
     | BAR sum ENDBAR -> size
%declare ATOM OPEN CLOSE CALL ENTRY FUNCTION BAR ENDBAR SIGN TIMES POWER BANG TRANSPOSE
%declare RELATION AND OR WITHOUT COMMA SEMICOLON
"""
_E = Const(sympy.E)
_SIGNS = {"==": "=", "≈": "~"}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "~": "!=", "!=": "="}


class Piece(NamedTuple):
    """A formula with its place in the text."""

    formula: Formula
    start: int
    end: int
    open_from: int | None = None  # where an exponent or argument starts that no bracket closes


Rows = list[list[Piece]]


def parse(text: str, notation: Notation) -> Formula:
    try:
        tree = _parser().parse(tokens(text, notation))
        rows: Rows = _Builder(text, notation).transform(tree)
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise Unreadable(say("reading.unfinished" if text else "reading.empty")) from None
        word = error.token.value
        raise Unreadable(say("reading.unexpected", text=text[word.start : word.end] or ",")) from None
    except VisitError as error:
        raise error.orig_exc from None
    if not notation.knows and sum(map(len, rows)) > 1:
        raise Unreadable(say("reading.several"))
    formula = _array(rows)
    _refuse_depth(formula)
    return formula


class _Words(Lexer):
    """Hands Lark the tokens that are already cut."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, words: list[Word]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(word.kind, word) for word in words)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="rows", parser="lalr", lexer=_Words)


class _Builder(Transformer_NonRecursive[Token, Any]):
    def __init__(self, text: str, notation: Notation) -> None:
        super().__init__()
        self.text, self.notation = text, notation

    def __default_token__(self, token: Token) -> Any:
        return token.value

    def rows(self, parts: list[Any]) -> Rows:
        return parts[::2]

    def row(self, parts: list[Any]) -> list[Piece]:
        return parts[::2]

    def either(self, parts: list[Any]) -> Piece:
        return _spanning(Call("or", tuple(each.formula for each in parts[::2])), parts)

    def both(self, parts: list[Any]) -> Piece:
        first, word, second = parts
        other = second.formula if word.kind == "AND" else _complement(second.formula)
        return _spanning(call("and", first.formula, other), parts)

    def chain(self, parts: list[Any]) -> Piece:
        signs = tuple(_SIGNS.get(word.text, word.text) for word in parts[1::2])
        return _spanning(Relation(tuple(each.formula for each in parts[::2]), signs), parts)

    def sum(self, parts: list[Any]) -> Piece:
        later = (self.signed(parts[i : i + 2]).formula for i in range(1, len(parts), 2))
        return _spanning(Add((parts[0].formula, *later)), parts)

    def signed(self, parts: list[Any]) -> Piece:
        sign, piece = parts
        formula = Neg(piece.formula) if sign.text == "-" else piece.formula
        return Piece(formula, sign.start, piece.end, piece.open_from)

    def product(self, parts: list[Any]) -> Piece:
        self._refuse_two_readings(parts)
        factors = [parts[0].formula]
        for before, piece in pairwise(parts):
            if isinstance(before, Word) and before.text == "/":
                factors = [Div(product(factors), piece.formula)]
            elif isinstance(piece, Piece):
                factors.append(piece.formula)
        return _spanning(product(factors), parts)

    def power(self, parts: list[Any]) -> Piece:
        base, _, exponent = parts
        # Nobody writes x^2y for x^(2y), but many write e^2x for e^(2x).
        is_open = (base.formula == _E or isinstance(base.formula, Numeral)) and not self._closed(exponent)
        formula = Pow(base.formula, exponent.formula)
        return Piece(formula, base.start, exponent.end, exponent.start if is_open else None)

    def bare_call(self, parts: list[Any]) -> Piece:
        word, argument = parts
        open_from = None if self._closed(argument) else argument.start
        return Piece(_function(word.text, [argument.formula]), word.start, argument.end, open_from)

    def factorial(self, parts: list[Any]) -> Piece:
        return _spanning(call("factorial", parts[0].formula), parts)

    def transposed(self, parts: list[Any]) -> Piece:
        return _spanning(call("transpose", parts[0].formula), parts)

    def leaf(self, parts: list[Any]) -> Piece:
        return _spanning(parts[0].formula, parts)

    def group(self, parts: list[Any]) -> Piece:
        opening, rows, closing = parts
        brackets = opening.text + closing.text
        entries = [piece.formula for row in rows for piece in row]
        if self.notation.variable and len(entries) > 1:
            return _spanning(_set(Name(self.notation.variable), entries, brackets), parts)
        if brackets not in ("()", "[]", "{}", "⟨⟩"):
            raise Unreadable(say("reading.brackets"))
        # In a problem file [x] is a list, as it is in YAML.
        is_list = brackets == "[]" and len(entries) == 1 and not self.notation.knows
        return _spanning(Array(tuple(entries)) if is_list else _array(rows), parts)

    def call(self, parts: list[Any]) -> Piece:
        word, rows, _ = parts
        is_matrix = word.text in ("det", "inv", "trace", "transpose")
        arguments = [_array(rows)] if is_matrix else [piece.formula for row in rows for piece in row]
        return _spanning(_function(word.text, arguments), parts)

    def entry(self, parts: list[Any]) -> Piece:
        word, _, closing = parts
        index = tuple(int(number) - 1 for number in self.text[word.end : closing.start].split(","))
        if min(index) < 0:
            raise Unreadable(say("reading.index"))
        return _spanning(Entry(word.formula, index), parts)

    def size(self, parts: list[Any]) -> Piece:
        bar, inside = parts[0].text, parts[1].formula
        size = call("abs", inside) if bar == "|" else call("sqrt", call("dot", inside, inside))
        return _spanning(size, parts)

    def _closed(self, piece: Piece) -> bool:
        return self.text[piece.end - 1] in ")]}|"

    def _refuse_two_readings(self, parts: list[Any]) -> None:
        """`1/2x`, `e^2x` and `ln 2x` mean different things to different people."""
        for i, (piece, after) in enumerate(pairwise(parts)):
            if isinstance(piece, Word):
                continue
            if isinstance(after, Word):
                if after.text == "/" and self._may_hold_fraction(piece, parts[i + 2]):
                    self._ambiguous(piece.start, piece.open_from or 0, piece.end, parts[i + 2].end)
                continue
            if self.text[after.start] in "0123456789." and self.text[piece.end - 1] in "0123456789.":
                raise Unreadable(say("reading.side_by_side", text=self.text[piece.start : after.end]))
            if piece.open_from is not None and not self._stands_apart(piece, after):
                self._ambiguous(piece.start, piece.open_from, piece.end, after.end)
            is_denominator = i > 0 and isinstance(parts[i - 1], Word) and parts[i - 1].text == "/"
            if is_denominator and not self._stands_apart(piece, after) and not _is_coefficient(*parts[i - 2 : i + 2]):
                self._ambiguous(parts[i - 2].start, piece.start, piece.end, after.end)

    def _stands_apart(self, piece: Piece, after: Piece) -> bool:
        """Whether a factor that follows without a sign is plainly no part of what came before."""
        following = after.formula
        while isinstance(following, Pow):
            following = following.base
        if isinstance(following, Array):
            return True
        is_exponential = following == _E or (isinstance(following, Call) and following.function == "exp")
        if piece.end == after.start:
            return is_exponential and self._closed(piece)
        is_power = piece.open_from is not None and isinstance(piece.formula, Pow)
        is_bracketed = self.text[after.start] in "([{" or isinstance(following, Call)
        return is_exponential or is_power or is_bracketed or self._closed(piece)

    def _may_hold_fraction(self, piece: Piece, denominator: Piece) -> bool:
        """Whether `ln 3/2` or `e^-1/6` may be meant with the fraction inside."""
        if piece.open_from is None or denominator.start > piece.end + 1:
            return False
        if isinstance(piece.formula, Call):
            return piece.formula.function != "sqrt" and not isinstance(denominator.formula, Call)
        exponent = self.text[piece.open_from : piece.end]
        is_handwritten_exp = bool(self.notation.knows) and self.text[piece.start] == "e"
        return (
            is_handwritten_exp
            and isinstance(denominator.formula, Numeral)
            and (exponent == "1" or exponent.startswith("-"))
        )

    def _ambiguous(self, start: int, inner: int, middle: int, end: int) -> None:
        text = self.text
        narrow = f"({text[start:middle]}){text[middle:end]}"
        wide = f"{text[start:inner].rstrip()}({text[inner:end]})"
        raise Ambiguous(say("reading.ambiguous", text=text[start:end], first=narrow, second=wide))


def _is_coefficient(numerator: Piece, _: Word, denominator: Piece, after: Piece) -> bool:
    """Whether this is like `3/4 x`: a fraction of two numbers, a space, and a feature."""
    base = after.formula.base if isinstance(after.formula, Pow) else after.formula
    is_fraction = isinstance(numerator.formula, Numeral) and isinstance(denominator.formula, Numeral)
    is_feature = isinstance(base, Name) and bool(re.fullmatch("[xy]_?[0-9]*", base.text))
    return is_fraction and is_feature and denominator.end < after.start


def _spanning(formula: Formula, parts: list[Any]) -> Piece:
    return Piece(formula, parts[0].start, parts[-1].end)


def _array(rows: Rows) -> Formula:
    """One row or one column is a vector, and one entry is itself."""

    def line(entries: list[Formula]) -> Formula:
        return Array(tuple(entries)) if len(entries) > 1 else entries[0]

    if len(set(map(len, rows))) > 1:
        raise Unreadable(say("reading.ragged"))
    return line([line([piece.formula for piece in row]) for row in rows])


def _set(variable: Name, entries: list[Formula], brackets: str) -> Formula:
    """An interval or a list of points, as a condition on the variable."""
    if all(isinstance(entry, Relation) for entry in entries):
        return Call("and", tuple(entries))
    if brackets == "{}":
        return Call("or", tuple(Relation((variable, entry), ("=",)) for entry in entries))
    if len(entries) != 2:
        raise Unreadable(say("reading.interval"))
    signs = tuple("<" if bracket in "()" else "<=" for bracket in brackets)
    return Relation((entries[0], variable, entries[1]), signs)


def _complement(condition: Formula) -> Formula:
    match condition:
        case Relation(sides, signs):
            links = zip(pairwise(sides), signs, strict=True)
            return Call("or", tuple(Relation(pair, (_OPPOSITE[sign],)) for pair, sign in links))
        case Call("and" | "or" as function, parts):
            return Call("or" if function == "and" else "and", tuple(map(_complement, parts)))
    raise Unreadable(say("reading.interval"))


def _function(name: str, arguments: list[Formula]) -> Formula:
    """A call, with the functions that are only shorthand written out."""
    if name == "diag":
        size = range(len(arguments))
        return Array(tuple(Array(tuple(arguments[i] if i == j else lift(0) for j in size)) for i in size))
    if name not in ("min", "max") and len(arguments) != (2 if name in ("binomial", "dot") else 1):
        raise Unreadable(say("reading.arguments", name=name))
    if name == "inv":
        return Pow(arguments[0], lift(-1))
    if name == "Q_inverse":
        return -call("Phi_inverse", arguments[0])
    if name in ("log10", "log2"):
        return call("ln", arguments[0]) / call("ln", int(name[3:]))
    return Call(name, tuple(arguments))


def _refuse_depth(formula: Formula) -> None:
    """Catch towers without brackets, such as 1/2/3/... One bracket may be worth three levels."""
    level = [formula]
    for _ in range(3 * limits.FORMULA_DEPTH):
        if not (level := [child for node in level for child in node.children()]):
            return
    raise TooLarge(say("reading.too_deep", limit=limits.FORMULA_DEPTH))
