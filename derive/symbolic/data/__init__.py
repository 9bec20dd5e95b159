"""What is done to samples before the classifier: transforms, principal components, the control ellipse."""

from derive.symbolic.data import components, ellipse, transforms  # noqa: F401
