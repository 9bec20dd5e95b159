"""Random exercises: seeded draws, and the variants that meet `require`."""
