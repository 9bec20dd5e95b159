"""Densities that are not normal, and everything on one feature: cuts, regions and their probabilities."""

from derive.symbolic.line import boundaries, chance, cuts, densities, functions, given, moments, written  # noqa: F401
