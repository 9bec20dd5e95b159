"""Models, posteriors and rules, against SciPy, scikit-learn and results worked by hand."""

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.decomposition import PCA
from sympy import Rational, exp, log

from derive.problem.model import Confusion, Estimate, Givens, Independent, Likelihood, PatternClass, X
from tests.numeric.builders import confirm, exact, failures, family, givens, loss, normal, samples, x1, x2, x3

PATIENTS, CONTROLS = samples([[2, 12], [4, 10], [3, 8]]), samples([[5, 7], [3, 9], [4, 5]])
HIPPOCAMPUS = givens(PATIENTS, CONTROLS, observe=[3.5, 9])
UNIT = [[1, 0], [0, 1]]


def test_the_lecture_example():
    confirm(
        HIPPOCAMPUS,
        {
            "prior(a)": 0.5,
            "mean(a)": [3.0, 10.0],
            "covariance(b)": [[1.0, -1.0], [-1.0, 4.0]],
            "correlation(a)": -0.5,
            "determinant(a)": 3.0,
            "inverse(a)": [[4 / 3, 1 / 3], [1 / 3, 1 / 3]],
            "likelihood(a)": 0.0777816390631,
            "evidence": 0.0667573094198,
            "posterior(a)": 0.582570206462,
            "ratio": exp(Rational(1, 3)),
            "threshold": 1.0,
            "decision": "a",
            "boundary": 2 * x2 - x1 - Rational(27, 2),
            "weights": [-1.0, 2.0],
            "bias": -13.5,
            "region(a)": 2 * x2 - x1 > Rational(27, 2),
            "shape": "line",
            "error": 0.222504359373,
        },
    )


@pytest.mark.parametrize(
    "claim",
    [
        {"decision": "b"},
        {"decision": "tie"},
        {"shape": "parabola"},
        {"mean(a)": [3]},
        {"boundary": x1 - 2 * x2 + Rational(27, 2)},
        {"boundary": 2 * x2 - x1 - 13.50001},
        {"boundary": sympy.S.Zero},
        {"region(a)": 2 * x2 - x1 > 13.50001},
        {"region(b)": 2 * x2 - x1 > 13.5},
        {"posterior(a)": sympy.nan},
        {"posterior(a)": "a"},
    ],
    ids=str,
)
def test_wrong_claims_fail(claim):
    assert failures(HIPPOCAMPUS, claim) == list(claim)


@given(st.integers(0, 10**6), st.integers(1, 5), st.sampled_from(["separate", "pooled", "diagonal"]))
def test_estimates_agree_with_numpy(seed, size, kind):
    random = np.random.default_rng(seed)
    clouds = [random.integers(-90, 90, (size + extra, size)) for extra in (3, 5, 6)]
    point = random.integers(-9, 9, size)
    own = [np.atleast_2d(np.cov(cloud.T)) for cloud in clouds]
    counts = np.array([len(cloud) for cloud in clouds])
    pooled = sum(each * (n - 1) for each, n in zip(own, counts, strict=True)) / (counts.sum() - 3)
    used = {"separate": own, "pooled": [pooled] * 3, "diagonal": [np.diag(np.diag(each)) for each in own]}[kind]
    joints = counts * [stats.multivariate_normal(c.mean(0), s).pdf(point) for c, s in zip(clouds, used, strict=True)]
    problem = givens(*map(samples, clouds), observe=point, estimate=Estimate(covariance=kind))
    claims = {"posterior(b)": joints[1] / joints.sum(), "determinant(c)": np.linalg.det(used[2])}
    confirm(problem, claims | {"decision": "abc"[joints.argmax()]})


def test_an_exact_tie_must_be_called_one():
    problem = givens(PATIENTS, CONTROLS, observe=[3.5, 9], using=(0,))
    assert failures(problem, {"decision": "tie"}) == []
    assert failures(problem, {"decision": "a"}) == ["decision"]


def test_a_near_tie_is_no_tie():
    problem = givens(normal(0, 1), normal(2, 1), observe=[1 + Rational(1, 10**90)])
    assert failures(problem, {"decision": "b"}) == []
    assert failures(problem, {"decision": "tie"}) == ["decision"]


@pytest.mark.parametrize(("scale", "shift", "gap"), [(10**8, 0, "1/2"), (1, 10**30, "1/2"), (1, 0, "1e-40")])
def test_ill_conditioned_classes_are_checked_as_tightly(scale, shift, gap):
    rho, unit = 1 - Rational(gap), Rational(1, scale)
    covariance = [[unit**2, rho], [rho, scale**2]]
    classes = normal([shift, 0], covariance), normal([shift + unit, scale], covariance)
    problem = givens(*classes, observe=[shift + 2 * unit, 2 * scale])
    claims = {
        "mahalanobis2(a)": float(8 / (1 + rho)),
        "log_ratio": float(-3 / (1 + rho)),
        "boundary": 1 - scale * (x1 - shift) - x2 / scale,
        "error": stats.norm.sf(float(2 / (1 + rho)) ** 0.5 / 2),
    }
    confirm(problem, claims)


def test_a_posterior_below_the_range_of_doubles():
    problem = givens(normal(0, 1), normal(100, 1), observe=[0])
    assert failures(problem, {"posterior(b)": 1 / (1 + exp(5000)), "conditional_error": exp(-5000)}) == []
    assert failures(problem, {"posterior(b)": 0, "conditional_error": exp(-5001)}) == [
        "posterior(b)",
        "conditional_error",
    ]


def test_known_likelihoods_with_a_loss():
    classes = tuple(PatternClass(n, "", "", Likelihood(exact(v))) for n, v in (("a", 0.2), ("b", 0.4)))
    problem = Givens(classes, (), (), priors=exact([0.9, 0.1]), loss=loss([[0, 6], [1, 0]]), criterion="min-risk")
    confirm(problem, {"risk(a)": 12 / 11, "decision": "b", "threshold": 2 / 3, "break_even_prior": 12 / 13})


def test_counts_alone():
    problem = Givens((), (), (), confusion=Confusion(*exact([8, 3, 2, 7])))
    confirm(problem, {"sensitivity": 0.8, "specificity": 0.7, "error": 0.25})


def test_words_with_smoothing():
    first, second = samples([["u", 1], ["u", 3], ["v", 2]]), samples([["w", 0], ["v", 4]])
    problem = givens(first, second, observe=("w", sympy.S.One), estimate=Estimate(smoothing=sympy.S.One))
    confirm(
        problem,
        {"likelihood(a)": stats.norm.pdf(1, 2, 1) / 6, "likelihood(b)": stats.norm.pdf(1, 2, 8**0.5) * 0.4},
    )


def test_a_given_covariance_is_never_pooled():
    problem = givens(PATIENTS, normal([0, 0], UNIT), estimate=Estimate(covariance="pooled"))
    confirm(problem, {"determinant(a)": 2.25, "determinant(b)": 1.0})


def test_a_discriminant_with_no_rival_needs_a_textbook_form():
    problem = givens(normal(1, 4), normal(2, 4), priors=[0.25, 0.75])
    linear = X / 4 - Rational(1, 8) - log(4)
    assert failures(problem, {"discriminant(a)": linear, "weights(b)": [0.5]}) == []
    assert failures(problem, {"discriminant(a)": linear + X, "weights(b)": [2.0]}) == ["discriminant(a)", "weights(b)"]


def test_discriminants_in_any_form():
    problem = givens(normal(0, 1), normal(2, 1), priors=[0.25, 0.75])
    logs = {"discriminant(a)": -log(4), "discriminant(b)": 2 * X - 2 + log(Rational(3, 4))}
    joints = {"discriminant(a)": exp(-(X**2) / 2), "discriminant(b)": 3 * exp(-((X - 2) ** 2) / 2)}
    for claims in (logs, joints):
        assert failures(problem, claims) == []
        assert failures(problem, claims | {"discriminant(a)": claims["discriminant(a)"] * 1.000001})


def test_a_linear_boundary_between_binary_features():
    classes = [
        Independent(tuple(family("bernoulli", p=p) for p in each)) for each in ([0.8, 0.2, 0.5], [0.2, 0.5, 0.9])
    ]
    problem, boundary = givens(*classes, priors=[0.6, 0.4]), log(16) * x1 - log(4) * x2 - log(9) * x3 + log(3)
    assert failures(problem, {"boundary": boundary, "shape": "hyperplane"}) == []
    assert failures(problem, {"boundary": boundary + x3 / 10**5, "shape": "quadric"}) == ["boundary", "shape"]


@pytest.mark.parametrize(
    ("mean", "covariance", "prior", "shape"),
    [
        ([1, 0], UNIT, 0.5, "line"),
        ([0, 0], UNIT, 0.5, "everywhere"),
        ([0, 0], UNIT, 0.4, "empty"),
        ([0, 0], [[4, 0], [0, 4]], 0.2, "point"),
        ([0, 0], [[4, 0], [0, 4]], 0.1, "empty"),
        ([1, 0], [[4, 0], [0, 4]], 0.5, "circle"),
        ([1, 0], [[4, 0], [0, 3]], 0.5, "ellipse"),
        ([0, 1], [[4, 0], [0, 1]], 0.5, "parabola"),
        ([1, 0], [[4, 0], [0, 1]], 0.5, "parallel lines"),
        ([0, 0], [[4, 0], [0, 1]], "1/3", "line"),
        ([0, 0], [[4, 0], [0, 0.25]], 0.5, "crossing lines"),
        ([0, 0], [[4, 0], [0, 0.25]], 0.4, "hyperbola"),
    ],
)
def test_shapes(mean, covariance, prior, shape):
    problem = givens(normal([0, 0], UNIT), normal(mean, covariance), priors=[prior, 1 - exact(prior)])
    assert failures(problem, {"shape": shape}) == []
    assert failures(problem, {"shape": "quadric"}) == ["shape"]


def test_symbols_are_tried_at_several_points():
    sigma, p = sympy.symbols("sigma p", positive=True)
    classes = normal(0, sigma**2), normal(2, sigma**2)
    problem = givens(*classes, priors=[p, 1 - p], symbols=(sigma, p), assume=(p < 1,))
    assert failures(problem, {"cuts": [1 + sigma**2 * log(p / (1 - p)) / 2], "regions": ["a", "b"]}) == []
    assert failures(problem, {"cuts": [1 + sigma * log(p / (1 - p)) / 2]}) == ["cuts"]


def test_principal_components_agree_with_scikit_learn():
    table = np.random.default_rng(1).integers(0, 10, (6, 8))
    pca = PCA(2).fit(table)
    axes = pca.components_ * np.sign(pca.components_[:, :1])
    scores = (table - table.mean(0)) @ axes.T
    problem = givens(samples(table[:3]), samples(table[3:]), estimate=Estimate(components=2))
    confirm(
        problem,
        {"components": axes, "scores": scores, "mean(a)": scores[:3].mean(0), "total_mean": table.mean(0)},
    )


def test_tied_eigenvalues_leave_the_axes_free():
    problem = givens(samples([[1, 0], [-1, 0], [0, 1], [0, -1]]))
    assert failures(problem, {"components": exact([[0.6, 0.8], [0.8, -0.6]])}) == []
    assert failures(problem, {"components": exact([[0.6, 0.8], [0.8, 0.6]])}) == ["components"]


def test_a_large_table_after_a_transform():
    table = np.random.default_rng(2).integers(1, 1000, (8000, 3))
    logs = np.log(table)
    offsets = logs - logs.mean(0)
    distances = (offsets @ np.linalg.inv(np.cov(logs.T)) * offsets).sum(1)
    outliers = np.flatnonzero(distances > stats.chi2.ppf(0.95, 3)) + 1
    problem = givens(samples(table), estimate=Estimate(transform="log"))
    claims = {
        "covariance(a)": np.cov(logs.T),
        "control_limit": stats.chi2.ppf(0.95, 3),
        "outliers(a)": outliers,
    }
    confirm(problem, claims)
    assert failures(problem, {"outliers(a)": outliers[1:]}) == ["outliers(a)"]
