never: The rule never decides <<decision>>.
always: The rule decides <<decision>> everywhere.
where: The rule decides <<decision>> where <<test>>.
decision: Decision
constant: "All classes have the same density, so every point gets the same decision. The chance of each decision in each class is:"
sliced: "The chance of a decision is the integral of a class's density over that decision's region $\\mathcal{R}$. It is computed in parallel slices of the plane in which the decisions differ: with $\\Phi$ along each slice, and by numerical quadrature across them."
crossed: 'The chance of a decision is the integral of a class''s density over that decision''s region $\mathcal{R}$. Each value of one feature leaves a rule on the other, with its own cuts. The areas between these cuts are integrated numerically over the values.'
sampled: "The chance of a decision is the integral of a class's density over that decision's region $\\mathcal{R}$. Here it is estimated as a share of random draws (draws from each class: <<draws>>). The error bounds allow for five standard errors."
enumerated: "The features are independent, so the probability of an outcome is the product of theirs. Adding these over all outcomes in a decision's region $\\mathcal{R}$ gives the chance of that decision in each class."
listed: "The features are independent, so the probability of an outcome is the product of theirs. The rule gives each outcome its decision:"
added: "Adding the probabilities over a decision's region $\\mathcal{R}$ gives the chance of that decision in each class:"
tie: "tie, counted as <<decision>>"
tie_randomised: tie, decided at random
conditioned: "Each outcome of the discrete features leaves a rule on the one continuous feature, with its own cuts. The areas between these cuts, weighted by the outcome's probability and added up, give the chance of each decision's region $\\mathcal{R}$."
