decimals: 'Wpisuj liczby dziesiętne, a nie ułamki zwykłe. Najmniejsza liczba cyfr znaczących: <<digits>>.'
on_paper: Rozwiąż na kartce, a potem porównaj z rozwiązaniem.
scaled: Przeskaluj każdy wektor kierunkowy tak, aby jego pierwsza niezerowa współrzędna była równa 1.
decision: Decyzja
regions: Decyzje od lewej do prawej
outliers: Próbki odstające
none: brak
shape: Kształt granicy
rest_on_paper: Resztę tego podpunktu rozwiąż na kartce, a potem porównaj z rozwiązaniem.
