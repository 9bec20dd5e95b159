"""The Python API. The command line is a thin face over it."""

from derive.api.checking import Checked, check
from derive.api.solving import Solved, SolvedPart, solve

__all__ = ["Checked", "Solved", "SolvedPart", "check", "solve"]
