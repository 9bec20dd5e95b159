and: and
or: or
otherwise: otherwise
nowhere: nowhere
exactly: exactly
# Between the entries of a list in a sentence, and before its last.
comma: ", "
last: " and "
