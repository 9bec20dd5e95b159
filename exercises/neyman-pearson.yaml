# Exam: a detector with a fixed rate of false alarms, its power and its ROC curve.
title:
  en: A radar detector
  cs: Radarový detektor
  pl: Detektor radarowy
  ru: Радиолокационный обнаружитель
  zh: 雷达检测器

random:
  floor: {integers: [10, 30]}
  s: {choice: [2, 4, 5]}
  apart: {choice: [1.5, 2, 2.5, 3]}
  alpha: {choice: [0.01, 0.02, 0.025, 0.05, 0.1]}
  # In standard deviations above the noise. None of these is near a cut.
  z: {choice: [0.8, 1, 1.5, 1.8, 2.2, 2.6, 3]}

story:
  en: >-
    A radar receiver puts out a voltage in mV, which an echo from an aircraft raises. Nobody knows how often an
    aircraft is there, so the rate of false alarms is fixed instead, and as many aircraft as possible are to be
    detected.
  cs: >-
    Na výstupu radarového přijímače je napětí v mV, které odraz od letadla zvyšuje. Nikdo neví, jak často je letadlo
    přítomno, a proto se stanoví pravděpodobnost planého poplachu a má se odhalit co nejvíce letadel.
  pl: >-
    Na wyjściu odbiornika radaru jest napięcie w mV, które echo od samolotu podwyższa. Nie wiadomo, jak często samolot
    jest obecny, więc ustala się prawdopodobieństwo fałszywego alarmu i należy wykryć jak najwięcej samolotów.
  ru: >-
    На выходе приёмника радиолокатора измеряют напряжение в милливольтах; отражённый от самолёта сигнал повышает его.
    Неизвестно, как часто появляется самолёт, поэтому задают вероятность ложной тревоги и стремятся обнаружить как
    можно больше самолётов.
  zh: 雷达接收机输出一个电压（单位：mV），飞机的回波会使其升高。飞机出现的频率未知，因此固定虚警概率，并要求尽可能多地检测到飞机。
features:
  - name: voltage
    label: {en: voltage, cs: napětí, pl: napięcie, ru: напряжение, zh: 电压}
classes:
  aircraft:
    label: {en: aircraft, cs: letadlo, pl: samolot, ru: самолёт, zh: 飞机}
    mean: floor + apart*s
    sd: s
  noise:
    label: {en: noise, cs: šum, pl: szum, ru: шум, zh: 噪声}
    mean: floor
    sd: s
observe: floor + z*s
criterion: neyman-pearson
limit: {class: noise, error: alpha}

parts:
  - {ask: [cuts, decision], digits: 3, points: 4}
  - {ask: [threshold, power], points: 3}
  - {ask: [roc, auc], points: 3}
