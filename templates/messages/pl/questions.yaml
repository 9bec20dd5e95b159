point: 1 pkt
points: <<points>> pkt
digits: 'Wymagana liczba cyfr znaczących w wyniku dziesiętnym: <<digits>>.'
as_functions: Wyniki podaj jako funkcje <<x>>.
positive: Za pozytywną przyjmij klasę <<positive>>.
pooling: W kowariancji połączonej dzielnikiem jest <<divisor>>, gdzie $N$ to liczba wszystkich próbek.
pooling_given: Kowariancja połączona to średnia kowariancji klas ważona prawdopodobieństwami a priori.
own_divisor: W kowariancji pojedynczej klasy dzielnikiem jest <<divisor>>, gdzie $n$ to liczba jej próbek.
before_projection: Średnią i kowariancję wszystkich danych oblicz przed rzutowaniem.
after_projection: Średnie i wariancje klas oblicz po rzutowaniu.
score_rows: Wartości składowych podaj w kolejności próbek, po jednym wierszu na próbkę.
fisher_is: Kryterium Fishera to kwadrat odległości między rzutami średnich podzielony przez połączoną wariancję rzutów.
cut_midway: Punkt podziału między dwiema sąsiednimi wartościami leży w połowie między nimi.
scale_joint: Przyjmij funkcję rozdzielającą $g(<<x>>) = \ln(p(<<x>> \mid <<first>>)\, P(<<first>>)) - \ln(p(<<x>> \mid <<second>>)\, P(<<second>>))$ i nie zmieniaj jej skali.
scale_ratio: Za funkcję rozdzielającą $g(<<x>>)$ przyjmij różnicę logarytmów naturalnych ilorazu wiarygodności i jego progu, z takim znakiem, aby była dodatnia tam, gdzie zapada decyzja <<decision>>.
scale_free: Współczynniki zależą od postaci funkcji, więc zapisz również samą funkcję.
only_wrong_classes: Za błąd uznaje się tylko zaliczenie do niewłaściwej klasy.
decision: Sklasyfikuj obserwację.
action: Jaką decyzję należy podjąć dla tej obserwacji?
break_even_prior: Przy jakim prawdopodobieństwie a priori $P(<<first>>)$ obie decyzje byłyby dla tej obserwacji równie dobre?
shape: Jaki kształt ma granica decyzyjna?
shape_all: Jaki kształt ma granica dla każdej pary decyzji?
shape_of: Jaki kształt ma granica między <<a>> a <<b>>?
sketch: Naszkicuj klasy i obszary decyzyjne.
sketch_alone: Naszkicuj poziomice gęstości.
sketch_1d: Naszkicuj rozkłady ważone prawdopodobieństwami a priori i zaznacz obszary decyzyjne.
sketch_1d_unweighted: Naszkicuj rozkłady i zaznacz obszary decyzyjne.
sketch_1d_alone: Naszkicuj rozkład.
roc: Naszkicuj krzywą ROC testu ilorazu wiarygodności.
ellipse: Narysuj elipsę kontrolną na poziomie $<<level>>\,\%$.
outliers_all: Które próbki każdej klasy leżą poza jej granicą kontrolną na poziomie $<<level>>\,\%$? Podaj ich numery, licząc od 1 w obrębie klasy.
outliers_of: Które próbki klasy <<a>> leżą poza jej granicą kontrolną na poziomie $<<level>>\,\%$? Podaj ich numery, licząc od 1.
find: Wyznacz <<quantities>>.
prior_all: prawdopodobieństwa a priori
prior_of: prawdopodobieństwo a priori $P(<<a>>)$
mean_all: wektory średnich
mean_of: wektor średnich klasy <<a>>
mean_1d_all: średnie klas
mean_1d_of: średnią klasy <<a>>
covariance_all: macierze kowariancji
covariance_of: macierz kowariancji klasy <<a>>
covariance_1d_all: wariancje klas
covariance_1d_of: wariancję klasy <<a>>
pooled_covariance: połączoną macierz kowariancji
pooled_covariance_1d: wariancję połączoną
correlation_all: współczynnik korelacji cech w każdej klasie
correlation_of: współczynnik korelacji cech w klasie <<a>>
correlation_matrix_all: macierze korelacji
correlation_matrix_of: macierz korelacji klasy <<a>>
determinant_all: wyznaczniki macierzy kowariancji
determinant_of: wyznacznik macierzy kowariancji klasy <<a>>
inverse_all: odwrotności macierzy kowariancji
inverse_of: odwrotność macierzy kowariancji klasy <<a>>
constant_all: stałe normujące
constant_of: stałą normującą klasy <<a>>
density_all: wzory gęstości warunkowych $p(<<x>> \mid \omega_k)$
density_of: wzór gęstości $p(<<x>> \mid <<a>>)$
euclidean_distance_all: odległość euklidesową <<x>> od średniej każdej klasy
euclidean_distance_of: odległość euklidesową <<x>> od średniej klasy <<a>>
mahalanobis_distance_all: odległość Mahalanobisa <<x>> od średniej każdej klasy
mahalanobis_distance_of: odległość Mahalanobisa <<x>> od średniej klasy <<a>>
mahalanobis2_all: kwadrat odległości Mahalanobisa <<x>> od średniej każdej klasy
mahalanobis2_of: kwadrat odległości Mahalanobisa <<x>> od średniej klasy <<a>>
likelihood_all: wiarygodności $p(<<x>> \mid \omega_k)$
likelihood_of: wiarygodność $p(<<x>> \mid <<a>>)$
joint_all: iloczyny $p(<<x>> \mid \omega_k)\, P(\omega_k)$
joint_of: iloczyn $p(<<x>> \mid <<a>>)\, P(<<a>>)$
evidence: wiarygodność brzegową $p(<<x>>)$
posterior_all: prawdopodobieństwa a posteriori $P(\omega_k \mid <<x>>)$
posterior_of: prawdopodobieństwo a posteriori $P(<<a>> \mid <<x>>)$
risk_all: ryzyko warunkowe każdej decyzji
risk_of: ryzyko warunkowe decyzji <<a>>
conditional_error: warunkowe prawdopodobieństwo błędu w punkcie <<x>>
ratio: iloraz wiarygodności $p(<<x>> \mid <<first>>) / p(<<x>> \mid <<second>>)$
log_ratio: logarytm naturalny ilorazu wiarygodności klasy <<first>> względem klasy <<second>>
posterior_ratio: iloraz prawdopodobieństw a posteriori $P(<<first>> \mid <<x>>) / P(<<second>> \mid <<x>>)$
threshold: próg dla ilorazu wiarygodności klasy <<first>> względem klasy <<second>>
threshold_on_it: próg dla tego ilorazu
discriminant_all: funkcje dyskryminacyjne
discriminant_of: funkcję dyskryminacyjną dla <<a>>
boundary: równanie granicy decyzyjnej
boundary_all: równanie granicy dla każdej pary decyzji
boundary_of: równanie granicy między <<a>> a <<b>>
weights: wektor wag $\mathbf{w}$ funkcji rozdzielającej
weights_all: wektor wag każdej funkcji dyskryminacyjnej
weights_of: wektor wag funkcji dyskryminacyjnej dla <<a>>
bias: wyraz wolny $w_0$ funkcji rozdzielającej
bias_too: jej wyraz wolny $w_0$
bias_all: wyraz wolny każdej funkcji dyskryminacyjnej
bias_of: wyraz wolny funkcji dyskryminacyjnej dla <<a>>
region_all: obszar każdej decyzji
region_of: obszar decyzji <<a>>
randomisation: prawdopodobieństwo podjęcia decyzji <<other>> przy ilorazie równym progowi
cuts: punkty podziału (wartości <<x>>, w których zmienia się decyzja)
regions: decyzje w kolejnych przedziałach od lewej do prawej
chance_all: prawdopodobieństwo każdej decyzji przy każdej prawdziwej klasie
chance_of: prawdopodobieństwo decyzji <<a>> przy prawdziwej klasie <<b>>
error: całkowite prawdopodobieństwo błędu
error_all: prawdopodobieństwo błędu (dla każdej klasy oraz całkowite)
error_of: prawdopodobieństwo błędu dla klasy <<a>>
reject_rate: prawdopodobieństwo odmowy
expected_loss: oczekiwaną stratę
power: moc testu (prawdopodobieństwo poprawnej decyzji dla klasy <<other>>)
sensitivity: czułość
specificity: swoistość
auc: pole pod krzywą ROC
bhattacharyya_distance: odległość Bhattacharyyi
bhattacharyya_bound: ograniczenie Bhattacharyyi dla błędu
chernoff_bound: najlepsze ograniczenie Chernoffa dla błędu
least_favourable_prior: najmniej korzystne prawdopodobieństwo a priori $P(<<first>>)$
fisher_direction: kierunek Fishera
fisher_criterion: wartość kryterium Fishera
total_mean: średnią wszystkich danych
total_covariance: macierz kowariancji wszystkich danych
eigenvalues: wszystkie wartości własne całkowitej macierzy kowariancji (w kolejności malejącej)
components: kierunki składowych głównych
components_first: kierunek pierwszej składowej głównej
components_kept: kierunki zachowanych składowych głównych
explained: udział każdej wartości własnej w całkowitej wariancji
scores: wartości składowych dla wycentrowanych próbek
control_limit: granicę kontrolną dla kwadratu odległości Mahalanobisa na poziomie $<<level>>\,\%$
