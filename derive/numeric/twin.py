"""The numeric twin of one part: its model, rule and chances, each computed when first needed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Protocol, TypeVar, cast

import numpy as np
from flint import arb

from derive.formula.step import Key
from derive.formula.tree import Value
from derive.numeric import balls, chances, laws, partition, tuning
from derive.numeric.balls import Ball, Balls
from derive.numeric.model import Model
from derive.numeric.partition import Partition
from derive.numeric.reading import Reader
from derive.numeric.rule import Outcomes, Rule, Winners, plain_rule, stated_loss
from derive.problem.model import Givens
from derive.problem.vocabulary import TIE

T = TypeVar("T")


class Claim(Protocol):
    @property
    def value(self) -> Value: ...

    @property
    def bound(self) -> float | None: ...


class Twin:
    def __init__(self, givens: Givens, claims: Mapping[Key, Claim], read: Reader) -> None:
        self.givens, self.claims, self.read = givens, claims, read
        self.model = Model(givens, read, self._claimed("components"))
        self.variables = givens.variables
        self.is_tuned = givens.criterion in ("neyman-pearson", "minimax") and not givens.rule
        self.method = ""  # how the chances were found
        self._known: dict[object, object] = {}

    def _claimed(self, quantity: str) -> Ball | Balls | None:
        claim = self.claims.get(Key(quantity))
        return None if claim is None else self.read.numbers(claim.value)

    def as_minimax(self) -> "Twin":
        """The same classes under the minimax rule, with the threshold that the claimed worst prior stands for."""
        kept = {key: claim for key, claim in self.claims.items() if key.quantity == "components"}
        twin = Twin(replace(self.givens, criterion="minimax", rule=None, limit=None), kept, self.read)
        first, second = balls.snapped(self.loss[1] - self.loss[0])
        prior = self.read.number(self.claims[Key("least_favourable_prior")].value)
        level = balls.INFINITY if prior.is_zero() else second * (prior - 1) / (first * prior)
        twin.rule = tuning.tuned_rule(twin.model, twin._outcomes, level)
        return twin

    def remember(self, compute: Callable[["Twin"], T]) -> T:
        """Work that several checks share."""
        if compute not in self._known:
            self._known[compute] = compute(self)
        return cast(T, self._known[compute])

    def function(self, expression: Value, points: Balls) -> Balls:
        return self.read.function(expression, self.variables, points)

    @cached_property
    def points(self) -> Balls:
        """The observation; without one, points at which to compare functions."""
        return self.model.probes if self.model.observation is None else self.model.observation

    @cached_property
    def likelihoods(self) -> Balls:
        """One row a class and one column a point, as are the next two."""
        return balls.array([each.density(self.points) for each in self.model.classes])

    @cached_property
    def joints(self) -> Balls:
        return self.likelihoods * self.model.priors[:, None]

    @cached_property
    def posteriors(self) -> Balls:
        return self.joints / self.joints.sum(axis=0)

    @cached_property
    def loss(self) -> Balls:
        return stated_loss(self.model)

    @cached_property
    def rule(self) -> Rule:
        if not self.is_tuned:
            return plain_rule(self.model)
        threshold = self._claimed("threshold")
        if threshold is not None and (bound := self.claims[Key("threshold")].bound):
            threshold += arb(0, bound)
        return tuning.tuned_rule(self.model, self._outcomes, threshold)

    def winners(self, points: Balls) -> list[Winners]:
        if self.givens.rule:
            return partition.given_winners(self.model, points)
        known = points is self.points and self.rule.kernels is self.model.classes
        return self.rule.winners(self.likelihoods.T if known else self.rule.heights(points))

    def is_surely_tied(self, winners: Winners) -> bool:
        """At the observation. A tie of inexact numbers, or of long sums, may hide a tiny lead."""
        heights, contrast = self.rule.heights(self.points)[0], self.rule.contrast(*winners[:2])
        terms = [term for term in heights * contrast if not term.is_zero()]
        return len(terms) <= 2 and all(term.rel_accuracy_bits() > 200 for term in terms)

    @cached_property
    def on_a_line(self) -> bool:
        if len(self.variables) != 1:
            return False
        factor = self.model.classes[0].factors[0][1]
        return not (isinstance(factor, laws.Table) and isinstance(factor.atoms[0][0], str))

    @cached_property
    def _hints(self) -> list[Ball]:
        cuts = self._claimed("cuts")
        return [] if cuts is None else [cut for cut in np.ravel(cuts) if cut.is_finite()]

    @cached_property
    def partition(self) -> Partition:
        return partition.partition(self.model, None if self.givens.rule else self.rule, self._hints)

    @cached_property
    def shown(self) -> Partition:
        """A tuned rule that gives all ties to one decision may show them as that decision's."""
        claim = self.claims.get(Key("regions"))
        if self.is_tuned and claim and TIE not in claim.value:
            for choice, share in ((0, self.rule.share), (-1, 1 - self.rule.share)):
                if not share > 1e-9:
                    return self.partition.settled(choice)
        return self.partition

    def _outcomes(self, rule: Rule) -> Outcomes:
        if self.on_a_line:
            return partition.partition(self.model, rule, self._hints).outcomes(partition.lines_of(self.model))
        found, self.method = chances.outcomes_in_space(self.model, rule)
        return found

    @cached_property
    def outcomes(self) -> Outcomes:
        if not self.on_a_line:
            return self._outcomes(self.rule)
        self.method = "mass of each region"
        return self.partition.outcomes(partition.lines_of(self.model))

    @cached_property
    def chances(self) -> Balls:
        """One row a decision and one column a class."""
        share = balls.ZERO if self.givens.rule else self.rule.share
        return chances.table(self.outcomes, len(self.givens.decisions), share)
