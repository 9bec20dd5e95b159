# First steps: estimates from samples, with both divisors and pooled.
title:
  en: Estimates from a few seedlings
  cs: Odhady z několika sazenic
  pl: Estymacja z kilku sadzonek
  ru: Оценки по нескольким сеянцам
  zh: 由少量幼苗估计参数

random:
  centre: {integers: [7, 14], size: 2}
  step: {choice: [[3, -1], [4, -2], [2, -2], [3, -2], [4, -1]]}
  # Four rows and three: the pooled divisor is 5, which leaves short decimals.
  X: {samples: 4, mean: centre, correlated: true}
  Y: {samples: 3, mean: centre + step, spread: 2}

story:
  en: >-
    Bean seedlings were grown in the sun or in the shade. After two weeks, the lengths of the stem and of the root
    were measured in cm.
  cs: >-
    Sazenice fazolu rostly na slunci, nebo ve stínu. Po dvou týdnech byla změřena délka stonku a délka kořene v cm.
  pl: >-
    Sadzonki fasoli rosły w słońcu albo w cieniu. Po dwóch tygodniach zmierzono długość łodygi i długość korzenia w
    cm.
  ru: >-
    Сеянцы фасоли выращивали на солнце или в тени. Через две недели измерили длину стебля и длину корня в сантиметрах.
  zh: 菜豆幼苗分别在阳光下和荫蔽处生长。两周后测量其茎长和根长（单位：cm）。
features:
  - name: stem
    label: {en: stem, cs: stonek, pl: łodyga, ru: стебель, zh: 茎长}
  - name: root
    label: {en: root, cs: kořen, pl: korzeń, ru: корень, zh: 根长}
classes:
  sun:
    label: {en: sun, cs: slunce, pl: słońce, ru: солнце, zh: 阳光}
    samples: X
  shade:
    label: {en: shade, cs: stín, pl: cień, ru: тень, zh: 荫蔽}
    samples: Y

parts:
  - {ask: [prior, mean], points: 2}
  - {ask: [covariance, correlation(sun)], points: 4}
  - {estimate: {covariance: pooled}, ask: pooled_covariance, points: 2}
  - {estimate: {divisor: n}, ask: covariance(sun), points: 1}

catches: [wrong-divisor, total-for-pooled]
