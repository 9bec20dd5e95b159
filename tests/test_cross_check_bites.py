"""Corrupt each step of real solutions in turn: the cross-check must reject every one."""

from functools import cache
from types import SimpleNamespace

import pytest
import sympy
import yaml

import derive
from derive.numeric import cross_check
from derive.problem.build import build_problem
from derive.problem.document import Document
from derive.problem.vocabulary import SHAPES, TIE, VOCABULARY, Kind
from derive.solution import solve

SAMPLES = "classes: {a: {samples: [[2, 12], [4, 10], [3, 8], [4, 9]]}, b: {samples: [[5, 7], [3, 9], [4, 4]]}}"
PAIR = "classes: {a: {mean: 1, variance: 1}, b: {mean: 3, variance: 4}}"
PROBLEMS = {
    "samples": f"""{SAMPLES}, observe: [3.5, 9], ask: [prior, mean, covariance, correlation, determinant, inverse,
        density, mahalanobis2, likelihood, joint, evidence, posterior, conditional_error, ratio, log_ratio,
        posterior_ratio, decision, break_even_prior, threshold, discriminant, boundary, region, shape, error]""",
    "pooled": f"{SAMPLES}, estimate: {{covariance: pooled}}, ask: [pooled_covariance, weights, bias, posterior]",
    "fisher": f"""{SAMPLES}, observe: [3, 9], criterion: fisher,
        ask: [fisher_direction, fisher_criterion, decision, boundary]""",
    "nearest mean": f"{SAMPLES}, observe: [3, 9], criterion: nearest-mean, ask: [distance, decision, boundary]",
    "components": f"""{SAMPLES}, observe: [3, 9], estimate: {{components: 1}},
        ask: [total_mean, total_covariance, eigenvalues, components, explained, scores, posterior]""",
    "outliers": f"{SAMPLES}, level: 0.45, ask: [control_limit, outliers]",
    "quality": f"""{PAIR}, priors: [1/3, 2/3], ask: [cuts, regions, error, chance, sensitivity, specificity, auc,
        bhattacharyya_distance, bhattacharyya_bound, chernoff_bound]""",
    "reject": f"{PAIR}, loss: {{reject: 1/4}}, observe: 2, ask: [risk, decision, region, reject_rate, expected_loss]",
    "minimax": f"{PAIR}, criterion: minimax, ask: [least_favourable_prior, threshold, error]",
    "neyman-pearson": """classes: {a: {family: poisson, rate: 2}, b: {family: poisson, rate: 5}},
        criterion: neyman-pearson, limit: {class: a, error: 0.05}, ask: [threshold, randomisation, power]""",
    "densities": """classes: {a: {density: x^2, support: [0, 2], normalise: true}, b: {family: exponential, rate: 1}},
        ask: [constant(a), boundary, cuts, regions, error]""",
    "words": """classes: {a: {samples: [[u, p], [u, q], [v, q]]}, b: {samples: [[v, p], [u, p]]}},
        estimate: {smoothing: 1}, observe: [u, q], ask: [posterior, decision]""",
    "symbols": """symbols: {s: positive, p: probability}, classes: {a: {mean: 1, sd: s}, b: {mean: 2, sd: s}},
        priors: [p, 1 - p], ask: [threshold, boundary, cuts, regions, error]""",
}
NUDGE = sympy.Rational(1, 10**6)


@cache
def derivations(name):
    problem = build_problem(Document.of(yaml.load(f"{{{PROBLEMS[name]}}}", yaml.BaseLoader)), {})
    return [case.derivation for case in solve(problem).parts[0].cases]


def nudged(value):
    """A number or function, or the last entry of an array, off by one part in a million."""
    if isinstance(value, tuple):
        return (*value[:-1], nudged(value[-1]))
    return value * (1 + NUDGE) if value != 0 else NUDGE


def corruptions(key, value, givens):
    kind, x = VOCABULARY[key.quantity].kind, givens.variables[0]
    if kind is Kind.NAME:
        names = SHAPES if key.quantity == "shape" else (*givens.decisions, TIE)
        return [name for name in names if name != value]
    if kind is Kind.NAMES:
        return [value[:-1], (TIE, *value[1:])]
    if key.quantity == "outliers":
        return [value[1:] if value else (sympy.S.One,)]
    if kind is Kind.CUTS:
        return [value[1:], nudged(value), (*value, value[-1] + 1)]
    if kind is Kind.REGION:
        return [~value, value.subs(x, x + 10 * NUDGE)]
    if kind is Kind.BOUNDARY:
        return [-value, sympy.S.Zero, value.subs(x, x + NUDGE)]
    if kind is Kind.DISCRIMINANT:
        return [-value, value + NUDGE]
    return [nudged(value)]


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_corrupted_step_is_caught(name):
    missed = []
    for derivation in derivations(name):
        steps = derivation.reported
        for key, step in steps.items():
            for wrong in corruptions(key, step.value, derivation.givens):
                claims = steps | {key: SimpleNamespace(value=wrong, bound=step.bound)}
                if {check.name: check.ok for check in cross_check(derivation.givens, claims)}[str(key)]:
                    missed.append((str(key), wrong))
    assert missed == []


def test_every_quantity_is_corrupted_somewhere():
    covered = {key.quantity for name in PROBLEMS for each in derivations(name) for key in each.reported}
    assert covered == {name for name, term in VOCABULARY.items() if term.kind is not Kind.FIGURE}


def test_no_false_alarm_where_a_constant_from_quadrature_blurs_a_tie():
    def bell(centre):
        return {"density": f"exp(-(x - ({centre}))^2)", "normalise": True}

    step = {"pieces": [{"density": 0.25, "support": [-0.25, 0.75]}, {"density": 0.75, "support": [0.75, 1.75]}]}
    solved = derive.solve({"classes": {"a": bell(-1.5), "b": step, "c": bell(2)}, "ask": ["boundary", "cuts"]})
    assert [float(cut) for cut in solved["cuts"]] == [-0.25, 1.75]
