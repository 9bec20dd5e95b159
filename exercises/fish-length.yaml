# First steps: one normal feature with a common variance, from the densities to the error.
title:
  en: Sorting fish by length
  cs: Třídění ryb podle délky
  pl: Sortowanie ryb według długości
  ru: Сортировка рыбы по длине
  zh: 按体长分拣鱼类

random:
  short: {integers: [22, 30]}
  s: {choice: [2, 3, 4]}
  # The means lie two or three standard deviations apart, and the fish somewhere between them.
  gap: {choice: [2*s, 3*s]}
  ahead: {integers: [1, gap - 1]}
  p: {choice: [0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8]}

story:
  en: >-
    A camera above a conveyor belt measures the length of each fish in cm. The catch holds only herring and mackerel,
    and mackerel tend to be longer.
  cs: >-
    Kamera nad dopravníkem měří délku každé ryby v cm. V úlovku jsou jen sledi a makrely, přičemž makrely bývají
    delší.
  pl: >-
    Kamera nad taśmociągiem mierzy długość każdej ryby w cm. Złowiono tylko śledzie i makrele, przy czym makrele
    bywają dłuższe.
  ru: >-
    Камера над конвейером измеряет длину каждой рыбы в сантиметрах. В улове есть только сельдь и скумбрия, причём
    скумбрия обычно длиннее.
  zh: 传送带上方的相机测量每条鱼的体长（单位：cm）。渔获中只有鲱鱼和鲭鱼，鲭鱼通常较长。
features:
  - name: length
    label: {en: length, cs: délka, pl: długość, ru: длина, zh: 体长}
classes:
  herring:
    label: {en: herring, cs: sleď, pl: śledź, ru: сельдь, zh: 鲱鱼}
    mean: short
    sd: s
  mackerel:
    label: {en: mackerel, cs: makrela, pl: makrela, ru: скумбрия, zh: 鲭鱼}
    mean: short + gap
    sd: s
priors: [p, 1 - p]
observe: short + ahead

parts:
  - {ask: [likelihood, posterior, decision], points: 4}
  # Two digits would not tell a right cut from the midpoint.
  - {criterion: min-error, ask: [threshold, cuts, sketch], digits: 3, points: 4}
  - {ask: error, points: 3}

require:
  - abs(posterior(herring) - 0.5) > 0.03
catches: [sd-for-variance, half-missing, priors-ignored, wrong-tail]
