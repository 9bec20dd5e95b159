# First steps: naive Bayes with features that are 0 or 1.
title:
  en: A small spam filter
  cs: Malý spamový filtr
  pl: Mały filtr antyspamowy
  ru: Простой спам-фильтр
  zh: 简易垃圾邮件过滤器

random:
  # The first two signs speak for spam, and the third against it.
  often: {range: [0.6, 0.9], size: 3}
  seldom: {range: [0.1, 0.4], size: 3}
  p: {choice: [0.3, 0.4, 0.6, 0.7]}
  # The signs never all agree.
  found: {choice: [[1, 0, 0], [0, 1, 0], [1, 1, 1], [0, 0, 0], [1, 0, 1], [0, 1, 1]]}

story:
  en: >-
    A filter notes three things about each e-mail: whether it holds a link, whether it mentions a prize, and whether
    it greets the reader by name. A 1 means yes, and a 0 means no.
  cs: >-
    Filtr si u každého e-mailu všímá tří věcí: zda obsahuje odkaz, zda zmiňuje výhru a zda oslovuje čtenáře jménem.
    Hodnota 1 znamená ano, 0 znamená ne.
  pl: >-
    Filtr sprawdza w każdym e-mailu trzy rzeczy: czy zawiera link, czy wspomina o nagrodzie i czy zwraca się do
    odbiorcy po imieniu. Wartość 1 oznacza tak, a 0 oznacza nie.
  ru: >-
    Фильтр отмечает в каждом письме три признака: есть ли в нём ссылка, упоминается ли приз и обращаются ли к читателю
    по имени. Значение 1 означает «да», 0 — «нет».
  zh: 过滤器记录每封邮件的三项特征：是否含有链接、是否提到奖品、是否以姓名称呼收件人。1 表示是，0 表示否。
features:
  - name: link
    label: {en: link, cs: odkaz, pl: link, ru: ссылка, zh: 链接}
  - name: prize
    label: {en: prize, cs: výhra, pl: nagroda, ru: приз, zh: 奖品}
  - name: greeting
    label: {en: name, cs: jméno, pl: imię, ru: имя, zh: 姓名}
classes:
  spam:
    label: {en: spam, cs: spam, pl: spam, ru: спам, zh: 垃圾邮件}
    independent:
      - {family: bernoulli, p: often.1}
      - {family: bernoulli, p: often.2}
      - {family: bernoulli, p: seldom.3}
  mail:
    label: {en: genuine mail, cs: běžná pošta, pl: zwykła poczta, ru: обычное письмо, zh: 正常邮件}
    independent:
      - {family: bernoulli, p: seldom.1}
      - {family: bernoulli, p: seldom.2}
      - {family: bernoulli, p: often.3}
priors: [p, 1 - p]
observe: found

parts:
  - {ask: likelihood, points: 2}
  - {ask: [posterior, decision], points: 3}
  - {ask: [weights, bias], points: 3}

require:
  - abs(posterior(spam) - 0.5) > 0.03
catches: [priors-ignored, not-normalised]
