difference: The boundary lies where two discriminants are equal, so where their difference is zero.
log_ratio: The boundary lies where the likelihood ratio equals the threshold, so where the difference of their logarithms is zero.
constant: The comparison of the two decisions comes out the same at every point, so its function is a constant.
solved: "Setting this to zero and solving for <<x>>:"
square_completed: "Setting this to zero and completing the squares:"
answer: "The boundary is <<equation>>: <<first>> is better where the left side is positive, and <<second>> where it is negative."
answer_solved: The boundary between <<first>> and <<second>> is <<equation>>, provided that <<proviso>>.
answer_sides: "The boundary is <<equation>>: <<larger>> is better where <<x>> is greater, and <<smaller>> where it is less."
everywhere: "There is no boundary to draw: <<first>> and <<second>> are equally good everywhere."
nowhere: "There is no boundary: <<first>> is better than <<second>> everywhere."
region: A decision's region is where it beats every other decision.
region_answer: Decide <<decision>> where <<region>>.
factored: "This is a product of two linear factors, so it is zero on two lines:"
answer_lines: The boundary between <<first>> and <<second>> consists of the lines <<lines>>.
answer_closed: "The boundary is <<equation>>: <<inside>> is better inside it, and <<outside>> outside."
