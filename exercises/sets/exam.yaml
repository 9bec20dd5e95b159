# An exam of 100 points. An answer that follows rightly from an earlier error earns half its marks.
# Copy it with `derive new exam`, and add your `course` and `due`.
title:
  en: Exam in Bayes decision theory
  cs: Zkouška z bayesovského rozhodování
  pl: Egzamin z bayesowskiej teorii decyzji
  ru: Экзамен по байесовской теории решений
  zh: 贝叶斯决策理论考试
carried: 1/2
exercises:
  - {use: crossing-lines, points: 22}
  - {use: piecewise-densities, points: 26}
  - {use: neyman-pearson, points: 20}
  - {use: principal-components, points: 32}
