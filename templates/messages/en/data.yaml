transform: Every value $x$ is replaced by <<formula>>. From here on, the features' symbols stand for the transformed values.
transformed: "The transformed samples of class “<<name>>”:"
transformed_observation: The observation is transformed in the same way.
total_mean: "Principal components take the samples of all classes together. Their mean:"
total_covariance: "Their covariance matrix:"
eigenvalues: The variances along the principal components are the eigenvalues of the covariance matrix, the roots of
roots: "In descending order:"
eigenvalues_diagonal: The covariance matrix is diagonal, so its eigenvalues are its variances, in descending order.
eigenvalues_numeric: The variances along the principal components are the eigenvalues of the covariance matrix. At this size they are found numerically, in descending order.
explained: Each component explains its eigenvalue's share of the total variance.
components: A principal component is an eigenvector of <<matrix>>.
unit_rows: "Scaled to length 1, with the first non-zero entry positive, the components are the rows of"
scores: "A sample's scores are its deviation from the mean of all samples, projected onto the components. For the first sample:"
score_rows: "For all samples, one in each row:"
class_scores: "The classifier works on the scores. Those of class “<<name>>”:"
scores_summed: Each sample is centred on the mean of all samples and projected onto the components. The classifier works on these scores, which are too many to list.
observation_scores: The observation is centred and projected like the samples.
