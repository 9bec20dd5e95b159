# Exam: two samples a class make each covariance singular, and one principal component cures it.
title: {en: Too few samples, cs: Příliš málo vzorků, pl: Za mało próbek, ru: Слишком малая выборка, zh: 样本太少}

random:
  centre: {integers: [14, 24], size: 2}
  # The principal axes, one a row.
  A: {choice: [[[1, 1], [1, -1]], [[1, -1], [1, 1]], [[2, 1], [-1, 2]], [[1, 2], [2, -1]], [[2, -1], [1, 2]]]}
  # The samples lie at ±t.1 and ±t.2 along the first axis, and at ±1 along the second.
  t: {choice: [[3, 1], [5, 1], [4, 1]]}
  k: {choice: [-1, 1]}
  # None of these is at right angles to a first axis, so the new shard is never midway between the classes.
  off: {choice: [[1, 0], [-1, 0], [0, 1], [0, -1], [2, 0], [-2, 0], [0, 2], [0, -2]]}

story:
  en: >-
    Only two shards are known from each of two ancient potteries. Their contents of lead and of copper were measured
    in mg/kg. Two samples give a singular covariance matrix, so a new shard is to be classified by the first principal
    component.
  cs: >-
    Z každé ze dvou starověkých hrnčířských dílen jsou známy jen dva střepy. Byl v nich změřen obsah olova a mědi v
    mg/kg. Dva vzorky dávají singulární kovarianční matici, a proto se má nový střep klasifikovat podle první hlavní
    komponenty.
  pl: >-
    Z każdej z dwóch starożytnych garncarni znane są tylko dwie skorupy. Zmierzono w nich zawartość ołowiu i miedzi w
    mg/kg. Dwie próbki dają osobliwą macierz kowariancji, więc nową skorupę należy sklasyfikować według pierwszej
    składowej głównej.
  ru: >-
    От каждой из двух древних гончарных мастерских сохранилось лишь по два черепка. В них измерили содержание свинца и
    меди в мг/кг. Выборка из двух объектов даёт вырожденную ковариационную матрицу, поэтому новый черепок нужно
    классифицировать по первой главной компоненте.
  zh: 两处古窑各只存有两块陶片，测量了其中铅和铜的含量（单位：mg/kg）。两个样本得到的协方差矩阵是奇异的，因此要根据第一主成分对一块新陶片进行分类。
features:
  - name: lead
    label: {en: lead, cs: olovo, pl: ołów, ru: свинец, zh: 铅}
  - name: copper
    label: {en: copper, cs: měď, pl: miedź, ru: медь, zh: 铜}
classes:
  hill:
    label: {en: hill pottery, cs: horní dílna, pl: górna garncarnia, ru: верхняя мастерская, zh: 山上窑}
    samples: [centre - t.1*A.1 + k*A.2, centre - t.2*A.1 - k*A.2]
  river:
    label: {en: river pottery, cs: dolní dílna, pl: dolna garncarnia, ru: нижняя мастерская, zh: 河边窑}
    samples: [centre + t.2*A.1 - k*A.2, centre + t.1*A.1 + k*A.2]
estimate: {divisor: n, components: 1}
observe: centre + off

parts:
  - {ask: [total_mean, total_covariance], points: 3}
  - {ask: [eigenvalues, components, explained], points: 5}
  - {ask: [scores, mean, covariance], points: 4}
  - {ask: [posterior, decision], points: 4}
