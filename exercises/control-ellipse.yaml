# Exam: the control ellipse shows an outlier that neither feature shows alone.
title:
  en: A hidden outlier
  cs: Skrytá odlehlá hodnota
  pl: Ukryta obserwacja odstająca
  ru: Скрытый выброс
  zh: 隐藏的离群点

random:
  height: {integers: [168, 180]}
  reach: {integers: [height - 1, height + 3]}
  # Eight people lie along the diagonal, in pairs about the mean. Two odd and two even steps give whole covariances.
  t: {choice: [[2, 5, 3, 6], [3, 6, 2, 5], [4, 5, 1, 6], [1, 6, 4, 5], [2, 7, 3, 6], [3, 4, 5, 6], [4, 7, 1, 6]]}
  k: {choice: [-1, 1]}
  # The ninth lies across it. Drawing all nine without repeats shuffles them.
  X:
    choice:
      - [height + t.1 - k, reach + t.1 + k]
      - [height - t.1 - k, reach - t.1 + k]
      - [height + t.2 - k, reach + t.2 + k]
      - [height - t.2 - k, reach - t.2 + k]
      - [height + t.3, reach + t.3]
      - [height - t.3, reach - t.3]
      - [height + t.4, reach + t.4]
      - [height - t.4, reach - t.4]
      - [height + 4*k, reach - 4*k]
    size: 9
    distinct: true
  off: {integers: [-3, 3], size: 2, distinct: true}
  inside: {choice: [0.9, 0.95]}

story:
  en: >-
    The height and the arm span of nine students were measured in cm. One record may have been copied wrongly,
    although each of its values looks ordinary.
  cs: >-
    U devíti studentů byla změřena výška a rozpětí paží v cm. Jeden záznam mohl být chybně opsán, přestože každá z
    jeho hodnot vypadá obyčejně.
  pl: >-
    U dziewięciu studentów zmierzono wzrost i rozpiętość ramion w cm. Jeden zapis mógł zostać błędnie przepisany, choć
    każda z jego wartości wygląda zwyczajnie.
  ru: >-
    У девяти студентов измерили рост и размах рук в сантиметрах. Одна запись, возможно, переписана с ошибкой, хотя
    каждое её значение выглядит обычным.
  zh: 测量了九名学生的身高和臂展（单位：cm）。其中一条记录可能抄错了，尽管它的每个数值看起来都很平常。
features:
  - name: stature
    label: {en: height, cs: výška, pl: wzrost, ru: рост, zh: 身高}
  - name: span
    label: {en: arm span, cs: rozpětí paží, pl: rozpiętość ramion, ru: размах рук, zh: 臂展}
classes:
  students:
    label: {en: students, cs: studenti, pl: studenci, ru: студенты, zh: 学生}
    samples: X
level: inside

parts:
  - {ask: [mean, covariance], digits: 3, points: 3}
  - {using: [stature], ask: [control_limit, outliers], points: 2}
  - {ask: [control_limit, outliers, ellipse], points: 5}
  - {observe: [height + off.1, reach + off.2], ask: mahalanobis2, points: 2}

catches: [correlation-ignored]
