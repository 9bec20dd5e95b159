"""Cuts respelt text into tokens. What depends on spaces, commas or known names is settled here."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import sympy

from derive import limits
from derive.formula.reader.failures import TooLarge, Unreadable
from derive.formula.reader.notation import Notation
from derive.formula.reader.spelling import BAR, GREEK
from derive.formula.tree import Const, Formula, Name, Numeral
from derive.messages import say


class Word(NamedTuple):
    kind: str  # a terminal of the grammar
    text: str
    start: int
    end: int
    formula: Formula | None = None


# Each function's name, then its other spellings.
_SPELLINGS = (
    "exp Exp EXP, ln log Log Ln LN, sqrt √ Sqrt SQRT, abs Abs, Phi pnorm normcdf, Q, erf, erfc, sin, cos, "
    "tan tg, asin arcsin, acos arccos, atan arctan arctg, factorial, gamma Gamma, binomial, min Min, "
    "max Max, det, transpose, trace tr, dot, diag, inv, log10 log_10 lg, log2 log_2, "
    "Phi_inverse qnorm, Q_inverse"
)
FUNCTIONS = {each: names.split()[0] for names in _SPELLINGS.split(",") for each in names.split()}
_WITHOUT_BRACKETS = {"exp", "ln", "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "det", "log10", "log2"}
_CONSTANTS = {"pi": sympy.pi, "e": sympy.E} | dict.fromkeys(["inf", "Inf", "infinity", "oo", "∞"], sympy.oo)
_CONNECTIVES = {"and": "AND", "or": "OR"}
_SPOKEN_CONNECTIVES = dict.fromkeys(["nebo", "lub", "albo", "или", "或", "或者", "OR", "U"], "OR") | dict.fromkeys(
    ["zároveň", "oraz", "и", "且", "和", "AND"], "AND"
)
_KINDS = (
    "RELATION <= >= != == < > = ≈\nOPEN ( [ { ⟨\nCLOSE ) ] } ⟩\nSIGN + -\nTIMES * /\nPOWER ^\nBANG !\n"
    "TRANSPOSE '\nCOMMA ,\nSEMICOLON ;\nOR ∪\nAND ∩\nWITHOUT ∖\nBAR | ‖"
)
_OPERATORS = {sign: kind for kind, *signs in map(str.split, _KINDS.splitlines()) for sign in signs}
_OPENING = {"OPEN", "CALL", "ENTRY", "BAR"}
_ENDS_OPERAND = {"ATOM", "CLOSE", "ENDBAR", "BANG", "TRANSPOSE"}
_STARTS_OPERAND = {"ATOM", "FUNCTION", *_OPENING}

_NUMBER = r"((?:[0-9]+(?:[%s][0-9]+|\.(?![.0-9]))?|\.[0-9]+)(?:[eE]([-+]?[0-9]+))?)(\s*%%)?"
_WITH_POINT, _WITH_COMMA = re.compile(_NUMBER % "."), re.compile(_NUMBER % ".,")
_TRANSPOSE = re.compile(r"\^\s*(?:T(?![^\W_])|\{\s*T\s*\}|\(T\))|\^T")
_OPERATOR = re.compile("|".join(map(re.escape, _OPERATORS)))
_GREEK = "".join(GREEK)
_LETTER = rf"[^\W\d_{_GREEK}]"
_NAME = re.compile(
    rf"\\?(?:[√∞∅]|(?:[{_GREEK}][0-9]*|{_LETTER}(?:{_LETTER}|[0-9])*){BAR}?[0-9]*(?:_\{{[^{{}}]*\}}|_[^\W_]+)*)"
)
_ARGUMENTS = re.compile(r" ?\(((?:[^()]|\([^()]*\))*)\)")
_BRACKET = re.compile(r"\s*[(\[{]")
_LONGEST_NAME = 40


def tokens(text: str, notation: Notation) -> list[Word]:
    words = list(_paired(_scan(text, notation)))
    return _with_spaces_as_commas(words) if notation.spaced_entries else words


def _scan(text: str, notation: Notation) -> Iterator[Word]:
    at = 0
    while at < len(text):
        if text[at].isspace():
            at += 1
            continue
        word = _number(text, at, notation) or _operator(text, at, notation) or _name(text, at, notation)
        yield word
        at = word.end


def _number(text: str, at: int, notation: Notation) -> Word | None:
    if not (match := (_WITH_COMMA if notation.decimal_comma else _WITH_POINT).match(text, at)):
        return None
    digits, exponent, percent = match.groups()
    if len(digits) > limits.NUMBER_DIGITS or abs(int(exponent or 0)) > limits.NUMBER_DIGITS:
        raise TooLarge(say("reading.too_many_digits", limit=limits.NUMBER_DIGITS))
    if "," in digits and re.match(",[0-9]", text[match.end() : match.end() + 2]):
        raise Unreadable(say("reading.commas"))
    digits = re.sub(r"\.(?![0-9])", "", digits.replace(",", ".").lower())
    return Word("ATOM", match[0], at, match.end(), Numeral("0" * (digits[0] == ".") + digits, bool(percent)))


def _operator(text: str, at: int, notation: Notation) -> Word | None:
    if "T" not in notation.names and (match := _TRANSPOSE.match(text, at)):
        return Word("TRANSPOSE", match[0], at, match.end())
    if match := _OPERATOR.match(text, at):
        return Word(_OPERATORS[match[0]], match[0], at, match.end())
    return None


def _name(text: str, at: int, notation: Notation) -> Word:
    if not (match := _NAME.match(text, at)):
        raise Unreadable(say("reading.unexpected", text=text[at]))
    if word := _known(text, at, match.end(), notation):
        return word
    if match[0].startswith("\\"):
        raise Unreadable(say("reading.unknown_command", text=match[0]))
    if notation.knows and (word := _first_factor(text, at, match.end(), notation)):
        return word
    name = _spelt(match[0])
    arguments = _ARGUMENTS.match(text, match.end())
    # Quantities have long names, so that `p(1 - p)` and `sigma(1 + x)` stay products.
    if arguments and (notation.knows or (len(name) > 3 and name.rstrip("_0123456789") not in GREEK.values())):
        return Word("ATOM", name, at, arguments.end(), Name(name, _split(arguments[1])))
    return _symbol(name, text, at, match.end())


def _first_factor(text: str, at: int, end: int, notation: Notation) -> Word | None:
    """The first of several known names that were run together, as in `x1x2` or `ln2`."""
    if end - at > _LONGEST_NAME:
        return None
    words: list[Word] = []
    start = at
    while start < end and (not words or text[start].isalpha()):
        stops = (stop for stop in range(end, start, -1) if _NAME.fullmatch(text, start, stop))
        word = next(filter(None, (_known(text, start, stop, notation) for stop in stops)), None)
        if word is None or word.kind in ("AND", "OR"):
            return None
        words.append(word)
        start = word.end
    return words[0] if start >= end or words[-1].kind == "FUNCTION" else None


def _known(text: str, at: int, end: int, notation: Notation) -> Word | None:
    typed = text[at:end].lstrip("\\")
    name = _spelt(typed)
    if notation.knows and (arguments := _ARGUMENTS.match(text, end)):
        applied = Name(name, (arguments[1],))  # whole, since its commas may be decimal ones
        if notation.knows(applied):
            return Word("ATOM", name, at, arguments.end(), applied)
    for spelling in (typed, name, name.replace("_", ""), re.sub("([0-9]+)$", r"_\1", name)):
        if spelling in notation.names:
            return _symbol(spelling, text, at, end)
    if function := FUNCTIONS.get(name):
        if bracket := _BRACKET.match(text, end):
            return Word("CALL", function, at, bracket.end())
        if function in _WITHOUT_BRACKETS:
            return Word("FUNCTION", function, at, end)
    if name in _CONSTANTS:
        return Word("ATOM", name, at, end, Const(_CONSTANTS[name]))
    if notation.variable and name in ("R", "∅"):
        return Word("ATOM", name, at, end, Const(sympy.true if name == "R" else sympy.false))
    if kind := _CONNECTIVES.get(name) or (notation.knows and _SPOKEN_CONNECTIVES.get(name)):
        return Word(kind, name, at, end)
    return _symbol(name, text, at, end) if notation.knows and notation.knows(Name(name)) else None


def _symbol(name: str, text: str, at: int, end: int) -> Word:
    if re.match(r"\[[0-9]+(?:, ?[0-9]+)?\]", text[end : end + 12]):
        return Word("ENTRY", name, at, end + 1, Name(name))
    return Word("ATOM", name, at, end, Name(name))


def _spelt(typed: str) -> str:
    """`σ_{1}` as `sigma_1`."""
    return GREEK.get(typed[:1], typed[:1]) + re.sub("[{}]", "", typed[1:])


def _split(arguments: str) -> tuple[str, ...]:
    return tuple(each.strip() for each in arguments.split(","))


def _paired(words: Iterator[Word]) -> Iterator[Word]:
    """Tell closing bars from opening ones, and refuse brackets that are too deep or left open."""
    opened: list[Word] = []
    after_operand = False
    for word in words:
        if word.kind == "BAR" and after_operand and opened and opened[-1].text == word.text:
            word = word._replace(kind="ENDBAR")
        if word.kind in _OPENING:
            opened.append(word)
            if len(opened) > limits.FORMULA_DEPTH:
                raise TooLarge(say("reading.too_deep", limit=limits.FORMULA_DEPTH))
        elif word.kind in ("CLOSE", "ENDBAR"):
            if not opened:
                raise Unreadable(say("reading.brackets"))
            opened.pop()
        after_operand = word.kind in _ENDS_OPERAND
        yield word
    if opened:
        raise Unreadable(say("reading.brackets"))


def _with_spaces_as_commas(words: list[Word]) -> list[Word]:
    """Put a comma at each space that parts two entries, unless its brackets have commas of their own."""
    gaps: dict[int, list[int]] = {-1: []}  # by the position of the opening bracket
    closed_to_gaps, opened = set(), [-1]
    for i, word in enumerate(words):
        if i and words[i - 1].kind in _ENDS_OPERAND and words[i - 1].end < word.start:
            signed = word.kind == "SIGN" and i + 1 < len(words) and words[i + 1].start == word.end
            if signed or word.kind in _STARTS_OPERAND:
                gaps[opened[-1]].append(i)
        if word.kind in _OPENING:
            opened.append(i)
            gaps[i] = []
        elif word.kind in ("CLOSE", "ENDBAR"):
            opened.pop()
        if word.kind in ("COMMA", "CALL", "BAR"):
            closed_to_gaps.add(opened[-1])
    if len(gaps) > 1:  # outside brackets a space is a product, as in 1/3 [4 1; 1 1]
        closed_to_gaps.add(-1)
    cuts = {i for bracket, found in gaps.items() if bracket not in closed_to_gaps for i in found}
    comma = Word("COMMA", ",", 0, 0)
    return [each for i, word in enumerate(words) for each in ((comma, word) if i in cuts else (word,))]
