# Middle: naive Bayes from a table of categories, and why its counts are smoothed.
title:
  en: Will the parcel come back?
  cs: Vrátí se zásilka?
  pl: Czy paczka wróci?
  ru: Вернут ли посылку?
  zh: 包裹会被退回吗？

random:
  # The values are letters, which read the same in every language.
  X: {rows: 4, columns: [[S, M, L], [A, B]]}
  Y: {rows: 5, columns: [[S, M, L], [A, B]], complete: true}
  ordered: {choice: [S, M, L]}
  maker: {choice: [A, B]}

story:
  en: >-
    An online shop sells jackets in the sizes S, M and L, of the brands A and B. From its last nine orders it wants to
    predict whether a new one will be returned.
  cs: >-
    Internetový obchod prodává bundy velikostí S, M a L značek A a B. Z posledních devíti objednávek chce předpovědět,
    zda zákazník novou objednávku vrátí.
  pl: >-
    Sklep internetowy sprzedaje kurtki marek A i B w rozmiarach S, M i L. Na podstawie ostatnich dziewięciu zamówień
    chce przewidzieć, czy nowe zostanie zwrócone.
  ru: >-
    Интернет-магазин продаёт куртки марок A и B размеров S, M и L. По девяти последним заказам он хочет предсказать,
    вернут ли новый заказ.
  zh: 某网店销售 A、B 两个品牌的夹克，尺码有 S、M、L 三种。店家想根据最近的九个订单预测新订单是否会被退货。
features:
  - name: size
    label: {en: size, cs: velikost, pl: rozmiar, ru: размер, zh: 尺码}
  - name: brand
    label: {en: brand, cs: značka, pl: marka, ru: марка, zh: 品牌}
classes:
  returned:
    label: {en: returned, cs: vráceno, pl: zwrot, ru: возврат, zh: 退货}
    samples: X
  kept:
    label: {en: kept, cs: ponecháno, pl: bez zwrotu, ru: без возврата, zh: 未退货}
    samples: Y
observe: [ordered, maker]

parts:
  - {ask: [prior, likelihood], points: 3}
  - {estimate: {smoothing: 1}, ask: [likelihood, posterior, decision], points: 5}

require:
  - abs(posterior(returned)@b - 0.5) > 0.02
catches: [priors-ignored, not-normalised]
