difference: 'Różnica średnich, druga minus pierwsza:'
direction: Kierunek Fishera najlepiej rozdziela rzuty średnich w stosunku do rozrzutu wewnątrz klas.
criterion: 'Kryterium Fishera to kwadrat odległości między rzutami średnich podzielony przez połączoną wariancję rzutów. W najlepszym kierunku wynosi ono:'
projected_means: Na ten kierunek rzutujemy średnie.
midpoint: Punkt podziału leży w połowie między rzutami średnich.
projected_observation: Tak samo rzutujemy obserwację.
decision: Pierwszej klasie odpowiadają wartości poniżej punktu podziału, a drugiej – powyżej.
discriminant: Reguła Fishera porównuje poniższe funkcje liniowe, które korzystają z połączonej macierzy kowariancji i nie zależą od prawdopodobieństw a priori.
boundary: Granicę tworzą punkty, których rzutem jest punkt podziału.
