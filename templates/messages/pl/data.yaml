transform: Każdą wartość $x$ zastępujemy przez <<formula>>. Odtąd symbole cech oznaczają wartości przekształcone.
transformed: 'Przekształcone próbki klasy „<<name>>”:'
transformed_observation: Tak samo przekształcamy obserwację.
total_mean: 'Składowe główne wyznaczamy z próbek wszystkich klas łącznie. Ich średnia:'
total_covariance: 'Ich macierz kowariancji:'
eigenvalues: Wariancje wzdłuż składowych głównych to wartości własne macierzy kowariancji, czyli pierwiastki równania
roots: 'W kolejności malejącej:'
eigenvalues_diagonal: Macierz kowariancji jest diagonalna, więc jej wartościami własnymi są wariancje, uporządkowane malejąco.
eigenvalues_numeric: Wariancje wzdłuż składowych głównych to wartości własne macierzy kowariancji. Przy tym wymiarze wyznaczamy je numerycznie i porządkujemy malejąco.
explained: Każda składowa wyjaśnia taką część całkowitej wariancji, jaka przypada na jej wartość własną.
components: Składowa główna to wektor własny macierzy <<matrix>>.
unit_rows: Składowe unormowane do długości 1, z dodatnią pierwszą niezerową współrzędną, tworzą wiersze macierzy
scores: 'Wartości składowych dla próbki to rzuty jej odchylenia od średniej wszystkich próbek na kierunki składowych. Dla pierwszej próbki:'
score_rows: 'Dla wszystkich próbek, po jednej w wierszu:'
class_scores: 'Klasyfikator działa na wartościach składowych. Dla klasy „<<name>>”:'
scores_summed: Od każdej próbki odejmujemy średnią wszystkich próbek i rzutujemy wynik na składowe. Klasyfikator działa na tych wartościach; jest ich zbyt wiele, by je wypisać.
observation_scores: Obserwację centrujemy i rzutujemy tak samo jak próbki.
