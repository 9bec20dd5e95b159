normal: In class <<name>>, <<x>> is normal with <<parameters>>.
uniform: In class <<name>>, <<x>> is uniform between <<parameters>>.
exponential: In class <<name>>, <<x>> is exponential with the rate <<parameters>>.
laplace: In class <<name>>, <<x>> has the Laplace distribution with <<parameters>>.
cauchy: In class <<name>>, <<x>> has the Cauchy distribution with <<parameters>>.
rayleigh: In class <<name>>, <<x>> has the Rayleigh distribution with <<parameters>>.
gamma: In class <<name>>, <<x>> has the gamma distribution with <<parameters>>.
triangular: In class <<name>>, <<x>> has the triangular distribution with <<parameters>>.
poisson: In class <<name>>, <<x>> has the Poisson distribution with the mean <<parameters>>.
bernoulli: In class <<name>>, <<x>> is 1 with the probability <<parameters>>, and 0 otherwise.
binomial: In class <<name>>, <<x>> has the binomial distribution with <<parameters>>.
normalised: "With its constant, a density reads:"
at_observation: The observed value is put into the density.
from_table: The probability of the observed value is read from the class's table.
outside: Class <<name>> cannot produce <<observed>>, which lies outside its support.
each_feature: "The likelihood of each observed feature by itself:"
naive: Within a class the features are taken as independent, so their likelihoods multiply.

normalise: A density must integrate to 1, so the constant <<constant>> of class <<name>> is one over the area under its formula.
check: The area under the density of class <<name>> is already 1, so it needs no further factor.
already_normalised: The distribution of class <<name>> is normalised as it stands.
bell_height: The factor in front of a normal density makes it integrate to 1.
constants_multiply: The constants of independent features multiply.
numerical_integral: No closed form was found for the integral, so it is computed numerically.

counted: "The values of <<x>> are counted in each class:"
smoothed: The probability of a value in a class is estimated by its share of the counts. So that none is zero, <<smoothing>> is first added to the count of each of the feature's $V$ values.
observed_share: "The likelihood of the observed value:"
estimated: "The estimated probabilities:"
all_samples: all samples
shares: The probability of a value in a class is estimated by its share of that class's counts.
column_mean: "A numeric feature is taken as normal within each class. Its sample means:"
column_variance: "Its sample variances:"
pooled_variance: "Its variance, pooled over the classes:"

mean: The mean is the average of the values, weighted with their probabilities.
variance: The variance is the mean of the square less the square of the mean.
mean_vector: The means of the numeric features make the mean vector.
diagonal: Independent features are uncorrelated, so the covariance matrix holds only their variances.

log: The logarithm turns each density into a sum, and does not change which is the largest.
log_without: The logarithm turns each density into a sum. The term <<shared>> is the same in all classes, so it is left out.
log_discriminant: Adding the logarithm of the prior gives the discriminant functions.
against_threshold: The likelihood ratio is above the threshold where the first density exceeds that multiple of the second.
