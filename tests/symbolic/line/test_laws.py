"""Each distribution against SciPy, and integrals against mpmath."""

import mpmath
import pytest
import sympy
from scipy import stats
from sympy import Rational, S, exp, oo, pi, sin, sqrt

from derive.formula.decimals import Undefined, to_float
from derive.problem.model import X as x
from derive.symbolic.line.integrals import integral
from derive.symbolic.line.laws import family

FAMILIES = [
    ("normal", (1, 4), stats.norm(1, 2)),
    ("uniform", (-1, 3), stats.uniform(-1, 4)),
    ("exponential", ("1/2",), stats.expon(scale=2)),
    ("laplace", (1, 2), stats.laplace(1, 2)),
    ("cauchy", (1, 2), stats.cauchy(1, 2)),
    ("rayleigh", (2,), stats.rayleigh(scale=2)),
    ("gamma", (3, 2), stats.gamma(3, scale=0.5)),
    ("gamma", ("1/2", 2), stats.gamma(0.5, scale=0.5)),
    ("triangular", (0, 1, 4), stats.triang(0.25, 0, 4)),
    ("triangular", (0, 4, 4), stats.triang(1, 0, 4)),
    ("poisson", (3,), stats.poisson(3)),
    ("poisson", (200,), stats.poisson(200)),
    ("bernoulli", ("3/10",), stats.bernoulli(0.3)),
    ("binomial", (150, "1/10"), stats.binom(150, 0.1)),
]


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize(("kind", "parameters", "reference"), FAMILIES)
def test_a_family_agrees_with_scipy(kind, parameters, reference):
    law = family(kind, tuple(map(Rational, parameters)))
    for point in (-2, 1, 2, 5):
        assert to_float(law.at(S(point))) == close(reference.pmf(point) if law.discrete else reference.pdf(point))
    assert to_float(law.mass(-oo, Rational(3, 2))) == close(reference.cdf(1.5))
    assert to_float(law.mass(Rational(1, 2), Rational(7, 2))) == close(reference.cdf(3.5) - reference.cdf(0.5))
    assert to_float(law.mass(Rational(141, 2), oo)) == close(reference.sf(70.5))
    if kind != "cauchy":
        assert (to_float(law.mean()), to_float(law.variance())) == close((reference.mean(), reference.var()))


@pytest.mark.parametrize(
    ("function", "low", "high", "exact"),
    [
        (x**3 * exp(-2 * x), 1, oo, True),
        (x**2 * exp(-((x - 1) ** 2) / 8), -oo, 2, True),
        (x**2 * exp(-(x**3)), 0, 1, True),
        (x * sin(2 * x), 0, pi, True),
        ((x**3 + 1) / (x**2 + x + 1), -1, 2, True),
        (x / (1 + x) ** 3, 0, oo, True),
        (x * sqrt(2 - x), 0, 2, True),
        (exp(-(x**4)), -oo, oo, False),
        (exp(sin(x)), 0, 1, False),
        (1 / sqrt(x * (1 - x)), 0, 1, False),
        (exp(-x) / (1 + exp(-x)) ** 2, -oo, 3, True),
        (x * exp(-x) / (1 + exp(-x)) ** 2, -oo, 3, False),
        (exp(-((sympy.log(x) - 1) ** 2) / 2) / x, 0, 2, True),
        (sqrt(x) * (1 - x) ** sympy.Rational(5, 2), 0, 1, True),
    ],
)
def test_an_integral_agrees_with_mpmath(function, low, high, exact):
    found = integral(function, S(low), S(high))
    with mpmath.workdps(30):
        expected = mpmath.quad(sympy.lambdify(x, function, "mpmath"), [float(low), float(high)])
    assert to_float(found) == close(float(expected))
    assert found.has(sympy.Float) != exact


def test_a_tiny_mass_below_an_inexact_cut_keeps_its_digits():
    assert to_float(family("exponential", (S(2),)).mass(-oo, sympy.Float("1e-80", 50))) == close(2e-80)


@pytest.mark.parametrize("function", [1 / x, 1 / sqrt(1 + x**2), exp(x)])
def test_a_divergent_integral_has_no_value(function):
    with pytest.raises(Undefined):
        integral(function, S.One, oo)
