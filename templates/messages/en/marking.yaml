# Why a line got its verdict.
correct: This is right.
correct_together: This differs from the other discriminant functions as it should, so it gives the right rule.
rounded: This follows from rounded values. Without rounding it is <<value>>.
rounded_plain: This follows from rounded values.
carried: This follows rightly from your value on line <<line>>.
carried_lines: This follows rightly from your values on lines <<lines>>.
invented: It earns no marks, because it rests on a value that leaves nothing to work out.
either_mistake: More than one known mistake gives this answer.
wrong: This is not right, and it does not follow from your other lines.
right_value: "The right answer: <<value>>."
from_own: Your own earlier values would give <<value>>.
unlike_forms: This compares discriminant functions in different forms. A term that all classes share must be kept in all of them, or dropped from all.
too_few_digits: "This is rounded too roughly. Significant digits needed: <<digits>>."
broken_link: "The chain breaks: <<before>> does not give <<after>>."
false_comparison: The comparison <<comparison>> does not hold.
wrong_entry: Entry <<entry>> should be <<value>>.
wrong_matrix_entry: The entry in row <<row>>, column <<column>> should be <<value>>.
count: The number of entries should be <<count>>.
is_number: A single number belongs here.
is_vector: A vector of length <<count>> belongs here.
is_matrix: A $<<rows>> \times <<columns>>$ matrix belongs here.
wrongly_inside: Your region holds the point with <<point>>, which belongs to another decision.
wrongly_outside: Your region misses the point with <<point>>, which belongs to it.
impossible_probability: A probability lies between 0 and 1, so this value shows that something went wrong.
impossible_non_negative: This quantity cannot be negative, so this value shows that something went wrong.
impossible_positive: This quantity must be positive, so this value shows that something went wrong.
impossible_correlation: A correlation lies between $-1$ and $1$, so this value shows that something went wrong.
impossible_definite: No variance can be negative, in any direction, so this value shows that something went wrong.
too_large: This is too large to check, so a person will look at it.
too_many_ways: It could not be told whether this follows from your other lines, so a person will look at it.
cannot_check: This could not be checked, so a person will look at it.
beyond_accuracy: This has more digits than the solution can vouch for, so a person will look at it.
one_piece: This holds for some values of the feature only, so a person will look at it.
some_cases: This holds for some values of the symbols only, so a person will look at it.

# How an asked value fared.
answer_right: Right, on line <<line>>.
answer_carried: Line <<line>> carries an earlier error.
answer_invented: Line <<line>> rests on a value that leaves nothing to work out.
answer_wrong: Not right, on line <<line>>.
answer_contradicts: Lines <<first>> and <<second>> contradict each other.
answer_missing: No answer.
answer_unfinished: Not worked out to the answer that was asked for.
answer_open: Line <<line>> is left to a person.
answer_figure: A person marks the figure.

# Why a part needs a person.
person_line: Line <<line>> could not be marked.
person_figure: The figure is to be marked.
person_part: The answer in words is to be marked.

# The shapes of a boundary, and two regions.
everywhere: everywhere
nowhere: nowhere
shape_line: a line
shape_parallel_lines: parallel lines
shape_crossing_lines: crossing lines
shape_parabola: a parabola
shape_circle: a circle
shape_ellipse: an ellipse
shape_hyperbola: a hyperbola
shape_point: a point
shape_empty: empty
shape_everywhere: everywhere
shape_hyperplane: a hyperplane
shape_quadric: a quadric
