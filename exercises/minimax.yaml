# Exam: the rule whose risk does not depend on the priors, against the best rule for known priors.
title:
  en: Unknown priors
  cs: Neznámé apriorní pravděpodobnosti
  pl: Nieznane prawdopodobieństwa a priori
  ru: Неизвестные априорные вероятности
  zh: 先验概率未知

random:
  top: {integers: [4, 20], step: 2}
  half: top^2/2
  # The errors are squares in the cut, so losses that are squares make the equaliser equation linear.
  root: {choice: [[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2], [1, 4], [4, 1]]}
  p: {choice: [0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8]}
  shown: {integers: [1, top - 1]}

story:
  en: >-
    A probe measures how far a timber beam yields under a test load, from 0 to <<top>> mm. Rotten beams tend to yield
    more. The priors come from past surveys, but they differ from house to house, so the inspector also wants a rule
    whose worst risk is least.
  cs: >-
    Sonda měří, průhyb dřevěného trámu při zkušebním zatížení, od 0 do <<top>> mm. Shnilé trámy se prohýbají více.
    Apriorní pravděpodobnosti pocházejí z dřívějších průzkumů, ale dům od domu se liší, a proto chce znalec také
    pravidlo, jehož nejhorší střední ztráta je nejmenší.
  pl: >-
    Czujnik mierzy ugięcie drewnianej belki pod obciążeniem próbnym, od 0 do <<top>> mm. Zbutwiałe belki uginają się
    zwykle bardziej. Prawdopodobieństwa a priori pochodzą z dawnych przeglądów, lecz w każdym domu są inne, więc
    rzeczoznawca szuka też reguły o najmniejszym ryzyku w najgorszym przypadku.
  ru: >-
    Датчик измеряет прогиб деревянной балки под пробной нагрузкой, от 0 до <<top>> мм. Гнилые балки обычно прогибаются
    сильнее. Априорные вероятности взяты из прежних обследований, но в разных домах они различны, поэтому эксперту
    нужно ещё и правило с наименьшим риском в худшем случае.
  zh: >-
    探头测量木梁在试验荷载下的挠度，范围为 0 至 <<top>>
    mm。腐朽的木梁挠度通常较大。先验概率来自以往的检查，但各房屋的情况不同，因此检验员还需要一条使最坏情况下风险最小的规则。
features:
  - name: deflection
    label: {en: deflection, cs: průhyb, pl: ugięcie, ru: прогиб, zh: 挠度}
classes:
  sound:
    label: {en: sound, cs: zdravý, pl: zdrowa, ru: здоровая, zh: 完好}
    density: (top - x)/half
    support: [0, top]
  rotten:
    label: {en: rotten, cs: shnilý, pl: zbutwiała, ru: гнилая, zh: 腐朽}
    density: x/half
    support: [0, top]
loss: {rows: decision, matrix: [[0, root.1^2], [root.2^2, 0]]}
priors: [p, 1 - p]
observe: shown

parts:
  - {ask: [cuts, expected_loss], points: 4}
  - {criterion: minimax, ask: [cuts, decision], points: 4}
  - {criterion: minimax, ask: [least_favourable_prior, expected_loss], points: 3}

require:
  - shown*(root.1 + root.2) != top*root.2
catches: [loss-transposed]
