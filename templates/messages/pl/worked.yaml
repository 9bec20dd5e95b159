exercise: Zadanie <<number>>
exercise_titled: Zadanie <<number>>. <<title>>
untitled: Zadanie
solution: Rozwiązanie
cited: Z podpunktu (<<part>>) mamy <<values>>.
here: Tutaj <<values>>.
values: <<values>>.
bound: Tę wartość obliczono numerycznie; jej błąd nie przekracza <<bound>>.
case: 'Przypadek <<condition>>:'
