exercise: Задача <<number>>
exercise_titled: Задача <<number>>. <<title>>
untitled: Задача
solution: Решение
cited: 'Из пункта (<<part>>): <<values>>.'
here: Здесь <<values>>.
values: <<values>>.
bound: Это значение найдено численно; его погрешность не превышает <<bound>>.
case: 'Случай <<condition>>:'
