"""A scene as a picture in plain TikZ. All its numbers are points on the page, whatever the data's scale."""

from functools import cache

from derive.render.figures.page import FONT, Label, Path, Shape, coordinates
from derive.render.figures.plot import Pen
from derive.render.figures.scene import Scene
from derive.render.writers.inline import text_as

PREAMBLE = (
    r"\tikzset{figure/.style={x=1pt,y=1pt,line join=round,even odd rule,"
    rf"inner sep=0pt,outer sep=0pt,font=\fontsize{{{FONT:g}}}{{{FONT:g}}}\selectfont}}}}"
)

_POINT = "(%.1f,%.1f)"
_ANCHORS = {"left": "base west", "center": "base", "right": "base east"}


def draw(scene: Scene) -> str:
    low, high, shapes, labels = scene.page
    return "\n".join(
        [
            r"\begin{tikzpicture}[figure]",
            rf"\useasboundingbox {_point(low)} rectangle {_point(high)};",
            *map(_shape, shapes),
            *map(_label, labels),
            r"\end{tikzpicture}",
        ]
    )


def _point(at: complex) -> str:
    return _POINT % (at.real, at.imag)


def _shape(shape: Shape) -> str:
    if isinstance(shape, Path):
        end = "--cycle" if shape.closed else ""
        outline = "\n  ".join([coordinates(line, _POINT, "--") + end for line in shape.lines])
    else:
        radii = f"x radius={shape.major:.2f},y radius={shape.minor:.2f},rotate={shape.degrees:.2f}"
        outline = coordinates(shape.centres, f"{_POINT} ellipse[{radii}]", "\n  ")
    return rf"\path[{_look(shape.pen, shape.fill)}] {outline};"


@cache
def _look(pen: Pen | None, fill: str | None) -> str:
    options = [f"fill={_colour(fill)}"] if fill else []
    if pen:
        options += [f"draw={_colour(pen.colour)}", f"line width={pen.width:g}pt"]
    if pen and pen.dash:
        dashes = (f"{'off' if i % 2 else 'on'} {length:g}pt" for i, length in enumerate(pen.dash))
        options.append(f"dash pattern={' '.join(dashes)}")
    return ",".join(options)


def _colour(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour)
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}" if red + green + blue else "black"


def _label(label: Label) -> str:
    options = f"anchor={_ANCHORS[label.align]}" + ("" if label.upright else ",rotate=90")
    return rf"\node[{options}] at {_point(label.at)} {{{text_as(label.text, 'tex')}}};"
