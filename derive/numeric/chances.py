"""How often each class leads to each decision, by the best method that a problem allows."""

from collections import defaultdict
from functools import reduce
from itertools import combinations, pairwise
from math import prod

import numpy as np

from derive.numeric import balls, laws, quadratic, rays, sampling, search
from derive.numeric.balls import ONE, ZERO, Ball, Balls
from derive.numeric.gaussian import Quadratic
from derive.numeric.model import Model
from derive.numeric.rule import Outcomes, Rule

_CELLS = 70_000  # of a joint table that is summed whole


def table(outcomes: Outcomes, decisions: int, share: Ball = ZERO) -> Balls:
    """One row a decision and one column a class. A tie goes to its first decision, but for `share`."""
    rows = np.full((decisions, len(next(iter(outcomes.values())))), ZERO)
    for winners, masses in outcomes.items():
        moved = share if len(winners) > 1 else ZERO
        rows[winners[0]] += masses * (1 - moved)
        rows[winners[-1]] += masses * moved
    return rows


def outcomes_in_space(model: Model, rule: Rule) -> tuple[Outcomes, str]:
    """The outcomes of a rule on several features or on words, and the name of the method."""
    count = len(model.classes)
    if model.normals and count == 2:
        return _by_log_ratio(model, rule), "distribution of the log ratio"
    if model.normals:
        views = [rays.View(rule, normal, k) for k, normal in enumerate(model.normals)]
        size = model.classes[0].size
        if size == 2 and (views[0].simple or count <= 6):
            columns, method = [view.integrated() for view in views], "quadrature along rays"
        else:
            samples = sampling.sample_count(count, size)
            columns, method = [view.sampled(samples, k) for k, view in enumerate(views)], "sampling"
        return {(a,): row for a, row in enumerate(np.column_stack(columns))}, method
    if grid := all_cells(model):
        return _summed(model, rule, *grid), "sum over all values"
    return _sampled(model, rule), "sampling"


def _by_log_ratio(model: Model, rule: Rule) -> Outcomes:
    """With two classes the decision depends on the ratio alone, and changes at a few thresholds."""
    ratio = Quadratic.log_ratio(*rule.normals)
    if ratio.is_constant:
        return {rule.winners(rule.heights(model.probes[:1]))[0]: np.full(2, ONE)}
    contrasts = [rule.contrast(a, b) for a, b in combinations(range(len(rule.gains)), 2)]
    levels = search.ascending([(-second / first).log() for first, second in contrasts if first * second < 0])
    edges = [-balls.INFINITY, *levels, balls.INFINITY]
    ratios = [search.inside(low, high, ONE).exp() for low, high in pairwise(edges)]
    winners = rule.winners(balls.array([[each, ONE] for each in ratios]))
    found: Outcomes = {each: np.full(2, ZERO) for each in winners}
    for k, normal in enumerate(model.normals):
        form = ratio.standardised(normal)
        sides = [quadratic.sides([Quadratic(form.square, form.linear, form.constant - each)]) for each in levels]
        for each, (left, right) in zip(winners, pairwise([(ZERO, ONE), *sides, (ONE, ZERO)]), strict=True):
            found[each][k] += left[1] - right[1] if left[1] < right[0] else right[0] - left[0]
    return found


def all_cells(model: Model) -> tuple[Balls, Balls] | None:
    """Every point that discrete classes can produce, and its mass in each; unless there are too many."""
    marginals = [each.marginals or [] for each in model.classes]
    if not all(each and all(isinstance(law, laws.Discrete) for law in each) for each in marginals):
        return None
    axes = [laws.common_nodes(column, 0)[0] for column in zip(*marginals, strict=True)]
    if prod(map(len, axes)) > _CELLS:
        return None
    cells = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes, indexing="ij")])
    factors = [[law.density(axis[:, None]) for law, axis in zip(each, axes, strict=True)] for each in marginals]
    return cells, np.column_stack([reduce(np.multiply.outer, each).ravel() for each in factors])


def _summed(model: Model, rule: Rule, cells: Balls, masses: Balls) -> Outcomes:
    rows = defaultdict(list)
    for row, winners in enumerate(rule.winners(masses if rule.kernels is model.classes else rule.heights(cells))):
        rows[winners].append(row)
    lost = abs(1 - masses.sum(axis=0))  # the far tail of a count
    return {winners: balls.widened(masses[each].sum(axis=0), lost) for winners, each in rows.items()}


def _sampled(model: Model, rule: Rule) -> Outcomes:
    """Each sample is decided with the decisions in order and in reverse: where the two differ it is a tie."""
    count, gains = len(rule.gains), balls.floats(rule.gains)
    samples = sampling.sample_count(len(model.classes), model.classes[0].size)
    logs = sampling.log_heights(model.classes, rule.kernels, samples)
    codes = sampling.decided(logs, gains) * count + count - 1 - sampling.decided(logs, gains[::-1])
    seen = np.union1d(codes, np.arange(count) * (count + 1))
    tallies = [sampling.tallied(np.bincount(each, minlength=count**2)[seen], sampling.GRID_ERROR) for each in codes]
    winners = [tuple(sorted(set(divmod(int(code), count)))) for code in seen]
    return dict(zip(winners, np.column_stack(tallies), strict=True))
