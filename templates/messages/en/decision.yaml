named: “<<label>>” (<<symbol>>)
tie: tie
reject: reject
by_posteriors: The largest posterior decides.
by_risks: The smallest risk decides.
by_ratio: The likelihood ratio is compared with the threshold.
by_likelihoods: The largest likelihood decides.
by_costs: Each decision's losses are weighted with the likelihoods, and the smallest sum decides.
confirmed: The likelihood ratio and the threshold say the same.
is_class: The observation is assigned to class <<decision>>.
is_action: The decision is <<decision>>.
is_reject: "The observation is rejected: no class is certain enough."
is_tie: "It is a tie: <<decisions>> are exactly equally good, so the rule does not decide."
conditional_error_best: The best rule takes the likeliest class, and errs when the truth is another.
conditional_error: The decision is wrong when the truth is any other class.
by_boundary: The observation is put into the boundary's function, which is positive where the first decision is better.
by_discriminants: The observation is put into the discriminant functions, and the largest decides.
