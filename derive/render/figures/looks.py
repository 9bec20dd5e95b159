"""How classes and decisions look. Shapes, dashes and labels tell them apart; colour only helps."""

import numpy as np

from derive.messages import Message, say
from derive.problem.vocabulary import REJECT, TIE
from derive.render.blocks import Math, Text
from derive.render.figures.captions import most_samples
from derive.render.figures.geometry import Floats, Points
from derive.render.figures.plot import Area, Markers, Pen
from derive.render.prose import phrase
from derive.symbolic import Derivation

RULE = Pen(width=1.3)
GUIDE = Pen("555555", 0.5, (1.5, 1.5))

_COLOURS = ("1f5fa8", "b5450b", "1d7a46", "7b3f98", "8a6d00", "007a87", "a8285f")
_TINTS = ("d3e0f0", "fdf3e9", "bfdcc8", "efe6f5", "e6dcae", "e3f4f6", "ecc6d6")  # dark and light in turn
_DASHES = ((), (4, 2), (1, 1.5), (5, 1.5, 1, 1.5), (8, 2))
_SHAPES = ("circle", "triangle", "square", "diamond", "wedge", "pentagon")


def colour(i: int) -> str:
    return _COLOURS[i % len(_COLOURS)]


def pen(i: int, width: float) -> Pen:
    return Pen(colour(i), width, _DASHES[i % len(_DASHES)])


def markers(i: int, points: Points, size: float = 2.3) -> Markers:
    hollow = (i + i // len(_SHAPES)) % 2
    return Markers(points, _SHAPES[i % len(_SHAPES)], Pen(colour(i), 0.6), "ffffff" if hollow else colour(i), size)


def samples(i: int, points: Points) -> Markers:
    return markers(i, points, 2.3 if len(points) <= 20 else 1.4)


def thinned(table: Floats, classes: int) -> Floats:
    """Evenly through a table that is too long to draw."""
    count, most = table.shape[1], most_samples(classes)
    return table if count <= most else table[:, np.linspace(0, count - 1, most).astype(int)]


def star(at: complex) -> Markers:
    return Markers(np.array([at]), "star", Pen("ffffff", 0.4), "000000", 6)


def region(d: Derivation, a: str, rings: tuple[Points, ...]) -> Area:
    if a not in d.choices or a == REJECT:
        return Area(rings, None, 45 if a == REJECT else 135, "aaaaaa")
    reserved = len(d.names) if any(k in d.choices for k in d.names) else 0  # tints that the classes have
    index = d.names.index(a) if a in d.names else reserved + d.choices.index(a)
    return Area(rings, _TINTS[index % len(_TINTS)])


def region_symbol(d: Derivation, a: str) -> Math:
    return Math(rf"\mathcal{{R}}_{{{d.notation.subscript(a)}}}")


def region_entry(d: Derivation, a: str, language: str) -> Text:
    if a == TIE:
        return phrase(say("figures.tie"), language)
    id = "figures.region_class" if a in d.names else "figures.region_action"
    return phrase(say(id, region=region_symbol(d, a), name=d.notation.label(a)), language)


def class_name(d: Derivation, k: str) -> Message:
    return say("figures.class", name=d.notation.label(k), symbol=Math(d.notation.omega(k)))
