# First steps: the nearest mean in Euclidean and in Mahalanobis distance.
title:
  en: The nearest mean
  cs: Nejbližší střední hodnota
  pl: Najbliższa średnia
  ru: Ближайшее среднее
  zh: 最近均值分类

random:
  long: {integers: [18, 24]}
  wide: {integers: [10, 14]}
  centre: [long, wide]
  step: {choice: [[4, 0], [4, 2], [3, -1], [4, -2], [3, 1], [2, -2], [5, 1]]}
  # Longer nuts are wider too, so the correlation is positive.
  S: {choice: [[[2, 1], [1, 1]], [[3, 1], [1, 1]], [[3, 1], [1, 2]], [[4, 2], [2, 2]], [[5, 2], [2, 1]], [[3, 2], [2, 2]]]}
  across: {integers: [1, step.1]}
  up: {integers: [-2, 2]}

story:
  en: >-
    A sorting machine tells two varieties of almond apart by the length and the width of the kernel, in mm. It assigns
    each kernel to the variety whose mean is nearest.
  cs: >-
    Třídicí stroj rozlišuje dvě odrůdy mandlí podle délky a šířky jádra v mm. Každé jádro přiřadí odrůdě, jejíž
    střední hodnota je nejblíže.
  pl: >-
    Sortownik rozróżnia dwie odmiany migdałów na podstawie długości i szerokości jądra w mm. Każde jądro przypisuje
    odmianie o najbliższej średniej.
  ru: >-
    Сортировочная машина различает два сорта миндаля по длине и ширине ядра в миллиметрах. Каждое ядро она относит к
    сорту с ближайшим средним.
  zh: 分选机根据果仁的长度和宽度（单位：mm）区分两个扁桃品种，并把每颗果仁归入均值离它最近的品种。
features:
  - name: length
    label: {en: length, cs: délka, pl: długość, ru: длина, zh: 长度}
  - name: width
    label: {en: width, cs: šířka, pl: szerokość, ru: ширина, zh: 宽度}
classes:
  A:
    label: {en: variety A, cs: odrůda A, pl: odmiana A, ru: сорт A, zh: 品种 A}
    symbol: A
    mean: centre
    covariance: S
  B:
    label: {en: variety B, cs: odrůda B, pl: odmiana B, ru: сорт B, zh: 品种 B}
    symbol: B
    mean: centre + step
    covariance: S
observe: [long + across, wide + up]
criterion: nearest-mean

parts:
  - {ask: [distance, decision], points: 2}
  - {ask: [boundary, sketch], points: 3}
  - {distance: mahalanobis, ask: [mahalanobis2, decision], points: 4}

require:
  - decision@a != tie
  - decision@c != tie
catches: [not-inverted, inverse-sign]
