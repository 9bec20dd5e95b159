"""Answers in words, in any of the five languages: a decision, a row of decisions, or a shape."""

import re
import unicodedata
from collections.abc import Mapping

from derive.formula.reader import Unreadable, respell
from derive.messages import say
from derive.problem.model import Givens
from derive.problem.notation import Notation
from derive.problem.vocabulary import REJECT, TIE

# In each list: English, Czech, Polish, Russian, Chinese.
_SPECIAL = {
    TIE: "tie, tied, draw, either, undecided, cannot decide, no decision, indifferent, remíza, shoda, "
    "nerozhodně, nerozhodnuto, nelze rozhodnout, remis, nie można rozstrzygnąć, ничья, равенство, "
    "нельзя решить, равноценны, 不分优劣, 平局, 无法判定, 无法判断, 无法判决, 持平",
    REJECT: "reject, rejected, rejection, abstain, odmítnout, odmítnutí, zamítnout, zamítnutí, odrzucić, "
    "odrzucenie, odmowa, отказ, отклонить, 拒绝, 拒判, 拒识",
}
_SHAPES = {
    "line": "straight line, linear, přímka, prosta, linia prosta, прямая, 直线",
    "parallel lines": "two parallel lines, rovnoběžky, rovnoběžné přímky, proste równoległe, "
    "параллельные прямые, параллельных прямых, 平行直线, 平行线",
    "crossing lines": "intersecting lines, různoběžky, různoběžné přímky, proste przecinające się, "
    "пересекающиеся прямые, пересекающихся прямых, 相交直线",
    "parabola": "parabolic, парабола, 抛物线",
    "circle": "circular, kružnice, okrąg, окружность, круг, 圆",
    "ellipse": "elliptic, elipsa, эллипс, 椭圆",
    "hyperbola": "hyperbolic, hiperbola, гипербола, 双曲线",
    "point": "bod, punkt, точка, 点",
    "empty": "none, no boundary, prázdná, pusty, pusta, пусто, пустое множество, границы нет, 空集, 没有边界",
    "everywhere": "všude, wszędzie, всюду, везде, всё пространство, 整个空间",
    "hyperplane": "plane, nadrovina, rovina, hiperpłaszczyzna, płaszczyzna, гиперплоскость, плоскость, 超平面, 平面",
    "quadric": "kvadrika, kwadryka, квадрика, поверхность второго порядка, 二次曲面",
}
_CLASS_WORDS = "class, třída, třídy, klasa, klasy, класс, классу, 类别, 类, 第, ω, omega, w, c"
_ORDINALS = (
    "first class, první třída, pierwsza klasa, первый класс, 第一类",
    "second class, druhá třída, druga klasa, второй класс, 第二类",
    "third class, třetí třída, trzecia klasa, третий класс, 第三类",
)
_DOUBT = re.compile(r"\b(?:not?|non|neither|never|or|\w+n't|ne|neni|nebo|nie|lub|albo|не|нет|или)\b|[不非或?¬]|!=")
_LETTER = r"[^\W\u4e00-\u9fff]"  # Chinese needs no space around a name
_REASON = re.compile(r"\b(?:because|since|protoze|nebot|poniewaz|bo|потому|так как|поскольку)\b|因为|[(<>]")

Spellings = Mapping[str, str]  # each way to write an answer, folded, and the answer


def folded(text: str) -> str:
    """Without case, accents and the punctuation of subscripts."""
    letters = (c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.sub('[{}_"“”„«»*`]', "", "".join(letters)).split()).strip(" .!'")


def _listed(table: Mapping[str, str]) -> dict[str, str]:
    return {folded(word): answer for answer, words in table.items() for word in [answer, *words.split(",")]}


SHAPES = _listed(_SHAPES)


def decision_spellings(givens: Givens) -> Spellings:
    """Later entries win, so a class's own name beats another's number."""
    notation = Notation(givens)
    decisions = dict.fromkeys([*givens.names, *givens.decisions])
    found = _listed({word: words for word, words in _SPECIAL.items() if word == TIE or word in decisions})
    numbers = [(str(i), name) for i, name in enumerate(decisions, 1)]
    for index, name in numbers + [(respell(notation.subscript(name)), name) for name in decisions]:
        for word in ["", "α", "alpha", *_CLASS_WORDS.split(",")]:
            found |= dict.fromkeys([folded(word + index), folded(f"{word} {index}")], name)
    for ordinals, name in zip(_ORDINALS, decisions, strict=False):
        found |= dict.fromkeys(map(folded, ordinals.split(",")), name)
    for name in decisions:
        label = notation.label(name)
        found |= {folded(text): name for _, text in getattr(label, "by_language", ())}
        found |= {folded(f"ω{name}"): name for name in [name] if folded(f"ω{name}") not in found}
        found |= dict.fromkeys([folded(f"class {name}"), folded(name.replace("_", " ")), folded(name)], name)
    return found | {name: name for name in decisions}


def exactly(text: str, spellings: Spellings) -> str | None:
    return spellings.get(text.strip()) or spellings.get(folded(text))


def answer_in(text: str, spellings: Spellings) -> str:
    """The one answer that a phrase names. A phrase that hedges or negates is left to a person."""
    if answer := exactly(text, spellings):
        return answer
    rest, named = _REASON.split(folded(text).lstrip("("))[0].strip(" ,;"), set()
    for spelling in sorted(filter(None, spellings), key=len, reverse=True):
        rest, count = re.subn(_pattern(spelling), "\0", rest)
        if count:
            named.add(spellings[spelling])
    if len(named) != 1 or _DOUBT.search(rest):
        raise Unreadable(say("reading.which_answer", text=text))
    return named.pop()


def answers_in(text: str, spellings: Spellings) -> tuple[str, ...]:
    phrases = re.split(r"[,;|⇒和]|\bthen\b| и ", text.strip(" ()[]{}"))
    if len(phrases) == 1 and all(exactly(word, spellings) for word in phrases[0].split()):
        phrases = phrases[0].split() or phrases
    return tuple(answer_in(phrase, spellings) for phrase in phrases if phrase.strip() or len(phrases) == 1)


def _pattern(spelling: str) -> str:
    if re.search("[\u4e00-\u9fff]", spelling):
        return re.escape(spelling)
    if len(spelling) == 1:  # a class called `a` is not the article
        return rf"(?<![\w.]){re.escape(spelling)}$"
    if len(spelling) > 4 and spelling[-1].isalpha():  # Slavic nouns decline, and English ones take a plural
        stem = re.sub("[aeiouyаеиояыь]+$", "", spelling)
        return rf"(?<!\w){re.escape(stem)}(?:[aeiouyаеиояыуьюи]{{0,2}}|s|em|ow|om|ami|ech|ом|ов|ам)(?!\w)"
    return rf"(?<!{_LETTER}){re.escape(spelling)}(?!{_LETTER})"
