"""Decision rules, all in one form: the decision with the largest weighted sum of densities wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from derive.numeric import balls
from derive.numeric.balls import ONE, ZERO, Ball, Balls
from derive.numeric.gaussian import Gaussian, Quadratic
from derive.numeric.model import Distribution, Model

# The decisions that share first place, by their numbers. More than one is a tie.
Winners: TypeAlias = tuple[int, ...]
# For each set of winners, the probability that each class gives it.
Outcomes: TypeAlias = dict[Winners, Balls]


@dataclass(frozen=True, eq=False)
class Rule:
    kernels: Sequence[Distribution]  # the classes, or stand-ins for them where a rule goes by distance
    gains: Balls  # one row a decision, one column a kernel
    share: Ball = ZERO  # of ties that go to the last decision and not the first

    @cached_property
    def normals(self) -> list[Gaussian]:
        found = [each.normal for each in self.kernels if each.normal]
        return found if len(found) == len(self.kernels) else []

    @cached_property
    def terms(self) -> list[list[int]]:
        """For each decision, the kernels that count."""
        return [[k for k, gain in enumerate(row) if not gain.is_zero()] for row in self.gains]

    def heights(self, points: Balls) -> Balls:
        return np.column_stack([kernel.density(points) for kernel in self.kernels])

    def winners(self, heights: Balls) -> list[Winners]:
        scores = np.column_stack(
            [
                heights[:, used] @ row[used] if used else np.full(len(heights), ZERO)
                for row, used in zip(self.gains, self.terms, strict=True)
            ]
        )
        best = scores[np.arange(len(scores)), balls.midpoints(scores).argmax(axis=1)]
        close = (~(scores < best[:, None])).tolist()
        return [(row.index(True),) if sum(row) == 1 else self._unbeaten(row, heights[i]) for i, row in enumerate(close)]

    def _unbeaten(self, close: list[bool], heights: Balls) -> Winners:
        """Differences see what the scores cannot, when a term that they share dwarfs the rest."""
        rivals = [a for a, near in enumerate(close) if near]
        return tuple(a for a in rivals if not any(self.contrast(a, b) @ heights < 0 for b in rivals if b != a))

    def contrast(self, a: int, b: int) -> Balls:
        """The weights of the kernels in the lead of one decision over another."""
        return balls.array(balls.snapped(self.gains[a] - self.gains[b]))

    def duel(self, a: int, b: int) -> "Duel":
        contrast = self.contrast(a, b)
        sides: tuple[list[tuple[Ball, Distribution]], ...] = ([], [])
        for weight, kernel in zip(contrast, self.kernels, strict=True):
            if not weight.is_zero():
                sides[weight < 0].append((abs(weight), kernel))
        return Duel(*sides)


@dataclass(frozen=True)
class Duel:
    """Two decisions by themselves: the weighted densities that speak for the first, and against it."""

    pros: list[tuple[Ball, Distribution]]
    cons: list[tuple[Ball, Distribution]]

    def sides(self, points: Balls) -> list[Balls]:
        nothing = np.full(len(points), ZERO)
        return [
            sum((kernel.density(points) * weight for weight, kernel in side), nothing)
            for side in (self.pros, self.cons)
        ]

    def log_odds(self, points: Balls) -> Balls:
        """Positive where the first decision is better; undefined where no density counts."""
        pros, cons = self.sides(points)
        return balls.log(pros) - balls.log(cons)

    @property
    def normal_pair(self) -> tuple[Gaussian, Gaussian] | None:
        if len(self.pros) == len(self.cons) == 1:
            first, second = self.pros[0][1].normal, self.cons[0][1].normal
            return (first, second) if first and second else None
        return None

    def quadratic(self) -> Quadratic | None:
        """The log odds, where they are a polynomial."""
        pair = self.normal_pair
        return Quadratic.log_ratio(*pair, (self.pros[0][0] / self.cons[0][0]).log()) if pair else None


def stated_loss(model: Model) -> Balls:
    loss = model.givens.loss
    return model.read.numbers(loss.matrix) if loss else ONE - balls.identity(len(model.models))


def class_of_decisions(model: Model) -> list[int | None]:
    """The class that each decision stands for. Actions with other names stand for them in order."""
    names, decisions = model.givens.names, model.givens.decisions
    if set(names) & set(decisions):
        return [names.index(name) if name in names else None for name in decisions]
    return [a if a < len(names) else None for a in range(len(decisions))]


def rule_loss(model: Model) -> Balls:
    """The loss that the criterion goes by, which is not always the stated one."""
    if model.givens.criterion in ("min-risk", "minimax"):
        return stated_loss(model)
    right = np.array([[k == meant for k in range(len(model.models))] for meant in class_of_decisions(model)])
    return np.where(right, ZERO, stated_loss(model) if model.givens.criterion == "max-probability" else ONE)


def plain_rule(model: Model) -> Rule:
    """The rule of any criterion that has no threshold to be solved for."""
    count, criterion = len(model.models), model.givens.criterion
    gains = _savings(rule_loss(model))
    if criterion in ("nearest-mean", "fisher"):
        return Rule([Distribution.of(metric(model, k)) for k in range(count)], gains)
    return Rule(
        model.classes, gains * model.priors if criterion in ("max-posterior", "min-error", "min-risk") else gains
    )


def _savings(loss: Balls) -> Balls:
    """What each decision saves against the worst one. For the 0-1 loss that leaves one term each."""
    worst = loss[balls.midpoints(loss).argmax(axis=0), np.arange(loss.shape[1])]
    return balls.snapped(worst - loss)


def metric(model: Model, k: int, fisher: bool = True) -> Gaussian:
    """A bell around a class's mean that falls with the distance in use."""
    moments = model.classes[k].moments
    if fisher and model.givens.criterion == "fisher":
        return Gaussian(moments.mean, model.pooled, normalised=False)
    euclidean = model.givens.distance == "euclidean"
    return Gaussian(moments.mean, balls.identity(len(moments.mean)) if euclidean else moments.covariance, False)
