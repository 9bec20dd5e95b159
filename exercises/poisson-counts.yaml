# Middle: a discrete feature. The rule is a cut between whole numbers, and the errors are sums.
title:
  en: Counting flaws in cloth
  cs: Počítání kazů v látce
  pl: Liczenie skaz w tkaninie
  ru: Подсчёт дефектов ткани
  zh: 布匹疵点计数

random:
  few: {range: [0.5, 2], step: 0.1}
  factor: {choice: [2.5, 3, 4, 5]}
  p: {range: [0.55, 0.9], step: 0.05}
  counted: {integers: [1, 6]}

story:
  en: >-
    An inspector counts the flaws in 10 m of cloth from a loom. A loom that is out of adjustment makes more of them.
  cs: Kontrolor počítá kazy na 10 m látky z jednoho tkalcovského stavu. Špatně seřízený stav jich dělá více.
  pl: Kontroler liczy skazy na 10 m tkaniny z jednego krosna. Rozregulowane krosno robi ich więcej.
  ru: Контролёр считает дефекты на 10 м ткани с одного станка. Разлаженный станок даёт их больше.
  zh: 检验员清点一台织机所织 10 m 布上的疵点数。失调的织机产生的疵点更多。
features:
  - name: flaws
    label: {en: number of flaws, cs: počet kazů, pl: liczba skaz, ru: число дефектов, zh: 疵点数}
classes:
  adjusted:
    label: {en: well adjusted, cs: seřízený, pl: wyregulowane, ru: налаженный, zh: 正常}
    family: poisson
    rate: few
  faulty:
    label: {en: out of adjustment, cs: špatně seřízený, pl: rozregulowane, ru: разлаженный, zh: 失调}
    family: poisson
    rate: factor*few
priors: [p, 1 - p]
observe: counted

parts:
  - {ask: [likelihood, posterior, decision], points: 4}
  - {ask: region(faulty), points: 3}
  - {ask: error, points: 3}

require:
  - abs(posterior(faulty) - 0.5) > 0.03
catches: [priors-ignored]
