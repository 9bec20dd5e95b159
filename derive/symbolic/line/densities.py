"""Densities and likelihoods of classes that are not normal, with naive Bayes over several features."""

from collections.abc import Iterator

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.latex import latex, text
from derive.formula.step import LINE, Remark, Step, Tabulation
from derive.formula.tree import Apply, Const, Entry, Formula, Result, Written, equation, lift, product, relation, tex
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
from derive.symbolic.line.laws import Law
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
def counts(d: Derivation, j: str) -> Draft:
    """How often each word of a feature occurs in each class."""
    x, smoothing = Const(d.variables[int(j)]), d.givens.estimate.smoothing
    sampled = [k for k in d.names if isinstance(marginal(d, k, int(j)), Words)]
    tables = [frequencies(d, k, int(j)) for k in sampled]
    words = list(tables[0])
    if len(words) > _LISTED_WORDS:
        words = [d.get("observation").value[int(j)]] if d.observed else words[:_LISTED_WORDS]
    rows = [(word, *(each.get(word, 0) for each in tables)) for word in words]
    rows.append((say("density.all_samples"), *(sum(each.values()) for each in tables)))
    table = Tabulation((x, *(named(d, k) for k in sampled)), tuple(rows))
    lead = say("density.smoothed", smoothing=equation(tex(r"\alpha"), Const(smoothing)))
    return Draft(
        latex(x), Const(sympy.Integer(len(tables[0]))), (lead if smoothing != 0 else say("density.counted"), table)
    )


def _share(d: Derivation, k: str, j: int, word: str) -> Formula:
    table, own = frequencies(d, k, j), d.notation.subscript(k)
    count = Written(rf"n_{{{own}}}({text(word)})", lift(table.get(word, 0)))
    size = Written(f"n_{{{own}}}", lift(sum(table.values())))
    if d.givens.estimate.smoothing == 0 or word not in table:
        return count / size
    alpha = Written(r"\alpha", Const(d.givens.estimate.smoothing))
    return (count + alpha) / (size + alpha * Written("V", lift(len(table))))


def _needs(d: Derivation, k: str, j: int) -> tuple[Step, ...]:
    return (d.get("counts", str(j)),) if isinstance(marginal(d, k, j), Words) else ()


@quantity("feature_likelihood")
def feature_likelihood(d: Derivation, k: str, feature: str) -> Draft:
    j = int(feature)
    point, model, variable = d.get("observation").value[j], marginal(d, k, j), d.variables[j]
    symbol, law = _symbol(d, k, j), evaluate(law_formula(d, k, j))
    if isinstance(point, str) and d.dimension > 1:
        symbol = rf"p({latex(Const(variable))} = {text(point)} \mid {d.notation.omega(k)})"
    x = Entry(d.get("observation"), (j,), latex(Const(variable)))
    if isinstance(model, Words):
        return Draft(
            symbol,
            _share(d, k, j, point),
            (say("density.shares" if d.dimension == 1 else "density.each_feature"), LINE),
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
    if found := lettered(d, k, j):
        formula = _branches(found, x)[law.written.index(piece)].density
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
    working: tuple[Remark, ...] = (say("density.as_given"),)
    if found := lettered(d, k, j):
        working = (introduced(d, k, j, *found), _general_form(symbol, found, x))
    elif isinstance(marginal(d, k, j), Words):
        working = (say("density.shares"),)
    return Draft(symbol, formula, (*working, LINE), needs=_needs(d, k, j))


def _general_form(symbol: str, family: tuple[str, list[Formula]], x: Formula) -> Formula:
    def row(branch: Branch) -> Formula:
        bounded = [not evaluate(end).is_infinite for end in (branch.low, branch.high)]
        if FAMILIES[family[0]].discrete:
            values = "0, 1" + ("" if family[0] == "bernoulli" else r", \dots, n" if bounded[1] else r", 2, \dots")
            return tex(rf"#1, \quad #2 = {values}", branch.density, x)
        if bounded[1]:
            return tex(r"#1, \quad #2 \le #3 \le #4", branch.density, branch.low, x, branch.high)
        return tex(r"#1, \quad #2", branch.density, relation(x, ">=", branch.low)) if bounded[0] else branch.density

    rows = [row(each) for each in _branches(family, x)]
    return tex(symbol + " = " + r"; \qquad ".join(f"#{i + 1}" for i in range(len(rows))), *rows)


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
