prior: The priors are the classes' shares of the samples.
equal_priors: The classes are equally likely.
mean: A class's mean is the average of its samples.
mean_summed: A class's mean is the average of its samples. The sums are too long to print, so only their totals are shown.
marginal: Leaving a feature out keeps the other entries of the estimates as they are.
variance: The sample variance averages the squared deviations from the mean.
variances: "The features are taken as independent, so only the variances are estimated. For class “<<name>>”:"
covariance: "The sample covariance matrix of class “<<name>>”, entry by entry:"
covariance_summed: The sample covariance averages the products of the deviations from the mean. The sums are too long to print term by term.
pooled: The pooled covariance averages the classes' own, each weighted by its divisor.
pooled_given: The within-class covariance averages the classes' own, weighted by the priors.
correlation: A correlation is the covariance of two features over the product of their standard deviations.
