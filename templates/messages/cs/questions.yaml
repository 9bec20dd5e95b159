point: 1 bod
points: <<points>> b.
digits: 'Požadovaný počet platných číslic v desetinném výsledku: <<digits>>.'
as_functions: Výsledky vyjádřete jako funkce <<x>>.
positive: Za pozitivní považujte třídu <<positive>>.
pooling: Sdružená kovariance má dělitel <<divisor>>, kde $N$ je počet všech vzorků.
pooling_given: Sdružená kovariance je průměr kovariancí tříd vážený apriorními pravděpodobnostmi.
own_divisor: Kovariance jednotlivé třídy má dělitel <<divisor>>, kde $n$ je počet jejích vzorků.
before_projection: Průměr a kovarianci všech dat počítejte před promítnutím.
after_projection: Střední hodnoty a rozptyly tříd počítejte po promítnutí.
score_rows: Skóre uveďte v pořadí vzorků, pro každý vzorek jeden řádek.
fisher_is: Fisherovo kritérium je čtverec vzdálenosti průmětů středních hodnot dělený sdruženým rozptylem průmětů.
cut_midway: Dělicí bod mezi dvěma sousedními hodnotami leží uprostřed mezi nimi.
scale_joint: Použijte hraniční funkci $g(<<x>>) = \ln(p(<<x>> \mid <<first>>)\, P(<<first>>)) - \ln(p(<<x>> \mid <<second>>)\, P(<<second>>))$ a neměňte její měřítko.
scale_ratio: Za hraniční funkci $g(<<x>>)$ vezměte rozdíl přirozených logaritmů věrohodnostního poměru a jeho prahu, s takovým znaménkem, aby byla kladná tam, kde se volí rozhodnutí <<decision>>.
scale_free: Koeficienty závisejí na tvaru funkce, proto zapište i funkci samotnou.
only_wrong_classes: Za chybu se počítá jen zařazení do nesprávné třídy.
decision: Klasifikujte pozorování.
action: Které rozhodnutí je třeba pro dané pozorování zvolit?
break_even_prior: Při jaké apriorní pravděpodobnosti $P(<<first>>)$ by byla obě rozhodnutí pro dané pozorování stejně dobrá?
shape: Jaký tvar má rozhodovací hranice?
shape_all: Jaký tvar má hranice mezi každou dvojicí rozhodnutí?
shape_of: Jaký tvar má hranice mezi <<a>> a <<b>>?
sketch: Načrtněte třídy a rozhodovací oblasti.
sketch_alone: Načrtněte vrstevnice hustoty.
sketch_1d: Načrtněte rozdělení vážená apriorními pravděpodobnostmi a vyznačte rozhodovací oblasti.
sketch_1d_unweighted: Načrtněte rozdělení tříd a vyznačte rozhodovací oblasti.
sketch_1d_alone: Načrtněte rozdělení.
roc: Načrtněte ROC křivku testu věrohodnostním poměrem.
ellipse: Nakreslete kontrolní elipsu na hladině $<<level>>\,\%$.
outliers_all: Které vzorky jednotlivých tříd leží za kontrolní mezí své třídy na hladině $<<level>>\,\%$? Uveďte jejich pořadová čísla; v každé třídě číslujte od 1.
outliers_of: Které vzorky třídy <<a>> leží za její kontrolní mezí na hladině $<<level>>\,\%$? Uveďte jejich pořadová čísla; číslujte od 1.
find: Určete <<quantities>>.
prior_all: apriorní pravděpodobnosti
prior_of: apriorní pravděpodobnost $P(<<a>>)$
mean_all: vektory středních hodnot
mean_of: vektor středních hodnot třídy <<a>>
mean_1d_all: střední hodnoty tříd
mean_1d_of: střední hodnotu třídy <<a>>
covariance_all: kovarianční matice
covariance_of: kovarianční matici třídy <<a>>
covariance_1d_all: rozptyly tříd
covariance_1d_of: rozptyl třídy <<a>>
pooled_covariance: sdruženou kovarianční matici
pooled_covariance_1d: sdružený rozptyl
correlation_all: korelační koeficient příznaků v každé třídě
correlation_of: korelační koeficient příznaků ve třídě <<a>>
correlation_matrix_all: korelační matice
correlation_matrix_of: korelační matici třídy <<a>>
determinant_all: determinanty kovariančních matic
determinant_of: determinant kovarianční matice třídy <<a>>
inverse_all: inverze kovariančních matic
inverse_of: inverzi kovarianční matice třídy <<a>>
constant_all: normovací konstanty
constant_of: normovací konstantu třídy <<a>>
density_all: předpisy podmíněných hustot pravděpodobnosti $p(<<x>> \mid \omega_k)$
density_of: předpis hustoty $p(<<x>> \mid <<a>>)$
euclidean_distance_all: euklidovskou vzdálenost <<x>> od střední hodnoty každé třídy
euclidean_distance_of: euklidovskou vzdálenost <<x>> od střední hodnoty třídy <<a>>
mahalanobis_distance_all: Mahalanobisovu vzdálenost <<x>> od střední hodnoty každé třídy
mahalanobis_distance_of: Mahalanobisovu vzdálenost <<x>> od střední hodnoty třídy <<a>>
mahalanobis2_all: čtverec Mahalanobisovy vzdálenosti <<x>> od střední hodnoty každé třídy
mahalanobis2_of: čtverec Mahalanobisovy vzdálenosti <<x>> od střední hodnoty třídy <<a>>
likelihood_all: věrohodnosti $p(<<x>> \mid \omega_k)$
likelihood_of: věrohodnost $p(<<x>> \mid <<a>>)$
joint_all: součiny $p(<<x>> \mid \omega_k)\, P(\omega_k)$
joint_of: součin $p(<<x>> \mid <<a>>)\, P(<<a>>)$
evidence: marginální věrohodnost $p(<<x>>)$
posterior_all: aposteriorní pravděpodobnosti $P(\omega_k \mid <<x>>)$
posterior_of: aposteriorní pravděpodobnost $P(<<a>> \mid <<x>>)$
risk_all: podmíněné riziko každého rozhodnutí
risk_of: podmíněné riziko rozhodnutí <<a>>
conditional_error: podmíněnou pravděpodobnost chyby v bodě <<x>>
ratio: věrohodnostní poměr $p(<<x>> \mid <<first>>) / p(<<x>> \mid <<second>>)$
log_ratio: přirozený logaritmus věrohodnostního poměru třídy <<first>> ku třídě <<second>>
posterior_ratio: poměr aposteriorních pravděpodobností $P(<<first>> \mid <<x>>) / P(<<second>> \mid <<x>>)$
threshold: práh pro věrohodnostní poměr třídy <<first>> ku třídě <<second>>
threshold_on_it: práh pro tento poměr
discriminant_all: diskriminační funkce
discriminant_of: diskriminační funkci pro <<a>>
boundary: rovnici rozhodovací hranice
boundary_all: rovnici hranice mezi každou dvojicí rozhodnutí
boundary_of: rovnici hranice mezi <<a>> a <<b>>
weights: váhový vektor $\mathbf{w}$ hraniční funkce
weights_all: váhový vektor každé diskriminační funkce
weights_of: váhový vektor diskriminační funkce pro <<a>>
bias: absolutní člen $w_0$ hraniční funkce
bias_too: její absolutní člen $w_0$
bias_all: absolutní člen každé diskriminační funkce
bias_of: absolutní člen diskriminační funkce pro <<a>>
region_all: oblast každého rozhodnutí
region_of: oblast rozhodnutí <<a>>
randomisation: pravděpodobnost rozhodnutí <<other>> při rovnosti poměru a prahu
cuts: dělicí body (hodnoty <<x>>, v nichž se mění rozhodnutí)
regions: rozhodnutí v jednotlivých intervalech zleva doprava
chance_all: pravděpodobnost každého rozhodnutí při každé skutečné třídě
chance_of: pravděpodobnost rozhodnutí <<a>> při skutečné třídě <<b>>
error: celkovou pravděpodobnost chyby
error_all: pravděpodobnost chyby (pro každou třídu i celkovou)
error_of: pravděpodobnost chyby pro třídu <<a>>
reject_rate: pravděpodobnost odmítnutí
expected_loss: střední ztrátu
power: sílu testu (pravděpodobnost správného rozhodnutí pro třídu <<other>>)
sensitivity: senzitivitu
specificity: specificitu
auc: plochu pod ROC křivkou
bhattacharyya_distance: Bhattacharyyovu vzdálenost
bhattacharyya_bound: Bhattacharyyovu mez chyby
chernoff_bound: nejtěsnější Chernoffovu mez chyby
least_favourable_prior: nejméně příznivou apriorní pravděpodobnost $P(<<first>>)$
fisher_direction: Fisherův směr
fisher_criterion: hodnotu Fisherova kritéria
total_mean: průměr všech dat
total_covariance: kovarianční matici všech dat
eigenvalues: všechna vlastní čísla celkové kovarianční matice (v sestupném pořadí)
components: směry hlavních komponent
components_first: směr první hlavní komponenty
components_kept: směry ponechaných hlavních komponent
explained: podíl každého vlastního čísla na celkovém rozptylu
scores: komponentní skóre centrovaných vzorků
control_limit: kontrolní mez pro čtverec Mahalanobisovy vzdálenosti na hladině $<<level>>\,\%$
