"""Checks on finished pages, for any test that makes a PDF."""

import re
import shutil
from ctypes import c_float

import pypdfium2
import pytest

from derive.render.engines import compile_pdfs, run_tex
from derive.render.writers import write

MM = 72 / 25.4
SIDE, TOP, FOOT = 24 * MM, 22 * MM, 10 * MM  # the page number stands in the bottom margin
SLACK = 2  # points: an italic letter or a rule may lean out this far


def needs(engine):
    """Marks a test, or one of its parameters, as needing an engine."""
    return pytest.mark.skipif(engine != "typst" and not shutil.which(engine), reason=f"no {engine}")


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def past_margins(pdf):
    """A line for each object that reaches into a margin."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            width, height = page.get_size()
            for item in page.get_objects(max_depth=1):
                left, bottom, right, top = _bounds(item)
                excess = max(SIDE - left, right - (width - SIDE), top - (height - TOP) - SLACK, FOOT - bottom)
                if excess > SLACK and (right > left or top > bottom) and not _is_clipped(item):
                    found.append(f"page {number}: {excess:.0f} pt past the margin at ({right:.0f}, {top:.0f})")
    return found


def _bounds(item):
    """PDFium allows for a mitre at every corner of a stroke, however sharp, so a path is held to its points."""
    if item.type != pypdfium2.raw.FPDF_PAGEOBJ_PATH:
        return item.get_bounds()
    matrix, x, y, points = item.get_matrix(), c_float(), c_float(), []
    for index in range(pypdfium2.raw.FPDFPath_CountSegments(item)):
        pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(item, index), x, y)
        points.append(matrix.on_point(x.value, y.value))
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _is_clipped(item):
    """A figure's curves run on outside its frame, where they are not drawn."""
    clip = pypdfium2.raw.FPDFPageObj_GetClipPath(item)
    return item.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH and pypdfium2.raw.FPDFClipPath_CountPaths(clip) > 0


def overflows(document, engine="typst"):
    """Everything that does not fit when an engine sets the document. A good page gives []."""
    if engine == "typst":
        return past_margins(compile_pdfs([document])[0])
    pdf, log = run_tex(write(document, "tex"), engine)
    return re.findall(r"^Overfull .*", log, re.MULTILINE) + past_margins(pdf)
