"""The classes of a problem as numbers, on the features in use and after any transform or projection."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

import numpy as np
from flint import arb

from derive.numeric import balls, laws, principal
from derive.numeric.balls import ONE, ZERO, Ball, Balls
from derive.numeric.estimation import Cloud, total_moments, transformed
from derive.numeric.gaussian import Gaussian
from derive.numeric.laws import Law
from derive.numeric.reading import Reader
from derive.numeric.written import Written
from derive.problem import model as given

_PROBES = 6


@dataclass(frozen=True, eq=False)
class Distribution:
    """A product of independent factors, each over some columns of a point."""

    factors: Sequence[tuple[list[int], Gaussian | Law]]
    scale: Ball = ONE  # all that there is of a known likelihood

    @classmethod
    def of(cls, normal: Gaussian) -> "Distribution":
        return cls([(list(range(len(normal.mean))), normal)])

    @property
    def size(self) -> int:
        return sum(len(columns) for columns, _ in self.factors)

    @property
    def normal(self) -> Gaussian | None:
        whole = self.factors[0][1] if len(self.factors) == 1 else None
        return whole if isinstance(whole, Gaussian) else None

    @cached_property
    def moments(self) -> Gaussian:
        """The normal distribution with the same mean and covariance, over the features that are numbers."""
        if self.normal:
            return self.normal
        mean, covariance = np.full(self.size, None), np.full((self.size, self.size), ZERO)
        for columns, factor in self.factors:
            if isinstance(factor, Gaussian):
                mean[columns], covariance[np.ix_(columns, columns)] = factor.mean, factor.covariance
            elif isinstance(factor, laws.Continuous) or not isinstance(factor.atoms[0][0], str):
                mean[columns], covariance[columns, columns] = _moments(factor)
        kept = [i for i, entry in enumerate(mean) if entry is not None]
        return Gaussian(mean[kept], covariance[np.ix_(kept, kept)])

    @cached_property
    def marginals(self) -> list[Law] | None:
        """One law for each feature, if the features are independent."""
        found: dict[int, Law] = {}
        for columns, factor in self.factors:
            if not isinstance(factor, Gaussian):
                found[columns[0]] = factor
            elif np.triu(balls.signs(factor.covariance), 1).any():
                return None
            else:
                for i, column in enumerate(columns):
                    single = Gaussian(factor.mean[[i]], factor.covariance[np.ix_([i], [i])], factor.normalised)
                    found[column] = laws.normal(single.mean[0], single.covariance[0, 0].sqrt(), single.constant)
        return [found[column] for column in sorted(found)]

    def density(self, points: Balls) -> Balls:
        if not self.factors:
            return np.full(len(points), self.scale)
        return reduce(np.multiply, (factor.density(points[:, columns]) for columns, factor in self.factors))

    def draw(self, count: int, random: np.random.Generator) -> Balls:
        points = np.full((count, self.size), ZERO)
        for columns, factor in self.factors:
            if isinstance(factor, Gaussian):
                points[:, columns] = factor.draw(count, random)
            else:
                values, weights = factor.atoms[0], abs(balls.floats(factor.atoms[1]))
                points[:, columns[0]] = random.choice(values, count, p=weights / weights.sum())
        return points


def _moments(law: Law) -> tuple[Ball, Ball]:
    centre = law.peaks[0][0] if isinstance(law, laws.Continuous) else ZERO
    mean = centre + law.expectation(lambda x: x - centre)
    return mean, law.expectation(lambda x: (x - mean.mid()) * (x - mean.mid()))


class Model:
    def __init__(self, givens: given.Givens, read: Reader, axes: Balls | None = None) -> None:
        """`axes` are claimed principal components, taken up only where tied eigenvalues leave a choice."""
        self.givens, self.read, self._claimed_axes = givens, read, axes
        self.models = [each.model for each in givens.classes]
        self.samples = {k: each for k, each in enumerate(self.models) if isinstance(each, given.Samples)}

    @cached_property
    def priors(self) -> Balls:
        if self.givens.priors is not None:
            return self.read.numbers(self.givens.priors)
        counts = [each.count for each in self.samples.values()] if self._all_sampled else [1] * len(self.models)
        return balls.array([arb(count) / sum(counts) for count in counts])

    @property
    def _all_sampled(self) -> bool:
        return len(self.samples) == len(self.models)

    @cached_property
    def _numeric(self) -> list[int]:
        """The positions, among the features in use, of the samples' numeric columns."""
        columns = next(iter(self.samples.values())).columns
        return [at for at, i in enumerate(self.givens.using) if isinstance(columns[i], given.Numbers)]

    @cached_property
    def clouds(self) -> dict[int, Cloud]:
        if not (self.samples and self._numeric):
            return {}
        picked = [self.givens.using[at] for at in self._numeric]
        columns: dict[int, Any] = {k: [each.columns[i] for i in picked] for k, each in self.samples.items()}
        return {k: Cloud(columns[k], self.givens.estimate, self.read) for k in columns}

    def _divisor(self, count: int, means: int = 1) -> int:
        return count if self.givens.estimate.divisor == "n" else count - means

    @cached_property
    def total(self) -> Gaussian:
        """All samples together, before any projection; or the one given class."""
        if not self.clouds:
            return self._given(self.models[0]).moments
        mean, scatter = total_moments(list(self.clouds.values()))
        return Gaussian(mean, scatter / self._divisor(sum(cloud.count for cloud in self.clouds.values())))

    @cached_property
    def eigenpairs(self) -> tuple[Balls, Balls]:
        values, axes = principal.eigenpairs(self.total.covariance)
        claimed, tied = self._claimed_axes, (values[:-1] - values[1:] < values[0] * 1e-18).any()
        if tied and claimed is not None and principal.are_eigenvectors(claimed, self.total.covariance, values):
            axes[: len(claimed)] = claimed
        return values, axes

    @cached_property
    def projection(self) -> Balls | None:
        kept = self.givens.estimate.components
        return self.eigenpairs[1][:kept] if kept else None

    def _projected(self, normal: Gaussian) -> Gaussian:
        if (axes := self.projection) is None:
            return normal
        return Gaussian(axes @ (normal.mean - self.total.mean), self._spread(normal.covariance, diagonal=False))

    def _spread(self, covariance: Balls, diagonal: bool) -> Balls:
        if (axes := self.projection) is not None:
            covariance = balls.product(balls.product(axes, covariance), axes.T)
        return balls.diagonal(covariance.diagonal()) if diagonal else covariance

    @property
    def _independent(self) -> bool:
        """Samples with a column of words are naive Bayes throughout."""
        has_words = bool(self.samples) and len(self._numeric) < len(self.givens.using)
        return has_words or self.givens.estimate.covariance == "diagonal"

    def _estimated(self, normal: Gaussian) -> Gaussian:
        normal = self._projected(normal)
        if self._independent:
            return Gaussian(normal.mean, balls.diagonal(normal.covariance.diagonal()))
        return normal

    @cached_property
    def _separate(self) -> list[Distribution]:
        """Each class with its own covariance."""
        return [
            self._sampled(k) if k in self.samples else self._prepared(self._given(each))
            for k, each in enumerate(self.models)
        ]

    def _prepared(self, distribution: Distribution) -> Distribution:
        return Distribution.of(self._projected(distribution.normal)) if distribution.normal else distribution

    def own(self, k: int) -> Gaussian:
        return self._separate[k].moments

    @cached_property
    def pooled(self) -> Balls:
        if not self._all_sampled:
            return sum(self.own(k).covariance * prior for k, prior in enumerate(self.priors))
        clouds = self.clouds.values()
        divisor = self._divisor(sum(cloud.count for cloud in clouds), len(clouds))
        scatter = balls.array(sum(cloud.scatter for cloud in clouds))
        return self._spread(scatter / divisor, self._independent)

    @cached_property
    def classes(self) -> list[Distribution]:
        """`estimate` has no say over a covariance that is given."""
        pooling = self.givens.estimate.covariance == "pooled"
        return [self._pooling(each) if pooling and k in self.samples else each for k, each in enumerate(self._separate)]

    def _pooling(self, sampled: Distribution) -> Distribution:
        return Distribution(
            [
                (columns, Gaussian(factor.mean, self.pooled) if isinstance(factor, Gaussian) else factor)
                for columns, factor in sampled.factors
            ]
        )

    def _sampled(self, k: int) -> Distribution:
        factors: list[tuple[list[int], Gaussian | Law]] = [
            ([at], self._frequencies(k, i)) for at, i in enumerate(self.givens.using) if at not in self._numeric
        ]
        if cloud := self.clouds.get(k):
            normal = self._estimated(Gaussian(cloud.mean, cloud.scatter / self._divisor(cloud.count)))
            factors.append((self._numeric[: len(normal.mean)], normal))
        return Distribution(factors)

    def _frequencies(self, k: int, feature: int) -> laws.Table:
        words = sorted({word for each in self.samples.values() for word in each.columns[feature].entries})
        counts = Counter(self.samples[k].columns[feature].entries)
        extra = self.read.number(self.givens.estimate.smoothing)
        total = self.samples[k].count + extra * len(words)
        return laws.Table(words, [(counts[word] + extra) / total for word in words])

    def _given(self, model: given.Model) -> Distribution:
        using = list(self.givens.using)
        if isinstance(model, given.Likelihood):
            return Distribution([], self.read.number(model.value))
        if isinstance(model, given.Normal):
            mean, covariance = self.read.numbers(model.mean), self.read.numbers(model.covariance)
            return Distribution.of(Gaussian(mean[using], covariance[np.ix_(using, using)]))
        features = [model.features[i] for i in using] if isinstance(model, given.Independent) else [model]
        factors = [([at], self._feature(each)) for at, each in enumerate(features)]
        if all(isinstance(factor, Gaussian) for _, factor in factors):
            return Distribution.of(Distribution(factors).moments)
        return Distribution(factors)

    def _feature(self, model: Any) -> Gaussian | Law:
        match model:
            case given.Normal():
                return Gaussian(self.read.numbers(model.mean), self.read.numbers(model.covariance))
            case given.Family():
                numbers = {name: self.read.number(value) for name, value in model.parameters.items()}
                return laws.FAMILIES[model.name](**numbers)
            case given.Categorical():
                values, chances = zip(*model.table, strict=True)
                return laws.Table([self._coordinate(value) for value in values], self.read.numbers(chances))
        return Written(model, self.read)

    def _coordinate(self, value: Any) -> Ball | str:
        return value if isinstance(value, str) else self.read.number(value)

    @cached_property
    def observation(self) -> Balls | None:
        """As one point. Known likelihoods are of a point without coordinates."""
        if not self.givens.features:
            return np.empty((1, 0), dtype=object)
        if self.givens.observe is None:
            return None
        point = balls.array([self._coordinate(self.givens.observe[i]) for i in self.givens.using])
        if self.clouds:
            point[self._numeric] = transformed(point[self._numeric], self.givens.estimate, self.read)
        if self.projection is not None:
            point = self.projection @ (point - self.total.mean)
        return point[None, :]

    @cached_property
    def probes(self) -> Balls:
        """Typical points of every class, at which functions of the features are compared."""
        random = np.random.Generator(np.random.SFC64(1763))
        count = max(1, _PROBES // len(self.classes)) * (1 if self.normals else 4)
        return np.concatenate([each.draw(count, random) for each in self.classes])

    @cached_property
    def normals(self) -> list[Gaussian]:
        """The classes if all are normal, else nothing."""
        found = [each.normal for each in self.classes if each.normal]
        return found if len(found) == len(self.classes) else []
