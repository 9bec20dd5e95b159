# One entry for each known mistake: what was done, and what belongs there. No holes.
wrong-divisor: >-
  The sum of products was divided by the wrong count. The unbiased estimate divides by $n - 1$
  (by $N - K$ when pooled) and the maximum-likelihood estimate by $n$; use the one that the exercise names.
sd-for-variance: >-
  The standard deviation $\sigma$ and the variance $\sigma^2$ were confused. The covariance matrix holds
  variances, and the exponent of the density divides by $\sigma^2$; the factor in front of the density and
  a $z$-score divide by $\sigma$.
not-inverted: >-
  The covariance matrix $\Sigma$ was used where its inverse $\Sigma^{-1}$ belongs. A large variance must
  make a deviation count for less, so invert the matrix first.
inverse-sign: >-
  The off-diagonal entries kept their signs in the inverse. To invert a $2 \times 2$ matrix, swap the
  diagonal entries, change the signs of the other two, and divide by the determinant.
correlation-ignored: >-
  The off-diagonal entries of the covariance matrix were dropped, as if the features were independent.
  They enter both the determinant and the inverse.
determinant-not-rooted: >-
  The density was divided by the determinant $|\Sigma|$. Its square root $\sqrt{|\Sigma|}$ belongs there,
  which with one feature is $\sigma$.
half-missing: >-
  The factor $\frac{1}{2}$ was lost. The exponent of a normal density is $-\frac{1}{2}$ times the squared
  Mahalanobis distance.
log-determinant-dropped: >-
  The term $-\frac{1}{2} \ln|\Sigma_k|$ is missing from the discriminant function, or has the wrong sign.
  It may be left out only when all classes share one covariance matrix.
priors-ignored: >-
  The priors were left out, as if all classes were equally common. Weight each class by its prior
  $P(\omega_k)$ before comparing or adding.
priors-swapped: >-
  The priors changed places. Each density goes with its own prior, so the threshold on
  $p(x \mid \omega_1) / p(x \mid \omega_2)$ has $P(\omega_2)$ on top and $P(\omega_1)$ below.
not-normalised: >-
  The product $p(x \mid \omega_k) P(\omega_k)$ was given as the posterior. Divide it by the evidence $p(x)$,
  so that the posteriors add up to 1.
loss-transposed: >-
  The rows of the loss matrix were read as its columns. The risk of a decision uses the losses of that one
  decision under each true class, so check whether a row stands for a decision or for a true class.
classes-swapped: >-
  A value of the other class was used. Each class has its own mean, covariance and density, and a ratio
  puts the first class over the second.
inequality-reversed: >-
  The boundary is right, but the decisions are on the wrong sides of it. Multiplying or dividing by a
  negative number turns an inequality round; test one point to see which side is which.
root-missed: >-
  A cut is missing, or one lies where no class can occur. A quadratic equation may have two roots: find all
  of them, and keep those inside the support at which the decision changes.
total-for-pooled: >-
  The covariance of all samples about their common mean was used, which also holds the distance between the
  classes. The pooled covariance measures each sample from the mean of its own class.
wrong-tail: >-
  The wrong tail was taken. $\Phi(z)$ is the area to the left of $z$, and $Q(z) = 1 - \Phi(z)$ the area to
  the right; an error is the area on the other class's side of the cut.
