caption_plane: Классы и области решений.
caption_class: Распределение класса.
caption_ellipses: Эллипсы равной плотности отвечают расстояниям Махаланобиса 1 и 2.
caption_one_ellipse: Эллипсы равной плотности отвечают расстоянию Махаланобиса 1.
caption_priors: Распределения, взвешенные априорными вероятностями, и области решений.
caption_unweighted: Распределения классов и области решений.
caption_losses: 'Распределения с весами, которые придаёт им правило. Дополнительные потери при ошибке: <<costs>>.'
caption_threshold: Распределения (второе умножено на порог $\theta$) и области решений.
caption_roc: ROC-кривая критерия отношения правдоподобия. Положительный класс — <<name>>.
caption_ellipse: Вероятность попадания объекта в контрольный эллипс своего класса равна $<<level>>\,\%$.
caption_thinned: Показана лишь часть объектов.
caption_examples: Построено при <<values>>.
feature: <<name>>, <<symbol>>
component: главная компонента <<number>>
transformed: <<name>> (после преобразования)
density: плотность
weighted_density: взвешенная плотность
probability: вероятность
weighted_probability: взвешенная вероятность
false_positive_rate: доля ложноположительных
true_positive_rate: доля истинно положительных
class: <<name>> (<<symbol>>)
curve: '<<name>>: <<symbol>>'
region_class: '<<region>>: решение «<<name>>»'
region_action: '<<region>>: <<name>>'
tie: ничья
boundary: разделяющая граница
no_boundary: в этом диапазоне границы нет
mean: среднее
direction: направление Фишера
observation: наблюдение
observation_outside: в сторону наблюдения
outlier: выброс
cut_at: 'граница: <<places>>'
cuts_at: 'границы: <<places>>'
cuts: граничные точки
cut_outside: 'граница вне рисунка: <<places>>'
cuts_outside: 'границы вне рисунка: <<places>>'
some_values: показана лишь часть значений
no_cut: граничных точек нет
error: ошибки в классе <<symbol>>
errors: ошибки
peak_cut_off: самый высокий пик обрезан
roc: ROC-кривая
guessing: случайное угадывание
operating_point: рабочая точка
