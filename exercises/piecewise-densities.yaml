# Exam: densities given up to a constant, one of them in pieces, on different supports.
title:
  en: Densities in pieces
  cs: Hustoty po částech
  pl: Gęstości określone przedziałami
  ru: Кусочно заданные плотности
  zh: 分段密度

random:
  # The first density falls to zero at `end`. The second rises until `knee`, and stays level until `last`.
  end: {integers: [6, 12]}
  knee: {integers: [2, 4]}
  # These make the level 1/end or half of it, so the cut is a simple fraction of `end`.
  last: {choice: [end + knee/2, 2*end + knee/2]}
  p: {choice: [1/2, 3/5, 2/3]}
  took: {range: [end/2, end - 0.25], step: 0.25}

story:
  en: >-
    A help desk records the length of each call in minutes. Simple questions are mostly settled quickly, while
    complaints take longer.
  cs: >-
    Zákaznická linka zaznamenává délku každého hovoru v minutách. Jednoduché dotazy se většinou vyřídí rychle, zatímco
    reklamace trvají déle.
  pl: >-
    Infolinia rejestruje długość każdej rozmowy w minutach. Proste pytania załatwia się zwykle szybko, a reklamacje
    trwają dłużej.
  ru: >-
    Служба поддержки записывает длительность каждого звонка в минутах. Простые вопросы обычно решаются быстро, а
    жалобы занимают больше времени.
  zh: 客服中心记录每次通话的时长（单位：min）。简单咨询大多很快结束，而投诉耗时较长。
features:
  - name: duration
    label: {en: duration, cs: délka hovoru, pl: czas rozmowy, ru: длительность, zh: 时长}
classes:
  question:
    label: {en: question, cs: dotaz, pl: pytanie, ru: вопрос, zh: 咨询}
    density: end - x
    support: [0, end]
    normalise: true
  complaint:
    label: {en: complaint, cs: reklamace, pl: reklamacja, ru: жалоба, zh: 投诉}
    pieces:
      - {density: x, support: [0, knee]}
      - {density: knee, support: [knee, last]}
    normalise: true
priors: [p, 1 - p]
observe: took

parts:
  - {ask: constant, points: 3}
  - {ask: [posterior, decision], points: 3}
  - {ask: [cuts, regions, sketch], points: 4}
  - {ask: total_error, points: 3}

require:
  - abs(posterior(question) - 0.5) > 0.02
