"""Breaks a long formula into lines. No engine does, so it is done once, on the LaTeX, for all formats."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from derive.render.writers.maths import size

Measure: TypeAlias = Callable[[str], float]

# Places to break, best first. One inside brackets is worse than any outside them.
ITEM, RELATION, COMMA, SUM, PRODUCT, BRACKETS = range(6)

_ARROWS = r"\iff \implies \Rightarrow \Longrightarrow \Leftrightarrow \Longleftrightarrow"
_RELATIONS = r"= < > \approx \le \leq \ge \geq \ne \neq \equiv \sim \propto \gtrless \lessgtr \in ≈ ≤ ≥"
_BEFORE = {
    **dict.fromkeys(_ARROWS.split(), ITEM),
    **dict.fromkeys(_RELATIONS.split(), RELATION),
    **dict.fromkeys(["+", "-", r"\pm", r"\mp", r"\cup", r"\cap", r"\lor", r"\land"], SUM),
    **dict.fromkeys([r"\cdot", r"\times", r"\Big/"], PRODUCT),
}
_AFTER = {r"\quad": ITEM, r"\qquad": ITEM, ",": COMMA, ";": COMMA, r"\:": PRODUCT}
_SIGNS = frozenset(_BEFORE | _AFTER)
_SPACES = frozenset({r"\,", r"\;", r"\:", r"\!", "\\ ", r"\quad", r"\qquad"})

_DELIMITER = r"\s*(?:\\[a-zA-Z]+|\\.|.)"
_TOKEN = re.compile(
    rf"\\(?:left|right|middle|[bB]igg?[lrm]?)(?![a-zA-Z]){_DELIMITER}|\\(?:begin|end)\{{[^}}]*\}}"
    r"|\\[a-zA-Z]+|\\.|[\d.]+|\S",
    re.DOTALL,
)
_OPENS_GROUP = re.compile(r"\{|\\begin\{|\\left(?![a-zA-Z])")
_CLOSES_GROUP = re.compile(r"\}|\\end\{|\\right(?![a-zA-Z])")
_OPENS = re.compile(r"[(\[]|\\\{|\\[lL](?:vert|Vert|angle)|\\[bB]igg?l")
_CLOSES = re.compile(r"[)\]]|\\\}|\\[rR](?:vert|Vert|angle)|\\[bB]igg?r")
_ENDS_FACTOR = re.compile(r"\)|\\(?:left|begin|frac|[bB]igg?r)(?![a-zA-Z])")
_STARTS_FACTOR = re.compile(r"\(|\\(?:left\(|begin\{(?:[pb]matrix|cases)|exp|[bB]igg?l\()")
_BRACKET = re.compile(r"(?:\\cdot|\\Big/|\\exp)?\s*(?:\\left|\\[bB]igg?l)?[(\[]")
_STACKED_RELATION = re.compile(r"\\(?:overset|underset|stackrel|mathrel)\b.*(?:gtrless|lessgtr|[=<>])")
_MATRIX = re.compile(r"\\begin\{([pbv])matrix\}(.*)\\end\{\1matrix\}(.*)", re.DOTALL)
_COLUMN_GROUP = re.compile(r"(?:\\cdots\\;)?\\begin\{matrix\}")
_CASES = re.compile(r"\\begin\{cases\}(.*)(?<!\{\})\\end\{cases\}", re.DOTALL)  # {} marks those already broken
_WORD = re.compile(r"(?:\\[a-zA-Z]+|\\.|[^ ]){1,20}")
_MATRIX_BRACKETS = {"p": ("(", ")"), "b": ("[", "]"), "v": ("|", "|")}
_SMALLEST = 0.7  # a matrix that would have to shrink further is cut into groups of columns


class Lines(NamedTuple):
    """A broken display. The first line follows the head, and the others are aligned under it."""

    head: str
    lines: tuple[str, ...]
    too_large: bool = False  # something that cannot be broken has to shrink


class _Unit(NamedTuple):
    """A token with its arguments and scripts, or a whole group."""

    token: str
    start: int
    end: int


@lru_cache(maxsize=2048)
def break_display(latex: str, room: float, measure: Measure = size.width) -> Lines:
    rank, parts = _cut(latex)
    if rank > RELATION:
        parts = [latex]
    rough = sum(measure(_after(part) if index else part) for index, part in enumerate(parts))
    if rough <= 0.95 * room or (rough <= room and measure(latex) <= room):
        return Lines("", (latex,))
    if rank == RELATION and (indent := measure(parts[0])) <= room / 3:
        aligned = _fill(parts[1:], rank, room - indent, measure, resumed=True)
        if all(width <= room - indent for _, width in aligned):
            return Lines(_trim(parts[0]), tuple(line for line, _ in aligned))
        if aligned[0][1] > room:  # it has to shrink in any case, so the head need not stand alone
            return Lines("", (f"{parts[0]} {aligned[0][0]}", *(line for line, _ in aligned[1:])), too_large=True)
    lines = _lines(latex, room, measure, resumed=False)
    return Lines("", tuple(line for line, _ in lines), any(width > room for _, width in lines))


def break_inline(latex: str, room: float) -> list[str]:
    """Pieces of a formula in running text, between which a line may end."""
    return [line.removeprefix(r"\quad ") for line, _ in _lines(latex, room, size.width, resumed=False)]


def _lines(latex: str, room: float, measure: Measure, resumed: bool) -> list[tuple[str, float]]:
    """Lines with their widths. A formula that is `resumed` goes on from an earlier line."""
    line = _after(latex) if resumed else _trim(latex)
    width = measure(line)
    if width > room:
        rank, parts = _cut(latex)
        if len(parts) > 1:
            return _fill(parts, rank, room, measure, resumed)
        if opened := _open_up(latex, room, measure):
            return _lines(opened, room, measure, resumed)
    return [(line, width)]


def _fill(parts: list[str], rank: int, room: float, measure: Measure, resumed: bool) -> list[tuple[str, float]]:
    """Put as many parts on each line as fit. A part that is itself broken shares no line with the next."""
    lines: list[tuple[str, float]] = []
    is_open = False
    for index, part in enumerate(parts):
        if is_open and (longer := _joined(*lines[-1], part, room, measure)):
            lines[-1] = longer
            continue
        if is_open and rank % BRACKETS == PRODUCT and (shared := _after_factor(*lines[-1], part, room, measure)):
            lines[-1:], is_open = shared, False
            continue
        if index and rank % BRACKETS == PRODUCT and _STARTS_FACTOR.match(part.lstrip()):
            part = rf"\cdot {part}"
        follows = rank % BRACKETS not in (ITEM, COMMA) if index else resumed
        indent = r"\quad " if index and rank not in (ITEM, RELATION) else ""
        margin = measure(r"\quad") if indent else 0
        own = _lines(part, room - margin, measure, follows)
        lines += [(indent + line, margin + width) for line, width in own]
        is_open = len(own) == 1
    return lines


def _joined(line: str, width: float, part: str, room: float, measure: Measure) -> tuple[str, float] | None:
    """The line with the part added, if that fits. Widths add up only roughly, so a full line is measured anew."""
    line, width = f"{line} {_trim(part)}", width + measure(_after(part))
    if 0.75 * room < width <= room:
        width = measure(line)
    return (line, width) if width <= room else None


def _after_factor(factor: str, width: float, part: str, room: float, measure: Measure) -> list[tuple[str, float]]:
    """Rather than leave a short factor alone on its line, start the bracket after it there, if its first term fits."""
    if width > room / 2 or not _BRACKET.match(part.lstrip()):
        return []
    rank, terms = _cut(part)
    if len(terms) == 1:
        rank, terms = _cut(_open_up(part, room, measure) or part)
    start = f"{factor} {_trim(terms[0])}"
    if len(terms) == 1 or measure(start) > room:
        return []
    return _fill([start, *terms[1:]], rank, room, measure, resumed=False)


def _trim(part: str) -> str:
    """Without the spaces around it, but for that of a final control space."""
    trimmed = part.strip()
    return trimmed + " " if trimmed.endswith("\\") else trimmed


def _after(part: str) -> str:
    """A part that follows another: a sign at its start is binary."""
    part = _trim(part)
    return "{}" + part if part.startswith(("+", "-", "=", "<", ">", r"\cdot", r"\approx", r"\pm")) else part


def _cut(latex: str) -> tuple[int, list[str]]:
    """The best rank of break in a formula, and its parts when cut at each break of that rank."""
    rank, edges = _best_breaks(size.shape(latex))
    return rank, [latex[start:end] for start, end in pairwise(edges)]


@lru_cache(maxsize=8192)
def _best_breaks(latex: str) -> tuple[int, tuple[int, ...]]:
    breaks = list(_breaks(latex))
    best = min((rank for rank, _ in breaks), default=BRACKETS)
    return best, (0, *(position for rank, position in breaks if rank == best), len(latex))


def _breaks(latex: str) -> Iterator[tuple[int, int]]:
    depth = 0
    units = [unit for unit in _units(latex) if unit.token not in _SPACES or unit.token in _AFTER]
    for before, unit in pairwise(units):
        depth += bool(_OPENS.match(before.token)) - bool(_CLOSES.match(before.token))
        rank = _rank(before.token, unit.token, latex[unit.start : unit.end])
        if rank is not None:
            yield rank + BRACKETS * max(depth, 0), unit.start


def _rank(before: str, token: str, unit: str) -> int | None:
    if token in _AFTER or before in _BEFORE or before == r"\not" or _OPENS.match(before):
        return None
    if _AFTER.get(before) == ITEM and token == r"\left(":  # a remark on the chain, aligned with its links
        return RELATION
    if before in _AFTER:
        return _AFTER[before]
    if token in _BEFORE:
        return None if before in (r"\overset", r"\underset") else _BEFORE[token]
    if _STACKED_RELATION.match(unit):
        return RELATION
    return PRODUCT if _ENDS_FACTOR.match(before) and _STARTS_FACTOR.match(token) else None


def _units(latex: str) -> list[_Unit]:
    starts: list[re.Match[str]] = []
    depth, in_script = 0, False
    for match in _TOKEN.finditer(latex):
        token = match[0]
        if not starts or not (depth or in_script or token in "^_'" or (token == "{" and starts[-1][0] not in _SIGNS)):
            starts.append(match)
        in_script = token in "^_"
        depth += _nesting(token)
    edges = pairwise([*(match.start() for match in starts), len(latex)])
    return [
        _Unit(match[0], start, min(start + len(_trim(latex[start:end])), end))
        for match, (start, end) in zip(starts, edges, strict=True)
    ]


@lru_cache(maxsize=1024)
def _nesting(token: str) -> int:
    return bool(_OPENS_GROUP.match(token)) - bool(_CLOSES_GROUP.match(token))


def _open_up(latex: str, room: float, measure: Measure) -> str | None:
    """The formula with its widest unit rewritten so that it can be broken inside, if it can."""
    if not (units := _units(latex)):
        return None
    unit = max(units, key=lambda unit: unit.end - unit.start)
    whole = latex[unit.start : unit.end]
    inside = _opened(unit.token, whole, room, measure)
    if inside and unit.token == r"\frac" and any(other.token not in _BEFORE for other in units if other != unit):
        inside = _in_brackets(inside, "[]")
    return inside and f"{latex[: unit.start]}{inside}{latex[unit.end :]}"


def _opened(token: str, unit: str, room: float, measure: Measure) -> str | None:
    if matrix := _MATRIX.match(unit):
        smallest = _SMALLEST if measure is size.width else 1  # only a page can shrink anything
        return _column_groups(matrix, room, measure) if measure(unit) * smallest > 0.95 * room else None
    if cases := _CASES.fullmatch(unit):
        return _broken_cases(cases[1], room, measure)
    groups, rest = _groups(unit if _OPENS_GROUP.match(token) else unit[len(token) :])
    if token.startswith(r"\left") and groups and not _COLUMN_GROUP.match(groups[0].body):
        left, body, right = groups[0]
        big = _big(body)
        body = "".join(
            body[part.start : part.end].replace(r"\middle", big, part.token.startswith(r"\middle")) + " "
            for part in _units(body)
        )
        opening = "" if left.endswith(".") else f"{big}l{left[5:]}"
        closing = "{}" if right.endswith(".") else f"{big}r{right[6:]}"
        return f"{opening} {body}{closing}{unit[groups[0].length :]}"
    match token, [group.body for group in groups], rest.strip():
        case r"\frac", [top, bottom], "":
            return rf"{_in_brackets(top)} \Big/ {_in_brackets(bottom)}"
        case r"\sqrt", [body], "":
            return _in_brackets(body) + "^{1/2}"
        case r"\text", [words], "" if "{" not in words and len(pieces := _WORD.findall(words)) > 1:
            return r"\:".join(rf"\text{{{piece}}}" for piece in pieces)
        case "e", [], exponent if exponent.startswith("^{") and exponent.endswith("}"):
            return rf"\exp{_in_brackets(exponent[2:-1])}"
    return None


class _Group(NamedTuple):
    left: str
    body: str
    right: str

    @property
    def length(self) -> int:
        return len(self.left) + len(self.body) + len(self.right)


def _groups(latex: str) -> tuple[list[_Group], str]:
    """The groups that a text starts with, and what follows them."""
    groups, depth, end = [], 0, 0
    for match in _TOKEN.finditer(latex):
        if depth == 0:
            if not _OPENS_GROUP.match(match[0]):
                break
            left = match
        depth += _nesting(match[0])
        if depth == 0:
            groups.append(_Group(left[0], latex[left.end() : match.start()], match[0]))
            end = match.end()
    return groups, latex[end:]


def _big(body: str) -> str:
    return r"\bigg" if r"\frac" in body or r"\begin" in body else r"\big"


def _in_brackets(body: str, brackets: str = "()") -> str:
    if len(_units(body)) == 1 and not body.lstrip().startswith(r"\frac"):
        return body
    return f"{_big(body)}l{brackets[0]} {body} {_big(body)}r{brackets[1]}"


def _column_groups(matrix: re.Match[str], room: float, measure: Measure) -> str | None:
    """A wide matrix as groups of columns, with its brackets on the first and the last."""
    if r"\begin" in matrix[2]:
        return None
    rows = [re.split(r"(?<!\\)&", row) for row in matrix[2].split(r"\\") if row.strip()]
    gap, edges, used = measure(r"\quad"), [0], 0.0
    for index, column in enumerate(zip(*rows, strict=False)):
        width = max(map(measure, column)) + gap
        if used and used + width > room - 8 * gap:
            edges.append(index)
            used = 0
        used += width
    if len(edges) == 1:
        return None
    bodies = [r" \\ ".join("&".join(row[start:end]) for row in rows) for start, end in pairwise([*edges, None])]
    left, right = _MATRIX_BRACKETS[matrix[1]]
    between = r"\end{matrix}\;\cdots\right. \: \left.\cdots\;\begin{matrix}"
    return rf"\left{left}\begin{{matrix}}{between.join(bodies)}\end{{matrix}}\right{right}{matrix[3]}"


def _broken_cases(body: str, room: float, measure: Measure) -> str | None:
    """A long value runs over several rows. Its condition starts on the last, and may run on too."""
    rows = [_split(row, "&") for row in _split(body, r"\\") if row.strip()]
    if {len(row) for row in rows} != {2}:
        return None
    values, conditions = (max(map(measure, column)) for column in zip(*rows, strict=True))
    room -= 6 * measure(r"\quad")  # a relation, the brace, the gap and an indent
    values = min(values, max(room - conditions, 0.6 * room))

    def cell(latex: str, width: float, between: str) -> str:
        return between.join(line for line, _ in _lines(latex, width, measure, resumed=False))

    broken = [(cell(value, values, r" \\ "), cell(when, room - values, r" \\ & \quad ")) for value, when in rows]
    return r"\begin{cases}" + r" \\ ".join(map(" & ".join, broken)) + r"{}\end{cases}"


def _split(latex: str, token: str) -> list[str]:
    """At each such token outside any group."""
    cuts = [unit.start for unit in _units(latex) if unit.token == token]
    return [latex[start + len(token) : end] for start, end in pairwise([-len(token), *cuts, len(latex)])]
