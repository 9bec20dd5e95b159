determinant: A 2 × 2 determinant is the product of the diagonal entries minus the product of the other two.
determinant_diagonal: The determinant of a diagonal matrix is the product of its variances.
determinant_expanded: The determinant is expanded along the first row.
determinant_large: The determinant is found by elimination.
inverse: To invert a 2 × 2 matrix, swap its diagonal entries, change the sign of the other two, and divide by the determinant.
inverse_diagonal: A diagonal matrix is inverted entry by entry.
inverse_cofactors: The inverse is the matrix of cofactors divided by the determinant.
inverse_large: The inverse is found by elimination.
standardised: "The squared distance from each mean, in standard deviations:"
mahalanobis: "The squared Mahalanobis distance from each mean:"
mahalanobis_correlation: "The squared Mahalanobis distance from each mean, written with the correlation:"
mahalanobis_diagonal: The features are uncorrelated, so the squared Mahalanobis distance is a sum over them.
likelihood: "The class-conditional normal densities at the observation:"
density: "The class-conditional normal densities:"
twin: "Equal covariance matrices give equal results:"
reciprocal: With one feature, the inverse is the reciprocal of the variance.
lone_variance: With one feature, the determinant is the variance itself.
