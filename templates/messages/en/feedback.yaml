# The verdicts, as labels.
correct: Correct.
rounded: Correct but for rounding.
carried: Accepted, though it carries an error.
mistake: A known mistake.
wrong: Wrong.
unreadable: Not understood.
undecided: Not decided.
read: Understood.

exercise: Exercise <<number>>
line: "Line <<line>>: <<work>> —"
read_as: Read as <<formula>>.
comments: "Lines passed over as comments: <<lines>>."
prose: "Line <<line>> was passed over as prose:"
marks: <<score>> of <<out_of>>
marks_so_far: <<score>> of <<out_of>> so far
total: "Marks: <<score>> of <<out_of>>."
total_so_far: "Marks so far: <<score>> of <<out_of>>. A person will mark the rest."
first_error: The first error is on line <<line>>.
no_error: No line has an error.
asked: Asked for
outcome: Outcome
points: Marks
