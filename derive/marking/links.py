"""The right side of a line, read as the kind of answer that its left side calls for."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import sympy
from sympy.logic.boolalg import Boolean

from derive import limits
from derive.formula.algebra import as_scalar
from derive.formula.decimals import Undefined
from derive.formula.reader import Ambiguous, Notation, TooLarge, Unreadable, read
from derive.formula.step import inputs
from derive.formula.tidy import has_features
from derive.formula.tree import HALF, Array, Call, Const, Formula, Mul, Numeral, Relation, Value, equation, walk
from derive.marking.balances import as_functions
from derive.marking.compare import conformed, equal, shape
from derive.marking.names import Names
from derive.marking.plain import plain
from derive.marking.targets import Target, resolved
from derive.marking.typed import decimals, ends, estimate, rewritten, value_of
from derive.marking.words import SHAPES, answer_in, answers_in, exactly, folded
from derive.messages import say
from derive.problem.vocabulary import Kind

EQUALS = re.compile(r"(?<![<>!=])(?:==?|≈)(?![>=])")
IMPLIES = re.compile(r"⇒|<=>|=>|->")
_OR = re.compile(r"\s(?:or|nebo|lub|или|and|a|i|и)\s|[或和∪]")
_NOTHING = ("none", "no cuts", "no cut", "empty", "nowhere", "never", "∅", "()", "[]", "", "zadne", "brak", "нет", "无")
_EVERYTHING = ("everywhere", "always", "all x", "vsude", "wszedzie", "всюду", "везде")
_NAMED_ROOT = re.compile(r"\b[xct](?:_?\{?[0-9,]{1,3}\}?|\^?\{?\*\}?)?\s*[=≈∈]")
_SET_BUILDER = re.compile(r"^\{[^:|{}]*[:|](.*)\}$")
_CONSTRUCTOR = re.compile(r"\b(?:(?:np|numpy|sympy)\.)?(?:array|Matrix)\((?=\[)")
_MEMBER = re.compile(r"\b[xy](?:_?\{?[0-9]+\}?)?\s*([∈∉])")


@dataclass(frozen=True, slots=True)
class Link:
    """One member of a chain. An equation's formula is its left side minus its right side."""

    formula: Formula
    shown: Formula
    is_equation: bool = False


def split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The pieces between the separators that stand outside all brackets."""
    pieces, start, depth, counted = [], 0, 0, 0
    for found in separator.finditer(text):
        between = text[counted : found.start()]
        depth += sum(map(between.count, "([{⟨")) - sum(map(between.count, ")]}⟩"))
        counted = found.start()
        if depth <= 0:
            pieces.append(text[start : found.start()].strip())
            start = found.end()
    if len(pieces) >= limits.LINE_LINKS:
        raise TooLarge(say("reading.too_many_links", limit=limits.LINE_LINKS))
    return [*pieces, text[start:].strip()]


def links(text: str, target: Target, names: Names) -> tuple[Link, ...]:
    match target.kind:
        case Kind.NAME | Kind.NAMES:
            found = _in_words(text, target, names)
        case Kind.BOUNDARY:
            text = names.numbered(text)
            return tuple(link for each in split(text, IMPLIES) for link in _boundary(each, target, names))
        case Kind.REGION:
            found = [formula for each in split(names.numbered(text), IMPLIES) for formula in _region(each, names)]
        case Kind.CUTS:
            found = [_cuts(each, target, names) for each in split(_NAMED_ROOT.sub("", text), EQUALS)]
        case _:
            # Nobody writes a number after x unless it is a sign for times.
            text = re.sub(r"(?<=[0-9)]) x (?=[0-9])|(?<=[0-9])x(?=10\^)|(?<=\)) x (?=\(-)", "*", text)
            found = [value(each, target.seen(target.step.value), names) for each in split(names.numbered(text), EQUALS)]
    return tuple(Link(formula, formula) for formula in found)


def _in_words(text: str, target: Target, names: Names) -> list[Formula]:
    """What leads up to the answer, such as `argmax` or a comparison, need not name one."""
    text = re.split(r" (?:because|since|protože|ponieważ|потому|так как) |因为", text)[0]
    *lead, last = split(split(text, IMPLIES)[-1] if target.kind is Kind.NAME else text, EQUALS)
    named = [each for each in lead if target.kind is Kind.NAMES or exactly(each, {**SHAPES, **names.spellings})]
    return [_words(each, target, names) for each in (*named, last)]


def _words(text: str, target: Target, names: Names) -> Formula:
    if target.kind is Kind.NAMES:
        return Const(answers_in(text, names.spellings))
    is_shape = target.key is not None and target.key.quantity == "shape"
    return Const(answer_in(text, SHAPES if is_shape else names.spellings))


def value(text: str, like: Value, names: Names) -> Formula:
    """The reading that has the shape of `like`, or failing that any that has a value."""
    text = _CONSTRUCTOR.sub("(", text)
    if shape(like) == (2,) and text.startswith("binomial("):  # LaTeX's shortest way to a column of two
        text = text.replace("binomial(", "(")
    return _reading(text, names, lambda found: shape(conformed(found, like)) == shape(like))


def _reading(
    text: str, names: Names, fits: Callable[[Value], bool], variable: str | None = None, *, misfit: bool = True
) -> Formula:
    """Commas and spaces may or may not part entries. The expected kind of answer settles which."""
    symbols = names.symbols
    has_comma = bool(re.search("[0-9],[0-9]", text))
    misfits: list[Formula] = []
    failures: list[Unreadable] = []
    for spaced in (False, True) if " " in text and not variable else (False,):
        fitting: dict[Value, Formula] = {}
        for decimal_comma in (True, False) if has_comma else (False,):
            notation = Notation(frozenset(symbols), names.knows, decimal_comma, spaced, variable)
            try:
                formula = resolved(read(text, notation), names, symbols)
                found = value_of(formula, {})
            except Unreadable as failure:
                failures.append(failure)
            except Undefined:
                failures.append(Unreadable(say("reading.no_value", text=text)))
            else:
                fitting.setdefault(found, formula) if _passes(fits, found) else misfits.append(formula)
        if len(fitting) > 1:
            first, second = map(plain, fitting.values())
            raise Ambiguous(say("reading.ambiguous_commas", text=text, first=first, second=second))
        if fitting:
            return fitting.popitem()[1]
        failures.sort(key=lambda failure: not isinstance(failure, Ambiguous))
        if failures and (isinstance(failures[0], Ambiguous) or failures[0].message.id == "reading.commas"):
            raise failures[0]
    # A value of the wrong size is a wrong answer, but only where nothing suggests a misreading.
    is_doubtful = (has_comma and failures) or re.fullmatch("0[.,] [0-9]{2,}", text)
    if misfits and misfit and not is_doubtful and _is_plain_array(misfits[0]):
        return misfits[0]
    raise failures[0] if failures else Unreadable(say("reading.wrong_kind", text=text))


def _passes(fits: Callable[[Value], bool], found: Value) -> bool:
    try:
        return fits(found)
    except Undefined:
        return False


def _is_plain_array(formula: Formula) -> bool:
    found = value_of(formula, {})
    return _passes(lambda each: conformed(each, each) is not None, found) and len(shape(found)) <= 2


def _both_signs(text: str) -> list[str]:
    text = text.replace("+-", "±").replace("+/-", "±")
    if "±" not in text:
        return [text]
    return [text.replace("±", first).replace("∓", second) for first, second in ("-+", "+-")]


def _cuts(text: str, target: Target, names: Names) -> Formula:
    if text and folded(text) in _NOTHING:
        return Array(())
    if re.fullmatch("-?[0-9]+,[0-9]+", text) and not all(cut.is_Integer for cut in target.step.value):
        text = text.replace(",", ".")
    listed = "; ".join(each for root in split(text, _OR) for each in _both_signs(root))
    return value(listed, target.step.value, names)


def _region(text: str, names: Names) -> Iterator[Formula]:
    if text and folded(text) in _NOTHING + _EVERYTHING:
        yield Const(sympy.true if folded(text) in _EVERYTHING else sympy.false)
        return
    text = _SET_BUILDER.sub(r"\1", text)
    if not re.search(r"[<>=(\[⟨∪]", text) and names.space.layout.atoms:  # the values of a discrete feature, listed
        values = re.split("[,;]", text.rpartition("∈")[2].strip(" {}"))
        text = " or ".join(f"x = {each}" for each in values)
    text = _MEMBER.sub(lambda member: "" if member[1] == "∈" else "R ∖", text)
    text = re.sub(r"\bR\s*[∖-]?\s*(?=[(\[{⟨])", "(-∞, ∞) ∖ ", text)  # LaTeX has taken a typed backslash for a space
    formula = _reading(text, names, _is_condition, variable="x", misfit=False)
    # In x < ln 3 = 1.10 the bound is given twice, and each must be right.
    yield from dict.fromkeys(rewritten(formula, lambda node: _with_bound(node, i)) for i in (0, -1))  # noqa: B023


def _is_scalar(found: Value) -> bool:
    return as_scalar(found) is not None


def _is_condition(found: Value) -> bool:
    return isinstance(found, Boolean) and not isinstance(found, sympy.Expr)


def _with_bound(node: Formula, which: int) -> Formula:
    if not isinstance(node, Relation) or set(node.signs) <= {"=", "~"}:
        return node
    groups, signs = [[node.sides[0]]], []
    for sign, side in zip(node.signs, node.sides[1:], strict=True):
        if sign in "=~":
            groups[-1].append(side)
        else:
            groups.append([side])
            signs.append(sign)
    return Relation(tuple(group[which] for group in groups), tuple(signs))


def edges(condition: Formula) -> list[Formula]:
    """Left side minus right side, of each inequality in a typed condition."""
    relations = (node for node in walk(condition) if isinstance(node, Relation))
    return [left - right for relation in relations for left, right in pairwise(relation.sides)]


def _boundary(text: str, target: Target, names: Names) -> list[Link]:
    branches = [each for branch in split(text, _OR) for each in _both_signs(branch)]
    if len(branches) == 1 and len(pieces := split(text, re.compile("[,;] "))) > 1 and all("=" in p for p in pieces):
        branches = pieces
    if len(branches) == 1:
        return _equations(text, target, names)
    # Several branches, as in x = ±2, are the zeros of their product.
    chains = [_equations(branch, target, names) for branch in branches]
    joined = ([chain[i] for chain in chains] for i in (0, -1))
    return list(
        dict.fromkeys(
            Link(_product([link.formula for link in row]), Call("or", tuple(link.shown for link in row)), True)
            for row in joined
        )
    )


def _product(branches: list[Formula]) -> Formula:
    """Two are multiplied as a difference of squares, which clears the root from y = ±√(1 - x²)."""
    if len(branches) != 2:
        return Mul(tuple(branches))
    first, second = branches
    return (HALF * (first + second)) ** 2 - (HALF * (first - second)) ** 2


def _equations(text: str, target: Target, names: Names) -> list[Link]:
    """A chain of expressions for the boundary function, or of equations."""
    sides = [_reading(each, names, _is_scalar, misfit=False) for each in split(text, EQUALS)]
    sides = [as_functions(side, names) for side in sides]
    is_function = [has_features(as_scalar(value_of(side, {}))) for side in sides]
    if not any(is_function) and len(target.variables) == 1 and has_features(target.step.value):
        sides, is_function = [Const(target.variables[0]), *sides], [True, *is_function]
    if len(sides) == 1:
        return [Link(sides[0], sides[0])]
    if sides[-1] == Numeral("0"):
        return [Link(side, equation(side, sides[-1]), True) for side in sides[:-1]]
    if all(is_function) and _restates(sides[0], sides[1], target, names):
        return [Link(side, side) for side in sides]
    return [Link(sides[0] - side, equation(sides[0], side), True) for side in sides[1:]]


def _restates(first: Formula, second: Formula, target: Target, names: Names) -> bool:
    """Whether two sides are one function written twice, and not an equation."""
    if len(inputs(first)) > 1 or target.step in inputs(first):
        return not inputs(second)
    later = estimate(second, {}, {numeral: ends(numeral) for numeral in decimals(second)})
    return equal(later.map(as_scalar), as_scalar(value_of(first, {})), names.space)
