caption_plane: Třídy a rozhodovací oblasti.
caption_class: Rozdělení třídy.
caption_ellipses: Elipsy konstantní hustoty odpovídají Mahalanobisovým vzdálenostem 1 a 2.
caption_one_ellipse: Elipsy konstantní hustoty odpovídají Mahalanobisově vzdálenosti 1.
caption_priors: Rozdělení vážená apriorními pravděpodobnostmi a rozhodovací oblasti.
caption_unweighted: Rozdělení tříd a rozhodovací oblasti.
caption_losses: Rozdělení s vahami, které jim dává pravidlo. Dodatečné ztráty při chybě jsou <<costs>>.
caption_threshold: Rozdělení tříd (druhé vynásobené prahem $\theta$) a rozhodovací oblasti.
caption_roc: ROC křivka testu věrohodnostním poměrem. Pozitivní je třída <<name>>.
caption_ellipse: Uvnitř kontrolní elipsy třídy leží $<<level>>\,\%$ její pravděpodobnosti.
caption_thinned: Zakreslena je jen část vzorků.
caption_examples: Nakresleno pro <<values>>.
feature: <<name>>, <<symbol>>
component: <<number>>. hlavní komponenta
transformed: <<name>> (po transformaci)
density: hustota
weighted_density: vážená hustota
probability: pravděpodobnost
weighted_probability: vážená pravděpodobnost
false_positive_rate: podíl falešně pozitivních
true_positive_rate: podíl správně pozitivních
class: <<name>> (<<symbol>>)
curve: '<<name>>: <<symbol>>'
region_class: '<<region>>: rozhodnutí „<<name>>“'
region_action: '<<region>>: <<name>>'
tie: nerozhodně
boundary: rozhodovací hranice
no_boundary: v tomto rozsahu není hranice
mean: střední hodnota
direction: Fisherův směr
observation: pozorování
observation_outside: směr k pozorování
outlier: odlehlý vzorek
cut_at: dělicí bod <<places>>
cuts_at: dělicí body <<places>>
cuts: dělicí body
cut_outside: 'mimo obrázek: dělicí bod <<places>>'
cuts_outside: 'mimo obrázek: dělicí body <<places>>'
some_values: zakreslena je jen část hodnot
no_cut: žádný dělicí bod
error: chyby ve třídě <<symbol>>
errors: chyby
peak_cut_off: nejvyšší vrchol je oříznut
roc: ROC křivka
guessing: náhodné hádání
operating_point: použité pravidlo
