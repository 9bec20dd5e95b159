"""Claims that describe the rule: boundaries, discriminants, their coefficients, and regions."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from derive.formula.step import Key
from derive.formula.tree import Value
from derive.numeric import balls, chances, laws, partition, search, shapes, textbook
from derive.numeric.balls import ONE, ZERO, Ball, Balls
from derive.numeric.comparison import Finding, compare, verdict
from derive.numeric.gaussian import Quadratic
from derive.numeric.rule import Duel
from derive.numeric.twin import Twin

_BLUR = 1e-30
_STRADDLE = 1e-8  # how far either side of a boundary its sign is tested, between two points of the classes


def boundary(twin: Twin, value: Value, a: int = 0, b: int = 1) -> Finding:
    return _separates(twin, partial(twin.function, value), a, b)


def discriminant(twin: Twin, value: Value, a: int) -> Finding:
    """Its lead over the next claimed discriminant must be a boundary between the two."""
    names = twin.givens.decisions
    for b in (*range(a + 1, len(names)), *range(a)):
        if other := twin.claims.get(Key("discriminant", (names[b],))):
            return _separates(twin, partial(_difference, twin, value, other.value), a, b)
    return _alone(twin, value, a)


def _difference(twin: Twin, first: Value, second: Value, points: Balls) -> Balls:
    return twin.function(first, points) - twin.function(second, points)


def _alone(twin: Twin, value: Value, a: int) -> Finding:
    points = twin.model.probes
    claimed = twin.function(value, points)
    return _first_agreeing(compare("textbook forms", claimed, form(points)) for form in textbook.discriminants(twin, a))


def _first_agreeing(findings: Iterator[Finding]) -> Finding:
    first = next(findings)
    return first if first.ok else next((each for each in findings if each.ok), first)


def _separates(twin: Twin, claimed: Callable[[Balls], Balls], a: int, b: int) -> Finding:
    """Whether a function is positive just where one decision beats another."""
    duel = twin.rule.duel(a, b)
    if duel.normal_pair:
        return _textbook_form(twin, claimed, duel, _near(twin, duel))
    points = _telling_points(twin, duel)
    odds = duel.log_odds(points)
    finite = np.array([each.is_finite() for each in odds])
    found = _textbook_form(twin, claimed, duel, points[finite]) if finite.any() else None
    # Between discrete values there is no boundary to close in on, so there signs alone say little.
    if found and not found.ok and not twin.on_a_line and not _smooth_columns(twin) and len(duel.pros + duel.cons) == 2:
        return found
    telling = np.array([not balls.is_undefined(each) or not (duel.pros or duel.cons) for each in odds], bool)
    # A normalising constant from quadrature can blur the odds right beside a crossing.
    blurred = np.array([each.is_finite() and each.contains(0) and each.rad() > _BLUR for each in odds], bool)
    if (telling & ~blurred).any():
        telling &= ~blurred
    signs = _same_signs(claimed(points[telling]), balls.signs(odds[telling]))
    return found if found and found.ok and signs.ok else signs


def _same_signs(theirs: Balls, ours: NDArray[np.int_]) -> Finding:
    """A claimed lead that is too small to resolve counts as either sign."""
    signs = balls.signs(theirs)
    unresolved = np.array([each.is_finite() and not each.is_exact() for each in theirs]) & (signs == 0)
    agree = (signs == ours) | (unresolved & signs.any())
    return verdict("signs either side of the boundary", agree.all())


def _textbook_form(twin: Twin, claimed: Callable[[Balls], Balls], duel: Duel, points: Balls) -> Finding:
    """A positive multiple of the log odds, or of the lead in joint densities or in posteriors."""
    theirs, (pros, cons) = claimed(points), duel.sides(points)
    found = _proportional("multiple of the log ratio", theirs, balls.log(pros) - balls.log(cons))
    if found.ok:
        return found
    evidence = twin.model.priors @ balls.array([each.density(points) for each in twin.model.classes])
    leads = (_proportional("multiple of the lead", theirs, (pros - cons) / unit) for unit in (ONE, evidence))
    return next((each for each in leads if each.ok), found)


def _near(twin: Twin, duel: Duel) -> Balls:
    """A few of the probes; with many classes, those of the two in question among them."""
    probes = twin.model.probes
    if len(probes) <= 6:
        return probes
    own = [
        twin.rule.kernels.index(side[0][1]) * len(probes) // len(twin.rule.kernels) for side in (duel.pros, duel.cons)
    ]
    return probes[[*own, 0, -2, -1]]


def _proportional(method: str, theirs: Balls, ours: Balls) -> Finding:
    top = balls.midpoints(abs(ours)).argmax()
    factor = theirs[top] / ours[top] if balls.sign(ours[top]) else ONE
    found = compare(method, theirs, ours * factor, abs(theirs[top]) * 1e-12)
    blurred = theirs[top].rad() > abs(ours[top]) * 1e-9  # by inexact coefficients that nearly cancel
    return found if factor > 0 or (blurred and not factor < 0) else verdict(method, False)


def _smooth_columns(twin: Twin) -> list[int]:
    factors = twin.model.classes[0].factors
    return [i for columns, factor in factors for i in columns if not isinstance(factor, laws.Discrete)]


def _telling_points(twin: Twin, duel: Duel | None = None) -> Balls:
    """Points that the classes can produce, with some just either side of where the decision changes."""
    model = twin.model
    if twin.on_a_line:
        return _along_the_line(twin)
    if grid := twin.remember(_cells):
        possible = grid[0][(grid[1] > ZERO).any(axis=1)]
        return possible[:: len(possible) // 300 | 1]
    points = np.concatenate([model.probes, *_straddles(twin, duel)])
    return points[np.any([each.density(points) > ZERO for each in model.classes], axis=0)]


def _cells(twin: Twin) -> tuple[Balls, Balls] | None:
    return chances.all_cells(twin.model)


def _along_the_line(twin: Twin) -> Balls:
    lines, cuts = partition.lines_of(twin.model), twin.partition.cuts
    smooth = [law for law in lines if isinstance(law, laws.Continuous)]
    if smooth:
        width = min((width for law in smooth for _, width in law.peaks), key=float)
        near = [cut.mid() + side * (width * _STRADDLE + 100 * cut.rad()) for cut in cuts for side in (-1, 1)]
        edges = search.ascending([*cuts, *(edge for law in smooth for edge in law.edges)])
        inner = [search.inside(low, high, width) for low, high in pairwise(edges)]
        x = balls.midpoints(balls.array([*twin.model.probes[:, 0], *near, *(each + width * 1e-11 for each in inner)]))
    else:
        x = laws.common_nodes(lines, 0)[0]
        beside = [cut.mid().floor() + step for cut in cuts for step in (0, 1)]
        x = balls.array([*x[:: len(x) // 200 + 1], *beside])
    return x[np.any([law.density(x[:, None]) > ZERO for law in lines], axis=0), None]


def _straddles(twin: Twin, duel: Duel | None) -> Iterator[Balls]:
    """Pairs of points across the boundary, on segments between probes that lie on its two sides."""
    probes = twin.model.probes
    if duel:
        signs = balls.signs(duel.log_odds(probes))
        pairs = [(i, j, duel) for i, j in product(np.flatnonzero(signs > 0)[:2], np.flatnonzero(signs < 0)[:2])]
    else:
        first = {winners[0]: i for i, winners in enumerate(twin.winners(probes))}
        ring = sorted(first)
        pairs = [(first[a], first[b], twin.rule.duel(a, b)) for a, b in zip(ring, np.roll(ring, 1), strict=True)]
    for i, j, between in pairs:
        along = partial(_on_segment, probes[i], probes[j], _smooth_columns(twin))
        odds = partial(_odds_at, between, along)
        if odds(ZERO) * odds(ONE) < 0:
            root = search.find_root(odds, ZERO, ONE, 1e-11)
            yield from (along(root.mid() + side * (_STRADDLE + 100 * root.rad())) for side in (-1, 1))


def _on_segment(start: Balls, end: Balls, columns: list[int], share: Ball) -> Balls:
    point = start.copy()
    point[columns] = balls.midpoints(start[columns] + (end[columns] - start[columns]) * share)
    return point[None, :]


def _odds_at(duel: Duel, along: Callable[[Ball], Balls], share: Ball) -> Ball:
    return duel.log_odds(along(share))[0]


def region(twin: Twin, value: Value, a: int) -> Finding:
    """It holds where the decision wins alone and fails where it loses. Ties may go either way."""
    points = twin.remember(_telling_points)
    holds = twin.function(value, points)
    pairs = zip(holds, twin.remember(_winners_there), strict=True)
    ok = all(bool(inside) == (a in winners) or (len(winners) > 1 and a in winners) for inside, winners in pairs)
    return verdict("decisions either side of the boundary", ok)


def _winners_there(twin: Twin) -> list[tuple[int, ...]]:
    return twin.winners(twin.remember(_telling_points))


def weights(twin: Twin, value: Value, a: int | None = None) -> Finding:
    return _coefficients(twin, twin.read.numbers(value), slice(1, None), a)


def bias(twin: Twin, value: Value, a: int | None = None) -> Finding:
    return _coefficients(twin, balls.array([twin.read.number(value)]), slice(0, 1), a)


def _coefficients(twin: Twin, claimed: Balls, part: slice, a: int | None) -> Finding:
    """The value and slopes at the origin of the claimed function, which has a check of its own."""
    steps = balls.identity(len(twin.variables))
    points = np.vstack([steps[:1] * 0, steps, -steps])

    def judged(function: Callable[[Balls], Balls]) -> Finding:
        origin, ahead, behind = np.split(function(points), [1, len(steps) + 1])
        return compare("slopes of the function", claimed, np.concatenate([origin, (ahead - behind) / 2])[part])

    if a is None:
        return judged(_boundary_function(twin, 0, 1))
    source = twin.claims.get(Key("discriminant", (twin.givens.decisions[a],)))
    if source and twin.function(source.value, points[:1])[0].is_finite():
        return judged(partial(twin.function, source.value))
    return _first_agreeing(map(judged, textbook.discriminants(twin, a)))


def _boundary_function(twin: Twin, a: int, b: int) -> Callable[[Balls], Balls]:
    """The claimed boundary, which sets the scale; failing that, the log odds."""
    names = twin.givens.decisions
    source = twin.claims.get(Key("boundary", (names[a], names[b]))) or twin.claims.get(Key("boundary"))
    return partial(twin.function, source.value) if source else twin.rule.duel(a, b).log_odds


def shape(twin: Twin, value: Value, a: int = 0, b: int = 1) -> Finding:
    duel = twin.rule.duel(a, b)
    if not (duel.pros and duel.cons):
        fitting = "empty" if duel.pros or duel.cons else "everywhere"
        return verdict("one decision is never worse", value == fitting)
    form = duel.quadratic() or Quadratic.through(_boundary_function(twin, a, b), len(twin.variables))
    return verdict("invariants of the quadratic", value in shapes.shapes(form))
