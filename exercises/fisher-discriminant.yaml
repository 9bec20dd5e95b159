# Middle: Fisher's direction from the pooled covariance, and the decision by projection.
title:
  en: Fisher's discriminant
  cs: Fisherova lineární diskriminace
  pl: Dyskryminacja liniowa Fishera
  ru: Линейный дискриминант Фишера
  zh: Fisher 线性判别

random:
  long: {integers: [12, 18]}
  deep: {integers: [8, 11]}
  centre: [long, deep]
  step: {choice: [[2, -2], [4, 0], [4, 2], [2, 2], [4, -2]]}
  # Both classes have the same covariance, so the pooled one is whole too.
  X: {samples: 3, mean: centre, spread: 2, correlated: true}
  Y: {samples: 3, mean: centre + step, like: X}
  off: {integers: [-1, 1], size: 2}

story:
  en: >-
    The length and the depth of the beak were measured, in mm, in three finches from each of two islands. A museum has
    a finch whose label is lost.
  cs: >-
    U tří pěnkav z každého ze dvou ostrovů byla změřena délka a výška zobáku v mm. Muzeum má pěnkavu, jejíž štítek se
    ztratil.
  pl: >-
    U trzech zięb z każdej z dwóch wysp zmierzono długość i wysokość dzioba w mm. Muzeum ma ziębę, której etykieta
    zaginęła.
  ru: >-
    У трёх вьюрков с каждого из двух островов измерили длину и высоту клюва в миллиметрах. В музее есть вьюрок,
    этикетка которого утеряна.
  zh: 从两座岛上各取三只地雀，测量其喙长和喙高（单位：mm）。博物馆里有一只地雀的标签遗失了。
features:
  - name: length
    label: {en: length, cs: délka, pl: długość, ru: длина, zh: 喙长}
  - name: depth
    label: {en: depth, cs: výška, pl: wysokość, ru: высота, zh: 喙高}
classes:
  north:
    label: {en: northern island, cs: severní ostrov, pl: wyspa północna, ru: северный остров, zh: 北岛}
    samples: X
  south:
    label: {en: southern island, cs: jižní ostrov, pl: wyspa południowa, ru: южный остров, zh: 南岛}
    samples: Y
observe: centre + step/2 + off
criterion: fisher

parts:
  - {ask: [mean, pooled_covariance], points: 4}
  - {ask: [fisher_direction, fisher_criterion], points: 3}
  - {ask: [decision, sketch], points: 3}

require:
  - decision != tie
catches: [total-for-pooled, not-inverted]
