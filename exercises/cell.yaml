# A fixed example from Chinese courses on pattern recognition: losses turn the decision to the rare class.
title:
  en: Normal or abnormal cell
  cs: Normální, nebo abnormální buňka
  pl: Komórka prawidłowa czy nieprawidłowa
  ru: Нормальная или аномальная клетка
  zh: 正常细胞与异常细胞
story:
  en: >-
    A cell from a tissue sample is examined under the microscope. Most cells are normal, but to overlook an abnormal
    one is far worse than a false alarm.
  cs: >-
    Buňka ze vzorku tkáně se zkoumá pod mikroskopem. Většina buněk je normálních, ale přehlédnout abnormální buňku je
    mnohem horší než planý poplach.
  pl: >-
    Komórkę z próbki tkanki bada się pod mikroskopem. Większość komórek jest prawidłowa, lecz przeoczenie
    nieprawidłowej jest znacznie gorsze niż fałszywy alarm.
  ru: >-
    Клетку из образца ткани изучают под микроскопом. Большинство клеток нормальны, но пропустить аномальную гораздо
    хуже, чем поднять ложную тревогу.
  zh: 在显微镜下检查组织样本中的一个细胞。大多数细胞是正常的，但漏检异常细胞的后果远比误报严重。
classes:
  normal:
    label: {en: normal, cs: normální, pl: prawidłowa, ru: нормальная, zh: 正常}
    likelihood: 0.2
  abnormal:
    label: {en: abnormal, cs: abnormální, pl: nieprawidłowa, ru: аномальная, zh: 异常}
    likelihood: 0.4
priors: [0.9, 0.1]

parts:
  - {ask: [posterior, decision], points: 3}
  # A row of the matrix is a decision, and a column the truth.
  - {loss: {rows: decision, matrix: [[0, 6], [1, 0]]}, ask: [risk, decision], points: 3}
