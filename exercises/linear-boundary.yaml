# Middle: a common covariance matrix makes the boundary a line.
title: {en: Two white wines, cs: Dvě bílá vína, pl: Dwa białe wina, ru: Два белых вина, zh: 两种白葡萄酒}

random:
  sour: {integers: [5, 7]}
  sweet: {integers: [7, 10]}
  centre: [sour, sweet]
  step: {choice: [[2, -2], [2, -1], [1, -2], [2, 1], [2, 2], [1, 3]]}
  # Determinants of 1 and 2 keep the inverse short.
  S: {choice: [[[1, 1], [1, 2]], [[1, -1], [-1, 2]], [[1, 1], [1, 3]], [[1, -1], [-1, 3]]]}
  p: {choice: [0.25, 0.4, 0.6, 0.75]}
  off: {choice: [-1, -0.5, 0, 0.5, 1], size: 2}

story:
  en: >-
    A laboratory tells two white wines apart by their acidity and their residual sugar, both in g/l. The two wines
    vary in the same way about different means.
  cs: >-
    Laboratoř rozlišuje dvě bílá vína podle obsahu kyselin a zbytkového cukru, obojí v g/l. Obě vína kolísají stejným
    způsobem kolem různých středních hodnot.
  pl: >-
    Laboratorium rozróżnia dwa białe wina na podstawie kwasowości i cukru resztkowego, w g/l. Oba wina mają taki sam
    rozrzut wokół różnych średnich.
  ru: >-
    Лаборатория различает два белых вина по кислотности и остаточному сахару, в г/л. У обоих вин одинаковый разброс
    вокруг разных средних.
  zh: 实验室根据酸度和残糖（单位均为 g/L）区分两种白葡萄酒。两种酒的均值不同，但围绕均值的波动方式相同。
features:
  - name: acidity
    label: {en: acidity, cs: kyseliny, pl: kwasowość, ru: кислотность, zh: 酸度}
  - name: sugar
    label: {en: sugar, cs: cukr, pl: cukier, ru: сахар, zh: 残糖}
classes:
  silvaner:
    label: {en: Silvaner, cs: Sylvánské, pl: sylwaner, ru: сильванер, zh: 西万尼}
    mean: centre
    covariance: S
  riesling:
    label: {en: Riesling, cs: Ryzlink, pl: riesling, ru: рислинг, zh: 雷司令}
    mean: centre + step
    covariance: S
priors: [p, 1 - p]
observe: centre + step/2 + off

parts:
  - {ask: discriminant, points: 4}
  - {ask: [boundary, shape, decision, sketch], points: 5}
  - {ask: total_error, points: 3}

require:
  - abs(posterior(riesling) - 0.5) > 0.03
catches: [not-inverted, inverse-sign, correlation-ignored, priors-ignored]
