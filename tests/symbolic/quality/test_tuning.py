"""Neyman-Pearson and minimax, against SciPy and linear programming."""

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, stats

import derive


def solve(first, second, ask, **keys):
    return derive.solve({"classes": {"a": first, "b": second}, "ask": ask, **keys})


def limited(name, error):
    return {"criterion": "neyman-pearson", "limit": {"class": name, "error": error}}


def minimax(matrix):
    return {"criterion": "minimax", "loss": {"rows": "decision", "matrix": matrix}}


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-15)


def tables(seed):
    counts = np.random.default_rng(seed).multinomial(16, np.ones(5) / 5, 2) / 16
    return counts, [{"family": "categorical", "table": dict(zip("uvwyz", row, strict=True))} for row in counts]


@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize(("name", "other"), ["ab", "ba"])
def test_the_power_between_shifted_normal_classes(size, name, other):
    classes = ({"mean": [mean] * size, "variance": 4} for mean in (0, 3))
    solved = solve(*classes, ["error", "power"], **limited(name, 0.05))
    assert solved[f"error({name})"] == sympy.Rational(1, 20)
    assert float(solved["power"]) == close(stats.norm.sf(stats.norm.isf(0.05) - 1.5 * size**0.5))
    assert not solved[f"error({other})"].has(sympy.Float)


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("limit", [0.1, 1e-9])
def test_the_energy_detector(size, limit):
    classes = ({"mean": [0] * size, "variance": variance} for variance in (1, 3))
    solved = solve(*classes, ["power"], **limited("a", limit))
    assert float(solved["power"]) == close(stats.chi2.sf(stats.chi2.isf(limit, size) / 3, size))


def test_two_cuts_without_a_closed_form():
    # ln Λ is a parabola with its top at -1/3, so the first class is decided on an interval around that.
    reach = optimize.brentq(lambda r: stats.norm.sf(r - 1 / 3) + stats.norm.cdf(-r - 1 / 3) - 0.1, 0, 9, xtol=1e-14)
    solved = solve({"mean": 0, "variance": 1}, {"mean": 1, "variance": 4}, ["cuts"], **limited("a", 0.1))
    assert [float(cut) for cut in solved["cuts"]] == close([-1 / 3 - reach, -1 / 3 + reach])


def test_a_limit_that_is_a_symbol():
    classes = ({"family": "exponential", "rate": rate} for rate in (3, 1))
    power = solve(*classes, ["power"], symbols={"alpha": "probability"}, **limited("a", "alpha"))["power"]
    assert float(power.xreplace({symbol: sympy.Rational(1, 8) for symbol in power.free_symbols})) == close(1 / 2)


def test_counts_are_randomised_on_an_exact_threshold():
    classes = ({"family": "poisson", "rate": rate} for rate in (2, 5))
    solved = solve(*classes, ["threshold", "randomisation"], **limited("a", 0.05))
    assert solved["threshold"] == sympy.E**3 * sympy.Rational(2, 5) ** 5
    assert float(solved["randomisation"]) == close((0.05 - stats.poisson.sf(5, 2)) / stats.poisson.pmf(5, 2))


def test_a_loose_limit_is_not_used_up_for_nothing():
    classes = ({"family": "uniform", "low": low, "high": high} for low, high in ((0, 2), (1, 4)))
    solved = solve(*classes, ["error"], **limited("b", 0.5))
    assert (solved["error(a)"], solved["error(b)"]) == (0, sympy.Rational(1, 3))


@given(st.integers(0, 10**6), st.sampled_from([0.05, 0.25, 0.5]))
@settings(max_examples=20)
def test_no_randomised_rule_has_more_power(seed, limit):
    (first, second), classes = tables(seed)
    best = optimize.linprog(-first, A_ub=[second], b_ub=[limit], bounds=(0, 1))
    solved = solve(*classes, ["error", "power"], **limited("b", limit))
    assert float(solved["power"]) == close(-best.fun)
    assert float(solved["error(b)"]) <= limit


@given(
    st.integers(0, 10**6), st.sampled_from([[[0, 1], [1, 0]], [[1, 10], [4, 0]], [[3, 0], [1, 2]], [[5, 2], [6, 0]]])
)
@settings(max_examples=25)
def test_no_randomised_rule_has_a_lower_worst_risk(seed, matrix):
    masses, classes = tables(seed)
    loss = np.array(matrix)
    # The unknowns are each value's chance of the second decision, and the worst risk.
    rows = [[*((loss[1, k] - loss[0, k]) * masses[k]), -1] for k in (0, 1)]
    best = optimize.linprog([0] * 5 + [1], A_ub=rows, b_ub=-loss[0], bounds=[(0, 1)] * 5 + [(None, None)])
    solved = solve(*classes, ["error", "least_favourable_prior"], **minimax(matrix))
    second = float(solved["error(a)"]), 1 - float(solved["error(b)"])
    assert max(loss[0, k] + (loss[1, k] - loss[0, k]) * second[k] for k in (0, 1)) == close(best.fun)
    prior = float(solved["least_favourable_prior"])
    assert (loss @ (masses * [[prior], [1 - prior]])).min(axis=0).sum() == close(best.fun)


def test_minimax_equalises_quadratic_risks():
    radius2 = optimize.brentq(lambda r: 2 * stats.chi2.sf(r, 3) - stats.chi2.cdf(r / 4, 3), 0, 99, xtol=1e-14)
    classes = ({"mean": [0, 0, 0], "variance": variance} for variance in (1, 4))
    assert float(solve(*classes, ["error"], **minimax([[0, 1], [2, 0]]))["error(a)"]) == close(
        stats.chi2.sf(radius2, 3)
    )


def test_minimax_keeps_a_closed_form():
    classes = ({"family": "exponential", "rate": rate} for rate in (1, 2))
    error = solve(*classes, ["error"], criterion="minimax")["error(a)"]
    assert float(error) == close((3 - 5**0.5) / 2)
    assert not error.has(sympy.Float)


def at(value, **numbers):
    return float(value.subs({symbol: numbers[symbol.name] for symbol in value.free_symbols}))


@pytest.mark.parametrize(("limit", "miss"), [(0.02, 1 - 0.02 * np.e**2), (0.2, np.e**-2 / 0.8), (0.7, 0.3 * np.e**-2)])
def test_a_symbolic_limit_on_the_flat_and_the_sloped_parts_of_a_ratio(limit, miss):
    classes = ({"family": "laplace", "location": location, "scale": 1} for location in (0, 2))
    solved = solve(*classes, ["error"], symbols={"alpha": "probability"}, **limited("a", "alpha"))
    assert at(solved["error(b)"], alpha=limit) == close(miss)


@pytest.mark.parametrize("keys", [{"priors": [0.9, 0.1]}, {"rule": {"a": "x < 1"}}, limited("a", 0.1)])
def test_the_least_favourable_prior_does_not_depend_on_the_criterion(keys):
    classes = ({"family": "exponential", "rate": rate} for rate in (2, 1))
    solved = solve(*classes, ["least_favourable_prior", "error"], **keys)
    # The errors u² and 1 - u are equal at the golden section, where the ratio is 2u.
    assert float(solved["least_favourable_prior"]) == close(5**-0.5)


@pytest.mark.parametrize(
    ("make", "reference"),
    [
        (lambda v: {"mean": 0, "variance": v}, lambda v: stats.norm(scale=v**0.5)),
        (lambda v: {"family": "exponential", "rate": v}, lambda v: stats.expon(scale=1 / v)),
    ],
)
def test_the_chernoff_bound_with_a_symbol(make, reference):
    solved = solve(make(1), make("v"), ["chernoff_bound"], symbols={"v": "positive"}, assume=["v > 1"])
    first, second = reference(1), reference(4)

    def bound(s):
        return integrate.quad(lambda x: first.pdf(x) ** s * second.pdf(x) ** (1 - s), first.ppf(0), np.inf)[0] / 2

    assert at(solved["chernoff_bound"], v=4) == close(optimize.minimize_scalar(bound, bounds=(0, 1)).fun)


@pytest.mark.parametrize(("x", "wrong"), [(0.5, 1 / (1 + 2 * np.exp(-0.5))), (2, 1 / (1 + np.exp(2) / 2))])
def test_the_conditional_error_of_a_given_rule_is_a_function(x, wrong):
    classes = ({"family": "exponential", "rate": rate} for rate in (1, 2))
    solved = solve(*classes, ["conditional_error"], rule={"a": "x > 1"})
    assert at(solved["conditional_error"], x=x) == close(wrong)


def test_opposite_symbolic_correlations_err_by_sheppards_formula():
    classes = ({"mean": [0, 0], "covariance": [[1, r], [r, 1]]} for r in ("r", "-r"))
    solved = solve(*classes, ["error"], symbols={"r": "probability"})
    assert at(solved["error"], r=0.3) == close(np.arccos(0.3) / np.pi)
