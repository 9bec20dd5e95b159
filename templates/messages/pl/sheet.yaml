name: Imię i nazwisko
id: Nr indeksu
due: Termin
points: Punkty
digits: Podawaj wyniki dokładne albo dziesiętne z co najmniej dwiema cyframi znaczącymi, chyba że w podpunkcie wskazano inaczej.
work_how: Każdą odpowiedź wpisz po jej nazwie, jako liczbę lub wzór. Obliczenia dopisz w osobnych wierszach.
work_forms: Wektor zapisz jako (1; 2), macierz wierszami jako [1 2; 3 4], a decyzję jej nazwą lub słowem „remis”.
work_name: Nazwa <<name>> oznacza <<meaning>>.
work_figure: Rysunek wykonaj na arkuszu.
work_words: Odpowiedz słownie.
