"""Print a typed formula as plain maths, with every product and bracket explicit: how a line was read."""

import sympy

from derive.formula import tree
from derive.formula.reader import respell
from derive.formula.step import Step
from derive.formula.tree import Formula

_CONSTANTS = {sympy.E: "e", sympy.oo: "inf", sympy.true: "everywhere", sympy.false: "nowhere"}
_STOREYS = 6
_SUM, _PRODUCT, _POWER, _ATOM = range(1, 5)


def plain(formula: Formula) -> str:
    return _printed(formula)[0]


def for_a_page(formula: Formula) -> Formula | str:
    """The formula to be typeset, or its plain text if it is a tower of fractions that no page can hold."""
    return formula if _storeys(formula) <= _STOREYS else plain(formula)


def _storeys(formula: Formula) -> int:
    return isinstance(formula, tree.Div | tree.Pow) + max(map(_storeys, formula.children()), default=0)


def _within(formula: Formula, binding: int) -> str:
    text, own = _printed(formula)
    return text if own >= binding else f"({text})"


def _printed(formula: Formula) -> tuple[str, int]:
    match formula:
        case tree.Numeral(digits, percent):
            return digits + "%" * percent, _ATOM
        case Step(key=key, symbol=symbol):
            return (str(key), _ATOM) if key else (_from_latex(symbol), _SUM)
        case tree.Written(tex) | tree.Entry(tex=tex) if tex:
            return _from_latex(tex), _ATOM
        case tree.Entry(array, index):
            return f"{_within(array, _ATOM)}[{','.join(str(i + 1) for i in index)}]", _ATOM
        case tree.Const(tuple() as names):
            return f"({', '.join(map(str, names))})", _ATOM
        case tree.Const(value):
            return _CONSTANTS.get(value, str(value)), _SUM if getattr(
                value, "is_number", 0
            ) and not value.is_Atom else _ATOM
        case tree.Add((first, *rest)):
            signed = (
                f" - {_within(term.operand, _PRODUCT)}"
                if isinstance(term, tree.Neg)
                else f" + {_within(term, _PRODUCT)}"
                for term in rest
            )
            return _within(first, _SUM) + "".join(signed), _SUM
        case tree.Neg(operand):
            return "-" + _within(operand, _PRODUCT), _SUM
        case tree.Mul(factors):
            return "*".join(_within(factor, _POWER) for factor in factors), _PRODUCT
        case tree.Div(numerator, denominator):
            return f"{_within(numerator, _PRODUCT)}/{_within(denominator, _POWER)}", _PRODUCT
        case tree.Pow(base, exponent):
            return f"{_within(base, _ATOM)}^{_within(exponent, _ATOM)}", _POWER
        case tree.Call("and" | "or" as word, conditions):
            return f" {word} ".join(_within(each, 0) for each in conditions), -1
        case tree.Call(function, arguments):
            return f"{function}({', '.join(map(plain, arguments))})", _ATOM
        case tree.Array(entries):
            return f"[{', '.join(map(plain, entries))}]", _ATOM
        case tree.Relation((first, *rest), signs):
            links = (f" {sign.replace('~', '≈')} {plain(side)}" for sign, side in zip(signs, rest, strict=True))
            return plain(first) + "".join(links), 0
    raise TypeError(formula)


def _from_latex(tex: str) -> str:
    return " ".join(respell(tex).replace("{", "").replace("}", "").split())
