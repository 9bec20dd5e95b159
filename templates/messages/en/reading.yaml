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
