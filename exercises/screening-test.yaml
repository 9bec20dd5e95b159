# First steps: Bayes' formula with known likelihoods, and how much the prior matters.
title:
  en: A positive screening test
  cs: Pozitivní screeningový test
  pl: Dodatni wynik testu przesiewowego
  ru: Положительный скрининговый тест
  zh: 筛查结果呈阳性

# All three are percentages, so that the story can print them as they are.
random:
  detected: {integers: [80, 98]}
  alarms: {integers: [2, 12]}
  common: {integers: [1, 15]}
  referred: {range: [0.3, 0.6]}

story:
  en: >-
    A rapid test is positive in <<detected>>% of infected people and in <<alarms>>% of healthy people. Of those who
    come for screening, <<common>>% are infected. The observation $x$ is a positive result.
  cs: >-
    Rychlotest je pozitivní u <<detected>> % nakažených a u <<alarms>> % zdravých lidí. Podíl nakažených mezi těmi,
    kdo přicházejí na screening, je <<common>> %. Pozorováním $x$ je pozitivní výsledek.
  pl: >-
    Szybki test daje wynik dodatni u <<detected>>% osób zakażonych i u <<alarms>>% osób zdrowych. Odsetek zakażonych
    wśród zgłaszających się na badanie wynosi <<common>>%. Obserwacją $x$ jest wynik dodatni.
  ru: >-
    Экспресс-тест положителен у <<detected>> % заражённых и у <<alarms>> % здоровых людей. Доля заражённых среди
    пришедших на скрининг равна <<common>> %. Наблюдение $x$ — положительный результат.
  zh: >-
    某快速检测对感染者的阳性率为 <<detected>>%，对健康者的阳性率为 <<alarms>>%。前来筛查的人中有
    <<common>>% 是感染者。观测 $x$ 为阳性结果。
classes:
  infected:
    label: {en: infected, cs: nakažený, pl: zakażony, ru: заражён, zh: 感染}
    likelihood: detected/100
  healthy:
    label: {en: healthy, cs: zdravý, pl: zdrowy, ru: здоров, zh: 健康}
    likelihood: alarms/100
priors: [common/100, 1 - common/100]

parts:
  - {ask: [evidence, posterior, decision], points: 4}
  - {priors: [referred, 1 - referred], ask: posterior(infected), points: 2}
  - {ask: break_even_prior, points: 2}

# No close call, so rounding by hand cannot turn the decision.
require:
  - abs(detected*common / (alarms*(100 - common)) - 1) > 0.1
catches: [priors-ignored, not-normalised]
