exercise: Exercise <<number>>
exercise_titled: "Exercise <<number>>: <<title>>"
untitled: Exercise
solution: Solution
cited: "From part (<<part>>): <<values>>."
here: "Here <<values>>."
values: <<values>>.
bound: This value is computed numerically; its error is at most <<bound>>.
case: "Case <<condition>>:"
