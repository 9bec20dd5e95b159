"""Text and maths as LaTeX that every engine compiles with amsmath and amssymb alone."""

import re
import unicodedata
from functools import cache, lru_cache

from derive.render.writers.maths.tree import (
    Accent,
    Atom,
    Fenced,
    Fraction,
    Grid,
    Node,
    Root,
    Row,
    Scripts,
    Space,
    parse,
)

_SYMBOLS = """
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi
    rho varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma
    Upsilon Phi Psi Omega le ge leqslant geqslant ne approx equiv sim simeq cong propto ll gg gtrless
    lessgtr gtreqless lesseqgtr lesssim gtrsim in notin ni subset supset subseteq supseteq mid nmid
    parallel perp prec succ preceq succeq doteq triangleq to leftarrow leftrightarrow Rightarrow Leftarrow
    Leftrightarrow longrightarrow longleftarrow Longrightarrow Longleftarrow Longleftrightarrow mapsto
    uparrow downarrow pm mp cdot times div ast star circ bullet cup cap setminus wedge vee oplus otimes
    odot sum prod int iint iiint oint bigcup bigcap infty partial nabla forall exists neg emptyset
    varnothing ell top bot angle triangle square checkmark dagger aleph hbar Re Im therefore because cdots
    vdots ddots langle rangle lfloor rfloor lceil rceil Vert
"""
_STRUCTURE = """
    frac dfrac tfrac binom sqrt left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr begin
    end mathbf mathrm mathsf mathit mathtt mathcal mathbb mathfrak boldsymbol text textbf textit
    operatorname bar hat tilde vec dot ddot overline underline widehat widetilde overset underset
    underbrace overbrace quad qquad limits displaystyle textstyle mathrel mathbin mathop not prime ldots
    dots colon leq geq neq rightarrow iff implies land lor lvert rvert lVert rVert vert textbackslash exp
    ln log sin cos tan arcsin arccos arctan sinh cosh tanh det dim min max arg lim sup inf Pr
"""
_COMMANDS = frozenset((_SYMBOLS + _STRUCTURE).split())
_ENVIRONMENTS = frozenset({"matrix", "pmatrix", "bmatrix", "vmatrix", "Vmatrix", "cases", "aligned"})
_ALPHABETS = {
    "DOUBLE-STRUCK": "mathbb",
    "SCRIPT": "mathcal",
    "FRAKTUR": "mathfrak",
    "SANS-SERIF": "mathsf",
    "MONOSPACE": "mathtt",
    "BOLD ITALIC": "boldsymbol",
    "BOLD": "mathbf",
    "ITALIC": "mathit",
}
_OTHER_SIGNS = {
    **{sign: "\\" + sign for sign in "{}%#&$_"},
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", (rf"\mathrm{{{letter}}}" for letter in "ABEZHIKMNOPTXo"), strict=True)),
    "\\": r"\backslash ",
    "~": r"\sim ",
    "^": r"\wedge ",
    "−": "-",
    "·": r"\cdot ",
    "∙": r"\cdot ",
    "∶": ":",
    "∕": "/",
    "⁄": "/",
    "∆": r"\Delta ",
    "≔": ":=",
    "√": r"\surd ",
    "✓": r"\checkmark ",
    "✗": r"\times ",
    "′": r"\prime ",
    "″": r"\prime\prime ",
    "…": r"\ldots ",
}
_TEXT_SIGNS = {
    **{sign: "\\" + sign for sign in "{}%#&$_"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless\kern0pt{}",
    ">": r"\textgreater\kern0pt{}",
    "[": "{[}",  # or it is an optional argument of the command before it
    "]": "{]}",
    "\xa0": "~",
    "\u2009": r"\,",
    "\u202f": r"\,",
    "\u200b": r"\allowbreak{}",
}
_LOOSE_ACCENTS = {"\u0304": "=", "\u0305": "=", "\u0302": "^", "\u0303": "~", "\u0301": "'"}

CHINESE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_CYRILLIC = "\u0400-\u04ff"
_SPECIAL = re.compile(
    rf"(?P<zh>“?[{CHINESE}][{CHINESE}“”]*)|(?P<cyr>[{_CYRILLIC}]+(?:[ ,.:;]? ?[{_CYRILLIC}]+)*)"
    r"|(?P<ligature>[-,'](?=[-,']))|[^ -!'-;=?-Za-z|]"
)
_CHINESE_BREAK = re.compile("(?<=[^（《「『【“])(?=[^，。、；：？！）》」』】”])")
_TEXT = re.compile(r"\\text\{(?:\\.|[^{}\\]|\{\})*\}")


def escape(text: str) -> str:
    """Plain text, with the runs marked that need the template's Cyrillic or Chinese font."""
    return _SPECIAL.sub(_escape, text)


def _escape(match: re.Match[str]) -> str:
    text = match[0]
    match match.lastgroup:
        case "zh":  # \zh makes its spaces invisible: they are where a line may end
            return rf"\zh{{{_CHINESE_BREAK.sub(' ', text)}}}" + r"\allowbreak{}" * (text[-1] in "，。、；：？！")
        case "cyr":
            return rf"\cyr{{{text}}}"
        case "ligature":
            return text + r"\kern0pt"
    return _text_character(text)


@cache
def _text_character(character: str) -> str:
    if character in _TEXT_SIGNS:
        return _TEXT_SIGNS[character]
    position = unicodedata.decomposition(character).split(" ")[0]
    if position in ("<super>", "<sub>"):
        return rf"\text{position[1:-1]}script{{{escape(unicodedata.normalize('NFKC', character))}}}"
    if unicodedata.combining(character) and character in _LOOSE_ACCENTS:
        return rf"\llap{{\{_LOOSE_ACCENTS[character]}{{}}}}"
    symbol = _symbol(character)
    return rf"\ensuremath{{{symbol.strip()}}}" if symbol else character


@cache
def _symbols() -> dict[str, str]:
    """From a character to its command: math-core's own table, read backwards."""
    rows = {rf"\{name} ": parse(f"\\{name}") for name in _SYMBOLS.split()}
    known = {row[0].text: command for command, row in rows.items() if isinstance(row[0], Atom)}
    return {sign: command for sign, command in known.items() if not sign.isascii()} | _OTHER_SIGNS


def _symbol(character: str) -> str | None:
    """A character in maths, if TeX's maths fonts have it."""
    if character in _symbols():
        return _symbols()[character]
    if character.isascii():
        return character
    plain = unicodedata.normalize("NFKC", character)
    if unicodedata.decomposition(character).startswith("<font>") and (letter := _symbol(plain)):
        name = unicodedata.name(character)
        alphabet = next((command for style, command in _ALPHABETS.items() if style in name), "mathit")
        return rf"\{alphabet}{{{letter.strip()}}}"
    return None


@lru_cache(maxsize=4096)
def tex_maths(latex: str) -> str:
    """The formula as written if plain amsmath knows all of it, or else printed anew from its tree.

    math-core accepts more (\\R, \\bm, α, \\def), and none of that must reach an engine.
    """
    if not _is_plain_amsmath(latex):
        return _row(parse(latex)).strip()
    return latex if latex.isascii() else re.sub(r"[^\0-~]+", lambda run: escape(run[0]), latex)


def _is_plain_amsmath(latex: str) -> bool:
    return (
        _TEXT.sub("", latex).isascii()
        and _COMMANDS.issuperset(re.findall(r"\\([a-zA-Z]+)", latex.replace("\\\\", " ")))
        and _ENVIRONMENTS.issuperset(re.findall(r"\\begin\s*\{([^}]*)", latex))
        and not re.search(r"(?<!\\)[%#$]|\^\^|\n", latex.replace("\\\\", ""))
        and (r"\begin" in latex or "\\\\" not in latex)
    )


def _row(row: Row) -> str:
    return "".join(map(_node, row))


def _node(node: Node) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Space(em):
            return r"\," if em < 0.2 else rf"\hspace{{{em:.2f}em}}"
        case Fenced(left, body, right):
            return rf"\left{_symbol(left) or '.'}{_row(body)}\right{_symbol(right) or '.'}"
        case Fraction(top, bottom, ruled, display):
            command = {None: "frac", True: "dfrac", False: "tfrac"}[display] if ruled else "genfrac{}{}{0pt}{}"
            return rf"\{command}{{{_row(top)}}}{{{_row(bottom)}}}"
        case Root(body, degree):
            return rf"\sqrt[{{{_row(degree)}}}]{{{_row(body)}}}" if degree else rf"\sqrt{{{_row(body)}}}"
        case Scripts(base, below, above, True):
            under = rf"\underset{{{_row(below)}}}{{{_row(base)}}}" if below else _row(base)
            return rf"\overset{{{_row(above)}}}{{{under}}}" if above else under
        case Scripts(base, below, above):
            main = _row(base) if len(base) == 1 and isinstance(base[0], Atom) else f"{{{_row(base)}}}"
            return main + (f"_{{{_row(below)}}}" if below else "") + (f"^{{{_row(above)}}}" if above else "")
        case Accent(base, name):
            return rf"\{name}{{{_row(base)}}}"
        case Grid(rows, style):
            cells = r" \\ ".join("{}" + " & ".join(map(_row, row)) for row in rows)
            if style == "cases":
                return rf"\begin{{array}}{{{'l' * len(rows[0])}}}{cells}\end{{array}}"
            return rf"\begin{{{style}}}{cells}\end{{{style}}}"


def _atom(atom: Atom) -> str:
    if not atom.text:
        return "{}"
    symbols = [_symbol(character) for character in atom.text]
    if atom.kind == "text" or None in symbols or " " in atom.text:
        return rf"\text{{{escape(atom.text)}}}"
    text = "".join(filter(None, symbols))
    if atom.height:
        return (r"\big" if atom.height < 1.5 else r"\Big" if atom.height < 2 else r"\bigg") + (text or ".")
    return rf"\mathrm{{{text}}}" if atom.kind == "word" else text.replace(",", "{,}") if atom.kind == "number" else text
