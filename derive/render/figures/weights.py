"""What each density is multiplied by in a sketch of one feature."""

from typing import NamedTuple

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.signs import sign
from derive.formula.tree import Scalar
from derive.symbolic import Derivation
from derive.symbolic.threshold import THETA, Side, regrets, side

_ERRORS = ("error", "chance", "expected_loss", "power", "sensitivity", "specificity")


class Weight(NamedTuple):
    value: Scalar
    symbol: str  # LaTeX; empty for no weight


def shades_errors(d: Derivation) -> bool:
    return d.asks(*_ERRORS)


def weighting(d: Derivation) -> str:
    """By "losses" or "threshold" where that makes two curves cross at the cuts; else by "priors", or "none"."""
    if len(d.names) == 1 or d.criterion == "max-likelihood":
        return "none"
    if d.criterion in ("nearest-mean", "fisher") and not shades_errors(d):
        return "none"
    if d.criterion in ("neyman-pearson", "minimax") and len(d.choices) == 2:
        threshold = d.get("threshold").value
        return "threshold" if not threshold.is_infinite and sign(threshold) > 0 else "none"
    if d.criterion in ("min-risk", "max-probability") and len(d.names) == len(d.choices) == 2:
        first, second = map(evaluate, regrets(d, *d.choices))
        if side(d, *d.choices) in (Side.ABOVE, Side.BELOW) and first != second:
            return "losses"
    return "none" if d.criterion in ("max-probability", "neyman-pearson", "minimax") else "priors"


def weights(d: Derivation) -> dict[str, Weight]:
    kind, one = weighting(d), Weight(sympy.S.One, "")
    if kind == "threshold":
        return {d.names[0]: one, d.names[1]: Weight(d.get("threshold").value, THETA + r"\,")}
    found = dict.fromkeys(d.names, one)
    if kind == "priors" or (kind == "losses" and d.criterion == "min-risk"):
        found = {k: Weight(d.get("prior", k).value, d.get("prior", k).symbol + r"\,") for k in d.names}
    if kind == "losses":
        for k, regret in zip(d.names, regrets(d, *d.choices), strict=True):
            symbol = rf"\Delta\lambda_{{{d.notation.subscript(k)}}}\,"
            found[k] = Weight(abs(evaluate(regret)) * found[k].value, symbol + found[k].symbol)
    return found
