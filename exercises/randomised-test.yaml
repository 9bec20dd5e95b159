# Exam: with a discrete feature no cut meets the limit exactly, so the Neyman–Pearson rule tosses a coin.
title:
  en: Accepting a batch of seed
  cs: Přejímka osiva
  pl: Odbiór partii nasion
  ru: Приёмка партии семян
  zh: 种子批次验收

random:
  n: {integers: [3, 6]}
  often: {choice: [0.7, 0.75, 0.8, 0.9]}
  seldom: {range: [0.2, 0.5]}
  alpha: {range: [0.01, 0.15], step: 0.01}
  sprouted: {integers: [0, n]}

story:
  en: >-
    A buyer sows a sample of size $n = <<n>>$ from a batch of seed, and counts the seeds that sprout. The contract
    limits the probability that a fresh batch is taken for a stale one.
  cs: >-
    Odběratel vyseje z dodávky osiva vzorek o rozsahu $n = <<n>>$ a spočítá semena, která vyklíčí. Smlouva omezuje
    pravděpodobnost, že bude čerstvá dodávka považována za starou.
  pl: >-
    Odbiorca wysiewa z partii nasion próbę o liczności $n = <<n>>$ i liczy nasiona, które wykiełkują. Umowa ogranicza
    prawdopodobieństwo uznania świeżej partii za starą.
  ru: >-
    Покупатель высевает взятую из партии семян выборку объёма $n = <<n>>$ и считает семена, которые проросли. Договор
    ограничивает вероятность принять свежую партию за старую.
  zh: 买方从一批种子中抽取容量为 $n = <<n>>$ 的样本播种，并清点发芽的种子数。合同限定了把新种子误判为陈种子的概率。
features:
  - name: sprouts
    label: {en: number of sprouts, cs: počet klíčků, pl: liczba kiełków, ru: число всходов, zh: 发芽数}
classes:
  stale:
    label: {en: stale, cs: stará, pl: stara, ru: старая, zh: 陈种子}
    family: binomial
    n: n
    p: seldom
  fresh:
    label: {en: fresh, cs: čerstvá, pl: świeża, ru: свежая, zh: 新种子}
    family: binomial
    n: n
    p: often

parts:
  - {criterion: max-likelihood, observe: sprouted, ask: [ratio, decision], points: 3}
  - {criterion: neyman-pearson, limit: {class: fresh, error: alpha}, ask: [threshold, randomisation, power], points: 7}

require:
  - decision@a != tie
  - 0.05 < randomisation@b < 0.95
