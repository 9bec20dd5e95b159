"""How good a rule is: the chances of its decisions, errors, bounds and ROC, and the rules that are tuned by errors."""

from derive.symbolic.quality import bounds, minimax, neyman_pearson, pairs, rates, roc, tables  # noqa: F401
