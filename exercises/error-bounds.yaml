# Exam: the Bhattacharyya and Chernoff bounds, against the true error.
title:
  en: Bounds on the error
  cs: Meze chyby
  pl: Ograniczenia błędu
  ru: Верхние границы вероятности ошибки
  zh: 错误率的上界

random:
  centre: {integers: [10, 20], size: 2}
  step: {choice: [[2, 2], [2, -2], [4, 2], [2, 4], [4, 0], [3, -1], [1, 3], [3, 3]]}
  S: {choice: [[[2, 1], [1, 3]], [[3, 1], [1, 2]], [[2, -1], [-1, 3]], [[4, 2], [2, 2]], [[2, 2], [2, 4]], [[3, 1], [1, 3]]]}
  p: {choice: [0.3, 1/3, 0.4, 0.6, 2/3, 0.7]}

story:
  en: >-
    A satellite measures the reflectance of fields in a green and in a red band, in per cent. Before a classifier of
    crops is built, its designers want to know how small its error can be.
  cs: >-
    Družice měří odrazivost polí v zeleném a v červeném pásmu, v procentech. Než vznikne klasifikátor plodin, chtějí
    jeho návrháři vědět, jak malá může být jeho chyba.
  pl: >-
    Satelita mierzy współczynnik odbicia pól w paśmie zielonym i czerwonym, w procentach. Przed zbudowaniem
    klasyfikatora upraw projektanci chcą wiedzieć, jak mały może być jego błąd.
  ru: >-
    Спутник измеряет отражательную способность полей в зелёном и красном диапазонах, в процентах. Прежде чем строить
    классификатор культур, разработчики хотят узнать, насколько малой может быть его ошибка.
  zh: 卫星测量农田在绿光和红光波段的反射率（以百分数计）。在构建作物分类器之前，设计者想知道其错误率最低能到多少。
features:
  - name: green
    label: {en: green band, cs: zelené pásmo, pl: pasmo zielone, ru: зелёный диапазон, zh: 绿光波段}
  - name: red
    label: {en: red band, cs: červené pásmo, pl: pasmo czerwone, ru: красный диапазон, zh: 红光波段}
classes:
  wheat:
    label: {en: wheat, cs: pšenice, pl: pszenica, ru: пшеница, zh: 小麦}
    mean: centre
    covariance: S
  barley:
    label: {en: barley, cs: ječmen, pl: jęczmień, ru: ячмень, zh: 大麦}
    mean: centre + step
    # With a common covariance, Chernoff's best exponent can be found by hand.
    covariance: S
priors: [p, 1 - p]

parts:
  - {ask: [bhattacharyya_distance, bhattacharyya_bound], points: 4}
  - {ask: chernoff_bound, points: 3}
  - {ask: total_error, points: 3}
