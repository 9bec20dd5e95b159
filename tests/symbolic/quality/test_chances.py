"""Chances and error rates on several features, against SciPy, gx2 and plain enumeration."""

from itertools import product

import gx2
import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

import derive
from derive.errors import BeyondLimits
from derive.symbolic.quality.chisquare import Form, chance_positive

seeds = st.integers(0, 10**6)


def normal_classes(rng, count, size):
    roots = rng.integers(-2, 3, (count, size, size))
    return {
        name: {"mean": rng.integers(-2, 3, size), "covariance": root @ root.T + np.eye(size, dtype=int)}
        for name, root in zip("abcd", roots, strict=False)
    }


def spherical(*pairs):
    return {name: {"mean": mean, "variance": size} for name, (mean, size) in zip("abcd", pairs, strict=False)}


def values(problem, *names):
    solved = derive.solve({"ask": list(names), **problem})
    return [float(solved[name]) for name in names]


def close(expected, rel=1e-9):
    return pytest.approx(expected, rel=rel, abs=0)


def form(squares, slopes, constant):
    return Form(*(tuple(map(sympy.Rational, each)) for each in (squares, slopes)), sympy.Rational(constant))


@given(seeds, st.integers(2, 6))
@settings(max_examples=10)
def test_generalised_chi_square_agrees_with_gx2(seed, size):
    rng = np.random.default_rng(seed)
    squares, shifts = rng.choice([-3, -1, -0.5, 0.25, 1, 2], size), rng.integers(-2, 3, size)
    slope, constant = int(rng.integers(1, 3)), int(rng.integers(-3, 4))
    ours = form([*squares, 0], [*(2 * squares * shifts), slope], constant + squares @ shifts**2)
    expected = gx2.cdf(0, squares, np.ones(size), shifts**2.0, slope, constant, side="upper")
    assert float(chance_positive(ours)) == pytest.approx(float(np.ravel(expected)[0]), abs=1e-5)


@pytest.mark.parametrize("size", [1, 2, 7, 60])
@pytest.mark.parametrize("level", [1e-12, 0.5, 30, 900])
def test_both_tails_keep_their_digits(size, level):
    squared_length = form([1] * size, [4] + [0] * (size - 1), 4).minus(sympy.Rational(level))
    below = sum(stats.poisson.pmf(j, 2) * stats.chi2.cdf(level, size + 2 * j) for j in range(200))
    above = sum(stats.poisson.pmf(j, 2) * stats.chi2.sf(level, size + 2 * j) for j in range(200))
    assert float(chance_positive(squared_length)) == close(above, 1e-11)
    assert float(chance_positive(squared_length.negated())) == pytest.approx(below, rel=1e-11, abs=1e-305)


def test_squares_of_very_different_sizes():
    assert float(chance_positive(form([1, -(10**24)], [0, 0], 0))) == close(2 / np.pi * 1e-12, 1e-11)


@given(seeds, st.integers(2, 5))
@settings(max_examples=15)
def test_a_common_covariance_gives_phi_of_the_mahalanobis_distance(seed, size):
    classes = normal_classes(np.random.default_rng(seed), 2, size)
    classes["b"] = {"mean": classes["b"]["mean"] + 5, "covariance": classes["a"]["covariance"]}
    gap = classes["a"]["mean"] - classes["b"]["mean"]
    delta = np.sqrt(gap @ np.linalg.solve(classes["a"]["covariance"], gap))
    a, b = stats.norm(delta**2 / 2, delta), stats.norm(-(delta**2) / 2, delta)
    low, high = np.log(1 / 4), np.log(4)
    rejected = a.cdf(high) - a.cdf(low)
    found = values(
        {"classes": classes, "loss": {"reject": 0.2}}, "error(a)", "error(b)", "reject_rate", "expected_loss"
    )
    assert found == close([a.cdf(low), b.sf(high), rejected, a.cdf(low) + 0.2 * rejected])


@given(seeds, st.integers(2, 3), st.sampled_from([1, 10**7]))
@settings(max_examples=12)
def test_errors_survive_an_affine_change_and_a_new_order_of_classes(seed, count, stretch):
    rng = np.random.default_rng(seed)
    classes, change = normal_classes(rng, count, 2), np.array([[stretch, 1], [2 * stretch, 3]], dtype=object)
    moved = {
        name: {"mean": list(change @ c["mean"] + 7), "covariance": (change @ c["covariance"] @ change.T).tolist()}
        for name, c in reversed(classes.items())
    }
    names = [f"error({k})" for k in classes]
    assert values({"classes": moved}, *names) == close(values({"classes": classes}, *names))


def test_concentric_spheres_have_a_closed_form():
    solved = derive.solve({"classes": spherical(([0, 0], 1), ([0, 0], 4)), "ask": ["error"]})
    assert solved["error(a)"] == sympy.Integer(2) ** sympy.Rational(-8, 3)
    radius2 = 5 * np.log(4) / (1 - 1 / 4)
    found = values({"classes": spherical(([0] * 5, 1), ([0] * 5, 4))}, "error(a)", "error(b)")
    assert found == close([stats.chi2.sf(radius2, 5), stats.chi2.cdf(radius2 / 4, 5)])


def test_the_nearest_mean_is_judged_with_each_class_s_own_spread():
    classes = spherical(([0, 0], [1, 9]), ([2, 0], [4, 1]))
    found = values({"classes": classes, "criterion": "nearest-mean"}, "error(a)", "error(b)")
    assert found == close([stats.norm.sf(1), stats.norm.cdf(-1 / 2)])


@pytest.mark.parametrize("reach", [1, 20])
@pytest.mark.parametrize("padding", [[], [0, 0]])
def test_four_corners_of_a_square(reach, padding):
    classes = spherical(*(([reach * x, reach * y, *padding], 1) for x, y in product((1, -1), repeat=2)))
    tail = stats.norm.sf(reach)
    assert values({"classes": classes}, "error", "chance(d,a)") == close([2 * tail - tail**2, tail**2])


def test_a_general_loss_on_two_features_matches_the_one_feature_that_matters():
    loss = {"rows": "decision", "matrix": [[0, 2, 8], [1, 0, 3], [4, 1, 0]]}
    shared = {"loss": loss, "priors": [0.5, 0.3, 0.2]}
    line = spherical((0, 1), (2, "1/4"), (4, 4))
    plane = spherical(([0, 0], [1, 1]), ([2, 0], ["1/4", 1]), ([4, 0], [4, 1]))
    names = ("error(a)", "error(b)", "error(c)", "expected_loss")
    assert values({"classes": plane, **shared}, *names) == close(values({"classes": line, **shared}, *names))


def test_a_tiny_island_is_found():
    # c wins only within the circle where its weighted density exceeds that of a; b is far away.
    classes = spherical(([0, 0], 1), ([60, 0], 1), ([0, 0], "1/4"))
    priors = [0.4, 0.49999, 0.10001]
    radius2 = 2 * np.log(4 * priors[2] / priors[0]) / 3
    assert values({"classes": classes, "priors": priors}, "chance(c,a)") == close([stats.chi2.cdf(radius2, 2)])


@given(seeds, st.integers(2, 3))
@settings(max_examples=10)
def test_binary_features_are_enumerated(seed, count):
    rng = np.random.default_rng(seed)
    chances, loss = rng.integers(1, 8, (count, 6)) / 8, rng.integers(0, 5, (count, count))
    classes = {
        k: {"independent": [{"family": "bernoulli", "p": p} for p in row]}
        for k, row in zip("abc", chances, strict=False)
    }
    masses = np.array([np.where(x, chances, 1 - chances).prod(axis=1) for x in product((0, 1), repeat=6)])
    expected = (masses @ loss.T).min(axis=1).sum() / count
    assert values({"classes": classes, "loss": {"rows": "decision", "matrix": loss}}, "expected_loss") == close(
        [expected]
    )


def test_one_continuous_feature_among_discrete_ones_needs_no_sampling():
    classes = {
        k: {"independent": [{"family": "bernoulli", "p": p}, {"mean": mean, "variance": 1}]}
        for k, p, mean in (("a", 0.2, 0), ("b", 0.7, 2))
    }
    expected = sum(a * stats.norm.sf(1 + np.log(a / b) / 2) for a, b in ((0.2, 0.7), (0.8, 0.3)))
    assert values({"classes": classes}, "error(a)") == close([expected])


def test_sampling_states_a_bound_that_holds_and_reaches_the_total():
    classes = {k: {"independent": [{"family": "exponential", "rate": rate}] * 3} for k, rate in (("a", 1), ("b", 2))}
    cut = 3 * np.log(2)
    expected = (stats.gamma.cdf(cut, 3) + stats.gamma.sf(cut, 3, scale=1 / 2)) / 2
    entry = derive.solve({"classes": classes, "ask": ["error"]}).as_json()["parts"][0]["values"]["error"]
    assert abs(entry["value"] - expected) <= entry["bound"] < 0.01


def test_sensitivity_and_specificity():
    problem = {"classes": spherical((0, 1), (3, 1)), "rule": {"b": "x > 1"}, "positive": "b"}
    assert values(problem, "sensitivity", "specificity") == close([stats.norm.sf(1, 3), stats.norm.cdf(1)])
    counts = {"confusion": {"tp": 40, "fp": 10, "fn": 5, "tn": 45}}
    assert values(counts, "sensitivity", "specificity") == close([40 / 45, 45 / 55])


def test_a_parabola_agrees_with_quadrature():
    classes = spherical(([0, 0], [1, 1]), ([0, 2], [4, 1]))
    # b wins above the parabola x2 = 1 + (ln 2)/2 - 3 x1²/16.
    expected = integrate.quad(lambda x: stats.norm.pdf(x) * stats.norm.sf(1 + np.log(2) / 2 - 3 * x**2 / 16), -12, 12)
    assert values({"classes": classes}, "error(a)") == close([expected[0]])


def test_symbols_without_a_closed_form_are_refused_with_a_mend():
    problem = {"symbols": {"s": "positive"}, "classes": spherical(([0, 0], 1), ([1, 1], ["s", 2])), "ask": ["error"]}
    with pytest.raises(BeyondLimits, match="`set`"):
        derive.solve(problem)


@pytest.mark.parametrize(
    ("work", "verdicts"),
    [
        ("error(a) = 0.3085", ["correct"]),
        ("error(a) = 0.6915", ["wrong-tail"]),
        ("error(a) = 0.02275", ["not-inverted"]),
        ("error(a) = 0.2\nerror(b) = 0.4\nerror = 0.3\nsensitivity = 0.8", ["wrong", "wrong", "carried", "carried"]),
        ("threshold = 3\nerror(a) = 0.7253", ["wrong", "carried"]),
    ],
)
def test_mistakes_are_named_and_values_carry(work, verdicts):
    problem = {"classes": spherical(([0, 0], 4), ([2, 0], 4)), "ask": ["threshold", "error", "sensitivity"]}
    lines = derive.check(problem, work).as_json()["lines"]
    assert all(v == line["verdict"] or v in line["mistakes"] for v, line in zip(verdicts, lines, strict=True))


def test_the_cross_check_sees_small_classes_inside_a_wide_one():
    classes = {
        "a": {"mean": [0.5, 0.5], "covariance": [[2, -2], [-2, 9]]},
        "b": {"mean": [-2, 2], "variance": [4_000_000, 1_000_000]},
        "c": {"mean": [-0.5, 2], "covariance": [[6, 3], [3, 3]]},
    }
    problem = {"classes": classes, "priors": ["3/8", "1/2", "1/8"], "loss": {"reject": 0.4}, "ask": ["reject_rate"]}
    rejected = float(derive.solve(problem)["chance(reject,b)"])
    # The wide class is flat near the others, so its chance is its height times the area, counted on a grid.
    points = np.stack(np.meshgrid(*[np.arange(-20, 20, 0.04)] * 2), axis=-1)
    a, c = (stats.multivariate_normal(*classes[k].values()).pdf(points) for k in "ac")
    height = 1 / (2 * np.pi * 2e6)
    joints = np.array([3 * a, np.full_like(a, 4 * height), c])
    assert rejected == close(height * 0.04**2 * (joints.max(axis=0) < 0.6 * joints.sum(axis=0)).sum(), rel=0.01)
