correct: Správně.
rounded: Správně až na zaokrouhlení.
carried: Uznáno, i když přenáší chybu.
mistake: Typická chyba.
wrong: Chybně.
unreadable: Nerozpoznáno.
undecided: Neposouzeno.
read: Rozpoznáno.
exercise: Úloha <<number>>
line: "Řádek <<line>>: <<work>> —"
read_as: Přečteno jako <<formula>>.
comments: 'Řádky přeskočené jako komentáře: <<lines>>.'
prose: 'Řádek <<line>> byl přeskočen jako běžný text:'
marks: <<score>> z <<out_of>>
marks_so_far: zatím <<score>> z <<out_of>>
total: 'Body: <<score>> z <<out_of>>.'
total_so_far: 'Dosavadní body: <<score>> z <<out_of>>. Zbytek ohodnotí vyučující.'
first_error: První chyba je na řádku <<line>>.
no_error: Na žádném řádku není chyba.
asked: Požadováno
outcome: Výsledek
points: Body
