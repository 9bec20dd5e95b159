scores: Each cut is standardised with the mean and the standard deviation of a class.
normal: The probability of a decision is the area under the class's density over that decision's region. Here $\Phi(z)$ is the standard normal area to the left of $z$, and $Q(z) = 1 - \Phi(z)$ the area to its right.
integral: The probability of a decision is the area under the class's density over that decision's region.
sum: The probability of a decision is the sum of the class's probabilities over the values that lead to it.
first_tied: Where decisions tie, the first of them is taken.
lots: Where the likelihood ratio equals the threshold, the decision is drawn by lot, so only a share of that probability counts.
never: This decision is never taken.
always: The decision does not depend on what is observed.
outside: The class produces no value in this decision's region.
