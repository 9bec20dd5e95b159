"""What holds for every kind of figure: blank axes, refusals, symbols, and the three writers."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.stats import norm

from derive.errors import InputError
from derive.render.blocks import Document
from derive.render.figures import svg, tikz, typst
from derive.render.writers.inline import text_as
from tests.pages import needs, overflows
from tests.render.figures.drawing import HIPPOCAMPUS, boundary, classes, explained, figure, normal, plot_of

NASTY = r"A & B_c 100% \input{x} <b> #x ] " + "and more " * 20
AWKWARD = [
    classes(normal([1e-8, 1e8], [[1e-16, 0.5], [0.5, 1e16]]), normal([3e-8, 2e8], [[4e-16, 0], [0, 1e16]])),
    classes(normal([0, 0]) | {"label": NASTY}, normal([1, 1], [[1e-8, 0], [0, 1e-8]])) | {"observe": [1e30, 0]},
    {"classes": {f"class{i}": normal([i % 4, i // 4], [[0.1, 0], [0, 0.1]]) for i in range(20)}},
    classes(normal(1e9, 1), normal(1e9 + 1, 4)) | {"features": [NASTY], "ask": ["error", "sketch"]},
]


@pytest.mark.parametrize("using", [[1], [1, 2]])
@pytest.mark.parametrize(
    "rule",
    [{"priors": [0.01, 0.99]}, {"loss": {"reject": 0.1}}, {"loss": {"rows": "truth", "matrix": [[0, 9], [1, 0]]}}],
)
def test_blank_axes_are_the_same_whatever_the_rule(using, rule):
    problem = HIPPOCAMPUS | {"using": using}
    plain, other = (figure(each, blank=True) for each in (problem, problem | rule))
    assert tikz.draw(plain.scene) == tikz.draw(other.scene)
    assert not other.caption
    assert not other.scene.plot.legend
    assert all(len(line) == 2 for mark in other.scene.plot.marks for line in mark.lines)
    assert "hippocampus" in tikz.draw(other.scene)


@pytest.mark.parametrize("blank", [False, True])
def test_three_features_are_refused_with_advice(blank):
    unit = np.eye(3, dtype=int).tolist()
    with pytest.raises(InputError, match=r"(?s)using.*components"):
        figure(classes(normal([0, 0, 0], unit), normal([1, 1, 1], unit)), blank=blank)


def test_symbols_get_example_values_within_the_assumptions():
    problem = classes(normal([0, 0]), normal(["m", 0])) | {"symbols": {"m": "positive"}, "assume": ["m > 6"]}
    drawn = figure(problem)
    value = float(re.search(r"Drawn for m = ([\d.]+)\.", text_as(drawn.caption, "text"))[1])
    assert value > 6
    assert boundary(drawn.scene.plot).real == pytest.approx(value / 2)
    assert not any(word for _, word in figure(problem, blank=True).scene.plot.x.ticks)


def test_the_roc_curve_of_two_normal_classes():
    plot = plot_of(classes(normal(2, 1), normal(0, 1)), "roc")
    (points,) = explained(plot, "ROC")[0].lines
    assert points.imag == pytest.approx(norm.sf(norm.isf(points.real) - 2), abs=1e-3)
    assert explained(plot, "rule in use")[0].points == pytest.approx([complex(norm.sf(1), norm.cdf(1))])


@pytest.mark.parametrize("problem", AWKWARD)
def test_awkward_figures_stay_on_the_page_and_text_stays_text(problem):
    scene = figure(problem).scene
    numbers = [float(n) for pair in re.findall(r"\(([^(),\s]+),([^(),\s]+)\)", tikz.draw(scene)) for n in pair]
    assert 100 < max(map(abs, numbers)) < 460
    assert r"\input" not in tikz.draw(scene)
    tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(svg.draw(scene)).iter()}
    assert tags <= {"svg", "rect", "g", "path", "text", "tspan"}
    assert typst.draw(scene) == typst.draw(figure(problem).scene)


@pytest.mark.parametrize("engine", ["typst", pytest.param("pdflatex", marks=needs("pdflatex"))])
def test_awkward_figures_compile_within_the_margins(engine):
    assert overflows(Document(("Figures",), "en", tuple(map(figure, AWKWARD))), engine) == []


def test_a_caption_alone_imports_no_plotting():
    code = "import sys, derive.render.figures; print({'numpy', 'contourpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
