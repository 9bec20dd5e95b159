mean_covariance: The Bhattacharyya distance of normal classes uses the average of their covariances.
distance_common: With one covariance for both classes, the Bhattacharyya distance comes from the means alone.
distance_normal: The Bhattacharyya distance has one term for the difference of the means, and one for that of the covariances.
coefficient: The Bhattacharyya coefficient measures how much the two classes overlap.
coefficient_of_features: The Bhattacharyya coefficient measures how much the two classes overlap. With independent features it is the product of theirs.
numerically: What has no closed form is computed numerically.
distance: The Bhattacharyya distance is minus its logarithm.
bhattacharyya: "The smaller of two numbers is at most their geometric mean. Applied to the joint densities, this bounds the least possible error:"
chernoff: "For $0 \\le s \\le 1$, $\\min(u, v) \\le u^{s} v^{1-s}$. Applied to the joint densities, this bounds the least possible error:"
no_prior: One prior is 0, so the best exponent puts all the weight on it.
exponent_common: "With one covariance for both classes, $k(s) = s(1 - s)\\Delta^2/2$. The logarithm of the bound is then a parabola in $s$, and within $[0, 1]$ it is least at:"
exponent_normal: "For normal classes, with <<mixed>>:"
exponent_solved: 'The logarithm of the bound is convex in $s$. It is least where its derivative is zero, or else at an end of $[0, 1]$:'
exponent_searched: "The logarithm of the bound is convex in $s$. A numerical search finds its least point:"
chernoff_value: "With this exponent, the Chernoff bound is:"
