"""The formula tree, the step, and the ways to read them."""
