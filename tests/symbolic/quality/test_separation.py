"""The ROC curve, its area and the bounds on the error, against SciPy and scikit-learn."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, stats
from sklearn.metrics import roc_auc_score

import derive
from derive.problem.build import build_problem
from derive.problem.document import Document
from derive.solution import begin
from derive.symbolic.quality.roc import roc_curve

LAWS = {
    "normal": ({"mean": 1, "variance": 4}, stats.norm(1, 2)),
    "narrow": ({"mean": 0, "variance": 1}, stats.norm()),
    "exponential": ({"family": "exponential", "rate": 2}, stats.expon(scale=1 / 2)),
    "gamma": ({"family": "gamma", "shape": 3, "rate": 2}, stats.gamma(3, scale=1 / 2)),
    "laplace": ({"family": "laplace", "location": 0, "scale": 1}, stats.laplace()),
    "shifted": ({"family": "laplace", "location": 2, "scale": 1}, stats.laplace(2)),
    "cauchy": ({"family": "cauchy", "location": 0, "scale": 1}, stats.cauchy()),
    "uniform": ({"family": "uniform", "low": 0, "high": 2}, stats.uniform(0, 2)),
}


def problem(first, second, *ask, **keys):
    return {"classes": {"a": first, "b": second}, "ask": list(ask), **keys}


def whole_line(function):
    edges = [-np.inf, 0, 2, np.inf]
    return sum(integrate.quad(function, *edges[i : i + 2], epsabs=1e-14, epsrel=1e-12)[0] for i in range(3))


@pytest.mark.parametrize(
    "pair", ["normal narrow", "exponential gamma", "laplace normal", "cauchy narrow", "gamma uniform"]
)
def test_bounds_agree_with_quadrature(pair):
    (first, p), (second, q) = (LAWS[name] for name in pair.split())

    def bound(s):
        return whole_line(lambda x: (0.4 * p.pdf(x)) ** s * (0.6 * q.pdf(x)) ** (1 - s))

    best = optimize.minimize_scalar(bound, bounds=(0, 1), options={"xatol": 1e-9})
    solved = derive.solve(problem(first, second, "bhattacharyya_bound", "chernoff_bound", priors=[0.4, 0.6]))
    assert float(solved["bhattacharyya_bound"]) == pytest.approx(bound(1 / 2), rel=1e-9)
    assert float(solved["chernoff_bound"]) == pytest.approx(best.fun, rel=1e-7)


@given(st.integers(0, 10**6), st.integers(1, 4), st.sampled_from([0.5, 0.02]))
@settings(max_examples=12)
def test_bounds_bound(seed, size, prior):
    rng = np.random.default_rng(seed)
    roots = rng.integers(-2, 3, (2, size, size))
    classes = ({"mean": rng.integers(-2, 3, size), "covariance": r @ r.T + np.eye(size, dtype=int)} for r in roots)
    names = ("error", "chernoff_bound", "bhattacharyya_bound")
    solved = derive.solve(problem(*classes, *names, priors=[prior, f"1 - {prior}"]))
    error, chernoff, bhattacharyya = (float(solved[name]) for name in names)
    assert error <= chernoff * (1 + 1e-12) <= bhattacharyya * (1 + 2e-12)


@pytest.mark.parametrize("pair", ["gamma exponential", "shifted laplace"])
def test_the_area_of_a_monotone_ratio(pair):
    (first, p), (second, q) = (LAWS[name] for name in pair.split())
    area = derive.solve(problem(first, second, "auc"))["auc"]
    assert float(area) == pytest.approx(whole_line(lambda x: p.pdf(x) * q.cdf(x)), rel=1e-9)


def test_the_area_of_a_ratio_that_turns_back():
    (first, p), (second, q) = LAWS["narrow"], LAWS["normal"]
    # The ratio falls with the distance from -1/3.
    expected = whole_line(lambda x: p.pdf(x) * (q.sf(abs(x + 1 / 3) - 1 / 3) + q.cdf(-abs(x + 1 / 3) - 1 / 3)))
    for written in (first, {"density": "exp(-x^2/2)/sqrt(2*pi)"}):
        assert float(derive.solve(problem(written, second, "auc"))["auc"]) == pytest.approx(expected, rel=1e-9)


@given(st.integers(0, 10**6))
@settings(max_examples=10)
def test_the_area_of_a_table_counts_ties_half(seed):
    first, second = 1 + np.random.default_rng(seed).multinomial(11, np.ones(5) / 5, 2)
    classes = ({"family": "categorical", "table": dict(enumerate(row / 16))} for row in (first, second))
    expected = roc_auc_score([1] * 5 + [0] * 5, [*(first / second)] * 2, sample_weight=[*first, *second])
    assert float(derive.solve(problem(*classes, "auc"))["auc"]) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize("positive", "ab")
@pytest.mark.parametrize(
    "classes",
    [
        ({"mean": 0, "variance": 1}, {"mean": 2, "variance": 1}),
        (LAWS["gamma"][0], LAWS["uniform"][0]),
        ({"family": "binomial", "n": 4, "p": 0.3}, {"family": "binomial", "n": 4, "p": 0.6}),
        ({"mean": [0, 0], "variance": 1}, {"mean": [1, 1], "variance": 3}),
    ],
)
def test_the_curve_has_the_area_and_passes_through_the_bayes_rule(classes, positive):
    (derivation,) = begin(build_problem(Document.of(problem(*classes, "roc", positive=positive)), {}))
    curve = roc_curve(derivation)
    x, y = np.array(curve.points).T
    assert np.trapezoid(y, x) == pytest.approx(float(derivation.get("auc").value), abs=5e-3)
    assert np.interp(curve.operating[0], x, y) == pytest.approx(curve.operating[1], abs=1e-2)
