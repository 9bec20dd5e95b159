line: prosta
parallel_lines: para prostych równoległych
crossing_lines: para prostych przecinających się
parabola: parabola
circle: okrąg
ellipse: elipsa
hyperbola: hiperbola
point: pojedynczy punkt
empty: zbiór pusty
everywhere: cała przestrzeń
hyperplane: hiperpłaszczyzna
quadric: kwadryka
answer: Granicą jest <<shape>>.
answer_pair: Granicą między decyzjami <<first>> i <<second>> jest <<shape>>.
constant: Funkcja rozdzielająca nie zależy od cech.
linear: Funkcja rozdzielająca nie ma wyrazów kwadratowych.
quadratic: Funkcja rozdzielająca zawiera wyrazy kwadratowe.
matrix: 'Kształt wynika z macierzy $\mathbf{A}$ wyrazów kwadratowych:'
centre: Środkiem, w którym gradient się zeruje, jest <<centre>>, a funkcja ma w nim wartość <<value>>.
because_parabola: Wyznacznik jest równy zeru, a w pozostałym kierunku funkcja jest liniowa, co odpowiada paraboli.
because_one_direction: Wyznacznik jest równy zeru, a funkcja zmienia się tylko w jednym kierunku, więc każdy pierwiastek tego trójmianu daje prostą.
because_circle: Macierz jest wielokrotnością macierzy jednostkowej, a wartość w środku ma przeciwny znak, co odpowiada okręgowi.
because_ellipse: Wyznacznik jest dodatni, a wartość w środku ma znak przeciwny do znaku elementów na przekątnej, co odpowiada elipsie.
because_point: Wyznacznik jest dodatni, a funkcja zeruje się w środku, więc nie zeruje się nigdzie indziej.
because_empty: Wyznacznik jest dodatni, a wartość w środku ma ten sam znak co elementy na przekątnej, więc funkcja nigdzie się nie zeruje.
because_hyperbola: Wyznacznik jest ujemny, a środek nie leży na granicy, co odpowiada hiperboli.
because_crossing: Wyznacznik jest ujemny, a środek leży na granicy, więc hiperbola degeneruje się do swoich asymptot.
