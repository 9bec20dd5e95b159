decimals: "Enter decimals, not fractions, with at least this many significant digits: <<digits>>."
on_paper: Work this out on paper, and compare it with the solution afterwards.
scaled: Scale each direction so that its first non-zero entry is 1.
decision: Decision
regions: Decisions from left to right
outliers: Outliers
none: none
shape: Shape of the boundary
rest_on_paper: Do the rest of this part on paper, and compare it with the solution afterwards.
