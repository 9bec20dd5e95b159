exercise: Úloha <<number>>
exercise_titled: 'Úloha <<number>>: <<title>>'
untitled: Úloha
solution: Řešení
cited: Z části (<<part>>) známe <<values>>.
here: Zde <<values>>.
values: <<values>>.
bound: Tato hodnota je vypočtena numericky; její chyba je nejvýše <<bound>>.
case: 'Případ <<condition>>:'
