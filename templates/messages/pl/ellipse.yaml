limit_plane: Dla dwóch cech kwadrat odległości Mahalanobisa jest mniejszy od $c$ z prawdopodobieństwem $1 - e^{-c/2}$. Aby wynosiło ono <<level>>, granica kontrolna musi być równa
limit: Kwadrat odległości Mahalanobisa ma rozkład chi-kwadrat o liczbie stopni swobody równej liczbie cech. Granica kontrolna to jego kwantyl rzędu <<level>>.
outliers: Próbka klasy <<name>> jest odstająca, jeśli kwadrat jej odległości Mahalanobisa od średniej przekracza granicę kontrolną.
no_outliers: W klasie <<name>> nie ma próbek odstających.
some_outliers: 'Numery próbek odstających w klasie <<name>>: <<numbers>>.'
many_outliers: Liczba próbek odstających w klasie <<name>> wynosi <<count>>.
equation: Elipsę kontrolną klasy <<name>> tworzą punkty, w których kwadrat odległości Mahalanobisa jest równy granicy kontrolnej.
axes: 'Jej osie mają kierunki wektorów własnych macierzy <<matrix>>, czyli <<first>> i <<second>>. Z wartości własnych otrzymujemy długości półosi:'
observation: Kwadrat odległości obserwacji porównujemy z granicą kontrolną.
inside: Obserwacja leży wewnątrz elipsy kontrolnej klasy <<name>>.
outside: Obserwacja leży poza elipsą kontrolną klasy <<name>>, więc dla tej klasy jest odstająca.
both: <<first>> <<second>>
