import math

import numpy as np
import pytest
from scipy import stats

from tests.render.figures.drawing import classes, decided, explained, legend, normal, plot_of, size

PAIR = classes(normal(0, 1), normal(2, 1))


def curve(plot, name):
    return np.concatenate(explained(plot, f"{name}: ")[0].lines)


def height(plot, name, x):
    points = curve(plot, name)
    return np.interp(x, points.real, points.imag)


def cuts(plot):
    return [line[0].real for line in explained(plot, "cut at ")[0].lines]


@pytest.mark.parametrize(
    ("rule", "cut"),
    [
        ({"priors": [0.25, 0.75]}, 1 - math.log(3) / 2),
        ({"priors": [0.25, 0.75], "criterion": "max-likelihood"}, 1),
        ({"loss": {"rows": "decision", "matrix": [[0, 1], [3, 0]]}}, 1 + math.log(3) / 2),
        ({"priors": [0.25, 0.75], "loss": {"rows": "decision", "matrix": [[1, 2], [7, 0]]}}, 1),
        ({"criterion": "neyman-pearson", "limit": {"class": "a", "error": 0.05}}, stats.norm.ppf(0.95)),
    ],
)
def test_the_curves_cross_at_the_cut(rule, cut):
    plot = plot_of(PAIR | rule)
    assert cuts(plot) == pytest.approx([cut])
    assert height(plot, "a", cut) == pytest.approx(height(plot, "b", cut), abs=plot.y.high / 200)
    assert [decided(plot, complex(cut + step, plot.y.high / 2)) for step in (-0.01, 0.01)] == [["a"], ["b"]]


@pytest.mark.parametrize(
    ("model", "known"),
    [
        (normal(5, 4), stats.norm(5, 2)),
        ({"family": "cauchy", "location": 3, "scale": 2}, stats.cauchy(3, 2)),
        ({"family": "laplace", "location": -1, "scale": 0.5}, stats.laplace(-1, 0.5)),
        ({"family": "exponential", "rate": 1e-6}, stats.expon(0, 1e6)),
        ({"family": "rayleigh", "scale": 2}, stats.rayleigh(0, 2)),
        ({"family": "gamma", "shape": 400, "rate": 2}, stats.gamma(400, 0, 0.5)),
        ({"family": "triangular", "low": 1, "mode": 2, "high": 5}, stats.triang(0.25, 1, 4)),
        ({"density": "6*x*(1-x)", "support": [0, 1]}, stats.beta(2, 2)),
    ],
)
def test_a_density_is_drawn_true_and_fills_the_frame(model, known):
    plot = plot_of(classes(model))
    x = known.ppf(np.linspace(0.1, 0.9, 17))
    assert height(plot, "a", x) == pytest.approx(known.pdf(x), abs=plot.y.high / 200)
    assert plot.x.low < x[0] < x[-1] < plot.x.high
    assert x[-1] - x[0] > plot.x.span / 5


def test_the_edge_of_a_support_is_a_jump():
    plot = plot_of(classes({"family": "uniform", "low": 0, "high": 2}, {"family": "uniform", "low": 1, "high": 5}))
    assert height(plot, "a", [1.9999, 2.0001]) == pytest.approx([0.25, 0], abs=1e-3)


def test_the_hatched_areas_are_the_errors_and_only_drawn_when_asked():
    plot = plot_of(PAIR | {"ask": ["error", "sketch"]})
    for k in "₁₂":
        assert size(explained(plot, f"errors on ω{k}")[0]) == pytest.approx(stats.norm.sf(1) / 2, rel=0.02)
    assert not any("errors" in text for text in legend(plot_of(PAIR)))


def test_counts_are_stems():
    plot = plot_of(classes({"family": "poisson", "rate": 2}, {"family": "poisson", "rate": 6}))
    tops = explained(plot, "b: ")[1].points
    assert tops.imag == pytest.approx(stats.poisson(6).pmf(tops.real.round()) / 2)
    assert tops.imag.sum() > 0.495
    assert cuts(plot) == [3.5]


def test_words_name_the_axis():
    tables = {"red": 0.7, "blue": 0.3}, {"red": 0.4, "blue": 0.6}
    plot = plot_of(classes(*[{"family": "categorical", "table": table} for table in tables]))
    assert {word: decided(plot, at + 0.1j) for at, word in plot.x.ticks} == {"red": ["a"], "blue": ["b"]}
    assert sorted(explained(plot, "a: ")[1].points.imag) == pytest.approx([0.15, 0.35])


def test_a_spike_does_not_flatten_the_other_class():
    plot = plot_of(classes(normal(0, 0.0001), normal(1, 100)))
    assert curve(plot, "b").imag.max() > plot.y.high / 6
    assert "the highest peak is cut off" in legend(plot)


def test_a_distant_cut_is_named_and_not_drawn():
    plot = plot_of(classes(normal(0, 1), normal(2, 1.02)))
    assert plot.x.span < 12
    assert any(text.startswith("out of view: cut at") for text in legend(plot))
