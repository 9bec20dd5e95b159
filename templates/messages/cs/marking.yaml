correct: Toto je správně.
correct_together: Od ostatních diskriminačních funkcí se tato liší tak, jak má, takže dává správné pravidlo.
rounded: Výsledek plyne ze zaokrouhlených hodnot. Bez zaokrouhlování vychází <<value>>.
rounded_plain: Výsledek plyne ze zaokrouhlených hodnot.
carried: Výsledek správně plyne z vaší hodnoty na řádku <<line>>.
carried_lines: Výsledek správně plyne z vašich hodnot na řádcích <<lines>>.
invented: Body za něj nejsou, protože vychází z hodnoty, po níž už nezbývá co počítat.
either_mistake: K této odpovědi vede více než jedna typická chyba.
wrong: Toto není správně a neplyne to ani z vašich ostatních řádků.
right_value: 'Správná odpověď: <<value>>.'
from_own: 'Z vašich předchozích hodnot by vyšlo: <<value>>.'
unlike_forms: Zde se porovnávají diskriminační funkce v různých tvarech. Člen společný všem třídám je třeba ve všech ponechat, nebo ze všech vypustit.
too_few_digits: 'Výsledek je zaokrouhlen příliš hrubě. Požadovaný počet platných číslic: <<digits>>.'
broken_link: 'Řetězec úprav je přerušen: z výrazu <<before>> nevychází <<after>>.'
false_comparison: Vztah <<comparison>> neplatí.
wrong_entry: Složka č. <<entry>> má být <<value>>.
wrong_matrix_entry: Prvek v řádku <<row>> a sloupci <<column>> má být <<value>>.
count: Počet položek má být <<count>>.
is_number: Sem patří jediné číslo.
is_vector: Sem patří vektor dimenze <<count>>.
is_matrix: Sem patří matice typu $<<rows>> \times <<columns>>$.
wrongly_inside: Vaše oblast obsahuje bod, v němž <<point>>; ten však patří jinému rozhodnutí.
wrongly_outside: Ve vaší oblasti chybí bod, v němž <<point>>; ten do ní však patří.
impossible_probability: Pravděpodobnost leží mezi 0 a 1, takže tato hodnota prozrazuje chybu ve výpočtu.
impossible_non_negative: Tato veličina nemůže být záporná, takže tato hodnota prozrazuje chybu ve výpočtu.
impossible_positive: Tato veličina musí být kladná, takže tato hodnota prozrazuje chybu ve výpočtu.
impossible_correlation: Korelační koeficient leží mezi $-1$ a $1$, takže tato hodnota prozrazuje chybu ve výpočtu.
impossible_definite: Rozptyl nemůže být v žádném směru záporný, takže tato hodnota prozrazuje chybu ve výpočtu.
too_large: Na automatickou kontrolu je to příliš rozsáhlé, proto to posoudí vyučující.
too_many_ways: Nepodařilo se zjistit, zda to plyne z vašich ostatních řádků, proto to posoudí vyučující.
cannot_check: Toto se nepodařilo zkontrolovat, proto to posoudí vyučující.
beyond_accuracy: Výsledek má více číslic, než kolik jich vzorové řešení zaručuje, proto jej posoudí vyučující.
one_piece: Toto platí jen pro některé hodnoty příznaku, proto to posoudí vyučující.
some_cases: Toto platí jen pro některé hodnoty parametrů, proto to posoudí vyučující.
answer_right: Správně, na řádku <<line>>.
answer_carried: Řádek <<line>> přenáší dřívější chybu.
answer_invented: Řádek <<line>> vychází z hodnoty, po níž už nezbývá co počítat.
answer_wrong: Nesprávně, na řádku <<line>>.
answer_contradicts: Řádky <<first>> a <<second>> si odporují.
answer_missing: Bez odpovědi.
answer_unfinished: Výpočet není doveden k požadované odpovědi.
answer_open: Řádek <<line>> posoudí vyučující.
answer_figure: Obrázek ohodnotí vyučující.
person_line: Řádek <<line>> se nepodařilo ohodnotit.
person_figure: Je třeba ohodnotit obrázek.
person_part: Je třeba ohodnotit slovní odpověď.
everywhere: všude
nowhere: nikde
shape_line: přímka
shape_parallel_lines: rovnoběžky
shape_crossing_lines: různoběžky
shape_parabola: parabola
shape_circle: kružnice
shape_ellipse: elipsa
shape_hyperbola: hyperbola
shape_point: bod
shape_empty: prázdná množina
shape_everywhere: celý prostor
shape_hyperplane: nadrovina
shape_quadric: kvadrika
