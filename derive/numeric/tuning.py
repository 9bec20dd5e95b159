"""Rules whose threshold solves an equation: Neyman-Pearson and minimax."""

from collections.abc import Callable
from dataclasses import replace

from flint import arb

from derive.numeric import balls, chances, search
from derive.numeric.balls import INFINITY, ONE, ZERO, Ball, Balls, sign
from derive.numeric.model import Model
from derive.numeric.rule import Outcomes, Rule, plain_rule, stated_loss

_LOG_RANGE = 1e18


def tuned_rule(model: Model, outcomes: Callable[[Rule], Outcomes], claimed: Ball | None) -> Rule:
    """A claimed threshold is put into the equation first: several can solve it, and a search is slow."""
    if model.givens.limit and model.givens.criterion == "neyman-pearson":
        k, limit = (
            model.givens.names.index(model.givens.limit.of),
            model.read.number(model.givens.limit.error),
        )
        equation = _Equation(model, 1, lambda table: (limit, table[0, 1]) if k else (table[1, 0], limit), outcomes)
        rule = equation.solved(claimed)
        # With the other class's error already zero, using up the limit would gain nothing.
        return replace(rule, share=arb(k)) if rule.gains[k, k].is_zero() else rule
    loss = stated_loss(model)
    turn = sign(loss[1, 0] - loss[0, 0])
    if turn * sign(loss[0, 1] - loss[1, 1]) <= 0:  # one decision is never worse
        return plain_rule(model)
    return _Equation(model, turn, lambda table: (loss * table).sum(axis=0), outcomes).solved(claimed)


class _Equation:
    """Two sides, from the table of chances, whose difference rises with the threshold."""

    def __init__(
        self, model: Model, turn: int, sides: Callable[[Balls], Balls], outcomes: Callable[[Rule], Outcomes]
    ) -> None:
        self.model, self.turn, self.sides, self.outcomes = model, turn, sides, outcomes

    def rule(self, threshold: Ball) -> Rule:
        weights = [ONE, threshold] if threshold.is_finite() else [ZERO, ONE]
        return Rule(self.model.classes, balls.diagonal(balls.array(weights) * self.turn))

    def excess(self, threshold: Ball) -> list[Ball]:
        """With all ties given to the first decision, and to the second."""
        found = self.outcomes(self.rule(threshold))
        pairs = [self.sides(chances.table(found, 2, share)) for share in (ZERO, ONE)]
        return [left - right + (abs(left) + abs(right)) * arb(0, 1e-12) for left, right in pairs]

    def verdict(self, threshold: Ball) -> Ball:
        """Zero if some randomisation solves the equation here."""
        first, second = self.excess(threshold)
        return ZERO if sign(first) * sign(second) <= 0 else min(first, second, key=lambda x: abs(x).mid())

    def solved(self, claimed: Ball | None) -> Rule:
        # A rounded claim has to be blurred before it meets a flat stretch of the ratio.
        tried = [] if claimed is None or claimed < 0 else [claimed, claimed * arb(1, 1e-11)]
        threshold = next((each for each in tried if self._settles(each)), None)
        threshold = self._searched() if threshold is None else threshold
        first, second = self.excess(threshold)
        share = first / (first - second) if sign(first - second) else ZERO
        return replace(self.rule(threshold), share=ZERO if share < 0 else ONE if share > 1 else share)

    def _settles(self, threshold: Ball) -> bool:
        """At an end of the range the equation may be out of reach."""
        found = sign(self.verdict(threshold))
        return not found or (found > 0 and threshold.is_zero()) or (found < 0 and not threshold.is_finite())

    def _searched(self) -> Ball:
        def verdict(level: Ball) -> Ball:
            return self.verdict(level.exp())

        for end in (ZERO, INFINITY):
            if self._settles(end):
                return end
        reach = arb(1.1)
        while reach < _LOG_RANGE and not (verdict(-reach) < 0 and verdict(reach * 0.9) > 0):
            reach *= 16
        blurred = search.find_root(lambda level: verdict(level).mid(), -reach, reach * 0.9, 1e-13 / float(reach))
        return blurred.mid().exp() * arb(1, 1e-10)
