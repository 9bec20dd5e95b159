"""The named distributions of one feature, each written once as the textbook does."""

from collections.abc import Callable
from typing import NamedTuple

import sympy

from derive.formula.tree import HALF, PI, Const, Formula, call, lift

_ZERO, _END = lift(0), Const(sympy.oo)


class Branch(NamedTuple):
    density: Formula
    low: Formula
    high: Formula


class Named(NamedTuple):
    """The formulas take the parameters in the order of `letters`; `branches` takes x before them."""

    letters: dict[str, str]  # each parameter's name in a problem file, and its symbol
    branches: Callable[..., list[Branch]]
    mean: Callable[..., Formula] | None
    variance: Callable[..., Formula] | None
    discrete: bool = False


def _exp(exponent: Formula) -> Formula:
    return call("exp", exponent)


def _on_the_line(density: Formula) -> list[Branch]:
    return [Branch(density, -_END, _END)]


def bell_height(variance: Formula) -> Formula:
    return 1 / call("sqrt", 2 * PI * variance)


FAMILIES = {
    "normal": Named(
        {"mean": r"\mu", "variance": r"\sigma^{2}"},
        lambda x, m, v: _on_the_line(bell_height(v) * _exp(-((x - m) ** 2 / (2 * v)))),
        lambda m, v: m,
        lambda m, v: v,
    ),
    "uniform": Named(
        {"low": "a", "high": "b"},
        lambda x, a, b: [Branch(1 / (b - a), a, b)],
        lambda a, b: (a + b) / 2,
        lambda a, b: (b - a) ** 2 / 12,
    ),
    "exponential": Named(
        {"rate": r"\lambda"},
        lambda x, rate: [Branch(rate * _exp(-(rate * x)), _ZERO, _END)],
        lambda rate: 1 / rate,
        lambda rate: 1 / rate**2,
    ),
    "laplace": Named(
        {"location": r"\mu", "scale": "b"},
        lambda x, m, b: _on_the_line(1 / (2 * b) * _exp(-(call("abs", x - m) / b))),
        lambda m, b: m,
        lambda m, b: 2 * b**2,
    ),
    "cauchy": Named(
        {"location": "a", "scale": "b"},
        lambda x, a, b: _on_the_line(b / (PI * (b**2 + (x - a) ** 2))),
        None,
        None,
    ),
    "rayleigh": Named(
        {"scale": r"\sigma"},
        lambda x, s: [Branch(x / s**2 * _exp(-(x**2 / (2 * s**2))), _ZERO, _END)],
        lambda s: s * call("sqrt", PI / 2),
        lambda s: HALF * (4 - PI) * s**2,
    ),
    "gamma": Named(
        {"shape": r"\alpha", "rate": r"\beta"},
        lambda x, a, b: [Branch(b**a / call("gamma", a) * x ** (a - 1) * _exp(-(b * x)), _ZERO, _END)],
        lambda a, b: a / b,
        lambda a, b: a / b**2,
    ),
    "triangular": Named(
        {"low": "a", "mode": "m", "high": "b"},
        lambda x, a, m, b: [
            Branch(2 * (x - a) / ((b - a) * (m - a)), a, m),
            Branch(2 * (b - x) / ((b - a) * (b - m)), m, b),
        ],
        lambda a, m, b: (a + m + b) / 3,
        lambda a, m, b: (a**2 + m**2 + b**2 - a * m - a * b - m * b) / 18,
    ),
    "poisson": Named(
        {"rate": r"\lambda"},
        lambda x, rate: [Branch(rate**x / call("factorial", x) * _exp(-rate), _ZERO, _END)],
        lambda rate: rate,
        lambda rate: rate,
        discrete=True,
    ),
    "bernoulli": Named(
        {"p": "p"},
        lambda x, p: [Branch(p**x * (1 - p) ** (1 - x), _ZERO, lift(1))],
        lambda p: p,
        lambda p: p * (1 - p),
        discrete=True,
    ),
    "binomial": Named(
        {"n": "n", "p": "p"},
        lambda x, n, p: [Branch(call("binomial", n, x) * p**x * (1 - p) ** (n - x), _ZERO, n)],
        lambda n, p: n * p,
        lambda n, p: n * p * (1 - p),
        discrete=True,
    ),
}
