standard_form: "Within one class, subtract the mean, whiten with the covariance and turn to the principal axes of <<function>>. The new coordinates $z_j$ are independent and standard normal, and the function becomes $\\sum_j (a_j z_j^2 + b_j z_j) + c$."
in_class: "For <<truth>>:"
inverted: The sum in the $z_j$ has a generalised chi-square distribution, whose tails are computed by numerically inverting its moment generating function.
sphere: "All the squares have one coefficient, so the test compares their sum with a squared radius. That sum has the distribution $\\chi^2_{<<freedom>>}$."
no_sphere: The test compares a sum of squares with a number that is not positive, so it always comes out the same way.
strip: "Only one coordinate matters, and the decision changes at the roots of its quadratic:"
one_sign: Only one coordinate matters, and its quadratic never changes sign.
wedges: The region is a pair of opposite wedges at the origin. All directions are equally likely, so its chance is its share of the full angle.
