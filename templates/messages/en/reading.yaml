# Why a formula could not be read. Plain text only: these also serve as error messages.
empty: Nothing is written where the value belongs.
unfinished: The formula stops before it is complete.
unexpected: The formula cannot be read at “<<text>>”.
unknown_command: The command “<<text>>” is not known here.
brackets: The brackets do not match.
side_by_side: Two numbers stand side by side in “<<text>>”. Put a sign or a separator between them.
ambiguous: “<<text>>” can be read as “<<first>>” or as “<<second>>”. Add brackets to show which is meant.
commas: The commas can be decimal commas or separators. Separate the entries with semicolons.
several: A comma or semicolon stands outside brackets. Write decimals with a point, and lists in brackets.
ragged: The rows of the matrix differ in length.
interval: An interval has two ends, as in (1, 3].
index: Entries are counted from 1.
arguments: The function “<<name>>” has the wrong number of arguments.
too_long: The formula is too long. The most characters allowed is <<limit>>.
too_deep: The formula is nested too deeply. The most levels allowed is <<limit>>.
too_many_digits: A number is too long or too large. The most digits allowed is <<limit>>.
too_many_links: The line has too many steps. The most allowed is <<limit>>.
ambiguous_commas: “<<text>>” can be read as “<<first>>” or as “<<second>>”. Separate entries with semicolons.
unknown_left: “<<text>>” is not the name of a quantity. Use a name from the sheet, or its usual symbol.
unknown_class: “<<text>>” does not say which class or decision it is about. Their names are <<names>>.
unknown_name: “<<text>>” has no meaning in this part.
does_not_apply: “<<text>>” does not apply to this part.
other_point: This quantity is checked at the observation only.
figure: A figure is marked by a person.
no_value: “<<text>>” has no real value, or the sizes in it do not fit.
wrong_kind: “<<text>>” is not the kind of answer that the left side calls for.
sizes_differ: The members of the chain differ in size. Put each list in brackets.
which_answer: “<<text>>” does not name exactly one answer.
no_such_part: The sheet has no part <<marker>>.
tie_or_boundary: '“<<text>>” may claim a tie at the observation, or define the boundary. For the boundary, begin the line with “boundary:”.'
