"""The exact derivations. Each module is one topic, and importing it registers its quantities."""

from derive.symbolic import (  # noqa: F401
    boundary,
    data,
    decision,
    discriminant,
    distances,
    estimation,
    fisher,
    line,
    normal,
    posterior,
    quality,
    shape,
    threshold,
)
from derive.symbolic.derivation import Derivation

__all__ = ["Derivation"]
