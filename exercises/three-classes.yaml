# Middle: three classes with the covariance σ²I, which gives a linear machine.
title: {en: Three kinds of seed, cs: Tři druhy semen, pl: Trzy rodzaje nasion, ru: Три вида семян, zh: 三类种子}

random:
  long: {integers: [7, 9]}
  wide: {integers: [4, 5]}
  centre: [long, wide]
  # The steps to the other two means. They are never in line, so the three boundaries meet.
  to_bean: {choice: [[4, 0], [4, 1], [5, 1], [5, 0]]}
  to_chickpea: {choice: [[1, 3], [2, 3], [1, 2], [2, 2]]}
  v: {choice: [0.5, 1]}
  share: {choice: [[0.5, 0.25, 0.25], [0.25, 0.5, 0.25], [0.25, 0.25, 0.5], [0.4, 0.4, 0.2], [0.2, 0.4, 0.4], [0.4, 0.2, 0.4]]}
  across: {integers: [0, 4]}
  up: {integers: [0, 2]}

story:
  en: An optical sorter measures the length and the width of each seed in mm, and sends it to one of three bins.
  cs: Optická třídička měří délku a šířku každého semene v mm a pošle je do jednoho ze tří zásobníků.
  pl: >-
    Sortownik optyczny mierzy długość i szerokość każdego nasiona w mm i kieruje je do jednego z trzech pojemników.
  ru: >-
    Оптический сортировщик измеряет длину и ширину каждого семени в миллиметрах и направляет его в один из трёх
    бункеров.
  zh: 光学分选机测量每粒种子的长度和宽度（单位：mm），并把它送入三个料仓之一。
features:
  - name: length
    label: {en: length, cs: délka, pl: długość, ru: длина, zh: 长度}
  - name: width
    label: {en: width, cs: šířka, pl: szerokość, ru: ширина, zh: 宽度}
classes:
  soya:
    label: {en: soya, cs: sója, pl: soja, ru: соя, zh: 大豆}
    mean: centre
    variance: v
  bean:
    label: {en: bean, cs: fazole, pl: fasola, ru: фасоль, zh: 菜豆}
    mean: centre + to_bean
    variance: v
  chickpea:
    label: {en: chickpea, cs: cizrna, pl: ciecierzyca, ru: нут, zh: 鹰嘴豆}
    mean: centre + to_chickpea
    variance: v
priors: share
observe: [long + across, wide + up]

parts:
  - {ask: discriminant, points: 3}
  - {ask: [boundary, sketch], points: 5}
  - {ask: decision, points: 2}

require:
  - decision != tie
catches: [priors-ignored]
