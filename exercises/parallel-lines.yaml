# Middle: one feature tells nothing and the other has unequal variances. So there are two cuts, or two parallel lines.
title: {en: A sticking valve, cs: Váznoucí ventil, pl: Zacinający się zawór, ru: Заедающий клапан, zh: 卡滞的阀门}

random:
  excess: {integers: [0, 4]}
  drift: {choice: [-3, 0, 3]}
  s: {choice: [[1, 2], [2, 4]]}
  aside: {integers: [-2, 2]}
  p: {choice: [0.5, 0.6, 2/3, 0.75, 0.8]}
  ahead: {integers: [-3*s.1, 3*s.1], except: 0}
  slip: {integers: [-1, 1]}

story:
  en: >-
    A bottling line measures how far each bottle is filled above its nominal volume, in ml, and the offset of its
    label, in mm. A sticking valve makes the volume vary more, and has no effect on the label.
  cs: >-
    Plnicí linka měří u každé láhve, o kolik ml je naplněna nad jmenovitý objem, a posun etikety v mm. Váznoucí ventil
    zvětšuje kolísání objemu a na etiketu nemá vliv.
  pl: >-
    Linia rozlewnicza mierzy, o ile ml każda butelka jest napełniona ponad objętość nominalną, oraz przesunięcie
    etykiety w mm. Zacinający się zawór zwiększa wahania objętości i nie wpływa na etykietę.
  ru: >-
    На линии розлива измеряют, на сколько миллилитров объём в бутылке превышает номинальный, и смещение этикетки в
    миллиметрах. Заедающий клапан увеличивает разброс объёма и не влияет на этикетку.
  zh: 灌装线测量每瓶超出标称容量的体积（单位：mL）和标签的偏移（单位：mm）。阀门卡滞会使体积波动加大，但对标签没有影响。
features:
  - name: volume
    label: {en: excess volume, cs: objem navíc, pl: nadmiar objętości, ru: избыток объёма, zh: 超出体积}
  - name: offset
    label: {en: label offset, cs: posun etikety, pl: przesunięcie etykiety, ru: смещение этикетки, zh: 标签偏移}
classes:
  sound:
    label: {en: sound, cs: v pořádku, pl: sprawny, ru: исправный, zh: 正常}
    mean: [excess, aside]
    sd: [s.1, 1]
  sticking:
    label: {en: sticking, cs: váznoucí, pl: zacinający się, ru: заедающий, zh: 卡滞}
    mean: [excess + drift, aside]
    sd: [s.2, 1]
priors: [p, 1 - p]
observe: [excess + ahead, aside + slip]

parts:
  - {ask: [boundary, shape, decision], points: 5}
  - {using: [volume], ask: [cuts, regions, sketch], points: 4}
  - {using: [volume], ask: error, points: 3}

require:
  - abs(posterior(sound) - 0.5) > 0.03
catches: [log-determinant-dropped, root-missed]
