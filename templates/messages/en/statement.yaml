# The givens, as a sheet states them.
named: <<symbol>> (<<label>>)
classes: The classes are <<classes>>.
one_class: There is one class, <<classes>>.
features: The features are <<features>>.
one_feature: The feature is <<features>>.
many_features: The features run from <<first>> to <<last>>.
class: class
feature: feature
sample_number: no.

samples: "The training samples are:"
samples_alone: "The samples are:"
long_samples: "The numbers of training samples are <<sizes>>. The table is too large to print, and begins:"
likelihoods: At the observation $x$, the likelihoods are <<values>>.
all_normal: Each class has a normal distribution, with
normal: The distribution in <<classes>> is normal, with
independent: Within a class, the features are independent.
binary: "Each is 0 or 1, with these probabilities of a 1:"
probabilities: "The probabilities of the values of <<x>> are:"
density: The density of <<x>> is
densities: The class-conditional densities of <<x>> are
constant: Here <<constants>> is a normalising constant.
constants: Here <<constants>> are normalising constants.
one_normal: In class <<omega>>, <<x>> is normal with mean <<mean>> and variance <<variance>>.
uniform: In class <<omega>>, <<x>> is uniform between <<low>> and <<high>>.
triangular: In class <<omega>>, <<x>> has a triangular density between <<low>> and <<high>>, with its peak at <<mode>>.
exponential: In class <<omega>>, <<x>> is exponential with rate <<rate>>.
laplace: In class <<omega>>, <<x>> has a Laplace distribution with location <<location>> and scale <<scale>>.
cauchy: In class <<omega>>, <<x>> has a Cauchy distribution with location <<location>> and scale <<scale>>.
rayleigh: In class <<omega>>, <<x>> has a Rayleigh distribution with scale <<scale>>.
gamma: In class <<omega>>, <<x>> has a gamma distribution with shape <<shape>> and rate <<rate>>.
poisson: In class <<omega>>, <<x>> has a Poisson distribution with mean <<rate>>.
bernoulli: In class <<omega>>, <<x>> is 1 with probability <<p>>, and otherwise 0.
binomial: In class <<omega>>, <<x>> is binomial, with $n = <<n>>$ and success probability <<p>>.

using: Use only <<features>>.
using_all: Use all the features.
anew: Estimate the model anew, setting aside the conventions above.
transform: First replace every measured value $x$, observations included, by <<formula>>, and work with the new values.
components: >-
  Centre the data on the mean of all classes together, project them onto their principal components, and keep only
  <<components>>.
unit_components: Each principal component has length 1, and its first non-zero entry is positive.
estimate: Assume normal distributions, and estimate their parameters from the samples.
words: Assume that the features are independent within a class, and estimate their probabilities by relative frequencies.
mixed: >-
  Assume that each categorical feature is independent of the others within a class, and estimate its probabilities by
  relative frequencies. Take the numeric features to be normal.
smoothing: >-
  Smooth the counts (Laplace): in each class, add <<count>> to the count of every value that the feature takes in any
  class. Leave the priors unsmoothed.
no_smoothing: Do not smooth the counts.
divisor: Variances and covariances have the divisor <<divisor>>, where $n$ is the number of samples.
pooled: The classes share one pooled covariance, with the divisor <<divisor>>, where $N$ is the number of all samples.
now_smoothing: >-
  Now smooth the counts (Laplace): in each class, add <<count>> to the count of every value that the feature takes in any
  class. Leave the priors unsmoothed.
now_no_smoothing: Now do not smooth the counts.
now_divisor: Now use the divisor <<divisor>> for variances and covariances.
now_pooled: Now let the classes share one pooled covariance, with the divisor <<divisor>>, where $N$ is the number of all samples.
diagonal: Treat the features as independent within a class, so that every estimated covariance matrix is diagonal.

priors: The prior probabilities are <<priors>>.
other_priors: Take the priors <<priors>>.
sample_priors: Estimate the priors from the numbers of samples.
equal_priors: The classes have equal prior probabilities.

loss: loss
decide: decide <<name>>
truth: true class <<name>>
actions: The possible actions include <<actions>>.
loss_by_decision: "The losses are as follows, with a row for each decision and a column for each true class:"
loss_by_truth: "The losses are as follows, with a row for each true class and a column for each decision:"
earlier_loss: Take the losses from part (<<part>>).
reject: A right decision costs nothing and a wrong one costs 1. The classifier may also reject (<<action>>), at a cost of <<loss>>.
zero_one: Let a right decision cost nothing and a wrong one 1.

confusion: "A test of the classifier gave these counts:"
truly_positive: truly positive
truly_negative: truly negative
called_positive: classified positive
called_negative: classified negative

symbols: Treat <<symbols>> as known.
assume: Assume <<conditions>>.
set: Let <<values>>.
observation: The observation is <<values>>.
other_observation: Now the observation is <<values>>.
no_observation: Leave the observation aside.
local: What a part adds or changes holds for that part alone.

max-posterior: Use the maximum-posterior criterion.
min-error: Use the minimum-error criterion.
min-risk: Use the minimum-risk criterion.
max-likelihood: Use the maximum-likelihood criterion.
max-probability: "Use the maximum-probability criterion: minimise the risk as if the priors were equal and a right decision cost nothing."
neyman-pearson: Use the Neyman–Pearson criterion, with the error probability of class <<limited>> held to <<limit>>.
randomised: Randomise the decision where that is needed to reach the limit.
minimax: Use the minimax criterion.
nearest-euclidean: Decide for the class whose mean is nearest in Euclidean distance.
nearest-mahalanobis: Decide for the class whose mean is nearest in Mahalanobis distance.
fisher: Use Fisher's linear discriminant, with the cut midway between the projected means.
rule: A given rule decides <<decision>> if <<condition>>.
rule_next: Failing that, it decides <<decision>> if <<condition>>.
no_rule: Set the given rule aside.
rule_rest: Otherwise it decides <<decision>>.
