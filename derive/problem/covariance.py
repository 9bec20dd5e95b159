"""Is a given matrix a covariance? Settled exactly, however it is scaled."""

from itertools import combinations

from flint import ctx

from derive.formula import algebra
from derive.formula.signs import is_zero
from derive.formula.tree import Matrix
from derive.problem.expressions import Scope, shown
from derive.problem.fields import Field

SINGULAR_MEND = (
    "Drop a feature that the others determine, or give samples and classify on their principal components"
    " with `estimate: {components: 1}`."
)
_PRECISION = 2048
_SYMBOLIC_MINORS = 4


def check_covariance(matrix: Matrix, field: Field, scope: Scope) -> None:
    for i, j in combinations(range(len(matrix)), 2):
        upper, lower = matrix[i][j], matrix[j][i]
        if upper != lower and not is_zero(upper - lower):
            cause = (
                f"The covariance matrix is not symmetric: row {i + 1}, column {j + 1} is {shown(upper)},"
                f" but row {j + 1}, column {i + 1} is {shown(lower)}."
            )
            raise field.error(cause, "Make the two equal.")
    symbolic = any(entry.free_symbols for row in matrix for entry in row)
    least = _least_symbolic_sign(matrix, scope) if symbolic else _least_eigenvalue_sign(matrix)
    if least == 0:
        raise field.error("The covariance matrix is singular, so the class has no density.", SINGULAR_MEND)
    if least < 0:
        cause = "The covariance matrix is not positive definite: it has a negative eigenvalue."
        raise field.error(cause, "Check that the variances are positive and the covariances not too large for them.")


def _least_eigenvalue_sign(matrix: Matrix) -> int:
    """The eigenvalues are real, so by Descartes' rule the coefficients of det(tI + Σ) share their least sign."""
    if all(entry.is_Rational for row in matrix for entry in row):
        coefficients = (-algebra.to_fractions(matrix)).charpoly().coeffs()
    else:
        with ctx.workprec(_PRECISION):
            coefficients = (-algebra.to_balls(matrix)).charpoly().coeffs()
    return min(int(each > 0) - int(each < 0) for each in coefficients)


def _least_symbolic_sign(matrix: Matrix, scope: Scope) -> int:
    """By the variances and the leading minors. What the symbols leave open is assumed to be positive."""
    sizes = range(2, min(len(matrix), _SYMBOLIC_MINORS) + 1)
    minors = [row[i] for i, row in enumerate(matrix)]
    minors += [algebra.determinant(tuple(row[:size] for row in matrix[:size])) for size in sizes]
    for minor in minors:
        if not scope.admits_positive(minor):
            return 0 if is_zero(minor) else -1
    return 1
