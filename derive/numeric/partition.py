"""The regions of a rule on one feature, from a scan for changes of the winner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
from flint import arb

from derive.numeric import balls, laws, search, written
from derive.numeric.balls import INFINITY, ZERO, Ball, Balls
from derive.numeric.gaussian import Quadratic
from derive.numeric.model import Model
from derive.numeric.rule import Outcomes, Rule, Winners
from derive.problem.model import X

# Where a stretch starts, where it ends, and who wins on it
Stretch = tuple[Ball, Ball, Winners]


@dataclass(frozen=True)
class Partition:
    cuts: list[Ball]
    regions: list[Winners]

    @classmethod
    def joining(cls, stretches: Iterable[Stretch]) -> "Partition":
        """Neighbours with the same winners merge, and a gap between others is cut in the middle."""
        cuts, end = [], ZERO
        regions: list[Winners] = []
        for low, high, winners in stretches:
            if regions[-1:] != [winners]:
                cuts += [(end + low) / 2] if regions else []
                regions.append(winners)
            end = high
        return cls(cuts, regions)

    @property
    def stretches(self) -> Iterator[Stretch]:
        return zip([-INFINITY, *self.cuts], [*self.cuts, INFINITY], self.regions, strict=True)

    def settled(self, choice: int) -> "Partition":
        """With each tie given to the first of its decisions, or for -1 to the last."""
        return self.joining((low, high, (winners[choice],)) for low, high, winners in self.stretches)

    def outcomes(self, lines: Sequence[laws.Law]) -> Outcomes:
        found: Outcomes = {}
        for low, high, winners in self.stretches:
            found[winners] = found.get(winners, ZERO) + balls.array([law.mass(low, high) for law in lines])
        return found


def lines_of(model: Model) -> list[laws.Law]:
    """The classes of a problem with one feature."""
    return [law for each in model.classes for law in each.marginals or ()]


def partition(model: Model, rule: Rule | None, hints: Sequence[Ball]) -> Partition:
    """The regions of a rule, or with none of the rule in the givens.

    `hints` are claimed cuts. They only add points to the scan, so that it sees the narrowest region.
    """
    lines = lines_of(model)
    scanner = _Scanner(model, rule, lines)
    smooth = [law for law in lines if isinstance(law, laws.Continuous)]
    stretches = scanner.continuous(smooth, hints) if smooth else scanner.discrete(hints)
    return Partition.joining(stretches)


def given_winners(model: Model, points: Balls) -> list[Winners]:
    """The decisions of the rule in the givens."""
    names, conditions = zip(*model.givens.rule or (), strict=True)
    holds = np.array([model.read.function(each, (X,), points) for each in conditions], dtype=bool)
    return [(model.givens.decisions.index(names[first]),) for first in holds.argmax(axis=0)]


@dataclass(frozen=True)
class _Scanner:
    model: Model
    rule: Rule | None
    lines: Sequence[laws.Law]

    def look(self, x: Balls) -> tuple[Balls, list[Winners], Balls]:
        """The points that some class can produce, with the winners and the kernels' heights there."""
        heights = np.column_stack([law.density(x[:, None]) for law in self.lines])
        possible = (heights > ZERO).any(axis=1)
        x, heights = x[possible], heights[possible]
        if not len(x):
            return x, [], heights
        if self.rule is None:
            return x, given_winners(self.model, x[:, None]), heights
        if self.rule.kernels is not self.model.classes:
            heights = self.rule.heights(x[:, None])
        return x, self.rule.winners(heights), heights

    def discrete(self, hints: Sequence[Ball]) -> Iterator[Stretch]:
        values = list(laws.common_nodes(self.lines, 0)[0])
        if counts := any(isinstance(law, laws.Counts) for law in self.lines):
            values += [ZERO, *(arb(7**power) for power in range(1, 12))]
            values += [arb(law.last + step) for law in self.lines if isinstance(law, laws.Counts) for step in (0, 1)]
            values += [hint.mid().floor() + step for hint in hints for step in (0, 1)]
        x, winners, _ = self.look(balls.array(search.ascending([x for x in values if x.is_finite()])))
        stretches = list(zip(x, x, winners, strict=True))
        for left, right in pairwise(stretches):
            yield left
            yield from self._counts_between(left, right) if counts else ()
        yield stretches[-1]

    def _counts_between(self, left: Stretch, right: Stretch) -> Iterator[Stretch]:
        if left[2] == right[2]:
            return
        middle = ((left[0] + right[0]) / 2).mid().floor()
        if left[0] < middle < right[0] and (winners := self.look(balls.array([middle]))[1]):
            between = (middle, middle, winners[0])
            yield from (*self._counts_between(left, between), between, *self._counts_between(between, right))

    def continuous(self, lines: Sequence[laws.Continuous], hints: Sequence[Ball]) -> Iterator[Stretch]:
        edges = [edge for law in lines for edge in law.edges]
        if self.rule is None:
            conditions = [condition for _, condition in self.model.givens.rule or ()]
            edges += [x for condition in conditions for x in written.kinks(self.model.read, condition)]
        peaks = [peak for law in lines for peak in law.peaks]
        extra = balls.midpoints(balls.array([*_around(hints, peaks[0][1]), *self._vertices()]))
        for low, high in pairwise(search.ascending(edges)):
            x = np.concatenate([laws.scan(low, high, peaks), extra[(extra > low) & (extra < high)]])
            yield from self._smooth_stretch(low, high, np.sort(x))

    def _vertices(self) -> Iterator[Ball]:
        """A narrow region between two normal classes lies around the vertex of their log ratio."""
        for first, second in combinations(self.rule.normals if self.rule else (), 2):
            parabola = Quadratic.log_ratio(first, second)
            if balls.sign(parabola.square[0, 0]):
                yield parabola.linear[0] / (-2 * parabola.square[0, 0])

    def _smooth_stretch(self, low: Ball, high: Ball, x: Balls) -> Iterator[Stretch]:
        x, winners, heights = self.look(x)
        # Smooth functions that agree on an interval agree throughout; other ties are single points.
        lasting = {each for each in set(winners) if len(each) == 1 or self._always_tied(each, heights)}
        points = [(at, each) for at, each in zip(x, winners, strict=True) if each in lasting]
        if not points:
            return
        start, current = low, points[0][1]
        for (left, before), (right, after) in pairwise(points):
            for cut, following in self._changes(left, before, right, after) if before != after else ():
                yield start, cut, current
                start, current = cut, following
        yield start, high, current

    def _always_tied(self, tied: Winners, heights: Balls) -> bool:
        assert self.rule
        return not any(balls.signs(heights @ self.rule.contrast(tied[0], b)).any() for b in tied[1:])

    def _changes(self, low: Ball, before: Winners, high: Ball, after: Winners) -> list[tuple[Ball, Winners]]:
        """The cuts between two points, each with the winners to its right."""
        if self.rule is None:  # a cut that the search for the conditions' zeros did not see
            return [(balls.spanning(low, high), after)]
        duel = self.rule.duel(before[0], after[0])
        cut = search.find_root(lambda x: duel.log_odds(balls.array([[x]]))[0], low, high)
        if len(self.rule.gains) > 2:
            (third,) = self.look(balls.array([cut.mid()]))[1] or [before]
            if not set(third) & {*before, *after} and high - low > 1e6 * cut.rad():
                return self._changes(low, before, cut.mid(), third) + self._changes(cut.mid(), third, high, after)
        return [(cut, after)]


def _around(hints: Sequence[Ball], width: Ball) -> Iterator[Ball]:
    for low, high in pairwise(hints):
        yield (low + high) / 2
    for hint in hints:
        yield from (hint + (abs(hint) + width) * step for step in (-1e-7, 1.3e-7))
