# Exam: classes that differ only in covariance. The boundary is two crossing lines, and with unequal priors a hyperbola.
title: {en: Two robot arms, cs: Dvě robotická ramena, pl: Dwa ramiona robota, ru: Два манипулятора, zh: 两条机械臂}

random:
  centre: {integers: [-3, 3], size: 2}
  # The second class has the first one's variances the other way round, so the determinants are equal.
  v: {choice: [[1, 2], [1, 4], [1, 5], [2, 4], [2, 1], [4, 1], [5, 1], [4, 2]]}
  p: {choice: [0.2, 0.25, 1/3, 2/3, 0.75, 0.8]}
  # Two different sizes keep the observation off the lines.
  away: {integers: [1, 3], size: 2, distinct: true}
  side: {choice: [-1, 1], size: 2}

story:
  en: >-
    Two robot arms place chips on a board. The offset of a chip from its pad is measured in two directions, in µm.
    Both arms have the same mean offset, but each scatters most in a different direction. Which arm placed a given
    chip?
  cs: >-
    Dvě robotická ramena osazují čipy na desku. Odchylka čipu od plošky se měří ve dvou směrech, v µm. Obě ramena mají
    stejnou střední odchylku, ale každé má největší rozptyl v jiném směru. Které rameno daný čip osadilo?
  pl: >-
    Dwa ramiona robota umieszczają układy na płytce. Odchyłkę układu od pola lutowniczego mierzy się w dwóch
    kierunkach, w µm. Oba ramiona mają tę samą średnią odchyłkę, ale każde ma największy rozrzut w innym kierunku.
    Które ramię umieściło dany układ?
  ru: >-
    Два манипулятора устанавливают микросхемы на плату. Смещение микросхемы от площадки измеряют в двух направлениях,
    в микрометрах. Среднее смещение у манипуляторов одинаково, но направления наибольшего разброса различны. Какой из
    них установил данную микросхему?
  zh: 两条机械臂把芯片贴装到电路板上。测量芯片在两个方向上相对焊盘的偏移（单位：µm）。两条机械臂的平均偏移相同，但最分散的方向不同。给定的芯片是哪条机械臂贴装的？
features:
  - name: along
    label: {en: offset along, cs: podélná odchylka, pl: odchyłka wzdłużna, ru: продольное смещение, zh: 纵向偏移}
  - name: across
    label: {en: offset across, cs: příčná odchylka, pl: odchyłka poprzeczna, ru: поперечное смещение, zh: 横向偏移}
classes:
  left:
    label: {en: left arm, cs: levé rameno, pl: lewe ramię, ru: левый, zh: 左臂}
    mean: centre
    variance: v
  right:
    label: {en: right arm, cs: pravé rameno, pl: prawe ramię, ru: правый, zh: 右臂}
    mean: centre
    variance: [v.2, v.1]
observe: [centre.1 + side.1*away.1, centre.2 + side.2*away.2]

parts:
  - {ask: [boundary, shape, decision, sketch], points: 6}
  - {priors: [p, 1 - p], ask: [boundary, shape, decision, sketch], points: 5}

require:
  - abs(posterior(left)@b - 0.5) > 0.03
catches: [not-inverted, priors-ignored]
