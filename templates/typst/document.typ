#{ set document(title: [<< plain_title >>]) } // in braces, or nothing laid out under one title serves another
#set page(paper: "a4", margin: (x: 24mm, top: 22mm, bottom: 24mm), numbering: "1")
#let chinese = (
  "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", "SimSun",
  "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei",
)
#set text(font: ("New Computer Modern", "New Computer Modern Math", ..chinese), size: 10pt)
#set text(lang: "<< language >>", overhang: false, top-edge: 0.75em, bottom-edge: -0.25em)
#set par(leading: << 0.44 if language == "zh" else 0.26 >>em, spacing: 0.75em)
#set math.mat(column-gap: 1em, row-gap: 0.4em)
#show math.equation: set text(font: ("New Computer Modern Math", "New Computer Modern", ..chinese), weight: 400)
#show math.equation.where(block: false): box
#show math.equation.where(block: true): set align(left)
#show math.equation.where(block: true): set block(inset: (left: 1.8em), breakable: false)
#show math.equation.where(block: true): set par(leading: 0.6em)

// Text with a note, such as the points, at the right end of its last line.
#let noted(body, note) = if note == none { body } else {
  body + h(1em, weak: true) + box() + h(1fr) + sym.wj + box(text(9pt, weight: 400, note))
}
#let exercise(body, note) = block(
  above: 2em, width: 100%, inset: (bottom: 4pt), stroke: (bottom: 0.4pt), sticky: true, breakable: false,
  text(12pt, weight: 700, noted(body, note)),
)
#let topic(body, note) = block(above: 1.35em, width: 100%, sticky: true, text(weight: 700, noted(body, note)))
#let question(label, body, note, sticky: false) = {
  let fits = label.len() <= 3 and label != "(m)"
  let start = strong(if fits { box(width: 2em, label) } else [#label ])
  block(above: if label == "" { 0.75em } else { 1.25em }, width: 100%, sticky: sticky, par(
    hanging-indent: 2em, start + noted(body, note),
  ))
}
#let lead(body, long: false) = block(width: 100%, sticky: true, breakable: long, body)
#let illustration(picture, caption) = block(
  width: 100%, above: 1em, below: 1em, breakable: false,
  align(center, block(picture) + text(9pt, par(caption))),
)
#let code(letters) = text(font: "DejaVu Sans Mono", size: 0.87em, letters)
#let long-display(maths) = {
  show math.equation.where(block: true): set block(breakable: true)
  maths
}
#let tabulation(columns, sides, long, header, sticky: false, ..cells) = block(width: 100%, breakable: long, sticky: sticky, {
  set align(center)
  let head = if header == () { () } else { (table.header(..header, table.hline(stroke: 0.5pt)),) }
  block(stroke: (y: 0.8pt), table(columns: columns, align: sides, stroke: none, inset: (x: 0.6em, y: 0.3em), ..head, ..cells))
})

// Shrinks what is still too wide or too tall after it has been broken into lines.
#let fit(room, maths) = context {
  let size = measure(text(top-edge: "bounds", bottom-edge: "bounds", maths))
  let ratio = calc.min(1, room / size.width, 600pt / size.height)
  box(text(size: 10pt * ratio, top-edge: "bounds", bottom-edge: "bounds", maths))
}
#let fit-display = fit.with(430pt)
#let fit-inline = fit.with(220pt)

// A bar, a background and a mark for each tone.
#let tones = (
  answer: (black, luma(93%), none),
  accepted: (rgb("#007300"), none, sym.checkmark),
  rejected: (rgb("#b30000"), rgb("#fff0f0"), $bold(times)$),
  open: (luma(55%), none, [*?*]),
)
#let callout(tone, body, long, sticky: false) = {
  set par(leading: 0.55em)
  let (bar, fill, mark) = tones.at(tone)
  let body = if mark == none { body } else { par(hanging-indent: 1.4em, box(width: 1.4em, mark) + body) }
  block(
    width: 100% - 1pt, fill: fill, stroke: (left: 2pt + bar), inset: (left: 9pt, rest: 5pt), outset: (left: -1pt),
    sticky: sticky, breakable: long, body,
  )
}

<< heading >>
// Page numbers take a second pass, which then finds the whole body laid out. The empty block keeps the first gap.
#columns(1)[#block(spacing: 0pt, sticky: true)
<< body >>
]
