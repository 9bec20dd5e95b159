lead: Decyzja może się zmienić tylko tam, gdzie funkcja rozdzielająca zmienia znak.
lead_several: Punkt podziału to punkt, w którym któraś funkcja rozdzielająca zmienia znak, a żadna trzecia decyzja nie jest lepsza.
given: Punkty podziału danej reguły to punkty, w których zmienia się prawdziwość jej warunków, o ile może tam wystąpić któraś klasa.
no_change: Funkcja <<function>> jest stała, więc nie daje punktu podziału.
equal_variances: 'Przy równych wariancjach następuje to w połowie między średnimi, z przesunięciem o wyraz logarytmiczny:'
square: Równanie $<<function>> = 0$ nie ma wyrazu liniowego, więc od razu wyznaczamy z niego kwadrat niewiadomej.
quadratic: 'Równanie $<<function>> = 0$ to równanie kwadratowe $A <<x>>^2 + B <<x>> + C = 0$, gdzie <<coefficients>>. Jego wyróżnik:'
no_real_root: Wyróżnik jest ujemny, więc nie ma pierwiastków rzeczywistych.
tangent: Wyróżnik jest równy zeru, więc wykres funkcji tylko dotyka osi, a funkcja nie zmienia znaku.
on: Dla <<interval>>
everywhere: Na całej prostej
positive: <<where>> funkcja <<function>> jest stale dodatnia.
negative: <<where>> funkcja <<function>> jest stale ujemna.
touches: <<where>> funkcja <<function>> osiąga zero, ale nie zmienia znaku.
zero: <<where>> funkcja <<function>> jest stale równa zeru, co oznacza remis.
solved: '<<where>> równanie $<<function>> = 0$ ma postać:'
numerical: '<<where>> równanie $<<function>> = 0$ rozwiązujemy numerycznie, bo nie znaleziono rozwiązania w jawnej postaci. Podane cyfry potwierdza arytmetyka przedziałowa:'
by_values: Cecha jest dyskretna, więc znak funkcji <<function>> sprawdzamy osobno dla każdej wartości.
outside: Pierwiastek <<root>> nie leży wewnątrz zakresu wartości możliwych w tych klasach, więc nie jest punktem podziału.
third_is_better: W punkcie <<root>> trzecia decyzja jest lepsza od obu porównywanych, więc nie jest to punkt podziału.
edge: Decyzja zmienia się w punkcie <<at>>, w którym któraś gęstość zaczyna się, kończy lub zmienia wzór.
gap: Wartości między <<left>> a <<right>> nie występują w żadnej klasie, a decyzje po obu stronach są różne, więc punkt podziału umieszczamy pośrodku.
between_values: Decyzja zmienia się między wartościami <<left>> i <<right>>, więc punkt podziału umieszczamy pośrodku.
none: 'Nie ma punktu podziału: decyzja jest wszędzie taka sama.'
so_one: 'Jest więc jeden punkt podziału:'
so_several: 'Punktami podziału są więc:'
answer_one: Punkt podziału to <<cuts>>.
answer_several: Punkty podziału to <<cuts>>.
regions: Między dwoma punktami podziału decyzja się nie zmienia, a wskazują ją znaki funkcji rozdzielających.
regions_tested: Między punktami podziału decyzja się nie zmienia, więc w każdym przedziale wystarczy jeden punkt próbny. Funkcja rozdzielająca jest dodatnia tam, gdzie lepsza jest pierwsza z jej dwóch decyzji.
regions_given: Decyzja w każdym przedziale wynika z warunków reguły.
interval: Przedział
test_point: Punkt próbny
decision: Decyzja
tied: remis między decyzjami <<decisions>>
stretch: <<decision>> dla <<where>>
answer_regions: 'Decyzje są następujące: <<stretches>>.'
always: Przy każdej obserwacji podejmujemy decyzję <<decision>>.
all_tied: Przy każdej obserwacji wynikiem jest <<decision>>.
never: Decyzja <<decision>> nigdzie nie jest jedyną najlepszą, więc jej obszar jest pusty.
region: Obszar decyzji składa się z przedziałów, w których jest ona najlepsza.
region_given: Obszary odczytujemy z danej reguły.
given_decision: Obserwacja <<observed>> spełnia warunek <<region>>, przy którym reguła wskazuje decyzję <<decision>>.
