"""Worked solutions, randomised homework and marking for Bayesian decision theory. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from derive.errors import BeyondLimits, CrossCheckError, DeriveError, InputError
from derive.version import __version__

if TYPE_CHECKING:
    from derive.api import Checked, Solved, SolvedPart, check, solve
    from derive.homework.grade import grade
    from derive.homework.make import make
    from derive.homework.preview import preview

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
    "grade",
    "make",
    "preview",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that `derive --help` does not wait for SymPy."""
    if name not in __all__:
        raise AttributeError(f"module 'derive' has no attribute '{name}'")
    home = f"homework.{name}" if name in ("grade", "make", "preview") else "api"
    return getattr(import_module(f"derive.{home}"), name)
