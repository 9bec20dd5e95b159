"""What a figure's caption says. None of it needs the figure to be computed."""

from collections.abc import Iterator

from derive.formula.evaluate import evaluate
from derive.formula.tree import Const, Result, equation, tex
from derive.messages import Message, say
from derive.problem.model import Samples
from derive.render.figures.examples import Examples
from derive.render.figures.weights import weighting
from derive.render.statement.values import given, named
from derive.symbolic import Derivation
from derive.symbolic.threshold import regrets

FEW = 4  # classes; more than these get one ellipse each, and share their lines of the legend with their regions


def most_samples(classes: int) -> int:
    """Drawn of each class."""
    return max(240 // classes, 20)


def caption(name: str, d: Derivation, examples: Examples) -> Iterator[Message]:
    if name == "roc":
        yield say("figures.caption_roc", name=named(d.givens.positive or d.names[0], d.notation))
    elif name == "ellipse":
        yield say("figures.caption_ellipse", level=given(d.givens.level * 100))
    else:
        yield from _line(d) if d.dimension == 1 else _plane(d)
    models = map(d.model, d.names)
    if name != "roc" and any(isinstance(m, Samples) and m.count > most_samples(len(d.names)) for m in models):
        yield say("figures.caption_thinned")
    if examples:
        yield say("figures.caption_examples", values=tuple(equation(Const(s), Const(v)) for s, v in examples.items()))


def _plane(d: Derivation) -> Iterator[Message]:
    yield say("figures.caption_plane" if len(d.choices) > 1 else "figures.caption_class")
    if d.all_normal:
        yield say("figures.caption_ellipses" if len(d.names) <= FEW else "figures.caption_one_ellipse")


def _line(d: Derivation) -> Iterator[Message]:
    kind = weighting(d)
    if d.criterion == "nearest-mean":
        yield say("figures.caption_plane")
    elif kind == "losses":
        symbols = (tex(rf"\Delta\lambda_{{{d.notation.subscript(k)}}}") for k in d.names)
        costs = (Result(Const(abs(evaluate(regret)))) for regret in regrets(d, *d.choices))
        yield say("figures.caption_losses", costs=tuple(map(equation, symbols, costs)))
    elif kind == "threshold":
        yield say("figures.caption_threshold")
    elif kind == "priors":
        yield say("figures.caption_priors")
    else:
        yield say("figures.caption_unweighted" if len(d.choices) > 1 else "figures.caption_class")
