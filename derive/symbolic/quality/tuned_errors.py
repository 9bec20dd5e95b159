"""The errors of a Neyman-Pearson or minimax rule, read off the working that found its threshold."""

from collections.abc import Iterator

from derive.formula.evaluate import evaluate
from derive.formula.latex import latex
from derive.formula.signs import sign
from derive.formula.step import LINE, Remark, Step
from derive.formula.tree import Entry, Formula, call
from derive.messages import say
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.terms import INFINITY, ZERO
from derive.symbolic.line.written import number
from derive.symbolic.normal import variance
from derive.symbolic.quality import linear, tuning
from derive.symbolic.quality.ratios import OneCut, Setting, Shifted, Steps
from derive.symbolic.quality.weights import TUNED
from derive.symbolic.registry import mistake
from derive.symbolic.threshold import Side, side
from derive.symbolic.writing import only

# The working, the formula, and the steps that must come first.
ReadOff = tuple[tuple[Remark, ...], Formula, tuple[Step, ...]]


def _top(d: Derivation) -> str:
    """The class on top of the ratio that the threshold was solved on."""
    return d.givens.limit.of if d.givens.limit and d.criterion == "neyman-pearson" else d.names[0]


def read_off(d: Derivation, k: str) -> ReadOff | None:
    if d.criterion not in TUNED:
        return None
    setting: Setting = d.get("setting").value
    if d.choices != d.names or side(d, *d.choices) is not Side.ABOVE:
        return None
    ratio, needs = d.get("ratio_law", _top(d)).value, (d.get("threshold"),)
    if not setting.balanced:
        return None
    if isinstance(ratio, Steps) and setting.ties:
        return (say("tuning.error_from_table"), LINE), _from_table(d, k, setting), needs
    if isinstance(ratio, OneCut) and setting.cut is not None:
        function = ratio.line.errors()[k != _top(d)]
        formula = tuning.at_cut(d, function, latex(tuning.in_cut(function)))
        return (say("tuning.error_at_cut"), LINE), formula, ()
    if isinstance(ratio, Shifted) and d.dimension == 1 and setting.threshold not in (ZERO, INFINITY):
        z = _score(d, k) if setting.cut is not None else linear.ratio_score(d, k, needs[0], above=k != d.names[0])
        scores, formula = linear.looked_up(d, k, [z])
        return (*scores, LINE), formula, ()
    return None


def _from_table(d: Derivation, k: str, setting: Setting) -> Formula:
    assert setting.ties
    on_top = k == _top(d)
    beyond = tuning.event(d, "<" if k == d.names[0] else ">", k)
    sure = number(setting.ties.below if on_top else setting.ties.above, beyond)
    share = d.get("randomisation")
    return sure + (share if on_top else 1 - share) * number(setting.ties.tied[not on_top], tuning.event(d, "=", k))


def _score(d: Derivation, k: str, rooted: bool = True) -> Formula:
    """Φ of this is a normal class's area beyond the cut."""
    centre, cut = only(d.get("mean", k)), Entry(d.get("cuts"), (0,), "t")
    is_right = sign(evaluate(centre - only(d.get("mean", d.other(k))))) > 0
    return (cut - centre if is_right else centre - cut) / (call("sqrt", variance(d, k)) if rooted else variance(d, k))


@mistake("sd-for-variance", of="error")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if of and d.criterion == "neyman-pearson" and of[0] != _top(d) and d.dimension == 1 and linear.is_shifted_pair(d):
        yield call("Phi", _score(d, of[0], rooted=False))
