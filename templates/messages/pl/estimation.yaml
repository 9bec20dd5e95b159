prior: Prawdopodobieństwa a priori szacujemy jako udziały klas w zbiorze próbek.
equal_priors: Klasy są jednakowo prawdopodobne.
mean: Średnią klasy obliczamy jako średnią arytmetyczną jej próbek.
mean_summed: Średnią klasy obliczamy jako średnią arytmetyczną jej próbek. Sumy są zbyt długie, więc podajemy tylko ich wartości.
marginal: Pominięcie cechy nie zmienia pozostałych elementów oszacowań.
variance: Wariancja z próby uśrednia kwadraty odchyleń od średniej.
variances: 'Cechy traktujemy jako niezależne, więc szacujemy tylko wariancje. Dla klasy „<<name>>”:'
covariance: 'Macierz kowariancji z próby dla klasy „<<name>>”, element po elemencie:'
covariance_summed: Kowariancja z próby uśrednia iloczyny odchyleń od średniej. Sumy są zbyt długie, by wypisać je wyraz po wyrazie.
pooled: Kowariancja połączona to średnia ważona kowariancji klas; wagami są ich dzielniki.
pooled_given: Kowariancja wewnątrzklasowa to średnia kowariancji klas, ważona prawdopodobieństwami a priori.
correlation: Współczynnik korelacji to kowariancja dwóch cech podzielona przez iloczyn ich odchyleń standardowych.
