"""Blocks as Typst. The functions that are not built in are defined in templates/typst/document.typ."""

from collections.abc import Sequence
from itertools import zip_longest

from derive.render.blocks import Block, Callout, Display, Figure, Heading, Paragraph, Question, Table, Text
from derive.render.writers import flow
from derive.render.writers.inline import text_as
from derive.render.writers.maths.typst import string, typst_maths

_LONG = 1000  # characters of markup; a shorter callout or lead-in is kept on one page


def body(blocks: Sequence[Block]) -> str:
    return "\n\n".join(
        _block(block, flow.leads_to(block, following)) for block, following in zip_longest(blocks, blocks[1:])
    )


def _content(text: Text) -> str:
    return f"[{text_as(text, 'typst')}]"


def _optional(text: Text) -> str:
    return _content(text) if text else "none"


def _block(block: Block, bound: bool) -> str:
    sticky = ",sticky:true" if bound else ""
    match block:
        case Heading(level, text, aside):
            return f"#{'exercise' if level == 1 else 'topic'}({_content(text)},{_optional(aside)})"
        case Question(label, text, aside):
            return f"#question({string(flow.bracketed(label))},{_content(text)},{_optional(aside)}{sticky})"
        case Paragraph(text) if bound:
            content = _content(text)
            return f"#lead({content}{',long:true' * (len(content) > _LONG)})"
        case Paragraph(text):
            return text_as(text, "typst").lstrip()
        case Display():
            return _display(block, sticky)
        case Table():
            *others, last = flow.panels(block)
            return "\n".join([*map(_panel, others), _panel(last, sticky)])
        case Figure(scene, caption):
            from derive.render.figures import typst

            return f"#illustration([{typst.draw(scene)}],{_optional(caption)})"
        case Callout(text, tone):
            content = _content(text)
            return f'#callout("{tone}",{content},{str(len(content) > _LONG).lower()}{sticky})'


def _display(display: Display, sticky: str) -> str:
    head, lines, too_large = flow.display_lines(display)
    rows = [f"#fit-display($display({typst_maths(line)})$)" if too_large else typst_maths(line) for line in lines]
    maths = " \\\n&".join(rows)
    if head or len(rows) > 1:
        maths = f"{typst_maths(head) if head else ''}&{maths}"
    if not flow.is_short(lines):
        return f"#long-display($ {maths} $)"
    return f"#lead($ {maths} $)" if sticky else f"$ {maths} $"


def _panel(panel: flow.Panel, sticky: str = "") -> str:
    sides = "".join("left," if left else "center," for left in panel.flush_left)
    widths = "".join(f"{width:.2f}em," for width in panel.widths)  # or Typst sets each cell twice
    header = "".join(f"{_content(cell)}," for cell in panel.header)
    cells = "\n".join("".join(f"{_content(cell)}," for cell in row) for row in panel.rows)
    return f"#tabulation(({widths}),({sides}),{str(panel.is_long).lower()}{sticky},({header}),\n{cells})"
