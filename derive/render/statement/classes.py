"""How a sheet states the classes: their names, features, samples and distributions."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import sympy

from derive.formula.algebra import is_diagonal
from derive.formula.latex import MATRIX_SIZE, VECTOR_SIZE
from derive.formula.spell import spell
from derive.formula.step import Tabulation
from derive.formula.tree import (
    Const,
    Div,
    Formula,
    Relation,
    Scalar,
    call,
    equation,
    lift,
    product,
    relation,
    tex,
    total,
)
from derive.messages import Message, say
from derive.problem import model
from derive.problem.model import Givens, PatternClass, X
from derive.problem.notation import Notation
from derive.render.statement.values import Item, alike, feature_named, given, joined, named

_ACROSS = 10  # cells that fit in a row of a table
_ROWS = 100  # of the longest table that is printed whole
_SAMPLED_ROWS = 3  # of each class, in a longer one


def introduce(givens: Givens) -> Iterator[Item]:
    notation, features = Notation(givens), givens.features
    classes = tuple(named(name, notation) for name in givens.names)
    yield say("statement.classes" if len(classes) > 1 else "statement.one_class", classes=classes)
    if len(features) > _ACROSS:
        yield say("statement.many_features", first=feature_named(features[0]), last=feature_named(features[-1]))
    elif features:
        message = "statement.features" if len(features) > 1 else "statement.one_feature"
        yield say(message, features=tuple(map(feature_named, features)))


def distributions(givens: Givens, *, formulas: bool) -> Iterator[Item]:
    """Without `formulas`, a named family's density is left for the student to write."""
    notation = Notation(givens)
    for kind, run in groupby(givens.classes, lambda each: type(each.model)):
        classes = list(run)
        if kind is model.Samples:
            yield from _samples(classes, notation)
        elif kind is model.Normal:
            yield from _normals(classes, notation)
        elif kind is model.Likelihood:
            yield _likelihoods(classes, notation)
        else:
            yield from _others(classes, notation, formulas)


def _likelihoods(classes: Sequence[PatternClass], notation: Notation) -> Message:
    values = alike([each.model.value for each in classes if isinstance(each.model, model.Likelihood)])
    symbols = (tex(rf"p(x \mid {notation.omega(each.name)})") for each in classes)
    return say("statement.likelihoods", values=tuple(map(equation, symbols, values)))


def _samples(classes: Sequence[PatternClass], notation: Notation) -> Iterator[Item]:
    samples = {each.name: each.model for each in classes if isinstance(each.model, model.Samples)}
    features = notation.givens.features
    count, alone = sum(each.count for each in samples.values()), len(notation.givens.classes) == 1
    across = count <= _ACROSS and (count > len(features) or len(features) > _ACROSS)
    whole = across or (count <= _ROWS and len(features) <= _ACROSS)
    shown = range(len(features) if whole else min(len(features), _ACROSS // 2))
    rows = [
        (name, i, [_cell(each.columns[j], i) for j in shown])
        for name, each in samples.items()
        for i in range(each.count if whole else min(each.count, _SAMPLED_ROWS))
    ][:_ROWS]
    if whole:
        yield say("statement.samples_alone" if alone else "statement.samples")
    else:
        sizes = (equation(tex(f"n_{{{notation.subscript(name)}}}"), each.count) for name, each in samples.items())
        yield say("statement.long_samples", sizes=tuple(sizes))
    headings = [feature_named(features[j]) for j in shown]
    if across:
        header: tuple[object, ...] = (say("statement.class"), *(tex(notation.omega(name)) for name, _, _ in rows))
        if alone:
            header = (say("statement.sample_number"), *(lift(i + 1) for _, i, _ in rows))
        yield Tabulation(header, tuple(zip(headings, *(cells for _, _, cells in rows), strict=True)))
        return
    more = [tex(r"\cdots")] * (len(shown) < len(features))
    if len(shown) > _ACROSS // 2:  # the names are in the sentence above, and would not fit
        headings = [Const(features[j].symbol) for j in shown]
    body = tuple((tex(notation.omega(name)), i + 1, *cells, *more) for name, i, cells in rows)
    yield Tabulation((say("statement.class"), say("statement.sample_number"), *headings, *more), body)


def _cell(column: model.Numbers | model.Words, row: int) -> Formula | str:
    if isinstance(column, model.Words):
        return column.entries[row]
    return alike([sympy.Rational(1, column.denominator) * column.entries[row]])[0]


def _normals(classes: Sequence[PatternClass], notation: Notation) -> Iterator[Item]:
    normals = {each.subscript: each.model for each in classes if isinstance(each.model, model.Normal)}
    size = len(notation.givens.features)
    parameters = (value for each in normals.values() for value in (*each.mean, *each.covariance[0]))
    if size == 1 and any(value.free_symbols for value in parameters):
        # In words, since the file's symbols are often the usual ones, and μ₁ = μ₁ would be printed.
        for each, normal in zip(classes, normals.values(), strict=True):
            yield from _family(normal, notation.omega(each.name), X, formulas=False)
        return
    everyone = len(classes) == len(notation.givens.classes) > 1
    symbols = tuple(tex(notation.omega(each.name)) for each in classes)
    yield say("statement.all_normal") if everyone else say("statement.normal", classes=symbols)
    mu = r"\mu" if size == 1 else r"\boldsymbol{\mu}"
    means = [equation(tex(f"{mu}_{{{k}}}"), _vector(each.mean)) for k, each in normals.items()]
    spreads = [_spread(k, each) for k, each in normals.items()]
    is_common = len({(each.covariance, each.written == "sd") for each in normals.values()}) == 1
    if is_common and len(spreads) <= _ACROSS // 2:
        common = equation(*(each.sides[0] for each in spreads), spreads[0].sides[-1])
        yield from _in_rows([*means, common], size)
    else:
        yield from _in_rows([each for pair in zip(means, spreads, strict=True) for each in pair], size)


def _in_rows(formulas: Sequence[Formula], size: int) -> Iterator[Formula]:
    count = 4 if size <= 2 else 3 if size == 3 == len(formulas) else 2 if size <= 4 else 1
    return (joined(formulas[i : i + count], r", \qquad ") for i in range(0, len(formulas), count))


def _vector(entries: Sequence[Scalar]) -> Formula:
    return given(tuple(entries)) if len(entries) <= VECTOR_SIZE else tex(r"(#1)^{\mathsf{T}}", _listed(entries))


def _listed(entries: Sequence[Scalar]) -> Formula:
    return joined([given(entry) for entry in entries], r";\ ")


def _spread(k: str, normal: model.Normal) -> Relation:
    matrix = normal.covariance
    variances = [row[i] for i, row in enumerate(matrix)]
    if len(matrix) == 1:
        if normal.written == "sd":
            return equation(tex(rf"\sigma_{{{k}}}"), given(sympy.sqrt(variances[0])))
        return equation(tex(rf"\sigma_{{{k}}}^{{2}}"), given(variances[0]))
    symbol = tex(rf"\boldsymbol{{\Sigma}}_{{{k}}}")
    if not is_diagonal(matrix) or (normal.written == "covariance" and len(matrix) <= MATRIX_SIZE):
        return equation(symbol, given(matrix))
    if len(set(variances)) == 1:
        identity = tex(r"\mathbf{I}")
        return equation(symbol, identity if variances[0] == 1 else given(variances[0]) * identity)
    if len(matrix) <= 3:
        return equation(symbol, given(matrix))
    return equation(symbol, tex(r"\operatorname{diag}(#1)", _listed(variances)))


def _others(classes: Sequence[PatternClass], notation: Notation, formulas: bool) -> Iterator[Item]:
    features = notation.givens.features
    by_feature = [
        [each.model.features[i] if isinstance(each.model, model.Independent) else each.model for each in classes]
        for i in range(len(features))
    ]
    if len(features) > 1:
        yield say("statement.independent")
    if len(features) > 1 and all(_is_bernoulli(each) for models in by_feature for each in models):
        yield from _binary(classes, by_feature, notation)
        return
    for feature, models in zip(features, by_feature, strict=True):
        tables = {c.name: m for c, m in zip(classes, models, strict=True) if isinstance(m, model.Categorical)}
        if tables:
            yield from _probabilities(tables, feature, notation)
        densities = [(c, m) for c, m in zip(classes, models, strict=True) if isinstance(m, model.Density)]
        if densities:
            yield from _densities(densities, feature, notation)
        for each, own in zip(classes, models, strict=True):
            if isinstance(own, model.Family | model.Normal):
                yield from _family(own, notation.omega(each.name), feature.symbol, formulas and len(features) == 1)


def _is_bernoulli(each: model.Model) -> bool:
    return isinstance(each, model.Family) and each.name == "bernoulli"


def _binary(
    classes: Sequence[PatternClass], by_feature: Sequence[Sequence[model.Model]], notation: Notation
) -> Iterator[Item]:
    yield say("statement.binary")
    header = (say("statement.feature"), *(tex(rf"P(x_i = 1 \mid {notation.omega(c.name)})") for c in classes))
    rows = (
        (feature_named(feature), *alike([m.parameters["p"] for m in models if isinstance(m, model.Family)]))
        for feature, models in zip(notation.givens.features, by_feature, strict=True)
    )
    yield Tabulation(header, tuple(rows))


def _probabilities(tables: dict[str, model.Categorical], feature: model.Feature, notation: Notation) -> Iterator[Item]:
    x = Const(feature.symbol)
    values = list(dict.fromkeys(value for each in tables.values() for value, _ in each.table))
    rows: list[tuple[object, ...]] = [(x, *(value if isinstance(value, str) else given(value) for value in values))]
    for name, each in tables.items():
        chances = dict(each.table)
        symbol = tex(rf"p(#1 \mid {notation.omega(name)})", x)
        rows.append((symbol, *alike([chances.get(value, sympy.S.Zero) for value in values])))
    header, *body = rows if len(values) <= _ACROSS else zip(*rows, strict=True)
    yield say("statement.probabilities", x=x)
    yield Tabulation(header, tuple(body))


def _densities(
    densities: Sequence[tuple[PatternClass, model.Density]], feature: model.Feature, notation: Notation
) -> Iterator[Item]:
    x = feature.symbol
    yield say("statement.densities" if len(densities) > 1 else "statement.density", x=Const(x))
    constants = []
    for each, density in densities:
        constant = [tex(f"c_{{{each.subscript}}}")] * density.normalise
        constants += constant
        values = [_by_hand(piece.density.xreplace({X: x}), constant) for piece in density.pieces]
        spans = [_span(x, piece.low, piece.high) for piece in density.pieces]
        for i in range(len(spans) - 1):  # a shared end belongs to one piece
            if density.pieces[i].high == density.pieces[i + 1].low:
                spans[i] = _span(x, density.pieces[i].low, density.pieces[i].high, "<")
        symbol = tex(rf"p(#1 \mid {notation.omega(each.name)})", Const(x))
        whole_line = density.pieces[0].low.is_infinite and density.pieces[-1].high.is_infinite
        covered = whole_line and all(a.high == b.low for a, b in zip(density.pieces, density.pieces[1:], strict=False))
        yield equation(symbol, _cases(values, spans, covered))
    if constants:
        yield say("statement.constants" if len(constants) > 1 else "statement.constant", constants=tuple(constants))


def _by_hand(density: Scalar, constant: Sequence[Formula]) -> Formula:
    """The constant times the density, as one would write it: (12 - x)/72 and 2c, not -x/72 + 1/6 and c·2."""
    if not (density.is_polynomial() and density.free_symbols) and not density.is_Rational:
        return product([*constant, Const(density)])
    number, rest = density.as_content_primitive()
    terms = sorted(rest.as_ordered_terms(), key=lambda term: bool(term.could_extract_minus_sign()))
    body = total(map(spell, terms))
    factors = [*[lift(number.p)] * (number.p != 1), *constant, *[body] * (rest != 1)]
    return product(factors) if number.q == 1 else product(factors) / number.q


def _span(x: sympy.Symbol, low: Scalar, high: Scalar, upper: str = "<=") -> Formula:
    if low.is_infinite:
        return relation(Const(x), upper, given(high))
    if high.is_infinite:
        return relation(Const(x), ">=", given(low))
    return Relation((given(low), Const(x), given(high)), ("<=", upper))


def _cases(values: Sequence[Formula], spans: Sequence[Formula], covered: bool = False) -> Formula:
    """Values on their spans and, unless these have the whole line covered, zero elsewhere."""
    if covered and len(values) == 1:
        return values[0]
    rows = [*zip(values, spans, strict=True), *([] if covered else [(lift(0), Const(sympy.true))])]
    template = r" \\ ".join(f"#{2 * i + 1} & #{2 * i + 2}" for i in range(len(rows)))
    return tex(rf"\begin{{cases}} {template} \end{{cases}}", *(cell for row in rows for cell in row))


def _family(own: model.Family | model.Normal, omega: str, x: sympy.Symbol, formulas: bool) -> Iterator[Item]:
    holes = {"x": Const(x), "omega": tex(omega)}
    if isinstance(own, model.Normal):
        yield say("statement.one_normal", mean=given(own.mean[0]), variance=given(own.covariance[0][0]), **holes)
        return
    yield say(f"statement.{own.name}", **{key: given(value) for key, value in own.parameters.items()}, **holes)
    if formulas and own.name in _FORMULAS:
        yield equation(tex(rf"p(#1 \mid {omega})", Const(x)), _FORMULAS[own.name](x, **own.parameters))


def _from_zero(x: sympy.Symbol, density: Scalar) -> Formula:
    return tex(r"#1, \qquad #2", Const(density), relation(Const(x), ">=", 0))


def _laplace(x: sympy.Symbol, location: Scalar, scale: Scalar) -> Formula:
    distance = call("abs", Const(x - location))
    return _times(1 / (2 * scale), call("exp", -_times(1 / scale, distance)))


def _cauchy(x: sympy.Symbol, location: Scalar, scale: Scalar) -> Formula:
    return Div(given(scale), Const(sympy.pi) * (given(scale**2) + Const(x - location) ** 2))


def _poisson(x: sympy.Symbol, rate: Scalar) -> Formula:
    chance = Div(given(rate) ** Const(x) * call("exp", -given(rate)), call("factorial", Const(x)))
    return tex(r"#1, \qquad #2 = 0, 1, 2, \ldots", chance, Const(x))


def _times(factor: Scalar, formula: Formula) -> Formula:
    return formula if factor == 1 else spell(factor) * formula


# The families whose parameters differ from book to book, so that a name alone would not do.
_FORMULAS: dict[str, Callable[..., Formula]] = {
    "exponential": lambda x, rate: _from_zero(x, rate * sympy.exp(-rate * x)),
    "rayleigh": lambda x, scale: _from_zero(x, x / scale**2 * sympy.exp(-(x**2) / (2 * scale**2))),
    "gamma": lambda x, shape, rate: _from_zero(
        x, rate**shape / sympy.gamma(shape) * x ** (shape - 1) * sympy.exp(-rate * x)
    ),
    "laplace": _laplace,
    "cauchy": _cauchy,
    "poisson": _poisson,
}
