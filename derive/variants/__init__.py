"""Random exercises: seeded draws, and the variants that meet `require`."""

from derive.variants.variant import Tally, TooFewVariants, Variant, draw, is_random, restored

__all__ = ["Tally", "TooFewVariants", "Variant", "draw", "is_random", "restored"]
