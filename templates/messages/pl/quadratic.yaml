standard_form: W obrębie jednej klasy odejmujemy średnią, wybielamy dane macierzą kowariancji i przechodzimy do osi głównych funkcji <<function>>. Nowe współrzędne $z_j$ są niezależne i mają standardowy rozkład normalny, a funkcja przyjmuje postać $\sum_j (a_j z_j^2 + b_j z_j) + c$.
in_class: 'Dla klasy <<truth>>:'
inverted: Suma w zmiennych $z_j$ ma uogólniony rozkład chi-kwadrat, którego ogony obliczamy, odwracając numerycznie funkcję tworzącą momenty.
sphere: Wszystkie kwadraty mają ten sam współczynnik, więc test porównuje ich sumę z kwadratem promienia. Suma ta ma rozkład $\chi^2_{<<freedom>>}$.
no_sphere: Test porównuje sumę kwadratów z liczbą niedodatnią, więc jego wynik jest zawsze taki sam.
strip: 'Liczy się tylko jedna współrzędna, a decyzja zmienia się w pierwiastkach jej trójmianu kwadratowego:'
one_sign: Liczy się tylko jedna współrzędna, a jej trójmian kwadratowy nigdzie nie zmienia znaku.
wedges: Obszar tworzy para kątów wierzchołkowych o wierzchołku w początku układu. Wszystkie kierunki są jednakowo prawdopodobne, więc jego prawdopodobieństwo jest równe jego udziałowi w kącie pełnym.
