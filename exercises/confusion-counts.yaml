# First steps: sensitivity and specificity from counts, and how a threshold trades one for the other.
title:
  en: Sensitivity and specificity
  cs: Senzitivita a specificita
  pl: Czułość i swoistość
  ru: Чувствительность и специфичность
  zh: 灵敏度与特异度

random:
  # Round totals give short decimals.
  broken: {choice: [50, 100, 200]}
  whole: {choice: [200, 250, 400, 500]}
  missed: {integers: [8, 20]}
  alarms: {integers: [6, 30], step: 2}
  # A lower threshold misses fewer fractures, and raises more false alarms.
  saved: {integers: [3, 7]}
  added: {integers: [20, 50], step: 10}

story:
  en: >-
    A program looks for fractures in X-ray images, and calls an image positive when its score exceeds a threshold. It
    was tested on images with a known diagnosis: first with the usual threshold, and then with a lower one.
  cs: >-
    Program hledá zlomeniny na rentgenových snímcích a označí snímek za pozitivní, když jeho skóre překročí práh. Byl
    testován na snímcích se známou diagnózou: nejprve s obvyklým prahem a potom s nižším.
  pl: >-
    Program wyszukuje złamania na zdjęciach rentgenowskich i uznaje zdjęcie za dodatnie, gdy jego wynik przekracza
    próg. Przetestowano go na zdjęciach o znanym rozpoznaniu: najpierw ze zwykłym progiem, a potem z niższym.
  ru: >-
    Программа ищет переломы на рентгеновских снимках и считает снимок положительным, если его оценка превышает порог. Её
    испытали на снимках с известным диагнозом: сначала с обычным порогом, затем с пониженным.
  zh: 某程序在 X 光片中查找骨折，当评分超过阈值时判为阳性。用诊断已知的片子对它进行了测试：先用常规阈值，再用较低的阈值。

parts:
  - confusion: {tp: broken - missed, fn: missed, fp: alarms, tn: whole - alarms}
    ask: [sensitivity, specificity]
  - confusion: {tp: broken - missed + saved, fn: missed - saved, fp: alarms + added, tn: whole - alarms - added}
    ask: [sensitivity, specificity]
  # Nothing is asked of derive here: the lecturer marks this part, with `answer` as the model.
  - text:
      en: >-
        A doctor looks again at every positive image, and at no other. Which threshold is safer for the patients, and
        at what price?
      cs: >-
        Lékař znovu prohlédne každý pozitivní snímek, ale žádný jiný. Který práh je pro pacienty bezpečnější a za
        jakou cenu?
      pl: >-
        Lekarz ogląda ponownie każde zdjęcie dodatnie i żadnego innego. Który próg jest bezpieczniejszy dla pacjentów
        i jakim kosztem?
      ru: >-
        Врач пересматривает все положительные снимки, и только их. Какой порог безопаснее для пациентов и какой ценой?
      zh: 医生只复查判为阳性的片子。哪个阈值对患者更安全？代价是什么？
    answer:
      en: >-
        The lower one. Its sensitivity is higher, so fewer fractures are missed. The price is a lower specificity, and
        so more false alarms for the doctor to look at.
      cs: >-
        Nižší. Má vyšší senzitivitu, takže se přehlédne méně zlomenin. Cenou je nižší specificita, a tedy více planých
        poplachů, které musí lékař prohlédnout.
      pl: >-
        Niższy. Ma większą czułość, więc mniej złamań zostaje przeoczonych. Kosztem jest mniejsza swoistość, a zatem
        więcej fałszywych alarmów do obejrzenia przez lekarza.
      ru: >-
        Пониженный. Его чувствительность выше, поэтому пропускается меньше переломов. Цена — более низкая
        специфичность, то есть больше ложных тревог, которые врачу придётся просмотреть.
      zh: 较低的阈值。它的灵敏度更高，漏诊的骨折更少。代价是特异度降低，医生需要复查更多的误报。
    points: 2
