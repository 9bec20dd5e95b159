#block(width: 100%, inset: (bottom: 7pt), stroke: (bottom: 0.8pt), below: 1em)[
<% if course %>
  << course >>

<% endif %>
  #text(14.4pt)[#text(weight: 700)[<< title >>]<% if subtitle %> · << subtitle >><% endif %>]

<% for label, value in details %>
  #text(fill: luma(35%))[<< label >><< colon >>]~<< value or "#box(width: 14em, height: 1.2em, stroke: (bottom: 0.4pt))" >>#h(1.7em, weak: true)
<% endfor %>
]
