"""One feature: densities of every kind, and the cuts and regions of a rule."""
