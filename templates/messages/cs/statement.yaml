named: <<symbol>> (<<label>>)
classes: Uvažujme třídy <<classes>>.
one_class: Uvažujme jedinou třídu <<classes>>.
features: Příznaky jsou <<features>>.
one_feature: Příznakem je <<features>>.
many_features: Příznaky jsou <<first>> až <<last>>.
class: třída
feature: příznak
sample_number: č.
samples: 'Trénovací vzorky jsou:'
samples_alone: 'Vzorky jsou:'
long_samples: 'Počty trénovacích vzorků jsou <<sizes>>. Tabulka je příliš velká, proto uvádíme jen její začátek:'
likelihoods: Pro pozorování $x$ jsou věrohodnosti <<values>>.
all_normal: Každá třída má normální rozdělení s parametry
normal: Pro <<classes>> je rozdělení normální s parametry
independent: V rámci třídy jsou příznaky nezávislé.
binary: 'Každý nabývá hodnoty 0 nebo 1; pravděpodobnosti hodnoty 1 jsou:'
probabilities: 'Pravděpodobnosti hodnot příznaku <<x>> jsou:'
density: Hustota pravděpodobnosti příznaku <<x>> je
densities: Podmíněné hustoty pravděpodobnosti příznaku <<x>> jsou
constant: Zde <<constants>> je normovací konstanta.
constants: Zde <<constants>> jsou normovací konstanty.
one_normal: Ve třídě <<omega>> má <<x>> normální rozdělení se střední hodnotou <<mean>> a rozptylem <<variance>>.
uniform: Ve třídě <<omega>> má <<x>> rovnoměrné rozdělení na intervalu od <<low>> do <<high>>.
triangular: Ve třídě <<omega>> má <<x>> trojúhelníkové rozdělení na intervalu od <<low>> do <<high>> s vrcholem v bodě <<mode>>.
exponential: Ve třídě <<omega>> má <<x>> exponenciální rozdělení s intenzitou <<rate>>.
laplace: Ve třídě <<omega>> má <<x>> Laplaceovo rozdělení s parametrem polohy <<location>> a parametrem měřítka <<scale>>.
cauchy: Ve třídě <<omega>> má <<x>> Cauchyho rozdělení s parametrem polohy <<location>> a parametrem měřítka <<scale>>.
rayleigh: Ve třídě <<omega>> má <<x>> Rayleighovo rozdělení s parametrem měřítka <<scale>>.
gamma: Ve třídě <<omega>> má <<x>> gama rozdělení s parametrem tvaru <<shape>> a intenzitou <<rate>>.
poisson: Ve třídě <<omega>> má <<x>> Poissonovo rozdělení se střední hodnotou <<rate>>.
bernoulli: Ve třídě <<omega>> nabývá <<x>> hodnoty 1 s pravděpodobností <<p>>, jinak hodnoty 0.
binomial: Ve třídě <<omega>> má <<x>> binomické rozdělení s počtem pokusů $n = <<n>>$ a pravděpodobností úspěchu <<p>>.
using: Použijte pouze <<features>>.
using_all: Použijte všechny příznaky.
anew: Odhadněte model znovu, bez ohledu na výše uvedené konvence.
transform: Nejprve nahraďte každou naměřenou hodnotu $x$, včetně pozorování, hodnotou <<formula>> a dále pracujte s novými hodnotami.
components: Data centrujte průměrem všech tříd dohromady, promítněte je na hlavní komponenty a ponechte pouze <<components>>.
unit_components: Každá hlavní komponenta má délku 1 a její první nenulová složka je kladná.
estimate: Předpokládejte normální rozdělení a jejich parametry odhadněte ze vzorků.
words: Předpokládejte, že příznaky jsou v rámci třídy nezávislé, a jejich pravděpodobnosti odhadněte relativními četnostmi.
mixed: Předpokládejte, že každý kategoriální příznak je v rámci třídy nezávislý na ostatních, a jeho pravděpodobnosti odhadněte relativními četnostmi. U číselných příznaků předpokládejte normální rozdělení.
smoothing: 'Použijte Laplaceovo vyhlazení: v každé třídě přičtěte <<count>> k četnosti každé hodnoty, které příznak nabývá v kterékoli třídě. Apriorní pravděpodobnosti nevyhlazujte.'
no_smoothing: Četnosti nevyhlazujte.
divisor: Rozptyly a kovariance mají dělitel <<divisor>>, kde $n$ je počet vzorků.
pooled: Třídy mají jednu společnou (sdruženou) kovarianci s dělitelem <<divisor>>, kde $N$ je počet všech vzorků.
now_smoothing: 'Nyní použijte Laplaceovo vyhlazení: v každé třídě přičtěte <<count>> k četnosti každé hodnoty, které příznak nabývá v kterékoli třídě. Apriorní pravděpodobnosti nevyhlazujte.'
now_no_smoothing: Nyní četnosti nevyhlazujte.
now_divisor: Nyní použijte pro rozptyly a kovariance dělitel <<divisor>>.
now_pooled: Nyní předpokládejte, že třídy mají jednu společnou (sdruženou) kovarianci s dělitelem <<divisor>>, kde $N$ je počet všech vzorků.
diagonal: Příznaky považujte v rámci třídy za nezávislé, takže každá odhadnutá kovarianční matice je diagonální.
priors: Apriorní pravděpodobnosti jsou <<priors>>.
other_priors: Použijte apriorní pravděpodobnosti <<priors>>.
sample_priors: Apriorní pravděpodobnosti odhadněte z počtů vzorků.
equal_priors: Třídy mají stejné apriorní pravděpodobnosti.
loss: ztráta
decide: rozhodnutí <<name>>
truth: skutečnost <<name>>
actions: Mezi možná rozhodnutí patří také <<actions>>.
loss_by_decision: 'Matice ztrátových funkcí má řádek pro každé rozhodnutí a sloupec pro každou skutečnou třídu:'
loss_by_truth: 'Matice ztrátových funkcí má řádek pro každou skutečnou třídu a sloupec pro každé rozhodnutí:'
earlier_loss: Použijte ztráty z části (<<part>>).
reject: Správné rozhodnutí má nulovou ztrátu, chybné ztrátu 1. Klasifikátor může také klasifikaci odmítnout (<<action>>), a to se ztrátou <<loss>>.
zero_one: Nechť má správné rozhodnutí nulovou ztrátu a chybné ztrátu 1.
confusion: 'Při testování klasifikátoru byly zjištěny tyto četnosti:'
truly_positive: ve skutečnosti pozitivní
truly_negative: ve skutečnosti negativní
called_positive: klasifikováno jako pozitivní
called_negative: klasifikováno jako negativní
symbols: Předpokládejte, že <<symbols>> známe.
assume: Nechť platí <<conditions>>.
set: Položte <<values>>.
observation: Je dáno pozorování <<values>>.
other_observation: Nyní je dáno pozorování <<values>>.
no_observation: Dané pozorování neuvažujte.
local: Co některá část doplňuje nebo mění, platí jen pro tuto část.
max-posterior: Použijte kritérium maximální aposteriorní pravděpodobnosti.
min-error: Použijte kritérium minimální pravděpodobnosti chybného rozhodnutí.
min-risk: Použijte kritérium minimální střední ztráty.
max-likelihood: Použijte kritérium maximální věrohodnosti.
max-probability: Použijte kritérium maximální pravděpodobnosti, tedy minimální střední ztráty se stejnými apriorními pravděpodobnostmi a nulovou ztrátou při správném rozhodnutí.
neyman-pearson: Použijte Neymanovo–Pearsonovo kritérium; pravděpodobnost chyby pro třídu <<limited>> nesmí překročit <<limit>>.
randomised: Je-li to k dosažení této meze nutné, rozhodnutí znáhodněte.
minimax: Použijte minimaxové kritérium.
nearest-euclidean: Zvolte třídu, jejíž střední hodnota je nejblíže podle euklidovské vzdálenosti.
nearest-mahalanobis: Zvolte třídu, jejíž střední hodnota je nejblíže podle Mahalanobisovy vzdálenosti.
fisher: Použijte Fisherovu lineární diskriminaci s dělicím bodem uprostřed mezi průměty středních hodnot.
rule: Zadané pravidlo volí rozhodnutí <<decision>>, jestliže <<condition>>.
rule_next: Pokud to neplatí, volí rozhodnutí <<decision>>, jestliže <<condition>>.
no_rule: Zadané pravidlo neuvažujte.
rule_rest: Jinak volí rozhodnutí <<decision>>.
