named: „<<label>>“ (<<symbol>>)
tie: nerozhodně
reject: odmítnutí
by_posteriors: Rozhoduje největší aposteriorní pravděpodobnost.
by_risks: Rozhoduje nejmenší riziko.
by_ratio: Věrohodnostní poměr porovnáme s prahem.
by_likelihoods: Rozhoduje největší věrohodnost.
by_costs: Ztráty každého rozhodnutí vážíme věrohodnostmi; rozhoduje nejmenší součet.
confirmed: Ke stejnému závěru vede porovnání věrohodnostního poměru s prahem.
is_class: Pozorování zařadíme do třídy <<decision>>.
is_action: Volíme rozhodnutí <<decision>>.
is_reject: 'Klasifikaci pozorování odmítneme: žádná třída není dostatečně jistá.'
is_tie: 'Výsledek je nerozhodný: rozhodnutí <<decisions>> jsou přesně stejně dobrá, takže pravidlo mezi nimi nerozhodne.'
conditional_error_best: Nejlepší pravidlo volí nejpravděpodobnější třídu a chybuje, je-li skutečná třída jiná.
conditional_error: Rozhodnutí je chybné, patří-li pozorování do kterékoli jiné třídy.
by_boundary: Pozorování dosadíme do hraniční funkce, která je kladná tam, kde je lepší první rozhodnutí.
by_discriminants: Pozorování dosadíme do diskriminačních funkcí; rozhoduje největší hodnota.
