# Middle: the error rates and the mean loss of a rule that someone else chose, against the best rule.
title:
  en: How good is the clinic's rule?
  cs: Jak dobré je pravidlo kliniky?
  pl: Jak dobra jest reguła przychodni?
  ru: Насколько хорошо правило клиники?
  zh: 诊所的规则有多好？

random:
  usual: {integers: [85, 100]}
  s: {choice: [10, 12, 16]}
  # In standard deviations, so that every z-score can be found in a table.
  apart: {choice: [2, 2.5, 3]}
  z: {range: [0.5, apart - 0.5], step: 0.25}
  p: {choice: [0.1, 0.2, 0.25, 0.3]}
  cost: {choice: [2, 5, 6, 8]}

story:
  en: >-
    A clinic screens for diabetes by the fasting level of glucose in the blood, in mg/dl. It has always used the same
    cut-off, and wonders whether another would serve better.
  cs: >-
    Klinika vyhledává diabetes podle hladiny glukózy v krvi nalačno, v mg/dl. Odjakživa používá stejnou mez a zvažuje,
    zda by jiná nebyla lepší.
  pl: >-
    Przychodnia wykrywa cukrzycę na podstawie stężenia glukozy we krwi na czczo, w mg/dl. Od zawsze stosuje tę samą
    wartość graniczną i zastanawia się, czy inna nie byłaby lepsza.
  ru: >-
    Клиника выявляет диабет по уровню глюкозы в крови натощак, в мг/дл. Она всегда пользовалась одним и тем же порогом
    и хочет узнать, не будет ли другой лучше.
  zh: 某诊所根据空腹血糖（单位：mg/dL）筛查糖尿病。它一直沿用同一个界值，现在想知道换一个界值是否更好。
features:
  - name: glucose
    label: {en: glucose, cs: glukóza, pl: glukoza, ru: глюкоза, zh: 血糖}
classes:
  diabetic:
    label: {en: diabetic, cs: diabetik, pl: chory, ru: болен, zh: 糖尿病}
    mean: usual + apart*s
    sd: s
  healthy:
    label: {en: healthy, cs: zdravý, pl: zdrowy, ru: здоров, zh: 健康}
    mean: usual
    sd: s
priors: [p, 1 - p]
rule: {diabetic: x > usual + z*s}
# A row is a decision, and a column the truth.
loss: {rows: decision, matrix: [[0, 1], [cost, 0]]}

parts:
  - {ask: [sensitivity, specificity], points: 3}
  - {ask: [total_error, expected_loss], points: 4}
  # `null` takes the given rule away, which leaves the best one.
  - {rule: null, ask: cuts, digits: 4, points: 3}
  - {rule: null, ask: expected_loss, points: 2}

catches: [wrong-tail, loss-transposed]
