"""One feature: the weighted densities, the cuts and the regions between them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from derive.formula.evaluate import evaluate
from derive.formula.tree import Const, Rounded, Scalar
from derive.messages import say
from derive.problem.vocabulary import TIE
from derive.render.blocks import Math, Text
from derive.render.figures import axes, looks
from derive.render.figures.arrays import values
from derive.render.figures.captions import FEW
from derive.render.figures.extents import Space, number
from derive.render.figures.geometry import Points, box, runs
from derive.render.figures.plot import WIDTH, Area, Arrow, Curve, Entry, Mark, Note, Pen, Plot
from derive.render.figures.weights import Weight, shades_errors, weights
from derive.render.prose import phrase
from derive.symbolic import Derivation
from derive.symbolic.line.rule import Rule, rule_formula

_SIZE = complex(WIDTH, 125)
_DEVIATIONS = 3.2
_HEADROOM = 1.18  # the labels of the regions stand above the curves
_ROW = 0.06  # of the frame's height, for the samples of a class
_STEMS = 80
_HATCHES = (60, 120, 20, 160, 90)


class Stretch(NamedTuple):
    decision: str  # or a tie
    taken: str  # of tied decisions, the first
    low: float
    high: float


def blank(d: Derivation, language: str) -> Plot:
    """The height is left unnumbered: its scale would give the weights away."""
    (feature,) = Space(d, _DEVIATIONS).features
    low, high = feature.range()
    label = phrase(say("figures.probability" if feature.is_discrete else "figures.density"), language)
    return Plot(
        feature.axis(low, high, axes.round_step(high - low, 10), language),
        axes.Axis(0, 1, label, ()).unnumbered(),
        _SIZE,
    )


def sketch(d: Derivation, language: str) -> Plot:
    space = Space(d, _DEVIATIONS)
    (feature,) = space.features
    # The steps `cuts` and `regions` are read off this rule. Their working is not needed here.
    rule: Rule | None = evaluate(rule_formula(d)) if len(d.choices) > 1 else None
    exact = {number(cut): cut for cut in rule.partition().cuts} if rule and not feature.words else {}
    cuts = list(exact)
    low, high = _range(space, cuts)
    x = feature.axis(low, high, axes.round_step(high - low, 10), language)
    weighted = weights(d)
    curves = {
        k: _curve(space, k, x, cuts, number(weighted[k].value))
        for k, cloud in space.clouds.items()
        if cloud.mean is None or cloud.covariance is not None
    }
    top = _top(space, curves, weighted)
    plot = Plot(x, _height(space, top, weighted, language), _SIZE)
    if not curves:
        plot.y = plot.y._replace(label=(), ticks=())
    stretches = _stretches(rule, feature.words, x) if rule else []
    areas = _regions(d, plot, stretches)
    errors = _errors(space, plot, curves, stretches, language) if shades_errors(d) else []
    cut_entries = list(_cuts(plot, exact, language)) if rule and not feature.words else []
    plot.marks += [mark for entry in cut_entries for mark in entry.marks]
    _classes(space, plot, curves, weighted, areas, language)
    many = len(d.names) > FEW
    plot.legend += [
        Entry(looks.region_entry(d, a, language), (area,)) for a, area in areas.items() if not many or a not in d.names
    ]
    plot.legend += [*errors, *cut_entries]
    _observation(space, plot, language)
    if any(curve.imag.max() > plot.y.high for curve in curves.values()):
        plot.add(phrase(say("figures.peak_cut_off"), language))
    if feature.counts and x.span > _STEMS:
        plot.add(phrase(say("figures.some_values"), language))
    return plot


def _range(space: Space, cuts: Sequence[float]) -> tuple[float, float]:
    """A cut out in the tails is taken in only if that leaves the classes most of the frame."""
    (feature,) = space.features
    low, high = feature.range()
    reach = (high - low) * 0.6
    return feature.range(*[cut for cut in cuts if low - reach < cut < high + reach])


def _curve(space: Space, k: str, axis: axes.Axis, cuts: Sequence[float], weight: float) -> Points:
    d, (feature,) = space.d, space.features
    if feature.is_discrete:
        x = feature.lattice(axis.low, axis.high, _STEMS)
    else:
        extent = feature.extents[d.names.index(k)]
        size = extent.high - extent.low
        jumps = np.array([edge + side * size * 1e-7 for edge in extent.edges for side in (-1, 1)])
        own = np.linspace(extent.low - size / 4, extent.high + size / 4, 120 if d.is_normal(k) else 600)
        x = np.concatenate([np.linspace(axis.low, axis.high, 60), own, jumps, cuts])
        x = np.unique(x.clip(axis.low, axis.high))
    if d.is_normal(k):
        heights = np.exp(space.clouds[k].log_density(x))
    else:
        heights = values(d.get("density", k).value, {d.variables[0]: feature.values_at(x)})
    return x + 1j * np.fmin(np.fmax(weight * heights, 0), 1e300)


def _top(space: Space, curves: dict[str, Points], weighted: dict[str, Weight]) -> float:
    """The height to show. A pole, or a peak that would flatten all the other curves, is cut off."""
    (feature,) = space.features
    peaks = [float(curve.imag.max()) for curve in curves.values()]
    if feature.is_discrete:
        return max(peaks) or 1.0
    widths = dict(zip(space.d.names, feature.extents, strict=True))
    caps = [3 * number(weighted[k].value) / widths[k].width for k in curves]
    *lower, highest = sorted(filter(None, map(min, peaks, caps))) or [1.0]
    narrow = min(e.width for e in feature.extents) < max(e.width for e in feature.extents) / 8
    return 4 * lower[-1] if narrow and lower and highest > 12 * lower[-1] else highest


def _sampled(space: Space) -> list[str]:
    """The classes whose samples get a row under the curves."""
    if space.features[0].is_discrete or len(space.clouds) > FEW:
        return []
    return [k for k, cloud in space.clouds.items() if cloud.samples is not None]


def _height(space: Space, top: float, weighted: dict[str, Weight], language: str) -> axes.Axis:
    plain = all(not weight.symbol for weight in weighted.values())
    if space.features[0].is_discrete:
        label = say("figures.probability" if plain else "figures.weighted_probability")
    else:
        label = say("figures.density" if plain else "figures.weighted_density")
    top *= _HEADROOM
    axis = axes.numbered(0, top, axes.round_step(top, 6), phrase(label, language), language, snap=False)
    rows = len(_sampled(space))
    return axis._replace(low=-top * _ROW * (rows + 0.5) if rows else 0)


def _stretches(rule: Rule, words: Sequence[str], x: axes.Axis) -> list[Stretch]:
    if words:
        places = [(winners, words.index(word.name)) for word, winners in rule.word_winners().items()]
        found = [(winners, at - 0.5, at + 0.5) for winners, at in places]
    else:
        partition = rule.partition()
        ends = np.clip([x.low, *map(number, partition.cuts), x.high], x.low, x.high).tolist()
        found = list(zip(partition.winners, ends, ends[1:], strict=False))
    line = rule.line
    return [Stretch(line.name(each), line.decisions[each[0]], low, high) for each, low, high in found if low < high]


def _regions(d: Derivation, plot: Plot, stretches: Sequence[Stretch]) -> dict[str, Area]:
    areas = {
        a: looks.region(d, a, rings)
        for a in (*d.choices, TIE)
        if (rings := tuple(box(low, high, 0, plot.y.high) for b, _, low, high in stretches if b == a))
    }
    plot.marks += areas.values()
    plot.marks += [
        Note(complex((low + high) / 2, plot.y.high), (looks.region_symbol(d, a),), -8j)
        for a, _, low, high in stretches
        if (high - low) / plot.x.span * WIDTH > 15 and a != TIE
    ]
    return areas


def _capped(curve: Points, top: float) -> Points:
    """The curve with points added where it crosses a height, and none above."""
    (crossing,) = np.diff(curve.imag > top).nonzero()
    start, step = curve[crossing], np.diff(curve)[crossing]
    whole = np.insert(curve, crossing + 1, start.real + step.real * (top - start.imag) / step.imag + 1j * top)
    return np.asarray(whole.real + 1j * np.minimum(whole.imag, top))


def _stem_gap(space: Space, plot: Plot, curve: Points) -> float:
    """Between the stems of two classes at one value."""
    return float(min(np.diff(curve.real).min(initial=plot.x.span) * 0.7 / len(space.clouds), plot.x.span / 30))


def _stems(space: Space, k: str, part: Points, gap: float) -> Points:
    """The tops of a discrete class's stems, a little to one side so that classes do not hide each other."""
    return np.asarray(part[part.imag > 0] + gap * (space.d.names.index(k) - (len(space.clouds) - 1) / 2))


def _wrong_rings(space: Space, plot: Plot, k: str, curve: Points, stretches: Sequence[Stretch]) -> Iterator[Points]:
    """Around what a class has where another class is decided."""
    for _, a, low, high in stretches:
        part = curve[(curve.real >= low) & (curve.real <= high)]
        if a == k or a not in space.d.names or not part.imag.any():
            continue
        if space.features[0].is_discrete:
            gap = _stem_gap(space, plot, curve)
            yield from (box(at.real - gap / 2, at.real + gap / 2, 0, at.imag) for at in _stems(space, k, part, gap))
        else:
            yield np.concatenate([[low], plot.simplified(_capped(part, plot.y.high)), [high]])


def _errors(
    space: Space, plot: Plot, curves: dict[str, Points], stretches: Sequence[Stretch], language: str
) -> list[Entry]:
    d, is_discrete, entries = space.d, space.features[0].is_discrete, []
    for k, curve in curves.items():
        if rings := tuple(_wrong_rings(space, plot, k, curve, stretches)):
            i = d.names.index(k)
            hatched = Area(rings, None, _HATCHES[i % len(_HATCHES)], looks.colour(i))
            area = Area(rings, "999999") if is_discrete else hatched
            plot.marks.append(area)
            entries.append(Entry(phrase(say("figures.error", symbol=Math(d.notation.omega(k))), language), (area,)))
    if entries and (is_discrete or len(entries) > FEW):
        return [entries[0]._replace(text=phrase(say("figures.errors"), language))]
    return entries


def _classes(
    space: Space,
    plot: Plot,
    curves: dict[str, Points],
    weighted: dict[str, Weight],
    areas: dict[str, Area],
    language: str,
) -> None:
    d, rows = space.d, _sampled(space)
    if rows:
        plot.marks.append(Curve((np.array([plot.x.low, plot.x.high], dtype=complex),), Pen()))
    for i, (k, cloud) in enumerate(space.clouds.items()):
        marks: list[Mark] = []
        if k in curves and space.features[0].is_discrete:
            tops = _stems(space, k, curves[k], _stem_gap(space, plot, curves[k]))
            stems = tuple(np.array([top.real, top]) for top in tops)
            marks += [Curve(stems, Pen(looks.colour(i), 0.7)), looks.samples(i, tops)]
        elif k in curves:
            line = plot.simplified(_capped(curves[k], plot.y.high))
            marks.append(Curve(tuple(runs(line, line.imag[1:] + line.imag[:-1] < 2 * plot.y.high)), looks.pen(i, 1.1)))
        if cloud.samples is not None and k in rows:
            row = -(rows.index(k) + 0.75) * _ROW * plot.y.high
            marks.append(looks.samples(i, looks.thinned(cloud.samples, 3 * len(rows))[0] + 1j * row))
        plot.marks += marks
        if len(d.names) > FEW:
            name, marks = looks.class_name(d, k), [*([areas[k]] if k in areas else []), *marks]
        else:
            letter = "P" if space.features[0].is_discrete else "p"
            symbol = Math(rf"{weighted[k].symbol} {letter}({d.notation.x} \mid {d.notation.omega(k)})")
            name = (
                say("figures.curve", name=d.notation.label(k), symbol=symbol) if k in curves else looks.class_name(d, k)
            )
        plot.legend.append(Entry(phrase(name, language), tuple(marks)))


def _cuts(plot: Plot, cuts: dict[float, Scalar], language: str) -> Iterator[Entry]:
    shown, hidden = ([cut for cut in cuts if plot.x.holds(cut) == inside] for inside in (True, False))
    # Enough digits to place a cut within the frame, however far that is from zero.
    digits = 4 + max(0, math.floor(math.log10(max(abs(plot.x.low), abs(plot.x.high)) / plot.x.span)))

    def listed(id: str, some: Sequence[float]) -> Text:
        places = tuple(Rounded(Const(cuts[cut]), digits) for cut in some)
        return phrase(say(id, places=places) if len(some) <= FEW else say("figures.cuts"), language)

    if shown:
        lines = tuple(np.array([complex(cut, plot.y.low), complex(cut, plot.y.high)]) for cut in shown)
        text = listed("figures.cut_at" if len(shown) == 1 else "figures.cuts_at", shown)
        yield Entry(text, (Curve(lines, Pen(width=0.8)),))
    if 0 < len(hidden) <= FEW:
        yield Entry(listed("figures.cut_outside" if len(hidden) == 1 else "figures.cuts_outside", hidden))
    if not cuts:
        yield Entry(phrase(say("figures.no_cut"), language))


def _observation(space: Space, plot: Plot, language: str) -> None:
    if space.observation is None:
        return
    (x,) = space.observation
    if plot.x.holds(x):
        guide = Curve((np.array([x, complex(x, plot.y.high / _HEADROOM)]),), looks.GUIDE)
        plot.marks += [] if space.features[0].is_discrete else [guide]
        plot.add(phrase(say("figures.observation"), language), looks.star(complex(x)))
    else:
        edge, inwards = (plot.x.high, -1) if x > plot.x.high else (plot.x.low, 1)
        head = complex(edge, plot.y.high / 5)
        arrow = Arrow(head + inwards * plot.x.span / 10, head, Pen(width=1))
        plot.add(phrase(say("figures.observation_outside"), language), arrow)
