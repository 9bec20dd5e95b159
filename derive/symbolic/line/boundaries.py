"""Discriminants and boundaries of classes that are not all normal: in logarithms, or piece by piece."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import sympy

from derive.formula.algebra import divide
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.step import LINE
from derive.formula.tidy import has_features, tidy
from derive.formula.tree import Apply, Call, Const, Div, Formula, Mul, Neg, Numeral, Pow, Scalar, call, lift, total
from derive.messages import say
from derive.problem.model import WEIGHS_LOSSES, X
from derive.symbolic import discriminant as general
from derive.symbolic.boundary import boundary_by_ratio, boundary_draft, by_log_ratio, pair_of
from derive.symbolic.derivation import Derivation
from derive.symbolic.discriminant import ZERO_ONE, discriminant_symbol
from derive.symbolic.line.classes import all_laws, has_independent_features, in_x, laws_of
from derive.symbolic.line.crossings import smooth_pieces
from derive.symbolic.line.densities import lettered, written_formula
from derive.symbolic.line.families import FAMILIES
from derive.symbolic.line.laws import Cell, Law, Row, common_pieces, in_cases
from derive.symbolic.line.partition import value_at
from derive.symbolic.line.terms import INFINITY, ZERO, neat, remembered
from derive.symbolic.line.written import itself
from derive.symbolic.normal import likelihood_symbol
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.threshold import WEIGHS_PRIORS, Side, side, threshold_between
from derive.symbolic.writing import polynomial

_TUNED = ("neyman-pearson", "minimax")
_BY_DENSITIES = (*ZERO_ONE, *WEIGHS_LOSSES, "neyman-pearson")


def _has_other_densities(d: Derivation) -> bool:
    return d.dimension > 0 and not d.all_normal and d.criterion in _BY_DENSITIES


def _is_exponential(law: Law) -> bool:
    """Whether the logarithm makes a density simpler: it is one product, with x in an exponent."""
    factors = sympy.Mul.make_args(law.written[0].density)
    in_exponent = [each.as_base_exp()[1].has(X) for each in factors]
    plain = [each.as_base_exp()[0] == X and law.low == 0 for each in factors]
    simple = [a or b or not each.has(X) for each, a, b in zip(factors, in_exponent, plain, strict=True)]
    return law.is_count or (len(law.written) == 1 and any(in_exponent) and all(simple))


def has_logarithms(d: Derivation) -> bool:
    """Whether every feature has such densities, on one support for all classes."""
    if not _has_other_densities(d) or not all(has_independent_features(d, k) for k in d.names):
        return False
    return all(
        all(map(_is_exponential, laws)) and len({(law.low, law.high) for law in laws}) == 1
        for laws in zip(*[laws_of(d, k) for k in d.names], strict=True)
    )


def _logarithms(formula: Formula) -> list[Formula]:
    """The logarithm of a product, term by term."""
    match formula:
        case Mul(factors):
            return [term for factor in factors for term in _logarithms(factor)]
        case Div(above, below):
            return [*_logarithms(above), *(_negated(term) for term in _logarithms(below))]
        case Call("exp", (exponent,)):
            return [exponent]
        case Pow(base, exponent) if has_features(evaluate(formula)) or has_features(evaluate(exponent)):
            return [exponent * call("ln", base)]
    return [] if formula in (lift(1), Numeral("1")) else [call("ln", formula)]


def _negated(term: Formula) -> Formula:
    return term.operand if isinstance(term, Neg) else -term


def _log_terms(d: Derivation, k: str) -> list[Formula]:
    terms = []
    for j, x in enumerate(map(Const, d.variables)):
        found = lettered(d, k, j)
        terms += _logarithms(
            FAMILIES[found[0]].branches(x, *found[1])[0].density if found else written_formula(d, k, j, 0, x)
        )
    return terms


def _shared(d: Derivation) -> set[Scalar]:
    """Terms such as ln x! that every class has, and that keep a discriminant from being a polynomial."""
    common = set.intersection(*[set(map(evaluate, _log_terms(d, k))) for k in d.names])
    return {term for term in common if not term.is_polynomial(*d.variables)}


@quantity("log_density")
def log_density(d: Derivation, k: str) -> Draft:
    shared = _shared(d)
    formula = polynomial(total(term for term in _log_terms(d, k) if evaluate(term) not in shared))
    if not shared:
        return Draft(rf"\ln {likelihood_symbol(d, k)}", formula, (say("density.log"), LINE))
    lead = say("density.log_without", shared=Const(sympy.Add(*shared)))
    return Draft(rf"\ell_{{{d.notation.subscript(k)}}}({d.notation.x})", formula, (lead, LINE))


def _in_logarithms(d: Derivation, *_: str) -> bool:
    return d.criterion in ZERO_ONE and has_logarithms(d)


@quantity("discriminant", when=_in_logarithms)
def log_discriminant(d: Derivation, k: str) -> Draft:
    formula: Formula = d.get("log_density", k)
    if d.criterion in WEIGHS_PRIORS:
        formula += call("ln", d.get("prior", k))
    lead = say("density.log_discriminant" if d.criterion in WEIGHS_PRIORS else "discriminant.assembled")
    return Draft(discriminant_symbol(d, k), polynomial(formula), (lead, LINE))


@route("discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if _in_logarithms(d):
        prior = d.get("prior", k) if d.criterion in WEIGHS_PRIORS else Const(sympy.S.One)
        yield polynomial(d.get("log_density", k) + Const(sympy.Add(*_shared(d))) + call("ln", prior))
        yield d.get("density", k) * prior


@mistake("priors-ignored", of="discriminant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if _in_logarithms(d) and d.criterion in WEIGHS_PRIORS:
        yield d.get("log_density", k)


@quantity("log_ratio_function", when=has_logarithms)
def log_ratio_function(d: Derivation) -> Draft:
    first, second = (d.get("log_density", k) for k in d.names)
    return Draft(rf"\ln \Lambda({d.notation.x})", polynomial(first - second), (say("posterior.log_ratio"), LINE))


def _is_log_ratio_test(d: Derivation, *_: str) -> bool:
    return d.criterion not in ZERO_ONE and len(d.names) == 2 and has_logarithms(d)


quantity("boundary", when=_is_log_ratio_test)(boundary_by_ratio)


def _in_pieces(d: Derivation, *_: str) -> bool:
    return d.dimension == 1 and _has_other_densities(d) and not _in_logarithms(d)


def by_pieces(d: Derivation, formula: Formula, outside: Scalar = ZERO) -> Formula:
    """A function of the densities, with one formula for each piece of the supports."""
    return Apply(_pieced, (formula, Const(tuple(common_pieces(all_laws(d)))), Const(d.variables[0]), Const(outside)))


def _on_cell(function: Scalar, cell: Cell) -> list[Row]:
    if cell.low == cell.high:
        return [(cell.low, cell.high, tidy(value_at(function, cell.low)))]
    return [(low, high, neat(formula)) for low, high, formula in smooth_pieces(function, cell.low, cell.high)]


def _reduced(function: Scalar) -> Scalar:
    """A quotient of densities with what they share cancelled, and infinite where its divisor is zero."""
    if function.has(sympy.zoo):
        return INFINITY
    divisors = [
        each.base for each in sympy.Mul.make_args(function) if each.is_Pow and each.exp == -1 and each.base.is_Add
    ]
    if len(divisors) != 1:
        return function
    quotient = (
        sympy.factor(function) if function.is_rational_function(X) else divide(function * divisors[0], divisors[0])
    )
    return min(tidy(quotient), function, key=sympy.count_ops)


@remembered
def _pieced(function: Scalar, cells: Sequence[Cell], x: Scalar, outside: Scalar) -> Scalar:
    function = in_x(function, x)
    rows = [(low, high, _reduced(f)) for cell in cells for low, high, f in _on_cell(function, cell)]
    if len(rows) == 1:
        return rows[0][2].xreplace({X: x})
    discrete = any(cell.low == cell.high for cell in cells)
    return in_cases(rows, x, None if discrete else cache(partial(value_at, function)), outside)


def unfilled(formula: Formula) -> Formula:
    """Printed with symbols, and then as its result: cases put into cases cannot be read."""
    return Apply(itself, (formula,), latex(formula))


@quantity("discriminant", when=_in_pieces)
def pieced_discriminant(d: Derivation, a: str) -> Draft:
    draft = general.discriminant(d, a)
    return draft._replace(formula=unfilled(by_pieces(d, draft.formula)))


def _by_threshold(d: Derivation, a: str, b: str) -> Formula:
    first, second = (d.get("density", k) for k in d.names)
    threshold = threshold_between(d, a, b)
    lead = Apply(_excess, (first, threshold, second), latex(first - threshold * second))
    return lead if side(d, a, b) is Side.ABOVE else -lead


def _excess(first: Scalar, threshold: Scalar, second: Scalar) -> Scalar:
    return -second if threshold.is_infinite else first - threshold * second


def _is_ratio_test(d: Derivation, a: str, b: str) -> bool:
    return len(d.names) == 2 and side(d, a, b) in (Side.ABOVE, Side.BELOW)


@quantity("boundary", when=lambda d, *_: _in_pieces(d) and not _is_log_ratio_test(d))
def pieced_boundary(d: Derivation, *pair: str) -> Draft:
    a, b = pair_of(d, pair)
    if d.criterion in _TUNED and _is_ratio_test(d, a, b):
        formula, lead = _by_threshold(d, a, b), say("density.against_threshold")
    else:
        formula, lead = d.get("discriminant", a) - d.get("discriminant", b), say("boundary.difference")
    return boundary_draft(d, pair, unfilled(by_pieces(d, formula)), lead)


@route("boundary")
def _(d: Derivation, *pair: str) -> Iterator[Formula]:
    a, b = pair_of(d, pair)
    if _has_other_densities(d) and _is_ratio_test(d, a, b):
        if _in_logarithms(d):
            yield by_log_ratio(d, a, b, d.get("log_ratio_function"))
        if d.dimension == 1:
            yield by_pieces(d, _by_threshold(d, a, b))
