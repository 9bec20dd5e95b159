"""Blocks as LaTeX. The commands that are not standard are defined in templates/tex/document.tex."""

from collections.abc import Sequence
from itertools import zip_longest

from derive.render.blocks import Block, Callout, Display, Figure, Heading, Paragraph, Question, Table, Text
from derive.render.writers import flow
from derive.render.writers.inline import text_as
from derive.render.writers.maths.tex import tex_maths


def body(blocks: Sequence[Block]) -> str:
    parts: list[str] = []
    in_paragraph, bound, chain_start = False, False, 0
    for block, following in zip_longest(blocks, blocks[1:]):
        chain_start = chain_start if bound else len(parts)
        bound = flow.leads_to(block, following)
        if isinstance(block, Display):
            # A display belongs to the paragraph before it. An empty paragraph would leave a blank line.
            parts.append(("" if in_paragraph else "\n\\noindent\n") + _display(block, bound))
        else:
            parts.append("\n" + _block(block))
            if parts[-1].startswith("\n\\begin{longtable}"):  # which would leave its lead-in behind
                parts.insert(chain_start, "\n\\needroom")
        in_paragraph = isinstance(block, Paragraph | Display)
        if bound and not (in_paragraph and isinstance(following, Display)):
            parts.append(r"\par\nopagebreak")
    return "\n".join(parts)


def _text(text: Text) -> str:
    return text_as(text, "tex")


def _block(block: Heading | Question | Paragraph | Table | Figure | Callout) -> str:
    match block:
        case Heading(level, text, aside):
            return rf"\{'exercise' if level == 1 else 'topic'}{{{_text(text)}}}{{{_text(aside)}}}"
        case Question(label, text, aside):
            return rf"\question{{{_text((flow.bracketed(label),))}}}{{{_text(text)}}}{{{_text(aside)}}}"
        case Paragraph(text):
            return _text(text)
        case Table():
            return "\n\n".join(map(_panel, flow.panels(block)))
        case Figure(scene, caption):
            from derive.render.figures import tikz

            return f"\\illustration{{%\n{tikz.draw(scene).strip()}}}{{{_text(caption)}}}"
        case Callout(text, tone):
            return rf"\{tone}box{{{_text(text)}}}"


def _display(display: Display, bound: bool) -> str:
    head, lines, too_large = flow.display_lines(display)
    rows = [rf"\fitdisplay{{{tex_maths(line)}}}" if too_large else tex_maths(line) for line in lines]
    if len(rows) == 1 and not head:
        maths = rf"\[ {rows[0]} \]"
    else:
        ends = [r" \\*" if flow.is_short(lines) else r" \\"] * (len(rows) - 1)
        aligned = "\n".join(f"  &{row}{end}" for row, end in zip(rows, [*ends, ""], strict=True))
        maths = f"\\begin{{align*}}\n{tex_maths(head)}{aligned}\n\\end{{align*}}"
    return f"\\begin{{bound}}{maths}\\end{{bound}}" if bound else maths


def _panel(panel: flow.Panel) -> str:
    columns = "".join("l" if left else "c" for left in panel.flush_left)
    if panel.wraps:
        columns = "".join(
            f"{side.upper()}{{{width - flow.COLUMN_GAP:.2f}em}}"
            for side, width in zip(columns, panel.widths, strict=True)
        )
    head = ["\\toprule", *([_row(panel.header), "\\midrule"] if panel.header else [])]
    rows = list(map(_row, panel.rows))
    if not panel.is_long:
        return "\n".join([rf"\begin{{shorttable}}{{{columns}}}", *head, *rows, r"\bottomrule\end{shorttable}"])
    foot = [r"\endhead", r"\bottomrule\endfoot"]
    return "\n".join([rf"\begin{{longtable}}{{{columns}}}", *head, *foot, *rows, r"\end{longtable}"])


def _row(cells: tuple[Text, ...]) -> str:
    row = " & ".join(map(_text, cells))
    return ("{}" if row.lstrip().startswith(("*", "(")) else "") + row + r" \\"
