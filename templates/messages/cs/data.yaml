transform: Každou hodnotu $x$ nahradíme hodnotou <<formula>>. Symboly příznaků dále označují transformované hodnoty.
transformed: 'Transformované vzorky třídy „<<name>>“:'
transformed_observation: Stejně transformujeme i pozorování.
total_mean: 'Hlavní komponenty počítáme ze vzorků všech tříd dohromady. Jejich průměr:'
total_covariance: 'Jejich kovarianční matice:'
eigenvalues: Rozptyly ve směrech hlavních komponent jsou vlastní čísla kovarianční matice, tedy kořeny rovnice
roots: 'V sestupném pořadí:'
eigenvalues_diagonal: Kovarianční matice je diagonální, takže jejími vlastními čísly jsou rozptyly, seřazené sestupně.
eigenvalues_numeric: Rozptyly ve směrech hlavních komponent jsou vlastní čísla kovarianční matice. U matice této velikosti je určíme numericky a seřadíme sestupně.
explained: Každá komponenta vysvětluje takový podíl celkového rozptylu, jaký připadá na její vlastní číslo.
components: Hlavní komponenta je vlastní vektor matice <<matrix>>.
unit_rows: Komponenty normované na délku 1, s kladnou první nenulovou složkou, tvoří řádky matice
scores: 'Komponentní skóre vzorku získáme promítnutím jeho odchylky od průměru všech vzorků na komponenty. Pro první vzorek:'
score_rows: 'Pro všechny vzorky, každý v jednom řádku:'
class_scores: 'Klasifikátor pracuje s komponentními skóre. Pro třídu „<<name>>“:'
scores_summed: Od každého vzorku odečteme průměr všech vzorků a výsledek promítneme na komponenty. Klasifikátor pracuje s těmito skóre; pro velký počet je nevypisujeme.
observation_scores: Pozorování centrujeme a promítneme stejně jako vzorky.
