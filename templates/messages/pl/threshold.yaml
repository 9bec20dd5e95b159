max_posterior: 'Reguła wybiera klasę <<first>> tam, gdzie ma ona większe prawdopodobieństwo a posteriori. Mianownik wzoru Bayesa się skraca:'
min_error: Błąd jest najmniej prawdopodobny, gdy wybieramy klasę o większym prawdopodobieństwie a posteriori. Mianownik wzoru Bayesa się skraca, więc reguła wybiera klasę <<first>> tam, gdzie
min_error_again: Jak poprzednio, progiem jest iloraz prawdopodobieństw a priori drugiej i pierwszej klasy.
is_right_side: Prawa strona jest progiem dla ilorazu wiarygodności.
max_likelihood: Rozstrzyga większa wiarygodność, bez względu na prawdopodobieństwa a priori, więc iloraz porównujemy z liczbą 1.
min_risk: Najmniejszemu ryzyku odpowiada największa funkcja dyskryminacyjna $g_a(<<x>>) = -\sum_k \lambda(a \mid \omega_k)\, p(<<x>> \mid \omega_k)\, P(\omega_k)$. Dwie decyzje są równie dobre tam, gdzie
min_risk_again: Jak poprzednio, progiem między decyzjami <<first>> i <<second>> jest wartość ilorazu, przy której ich ryzyko jest jednakowe.
solve_for_ratio: Wyznaczając stąd <<ratio>>, otrzymujemy próg.
max_probability: Kryterium maksymalnego prawdopodobieństwa to kryterium minimalnego ryzyka przy równych prawdopodobieństwach a priori i zerowej stracie za poprawną decyzję, więc zostają tylko dwie straty za błąd.
reversed: Obie różnice strat są ujemne (<<first>> i <<second>>), więc dzielenie przez nie zmienia zwrot nierówności.
dominated: 'Ponieważ <<first>> i <<second>>, oba wyrazy nigdy nie działają przeciw sobie: decyzja <<decision>> nie jest gorsza przy żadnej obserwacji.'
rule: Jeśli <<test>>, podejmujemy decyzję <<first>>, a w przeciwnym razie – decyzję <<second>>.
never_worse: 'Próg wynosi <<value>>: zawsze podejmujemy decyzję <<decision>>.'
break_even: Niech $p$ oznacza prawdopodobieństwo a priori klasy <<first>>. Obie decyzje są równie dobre, gdy
break_even_answer: Decyzja zmienia się, gdy prawdopodobieństwo a priori klasy <<first>> przechodzi przez wartość <<value>>.
