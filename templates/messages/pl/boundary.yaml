difference: Granica leży tam, gdzie dwie funkcje dyskryminacyjne są równe, czyli tam, gdzie ich różnica wynosi zero.
log_ratio: Granica leży tam, gdzie iloraz wiarygodności jest równy progowi, czyli tam, gdzie różnica ich logarytmów wynosi zero.
constant: Porównanie obu decyzji daje w każdym punkcie ten sam wynik, więc funkcja rozdzielająca jest stała.
solved: 'Przyrównujemy to wyrażenie do zera i wyznaczamy <<x>>:'
square_completed: 'Przyrównujemy to wyrażenie do zera i dopełniamy do pełnych kwadratów:'
answer: Granica ma równanie <<equation>>. Tam, gdzie lewa strona jest dodatnia, lepsza jest decyzja <<first>>, a tam, gdzie jest ujemna – decyzja <<second>>.
answer_solved: Granica między decyzjami <<first>> i <<second>> ma równanie <<equation>>, o ile <<proviso>>.
answer_sides: Granica ma równanie <<equation>>. Dla większych wartości <<x>> lepsza jest decyzja <<larger>>, a dla mniejszych – decyzja <<smaller>>.
everywhere: 'Granicy nie da się wytyczyć: decyzje <<first>> i <<second>> są wszędzie równie dobre.'
nowhere: 'Granica nie istnieje: decyzja <<first>> jest wszędzie lepsza niż <<second>>.'
region: Obszar decyzji tworzą punkty, w których jest ona lepsza od wszystkich pozostałych.
region_answer: Decyzję <<decision>> podejmujemy tam, gdzie <<region>>.
factored: 'Jest to iloczyn dwóch czynników liniowych, więc zeruje się na dwóch prostych:'
answer_lines: Granicę między decyzjami <<first>> i <<second>> tworzą proste <<lines>>.
answer_closed: Granica ma równanie <<equation>>. Wewnątrz niej lepsza jest decyzja <<inside>>, a na zewnątrz – decyzja <<outside>>.
