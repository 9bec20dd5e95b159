import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import logsumexp
from scipy.stats import chi2, multivariate_normal

from derive.render.figures.plot import Ellipse, Markers, Note
from tests.render.figures.drawing import (
    HIPPOCAMPUS,
    boundary,
    classes,
    decided,
    explained,
    figure,
    legend,
    normal,
    plot_of,
)


def test_a_linear_boundary_is_one_stroke_on_the_known_line():
    plot = plot_of(HIPPOCAMPUS)
    points = boundary(plot)
    assert len(points) == 2
    assert points.imag == pytest.approx(points.real / 2 + 6.75)
    assert (decided(plot, 3 + 10j), decided(plot, 4 + 7j)) == (["patient"], ["control"])
    assert explained(plot, "observation")[0].points.tolist() == [3.5 + 9j]


def test_the_textbook_parabola():
    """Duda, Hart and Stork, example 1 of chapter 2."""
    points = boundary(plot_of(classes(normal([3, 6], [[0.5, 0], [0, 2]]), normal([3, -2], [[2, 0], [0, 2]]))))
    assert points.imag == pytest.approx(3.514 - 1.125 * points.real + 0.1875 * points.real**2, abs=0.01)
    assert 8 < len(points) < 60


def test_a_circle_is_drawn_whole_and_round():
    plot = plot_of(classes(normal([0, 0]), normal([1, 0], [[2, 0], [0, 2]])))
    points = boundary(plot)
    assert abs(points + 1) == pytest.approx(math.sqrt(2 + 4 * math.log(2)), abs=0.005)
    assert points[0] == points[-1]
    assert plot.size.real / plot.x.span == pytest.approx(plot.size.imag / plot.y.span)


def test_a_boundary_just_beyond_the_classes_is_taken_in():
    plot = plot_of(classes(normal([0, 0]), normal([1, 0])) | {"priors": [0.99, 0.01]})
    assert boundary(plot).real == pytest.approx(0.5 + math.log(99))


@st.composite
def normals(draw):
    a, b, c = draw(st.integers(1, 3)), draw(st.integers(-2, 2)), draw(st.integers(1, 3))
    return normal([draw(st.integers(-6, 6)), draw(st.integers(-6, 6))], [[a * a, a * b], [a * b, b * b + c * c]])


@settings(max_examples=30, deadline=None)
@given(st.lists(normals(), min_size=2, max_size=3, unique_by=str), st.booleans(), st.data())
def test_regions_are_those_of_least_risk(models, with_loss, data):
    count = len(models)
    cost = st.integers(0, 5) if with_loss and count == 2 else st.integers(1, 5 if with_loss else 1)
    loss = [[data.draw(cost) * (a != k or (with_loss and count == 2)) for k in range(count)] for a in range(count)]
    plot = plot_of(classes(*models) | ({"loss": {"rows": "decision", "matrix": loss}} if with_loss else {}))
    densities = [multivariate_normal(model["mean"], model["covariance"]) for model in models]
    extra = np.array(loss) - np.min(loss, axis=0)
    pixel = plot.x.span / plot.size.real, plot.y.span / plot.size.imag
    for u, v in np.random.default_rng(0).uniform(0.02, 0.98, (20, 2)):
        x, y = plot.x.low + u * plot.x.span, plot.y.low + v * plot.y.span
        around = [(x + i * pixel[0], y + j * pixel[1]) for i in (-2, 0, 2) for j in (-2, 0, 2)]
        sizes = np.array([density.logpdf(around) for density in densities])
        risks = np.array([logsumexp(sizes, axis=0, b=row[:, None]) for row in extra])
        if len(winners := set(risks.argmin(axis=0))) == 1 and len(set(risks[:, 4])) == count:
            assert decided(plot, complex(x, y)) == ["abc"[winners.pop()]]


def test_the_reject_band_is_where_no_posterior_is_high_enough():
    plot = plot_of(classes(normal([-1, 0]), normal([1, 0])) | {"loss": {"reject": 0.1}})
    assert abs(boundary(plot).real) == pytest.approx(math.log(9) / 2, abs=0.005)
    assert [decided(plot, x + 0.1j) for x in (-2, 0, 2)] == [["a"], ["reject"], ["b"]]


def test_regions_are_right_where_every_density_underflows():
    plot = plot_of(classes(normal([0, 0]), normal([400, 0]), normal([0, 400])) | {"loss": {"reject": 0.2}})
    assert [decided(plot, at) for at in (190 + 190j, 390 + 350j, 350 + 390j)] == [["a"], ["b"], ["c"]]


def test_a_loss_that_two_decisions_share_does_not_hide_their_difference():
    loss = {"rows": "decision", "matrix": [[0, 1, 1], [1, 0, 1], [2, 2, 2]]}
    plot = plot_of(classes(normal([0, 0]), normal([0, 4]), normal([30, 2])) | {"loss": loss})
    assert [decided(plot, at) for at in (30 + 1j, 30 + 3j)] == [["a"], ["b"]]


@pytest.mark.parametrize("criterion", ["max-posterior", "nearest-mean"])
def test_far_from_the_origin_nothing_cancels(criterion):
    far = 10**9
    means = [far, 0], [far + 2, 0], [far + 6, 0]
    points = boundary(plot_of(classes(*map(normal, means)) | {"criterion": criterion}))
    assert set(np.round(points.real - far, 2)) == {1, 4}


def test_fishers_direction():
    (arrow,) = explained(plot_of(HIPPOCAMPUS | {"criterion": "fisher"}), "Fisher")
    step = arrow.head - arrow.tail
    assert step / abs(step) == pytest.approx((1 - 2j) / math.sqrt(5))


def test_the_nearest_mean_needs_no_covariance():
    plot = plot_of(classes({"samples": [[0, 0]]}, {"samples": [[2, 1], [2, 3]]}) | {"criterion": "nearest-mean"})
    points = boundary(plot)
    assert points.real + points.imag == pytest.approx(2)


def test_the_legend_tells_of_an_empty_boundary_a_tie_and_a_distant_observation():
    twins = classes(normal([0, 0]), normal([0, 0]))
    assert "tie" in legend(plot_of(twins))
    plot = plot_of(twins | {"priors": [0.3, 0.7], "observe": [1000, 0]})
    assert {"no boundary in this range", "towards the observation"} <= set(legend(plot))
    assert decided(plot, 1j) == ["b"]
    assert plot.x.span < 10


def test_overlapping_uniform_classes_leave_the_impossible_blank():
    def uniform(low, high):
        return {"independent": [{"family": "uniform", "low": low, "high": high}] * 2}

    plot = plot_of(classes(uniform(0, 2), uniform(1, 5)))
    found = [decided(plot, at) for at in (0.5 + 0.5j, 1.99 + 1.99j, 2.01 + 1.5j, 4 + 0.5j)]
    assert found == [["a"], ["a"], ["b"], []]


def test_each_cell_of_two_word_features_has_its_decision():
    rows = [["yes", "no"], ["yes", "no"], ["yes", "yes"]], [["no", "yes"], ["no", "no"], ["no", "yes"]]
    plot = plot_of(classes(*[{"samples": each} for each in rows]) | {"estimate": {"smoothing": 1}})
    for x, word in plot.x.ticks:
        for y, _ in plot.y.ticks:
            assert decided(plot, complex(x, y)) == ["a" if word == "yes" else "b"]


def test_a_large_table_is_thinned_and_all_its_outliers_are_flagged():
    table = np.random.default_rng(1).normal(size=(600, 2)).round(2) @ [[1, 1], [0, 1]]
    table = table.round(2)
    drawn = figure(classes({"samples": table.tolist()}), "ellipse")
    ellipse, samples = explained(drawn.scene.plot, "a (")
    assert ellipse.radius**2 == pytest.approx(chi2.ppf(0.95, 2))
    assert ellipse.covariance == pytest.approx(np.cov(table.T))
    assert len(samples.points) < 300
    assert "Only some" in "".join(map(str, drawn.caption))
    centred = table - table.mean(axis=0)
    outside = (centred @ np.linalg.inv(np.cov(table.T)) * centred).sum(axis=1) > chi2.ppf(0.95, 2)
    assert explained(drawn.scene.plot, "outlier")[0].points == pytest.approx(table[outside] @ [1, 1j])


def test_a_few_outliers_get_their_numbers():
    rows = [[i, i + i % 2 / 4] for i in range(12)] + [[3, 8]]
    notes = [mark for mark in plot_of(classes({"samples": rows}), "ellipse").marks if isinstance(mark, Note)]
    assert [(note.at, note.text) for note in notes] == [(3 + 8j, ("13",))]


def test_principal_components_are_drawn_as_scores():
    table = np.random.default_rng(2).integers(0, 20, size=(12, 3))
    problem = classes({"samples": table[:6].tolist()}, {"samples": table[6:].tolist()})
    marks = explained(plot_of(problem | {"estimate": {"components": 2}}), "a (")
    left, sizes, _ = np.linalg.svd(table - table.mean(axis=0), full_matrices=False)
    assert [type(mark) for mark in marks] == [Ellipse, Markers]
    assert abs(marks[1].points.real) == pytest.approx(abs(left[:6, 0] * sizes[0]))
