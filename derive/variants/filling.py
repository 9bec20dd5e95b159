"""From an exercise and its draws to a plain problem."""

import re

from derive.errors import InputError, suggestion
from derive.formula.latex import latex, text
from derive.formula.reader import read_formula
from derive.formula.tree import Array, Formula, Tex
from derive.messages import LANGUAGES, with_decimal_mark
from derive.problem.document import Data, Document, Trail
from derive.variants.expressions import DrawScope, is_translated

PROSE = frozenset({"title", "story", "text", "answer", "label"})
# Under these keys a drawn name could be a word of the format, so only a <<hole>> is filled.
_LITERAL = frozenset(
    {"name", "symbol", "symbols", "features", "divisor", "ask", "catches", "actions", "data", "categorical"}
)
_NAMING = frozenset({"positive", "class", "using"})  # where a class or a feature comes before a draw of its name
_OF_USERS_NAMES = frozenset({"classes", "rule", "table", "set", "priors", "observe"})  # whose keys are not the format's

_HOLE = re.compile(r"<<([^<>]{1,200})>>")
_DOLLARS = re.compile(r"(?<!\\)\$\$?")
_NUMBER = re.compile(r"\d+(?:\.\d+)?(?:/\d+| ?%)?")
_MATHS = re.compile(r"^-\d|[*^]|\w\(")


def filled(document: Document, scope: DrawScope) -> dict[str, Data]:
    """The document's data with the draws put in, and without `random` and `require`."""
    top = {key: value for key, value in document.data.items() if key not in ("random", "require")}
    if not scope.drawn:
        return top
    names = names_under(top, "classes") + names_under(top, "features")

    def visit(node: Data, path: Trail, key: str) -> Data:
        if isinstance(node, list):
            return [visit(entry, (*path, i), key) for i, entry in enumerate(node)]
        if isinstance(node, dict) and not (is_translated(node) and key in PROSE | _LITERAL):
            inherits = key in _LITERAL and node.keys().isdisjoint(PROSE)
            return {
                name: visit(entry, (*path, name), key if inherits else "" if key in _OF_USERS_NAMES else name)
                for name, entry in node.items()
            }
        try:
            return node if key in _NAMING and node in names else _leaf(node, key, scope)
        except InputError as error:
            raise error.at(document.place(*path)) from None

    data: dict[str, Data] = visit(top, (), "")
    return data


def names_under(data: Data, key: str) -> list[Data]:
    """The names of the classes or the features, which are not validated yet."""
    return [each.get("name") if isinstance(each, dict) else each for each in data.get(key, ())]


def _leaf(node: Data, key: str, scope: DrawScope) -> Data:
    if key in PROSE or isinstance(node, dict):
        return _prose(node, scope)
    if key in _LITERAL:
        if whole := _HOLE.fullmatch(node):
            return _hole(whole[1], scope)
        return _HOLE.sub(lambda hole: str(_hole(hole[1], scope)), node)
    if "<<" in node:  # an expression needs no holes, so they act as brackets
        node = _HOLE.sub(r"\1" if _HOLE.fullmatch(node) else r"(\1)", node)
    return scope.fill(node)


def _prose(prose: Data, scope: DrawScope) -> Data:
    """Prose becomes a map by language where what fills it differs by language, as 0.5 and 0,5 do."""
    texts: dict[str, str] = prose if isinstance(prose, dict) else {"en": prose}
    if not all(isinstance(each, str) for each in texts.values()) or not _HOLE.search(str(texts)):
        return prose
    fallback = "en" if "en" in texts else next(iter(texts))
    found = {each: _with_holes_filled(texts.get(each, texts[fallback]), scope, each) for each in LANGUAGES}
    if fallback != "en":  # prose in one language keeps that language's decimal sign
        found = {each: found[each if each in texts else fallback] for each in LANGUAGES}
    needed = {each: filled for each, filled in found.items() if each in texts or filled != found[fallback]}
    return needed if isinstance(prose, dict) or len(needed) > 1 else needed["en"]


def _with_holes_filled(prose: str, scope: DrawScope, language: str) -> str:
    def printed(hole: re.Match[str]) -> str:
        in_maths = len(_DOLLARS.findall(prose, 0, hole.start())) % 2 == 1
        return _printed(_hole(hole[1], scope), language, in_maths, scope)

    return _HOLE.sub(printed, prose)


def _hole(expression: str, scope: DrawScope) -> Data:
    value = scope.fill(expression)
    if value is expression and expression.strip() not in scope.drawn:
        raise InputError(f"<<{expression}>> names nothing that is drawn.", suggestion(expression, scope.drawn))
    return value


def _printed(value: Data, language: str, in_maths: bool, scope: DrawScope) -> str:
    if is_translated(value):
        words = str(value.get(language, value.get("en", next(iter(value.values())))))
        return text(words) if in_maths else words
    if isinstance(value, str) and not in_maths:
        if _NUMBER.fullmatch(value):
            return with_decimal_mark(value, language)
        if not _MATHS.search(value) or "$" in value:
            return value
    try:
        maths = latex(_formula(value, scope), language, inline=True)
    except InputError:
        if not isinstance(value, str):
            raise
        return text(value) if in_maths else value
    return f"{{{maths}}}" if in_maths else f"${maths}$"


def _formula(value: Data, scope: DrawScope) -> Formula:
    if isinstance(value, dict):
        raise InputError("A record cannot be printed.", f"Name one of its entries: {', '.join(value)}.")
    if isinstance(value, list):
        return Array(tuple(_formula(each, scope) for each in value))
    is_word = len(value) > 1 and value.replace(" ", "").isalpha() and value not in scope.symbols | {"pi", "inf"}
    return Tex(text(value)) if is_word else read_formula(value, scope.symbols)
