"""Seeded random problems of every kind, badly scaled ones among them."""

import json
import random
from fractions import Fraction

ANY = ["prior", "likelihood", "joint", "evidence", "posterior", "risk", "conditional_error"]
RULE = ["discriminant", "boundary", "region", "error", "chance", "expected_loss", "density"]
TWO = ["threshold", "ratio", "log_ratio", "posterior_ratio", "break_even_prior", "sensitivity", "specificity"]
SEPARATION = ["auc", "bhattacharyya_distance", "bhattacharyya_bound", "chernoff_bound"]
NORMAL = ["mean", "covariance", "determinant", "inverse", "mahalanobis2", "distance", "shape", "weights", "bias"]
SAMPLED = ["pooled_covariance", "eigenvalues", "components", "explained", "scores", "outliers"]
BAYES = ["max-posterior", "max-posterior", "min-error", "min-risk", "min-risk", "reject", "max-likelihood"]
TUNED = ["max-probability", "neyman-pearson", "minimax"]
GEOMETRIC = ["nearest-mean", "fisher"]


class Dice(random.Random):
    def number(self, low, high):
        denominator = self.choice((1, 1, 2, 4))
        return Fraction(self.randint(low * denominator, high * denominator), denominator)

    def positive(self):
        return Fraction(self.choice((1, 1, 2, 3, 4, "1/2", "1/4", "3/2")))

    def chance(self):
        return Fraction(self.randint(1, 9), 10)

    def often(self, share):
        return self.random() < share


def covariance(dice, size):
    if dice.often(0.4):
        return [[dice.positive() * (i == j) for j in range(size)] for i in range(size)]
    root = [[dice.randint(-2, 2) for _ in range(size)] for _ in range(size)]
    return [[sum(map(int.__mul__, a, b)) + (i == j) for j, b in enumerate(root)] for i, a in enumerate(root)]


def continuous(dice):
    at, size = dice.number(-2, 2), dice.positive()
    bounded = ["x", "x^2", "1+x", "sqrt(x)", "exp(-x)", "x*(2-x)", "1/(1+x)", "abs(x-1)", "sin(x)"]
    unbounded = [
        f"exp(-abs(x-({at})))",
        f"exp(-(x-({at}))^2)",
        "1/(1+x^2)^2",
        "exp(-x^2)+exp(-(x-3)^2)",
        "x^2*exp(-x^2)",
    ]
    second = at + dice.choice((1, 2))
    return dice.choice(
        [
            {"mean": at, "variance": size},
            {"family": "uniform", "low": at, "high": at + size + 1},
            {"family": dice.choice(["laplace", "cauchy"]), "location": at, "scale": size},
            {"family": "exponential", "rate": size},
            {"family": "rayleigh", "scale": size},
            {"family": "gamma", "shape": dice.positive(), "rate": size},
            {"family": "triangular", "low": at, "mode": at + dice.randint(0, 2), "high": at + 2},
            {"density": dice.choice(bounded), "support": [0, 2], "normalise": True},
            {"density": dice.choice(unbounded), "normalise": True},
            {
                "pieces": [
                    {"density": "1/4", "support": [at, at + 1]},
                    {"density": "3/4", "support": [second, second + 1]},
                ]
            },
        ]
    )


def bernoulli(dice):
    return {"family": "bernoulli", "p": dice.chance()}


def discrete(dice):
    p = dice.chance()
    poisson = {"family": "poisson", "rate": dice.positive()}
    binomial = {"family": "binomial", "n": dice.randint(2, 8), "p": p}
    return dice.choice(
        [bernoulli(dice), poisson, binomial, {"family": "categorical", "table": {0: p / 2, 1: p / 2, 3: 1 - p}}]
    )


# A kind gives the classes, an observation, other keys, what else may be asked, and other criteria.


def normal(dice, count):
    size = dice.choice((1, 1, 2, 2, 3))
    shared = covariance(dice, size) if dice.often(0.4) else None
    classes = [
        {"mean": [dice.number(-2, 2) for _ in range(size)], "covariance": shared or covariance(dice, size)}
        for _ in range(count)
    ]
    return classes, [dice.number(-3, 3) for _ in range(size)], {}, NORMAL, TUNED + GEOMETRIC


def scaled(dice, count):
    classes, x, *rest = normal(dice, count)
    units = [Fraction(10) ** dice.choice((-12, -8, 0, 5, 12)) for _ in x]
    origin, far = [dice.choice((0, 0, 10**9)) for _ in x], dice.choice((1, 1, 1, 20, 1000))

    def moved(point, stretch):
        return [(entry * stretch + zero) * unit for entry, zero, unit in zip(point, origin, units, strict=True)]

    for each in classes:
        width = Fraction(10) ** dice.choice((0, 0, 0, 0, -6, 6)) + dice.choice((0, 0, Fraction(1, 10**12)))
        each["mean"] = moved(each["mean"], far)
        each["covariance"] = [
            [s * units[i] * units[j] * width for j, s in enumerate(row)] for i, row in enumerate(each["covariance"])
        ]
    return classes, moved(x, dice.choice((1, 1, 100))), *rest


def symbolic(dice, count):
    classes, x, _, asks, _ = normal(dice, count)
    which = dice.choice([["m"], ["s"], ["p"], ["m", "s"]])
    keys = {"symbols": {name: {"m": "real", "s": "positive", "p": "probability"}[name] for name in which}}
    if "m" in which:
        classes[0]["mean"][0] = "m"
    if "s" in which:
        spread = dice.choice((1, count, count))
        classes[:spread] = [{"mean": each["mean"], "sd": "s"} for each in classes[:spread]]
    if "p" in which:
        keys["priors"] = ["p", *[f"(1 - p)/{count - 1}"] * (count - 1)]
    return classes, x, keys, asks, TUNED + GEOMETRIC


def sampled(dice, count):
    size = dice.choice((1, 2, 2, 3))

    def row():
        return [dice.randint(1, 12) for _ in range(size)]

    estimate = {"divisor": dice.choice(["n", "n-1"]), "covariance": dice.choice(["separate", "pooled", "diagonal"])}
    if dice.often(0.3):
        estimate["transform"] = dice.choice(["log", "log1p", "sqrt", {"box-cox": "1/3"}])
    if size > 1 and dice.often(0.3):
        estimate["components"] = dice.randint(1, size)
    classes = [{"samples": [row() for _ in range(dice.randint(size + 2, 7))]} for _ in range(count)]
    return classes, row(), {"estimate": estimate}, NORMAL + SAMPLED, TUNED + GEOMETRIC


def densities(dice, count):
    return [continuous(dice) for _ in range(count)], [dice.number(0, 2)], {}, ["mean", "covariance"], [*TUNED, "rule"]


def counts(dice, count):
    return [discrete(dice) for _ in range(count)], [dice.randint(0, 1)], {}, ["mean"], [*TUNED, "rule"]


def independent(dice, count):
    features = [dice.choice([continuous, discrete, bernoulli, bernoulli]) for _ in range(dice.randint(2, 3))]
    classes = [{"independent": [feature(dice) for feature in features]} for _ in range(count)]
    return classes, [dice.randint(0, 1) for _ in features], {}, [], TUNED


def words(dice, count):
    columns = [dice.choice(["uvw", "uvw", range(10)]) for _ in range(dice.randint(2, 4))]
    classes = [{"samples": [[*map(dice.choice, columns)] for _ in range(dice.randint(4, 7))]} for _ in range(count)]
    smoothing = {"estimate": {"smoothing": dice.randint(0, 1)}} if "uvw" in columns else {}
    return classes, [*map(dice.choice, columns)], smoothing, [], TUNED[:1]


def known(dice, count):
    return [{"likelihood": Fraction(dice.randint(0, 5), 10)} for _ in range(count)], None, {}, [], TUNED[:1]


KINDS = (normal, scaled, symbolic, sampled, densities, counts, independent, words, known)


def rule(dice, criterion, count):
    """The keys that set a criterion, and what it lets one ask."""
    matrix = [[dice.choice((0, 0, 0, 1)) if a == k else dice.randint(0, 5) for k in range(count)] for a in range(count)]
    loss = {"loss": {"rows": "decision", "matrix": matrix}}
    match criterion:
        case "reject":
            return {"loss": {"reject": Fraction(dice.randint(1, 4), 10)}}, ["reject_rate"]
        case "rule":
            first = {"a": dice.choice(["x > 1", "x <= 1/2", "abs(x-1) < 1/2", "x^2 > 2"])}
            return {"rule": first | ({"b": "x > 0"} if count > 2 else {})}, []
        case "min-risk" | "max-probability":
            return {"criterion": criterion} | loss, []
        case "neyman-pearson":
            limit = {"class": dice.choice("ab"), "error": dice.choice(["0.05", "0.1", "1/2"])}
            return {"criterion": criterion, "limit": limit}, ["power", "randomisation", "threshold"]
        case "minimax":
            return {"criterion": criterion} | (loss if dice.often(0.5) else {}), ["least_favourable_prior"]
        case "nearest-mean":
            return {"criterion": criterion, "distance": dice.choice(["euclidean", "mahalanobis"])}, []
    return {"criterion": criterion}, ["fisher_direction", "fisher_criterion"] * (criterion == "fisher")


def problem(seed):
    dice, kind = Dice(seed), KINDS[seed % len(KINDS)]
    count = dice.choice((2, 2, 2, 3))
    classes, x, keys, asks, criteria = kind(dice, count)
    only_two = ("neyman-pearson", "minimax", "fisher")
    chosen, more = rule(dice, dice.choice([c for c in BAYES + criteria if count == 2 or c not in only_two]), count)
    asks = ANY + asks + 3 * more + (RULE + SEPARATION * (count == 2)) * (x is not None) + TWO[:5] * (count == 2)
    size = keys.get("estimate", {}).get("components", len(x or ()))
    asks += ["cuts", "regions", "error"] * 3 * (size == 1) + ["sketch"] * 2 * (size in (1, 2) and kind is not words)
    asks += TWO[5:] * (count == 2 and x is not None)
    if x is None or dice.often(0.6):
        keys, asks = keys | ({"observe": x} if x else {}), [*asks, *["decision"] * 4]
    if "priors" not in keys and dice.often(0.6):
        weights = [dice.choice([0] + [1, 1, 2, 3, 4] * 4) + (k == seed % count) for k in range(count)]
        keys["priors"] = [Fraction(weight, sum(weights)) for weight in weights]
    found = {
        "classes": dict(zip("abc", classes, strict=False)),
        **keys,
        **chosen,
        "ask": sorted({*dice.sample(asks, 2)}),
    }
    return json.loads(json.dumps(found, default=str))
