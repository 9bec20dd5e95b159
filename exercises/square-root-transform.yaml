# Middle: skewed counts are transformed towards normality before they are classified.
title:
  en: Colonies on a plate
  cs: Kolonie na misce
  pl: Kolonie na szalce
  ru: Колонии в чашке Петри
  zh: 培养皿上的菌落

random:
  # The roots are drawn and the counts are their squares, so the roots come out whole.
  low: {integers: [4, 9]}
  gap: {integers: [4, 7]}
  X: {samples: 4, mean: [low]}
  Y: {samples: 4, mean: [low + gap]}
  ahead: {integers: [1, gap - 1]}

story:
  en: >-
    Water from clean and from polluted wells was spread on plates, and the colonies of bacteria on each plate were
    counted. Such counts are skewed, and their square roots are much closer to normal.
  cs: >-
    Voda z čistých a ze znečištěných studní byla nanesena na misky a na každé misce byly spočítány kolonie bakterií.
    Takové počty mají šikmé rozdělení, kdežto jejich odmocniny jsou mnohem blíže normálnímu.
  pl: >-
    Wodę z czystych i z zanieczyszczonych studni posiano na szalkach i na każdej policzono kolonie bakterii. Takie
    liczby mają rozkład skośny, a ich pierwiastki są znacznie bliższe rozkładowi normalnemu.
  ru: >-
    Воду из чистых и загрязнённых колодцев посеяли в чашки Петри и подсчитали колонии бактерий в каждой чашке.
    Распределение таких чисел асимметрично, а распределение их квадратных корней гораздо ближе к нормальному.
  zh: 把清洁井水和受污染井水涂布在培养皿上，并清点每个培养皿上的菌落数。这类计数呈偏态分布，而其平方根更接近正态分布。
features:
  - name: colonies
    label: {en: colonies, cs: kolonie, pl: kolonie, ru: колонии, zh: 菌落数}
classes:
  clean:
    label: {en: clean, cs: čistá, pl: czysta, ru: чистый, zh: 清洁}
    samples: [[X.1.1^2], [X.2.1^2], [X.3.1^2], [X.4.1^2]]
  polluted:
    label: {en: polluted, cs: znečištěná, pl: zanieczyszczona, ru: загрязнённый, zh: 受污染}
    samples: [[Y.1.1^2], [Y.2.1^2], [Y.3.1^2], [Y.4.1^2]]
estimate: {transform: sqrt}
observe: (low + ahead)^2

parts:
  - {ask: [mean, covariance], points: 4}
  - {ask: [likelihood, posterior, decision], points: 4}

require:
  - abs(posterior(clean) - 0.5) > 0.03
catches: [wrong-divisor]
