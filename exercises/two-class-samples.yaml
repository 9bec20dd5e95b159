# Middle: two normal classes estimated from a few samples, and a decision under unequal losses.
# To write an exercise of your own, copy this one with `derive new two-class-samples`, change it,
# and try it with `derive preview`. docs/random.md describes every kind of draw.
title:
  en: Two classes from samples
  cs: Dvě třídy odhadnuté ze vzorků
  pl: Dwie klasy estymowane z próbek
  ru: Два класса по выборкам
  zh: 由样本估计的两个类别

# The draws are made in order, so a later one can use an earlier one.
random:
  # The classes differ in size, so that the priors matter.
  n_ill: {choice: [3, 4]}
  n_well: 7 - n_ill
  # The patients' mean, and the step from it to the controls' mean.
  hippocampus: {integers: [3, 9]}
  ventricles: {integers: [8, 36]}
  centre: [hippocampus, ventricles]
  step: {choice: [[1, -2], [2, -1], [2, -2], [1, -3], [2, -3]]}
  # Integer samples that average to the mean, and whose covariance is easy to invert by hand.
  ill: {samples: n_ill, mean: centre, spread: 2, correlated: true}
  well: {samples: n_well, mean: centre + step, spread: 2, correlated: true}
  # The new subject lies between the means, or just beyond the second.
  # `step.1` is the first entry of `step`.
  across: {range: [0.5, step.1 + 0.5], step: 0.5, except: step.1}
  down: {integers: [step.2 - 1, -1], except: step.2}
  # How many times worse it is to miss a patient than to raise a false alarm.
  cost: {integers: [2, 4]}

# <<cost>> prints the drawn value. Prose may be plain text too, if one language is enough.
story:
  en: >-
    The volumes of the hippocampus and of the brain ventricles, in cm³, were measured in <<n_ill>> patients and in
    <<n_well>> healthy controls. A new subject is to be classified. Missing a patient is <<cost>> times as costly as a
    false alarm.
  cs: >-
    U <<n_ill>> pacientů a u <<n_well>> zdravých kontrol byl změřen objem hipokampu a mozkových komor v cm³. Úkolem je
    klasifikovat nový subjekt. Přehlédnutí pacienta je <<cost>>krát nákladnější než planý poplach.
  pl: >-
    U <<n_ill>> pacjentów i u <<n_well>> zdrowych osób z grupy kontrolnej zmierzono objętość hipokampa i komór mózgu w
    cm³. Należy sklasyfikować nową osobę. Przeoczenie pacjenta kosztuje <<cost>> razy więcej niż fałszywy alarm.
  ru: >-
    У <<n_ill>> пациентов и <<n_well>> здоровых людей из контрольной группы измерили объёмы гиппокампа и желудочков
    мозга в см³. Нужно классифицировать нового испытуемого. Отношение потерь от пропуска пациента к потерям от ложной
    тревоги равно <<cost>>.
  zh: >-
    测量了 <<n_ill>> 名患者和 <<n_well>>
    名健康对照者的海马体积与脑室体积（单位：cm³）。现要对一名新的受试者进行分类。漏诊一名患者的损失是误报的 <<cost>>
    倍。
features:
  - name: hippocampus
    label: {en: hippocampus, cs: hipokampus, pl: hipokamp, ru: гиппокамп, zh: 海马}
  - name: ventricles
    label: {en: ventricles, cs: mozkové komory, pl: komory mózgu, ru: желудочки, zh: 脑室}
classes:
  patient:
    label: {en: patient, cs: pacient, pl: pacjent, ru: пациент, zh: 患者}
    symbol: D
    samples: ill
  control:
    label: {en: control, cs: kontrola, pl: kontrola, ru: контроль, zh: 对照}
    symbol: H
    samples: well
observe: [hippocampus + across, ventricles + down]
# A row is a decision, and a column the truth.
loss: {rows: decision, matrix: [[0, 1], [cost, 0]]}
ask: [posterior, ratio, threshold, decision, sketch]

# A draw that fails a condition is thrown away.
require:
  # The decision is no close call that rounding by hand could turn, and no foregone conclusion either.
  - 0.25 < abs(ln(ratio / threshold)) < 4.5

# A draw is also thrown away if one of these mistakes would give the right answers all the same.
catches: [wrong-divisor, not-inverted, inverse-sign, correlation-ignored, half-missing, loss-transposed]
