# Middle: three independent features with common variances, so the boundary is a plane.
title: {en: Two springs, cs: Dva prameny, pl: Dwa źródła, ru: Два источника, zh: 两处泉水}

random:
  # Even means keep the constant terms short.
  centre: {integers: [6, 12], step: 2, size: 3}
  step: {choice: [-2, 2, 4], size: 3}
  v: {choice: [1, 2, 4], size: 3, distinct: true}
  p: {choice: [0.2, 0.25, 0.4, 0.6, 0.75, 0.8]}
  off: {integers: [-1, 1], size: 3}

story:
  en: >-
    A bottle of water comes from one of two springs. Its contents of calcium, magnesium and sodium are measured in
    mg/l.
  cs: Láhev vody pochází z jednoho ze dvou pramenů. Měří se v ní obsah vápníku, hořčíku a sodíku v mg/l.
  pl: Butelka wody pochodzi z jednego z dwóch źródeł. Mierzy się w niej zawartość wapnia, magnezu i sodu w mg/l.
  ru: Вода в бутылке взята из одного из двух источников. В ней измеряют содержание кальция, магния и натрия в мг/л.
  zh: 一瓶水来自两处泉水之一。测量其中钙、镁、钠的含量（单位：mg/L）。
features:
  - name: calcium
    label: {en: calcium, cs: vápník, pl: wapń, ru: кальций, zh: 钙}
  - name: magnesium
    label: {en: magnesium, cs: hořčík, pl: magnez, ru: магний, zh: 镁}
  - name: sodium
    label: {en: sodium, cs: sodík, pl: sód, ru: натрий, zh: 钠}
classes:
  upper:
    label: {en: upper spring, cs: horní pramen, pl: górne źródło, ru: верхний источник, zh: 上泉}
    mean: centre
    variance: v
  lower:
    label: {en: lower spring, cs: dolní pramen, pl: dolne źródło, ru: нижний источник, zh: 下泉}
    mean: centre + step
    variance: v
priors: [p, 1 - p]
observe: centre + step/2 + off

parts:
  - {ask: [boundary, shape], points: 5}
  - {ask: [log_ratio, posterior(upper), decision], points: 4}

require:
  - abs(posterior(upper) - 0.5) > 0.03
catches: [not-inverted, priors-ignored]
