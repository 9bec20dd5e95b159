"""Arithmetic on values: scalars, vectors and matrices, exact where that is worth having."""

import math
from collections.abc import Callable, Iterator, Sequence

import sympy
from flint import arb_mat, ctx, fmpq, fmpq_mat

from derive import limits
from derive.errors import BeyondLimits
from derive.formula import monomials
from derive.formula.decimals import PRECISION, Undefined, ball, enclose, from_ball, inexact, is_infinite
from derive.formula.monomials import fraction
from derive.formula.signs import NOISE, is_zero, sign
from derive.formula.tree import Matrix, Scalar, Value, Vector

_POWER_BITS = 60_000  # of a power that is still computed exactly
_EXPONENT = 10**17  # e to a larger power has more digits than a decimal's exponent can count
_SYMBOLIC_SIZE = 4  # of a full matrix with symbols that is still inverted


def is_matrix(value: Value) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], tuple)


def entrywise(rule: Callable[[Value], Value], value: Value) -> Value:
    return tuple(entrywise(rule, entry) for entry in value) if isinstance(value, tuple) else rule(value)


def scalars(value: Value) -> Iterator[Value]:
    if isinstance(value, tuple):
        for entry in value:
            yield from scalars(entry)
    else:
        yield value


def as_scalar(value: Value) -> Scalar:
    """A number, also where it comes as a 1×1 matrix."""
    while isinstance(value, tuple) and len(value) == 1:
        value = value[0]
    if not isinstance(value, sympy.Expr):
        raise Undefined("a number is needed here")
    return value


def add(terms: Sequence[Value]) -> Value:
    if len(terms) == 2 and isinstance(a := terms[0], sympy.Rational) and isinstance(b := terms[1], sympy.Rational):
        return fraction(a.p * b.q + b.p * a.q, a.q * b.q)  # by far the commonest sum
    if all(isinstance(term, sympy.Rational) for term in terms):
        common = math.lcm(*[term.q for term in terms])
        return fraction(sum(term.p * (common // term.q) for term in terms), common)
    if all(isinstance(term, tuple) for term in terms):
        if len({len(term) for term in terms}) > 1:
            raise Undefined("the sizes do not fit")
        return tuple(add(entries) for entries in zip(*terms, strict=True))
    terms = [as_scalar(term) for term in terms]
    result = sympy.Add(*terms)
    return _without_noise(result, terms) if is_inexact(result) else result


def is_inexact(value: Scalar) -> bool:
    return value.is_Float or any(map(is_inexact, value.args))


def _without_noise(result: Scalar, terms: Sequence[Scalar]) -> Scalar:
    """Drop what is left when inexact terms cancel, so that a true zero is zero."""
    if result.is_number:
        largest = max(abs(ball(term)).mid() for term in terms)
        return sympy.S.Zero if abs(ball(result)) < largest * ball(NOISE) else inexact(result)
    sizes: dict[Scalar, Scalar] = {}
    for term in terms:
        for rest, factor in term.as_coefficients_dict().items():
            sizes[rest] = max(sizes.get(rest, 0), abs(factor))
    kept = result.as_coefficients_dict().items()
    return sympy.Add(*[factor * rest for rest, factor in kept if abs(factor) > sizes.get(rest, 0) * NOISE])


def negate(value: Value) -> Value:
    return multiply(sympy.S.NegativeOne, value)


def dot(left: Vector, right: Vector) -> Scalar:
    if not isinstance(left, tuple) or not isinstance(right, tuple) or len(left) != len(right):
        raise Undefined("the sizes do not fit")
    return add(list(map(multiply, left, right)))


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, sympy.Rational) and isinstance(right, sympy.Rational):
        return fraction(left.p * right.p, left.q * right.q)
    if not isinstance(left, tuple):
        if isinstance(right, tuple):
            return tuple(multiply(left, entry) for entry in right)
        a, b = monomials.split(as_scalar(left)), monomials.split(as_scalar(right))
        return monomials.product(a, b) if a and b else left * right
    if not isinstance(right, tuple):
        return multiply(right, left)
    rows = left if is_matrix(left) else tuple((entry,) for entry in left)
    if not is_matrix(right):
        return tuple(dot(row, right) for row in rows)
    columns = transpose(right)
    return tuple(tuple(dot(row, column) for column in columns) for row in rows)


def divide(numerator: Value, denominator: Value) -> Value:
    divisor = as_scalar(denominator)
    return entrywise(lambda entry: _quotient(as_scalar(entry), divisor), numerator)


def _quotient(numerator: Scalar, denominator: Scalar) -> Scalar:
    if numerator.is_Rational and denominator.is_Rational and denominator.p:
        return fraction(numerator.p * denominator.q, numerator.q * denominator.p)
    a, b = monomials.split(numerator), monomials.split(denominator)
    if a and b and b[0].p:
        return monomials.product(a, b, -1)
    if denominator.is_number and sign(denominator) == 0:
        if is_zero(numerator):
            raise Undefined("0/0 has no value")
        return sign(numerator) * sympy.oo
    bells = denominator.is_Add and denominator.has(sympy.exp, sympy.E) and not denominator.has(sympy.Piecewise)
    if bells and not numerator.is_Add and numerator != 0:
        # Dividing through cancels the densities' constants: a posterior becomes 1/(1 + e^a).
        shares = sympy.Add(*[_quotient(term, numerator) for term in denominator.args])
        return sympy.Pow(shares, -1, evaluate=not (shares.is_Add and a))
    return numerator / denominator


def power(base: Value, exponent: Value) -> Value:
    exponent = as_scalar(exponent)
    if exponent == 2 and isinstance(base, sympy.Rational):
        return multiply(base, base)
    if is_matrix(base) and exponent == -1:
        return inverse(base)
    base = as_scalar(base)
    if base is sympy.E:
        return exponential(exponent)
    if base == 0 and exponent.is_negative:
        raise Undefined("division by zero")
    if exponent.is_number and not is_infinite(exponent):
        _check_power(base, exponent)
        if exponent.is_Rational and exponent.q > 100 and base.is_number:
            exponent = inexact(exponent)  # SymPy would multiply out the root's radicand
    return base**exponent


def _check_power(base: Scalar, exponent: Scalar) -> None:
    size = abs(float(ball(exponent)))
    if base.free_symbols:
        inner, degree = base.as_base_exp()
        size *= abs(float(degree)) if degree.is_Number else 1
        if size > (limits.DEGREE if inner.has(sympy.Add) else limits.NUMBER_DIGITS):
            raise BeyondLimits("The exponent is too large.", f"Keep a sum's power within {limits.DEGREE}.")
    bits = sum(max(abs(n.p), n.q).bit_length() for n in base.atoms(sympy.Rational))
    if size > 2 and size * max(bits, 1) > _POWER_BITS:
        raise BeyondLimits("The power is too large to compute.", "Use a smaller exponent.")


def exponential(exponent: Scalar) -> Scalar:
    if exponent.is_number and not is_infinite(exponent) and abs(ball(exponent)) > _EXPONENT:
        raise BeyondLimits("An exponent is too large to compute.", "Check the sizes of the numbers given.")
    if exponent.is_Rational:
        return monomials.exponential(exponent)
    for term in sympy.Add.make_args(exponent):
        factor, rest = term.as_coeff_Mul()
        if isinstance(rest, sympy.log):
            # SymPy turns exp(c ln r) into r^c, whatever the size of c.
            _check_power(rest.args[0], factor)
            if factor.is_Rational and factor.q > 100 and exponent.is_number:
                return sympy.exp(inexact(exponent))
    return sympy.exp(exponent)


def erfc(y: Scalar) -> Scalar:
    """SymPy reflects erfc by the look of its argument, and so can turn a small tail into 1 minus a large one."""
    if isinstance(y.as_coeff_Mul()[1], sympy.erfcinv) or is_inexact(y) or (y.is_number and not y.is_Add):
        return sympy.erfc(y)
    side = sign(y) if y.is_number else 1
    if side == 0:
        return sympy.S.One
    return sympy.erfc(y, evaluate=False) if side > 0 else 2 - sympy.erfc(-y, evaluate=False)


def transpose(value: Value) -> Value:
    if is_matrix(value):
        return tuple(zip(*value, strict=True)) if len(value) > 1 or len(value[0]) == 1 else value[0]
    return (value,) if isinstance(value, tuple) else value


def diagonal(entries: Sequence[Scalar]) -> Matrix:
    size = range(len(entries))
    return tuple(tuple(entries[i] if i == j else sympy.S.Zero for j in size) for i in size)


def is_diagonal(matrix: Matrix) -> bool:
    return all(entry is sympy.S.Zero for i, row in enumerate(matrix) for j, entry in enumerate(row) if i != j)


def _square(value: Value) -> Matrix:
    matrix: Matrix = value if is_matrix(value) else ((as_scalar(value),),)
    if any(len(row) != len(matrix) for row in matrix):
        raise Undefined("the matrix is not square")
    return matrix


def trace(value: Value) -> Scalar:
    return add([row[i] for i, row in enumerate(_square(value))])


def determinant(value: Value) -> Scalar:
    matrix = _square(value)
    if is_diagonal(matrix):
        return sympy.Mul(*[row[i] for i, row in enumerate(matrix)])
    if len(matrix) == 2:
        (a, b), (c, d) = matrix
        return add([multiply(a, d), negate(multiply(b, c))])
    if all(entry.is_Rational for entry in scalars(matrix)):
        return from_fraction(to_fractions(matrix).det())
    if _keeps_closed_form(matrix):
        return sympy.Matrix(matrix).det(method="berkowitz")
    with ctx.workprec(PRECISION):
        return from_ball(to_balls(matrix).det())


def inverse(value: Value) -> Matrix:
    matrix = _square(value)
    size = determinant(matrix)
    if is_zero(size):
        raise Undefined("the matrix is singular")
    if is_diagonal(matrix):
        return diagonal([1 / row[i] for i, row in enumerate(matrix)])
    if all(entry.is_Rational for entry in scalars(matrix)):
        return tuple(tuple(map(from_fraction, row)) for row in to_fractions(matrix).inv().tolist())
    if _keeps_closed_form(matrix):
        adjugate = sympy.Matrix(matrix).adjugate(method="berkowitz")
        return tuple(tuple(entry / size for entry in row) for row in adjugate.tolist())
    with ctx.workprec(PRECISION):
        return tuple(tuple(map(from_ball, row)) for row in to_balls(matrix).inv(nonstop=True).tolist())


def _keeps_closed_form(matrix: Matrix) -> bool:
    if all(entry.is_number for entry in scalars(matrix)):
        return len(matrix) <= 2 and not any(entry.has(sympy.Float) for entry in scalars(matrix))
    if len(matrix) > _SYMBOLIC_SIZE:
        raise BeyondLimits(
            f"A full matrix with symbols is inverted only up to {_SYMBOLIC_SIZE} features.",
            "Put numbers in with `set`, or keep fewer features with `using`.",
        )
    return True


def to_fractions(matrix: Matrix) -> fmpq_mat:
    return fmpq_mat([[fmpq(entry.p, entry.q) for entry in row] for row in matrix])


def from_fraction(number: fmpq) -> Scalar:
    return sympy.Rational.from_coprime_ints(int(number.p), int(number.q))


def to_balls(matrix: Matrix) -> arb_mat:
    return arb_mat([[enclose(entry) for entry in row] for row in matrix])
