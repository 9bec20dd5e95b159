"""Follows a printed line as a student with a calculator would, knowing nothing but its LaTeX."""

import re
from itertools import pairwise
from typing import NamedTuple

import sympy

from derive.errors import InputError
from derive.formula.algebra import scalars
from derive.formula.decimals import Undefined
from derive.formula.evaluate import evaluate
from derive.formula.reader import read_formula

FEATURES = {name: sympy.Symbol(name) for name in ("x", "x_1", "x_2", "x_3", "y_1", "y_2")}
ANY_VALUE = sympy.Rational(3, 7)  # for a problem's own symbols: positive, a probability and a correlation
EXACT = sympy.Rational(1, 10**25)

_TOKEN = re.compile(r"\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|\\.|.")
_APART = {r"\quad", r"\qquad", r"\Longrightarrow", r"\iff", "<", ">", r"\le", r"\ge"}
_EXACTLY = re.compile(r"\\quad \\left\(\\text\{exactly\}\\ (.*?)\\right\)(?=, \\qquad|$)")
_ROW = re.compile(r"\\begin\{pmatrix\}(?:(?!\\\\).)*?\\end\{pmatrix\}")  # the reader takes a row for a column
_NUMERAL = re.compile(r"(\d+)(?:\.(\d+))?(?: \\cdot 10\^\{?(-?\d+)\}?)?")
_ARITHMETIC = re.compile(
    r"\\(?:frac|sqrt|ln|exp|cdot|left|right|pi|binom|mathsf\{T\}|begin\{pmatrix\}|end\{pmatrix\}|Phi(?!\^)|[\\,])"
    r"|[-+\d\s.(){}^/&!eQ]"
)


class Audit(NamedTuple):
    checked: int  # pairs of links
    faults: list[str]


def audit(line, symbols=()):
    """Checks that each link with only numbers and features follows from the last such link before it."""
    checked, faults = 0, []
    for signs, links in _chains(_EXACTLY.sub(r" \\approx \1", line)):
        values = [_value(link, symbols) for link in links]
        faults += [
            f"cannot read {link}"
            for link, value in zip(links[1:], values[1:], strict=True)
            if value is None and _is_arithmetic(link)
        ]
        # With features on its left side, a line is an equation to solve.
        known = [i for i, value in enumerate(values) if value is not None and (i or not _has_features(value))]
        for i, j in pairwise(known):
            if _has_features(values[i]) and not _has_features(values[j]):
                continue  # the observation was put in
            checked += 1
            rounded = [links[j], links[i]] if r"\approx" in signs[i:j] else []
            if not _follows(values[i], values[j], rounded):
                faults.append(f"{links[j]} does not follow from {links[i]}")
    return Audit(checked, faults)


def _chains(line):
    """The signs and the links of each chain in a line."""
    signs, links, depth = [], [""], 0
    for token in (*_TOKEN.findall(line), r"\quad"):
        depth += token in ("{", "(", "[") or token.startswith(r"\begin")
        depth -= token in ("}", ")", "]") or token.startswith(r"\end")
        if depth == 0 and token in _APART:
            yield signs, [link.strip(" ,") for link in links]
            signs, links = [], [""]
        elif depth == 0 and token in ("=", r"\approx"):
            signs.append(token)
            links.append("")
        else:
            links[-1] += token


def _is_arithmetic(link):
    return bool(link) and not _ARITHMETIC.sub("", link)


def _value(link, symbols):
    """A link's entries, or None if it holds other names."""
    try:
        value = evaluate(
            read_formula(_ROW.sub(r"\g<0>^{T}", link), symbols), FEATURES | dict.fromkeys(symbols, ANY_VALUE)
        )
    except (InputError, LookupError, Undefined):
        return None
    return list(scalars(value))


def _has_features(entries):
    return any(entry.free_symbols for entry in entries)


def _follows(before, after, rounded):
    """`rounded` has the links that may show rounded numbers, which excuse half a unit of their last digit."""
    if len(before) != len(after):
        return False
    slack = [_half_units(link) for link in rounded]
    for old, new in zip(before, after, strict=True):
        for a, b in _coefficients(old, new):
            printed = [units[abs(c)] for units, c in zip(slack, (b, a), strict=False) if abs(c) in units]
            # Between two calculations no digits are printed, and the operands have at least three.
            allowed = printed[0] if printed else abs(a) / 100 if rounded else 0
            if abs(_number(a) - _number(b)) > allowed + EXACT:
                return False
    return True


def _number(value):
    """SymPy can evaluate erfinv, but not erfcinv."""
    return sympy.N(value.replace(sympy.erfcinv, lambda z: sympy.erfinv(1 - z)), 40)


def _half_units(link):
    found = {}
    for whole, decimals, power in _NUMERAL.findall(link):
        unit = sympy.Integer(10) ** (int(power or 0) - len(decimals))
        size = int(whole + decimals) * unit
        found[size] = min(unit / 2, found.get(size, unit))
    return found


def _coefficients(old, new):
    """Pairs of numbers that must agree. Functions that are no polynomials are compared at a point."""
    features = sorted(old.free_symbols | new.free_symbols, key=str)
    if not features:
        return [(old, new)]
    if not (old.is_polynomial(*features) and new.is_polynomial(*features)):
        point = dict.fromkeys(features, sympy.Integer(2))
        return [(old.subs(point), new.subs(point))]
    first, second = (sympy.Poly(each, *features, domain="EX").as_dict() for each in (old, new))
    return [(first.get(power, sympy.S.Zero), second.get(power, sympy.S.Zero)) for power in first | second]
