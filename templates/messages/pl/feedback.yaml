correct: Poprawnie.
rounded: Poprawnie z dokładnością do zaokrągleń.
carried: Uznane mimo przeniesionego błędu.
mistake: Typowy błąd.
wrong: Błędnie.
unreadable: Nie odczytano.
undecided: Nie rozstrzygnięto.
read: Odczytano.
exercise: Zadanie <<number>>
line: "Wiersz <<line>>: <<work>> —"
read_as: Odczytano jako <<formula>>.
comments: 'Wiersze pominięte jako komentarze: <<lines>>.'
prose: 'Wiersz <<line>> pominięto jako zwykły tekst:'
marks: <<score>> z <<out_of>>
marks_so_far: na razie <<score>> z <<out_of>>
total: 'Punkty: <<score>> z <<out_of>>.'
total_so_far: 'Dotychczasowe punkty: <<score>> z <<out_of>>. Resztę oceni prowadzący.'
first_error: Pierwszy błąd jest w wierszu <<line>>.
no_error: W żadnym wierszu nie ma błędu.
asked: Szukane
outcome: Wynik
points: Punkty
