"""Signs of a function on the line: closed forms where there are any, and no root missed where there are none."""

from itertools import pairwise

import mpmath
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import E, Rational, exp, log, oo, sqrt

from derive.errors import BeyondLimits
from derive.problem.model import X as x
from derive.symbolic.line.crossings import signs_on


def crossings(function, low=-oo, high=oo):
    stretches = signs_on(function, sympy.S(low), sympy.S(high))
    return [a.high for a, b in pairwise(stretches) if a.sign != b.sign]


@pytest.mark.parametrize(
    ("function", "low", "roots"),
    [
        (x**2 - 2, -oo, [-sqrt(2), sqrt(2)]),
        (x**3 - x, -oo, [-1, 0, 1]),
        (x**4 - 9, -oo, [-sqrt(3), sqrt(3)]),
        (exp(-abs(x)) / 2 - 2 * exp(-2 * abs(x)), -oo, [-log(4), log(4)]),
        (exp(2 * x) - 5 * exp(x) + 6, -oo, [log(2), log(3)]),
        (1 / (1 + x**2) - 1 / (1 + (x - 2) ** 2), -oo, [1]),
        (log(x) ** 2 - 1, 0, [1 / E, E]),
        (sqrt(x) - 8 * x**2, 0, [Rational(1, 4)]),
        (x * log(4) - log(8), -oo, [Rational(3, 2)]),
    ],
)
def test_roots_in_closed_form(function, low, roots):
    assert crossings(function, low) == roots


@pytest.mark.parametrize("function", [(x - 1) ** 2, exp(-1) - x * exp(-x), exp(x) - 1 - x])
def test_a_tangent_zero_is_no_change_of_sign(function):
    assert {each.sign for each in signs_on(function)} == {1}


def test_a_flat_stretch_has_the_sign_zero():
    assert [each.sign for each in signs_on(abs(x - 2) - abs(x) - 2)] == [0, -1, -1]


def test_numerical_roots_have_fifty_digits():
    with mpmath.workdps(60):
        expected = [-2 * mpmath.lambertw(-0.25, branch) for branch in (0, -1)]
        found = crossings(x * exp(-x) - exp(-x / 2) / 2, 0)
        assert [abs(mpmath.mpf(a) / b - 1) < 1e-48 for a, b in zip(found, expected, strict=True)] == [True, True]


def test_roots_far_in_a_tail_and_next_to_an_edge_are_found():
    (far,) = crossings(exp(-x) + exp(-2 * x) - x * exp(-x) / 10**12, 0)
    (near,) = crossings(x ** Rational(1, 100) * exp(x) - Rational(1, 10), 0)
    assert (float(far), float(near)) == pytest.approx((1e12, 1e-100), rel=1e-12, abs=0)


@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(1, 4), st.integers(-9, 9)), min_size=3, max_size=4))
def test_a_sum_of_bells_has_the_sign_that_mpmath_gives(bells):
    function = sympy.Add(*[weight * exp(-((x - mean) ** 2) / width) for mean, width, weight in bells])
    stretches = signs_on(function)
    for point in (step / 4 + 0.013 for step in range(-240, 240)):
        with mpmath.workdps(40):
            value = mpmath.fsum(w * mpmath.exp(-((mpmath.mpf(point) - m) ** 2) / v) for m, v, w in bells)
        assert next(each.sign for each in stretches if point < each.high) == mpmath.sign(value)


def test_an_equation_without_a_closed_form_is_refused_while_it_holds_symbols():
    with pytest.raises(BeyondLimits, match="`set`"):
        signs_on(x * exp(-x) - sympy.Symbol("a", positive=True) * exp(-(x**2)))
