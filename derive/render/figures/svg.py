"""A scene as an SVG image that needs nothing else: no style sheet, script or font file."""

import re
from functools import cache, lru_cache
from html import escape

from derive.render.blocks import Math, Text
from derive.render.figures.page import FONT, Label, Page, Path, Shape, coordinates
from derive.render.figures.plot import Pen
from derive.render.figures.scene import Scene
from derive.render.writers.inline import text_as

_PIXELS = 1.7  # to a point: labels then have the size of small text on a screen
_FONTS = "'Latin Modern Roman','CMU Serif',Cambria,'Times New Roman',serif"
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_SCRIPT = re.compile(r"([_^])(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\w))")
_VARIABLE = re.compile(r"(?<![^\W\d])[A-Za-zα-ω](?![^\W\d])")


def draw(scene: Scene) -> str:
    page = scene.page
    size = (page.high - page.low) * _PIXELS
    labels = "".join(map(_label, page.labels))
    # White paper, so that the figure also reads on a dark page.
    paper = f'<rect x="{page.low.real:.1f}" y="{-page.high.imag:.1f}" width="100%" height="100%" fill="#fff"/>'
    return (
        f'<svg {_canvas(page)} width="{size.real:.0f}" height="{size.imag:.0f}" role="img">{paper}{_ink(page)}'
        f'<g font-family="{_FONTS}" font-size="{FONT:g}">{labels}</g></svg>'
    )


def without_labels(page: Page) -> str:
    return f"<svg {_canvas(page)}>{_ink(page)}</svg>"


def _canvas(page: Page) -> str:
    size = page.high - page.low
    view = f"{page.low.real:.1f} {-page.high.imag:.1f} {size.real:.1f} {size.imag:.1f}"
    return f"xmlns='http://www.w3.org/2000/svg' viewBox='{view}'"


def _ink(page: Page) -> str:
    shapes = "".join(map(_shape, page.shapes))
    return f"<g transform='scale(1 -1)' fill='none' fill-rule='evenodd' stroke-linejoin='round'>{shapes}</g>"


def _shape(shape: Shape) -> str:
    if isinstance(shape, Path):
        end = "z" if shape.closed else ""
        outline = "".join([f"M{coordinates(line, '%.1f %.1f', ' ')}{end}" for line in shape.lines])
    else:
        reach = shape.major * 1j ** (shape.degrees / 90)
        # Radii that are too short grow until they fit, so each arc is exactly half of the ellipse.
        arc = f"a1 {shape.minor / shape.major:.5f} {shape.degrees:.3f} 0 0"
        if shape.major < 1:
            arc = f"a{shape.major:.2f} {shape.minor:.2f} {shape.degrees:.3f} 0 0"
        there, back = (f"{arc} {step.real:.3f} {step.imag:.3f}" for step in (2 * reach, -2 * reach))
        outline = coordinates(shape.centres - reach, f"M%.2f %.2f{there}{back}z", "")
    return f"<path d='{outline}'{_look(shape.pen, shape.fill)}/>"


@cache
def _look(pen: Pen | None, fill: str | None) -> str:
    look = f" fill='#{fill}'" if fill else ""
    if pen:
        look += f" stroke='#{pen.colour}' stroke-width='{pen.width:g}'"
    if pen and pen.dash:
        look += f" stroke-dasharray='{' '.join(map(str, pen.dash))}'"
    return look


def _label(label: Label) -> str:
    x, y = f"{label.at.real:.1f}", f"{-label.at.imag:.1f}"
    turn = "" if label.upright else f' transform="rotate(-90 {x} {y})"'
    return f'<text x="{x}" y="{y}" text-anchor="{_ANCHORS[label.align]}"{turn}>{_words(label.text)}</text>'


@lru_cache(maxsize=1024)
def _words(text: Text) -> str:
    return "".join(_maths(span.latex) if isinstance(span, Math) else escape(text_as((span,), "text")) for span in text)


def _maths(latex: str) -> str:
    """Unicode maths, with italic letters and with scripts that are really lowered or raised."""
    scripts: list[tuple[float, str]] = []

    def set_aside(script: re.Match[str]) -> str:
        scripts.append((2 if script[1] == "_" else -3, _maths(script[2] or script[3] or "")))
        return r"\text{¦}"

    first, *rest = text_as((Math(_SCRIPT.sub(set_aside, latex)),), "text").split("¦")
    return _italic(first) + "".join(
        f'<tspan dy="{drop}" font-size="75%">{script}</tspan><tspan dy="{-drop}">&#8203;{_italic(after)}</tspan>'
        for (drop, script), after in zip(scripts, rest, strict=False)
    )


def _italic(maths: str) -> str:
    return _VARIABLE.sub(r'<tspan font-style="italic">\g<0></tspan>', escape(maths))
