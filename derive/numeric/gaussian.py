"""The normal distribution in any dimension."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from flint import arb

from derive.numeric import balls
from derive.numeric.balls import ONE, ZERO, Ball, Balls


def upper_tail(z: Ball) -> Ball:
    if balls.is_infinite(z):
        return ZERO if z > 0 else ONE
    return (z / arb(2).sqrt()).erfc() / 2


@dataclass(frozen=True, eq=False)
class Gaussian:
    mean: Balls
    covariance: Balls
    normalised: bool = True  # a rule that compares distances leaves the constant out

    @cached_property
    def precision(self) -> Balls:
        return balls.inverse(self.covariance)

    @cached_property
    def determinant(self) -> Ball:
        return balls.determinant(self.covariance)

    @cached_property
    def factor(self) -> Balls:
        return balls.cholesky(self.covariance)

    @cached_property
    def constant(self) -> Ball:
        return ((2 * arb.pi()) ** len(self.mean) * self.determinant).rsqrt() if self.normalised else ONE

    def mahalanobis2(self, points: Balls) -> Balls:
        offsets = points - self.mean
        return balls.array((balls.product(offsets, self.precision) * offsets).sum(axis=1))

    def density(self, points: Balls) -> Balls:
        return np.exp(self.mahalanobis2(points) * arb(-0.5)) * self.constant

    def draw(self, count: int, random: np.random.Generator) -> Balls:
        standard = balls.balls(random.standard_normal((count, len(self.mean))))
        return balls.midpoints(self.mean + balls.product(standard, self.factor.T))


@dataclass(frozen=True)
class Quadratic:
    """The function xᵀ square x + linear · x + constant."""

    square: Balls
    linear: Balls
    constant: Ball

    @classmethod
    def log_density(cls, normal: Gaussian) -> "Quadratic":
        linear = normal.precision @ normal.mean
        return cls(normal.precision / -2, linear, normal.constant.log() - linear @ normal.mean / 2)

    @classmethod
    def log_ratio(cls, first: Gaussian, second: Gaussian, shift: Ball = ZERO) -> "Quadratic":
        a, b = cls.log_density(first), cls.log_density(second)
        return cls(a.square - b.square, a.linear - b.linear, a.constant - b.constant + shift)

    @classmethod
    def through(cls, function: Callable[[Balls], Balls], size: int) -> "Quadratic":
        """The one that agrees with a function at the origin and a step or two along the axes."""
        steps = balls.identity(size)
        origin, once = function(steps[:1] * 0)[0], function(steps)
        twice = function((steps[:, None] + steps).reshape(-1, size)).reshape(size, size)
        square = (twice - once - once[:, None] + origin) / 2
        return cls(square, once - origin - square.diagonal(), origin)

    @property
    def is_constant(self) -> bool:
        return not (balls.signs(self.square).any() or balls.signs(self.linear).any())

    def standardised(self, normal: Gaussian) -> "Quadratic":
        """The same function of z, where x = mean + factor z."""
        pull = self.square @ normal.mean
        return Quadratic(
            balls.product(normal.factor.T, balls.product(self.square, normal.factor)),
            (2 * pull + self.linear) @ normal.factor,
            (pull + self.linear) @ normal.mean + self.constant,
        )
