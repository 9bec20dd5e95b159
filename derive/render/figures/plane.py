"""Two features: the classes, the regions of the decisions, and the control ellipses."""

import math
from collections.abc import Sequence

import numpy as np

from derive.messages import say
from derive.problem.vocabulary import TIE
from derive.render.blocks import Math
from derive.render.figures import looks
from derive.render.figures.axes import round_step
from derive.render.figures.captions import FEW
from derive.render.figures.extents import Space, floats, number
from derive.render.figures.plot import HEIGHT, WIDTH, Arrow, Curve, Ellipse, Entry, Mark, Markers, Note, Pen, Plot
from derive.render.figures.regions import Grid, Partition, ratio_test, worth_showing
from derive.render.prose import phrase
from derive.symbolic import Derivation
from derive.symbolic.normal import spread

_RADII = (1, 2)  # the Mahalanobis distances of the density ellipses
_DEVIATIONS = 2.3  # that a frame shows around each mean
_SHAPED = 6  # classes that can be told apart by their markers at a glance
_NUMBERED = 12  # outliers of a class that get their numbers


def frame(space: Space, language: str, wanted: Sequence[complex] = ()) -> Plot:
    """Features of like size share one scale, so that circles are round and right angles right."""
    first, second = space.features
    ranges = first.range(*[at.real for at in wanted]), second.range(*[at.imag for at in wanted])
    across, up = (high - low for low, high in ranges)
    d = space.d
    measured = all(cloud.samples is not None for cloud in space.clouds.values())
    # Measurements may be in unlike units, so room is given up for them only if the rule is about lengths.
    tallest = 0.9 if measured and d.criterion not in ("fisher", "nearest-mean") else 0.33
    if any(feature.is_discrete for feature in space.features) or not tallest < across / up < 2 / tallest:
        steps = round_step(across, 9), round_step(up, 7)
        x, y = (f.axis(*ends, step, language) for f, ends, step in zip(space.features, ranges, steps, strict=True))
        return Plot(x, y)
    unit = max(across / WIDTH, up / HEIGHT)
    step = round_step(unit * WIDTH, 12)
    least = 0.7 * WIDTH * unit, 0.7 * HEIGHT * unit
    x, y = (
        feature.axis(min(low, (low + high - size) / 2), max(high, (low + high + size) / 2), step, language)
        for feature, (low, high), size in zip(space.features, ranges, least, strict=True)
    )
    return Plot(x, y, complex(x.span, y.span) * min(WIDTH / x.span, 1.1 * HEIGHT / y.span))


def blank(d: Derivation, language: str) -> Plot:
    return frame(Space(d, _DEVIATIONS), language)


def sketch(d: Derivation, language: str) -> Plot:
    space = Space(d, _DEVIATIONS)
    test = ratio_test(space)
    plot = frame(space, language, worth_showing(test, [feature.range() for feature in space.features]) if test else ())
    grid = Grid(space, plot)
    partition = Partition(d, grid, test) if len(d.choices) > 1 else None
    areas = {a: looks.region(d, a, o.rings) for a, o in partition.outlines.items()} if partition else {}
    plot.marks += areas.values()
    many = len(d.names) > FEW
    classes = [(_contours(space, grid, k), _points(space, k)) for k in d.names]
    for k, (contours, points) in zip(d.names, classes, strict=True):
        plot.marks += contours
        key = (*([areas[k]] if many and k in areas else []), *contours[:1], *points[:1])
        plot.legend += [Entry(phrase(looks.class_name(d, k), language), key)] if key else []
    if partition:
        plot.legend += [
            Entry(looks.region_entry(d, a, language), (area,))
            for a, area in areas.items()
            if not many or a not in d.names
        ]
        if partition.boundary:
            plot.add(phrase(say("figures.boundary"), language), Curve(partition.boundary, looks.RULE))
        else:
            plot.add(phrase(say("figures.no_boundary"), language))
    plot.marks += [mark for _, points in classes for mark in points]
    _means(space, plot, language)
    if d.criterion == "fisher":
        _direction(space, plot, language)
    _observation(space, plot, language)
    if partition:
        places = partition.label_places(plot)
        plot.marks += [Note(at, (looks.region_symbol(d, a),)) for a, at in places.items() if a != TIE]
    return plot


def _contours(space: Space, grid: Grid, k: str) -> list[Mark]:
    cloud, pen = space.clouds[k], looks.pen(space.d.names.index(k), 0.6)
    if cloud.mean is None:
        return [] if any(f.categories for f in space.features) else [Curve(grid.contours(space.d, k, _RADII), pen)]
    if cloud.covariance is None:
        return []
    radii = _RADII if len(space.clouds) <= FEW else _RADII[:1]
    return [Ellipse(complex(*cloud.mean), cloud.covariance, radius, pen) for radius in radii]


def _points(space: Space, k: str) -> list[Mark]:
    """A class's samples. Without any, its marker stands at its mean, or among many classes its symbol."""
    cloud, i = space.clouds[k], space.d.names.index(k)
    if cloud.samples is None:
        if cloud.mean is None:
            return []
        at = complex(*cloud.mean)
        if len(space.clouds) > _SHAPED:
            return [Note(at, (Math(space.d.notation.omega(k)),))]
        marker = looks.markers(i, np.array([at]))
        # Around an earlier class's marker, where it would hide that.
        shared = any(c.mean is not None and complex(*c.mean) == at for c in list(space.clouds.values())[:i])
        return [marker._replace(fill=None, size=4.5) if shared else marker]
    x, y = looks.thinned(cloud.samples, len(space.clouds))
    # Classes that share a category stand side by side in its cell.
    aside = 0.5 * ((i + 0.5) / len(space.clouds) - 0.5)
    across, up = (feature.is_discrete for feature in space.features)
    return [looks.samples(i, x + aside * across + 1j * (y + aside * (up and not across)))]


def _means(space: Space, plot: Plot, language: str) -> None:
    means = [complex(*c.mean) for c in space.clouds.values() if c.mean is not None and c.samples is not None]
    if means:
        plot.add(phrase(say("figures.mean"), language), Markers(np.array(means), "plus", Pen(width=0.7), None, 3))


def _direction(space: Space, plot: Plot, language: str) -> None:
    """Fisher's direction, through the midpoint of the means."""
    direction = complex(*floats(space.d.get("fisher_direction").value))
    if direction:
        middle = complex(*np.mean([cloud.mean for cloud in space.clouds.values()], axis=0))  # type: ignore[arg-type]
        half = direction * 0.85 * min(_to_edge(plot, middle, side * direction) for side in (1, -1))
        plot.add(phrase(say("figures.direction"), language), Arrow(middle - half, middle + half, Pen("444444", 0.8)))


def _to_edge(plot: Plot, start: complex, step: complex) -> float:
    """The number of steps from a point in the frame to its edge."""
    moves = (plot.x, start.real, step.real), (plot.y, start.imag, step.imag)
    return min(((axis.high if move > 0 else axis.low) - at) / move for axis, at, move in moves if move)


def _observation(space: Space, plot: Plot, language: str) -> None:
    if space.observation is None:
        return
    at = complex(*space.observation)
    if plot.x.holds(at.real) and plot.y.holds(at.imag):
        plot.add(phrase(say("figures.observation"), language), looks.star(at))
        return
    middle = complex(plot.x.low + plot.x.span / 2, plot.y.low + plot.y.span / 2)
    reach = (at - middle) * _to_edge(plot, middle, at - middle)
    text = phrase(say("figures.observation_outside"), language)
    plot.add(text, Arrow(middle + 0.75 * reach, middle + 0.99 * reach, Pen(width=1)))


def blank_ellipses(d: Derivation, language: str) -> Plot:
    """Wide enough for the usual levels, and wider only in whole standard deviations."""
    return frame(Space(d, max(3, math.ceil(math.sqrt(number(d.get("control_limit").value))))), language)


def ellipses(d: Derivation, language: str) -> Plot:
    radius = math.sqrt(number(d.get("control_limit").value))
    space = Space(d, 1.05 * radius)
    plot = frame(space, language)
    for i, k in enumerate(d.names):
        centre, covariance = floats(d.get("mean", k).value), floats(spread(d, k).value)
        ellipse = Ellipse(complex(*centre), covariance, radius, looks.pen(i, 1))
        plot.add(phrase(looks.class_name(d, k), language), ellipse, *_points(space, k))
    _means(space, plot, language)
    _outliers(space, plot, language)
    _observation(space, plot, language)
    return plot


def _outliers(space: Space, plot: Plot, language: str) -> None:
    """Ringed, also those that thinning has left out, and numbered if they are few."""
    flagged: list[complex] = []
    for i, (k, cloud) in enumerate(space.clouds.items()):
        if cloud.samples is None or not (numbers := [int(n) for n in space.d.get("outliers", k).value]):
            continue
        x, y = looks.thinned(cloud.samples[:, np.array(numbers) - 1], 3 * len(space.clouds))
        points = x + 1j * y
        flagged += points.tolist()
        if cloud.samples.shape != looks.thinned(cloud.samples, len(space.clouds)).shape:
            plot.marks.append(looks.markers(i, points, 1.4))
        if len(numbers) <= _NUMBERED:
            for n, at in zip(numbers, points.tolist(), strict=True):
                # On the side away from the ellipse, unless the frame is there.
                share = (at.real - plot.x.low) / plot.x.span
                right = share < 0.08 or (share < 0.92 and at.real > cloud.samples[0].mean())
                plot.marks.append(Note(at, (str(n),), (1 if right else -1) * (7 + 2 * len(str(n)))))
    if flagged:
        ring = Markers(np.array(flagged), "circle", Pen(width=0.7), None, 5 if len(flagged) <= _NUMBERED else 3)
        plot.add(phrase(say("figures.outlier"), language), ring)
