# Captions
caption_plane: Classes and decision regions.
caption_class: The distribution of the class.
caption_ellipses: The density ellipses are at Mahalanobis distances 1 and 2.
caption_one_ellipse: The density ellipses are at Mahalanobis distance 1.
caption_priors: The distributions weighted by the priors, and the decision regions.
caption_unweighted: The distributions of the classes, and the decision regions.
caption_losses: The distributions as the rule weighs them. The extra losses of an error are <<costs>>.
caption_threshold: The distributions, the second one multiplied by the threshold $\theta$, and the decision regions.
caption_roc: The ROC curve of the likelihood-ratio test. The positive class is <<name>>.
caption_ellipse: A class's control ellipse holds $<<level>>\,\%$ of its probability.
caption_thinned: Only some of the samples are drawn.
caption_examples: Drawn for <<values>>.
# Axes
feature: <<name>>, <<symbol>>
component: principal component <<number>>
transformed: <<name>> (transformed)
density: density
weighted_density: weighted density
probability: probability
weighted_probability: weighted probability
false_positive_rate: false positive rate
true_positive_rate: true positive rate
# Legends
class: <<name>> (<<symbol>>)
curve: "<<name>>: <<symbol>>"
region_class: "<<region>>: decide “<<name>>”"
region_action: "<<region>>: <<name>>"
tie: tie
boundary: decision boundary
no_boundary: no boundary in this range
mean: mean
direction: Fisher's direction
observation: observation
observation_outside: towards the observation
outlier: outlier
cut_at: cut at <<places>>
cuts_at: cuts at <<places>>
cuts: cuts
cut_outside: "out of view: cut at <<places>>"
cuts_outside: "out of view: cuts at <<places>>"
some_values: only some of the values are drawn
no_cut: no cut
error: errors on <<symbol>>
errors: errors
peak_cut_off: the highest peak is cut off
roc: ROC curve
guessing: guessing
operating_point: the rule in use
