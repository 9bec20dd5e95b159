"""The problems and the students' work that run.py times."""

import numpy as np


def normal_classes(count, features, seed=0):
    rng = np.random.default_rng(seed)

    def point():
        return np.round(rng.normal(0, 3, features), 1).tolist()

    roots = rng.integers(-3, 4, (count, features, features))
    covariances = [((root @ root.T + np.eye(features)) / 10).tolist() for root in roots]
    return {
        "classes": {f"c{k}": {"mean": point(), "covariance": c} for k, c in enumerate(covariances)},
        "observe": point(),
    }


def table(folder, rows=100_000, features=20):
    values = np.random.default_rng(0).lognormal(np.arange(rows)[:, None] % 2 / 5, 0.5, (rows, features))
    header = ",".join(["group", *(f"f{i}" for i in range(features))])
    lines = (",".join(["ab"[i % 2], *(f"{x:.4f}" for x in row)]) for i, row in enumerate(values))
    (folder / "table.csv").write_text("\n".join([header, *lines]))
    return {"data": {"file": "table.csv", "label": "group"}, "observe": [1] * features}


def single(folder):
    rule = {"ask": ["discriminant", "decision"]}
    errors = {"ask": ["error", "expected_loss"]}
    loss = {"loss": {"rows": "decision", "matrix": [[0, 2, 8], [1, 0, 3], [4, 1, 0]]}}
    symbolic = {
        "symbols": {"mu1": "real", "mu2": "real", "sigma": "positive", "p": "probability"},
        "classes": {"a": {"mean": "mu1", "sd": "sigma"}, "b": {"mean": "mu2", "sd": "sigma"}},
        "priors": ["p", "1 - p"],
    }
    families = {"a": {"family": "gamma", "shape": 3, "rate": 2}, "b": {"family": "rayleigh", "scale": 2}}
    large = table(folder)
    return {
        "40 features: discriminants and decision": normal_classes(2, 40) | rule,
        "30 classes on two features: discriminants and decision": normal_classes(30, 2) | rule,
        "four symbols: cuts, regions and errors in every case": symbolic | {"ask": ["cuts", "regions", "error"]},
        "errors of a quadratic rule on 10 features": normal_classes(2, 10) | errors,
        "errors of three classes with a general loss, one feature": normal_classes(3, 1) | loss | errors,
        "the same on two features": normal_classes(3, 2) | loss | errors,
        "minimax between a gamma and a Rayleigh density": {"classes": families, "criterion": "minimax"} | errors,
        "a table of 100,000 rows and 20 features": large,
        "the same, log-transformed": large | {"estimate": {"transform": "log"}},
    }


def for_marking(seed):
    samples = np.array([[[2, 12], [4, 10], [3, 8]], [[5, 7], [3, 9], [4, 5]]]) * [1, 1 + seed % 3] + seed
    samples[1, 0, 0] += seed % 4
    classes = {"patient": {"samples": samples[0]}, "control": {"samples": samples[1]}}
    return {"classes": classes, "observe": samples.mean(axis=(0, 1)).round(), "ask": ["posterior", "ratio", "decision"]}


def student_work(parts, slip, exercise=""):
    """Every step to four digits, with one number wrong."""
    lines = []
    for part in parts:
        lines.append(f"{exercise}({part['label']})")
        values = [(name, entry["value"]) for name, entry in part["values"].items() if entry["value"] is not None]
        for i, (name, value) in enumerate(values):
            wrong = i == slip % len(values) and not isinstance(value, str)
            lines.append(f"{name} = {_typed(np.multiply(value, 1.3).tolist() if wrong else value)}")
    return "\n".join(lines)


def _typed(value):
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    return value if isinstance(value, str) else f"{value:.4g}"
