from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational, exp, log, sqrt

from derive.errors import BeyondLimits
from derive.formula import algebra
from derive.formula.decimals import Undefined, inexact, to_decimal, to_float
from derive.formula.evaluate import evaluate
from derive.formula.signs import Undecided, assuming, compare, sign, witnesses
from derive.formula.tidy import tidy
from derive.formula.tree import Const, call, lift

rho, mu1, mu2, mu3 = sympy.symbols("rho mu1 mu2 mu3", real=True)
p = sympy.Symbol("p", positive=True)
fractions = st.fractions(Fraction(1, 20), 20, max_denominator=20).map(Rational)


def test_a_tie_in_disguise_is_zero():
    assert sign(log(Rational(2, 3)) - log(Rational(4, 9)) / 2) == 0
    assert sign(sqrt(2) + sqrt(3) - sqrt(5 + 2 * sqrt(6))) == 0


def test_a_near_tie_is_no_tie():
    assert sign(log(2) - Rational("0.69314718055994530941723212145817656807550013436025")) == 1
    assert compare(1 / (1 + exp(-(10**6))), sympy.S.One) == -1


def test_inexact_values_tie_within_their_rounding():
    assert compare(inexact(log(8)), 3 * inexact(log(2))) == 0
    assert algebra.add([inexact(log(8)), -3 * inexact(log(2))]) == 0


def test_signs_use_the_assumptions():
    with assuming((rho > -1, rho < 1, p < 1, mu1 < mu2, mu2 < mu3)):
        assert [sign(value) for value in (1 - rho**2, log(p), mu3 - mu1, p**2 - p)] == [1, -1, 1, -1]
        with pytest.raises(Undecided):
            sign(log(p / (1 - p)))


def test_witnesses_find_a_narrow_range():
    points = witnesses((mu1, mu2), (mu1 > 100, mu1 < 101, mu2 > mu1), 3)
    assert len(points) == 3
    assert all(100 < point[mu1] < min(101, point[mu2]) for point in points)


def test_a_far_tail_keeps_its_digits():
    assert to_float(evaluate(1 - call("Phi", 30))) == pytest.approx(float(mpmath.ncdf(-30)), rel=1e-14, abs=0)


def test_rounding_is_half_up_and_keeps_zeros():
    assert str(to_decimal(Rational(1, 8), 2)) == "0.13"
    assert str(to_decimal(exp(Rational(1, 3)), 3)) == "1.40"
    assert to_decimal(exp(-(10**6)), 2) == Decimal("3.3E-434295")


@given(st.lists(st.tuples(st.integers(-4, 4), fractions), min_size=1, max_size=4))
def test_merging_logarithms_keeps_the_value(terms):
    merged = tidy(sum(Rational(c, 2) * log(r) for c, r in terms))
    assert len(merged.atoms(log)) <= 1
    assert to_float(merged) == pytest.approx(sum(c / 2 * np.log(float(r)) for c, r in terms), abs=1e-12)


@given(st.integers(1, 5), st.integers(0, 1000), st.sampled_from([1, sqrt(2)]))
def test_inverse_and_determinant_agree_with_numpy(size, seed, scale):
    root = np.random.default_rng(seed).integers(-3, 4, (size, size))
    array = root @ root.T + np.eye(size, dtype=int)
    matrix = tuple(tuple(scale * sympy.Integer(entry) for entry in row) for row in array)
    inverse = np.array(algebra.entrywise(to_float, algebra.inverse(matrix)))
    assert inverse == pytest.approx(np.linalg.inv(float(scale) * array), abs=1e-12)
    assert to_float(algebra.determinant(matrix)) == pytest.approx(np.linalg.det(float(scale) * array))


@pytest.mark.parametrize(
    "formula",
    [
        lift(9) ** (lift(9) ** 9),
        call("exp", call("exp", call("exp", 100))),
        call("exp", 10**15 * call("ln", 2)),
        Const(mu1 + mu2 + 1) ** 400,
        call("factorial", 10**9),
    ],
)
def test_runaway_values_are_refused(formula):
    with pytest.raises(BeyondLimits):
        evaluate(formula)


@pytest.mark.parametrize("formula", [lift(0) / 0, call("sqrt", -1), call("ln", -2), Const((p, p)) + 1])
def test_what_has_no_value_says_so(formula):
    with pytest.raises(Undefined):
        evaluate(formula)


monomials = st.builds(
    lambda q, n, power, a: q * sqrt(n) * sympy.pi ** Rational(power, 2) * exp(a),
    st.fractions(-5, 5, max_denominator=6).map(Rational),
    st.integers(1, 12),
    st.integers(-3, 2),
    st.fractions(-2, 2, max_denominator=3).map(Rational),
)


@given(monomials, monomials)
def test_the_quick_product_of_densities_is_sympys_own(left, right):
    assert algebra.multiply(left, right) == left * right
    assert right == 0 or algebra.divide(left, right) == left / right
