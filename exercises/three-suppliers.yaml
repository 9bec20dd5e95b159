# First steps: Bayes' formula with three classes, and maximum likelihood against maximum posterior.
title:
  en: Whose faulty part?
  cs: Čí je vadný díl?
  pl: Czyja to wadliwa część?
  ru: Чья бракованная деталь?
  zh: 次品来自哪家供应商？

random:
  share: {priors: 3}
  # Faulty bearings in a hundred, for each supplier.
  faulty: {integers: [1, 9], size: 3, distinct: true}

story:
  en: >-
    A factory buys bearings from three suppliers, and the priors are their shares of the deliveries. The rates of
    faulty bearings are <<faulty.1>>% for A, <<faulty.2>>% for B and <<faulty.3>>% for C. The observation $x$ is that
    a bearing from the store is faulty. Who supplied it?
  cs: >-
    Továrna nakupuje ložiska od tří dodavatelů; apriorními pravděpodobnostmi jsou jejich podíly na dodávkách. Podíl
    vadných ložisek je <<faulty.1>> % u A, <<faulty.2>> % u B a <<faulty.3>> % u C. Pozorováním $x$ je, že ložisko ze
    skladu je vadné. Kdo je dodal?
  pl: >-
    Fabryka kupuje łożyska od trzech dostawców, a prawdopodobieństwa a priori to ich udziały w dostawach. Odsetek
    wadliwych łożysk wynosi <<faulty.1>>% u A, <<faulty.2>>% u B i <<faulty.3>>% u C. Obserwacja $x$ polega na tym, że
    łożysko z magazynu jest wadliwe. Kto je dostarczył?
  ru: >-
    Завод закупает подшипники у трёх поставщиков; априорные вероятности равны их долям в поставках. Доля брака
    составляет <<faulty.1>> % у A, <<faulty.2>> % у B и <<faulty.3>> % у C. Наблюдение $x$ состоит в том, что
    подшипник со склада оказался бракованным. Кто его поставил?
  zh: >-
    某工厂从三家供应商采购轴承，先验概率即各家的供货比例。A、B、C 三家的次品率分别为
    <<faulty.1>>%、<<faulty.2>>% 和 <<faulty.3>>%。观测 $x$
    为：从仓库取出的一个轴承是次品。它来自哪家供应商？
classes:
  A:
    label: {en: supplier A, cs: dodavatel A, pl: dostawca A, ru: поставщик A, zh: 供应商 A}
    symbol: A
    likelihood: faulty.1/100
  B:
    label: {en: supplier B, cs: dodavatel B, pl: dostawca B, ru: поставщик B, zh: 供应商 B}
    symbol: B
    likelihood: faulty.2/100
  C:
    label: {en: supplier C, cs: dodavatel C, pl: dostawca C, ru: поставщик C, zh: 供应商 C}
    symbol: C
    likelihood: faulty.3/100
priors: share

parts:
  - {ask: [joint, evidence], points: 2}
  - {ask: [posterior, decision, conditional_error], points: 4}
  - {criterion: max-likelihood, ask: decision, points: 1}

require:
  - decision@b != tie
catches: [priors-ignored, not-normalised]
