"""The distribution of the likelihood ratio in each of two classes, and the threshold that balances their errors."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, cmp_to_key, lru_cache
from itertools import accumulate
from typing import NamedTuple

import sympy
from flint import ctx

from derive import limits
from derive.errors import BeyondLimits
from derive.formula import algebra
from derive.formula.decimals import DIGITS, PRECISION, ball, inexact, to_float
from derive.formula.functions import normal_cdf
from derive.formula.signs import is_zero, sign
from derive.formula.tidy import tidy
from derive.formula.tree import Const, Scalar, Vector
from derive.problem.model import X
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.integrals import integral
from derive.symbolic.line.laws import Law, common_pieces, normal
from derive.symbolic.line.partition import weighted
from derive.symbolic.line.terms import INFINITY, ONE, ZERO, order
from derive.symbolic.quality import outcomes
from derive.symbolic.quality.chisquare import Form, chance_positive
from derive.symbolic.quality.linear import is_shifted_pair
from derive.symbolic.quality.monotone import Monotone, constant_ratio, lone_runs, monotone
from derive.symbolic.quality.quadratic import class_form
from derive.symbolic.quality.roots import rising_zero
from derive.symbolic.quality.weights import Features, features_of, has_same_densities, need_densities
from derive.symbolic.registry import Draft, quantity

_STEEP = sympy.Integer(10**30)  # stands for an infinite logarithm
_DEPTH = 190  # one count's tails are followed to exp(-190), so that its threshold is exact


class Split(NamedTuple):
    """What a threshold leaves on the wrong side in each class, and on the threshold itself."""

    below: Scalar  # of the first class
    above: Scalar  # of the second
    tied: tuple[Scalar, Scalar] = (ZERO, ZERO)

    def errors(self, share: Scalar) -> tuple[Scalar, Scalar]:
        """When this share of the ties is treated as below."""
        return self.below + share * self.tied[0], self.above + (1 - share) * self.tied[1]


class Balance(NamedTuple):
    """level + first · (first error) - second · (second error), which rises with the threshold."""

    level: Scalar
    first: Scalar
    second: Scalar

    def of(self, errors: tuple[Scalar, Scalar]) -> Scalar:
        return algebra.add([self.level, self.first * errors[0], -self.second * errors[1]])

    def in_logarithms(self, errors: tuple[Scalar, Scalar]) -> Scalar:
        """It has the same sign, and is nearly straight however small the errors are."""
        up = inexact(max(self.level, ZERO) + self.first * errors[0])
        down = inexact(max(-self.level, ZERO) + self.second * errors[1])
        return sympy.log(up / down) if up and down else sign(up - down) * _STEEP


class Setting(NamedTuple):
    threshold: Scalar
    share: Scalar = ZERO  # of the ties that are treated as below
    ties: Split | None = None  # where the ratio equals the threshold with positive probability
    cut: Scalar | None = None  # where the ratio is monotone
    balanced: bool = True
    lone_cut: tuple[Scalar, Vector] | None = None  # the only cut that moves with the threshold, and the errors by it


@dataclass(frozen=True)
class Ratio:
    """A ratio that takes no value with positive probability, unless a subclass says otherwise."""

    def atoms(self) -> Sequence[Scalar]:
        """Ascending, from 0 to ∞, which are always among them."""
        return (ZERO, INFINITY)

    def split(self, threshold: Scalar) -> Split:
        if threshold in (ZERO, INFINITY):
            return Split(ZERO, ONE) if threshold == 0 else Split(ONE, ZERO)
        return self.split_at(threshold)

    def split_at(self, threshold: Scalar) -> Split:
        raise NotImplementedError

    def has_symbols(self) -> bool:
        return any(getattr(value, "free_symbols", None) for value in algebra.scalars(tuple(vars(self).values())))

    def between_atoms(self, balance: Balance) -> Setting:
        return self._searched(balance, DIGITS - 4)

    def _searched(self, balance: Balance, digits: int, start: float = 0, step: float = 1) -> Setting:
        if self.has_symbols() or any(term.free_symbols for term in balance):
            cause = "The equation for the threshold has no closed form, so it cannot be solved while it holds symbols."
            raise BeyondLimits(cause, "Put numbers in with `set`.")

        def excess(level: Scalar) -> Scalar:
            return balance.in_logarithms(self.split(inexact(sympy.exp(level))).errors(ZERO))

        return Setting(inexact(sympy.exp(rising_zero(excess, digits, start, step))))


@dataclass(frozen=True)
class Shifted(Ratio):
    """Normal classes with one covariance, whose means are a Mahalanobis distance apart."""

    separation: Scalar

    def split_at(self, threshold: Scalar) -> Split:
        z = sympy.log(threshold) / self.separation
        return Split(normal_cdf(z - self.separation / 2), normal_cdf(-z - self.separation / 2))

    def between_atoms(self, balance: Balance) -> Setting:
        if is_zero(balance.level) and is_zero(balance.first - balance.second):
            return Setting(ONE)
        return self._searched(balance, DIGITS - 4, step=1 if self.has_symbols() else to_float(self.separation))


@dataclass(frozen=True)
class Quadratic(Ratio):
    """Normal classes on several features, with the standard form of ln Λ in each."""

    first: Form
    second: Form

    def split_at(self, threshold: Scalar) -> Split:
        level = sympy.log(threshold)
        return Split(chance_positive(self.first.minus(level).negated()), chance_positive(self.second.minus(level)))

    def between_atoms(self, balance: Balance) -> Setting:
        sizes = [] if self.has_symbols() else [abs(to_float(n)) for n in (*self.first.squares, *self.first.slopes)]
        found = self._searched(balance, 15, step=min(1, max(sizes, default=1)))
        # Mirror-image classes balance at exactly 1, which the search finds only to its precision.
        return Setting(ONE) if abs(found.threshold - 1) < 1e-13 * min(1, max(sizes)) else found


@dataclass(frozen=True)
class OneCut(Ratio):
    line: Monotone

    def between_atoms(self, balance: Balance) -> Setting:
        cut = self.line.cut(balance.of(self.line.errors()))
        return Setting(tidy(self.line.ratio().xreplace({X: cut})), cut=cut)


@dataclass(frozen=True)
class OnLine(Ratio):
    """Any two densities on one feature."""

    laws: tuple[Law, ...]

    def atoms(self) -> Sequence[Scalar]:
        ratios = [constant_ratio(*densities) for _, _, densities in common_pieces(self.laws)]
        return sorted({ZERO, INFINITY, *(ratio for ratio in ratios if ratio is not None)}, key=cmp_to_key(order))

    def has_symbols(self) -> bool:
        return any(law.has_symbols for law in self.laws)

    def split(self, threshold: Scalar) -> Split:
        weights = ((ZERO, ONE), (ZERO, ZERO)) if threshold is INFINITY else ((ZERO, threshold), (ONE, ZERO))
        partition, (first, second) = weighted(self.laws, weights), self.laws
        tied = partition.mass(first, (0, 1)), partition.mass(second, (0, 1))
        return Split(partition.mass(first, (1,)), partition.mass(second, (0,)), tied)

    def between_atoms(self, balance: Balance) -> Setting:
        # Mirror-image classes balance at exactly 1. In decimals, a far tail cannot vanish beside a 1.
        one = ONE if self.has_symbols() else inexact(ONE)
        if not any(term.free_symbols for term in balance) and is_zero(balance.of(self.split(one).errors(ZERO))):
            return Setting(ONE)
        for line, errors in lone_runs(self.laws):
            if line.holds_zero(equation := balance.of((errors[0], errors[1]))):
                cut = line.cut(equation)
                return Setting(tidy(line.ratio().xreplace({X: cut})), lone_cut=(cut, errors))
        return super().between_atoms(balance)


@dataclass(frozen=True)
class Crossed(Ratio):
    """Two independent features, on which the ratio is nowhere flat, zero or infinite."""

    features: Features

    @staticmethod
    def of(features: Features) -> "Crossed | None":
        if len(features) != 2 or outcomes.is_discrete(features):
            return None
        cells = [common_pieces(laws) for laws in features]
        sloped = any(
            not laws[0].discrete and all(constant_ratio(*cell.densities) is None for cell in own)
            for laws, own in zip(features, cells, strict=True)
        )
        return Crossed(features) if sloped and all(all(cell.densities) for own in cells for cell in own) else None

    def has_symbols(self) -> bool:
        return any(law.has_symbols for laws in self.features for law in laws)

    def split_at(self, threshold: Scalar) -> Split:
        from derive.symbolic.quality import crossed, sampling

        chances, _ = crossed.chances(self.features, sampling.gaps_of(((ZERO, threshold), (ONE, ZERO))))
        return Split(sympy.Float(chances[1, 0], DIGITS), sympy.Float(chances[0, 1], DIGITS))

    def between_atoms(self, balance: Balance) -> Setting:
        return self._searched(balance, 11)


class Group(NamedTuple):
    """The points that share one value of the ratio."""

    ratio: Scalar
    masses: tuple[Scalar, Scalar]
    points: tuple[Vector, ...] = ()  # where they can be listed


@dataclass(frozen=True)
class Steps(Ratio):
    """A ratio with finitely many values."""

    groups: tuple[Group, ...]  # ascending

    @staticmethod
    def of(found: Iterable[Group]) -> "Steps":
        ordered = list(found)
        if not any(group.ratio.free_symbols for group in ordered):
            ordered.sort(key=lambda group: ball(group.ratio).mid())  # leaves the exact sort little to do
        groups: list[Group] = []
        for group in sorted(ordered, key=lambda group: cmp_to_key(order)(group.ratio)):
            if groups and order(groups[-1].ratio, group.ratio) == 0:
                last = groups.pop()
                group = Group(last.ratio, algebra.add([last.masses, group.masses]), last.points + group.points)
            groups.append(group)
        return Steps(tuple(groups))

    @cached_property
    def splits(self) -> dict[Scalar, Split]:
        below = accumulate((group.masses[0] for group in self.groups[:-1]), initial=ZERO)
        above = list(accumulate((group.masses[1] for group in self.groups[:0:-1]), initial=ZERO))[::-1]
        found = {g.ratio: Split(b, a, g.masses) for g, b, a in zip(self.groups, below, above, strict=True)}
        return {ZERO: Split(ZERO, ONE)} | found | {INFINITY: found.get(INFINITY, Split(ONE, ZERO))}

    def atoms(self) -> Sequence[Scalar]:
        return tuple(self.splits)

    def split(self, threshold: Scalar) -> Split:
        return self.splits[threshold]

    def has_symbols(self) -> bool:
        return any(mass.free_symbols for group in self.groups for mass in group.masses)


def _group(masses: Vector, points: tuple[Vector, ...] = ()) -> Group:
    return Group(INFINITY if masses[1] == 0 else tidy(masses[0] / masses[1]), (masses[0], masses[1]), points)


def _of_outcomes(features: Features) -> Steps | None:
    if len(features) == 1:
        return Steps.of(_group(masses, (at,)) for at, masses in outcomes.values_of(features[0], _DEPTH) if any(masses))
    if outcomes.count_of(features) <= 64:
        return Steps.of(_group(masses, (at,)) for at, masses in outcomes.listed(features) if any(masses))
    with ctx.workprec(PRECISION):
        numbers = outcomes.arithmetic(features)
        rows = outcomes.combined(features, numbers, limits.RANKED_OUTCOMES)
        masses = [tuple(map(numbers.back, row)) for row in rows or ()]
    return Steps.of(_group(pair) for pair in masses if any(pair)) if rows else None


def _of_densities(laws: tuple[Law, ...]) -> Ratio:
    pieces = [piece for piece in common_pieces(laws) if any(piece[2])]
    ratios = [constant_ratio(*densities) for _, _, densities in pieces]
    if None not in ratios:
        masses = [(integral(first, low, high), integral(second, low, high)) for low, high, (first, second) in pieces]
        return Steps.of(map(Group, ratios, masses))
    return OneCut(line) if (line := monotone(laws)) else OnLine(_centred(laws))


def _centred(laws: tuple[Law, ...]) -> tuple[Law, ...]:
    """A shift leaves the ratio's distribution alone, and keeps huge means from swallowing a threshold's digits."""
    if any(law.kind != "normal" for law in laws):
        return laws
    return tuple(normal(law.mean() - laws[0].mean(), law.variance()) for law in laws)


def _ratio(d: Derivation, turned: bool) -> Ratio | None:
    way = -1 if turned else 1
    if d.all_normal and has_same_densities(d):
        return Steps((Group(ONE, (ONE, ONE)),))
    if is_shifted_pair(d):
        return Shifted(d.get("separation").value)
    if d.all_normal and d.dimension > 1:
        forms = [class_form(d, d.get("log_ratio_function"), k) for k in d.names]
        return Quadratic(*[form.negated() if turned else form for form in forms][::way])
    features = tuple(laws[::way] for laws in features_of(d))
    if outcomes.is_discrete(features):
        return _of_outcomes(features)
    if d.dimension == 1:
        return _of_densities(features[0])
    found = _of_outcomes(cells) if (cells := outcomes.in_cells(features)) else None
    return Steps(tuple(group._replace(points=()) for group in found.groups)) if found else None


@quantity("ratio_law")
def ratio_law(d: Derivation, top: str) -> Draft:
    """The ratio with this class on top, or None where only sampling reaches it. It is not shown."""
    need_densities(d, "The distribution of the likelihood ratio")
    return Draft("", Const(_ratio(d, turned=top != d.names[0])))


def tunable_ratio(d: Derivation, top: str) -> Ratio:
    ratio: Ratio | None = d.get("ratio_law", top).value
    ratio = ratio or Crossed.of(tuple(laws[:: 1 if top == d.names[0] else -1] for laws in features_of(d)))
    if ratio is None:
        raise BeyondLimits(
            "The threshold cannot be solved for: the ratio's distribution is known for normal classes, "
            "for one feature, for two on which the ratio is nowhere flat, "
            f"and for discrete features with up to {limits.RANKED_OUTCOMES:,} outcomes.",
            "Keep fewer features with `using`, or choose another `criterion`.",
            d.givens.place("criterion"),
        )
    return ratio


def settle(ratio: Ratio, balance: Balance) -> Setting:
    """The threshold, and the share of its ties, at which the balance is zero or as near to it as it gets."""
    # With symbols the answer depends on what is assumed, and so is not kept.
    symbolic = isinstance(ratio, OneCut) or ratio.has_symbols() or any(term.free_symbols for term in balance)
    return (_settle.__wrapped__ if symbolic else _settle)(ratio, balance)


@lru_cache(maxsize=32)
def _settle(ratio: Ratio, balance: Balance) -> Setting:
    atoms = ratio.atoms()
    passed = bisect_left(atoms, True, key=lambda atom: sign(balance.of(ratio.split(atom).errors(ZERO))) > 0)
    atom = atoms[max(passed - 1, 0)]
    split = ratio.split(atom)
    ties = split if any(split.tied) else None
    low, high = (balance.of(split.errors(share)) for share in (ZERO, ONE))
    if not passed:
        return Setting(atom, ONE if ties else ZERO, ties, balanced=False)
    if sign(high) >= 0:
        return Setting(atom, tidy(low / (low - high)) if sign(low) else ZERO, ties)
    return Setting(atom, ZERO, ties, balanced=False) if atom is INFINITY else ratio.between_atoms(balance)
