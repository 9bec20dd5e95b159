# A homework for the middle of term: normal classes, their boundaries, and rejection.
# Copy it with `derive new boundaries`, and add your `course` and `due`.
title:
  en: Normal classes and their boundaries
  cs: Normální třídy a jejich hranice
  pl: Klasy normalne i ich granice
  ru: Нормальные классы и их границы
  zh: 正态类别及其决策边界
exercises:
  - two-class-samples
  - circular-boundary
  - three-classes
  - reject-option
