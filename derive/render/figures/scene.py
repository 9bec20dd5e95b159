"""The picture in a `Figure` block."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from derive.render.figures.page import Page
    from derive.render.figures.plot import Plot


class Scene:
    """A plot that is computed when a writer first draws it. A terminal never does, and is spared NumPy."""

    def __init__(self, compose: Callable[[], Plot]) -> None:
        self._compose = compose

    @cached_property
    def plot(self) -> Plot:
        import numpy as np

        # Densities have zeros and poles, and both branches of a case are evaluated everywhere.
        with np.errstate(all="ignore"):
            return self._compose()

    @cached_property
    def page(self) -> Page:
        from derive.render.figures.layout import lay_out

        return lay_out(self.plot)
