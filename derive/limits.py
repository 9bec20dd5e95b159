"""Sizes past which input is refused at once. docs/limits.md lists them for users."""

# Files
FILE_BYTES = 2_000_000  # a problem or set file
FILE_DEPTH = 20
TABLE_BYTES = 200_000_000
TABLE_CELLS = 5_000_000
WORK_BYTES = 200_000
WORK_LINES = 1_000

# A problem
CLASSES = 100
FEATURES = 100
PARTS = 52
POINTS = 10_000  # of a part, or of an exercise in a set
SYMBOLS = 12
CASES = 27  # branches of a solution whose case depends on symbols
CASE_CONDITIONS = 5  # that one such case rests on
SYMBOL_SECONDS = 8  # of CPU, for a part with symbols

# One formula
FORMULA_LENGTH = 4_000
FORMULA_DEPTH = 40
NUMBER_DIGITS = 400  # of any whole number, numerator or denominator: 1e400 is the largest
DEGREE = 12

# A class set
STUDENTS = 10_000
EXERCISES = 50

# One draw of a random exercise
DRAW_SIZE = 1_000  # entries, or rows
DRAW_FEATURES = 6
DRAW_SAMPLES = 12
MATCHED_SAMPLES = 6  # drawn to have a given covariance
MATCHED_VARIANCE = 25

# Marking. Past these a line is `undecided`.
LINE_LINKS = 24  # of one chain, or steps on one line
LINE_DECIMALS = 120  # different ones in one link
LINE_MIXES = 300  # of the student's and the true values that are tried for one line
WORK_EFFORT = 300_000  # formula nodes that are evaluated for one work file

# Grading
MARKING_SECONDS = 60  # for one submission, after which it is left to a person

# Densities and counts
DENSITY_TERMS = 400  # of a written density when it is multiplied out
WRITTEN_VALUES = 200  # of a table that is written as a function of x
SUMMED_COUNTS = 200_000  # terms that matter in one Poisson or binomial sum, on each side of its largest
LIKELY_COUNTS = 50_000  # values of a count that is listed
RANKED_OUTCOMES = 20_000  # of discrete features, under Neyman-Pearson or minimax
CLOSED_OUTCOMES = 64  # different ones of discrete features, over which a sum may hold symbols
