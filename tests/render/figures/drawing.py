"""Problems to draw, and ways to read a plot back."""

import numpy as np

from derive.problem.build import build_problem
from derive.problem.document import Document
from derive.render.figures import blank_axes, figures
from derive.render.writers.inline import text_as
from derive.solution import begin

UNIT = [[1, 0], [0, 1]]
HIPPOCAMPUS = {
    "features": ["hippocampus", "ventricles"],
    "classes": {"patient": {"samples": [[2, 12], [4, 10], [3, 8]]}, "control": {"samples": [[5, 7], [3, 9], [4, 5]]}},
    "observe": [3.5, 9],
}


def classes(*models):
    return {"classes": dict(zip("abcdefgh", models, strict=False))}


def normal(mean, covariance=UNIT):
    return {"mean": mean, "covariance" if isinstance(mean, list) else "variance": covariance}


def derived(problem):
    return begin(build_problem(Document.of({"ask": "sketch", **problem}), {}))[0]


def figure(problem, name="sketch", language="en", blank=False):
    (found,) = (blank_axes if blank else figures)(name, derived({"ask": name, **problem}), language)
    return found


def plot_of(problem, name="sketch"):
    return figure(problem, name).scene.plot


def legend(plot):
    return [text_as(entry.text, "text") for entry in plot.legend]


def explained(plot, words):
    """The marks of the one line of the legend that has these words."""
    (marks,) = [entry.marks for entry, text in zip(plot.legend, legend(plot), strict=True) if words in text]
    return marks


def boundary(plot):
    return np.concatenate(explained(plot, "decision boundary")[0].lines)


def holds(area, point):
    """By counting the edges that a ray to the right crosses."""
    crossed = 0
    for ring in area.rings:
        for a, b in zip(ring, np.roll(ring, -1), strict=True):
            if (a.imag > point.imag) != (b.imag > point.imag):
                crossed += point.real < a.real + (b.real - a.real) * (point.imag - a.imag) / (b.imag - a.imag)
    return crossed % 2 == 1


def decided(plot, point):
    """The legend's words for each shaded region that holds a point."""
    regions = [(e.marks[0], text) for e, text in zip(plot.legend, legend(plot), strict=True) if text.startswith("ℛ")]
    return [text.split(": ")[1].removeprefix("decide ").strip("“”") for area, text in regions if holds(area, point)]


def size(area):
    return sum(abs((ring.conjugate() * np.roll(ring, -1)).imag.sum()) / 2 for ring in area.rings)
