# Exam: the cut as a formula in the noise and the prior, and then in numbers.
title: {en: A noisy line, cs: Zašuměná linka, pl: Zaszumiona linia, ru: Канал с шумом, zh: 有噪声的信道}

random:
  low: {integers: [-4, 2]}
  gap: {choice: [2, 4, 6]}
  noise: {choice: [1, 1.5, 2]}
  ones: {choice: [0.2, 0.25, 0.4, 0.6, 0.75, 0.8]}
  ahead: {range: [0.5, gap - 0.5], step: 0.5}

story:
  en: >-
    A transmitter sends a zero as $<<low>>$ V and a one as $<<low + gap>>$ V. The line adds normal noise with the
    standard deviation $\sigma$, and a one is sent with the probability $q$.
  cs: >-
    Vysílač posílá nulu jako $<<low>>$ V a jedničku jako $<<low + gap>>$ V. Linka přidává normální šum se směrodatnou
    odchylkou $\sigma$ a jednička se vysílá s pravděpodobností $q$.
  pl: >-
    Nadajnik wysyła zero jako $<<low>>$ V, a jedynkę jako $<<low + gap>>$ V. Linia dodaje szum normalny o odchyleniu
    standardowym $\sigma$, a jedynka jest wysyłana z prawdopodobieństwem $q$.
  ru: >-
    Передатчик посылает ноль напряжением $<<low>>$ В, а единицу — напряжением $<<low + gap>>$ В. Канал добавляет
    нормальный шум со стандартным отклонением $\sigma$; единица передаётся с вероятностью $q$.
  zh: >-
    发送端用 $<<low>>$ V 表示 0，用 $<<low + gap>>$ V 表示 1。信道叠加标准差为 $\sigma$
    的正态噪声，发送 1 的概率为 $q$。
symbols: {sigma: positive, q: probability}
features:
  - name: voltage
    label: {en: voltage, cs: napětí, pl: napięcie, ru: напряжение, zh: 电压}
classes:
  zero:
    label: {en: zero, cs: nula, pl: zero, ru: ноль, zh: 零}
    symbol: 0
    mean: low
    sd: sigma
  one:
    label: {en: one, cs: jednička, pl: jedynka, ru: единица, zh: 一}
    symbol: 1
    mean: low + gap
    sd: sigma
priors: [1 - q, q]

parts:
  - {ask: [threshold, cuts], points: 5}
  - {set: {q: 1/2}, ask: total_error, points: 3}
  - {set: {sigma: noise, q: ones}, observe: low + ahead, ask: [cuts, decision], points: 2}

require:
  - abs(posterior(one)@c - 0.5) > 0.03
catches: [priors-ignored]
