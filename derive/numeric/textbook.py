"""The forms in which textbooks write one discriminant, for a claim with no rival to be judged against."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from flint import arb

from derive.numeric import balls
from derive.numeric.balls import ZERO, Ball, Balls
from derive.numeric.gaussian import Gaussian
from derive.numeric.rule import rule_loss
from derive.numeric.twin import Twin


def discriminants(twin: Twin, a: int) -> Iterator[Callable[[Balls], Balls]]:
    rule, model = twin.rule, twin.model
    for weights in (rule.gains[a], -rule_loss(model)[a] * model.priors, -rule_loss(model)[a]):
        yield partial(_weighted, twin, weights)
    yield lambda points: balls.log(_weighted(twin, rule.gains[a], points))
    k = rule.terms[a][0] if len(rule.terms[a]) == 1 else a
    if k < len(rule.kernels) and (normal := rule.kernels[k].normal):
        # Each term of the logarithm may have been dropped, where all decisions share it.
        terms = balls.log(rule.gains[a, k]), -normal.determinant.log() / 2, -len(normal.mean) * (2 * arb.pi()).log() / 2
        for factor, linear, *kept in product((1, 2), (False, True), *((term, ZERO) for term in terms)):
            yield partial(_logarithmic, normal, factor, linear, sum(kept))
    if twin.givens.criterion == "fisher":
        direction = balls.inverse(model.pooled) @ (model.own(1).mean - model.own(0).mean)
        middle = (model.own(0).mean + model.own(1).mean) / 2
        yield lambda points: (points - middle) @ direction * (2 * a - 1)


def _weighted(twin: Twin, weights: Balls, points: Balls) -> Balls:
    return twin.rule.heights(points) @ weights


def _logarithmic(normal: Gaussian, factor: int, linear: bool, constant: Ball, points: Balls) -> Balls:
    shared = ((points @ normal.precision) * points).sum(axis=1) if linear else ZERO
    return ((shared - normal.mahalanobis2(points)) / 2 + constant) * factor
