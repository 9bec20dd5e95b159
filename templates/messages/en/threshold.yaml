max_posterior: "The rule decides <<first>> where that class has the larger posterior. The evidence cancels:"
min_error: "An error is least likely when the class with the larger posterior is chosen. The evidence cancels, so the rule decides <<first>> where"
min_error_again: As before, the threshold is the second prior over the first.
is_right_side: The right side is the threshold on the likelihood ratio.
max_likelihood: The larger likelihood wins, whatever the priors, so the ratio is compared with 1.
min_risk: "The least risk has the largest discriminant $g_a(<<x>>) = -\\sum_k \\lambda(a \\mid \\omega_k)\\, p(<<x>> \\mid \\omega_k)\\, P(\\omega_k)$. Two decisions are equally good where"
min_risk_again: "As before, the threshold between <<first>> and <<second>> is the ratio at which their risks are equal."
solve_for_ratio: Solving this for <<ratio>> gives the threshold.
max_probability: Maximum probability minimises the risk as if the priors were equal and a right decision cost nothing, so only the two losses of an error remain.
reversed: "Both loss differences are negative (<<first>> and <<second>>), so dividing by them turns the inequality round."
dominated: "With <<first>> and <<second>>, the two terms never pull against each other: <<decision>> is never the worse decision, whatever is observed."
rule: Decide <<first>> if <<test>>, and <<second>> otherwise.
never_worse: "The threshold is <<value>>: always decide <<decision>>."
break_even: Let $p$ be the prior of <<first>>. The two decisions are equally good when
break_even_answer: The decision changes when the prior of <<first>> passes <<value>>.
