"""Densities and likelihoods of classes that are not normal, with naive Bayes over several features."""

from collections.abc import Iterator

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.latex import latex, text
from derive.formula.step import LINE, Remark, Step, Tabulation
from derive.formula.tree import Apply, Const, Entry, Filled, Formula, Result, Written, equation, lift, product, tex
from derive.messages import Message, say
from derive.problem.model import Categorical, Density, Words
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import (
    constant_of,
    frequencies,
    is_other,
    law_formula,
    laws_of,
    marginal,
    parameters_of,
)
from derive.symbolic.line.families import FAMILIES, Branch
from derive.symbolic.line.laws import Law, interval
from derive.symbolic.line.terms import neat
from derive.symbolic.line.written import with_argument
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.registry import Draft, mistake, quantity
from derive.symbolic.writing import feature_number, named

_WRITTEN_FACTORS = 4  # longer products are written with Π
_LISTED_WORDS = 24


def _symbol(d: Derivation, k: str, j: int) -> str:
    return rf"p({latex(Const(d.variables[j]))} \mid {d.notation.omega(k)})"


def index(d: Derivation, k: str, j: int) -> str:
    """The subscript of what belongs to one class and one feature."""
    return d.notation.subscript(k) + ("" if d.dimension == 1 else f",{feature_number(d, j)}")


def lettered(d: Derivation, k: str, j: int) -> tuple[str, list[Formula]] | None:
    """A feature's family, with given numbers under its letters. Estimates and symbols keep their own."""
    if (found := parameters_of(d, k, j)) is None:
        return None

    def named_as(letter: str, parameter: Formula) -> Formula:
        base, caret, power = letter.partition("^")
        keeps = isinstance(parameter, Step) or (evaluate(parameter).is_Symbol and isinstance(parameter, Const))
        return parameter if keeps else Written(f"{base}_{{{index(d, k, j)}}}{caret}{power}", parameter)

    return found[0], list(map(named_as, FAMILIES[found[0]].letters.values(), found[1]))


def introduced(d: Derivation, k: str, j: int, kind: str, parameters: list[Formula]) -> Message:
    values = tuple(p if isinstance(p, Const) else equation(p, Result(p)) for p in parameters)
    return say(f"density.{kind}", name=named(d, k), x=Const(d.variables[j]), parameters=values)


def written_formula(d: Derivation, k: str, j: int, piece: int, x: Formula) -> Formula:
    """One piece of a written density, with its constant if it needs one."""
    model = marginal(d, k, j)
    assert isinstance(model, Density)
    formula = with_argument(model.pieces[piece].density, x)
    return constant_of(d, k, j) * formula if model.normalise else formula


@quantity("counts")
def counts(d: Derivation, feature: str) -> Draft:
    """How often each word of a feature occurs in each class."""
    j = int(feature)
    sampled = [k for k in d.names if isinstance(marginal(d, k, j), Words)]
    x, tables = Const(d.variables[j]), [frequencies(d, k, j) for k in sampled]
    words = list(tables[0])
    if len(words) > _LISTED_WORDS:
        words = [d.get("observation").value[j]] if d.observed else words[:_LISTED_WORDS]
    rows: list[tuple[object, ...]] = [(word, *(each.get(word, 0) for each in tables)) for word in words]
    rows.append((say("density.all_samples"), *(sum(each.values()) for each in tables)))
    table = Tabulation((x, *(named(d, k) for k in sampled)), tuple(rows))
    return Draft(latex(x), lift(len(tables[0])), (say("density.counted", x=x), table))


@quantity("smoothing")
def smoothing(d: Derivation) -> Draft:
    added = Const(d.givens.estimate.smoothing)
    if added.value == 0:
        return Draft("m", added, (say("density.shares"),))
    return Draft("m", added, (say("density.smoothed", smoothing=equation(tex("m"), added)),))


def _share(d: Derivation, k: str, j: int, word: str) -> Formula:
    table, own = frequencies(d, k, j), d.notation.subscript(k)
    count = Written(rf"n_{{{own}}}({text(word)})", lift(table.get(word, 0)))
    size = Written(f"n_{{{own}}}", lift(sum(table.values())))
    if d.givens.estimate.smoothing == 0 or word not in table:
        return count / size
    added = d.get("smoothing")
    return (count + added) / (size + added * Written("V", lift(len(table))))


def _needs(d: Derivation, k: str, j: int) -> tuple[Step, ...]:
    return (d.get("counts", str(j)), d.get("smoothing")) if isinstance(marginal(d, k, j), Words) else ()


@quantity("feature_likelihood")
def feature_likelihood(d: Derivation, k: str, feature: str) -> Draft:
    j = int(feature)
    point, model, variable = d.get("observation").value[j], marginal(d, k, j), d.variables[j]
    symbol, law = _symbol(d, k, j), evaluate(law_formula(d, k, j))
    if d.dimension > 1 and law.discrete and (isinstance(point, str) or point.is_Integer):
        symbol = rf"p({latex(Const(variable))} = {latex(Const(point))} \mid {d.notation.omega(k)})"
    x = Entry(d.get("observation"), (j,), latex(Const(variable)))
    if isinstance(model, Words):
        return Draft(
            symbol,
            _share(d, k, j, point),
            (say("density.observed_share" if d.dimension == 1 else "density.each_feature"), LINE),
            needs=_needs(d, k, j),
        )
    if isinstance(model, Categorical):
        return Draft(
            symbol,
            Const(law.at(point)),
            (say("density.from_table" if d.dimension == 1 else "density.each_feature"), LINE),
        )
    if (piece := law.piece_at(point)) is None:
        outside = say("density.outside", name=named(d, k), observed=equation(x, Result(x)))
        return Draft(symbol, lift(0), (outside, LINE))
    if not law.discrete and law.at(point).has(sympy.zoo, sympy.nan, sympy.oo):
        cause = f"The density of class '{k}' is infinite or undefined at the observed value {point}."
        raise d.refusal(cause, "Observe a value inside its support.", "observe")
    if found := lettered(d, k, j):
        formula = _branches(found, x)[law.written.index(piece)].density
        if found[0] == "bernoulli" and point.is_number:
            formula = found[1][0] if point == 1 else 1 - found[1][0]
        lead = introduced(d, k, j, *found) if d.dimension == 1 else say("density.each_feature")
        return Draft(symbol, formula, (lead, LINE))
    lead = say("density.at_observation" if d.dimension == 1 else "density.each_feature")
    return Draft(symbol, written_formula(d, k, j, law.written.index(piece), x), (lead, LINE))


def _branches(family: tuple[str, list[Formula]], x: Formula) -> list[Branch]:
    """Without the empty side of a triangle whose mode is at an end."""
    branches = FAMILIES[family[0]].branches(x, *family[1])
    return [each for each in branches if evaluate(each.low) != evaluate(each.high)]


@quantity("feature_density")
def feature_density(d: Derivation, k: str, feature: str) -> Draft:
    j = int(feature)
    symbol, x, law = _symbol(d, k, j), Const(d.variables[j]), law_formula(d, k, j)
    beside = tuple(laws_of(d, other)[j] for other in d.names if other != k and evaluate(law).is_count)
    formula = Written("", Apply(Law.function, (law, x, Const(beside)), "p"))
    model = marginal(d, k, j)
    working: tuple[Remark, ...] = ()  # the statement has shown it
    if found := lettered(d, k, j):
        working = (introduced(d, k, j, *found), *(_stated(symbol, found[0], each, x) for each in _branches(found, x)))
    elif isinstance(model, Words):
        working = (say("density.estimated"), LINE)
    elif isinstance(model, Density) and model.normalise:
        working = (say("density.normalised"), LINE)
    return Draft(symbol, formula, working, needs=_needs(d, k, j))


def _stated(symbol: str, kind: str, branch: Branch, x: Formula) -> Formula:
    """A family's formula with letters and with numbers, and where it holds."""
    low, high, value = evaluate(branch.low), evaluate(branch.high), evaluate(branch.density)
    forms = [tex(symbol), branch.density, Filled(branch.density)]
    forms += [Const(neat(value))] if kind in ("uniform", "triangular") else []
    shown = equation(*{latex(form): form for form in forms}.values())
    if not FAMILIES[kind].discrete:
        where = interval(low, high, evaluate(x), (True, True))
        return shown if where is sympy.true else tex(r"#1, \quad #2", shown, Const(where))
    values = "0, 1" if high == 1 else r"0, 1, 2, \dots" if high.is_infinite else r"0, 1, \dots, #3"
    return tex(r"#1, \quad #2 = " + values, shown, x, Const(high))


def _over_features(d: Derivation, k: str, name: str) -> Draft:
    factors = product(d.get(name, k, str(j)) for j in range(d.dimension))
    if d.dimension > _WRITTEN_FACTORS:
        factors = Written(rf"\prod_j p(x_j \mid {d.notation.omega(k)})", factors)
    return Draft(likelihood_symbol(d, k), factors, (say("density.naive"), LINE))


@quantity("density", when=is_other)
def density(d: Derivation, k: str) -> Draft:
    return feature_density(d, k, "0") if d.dimension == 1 else _over_features(d, k, "feature_density")


@quantity("likelihood", when=is_other)
def likelihood(d: Derivation, k: str) -> Draft:
    if not d.observed:
        return Draft(likelihood_symbol(d, k), d.get("density", k))
    return feature_likelihood(d, k, "0") if d.dimension == 1 else _over_features(d, k, "feature_likelihood")


@mistake("classes-swapped", of="likelihood")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if is_other(d, k):
        yield from (Const(d.get("likelihood", other).value) for other in d.names if other != k)
