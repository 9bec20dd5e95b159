# A fixed example that goes through the Bayes classifier from the samples to each criterion.
# Its data are from E. Koriťáková's lectures on data classification, Masaryk University.
title:
  en: Hippocampus and ventricles
  cs: Hipokampus a mozkové komory
  pl: Hipokamp i komory mózgu
  ru: Гиппокамп и желудочки мозга
  zh: 海马与脑室
story:
  en: >-
    The volumes of the hippocampus and of the brain ventricles, in cm³, were measured in three patients with
    schizophrenia and in three healthy controls. A new subject is to be classified.
  cs: >-
    U tří pacientů se schizofrenií a u tří zdravých kontrol byl změřen objem hipokampu a mozkových komor v cm³. Úkolem
    je klasifikovat nový subjekt.
  pl: >-
    U trzech pacjentów ze schizofrenią i u trzech zdrowych osób z grupy kontrolnej zmierzono objętość hipokampa i
    komór mózgu w cm³. Należy sklasyfikować nową osobę.
  ru: >-
    У трёх пациентов с шизофренией и трёх здоровых людей из контрольной группы измерили объёмы гиппокампа и желудочков
    мозга в см³. Нужно классифицировать нового испытуемого.
  zh: 测量了三名精神分裂症患者和三名健康对照者的海马体积与脑室体积（单位：cm³）。现要对一名新的受试者进行分类。
features:
  - name: hippocampus
    label: {en: hippocampus, cs: hipokampus, pl: hipokamp, ru: гиппокамп, zh: 海马}
  - name: ventricles
    label: {en: ventricles, cs: mozkové komory, pl: komory mózgu, ru: желудочки, zh: 脑室}
classes:
  patient:
    label: {en: patient, cs: pacient, pl: pacjent, ru: пациент, zh: 患者}
    symbol: D
    samples: [[2, 12], [4, 10], [3, 8]]
  control:
    label: {en: control, cs: kontrola, pl: kontrola, ru: контроль, zh: 对照}
    symbol: H
    samples: [[5, 7], [3, 9], [4, 5]]
observe: [3.5, 9]

parts:
  - {ask: [prior, mean, covariance, correlation]}
  # One feature at a time, then both.
  - {using: [ventricles], ask: [likelihood, evidence, posterior, decision, sketch]}
  - {using: [hippocampus], ask: [likelihood, posterior, decision]}
  - {ask: [likelihood, evidence, posterior, decision]}
  - {ask: ratio}
  # Minimum error, with the sample's priors and with others.
  - {criterion: min-error, ask: [threshold, decision]}
  - {criterion: min-error, priors: [3/9, 6/9], ask: [threshold, decision]}
  # Minimum risk. A row of the matrix is a decision, and a column the truth.
  - {loss: {rows: decision, matrix: [[0, 1], [2, 0]]}, ask: [threshold, decision]}
  - {loss: {rows: decision, matrix: [[0, 1], [1, 0]]}, ask: [threshold, decision]}
  - {loss: {rows: decision, matrix: [[0, 2], [1, 0]]}, ask: [threshold, decision]}
  # Maximum probability, with the same three matrices.
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 1], [2, 0]]}, ask: [threshold, decision]}
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 1], [1, 0]]}, ask: [threshold, decision]}
  - {criterion: max-probability, loss: {rows: decision, matrix: [[0, 2], [1, 0]]}, ask: [threshold, decision]}
  # The boundary in the plane, and how other priors move the cut on one feature.
  - {ask: [boundary, sketch]}
  - {using: [ventricles], priors: [3/9, 6/9], ask: [cuts, sketch]}
