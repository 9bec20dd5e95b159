lagrange: "The error <<beta>> of <<other>> is to be least while the error <<alpha>> of <<limited>> stays within <<limit>>. With a Lagrange multiplier $\\nu$, minimise"
lagrange_least: This is least when the region <<region>> holds exactly the points at which the bracket is negative. So the rule compares the likelihood ratio $\Lambda$ with a threshold <<theta>>.
from_limit: "The limit fixes the threshold:"
loose_limit: The limit is so loose that <<other>> can be decided wherever it can occur. That class then has no error, and nothing is gained by using up the limit.
ranked: "The ratio takes separate values. They are ranked from the one that speaks most against <<limited>>. Each row gives the errors when <<other>> is decided down to and including that row:"
on_atom: "The threshold is the value of the ratio at which the error passes the limit:"
quantile: "The limit leaves the area $\\alpha_0$ in one tail of the standard normal density, which begins at:"
with_phi: "The limit fixes the threshold:"
solved: "Equating the arguments of $\\Phi$ gives:"
normal_cut: "With equal variances the ratio is monotone, so the test is one cut $t$. It lies $z$ standard deviations from the mean of <<limited>>, towards <<other>>:"
ratio_at_cut: The threshold is the ratio at the cut.
monotone: "The likelihood ratio is monotone:"
symmetric: "Both densities are symmetric about <<centre>>, and the likelihood ratio is monotone in the distance from there. To the right of it:"
one_cut: So the test is one cut $t$, and decides <<decision>> where $<<x>> > t$.
two_cuts: So the test has the cuts <<mirror>> and $t$, and decides <<decision>> outside them.
limit_at_cut: "The limit fixes the cut:"
cut_exactly: The solution is <<cut>>.
cut_numerically: Solving this numerically gives <<cut>>.
searched: Each trial threshold has its cuts, and the errors are the integrals between them. A numerical search over the threshold solves the equation.
searched_quadratic: In each class $\ln \Lambda$ has a generalised chi-square distribution, whose tails are computed numerically. A numerical search over the threshold solves the equation.
rule_with_ties: With <<threshold>>, decide <<upper>> if $\Lambda > \theta$ and <<lower>> if $\Lambda < \theta$. If $\Lambda = \theta$, decide <<decision>>.
randomised_rule: With <<threshold>>, decide <<upper>> if $\Lambda > \theta$ and <<lower>> if $\Lambda < \theta$. If $\Lambda = \theta$, decide <<decision>> with probability <<share>>.
no_ties: The ratio equals the threshold with probability 0, so nothing is left to chance.
no_need: The points at which the ratio equals the threshold can all have the same decision, so nothing is left to chance.
randomise_to_limit: "No threshold meets the limit exactly. Where the ratio equals the threshold, <<other>> is decided with the probability $\\gamma$ that uses up the rest of the limit:"
linear_in_prior: "With the prior $p$ for <<first>>, a fixed rule has the expected loss <<loss>>, where the risks within the classes are"
equalise: This is linear in $p$, so its worst case is the larger of the two risks. A likelihood-ratio test trades one risk against the other, and the larger is least where <<equation>>.
dominated: One decision is never worse than the other, whatever the prior, so it is also minimax. The loss differences give no positive, finite threshold.
no_equaliser: "No threshold makes the risks equal: that of <<truth>> is the larger under every test. The minimax rule makes that risk as small as it can be, with the most extreme threshold."
ranked_risks: "The ratio takes separate values. Each row gives the risks when <<lower>> is decided up to and including that value:"
risks_cross: The threshold is the value of the ratio at which the first risk overtakes the second.
risks_with_phi: "With $\\Phi$ for the errors, the equaliser equation is"
searched_phi: It has no closed form, and is solved numerically.
by_symmetry: The two sides are mirror images, and agree where $\ln \theta = 0$.
risks_at_cut: "So the equaliser equation is"
all_ties: Where the ratio equals the threshold, always deciding <<decision>> does no harm to the larger risk.
randomise_to_equal: "Where the ratio equals the threshold, <<decision>> is decided with a probability $\\gamma$. The difference <<difference>> is linear in $\\gamma$: it runs from $D_0$ to $D_1$, and must be zero."
least_favourable: "The least favourable prior of <<first>> is the one whose Bayes rule has this threshold:"
prior_dominated: The decision is always <<decision>>, so the least favourable prior puts its weight on the class in which that decision costs more.
only_cut: The decision changes there and nowhere else.
flat: "The ratio is constant on whole intervals, so each of these values has a positive probability: <<values>>."
errors_at_cut: "Integrating each density over the other side of the cut gives"
error_at_cut: It is the area under that class's density on the other side of the cut.
error_from_table: It adds the probability of the ratios on the wrong side of the threshold and the share of the ties that is decided wrongly.
