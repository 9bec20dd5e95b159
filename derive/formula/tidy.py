"""Put a value into the form that a textbook prints, without SymPy's slow and unpredictable `simplify`."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, reduce

import sympy

from derive.formula import monomials
from derive.formula.algebra import entrywise, erfc
from derive.formula.deadline import keep_to_deadline
from derive.formula.decimals import inexact
from derive.formula.signs import assumed, known_sign, sealed
from derive.formula.tree import Scalar, Value

_MERGED_BITS = 400  # of the argument of a merged logarithm
_TRANSCENDENTAL = (sympy.exp, type(sympy.E), sympy.erfc)
_FEATURE = re.compile(r"x\d*|y\d+")
_COMBINATIONS = 256
_LARGEST = 250  # operations in an expression that is still worth regrouping
_is_printed = ContextVar("is_printed", default=True)


def is_feature(symbol: Value) -> bool:
    """Whether this is x, x1, ... or a principal component y1, ..., and not a parameter."""
    return bool(symbol.is_Symbol and symbol.is_real and _FEATURE.fullmatch(symbol.name))


def is_word(symbol: sympy.Symbol) -> bool:
    """A value of a categorical feature stands in formulas as a symbol that is not real."""
    return not symbol.is_real


def has_features(value: Scalar) -> bool:
    return any(map(has_features, value.args)) if value.args else is_feature(value)


def has_parameters(value: Scalar) -> bool:
    return not all(is_feature(symbol) or is_word(symbol) for symbol in value.free_symbols)


@contextmanager
def unprinted() -> Iterator[None]:
    """For values that are only compared: symbolic coefficients are not factored, which is most of the work."""
    token = _is_printed.set(False)
    try:
        yield
    finally:
        _is_printed.reset(token)


def tidy(value: Value) -> Value:
    return entrywise(_tidy, value)


def _tidy(value: Value) -> Value:
    if not isinstance(value, sympy.Expr) or value.is_Atom or monomials.split(value):
        return value
    if value.is_number:
        return _tidy_number(value)
    if value.has(sympy.Piecewise):
        return _tidy_pieces(sympy.piecewise_fold(value) if _is_worth_folding(value) else value)
    inner = _tidy_inside(value)
    if not has_parameters(inner):
        return _gather(inner) if inner.is_Add else inner
    keep_to_deadline()
    if not _is_printed.get() or (size := sympy.count_ops(inner)) > _LARGEST:
        return inner
    # One fraction reads better than nested ones, even if it is a little longer.
    regrouped = _regroup(inner)
    return regrouped if sympy.count_ops(regrouped) <= size + 3 * _nests_fractions(inner) else inner


def _nests_fractions(value: Scalar) -> bool:
    sums = [part for part in value.atoms(sympy.Add) if part is not value or not value.has(sympy.Function)]
    return any(sympy.denom(term).free_symbols for part in sums for term in part.args)


def _tidy_number(value: Scalar) -> Scalar:
    kinds = _kinds(value)
    if sympy.Float in kinds:
        return inexact(value)
    if sympy.Add in kinds and kinds.isdisjoint(_TRANSCENDENTAL) and not _is_flat(value):
        value = min(_multiply_out(value), value, key=sympy.count_ops)
    return _over_one_logarithm(_merge_logs(value)) if sympy.log in kinds else value


def _over_one_logarithm(value: Scalar) -> Scalar:
    """a/ln r + b/ln r as one fraction."""
    first = sympy.Mul.make_args(value.args[0]) if value.is_Add else ()
    for factor in first:
        if factor.is_Pow and factor.exp == -1 and all(factor in sympy.Mul.make_args(term) for term in value.args):
            return _merge_logs(sympy.Add(*[term / factor for term in value.args])) * factor
    return value


def _kinds(value: Scalar) -> set[type]:
    return {type(value)}.union(*map(_kinds, value.args))


def _is_worth_folding(value: Scalar) -> bool:
    """Folding tries every combination of the pieces, and in several features keeps them all."""
    tables = [part for part in sympy.preorder_traversal(value) if isinstance(part, sympy.Piecewise)]
    features = {x for table in tables for _, where in table.args for x in where.free_symbols if is_feature(x)}
    return len(features) <= 1 and math.prod(len(table.args) for table in tables) <= _COMBINATIONS


def _tidy_pieces(value: Scalar) -> Scalar:
    if not isinstance(value, sympy.Piecewise):
        return value
    defined = [(piece, where) for piece, where in value.args if not piece.has(sympy.nan)]
    return sympy.Piecewise(*[(sympy.oo if p.has(sympy.zoo) else _tidy(p), where) for p, where in defined])


def _tidy_inside(value: Scalar) -> Scalar:
    """Tidy the arguments of functions, and write a product of exponentials as one."""
    if value.is_Atom or value.is_number:
        return value
    if isinstance(value, sympy.log) and (power := value.args[0]).is_Pow and power.base.is_positive:
        return power.exp * sympy.log(power.base)
    if isinstance(value, sympy.erfc):
        return erfc(_tidy(value.args[0]))
    if value.is_Function or (value.is_Pow and not value.exp.is_Integer):
        return value.func(*map(_tidy, value.args))
    exponents = [factor.exp for factor in value.args if factor.as_base_exp()[0] is sympy.E and factor.args]
    if value.is_Mul and len(exponents) > 1:
        rest = [factor for factor in value.args if not isinstance(factor, sympy.exp)]
        return sympy.Mul(*map(_tidy_inside, rest)) * sympy.exp(expanded(sympy.Add(*exponents)))
    return value.func(*map(_tidy_inside, value.args))


def _multiply_out(value: Scalar) -> Scalar:
    """Expand products and powers, but neither divisors nor what is inside functions."""
    if value.is_Add:
        return sympy.Add(*map(_multiply_out, value.args))
    if value.is_Pow and value.base.is_Add and value.exp.is_Integer and value.exp > 0:
        factors = [value.base] * int(value.exp)
    elif value.is_Mul and not _is_flat(value):
        factors = list(value.args)
    else:
        return value
    return reduce(_distributed, map(_multiply_out, factors))


def _distributed(left: Scalar, right: Scalar) -> Scalar:
    return sympy.Add(*[a * b for a in sympy.Add.make_args(left) for b in sympy.Add.make_args(right)])


def expanded(value: Scalar) -> Scalar:
    """A function of the features as a sum, each of its monomials once."""
    if not _is_flat(value):
        value = _multiply_out(value)
    return _gather(value)


def _is_flat(value: Scalar) -> bool:
    return not any(
        factor.is_Add or (factor.is_Pow and factor.base.is_Add)
        for term in sympy.Add.make_args(value)
        for factor in sympy.Mul.make_args(term)
    )


def coefficients(value: Scalar, carries: Callable[[Scalar], bool] = has_features) -> dict[Scalar, Scalar]:
    """The terms of a sum by the part of them that holds features; the constant is under 1."""
    if value.is_Rational:
        return {sympy.S.One: value}
    found = defaultdict(list)
    for term in sympy.Add.make_args(value):
        carrier, factor = sympy.sift(sympy.Mul.make_args(term), carries, binary=True)
        found[_product(carrier)].append(_product(factor))
    return {carrier: sympy.Add(*factors) for carrier, factors in found.items()}


def _product(factors: Sequence[Scalar]) -> Scalar:
    return factors[0] if len(factors) == 1 else sympy.Mul(*factors)


def _gather(value: Scalar) -> Scalar:
    """Each monomial with its coefficient tidied."""
    if not value.has(sympy.log, sympy.Float) and not has_parameters(value):
        return value
    return sympy.Add(*[_times(_tidy(factor), rest) for rest, factor in coefficients(value).items()])


def _times(factor: Scalar, rest: Scalar) -> Scalar:
    return factor if rest == 1 else factor * rest


def _regroup(value: Scalar) -> Scalar:
    """One factored coefficient for each monomial, logarithm or other function."""
    groups = coefficients(_multiply_out(value), lambda each: has_features(each) or each.has(sympy.Function))
    factored = {carrier: _factored(factor, assumed()) for carrier, factor in groups.items()}
    return sympy.Add(*[_times(factor, carrier) for carrier, factor in _pair_logs(factored).items()])


@lru_cache(maxsize=1024, typed=True)
def _factored(value: Scalar, assumptions: tuple[Value, ...]) -> Scalar:
    """A quotient of factors, each turned to be positive where its sign is known: ρ/(1 - ρ²)."""
    above, below = sympy.fraction(sealed(sympy.factor, value))
    number, below = below.as_coeff_Mul()
    below = min(below, sympy.expand(below), key=sympy.count_ops)
    factor, factors = 1 / number, []
    for each in (*sympy.Mul.make_args(above), *sympy.Mul.make_args(1 / below)):
        base, exponent = each.as_base_exp()
        if each.is_Number:
            factor *= each
        elif base.is_Add and exponent.is_Integer and base.is_polynomial() and known_sign(base) == -1:
            factor *= (-1) ** exponent
            factors.append((-base) ** exponent)
        else:
            factors.append(each)
    rest = sympy.Mul(*factors)
    # Left to itself, SymPy would multiply (μ1 + μ2)/2 out.
    return sympy.Mul(factor, rest, evaluate=False) if rest.is_Add and abs(factor) != 1 else factor * rest


def _pair_logs(groups: dict[Scalar, Scalar]) -> dict[Scalar, Scalar]:
    """c ln a - c ln b as c ln(a/b)."""
    paired = {key: factor for key, factor in groups.items() if not isinstance(key, sympy.log) or has_features(key)}
    logs: list[tuple[Scalar, Scalar]] = []
    ordered = sorted(groups.items(), key=lambda item: (sympy.count_ops(item[0]), str(item[0])))
    for carrier, factor in ordered:
        if carrier in paired or factor == 0:
            continue
        for i, (argument, shared) in enumerate(logs):
            if (ratio := sealed(sympy.cancel, factor / shared)) in (1, -1):
                logs[i] = (argument * carrier.args[0] ** ratio, shared)
                break
        else:
            logs.append((carrier.args[0], factor))
    for argument, factor in logs:
        paired[sympy.log(argument)] = paired.get(sympy.log(argument), 0) + factor
    return paired


def _merge_logs(value: Scalar) -> Scalar:
    """Keep a constant as q + c ln r, which shows at a glance whether it is zero."""
    logs, rest = [], []
    for term in sympy.Add.make_args(value):
        factor, carrier = term.as_coeff_Mul()
        powers = [each.as_base_exp() for each in sympy.Mul.make_args(carrier.args[0])] if carrier.args else []
        if isinstance(carrier, sympy.log) and all(b.is_Rational and n.is_Rational and b > 0 for b, n in powers):
            logs += [(factor * degree, base) for base, degree in powers]
        else:
            rest.append(term)
    if not logs:
        return value
    unit = sympy.Rational(math.gcd(*[c.p for c, _ in logs]), math.lcm(*[c.q for c, _ in logs]))
    if len(logs) > 1 and sum(abs(c / unit) * max(r.p, r.q).bit_length() for c, r in logs) > _MERGED_BITS:
        return value
    argument = sympy.Mul(*[r ** (c / unit) for c, r in logs])
    if argument < 1:
        unit, argument = -unit, 1 / argument
    while not unit.is_Integer and argument != 1 and (smaller := sympy.sqrt(argument)).is_Rational:
        unit, argument = 2 * unit, smaller
    return sympy.Add(*rest) + unit * sympy.log(argument)
