"""Write a value out as a formula: exactly, or in decimals."""

from decimal import Decimal
from functools import lru_cache

import sympy

from derive.formula.decimals import is_infinite, to_decimal
from derive.formula.tidy import coefficients, has_features, is_feature
from derive.formula.tree import (
    Add,
    Array,
    Call,
    Const,
    Div,
    Formula,
    Mul,
    Neg,
    Numeral,
    Pow,
    Relation,
    Scalar,
    Tex,
    Value,
    product,
    total,
)

_FRACTION = 10_000  # numerators and denominators from here on read better as decimals
_TERMINATING = 7  # significant digits of a decimal that is printed in full
_NAMES = {"log": "ln", "Abs": "abs", "Min": "min", "Max": "max", "And": "and", "Or": "or"}
_CALLS = (
    *(sympy.exp, sympy.log, sympy.Abs, sympy.erf, sympy.factorial, sympy.binomial, sympy.Min, sympy.Max),
    *(sympy.sin, sympy.cos, sympy.tan, sympy.asin, sympy.acos, sympy.atan, sympy.Or),
    *(sympy.gamma, sympy.lowergamma, sympy.uppergamma),
)

Powers = list[tuple[Scalar, Scalar]]  # bases with their exponents


def numeral(number: Decimal) -> Formula:
    size = number.copy_abs()
    plain = not size or (-5 <= size.adjusted() < 7 and int(size.as_tuple().exponent) <= 0)
    digits = Numeral(f"{size:f}" if plain else f"{size:e}".replace("e+", "e"))
    return Neg(digits) if number < 0 else digits


@lru_cache(maxsize=4096)
def terminating(value: Scalar) -> Decimal | None:
    """The decimal that is exactly this value, if it is a short one."""
    if not value.is_Rational or pow(10, value.q.bit_length(), value.q):
        return None
    if value.q == 1 and abs(value.p) < 10**_TERMINATING:
        return Decimal(value.p)
    found = to_decimal(value, _TERMINATING)
    return found.normalize() if found.as_integer_ratio() == (value.p, value.q) else None


def printed_decimal(value: Scalar, digits: int) -> Decimal:
    """In full if it ends soon. Otherwise rounded, but not before the decimal point: 1634, not 1630."""
    if (exact := terminating(value)) is not None:
        return exact
    rounded = to_decimal(value, digits)
    return to_decimal(value, rounded.adjusted() + 1) if digits <= rounded.adjusted() < _TERMINATING else rounded


def is_short(value: Scalar) -> bool:
    """Whether a rational number is printed exactly."""
    return (abs(value.p) < _FRACTION and value.q < _FRACTION) or terminating(value) is not None


def is_printable(value: Value) -> bool:
    """Whether `spell` gives this value exactly."""
    if value.is_Rational:
        return is_short(value)
    return not value.is_Float and all(map(is_printable, value.args))


def size(value: Scalar) -> int:
    """How much there is to read in a value's closed form."""
    return sum(map(size, value.args)) + bool(value.is_Function) if value.args else 1


def decimal(value: Value, digits: int) -> Formula:
    """A value with its numbers as decimals, rounded unless they end soon anyway."""
    if isinstance(value, tuple):
        return Array(tuple(decimal(entry, digits) for entry in value))
    if not isinstance(value, sympy.Expr) or is_infinite(value):
        return spell(value, digits)
    if value.is_number:
        return numeral(printed_decimal(value, digits))
    groups = coefficients(value)
    if not all(factor.is_number for factor in groups.values()):
        return spell(value, digits)
    return total(_decimal_term(factor, carrier, digits) for carrier, factor in in_reading_order(groups))


def _decimal_term(factor: Scalar, carrier: Scalar, digits: int) -> Formula:
    number = decimal(factor, digits)
    if carrier == 1:
        return number
    magnitude = number.operand if isinstance(number, Neg) else number
    term = spell(carrier, digits) if magnitude == Numeral("1") else magnitude * spell(carrier, digits)
    return Neg(term) if isinstance(number, Neg) else term


def operand(value: Value, digits: int = 4) -> Formula:
    """A value as it goes into a formula: 3.5 for 7/2, but 1/3 for 1/3."""
    if isinstance(value, tuple):
        return Array(tuple(operand(entry, digits) for entry in value))
    return _rational_operand(value, digits) if isinstance(value, sympy.Rational) else spell(value, digits)


@lru_cache(maxsize=4096)
def _rational_operand(value: Scalar, digits: int) -> Formula:
    exact = terminating(value)
    return numeral(exact) if exact is not None and (value.q <= 8 or value.q % 5 == 0) else _spell(value, digits)


def spell(value: Value, digits: int = 4) -> Formula:
    """A value in closed form. Only Floats and very long fractions are rounded."""
    if isinstance(value, tuple):
        return Array(tuple(spell(entry, digits) for entry in value))
    return _spell(value, digits) if isinstance(value, sympy.Basic) else Const(value)


@lru_cache(maxsize=4096, typed=True)
def _spell(value: Value, digits: int) -> Formula:
    if value.is_Rational or value.is_Float:
        return _number(value, digits)
    if value == -sympy.oo:
        return Neg(Const(sympy.oo))
    if value.is_Add:
        return _sum(value, digits)
    if isinstance(value, sympy.erfc | sympy.erfcinv) or value.is_Mul or (value.is_Pow and value.exp.is_negative):
        return _term(value, digits)
    if value.is_Pow and isinstance(value.base, sympy.erfcinv):
        return _term(value, digits)
    if value.is_Pow:
        return _power(value.base, value.exp, digits)
    if isinstance(value, sympy.Piecewise):
        return _cases(value, digits)
    if isinstance(value, sympy.And) or value.is_Relational:
        return _condition(value, digits)
    if isinstance(value, _CALLS):
        name = type(value).__name__
        return Call(_NAMES.get(name, name), tuple(_spell(argument, digits) for argument in value.args))
    return Const(value)


def _number(value: Scalar, digits: int) -> Formula:
    if _as_decimal(value):
        return decimal(value, digits)
    fraction = Div(Numeral(str(abs(value.p))), Numeral(str(value.q)))
    return Neg(fraction) if value.p < 0 else fraction


def _as_decimal(value: Scalar) -> bool:
    if value.is_Float or value.q == 1 or abs(value.p) >= _FRACTION or value.q >= _FRACTION:
        return True
    return (value.q % 10 == 0 or value.q % 25 == 0) and terminating(value) is not None


def _rank(term: Scalar) -> tuple[int, int, list[tuple[int, int]], str]:
    """Features by falling degree, then parameters, then numbers, then roots and functions."""
    rest = term.as_coeff_Mul()[1]
    powers = [factor.as_base_exp() for factor in sympy.Mul.make_args(rest)]
    degrees = sorted((int(b.name[1:] or 0), -int(n)) for b, n in powers if is_feature(b) and n.is_Integer)
    name = "" if degrees or rest == 1 else sympy.sstr(rest, order="none")
    if rest.has(sympy.Function, sympy.E) or (rest.is_number and rest != 1):
        return (4, 0, degrees, name)
    return (0 if has_features(rest) else 3 if rest == 1 else 2, sum(n for _, n in degrees), degrees, name)


def in_reading_order(terms: dict[Scalar, Scalar]) -> list[tuple[Scalar, Scalar]]:
    """A polynomial's monomials with their coefficients."""
    return sorted(terms.items(), key=lambda term: _rank(term[0]))


def _sum(value: Scalar, digits: int) -> Formula:
    whole, tail = value.as_coeff_Add()
    factor, erfc = tail.as_coeff_Mul()
    if isinstance(erfc, sympy.erfc) and whole == -2 * factor:
        return _scaled(whole, _normal_cdf(-erfc.args[0], digits), digits)  # SymPy has Φ(1) as 1 - Φ(-1)
    ordered = sorted(value.args, key=_rank)
    if has_features(value) and len(groups := coefficients(value)) < len(ordered):
        constant = groups.pop(sympy.S.One, None)
        ordered = [carrier * factor for carrier, factor in in_reading_order(groups)]
        ordered += sorted(sympy.Add.make_args(constant), key=_rank) if constant is not None else []
    terms = [_spell(term, digits) for term in ordered]
    negative_first = len(terms) == 2 and isinstance(terms[0], Neg) and not isinstance(terms[1], Neg)
    if negative_first and (not has_features(value) or value.as_coeff_Add()[0] == 1):
        terms.reverse()  # 1 - p, not -p + 1
    return Add(tuple(terms))


def _power(base: Scalar, exponent: Scalar, digits: int) -> Formula:
    if exponent == sympy.S.Half:
        return Call("sqrt", (_spell(base, digits),))
    return _spell(base, digits) if exponent == 1 else Pow(_spell(base, digits), _spell(exponent, digits))


def _term(value: Scalar, digits: int) -> Formula:
    """A product: its coefficient as one fraction, and after it the features and functions."""
    number, rest = value.as_coeff_Mul()
    above: Powers = []
    below: Powers = []
    after: list[Formula] = []
    for factor in sympy.Mul.make_args(rest):
        base, exponent = factor.as_base_exp()
        if base.is_Add and exponent.is_Integer and base.free_symbols and not has_features(base):
            content, base = base.primitive()  # SymPy multiplies 2(a - b) out
            number *= content**exponent
        if isinstance(factor, sympy.erfc):
            number *= 2
            after.append(_normal_cdf(factor.args[0], digits))
        elif isinstance(base, sympy.erfcinv):
            plain = value.xreplace({factor: (-1 / sympy.sqrt(2)) ** exponent})
            quantile: Formula = Call("Phi_inverse", (_spell(base.args[0] / 2, digits),))
            return _scaled(plain, quantile if exponent == 1 else Pow(quantile, _spell(exponent, digits)), digits)
        elif base is not sympy.E and exponent.is_negative:
            below.append((base, -exponent))
        elif base is sympy.E or factor.is_Function or is_feature(base):
            after.append(_spell(factor, digits))
        else:
            above.append((base, exponent))
    number = _lower_root(number, above, below)
    if number < 0 and (turned := _turn_difference(above) or _turn_difference(below)):
        number *= turned
    after.sort(key=lambda factor: (isinstance(factor, Call), str(factor.base if isinstance(factor, Pow) else factor)))
    term = _fraction(abs(number), above, below, after, digits)
    return Neg(term) if number < 0 else term


def _normal_cdf(y: Scalar, digits: int) -> Formula:
    """erfc(y)/2, as Φ."""
    return Call("Phi", (_spell(sympy.Add(*[-sympy.sqrt(2) * term for term in sympy.Add.make_args(y)]), digits),))


def _scaled(factor: Scalar, formula: Formula, digits: int) -> Formula:
    if factor.could_extract_minus_sign():
        return Neg(_scaled(-factor, formula, digits))
    return formula if factor == 1 else _spell(factor, digits) * formula


def _lower_root(number: Scalar, above: Powers, below: Powers) -> Scalar:
    """SymPy's √2/(2√π) as the textbook's 1/√(2π)."""
    if not number.is_Rational or not any(base is sympy.pi for base, _ in below):
        return number
    for base, exponent in above:
        if base.is_Integer and exponent == sympy.S.Half and number.q % base == 0:
            above.remove((base, exponent))
            if (sympy.pi, exponent) in below:
                below[below.index((sympy.pi, exponent))] = (base * sympy.pi, exponent)
            else:
                below.append((base, exponent))
            return number * base
    return number


def _turn_difference(powers: Powers) -> int:
    """Take a minus sign into a difference: -1/(a - b) as 1/(b - a)."""
    for i, (base, exponent) in enumerate(powers):
        pair = exponent == 1 and base.is_Add and len(base.args) == 2 and not has_features(base)
        pair = pair and not any(term.is_number for term in base.args)
        if pair and any(term.could_extract_minus_sign() for term in base.args):
            powers[i] = (-base, exponent)
            return -1
    return 0


def _fraction(number: Scalar, above: Powers, below: Powers, after: list[Formula], digits: int) -> Formula:
    def spelt(first: Formula, powers: Powers) -> list[Formula]:
        ordered = sorted(powers, key=lambda power: (power[0].is_Add, not power[1].is_Integer))
        rest = [_power(base, exponent, digits) for base, exponent in ordered]
        return rest if first == Numeral("1") else [first, *rest]

    whole = _as_decimal(number) and not (number.is_Rational and below and number.q < _FRACTION)
    numerator = spelt(decimal(number if whole else sympy.Integer(number.p), digits), above)
    denominator = spelt(Numeral("1" if whole else str(number.q)), below)
    if not denominator:
        return product(numerator + after)
    if not numerator and after and any(has_features(base) for base, _ in below):
        return Div(product(after), product(denominator))
    fraction = Div(product(numerator or [Numeral("1")]), product(denominator))
    return Mul((fraction, *after)) if after else fraction


def _condition(value: Value, digits: int) -> Formula:
    if value.is_Relational:
        turned = value.reversed if value.lhs.is_number or is_feature(value.rhs) else value
        sign = "=" if turned.rel_op == "==" else turned.rel_op
        return Relation((operand(turned.lhs, digits), operand(turned.rhs, digits)), (sign,))
    if len(value.args) == 2 and all(hasattr(part, "lts") for part in value.args):
        for first, second in (value.args, value.args[::-1]):
            if first.gts == second.lts:
                sides = tuple(operand(side, digits) for side in (first.lts, first.gts, second.gts))
                return Relation(sides, tuple(part.rel_op.replace(">", "<") for part in (first, second)))
    return Call("and", tuple(_spell(part, digits) for part in value.args))


def _cases(value: Scalar, digits: int) -> Formula:
    rows = r" \\ ".join(f"#{2 * i + 1} & #{2 * i + 2}" for i in range(len(value.args)))
    cells = [_spell(cell, digits) for pair in value.args for cell in pair]
    return Tex(rf"\begin{{cases}} {rows} \end{{cases}}", tuple(cells))
