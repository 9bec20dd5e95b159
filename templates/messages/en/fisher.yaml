difference: "The difference of the means, second minus first:"
direction: Fisher's direction separates the projected means best, relative to the spread within the classes.
criterion: "Fisher's criterion is the squared distance of the projected means over their pooled variance. In the best direction it is:"
projected_means: The means are projected onto this direction.
midpoint: The rule cuts midway between the projected means.
projected_observation: The observation is projected in the same way.
decision: The first class lies below the midpoint, and the second above it.
discriminant: Fisher's rule compares these linear functions, which use the pooled covariance and no priors.
boundary: The boundary holds the points that project onto the midpoint.
