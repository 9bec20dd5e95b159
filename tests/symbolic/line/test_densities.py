"""Written densities, tables and naive Bayes."""

import math
import random

import numpy as np
import pytest
import sympy
from scipy import stats
from sklearn.naive_bayes import BernoulliNB, CategoricalNB

import derive
from derive.errors import InputError

x = sympy.Symbol("x", real=True)


@pytest.mark.parametrize(
    ("written", "constant"),
    [
        ({"density": "x*(2 - x)", "support": [0, 2]}, 3 / 4),
        ({"density": "exp(-abs(x - 1)/3)"}, 1 / 6),
        ({"pieces": [["x", [0, 1]], [1, [2, 4]]]}, 2 / 5),
        ({"density": "exp(-x^4)"}, 1 / (2 * math.gamma(1.25))),
    ],
)
def test_the_normalising_constant(written, constant):
    solved = derive.solve({"classes": {"a": written | {"normalise": True}}, "ask": "constant"})
    assert float(solved["constant(a)"]) == pytest.approx(constant)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"density": "x", "support": [0, 1]}, "integrates to 1/2"),
        ({"density": "x^2 - 1e-6", "support": [-1, 2], "normalise": True}, "negative from -1/1000 to 1/1000"),
        ({"density": "1/x", "support": [1, "inf"], "normalise": True}, "no finite integral"),
        ({"density": "1/x^2", "support": [-1, 2], "normalise": True}, "divides by zero"),
        ({"density": "sqrt(x)", "support": [-1, 2], "normalise": True}, "not real"),
    ],
)
def test_what_is_no_density_is_refused(written, cause):
    with pytest.raises(InputError, match=cause):
        derive.solve({"classes": {"a": written}, "observe": 1, "ask": "likelihood"})


def test_functions_of_x_hold_on_every_piece_and_edge():
    classes = {"a": {"family": "uniform", "low": 0, "high": 2}, "b": {"family": "uniform", "low": 1, "high": 5}}
    solved = derive.solve({"classes": classes, "ask": ["posterior", "log_ratio"]})
    assert [solved["posterior(a)"].subs(x, at) * 3 for at in (0, 1, 2, 5)] == [3, 2, 2, 0]
    assert [solved["log_ratio"].subs(x, at) for at in (0, 1, 3)] == [sympy.oo, sympy.log(2), -sympy.oo]


@pytest.mark.parametrize("seed", range(4))
def test_smoothed_counts_agree_with_scikit_learn(seed):
    draws = random.Random(seed)
    rows = [[value] * 3 for value in range(3)] + [[draws.randrange(3) for _ in range(3)] for _ in range(12)]
    labels, observed = [0] * 6 + [1] * 9, [draws.randrange(3) for _ in range(3)]
    words = [["uvw"[value] for value in row] for row in rows]
    solved = derive.solve(
        {
            "classes": {"a": {"samples": words[:6]}, "b": {"samples": words[6:]}},
            "estimate": {"smoothing": 0.5},
            "observe": ["uvw"[value] for value in observed],
            "ask": "posterior",
        }
    )
    expected = CategoricalNB(alpha=0.5).fit(rows, labels).predict_proba([observed])[0, 0]
    assert float(solved["posterior(a)"]) == pytest.approx(expected)


@pytest.mark.parametrize(("divisor", "ddof"), [("n-1", 1), ("n", 0)])
def test_numeric_columns_beside_words_are_independent_normals(divisor, ddof):
    rows = [["sun", 20, 3], ["rain", 12, 1], ["sun", 17, 4]]
    given = {"classes": {"a": {"samples": rows}}, "estimate": {"divisor": divisor}, "observe": ["sun", 21, 2]}
    columns = np.array([row[1:] for row in rows])
    expected = 2 / 3 * stats.norm(columns.mean(0), columns.std(0, ddof=ddof)).pdf([21, 2]).prod()
    assert float(derive.solve(given | {"ask": "likelihood"})["likelihood(a)"]) == pytest.approx(expected)


def test_a_value_that_a_class_never_had_rules_it_out_without_smoothing():
    classes = {"a": {"samples": [["u"], ["v"]]}, "b": {"samples": [["v"], ["w"]]}}
    assert derive.solve({"classes": classes, "observe": "w", "ask": "posterior"})["posterior(a)"] == 0


def test_binary_features_give_the_linear_rule_of_scikit_learn():
    rows = [[1, 0], [1, 1], [1, 0], [0, 0], [0, 1], [0, 1], [1, 0], [0, 1]]
    model = BernoulliNB(alpha=1e-12).fit(rows, [0] * 4 + [1] * 4)
    odds = np.subtract(*model.predict_log_proba([[0, 0], [1, 0], [0, 1]]).T)
    chances = {"a": (0.75, 0.25), "b": (0.25, 0.75)}
    classes = {k: {"independent": [{"family": "bernoulli", "p": p} for p in own]} for k, own in chances.items()}
    solved = derive.solve({"classes": classes, "ask": ["weights", "bias"]})
    assert [float(w) for w in solved["weights"]] == pytest.approx(odds[1:] - odds[0])
    assert float(solved["bias"]) == pytest.approx(odds[0], abs=1e-9)


def test_the_moments_of_a_written_density():
    arch = {"density": "x*(1 - x)^2", "support": [0, 1], "normalise": True}
    solved = derive.solve({"classes": {"a": arch}, "ask": ["mean", "covariance"]})
    found = [float(solved[name][0]) for name in ("mean(a)", "covariance(a)")]
    assert found == pytest.approx(stats.beta(2, 3).stats())


@pytest.mark.parametrize(
    ("model", "keys", "cause"),
    [
        ({"family": "gamma", "shape": "1/2", "rate": 1}, {"observe": 0, "ask": ["posterior"]}, "class 'a' is infinite"),
        ({"density": "1/(1 + x^2)", "normalise": True}, {"ask": ["mean"]}, "class 'a' has no mean"),
    ],
)
def test_a_value_that_does_not_exist_is_refused_in_the_users_terms(model, keys, cause):
    with pytest.raises(InputError, match=cause):
        derive.solve({"classes": {"a": model, "b": {"mean": 0, "variance": 1}}, **keys})
