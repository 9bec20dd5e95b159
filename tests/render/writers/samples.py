"""Documents that hold every kind of block, and the text and maths that are hardest to set."""

from derive.render.blocks import Callout, Code, Display, Document, Heading, Math, Paragraph, Question, Strong, Table

AWKWARD = [
    "A & B_c 100%",
    r"\input{x}",
    "A // B",
    "/* c */",
    "<b>",
    "#x",
    "a--b",
    "- item",
    "= title",
    "+ one",
    "1. first",
    "$x$",
    "@name",
    "[x](y)",
    "*y* `z`",
    "<< title >>",
    '"q"',
]
NAMES = {"cs": "Jiří Šťastný", "pl": "Łucja Żółć", "ru": "Пётр Щукин", "zh": "王小明"}
FORMULAS = [
    r"p(\mathbf{x} \mid \omega_D) = \frac{1}{2\pi\sqrt{\det\boldsymbol{\Sigma}_D}}"
    r"\exp\left(-\frac{1}{2}(\mathbf{x} - \boldsymbol{\mu}_D)^{\mathsf{T}}\boldsymbol{\Sigma}_D^{-1}"
    r"(\mathbf{x} - \boldsymbol{\mu}_D)\right) = \frac{1}{2\pi\sqrt{3}}\exp\left(-\frac{1}{2}"
    r"\begin{pmatrix}0{,}5 & -1\end{pmatrix}\begin{pmatrix}\frac{4}{3} & \frac{1}{3} \\"
    r"\frac{1}{3} & \frac{1}{3}\end{pmatrix}\begin{pmatrix}0{,}5 \\ -1\end{pmatrix}\right)"
    r" = \frac{e^{-1/6}}{2\pi\sqrt{3}} \approx 0{,}0778",
    r"\Lambda(x) \overset{\omega_1}{\underset{\omega_2}{\gtrless}} \theta \quad\Longleftrightarrow\quad "
    r"x_2 > \frac{x_1}{2} + \ln 2 - \operatorname{erfc}(x) \cdot \left|x - \bar{x}\right| + |y|",
    r"f'(x) = \begin{cases} \frac{1}{2} & \text{if } 0 \le x < 2 \\ 0 & \text{jinak, A \& B} \end{cases}",
    r"\hat{\mu} = \frac{1}{n}\sum_{i=1}^{n} x_i, \quad \int_{-\infty}^{0} e^{-x^2}\,\mathrm{d}x, \quad "
    r"\arg\max_k g_k, \quad \begin{vmatrix}1 & -1 \\ -1 & 4\end{vmatrix} = \binom{n}{k}\sqrt[3]{2}, [0, 1)",
    r"α ≤ \bm{x} \in \R^2, \mathcal{N}(0, σ^2) \lt 5\% \underbrace{a + b}_{c} \{1/2\} \lVert x \rVert % note",
]


def matrix(rows, columns):
    body = r" \\ ".join(" & ".join(f"{-1.25 * (i + j):.3f}" for j in range(columns)) for i in range(rows))
    return rf"\begin{{pmatrix}}{body}\end{{pmatrix}}"


TERMS = " + ".join(rf"({k} - 3.25)^2" for k in range(24))
LONG = [
    f"s^2 = {TERMS} = 12",
    rf"s^2 = \frac{{1}}{{23}}\left[{TERMS}\right] = 12",
    rf"s = \frac{{{TERMS}}}{{23}} = \sqrt{{{TERMS}}} = e^{{{TERMS}}}",
    "L = " + r" \cdot ".join(["0.12345"] * 30),
    r", \quad ".join(f"x_{{{k}}} = -{k}.125" for k in range(20)),
    f"A = {matrix(2, 6)}{matrix(6, 6)}{matrix(6, 2)}",
    f"A = {matrix(3, 12)}",
    f"A = {matrix(3, 40)}",
    f"v = {matrix(100, 1)}",
    " = ".join([matrix(25, 7)] * 3),
    "n = " + "1234567890" * 15,
    r"\text{" + "a long class name " * 12 + "}",
]


def document(*blocks, language="en", name="Ada"):
    details = ((("Name",), (name,)), (("Due",), ("3 March",)))
    return Document(("Homework 1",), language, blocks, ("Solution",), ("Pattern recognition",), details)


def ordinary():
    return document(
        Heading(1, ("1. Hippocampus",), ("5 points",)),
        Paragraph(("Volumes ", Math(r"\mathbf{x} = (3.5, 9)^{\mathsf{T}}"), " were measured. " * 12)),
        Table((("class",), (Math("x_1"),), (Math("P"),)), ((("patient",), ("2",), (Math(r"\frac{1}{3}"),)),) * 3),
        Question("a", ("Find the posterior of each class. " * 4,), ("2 points",)),
        Heading(2, ("Densities",)),
        *(block for latex in FORMULAS for block in (Paragraph(("It follows that",)), Display(latex))),
        Display("a = b"),
        Callout(("Decide ", Strong("patient"), ", with ", Math(r"P \approx 0.593"), ".")),
        *(Callout((Code("P(ω_D|x) = 0.5² ≈ x̄ -- 'a'"), " is read."), t) for t in ("accepted", "rejected", "open")),
        *(Paragraph((text, " ", Strong(text), " ", Code(text))) for text in AWKWARD),
    )


def oversized():
    words = ("several words in a cell " * 6,)
    return document(
        Heading(1, ("W" * 120,), ("5 points",)),
        *map(Display, LONG),
        Paragraph(("Inline ", Math(LONG[1]), " and ", Math(matrix(1, 14)), " and ", Code("x+" * 90))),
        Table(tuple((f"feature {j}",) for j in range(30)), ((("-12.345",),) * 30,) * 3),
        Table((("a",), ("b",), ("c",)), ((words, (Math(TERMS),), ("x" * 90,)),) * 2),
        Paragraph(("A long table:",)),
        Table((("row",), ("value",)), tuple(((str(i),), (Math(f"{i}^2"),)) for i in range(90))),
        Callout(words * 90),
        name="Wolfeschlegelsteinhausenbergerdorff" * 5,
    )
