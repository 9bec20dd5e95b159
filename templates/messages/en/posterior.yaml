joint: Each likelihood is weighted by its class's prior.
evidence: Their sum over the classes is the evidence.
bayes: Bayes' formula gives the posteriors.
ratio: The likelihood ratio is the first class's likelihood over the second's.
log_ratio: "The logarithm of the likelihood ratio:"
log_ratio_normal: In the logarithm of the ratio of two normal densities, only the distances and the determinants remain.
odds: The evidence cancels in the ratio of the posteriors.
zero_one: No losses are given, so every error costs 1 and a right decision nothing.
risk: The risk of a decision is its loss, averaged with the posteriors.
flat_risk: A decision that costs the same whatever the truth has that cost as its risk.
