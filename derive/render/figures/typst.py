"""A scene in Typst markup: the ink as one SVG image, which compiles faster than Typst's own shapes."""

from derive.render.figures import svg
from derive.render.figures.page import FONT, Label, Page
from derive.render.figures.scene import Scene
from derive.render.writers.inline import text_as

# Text with no height is placed by its baseline. Maths loses its height only if the leading could take it.
_SETTINGS = f'set text({FONT:g}pt,top-edge:"baseline",bottom-edge:"baseline");set par(leading:3em)'
_SIDES = {"left": 0.0, "center": 0.5, "right": 1.0}


def draw(scene: Scene) -> str:
    page = scene.page
    size = page.high - page.low
    extent = f"width:{size.real:.1f}pt,height:{size.imag:.1f}pt"
    ink = f'place(image(bytes("{svg.without_labels(page)}"),format:"svg",{extent}))'
    labels = "\n".join([_label(label, page) for label in page.labels])
    return f"#block({extent},{{{_SETTINGS}\n{ink}\n{labels}}})"


def _label(label: Label, page: Page) -> str:
    across = label.at.real - page.low.real - _SIDES[label.align] * (page.high - page.low).real
    body = f"[{text_as(label.text, 'typst')}]"
    if not label.upright:
        body = f"rotate(-90deg,{body})"
    return f"place(top+{label.align},dx:{across:.1f}pt,dy:{page.high.imag - label.at.imag:.1f}pt,{body})"
