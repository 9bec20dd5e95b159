# Middle: a classifier that may pass a doubtful case on to a person.
title:
  en: When in doubt, ask a person
  cs: V pochybnostech rozhodne člověk
  pl: W razie wątpliwości decyduje człowiek
  ru: В сомнительных случаях решает человек
  zh: 难以判断时交给人工

random:
  thin: {integers: [90, 104]}
  s: {choice: [2, 4]}
  gap: {choice: [2*s, 3*s]}
  p: {choice: [0.5, 0.6, 0.75, 0.8]}
  # Below 1/2, or rejecting would never pay.
  fee: {choice: [0.05, 0.1, 0.2, 0.25]}
  ahead: {integers: [0, gap + s]}

story:
  en: >-
    A cash machine measures the thickness of each banknote in µm. Forged notes tend to be thicker. A doubtful note can
    be rejected, which means that a clerk examines it.
  cs: >-
    Bankomat měří tloušťku každé bankovky v µm. Padělky bývají silnější. U sporné bankovky lze rozhodnutí odmítnout;
    pak ji prohlédne pokladník.
  pl: >-
    Wpłatomat mierzy grubość każdego banknotu w µm. Fałszywe banknoty bywają grubsze. Przy wątpliwym banknocie można
    odmówić decyzji; wtedy bada go kasjer.
  ru: >-
    Банкомат измеряет толщину каждой купюры в микрометрах. Фальшивые купюры обычно толще. В сомнительном случае можно
    отказаться от решения, и тогда купюру проверит кассир.
  zh: 存款机测量每张纸币的厚度（单位：µm）。假币通常较厚。对可疑的纸币可以拒绝判别，交由柜员检查。
features:
  - name: thickness
    label: {en: thickness, cs: tloušťka, pl: grubość, ru: толщина, zh: 厚度}
classes:
  genuine:
    label: {en: genuine, cs: pravá, pl: prawdziwy, ru: подлинная, zh: 真币}
    mean: thin
    sd: s
  forged:
    label: {en: forged, cs: padělaná, pl: fałszywy, ru: фальшивая, zh: 假币}
    mean: thin + gap
    sd: s
priors: [p, 1 - p]
loss: {reject: fee}
observe: thin + ahead

parts:
  - {ask: [posterior, risk, decision], points: 4}
  # The cuts are near 100, so two digits would say nothing.
  - {ask: [cuts, regions, sketch], digits: 4, points: 4}
  - {ask: [reject_rate, total_error], points: 4}

require:
  - abs(posterior(genuine) - fee) > 0.01
  - abs(posterior(forged) - fee) > 0.01
