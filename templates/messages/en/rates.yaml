error_of_two: The chance that <<truth>> is taken for <<decision>> is the error <<symbol>>.
error_of_class: The error of a class is the chance that it is given any other class.
at_limit: The rule was set to make it equal to the limit.
total_error: The total error weights each class's error by its prior.
error_counted: The error rate is the share of all cases that were decided wrongly.
no_reject: The rule has no reject option, so it never rejects.
reject_rate: The reject rate weights each class's chance of rejection by its prior.
loss_is_error: Every error costs 1 and a right decision nothing, so the expected loss is the total error.
loss_with_reject: An error costs 1 and a rejection $\lambda_{\mathrm{r}}$, which gives the expected loss.
expected_loss: The expected loss weights each loss by the prior of its class and by the chance of its decision in that class.
sensitivity: The sensitivity is the chance that the positive class, <<positive>>, is recognised.
specificity: The specificity is the chance that the negative class, <<negative>>, is recognised.
specificity_of_many: The specificity is the chance that a case outside the positive class, <<positive>>, is given one of the other classes.
sensitivity_counted: The sensitivity is the share of the truly positive cases that were found positive.
specificity_counted: The specificity is the share of the truly negative cases that were found negative.
power: The power is the chance that <<truth>> is recognised.
