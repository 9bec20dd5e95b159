"""The cross-check: every result again, from the givens alone, by numerical methods."""

from derive.numeric.check import Check, cross_check
from derive.numeric.twin import Claim

__all__ = ["Check", "Claim", "cross_check"]
