lead: The decision can change only where the boundary function changes its sign.
lead_several: A cut is a point where a boundary function changes its sign and no third decision is better.
given: The cuts of the given rule are the points where its conditions change from true to false, as far as a class can occur there.
no_change: The function <<function>> is constant, so it gives no cut.
equal_variances: "With equal variances, that is at the midpoint of the means, shifted by a logarithm:"
square: The equation $<<function>> = 0$ has no linear term, so it gives the square at once.
quadratic: "The equation $<<function>> = 0$ is the quadratic $A <<x>>^2 + B <<x>> + C = 0$ with <<coefficients>>. Its discriminant:"
no_real_root: This is negative, so there is no real root.
tangent: This is zero, so the function only touches zero and keeps its sign.
on: For <<interval>>
everywhere: On the whole line
positive: <<where>>, <<function>> stays positive.
negative: <<where>>, <<function>> stays negative.
touches: <<where>>, <<function>> only touches zero and keeps its sign.
zero: <<where>>, <<function>> is zero throughout, which is a tie.
solved: "<<where>>, the equation $<<function>> = 0$ reads:"
numerical: "<<where>>, the equation $<<function>> = 0$ is solved numerically, as no closed form was found. Interval arithmetic certifies these digits:"
by_values: The feature is discrete, so the sign of <<function>> is read off value by value.
outside: The root <<root>> is not inside the range that the classes can produce, so it is no cut.
third_is_better: At <<root>> a third decision is better than both, so it is no cut.
edge: The decision changes at <<at>>, where a density starts, ends or changes its formula.
gap: No class produces values between <<left>> and <<right>>, and the decisions on the two sides differ, so the cut is put in the middle.
between_values: The decision changes between <<left>> and <<right>>, so a cut is put midway.
none: "There is no cut: the decision is the same everywhere."
so_one: "So there is one cut:"
so_several: "So the cuts are:"
answer_one: The cut is <<cuts>>.
answer_several: The cuts are <<cuts>>.

regions: Between two cuts the decision stays the same, and the signs of the boundary functions tell which it is.
regions_tested: Between cuts the decision stays the same, so one test point settles each interval. A boundary function is positive where the first of its two decisions is better.
regions_given: The rule's conditions give the decision on each interval.
interval: Interval
test_point: Test point
decision: Decision
tied: a tie of <<decisions>>
stretch: <<decision>> for <<where>>
answer_regions: The decision is <<stretches>>.
always: The decision is <<decision>> whatever is observed.
all_tied: Whatever is observed, the result is <<decision>>.
never: The decision <<decision>> is nowhere the only best one, so its region is empty.
region: A decision's region is made of the intervals on which it wins.
region_given: The regions are read from the given rule.
given_decision: The observation <<observed>> meets the condition <<region>>, under which the rule decides <<decision>>.
