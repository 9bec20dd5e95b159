"""Reads an entry into claims: a left side, and the chain that is said to equal it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import sympy

from derive.formula.algebra import scalars
from derive.formula.reader import Unreadable, respell
from derive.formula.step import Key, Step
from derive.formula.tidy import has_features
from derive.formula.tree import Formula, Relation, Value, equation
from derive.marking.balances import is_balance
from derive.marking.claims import Claim
from derive.marking.compare import shape
from derive.marking.links import EQUALS, IMPLIES, Link, links, split, value
from derive.marking.names import Names
from derive.marking.targets import Target, observation, targets
from derive.marking.typed import value_of
from derive.messages import say
from derive.problem.vocabulary import Kind

_DEFINES = re.compile(rf":=|:|{EQUALS.pattern}")
_STEP_BREAK = re.compile(r"(?:[,;]|\band\b|⇒|=>)(?=[^=≈,;]{1,60}(?:=|≈))")
_HENCE = re.compile(r",? (?:so|hence|thus|therefore|tedy|takže|proto|więc|zatem|значит|поэтому) |,?所以")
_ENTRY = re.compile(r"[sσ]_?\{?([1-9]),?([1-9])\}?")
_COMPARES = re.compile(r"(?<![-=])[<>]=?(?!>)")
_LOOKS_LIKE_STEP = re.compile(r"[=≈≐＝]| ~ [-0-9]|\\approx|\\doteq")
_HAS_OWN_SIGNS = (Kind.BOUNDARY, Kind.REGION, Kind.NAME, Kind.NAMES)


class Unfilled(Unreadable):
    """A left side with nothing after it."""

    def __init__(self, name: str) -> None:
        super().__init__(say("reading.empty"))
        self.quantity = name


class Misread(Unreadable):
    """A right side that cannot be read, after a left side that can."""

    def __init__(self, name: str, cause: Unreadable) -> None:
        super().__init__(cause.message)
        self.quantity = name


def claims(body: str, names: Names) -> list[Claim]:
    """What an entry claims. Prose claims nothing."""
    body = re.sub(r"^(decision)\s*(?:->|=>|→|⇒|is )", r"\1 = ", body, flags=re.IGNORECASE)
    if not _LOOKS_LIKE_STEP.search(body) and ":" not in body and "：" not in body:
        return []
    try:
        text = respell(body).rstrip(" ,;.") if not body.endswith("..") else respell(body)
        if entry := _covariance_entry(text, names):
            return [entry]
        first, *others = _steps(text, names)
        left, right = _sides(first, names)
    except Unreadable:
        if _LOOKS_LIKE_STEP.search(body):
            raise
        return []
    found = _claims(left, right, first, names)
    for step in others:
        found += _claims(*_sides(step, names), step, names)
    return found


def _covariance_entry(text: str, names: Names) -> Claim | None:
    """s_12 names no class, so it is of the first for which it is right."""
    left, _, right = text.partition("=")
    entry = _ENTRY.fullmatch(left.strip())
    if not entry or len(names.givens.features) < 2:
        return None
    found: list[Claim] = []
    for k in names.givens.names:
        with suppress(Unreadable):
            found += _read(targets(f"S_{{{k}}}[{entry[1]},{entry[2]}]", names), right.strip(), text, names)
    return next((claim for claim in found if claim.fit(claim.truth)), found[0]) if found else None


def _steps(text: str, names: Names) -> list[str]:
    """P(1) = 0.5, P(2) = 0.5 is two steps."""
    found, start = [], 0
    for gap in list(_STEP_BREAK.finditer(text))[:8]:
        before = text[start : gap.start()]
        if EQUALS.search(before) and len(split(before + "\0", re.compile("\0"))) == 2:
            with suppress(Unreadable):
                _sides(text[gap.end() :], names)
                found.append(before)
                start = gap.end()
    return [*found, text[start:]]


def _sides(text: str, names: Names) -> tuple[tuple[Target, ...], str]:
    left, *_ = pieces = split(text, _DEFINES)
    if len(pieces) == 1:
        raise Unreadable(say("reading.unknown_left", text=text[:60]))
    right = text[text.index(left) + len(left) :].strip()
    is_colon = right.startswith(":")
    right = _DEFINES.sub("", right, count=1).strip().removeprefix("=").strip()
    try:
        return targets(left, names, is_set=bool(re.search("[<>∈∪∞∅]", right)) and "(" not in left), right
    except Unreadable:
        if not (is_colon and EQUALS.search(right)):
            raise
    return _sides(right, names)  # words before a colon lead up to the step


def _claims(left: tuple[Target, ...], right: str, step: str, names: Names) -> list[Claim]:
    name = ", ".join(target.name for target in left)
    if not right.strip(" _.…"):
        raise Unfilled(name)
    try:
        return list(_read(left, right, step, names))
    except Unreadable as cause:
        raise Misread(name, cause) from None


def _read(left: tuple[Target, ...], right: str, step: str, names: Names) -> Iterator[Claim]:
    first, conclusion = left[0], None
    comparisons: tuple[Relation, ...] = ()
    if first.kind not in _HAS_OWN_SIGNS:
        right, *conclusions = split(_HENCE.sub(" ⇒ ", right), IMPLIES)
        conclusion = _conclusion(conclusions, names)
        right, comparisons = _compared(right, first, names)
    elif first.kind is Kind.BOUNDARY and "(x)" in step.partition("=")[0] and not re.search("[a-z]", right):
        yield _boundary_function(first, right, names)
        return
    chain = links(right, first, names)
    if first.kind is Kind.DISCRIMINANT and (boundary := _equal_discriminants(first, chain, names)):
        yield boundary
        return
    if is_balance(first, chain[-1].formula, names) and (boundary := _balanced(first, chain, step, names)):
        yield boundary
        return
    if first.kind not in _HAS_OWN_SIGNS and len({_size(link.formula) for link in chain}) > 1:
        raise Unreadable(say("reading.sizes_differ"))
    # S_1 = S_2 = [...] speaks of both.
    named = [link.formula for link in chain[:-1] if isinstance(link.formula, Step)]
    twins = [replace(first, step=each, key=each.key) for each in named if _is_twin(each, first)]
    chain = tuple(link for link in chain if link.formula not in [twin.step for twin in twins])
    for target in (*left, *twins):
        yield _placed(target, chain, comparisons, names)
    if conclusion:
        yield conclusion


def _size(formula: Formula) -> int:
    return len(list(scalars(value_of(formula, {}))))


def _is_twin(step: Step, target: Target) -> bool:
    if not (step.key and target.key) or target.is_sd or target.point:
        return False
    return step.key.quantity == target.key.quantity and step.key != target.key


def _placed(target: Target, chain: tuple[Link, ...], comparisons: tuple[Relation, ...], names: Names) -> Claim:
    """Where a function and a number are equated, the function is taken at the observation."""
    point = observation(names)
    if point and not target.point and target.kind not in _HAS_OWN_SIGNS:
        is_typed_function = _is_function(value_of(chain[-1].formula, {}))
        if _is_function(target.step.value) and not is_typed_function:
            target = replace(target, point=point)
        elif is_typed_function and target.key and target.key.quantity == "likelihood":
            key = Key("density", target.key.of)
            target = replace(target, step=density, key=key) if (density := names.step(key)) else target
    is_number = not _is_function(target.step.value) and target.kind in (Kind.NUMBER, Kind.VECTOR)
    return Claim(target, chain, names, target.point or (point if is_number else None), comparisons)


def _is_function(found: Value) -> bool:
    return any(isinstance(entry, sympy.Expr) and has_features(entry) for entry in scalars(found))


def _compared(right: str, target: Target, names: Names) -> tuple[str, tuple[Relation, ...]]:
    """The chain of `1.396 > 1`, and the comparison after it."""
    chain, *rest = split(right, _COMPARES)
    if not rest:
        return chain, ()
    if len(rest) > 1 or shape(target.step.value):
        raise Unreadable(say("reading.wrong_kind", text=right))
    sign = right[len(chain) : len(right) - len(rest[0])].strip()
    last, *others = (value(each, sympy.S.One, names) for each in (split(chain, EQUALS)[-1], *split(rest[0], EQUALS)))
    return chain, tuple(Relation((last, other), (sign,)) for other in others)


def _conclusion(conclusions: list[str], names: Names) -> Claim | None:
    """The decision in `ratio = 1.4 > 1 ⇒ patient`."""
    if not conclusions:
        return None
    (target,) = targets("decision", names)
    return Claim(target, links(" ⇒ ".join(conclusions), target, names), names)


def _boundary_function(target: Target, right: str, names: Names) -> Claim:
    """g(x) = 0 defines the boundary, and g(x) = 0.33 is the function's value at the observation."""
    if right == "0" or (point := observation(names)) is None:
        number = value(right, sympy.S.One, names)
        return Claim(target, (Link(target.step - number, equation(target.step, number), True),), names)
    target = replace(target, key=None, point=point)
    return Claim(target, links(right, target, names), names, point)


def _balanced(target: Target, chain: tuple[Link, ...], text: str, names: Names) -> Claim | None:
    """Beside an observation the line may also claim a tie, and so it is read only if there is one."""
    *sides, last = target.step, *(link.formula for link in chain)
    if names.derivation.observed:
        if len(chain) > 1 or Claim(target, chain, names).fit(target.step.value):
            return None
        raise Unreadable(say("reading.tie_or_boundary", text=text))
    if not isinstance(last, Step) and _is_function(value_of(last, {})):
        return None
    (boundary,) = targets("boundary", names)
    return Claim(boundary, tuple(Link(side - last, equation(side, last), True) for side in sides), names)


def _equal_discriminants(target: Target, chain: tuple[Link, ...], names: Names) -> Claim | None:
    """g_1(x) = g_2(x) defines a boundary."""
    other = chain[0].formula
    if len(chain) > 1 or not (isinstance(other, Step) and other.key and target.key and _is_twin(other, target)):
        return None
    (boundary,) = targets(f"boundary({target.key.of[0]},{other.key.of[0]})", names)
    return Claim(boundary, (Link(target.step - other, equation(target.step, other), True),), names)
