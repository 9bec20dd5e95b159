"""The receiver operating characteristic."""

from decimal import Decimal

import numpy as np

from derive.messages import say
from derive.render.figures import axes, looks
from derive.render.figures.geometry import segments
from derive.render.figures.plot import Curve, Pen, Plot
from derive.render.prose import phrase
from derive.symbolic import Derivation
from derive.symbolic.quality.roc import roc_curve


def blank(language: str) -> Plot:
    x, y = (
        axes.numbered(0, 1, Decimal("0.2"), phrase(label, language), language)
        for label in (say("figures.false_positive_rate"), say("figures.true_positive_rate"))
    )
    return Plot(x, y, 150 + 150j)


def curve(d: Derivation, language: str) -> Plot:
    roc, plot = roc_curve(d), blank(language).ruled()
    points = np.array([complex(*point) for point in roc.points])
    plot.add(phrase(say("figures.roc"), language), Curve((plot.simplified(points),), looks.pen(0, 1.3)))
    plot.add(phrase(say("figures.guessing"), language), Curve(segments([(0, 1 + 1j)]), Pen("555555", 0.6, (4, 2))))
    if roc.operating:
        plot.add(phrase(say("figures.operating_point"), language), looks.star(complex(*roc.operating)))
    return plot
