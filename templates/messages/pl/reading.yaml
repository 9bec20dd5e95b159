empty: W miejscu wartości nic nie wpisano.
unfinished: Wzór jest niedokończony.
unexpected: Nie można odczytać wzoru w miejscu „<<text>>”.
unknown_command: Polecenie „<<text>>” nie jest tu znane.
brackets: Nawiasy nie są poprawnie sparowane.
side_by_side: W zapisie „<<text>>” dwie liczby stoją obok siebie. Wstaw między nie znak działania lub separator.
ambiguous: Zapis „<<text>>” można odczytać jako „<<first>>” lub jako „<<second>>”. Dodaj nawiasy, aby był jednoznaczny.
commas: Przecinki mogą być dziesiętne albo rozdzielać elementy. Rozdziel elementy średnikami.
several: Przecinek lub średnik stoi poza nawiasami. Liczby dziesiętne zapisz z kropką, a listy w nawiasach.
ragged: Wiersze macierzy mają różne długości.
interval: Przedział ma dwa końce, na przykład (1; 3].
index: Elementy numeruje się od 1.
arguments: Funkcja „<<name>>” ma niewłaściwą liczbę argumentów.
too_long: Wzór jest za długi. Największa dozwolona liczba znaków to <<limit>>.
too_deep: Wzór jest zbyt głęboko zagnieżdżony. Największa dozwolona liczba poziomów to <<limit>>.
too_many_digits: Któraś liczba jest za długa lub za duża. Największa dozwolona liczba cyfr to <<limit>>.
too_many_links: Wiersz ma za dużo kroków. Największa dozwolona liczba to <<limit>>.
ambiguous_commas: Zapis „<<text>>” można odczytać jako „<<first>>” lub jako „<<second>>”. Rozdziel elementy średnikami.
unknown_left: „<<text>>” nie jest nazwą wielkości. Użyj nazwy z arkusza lub zwykle stosowanego symbolu.
unknown_class: Z zapisu „<<text>>” nie wynika, której klasy lub decyzji dotyczy. Ich nazwy to <<names>>.
unknown_name: Zapis „<<text>>” nic nie oznacza w tym podpunkcie.
does_not_apply: Zapis „<<text>>” nie dotyczy tego podpunktu.
other_point: Ta wielkość jest sprawdzana tylko dla danej obserwacji.
figure: Rysunek ocenia prowadzący.
no_value: Wyrażenie „<<text>>” nie ma wartości rzeczywistej albo nie zgadzają się w nim wymiary.
wrong_kind: „<<text>>” nie jest odpowiedzią tego rodzaju, jakiego wymaga lewa strona.
sizes_differ: Człony ciągu przekształceń mają różne wymiary. Każdą listę ujmij w nawiasy.
which_answer: Zapis „<<text>>” nie wskazuje dokładnie jednej odpowiedzi.
no_such_part: W arkuszu nie ma podpunktu <<marker>>.
tie_or_boundary: '„<<text>>” może oznaczać remis dla danej obserwacji albo definiować granicę. Jeśli chodzi o granicę, zacznij wiersz od „granica:”.'
