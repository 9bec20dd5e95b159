logarithm: "The logarithm of density times prior, without the constant that all classes share, serves as a discriminant function:"
log_likelihood: "The logarithm of the density, without the constant that all classes share, serves as a discriminant function:"
spherical: "Every covariance matrix is the same $\\sigma^2 \\mathbf{I}$. The quadratic term and the determinant are shared and drop out, which leaves a linear function."
common: The classes have the same covariance matrix. The quadratic term and the determinant are shared and drop out, which leaves a linear function.
common_one: The variances are equal. The quadratic term and the logarithm of the variance are shared and drop out, which leaves a linear function.
general: The covariance matrices differ, so nothing more drops out and the function is quadratic.
general_one: The variances differ, so nothing more drops out and the function is quadratic.
quadratic_weights: "The matrices of the quadratic terms:"
weights: "The weights of the linear terms:"
bias: "The constant terms:"
assembled: "The discriminant functions are:"
joint: Density times prior serves as a discriminant function, since the evidence is the same for all classes.
likelihood: The densities themselves serve as discriminant functions.
risk: The discriminant of a decision is minus its weighted loss, so the largest has the least risk.
threshold: Comparing the ratio with the threshold is comparing these two discriminants.
log_ratio: The logarithm of the likelihood ratio is a quadratic function of the features.
log_ratio_linear: The covariances are equal, so the quadratic terms cancel and the logarithm of the likelihood ratio is linear.
read_weights: The weights are the coefficients of the features in <<function>>.
read_bias: The bias is the constant term of <<function>>.
log_ratio_linear_one: The variances are equal, so the quadratic terms cancel and the logarithm of the likelihood ratio is linear.
