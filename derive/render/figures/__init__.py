"""Figures: what a solution shows, and the empty axes that a sheet gives to draw it on.

A scene is composed by `line`, `plane` or `roc`, laid out once by `layout`, and written by `tikz`, `svg` or `typst`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from derive.render.blocks import Block, Figure
from derive.render.figures.captions import caption
from derive.render.figures.examples import with_examples
from derive.render.figures.scene import Scene
from derive.render.prose import sentences
from derive.symbolic import Derivation

if TYPE_CHECKING:
    from derive.render.figures.plot import Plot

__all__ = ["blank_axes", "figures"]


def figures(name: str, derivation: Derivation, language: str) -> Iterable[Block]:
    """The `sketch`, `roc` or `ellipse` of a part, with its caption."""
    _refuse_undrawable(name, derivation)
    d, examples = with_examples(derivation)
    return [Figure(Scene(partial(_plot, name, d, language)), sentences(caption(name, d, examples), language))]


def blank_axes(name: str, derivation: Derivation, language: str) -> Iterable[Block]:
    """Ruled axes whose ranges follow from the classes and the observation, and never from the rule."""
    _refuse_undrawable(name, derivation)
    return [Figure(Scene(partial(_blank, name, derivation, language)))]


def _refuse_undrawable(name: str, d: Derivation) -> None:
    if name == "roc":
        return
    if d.dimension > 2:
        mend = "Pick two with `using`, or project on two with `estimate: {components: 2}`."
        raise d.refusal(f"`{name}` cannot show {d.dimension} features.", mend)
    if name == "ellipse" and (d.dimension < 2 or not d.all_normal):
        raise d.refusal("`ellipse` needs normal classes on two features.", "Ask for `sketch` instead.")
    if d.dimension == 0:
        raise d.refusal("`sketch` needs the classes' distributions.", "Give those, or do not ask for it.")


def _plot(name: str, d: Derivation, language: str) -> Plot:
    from derive.render.figures import line, plane, roc

    if name == "sketch":
        return line.sketch(d, language) if d.dimension == 1 else plane.sketch(d, language)
    return roc.curve(d, language) if name == "roc" else plane.ellipses(d, language)


def _blank(name: str, derivation: Derivation, language: str) -> Plot:
    from derive.render.figures import line, plane, roc

    if name == "roc":
        return roc.blank(language).ruled()
    d, _ = with_examples(derivation)
    plot = (plane.blank_ellipses if name == "ellipse" else line.blank if d.dimension == 1 else plane.blank)(d, language)
    if (derivation.givens.classes, derivation.givens.observe) != (d.givens.classes, d.givens.observe):
        # Numbers would suggest values for the symbols.
        plot.x, plot.y = plot.x.unnumbered(), plot.y.unnumbered()
    return plot.ruled()
