lagrange: Chyba <<beta>> třídy <<other>> má být co nejmenší, přičemž chyba <<alpha>> třídy <<limited>> nesmí překročit <<limit>>. S Lagrangeovým multiplikátorem $\nu$ minimalizujeme
lagrange_least: Výraz je nejmenší, obsahuje-li oblast <<region>> právě ty body, v nichž je závorka záporná. Pravidlo tedy porovnává věrohodnostní poměr $\Lambda$ s prahem <<theta>>.
from_limit: 'Práh určíme z meze chyby:'
loose_limit: Mez je tak volná, že třídu <<other>> lze volit všude, kde se může vyskytnout. Její chyba je pak nulová a vyčerpáním meze už nic nezískáme.
ranked: 'Poměr nabývá izolovaných hodnot. Seřadíme je od té, která nejvíce svědčí proti třídě <<limited>>. Každý řádek udává chyby pro případ, že třídu <<other>> volíme až po tento řádek včetně:'
on_atom: 'Prahem je hodnota poměru, při níž chyba překročí mez:'
quantile: 'Mez chyby ponechává plochu $\alpha_0$ v jednom chvostu normovaného normálního rozdělení. Ten začíná v bodě:'
with_phi: 'Práh určíme z meze chyby:'
solved: 'Porovnáním argumentů funkce $\Phi$ dostaneme:'
normal_cut: 'Při stejných rozptylech je poměr monotónní, takže test má jediný dělicí bod $t$. Ten leží $z$ směrodatných odchylek od střední hodnoty třídy <<limited>> směrem ke třídě <<other>>:'
ratio_at_cut: Prahem je hodnota poměru v dělicím bodě.
monotone: 'Věrohodnostní poměr je monotónní:'
symmetric: 'Obě hustoty jsou souměrné podle bodu <<centre>> a věrohodnostní poměr je monotónní funkcí vzdálenosti od něj. Napravo od tohoto bodu:'
one_cut: Test má tedy jediný dělicí bod $t$ a pro $<<x>> > t$ volí rozhodnutí <<decision>>.
two_cuts: Test má tedy dělicí body <<mirror>> a $t$ a mimo interval mezi nimi volí rozhodnutí <<decision>>.
limit_at_cut: 'Dělicí bod určíme z meze chyby:'
cut_exactly: Řešením je <<cut>>.
cut_numerically: Numerickým řešením dostaneme <<cut>>.
searched: Každé zkoušené hodnotě prahu odpovídají dělicí body a chyby jsou integrály mezi nimi. Rovnici vyřešíme numerickým hledáním prahu.
searched_quadratic: V každé třídě má $\ln \Lambda$ zobecněné rozdělení chí-kvadrát, jehož chvosty počítáme numericky. Rovnici vyřešíme numerickým hledáním prahu.
rule_with_ties: S prahem <<threshold>> volíme pro $\Lambda > \theta$ rozhodnutí <<upper>> a pro $\Lambda < \theta$ rozhodnutí <<lower>>. Je-li $\Lambda = \theta$, volíme rozhodnutí <<decision>>.
randomised_rule: S prahem <<threshold>> volíme pro $\Lambda > \theta$ rozhodnutí <<upper>> a pro $\Lambda < \theta$ rozhodnutí <<lower>>. Je-li $\Lambda = \theta$, volíme rozhodnutí <<decision>> s pravděpodobností <<share>>.
no_ties: Poměr se rovná prahu s pravděpodobností 0, takže znáhodnění není třeba.
no_need: Ve všech bodech, v nichž se poměr rovná prahu, lze rozhodnout stejně, takže znáhodnění není třeba.
randomise_to_limit: 'Žádný práh nedává přesně požadovanou mez. Kde se poměr rovná prahu, volíme třídu <<other>> s takovou pravděpodobností $\gamma$, která vyčerpá zbytek meze:'
linear_in_prior: Má-li třída <<first>> apriorní pravděpodobnost $p$, je střední ztráta pevně zvoleného pravidla <<loss>>, kde rizika v jednotlivých třídách jsou
equalise: Střední ztráta je lineární v $p$, takže v nejhorším případě se rovná většímu z obou rizik. Test věrohodnostním poměrem snižuje jedno riziko na úkor druhého a větší z nich je nejmenší, když <<equation>>.
dominated: Jedno z rozhodnutí není horší než druhé při žádné apriorní pravděpodobnosti, a je tedy i minimaxové. Rozdíly ztrát nedávají kladný konečný práh.
no_equaliser: 'Žádný práh rizika nevyrovná: riziko třídy <<truth>> je větší při každém testu. Minimaxové pravidlo toto riziko co nejvíce zmenší volbou krajního prahu.'
ranked_risks: 'Poměr nabývá izolovaných hodnot. Každý řádek udává rizika pro případ, že rozhodnutí <<lower>> volíme až po tuto hodnotu včetně:'
risks_cross: Prahem je hodnota poměru, při níž první riziko přeroste druhé.
risks_with_phi: Vyjádříme-li chyby pomocí $\Phi$, má podmínka rovnosti rizik tvar
searched_phi: Rovnice nemá řešení v uzavřeném tvaru, proto ji řešíme numericky.
by_symmetry: Obě strany jsou navzájem zrcadlové a rovnají se pro $\ln \theta = 0$.
risks_at_cut: Podmínka rovnosti rizik má tedy tvar
all_ties: Kde se poměr rovná prahu, lze vždy volit rozhodnutí <<decision>>, aniž by větší z rizik vzrostlo.
randomise_to_equal: 'Kde se poměr rovná prahu, volíme rozhodnutí <<decision>> s pravděpodobností $\gamma$. Rozdíl <<difference>> je lineární v $\gamma$: mění se od $D_0$ do $D_1$ a musí být nulový.'
least_favourable: 'Nejméně příznivá apriorní pravděpodobnost třídy <<first>> je ta, pro niž má Bayesovo pravidlo právě tento práh:'
prior_dominated: Vždy volíme rozhodnutí <<decision>>, takže nejméně příznivé apriorní rozdělení je soustředěno ve třídě, v níž má toto rozhodnutí větší ztrátu.
only_cut: Rozhodnutí se mění v tomto bodě a nikde jinde.
flat: 'Poměr je na celých intervalech konstantní, takže každá z těchto hodnot má kladnou pravděpodobnost: <<values>>.'
errors_at_cut: Integrací každé hustoty přes opačnou stranu od dělicího bodu dostaneme
error_at_cut: Je to plocha pod hustotou této třídy na opačné straně dělicího bodu.
error_from_table: Sečteme pravděpodobnost hodnot poměru na nesprávné straně prahu a chybně rozhodnutou část případů, kdy se poměr rovná prahu.
