# Middle: naive Bayes with normal features. One class is narrower in both, so the boundary is an ellipse.
title:
  en: A failing motor
  cs: Motor před poruchou
  pl: Psujący się silnik
  ru: Неисправный двигатель
  zh: 出现故障的电机

random:
  shaking: {integers: [5, 7]}
  amps: {integers: [7, 12]}
  centre: [shaking, amps]
  # The failing motors' standard deviations, and a step to their mean that gives the ellipse a whole centre.
  fault:
    choice:
      - {wide: [2, 3], step: [3, 0]}
      - {wide: [2, 4], step: [3, 0]}
      - {wide: [3, 2], step: [0, 3]}
      - {wide: [4, 2], step: [0, 3]}
  wide: fault.wide
  # Three values in equal steps, in any order, have the step as their standard deviation.
  u: {choice: [-1, 0, 1], size: 3, distinct: true}
  w: {choice: [-1, 0, 1], size: 3, distinct: true}
  far: centre + fault.step
  off: {choice: [-1, 1, 2], size: 2}

story:
  en: >-
    The vibration of a motor is measured in mm/s, and its current in A. Three sound motors and three failing ones
    serve for training. That is too few for a trustworthy correlation, which the model therefore leaves out.
  cs: >-
    U motoru se měří vibrace v mm/s a proud v A. K trénování slouží tři motory v pořádku a tři vadné. Z tak malého
    počtu vzorků nelze spolehlivě odhadnout korelaci, a proto ji model vynechává.
  pl: >-
    Mierzy się drgania silnika w mm/s i jego prąd w A. Do uczenia służą trzy silniki sprawne i trzy wadliwe. Tak mało
    próbek nie daje wiarygodnej korelacji, więc model ją pomija.
  ru: >-
    У двигателя измеряют вибрацию в мм/с и ток в амперах. Для обучения взяты три исправных и три неисправных
    двигателя. По столь малой выборке нельзя надёжно оценить корреляцию, поэтому в модели её не учитывают.
  zh: 测量电机的振动（单位：mm/s）和电流（单位：A）。训练样本为三台正常电机和三台故障电机。样本太少，无法可靠地估计相关性，因此模型不考虑相关性。
features:
  - name: vibration
    label: {en: vibration, cs: vibrace, pl: drgania, ru: вибрация, zh: 振动}
  - name: current
    label: {en: current, cs: proud, pl: prąd, ru: ток, zh: 电流}
classes:
  sound:
    label: {en: sound, cs: v pořádku, pl: sprawny, ru: исправный, zh: 正常}
    samples: [[shaking - 1, amps + u.1], [shaking, amps + u.2], [shaking + 1, amps + u.3]]
  failing:
    label: {en: failing, cs: vadný, pl: wadliwy, ru: неисправный, zh: 故障}
    samples:
      - [far.1 + w.1*wide.1, far.2]
      - [far.1 + w.2*wide.1, far.2 - wide.2]
      - [far.1 + w.3*wide.1, far.2 + wide.2]
estimate: {covariance: diagonal}
observe: centre + off

parts:
  - {ask: [mean, covariance], points: 3}
  - {ask: [boundary, shape], points: 4}
  - {ask: [decision, sketch], points: 3}

require:
  - abs(posterior(sound) - 0.5) > 0.03
catches: [wrong-divisor, not-inverted]
