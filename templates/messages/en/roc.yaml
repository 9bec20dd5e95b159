definition: "The ROC curve shows the true positive rate against the false positive rate as the threshold $\\theta$ runs through all its values. With <<positive>> as the positive class:"
binormal: "Both rates are values of $\\Phi$ whose arguments differ by $\\Delta$, so the threshold can be eliminated:"
corners: "The ratio takes separate values, which join the positive region one at a time, starting from the one that speaks most for <<positive>>. Each gives a corner of the ROC curve, and randomising joins the corners by straight lines."
by_cut: "As the cut moves, it traces the curve:"
traced: The curve is traced numerically, by adding short intervals to the positive region in the order of their ratio.
sampled: The curve is traced numerically, from the ratios of random draws from both classes.
operating_point: The rule in use works at <<false>> and <<true>>.
area: The area under the ROC curve is the chance that a random case of <<first>> has a larger likelihood ratio than a random case of <<second>>, with ties counting half.
area_binormal: The difference of their log ratios is normal, with mean $\Delta^2$ and variance $2\Delta^2$.
area_of_trapezia: It is the sum of the trapezia under the curve.
area_of_many: Each value of the ratio gives a corner of the curve, and the trapezia under it are added up.
area_quadratic: "Standardise each case with the mean and covariance of its own class. The difference of their log ratios is then $\\sum_j (a_j z_j^2 + b_j z_j) + c$ in independent standard normal $z_j$, with"
area_monotone: The ratio is monotone, so this is the integral of the first density times the chance that the second case lies on the side of the smaller ratios.
area_symmetric: The ratio is monotone in the distance from the centre, so both densities are folded onto the right half. The first is then multiplied by the chance that the second case lies on the side of the smaller ratios.
area_numerically: It is computed numerically, by ranking short intervals by their ratio and adding the trapezia under the curve.
area_sampled: "It is estimated from random draws (draws from each class: <<draws>>). The error bound allows for five standard errors."
