"""Where the classes lie along a feature. It depends on their models alone, never on the rule."""

import math
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from derive.errors import BeyondLimits, InputError
from derive.formula.decimals import to_float
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.tree import Const, Scalar
from derive.messages import say
from derive.problem.model import Categorical, Numbers, Samples, Words, X
from derive.render.blocks import Math
from derive.render.figures import axes
from derive.render.figures.arrays import log_values
from derive.render.figures.geometry import Floats
from derive.render.prose import phrase
from derive.symbolic import Derivation
from derive.symbolic.line.classes import law_formula, marginal
from derive.symbolic.line.laws import Law
from derive.symbolic.normal import spread

REACH = 3.0  # a frame grows by up to this many times its size, to take in a point that matters
_QUARTILES = 1.349  # standard deviations between a normal's quartiles


@dataclass(frozen=True)
class Extent:
    """Nearly all of one class."""

    low: float
    high: float
    width: float  # between its quartiles
    edges: tuple[float, ...] = ()  # where its density may jump or bend


@dataclass(frozen=True)
class Cloud:
    """A class as numbers. What it does not have is None."""

    mean: Floats | None
    covariance: Floats | None
    samples: Floats | None  # one row a feature

    def log_density(self, x: Floats, y: Floats | None = None) -> Floats:
        """Of a normal class. On two features it is that of x, plus that of y given x."""
        assert self.mean is not None
        assert self.covariance is not None
        across, variance = x - self.mean[0], self.covariance[0, 0]
        if y is None:
            return _log_bell(across, variance)
        slope = self.covariance[0, 1] / variance
        rest = self.covariance[1, 1] - slope * self.covariance[0, 1]
        return _log_bell(across, variance) + _log_bell(y - self.mean[1] - slope * across, rest)


def _log_bell(deviation: Floats, variance: float) -> Floats:
    return np.asarray(deviation * deviation / (-2 * variance) - np.log(2 * np.pi * variance) / 2)


def floats(value: tuple[Scalar, ...]) -> Floats:
    return np.array([floats(entry) if isinstance(entry, tuple) else number(entry) for entry in value])


def number(value: Scalar) -> float:
    found: float = value.p / value.q if value.is_Rational and abs(value.p) < 1e300 else to_float(value)
    return found


class Space:
    """The classes of a derivation, along each of its features."""

    def __init__(self, d: Derivation, deviations: float) -> None:
        self.d = d
        self.features = [Feature(self, i, deviations) for i in range(d.dimension)]

    @cached_property
    def clouds(self) -> dict[str, Cloud]:
        return {k: Cloud(self._mean(k), self._covariance(k), self._samples(k)) for k in self.d.names}

    @cached_property
    def observation(self) -> list[float] | None:
        if self.d.givens.observe is None:
            return None
        return [f.position(x) for f, x in zip(self.features, self.d.get("observation").value, strict=True)]

    def _mean(self, k: str) -> Floats | None:
        return floats(self.d.get("mean", k).value) if self.d.is_normal(k) else None

    def _covariance(self, k: str) -> Floats | None:
        try:
            return floats(spread(self.d, k).value) if self.d.is_normal(k) else None
        except InputError:
            if self.d.criterion in ("nearest-mean", "fisher"):
                return None  # these rules do without a class's own covariance
            raise

    def _samples(self, k: str) -> Floats | None:
        if not isinstance(self.d.model(k), Samples):
            return None
        columns = self.d.get("samples", k).value.columns
        return np.array([feature.positions(column) for feature, column in zip(self.features, columns, strict=True)])


class Feature:
    def __init__(self, space: Space, index: int, deviations: float) -> None:
        self.space, self.d, self.index, self.deviations = space, space.d, index, deviations

    @cached_property
    def laws(self) -> dict[str, Law]:
        """Of the classes that are not normal."""
        return {k: evaluate(law_formula(self.d, k, self.index)) for k in self.d.names if not self.d.is_normal(k)}

    @cached_property
    def words(self) -> list[str]:
        """In the order of the file, also those of probability 0."""
        models = [marginal(self.d, k, self.index) for k, law in self.laws.items() if law.kind == "words"]
        listed = (
            m.entries if isinstance(m, Words) else dict(m.table) for m in models if isinstance(m, Words | Categorical)
        )
        return list(dict.fromkeys(word for words in listed for word in words))

    @cached_property
    def categories(self) -> list[float]:
        """Where the words or the values of tables are on the axis."""
        tables = [law for law in self.laws.values() if law.kind == "table"]
        return [*range(len(self.words)), *(number(value) for law in tables for value in law.values())]

    @property
    def counts(self) -> bool:
        return any(law.is_count for law in self.laws.values())

    @property
    def is_discrete(self) -> bool:
        return any(law.discrete for law in self.laws.values())

    def values_at(self, positions: Floats) -> NDArray[Any]:
        return np.array(self.words)[positions.astype(int)] if self.words else positions

    def position(self, value: str | Scalar) -> float:
        return self.words.index(value) if isinstance(value, str) else number(value)

    def positions(self, column: Numbers | Words) -> Floats:
        if isinstance(column, Words):
            return np.array([self.position(word) for word in column.entries], dtype=float)
        if isinstance(column.entries[0], int):
            return np.array([entry / column.denominator for entry in column.entries])
        return floats(column.values())

    def lattice(self, low: float, high: float, most: int) -> Floats:
        """The values of a discrete feature within a range; of too many counts, evenly spaced ones."""
        found = list(self.categories)
        if self.counts:
            found += range(max(math.ceil(low), 0), math.floor(high) + 1, math.ceil((high - low) / most))
        return np.unique(np.array([value for value in found if low <= value <= high], dtype=float))

    @cached_property
    def extents(self) -> list[Extent]:
        return [self._extent(k) for k in self.d.names]

    def _extent(self, k: str) -> Extent:
        cloud = self.space.clouds[k]
        if cloud.mean is not None:
            variance = 0 if cloud.covariance is None else cloud.covariance[self.index, self.index]
            return self._around(cloud.mean[self.index], variance, cloud.samples)
        law = self.laws[k]
        if law.kind == "normal":
            return self._around(number(law.mean()), number(law.variance()), cloud.samples)
        if law.discrete and not law.is_count:
            return Extent(min(self.categories), max(self.categories), 1)
        return _by_quantiles(law)

    def _around(self, mean: float, variance: float, samples: Floats | None) -> Extent:
        sd = math.sqrt(variance)
        low, high = mean - self.deviations * sd, mean + self.deviations * sd
        if samples is not None:
            low, high = min(low, samples[self.index].min()), max(high, samples[self.index].max())
        return Extent(float(low), float(high), _QUARTILES * sd)

    def range(self, *wanted: float) -> tuple[float, float]:
        """Of the classes, the observation and other points that matter, unless those are too far off."""
        low, high = min(e.low for e in self.extents), max(e.high for e in self.extents)
        size = max(high - low, 1e-11 * abs(low)) or 1.0
        if not 1e-150 < size < 1e150:
            raise BeyondLimits(
                "The classes are too large or too small to draw.",
                "Use units in which their spread is between 1e-150 and 1e150.",
                self.d.givens.place("classes"),
            )
        observed = [self.space.observation[self.index]] if self.space.observation else []
        near = [x for x in (*observed, *wanted) if low - REACH * size <= x <= high + REACH * size]
        low, high = min([low, *near]), max([high, *near])
        size = max(size, high - low)
        if self.is_discrete:
            margin = np.diff(self.lattice(low, high, 1000)).min(initial=size) / 2
            return low - max(margin, size / 50), high + max(margin, size / 50)
        if high == low:
            return low - size, high + size
        margin = size / 25
        start = min([low - margin / 2, *(x - margin for x in near)])
        end = max([high + margin / 2, *(x + margin for x in near)])
        return start, end

    def axis(self, low: float, high: float, step: Decimal, language: str) -> axes.Axis:
        d = self.d
        symbol = Math(latex(Const(d.variables[self.index])))
        feature = d.givens.features[d.givens.using[self.index]]
        name: object = feature.label or feature.name
        if d.givens.estimate.components:
            name = say("figures.component", number=self.index + 1)
        elif d.givens.estimate.transform and not self.is_discrete:
            name = say("figures.transformed", name=name or symbol)
        label = phrase(say("figures.feature", name=name, symbol=symbol) if name else symbol, language)
        if self.words:
            return axes.named(self.words, label)
        whole = self.is_discrete and all(value % 1 == 0 for value in self.categories)
        return axes.numbered(low, high, max(step, Decimal(1)) if whole else step, label, language, not self.is_discrete)


def _by_quantiles(law: Law) -> Extent:
    """Search every order of magnitude around the edges and the parameters, then close in on where the mass is."""
    function, counts = law.function(X), law.is_count
    edges = sorted({number(end) for piece in law.pieces for end in (piece.low, piece.high) if end.is_finite})
    steps = np.geomspace(1e-15, 1e15, 300)
    centres = {0.0, *edges, *map(number, law.parameters)}
    grid = np.unique([centre + side * steps for centre in centres for side in (-1, 1)])
    if counts:
        grid = grid[(grid > edges[0] - 0.5) & (grid < number(law.high) + 0.5)]
    for _ in range(4):
        middles = (grid[1:] + grid[:-1]) / 2
        sizes = np.nan_to_num(log_values(function, {X: np.round(middles) if counts else middles}), nan=-np.inf)
        mass = np.cumsum(np.exp(sizes - sizes.max()) * np.diff(grid))
        found = np.searchsorted(mass, mass[-1] * np.array([0.002, 0.25, 0.75, 0.998]))
        low, lower, upper, high = middles[found].tolist()
        around = np.linspace(grid[max(found[1] - 3, 0)], grid[min(found[2] + 4, len(grid) - 1)], 100)
        grid = np.unique(np.concatenate([grid, around, np.linspace(low, high, 100)]))
    width = max(upper - lower, counts)
    # Heavy tails are left out, and an edge that is close is taken in.
    low, high = max(low, lower - 3 * width), min(high, upper + 3 * width)
    near = [edge for edge in edges if low - (high - low) / 2 <= edge <= high + (high - low) / 2]
    low, high = min([low, *near]), max([high, *near])
    return Extent(round(low), round(high), width) if counts else Extent(low, high, width, tuple(edges))
