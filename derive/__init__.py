"""Worked solutions, randomised homework and marking for Bayesian decision theory."""
