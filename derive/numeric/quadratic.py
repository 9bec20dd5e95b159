"""The chance that a quadratic function of standard normal variables is positive.

The moment generating function is inverted along a hyperbola through its saddle point, which keeps
the relative accuracy however small the chance is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from flint import arb
from numpy.typing import NDArray

from derive.numeric import balls
from derive.numeric.balls import ONE, ZERO, Ball, Floats
from derive.numeric.gaussian import Quadratic, upper_tail

_STEP = 1 / 32
_PATH = np.arange(0, 45, _STEP)


def sides(parts: Sequence[Quadratic]) -> tuple[Ball, Ball]:
    """The chances that a sum of independent quadratics, not constant, is negative and positive."""
    constant = sum((part.constant for part in parts), ZERO)
    norm = sum((part.linear @ part.linear for part in parts), ZERO)
    if not any(balls.signs(part.square).any() for part in parts):
        z = constant / norm.sqrt()
        return upper_tail(z), upper_tail(-z)
    size = (norm + sum((part.square * part.square).sum() for part in parts)).sqrt().mid()
    squares, linears = [], []
    for part in parts:
        values, vectors = np.linalg.eigh(balls.floats(part.square / size))
        squares.append(values)
        linears.append(balls.floats(part.linear / size) @ vectors)
    square, linear, shift = np.concatenate(squares), np.concatenate(linears), float(constant / size)
    radius = sum(float(x.rad() / size) for part in parts for x in (*part.square.flat, *part.linear, constant))
    doubt = 1e-14 * (3 + abs(shift)) + 30 * radius
    side = -1 if square.sum() + shift > 0 else 1  # the smaller chance is computed, and the other follows
    least, most = (_Form(side * square, linear, side * shift + move).above() for move in (-doubt, doubt))
    small = balls.spanning(least.lower(), most.upper()) if least.lower() < most.upper() else least.union(most)
    return (ONE - small, small) if side > 0 else (small, ONE - small)


@dataclass(frozen=True)
class _Form:
    """Σ square z² + linear z, plus a constant, scaled so that its coefficients are at most 1."""

    square: Floats
    linear: Floats
    constant: float

    def exponent(self, s: NDArray[np.complex128]) -> NDArray[np.complex128]:
        """The logarithm of the integrand: the cumulant generating function, less log s."""
        rest = 1 - 2 * np.outer(s, self.square)
        terms = np.outer(s * s, self.linear**2) / (2 * rest) - np.log(rest) / 2
        return np.asarray(self.constant * s + terms.sum(axis=1) - np.log(s))

    def saddle(self) -> float | None:
        """None if the form is never positive."""
        top = 1 / max(2 * self.square.max(), 1e-30)
        low, high = np.log(min(top, 1 / (1 + abs(self.constant))) * 1e-6), np.log(top)
        for _ in range(8):
            grid = np.linspace(low, high, 34)
            s = np.exp(grid[1:-1, None])
            rest = 1 - 2 * s * self.square
            terms = self.square / rest + self.linear**2 * s * (1 + rest) / (2 * rest**2)
            falling = int((self.constant + terms.sum(axis=1) - 1 / s[:, 0] < 0).sum())
            low, high = grid[falling], grid[falling + 1]
        return float(np.exp(low)) if low < np.log(4e29) else None

    def above(self) -> Ball:
        if (s := self.saddle()) is None:
            return ZERO
        rest = 1 - 2 * s * self.square
        width = float((2 * self.square**2 / rest**2 + self.linear**2 / rest**3).sum() + 1 / s**2) ** -0.5
        peak = self.exponent(np.array([s + 0j]))[0].real
        rounding = 1e-15 * (10 + abs(self.constant * s) + abs(peak))
        if rounding > 1e-3:  # only Chernoff's bound is left
            return balls.spanning(ZERO, (arb(peak + 10 * rounding).exp() * s).min(ONE))
        area, error = min((self._along(s, width, lean, peak) for lean in (0.4, -0.4)), key=lambda x: x[1])
        if error > 1e-9 * abs(area):
            area, error = min((area, error), self._along(s, width, 0, peak), key=lambda x: x[1])
        return arb(peak).exp() * arb(area, 4 * error + rounding * abs(area))

    def _along(self, s: float, width: float, lean: float, peak: float) -> tuple[float, float]:
        """The integral over one hyperbola, by trapezoids, and its error."""
        path = s + width * (1j * np.sinh(_PATH) + lean * (np.cosh(_PATH) - 1))
        speed = width * (1j * np.cosh(_PATH) + lean * np.sinh(_PATH))
        with np.errstate(all="ignore"):
            terms = np.exp(self.exponent(path) - peak) * speed * _STEP / np.pi
            sizes = np.nan_to_num(abs(terms), nan=np.inf)
            end = int(np.maximum(sizes, 1e-20 * sizes[0]).argmin())
            terms[0] /= 2
            area, coarse = terms[: end + 1].imag.sum(), 2 * terms[: end + 1 : 2].imag.sum()
            error = abs(area - coarse) + 1e-15 * sizes[: end + 1].sum() + 100 * sizes[end]
        return (float(area), float(error)) if np.isfinite(error) else (0.0, 1e300)
