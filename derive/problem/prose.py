"""The user's prose: text with $maths$ that is safe to hand to TeX."""

import re
from functools import lru_cache

from derive.errors import InputError
from derive.messages import LANGUAGES, Prose
from derive.problem.fields import SINGLE_QUOTES, Field
from derive.problem.phrases import quoted

MATHS = re.compile(r"(?<!\\)\$\$?((?:[^$\\]|\\.)+)\$\$?", re.DOTALL)

_DOLLAR = re.compile(r"(?<!\\)\$")
_PRICES = re.compile(r"\d.*[\s(–-]\$\d", re.DOTALL)  # what follows the first sign of "$5 or $10"
_ESCAPED = re.compile(r"\t[a-z]|\n(?:u|eq|abla|ot|otin)(?![a-z])")  # \theta and \nu in double quotes
# What the MathML converter accepts or skips, but TeX would act on.
_ACTIVE = re.compile(
    r"\^\^|[%#]|\\(?:[egx]?def|let|futurelet|global|(?:re)?new[a-z]+|provide[a-z]+|Declare[A-Za-z]+"
    r"|input|include[a-z]*|csname|catcode|href|url|label|(?:eq)?ref|tag|par)(?![A-Za-z])"
)
_LITERAL = re.compile(r"\\[\\%#]")
_LONGEST_MATHS = 2_000
_DEEPEST_MATHS = 30


def read_prose(field: Field) -> Prose:
    """Text, or a map of texts by language."""
    if field.is_map and field.value and any(len(key) == 2 for key in field.value):
        return Prose(tuple((language, _checked(each)) for language, each in field.keyed(LANGUAGES).items()))
    return Prose.of(_checked(field))


def literal(name: str) -> Prose:
    """A name as prose in which nothing is maths."""
    return Prose.of(name.replace("$", r"\$"))


def _checked(field: Field) -> str:
    text = field.text()
    try:
        if "$" in text:
            _check_prose(text)
    except InputError as error:
        raise error.at(field.place) from None
    return text


def _check_prose(text: str) -> None:
    mend = r"Maths goes between two of them; write \$ for the currency."
    for match in MATHS.finditer(text):
        if match[0].startswith("$$") != match[0].endswith("$$") and not match[1].endswith(r"\$"):
            raise InputError(f"The dollar signs of {quoted(match[0])} do not pair up.", mend)
        if _PRICES.fullmatch(text, match.start(1), match.end() + 1):
            raise InputError(f"{quoted(match[0])} would be set as maths.", mend)
        check_maths(match[1])
    if _DOLLAR.search(MATHS.sub("", text)):
        raise InputError("A dollar sign is not closed.", mend)


@lru_cache(maxsize=4096)
def check_maths(latex: str) -> None:
    from math_core import LatexError, LatexToMathML

    if _ESCAPED.search(latex):
        raise InputError(f"The maths {quoted(latex)} holds a control character.", SINGLE_QUOTES)
    if active := _ACTIVE.search(_LITERAL.sub(" ", latex)):
        mend = rf"Write \{active[0]}." if len(active[0]) == 1 else "Use plain LaTeX maths."
        raise InputError(f"{active[0]} is not allowed in maths.", mend)
    if len(latex) > _LONGEST_MATHS or _depth(latex) > _DEEPEST_MATHS:
        raise InputError("This piece of maths is too long or too deeply nested.", "Split it.")
    try:
        LatexToMathML(fancy_error=False).convert_with_local_state(latex, displaystyle=False)
    except LatexError as error:
        reason = re.sub(r"^[\d:\s]+", "", str(error)).rstrip(".")
        raise InputError(f"The maths {quoted(latex)} cannot be set: {reason}.", "Use plain LaTeX maths.") from None


def _depth(latex: str) -> int:
    depth = deepest = 0
    for brace in re.findall("[{}]", latex):
        depth += 1 if brace == "{" else -1
        deepest = max(deepest, depth)
    return deepest
