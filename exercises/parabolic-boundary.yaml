# Middle: the variances differ in one feature and the means in the other, so the boundary is a parabola.
title:
  en: A leaking cold store
  cs: Netěsná chladírna
  pl: Nieszczelna chłodnia
  ru: Негерметичная холодильная камера
  zh: 门封漏气的冷库

random:
  cold: {integers: [2, 6]}
  kw: {integers: [4, 9]}
  more: {choice: [2, 4]}
  v: {choice: [[1, 2], [1, 4], [0.5, 2], [0.5, 1]]}
  shared: {choice: [1, 2]}
  p: {choice: [0.5, 0.6, 0.75, 0.8]}
  across: {integers: [-2, 2]}
  up: {integers: [0, more]}

story:
  en: >-
    A cold store logs its temperature in °C and the power of its compressor in kW. When the door seal leaks, the
    thermostat still holds the mean temperature, but the temperature swings more and the compressor works harder.
  cs: >-
    Chladírna zaznamenává teplotu ve °C a příkon kompresoru v kW. Když dveře netěsní, termostat sice udrží střední
    teplotu, ale teplota více kolísá a kompresor má větší příkon.
  pl: >-
    Chłodnia rejestruje temperaturę w °C i moc sprężarki w kW. Gdy drzwi są nieszczelne, termostat nadal utrzymuje
    średnią temperaturę, ale jej wahania rosną, a sprężarka pracuje ciężej.
  ru: >-
    В холодильной камере записывают температуру в °C и мощность компрессора в кВт. Если дверь негерметична, термостат
    по-прежнему держит среднюю температуру, но её колебания растут, а компрессор работает интенсивнее.
  zh: 冷库记录温度（单位：°C）和压缩机功率（单位：kW）。门封漏气时，温控器仍能保持平均温度，但温度波动加大，压缩机的功率也更高。
features:
  - name: temperature
    label: {en: temperature, cs: teplota, pl: temperatura, ru: температура, zh: 温度}
  - name: compressor
    label: {en: power, cs: příkon, pl: moc, ru: мощность, zh: 功率}
classes:
  tight:
    label: {en: tight, cs: těsní, pl: szczelna, ru: герметична, zh: 密封良好}
    mean: [cold, kw]
    variance: [v.1, shared]
  leaking:
    label: {en: leaking, cs: netěsní, pl: nieszczelna, ru: негерметична, zh: 漏气}
    mean: [cold, kw + more]
    variance: [v.2, shared]
priors: [p, 1 - p]
observe: [cold + across, kw + up]

parts:
  - {ask: discriminant, points: 4}
  - {ask: [boundary, shape], points: 3}
  - {ask: [decision, sketch], points: 3}

require:
  - abs(posterior(tight) - 0.5) > 0.03
catches: [log-determinant-dropped, not-inverted]
