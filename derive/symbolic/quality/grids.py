"""A feature's laws as masses on a fine grid, for what has no closed form. This module imports NumPy."""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np
import sympy

from derive.errors import BeyondLimits
from derive.formula.decimals import ball, to_float
from derive.formula.tree import Scalar, Vector
from derive.problem.model import X
from derive.symbolic.line.laws import Law, common_pieces
from derive.symbolic.quality.outcomes import values_of
from derive.symbolic.quality.plane import Floats

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(5)
_STEPS = 2.0 ** np.arange(-130, 130)
_ROUNDS = 60
_CELLS = 600_000
_FUNCTIONS: dict[type, Callable[..., Any]] = {
    sympy.Add: lambda *terms: sum(terms),
    sympy.Mul: lambda *factors: math.prod(factors),
    sympy.Pow: np.power,
    sympy.Abs: np.abs,
    **{getattr(sympy, name): getattr(np, name) for name in ("exp", "log", "sin", "cos", "tan", "asin", "acos", "atan")},
    **{getattr(sympy, name): np.vectorize(getattr(math, name)) for name in ("erf", "erfc", "gamma")},
}


def _value(function: Scalar, x: Floats) -> Any:
    if not function.has(X):
        return to_float(function)
    if function == X:
        return x
    if type(function) not in _FUNCTIONS:
        raise BeyondLimits(f"{function} cannot be integrated numerically.", "Write the density without it.")
    return _FUNCTIONS[type(function)](*(_value(argument, x) for argument in function.args))


def _logarithm(function: Scalar, x: Floats) -> Any:
    """ln |f|, factor by factor, so that no tail underflows."""
    if not function.has(X):
        return float(abs(ball(function)).log()) if function != 0 else -np.inf
    if function.is_Mul:
        return sum(_logarithm(factor, x) for factor in function.args)
    if isinstance(function, sympy.exp):
        return _value(function.exp, x)
    if function.is_Pow:
        return _value(function.exp, x) * _logarithm(function.base, x)
    return np.log(np.abs(_value(function, x)))


def log_total(logs: Floats, axis: int | None = None) -> Floats:
    """ln Σ exp."""
    top = np.nan_to_num(logs.max(axis=axis, keepdims=True), neginf=0)
    with np.errstate(divide="ignore"):
        found: Floats = np.log(np.exp(logs - top).sum(axis=axis)) + np.squeeze(top, axis=axis)
    return found


def _need_numbers(laws: tuple[Law, ...]) -> None:
    if any(law.has_symbols for law in laws):
        cause = "With these densities the answer has no closed form that derive knows, so it cannot hold symbols."
        raise BeyondLimits(cause, "Put numbers in with `set`.")


@lru_cache(maxsize=32)
def log_masses(laws: tuple[Law, ...], fineness: float) -> Floats:
    """[class, cell, node]: the logarithms of a quadrature's terms. No cell has more than `fineness` of a class."""
    if not all(law.discrete for law in laws):
        return np.concatenate([piece.logs for piece in gridded(laws, fineness)], axis=1)
    _need_numbers(laws)
    masses = [value.masses for value in values_of(laws)]
    return np.array([[_logarithm(mass, np.empty(0)) for mass in row] for row in masses]).T[:, :, None]


def nodes(laws: tuple[Law, ...], fineness: float) -> Floats:
    """Where the terms of `log_masses` lie, in one row. A word stands at 0."""
    if all(law.discrete for law in laws):
        return np.array([to_float(x) if x.is_number else 0 for (x,), _ in values_of(laws)])
    edges = [piece.edges for piece in gridded(laws, fineness)]
    return np.concatenate([_nodes(each[:-1], np.diff(each)) for each in edges]).ravel()


def _nodes(low: Floats, width: Floats) -> Floats:
    return np.asarray(low[:, None] + width[:, None] * (_NODES + 1) / 2)


class Grid(NamedTuple):
    """A piece on which every density is smooth, in cells."""

    densities: Vector
    edges: Floats
    logs: Floats  # as in `log_masses`


@lru_cache(maxsize=32)
def gridded(laws: tuple[Law, ...], fineness: float) -> list[Grid]:
    _need_numbers(laws)
    centres = [to_float(law.parameters[0]) for law in laws if law.kind in ("normal", "cauchy")]
    with np.errstate(all="ignore"):
        return [
            _on_piece(densities, _first_edges(float(low), float(high), centres), fineness)
            for low, high, densities in common_pieces(laws)
        ]


def _first_edges(low: float, high: float, centres: list[float]) -> Floats:
    """Steps that double away from each end and centre, and so meet every scale."""
    anchors = [each for each in (low, high, 0.0, *centres) if math.isfinite(each)]
    edges = np.unique(np.add.outer(anchors, np.concatenate([-_STEPS, [0], _STEPS])))
    return edges[(low <= edges) & (edges <= high)]


def log_heights(densities: Vector, x: Floats) -> Floats:
    """One entry a class, each in the shape of x."""
    logs = np.array([_logarithm(density, x) + np.zeros_like(x) for density in densities])
    return np.where(logs < np.inf, logs, -np.inf)  # rounding can put a node on a pole


def _on_cells(densities: Vector, low: Floats, width: Floats) -> Floats:
    return log_heights(densities, _nodes(low, width))


def areas(densities: Vector, low: Floats, high: Floats) -> Floats:
    """[class, interval], of intervals that each lie within one cell."""
    found: Floats = np.exp(_on_cells(densities, low, high - low)) @ _WEIGHTS * (high - low) / 2
    return found


def _on_piece(densities: Vector, edges: Floats, fineness: float) -> Grid:
    low, width = edges[:-1], np.diff(edges)
    logs = _on_cells(densities, low, width)
    for _ in range(_ROUNDS):
        # Where far classes overlap, neither has much mass, but their geometric mean has.
        coarse = reduce(np.maximum, (_parts(each, width, fineness) for each in (*logs, logs.mean(axis=0))))
        beside = np.minimum(*(np.roll(np.where(coarse > 1, width, np.inf), shift) for shift in (1, -1)))
        parts = np.where(width > 1e-13 * abs(low), np.maximum(coarse, 1 + (width > 3 * beside)), 1)
        if (parts == 1).all() or parts.sum() > _CELLS:
            break
        width, fresh = np.repeat(width / parts, parts), np.repeat(parts > 1, parts)
        low = np.repeat(low, parts) + width * (np.arange(len(width)) - np.repeat(parts.cumsum() - parts, parts))
        logs = np.repeat(logs, parts, axis=1)
        logs[:, fresh] = _on_cells(densities, low[fresh], width[fresh])
    return Grid(densities, np.append(low, edges[-1]), logs + np.log(width[:, None] * _WEIGHTS / 2))


def _parts(logs: Floats, width: Floats, fineness: float) -> Floats:
    """Into how many parts each cell should be split, for one density."""
    top, bottom = reduce(np.maximum, logs.T), reduce(np.minimum, logs.T)
    sizes, bends = top + np.log(width), np.nan_to_num(top - bottom)
    shares = np.nan_to_num(np.exp(sizes - log_total(sizes)))
    wanted = np.where(bends > 0.7, np.where(shares > 1e-18, 4, 1), np.ceil(shares / fineness))
    found: Floats = np.maximum(wanted, 1).astype(int)
    return found


def overlap(laws: tuple[Law, ...], s: float, fineness: float) -> tuple[float, float]:
    """ln ∫ p1^s p2^(1-s) over the points that both classes can produce, and its derivative in s."""
    logs = log_masses(laws, fineness).reshape(2, -1)
    first, second = logs[:, (logs > -np.inf).all(axis=0)]
    if not len(first):
        return -math.inf, 0
    terms = s * first + (1 - s) * second
    value = float(log_total(terms))
    return value, float(np.exp(terms - value) @ (first - second))
