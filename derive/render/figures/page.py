"""A figure as ink on a page, in points from the lower left corner of its frame. All that a writer needs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from derive.render.blocks import Text
from derive.render.figures.geometry import Points
from derive.render.figures.plot import Pen

FONT = 8.0  # points


class Path(NamedTuple):
    lines: Sequence[Points]
    pen: Pen | None
    fill: str | None = None  # by the even-odd rule
    closed: bool = False


class Ovals(NamedTuple):
    centres: Points
    major: float
    minor: float
    degrees: float
    pen: Pen
    fill: str | None = None


class Label(NamedTuple):
    at: complex  # on the baseline
    text: Text
    align: Literal["left", "center", "right"] = "center"
    upright: bool = True  # or else it reads upwards


Shape: TypeAlias = Path | Ovals


class Page(NamedTuple):
    low: complex  # the corners of all the ink
    high: complex
    shapes: Sequence[Shape]
    labels: Sequence[Label]


def coordinates(line: Points, point: str, between: str) -> str:
    """The points of a line, each put into a pattern with two holes."""
    return between.join([point] * len(line)) % tuple(line.copy().view(float).tolist())
