"""The nearest-mean rule, by Euclidean or Mahalanobis distance."""

from collections.abc import Iterator

from derive.formula.step import LINE
from derive.formula.tree import Entry, Formula, Written, call, lift, total
from derive.messages import say
from derive.symbolic.decision import best, choice
from derive.symbolic.derivation import Derivation
from derive.symbolic.discriminant import Case, case_of, discriminant_symbol
from derive.symbolic.normal import squared_distance
from derive.symbolic.registry import Draft, quantity, route, under
from derive.symbolic.threshold import THETA, stated_rule, two_choices
from derive.symbolic.writing import features, polynomial


def _squared_length(d: Derivation, x: Formula, k: str) -> Formula:
    centre = d.get("mean", k)
    terms = total((Entry(x, (i,)) - Entry(centre, (i,))) ** 2 for i in range(d.dimension))
    difference = f"{d.notation.x} - {centre.symbol}"
    return Written(f"({difference})^{{2}}" if d.dimension == 1 else rf"\lVert {difference} \rVert^{{2}}", terms)


@quantity("distance")
def distance(d: Derivation, k: str) -> Draft:
    symbol = f"d_{{{d.notation.subscript(k)}}}"
    if d.givens.distance == "mahalanobis":
        return Draft(symbol, call("sqrt", d.get("mahalanobis2", k)), (say("distances.mahalanobis"), LINE))
    squared = _squared_length(d, d.get("observation"), k)
    return Draft(symbol, call("sqrt", squared), (say("distances.euclidean"), LINE))


@quantity("decision", when=under("nearest-mean"))
def nearest_mean(d: Derivation) -> Draft:
    return choice(d, say("distances.decision"), [d.get("distance", k) for k in d.names], -1)


@route("decision")
def _(d: Derivation) -> Iterator[Formula]:
    if d.criterion == "nearest-mean" and d.givens.distance == "mahalanobis":
        yield best([d.get("mahalanobis2", k) for k in d.names], d.names, -1)


@quantity("discriminant", when=under("nearest-mean"))
def discriminant(d: Derivation, k: str) -> Draft:
    x = features(d)
    squared = squared_distance(d, k, x) if d.givens.distance == "mahalanobis" else _squared_length(d, x, k)
    return Draft(discriminant_symbol(d, k), polynomial(-squared), (say("distances.discriminant"), LINE))


@quantity("threshold", when=under("nearest-mean", "fisher"))
def threshold(d: Derivation) -> Draft:
    a, b = two_choices(d, "A threshold")
    euclidean = d.criterion == "nearest-mean" and d.givens.distance == "euclidean"
    if case_of(d) is Case.GENERAL or (euclidean and case_of(d) is not Case.SPHERICAL):
        cause = "With these covariances the rule is not a test on the likelihood ratio, so it has no threshold."
        raise d.refusal(cause, "Ask for `boundary`, or use `estimate: {covariance: pooled}` and Mahalanobis distance.")
    return Draft(THETA, lift(1), (say("distances.threshold"), LINE), stated_rule(d, a, b, lift(1)))
