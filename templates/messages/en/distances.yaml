euclidean: "The Euclidean distance from each mean:"
mahalanobis: The Mahalanobis distances are the square roots.
decision: The nearest mean decides.
discriminant: Minus the squared distance from the mean serves as a discriminant function.
threshold: With these covariances the nearer mean has the larger density, so the rule compares the likelihood ratio with 1.
