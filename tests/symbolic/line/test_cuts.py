"""Cuts, regions and their probabilities on one feature."""

import math
import random

import numpy as np
import pytest
import sympy
from scipy import stats

import derive
from derive.errors import InputError


def uniform(low, high):
    return {"family": "uniform", "low": low, "high": high}


def laplace(location):
    return {"family": "laplace", "location": location, "scale": 1}


def normal(mean, sd):
    return {"mean": mean, "sd": sd}


def binomial(p):
    return {"family": "binomial", "n": 20, "p": p}


def table(*chances):
    return {"family": "categorical", "table": dict(zip((1, 2, 6), chances, strict=True))}


def problem(*classes, ask=("cuts", "regions"), **keys):
    return {"classes": dict(zip("abcde", classes, strict=False)), "ask": list(ask), **keys}


RAYLEIGH = [{"family": "rayleigh", "scale": scale} for scale in (1, 2)]
POISSON = [{"family": "poisson", "rate": rate} for rate in (2, 5)]
ARCH = {"density": "6*x*(1 - x)", "support": [0, 1]}


@pytest.mark.parametrize(
    ("given", "cuts", "regions"),
    [
        pytest.param(problem(uniform(0, 1), uniform(2, 5)), [1.5], "a b", id="gap"),
        pytest.param(problem(uniform(2, 6), uniform(3, 4)), [3, 4], "a b a", id="edges"),
        pytest.param(problem(uniform(0, 2), uniform(1, 3)), [1, 2], "a tie b", id="flat tie"),
        pytest.param(problem(laplace(0), laplace("ln(3)"), priors=["1/4", "3/4"]), [0], "tie b", id="flat ratio"),
        pytest.param(problem(ARCH, uniform(0, 1), priors=[0.4, 0.6]), [], "b", id="tangent"),
        pytest.param(problem(normal(0, 1), normal(0, 2), priors=["1/3", "2/3"]), [], "b", id="tangent bells"),
        pytest.param(problem(*RAYLEIGH), [math.sqrt(8 * math.log(4) / 3)], "a b", id="root outside"),
        pytest.param(problem(*POISSON), [3.5], "a b", id="counts"),
        pytest.param(problem(binomial(0.25), binomial(0.75)), [9.5, 10.5], "a tie b", id="tied count"),
        pytest.param(problem(table(0.5, 0.3, 0.2), table(0.1, 0.2, 0.7)), [4], "a b", id="table"),
        pytest.param(problem(uniform(0, 2), uniform(1, 3), priors=[1, 0]), [2], "a tie", id="zero prior"),
        pytest.param(problem(*[normal(m, 1) for m in range(0, 10, 2)]), [1, 3, 5, 7], "a b c d e", id="five"),
        pytest.param(problem(*POISSON, rule={"b": "x >= 6"}), [5.5], "a b", id="given on counts"),
        pytest.param(problem(*RAYLEIGH, rule={"a": "abs(x) < 1"}), [1], "a b", id="given beyond the support"),
        pytest.param(
            problem(normal(-1, 1), normal(1, 1), loss={"reject": "1/4"}),
            [-math.log(3) / 2, math.log(3) / 2],
            "a reject b",
            id="reject",
        ),
    ],
)
def test_cuts_and_regions(given, cuts, regions):
    solved = derive.solve(given)
    assert [float(cut) for cut in solved["cuts"]] == pytest.approx(cuts)
    assert list(solved["regions"]) == regions.split()


def drawn_class(draws):
    centre, width = draws.randint(-2, 2), draws.randint(1, 3)
    return draws.choice(
        [
            (normal(centre, width), stats.norm(centre, width)),
            (uniform(centre, centre + width), stats.uniform(centre, width)),
            ({"family": "laplace", "location": centre, "scale": width}, stats.laplace(centre, width)),
            ({"family": "cauchy", "location": centre, "scale": width}, stats.cauchy(centre, width)),
            ({"family": "gamma", "shape": width, "rate": 2}, stats.gamma(width, scale=0.5)),
            ({"family": "rayleigh", "scale": width}, stats.rayleigh(scale=width)),
        ]
    )


@pytest.mark.parametrize("seed", range(16))
def test_the_regions_have_the_least_risk_and_scipys_masses(seed):
    draws = random.Random(seed)
    size = draws.choice((2, 3))
    classes, references = zip(*[drawn_class(draws) for _ in range(size)], strict=True)
    losses = [[draws.randint(1, 9) * (a != k) for k in range(size)] for a in range(size)]
    loss = {"rows": "decision", "matrix": losses}
    solved = derive.solve(problem(*classes, loss=loss, ask=["cuts", "regions", "chance"]))
    cuts, names = np.array([float(cut) for cut in solved["cuts"]]), list(solved["regions"])

    # No decision has a lower risk at any point, so no other cut can have one.
    grid = np.linspace(-30, 30, 4001) + 1e-3
    risks = np.array(losses) @ np.array([each.pdf(grid) for each in references])
    for point, column in zip(np.searchsorted(cuts, grid), risks.T, strict=True):
        assert names[point] == "tie" or column["abc".index(names[point])] <= column.min() * (1 + 1e-9)

    ends = np.array([-np.inf, *cuts, np.inf])
    for k, reference in zip("abc", references, strict=False):
        masses = np.diff(reference.cdf(ends))
        for a in "abc"[:size] if "tie" not in names else ():
            expected = masses[[name == a for name in names]].sum()
            assert float(solved[f"chance({a},{k})"]) == pytest.approx(expected, abs=1e-12)


def test_a_tie_goes_to_the_first_decision():
    solved = derive.solve(problem(uniform(0, 2), uniform(1, 3), ask=["chance"]))
    assert [solved[f"chance(a,{k})"] for k in "ab"] == [1, sympy.Rational(1, 2)]


def test_a_tiny_chance_keeps_its_digits():
    solved = derive.solve(problem(normal(0, 1), normal(60, 1), ask=["chance"]))
    assert float(solved["chance(b,a)"]) == pytest.approx(stats.norm.sf(30), rel=1e-9, abs=0)


def test_a_cut_with_symbols_splits_where_it_leaves_the_support():
    classes = [{"family": "exponential", "rate": rate} for rate in (1, 2)]
    given = problem(*classes, symbols={"p": "probability"}, priors=["p", "1 - p"])
    p = sympy.Symbol("p", positive=True)
    cases = derive.solve(given).part("a").cases("cuts")
    for prior, expected in ((0.5, [math.log(2)]), (0.9, [])):
        (cuts,) = [value for condition, value in cases if condition.subs(p, prior)]
        assert [float(cut.subs(p, prior)) for cut in cuts] == pytest.approx(expected)


def test_a_given_rule_decides_on_its_edge_as_written():
    rules = ({"a": "x > 8"}, {"a": "x >= 8"})
    found = [derive.solve(problem(normal(10, 2), normal(7, 2), rule=r, observe=8, ask=["decision"])) for r in rules]
    assert [each["decision"] for each in found] == ["b", "a"]


def test_a_given_rule_refuses_an_impossible_observation():
    with pytest.raises(InputError, match="support"):
        derive.solve(problem(*RAYLEIGH, rule={"a": "x < 1"}, observe=-1, ask=["decision"]))


def marked(given, work):
    return [(line["verdict"], *line["mistakes"]) for line in derive.check(given, work).as_json()["lines"]]


BELLS = problem(normal(0, 1), normal(2, 2), ask=["cuts", "regions", "error"])
RATES = problem(*({"family": "exponential", "rate": r} for r in (2, 1)), priors=["2/3", "1/3"], ask=["cuts", "error"])


@pytest.mark.parametrize(
    ("given", "work", "mistake"),
    [
        (BELLS, "cuts = 1.238\n", "root-missed"),
        (problem(*RAYLEIGH), "cuts = (-1.923, 1.923)\n", "root-missed"),
        (BELLS, "regions = a, b, a\n", "inequality-reversed"),
        (RATES, "region(a): x > ln(4)\n", "inequality-reversed"),
        (RATES, "error(a) = 15/16\n", "wrong-tail"),
        (RATES, "cuts = ln(2)\n", "priors-ignored"),
        (
            problem(normal(0, 1), normal(2, 1), loss={"rows": "decision", "matrix": [[0, 2], [1, 0]]}),
            "cuts = 1 + ln(2)/2\n",
            "loss-transposed",
        ),
    ],
)
def test_a_mistake_is_named(given, work, mistake):
    ((verdict, *mistakes),) = marked(given, work)
    assert verdict == "mistake"
    assert mistake in mistakes


@pytest.mark.parametrize(
    ("given", "work"),
    [
        (BELLS, "cuts = 1.238\nerror(a) = 0.1079\n"),
        (RATES, "cuts = 3\nerror(a) = exp(-6)\n"),
        (RATES, "threshold = 1/5\ncuts = ln(10)\n"),
        (RATES, "region(a): x < 3\ncuts = 3\n"),
        (problem(uniform(0, 1), {"density": "2*x", "support": [0, 1]}), "threshold = 2\ncuts = 1/4\n"),
        (BELLS | {"observe": 1.5}, "cuts = (-2, 2)\ndecision = a\n"),
    ],
)
def test_a_students_own_value_carries_through(given, work):
    carried, slip = sorted(marked(given, work))
    assert carried == ("carried",)
    assert slip[0] in ("wrong", "mistake")


def test_exact_and_inexact_cuts_together_keep_a_tiny_chance():
    classes = [{"family": "exponential", "rate": 0.5}, {"family": "gamma", "shape": 3, "rate": 1}, normal(900, 1)]
    solved = derive.solve(problem(*classes, ask=["cuts", "chance(a,c)"]))
    *_, below, above = (float(cut) for cut in solved["cuts"])
    expected = stats.norm.cdf(below - 900) + stats.norm.sf(above - 900)
    assert float(solved["chance(a,c)"]) == pytest.approx(expected, rel=1e-9, abs=0)
