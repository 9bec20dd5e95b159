"""Chance that is the same on every platform and in every version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Unlucky(Exception):
    """The draws so far allow no variant, though other draws may. The text says why."""


class Dice:
    """Built on `Random.random` alone: it is the only method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._uniform = random.Random(seed.encode(errors="backslashreplace")).random

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + int(self._uniform() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._uniform() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._uniform())
