exercise: Exercise <<number>>
exercise_titled: "Exercise <<number>>: <<title>>"
untitled: Exercise
solution: Solution
cited: "From part (<<part>>): <<values>>."
given: "Given: <<values>>."
values: <<values>>.
bound: This value is computed numerically; its error is at most <<bound>>.
case: "Case <<condition>>:"
provided: This holds provided that <<condition>>.
cases: What follows depends on the symbols.
see_figure: See the figure.
