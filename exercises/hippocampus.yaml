# A fixed example that goes through the Bayes classifier from the samples to each criterion.
# Its data are from E. Koriťáková's lectures on data classification, Masaryk University.
title: Hippocampus and ventricles
story: >-
  The volumes of the hippocampus and of the brain ventricles, in cm³, were measured in three patients
  with schizophrenia and in three healthy controls. A new subject is to be classified.
features: [hippocampus, ventricles]
classes:
  patient: {symbol: D, samples: [[2, 12], [4, 10], [3, 8]]}
  control: {symbol: H, samples: [[5, 7], [3, 9], [4, 5]]}
observe: [3.5, 9]

parts:
  - {ask: [prior, mean, covariance, correlation]}
  # One feature at a time, then both.
  - {using: [ventricles], ask: [likelihood, evidence, posterior, decision, sketch]}
  - {using: [hippocampus], ask: [likelihood, posterior, decision]}
  - {ask: [likelihood, evidence, posterior, decision]}
  - {ask: ratio}
  # Minimum error, with the sample's priors and with others.
  - {criterion: min-error, ask: [threshold, decision]}
  - {criterion: min-error, priors: [3/9, 6/9], ask: [threshold, decision]}
  # Minimum risk. A row of the matrix is a decision, and a column the truth.
  - {loss: {rows: decision, matrix: [[0, 1], [2, 0]]}, ask: [threshold, decision]}
  - {loss: {rows: decision, matrix: [[0, 1], [1, 0]]}, ask: [threshold, decision]}
  - {loss: {rows: decision, matrix: [[0, 2], [1, 0]]}, ask: [threshold, decision]}
  # Maximum probability, with the same three matrices.
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 1], [2, 0]]}, ask: [threshold, decision]}
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 1], [1, 0]]}, ask: [threshold, decision]}
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 2], [1, 0]]}, ask: [threshold, decision]}
  # The boundary in the plane, and how other priors move the cut on one feature.
  - {ask: [boundary, sketch]}
  - {using: [ventricles], priors: [3/9, 6/9], ask: [cuts, sketch]}
