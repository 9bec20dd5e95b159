"""Means and scatter matrices of samples, from raw sums and products."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from flint import arb, fmpz_mat

from derive.numeric import balls
from derive.numeric.balls import Ball, Balls, Floats
from derive.numeric.reading import Reader
from derive.problem.model import Estimate, Numbers

_CELLS_IN_BALLS = 20_000  # a larger table is transformed in doubles
_ROUNDING = 4e-15  # of doubles, after a transform and a pairwise sum


def transformed(values: Any, estimate: Estimate, read: Reader) -> Any:
    """An array of balls or of doubles, after `estimate.transform`."""
    exact = values.dtype == object
    match estimate.transform:
        case "log":
            return np.log(values)
        case "log1p":
            return np.log1p(values)
        case "sqrt":
            return np.sqrt(values)
        case "arcsine":
            return (balls.each(arb.asin) if exact else np.arcsin)(np.sqrt(values))
        case "box-cox":
            exponent = read.number(estimate.box_cox)
            if exponent.is_zero():
                return np.log(values)
            exponent = exponent if exact else float(exponent)
            return (values**exponent - 1) / exponent
    return values


class Cloud:
    """One class's numeric samples, with their mean and their scatter about it."""

    def __init__(self, columns: Sequence[Numbers], estimate: Estimate, read: Reader) -> None:
        self.columns, self.count = columns, len(columns[0].entries)
        self._deviations: Floats | None = None
        whole = all(type(column.entries[0]) is int for column in columns)
        if whole and not estimate.transform:
            self.mean, self.scatter = self._from_integers()
        elif whole and self.count * len(columns) > _CELLS_IN_BALLS:
            values = np.array([np.array(each.entries, float) / each.denominator for each in columns])
            self.mean, self.scatter = self._from_doubles(transformed(values, estimate, read))
        else:
            values = balls.array([[_entry(x, read) / each.denominator for x in each.entries] for each in columns])
            self.mean, self.scatter = self._from_balls(transformed(values, estimate, read))

    def _from_integers(self) -> tuple[Balls, Balls]:
        table = fmpz_mat([column.entries for column in self.columns])
        sums = balls.array([sum(column.entries) for column in self.columns])
        products = balls.array((table * table.transpose()).tolist())
        units = balls.array([arb(column.denominator) for column in self.columns])
        scatter = balls.balls(self.count * products - np.outer(sums, sums)) / np.outer(units, units)
        return sums / (units * self.count), scatter / self.count

    def _from_balls(self, values: Balls) -> tuple[Balls, Balls]:
        mean = values.sum(axis=1) / self.count
        deviations = values - mean[:, None]
        self._deviations = balls.floats(deviations.T)
        return mean, balls.product(deviations, deviations.T)

    def _from_doubles(self, values: Floats) -> tuple[Balls, Balls]:
        mean = values.mean(axis=1)
        deviations = values - mean[:, None]
        self._deviations = deviations.T
        scatter = np.array([(deviations * row).sum(axis=1) for row in deviations])
        sizes = 1 + np.sqrt((values**2).mean(axis=1))  # a logarithm's error is absolute
        doubt = _ROUNDING * np.outer(sizes, np.sqrt(self.count * scatter.diagonal()))
        return (
            balls.widened(balls.balls(mean), _ROUNDING * sizes),
            balls.widened(balls.balls(scatter), doubt + doubt.T),
        )

    @cached_property
    def deviations(self) -> Floats:
        """The samples less their mean, one row each. They are centred before they become doubles."""
        if self._deviations is not None:
            return self._deviations
        return np.transpose([_centred(column) for column in self.columns])


def _entry(value: Any, read: Reader) -> Ball:
    return arb(value) if isinstance(value, int) else read.number(value)


def _centred(column: Numbers) -> Floats:
    count = len(column.entries)
    offsets = balls.array(column.entries) * count - sum(column.entries)
    return balls.floats(offsets / (count * column.denominator))


def total_moments(clouds: Sequence[Cloud]) -> tuple[Balls, Balls]:
    """The mean and scatter of all samples together: within classes plus between them."""
    mean = sum(cloud.mean * cloud.count for cloud in clouds) / sum(cloud.count for cloud in clouds)
    between = sum(np.outer(cloud.mean - mean, cloud.mean - mean) * cloud.count for cloud in clouds)
    return mean, sum(cloud.scatter for cloud in clouds) + between
