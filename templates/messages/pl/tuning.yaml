lagrange: Błąd <<beta>> klasy <<other>> ma być jak najmniejszy, przy czym błąd <<alpha>> klasy <<limited>> nie może przekroczyć <<limit>>. Wprowadzamy mnożnik Lagrange’a $\nu$ i minimalizujemy
lagrange_least: Wyrażenie to jest najmniejsze, gdy obszar <<region>> zawiera dokładnie te punkty, w których nawias jest ujemny. Reguła porównuje więc iloraz wiarygodności $\Lambda$ z progiem <<theta>>.
from_limit: 'Próg wyznaczamy z dopuszczalnego poziomu błędu:'
loose_limit: Ograniczenie jest tak łagodne, że klasę <<other>> można wybierać wszędzie, gdzie może ona wystąpić. Jej błąd jest wtedy zerowy i pełne wykorzystanie dopuszczalnego poziomu nic nie daje.
ranked: 'Iloraz przyjmuje wartości dyskretne. Porządkujemy je, zaczynając od tej, która najsilniej przemawia przeciw klasie <<limited>>. Każdy wiersz podaje błędy w przypadku, gdy klasę <<other>> wybieramy aż do tego wiersza włącznie:'
on_atom: 'Progiem jest wartość ilorazu, przy której błąd przekracza dopuszczalny poziom:'
quantile: 'Ograniczenie pozostawia pole $\alpha_0$ w jednym ogonie standardowego rozkładu normalnego. Ogon ten zaczyna się w punkcie:'
with_phi: 'Próg wyznaczamy z dopuszczalnego poziomu błędu:'
solved: 'Przyrównując argumenty funkcji $\Phi$, otrzymujemy:'
normal_cut: 'Przy równych wariancjach iloraz jest monotoniczny, więc test ma jeden punkt podziału $t$. Leży on w odległości $z$ odchyleń standardowych od średniej klasy <<limited>>, w stronę klasy <<other>>:'
ratio_at_cut: Progiem jest wartość ilorazu w punkcie podziału.
monotone: 'Iloraz wiarygodności jest monotoniczny:'
symmetric: 'Obie gęstości są symetryczne względem punktu <<centre>>, a iloraz wiarygodności jest monotoniczną funkcją odległości od niego. Na prawo od tego punktu:'
one_cut: Test ma więc jeden punkt podziału $t$ i dla $<<x>> > t$ wskazuje decyzję <<decision>>.
two_cuts: Test ma więc punkty podziału <<mirror>> i $t$, a poza przedziałem między nimi wskazuje decyzję <<decision>>.
limit_at_cut: 'Punkt podziału wyznaczamy z dopuszczalnego poziomu błędu:'
cut_exactly: Rozwiązaniem jest <<cut>>.
cut_numerically: Rozwiązując to równanie numerycznie, otrzymujemy <<cut>>.
searched: Każdej próbnej wartości progu odpowiadają punkty podziału, a błędy są całkami między nimi. Równanie rozwiązujemy, szukając progu numerycznie.
searched_quadratic: W każdej klasie $\ln \Lambda$ ma uogólniony rozkład chi-kwadrat, którego ogony obliczamy numerycznie. Równanie rozwiązujemy, szukając progu numerycznie.
rule_with_ties: Przy progu <<threshold>> dla $\Lambda > \theta$ podejmujemy decyzję <<upper>>, a dla $\Lambda < \theta$ – decyzję <<lower>>. Jeśli $\Lambda = \theta$, podejmujemy decyzję <<decision>>.
randomised_rule: Przy progu <<threshold>> dla $\Lambda > \theta$ podejmujemy decyzję <<upper>>, a dla $\Lambda < \theta$ – decyzję <<lower>>. Jeśli $\Lambda = \theta$, podejmujemy decyzję <<decision>> z prawdopodobieństwem <<share>>.
no_ties: Iloraz jest równy progowi z prawdopodobieństwem 0, więc randomizacja nie jest potrzebna.
no_need: We wszystkich punktach, w których iloraz jest równy progowi, można podjąć tę samą decyzję, więc randomizacja nie jest potrzebna.
randomise_to_limit: 'Żaden próg nie daje dokładnie dopuszczalnego poziomu błędu. Tam, gdzie iloraz jest równy progowi, wybieramy klasę <<other>> z takim prawdopodobieństwem $\gamma$, aby ten poziom osiągnąć:'
linear_in_prior: Jeśli klasa <<first>> ma prawdopodobieństwo a priori $p$, to oczekiwana strata ustalonej reguły wynosi <<loss>>, gdzie ryzyka w poszczególnych klasach to
equalise: Oczekiwana strata jest liniowa względem $p$, więc w najgorszym przypadku równa się większemu z obu ryzyk. Test ilorazu wiarygodności zmniejsza jedno ryzyko kosztem drugiego, a większe z nich jest najmniejsze, gdy <<equation>>.
dominated: Jedna z decyzji nie jest gorsza od drugiej przy żadnym prawdopodobieństwie a priori, więc jest też minimaksowa. Różnice strat nie dają dodatniego, skończonego progu.
no_equaliser: 'Żaden próg nie zrównuje ryzyk: ryzyko klasy <<truth>> jest większe w każdym teście. Reguła minimaksowa zmniejsza je, jak to tylko możliwe, przyjmując skrajny próg.'
ranked_risks: 'Iloraz przyjmuje wartości dyskretne. Każdy wiersz podaje ryzyka w przypadku, gdy decyzję <<lower>> podejmujemy aż do tej wartości włącznie:'
risks_cross: Progiem jest wartość ilorazu, przy której pierwsze ryzyko zaczyna przewyższać drugie.
risks_with_phi: Po wyrażeniu błędów przez $\Phi$ warunek równości ryzyk ma postać
searched_phi: Równanie nie ma rozwiązania w jawnej postaci, więc rozwiązujemy je numerycznie.
by_symmetry: Obie strony są swoimi lustrzanymi odbiciami i są równe dla $\ln \theta = 0$.
risks_at_cut: Warunek równości ryzyk ma więc postać
all_ties: Tam, gdzie iloraz jest równy progowi, można zawsze podejmować decyzję <<decision>>, nie zwiększając większego z ryzyk.
randomise_to_equal: 'Tam, gdzie iloraz jest równy progowi, podejmujemy decyzję <<decision>> z prawdopodobieństwem $\gamma$. Różnica <<difference>> jest liniowa względem $\gamma$: zmienia się od $D_0$ do $D_1$ i musi być równa zeru.'
least_favourable: 'Najmniej korzystne prawdopodobieństwo a priori klasy <<first>> to takie, przy którym reguła Bayesa ma właśnie ten próg:'
prior_dominated: Zawsze podejmujemy decyzję <<decision>>, więc najmniej korzystny rozkład a priori skupia się na klasie, w której ta decyzja kosztuje więcej.
only_cut: Decyzja zmienia się w tym punkcie i nigdzie indziej.
flat: 'Iloraz jest stały na całych przedziałach, więc każda z tych wartości ma dodatnie prawdopodobieństwo: <<values>>.'
errors_at_cut: Całkując każdą gęstość po przeciwnej stronie punktu podziału, otrzymujemy
error_at_cut: Jest to pole pod wykresem gęstości tej klasy po przeciwnej stronie punktu podziału.
error_from_table: Dodajemy prawdopodobieństwo wartości ilorazu po niewłaściwej stronie progu i błędnie rozstrzyganą część remisów.
