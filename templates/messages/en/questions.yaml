# Generated questions. NAME_all words every value of a quantity, and NAME_of one: that of <<a>>, or of <<a>> and <<b>>.
# <<first>> and <<second>> are the first two classes; <<other>> is the class whose error is not limited, or the second.
point: 1 point
points: <<points>> points
digits: "Significant digits needed in a decimal answer: <<digits>>."
as_functions: Give the results as functions of <<x>>.
positive: The positive class is <<positive>>.
pooling: The pooled covariance has the divisor <<divisor>>, where $N$ is the number of all samples.
pooling_given: The pooled covariance is the mean of the classes' covariances, weighted by the priors.
own_divisor: A class's own covariance has the divisor <<divisor>>, where $n$ is the number of its samples.
before_projection: Take the mean and the covariance of all the data before they are projected.
after_projection: Take the means and the variances of the classes after they are projected.
score_rows: Give the scores in the order of the samples, one row for each.
fisher_is: Fisher's criterion is the squared distance between the projected means, divided by the pooled variance of the projections.
cut_midway: A cut between two neighbouring values lies midway between them.
scale_joint: >-
  Take the boundary function $g(<<x>>) = \ln(p(<<x>> \mid <<first>>)\, P(<<first>>)) - \ln(p(<<x>> \mid <<second>>)\, P(<<second>>))$,
  and do not rescale it.
scale_ratio: >-
  Take as the boundary function $g(<<x>>)$ the difference between the natural logarithms of the likelihood ratio and of its
  threshold, with the sign that makes it positive where <<decision>> is decided.
scale_free: The coefficients depend on the form of the function, so write the function down too.
only_wrong_classes: Only deciding for a wrong class counts as an error.

# Whole sentences.
decision: Classify the observation.
action: Which decision should be taken for the observation?
break_even_prior: At what prior $P(<<first>>)$ would both decisions be equally good for the observation?
shape: What shape does the decision boundary have?
shape_all: What shape does the boundary between each pair of decisions have?
shape_of: What shape does the boundary between <<a>> and <<b>> have?
sketch: Sketch the classes and the decision regions.
sketch_alone: Sketch the contours of the density.
sketch_1d: Sketch the distributions, weighted by the priors, and mark the decision regions.
sketch_1d_unweighted: Sketch the distributions, and mark the decision regions.
sketch_1d_alone: Sketch the distribution.
roc: Sketch the ROC curve of the likelihood-ratio test.
ellipse: Draw the $<<level>>\,\%$ control ellipse.
outliers_all: Which samples of each class lie outside its $<<level>>\,\%$ control limit? Give their numbers, counting from 1 within the class.
outliers_of: Which samples of <<a>> lie outside its $<<level>>\,\%$ control limit? Give their numbers, counting from 1.

# The rest are the objects of this sentence.
find: Find <<quantities>>.
prior_all: the prior probabilities
prior_of: the prior probability $P(<<a>>)$
mean_all: the mean vectors
mean_of: the mean vector of <<a>>
mean_1d_all: the class means
mean_1d_of: the mean of <<a>>
covariance_all: the covariance matrices
covariance_of: the covariance matrix of <<a>>
covariance_1d_all: the class variances
covariance_1d_of: the variance of <<a>>
pooled_covariance: the pooled covariance matrix
pooled_covariance_1d: the pooled variance
correlation_all: the correlation of the features in each class
correlation_of: the correlation of the features in <<a>>
correlation_matrix_all: the correlation matrices
correlation_matrix_of: the correlation matrix of <<a>>
determinant_all: the determinants of the covariance matrices
determinant_of: the determinant of the covariance matrix of <<a>>
inverse_all: the inverse covariance matrices
inverse_of: the inverse covariance matrix of <<a>>
constant_all: the normalising constants
constant_of: the normalising constant of <<a>>
density_all: the class-conditional densities $p(<<x>> \mid \omega_k)$ as formulas
density_of: the density $p(<<x>> \mid <<a>>)$ as a formula
euclidean_distance_all: the Euclidean distance from <<x>> to each class mean
euclidean_distance_of: the Euclidean distance from <<x>> to the mean of <<a>>
mahalanobis_distance_all: the Mahalanobis distance from <<x>> to each class mean
mahalanobis_distance_of: the Mahalanobis distance from <<x>> to the mean of <<a>>
mahalanobis2_all: the squared Mahalanobis distance from <<x>> to each class mean
mahalanobis2_of: the squared Mahalanobis distance from <<x>> to the mean of <<a>>
likelihood_all: the likelihoods $p(<<x>> \mid \omega_k)$
likelihood_of: the likelihood $p(<<x>> \mid <<a>>)$
joint_all: the products $p(<<x>> \mid \omega_k)\, P(\omega_k)$
joint_of: the product $p(<<x>> \mid <<a>>)\, P(<<a>>)$
evidence: the evidence $p(<<x>>)$
posterior_all: the posterior probabilities $P(\omega_k \mid <<x>>)$
posterior_of: the posterior probability $P(<<a>> \mid <<x>>)$
risk_all: the conditional risk of each decision
risk_of: the conditional risk of deciding <<a>>
conditional_error: the conditional probability of error at <<x>>
ratio: the likelihood ratio $p(<<x>> \mid <<first>>) / p(<<x>> \mid <<second>>)$
log_ratio: the natural logarithm of the likelihood ratio of <<first>> to <<second>>
posterior_ratio: the ratio of the posteriors $P(<<first>> \mid <<x>>) / P(<<second>> \mid <<x>>)$
threshold: the threshold on the likelihood ratio of <<first>> to <<second>>
threshold_on_it: the threshold on this ratio
discriminant_all: the discriminant functions
discriminant_of: the discriminant function of <<a>>
boundary: the equation of the decision boundary
boundary_all: the equation of the boundary between each pair of decisions
boundary_of: the equation of the boundary between <<a>> and <<b>>
weights: the weight vector $\mathbf{w}$ of the boundary function
weights_all: the weight vector of each discriminant function
weights_of: the weight vector of the discriminant function of <<a>>
bias: the constant term $w_0$ of the boundary function
bias_too: its constant term $w_0$
bias_all: the constant term of each discriminant function
bias_of: the constant term of the discriminant function of <<a>>
region_all: the region of each decision
region_of: the region in which <<a>> is decided
randomisation: the probability of deciding <<other>> when the ratio equals the threshold
cuts: the values of <<x>> at which the decision changes
regions: the decision in each interval from left to right
chance_all: the probability of each decision under each true class
chance_of: the probability of deciding <<a>> when the truth is <<b>>
error: the total probability of error
error_all: the probability of error for each class and in total
error_of: the probability of error for class <<a>>
reject_rate: the probability of rejection
expected_loss: the expected loss
power: the power of the test (the probability of a right decision for <<other>>)
sensitivity: the sensitivity
specificity: the specificity
auc: the area under the ROC curve
bhattacharyya_distance: the Bhattacharyya distance
bhattacharyya_bound: the Bhattacharyya bound on the error
chernoff_bound: the tightest Chernoff bound on the error
least_favourable_prior: the least favourable prior $P(<<first>>)$
fisher_direction: Fisher's direction
fisher_criterion: the value of Fisher's criterion
total_mean: the mean of all the data
total_covariance: the covariance matrix of all the data
eigenvalues: all the eigenvalues of the overall covariance matrix (in descending order)
components: the directions of the principal components
components_first: the direction of the first principal component
components_kept: the directions of the principal components that are kept
explained: each eigenvalue's share of the total variance
scores: the scores of the centred samples
control_limit: the $<<level>>\,\%$ control limit for the squared Mahalanobis distance
