"""Errors on independent features that are not normal, against SciPy and closed forms."""

from itertools import product
from math import acosh, exp, log, pi, prod

import pytest
from scipy import integrate, stats

import derive

Q = stats.norm.sf


def solve(classes, ask=("error",), **keys):
    named = {name: {"independent": features} for name, features in zip("abc", classes, strict=False)}
    return derive.solve({"classes": named, "ask": list(ask), **keys})


def family(name, **parameters):
    return {"family": name, **parameters}


def waits(rate, count=2):
    return [family("exponential", rate=rate)] * count


def uniform(low, high):
    return family("uniform", low=low, high=high)


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=0)


def test_three_classes_of_two_waiting_times_are_cut_on_their_sum():
    solved = solve([waits(4), waits(2), waits(1)])
    assert float(solved["error(a)"]) == close(stats.gamma.sf(log(2), 2, scale=1 / 4))
    assert float(solved["error(c)"]) == close(stats.gamma.cdf(log(4), 2))


def test_a_bell_wins_a_disc_inside_a_square():
    solved = solve([[{"mean": 0, "variance": 1}] * 2, [uniform(-2, 2)] * 2])
    assert float(solved["error(b)"]) == close(pi * 2 * log(8 / pi) / 16)


def test_ties_of_positive_probability_go_to_the_first_class():
    solved = solve([[family("laplace", location=location, scale=1)] * 2 for location in (0, 1)])
    tied = exp(-1) / 2  # one feature on each flat side of the ratio
    assert float(solved["error"]) == close(3 / 4 * exp(-1))
    assert float(solved["error(b)"] - solved["error(a)"]) == close(tied)


def test_a_tiny_error_keeps_its_digits():
    solved = solve([[{"mean": mean, "variance": 1}, *waits(rate, 1)] for mean, rate in ((0, 1), (20, 2))])
    expected = integrate.quad(lambda y: exp(-y) * Q(10 + (y - log(2)) / 20), 0, 60, epsabs=0)[0]
    assert float(solved["error(a)"]) == close(expected)


def test_a_count_with_many_values_beside_a_measurement():
    solved = solve([[family("poisson", rate=100 + 10 * i), {"mean": i, "variance": 1}] for i in (0, 1)])
    expected = sum(stats.poisson.pmf(n, 100) * Q(10.5 - n * log(1.1)) for n in range(300))
    assert float(solved["error(a)"]) == close(expected)


def test_neyman_pearson_on_two_waiting_times():
    limit = {"class": "a", "error": 0.05}
    solved = solve([waits(2), waits(1)], ["error", "threshold"], criterion="neyman-pearson", limit=limit)
    cut = stats.gamma.isf(0.05, 2, scale=1 / 2)
    assert float(solved["threshold"]) == close(4 * exp(-cut))
    assert float(solved["error(b)"]) == close(stats.gamma.cdf(cut, 2))


def test_sampling_is_much_closer_than_its_bound():
    solved = solve([waits(2, 3), waits(1, 3)])
    assert float(solved["error(b)"]) == pytest.approx(stats.gamma.cdf(log(8), 3), abs=3e-4)


def test_the_nearest_mean_is_judged_by_the_true_densities():
    classes = [[*waits(1, 1), uniform(0, 2)], [*waits("1/3", 1), uniform(1, 5)]]  # the boundary is x1 + x2 = 4
    assert float(solve(classes, criterion="nearest-mean")["error(a)"]) == close((exp(-2) - exp(-4)) / 2)
    solved = solve([waits(1, 3), waits("1/3", 3)], criterion="nearest-mean")
    assert float(solved["error(a)"]) == pytest.approx(stats.gamma.sf(6, 3), abs=3e-4)


def test_the_nearest_mean_of_binary_features():
    means = ((0.1, 0.4, 0.5), (0.9, 0.7, 0.2))
    solved = solve([[family("bernoulli", p=p) for p in mean] for mean in means], criterion="nearest-mean")

    def distance(point, mean):
        return sum((x - p) ** 2 for x, p in zip(point, mean, strict=True))

    wrong = [x for x in product((0, 1), repeat=3) if distance(x, means[1]) < distance(x, means[0])]
    assert float(solved["error(a)"]) == close(sum(prod(stats.bernoulli.pmf(x, means[0])) for x in wrong))


def test_a_majority_of_seven_bits_with_a_symbolic_reliability():
    classes = [[family("bernoulli", p=p)] * 7 for p in ("p", "1 - p")]
    error = solve(classes, symbols={"p": "probability"}, assume=["p > 1/2"])["error"]
    assert float(error.subs(*error.free_symbols, 0.8)) == close(stats.binom.cdf(3, 7, 0.8))


def test_boxes_have_exact_errors_also_with_a_symbol():
    solved = solve([[uniform(0, 1)] * 2, [uniform(0, "t")] * 2], symbols={"t": "positive"}, assume=["t > 1"])
    (t,) = solved["error(b)"].free_symbols
    assert solved["error(b)"] == 1 / t**2


def test_neyman_pearson_draws_lots_where_boxes_overlap():
    boxes = [[uniform(0, 2)] * 2, [uniform(1, 4), uniform(1, 3)]]  # they share a unit square
    solved = solve(boxes, ["error", "randomisation"], criterion="neyman-pearson", limit={"class": "a", "error": 0.1})
    assert float(solved["randomisation"]) == close(0.1 / (1 / 4))
    assert float(solved["error(b)"]) == close(0.6 / 6)


def test_a_region_narrower_than_the_grid_is_found_under_a_general_loss():
    """The middle action wins where 2 cosh(x - 0.3) e^(-1/2) stays below a cost that is just above its least value."""
    cost = "1.213062"
    reach = acosh(float(cost) * exp(0.5) / 2)
    classes = [[family("poisson", rate=100), {"mean": mean, "variance": 1}] for mean in ("-0.7", "0.3", "1.3")]
    loss = {"rows": "decision", "actions": ["outer", "middle"], "matrix": [[0, cost, 0], [1, 0, 1]]}
    chance = solve(classes, ["chance"], loss=loss)["chance(middle,b)"]
    assert float(chance) == pytest.approx(1 - 2 * Q(reach), rel=1e-6)
