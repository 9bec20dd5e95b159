difference: Hranice leží tam, kde se dvě diskriminační funkce rovnají, tedy kde je jejich rozdíl nulový.
log_ratio: Hranice leží tam, kde se věrohodnostní poměr rovná prahu, tedy kde je rozdíl jejich logaritmů nulový.
constant: Porovnání obou rozhodnutí dopadne v každém bodě stejně, takže hraniční funkce je konstantní.
solved: 'Výraz položíme roven nule a vyjádříme <<x>>:'
square_completed: 'Výraz položíme roven nule a doplníme na čtverce:'
answer: Hranice má rovnici <<equation>>. Kde je levá strana kladná, je lepší rozhodnutí <<first>>; kde je záporná, rozhodnutí <<second>>.
answer_solved: Hranice mezi rozhodnutími <<first>> a <<second>> má rovnici <<equation>>, pokud <<proviso>>.
answer_sides: Hranice má rovnici <<equation>>. Pro větší <<x>> je lepší rozhodnutí <<larger>>, pro menší rozhodnutí <<smaller>>.
everywhere: 'Hranici nelze vyznačit: rozhodnutí <<first>> a <<second>> jsou všude stejně dobrá.'
nowhere: 'Hranice neexistuje: rozhodnutí <<first>> je všude lepší než <<second>>.'
region: Oblast rozhodnutí tvoří body, v nichž je toto rozhodnutí lepší než všechna ostatní.
region_answer: Rozhodnutí <<decision>> volíme tam, kde <<region>>.
factored: 'Jde o součin dvou lineárních činitelů, který je nulový na dvou přímkách:'
answer_lines: Hranici mezi rozhodnutími <<first>> a <<second>> tvoří přímky <<lines>>.
answer_closed: Hranice má rovnici <<equation>>. Uvnitř je lepší rozhodnutí <<inside>>, vně rozhodnutí <<outside>>.
