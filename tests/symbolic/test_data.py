import numpy as np
import pytest
import sympy
from scipy import special, stats
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

import derive


def floats(matrix):
    return np.array(matrix, dtype=float)


def two_classes(rows, **keys):
    half = len(rows) // 2
    return {"classes": {"a": {"samples": rows[:half]}, "b": {"samples": rows[half:]}}, **keys}


def posterior_by_qda(rows, x):
    labels = np.arange(len(rows)) >= len(rows) // 2
    return QuadraticDiscriminantAnalysis(tol=0).fit(rows, labels).predict_proba([x])[0, 0]


@pytest.mark.parametrize(("count", "size"), [(8, 2), (8, 3), (10, 12), (200, 6)])
def test_components_agree_with_scikit_learn(count, size):
    rows = np.round(np.random.default_rng(count + size).normal(0, np.arange(1, size + 1), (count, size)), 1)
    estimate = {"components": 2, "divisor": "n"}
    solved = derive.solve(two_classes(rows, observe=[1] * size, estimate=estimate, ask=["posterior", "explained"]))
    peer = PCA(2).fit(rows)
    signs = np.sign(peer.components_[:, :1])
    assert floats(solved["components"]) == pytest.approx(signs * peer.components_)
    assert floats(solved["explained"]).ravel()[:2] == pytest.approx(peer.explained_variance_ratio_)
    assert floats(solved["scores"]) == pytest.approx(peer.transform(rows) * signs.T)
    expected = posterior_by_qda(peer.transform(rows), peer.transform([[1] * size])[0])
    assert float(solved["posterior(a)"]) == pytest.approx(expected)
    assert "▶" in solved.text()


def test_pleasant_components_stay_exact():
    solved = derive.solve({"classes": {"a": {"mean": [0, 0], "covariance": [[2, 1], [1, 2]]}}, "ask": "components"})
    assert solved["eigenvalues"] == sympy.Matrix([3, 1])
    assert solved["components"] == sympy.Matrix([[1, 1], [1, -1]]) / sympy.sqrt(2)


def test_components_that_are_not_determined_are_refused():
    square = [[1, 0], [-1, 0], [0, 1], [0, -1]]
    with pytest.raises(derive.InputError, match="not determined"):
        derive.solve(two_classes(square, estimate={"components": 1}, ask="components"))


@pytest.mark.parametrize("count", [8, 120])
@pytest.mark.parametrize(
    ("transform", "function"),
    [
        ("log", np.log),
        ("log1p", np.log1p),
        ("sqrt", np.sqrt),
        ("arcsine", lambda x: np.arcsin(np.sqrt(x))),
        ({"box-cox": -0.5}, lambda x: special.boxcox(x, -0.5)),
    ],
)
def test_transforms_apply_to_samples_and_observation(transform, function, count):
    rows = np.round(np.random.default_rng(count).uniform(0.05, 0.95, (count, 2)), 2)
    problem = two_classes(rows, observe=[0.4, 0.6], estimate={"transform": transform, "divisor": "n"}, ask="posterior")
    solved = derive.solve(problem)
    assert float(solved["posterior(a)"]) == pytest.approx(
        posterior_by_qda(function(rows), function(np.array([0.4, 0.6])))
    )
    assert solved.as_json()["parts"][0]["values"]["mean(a)"]["exact"] is None
    assert "▶" in solved.text()


def test_a_value_outside_the_transform_is_named():
    with pytest.raises(derive.InputError, match="above 0, not -2"):
        derive.solve(two_classes([[1], [-2], [3], [4]], estimate={"transform": "log"}, ask="mean"))


@pytest.mark.parametrize("size", [1, 2, 5])
def test_outliers_lie_beyond_the_chi_square_quantile(size):
    rows = np.round(np.random.default_rng(size).standard_t(3, (60, size)), 2)
    solved = derive.solve({"classes": {"a": {"samples": rows}}, "level": 0.9, "ask": "outliers"})
    deviations = rows - rows.mean(axis=0)
    distances = np.einsum("ij,ij->i", deviations @ np.linalg.inv(np.atleast_2d(np.cov(rows.T))), deviations)
    assert float(solved["control_limit"]) == pytest.approx(stats.chi2.ppf(0.9, size), rel=1e-12)
    assert list(solved["outliers(a)"]) == list(np.flatnonzero(distances > stats.chi2.ppf(0.9, size)) + 1)
