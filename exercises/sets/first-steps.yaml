# A first homework: Bayes' formula, losses, estimates and one normal feature.
# Copy it with `derive new first-steps`, and add your `course` and `due`.
title:
  en: First steps with Bayes' rule
  cs: První kroky s Bayesovým pravidlem
  pl: Pierwsze kroki z regułą Bayesa
  ru: Первые шаги с правилом Байеса
  zh: 贝叶斯决策入门
exercises:
  - screening-test
  - card-payment
  - seedlings
  - fish-length
