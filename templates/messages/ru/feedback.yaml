correct: Верно.
rounded: Верно с точностью до округления.
carried: Зачтено, хотя унаследована ошибка.
mistake: Типичная ошибка.
wrong: Неверно.
unreadable: Не удалось прочитать.
undecided: Не оценено.
read: Прочитано.
exercise: Задача <<number>>
line: "Строка <<line>>: <<work>> —"
read_as: Прочитано как <<formula>>.
comments: 'Строки, пропущенные как комментарии: <<lines>>.'
prose: 'Строка <<line>> пропущена как обычный текст:'
marks: <<score>> из <<out_of>>
marks_so_far: пока <<score>> из <<out_of>>
total: 'Баллы: <<score>> из <<out_of>>.'
total_so_far: 'Баллы на данный момент: <<score>> из <<out_of>>. Остальное оценит преподаватель.'
first_error: Первая ошибка — в строке <<line>>.
no_error: Ошибок нет ни в одной строке.
asked: Требовалось найти
outcome: Результат
points: Баллы
