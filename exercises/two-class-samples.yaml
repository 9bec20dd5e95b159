# Two normal classes estimated from a few samples, and a decision under unequal losses.
# To write an exercise of your own, copy this one with `derive new two-class-samples`, change it,
# and try it with `derive preview`. docs/random.md describes every kind of draw.
title: Two classes from samples

# The draws are made in order, so a later one can use an earlier one.
random:
  # The classes differ in size, so that the priors matter.
  n_ill: {choice: [3, 4]}
  n_well: 7 - n_ill
  # The patients' mean, and the step from it to the controls' mean.
  hippocampus: {integers: [3, 9]}
  ventricles: {integers: [8, 24]}
  centre: [hippocampus, ventricles]
  step: {choice: [[1, -2], [2, -1], [2, -2], [1, -3], [2, -3]]}
  # Whole-number rows with exactly this mean, and a covariance that is easy to invert by hand.
  ill: {samples: n_ill, mean: centre, spread: 2, correlated: true}
  well: {samples: n_well, mean: centre + step, spread: 2, correlated: true}
  # The new subject lies between the means, or just beyond the second.
  # `step.1` is the first entry of `step`.
  across: {range: [0.5, step.1 + 0.5], step: 0.5, except: step.1}
  down: {integers: [step.2 - 1, -1], except: step.2}
  # How many times worse it is to miss a patient than to raise a false alarm.
  cost: {integers: [2, 4]}

# <<cost>> prints the drawn value.
story: >-
  The volumes of the hippocampus and of the brain ventricles, in cm³, were measured in <<n_ill>> patients
  and in <<n_well>> healthy controls. A new subject is to be classified. Missing a patient
  is <<cost>> times as costly as a false alarm.
features: [hippocampus, ventricles]
classes:
  patient: {symbol: D, samples: ill}
  control: {symbol: H, samples: well}
observe: [hippocampus + across, ventricles + down]
# A row is a decision, and a column the truth.
loss: {rows: decision, matrix: [[0, 1], [cost, 0]]}
ask: [posterior, ratio, threshold, decision, sketch]

# A draw that fails any of these is thrown away.
require:
  # Neither class is out of the question.
  - 0.01 < posterior(patient) < 0.95
  # The decision is no close call, so rounding by hand cannot turn it.
  - abs(ln(ratio / threshold)) > 0.25

# A draw is also thrown away if one of these mistakes would give the right answers all the same.
catches: [wrong-divisor, not-inverted, inverse-sign, correlation-ignored, half-missing, loss-transposed]
