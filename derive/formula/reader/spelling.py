"""Brings Unicode and LaTeX to one plain spelling, so that the grammar need know no other."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal

from derive import limits
from derive.formula.reader.failures import Ambiguous, TooLarge, Unreadable
from derive.messages import say

_LOWER = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
GREEK = dict(zip("αβγδεζηθικλμνξοπρστυφχψω", _LOWER.split(), strict=True))
GREEK |= {letter.upper(): name.title() for letter, name in GREEK.items()}
BAR = "\u0304"  # over the x of a mean

_COMMANDS = {name: letter for letter, name in GREEK.items()}
for _plain, _commands in {
    "*": "cdot times ast bullet cdotp",
    "/": "div",
    "≈": "approx simeq doteq sim cong",
    "<=": "le leq leqslant",
    ">=": "ge geq geqslant",
    "<": "lt",
    ">": "gt",
    "!=": "ne neq",
    "|": "mid vert lvert rvert",
    "‖": "| Vert lVert rVert",
    "∞": "infty",
    "∪": "cup lor vee",
    "∩": "cap land wedge",
    "∈": "in",
    "∉": "notin",
    "∖": "setminus backslash",
    "∅": "emptyset varnothing",
    "⇒": "Rightarrow Longrightarrow implies to rightarrow iff Leftrightarrow therefore",
    "±": "pm",
    "∓": "mp",
    "∝": "propto",
    "T": "top intercal",
    "'": "prime",
    "⟨": "langle",
    "⟩": "rangle",
    "ε": "varepsilon",
    "φ": "varphi",
    "ρ": "varrho",
    "θ": "vartheta",
    "Σ": "varSigma",
    "l": "ell",
    "...": "dots ldots cdots",
    "%": "%",
    "_": "_",
    "{": "{ lbrace",
    "}": "} rbrace",
    " ": ", ; : quad qquad",
    "": "! ( ) [ ] left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle "
    "nonumber allowbreak middle",
}.items():
    _COMMANDS |= dict.fromkeys(_commands.split(), _plain)
_COMMANDS[" "] = " "

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("·⋅×∙•∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("≐≃≅∼~≒", "≈")
    | dict.fromkeys("≤⩽≦", "<=")
    | dict.fromkeys("≥⩾≧", ">=")
    | dict.fromkeys("→⟹⇔⟶⟺∴", "⇒")
    | dict.fromkeys("$\u200b\u200e\u200f\ufeff\u2061\u2062\u0302", "")
    | {"≠": "!=", "∨": "∪", "∧": "∩", "∣": "|", "′": "'", "’": "'", "⊤": "T", "∑": "Σ", "Ф": "Φ"}
    | {"\u0305": BAR, "、": ",", "。": ".", "〈": "⟨", "〉": "⟩", "【": "[", "】": "]", "\t": " "}
)
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣᐟ]+")
_LOWERED = re.compile("[₀-₉ₐ-ₜᵢ]+")
_VULGAR = re.compile("([0-9]*)([¼-¾⅐-⅞])")
_FONT = re.compile(
    r"\\(?:math(?:bf|rm|it|sf|cal|bb)|text(?:rm|bf|it)?|operatorname|boldsymbol|bm|vec|mbox|(?:wide)?hat)"
    r"(?![a-zA-Z])\s*(?:\{([^{}]*)\}|(?![\s{]))"
)
_OVERLINE = re.compile(r"\\(?:bar|overline)\s*(?:\{\s*(\w)(_\w+)?\s*\}|(\w))")
_MATRIX = re.compile(r"\\begin\{([pbvB]?matrix|smallmatrix|array)\}(?:\{[lcr|]*\})?(.*?)\\end\{\1\}", flags=re.DOTALL)
_TWO_ARGUMENTS = re.compile(r"\\(?:[dtc]?(frac)|[dt]?binom)(?![a-zA-Z])")
_HIGHER_ROOT = re.compile(r"\\sqrt\s*\[([^][]*)\]")
_MIXED = re.compile(r"(?<![\w^.,}])([1-9][0-9]*) ?\\[dt]?frac\{([0-9]{1,9})\}\{([0-9]{1,9})\}")
_ARGUMENT = re.compile(r"\s*(\\[a-zA-Z]+|[^\s}])")
_REPEATING = re.compile(r"(?<!\w)([0-9]{1,20})[.]\(([0-9]{1,20})\)")
_CUT_OFF = re.compile(r"(?<!\w)([0-9]{1,20})[.,]([0-9]{2,20})\.\.\.")
_QUANTILE = re.compile(r"(Φ|Phi|Q)\^(?:-1|\{-1\}|\(-1\))(?=\s*[({])")
_INDEX_AFTER_POWER = re.compile(r"(\^(?:\{[^{}]*\}|\([^()]*\)|-?[0-9]+|T))(_(?:\{[^{}]*\}|[^\W_]+))")


def respell(text: str) -> str:
    """The text with plain operators, Greek as letters, and no LaTeX commands but unknown ones."""
    if len(text) > limits.FORMULA_LENGTH:
        raise TooLarge(say("reading.too_long", limit=limits.FORMULA_LENGTH))
    if not text.isascii():
        text = _without_unicode(text)
    if "\\" in text:
        text = _without_latex(text)
    text = text.translate(_SIGNS).replace("{,}", ".").replace("**", "^")
    text = _REPEATING.sub(lambda number: f"({number[1]} + {number[2]}/{'9' * len(number[2])})", text)
    text = _CUT_OFF.sub(_rounded_before_last, text)
    text = _QUANTILE.sub(r"\1_{inverse}", text)
    return _INDEX_AFTER_POWER.sub(r"\2\1", text).strip()


def _rounded_before_last(number: re.Match[str]) -> str:
    """0.666... was cut off and not rounded, so all that it says for certain is 0.67."""
    place = Decimal(10) ** (1 - len(number[2]))
    return f"{Decimal(f'{number[1]}.{number[2]}').quantize(place, ROUND_HALF_UP, Context(50)):f}"


def _without_unicode(text: str) -> str:
    def flat(piece: str) -> str:
        return unicodedata.normalize("NFKC", piece.replace("ᐟ", "/"))

    text = _RAISED.sub(lambda raised: f"^({flat(raised[0])})", text.replace("ᵀ", "^T"))
    text = re.sub(
        "或者?|(?:并且|且)", lambda word: " or " if word[0][0] == "或" else " and ", text
    )  # no spaces in Chinese
    text = _LOWERED.sub(lambda lowered: f"_{{{flat(lowered[0])}}}", text)
    text = _VULGAR.sub(lambda part: f"({part[1]}{'+' * bool(part[1])}{flat(part[2])})", text)
    return flat(text)


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:left|right)\.", "", text)
    for _ in range(3):  # \hat{\boldsymbol{\mu}}, from the inside. The \! keeps a command from the letters after it.
        text = _FONT.sub(lambda font: f"\\!{font[1] or ''}\\!", text).replace("{\\!", "{").replace("\\!}", "}")
    text = re.sub(r"(?<=[0-9])(?:[.,]|\{,\})\\(?:bar|overline)\{([0-9]+)\}", r".(\1)", text)
    text = _OVERLINE.sub(lambda bar: f"{bar[1] or bar[3]}{BAR}{bar[2] or ''}", text)
    text = _MATRIX.sub(_matrix, text)
    text = re.sub(r"\\(?:begin|end)\{(?:align|aligned|equation|gather)\*?\}|\\\\\s*$|&|\\boxed", "", text)
    text = re.sub(r"(\\[dt]?frac) ?([0-9])([0-9])", r"\1{\2}{\3}", text)
    if (mixed := _MIXED.search(text)) and int(mixed[2]) < int(mixed[3]):
        first, second = (f"{mixed[1]}{sign}{mixed[2]}/{mixed[3]}" for sign in (" + ", "*"))
        raise Ambiguous(say("reading.ambiguous", text=mixed[0], first=first, second=second))
    while higher := _HIGHER_ROOT.search(text):
        radicand, end = _argument(text, higher.end())
        text = f"{text[: higher.start()]}(({radicand})^(1/({higher[1]}))){text[end:]}"
    while command := _TWO_ARGUMENTS.search(text):
        first, middle = _argument(text, command.end())
        second, end = _argument(text, middle)
        written = f"({{{first}}}/{{{second}}})" if command[1] else f"binomial({first}, {second})"
        text = text[: command.start()] + written + text[end:]
    text = re.sub(r"\\sqrt\s*([0-9])", r"\\sqrt{\1}", text)
    return re.sub(r"\\([a-zA-Z]+|.)", _command, text)


def _command(command: re.Match[str]) -> str:
    name = command[1]
    return _COMMANDS.get(name, f"\\{name}")


def _matrix(environment: re.Match[str]) -> str:
    rows = [re.sub(r"^\[[^]]*(?:pt|ex|em|mm)\]", "", row) for row in environment[2].split("\\\\")]
    written = "; ".join(row.strip().replace("&", " , ") for row in rows if row.strip())
    return f"det([{written}])" if environment[1] == "vmatrix" else f"[{written}]"


def _argument(text: str, start: int) -> tuple[str, int]:
    """A LaTeX argument without its braces, and where it ends."""
    if first := _ARGUMENT.match(text, start):
        if first[1] != "{":
            return first[1], first.end()
        depth = 0
        for brace in re.compile("[{}]").finditer(text, start):
            depth += 1 if brace[0] == "{" else -1
            if depth > limits.FORMULA_DEPTH:
                raise TooLarge(say("reading.too_deep", limit=limits.FORMULA_DEPTH))
            if depth == 0:
                return text[first.end() : brace.start()], brace.end()
    raise Unreadable(say("reading.unfinished"))
