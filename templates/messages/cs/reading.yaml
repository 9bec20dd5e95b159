empty: Na místě hodnoty není nic napsáno.
unfinished: Vzorec není dokončený.
unexpected: Vzorec nelze přečíst v místě „<<text>>“.
unknown_command: Příkaz „<<text>>“ zde není znám.
brackets: Závorky nejsou správně spárované.
side_by_side: V zápisu „<<text>>“ stojí dvě čísla vedle sebe. Vložte mezi ně znaménko nebo oddělovač.
ambiguous: Zápis „<<text>>“ lze číst jako „<<first>>“ i jako „<<second>>“. Upřesněte jej závorkami.
commas: Čárky mohou být desetinné, nebo mohou oddělovat položky. Oddělte položky středníky.
several: Čárka nebo středník stojí mimo závorky. Desetinná čísla pište s tečkou a seznamy do závorek.
ragged: Řádky matice nejsou stejně dlouhé.
interval: Interval má dva krajní body, například (1; 3].
index: Složky se číslují od 1.
arguments: Funkce „<<name>>“ má nesprávný počet argumentů.
too_long: Vzorec je příliš dlouhý. Největší povolený počet znaků je <<limit>>.
too_deep: Vzorec je příliš hluboko vnořený. Největší povolený počet úrovní je <<limit>>.
too_many_digits: Některé číslo je příliš dlouhé nebo příliš velké. Největší povolený počet číslic je <<limit>>.
too_many_links: Řádek má příliš mnoho kroků. Největší povolený počet je <<limit>>.
ambiguous_commas: Zápis „<<text>>“ lze číst jako „<<first>>“ i jako „<<second>>“. Oddělte položky středníky.
unknown_left: „<<text>>“ není název veličiny. Použijte název ze zadání nebo obvyklý symbol.
unknown_class: Ze zápisu „<<text>>“ není jasné, které třídy nebo rozhodnutí se týká. Jejich názvy jsou <<names>>.
unknown_name: Zápis „<<text>>“ nemá v této části význam.
does_not_apply: Zápis „<<text>>“ se této části netýká.
other_point: Tato veličina se kontroluje jen pro dané pozorování.
figure: Obrázek hodnotí vyučující.
no_value: Výraz „<<text>>“ nemá reálnou hodnotu, nebo v něm nesouhlasí rozměry.
wrong_kind: „<<text>>“ není druh odpovědi, jaký vyžaduje levá strana.
sizes_differ: Členy řetězce úprav mají různé rozměry. Každý seznam uzavřete do závorek.
which_answer: Zápis „<<text>>“ neurčuje právě jednu odpověď.
no_such_part: Zadání nemá část <<marker>>.
tie_or_boundary: '„<<text>>“ může znamenat rovnost pro dané pozorování, nebo definovat hranici. Jde-li o hranici, začněte řádek slovem „hranice:“.'
