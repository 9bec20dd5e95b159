"""The ways through the graph that are worth trying for a line: mixes, other routes, roundings, mistakes."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import sympy

from derive import limits
from derive.formula.algebra import scalars
from derive.formula.spell import terminating
from derive.formula.step import Step
from derive.formula.tree import Formula, Value
from derive.marking.graph import Graph, Rounding, Takes, Way, is_discriminant
from derive.marking.ledger import Own
from derive.marking.report import Verdict

_DETOURS = 3  # other routes than the solution's, one after another
_KEPT = 2  # quantities that keep their true values though an error lies beneath them

Formulas = Mapping[Step, Formula]


def mixes(graph: Graph, goal: Step, takes: Takes) -> Iterator[Way]:
    """Each mix of the true values and these own ones, on each route, the fullest mixes first."""
    if not graph.ledger:
        return
    queue: deque[tuple[Way, frozenset[Own], frozenset[Own] | None]] = deque()
    seen: dict[object, Way] = {}
    routes = _routes(graph, goal, takes)
    while len(seen) < limits.LINE_MIXES:
        if (formulas := next(routes, None)) is not None:
            queue.appendleft((Way(takes, formulas), frozenset(), None))
        if not queue:
            return
        way, dropped, before = queue.popleft()
        walked = graph.walk(goal, way)
        used = frozenset(filter(None, walked.values()))
        # Keeping a step true is a new mix only if the errors beneath it still get in by another way.
        if not used or before not in (None, used) or (mix := (id(way.formulas), used, way.kept)) in seen:
            continue
        seen[mix] = way
        yield way
        if any(own.unrounded is not None for own in used):
            yield replace(way, unrounded=True)
        # Off the solution's route, a student goes back to at most one true value.
        for own in () if way.kept or (way.formulas and dropped) else sorted(used, key=lambda own: own.line):
            queue.append((replace(way, takes=partial(_unless, takes, dropped | {own})), dropped | {own}, None))
        if not (dropped or way.formulas) and len({graph.quantity(step) for step in way.kept}) < _KEPT:
            queue.extend(
                (replace(way, kept=way.kept | kept), dropped, used) for kept in _spoilable(graph, goal, walked)
            )
    graph.gave_up = True


def _unless(takes: Takes, dropped: frozenset[Own], own: Own) -> bool:
    return own not in dropped and takes(own)


def _spoilable(graph: Graph, goal: Step, walked: Mapping[Step, Own | None]) -> list[frozenset[Step]]:
    """By quantity, the left-out steps that rest on an error."""
    errors = {step for step, own in walked.items() if own and own.passes_on is Verdict.CARRIED}
    left_out = [step for step, own in walked.items() if not own and step is not goal]
    return _by_quantity([step for step in left_out if not errors.isdisjoint(graph.ancestors(step))])


def _by_quantity(steps: Sequence[Step]) -> list[frozenset[Step]]:
    groups = defaultdict(set)
    for step in steps:
        if step.key:
            groups[step.key.quantity].add(step)
    return list(map(frozenset, groups.values()))


def _routes(graph: Graph, goal: Step, takes: Takes) -> Iterator[Formulas]:
    """The solution's own route, then each other that leads to one of the student's values."""
    yield {}
    main = graph.walk(goal, Way(takes))
    level: list[tuple[Formulas, Mapping[Step, Own | None]]] = [({}, main)]
    visited: set[Step] = set()
    together: dict[Step, Formula] = {}
    for _ in range(_DETOURS):
        deeper = []
        for formulas, walked in level:
            for step in [step for step, own in walked.items() if not own and step not in visited]:
                visited.add(step)
                # A discriminant's routes lead to other forms of it, which cannot stand in for it.
                for route in () if step is not goal and is_discriminant(step) else graph.routes(step):
                    changed = {**formulas, step: route}
                    deeper.append((changed, graph.walk(goal, Way(takes, changed))))
                    onward = graph.walk(step, Way(takes, changed, frozenset({goal} - {step})))
                    if reached := [each for each, own in onward.items() if own]:
                        yield changed
                    if not formulas and step is not goal and not main.keys() >= set(reached):
                        together.setdefault(step, route)
        level = deeper  # type: ignore[assignment]
    if len(together) > 1:
        yield together


def rounded(graph: Graph, goal: Step, way: Way, roundings: Sequence[Rounding]) -> Iterator[Way]:
    """With the left-out steps rounded: all of them, the goal's inputs, or those of one earlier quantity."""
    left_out = [step for step, own in graph.walk(goal, way).items() if not own and step is not goal]
    steps = [step for step in left_out if step.working or not _is_short(step.value)]
    direct = frozenset(graph.inputs(way.formulas.get(goal, goal.formula))).intersection(steps)
    # Nobody takes an input rounded inside another step, and unrounded outside it.
    earlier = [
        group
        for group in _by_quantity(steps)
        if all(direct.isdisjoint([step, *graph.ancestors(step)]) for step in group)
    ]
    for group in filter(None, dict.fromkeys([frozenset(steps), direct, *earlier])):
        yield from (replace(way, rounded=group, rounding=rounding) for rounding in roundings)


def _is_short(value: Value) -> bool:
    """Nobody rounds a given such as 0.125."""
    return all(not isinstance(entry, sympy.Expr) or terminating(entry) is not None for entry in scalars(value))


def spoilt(graph: Graph, goal: Step, way: Way, *, singly: bool) -> Iterator[tuple[str, Way]]:
    """The way with each known mistake in it: for all classes, wherever it fits, and `singly` for one class."""
    walked = graph.walk(goal, way)
    alike: dict[tuple[str, str | None, int], dict[Step, Formula]] = defaultdict(dict)
    everywhere: dict[str, dict[Step, Formula]] = defaultdict(dict)
    for step, own in walked.items():
        variants: dict[str, int] = defaultdict(int)
        for id, formula in () if own else graph.mistakes(step):
            alike[id, graph.quantity(step), variants[id]][step] = formula
            everywhere[id].setdefault(step, formula)
            variants[id] += 1

    def changed(swaps: Formulas, kept: frozenset[Step] = frozenset()) -> Way:
        return replace(way, formulas={**way.formulas, **swaps}, kept=way.kept | kept - swaps.keys() - {goal})

    # Whoever takes the wrong mean for a density has long since estimated the covariance.
    covariances = frozenset(step for step in walked if graph.quantity(step) == "covariance")
    written = {graph.quantity(step) for step, own in walked.items() if own}
    for (id, quantity, _), swaps in alike.items():
        if quantity in written and not singly:
            continue
        kept = covariances if quantity == "mean" else frozenset()
        yield id, changed(swaps, kept)
        # Nobody leaves out the prior of one class only.
        for step, formula in swaps.items() if singly and len(swaps) > 1 and not id.startswith("priors") else ():
            yield id, changed({step: formula}, kept.union(swaps))
            if kept:
                yield id, changed({step: formula})
    yield from ((id, changed(swaps)) for id, swaps in everywhere.items() if len(swaps) > 1)
