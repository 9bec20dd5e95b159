line: a straight line
parallel_lines: a pair of parallel lines
crossing_lines: a pair of crossing lines
parabola: a parabola
circle: a circle
ellipse: an ellipse
hyperbola: a hyperbola
point: a single point
empty: empty
everywhere: the whole space
hyperplane: a hyperplane
quadric: a quadric
answer: The boundary is <<shape>>.
answer_pair: The boundary between <<first>> and <<second>> is <<shape>>.
constant: The boundary's function does not depend on the features.
linear: The boundary's function has no quadratic terms.
quadratic: The boundary's function has quadratic terms.
matrix: "The shape follows from the matrix $\\mathbf{A}$ of the quadratic terms:"
centre: The centre, where the gradient vanishes, is <<centre>>, and there the function's value is <<value>>.
because_parabola: The determinant is zero and the function is linear in the remaining direction, as for a parabola.
because_one_direction: The determinant is zero and the function varies in one direction only, so each root of that quadratic gives a line.
because_circle: The matrix is a multiple of the identity and the value at the centre has the opposite sign, as for a circle.
because_ellipse: The determinant is positive and the value at the centre has the opposite sign to the diagonal, as for an ellipse.
because_point: The determinant is positive and the function is zero at the centre, so it is zero nowhere else.
because_empty: The determinant is positive and the value at the centre has the same sign as the diagonal, so the function is never zero.
because_hyperbola: The determinant is negative and the centre is not on the boundary, as for a hyperbola.
because_crossing: The determinant is negative and the centre is on the boundary, so the hyperbola degenerates into its asymptotes.
