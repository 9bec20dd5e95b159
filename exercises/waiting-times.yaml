# Middle: exponential densities, whose errors and ROC curve have closed forms.
title:
  en: Person or program?
  cs: Člověk, nebo program?
  pl: Człowiek czy program?
  ru: Человек или программа?
  zh: 真人还是程序？

random:
  # The mean pauses in seconds. Their ratio is whole, so the ROC curve is a simple power.
  quick: {integers: [1, 10]}
  factor: {integers: [3, 8]}
  p: {choice: [0.3, 0.4, 0.6, 0.7, 0.75]}
  waited: {range: [quick/2, 4*quick], step: quick/2}

story:
  en: >-
    A web server measures the pause between two requests from one visitor, in seconds. The mean pause is <<quick>> s
    for a program and <<factor*quick>> s for a person.
  cs: >-
    Webový server měří prodlevu mezi dvěma požadavky téhož návštěvníka v sekundách. Střední prodleva je <<quick>> s u
    programu a <<factor*quick>> s u člověka.
  pl: >-
    Serwer WWW mierzy przerwę między dwoma żądaniami tego samego użytkownika, w sekundach. Średnia przerwa wynosi
    <<quick>> s dla programu i <<factor*quick>> s dla człowieka.
  ru: >-
    Веб-сервер измеряет паузу между двумя запросами одного посетителя в секундах. Средняя пауза равна <<quick>> с у
    программы и <<factor*quick>> с у человека.
  zh: >-
    网站服务器测量同一访客两次请求之间的间隔（单位：s）。程序的平均间隔为 <<quick>> s，真人的平均间隔为
    <<factor*quick>> s。
features:
  - name: pause
    label: {en: pause, cs: prodleva, pl: przerwa, ru: пауза, zh: 间隔}
classes:
  program:
    label: {en: program, cs: program, pl: program, ru: программа, zh: 程序}
    family: exponential
    rate: 1/quick
  person:
    label: {en: person, cs: člověk, pl: człowiek, ru: человек, zh: 真人}
    family: exponential
    rate: 1/(factor*quick)
priors: [p, 1 - p]
observe: waited

parts:
  - {ask: [posterior, decision], points: 3}
  - {ask: [cuts, regions], points: 3}
  - {ask: error, points: 3}
  - {ask: [roc, auc], points: 3}

require:
  - abs(posterior(person) - 0.5) > 0.02
catches: [priors-ignored]
