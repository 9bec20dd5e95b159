mean_covariance: Bhattacharyyova vzdálenost tříd s normálním rozdělením používá průměr jejich kovariancí.
distance_common: Mají-li obě třídy stejnou kovarianci, zbude v Bhattacharyyově vzdálenosti jen člen s rozdílem středních hodnot.
distance_normal: Bhattacharyyova vzdálenost má jeden člen pro rozdíl středních hodnot a druhý pro rozdílnost kovariancí.
coefficient: Bhattacharyyův koeficient měří, nakolik se obě třídy překrývají.
coefficient_of_features: Bhattacharyyův koeficient měří, nakolik se obě třídy překrývají. Pro nezávislé příznaky je součinem koeficientů jednotlivých příznaků.
numerically: Co nelze vyjádřit v uzavřeném tvaru, počítáme numericky.
distance: Bhattacharyyova vzdálenost je jeho logaritmus s opačným znaménkem.
bhattacharyya: 'Menší ze dvou čísel je nejvýše rovno jejich geometrickému průměru. Pro sdružené hustoty odtud plyne horní mez nejmenší možné chyby:'
chernoff: 'Pro $0 \le s \le 1$ platí $\min(u, v) \le u^{s} v^{1-s}$. Pro sdružené hustoty odtud plyne horní mez nejmenší možné chyby:'
no_prior: Jedna z apriorních pravděpodobností je 0, takže nejlepší exponent dává celou váhu právě jí.
exponent_common: 'Mají-li obě třídy stejnou kovarianci, je $k(s) = s(1 - s)\Delta^2/2$. Logaritmus meze je pak kvadratickou funkcí $s$ a na intervalu $[0; 1]$ je nejmenší v bodě:'
exponent_normal: 'Pro třídy s normálním rozdělením, při označení <<mixed>>:'
exponent_solved: 'Logaritmus meze je konvexní funkcí $s$. Minima nabývá tam, kde je jeho derivace nulová, jinak v krajním bodě intervalu $[0; 1]$:'
exponent_searched: 'Logaritmus meze je konvexní funkcí $s$. Bod jeho minima najdeme numericky:'
chernoff_value: 'S tímto exponentem je Chernoffova mez:'
