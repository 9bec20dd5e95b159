# Middle: covariances that are different multiples of the identity make the boundary a circle.
title: {en: A worn drill, cs: Opotřebený vrták, pl: Zużyte wiertło, ru: Изношенное сверло, zh: 磨损的钻头}

random:
  centre: {integers: [-2, 2], size: 2}
  step: {choice: [[3, 0], [0, 3], [-3, 0], [0, -3], [3, 3], [-3, 3], [3, -3]]}
  # With these variances and steps, the circle's centre has whole coordinates.
  v: {choice: [[1, 2], [1, 4], [2, 4], [2, 8]]}
  p: {choice: [0.5, 0.6, 0.75, 0.8]}
  off: {integers: [-1, 1], size: 2}

story:
  en: >-
    A machine drills holes in circuit boards. Each hole is offset from its target in two directions, measured in µm. A
    worn drill drifts to one side and scatters more than a sharp one.
  cs: >-
    Stroj vrtá otvory do desek plošných spojů. U každého otvoru se měří odchylka od cílové polohy ve dvou směrech, v
    µm. Opotřebený vrták uhýbá ke straně a má větší rozptyl než ostrý.
  pl: >-
    Maszyna wierci otwory w płytkach drukowanych. Dla każdego otworu mierzy się odchyłkę od położenia docelowego w
    dwóch kierunkach, w µm. Zużyte wiertło zbacza z osi i ma większy rozrzut niż ostre.
  ru: >-
    Станок сверлит отверстия в печатных платах. Для каждого отверстия измеряют смещение от заданной точки в двух
    направлениях, в микрометрах. Изношенное сверло уводит в сторону, и разброс у него больше, чем у острого.
  zh: 机器在电路板上钻孔。测量每个孔在两个方向上相对目标位置的偏移（单位：µm）。磨损的钻头会偏向一侧，且孔位比锋利钻头的更分散。
features:
  - name: along
    label: {en: offset along, cs: podélná odchylka, pl: odchyłka wzdłużna, ru: продольное смещение, zh: 纵向偏移}
  - name: across
    label: {en: offset across, cs: příčná odchylka, pl: odchyłka poprzeczna, ru: поперечное смещение, zh: 横向偏移}
classes:
  sharp:
    label: {en: sharp, cs: ostrý, pl: ostre, ru: острое, zh: 锋利}
    mean: centre
    variance: v.1
  worn:
    label: {en: worn, cs: opotřebený, pl: zużyte, ru: изношенное, zh: 磨损}
    mean: centre + step
    variance: v.2
priors: [p, 1 - p]
observe: centre + 2*step/3 + off

parts:
  - {ask: discriminant, points: 4}
  - {ask: [boundary, shape], points: 3}
  - {ask: [decision, sketch], points: 3}

require:
  - abs(posterior(sharp) - 0.5) > 0.03
catches: [log-determinant-dropped, not-inverted]
