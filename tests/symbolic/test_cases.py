"""Symbols: textbook forms, assumptions, and a solution for each case."""

import pytest
import sympy

import derive

mu1, mu2, rho = sympy.symbols("mu1 mu2 rho", real=True)
sigma, p = sympy.symbols("sigma p", positive=True)
TWO_MEANS = {
    "symbols": {"mu1": "real", "mu2": "real", "sigma": "positive", "p": "probability"},
    "classes": {"a": {"mean": "mu1", "sd": "sigma"}, "b": {"mean": "mu2", "sd": "sigma"}},
    "priors": ["p", "1 - p"],
    "ask": ["cuts", "regions"],
}


def test_the_cut_is_the_textbook_formula():
    (cut,) = derive.solve(TWO_MEANS)["cuts"]
    textbook = (mu1 + mu2) / 2 + sigma**2 / (mu2 - mu1) * sympy.log(p / (1 - p))
    for point in ({mu1: -1, mu2: 2, sigma: 3, p: 0.2}, {mu1: 5, mu2: 2, sigma: 0.5, p: 0.9}):
        assert float(cut.subs(point)) == pytest.approx(float(textbook.subs(point)))


def test_the_order_of_the_regions_depends_on_the_order_of_the_means():
    cases = derive.solve(TWO_MEANS).part("a").cases("regions")
    for point, regions in (({mu1: 0, mu2: 1, p: 0.5}, ["a", "b"]), ({mu1: 1, mu2: 0, p: 0.5}, ["b", "a"])):
        assert [value for condition, value in cases if condition.subs(point)] == [regions]
    assert [value for condition, value in cases if condition.subs({mu1: 1, mu2: 1, p: 0.7})] == [["a"]]


def test_an_assumption_settles_the_case():
    solved = derive.solve(TWO_MEANS | {"assume": ["mu1 < mu2"]})
    assert solved["regions"] == ["a", "b"]
    assert "Case" not in solved.text()


def test_set_puts_numbers_in():
    solved = derive.solve(TWO_MEANS, set={"mu1": 0, "mu2": 2, "sigma": 1, "p": "1/3"})
    assert solved["cuts"] == [1 - sympy.log(2) / 2]


def test_a_decision_has_a_case_for_each_sign_and_for_the_tie():
    covariance = [[1, rho], [rho, 1]]
    classes = {"a": {"mean": [0, 0], "covariance": covariance}, "b": {"mean": [2, 0], "covariance": covariance}}
    solved = derive.solve({"classes": classes, "assume": ["-1 < rho < 1"], "observe": [1, 1], "ask": "decision"})
    assert solved.part("a").cases("decision") == [(rho > 0, "a"), (rho < 0, "b"), (sympy.Eq(rho, 0), "tie")]
    with pytest.raises(derive.InputError, match="depends on the case"):
        solved["decision"]


def test_a_name_that_sympy_knows_stays_a_symbol_in_the_json():
    classes = {"a": {"likelihood": "beta"}, "b": {"likelihood": 2}}
    values = derive.solve({"symbols": {"beta": "positive"}, "classes": classes, "ask": "ratio"}).as_json()
    assert sympy.sympify(values["parts"][0]["values"]["ratio"]["exact"]) == sympy.Symbol("beta") / 2
