"""Worked solutions, randomised homework and marking for Bayesian decision theory. See docs/python.md."""

from typing import TYPE_CHECKING

from derive.errors import BeyondLimits, CrossCheckError, DeriveError, InputError
from derive.version import __version__

if TYPE_CHECKING:
    from derive.api import Checked, Solved, SolvedPart, check, solve

__all__ = [
    "BeyondLimits",
    "Checked",
    "CrossCheckError",
    "DeriveError",
    "InputError",
    "Solved",
    "SolvedPart",
    "__version__",
    "check",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that `derive --help` does not wait for SymPy."""
    if name not in __all__:
        raise AttributeError(f"module 'derive' has no attribute '{name}'")
    from derive import api

    return getattr(api, name)
