"""An axis with round ticks."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from derive.messages import with_decimal_mark
from derive.render.blocks import Math, Text


class Axis(NamedTuple):
    low: float
    high: float
    label: Text
    ticks: tuple[tuple[float, str], ...]
    is_named: bool = False  # a name cannot be left out for room, as a number can

    @property
    def span(self) -> float:
        return self.high - self.low

    @property
    def wholes(self) -> list[float]:
        return [at for at, _ in self.ticks]

    @property
    def halves(self) -> list[float]:
        wholes = self.wholes
        half = (wholes[1] - wholes[0]) / 2 if len(wholes) > 1 else self.span
        return [at for at in (*[at - half for at in wholes], *[at + half for at in wholes[-1:]]) if self.holds(at)]

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def unnumbered(self) -> "Axis":
        """Evenly ruled, for a scale that the reader chooses."""
        return Axis(0, 8, self.label, tuple((i, "") for i in range(9)))


def round_step(span: float, count: float) -> Decimal:
    """The least of 1, 2 and 5 times a power of ten that cuts a span into `count` parts at most."""
    least = span / count * (1 - 1e-9)
    power = math.floor(math.log10(least))
    return next(s for n in (1, 2, 5, 10) if (s := Decimal(n).scaleb(power).normalize()) >= Decimal(least))


def numbered(low: float, high: float, step: Decimal, label: Text, language: str, snap: bool = True) -> Axis:
    """With `snap`, the ends move out to the next half step."""
    size = float(step)
    if snap:
        low, high = math.floor(2 * low / size + 1e-9) * size / 2, math.ceil(2 * high / size - 1e-9) * size / 2
    values = [i * step for i in range(math.ceil(low / size - 1e-6), math.floor(high / size + 1e-6) + 1)]
    power = Decimal(max(abs(low), abs(high))).adjusted()
    if power < -3 or (power > 4 and step >= 1000):
        label = (*label, " ", Math(rf"(\times 10^{{{power}}})"))
    else:
        power = 0
    return Axis(low, high, label, tuple((float(value), written(value.scaleb(-power), language)) for value in values))


def named(names: Sequence[str], label: Text) -> Axis:
    """Categories, at 0, 1, 2 and so on."""
    return Axis(-0.5, len(names) - 0.5, label, tuple(enumerate(names)), is_named=True)


def written(value: Decimal, language: str) -> str:
    digits = f"{value:f}".replace("-", "−") if value else "0"
    return with_decimal_mark(digits, language)
