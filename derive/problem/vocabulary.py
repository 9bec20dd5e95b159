"""The names of quantities, which are the same wherever a user reads or writes one."""

from dataclasses import dataclass
from enum import Enum, auto


class Per(Enum):
    """What a quantity takes in brackets."""

    NOTHING = auto()
    CLASS = auto()
    CLASS_OR_ALL = auto()  # error(k), and error
    DECISION = auto()
    DECISION_OR_ALL = auto()  # weights(a), and with two decisions weights
    PAIR = auto()  # boundary(a,b); two decisions need no brackets
    DECISION_AND_CLASS = auto()


class Kind(Enum):
    """The form of a value, which settles how an answer is read and compared."""

    NUMBER = auto()  # a scalar; it may hold symbols, and features when there is no observation
    VECTOR = auto()  # a tuple, also with one feature
    MATRIX = auto()  # a tuple of rows, also with one feature
    DIRECTION = auto()  # a vector whose scale is free
    DIRECTIONS = auto()  # a matrix whose rows are directions
    DISCRIMINANT = auto()  # a function of the features, up to terms that all decisions share
    BOUNDARY = auto()  # a function of the features, up to a positive factor
    REGION = auto()  # a SymPy condition on the features
    CUTS = auto()  # an ascending tuple
    NAME = auto()  # a str
    NAMES = auto()  # a tuple of str
    FIGURE = auto()  # drawn, and marked by a person


class Range(Enum):
    """The values that are possible at all."""

    ANY = auto()
    PROBABILITY = auto()
    NON_NEGATIVE = auto()
    POSITIVE = auto()
    CORRELATION = auto()
    DEFINITE = auto()  # a symmetric matrix with no negative eigenvalue


@dataclass(frozen=True, slots=True)
class Term:
    per: Per
    kind: Kind = Kind.NUMBER
    range: Range = Range.ANY


_CHANCE = Term(Per.NOTHING, range=Range.PROBABILITY)
_SIZE = Term(Per.NOTHING, range=Range.NON_NEGATIVE)

VOCABULARY = {
    # The model, on the features in use and after any transform or projection
    "prior": Term(Per.CLASS, range=Range.PROBABILITY),
    "mean": Term(Per.CLASS, Kind.VECTOR),
    "covariance": Term(Per.CLASS, Kind.MATRIX, Range.DEFINITE),  # the class's own, also when pooled
    "pooled_covariance": Term(Per.NOTHING, Kind.MATRIX, Range.DEFINITE),  # of given ones: weighted by the priors
    "correlation": Term(Per.CLASS, range=Range.CORRELATION),  # a matrix beyond two features
    "determinant": Term(Per.CLASS, range=Range.POSITIVE),  # of the covariance that the density uses
    "inverse": Term(Per.CLASS, Kind.MATRIX, Range.DEFINITE),  # likewise
    "constant": Term(Per.CLASS, range=Range.POSITIVE),  # the factor that normalises the density as written
    "density": Term(Per.CLASS, range=Range.NON_NEGATIVE),  # p(x|k) as a function, even with an observation
    # At the observation; without one, functions of the features
    "distance": Term(Per.CLASS, range=Range.NON_NEGATIVE),  # to the mean, as `distance` says; not squared
    "mahalanobis2": Term(Per.CLASS, range=Range.NON_NEGATIVE),
    "likelihood": Term(Per.CLASS, range=Range.NON_NEGATIVE),
    "joint": Term(Per.CLASS, range=Range.NON_NEGATIVE),
    "evidence": Term(Per.NOTHING, range=Range.POSITIVE),
    "posterior": Term(Per.CLASS, range=Range.PROBABILITY),
    "risk": Term(Per.DECISION),  # with the posteriors; under the 0-1 loss when none is given
    "conditional_error": _CHANCE,  # 1 - the posterior of the class decided
    "ratio": _SIZE,  # may be infinite
    "log_ratio": Term(Per.NOTHING),
    "posterior_ratio": _SIZE,
    "decision": Term(Per.NOTHING, Kind.NAME),
    "break_even_prior": _CHANCE,  # of the first class: where both decisions have the same risk
    # The rule
    "threshold": Term(Per.NOTHING),  # on the ratio; negative or infinite when a decision is never worse
    "discriminant": Term(Per.DECISION, Kind.DISCRIMINANT),  # the largest wins
    "boundary": Term(Per.PAIR, Kind.BOUNDARY),
    "weights": Term(Per.DECISION_OR_ALL, Kind.VECTOR),  # linear coefficients of discriminant(a), or of boundary
    "bias": Term(Per.DECISION_OR_ALL),  # their constant term
    "region": Term(Per.DECISION, Kind.REGION),
    "shape": Term(Per.PAIR, Kind.NAME),
    "randomisation": _CHANCE,  # of deciding against the limited class where the ratio equals the threshold
    "cuts": Term(Per.NOTHING, Kind.CUTS),
    "regions": Term(Per.NOTHING, Kind.NAMES),
    # How good the rule is
    "chance": Term(Per.DECISION_AND_CLASS, range=Range.PROBABILITY),  # of decision a when the truth is k
    "error": Term(Per.CLASS_OR_ALL, range=Range.PROBABILITY),
    "reject_rate": _CHANCE,
    "expected_loss": Term(Per.NOTHING),
    "power": _CHANCE,  # Neyman-Pearson: 1 - the error of the class that is not limited
    "sensitivity": _CHANCE,
    "specificity": _CHANCE,
    "auc": _CHANCE,  # of the likelihood-ratio test, ties counting half
    "bhattacharyya_distance": _SIZE,
    "bhattacharyya_bound": _CHANCE,
    "chernoff_bound": _CHANCE,
    "least_favourable_prior": _CHANCE,
    # Projections
    "fisher_direction": Term(Per.NOTHING, Kind.DIRECTION),
    "fisher_criterion": _SIZE,  # (m2 - m1)ᵀ W⁻¹ (m2 - m1)
    "total_mean": Term(Per.NOTHING, Kind.VECTOR),  # of all samples, before projection
    "total_covariance": Term(Per.NOTHING, Kind.MATRIX, Range.DEFINITE),  # likewise; or one given class's
    "eigenvalues": Term(Per.NOTHING, Kind.VECTOR, Range.NON_NEGATIVE),
    "components": Term(Per.NOTHING, Kind.DIRECTIONS),  # unit rows: those kept, or all
    "explained": Term(Per.NOTHING, Kind.VECTOR, Range.PROBABILITY),  # each eigenvalue's share of their sum
    "scores": Term(Per.NOTHING, Kind.MATRIX),  # of the centred samples, one row each, in class order
    "control_limit": _SIZE,  # the chi-square quantile at `level`, for mahalanobis2
    "outliers": Term(Per.CLASS, Kind.VECTOR),  # the numbers, from 1, of the samples beyond the control limit
    # Figures
    "sketch": Term(Per.NOTHING, Kind.FIGURE),
    "roc": Term(Per.NOTHING, Kind.FIGURE),
    "ellipse": Term(Per.NOTHING, Kind.FIGURE),
}

TIE = "tie"
REJECT = "reject"
SHAPES = (
    "line",
    "parallel lines",
    "crossing lines",
    "parabola",
    "circle",
    "ellipse",
    "hyperbola",
    "point",
    "empty",
    "everywhere",
    "hyperplane",
    "quadric",
)
MISTAKES = (
    "wrong-divisor",
    "sd-for-variance",
    "not-inverted",
    "inverse-sign",
    "correlation-ignored",
    "determinant-not-rooted",
    "half-missing",
    "log-determinant-dropped",
    "priors-ignored",
    "priors-swapped",
    "not-normalised",
    "loss-transposed",
    "classes-swapped",
    "inequality-reversed",
    "root-missed",
    "total-for-pooled",
    "wrong-tail",
)
