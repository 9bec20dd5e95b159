# First steps: conditional risks, the threshold that losses give, and an action that is no class.
title:
  en: A suspicious card payment
  cs: Podezřelá platba kartou
  pl: Podejrzana płatność kartą
  ru: Подозрительный платёж по карте
  zh: 可疑的银行卡支付

random:
  seen_honest: {range: [0.05, 0.3], step: 0.05}
  seen_fraud: {range: [0.4, 0.9]}
  p: {choice: [0.02, 0.05, 0.1, 0.2]}
  # The losses in euros: a fraud let through, an honest payment blocked, and a telephone call.
  stolen: {integers: [20, 90], step: 10}
  annoyed: {integers: [10, 30], step: 5, except: stolen}
  phone: {integers: [5, 9]}

story:
  en: >-
    A bank reviews the card payments that its filter has flagged. The observation $x$ is that a payment was made
    abroad at night. Letting a fraud through costs the bank money, and so does blocking an honest customer. All losses
    are in euros.
  cs: >-
    Banka prověřuje platby kartou, které označil její filtr. Pozorováním $x$ je, že platba proběhla v noci v
    zahraničí. Neodhalený podvod stojí banku peníze, stejně jako zablokování poctivého zákazníka. Všechny ztráty jsou
    v eurech.
  pl: >-
    Bank sprawdza płatności kartą oznaczone przez filtr. Obserwacja $x$ polega na tym, że płatności dokonano w nocy za
    granicą. Przepuszczenie oszustwa kosztuje bank, podobnie jak zablokowanie uczciwego klienta. Wszystkie straty
    podano w euro.
  ru: >-
    Банк проверяет платежи по картам, отмеченные фильтром. Наблюдение $x$ состоит в том, что платёж совершён ночью за
    границей. Банк теряет деньги и когда пропускает мошенничество, и когда блокирует платёж честного клиента.
    Все потери указаны в евро.
  zh: >-
    银行对过滤器标记出的银行卡支付进行复核。观测 $x$
    为：该笔支付于夜间在境外发生。放过欺诈会给银行造成损失，拦截正常客户也是如此。所有损失均以欧元计。
classes:
  honest:
    label: {en: honest, cs: poctivá, pl: uczciwa, ru: честный, zh: 正常}
    likelihood: seen_honest
  fraud:
    label: {en: fraudulent, cs: podvodná, pl: oszukańcza, ru: мошеннический, zh: 欺诈}
    likelihood: seen_fraud
priors: [1 - p, p]
# A row is a decision, and a column the truth.
loss: {rows: decision, matrix: [[0, stolen], [annoyed, 0]]}

parts:
  - {ask: [posterior, risk, decision], points: 4}
  - {ask: [ratio, threshold], points: 2}
  - {criterion: max-probability, ask: threshold, points: 1}
  - loss:
      rows: decision
      matrix: [[0, stolen], [phone, phone], [annoyed, 0]]
      actions:
        - name: approve
          label: {en: approve, cs: schválit, pl: zatwierdzić, ru: одобрить, zh: 放行}
        - name: call
          label: {en: call the customer, cs: zavolat klientovi, pl: zadzwonić, ru: позвонить, zh: 致电客户}
        - name: block
          label: {en: block, cs: zablokovat, pl: zablokować, ru: заблокировать, zh: 拦截}
    ask: [risk, decision]
    points: 3

require:
  - abs(seen_honest*(1 - p)*annoyed / (seen_fraud*p*stolen) - 1) > 0.1
  - decision@d != tie
catches: [loss-transposed, priors-swapped]
