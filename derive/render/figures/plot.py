"""What a figure shows, in the data's own coordinates. A point is the complex number x + iy."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeAlias

from derive.render.blocks import Text
from derive.render.figures.axes import Axis
from derive.render.figures.geometry import Floats, Points, corners, segments

# Of the frame, in points.
WIDTH, HEIGHT = 228.0, 162.0


class Pen(NamedTuple):
    colour: str = "000000"
    width: float = 0.5
    dash: tuple[float, ...] = ()


class Curve(NamedTuple):
    lines: tuple[Points, ...]
    pen: Pen


class Area(NamedTuple):
    """The points inside an odd number of the rings."""

    rings: tuple[Points, ...]
    fill: str | None
    hatch: float | None = None  # the angle of the lines, in degrees
    colour: str = "777777"  # of the lines


class Ellipse(NamedTuple):
    """The points at Mahalanobis distance `radius` from the centre."""

    centre: complex
    covariance: Floats
    radius: float
    pen: Pen


class Markers(NamedTuple):
    points: Points
    shape: str
    pen: Pen
    fill: str | None
    size: float = 2.4


class Arrow(NamedTuple):
    tail: complex
    head: complex
    pen: Pen


class Note(NamedTuple):
    at: complex
    text: Text
    shift: complex = 0j  # in points


Mark: TypeAlias = Curve | Area | Ellipse | Markers | Arrow | Note


class Entry(NamedTuple):
    """A line of the legend. Its key is drawn in the look of the marks."""

    text: Text
    marks: tuple[Mark, ...] = ()


@dataclass
class Plot:
    x: Axis
    y: Axis
    size: complex = complex(WIDTH, HEIGHT)
    marks: list[Mark] = field(default_factory=list)  # later ones cover earlier ones
    legend: list[Entry] = field(default_factory=list)

    def add(self, text: Text, *marks: Mark) -> None:
        """Draw marks and explain them."""
        self.marks += marks
        self.legend.append(Entry(text, marks))

    def ruled(self) -> Self:
        """With grid lines at the ticks, and fainter ones halfway between."""
        x, y = self.x, self.y
        for across, up, pen in ((x.halves, y.halves, Pen("e0e0e0", 0.3)), (x.wholes, y.wholes, Pen("b8b8b8", 0.3))):
            lines = [(complex(at, y.low), complex(at, y.high)) for at in across]
            lines += [(complex(x.low, at), complex(x.high, at)) for at in up]
            self.marks.append(Curve(segments(lines), pen))
        return self

    def simplified(self, line: Points) -> Points:
        return line[corners(self.on_page(line))]

    def on_page(self, points: Points) -> Points:
        """In points from the frame's lower left corner."""
        across = (points.real - self.x.low) * (self.size.real / self.x.span)
        return across + (points.imag - self.y.low) * (1j * self.size.imag / self.y.span)
