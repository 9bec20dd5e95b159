"""From a plot to ink on the page: the marks, the frame with its ticks, and the legend beside it."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from derive.render.blocks import Math, Text, words_of
from derive.render.figures.geometry import Points, box, hatching, principal_axes
from derive.render.figures.page import FONT, Label, Ovals, Page, Path, Shape
from derive.render.figures.plot import Area, Arrow, Curve, Ellipse, Entry, Mark, Markers, Note, Pen, Plot
from derive.render.writers.maths import size
from derive.render.writers.maths.tex import CHINESE

_ROOM = 452.0  # the width of the text on a page
_LEADING = 9.5
_GAP = 3.0  # between entries of the legend
_KEY = 22.0  # the width of an entry's key
_MIDDLE = 0.3j * FONT  # of a line of text, above its baseline
_LONGEST = 3  # lines of a label; what is left over is cut off
_WORD = re.compile(rf" *(?:[{CHINESE}]|[^ {CHINESE}]{{1,16}})| +")


def _polygon(corners: int, radius: float, turned: float = 0.0) -> Points:
    return radius * 1j * np.exp(2j * np.pi * (np.arange(corners) + turned) / corners)


_OUTLINES = {
    "square": _polygon(4, 1.25, 0.5),
    "triangle": _polygon(3, 1.35),
    "diamond": _polygon(4, 1.3),
    "wedge": _polygon(3, 1.35, 0.5),
    "pentagon": _polygon(5, 1.15),
    "star": _polygon(10, 1) * np.tile([1.0, 0.42], 5),
    "plus": np.array([0, 1, -1, 0, 1j, -1j]),
}


def lay_out(plot: Plot) -> Page:
    shapes = [shape for mark in plot.marks for shape in _inked(mark, plot)]
    notes = [
        Label(complex(plot.on_page(np.array(mark.at))) + mark.shift - _MIDDLE, mark.text)
        for mark in plot.marks
        if isinstance(mark, Note)
    ]
    frame = _frame(plot)
    legend = _legend(plot.legend, frame, plot.size)
    return Page(
        legend.low, legend.high, [*shapes, *frame.shapes, *legend.shapes], [*notes, *frame.labels, *legend.labels]
    )


def _inked(mark: Mark, plot: Plot) -> Iterator[Shape]:
    match mark:
        case Curve(lines, pen) if lines:
            yield Path([plot.on_page(line) for line in lines], pen)
        case Area(rings) if rings:
            yield from _area(mark, [plot.on_page(ring) for ring in rings])
        case Markers(points) if len(points):
            yield _markers(mark, plot.on_page(points))
        case Arrow(tail, head, pen):
            yield from _arrow(plot.on_page(np.array([tail, head])), pen)
        case Ellipse(centre, covariance, radius, pen):
            across, up = plot.size.real / plot.x.span, plot.size.imag / plot.y.span
            major, minor, angle = principal_axes(covariance, radius * across, radius * up)
            yield Ovals(plot.on_page(np.array([centre])), max(major, 0.1), max(minor, 0.1), math.degrees(angle), pen)


def _area(area: Area, rings: Sequence[Points]) -> Iterator[Shape]:
    if area.fill:
        yield Path(rings, None, area.fill, closed=True)
    if area.hatch is not None and (strokes := hatching(rings, area.hatch)):
        yield Path(strokes, Pen(area.colour, 0.4))


def _markers(markers: Markers, at: Points) -> Shape:
    if markers.shape == "circle":
        return Ovals(at, markers.size, markers.size, 0, markers.pen, markers.fill)
    return Path(list(at[:, None] + markers.size * _OUTLINES[markers.shape]), markers.pen, markers.fill, closed=True)


def _arrow(ends: Points, pen: Pen) -> Iterator[Shape]:
    tail, head = ends
    forward = (head - tail) / abs(head - tail)
    yield Path([np.array([tail, head - 4 * forward])], pen)
    yield Path([head + forward * np.array([0, -6 + 2.2j, -6 - 2.2j])], None, pen.colour, closed=True)


def _frame(plot: Plot) -> Page:
    width, height = plot.size.real, plot.size.imag
    across = [((at - plot.x.low) / plot.x.span * width, word) for at, word in plot.x.ticks]
    up = [((at - plot.y.low) / plot.y.span * height * 1j, word) for at, word in plot.y.ticks]
    ticks = [(at, at - 2.5j) for at, _ in across] + [(at, at - 2.5) for at, _ in up]
    shapes = [Path(list(np.array(ticks)), Pen()), Path([box(0, width, 0, height)], Pen(), closed=True)]

    below = [(at, line, i) for at, lines in _fitted(across, plot.x.is_named, width) for i, line in enumerate(lines)]
    beside = [(at, _wrapped((word,), 70, 1)[0]) for at, word in up if word]
    labels = [Label(at - (11 + i * _LEADING) * 1j, line) for at, line, i in below]
    labels += [Label(at - 4.5 - _MIDDLE, line, "right") for at, line in beside]

    bottom = -13 - _LEADING * max((i + 1 for *_, i in below), default=0)
    left = -10 - max((_width(line) for _, line in beside), default=0)
    x_lines, y_lines = _wrapped(plot.x.label, width + 20), _wrapped(plot.y.label, height + 20)
    labels += [Label(complex(width / 2, bottom - i * _LEADING), line) for i, line in enumerate(x_lines)]
    labels += [
        Label(complex(left - i * _LEADING, height / 2), line, upright=False) for i, line in enumerate(y_lines[::-1])
    ]
    low = complex(left - len(y_lines) * _LEADING, bottom - (len(x_lines) - 1) * _LEADING - 3)
    overhang = max((at + _width(line) / 2 for at, line, _ in below), default=0)
    return Page(low, complex(max(width + 4, overhang), height + 5), shapes, labels)


def _fitted(ticks: Sequence[tuple[float, str]], is_named: bool, width: float) -> list[tuple[float, tuple[Text, ...]]]:
    """Names are wrapped to fit side by side. Of numbers that would touch, only some are printed."""
    room = width / len(ticks) if is_named or len(ticks) < 2 else ticks[1][0] - ticks[0][0]
    if is_named:
        return [(at, _wrapped((word,), room)) for at, word in ticks]
    every = math.ceil((max((_width((word,)) for _, word in ticks), default=0) + 5) / room)
    zero = next((i for i, (_, word) in enumerate(ticks) if word == "0"), 0)
    return [(at, ((word,),)) for at, word in ticks[zero % every :: every] if word]


def _legend(entries: Sequence[Entry], frame: Page, size: complex) -> Page:
    """To the right of the frame if it fits there, else in columns underneath. The corners take in the frame."""
    if not entries:
        return frame._replace(shapes=(), labels=())
    start = complex(max(size.real + 12, frame.high.real + 4), size.imag)
    room = min(_ROOM - (start - frame.low).real, 170) - _KEY
    texts = [_wrapped(entry.text, room) for entry in entries]
    columns = 1
    if sum(len(lines) * _LEADING + _GAP for lines in texts) > (start - frame.low).imag + 30:
        start = frame.low - 6j
        room = min(max(_width(entry.text) for entry in entries), _ROOM / 3 - _KEY - 10)
        texts = [_wrapped(entry.text, room) for entry in entries]
        columns = int(_ROOM / (room + _KEY + 9))
    rows = math.ceil(len(entries) / columns)
    shapes: list[Shape] = []
    labels: list[Label] = []
    at, right, bottom = start, frame.high.real, frame.low.imag
    for i, (entry, lines) in enumerate(zip(entries, texts, strict=True)):
        if i % rows == 0:
            at = start + i // rows * (room + _KEY + 9)
        shapes += [shape for mark in entry.marks for shape in _key(mark, at - 0.5j * _LEADING)]
        for line in lines:
            labels.append(Label(at + _KEY - 0.5j * _LEADING - _MIDDLE, line, "left"))
            at -= 1j * _LEADING
            right, bottom = max(right, at.real + _KEY + _width(line) + 2), min(bottom, at.imag - 1)
        at -= 1j * _GAP
    return Page(complex(frame.low.real, bottom), complex(right, frame.high.imag), shapes, labels)


def _key(mark: Mark, at: complex) -> Iterator[Shape]:
    """A sample of a mark's look, starting at a point."""
    length = _KEY - 4
    match mark:
        case Curve(pen=pen) | Ellipse(pen=pen):
            yield Path([np.array([at, at + length])], pen)
        case Arrow(pen=pen):
            yield from _arrow(np.array([at, at + length]), pen)
        case Markers():
            yield _markers(mark, np.array([at + length / 2]))
        case Area():
            patch = [at + box(0, length, -4, 4)]
            yield from _area(mark, patch)
            yield Path(patch, Pen("999999", 0.3), closed=True)


@lru_cache(maxsize=1024)
def _width(text: Text) -> float:
    """Small type is a little wider than the scaled-down text font."""
    ems = sum(size.width(span.latex) if isinstance(span, Math) else size.text_width(words_of(span)) for span in text)
    return 1.05 * FONT * ems


@lru_cache(maxsize=1024)
def _wrapped(text: Text, room: float, longest: int = _LONGEST) -> tuple[Text, ...]:
    if _width(text) <= room:
        return (text,) if any(text) else ()
    lines: list[Text] = [()]
    for word in (w for span in text for w in (_WORD.findall(span) if isinstance(span, str) else [span])):
        line = lines[-1]
        clings = line and (line[-1] == " (" or word in (")", ",", ":"))
        if not line or clings or _width(line) + _width((word,)) + 20 * (word == " (") <= room:
            lines[-1] = (*line, word)
        elif len(lines) < longest:
            lines.append((word.lstrip() if isinstance(word, str) else word,))
        else:
            symbols = [span for span in text[-2:] if isinstance(span, Math)]
            lines[-1] = (*line[: -len(symbols) or None], "… ", *symbols)
            break
    return tuple(lines)
