correct: To jest poprawne.
correct_together: Ta funkcja różni się od pozostałych funkcji dyskryminacyjnych tak, jak powinna, więc daje poprawną regułę.
rounded: Wynik pochodzi z zaokrąglonych wartości. Bez zaokrągleń wychodzi <<value>>.
rounded_plain: Wynik pochodzi z zaokrąglonych wartości.
carried: To poprawnie wynika z Twojej wartości w wierszu <<line>>.
carried_lines: To poprawnie wynika z Twoich wartości w wierszach <<lines>>.
invented: Nie daje to punktów, bo opiera się na wartości, przy której nie zostaje nic do obliczenia.
either_mistake: Do tej odpowiedzi prowadzi więcej niż jeden typowy błąd.
wrong: To nie jest poprawne i nie wynika z pozostałych wierszy Twojej pracy.
right_value: 'Poprawna odpowiedź: <<value>>.'
from_own: 'Z Twoich wcześniejszych wartości wyszłoby: <<value>>.'
unlike_forms: Porównano tu funkcje dyskryminacyjne w różnych postaciach. Składnik wspólny dla wszystkich klas trzeba zachować we wszystkich albo we wszystkich pominąć.
too_few_digits: 'Wynik zaokrąglono zbyt mocno. Wymagana liczba cyfr znaczących: <<digits>>.'
broken_link: 'Ciąg przekształceń się urywa: z wyrażenia <<before>> nie wychodzi <<after>>.'
false_comparison: Relacja <<comparison>> nie zachodzi.
wrong_entry: Element nr <<entry>> powinien wynosić <<value>>.
wrong_matrix_entry: Element w wierszu <<row>> i kolumnie <<column>> powinien wynosić <<value>>.
count: Liczba elementów powinna wynosić <<count>>.
is_number: Tu powinna być jedna liczba.
is_vector: Tu powinien być wektor wymiaru <<count>>.
is_matrix: Tu powinna być macierz $<<rows>> \times <<columns>>$.
wrongly_inside: Twój obszar zawiera punkt, w którym <<point>>, a ten należy do innej decyzji.
wrongly_outside: Twój obszar nie zawiera punktu, w którym <<point>>, a ten powinien do niego należeć.
impossible_probability: Prawdopodobieństwo leży między 0 a 1, więc ta wartość świadczy o błędzie w obliczeniach.
impossible_non_negative: Ta wielkość nie może być ujemna, więc taka wartość świadczy o błędzie w obliczeniach.
impossible_positive: Ta wielkość musi być dodatnia, więc taka wartość świadczy o błędzie w obliczeniach.
impossible_correlation: Współczynnik korelacji leży między $-1$ a $1$, więc ta wartość świadczy o błędzie w obliczeniach.
impossible_definite: Wariancja nie może być ujemna w żadnym kierunku, więc ta wartość świadczy o błędzie w obliczeniach.
too_large: To jest zbyt obszerne do automatycznego sprawdzenia, więc oceni to prowadzący.
too_many_ways: Nie udało się ustalić, czy wynika to z pozostałych wierszy, więc oceni to prowadzący.
cannot_check: Nie udało się tego sprawdzić, więc oceni to prowadzący.
beyond_accuracy: Wynik ma więcej cyfr, niż gwarantuje rozwiązanie wzorcowe, więc oceni go prowadzący.
one_piece: To zachodzi tylko dla niektórych wartości cechy, więc oceni to prowadzący.
some_cases: To zachodzi tylko dla niektórych wartości parametrów, więc oceni to prowadzący.
answer_right: Poprawnie, w wierszu <<line>>.
answer_carried: Wiersz <<line>> przenosi wcześniejszy błąd.
answer_invented: Wiersz <<line>> opiera się na wartości, przy której nie zostaje nic do obliczenia.
answer_wrong: Niepoprawnie, w wierszu <<line>>.
answer_contradicts: Wiersze <<first>> i <<second>> są ze sobą sprzeczne.
answer_missing: Brak odpowiedzi.
answer_unfinished: Obliczeń nie doprowadzono do wymaganej odpowiedzi.
answer_open: Wiersz <<line>> oceni prowadzący.
answer_figure: Rysunek oceni prowadzący.
person_line: Nie udało się ocenić wiersza <<line>>.
person_figure: Trzeba ocenić rysunek.
person_part: Trzeba ocenić odpowiedź słowną.
everywhere: wszędzie
nowhere: nigdzie
shape_line: prosta
shape_parallel_lines: proste równoległe
shape_crossing_lines: proste przecinające się
shape_parabola: parabola
shape_circle: okrąg
shape_ellipse: elipsa
shape_hyperbola: hiperbola
shape_point: punkt
shape_empty: zbiór pusty
shape_everywhere: cała przestrzeń
shape_hyperplane: hiperpłaszczyzna
shape_quadric: kwadryka
