"""Cuts and error rates, against SciPy and closed forms."""

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats
from sympy import Rational, exp

from derive.problem.model import Independent, Limit, X
from tests.numeric.builders import confirm, density, exact, failures, family, givens, loss, normal

UNIT = [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("model", "oracle"),
    [
        (normal(1, 4), stats.norm(1, 2)),
        (normal(-60, 4), stats.norm(-60, 2)),
        (family("uniform", low=1, high=4), stats.uniform(1, 3)),
        (family("exponential", rate=2), stats.expon(scale=0.5)),
        (family("laplace", location=3, scale=2), stats.laplace(3, 2)),
        (family("cauchy", location=-1, scale=2), stats.cauchy(-1, 2)),
        (family("rayleigh", scale=2), stats.rayleigh(scale=2)),
        (family("gamma", shape=2.5, rate=2), stats.gamma(2.5, scale=0.5)),
        (family("gamma", shape=0.05, rate=2), stats.gamma(0.05, scale=0.5)),
        (family("triangular", low=0, mode=1, high=4), stats.triang(0.25, 0, 4)),
        (family("triangular", low=0, mode=4, high=4), stats.triang(1, 0, 4)),
        (family("poisson", rate=3), stats.poisson(3)),
        (family("binomial", n=9, p=0.3), stats.binom(9, 0.3)),
        (density(exp(-sympy.Abs(X - 1)), normalise=True), stats.laplace(1)),
        (density(1 / sympy.sqrt(X), 0, 9, normalise=True), stats.powerlaw(0.5, 0, 9)),
        (density(1 / (1 + X**2), normalise=True), stats.cauchy()),
        (density(exp(-((X - 2) ** 2) * 10**8), normalise=True), stats.norm(2, 2e8**-0.5)),
    ],
    ids=lambda each: getattr(getattr(each, "dist", None), "name", ""),
)
def test_every_law_under_a_given_rule(model, oracle):
    problem = givens(model, model, observe=[2], rule=(("b", sympy.Gt(X, 2)), ("a", sympy.true)))
    height = oracle.pmf(2) if hasattr(oracle, "pmf") else oracle.pdf(2)
    confirm(problem, {"likelihood(a)": height, "error(a)": oracle.sf(2), "error(b)": oracle.cdf(2)})


def test_sums_of_exponentials():
    classes = normal(0, 1), normal(2, 0.25), normal(4, 4)
    problem = givens(*classes, priors=[0.5, 0.3, 0.2], loss=loss([[0, 2, 8], [1, 0, 3], [4, 1, 0]]))
    cuts = [-4.710158105847997, -4.0, 0.9796442784643807, 2.7268855302868698]
    confirm(problem, {"cuts": cuts, "regions": list("cbabc"), "expected_loss": 0.3437009397102647})
    assert failures(problem, {"cuts": cuts[2:], "regions": list("abc")}) == ["cuts", "regions"]


def test_a_tangent_root_is_no_cut_but_a_sliver_is_a_region():
    third, sliver = Rational(1, 3), Rational(1, 10**20)
    assert not failures(givens(normal(0, 1), normal(0, 4), priors=[third, 1 - third]), {"cuts": [], "regions": ["b"]})
    problem = givens(normal(0, 1), normal(0, 4), priors=[third + sliver, 1 - third - sliver])
    confirm(problem, {"cuts": [-(12e-20**0.5), 12e-20**0.5], "regions": list("bab")})
    assert failures(problem, {"cuts": []}) == ["cuts"]


def test_a_huge_mean_does_not_hide_a_wrong_cut():
    problem = givens(normal(10**25, 1), normal(10**25 + 2, 1))
    assert failures(problem, {"cuts": [10**25 + 1]}) == []
    assert failures(problem, {"cuts": [10**25 + Rational(100001, 100000)]}) == ["cuts"]


def test_gaps_edges_and_flat_ties():
    apart = givens(family("uniform", low=0, high=1), family("uniform", low=2, high=5))
    confirm(apart, {"cuts": [1.5], "error": 0.0, "auc": 1.0, "bhattacharyya_distance": sympy.oo}, nudge=1e-3)
    overlapping = givens(family("uniform", low=0, high=2), family("uniform", low=1, high=3))
    confirm(overlapping, {"cuts": [1.0, 2.0], "regions": ["a", "tie", "b"], "error(a)": 0.0, "error(b)": 0.5})


def test_a_cut_far_out_in_a_count():
    problem = givens(family("poisson", rate=2), family("poisson", rate=2.001), priors=[0.75, 0.25])
    confirm(problem, {"cuts": [np.floor((np.log(3) + 0.001) / np.log(1.0005)) + 0.5], "regions": ["a", "b"]})


@pytest.mark.parametrize("claimed", [True, False])
def test_neyman_pearson(claimed):
    limit = Limit("a", exact(0.05))
    smooth = givens(normal(0, 1), normal(1, 1), criterion="neyman-pearson", limit=limit)
    cut = stats.norm.isf(0.05)
    threshold = {"threshold": np.exp(0.5 - cut)} if claimed else {}
    confirm(smooth, {"cuts": [cut], "power": stats.norm.sf(cut - 1)} | threshold)
    counts = givens(family("poisson", rate=2), family("poisson", rate=5), criterion="neyman-pearson", limit=limit)
    share = (0.05 - stats.poisson.sf(5, 2)) / stats.poisson.pmf(5, 2)
    threshold = {"threshold": exp(3) * Rational(2, 5) ** 5} if claimed else {}
    confirm(counts, {"randomisation": share, "error(b)": 0.4533923041933839} | threshold)


def test_neyman_pearson_with_a_sliver_of_a_region():
    problem = givens(normal(0, 1), normal(0, 4), criterion="neyman-pearson", limit=Limit("b", exact("1e-6")))
    cut = 2 * sympy.sqrt(2) * sympy.erfinv(exact("1e-6"))
    claims = {"threshold": 2 * exp(-3 * cut**2 / 8), "cuts": [-cut, cut], "regions": list("bab")}
    assert failures(problem, claims) == []


def test_a_loose_limit_is_not_used_up():
    classes = family("uniform", low=0, high=2), family("uniform", low=1, high=4)
    problem = givens(*classes, criterion="neyman-pearson", limit=Limit("b", exact(0.5)))
    confirm(problem, {"threshold": 0, "randomisation": 0, "error(a)": 0, "error(b)": 1 / 3})


def test_the_overlap_of_counts_far_apart():
    confirm(givens(family("poisson", rate=1), family("poisson", rate=900)), {"bhattacharyya_distance": 29**2 / 2})


def test_minimax_equalises_the_risks():
    problem = givens(normal(0, 1), normal(2, 1), criterion="minimax", loss=loss([[1, 10], [4, 0]]))
    claims = {"threshold": 1.0735703489676554, "least_favourable_prior": 0.7563889691351028}
    confirm(problem, claims | {"cuts": [0.9645050657349158], "expected_loss": 1.5021891548604394})


@given(st.integers(2, 12), st.integers(0, 12), st.integers(2, 9))
def test_a_sphere_gives_non_central_chi_square_tails(size, distance, variance):
    classes = normal([0] * size, np.eye(size)), normal([distance] + [0] * (size - 1), variance * np.eye(size))
    centre = distance / (variance - 1)
    radius2 = variance * centre**2 + size * np.log(variance) * variance / (variance - 1)
    inside = stats.ncx2.cdf(radius2 / variance, size, (distance + centre) ** 2 / variance)
    confirm(givens(*classes), {"error(a)": stats.ncx2.sf(radius2, size, centre**2), "error(b)": inside})


def test_degenerate_conics():
    crossing = givens(normal([0, 0], [[1, 0], [0, 4]]), normal([0, 0], [[4, 0], [0, 1]]))
    confirm(crossing, {"error": 2 / np.pi * np.arctan(0.5)})
    point = givens(normal([1, 2], UNIT), normal([1, 2], [[4, 0], [0, 4]]), priors=[0.2, 0.8])
    confirm(point, {"error(a)": 1.0, "error(b)": 0.0})


def test_four_classes_in_quadrants():
    corners = [normal([x, y], UNIT) for x in (-1, 1) for y in (-2, 2)]
    confirm(givens(*corners), {"error": 1 - stats.norm.cdf(1) * stats.norm.cdf(2)}, nudge=1e-4)


@pytest.mark.parametrize(("size", "nudge"), [(2, 1e-2), (3, 1e-1)])
def test_a_general_loss_with_features_that_say_nothing(size, nudge):
    spare = [1] * (size - 1)
    classes = [normal([mean, *spare], np.diag([variance, *spare])) for mean, variance in ((0, 1), (2, 0.25), (4, 4))]
    problem = givens(*classes, priors=[0.5, 0.3, 0.2], loss=loss([[0, 2, 8], [1, 0, 3], [4, 1, 0]]))
    confirm(problem, {"error(a)": 0.16366254132350075, "expected_loss": 0.3437009397102647}, nudge)


def test_a_dominated_decision_never_wins_where_its_drawback_is_tiny():
    classes = normal([0, 0], UNIT), normal([30, 0], UNIT), normal([0, 2], UNIT)
    problem = givens(*classes, loss=loss([[0, 3, 2], [0, 0, 2], [2, 5, 0]]))
    confirm(problem, {"chance(a,a)": 0.0, "chance(b,a)": stats.norm.cdf(1)}, nudge=1e-2)


def test_rejection_between_two_classes_in_the_plane():
    problem = givens(normal([0, 0], UNIT), normal([2, 0], [[4, 0], [0, 1]]), loss=loss([[0, 1], [1, 0], [0.25, 0.25]]))
    confirm(problem, {"error": 0.08478578642185858, "reject_rate": 0.402367121165548})


def test_independent_features():
    coins = [Independent((family("bernoulli", p=p),) * 3) for p in (0.2, 0.8)]
    confirm(givens(*coins), {"error": stats.binom.sf(1, 3, 0.2), "bhattacharyya_bound": 0.8**3 / 2})
    waits = [Independent((family("exponential", rate=rate),) * 2) for rate in (1, 4)]
    confirm(givens(*waits), {"error(a)": stats.gamma.cdf(np.log(16) / 3, 2)}, nudge=0.08)


def test_bounds_and_areas():
    spheres = givens(normal([0] * 8, np.eye(8)), normal([0] * 8, 4 * np.eye(8)))
    confirm(
        spheres,
        {"bhattacharyya_bound": 0.2048, "chernoff_bound": 0.196037016711, "auc": stats.f.cdf(4, 8, 8)},
    )
    pair = stats.laplace(0, 1), stats.norm(1, 2)
    root = integrate.quad(lambda x: np.sqrt(pair[0].pdf(x) * pair[1].pdf(x)), -40, 40, points=[0], epsabs=1e-13)[0]
    confirm(
        givens(family("laplace", location=0, scale=1), normal(1, 4)),
        {"bhattacharyya_distance": -np.log(root)},
    )
    confirm(givens(family("exponential", rate=1), family("exponential", rate=3)), {"auc": 0.75}, nudge=1e-3)
