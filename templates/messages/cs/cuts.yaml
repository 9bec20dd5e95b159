lead: Rozhodnutí se může změnit jen tam, kde hraniční funkce mění znaménko.
lead_several: Dělicí bod je bod, v němž některá hraniční funkce mění znaménko a žádné třetí rozhodnutí není lepší.
given: Dělicí body zadaného pravidla jsou body, v nichž se mění platnost jeho podmínek, pokud se tam může vyskytnout některá třída.
no_change: Funkce <<function>> je konstantní, takže nedává žádný dělicí bod.
equal_variances: 'Při stejných rozptylech je to uprostřed mezi středními hodnotami, s posunem o logaritmický člen:'
square: Rovnice $<<function>> = 0$ nemá lineární člen, takže z ní přímo dostaneme druhou mocninu.
quadratic: 'Rovnice $<<function>> = 0$ je kvadratická rovnice $A <<x>>^2 + B <<x>> + C = 0$, kde <<coefficients>>. Její diskriminant:'
no_real_root: Diskriminant je záporný, takže rovnice nemá reálný kořen.
tangent: Diskriminant je nulový, takže se funkce nuly jen dotýká a znaménko nemění.
on: Pro <<interval>>
everywhere: Na celé reálné ose
positive: <<where>> je funkce <<function>> stále kladná.
negative: <<where>> je funkce <<function>> stále záporná.
touches: <<where>> se funkce <<function>> nuly jen dotýká a znaménko nemění.
zero: <<where>> je funkce <<function>> identicky nulová, takže výsledek je nerozhodný.
solved: '<<where>> má rovnice $<<function>> = 0$ tvar:'
numerical: '<<where>> řešíme rovnici $<<function>> = 0$ numericky, protože se nepodařilo najít řešení v uzavřeném tvaru. Uvedené číslice jsou ověřeny intervalovou aritmetikou:'
by_values: Příznak je diskrétní, takže znaménko funkce <<function>> určíme pro každou hodnotu zvlášť.
outside: Kořen <<root>> neleží uvnitř oboru hodnot, kterých mohou třídy nabývat, takže není dělicím bodem.
third_is_better: V bodě <<root>> je třetí rozhodnutí lepší než obě porovnávaná, takže nejde o dělicí bod.
edge: Rozhodnutí se mění v bodě <<at>>, kde některá hustota začíná, končí nebo mění předpis.
gap: Hodnot mezi <<left>> a <<right>> nenabývá žádná třída a rozhodnutí na obou stranách se liší, takže dělicí bod položíme doprostřed.
between_values: Rozhodnutí se mění mezi hodnotami <<left>> a <<right>>, takže dělicí bod položíme doprostřed.
none: 'Dělicí bod neexistuje: rozhodnutí je všude stejné.'
so_one: 'Dělicí bod je tedy jediný:'
so_several: 'Dělicí body tedy jsou:'
answer_one: Dělicí bod je <<cuts>>.
answer_several: Dělicí body jsou <<cuts>>.
regions: Mezi dvěma dělicími body se rozhodnutí nemění a určíme je ze znamének hraničních funkcí.
regions_tested: Mezi dělicími body se rozhodnutí nemění, takže v každém intervalu stačí jeden zkušební bod. Hraniční funkce je kladná tam, kde je lepší první z obou jejích rozhodnutí.
regions_given: Rozhodnutí v každém intervalu plyne z podmínek pravidla.
interval: Interval
test_point: Zkušební bod
decision: Rozhodnutí
tied: nerozhodně mezi možnostmi <<decisions>>
stretch: <<decision>> pro <<where>>
answer_regions: 'Rozhodujeme takto: <<stretches>>.'
always: Při každém pozorování volíme rozhodnutí <<decision>>.
all_tied: Při každém pozorování je to <<decision>>.
never: Rozhodnutí <<decision>> není nikde jediným nejlepším, takže jeho oblast je prázdná.
region: Oblast rozhodnutí se skládá z intervalů, na nichž je toto rozhodnutí nejlepší.
region_given: Oblasti vyčteme ze zadaného pravidla.
given_decision: Pozorování <<observed>> splňuje podmínku <<region>>, při níž pravidlo volí rozhodnutí <<decision>>.
