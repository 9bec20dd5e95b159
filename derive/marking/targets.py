"""The left side of a line: which steps it speaks of."""

import re
from dataclasses import dataclass, replace

import sympy

from derive.formula import algebra
from derive.formula.decimals import Undefined
from derive.formula.functions import root
from derive.formula.latex import latex
from derive.formula.reader import Notation, Unreadable, read
from derive.formula.step import Key, Step, inputs
from derive.formula.tree import (
    Add,
    Apply,
    Call,
    Const,
    Div,
    Formula,
    Mul,
    Name,
    Neg,
    Numeral,
    Pow,
    Value,
    Vector,
    Written,
    tex,
)
from derive.marking.names import Mention, Names
from derive.marking.plain import plain
from derive.marking.typed import prepared, rewritten, value_of
from derive.messages import say
from derive.problem.vocabulary import VOCABULARY, Kind

_LEAD_IN = re.compile(
    r"(?:so|thus|hence|therefore|then|and|the|tedy|takže|proto|więc|zatem|значит|тогда|所以|因此)\b,? ", re.I
)
_NAME_AND_CLASS = re.compile(r"([A-Za-z][a-z_0-9]{2,}(?: [a-z]+)*) ?\((.*)\)")
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Target:
    step: Step
    key: Key | None  # None for a side calculation, such as x - μ_1
    variables: tuple[sympy.Symbol, ...]
    point: Vector | None = None  # where a function is evaluated
    is_sd: bool = False

    @property
    def kind(self) -> Kind:
        if self.key and self.key.quantity == "outliers":
            return Kind.CUTS  # a list of any length, in any order
        return VOCABULARY[self.key.quantity].kind if self.key else Kind.NUMBER

    @property
    def name(self) -> str:
        name = str(self.key) if self.key else plain(self.step)
        at = f" at ({', '.join(map(str, self.point))})" if self.point else ""
        return f"sqrt({name})" if self.is_sd else name + at

    @property
    def symbol(self) -> Formula:
        if self.is_sd:
            return tex(self.step.symbol.removesuffix("^{2}"))
        if self.point:
            return tex(r"\left.#1\right|_{#2}", self.step, tex(latex(Const(self.point), inline=True)))
        return self.step

    def seen(self, value: Value) -> Value:
        """A value of the step as the line states it."""
        if self.point:
            at = dict(zip(self.variables, self.point, strict=True))
            return algebra.entrywise(lambda entry: entry.xreplace(at), value)
        return root(algebra.as_scalar(value)) if self.is_sd else value


def targets(text: str, names: Names, *, is_set: bool = False) -> tuple[Target, ...]:
    """`is_set` tells that a set follows, so that R_1 is a region and not a risk."""
    text = text.strip(" *`")
    if lead := _LEAD_IN.match(text):
        text = text[lead.end() :]
    if len(text) > _LONGEST:
        raise Unreadable(say("reading.unknown_left", text=text[:40] + "..."))
    if is_set:
        text = re.sub(r"^R(?=[_0-9(])", "region_", text).replace("region__", "region_").replace("_(", "(")
    meaning = _named(text, names) or _expression(text, names)
    if isinstance(meaning, Mention):
        return tuple(_target(meaning, key, names) for key in meaning.keys)
    return (Target(meaning, None, names.derivation.variables),)


def _named(text: str, names: Names) -> Mention | Step | None:
    """A name with its classes in brackets. They are the user's words, so they are not read as maths."""
    if re.fullmatch(r"x\^?(?:\{\*\})?", text):
        observed = names.givens.observe is not None and names.derivation.dimension > 1
        return names.step(Key("observation")) if observed and text == "x" else None
    parts = _NAME_AND_CLASS.fullmatch(text)
    name = Name(parts[1].replace(" ", "_"), (parts[2],)) if parts else Name(re.sub("[ -]", "_", text))
    meaning = names.meaning(name)
    if meaning is None and name.text.lower() in VOCABULARY:
        if VOCABULARY[name.text.lower()].kind is Kind.FIGURE:
            raise Unreadable(say("reading.figure"))
        if names.is_quantity(name):
            raise Unreadable(say("reading.does_not_apply", text=text))
        raise Unreadable(say("reading.unknown_class", text=text, names=", ".join(names.givens.decisions)))
    meaning = meaning or names.printed(text)
    return meaning if isinstance(meaning, Mention | Step) else None


def _expression(text: str, names: Names) -> Mention | Step:
    def meant(node: Formula) -> Formula:
        if not isinstance(node, Name):
            return _recognised(node, names)
        if meaning := names.meaning(node) or (None if node.arguments else names.symbols.get(node.text)):
            return meaning
        raise Unreadable(say("reading.unknown_left", text=text))

    def knows(name: Name) -> bool:
        return names.knows(name) or (not name.arguments and name.text in names.symbols)

    try:
        formula = rewritten(read(text, Notation(knows=knows, decimal_comma=True)), meant)
        if isinstance(formula, Mention):
            return formula
        formula = rewritten(formula, lambda node: operand(node, names) if isinstance(node, Mention) else node)
        if not inputs(formula) and isinstance(formula, Const | Add | Mul | Neg | Div | Pow | Numeral | Call):
            raise Undefined("it names no quantity")
        formula = rewritten(formula, lambda node: _observed(node, names))
        value = value_of(formula, {})
        if not all(isinstance(entry, sympy.Expr) for entry in algebra.scalars(value)):
            raise Undefined("it is not a number")
    except (Unreadable, Undefined):
        raise Unreadable(say("reading.unknown_left", text=text)) from None
    return Step(None, latex(formula), prepared(formula, {}), value, ())


def _observed(node: Formula, names: Names) -> Formula:
    """In a side calculation, x is the observation if there is one."""
    point = observation(names)
    if point and isinstance(node, Const) and node.value in names.derivation.variables:
        return Written(latex(node), Const(point[names.derivation.variables.index(node.value)]))
    return node


def _recognised(node: Formula, names: Names) -> Formula:
    """The quantity that a small formula is the usual symbol for, such as |S_1| or p(x|1)P(1)."""
    mention = None
    match node:
        case Pow(Mention(is_sd=True) as sd, Numeral("2")):
            mention = replace(sd, is_sd=False)
        case Pow(Mention() as base, Numeral("2")) if _is(base, "distance"):
            is_euclidean = names.derivation.criterion == "nearest-mean" and names.givens.distance == "euclidean"
            mention = None if is_euclidean else _as("mahalanobis2", base, names)
        case Pow(Mention() as base, Neg(Numeral("1"))) if _is_spread(base, names):
            mention = _as("inverse", base, names)
        case Call("abs" | "det", (Mention() as matrix,)) if _is_spread(matrix, names):
            mention = _as("determinant", matrix, names)
        case Call("ln", (Mention() as ratio,)) if _is(ratio, "ratio"):
            mention = _as("log_ratio", ratio, names)
        case Mul((Mention() as a, Mention() as b)) if a.keys[0].of == b.keys[0].of:
            a, b = (a, b) if _is(b, "prior") else (b, a)
            mention = _as("joint", a, names) if _is(a, "likelihood") and _is(b, "prior") else None
        case Div(Mention() as a, Mention() as b) if a.keys[0].of + b.keys[0].of == names.givens.names:
            for each, quotient in (("likelihood", "ratio"), ("posterior", "posterior_ratio")):
                mention = Mention((Key(quotient),), a.point) if _is(a, each) and _is(b, each) else mention
        case Add((Mention() as a, Neg(Mention() as b))) if _is(a, "discriminant") and _is(b, "discriminant"):
            mention = None if a.point else Mention((Key("boundary", a.keys[0].of + b.keys[0].of),))
    return mention if mention and all(map(names.step, mention.keys)) else node


def _is(mention: Mention, quantity: str) -> bool:
    return mention.keys[0].quantity == quantity and not mention.is_sd


def _is_spread(mention: Mention, names: Names) -> bool:
    """Whether this is the covariance that the densities use."""
    return _is(mention, "pooled_covariance" if names.givens.estimate.covariance == "pooled" else "covariance")


def _as(quantity: str, mention: Mention, names: Names) -> Mention:
    of = [(k,) for k in names.givens.names] if _is(mention, "pooled_covariance") else [k.of for k in mention.keys]
    return replace(mention, keys=tuple(Key(quantity, each) for each in of))


def resolved(formula: Formula, names: Names, symbols: dict[str, Formula]) -> Formula:
    """A right side with its names replaced by symbols and steps."""

    def meant(node: Formula) -> Formula:
        if not isinstance(node, Name):
            return _recognised(node, names)
        if meaning := (None if node.arguments else symbols.get(node.text)) or names.meaning(node):
            return meaning
        raise Unreadable(say("reading.unknown_name", text=str(Key(node.text, node.arguments))))

    formula = rewritten(formula, meant)
    return rewritten(formula, lambda node: operand(node, names) if isinstance(node, Mention) else node)


def operand(mention: Mention, names: Names) -> Formula:
    target = _target(mention, mention.keys[0], names)
    if not (target.point or target.is_sd):
        return target.step
    return Written(latex(target.symbol), Apply(target.seen, (target.step,)))


def observation(names: Names) -> Vector | None:
    """The observed point, in the variables of the rule."""
    step = names.step(Key("observation")) if names.givens.observe is not None else None
    is_numeric = step and all(isinstance(entry, sympy.Expr) for entry in algebra.scalars(step.value))
    return step.value if step and is_numeric else None


def _target(mention: Mention, key: Key, names: Names) -> Target:
    d, point = names.derivation, mention.point
    if key.quantity in ("boundary", "shape") and key.of == d.choices:
        key = Key(key.quantity)
    step = d.step(key)
    is_function = VOCABULARY[key.quantity].kind in (Kind.DISCRIMINANT, Kind.BOUNDARY) or key.quantity == "density"
    if point and d.observed and not is_function:
        if point in (observation(names), names.givens.observe):
            point = None
        elif key.quantity == "likelihood" and (density := names.step(Key("density", key.of))):
            step, key = density, Key("density", key.of)
        else:
            raise Unreadable(say("reading.other_point"))
    if point and VOCABULARY[key.quantity].kind is Kind.BOUNDARY:
        return Target(step, None, d.variables, point)
    return Target(step, key, d.variables, point, mention.is_sd)
