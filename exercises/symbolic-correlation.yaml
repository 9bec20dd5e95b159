# Exam: how the log likelihood ratio, and so the boundary, turns with the correlation of the features.
title:
  en: Correlated sensors
  cs: Korelovaná čidla
  pl: Skorelowane czujniki
  ru: Коррелированные датчики
  zh: 相关的传感器

random:
  step: {integers: [2, 6], step: 2, size: 2}
  v: {choice: [1, 2, 4]}
  r: {choice: [-0.6, -0.5, 0.6, 0.75]}
  # A step along one axis never follows the boundary for these correlations, so there is no tie.
  off: {choice: [[1, 0], [-1, 0], [0, 1], [0, -1]]}

story:
  en: >-
    Two sensors under a bridge report how far it has sunk from its nominal position, in mm. Their errors have the
    variance <<v>> mm² and the correlation $\rho$. The readings are to tell whether a lorry stands on the bridge.
  cs: >-
    Dvě čidla pod mostem hlásí, o kolik mm poklesl oproti jmenovité poloze. Jejich chyby mají rozptyl <<v>> mm² a
    korelaci $\rho$. Z údajů se má poznat, zda na mostě stojí nákladní auto.
  pl: >-
    Dwa czujniki pod mostem podają, o ile mm obniżył się on względem położenia nominalnego. Ich błędy mają wariancję
    <<v>> mm² i korelację $\rho$. Odczyty mają wskazać, czy na moście stoi ciężarówka.
  ru: >-
    Два датчика под мостом показывают, на сколько миллиметров он просел относительно номинального положения. Их ошибки
    имеют дисперсию <<v>> мм² и корреляцию $\rho$. По показаниям нужно определить, стоит ли на мосту грузовик.
  zh: >-
    桥下的两个传感器报告桥面相对标称位置的下沉量（单位：mm）。它们的误差方差为 <<v>> mm²，相关系数为
    $\rho$。要根据读数判断桥上是否停有卡车。
symbols: {rho: correlation}
features:
  - name: first
    label: {en: first sensor, cs: první čidlo, pl: pierwszy czujnik, ru: первый датчик, zh: 传感器一}
  - name: second
    label: {en: second sensor, cs: druhé čidlo, pl: drugi czujnik, ru: второй датчик, zh: 传感器二}
classes:
  empty:
    label: {en: empty, cs: prázdný, pl: pusty, ru: пустой, zh: 空载}
    mean: [0, 0]
    covariance: [[v, v*rho], [v*rho, v]]
  loaded:
    label: {en: loaded, cs: zatížený, pl: obciążony, ru: нагруженный, zh: 有载}
    mean: step
    covariance: [[v, v*rho], [v*rho, v]]

parts:
  - {ask: inverse(empty), points: 2}
  - {ask: log_ratio, points: 4}
  - {set: {rho: r}, observe: step/2 + off, ask: [decision, sketch], points: 4}

catches: [inverse-sign]
