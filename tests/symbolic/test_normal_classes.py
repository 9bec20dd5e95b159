"""Normal classes against SciPy and scikit-learn, and the properties that any Bayes rule has."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import NearestCentroid

import derive

seeds = st.integers(0, 10**6)


def normal_classes(rng, count, size):
    roots = rng.integers(-2, 3, (count, size, size))
    return {
        f"c{k}": {"mean": rng.integers(-3, 4, size), "covariance": root @ root.T + np.eye(size, dtype=int)}
        for k, root in enumerate(roots)
    }


def posteriors(solved, names):
    return [float(solved[f"posterior({k})"]) for k in names]


def sampled(seed, count):
    rng = np.random.default_rng(seed)
    groups = [np.round(rng.normal(k, 1 + k / 2, (rng.integers(6, 16), 3)), 2) for k in range(count)]
    labels = np.concatenate([[k] * len(group) for k, group in enumerate(groups)])
    problem = {"classes": {f"c{k}": {"samples": group} for k, group in enumerate(groups)}, "observe": [0.5, 1, -0.25]}
    return problem, np.vstack(groups), labels


@given(seeds, st.integers(2, 4), st.integers(1, 5))
def test_posteriors_and_least_risk_agree_with_scipy(seed, count, size):
    rng = np.random.default_rng(seed)
    classes, x = normal_classes(rng, count, size), rng.integers(-6, 7, size) / 2
    weights, loss = rng.integers(1, 6, count), rng.permutation(count * count).reshape(count, count)
    priors = [f"{w}/{weights.sum()}" for w in weights]
    problem = {"classes": classes, "observe": x, "priors": priors, "loss": {"rows": "truth", "matrix": loss}}
    solved = derive.solve(problem | {"ask": ["posterior", "risk", "decision"]})
    joint = weights * [multivariate_normal(c["mean"], c["covariance"]).pdf(x) for c in classes.values()]
    risks = loss.T @ joint / joint.sum()
    assert posteriors(solved, classes) == pytest.approx(joint / joint.sum(), rel=1e-9, abs=0)
    assert sum(posteriors(solved, classes)) == pytest.approx(1)
    assert [float(solved[f"risk({k})"]) for k in classes] == pytest.approx(risks)
    assert solved["decision"] in (f"c{risks.argmin()}", *["tie"] * int(np.isclose(*np.sort(risks)[:2])))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("covariance", "peer"),
    [
        ("separate", QuadraticDiscriminantAnalysis()),
        ("pooled", LinearDiscriminantAnalysis(solver="lsqr")),
        ("diagonal", GaussianNB(var_smoothing=0)),
    ],
)
def test_estimates_agree_with_scikit_learn(seed, covariance, peer):
    problem, rows, labels = sampled(seed, 3)
    solved = derive.solve(problem | {"estimate": {"divisor": "n", "covariance": covariance}, "ask": "posterior"})
    expected = peer.fit(rows, labels).predict_proba([problem["observe"]])[0]
    assert posteriors(solved, problem["classes"]) == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("seed", range(6))
def test_nearest_mean_and_fisher_agree_with_scikit_learn(seed):
    problem, rows, labels = sampled(seed, 2)
    nearest = NearestCentroid().fit(rows, labels).predict([problem["observe"]])[0]
    assert derive.solve(problem | {"criterion": "nearest-mean"})["decision"] == f"c{nearest}"
    direction = LinearDiscriminantAnalysis(solver="lsqr").fit(rows, labels).coef_[0]
    ours = np.array(derive.solve(problem | {"criterion": "fisher"})["fisher_direction"], dtype=float).ravel()
    assert ours == pytest.approx(direction * (len(rows) - 2) / len(rows))


@given(seeds, st.sampled_from(["max-posterior", "min-error", "max-likelihood", "min-risk", "max-probability"]))
def test_the_boundary_is_positive_where_the_first_class_is_decided(seed, criterion):
    rng = np.random.default_rng(seed)
    x = rng.integers(-6, 7, 2) / 2
    problem = {"classes": normal_classes(rng, 2, 2), "observe": x, "priors": [0.3, 0.7], "criterion": criterion}
    if criterion in ("min-risk", "max-probability"):
        problem["loss"] = {"rows": "decision", "matrix": rng.permutation(4).reshape(2, 2)}
    solved = derive.solve(problem | {"ask": ["decision", "boundary"]})
    boundary = solved["boundary"]
    value = float(boundary.subs({symbol: x[int(symbol.name[1]) - 1] for symbol in boundary.free_symbols}))
    assert solved["decision"] == ("tie" if abs(value) < 1e-12 else "c0" if value > 0 else "c1")


@given(seeds)
def test_swapping_classes_or_an_affine_change_of_features_keeps_the_posteriors(seed):
    rng = np.random.default_rng(seed)
    classes, x = normal_classes(rng, 2, 2), rng.integers(-3, 4, 2)
    matrix, shift = np.array([[2, rng.integers(-3, 4)], [0, -3]]), rng.integers(-9, 9, 2)
    moved = {
        k: {"mean": matrix @ c["mean"] + shift, "covariance": matrix @ c["covariance"] @ matrix.T}
        for k, c in reversed(classes.items())
    }
    before = derive.solve({"classes": classes, "observe": x, "priors": [0.2, 0.8]})
    after = derive.solve({"classes": moved, "observe": matrix @ x + shift, "priors": [0.8, 0.2]})
    assert posteriors(after, classes) == pytest.approx(posteriors(before, classes), rel=1e-12)
    assert (after["decision"], after["shape"]) == (before["decision"], before["shape"])


@pytest.mark.parametrize(
    ("second", "priors", "shape"),
    [
        ({"mean": [1, 1], "variance": 1}, None, "line"),
        ({"mean": [0, 0], "variance": [4, 1]}, None, "parallel lines"),
        ({"mean": [0, 0], "variance": [4, 1]}, ["1/3", "2/3"], "line"),
        ({"mean": [0, 1], "variance": [4, 1]}, None, "parabola"),
        ({"mean": [1, 0], "variance": 2}, None, "circle"),
        ({"mean": [0, 0], "variance": [2, 3]}, None, "ellipse"),
        ({"mean": [0, 0], "variance": [2, "1/3"]}, None, "hyperbola"),
        ({"mean": [0, 0], "variance": [2, "1/2"]}, None, "crossing lines"),
        ({"mean": [0, 0], "variance": 2}, ["1/3", "2/3"], "point"),
        ({"mean": [0, 0], "variance": 2}, [0.1, 0.9], "empty"),
        ({"mean": [1, 0], "variance": 2}, [0, 1], "empty"),
        ({"mean": [0, 0], "variance": 1}, None, "everywhere"),
    ],
)
def test_every_shape(second, priors, shape):
    problem = {"classes": {"a": {"mean": [0, 0], "variance": 1}, "b": second}, "priors": priors or [0.5, 0.5]}
    solved = derive.solve(problem | {"ask": "shape"})
    assert solved["shape"] == shape
    assert "▶" in solved.text()


@pytest.mark.parametrize(
    ("matrix", "decision", "words"),
    [
        ([[0, 1], [3, 2]], "a", "never the worse"),
        ([[2, 3], [1, 0]], "b", "never the worse"),
        ([[1, 0], [0, 2]], "b", "round"),
    ],
)
def test_unusual_losses_are_explained(matrix, decision, words):
    classes = {"a": {"likelihood": 0.9}, "b": {"likelihood": 0.1}}
    solved = derive.solve({"classes": classes, "loss": {"rows": "decision", "matrix": matrix}})
    assert solved["decision"] == decision
    assert words in " ".join(solved.text().split())


def test_the_decision_ties_at_the_break_even_prior():
    problem = {"classes": {"a": {"likelihood": 0.2}, "b": {"likelihood": 0.4}}}
    problem["loss"] = {"rows": "decision", "matrix": [[0, 6], [1, 0]]}
    assert str(derive.solve(problem)["break_even_prior"]) == "12/13"
    assert derive.solve(problem | {"priors": ["12/13", "1/13"]})["decision"] == "tie"


def test_a_rule_that_ignores_the_losses_never_rejects():
    classes = {"a": {"mean": 0, "variance": 1}, "b": {"mean": 2, "variance": 1}}
    problem = {"classes": classes, "observe": 1, "criterion": "min-error", "loss": {"reject": 0.2}}
    asked = derive.solve(problem | {"ask": ["discriminant", "boundary", "risk"]}).as_json()["parts"][0]["asked"]
    assert asked == ["discriminant(a)", "discriminant(b)", "boundary", "risk(a)", "risk(b)", "risk(reject)"]


def test_minimax_is_for_two_classes():
    classes = {name: {"mean": mean, "variance": 1} for mean, name in enumerate("abc")}
    with pytest.raises(derive.InputError, match="for two classes"):
        derive.solve({"classes": classes, "criterion": "minimax"})
