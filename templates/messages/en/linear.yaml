separation: "The classes share one covariance, so what matters is the Mahalanobis distance $\\Delta$ between their means. Its square is:"
log_ratio_is_normal: "The log ratio is linear in the features, so within each class it is normal:"
score_means: "The boundary function <<function>> is linear, so within each class it is normal. Its means are:"
score_variances: "Its variances are:"
