normal: Ve třídě <<name>> má <<x>> normální rozdělení s parametry <<parameters>>.
uniform: Ve třídě <<name>> má <<x>> rovnoměrné rozdělení s mezemi <<parameters>>.
exponential: Ve třídě <<name>> má <<x>> exponenciální rozdělení s intenzitou <<parameters>>.
laplace: Ve třídě <<name>> má <<x>> Laplaceovo rozdělení s parametry <<parameters>>.
cauchy: Ve třídě <<name>> má <<x>> Cauchyho rozdělení s parametry <<parameters>>.
rayleigh: Ve třídě <<name>> má <<x>> Rayleighovo rozdělení s parametrem <<parameters>>.
gamma: Ve třídě <<name>> má <<x>> gama rozdělení s parametry <<parameters>>.
triangular: Ve třídě <<name>> má <<x>> trojúhelníkové rozdělení s parametry <<parameters>>.
poisson: Ve třídě <<name>> má <<x>> Poissonovo rozdělení se střední hodnotou <<parameters>>.
bernoulli: Ve třídě <<name>> nabývá <<x>> hodnoty 1 s pravděpodobností <<parameters>>, jinak hodnoty 0.
binomial: Ve třídě <<name>> má <<x>> binomické rozdělení s parametry <<parameters>>.
normalised: 'Po dosazení konstanty má hustota tvar:'
at_observation: Pozorovanou hodnotu dosadíme do hustoty.
from_table: Pravděpodobnost pozorované hodnoty vyčteme z tabulky dané třídy.
outside: Ve třídě <<name>> nemůže nastat <<observed>>, protože tato hodnota leží mimo nosič jejího rozdělení.
each_feature: 'Věrohodnost pro každý pozorovaný příznak zvlášť:'
naive: Příznaky považujeme v rámci třídy za nezávislé, takže se jejich věrohodnosti násobí.
normalise: Integrál hustoty musí být roven 1, takže konstanta <<constant>> třídy <<name>> je převrácenou hodnotou plochy pod grafem zadaného výrazu.
check: Plocha pod hustotou třídy <<name>> už je rovna 1, takže další činitel není třeba.
already_normalised: Rozdělení třídy <<name>> už je normované.
bell_height: Činitel před exponenciálou zajišťuje, že integrál normální hustoty je roven 1.
constants_multiply: Konstanty nezávislých příznaků se násobí.
numerical_integral: Integrál se nepodařilo vyjádřit v uzavřeném tvaru, proto jej počítáme numericky.
counted: 'V každé třídě spočítáme četnosti hodnot příznaku <<x>>:'
smoothed: Pravděpodobnost hodnoty ve třídě odhadneme její relativní četností. Aby žádná nebyla nulová, přičteme nejprve <<smoothing>> k četnosti každé z $V$ hodnot příznaku.
observed_share: 'Věrohodnost pro pozorovanou hodnotu:'
estimated: 'Odhadnuté pravděpodobnosti:'
all_samples: všechny vzorky
shares: Pravděpodobnost hodnoty ve třídě odhadneme její relativní četností v této třídě.
column_mean: 'U číselného příznaku předpokládáme v každé třídě normální rozdělení. Jeho výběrové průměry:'
column_variance: 'Jeho výběrové rozptyly:'
pooled_variance: 'Jeho rozptyl sdružený přes všechny třídy:'
mean: Střední hodnota je průměr hodnot vážený jejich pravděpodobnostmi.
variance: Rozptyl je střední hodnota čtverce minus čtverec střední hodnoty.
mean_vector: Střední hodnoty číselných příznaků tvoří vektor středních hodnot.
diagonal: Nezávislé příznaky jsou nekorelované, takže kovarianční matice obsahuje jen jejich rozptyly.
log: Logaritmus převede každou hustotu na součet a nezmění, která z nich je největší.
log_without: Logaritmus převede každou hustotu na součet. Člen <<shared>> je ve všech třídách stejný, proto jej vynecháme.
log_discriminant: Přičtením logaritmu apriorní pravděpodobnosti dostaneme diskriminační funkce.
against_threshold: Věrohodnostní poměr je nad prahem tam, kde je první hustota větší než druhá vynásobená prahem.
