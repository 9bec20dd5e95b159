"""The receiver operating characteristic."""

from decimal import Decimal

from derive.messages import say
from derive.render.figures import axes
from derive.render.figures.scene import Plot
from derive.render.prose import phrase
from derive.symbolic import Derivation


def blank(language: str) -> Plot:
    x, y = (
        axes.numbered(0, 1, Decimal("0.2"), phrase(label, language), language)
        for label in (say("figures.false_positive_rate"), say("figures.true_positive_rate"))
    )
    return Plot(x, y, 150 + 150j)


def curve(d: Derivation, language: str) -> Plot:
    return blank(language)
