"""The value of every quantity that is a number, a vector or a matrix."""

from collections.abc import Callable
from typing import Any

import numpy as np
from flint import arb

from derive.numeric import balls, search, separation
from derive.numeric.balls import INFINITY, ONE, ZERO, Ball, Balls
from derive.numeric.gaussian import Gaussian
from derive.numeric.rule import class_of_decisions, metric, rule_loss
from derive.numeric.twin import Twin
from derive.numeric.written import Written

# From the twin and the numbers of the classes or decisions in brackets
Recipe = Callable[..., Any]


def _correlation(twin: Twin, k: int) -> Ball | Balls:
    covariance = twin.model.own(k).covariance
    sd = np.sqrt(covariance.diagonal())
    matrix = covariance / np.outer(sd, sd)
    return matrix[0, 1] if len(sd) == 2 else matrix


def _constant(twin: Twin, k: int) -> Ball:
    factors = [factor for _, factor in twin.model.classes[k].factors]
    return np.prod([ONE, *(each.constant for each in factors if isinstance(each, Gaussian | Written))])


def _numeric_part(twin: Twin) -> Balls:
    return twin.points[:, [not isinstance(entry, str) for entry in twin.points[0]]]


def _conditional_error(twin: Twin) -> Balls:
    meant, errors = class_of_decisions(twin.model), []
    for winners, posteriors in zip(twin.winners(twin.points), twin.posteriors.T, strict=True):
        k = meant[winners[0]]
        errors.append(sum(np.delete(posteriors, balls.midpoints(posteriors).argmax() if k is None else k), ZERO))
    return balls.array(errors)


def _break_even_prior(twin: Twin) -> Balls:
    loss = rule_loss(twin.model)
    first, second = twin.likelihoods * balls.snapped(loss[0] - loss[1])[:, None]
    return second / (second - first)


def threshold(twin: Twin) -> Ball:
    first, second = twin.rule.contrast(0, 1)[:2]
    return INFINITY if first.is_zero() else -second / first


def _least_favourable_prior(twin: Twin) -> Ball:
    if twin.givens.criterion != "minimax" or twin.givens.rule:
        twin = twin.as_minimax()
    first, second = balls.snapped(twin.loss[1] - twin.loss[0])
    if first * second < 0:
        level = threshold(twin)
        return second / (second - level * first) if level.is_finite() else ZERO
    losses = twin.loss[0 if first + second > 0 else 1]  # of the decision that is never worse
    return {1: ONE, -1: ZERO, 0: arb(0.5, 0.5)}[balls.sign(losses[0] - losses[1])]


def _randomisation(twin: Twin) -> Ball:
    limit, share = twin.givens.limit, twin.rule.share
    tied = any(len(winners) > 1 for winners in twin.outcomes)
    return ONE - share if tied and limit and limit.of == twin.givens.names[1] else share


def _error(twin: Twin, k: int | None = None) -> Ball:
    if counts := _counts(twin) if k is None else None:
        tp, fp, fn, tn = counts
        return (fp + fn) / (tp + fp + fn + tn)
    if k is None:
        return sum(prior * _error(twin, k) for k, prior in enumerate(twin.model.priors))
    wrong = [meant not in (k, None) for meant in class_of_decisions(twin.model)]
    return sum(twin.chances[wrong, k], ZERO)


def _reject_rate(twin: Twin) -> Ball:
    rejecting = [meant is None for meant in class_of_decisions(twin.model)]
    return sum(twin.chances[rejecting] @ twin.model.priors, ZERO)


def _power(twin: Twin) -> Ball:
    assert twin.givens.limit
    free = 1 - twin.givens.names.index(twin.givens.limit.of)
    return twin.chances[free, free]


def _counts(twin: Twin) -> list[Ball]:
    counts = twin.givens.confusion
    return list(twin.read.numbers((counts.tp, counts.fp, counts.fn, counts.tn))) if counts else []


def _hit_rate(twin: Twin, positive: bool) -> Ball:
    """Sensitivity, or specificity. Several negative classes count as one, weighted by their priors."""
    if counts := _counts(twin):
        tp, fp, fn, tn = counts
        return tp / (tp + fn) if positive else tn / (tn + fp)
    names = twin.givens.names
    marked = names.index(twin.givens.positive or names[0])
    group = [k for k in range(len(names)) if (k == marked) == positive]
    hits = twin.chances[[meant in group for meant in class_of_decisions(twin.model)]].sum(axis=0)[group]
    weights = twin.model.priors[group]
    return hits[0] if len(group) == 1 else hits @ weights / weights.sum()


def _auc(twin: Twin) -> Ball:
    area, twin.method = separation.area_under_roc(twin.model)
    return area


def _chernoff(twin: Twin, at: Ball | None = None) -> Ball:
    (first, second), overlap = twin.model.priors[:2], separation.overlap(twin.model)

    def bound(s: Ball) -> Ball:
        return first**s * second ** (1 - s) * overlap(s)

    if at is not None:
        return bound(at)
    least = search.least_value(bound)  # its place is a double, which fixes only so many digits of the logarithm
    return least * (least.log() * arb(0, 1e-13)).exp() if least > 0 else least


def _mean_difference(twin: Twin) -> Balls:
    return twin.model.own(1).mean - twin.model.own(0).mean


def _fisher_direction(twin: Twin) -> Balls:
    return balls.inverse(twin.model.pooled) @ _mean_difference(twin)


def _axes(twin: Twin) -> Balls:
    return twin.model.eigenpairs[1][: twin.givens.estimate.components]


def _scores(twin: Twin) -> Balls:
    axes, blocks = _axes(twin).T, []
    directions, radii = balls.floats(axes), balls.floats(balls.each(arb.rad)(axes))
    for cloud in twin.model.clouds.values():
        offset = cloud.mean - twin.model.total.mean
        centred = cloud.deviations + balls.floats(offset)
        sizes = abs(cloud.deviations) + abs(balls.floats(offset))
        blur = 1e-14 * sizes + 8 * balls.floats(balls.each(arb.rad)(offset))
        blocks.append(balls.widened(balls.balls(centred @ directions), blur @ abs(directions) + sizes @ radii))
    return np.concatenate(blocks)


def control_limit(twin: Twin) -> Ball:
    half, level = arb(len(twin.model.own(0).mean)) / 2, twin.read.number(twin.givens.level)
    logarithm = search.find_root(
        lambda u: (u.exp() / 2).gamma_lower(half, regularized=1) - level, arb(-2000), arb(8), 1e-25
    )
    return logarithm.exp()


def _shares(values: Balls) -> Balls:
    return values / values.sum()


_MOMENTS, _ALGEBRA, _DENSITY, _BAYES = "raw moments", "LU factors", "direct density", "Bayes' formula"

# Quantities with one value at each point
POINTWISE: dict[str, tuple[str, Recipe]] = {
    "distance": (_ALGEBRA, lambda t, k: balls.root(metric(t.model, k, False).mahalanobis2(_numeric_part(t)))),
    "mahalanobis2": (_ALGEBRA, lambda t, k: t.model.classes[k].moments.mahalanobis2(_numeric_part(t))),
    "likelihood": (_DENSITY, lambda t, k: t.likelihoods[k]),
    "joint": (_DENSITY, lambda t, k: t.joints[k]),
    "evidence": (_DENSITY, lambda t: t.joints.sum(axis=0)),
    "posterior": (_BAYES, lambda t, k: t.posteriors[k]),
    "risk": (_BAYES, lambda t, a: t.loss[a] @ t.posteriors),
    "conditional_error": (_BAYES, _conditional_error),
    "ratio": (_DENSITY, lambda t: balls.quotient(*t.likelihoods[:2])),
    "log_ratio": (_DENSITY, lambda t: balls.log(balls.quotient(*t.likelihoods[:2]))),
    "posterior_ratio": (_BAYES, lambda t: balls.quotient(*t.joints[:2])),
    "break_even_prior": (_BAYES, _break_even_prior),
}

# The others. Where the method is empty, the twin says which it used.
CONSTANT: dict[str, tuple[str, Recipe]] = {
    "prior": ("givens or counts", lambda t, k: t.model.priors[k]),
    "mean": (_MOMENTS, lambda t, k: t.model.own(k).mean),
    "covariance": (_MOMENTS, lambda t, k: t.model.own(k).covariance),
    "pooled_covariance": (_MOMENTS, lambda t: t.model.pooled),
    "correlation": (_MOMENTS, _correlation),
    "determinant": (_ALGEBRA, lambda t, k: t.model.classes[k].moments.determinant),
    "inverse": (_ALGEBRA, lambda t, k: t.model.classes[k].moments.precision),
    "constant": ("total mass", _constant),
    "randomisation": ("the criterion's equation", _randomisation),
    "least_favourable_prior": ("the criterion's equation", _least_favourable_prior),
    "chance": ("", lambda t, a, k: t.chances[a, k]),
    "error": ("", _error),
    "reject_rate": ("", _reject_rate),
    "expected_loss": ("", lambda t: (t.loss * t.chances).sum(axis=0) @ t.model.priors),
    "power": ("", _power),
    "sensitivity": ("", lambda t: _hit_rate(t, True)),
    "specificity": ("", lambda t: _hit_rate(t, False)),
    "auc": ("", _auc),
    "bhattacharyya_distance": (
        "overlap integral",
        lambda t: -balls.log(separation.overlap(t.model)(ONE / 2)),
    ),
    "bhattacharyya_bound": ("overlap integral", lambda t: _chernoff(t, ONE / 2)),
    "chernoff_bound": ("golden sections", _chernoff),
    "fisher_direction": (_ALGEBRA, _fisher_direction),
    "fisher_criterion": (_ALGEBRA, lambda t: _fisher_direction(t) @ _mean_difference(t)),
    "total_mean": (_MOMENTS, lambda t: t.model.total.mean),
    "total_covariance": (_MOMENTS, lambda t: t.model.total.covariance),
    "eigenvalues": ("Jacobi rotations", lambda t: t.model.eigenpairs[0]),
    "components": ("Jacobi rotations", _axes),
    "explained": ("Jacobi rotations", lambda t: _shares(t.model.eigenpairs[0])),
    "scores": ("projection in doubles", _scores),
    "control_limit": ("root of the chi-square distribution", control_limit),
}
